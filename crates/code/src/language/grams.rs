//! A back-off model in a hash table that is used as it is stored.
//!
//! A gram that is listed has the cost of its last letter. One that is not costs what it would without
//! its first letter, plus the *back-off* of its context (Katz, 1987). With each gram, the table lists
//! both of those that are a letter shorter.
//!
//! ```text
//! bucket, 32 bytes:  8 × fingerprint (u16, 0 if free) │ 8 × cost (u8) │ 8 × back-off (i8)
//! ```

pub(super) const BUCKET: usize = 32;
pub(super) const SLOTS: usize = 8;
/// In place of the back-off of a gram that no listed gram continues.
pub(super) const LEAF: i8 = i8::MIN;
/// The cost of a letter that the language does not have.
pub(super) const UNKNOWN: u8 = 12 * super::BIT as u8;
pub(super) const LETTER_BITS: u32 = 6;

/// Up to ten letters, each as its number plus one, the last in the lowest bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Gram(pub u64);

impl Gram {
    pub fn then(self, letter: u8) -> Self {
        Self(self.0 << LETTER_BITS | (u64::from(letter) + 1))
    }

    pub fn length(self) -> u32 {
        (u64::BITS - self.0.leading_zeros()).div_ceil(LETTER_BITS)
    }

    pub fn without_first(self) -> Self {
        Self(self.0 & ((1 << (LETTER_BITS * self.length().saturating_sub(1))) - 1))
    }

    pub fn without_last(self) -> Self {
        Self(self.0 >> LETTER_BITS)
    }

    /// Its bucket, and its fingerprint there.
    pub fn home(self, buckets: usize) -> (usize, u16) {
        let product = u128::from(self.0 ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        let hash = ((product >> 64) as u64 ^ product as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((((hash >> 32) * buckets as u64) >> 32) as usize, ((hash >> 16) as u16).max(1))
    }
}

/// As much of the text so far as bears on what comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Context {
    gram: Gram,
    backoff: i8,
}

/// The costs of letters in their contexts.
#[derive(Clone, Copy)]
pub struct Grams<'a> {
    buckets: &'a [[u8; BUCKET]],
    symbols: usize,
}

impl<'a> Grams<'a> {
    pub(super) fn new(bytes: &'a [u8], symbols: usize) -> Option<Self> {
        let (buckets, rest) = bytes.as_chunks();
        (rest.is_empty() && !buckets.is_empty()).then_some(Self { buckets, symbols })
    }

    /// How many letters there are, with the space if it is one.
    pub fn symbols(&self) -> usize {
        self.symbols
    }

    /// The cost and the back-off of a listed gram. One look in 8,000 finds a gram that is not there.
    #[inline]
    pub(super) fn find(&self, gram: Gram) -> Option<(u8, i8)> {
        const LANES: u128 = u128::MAX / 0xffff;
        let (bucket, fingerprint) = gram.home(self.buckets.len());
        let (fingerprints, values) = self.buckets[bucket].split_first_chunk()?;
        // The lowest lane that is zero is the lowest to borrow.
        let others = u128::from_le_bytes(*fingerprints) ^ (LANES * u128::from(fingerprint));
        let zeros = others.wrapping_sub(LANES) & !others & (LANES << 15);
        let slot = zeros.trailing_zeros() as usize / 16;
        (slot < SLOTS).then(|| (values[slot], values[SLOTS + slot] as i8))
    }

    /// The longest end of the gram that has a continuation.
    #[inline]
    fn context(&self, mut gram: Gram, mut backoff: i8) -> Context {
        while backoff == LEAF && gram != Gram::default() {
            gram = gram.without_first();
            backoff = self.find(gram).map_or(LEAF, |entry| entry.1);
        }
        Context { gram, backoff }
    }

    /// Moves the context past a letter, and returns that letter's cost.
    #[inline]
    pub fn step(&self, context: &mut Context, letter: u8) -> i32 {
        let mut toll = 0;
        loop {
            let gram = context.gram.then(letter);
            if let Some((cost, backoff)) = self.find(gram) {
                // A damaged file may continue a gram further than one can be held.
                *context = self.context(gram, if gram.length() < 10 { backoff } else { LEAF });
                return toll + i32::from(cost);
            }
            if context.gram == Gram::default() {
                return i32::from(UNKNOWN);
            }
            toll += i32::from(context.backoff);
            *context = self.context(context.gram, LEAF);
        }
    }

    /// The cost of a whole text.
    pub fn cost(&self, text: &[u8]) -> i64 {
        let mut context = Context::default();
        text.iter().map(|&letter| i64::from(self.step(&mut context, letter))).sum()
    }
}
