//! Latin squares: orthogonal ones, completing them, and counting them.
//!
//! ```
//! use igolka::latin::Orthogonal;
//!
//! let answer = igolka::solve(&Orthogonal::new(10), &Default::default())?;
//! assert_eq!(answer.outcome.witness.map(|squares| squares.len()), Some(2));
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_grid::latin::{self as solver, show};
use igolka_picture::Scene;
pub use igolka_rules::latin::{Complete, Count, Orthogonal, Square, Squares, Tally};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

/// A larger square may not be shown, so its text says how to get it.
const MOST_SHOWN: usize = 26;

/// Reads a square with blanks, in any of the manual's forms.
pub fn read(text: &str) -> Result<Complete, Error> {
    Ok(solver::read::partial(text)?)
}

impl Parts for Orthogonal {
    fn least_memory(&self) -> usize {
        let squares = if self.obstacle().is_some() { 0 } else { self.squares + 2 };
        12 * squares * self.order.pow(2)
    }

    fn cells_drawn(&self) -> usize {
        let panels = if self.squares == 2 { 1 } else { self.squares.min(show::SQUARES_DRAWN) };
        panels * self.order.pow(2)
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::orthogonal(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let (question, mut report) = (&answer.question, show::orthogonal_report(answer));
        if answer.outcome.witness.is_none() {
            return Words::Undrawn(report);
        }
        if question.order > MOST_SHOWN || question.cells_drawn() > 10_000 {
            report.notes.push(igolka_messages::message!("squares-see-csv"));
        }
        Words::Single(report)
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::orthogonal_scene(answer, lang)
    }
}

impl Parts for Complete {
    fn least_memory(&self) -> usize {
        let blanks = self.rows.iter().flatten().filter(|cell| cell.is_none()).count();
        200 * self.cells_drawn() + 60 * blanks * self.rows.len()
    }

    fn cells_drawn(&self) -> usize {
        self.rows.len().pow(2)
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::complete(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let mut report = show::complete_report(answer);
        if answer.outcome.witness.is_some() && answer.question.rows.len() > MOST_SHOWN {
            report.notes.push(igolka_messages::message!("squares-see-csv"));
        }
        Words::Single(report)
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::complete_scene(answer, lang)
    }
}

impl Parts for Count {
    fn least_memory(&self) -> usize {
        1 << 20
    }

    fn cells_drawn(&self) -> usize {
        self.order.pow(2)
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::count(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::count_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::count_scene(answer, lang)
    }
}
