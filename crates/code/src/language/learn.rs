//! Makes a model from text.
//!
//! Counts are smoothed by interpolated absolute discounting (Ney, Essen and Kneser, 1994). Then the
//! grams enter a table of fixed size, those first that tell the most beyond their shorter ends,
//! and the back-offs are worked out for those that found room.

use foldhash::HashMap;

use super::grams::{BUCKET, Gram, LEAF, LETTER_BITS, SLOTS};
use super::{BIT, SIGNATURE, Script};

const DISCOUNT: f64 = 0.85;
/// A context counts as seen this many more times, followed as its shorter end is.
const DOUBT: f64 = 3.0;
/// A longer gram must have been seen twice.
const LONGEST_SEEN_ONCE: u32 = 4;

/// For unspaced and for spaced text: the length of the longest grams, and how many have room.
#[derive(Clone, Copy, Debug)]
pub struct Plan(pub [(u32, usize); 2]);

impl Plan {
    /// 2.2 MB.
    pub const FULL: Self = Self([(5, 192_000), (8, 368_000)]);
    /// 0.25 MB, for text that never has spaces.
    pub const SMALL: Self = Self([(4, 62_000), (1, 64)]);
}

/// The bytes of a model of `words`, which come from [`Script::words`]. The name is one line.
pub fn learn(name: &str, script: &Script, words: &[u8], Plan(plan): Plan) -> Vec<u8> {
    let letters = Vec::from_iter(words.iter().copied().filter(|&each| each != script.space()));
    let unspaced = packed(&letters, script.size(), plan[0]);
    let spaced = packed(words, script.size() + 1, plan[1]);
    let heading = format!("{SIGNATURE}\n{name}\n{}\n{}\n", script.lines(), unspaced.len());
    [heading.into_bytes(), unspaced, spaced].concat()
}

#[derive(Clone, Copy)]
struct Estimate {
    /// Of the last letter, after the others.
    chance: f64,
    /// What the model would lose without this gram, or without a longer one that needs it.
    worth: f64,
}

fn estimates(text: &[u8], symbols: usize, longest: u32) -> HashMap<Gram, Estimate> {
    let gram = |letters: &[u8]| letters.iter().fold(Gram::default(), |gram, &it| gram.then(it));
    let mut windows = Vec::from_iter(text.windows(longest as usize).map(gram));
    windows.sort_unstable();

    let mut counts = vec![1.0; symbols];
    text.iter().for_each(|&letter| counts[usize::from(letter)] += 1.0);
    let single = |(letter, count): (usize, &f64)| {
        let chance = count / (text.len() + symbols) as f64;
        (gram(&[letter as u8]), Estimate { chance, worth: f64::INFINITY })
    };
    let mut all: HashMap<Gram, Estimate> = counts.iter().enumerate().map(single).collect();
    let mut order = Vec::new();
    for length in 2..=longest {
        let head = |window: &Gram| Gram(window.0 >> (LETTER_BITS * (longest - length)));
        for family in windows.chunk_by(|a, b| head(a).without_last() == head(b).without_last()) {
            let runs = || family.chunk_by(|a, b| head(a) == head(b));
            let (total, spare) = (family.len() as f64, DISCOUNT * runs().count() as f64 + DOUBT);
            for run in runs().filter(|run| run.len() > 1 || length <= LONGEST_SEEN_ONCE) {
                let gram = head(&run[0]);
                let Some(shorter) = all.get(&gram.without_first()).map(|it| it.chance) else {
                    continue;
                };
                let chance = (run.len() as f64 - DISCOUNT + spare * shorter) / (total + DOUBT);
                let worth = total * (chance * (chance / shorter).ln() - chance + shorter);
                all.insert(gram, Estimate { chance, worth });
                order.push(gram);
            }
        }
    }
    for gram in order.into_iter().rev() {
        let worth = all[&gram].worth;
        for part in [gram.without_first(), gram.without_last()] {
            all.entry(part).and_modify(|it| it.worth = it.worth.max(worth));
        }
    }
    all
}

fn packed(text: &[u8], symbols: usize, (longest, room): (u32, usize)) -> Vec<u8> {
    let mut ranked = Vec::from_iter(estimates(text, symbols, longest));
    ranked.sort_unstable_by(|a, b| b.1.worth.total_cmp(&a.1.worth).then(a.0.cmp(&b.0)));
    let count = room.min(4 * ranked.len()).div_ceil(SLOTS);
    let mut buckets: Vec<Vec<(u16, Gram)>> = vec![Vec::new(); count];
    let mut chances: HashMap<Gram, f64> = HashMap::default();
    // For each context: the chance of its listed letters, by itself and by its shorter end.
    let mut taken: HashMap<Gram, [f64; 2]> = HashMap::default();
    for (gram, Estimate { chance, .. }) in ranked {
        let (bucket, fingerprint) = gram.home(count);
        let bucket = &mut buckets[bucket];
        if bucket.len() == SLOTS || bucket.iter().any(|slot| slot.0 == fingerprint) {
            continue;
        }
        if gram.length() > 1 {
            let parts = [gram.without_first(), gram.without_last()].map(|it| chances.get(&it));
            let [Some(shorter), Some(_)] = parts else { continue };
            let sums = taken.entry(gram.without_last()).or_default();
            *sums = [sums[0] + chance, sums[1] + shorter];
        }
        bucket.push((fingerprint, gram));
        chances.insert(gram, chance);
    }

    let cost = |chance: f64| (-chance.log2() * f64::from(BIT)).round();
    let backoff = |sums: &[f64; 2]| {
        let [own, shorter] = sums.map(|sum| (1.0 - sum).max(1e-9));
        (cost(own / shorter) as i8).max(LEAF + 1)
    };
    let mut bytes = vec![0; count * BUCKET];
    for (bytes, bucket) in bytes.chunks_mut(BUCKET).zip(&buckets) {
        for (slot, (fingerprint, gram)) in bucket.iter().enumerate() {
            bytes[2 * slot..][..2].copy_from_slice(&fingerprint.to_le_bytes());
            bytes[2 * SLOTS + slot] = cost(chances[gram]) as u8;
            bytes[3 * SLOTS + slot] = taken.get(gram).map_or(LEAF, backoff) as u8;
        }
    }
    bytes
}
