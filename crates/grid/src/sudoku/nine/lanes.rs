//! The same arithmetic on one word or on a vector of them, so that the kernel is written once.

use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use fearless_simd::{Simd, prelude::*};

/// The most lanes of any vector.
pub const WIDEST: usize = 16;

pub trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const WIDTH: usize;
    /// A choice of lanes.
    type Choice: Copy + BitAnd<Output = Self::Choice> + Not<Output = Self::Choice>;

    /// The makers take `self` only as proof that the processor has such vectors.
    fn all(self, word: u32) -> Self;
    fn load(self, words: &[u32]) -> Self;
    fn store(self, words: &mut [u32]);
    /// Moves the chosen lanes to the front.
    fn packed(self, choice: Self::Choice) -> Self;
    fn equals(self, other: Self) -> Self::Choice;
    fn pick(choice: Self::Choice, chosen: Self, other: Self) -> Self;
    fn bits(choice: Self::Choice) -> u32;
    fn least(self, other: Self) -> Self;
    fn most(self, other: Self) -> Self;
    fn ones(self) -> Self;

    #[inline(always)]
    fn is_zero(self) -> Self::Choice {
        self.equals(self.all(0))
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & (self.all(0) - self)
    }
}

/// One lane: the path for any processor.
#[derive(Clone, Copy)]
pub struct Scalar(pub u32);

/// As many lanes as the processor has.
#[derive(Clone, Copy)]
pub struct Wide<S: Simd>(S::u32s, S);

impl<S: Simd> Wide<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self(S::u32s::splat(simd, 0), simd)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident $on_word:ident),*) => {$(
        impl $name for Scalar {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$on_word(other.0))
            }
        }

        impl<S: Simd> $name for Wide<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1)
            }
        }
    )*};
}
operators!(Add add wrapping_add, Sub sub wrapping_sub, BitAnd bitand bitand, BitOr bitor bitor, BitXor bitxor bitxor);

macro_rules! shifts {
    ($($name:ident $method:ident),*) => {$(
        impl $name<u32> for Scalar {
            type Output = Self;
            #[inline(always)]
            fn $method(self, places: u32) -> Self {
                Self(self.0.$method(places))
            }
        }

        impl<S: Simd> $name<u32> for Wide<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, places: u32) -> Self {
                Self(self.0.$method(places), self.1)
            }
        }
    )*};
}
shifts!(Shl shl, Shr shr);

impl Not for Scalar {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl<S: Simd> Not for Wide<S> {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, self.1)
    }
}

impl Lanes for Scalar {
    const WIDTH: usize = 1;
    type Choice = bool;

    fn all(self, word: u32) -> Self {
        Self(word)
    }
    fn load(self, words: &[u32]) -> Self {
        Self(words[0])
    }
    fn store(self, words: &mut [u32]) {
        words[0] = self.0;
    }
    fn packed(self, _: bool) -> Self {
        self
    }
    fn equals(self, other: Self) -> bool {
        self.0 == other.0
    }
    fn pick(choice: bool, chosen: Self, other: Self) -> Self {
        if choice { chosen } else { other }
    }
    fn bits(choice: bool) -> u32 {
        choice.into()
    }
    fn least(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }
    fn most(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }
    fn ones(self) -> Self {
        Self(self.0.count_ones())
    }
}

impl<S: Simd> Lanes for Wide<S> {
    const WIDTH: usize = S::u32s::LEN;
    type Choice = S::mask32s;

    #[inline(always)]
    fn all(self, word: u32) -> Self {
        Self(S::u32s::splat(self.1, word), self.1)
    }
    #[inline(always)]
    fn load(self, words: &[u32]) -> Self {
        Self(S::u32s::from_slice(self.1, &words[..Self::WIDTH]), self.1)
    }
    #[inline(always)]
    fn store(self, words: &mut [u32]) {
        self.0.store_slice(&mut words[..Self::WIDTH]);
    }
    #[inline(always)]
    fn packed(self, choice: S::mask32s) -> Self {
        Self(self.0.compress(choice), self.1)
    }
    #[inline(always)]
    fn equals(self, other: Self) -> S::mask32s {
        self.0.simd_eq(other.0)
    }
    #[inline(always)]
    fn pick(choice: S::mask32s, chosen: Self, other: Self) -> Self {
        Self(choice.select(chosen.0, other.0), chosen.1)
    }
    #[inline(always)]
    fn bits(choice: S::mask32s) -> u32 {
        choice.to_bitmask() as u32
    }
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        Self(self.0.min(other.0), self.1)
    }
    #[inline(always)]
    fn most(self, other: Self) -> Self {
        Self(self.0.max(other.0), self.1)
    }
    #[inline(always)]
    fn ones(self) -> Self {
        Self(self.0.count_ones(), self.1)
    }
}
