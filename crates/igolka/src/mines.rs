//! Minesweeper: exact counts and probabilities, the best click, and a player.
//!
//! ```
//! let question = igolka::mines::read("1??\n1??\n???", Some(2))?;
//! let answer = igolka::solve(&question, &Default::default())?;
//! assert_eq!(answer.outcome.safe.len(), 2);
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_grid::mines::{self as solver, show};
use igolka_picture::Scene;
pub use igolka_rules::mines::{
    Analysis, Cell, Clash, Click, Level, Play, Position, Reason, Record, Seen, Solve, Start, Tally,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

/// Reads a board in any of the manual's forms. Without `mines` it has as many as the text states,
/// or as is usual for its size, or else any number.
pub fn read(text: &str, mines: Option<usize>) -> Result<Solve, Error> {
    Ok(solver::read::position(text, mines)?)
}

impl Parts for Solve {
    fn least_memory(&self) -> usize {
        1000 * self.cells_drawn()
    }

    fn cells_drawn(&self) -> usize {
        self.board.cells().len()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::solve(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::solve_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::solve_scene(answer, lang, true)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::solve_scene(answer, lang, false)
    }
}

impl Parts for Play {
    fn least_memory(&self) -> usize {
        8 << 20
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::play(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let report = show::play_report(answer);
        if answer.outcome.games > 0 { Words::Single(report) } else { Words::Undrawn(report) }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::play_scene(answer, lang, true)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::play_scene(answer, lang, false)
    }
}
