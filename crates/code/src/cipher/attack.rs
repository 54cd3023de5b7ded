//! What all attacks share: their threads, the placing of a crib, and the last climb.

use std::cmp::Reverse;
use std::hash::Hash;

use foldhash::HashSet;
use igolka_engines::Budget;
use igolka_engines::threads::in_order;

use super::puzzle::{Candidate, Hint, Puzzle};
use super::verdict;
use crate::language::BIT;

/// The effort of one quick look, on one thread. The usual search has an effort of 1.
pub const GLANCE: usize = 0;
/// By short grams, keys this much worse than the best are not worth a reading.
pub const NEAR: i32 = 36 * BIT;
const PLACES_GLANCED_AT: usize = 100;
const PLACES_SEARCHED: usize = 3;

/// A search for the keys of one kind.
pub trait Attack<'a>: Sync {
    /// Whether some key may put these letters in these places.
    fn allows(&self, _hints: &[Hint]) -> bool {
        true
    }

    /// The best keys that do.
    fn run(&self, hints: &[Hint], effort: usize, budget: &Budget) -> Vec<Candidate<'a>>;
}

/// The results of the jobs in their order, as far as the budget goes.
pub fn each<J: Send, R: Send>(
    jobs: impl IntoIterator<Item = J>,
    budget: &Budget,
    work: impl Fn(J) -> R + Sync,
) -> Vec<R> {
    let (jobs, mut results) = (Vec::from_iter(jobs), Vec::new());
    let threads = budget.threads().min(jobs.len()).max(1);
    let job = |job| budget.check().map(|()| work(job));
    let _ = in_order(jobs.into_iter(), threads, job, |done| done.map(|it| results.push(it)));
    results
}

/// Runs an attack with what is known. A crib with no place is tried in the likeliest ones.
pub fn launch<'a>(
    attack: &dyn Attack<'a>,
    puzzle: &Puzzle,
    effort: usize,
    budget: &Budget,
) -> Vec<Candidate<'a>> {
    let run = |hints: &[Hint], effort, budget| match attack.allows(hints) {
        true => attack.run(hints, effort, budget),
        false => Vec::new(),
    };
    let starts = 0..(puzzle.text().len() + 1).saturating_sub(puzzle.crib.len());
    match puzzle.question.at {
        Some(at) if starts.contains(&(at - 1)) => {
            return run(&puzzle.hints(at - 1), effort, budget);
        }
        Some(_) => return Vec::new(),
        None => {}
    }
    let mut found = run(&puzzle.pins, effort, budget);
    verdict::rank(&mut found);
    let likeness = |start| found.first().map_or(0, |best| best.likeness(start));
    let has_crib = || starts.clone().any(|start| likeness(start) == puzzle.crib.len());
    if puzzle.crib.is_empty() || (verdict::is_convincing(&found) && has_crib()) {
        return found;
    }
    let mut places = Vec::from_iter(starts.take(puzzle.judged().len()));
    places.sort_by_cached_key(|&start| Reverse((puzzle.suits_words(start), likeness(start))));
    let possible =
        places.into_iter().map(|start| puzzle.hints(start)).filter(|it| attack.allows(it));
    // A long text is slow to read, and needs the crib less.
    let most = PLACES_GLANCED_AT * effort * 200 / puzzle.judged().len().max(200);
    let alone = budget.clone().with_threads(1);
    let mut glances = each(possible.take(most), budget, |hints| {
        let best =
            attack.run(&hints, GLANCE, &alone).into_iter().max_by(|a, b| a.gain.total_cmp(&b.gain));
        best.map(|best| (best, hints))
    });
    let mut glances = Vec::from_iter(glances.drain(..).flatten());
    glances.sort_by(|a, b| b.0.gain.total_cmp(&a.0.gain));
    for (rank, (glance, hints)) in glances.into_iter().enumerate() {
        found.push(glance);
        if rank < PLACES_SEARCHED {
            found.extend(run(&hints, effort, budget));
        }
    }
    found
}

/// The different keys that are near the best by their costs, at most so many, the best first.
pub fn finalists<K: Ord>(mut keys: Vec<(i32, K)>, most: usize) -> Vec<K> {
    keys.sort_unstable();
    keys.dedup();
    let least = keys.first().map_or(0, |best| best.0);
    keys.into_iter().take(most).filter(|key| key.0 <= least + NEAR).map(|key| key.1).collect()
}

/// Reads each key, and then the neighbours of the best key whose neighbours have not been read.
pub fn climb<'a, K: Clone + Eq + Hash + Send>(
    starts: Vec<K>,
    effort: usize,
    budget: &Budget,
    read: impl Fn(&K) -> Candidate<'a> + Sync,
    neighbours: impl Fn(&K) -> Vec<K>,
) -> Vec<Candidate<'a>> {
    const STEPS: usize = 12;
    const HOPELESS: f64 = 0.9;
    let (mut seen, mut open, mut found) = (HashSet::default(), Vec::new(), Vec::new());
    let (mut fresh, mut best) = (starts, f64::MIN);
    for step in 0.. {
        fresh.retain(|key| seen.insert(key.clone()));
        for (candidate, key) in each(fresh, budget, |key| (read(&key), key)) {
            best = best.max(candidate.gain);
            open.extend((candidate.strangeness() < HOPELESS).then_some((candidate.gain, key)));
            found.push(candidate);
        }
        open.sort_by(|a, b| a.0.total_cmp(&b.0));
        let is_worth_it =
            |&(gain, _): &(f64, K)| gain > best - 14.0 && step < STEPS * effort.min(3);
        let Some((_, key)) = open.pop().filter(is_worth_it) else { break };
        fresh = neighbours(&key);
    }
    found
}
