//! Enigma: the machine, its keys, and three ways to break it.
//!
//! ```
//! use igolka::enigma::{Key, Run};
//!
//! let answer = igolka::solve(&Run::new(Key::default(), "aaaaaa"), &Default::default())?;
//! assert_eq!(answer.outcome.value, "BDZGOW");
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_code::enigma::{bombe, crack, rejewski, show};
use igolka_picture::Scene;
use igolka_rules::enigma::Claiming;
pub use igolka_rules::enigma::{
    Bombe, Crack, DayKey, Intercept, Key, KeyCount, Keys, Known, Lamps, Reading, Rejewski, Run,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Status};

/// The tables of a search, with one thread.
const SEARCH_MEMORY: usize = 4 << 20;

/// With no more threads than the memory has tables for.
fn affordable(budget: &Budget) -> Budget {
    budget.clone().with_threads(budget.threads().min(budget.memory() / SEARCH_MEMORY))
}

impl Parts for Run {
    fn least_memory(&self) -> usize {
        8 * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(Self::attested(Answer::new(self.clone(), Status::Proved, self.lamps()?))))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::run_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::run_scene(answer, lang)
    }
}

impl Parts for Keys {
    fn least_memory(&self) -> usize {
        0
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(Self::attested(Answer::new(*self, Status::Proved, self.count()?))))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::keys_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::keys_scene(answer, lang)
    }
}

impl Parts for Rejewski {
    fn least_memory(&self) -> usize {
        SEARCH_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(rejewski(self, &affordable(budget))?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::rejewski_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::rejewski_scene(answer, lang)
    }
}

impl Parts for Bombe {
    const RESUMES: bool = true;

    fn least_memory(&self) -> usize {
        SEARCH_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(bombe(self, &affordable(budget))?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::bombe_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::bombe_scene(answer, lang)
    }
}

impl Parts for Crack {
    const RESUMES: bool = true;

    fn least_memory(&self) -> usize {
        SEARCH_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(crack(self, &affordable(budget))?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::crack_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::crack_scene(answer, lang)
    }
}
