//! Classical ciphers: using them, counting their letters, and breaking them.
//!
//! ```
//! use igolka::cipher::{Crack, Encrypt, Kind};
//!
//! let question = Encrypt::new(Kind::Caesar, "7", "There is a needle in this haystack");
//! let cryptogram = igolka::solve(&question, &Default::default())?.outcome.value;
//!
//! let best = igolka::solve(&Crack::new(&cryptogram), &Default::default())?.outcome.best.unwrap();
//! assert_eq!((best.kind, best.key.as_str(), best.value), (Kind::Caesar, "7", question.text));
//! # Ok::<(), igolka::Error>(())
//! ```

use igolka_code::cipher::{self as solver, answer, show};
use igolka_code::language::Model;
use igolka_messages::message;
use igolka_picture::Scene;
pub use igolka_rules::cipher::{
    Alphabet, Conversion, Converted, Crack, Cracked, Decrypt, Drag, Dragged, Encrypt, Forge,
    Forged, Kind, OwnModel, Period, Placing, Reading, Stats, Survey,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Status};

const LEAST_MEMORY: usize = 8 << 20;
/// The tables of three languages, and the lists of grams of a long text.
const MEMORY_TO_CRACK: usize = 64 << 20;
const BYTES_A_BYTE_OF_TEXT: usize = 100;

/// Reads a language model that `igolka cipher learn` has made.
pub fn model(bytes: Vec<u8>) -> Result<OwnModel, Error> {
    let name = Model::read(&bytes).ok_or_else(|| message!("cipher-no-model"))?.name.to_owned();
    Ok(OwnModel::new(name, bytes.into()))
}

/// Makes the question one for a new pad, from the system's random source.
pub fn draw_pad(question: &mut Encrypt) -> Result<(), Error> {
    question.key.clear();
    let alphabet = question.letters();
    let length = alphabet.numbers(&question.prepared()).len().max(1);
    // Bytes past the last whole round of the alphabet would favour its first letters.
    let (mut pad, fair) = (Vec::new(), 256 - 256 % alphabet.size());
    while pad.len() < length {
        let mut bytes = [0; 4096];
        getrandom::fill(&mut bytes)
            .map_err(|it| message!("cipher-no-chance", cause = it.to_string()))?;
        let numbers = bytes.into_iter().map(usize::from).filter(|&byte| byte < fair);
        pad.extend(numbers.map(|byte| byte % alphabet.size()));
    }
    question.key = alphabet.spell(pad.into_iter().take(length));
    (question.kind, question.alphabet, question.is_key_new) = (Kind::Pad, Some(alphabet), true);
    Ok(())
}

impl<const ENCRYPTS: bool> Parts for Conversion<ENCRYPTS> {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY + BYTES_A_BYTE_OF_TEXT * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        show::LETTERS_DRAWN
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(answer(self, Status::Proved, self.converted()?, &Self::claims())))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let text = format!("{}\n", answer.outcome.value);
        if !answer.question.is_key_new {
            return Words::Document(text);
        }
        let key = message!("cipher-key", key = answer.question.key.as_str());
        let [english, russian] =
            [Lang::En, Lang::Ru].map(|it| format!("{text}\n{}\n", key.in_lang(it)));
        Words::Remarked { english, russian }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::conversion_scene(answer, lang)
    }
}

impl Parts for Crack {
    fn least_memory(&self) -> usize {
        MEMORY_TO_CRACK + BYTES_A_BYTE_OF_TEXT * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        show::LETTERS_DRAWN
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::crack(self, budget)?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::crack::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::crack::scene(answer, lang)
    }
}

impl Parts for Stats {
    fn least_memory(&self) -> usize {
        2 * LEAST_MEMORY + BYTES_A_BYTE_OF_TEXT * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        1
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(answer(self, Status::Proved, self.survey(), &Self::claims())))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Single(show::stats::report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::stats::scene(answer, lang, false)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::stats::scene(answer, lang, true)
    }
}

impl Parts for Forge {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY + BYTES_A_BYTE_OF_TEXT * self.text.len()
    }

    fn cells_drawn(&self) -> usize {
        2 * show::LETTERS_DRAWN
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(answer(self, Status::Proved, self.forged(), &Decrypt::claims())))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::pad::forge_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::pad::forge_scene(answer, lang)
    }
}

impl Parts for Drag {
    fn least_memory(&self) -> usize {
        LEAST_MEMORY + 2 * BYTES_A_BYTE_OF_TEXT * self.texts[0].len()
    }

    fn cells_drawn(&self) -> usize {
        2 * show::LETTERS_DRAWN
    }

    fn answer(&self, _: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(solver::drag(self)?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Undrawn(show::pad::drag_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::pad::drag_scene(answer, lang)
    }
}
