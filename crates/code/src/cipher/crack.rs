//! Tries the kinds of cipher from the cheapest, and stops at the first that convinces.

use igolka_engines::{Budget, Stop};
use igolka_messages::{Message, message};
use igolka_rules::cipher::{Crack, Cracked, Kind, Reading, capital};
use igolka_rules::{Answer, Status, Stopped};

use super::attack::{Attack, launch};
use super::columns::Transposition;
use super::homophones::Homophones;
use super::puzzle::{Candidate, Puzzle};
use super::shifts::Shifts;
use super::substitution::Substitution;
use super::tongue::Tongue;
use super::{answer, reader, verdict};

/// A second round, if the first does not convince, has this many times its effort.
const SECOND_ROUND: usize = 6;
const RUNNERS_UP: usize = 3;
/// The share of its bits that a letter of prose has to spare, for telling a key.
const REDUNDANCY: f64 = 0.45;

/// The kinds in the order of their trial, and whether each takes gaps for those of words.
const TRIALS: [(Kind, bool); 10] = [
    (Kind::Caesar, false),
    (Kind::Scytale, false),
    (Kind::Vigenere, false),
    (Kind::Beaufort, false),
    (Kind::Columnar, false),
    (Kind::Substitution, true),
    (Kind::Substitution, false),
    (Kind::Periodic, true),
    (Kind::Periodic, false),
    (Kind::Nomenclator, false),
];

/// The attacks of one kind that are worth making on the puzzle.
fn attacks<'a>(
    puzzle: &'a Puzzle<'a>,
    (kind, is_spaced): (Kind, bool),
    is_second_round: bool,
) -> Vec<Box<dyn Attack<'a> + 'a>> {
    let Crack { kind: asked, period, pins, .. } = puzzle.question;
    let is_shift = matches!(kind, Kind::Caesar | Kind::Vigenere | Kind::Beaufort);
    let suits = match kind {
        Kind::Substitution => true,
        Kind::Nomenclator => !puzzle.is_lettered,
        _ => puzzle.is_lettered,
    };
    let has_period = !kind.takes_pins() && kind != Kind::Scytale;
    let is_allowed = asked.is_none_or(|asked| asked == kind)
        && (pins.is_empty() || kind.takes_pins())
        && period.is_none_or(|period| has_period && (is_shift || period <= Crack::MOST_COLUMNS))
        && (is_shift || !puzzle.is_variant())
        && !(is_spaced && puzzle.symbols.breaks.is_empty());
    // The first round tries every key of these.
    let is_done = is_second_round && matches!(kind, Kind::Caesar | Kind::Scytale);
    if !suits || !is_allowed || is_done {
        return Vec::new();
    }
    // How many more bits the text takes with so many alphabets than at best.
    let excess = |bits: f64| bits - puzzle.unread_bits;
    match kind {
        _ if is_shift => vec![Box::new(Shifts::new(puzzle, kind))],
        Kind::Scytale | Kind::Columnar
            if asked.is_some() || Transposition::is_plausible(puzzle) =>
        {
            vec![Box::new(Transposition::new(puzzle, kind))]
        }
        Kind::Substitution
            if asked.is_some()
                || puzzle.periods.iter().any(|it| it.1 == 1 && excess(it.0) < 12.0) =>
        {
            vec![Box::new(Substitution::new(puzzle, kind, 1, is_spaced))]
        }
        Kind::Periodic => {
            let slack = if asked.is_some() { 25.0 } else { 4.0 };
            let several = puzzle.periods.iter().filter(|it| it.1 > 1);
            let least =
                several.clone().next().filter(|_| asked.is_some()).map_or(0.0, |it| excess(it.0));
            let likely = several.filter(|it| excess(it.0) < least + slack).map(|it| it.1);
            let mut periods = Vec::from_iter(likely.take(if is_second_round { 3 } else { 1 }));
            if period.is_some() || (periods.is_empty() && asked.is_some()) {
                periods = vec![period.unwrap_or(2)];
            }
            let attack = |period| Box::new(Substitution::new(puzzle, kind, period, is_spaced)) as _;
            periods.into_iter().map(attack).collect()
        }
        Kind::Nomenclator => vec![Box::new(Homophones::new(puzzle))],
        _ => Vec::new(),
    }
}

fn reading(candidate: &Candidate) -> Option<Reading> {
    let Candidate { puzzle, kind, key, .. } = candidate;
    let alphabet = puzzle.is_lettered.then_some(&puzzle.alphabet);
    Reading::new(&puzzle.question.text, (*kind, key), alphabet, puzzle.tongue.model.name).ok()
}

/// Whether it has the crib. Only a long text, whose crib may come late, need be decrypted in full.
fn is_admitted(candidate: &Candidate) -> bool {
    let Candidate { puzzle, plain, .. } = candidate;
    let has_crib = || (0..plain.len()).any(|start| candidate.likeness(start) == puzzle.crib.len());
    let is_long = puzzle.judged().len() < puzzle.text().len();
    puzzle.crib.is_empty() || has_crib() || (is_long && candidate.gain > 0.0)
}

/// The ranked readings of all kinds.
fn search<'a>(puzzles: &'a [Puzzle<'a>], effort: usize, budget: &Budget) -> Vec<Candidate<'a>> {
    let mut found = Vec::new();
    for (round, effort) in [1, SECOND_ROUND * effort].into_iter().enumerate() {
        for trial in TRIALS {
            for puzzle in puzzles {
                for attack in attacks(puzzle, trial, round > 0) {
                    if budget.check().is_ok() && effort > 0 {
                        let more = launch(attack.as_ref(), puzzle, effort, budget);
                        found.extend(more.into_iter().filter(is_admitted));
                    }
                }
            }
            verdict::rank(&mut found);
            if verdict::is_convincing(&found) {
                return found;
            }
        }
    }
    found
}

/// The plaintext with breaks between its words, unless it has them.
fn words(candidate: &Candidate, value: &str) -> Option<String> {
    let puzzle = candidate.puzzle;
    if candidate.has_words && puzzle.is_lettered {
        return None;
    }
    let signs = || value.chars().filter(|sign| !sign.is_whitespace());
    let letters = signs().filter(|sign| sign.is_alphabetic()).map(capital);
    let letters = Vec::from_iter(letters.map(|letter| puzzle.tongue.letter(letter).number));
    let breaks = match candidate.has_words {
        true => puzzle.symbols.breaks.clone(),
        false => reader::breaks(&puzzle.tongue.model, &letters),
    };
    let (mut words, mut before) = (String::new(), [false].into_iter().chain(breaks));
    for sign in signs() {
        words.extend((sign.is_alphabetic() && before.next() == Some(true)).then_some(' '));
        words.push(sign);
    }
    Some(words)
}

/// Whether the key holds about as much as the text has to spare: Shannon's unicity distance. With
/// the kind unknown and nothing read, that is the key of a substitution.
fn is_too_short(best: &Candidate, confidence: f64) -> bool {
    let puzzle = best.puzzle;
    let letter_bits = (puzzle.size() as f64).log2();
    let known = (puzzle.crib.len() + puzzle.pins.len()) as f64 * letter_bits * (1.0 - REDUNDANCY);
    let spare = puzzle.judged().len() as f64 * letter_bits * REDUNDANCY + known;
    let mixed = (2..=puzzle.size()).map(|count| (count as f64).log2()).sum();
    let key_bits = match puzzle.question.kind {
        None | Some(Kind::Substitution) => mixed,
        Some(Kind::Nomenclator) => 2.0 * letter_bits * puzzle.symbols.names.len() as f64,
        _ => best.key_bits,
    };
    confidence < 0.9 && spare < key_bits + 20.0
}

/// Reads a cryptogram. It is refused if its letters or the crib's fit none of the languages.
pub fn crack(question: &Crack, budget: &Budget) -> Result<Answer<Crack>, Message> {
    let mut outcome = Cracked::default();
    if question.kind == Some(Kind::Pad) {
        return Ok(answer(question, Status::Unknown, outcome, &[]));
    }
    let tongues = Tongue::all(question.language.as_deref(), question.model.as_ref())?;
    let puzzles = Puzzle::all(question, &tongues);
    if puzzles.is_empty() {
        return Err(message!("cipher-no-language"));
    }
    let found = search(&puzzles, question.effort.unwrap_or(1), budget);
    let stop = budget.check().err().filter(|_| !verdict::is_convincing(&found));
    // Reading a long text in full takes a while.
    let tries = if puzzles[0].judged().len() < puzzles[0].text().len() { 4 } else { found.len() };
    let readings = found.iter().take(tries).filter_map(|candidate| {
        let mut reading = reading(candidate).filter(|it| question.admits(it).is_ok())?;
        reading.confidence = (verdict::confidence(candidate, &found) * 999.0).round() / 1000.0;
        Some((reading, candidate))
    });
    for (mut reading, candidate) in readings.take(1 + RUNNERS_UP) {
        let is_best = outcome.best.is_none();
        reading.words = (is_best || tries > 4).then(|| words(candidate, &reading.value)).flatten();
        if is_best {
            outcome.too_short = is_too_short(candidate, reading.confidence);
            outcome.best = Some(reading);
        } else {
            outcome.runners_up.push(reading);
        }
    }
    let status = if outcome.best.is_some() { Status::Estimate } else { Status::Unknown };
    let claims = outcome.claims();
    let mut answer = answer(question, status, outcome, &claims);
    answer.stats.stopped =
        stop.map(|stop| if stop == Stop::Time { Stopped::Time } else { Stopped::Interrupt });
    Ok(answer)
}
