//! A table of symbols for letters and for whole words, with nulls.

use std::collections::BTreeMap;
use std::str::FromStr;

use igolka_messages::{Message, message};

use super::{Symbols, capital, excerpt};
use crate::ensure;

const NULLS: &str = "_";

#[derive(Default)]
pub struct Nomenclator {
    /// Each letter or word, and its symbols.
    symbols: BTreeMap<String, Vec<String>>,
    /// Each symbol, and its letter or word. A null's is empty.
    meanings: BTreeMap<String, String>,
}

impl FromStr for Nomenclator {
    type Err = Message;

    fn from_str(key: &str) -> Result<Self, Message> {
        let mut table = Self::default();
        for (number, line) in (1_usize..).zip(key.lines().map(str::trim)) {
            let at_line = |cause| message!("cipher-key-line", line = number, cause = cause);
            table.add(line).map_err(at_line)?;
        }
        ensure!(!table.meanings.is_empty(), message!("cipher-no-key"));
        Ok(table)
    }
}

impl Nomenclator {
    fn add(&mut self, line: &str) -> Result<(), Message> {
        // A line is a spreadsheet's if its first field ends in a separator. In any other, commas
        // and the like are symbols.
        let end =
            line.trim_start_matches(|sign: char| sign.is_alphabetic() || "_\"".contains(sign));
        let is_cells = end.starts_with([',', ';', ':', '=']);
        let parts = |sign: char| sign.is_whitespace() || (is_cells && ",;:=\"".contains(sign));
        let mut fields = line.split(parts).filter(|field| !field.is_empty()).peekable();
        let Some(plain) = fields.next().filter(|_| !line.starts_with('#')) else { return Ok(()) };
        let is_entry = plain == NULLS || plain.chars().all(char::is_alphabetic);
        ensure!(
            is_entry && fields.peek().is_some(),
            message!("cipher-entry", text = excerpt(line))
        );
        let plain: String = plain.chars().filter(|_| plain != NULLS).map(capital).collect();
        for symbol in fields {
            let earlier = self.meanings.insert(symbol.to_owned(), plain.clone());
            ensure!(earlier.is_none(), message!("cipher-key-repeat", text = excerpt(symbol)));
            self.symbols.entry(plain.clone()).or_default().push(symbol.to_owned());
        }
        Ok(())
    }

    pub(super) fn meaning(&self, symbol: &str) -> Option<&str> {
        self.meanings.get(symbol).map(String::as_str)
    }

    pub(super) fn encrypt(&self, text: &str) -> Result<String, Message> {
        let mut text: String = text.chars().filter(|&it| !"'’".contains(it)).map(capital).collect();
        if !self.symbols.keys().any(|plain| plain.contains('Ё')) {
            text = text.replace('Ё', "Е");
        }
        let (mut written, mut used) = (Vec::new(), BTreeMap::new());
        for word in text.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty()) {
            let parts = match self.symbols.contains_key(word) {
                true => vec![word.to_owned()],
                false => word.chars().map(String::from).collect(),
            };
            for part in parts {
                let missing = || message!("cipher-no-symbol", text = part.as_str());
                let symbols = self.symbols.get(&part).ok_or_else(missing)?;
                let turn: &mut usize = used.entry(part).or_default();
                written.push(symbols[*turn % symbols.len()].as_str());
                *turn += 1;
            }
        }
        Ok(written.join(" "))
    }

    /// The symbols are parted by spaces, or else as in a cryptogram whose key is not known.
    pub(super) fn decrypt(&self, text: &str) -> Result<String, Message> {
        let unknown = |symbol| message!("cipher-unknown-symbol", text = excerpt(symbol));
        let meaning = |symbol| self.meaning(symbol).ok_or_else(|| unknown(symbol));
        text.split_whitespace().map(meaning).collect::<Result<_, _>>().or_else(|refusal| {
            let Symbols { names, text, .. } = Symbols::of(text);
            let plain: Option<String> = text.iter().map(|&it| self.meaning(&names[it])).collect();
            plain.filter(|_| !text.is_empty()).ok_or(refusal)
        })
    }
}
