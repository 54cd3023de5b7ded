//! Rewrites German prose as wartime operators keyed it.
//!
//! X is the full stop, and parts some words; Q stands for CH; figures are spelt out. Operators
//! differed, so each paragraph draws its own habits. Prose has few figures, so some are put in.

use fastrand::Rng;

const FIGURES: [&str; 10] =
    ["NULL", "EINS", "ZWO", "DREI", "VIER", "FUENF", "SEQS", "SIEBEN", "AQT", "NEUN"];
/// How often an operator puts X between two words.
const PARTING: [f32; 4] = [0.1, 0.3, 0.6, 0.9];
const NUMBERS_A_WORD: f32 = 0.03;

/// The same text, a paragraph a line, in letters alone. Umlauts are left to the script.
pub fn keyed(prose: &str) -> String {
    let mut rng = Rng::with_seed(1941);
    prose.lines().map(|line| paragraph(line, &mut rng) + "\n").collect()
}

fn paragraph(prose: &str, rng: &mut Rng) -> String {
    let parting = PARTING[rng.usize(..PARTING.len())];
    let mut prose = prose.replace('ß', if rng.bool() { "SZ" } else { "SS" }).to_uppercase();
    prose = prose.replace("ZWEI ", "ZWO ");
    if rng.f32() < 0.85 {
        prose = prose.replace("CH", "Q");
    }
    let mut keyed = String::new();
    let part = |keyed: &mut String| keyed.extend((!keyed.ends_with('X')).then_some('X'));
    for word in prose.split_whitespace() {
        for sign in word.chars() {
            match sign.to_digit(10) {
                Some(figure) => keyed.push_str(FIGURES[figure as usize]),
                None if ".!?:;".contains(sign) => part(&mut keyed),
                None => keyed.extend(sign.is_alphabetic().then_some(sign)),
            }
        }
        if rng.f32() < parting {
            part(&mut keyed);
        }
        if rng.f32() < NUMBERS_A_WORD {
            keyed.extend((0..rng.usize(1..=4)).map(|_| FIGURES[rng.usize(..FIGURES.len())]));
            part(&mut keyed);
        }
    }
    keyed
}
