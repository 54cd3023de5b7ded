//! The entries of a magic square.

use std::fmt;

use igolka_messages::{Message, message};
use serde::de::{self, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ensure;

/// The most digits of an entry, which leaves room to add up any line.
pub const MOST_DIGITS: u32 = 34;

/// A whole number. JSON holds it as a number below 2⁵³, and as a string of digits from there on,
/// where other programs would round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Number(pub i128);

impl Number {
    /// Whether it may be an entry.
    #[doc(hidden)]
    pub fn is_short(self) -> bool {
        self.0.unsigned_abs() < 10u128.pow(MOST_DIGITS)
    }
}

pub(super) fn ensure_short(rows: &[Vec<Number>]) -> Result<(), Message> {
    let are_short = rows.iter().flatten().all(|number| number.is_short());
    ensure!(are_short, message!("magic-too-long", most = MOST_DIGITS as usize));
    Ok(())
}

impl From<i64> for Number {
    fn from(number: i64) -> Self {
        Self(number.into())
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

crate::schema::described_as!(Number, "Number", {"title": "Number", "type": ["integer", "string"]});

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.unsigned_abs() < 1 << 53 {
            true => serializer.serialize_i64(self.0 as i64),
            false => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrDigits)
    }
}

struct NumberOrDigits;

impl Visitor<'_> for NumberOrDigits {
    type Value = Number;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_i64<E>(self, number: i64) -> Result<Number, E> {
        Ok(number.into())
    }

    fn visit_u64<E>(self, number: u64) -> Result<Number, E> {
        Ok(Number(number.into()))
    }

    fn visit_str<E: de::Error>(self, digits: &str) -> Result<Number, E> {
        digits.parse().map(Number).map_err(E::custom)
    }
}
