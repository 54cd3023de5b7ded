//! Exact fractions.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Add, Mul};
use std::str::FromStr;

use igolka_messages::{Message, message};
use num_bigint::{BigInt, Sign};
use num_integer::Integer;

use crate::{Count, ensure};

/// A rational number in its lowest terms. It displays, and is stored, as `1281/80`, or as `7` if it
/// is whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    numerator: BigInt,
    /// Positive.
    denominator: BigInt,
}

impl Fraction {
    /// The nearest floating-point number, to within a rounding or two.
    pub fn to_f64(&self) -> f64 {
        let (top, top_shift) = leading_bits(&self.numerator);
        let (bottom, bottom_shift) = leading_bits(&self.denominator);
        top as f64 / bottom as f64 * (top_shift as f64 - bottom_shift as f64).exp2()
    }
}

#[doc(hidden)]
impl Fraction {
    /// Panics unless the denominator is positive.
    pub fn new(numerator: impl Into<BigInt>, denominator: impl Into<BigInt>) -> Self {
        let (numerator, denominator) = (numerator.into(), denominator.into());
        assert!(denominator.sign() == Sign::Plus, "a denominator is positive");
        let common = gcd(&numerator, &denominator);
        Self { numerator: numerator / &common, denominator: denominator / common }
    }

    pub fn numerator(&self) -> &BigInt {
        &self.numerator
    }

    pub fn denominator(&self) -> &BigInt {
        &self.denominator
    }
}

/// The first 62 bits of a number, and how many follow them.
fn leading_bits(number: &BigInt) -> (i64, u64) {
    let shift = number.bits().saturating_sub(62);
    (i64::try_from(number >> shift).expect("62 bits fit"), shift)
}

/// Euclid's algorithm, with Lehmer's shortcut: the steps that the leading bits decide are taken all
/// at once. The binary method of `num_integer` is ten times slower on long numbers.
fn gcd(a: &BigInt, b: &BigInt) -> BigInt {
    let (a, b) = (a.magnitude(), b.magnitude());
    let (mut a, mut b) = (BigInt::from(a.max(b).clone()), BigInt::from(a.min(b).clone()));
    while b != BigInt::ZERO {
        let (mut x, shift) = leading_bits(&a);
        let mut y = i64::try_from(&b >> shift).expect("it is no larger");
        if shift == 0 {
            return x.gcd(&y).into();
        }
        let [mut p, mut q, mut r, mut s] = [1, 0, 0, 1];
        while y + r != 0 && y + s != 0 && (x + p) / (y + r) == (x + q) / (y + s) {
            let times = (x + p) / (y + r);
            [p, q, r, s, x, y] = [r, s, p - times * r, q - times * s, y, x - times * y];
        }
        (b, a) = if q == 0 { (&a % &b, b) } else { (&a * r + &b * s, a * p + b * q) };
    }
    a
}

impl Default for Fraction {
    fn default() -> Self {
        Self::new(0, 1)
    }
}

// Both operations cancel before they multiply, so they take linear time if one fraction is short.
impl Add for &Fraction {
    type Output = Fraction;

    fn add(self, other: Self) -> Fraction {
        let shared = gcd(&self.denominator, &other.denominator);
        let own = &self.denominator / &shared;
        let sum = &self.numerator * (&other.denominator / &shared) + &other.numerator * &own;
        let common = gcd(&sum, &shared);
        Fraction { numerator: sum / &common, denominator: own * (&other.denominator / common) }
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: Self) -> Fraction {
        let first = Fraction::new(self.numerator.clone(), other.denominator.clone());
        let second = Fraction::new(other.numerator.clone(), self.denominator.clone());
        Fraction {
            numerator: first.numerator * second.numerator,
            denominator: first.denominator * second.denominator,
        }
    }
}

impl Ord for Fraction {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Fraction {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.denominator == BigInt::from(1) {
            true => write!(f, "{}", self.numerator),
            false => write!(f, "{}/{}", self.numerator, self.denominator),
        }
    }
}

impl FromStr for Fraction {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (sign, text) =
            text.strip_prefix('-').map_or((Sign::Plus, text), |rest| (Sign::Minus, rest));
        let (top, bottom) = text.split_once('/').unwrap_or((text, "1"));
        let whole = |text: &str| text.parse::<Count>().map_err(|_| message!("bad-fraction"));
        let (top, bottom) = (whole(top)?, whole(bottom)?);
        ensure!(bottom != Count::default(), message!("bad-fraction"));
        Ok(Self::new(BigInt::from_biguint(sign, top.0), bottom.0))
    }
}

crate::stored_as_text!(Fraction);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_agrees_with_the_schoolbook() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut number = || {
            let factors = 0..random.usize(..12);
            factors.map(|_| BigInt::from(random.u64(1..) >> random.u32(..60) | 1)).product()
        };
        for round in 0..500 {
            let [a, b, c, d, shared]: [BigInt; 5] = std::array::from_fn(|_| number());
            let (a, b, d) = (a * BigInt::from(round % 5 - 2), b * &shared, d * &shared);
            assert_eq!(gcd(&b, &d), b.gcd(&d));
            let (x, y) = (Fraction::new(a.clone(), b.clone()), Fraction::new(c.clone(), d.clone()));
            assert_eq!(&x + &y, Fraction::new(&a * &d + &c * &b, &b * &d));
            assert_eq!(&x * &y, Fraction::new(a * c, b * d));
            assert_eq!(x.to_string().parse(), Ok(x));
        }
    }

    #[test]
    fn text_is_read_strictly() {
        let read = |text: &str| text.parse::<Fraction>();
        assert_eq!(read("-14/4").unwrap().to_f64(), -3.5);
        assert_eq!(read("14/2").unwrap().to_string(), "7");
        assert_eq!(read(&format!("1{0}1/4{0}0", "0".repeat(400))).unwrap().to_f64(), 0.25);
        for text in ["", "1/0", "1/-2", "--1", "0.5", "1/2/3", " 1"] {
            assert!(read(text).is_err(), "{text}");
        }
    }
}
