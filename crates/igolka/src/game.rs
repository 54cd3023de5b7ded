//! Games of strategy and of chance: Nim and its kin, pick-15, the envelopes, dice and Monopoly.
//!
//! ```
//! use igolka::game::{Dice, Nim, Verdict, heaps};
//!
//! let nim = igolka::solve(&Nim::new(heaps("5 4 3")?), &Default::default())?.outcome;
//! assert_eq!((nim.value, nim.moves[0].to_string()), (Verdict::Win, "3:1".into()));
//!
//! let dice = igolka::solve(&Dice::new("2d6"), &Default::default())?.outcome;
//! assert_eq!(dice.distribution[&7].to_string(), "1/6");
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_game::heaps::{nim, read, show, solve_octal, solve_take};
use igolka_game::{dice, envelopes, monopoly, pick15};
use igolka_picture::Scene;
pub use igolka_rules::game::Verdict;
pub use igolka_rules::game::dice::{Chances, Dice};
pub use igolka_rules::game::envelopes::{Aim, Envelopes, Stopping, Threshold};
pub use igolka_rules::game::heaps::{
    Code, Move, Nim, NimOutcome, Octal, OctalOutcome, Take, TakeOutcome, Theory,
};
pub use igolka_rules::game::monopoly::{Edition, Jail, Monopoly, Shares};
pub use igolka_rules::game::pick15::{Pick15, Picks};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Count, Error, Lang};

const LEAST_MEMORY: usize = 1 << 20;

/// Reads heaps parted by spaces or commas. Each is a whole number, or a power such as `10^100+1`.
pub fn heaps(text: &str) -> Result<Vec<Count>, Error> {
    Ok(read::heaps(text)?)
}

impl Parts for Nim {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        nim::cells_drawn(self)
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(nim::solve(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(nim::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        nim::scene(answer, lang)
    }
}

impl Parts for Take {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        show::CELLS_DRAWN
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solve_take(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::take_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::scene(&answer.outcome.theory, answer.question.misere, lang)
    }
}

impl Parts for Octal {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        show::CELLS_DRAWN
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solve_octal(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::octal_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::scene(&answer.outcome.theory, false, lang)
    }
}

impl Parts for Pick15 {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        9
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(pick15::solve(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(pick15::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        pick15::scene(answer, lang)
    }
}

impl Parts for Envelopes {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        0
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(envelopes::solve(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(envelopes::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        envelopes::scene(answer, lang)
    }
}

impl Parts for Dice {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY + self.roll().map_or(0, |roll| roll.bytes())
    }

    fn cells_drawn(&self) -> usize {
        0
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(dice::solve(self, budget)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let words = if answer.status.is_exact() { Words::Single } else { Words::Undrawn };
        words(dice::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        dice::scene(answer, lang)
    }
}

impl Parts for Monopoly {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY
    }

    fn cells_drawn(&self) -> usize {
        monopoly::CELLS_DRAWN
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(monopoly::solve(self)))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(monopoly::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        monopoly::scene(answer, lang)
    }
}
