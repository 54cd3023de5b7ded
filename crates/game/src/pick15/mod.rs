//! Pick-15, solved as noughts and crosses on the magic square.

mod show;

use igolka_input::excerpt;
use igolka_messages::{Lang, Message, message};
use igolka_picture::TerminalStyle;
use igolka_rules::game::Verdict;
use igolka_rules::game::pick15::{Pick15, Picks};
use igolka_rules::{Answer, Question};
pub use show::{report, scene};

use crate::{Duel, answer};

/// Its rows, columns and diagonals are just the triples that make 15.
const SQUARE: [usize; 9] = [2, 7, 6, 9, 5, 1, 4, 3, 8];
/// As sets of cells: an octal digit is a row.
const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];

/// The value for the player who holds `own` and is to move.
fn value(own: u16, other: u16) -> Verdict {
    if LINES.iter().any(|&line| line & !other == 0) {
        return Verdict::Loss;
    }
    let mut best = None;
    for cell in (0..9).filter(|cell| (own | other) >> cell & 1 == 0) {
        best = best.max(Some(value(other, own | 1 << cell).reversed()));
        if best == Some(Verdict::Win) {
            break;
        }
    }
    best.unwrap_or(Verdict::Draw)
}

/// Each number that may be picked, with what it leads to.
fn options(question: &Pick15) -> Vec<(usize, Verdict)> {
    let cell = |number: usize| 1 << SQUARE.iter().take_while(|&&each| each != number).count();
    let (own, other) =
        question.after.iter().fold((0, 0), |(own, other), &number| (other, own | cell(number)));
    let is_free = |number: &usize| !question.after.contains(number) && question.fifteen().is_none();
    (1..=9)
        .filter(is_free)
        .map(|number| (number, value(other, own | cell(number)).reversed()))
        .collect()
}

fn outcome(question: &Pick15) -> Picks {
    let options = options(question);
    let ending = if question.fifteen().is_some() { Verdict::Loss } else { Verdict::Draw };
    let value = options.iter().map(|option| option.1).max().unwrap_or(ending);
    Picks::new(
        value,
        options.iter().filter(|option| option.1 == value).map(|option| option.0).collect(),
    )
}

/// Answers a valid question.
pub fn solve(question: &Pick15) -> Answer<Pick15> {
    let outcome = outcome(question);
    let claims = outcome.claims();
    answer(question, outcome, &claims, None)
}

/// Reads one number, which need not be free.
pub fn number(text: &str) -> Result<usize, Message> {
    text.parse().map_err(|_| message!("pick15-range", text = excerpt(text)))
}

impl Duel for Pick15 {
    fn rules(&self) -> Vec<Message> {
        vec![message!("duel-pick15")]
    }

    fn diagram(&self, is_persons_turn: bool, lang: Lang, style: TerminalStyle) -> String {
        let person = (self.after.len() + usize::from(!is_persons_turn)) % 2;
        let hands = message!(
            "duel-hands",
            own = show::hand(self, person),
            other = show::hand(self, 1 - person)
        );
        show::square(self, &[], hands.in_lang(lang))
            .terminal(style)
            .unwrap_or_else(|| hands.in_lang(lang) + "\n")
    }

    fn advice(&self, seed: u64) -> (Verdict, Option<String>) {
        let Picks { value, mut moves, .. } = outcome(self);
        // Of equal moves: one that wins now, or else one that takes what the other player needs.
        let hand = |player: usize| self.after.iter().skip(player % 2).step_by(2);
        let completes = |player, number| {
            hand(player).any(|a| hand(player).any(|b| a < b && a + b + number == 15))
        };
        let turn = self.after.len();
        let urgency = |number: usize| (completes(turn, number), completes(turn + 1, number));
        let most = moves.iter().map(|&number| urgency(number)).max();
        moves.retain(|&number| Some(urgency(number)) == most);
        (value, moves.get(seed as usize % moves.len().max(1)).map(usize::to_string))
    }

    fn play(&mut self, typed: &str) -> Result<Message, Message> {
        let number = number(typed)?;
        let next = Self::new([self.after.as_slice(), &[number]].concat());
        next.validate().map_err(|fault| message!("duel-refused", fault = fault))?;
        *self = next;
        Ok(message!("duel-pick", number = number))
    }

    fn ending(&self) -> Message {
        show::ending(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn noughts_and_crosses_agrees_with_the_sums() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..12 {
            let mut game = Pick15::default();
            while game.advice(0).1.is_some() {
                if game.play(&random.usize(1..=9).to_string()).is_ok() {
                    solve(&game).check().unwrap();
                }
            }
        }
    }
}
