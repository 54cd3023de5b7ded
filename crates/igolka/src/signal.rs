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

macro_rules! translations {
    ($($question:ty),*) => {$(
        impl Parts for $question {
            fn least_memory(&self) -> usize {
                100 * self.text.len()
            }

            fn cells_drawn(&self) -> usize {
                1
            }

            fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| {
                    let answer = Answer::new(self.clone(), Status::Proved, self.translation()?);
                    Ok(Self::attested(answer))
                })
            }

            fn words(answer: &Answer<Self>) -> Words {
                Words::Single(report(&answer.outcome.value))
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                let words = answer.question.words().expect("a checked question");
                scene(answer.question.code, &words, lang)
            }
        }
    )*};
}
translations!(Encode, Decode);
