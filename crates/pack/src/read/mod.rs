//! Lists of items: typed in a line, in the files of the benchmarks, or in a spreadsheet.

mod benchmark;
mod cell;
mod columns;
mod inline;
mod sheet;
#[cfg(test)]
mod tests;

use igolka_messages::{Message, message};
use igolka_rules::pack::{Amount, Item};

pub use cell::amount;

/// What the reader is told beforehand.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Wanted {
    /// Whether each item needs a value, as for a knapsack.
    pub values: bool,
    /// The capacity, if it is known. It replaces the file's own.
    pub capacity: Option<Amount>,
    /// The heading of the column that has the sizes, if several could.
    pub column: Option<String>,
    /// The name or the number of an instance, in a file of several.
    pub instance: Option<String>,
}

/// A list of items.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct List {
    /// In the order of the file.
    pub items: Vec<Item>,
    /// The capacity that was wanted, or else the file's.
    pub capacity: Option<Amount>,
    /// What was unclear, and how it was taken.
    pub warnings: Vec<Message>,
}

/// Reads a list such as `16,27,3x42` or, with values, `3:10 4:12`.
pub fn typed(text: &str, wanted: &Wanted) -> Result<List, Message> {
    finished(inline::read(text, inline::has_decimal_commas(text)?, wanted)?, wanted)
}

/// Reads the text of a file, in any of the manual's formats.
pub fn file(text: &str, wanted: &Wanted) -> Result<List, Message> {
    let list = match benchmark::read(text, wanted)? {
        Some(list) => list,
        None => sheet::read(text, wanted)?,
    };
    finished(list, wanted)
}

fn finished(list: List, wanted: &Wanted) -> Result<List, Message> {
    match list.items.is_empty() {
        true => Err(message!("pack-no-items")),
        false => Ok(List { capacity: wanted.capacity.or(list.capacity), ..list }),
    }
}
