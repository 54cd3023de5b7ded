//! Magic squares: checking, making, completing and counting them.
//!
//! ```
//! use igolka::magic::{self, Complete, Number};
//!
//! let question = Complete::new(magic::read_partial("8 . . / . . 7 / . . .")?, None);
//! let answer = igolka::solve(&question, &Default::default())?;
//! assert_eq!(answer.outcome.survey.value, Some(Number(15)));
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_grid::magic::{self as solver, show};
use igolka_picture::Scene;
pub use igolka_rules::magic::{
    Check, Complete, Count, Failure, Line, Make, Number, Square, Survey, Tally,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

/// A larger square is not shown, and its text says how to get it.
const MOST_SHOWN: usize = 31;

/// Reads a square in any of the manual's forms.
pub fn read(text: &str) -> Result<Check, Error> {
    Ok(Check::new(solver::read::whole(text)?))
}

/// Reads the rows of a square with blanks. Zeros are blanks if nothing else is.
pub fn read_partial(text: &str) -> Result<Vec<Vec<Option<i64>>>, Error> {
    Ok(solver::read::partial(text, false)?)
}

impl Parts for Check {
    fn least_memory(&self) -> usize {
        100 * self.cells_drawn()
    }

    fn cells_drawn(&self) -> usize {
        self.rows.len().pow(2)
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::check(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::check_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::check_scene(answer, lang)
    }
}

impl Parts for Make {
    fn least_memory(&self) -> usize {
        60 * self.cells_drawn()
    }

    fn cells_drawn(&self) -> usize {
        self.order.pow(2)
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::make(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let mut report = show::make_report(answer);
        if answer.question.order > MOST_SHOWN {
            report.notes.push(igolka_messages::message!("squares-see-csv"));
        }
        if answer.outcome.witness.is_some() {
            Words::Single(report)
        } else {
            Words::Undrawn(report)
        }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::make_scene(answer, lang)
    }
}

impl Parts for Complete {
    fn least_memory(&self) -> usize {
        (2 << 20) + 1000 * self.cells_drawn()
    }

    fn cells_drawn(&self) -> usize {
        self.rows.len().pow(2)
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::complete(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::complete_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::complete_scene(answer, lang)
    }
}

impl Parts for Count {
    const RESUMES: bool = true;

    fn least_memory(&self) -> usize {
        2 << 20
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
