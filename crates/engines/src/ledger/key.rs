//! The name of a search: a digest of everything that gives its shards their meaning.

use sha2::{Digest, Sha256};

use super::Stored;
use crate::Lists;

/// Two searches with one key have the same tree.
pub type Key = [u64; 2];

/// A key in the making.
#[derive(Clone, Default)]
pub struct Naming(Sha256);

impl Naming {
    /// Adds a word for the kind of search, or a question's JSON.
    #[must_use]
    pub fn text(mut self, text: &str) -> Self {
        self = self.with(&text.len());
        self.0.update(text);
        self
    }

    /// Adds a value.
    #[must_use]
    pub fn with(mut self, value: &impl Stored) -> Self {
        value.to_words().iter().for_each(|word| self.0.update(word.to_le_bytes()));
        self
    }

    /// Adds a relation.
    #[must_use]
    pub fn lists(self, lists: &Lists) -> Self {
        let start = self.with(&lists.iter().count());
        lists.iter().fold(start, |naming, list| naming.with(&list.to_vec()))
    }

    pub(super) fn key(self) -> Key {
        let digest = self.0.finalize();
        let words = digest.as_chunks().0;
        [0, 1].map(|index| u64::from_le_bytes(words[index]))
    }
}
