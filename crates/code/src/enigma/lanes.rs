//! A byte for each letter, as one vector.

use fearless_simd::{Simd, prelude::*, u8x32};

/// As a permutation, it leaves the six spare lanes in place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub struct Row(pub [u8; 32]);

impl Row {
    pub fn permutation(image: impl Fn(u8) -> u8) -> Self {
        Self(std::array::from_fn(|at| if at < 26 { image(at as u8) } else { at as u8 }))
    }

    /// With 0 in the spare lanes.
    pub fn values(value: impl Fn(usize) -> u8) -> Self {
        Self(std::array::from_fn(|at| if at < 26 { value(at) } else { 0 }))
    }

    #[inline(always)]
    pub fn at(&self, letter: u8) -> u8 {
        self.0[usize::from(letter % 32)]
    }

    #[inline(always)]
    pub fn lanes<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::from_slice(simd, &self.0)
    }

    #[inline(always)]
    pub fn of<S: Simd>(lanes: u8x32<S>) -> Self {
        Self(lanes.to_array())
    }
}

/// Adds bytes to wider sums.
#[inline(always)]
pub fn add_up<S: Simd>(sums: &mut [u16; 32], lanes: u8x32<S>) {
    let bytes = lanes.to_array();
    for at in 0..32 {
        sums[at] += u16::from(bytes[at]);
    }
}
