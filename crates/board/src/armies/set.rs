//! Sets of squares in a fixed number of words.

use std::ops::{BitAnd, BitOr, Sub};

use igolka_engines::Relation;

/// Evaluates `$body` with `$W` set to the first of the widths that holds so many squares, or else
/// evaluates `$otherwise`.
macro_rules! by_width {
    ($squares:expr, $W:ident in [$($words:literal),*] => $body:expr, $otherwise:expr) => {
        match $squares {
            $(squares if squares <= 64 * $words => {
                const $W: usize = $words;
                $body
            })*
            _ => $otherwise,
        }
    };
}
pub(super) use by_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Set<const W: usize>([u64; W]);

igolka_engines::stored!(Set<W> { 0 });

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);

    #[inline(always)]
    pub fn of(squares: impl IntoIterator<Item = u32>) -> Self {
        let mut set = Self::EMPTY;
        squares.into_iter().for_each(|square| set.insert(square));
        set
    }

    /// Each list of a relation.
    pub fn each_of(relation: &impl Relation) -> Vec<Self> {
        let list = |of| {
            let mut set = Self::EMPTY;
            relation.each(of, |square| set.insert(square));
            set
        };
        (0..relation.size() as u32).map(list).collect()
    }

    #[inline(always)]
    pub fn insert(&mut self, square: u32) {
        self.0[square as usize / 64 % W] |= 1 << (square % 64);
    }

    #[inline(always)]
    pub fn remove(&mut self, square: u32) {
        self.0[square as usize / 64 % W] &= !(1 << (square % 64));
    }

    #[inline(always)]
    pub fn contains(&self, square: u32) -> bool {
        self.0[square as usize / 64 % W] >> (square % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        let mut count = 0;
        for word in &self.0 {
            count += word.count_ones();
        }
        count as usize
    }

    #[inline(always)]
    pub fn first(&self) -> Option<u32> {
        let index = self.0.iter().position(|&word| word != 0)?;
        Some(index as u32 * 64 + self.0[index].trailing_zeros())
    }

    #[inline(always)]
    pub fn iter(self) -> Squares<W> {
        Squares { word: self.0[0], index: 0, set: self }
    }
}

pub(super) struct Squares<const W: usize> {
    word: u64,
    index: usize,
    set: Set<W>,
}

impl<const W: usize> Iterator for Squares<W> {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        while self.word == 0 {
            self.index += 1;
            self.word = *self.set.0.get(self.index).filter(|_| W > 1)?;
        }
        let square = self.index as u32 * 64 + self.word.trailing_zeros();
        self.word &= self.word - 1;
        Some(square)
    }
}

macro_rules! wordwise {
    ($Op:ident $op:ident, |$a:ident, $b:ident| $word:expr) => {
        impl<const W: usize> $Op for Set<W> {
            type Output = Self;

            #[inline(always)]
            fn $op(mut self, other: Self) -> Self {
                for index in 0..W {
                    let ($a, $b) = (self.0[index], other.0[index]);
                    self.0[index] = $word;
                }
                self
            }
        }
    };
}
wordwise!(BitAnd bitand, |a, b| a & b);
wordwise!(BitOr bitor, |a, b| a | b);
wordwise!(Sub sub, |a, b| a & !b);
