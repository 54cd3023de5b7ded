//! Numbers of layouts: exact, rounded, and rounded with no limit on their size.

use num_bigint::BigUint;

pub trait Weight: Clone + Default {
    fn one() -> Self;
    fn add_times(&mut self, other: &Self, times: u32);
    fn add_product(&mut self, a: &Self, b: &Self);
    /// The division leaves no remainder.
    fn scaled(&self, times: u32, over: u32) -> Self;
}

/// Sums of positive numbers lose no more than their last digits, and are zero only if they should be.
pub trait Rounded: Weight + Copy {
    fn wide(self) -> Wide;
    /// Exact below 2⁵³, and at least that otherwise.
    fn whole(self) -> u64;
    /// It is zero only if `self` is.
    fn over(self, other: Self) -> f64;
}

impl Weight for BigUint {
    fn one() -> Self {
        1u8.into()
    }

    fn add_times(&mut self, other: &Self, times: u32) {
        if times == 1 { *self += other } else { *self += other * times }
    }

    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += a * b;
    }

    fn scaled(&self, times: u32, over: u32) -> Self {
        self * times / over
    }
}

impl Weight for f64 {
    fn one() -> Self {
        1.0
    }

    fn add_times(&mut self, other: &Self, times: u32) {
        *self += other * f64::from(times);
    }

    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += a * b;
    }

    fn scaled(&self, times: u32, over: u32) -> Self {
        self * f64::from(times) / f64::from(over)
    }
}

impl Rounded for f64 {
    fn wide(self) -> Wide {
        Wide::new(self, 0)
    }

    fn whole(self) -> u64 {
        self as u64
    }

    fn over(self, other: Self) -> f64 {
        self / other
    }
}

/// `digits` × [`BASE`] to the `power`: zero, or a whole number with digits from 1 up to the base.
#[derive(Clone, Copy, Default)]
pub struct Wide {
    digits: f64,
    power: i32,
}

/// 2¹²⁸.
const BASE: f64 = u128::MAX as f64;

impl Wide {
    fn new(mut digits: f64, mut power: i32) -> Self {
        while digits >= BASE {
            (digits, power) = (digits / BASE, power + 1);
        }
        if digits < 1.0 && power > 0 {
            (digits, power) = (digits * BASE, power - 1);
        }
        Self { digits, power: if digits == 0.0 { 0 } else { power } }
    }

    fn add(&mut self, other: Self) {
        let (low, high) = if self.power < other.power { (*self, other) } else { (other, *self) };
        *self = match high.power - low.power {
            0 => Self::new(high.digits + low.digits, high.power),
            1 => Self::new(high.digits + low.digits / BASE, high.power),
            _ => high,
        };
    }
}

impl Weight for Wide {
    fn one() -> Self {
        1.0.wide()
    }

    fn add_times(&mut self, other: &Self, times: u32) {
        self.add(other.scaled(times, 1));
    }

    fn add_product(&mut self, a: &Self, b: &Self) {
        self.add(Self::new(a.digits * b.digits, a.power + b.power));
    }

    fn scaled(&self, times: u32, over: u32) -> Self {
        Self::new(self.digits.scaled(times, over), self.power)
    }
}

impl Rounded for Wide {
    fn wide(self) -> Wide {
        self
    }

    fn whole(self) -> u64 {
        if self.power > 0 { u64::MAX } else { self.digits as u64 }
    }

    fn over(self, other: Self) -> f64 {
        let ratio = self.digits / other.digits * BASE.powi(self.power - other.power);
        if self.digits == 0.0 { 0.0 } else { ratio.max(f64::MIN_POSITIVE) }
    }
}
