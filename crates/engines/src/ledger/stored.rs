//! Values as lists of words. Users keep these in checkpoints, so a layout never changes.

use std::collections::BTreeMap;
use std::ops::Range;

use num_bigint::BigUint;

use crate::Bits;

/// A value as it is stored.
pub type Words = Vec<u64>;

/// A value that can be stored.
pub trait Stored: Sized {
    /// Appends it.
    fn write(&self, words: &mut Words);
    /// Takes it from the front.
    fn read(words: &mut &[u64]) -> Option<Self>;

    /// It alone.
    fn to_words(&self) -> Words {
        let mut words = Vec::new();
        self.write(&mut words);
        words
    }

    /// The inverse of [`Stored::to_words`].
    fn from_words(mut words: &[u64]) -> Option<Self> {
        Self::read(&mut words).filter(|_| words.is_empty())
    }
}

/// Stores a struct as these fields in turn. Any that are listed after `;` are read as their default.
#[macro_export]
macro_rules! stored {
    ($name:ident $(<$width:ident>)? { $($field:tt),* $(; $($left_out:ident),*)? }) => {
        impl $(<const $width: usize>)? $crate::ledger::Stored for $name $(<$width>)? {
            fn write(&self, words: &mut $crate::ledger::Words) {
                $($crate::ledger::Stored::write(&self.$field, words);)*
            }

            fn read(words: &mut &[u64]) -> Option<Self> {
                Some(Self {
                    $($field: $crate::ledger::Stored::read(words)?,)*
                    $($($left_out: Default::default(),)*)?
                })
            }
        }
    };
}

stored!(Bits<W> { 0 });

macro_rules! as_one_word {
    ($($type:ty: $write:expr, $read:expr;)*) => {$(
        impl Stored for $type {
            fn write(&self, words: &mut Words) {
                words.push($write(*self));
            }

            fn read(words: &mut &[u64]) -> Option<Self> {
                $read(*words.split_off_first()?)
            }
        }
    )*};
}

as_one_word! {
    u64: u64::from, Some;
    u32: u64::from, |word| u32::try_from(word).ok();
    u16: u64::from, |word| u16::try_from(word).ok();
    u8: u64::from, |word| u8::try_from(word).ok();
    usize: |it| it as u64, |word| usize::try_from(word).ok();
    bool: u64::from, |word| Some(word != 0);
    i32: |it: i32| it.cast_unsigned().into(), |word| u32::try_from(word).ok().map(u32::cast_signed);
    f32: |it: f32| it.to_bits().into(), |word| u32::try_from(word).ok().map(f32::from_bits);
}

impl Stored for () {
    fn write(&self, _: &mut Words) {}

    fn read(_: &mut &[u64]) -> Option<Self> {
        Some(())
    }
}

impl<A: Stored, B: Stored> Stored for (A, B) {
    fn write(&self, words: &mut Words) {
        self.0.write(words);
        self.1.write(words);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        Some((A::read(words)?, B::read(words)?))
    }
}

impl<T: Stored> Stored for Option<T> {
    fn write(&self, words: &mut Words) {
        self.is_some().write(words);
        self.iter().for_each(|it| it.write(words));
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        if bool::read(words)? { T::read(words).map(Some) } else { Some(None) }
    }
}

impl<T: Stored> Stored for Vec<T> {
    fn write(&self, words: &mut Words) {
        self.len().write(words);
        self.iter().for_each(|it| it.write(words));
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        (0..usize::read(words).filter(|&len| len <= words.len())?).map(|_| T::read(words)).collect()
    }
}

impl<T: Stored, const N: usize> Stored for [T; N] {
    fn write(&self, words: &mut Words) {
        self.iter().for_each(|it| it.write(words));
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        (0..N).map(|_| T::read(words)).collect::<Option<Vec<T>>>()?.try_into().ok()
    }
}

impl<K: Stored + Ord, V: Stored> Stored for BTreeMap<K, V> {
    fn write(&self, words: &mut Words) {
        self.len().write(words);
        for (key, value) in self {
            key.write(words);
            value.write(words);
        }
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        Vec::<(K, V)>::read(words).map(Self::from_iter)
    }
}

impl Stored for Range<u32> {
    fn write(&self, words: &mut Words) {
        (self.start, self.end).write(words);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        Some(u32::read(words)?..u32::read(words)?)
    }
}

impl Stored for BigUint {
    fn write(&self, words: &mut Words) {
        self.to_u32_digits().write(words);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        Vec::read(words).map(Self::new)
    }
}
