//! Lengths, and the whole units in which they are added and compared.

use std::fmt;

use igolka_messages::{Argument, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize, Serializer};

use crate::ensure;

/// No length may be greater, and none has more units than this.
pub const LONGEST: f64 = 1e10;

/// A distance, a time or a cost. In JSON it is a plain number.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, Deserialize, JsonSchema)]
#[serde(transparent)]
pub struct Length(pub f64);

impl Length {
    #[doc(hidden)]
    pub fn validate(self) -> Result<(), Message> {
        let text = || self.0.to_string();
        ensure!(self.0 >= 0.0, message!("route-negative", text = text()));
        ensure!(self.0 <= LONGEST, message!("route-too-long", text = text()));
        Ok(())
    }
}

impl Serialize for Length {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 as i64 {
            whole if whole as f64 == self.0 => serializer.serialize_i64(whole),
            _ => serializer.serialize_f64(self.0),
        }
    }
}

/// Three decimals, or five significant figures if that is more.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = (4.0 - self.0.abs().log10().floor()).clamp(3.0, 15.0) as usize;
        f.write_str(format!("{:.decimals$}", self.0).trim_end_matches('0').trim_end_matches('.'))
    }
}

impl From<Length> for Argument {
    fn from(length: Length) -> Self {
        Self::from(length.to_string())
    }
}

/// How many units make a length of 1.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale(pub f64);

impl Scale {
    /// The coarsest in which all the lengths are whole; sixtieths are for seconds of a minute.
    /// Failing that, they are rounded as by [`Scale::spanning`].
    pub fn of(lengths: impl Iterator<Item = Length> + Clone) -> Self {
        let longest = lengths.clone().fold(0.0, |longest, length| length.0.max(longest));
        let is_whole = |units: f64| (units - units.round()).abs() <= 1e-14 * units;
        let scales = [1.0, 10.0, 60.0, 100.0, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9];
        let mut fitting = scales.into_iter().take_while(|scale| scale * longest <= LONGEST);
        let exact = fitting.find(|scale| lengths.clone().all(|length| is_whole(length.0 * scale)));
        exact.map_or_else(|| Self::spanning(longest), Self)
    }

    /// The power of ten that gives `longest` nine figures.
    pub fn spanning(longest: f64) -> Self {
        let mut scale = 1.0;
        while longest * scale < 1e8 && scale < 1e15 {
            scale *= 10.0;
        }
        Self(scale)
    }

    pub fn units(self, length: Length) -> i64 {
        (length.0 * self.0).round() as i64
    }

    /// The most units that are no longer than `length`.
    pub fn units_within(self, length: Length) -> i64 {
        let nearest = self.units(length);
        nearest - i64::from(self.length(nearest) > length)
    }

    pub fn length(self, units: i64) -> Length {
        Length(units as f64 / self.0)
    }
}
