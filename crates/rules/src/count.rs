//! Whole numbers of any size.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Argument, Message, message};
use num_bigint::BigUint;

use crate::ensure;

/// Longer texts are refused, since converting them takes quadratic time.
const MOST_DIGITS: usize = 200_000;

/// A number of solutions. It displays, and is stored, as decimal digits.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(crate) BigUint);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    #[doc(hidden)]
    pub fn new(number: impl Into<BigUint>) -> Self {
        Self(number.into())
    }

    #[doc(hidden)]
    pub fn number(&self) -> &BigUint {
        &self.0
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Count {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let fault = || message!("bad-count", most = MOST_DIGITS);
        ensure!(text.len() <= MOST_DIGITS && text.bytes().all(|b| b.is_ascii_digit()), fault());
        text.parse().map(Self).map_err(|_| fault())
    }
}

impl From<&Count> for Argument {
    fn from(count: &Count) -> Self {
        Self::Digits(count.to_string())
    }
}

crate::stored_as_text!(Count);
