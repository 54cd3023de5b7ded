//! Giving each name its place among the vertices.

use std::borrow::Cow;

use foldhash::{HashMap, HashMapExt};
use igolka_input::excerpt;
use igolka_messages::{Message, message};
use igolka_rules::graph::Graph;

use super::words::digits;
use super::{Draft, Loaded};

/// What a name takes in the map, which is half empty at worst and is copied when it grows.
const ENTRY_BYTES: usize = 96;
/// Past this many names nobody typed them, and slips of the pen are not looked for.
const TYPED: usize = 10_000;
const ABSENT: u32 = u32::MAX;

/// The names so far. Small numbers, the names of nearly all large graphs, need no hashing.
#[derive(Default)]
pub(super) struct Names<'a> {
    by_number: Vec<u32>,
    by_text: HashMap<Cow<'a, str>, u32>,
    len: usize,
}

/// The value of a name that is a small number spelt the usual way: `07` is another name than `7`.
#[inline]
fn small_number(name: &str) -> Option<usize> {
    let is_plain = name.len() == 1 || name.len() <= 7 && !name.starts_with('0');
    if is_plain { digits(name) } else { None }
}

impl<'a> Names<'a> {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        match small_number(name) {
            Some(number) => self.by_number.get(number).copied().filter(|&place| place != ABSENT),
            None => self.by_text.get(name).copied(),
        }
    }

    /// The place of a name, which is added if it is new.
    #[inline]
    pub fn place(&mut self, name: Cow<'a, str>, draft: &mut Draft) -> Result<u32, Message> {
        self.find(&name).map_or_else(|| self.add(name, draft), Ok)
    }

    /// The place of the name that is this small number.
    #[inline]
    pub fn place_number(&mut self, number: u32, draft: &mut Draft) -> Result<u32, Message> {
        match self.by_number.get(number as usize) {
            Some(&place) if place != ABSENT => Ok(place),
            _ => self.add(number.to_string().into(), draft),
        }
    }

    fn add(&mut self, name: Cow<'a, str>, draft: &mut Draft) -> Result<u32, Message> {
        let place = self.len as u32;
        self.len += 1;
        Graph::admit(self.len, 0)?;
        draft.admit(1)?;
        if let Some(number) = small_number(&name) {
            let more = (number + 1).saturating_sub(self.by_number.len());
            draft.spend(more * size_of::<u32>())?;
            self.by_number.resize(self.by_number.len() + more, ABSENT);
            self.by_number[number] = place;
        } else {
            draft.spend(ENTRY_BYTES + name.len())?;
            self.by_text.insert(name, place);
        }
        Ok(place)
    }

    /// The least and the greatest name, if all are small numbers.
    pub fn span(&self) -> Option<(usize, usize)> {
        let least = self.by_number.iter().position(|&place| place != ABSENT)?;
        self.by_text.is_empty().then_some((least, self.by_number.len() - 1))
    }

    /// A warning if two names differ only in letter case, spaces or full stops.
    pub fn near_twins(&self) -> Option<Message> {
        if self.len > TYPED {
            return None;
        }
        let mut names: Vec<_> = self.by_text.iter().collect();
        names.sort_unstable_by_key(|&(_, place)| place);
        let mut seen = HashMap::new();
        // `a` and `A` are two vertices to a mathematician.
        names
            .into_iter()
            .filter(|(name, _)| name.chars().filter(|c| c.is_alphabetic()).count() > 2)
            .find_map(|(name, _)| {
                let key = name.to_lowercase().replace([' ', '.'], "").replace('ё', "е");
                let twin = seen.insert(key, name.as_ref())?;
                Some(message!("read-near-twins", a = twin, b = name.as_ref()))
            })
    }

    /// A warning if there is a word such as `n/a` among vertices that are numbers.
    pub fn stray_word(&self) -> Option<Message> {
        let words = self.by_text.iter().filter(|(name, _)| digits(name).is_none());
        let (word, _) = words.min_by_key(|&(_, place)| place)?;
        let is_stray = 4 * self.by_text.len() <= self.len;
        is_stray.then(|| message!("read-stray-word", name = excerpt(word)))
    }

    pub fn finish(self, mut draft: Draft) -> Result<Loaded, Message> {
        let vertices = self.into_vertices(&mut draft);
        draft.finish(vertices)
    }

    /// In the order of first mention, or of value if all are numbers. The edges follow suit.
    pub fn into_vertices(self, draft: &mut Draft) -> Vec<String> {
        let numbers = self.by_number.iter().enumerate().filter(|&(_, &place)| place != ABSENT);
        if !self.by_text.is_empty() {
            let mut vertices = vec![String::new(); self.len];
            numbers.for_each(|(number, &place)| vertices[place as usize] = number.to_string());
            for (name, place) in self.by_text {
                vertices[place as usize] = name.into_owned();
            }
            return vertices;
        }
        let mut rank = vec![0; self.len];
        numbers.clone().zip(0..).for_each(|((_, &place), sorted)| rank[place as usize] = sorted);
        draft.edges.as_flattened_mut().iter_mut().for_each(|end| *end = rank[*end as usize]);
        let mut vertices = Vec::with_capacity(self.len);
        vertices.extend(numbers.map(|(number, _)| number.to_string()));
        vertices
    }
}
