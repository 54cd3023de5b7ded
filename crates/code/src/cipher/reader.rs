//! Reads a plaintext as words, by the long grams of the spaced model.
//!
//! Where the breaks are not given, Viterbi's algorithm puts them in, keeping only the likelier paths.

use crate::language::{BIT, Context, Model};

const MOST_PATHS: usize = 6;
const BEAM: i32 = 11 * BIT;
/// The cost of a text that starts or ends inside a word.
const CUT: i32 = 6 * BIT;

#[derive(Clone, Copy)]
struct Path {
    context: Context,
    cost: i32,
    /// Whether a word ended after each of the last 64 letters, the last in the lowest bit.
    breaks: u64,
}

fn after_a_space(model: &Model) -> Context {
    let mut context = Context::default();
    model.spaced.step(&mut context, model.script.space());
    context
}

fn ending(model: &Model, mut context: Context) -> i32 {
    model.spaced.step(&mut context, model.script.space()).min(CUT)
}

/// The cost of letters with these breaks after them.
pub fn cost_as_written(model: &Model, letters: &[u8], breaks: &[bool]) -> i32 {
    let (mut context, mut cost) = (after_a_space(model), 0);
    for (at, &letter) in letters.iter().enumerate() {
        if at > 0 && breaks[at - 1] {
            cost += model.spaced.step(&mut context, model.script.space());
        }
        cost += model.spaced.step(&mut context, letter);
    }
    cost + ending(model, context)
}

/// The cost of letters with the best breaks.
pub fn cost(model: &Model, letters: &[u8]) -> i32 {
    read(model, letters, |_| ()).cost
}

/// Whether a word ends after each letter but the last.
pub fn breaks(model: &Model, letters: &[u8]) -> Vec<bool> {
    // All paths agree long before their 64th letter back.
    let mut breaks = Vec::new();
    let last = read(model, letters, |best| breaks.push(best.breaks >> 63 == 1));
    breaks.extend((0..63).rev().map(|back| last.breaks >> back & 1 == 1));
    breaks.split_off(64.min(breaks.len()))
}

fn read(model: &Model, letters: &[u8], mut watch: impl FnMut(&Path)) -> Path {
    let start = |context, cost| Path { context, cost, breaks: 0 };
    let mut paths = vec![start(after_a_space(model), 0), start(Context::default(), CUT)];
    let mut next: Vec<Path> = Vec::new();
    for (at, &letter) in letters.iter().enumerate() {
        let mut least = i32::MAX / 2;
        for path in paths.drain(..) {
            for has_break in [false, true].into_iter().take(at + 1) {
                let mut path = Path { breaks: path.breaks << 1 | u64::from(has_break), ..path };
                if has_break {
                    path.cost += model.spaced.step(&mut path.context, model.script.space());
                }
                if path.cost > least + BEAM - 2 * BIT {
                    continue;
                }
                path.cost += model.spaced.step(&mut path.context, letter);
                least = least.min(path.cost);
                match next.iter_mut().find(|other| other.context == path.context) {
                    Some(other) if other.cost <= path.cost => {}
                    Some(other) => *other = path,
                    None => next.push(path),
                }
            }
        }
        next.sort_by_key(|path| path.cost);
        paths.extend(next.drain(..).take(MOST_PATHS).filter(|path| path.cost <= least + BEAM));
        watch(&paths[0]);
    }
    let ended = |path: Path| Path { cost: path.cost + ending(model, path.context), ..path };
    paths.into_iter().map(ended).min_by_key(|path| path.cost).expect("the best path is kept")
}

/// The likeliest words of more than one letter, the likeliest first.
pub fn common_words(model: &Model, count: usize) -> Vec<Vec<u8>> {
    const MOST_STEMS: usize = 4000;
    let mut stems = vec![(Vec::new(), after_a_space(model))];
    let mut waiting = std::collections::BTreeSet::from([(0, 0)]);
    let mut words = Vec::new();
    for _ in 0..MOST_STEMS {
        let Some((cost, stem)) = waiting.pop_first().filter(|_| words.len() < count) else { break };
        let (letters, context) = stems[stem].clone();
        if let Some(word) = letters.strip_suffix(&[model.script.space()]) {
            words.extend((word.len() > 1).then(|| word.to_vec()));
            continue;
        }
        for letter in 0..=model.script.space() {
            let mut context = context;
            waiting.insert((cost + model.spaced.step(&mut context, letter), stems.len()));
            stems.push(([&letters[..], &[letter]].concat(), context));
        }
    }
    words
}
