//! Exact decimal numbers.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Argument, Message, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::ensure;

const PLACES: usize = 12;
const ONE: u128 = 10u128.pow(PLACES as u32);
/// Programs that read JSON as floating point would lose digits of a larger number.
const MOST_IN_JSON: u64 = 1 << 53;

/// A length, a weight or a price: below 2⁶⁴, not negative, and exact to 12 decimal places.
///
/// It reads a decimal point or a decimal comma. In JSON it is a number if it is whole and at most
/// 2⁵³, and otherwise a string.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amount(pub(super) u128);

impl Amount {
    pub(super) const MOST: Self = Self((ONE << 64) - 1);

    /// The nearest floating-point number.
    pub fn to_f64(self) -> f64 {
        self.0 as f64 / ONE as f64
    }

    /// The number, if it is whole.
    pub fn to_u64(self) -> Option<u64> {
        u64::try_from(self.0 / ONE).ok().filter(|_| self.0.is_multiple_of(ONE))
    }

    /// Whether it is 0.
    pub fn is_zero(self) -> bool {
        self.0 == 0
    }

    #[doc(hidden)]
    pub fn times(self, factor: u64) -> Self {
        Self(self.0.saturating_mul(factor.into()))
    }

    /// The quotient, if it is exact.
    #[doc(hidden)]
    pub fn over(self, divisor: u64) -> Option<Self> {
        (self.0.checked_rem(divisor.into())? == 0).then(|| Self(self.0 / u128::from(divisor)))
    }

    /// The difference, or 0.
    #[doc(hidden)]
    pub fn less(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl From<u64> for Amount {
    fn from(number: u64) -> Self {
        Self(u128::from(number) * ONE)
    }
}

impl std::iter::Sum for Amount {
    fn sum<I: Iterator<Item = Self>>(amounts: I) -> Self {
        Self(amounts.fold(0, |sum, amount| sum.saturating_add(amount.0)))
    }
}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / ONE, self.0 % ONE) {
            (whole, 0) => write!(f, "{whole}"),
            (whole, rest) => f.write_str(format!("{whole}.{rest:0PLACES$}").trim_end_matches('0')),
        }
    }
}

impl FromStr for Amount {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if let Ok(whole) = text.parse::<u64>() {
            return Ok(whole.into());
        }
        let word = || text.chars().take(40).collect::<String>();
        let no_number = || message!("read-not-number", word = word());
        let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        let (number, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let exponent: i16 = exponent.parse().map_err(|_| no_number())?;
        let (whole, rest) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let digits = [whole, rest].concat();
        ensure!(!digits.is_empty() && digits.bytes().all(|b| b.is_ascii_digit()), no_number());
        let figures = digits.trim_end_matches('0');
        if figures.is_empty() {
            return Ok(Self(0));
        }
        ensure!(!text.starts_with(['-', '−']), message!("pack-negative", word = word()));
        let zeros = (PLACES + whole.len()) as i64 + i64::from(exponent) - figures.len() as i64;
        let zeros = u32::try_from(zeros)
            .map_err(|_| message!("pack-too-fine", word = word(), most = PLACES))?;
        let parts = figures.parse::<u128>().ok().zip(10u128.checked_pow(zeros));
        (parts.and_then(|(figures, power)| figures.checked_mul(power)).map(Self))
            .filter(|&amount| amount <= Self::MOST)
            .ok_or_else(|| message!("pack-too-large", word = word(), most = u64::MAX.to_string()))
    }
}

impl From<Amount> for Argument {
    fn from(amount: Amount) -> Self {
        let text = amount.to_string();
        match text.split_once('.') {
            Some((whole, rest)) => message!("decimal", whole = whole, rest = rest).into(),
            None => text.into(),
        }
    }
}

crate::schema::described_as!(Amount, "Amount", {"title": "Amount", "type": ["number", "string"]});

impl Serialize for Amount {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.to_u64() {
            Some(whole @ ..=MOST_IN_JSON) => serializer.serialize_u64(whole),
            _ => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Amount {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a number, or a decimal in a string")]
        enum Stored {
            Whole(u64),
            Short(f64),
            Text(String),
        }
        match Stored::deserialize(deserializer)? {
            Stored::Whole(whole) => Ok(whole.into()),
            Stored::Short(number) => number.to_string().parse().map_err(de::Error::custom),
            Stored::Text(text) => text.parse().map_err(de::Error::custom),
        }
    }
}
