//! The order in which the search without a crib spends its time.
//!
//! A round goes through all orders and offsets of the rotors, with one guess at when they step and one
//! effort. A guess that is a few letters off garbles only those letters, so a few guesses cover most
//! keys. The rounds that promise the most for their cost come first.

use super::frame::Windows;

/// How hard a round tries at each setting.
pub struct Effort {
    /// The guesses at E that go on to the second sieve, on average.
    pub guesses: f32,
    /// The share of those that go on to a climb.
    pub climbed: f32,
    /// About how many microseconds that takes.
    pub cost: f32,
    /// The share of the messages that need it.
    gain: f32,
}

pub const EFFORTS: [Effort; 4] = [
    Effort { guesses: 0.25, climbed: 0.01, cost: 5.0, gain: 1.0 },
    Effort { guesses: 2.0, climbed: 0.01, cost: 16.0, gain: 0.5 },
    Effort { guesses: 10.0, climbed: 0.05, cost: 130.0, gain: 0.5 },
    Effort { guesses: 26.0, climbed: 1.0, cost: 3000.0, gain: 0.5 },
];

/// After how many letters the right rotor first carries: each far from those before it.
const PHASES: [u8; 13] = [0, 13, 6, 19, 3, 16, 9, 22, 11, 24, 1, 15, 20];
/// After what share of the text the left rotor steps, and what share of its steps that guess reads.
const LEFT_STEPS: [(f32, f32); 5] =
    [(0.5, 0.3), (0.28, 0.16), (0.72, 0.16), (0.39, 0.06), (0.61, 0.06)];

#[derive(Clone, Copy)]
pub struct Round {
    pub effort: usize,
    phase: u8,
    /// After how many carries of the right rotor the left one steps.
    carries: u8,
}

impl Round {
    /// The windows that step so, on rotors with these notches.
    pub fn windows(self, notches: [u32; 2]) -> Windows {
        let before = |notches: u32, steps: u8| (notches.trailing_zeros() as u8 + 26 - steps) % 26;
        // Between two notches there is only half as much room.
        let gap = 26 / notches[0].count_ones() as u8;
        [before(notches[0], self.carries.min(gap - 1)), before(notches[1], self.phase)]
    }
}

/// For a text of this length. If the windows are not free, there is nothing to guess.
pub fn rounds(length: usize, are_windows_free: bool) -> Vec<Round> {
    let (turns, mut lefts) = (length as f32 / 26.0, Vec::new());
    let stepping = (turns / 25.0).min(1.0);
    lefts.push((25, 1.0 - 0.75 * stepping));
    for (share, reads) in LEFT_STEPS {
        let carries = (share * turns + 0.5).ceil() as u8;
        if lefts.iter().all(|it| it.0 != carries) {
            lefts.push((carries, reads * stepping));
        }
    }
    let (mut all, guessed) = (Vec::new(), if are_windows_free { usize::MAX } else { 1 });
    for (effort, Effort { gain, cost, .. }) in EFFORTS.iter().enumerate() {
        for &(carries, reads) in lefts.iter().take(guessed) {
            for (rank, &phase) in PHASES.iter().enumerate().take(guessed) {
                let promise = gain * reads / (1.0 + rank as f32).powf(1.7) / cost;
                all.push((promise, Round { effort, phase, carries }));
            }
        }
    }
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().map(|it| it.1).collect()
}
