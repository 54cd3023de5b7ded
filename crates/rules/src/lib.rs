//! The trusted part of igolka: what each problem asks, and whether an answer is true.
//!
//! Everything here is written the naive way. There is no search, no `unsafe` and no thread.

mod answer;
mod best;
pub mod board;
pub mod cipher;
mod claim;
mod claims;
mod count;
pub mod enigma;
mod evidence;
pub mod fifteen;
#[cfg(test)]
mod forgery;
mod fraction;
pub mod game;
pub mod graph;
pub mod latin;
pub mod league;
pub mod magic;
pub mod mines;
mod owed;
pub mod pack;
pub mod proof;
pub mod route;
mod schema;
pub mod signal;
pub mod sudoku;
pub mod ugolki;

pub use answer::{Answer, FORMAT, Question, Stats, Status, Stopped};
pub use best::{Best, Optimal};
pub use claim::Claim;
pub use claims::Goal;
pub use count::Count;
pub use evidence::{About, By, Evidence, Finding};
pub use fraction::Fraction;
pub use owed::Owing;

/// Returns the message as an error unless the condition holds.
macro_rules! ensure {
    ($condition:expr, $fault:expr $(,)?) => {{
        let holds: bool = $condition;
        if !holds {
            return Err($fault);
        }
    }};
}
pub(crate) use ensure;

/// Stores a type in JSON as the text of its `Display`, and reads it back with `FromStr`.
macro_rules! stored_as_text {
    ($type:ty) => {
        $crate::schema::described_as!($type, stringify!($type), {
            "title": stringify!($type),
            "type": "string",
        });

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use stored_as_text;
