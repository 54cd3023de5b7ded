//! How far to believe a reading.
//!
//! Three things must hold. It must save bits, or chance explains it. It must read like prose, or it
//! is only partly right. And it must outweigh the readings that differ from it. The constants were
//! fitted to cryptograms with known plaintexts.

use super::puzzle::Candidate;

/// Readings that agree in this share of their letters count as one.
const AGREEMENT: f64 = 0.9;
/// The models are surer than they should be: it takes this many bits to double the odds.
const BITS_TO_DOUBLE: f64 = 2.0;
const MOST_KEPT: usize = 300;

/// Puts the best first, and keeps one key for each plaintext: that of the simplest kind.
pub fn rank(found: &mut Vec<Candidate>) {
    found.sort_by(|a, b| b.gain.total_cmp(&a.gain));
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in found.drain(..) {
        let name = |it: &Candidate<'_>| it.puzzle.tongue.model.name.to_owned();
        let is_same = |it: &Candidate| it.plain == candidate.plain && name(it) == name(&candidate);
        match kept.iter().position(is_same) {
            Some(at) if candidate.kind < kept[at].kind && candidate.puzzle.is_lettered => {
                kept[at] = Candidate { gain: kept[at].gain, ..candidate };
            }
            None if kept.len() < MOST_KEPT => kept.push(candidate),
            _ => {}
        }
    }
    *found = kept;
}

fn logistic(bits: f64) -> f64 {
    1.0 / (1.0 + (-bits).exp2())
}

/// The share of the weight of all readings that is with those that agree with this one.
fn share(reading: &Candidate, found: &[Candidate]) -> f64 {
    let weight = |gain: f64| ((gain - found[0].gain) / BITS_TO_DOUBLE).exp2();
    let agrees = |other: &&Candidate| {
        let same = reading.plain.iter().zip(&other.plain).filter(|(a, b)| a == b).count();
        same as f64 >= AGREEMENT * reading.plain.len().max(other.plain.len()) as f64
    };
    let like: f64 = found.iter().filter(agrees).map(|it| weight(it.gain)).sum();
    let all: f64 = found.iter().map(|it| weight(it.gain)).sum();
    like / all
}

/// The chance that nine letters in ten of the reading are right. `found` is ranked, and holds it.
pub fn confidence(reading: &Candidate, found: &[Candidate]) -> f64 {
    let is_no_accident = logistic((reading.gain - 2.0) / 3.0);
    let is_prose = logistic((0.76 - reading.strangeness()) / 0.02);
    share(reading, found) * is_no_accident * is_prose
}

/// Whether the best of these ranked readings is so good that no other kind need be tried.
pub fn is_convincing(found: &[Candidate]) -> bool {
    found.first().is_some_and(|best| confidence(best, found) >= 0.95)
}
