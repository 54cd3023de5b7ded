//! A language, with the tables that the attacks have asked for so far.

use std::sync::OnceLock;

use igolka_messages::{Message, message};
use igolka_rules::cipher::{Alphabet, OwnModel};

use crate::language::{BIT, Language, Model, Table};

/// The extra cost of a letter that the model reads as another, as it does Ё.
const VARIANT: i32 = 5 * BIT;
/// No model has a letter of this number.
pub const FOREIGN: u8 = 62;

pub struct Tongue<'a> {
    pub model: Model<'a>,
    tables: [[OnceLock<Table>; 5]; 2],
}

/// A letter of the plaintext's alphabet, as the model sees it.
#[derive(Clone, Copy)]
pub struct Letter {
    pub number: u8,
    pub toll: i32,
}

impl<'a> Tongue<'a> {
    /// The user's own, the one that is named, or all that are built in.
    pub fn all(name: Option<&str>, own: Option<&'a OwnModel>) -> Result<Vec<Self>, Message> {
        let built_in = [Language::English, Language::Russian, Language::German];
        let mut models = Vec::from(built_in.map(Language::model));
        models.retain(|model| name.is_none_or(|name| name == model.name));
        if let Some(own) = own {
            models = vec![Model::read(own.bytes()).ok_or_else(|| message!("cipher-no-model"))?];
        }
        Ok(models.into_iter().map(|model| Self { model, tables: Default::default() }).collect())
    }

    /// For grams of this length. Its last symbol is the blank.
    pub fn table(&self, is_spaced: bool, length: usize) -> &Table {
        let grams = if is_spaced { &self.model.spaced } else { &self.model.unspaced };
        self.tables[usize::from(is_spaced)][length - 1]
            .get_or_init(|| Table::with_blank(grams, length))
    }

    /// The alphabets in which the language is enciphered, the usual one first.
    pub fn alphabets(&self) -> Vec<Alphabet> {
        let own = String::from_iter(self.model.script.letters()).parse::<Alphabet>();
        let russian = Some(Alphabet::russian()).filter(|_| own == "ru32".parse());
        russian.into_iter().chain(own).collect()
    }

    pub fn letter(&self, capital: char) -> Letter {
        let script = &self.model.script;
        match (script.number(capital), script.spelling(capital)) {
            (Some(number), _) => Letter { number, toll: 0 },
            (None, Some(&[number])) => Letter { number, toll: VARIANT },
            _ => Letter { number: FOREIGN, toll: 0 },
        }
    }

    /// Whether it has most of the alphabet's letters.
    pub fn writes(&self, alphabet: &Alphabet) -> bool {
        let known = alphabet.letters().iter().filter(|&&it| self.letter(it).number != FOREIGN);
        2 * known.count() > alphabet.size().min(self.model.script.size())
    }
}
