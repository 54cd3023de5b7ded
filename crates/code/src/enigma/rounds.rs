//! The order in which the search without a crib spends its time.
//!
//! A round goes through all orders and offsets of the rotors, with one guess at when they step and one
//! effort. A guess that is a few letters off garbles only those letters, so a few guesses cover most
//! keys. The rounds that promise the most for their cost come first.

use super::frame::Windows;

/// What is made of a guess at the partner of a common letter.
#[derive(Clone, Copy)]
pub enum Opening {
    /// The second sieve starts from it.
    Belief,
    /// A climb starts from that one cable, as in Ostwald and Weierud's method.
    Cable,
}

/// How hard a round tries at each setting.
pub struct Effort {
    /// The letter of the plaintext whose partner is guessed.
    pub common: u8,
    pub opening: Opening,
    /// The guesses that pass the first sieve, on average.
    pub guesses: f32,
    /// The share of those that go on to a climb.
    pub climbed: f32,
    /// About how many microseconds that takes.
    pub cost: f32,
    /// The share of the messages that need it.
    gain: f32,
}

const fn sieved(guesses: f32, climbed: f32, cost: f32, gain: f32) -> Effort {
    Effort { common: b'E', opening: Opening::Belief, guesses, climbed, cost, gain }
}

const fn unsieved(opening: Opening, common: u8, gain: f32) -> Effort {
    Effort { common, opening, ..sieved(26.0, 1.0, 3000.0, gain) }
}

/// The later ones are for short messages that are poor in E, such as those full of names.
pub const EFFORTS: [Effort; 10] = [
    sieved(0.25, 0.01, 5.0, 1.0),
    sieved(2.0, 0.01, 16.0, 0.5),
    sieved(10.0, 0.05, 130.0, 0.5),
    unsieved(Opening::Belief, b'E', 0.5),
    unsieved(Opening::Cable, b'E', 0.1),
    unsieved(Opening::Cable, b'N', 0.06),
    unsieved(Opening::Cable, b'R', 0.05),
    unsieved(Opening::Belief, b'X', 0.03),
    unsieved(Opening::Cable, b'X', 0.02),
    unsieved(Opening::Cable, b'I', 0.01),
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

igolka_engines::stored!(Round { effort, phase, carries });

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
