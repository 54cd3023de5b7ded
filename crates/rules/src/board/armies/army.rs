//! A set of pieces of several kinds, and how people write one.

use std::str::FromStr;

use igolka_messages::{Lang, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::Piece;
use crate::ensure;

const MOST_KINDS: usize = 16;
const MOST_OF_A_KIND: usize = 1_000_000;
/// "Кр" comes before "К", which it starts with.
const LETTERS: [&str; 24] = [
    "k", "q", "r", "b", "n", "p", "кр", "ф", "л", "с", "к", "п", "♔", "♕", "♖", "♗", "♘", "♙", "♚",
    "♛", "♜", "♝", "♞", "♟",
];

/// So many pieces of each of some kinds.
///
/// It is read from `QQQRR`, `3Q2R`, `3Q,2R`, `3 queens and 2 rooks` or `ФФФЛЛ`. Since `NN` is two
/// knights here, Betza notation goes in brackets: `2[NN]`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Army {
    /// One for each kind.
    pub units: Vec<Unit>,
}

/// So many pieces of one kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Unit {
    /// The kind.
    pub piece: Piece,
    /// How many.
    pub number: usize,
}

impl Army {
    /// Adds pieces. Those that move alike are one kind.
    pub fn add(&mut self, piece: Piece, number: usize) {
        match self.kind_of(&piece).map(|kind| &mut self.units[kind]) {
            Some(unit) => unit.number = unit.number.saturating_add(number),
            None => self.units.extend((number > 0).then_some(Unit { piece, number })),
        }
    }

    /// How many pieces there are.
    pub fn pieces(&self) -> usize {
        self.units.iter().fold(0, |sum, unit| sum.saturating_add(unit.number))
    }

    /// The place of a piece's unit.
    #[doc(hidden)]
    pub fn kind_of(&self, piece: &Piece) -> Option<usize> {
        self.units.iter().position(|unit| unit.piece.moves() == piece.moves())
    }

    /// "3 queens, 1 rook and 1 bishop".
    #[doc(hidden)]
    pub fn in_words(&self) -> Message {
        let mut units = self.units.iter().map(|unit| unit.piece.counted(unit.number));
        let last = units.next_back().unwrap_or_else(|| message!("army-nothing"));
        match units.reduce(|first, second| message!("army-comma", first = first, second = second)) {
            Some(first) => message!("army-and", first = first, second = last),
            None => last,
        }
    }

    pub(super) fn validate(&self) -> Result<(), Message> {
        ensure!(self.units.len() <= MOST_KINDS, too_large());
        for (kind, unit) in self.units.iter().enumerate() {
            ensure!(unit.number <= MOST_OF_A_KIND, too_large());
            let alone = unit.number > 0 && self.kind_of(&unit.piece) == Some(kind);
            ensure!(alone, message!("army-bad-unit", piece = unit.piece.name()));
        }
        Ok(())
    }
}

fn too_large() -> Message {
    message!("army-too-large", kinds = MOST_KINDS, pieces = MOST_OF_A_KIND)
}

impl FromStr for Army {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (mut army, mut rest) = (Self::default(), text);
        let is_gap = |c: char| c.is_whitespace() || ",;+&".contains(c);
        while let here = rest.trim_start_matches(is_gap)
            && !here.is_empty()
        {
            let place = text[..text.len() - here.len()].chars().count() + 1;
            let at = |cause| message!("army-bad", text = text, place = place, cause = cause);
            let (digits, named) =
                here.split_at(here.find(|c: char| !c.is_ascii_digit()).unwrap_or(here.len()));
            let number = match digits {
                "" => 1,
                _ => digits.parse().map_err(|_| too_large())?,
            };
            let named = named.trim_start_matches([' ', '×', '*', 'x', 'х']);
            let pieces;
            (pieces, rest) =
                read_pieces(if digits.is_empty() { here } else { named }).map_err(at)?;
            for (index, piece) in pieces.into_iter().enumerate() {
                army.add(piece, if index == 0 { number } else { 1 });
            }
            army.validate()?;
        }
        ensure!(!army.units.is_empty(), message!("army-empty"));
        Ok(army)
    }
}

/// Reads one word or one pair of brackets, and returns what follows it.
pub(super) fn read_pieces(text: &str) -> Result<(Vec<Piece>, &str), Message> {
    let in_brackets = text.strip_prefix('[').and_then(|inside| inside.split_once(']'));
    let leap = text.find(')').filter(|_| text.starts_with('(')).map(|end| text.split_at(end + 1));
    if let Some((notation, rest)) = in_brackets.or(leap) {
        return Ok((vec![notation.parse()?], rest));
    }
    let in_word = |c: char| c.is_alphabetic() || ('♔'..='♟').contains(&c) || c == '-';
    let (word, rest) = text.split_at(text.find(|c| !in_word(c)).unwrap_or(text.len()));
    let lower = word.to_lowercase();
    ensure!(!word.is_empty(), message!("army-no-piece"));
    if ["and", "и"].contains(&lower.as_str()) {
        return Ok((Vec::new(), rest));
    }
    if let Some(pieces) = by_letters(&lower).or_else(|| Some(vec![by_russian_case(&lower)?])) {
        return Ok((pieces, rest));
    }
    let piece: Piece = word.parse()?;
    ensure!(Piece::names().any(|name| name == piece.name()), message!("army-betza", text = word));
    Ok((vec![piece], rest))
}

fn by_letters(mut word: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    while !word.is_empty() {
        let letter = LETTERS.iter().find(|&letter| word.starts_with(letter))?;
        pieces.push(letter.parse().ok()?);
        word = &word[letter.len()..];
    }
    Some(pieces)
}

/// After a number a Russian name changes its ending: "3 ферзя", "8 ладей".
fn by_russian_case(word: &str) -> Option<Piece> {
    let is_called = |piece: &Piece| {
        [2, 5].iter().any(|&n| piece.counted(n).in_lang(Lang::Ru) == format!("{n} {word}"))
    };
    let names = Piece::names().filter(|_| !word.is_ascii());
    names.filter_map(|name| name.parse().ok()).find(is_called)
}
