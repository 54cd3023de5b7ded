//! Classical ciphers: what each key does to a text, and what a reading of a cryptogram must fit.

mod alphabet;
mod convert;
mod crack;
mod key;
mod nomenclator;
mod pad;
mod stats;
mod symbols;
#[cfg(test)]
mod tests;

pub use alphabet::{Alphabet, bare, capital, spelt_out};
pub use convert::{Conversion, Converted, Decrypt, Encrypt};
pub use crack::{Crack, Cracked, OwnModel, Reading};
use igolka_messages::{Message, message};
pub use key::{Key, Kind};
pub use pad::{Drag, Dragged, Forge, Forged, Placing};
pub use stats::{Period, Stats, Survey, likeliest_periods, patternless_bits};
pub use symbols::Symbols;

use crate::ensure;

/// The most characters in a text or a key.
pub const LONGEST_TEXT: usize = 1_000_000;
/// The languages that are built in.
pub const LANGUAGES: [&str; 3] = ["en", "ru", "de"];

fn ensure_text(text: &str) -> Result<(), Message> {
    ensure!(!text.trim().is_empty(), message!("cipher-empty"));
    ensure!(text.chars().count() <= LONGEST_TEXT, message!("cipher-long", most = LONGEST_TEXT));
    Ok(())
}

fn ensure_language(language: Option<&str>) -> Result<(), Message> {
    match language {
        Some(name) if !LANGUAGES.contains(&name) => {
            Err(message!("cipher-language", text = excerpt(name)))
        }
        _ => Ok(()),
    }
}

/// Refuses a field of an answer that is not what the rules make it.
fn agree<T: PartialEq + ?Sized>(field: &str, stated: &T, truth: &T) -> Result<(), Message> {
    ensure!(stated == truth, message!("fault-game-field", field = field));
    Ok(())
}

fn excerpt(text: &str) -> String {
    text.chars().take(40).collect()
}
