//! Chess pieces on a board: independence, domination, colouring, mixed sets, and the piece's graph.
//!
//! ```
//! use igolka::board::{Board, Dominate};
//!
//! let mut question = Dominate::new("king".parse()?, Board::new(8, 8));
//! question.board.holes = vec!["b2".parse()?, "g7".parse()?];
//! question.wanted.count = true;
//! let outcome = igolka::solve(&question, &Default::default())?.outcome;
//! assert_eq!((outcome.value, outcome.count.unwrap().to_u128()), (Some(9), Some(640)));
//! # Ok::<(), igolka::Error>(())
//! ```

pub(crate) mod terms;

use std::ops::ControlFlow;

use igolka_board::{graph, placing, sequence, swap, table};
use igolka_picture::Scene;
use igolka_rules::board::Layout;
pub use igolka_rules::board::{
    Army, Bishops, Board, Camps, Colour, Cover, Crowd, Dominate, Dual, Graph, GraphFormat,
    Independent, Line, MoveGraph, Peace, Piece, Placed, Placements, Placing, Position, Row, Rows,
    Sequence, Size, Square, Swap, Table, Terms, Unit, Wanted,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};
use terms::Term;

/// Shows `visit` every placement of an answer's value as it is found, keeping none; if the question
/// wants classes, one of each class. The answer then has their count, or says that the list was
/// cut short.
///
/// ```
/// use std::ops::ControlFlow;
/// use igolka::board::{Board, Independent, each_placement};
///
/// let budget = igolka::Budget::default();
/// let mut answer = igolka::solve(&Independent::new("Q".parse()?, Board::new(6, 6)), &budget)?;
/// each_placement(&mut answer, &budget, |squares| ControlFlow::Continue(println!("{squares:?}")))?;
/// assert_eq!(answer.outcome.count.unwrap().to_string(), "4");
/// # Ok::<(), igolka::Error>(())
/// ```
pub fn each_placement<Q: Placing>(
    answer: &mut Answer<Q>,
    budget: &Budget,
    mut visit: impl FnMut(&[Square]) -> ControlFlow<()>,
) -> Result<(), Error> {
    answer.check().map_err(Error::false_answer)?;
    let (question, value) = (answer.question.clone(), answer.outcome.value.unwrap_or(0));
    let (task, mut fault) = (question.task(), Ok(()));
    let layout = Layout::new(task.board);
    let listed = igolka_board::list(answer, budget, |squares| {
        fault = task.check_placement(&layout, squares, value);
        if fault.is_ok() { visit(squares) } else { ControlFlow::Break(()) }
    });
    fault.and(listed).map_err(Error::internal)
}

/// Ties each question about one board to the module that has its `least_memory`, `solve`, `report`
/// and `scene`.
macro_rules! board_problems {
    ($($question:ty => $module:ident),* $(,)?) => {$(
        impl Parts for $question {
            const RESUMES: bool = true;

            fn least_memory(&self) -> usize {
                igolka_board::$module::least_memory(self.cells_drawn())
            }

            fn cells_drawn(&self) -> usize {
                self.board.size.area()
            }

            fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| Ok(igolka_board::$module::solve(self, budget)))
            }

            fn words(answer: &Answer<Self>) -> Words {
                Words::Single(igolka_board::$module::report(answer))
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                igolka_board::$module::scene(answer, lang)
            }
        }

        impl Term for $question {
            fn words_of_all(answer: &Answer<Sequence<Self>>) -> Words {
                Words::Many(sequence::report(answer))
            }

            fn scene_of_all(answer: &Answer<Sequence<Self>>, lang: Lang) -> Scene {
                sequence::scene(answer, lang)
            }
        }
    )*};
}
board_problems! {
    Colour => colour,
    Cover => cover,
    Crowd => crowd,
    Dominate => placing,
    Independent => placing,
    Peace => peace,
}

impl Parts for Swap {
    const RESUMES: bool = true;

    fn least_memory(&self) -> usize {
        1 << 20
    }

    fn cells_drawn(&self) -> usize {
        self.board.size.area()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(swap::solve(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(swap::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        swap::scene(answer, lang)
    }
}

impl Parts for Table {
    const RESUMES: bool = true;

    fn least_memory(&self) -> usize {
        placing::least_memory(self.cells_drawn() / 3)
    }

    fn cells_drawn(&self) -> usize {
        12 * self.board.size.area()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(table::solve(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Many(table::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        table::scene(answer, lang)
    }
}

impl Term for Table {
    fn words_of_all(answer: &Answer<Sequence<Self>>) -> Words {
        Words::Many(table::sequence_report(answer))
    }
}

impl Parts for Graph {
    fn least_memory(&self) -> usize {
        graph::least_memory(self)
    }

    fn cells_drawn(&self) -> usize {
        graph::cells_drawn(self)
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(graph::solve(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Document(graph::text(answer))
    }

    fn scene(answer: &Answer<Self>, _: Lang) -> Scene {
        graph::scene(answer)
    }
}

impl Term for Graph {
    fn words_of_all(answer: &Answer<Sequence<Self>>) -> Words {
        Words::Document(answer.outcome.answers.iter().map(graph::text).collect())
    }
}
