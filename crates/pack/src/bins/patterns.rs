//! Ways to fill one bin, stored end to end.

/// A row of the programme, and how many of its pieces a bin holds.
pub(super) type Entry = (u32, u32);

/// The entries of each pattern are in the order of the rows.
#[derive(Clone, Default)]
pub(super) struct Patterns {
    entries: Vec<Entry>,
    ends: Vec<u32>,
}

impl Patterns {
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn entries(&self) -> usize {
        self.entries.len()
    }

    pub fn push(&mut self, pattern: &[Entry]) {
        self.entries.extend_from_slice(pattern);
        self.ends.push(self.entries.len() as u32);
    }

    pub fn get(&self, index: usize) -> &[Entry] {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.entries[start as usize..self.ends[index] as usize]
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &[Entry]> {
        let mut start = 0;
        self.ends.iter().map(move |&end| {
            &self.entries[std::mem::replace(&mut start, end as usize)..end as usize]
        })
    }
}

#[inline(always)]
pub(super) fn dot(pattern: &[Entry], row: &[f64]) -> f64 {
    pattern.iter().map(|&(at, pieces)| row[at as usize] * f64::from(pieces)).sum()
}
