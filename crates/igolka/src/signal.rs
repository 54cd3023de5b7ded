//! Flag semaphore, Chappe's telegraph, Popham's flags and Morse code, both ways.
//!
//! ```
//! use igolka::signal::{Code, Encode};
//!
//! let answer = igolka::solve(&Encode::new(Code::Morse, "SOS"), &Default::default())?;
//! assert_eq!(answer.outcome.value, "... --- ...");
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_code::signal::{report, scene};
use igolka_picture::Scene;
use igolka_rules::enigma::Claiming;
pub use igolka_rules::signal::{Code, Decode, Encode, Translation};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Status};

impl Parts for Encode {
    fn least_memory(&self) -> usize {
        100 * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| {
            Ok(Self::attested(Answer::new(self.clone(), Status::Proved, self.translation()?)))
        })
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(report(&answer.outcome.value))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        scene(answer.question.code, &answer.question.words().expect("a checked question"), lang)
    }
}

impl Parts for Decode {
    fn least_memory(&self) -> usize {
        100 * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| {
            Ok(Self::attested(Answer::new(self.clone(), Status::Proved, self.translation()?)))
        })
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(report(&answer.outcome.value))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        scene(answer.question.code, &answer.question.words().expect("a checked question"), lang)
    }
}
