//! Sudoku from 4×4 to 36×36, with boxes or jigsaw regions, and with or without diagonals.
//!
//! ```
//! use igolka::sudoku::{Solve, read};
//!
//! let puzzle = read("..41\n...2\n1...\n.3.4")?.remove(0);
//! let answer = igolka::solve(&Solve::new(puzzle), &Default::default())?;
//! assert_eq!(answer.outcome.value.as_deref(), Some("3241413214232314"));
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_grid::sudoku::list::{self, Task};
use igolka_grid::sudoku::{self as solver, show};
use igolka_picture::Scene;
pub use igolka_rules::sudoku::{
    Answers, Candidate, Case, Cell, Count, Counted, Explain, Explanation, Generate, Generated,
    GridCounts, Grids, Level, Line, List, Made, Puzzle, Shape, Solution, Solve, Step, Symmetry,
    Technique, Unit,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

const BASE_MEMORY: usize = 2 << 20;

/// Reads one puzzle or more, in any of the manual's forms.
pub fn read(text: &str) -> Result<Vec<Puzzle>, Error> {
    let items = solver::read::items(text, &Default::default())?;
    items.iter().map(|item| Ok(item.puzzle()?)).collect()
}

/// The search keeps a grid for each guess.
fn memory_for(shape: &Shape) -> usize {
    BASE_MEMORY + 10 * shape.area() * shape.area()
}

impl Parts for Solve {
    fn least_memory(&self) -> usize {
        memory_for(self.puzzle.shape())
    }

    fn cells_drawn(&self) -> usize {
        2 * self.puzzle.shape().area()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::solve(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::solve_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::solve_scene(answer, lang)
    }
}

impl Parts for Count {
    fn least_memory(&self) -> usize {
        memory_for(self.puzzle.shape())
    }

    fn cells_drawn(&self) -> usize {
        self.puzzle.shape().area()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::count(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::count_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::count_scene(answer, lang)
    }
}

impl Parts for Grids {
    fn least_memory(&self) -> usize {
        BASE_MEMORY * if self.classes { 10 } else { 3 }
    }

    fn cells_drawn(&self) -> usize {
        self.size * self.size
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::grids(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::grids_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::grids_scene(answer, lang)
    }
}

impl Parts for Explain {
    fn least_memory(&self) -> usize {
        memory_for(self.puzzle.shape())
    }

    fn cells_drawn(&self) -> usize {
        show::PANELS
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::explain(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::explain_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::explain_scene(answer, false, lang)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::explain_scene(answer, true, lang)
    }
}

impl Parts for Generate {
    fn least_memory(&self) -> usize {
        memory_for(&self.shape) + 20 * self.count * self.shape.area()
    }

    fn cells_drawn(&self) -> usize {
        show::PANELS.min(self.count * self.shape.area())
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::generate(self, budget)?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        match answer.question.count {
            1 if !answer.outcome.puzzles.is_empty() => Words::Single(show::generate_report(answer)),
            _ => Words::Many(show::generate_report(answer)),
        }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::sheet(answer, 0..show::PANELS / answer.question.shape.area(), false, lang)
    }
}

impl<Q: Task> Parts for List<Q> {
    fn least_memory(&self) -> usize {
        let cells: usize = self
            .puzzles
            .iter()
            .filter_map(Line::asked)
            .map(|each| each.puzzle().shape().area())
            .sum();
        BASE_MEMORY + cells * Q::BYTES_A_CELL
    }

    fn cells_drawn(&self) -> usize {
        show::PANELS
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(list::answer(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let [english, russian] = [Lang::En, Lang::Ru].map(|lang| list::lines(answer, lang));
        Words::Remarked { english, russian }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::list_scene(answer, Q::solution, lang)
    }
}
