//! A game of heaps in progress.

use std::rc::Rc;

use igolka_engines::Budget;
use igolka_input::excerpt;
use igolka_messages::{Lang, Message, message};
use igolka_picture::TerminalStyle;
use igolka_rules::Count;
use igolka_rules::game::Verdict;
use igolka_rules::game::heaps::{Move, Nim, Position, Removal, Rule, Table, Tally};

use super::show::described;
use super::{moves, nim, period, read};
use crate::Duel;
use crate::figures::{abridged, listed};

/// Larger heaps are shown by their number alone.
const MOST_DRAWN: u128 = 60;

/// Nim, a subtraction game or an octal game. An emptied heap keeps its number.
#[derive(Clone)]
pub struct Heaps {
    heaps: Vec<Count>,
    misere: bool,
    /// None for Nim.
    theory: Option<Rc<(Rule, Table)>>,
}

impl Heaps {
    /// Starts from a valid position of Nim.
    pub fn nim(question: &Nim) -> Self {
        Self { heaps: question.heaps.clone(), misere: question.misere, theory: None }
    }

    /// Starts from a valid position, if the values of its heaps can be found.
    pub fn new(position: Position, budget: &Budget) -> Result<Self, Message> {
        if position.heaps.is_empty() {
            return Err(message!("heaps-none"));
        }
        let (table, _) = period::tabulate(&position, budget);
        if table.period.is_none() && table.values.len() < position.span() {
            return Err(message!("heaps-cannot-play", searched = table.values.len()));
        }
        let Position { rule, heaps, misere } = position;
        Ok(Self { heaps: heaps.to_vec(), misere, theory: Some(Rc::new((rule, table))) })
    }

    /// The least move from the largest heap that has one, which gives the most room for a mistake.
    fn stalling_move(&self) -> Option<Move> {
        let one = [Removal { amount: 1, digit: 3 }];
        let removals = self.theory.as_ref().map_or(&one[..], |theory| &theory.0.0);
        let least = |(pile, heap): (usize, &Count)| {
            let options = removals.iter().flat_map(|each| [0, 1].map(|split| (each, split)));
            options
                .filter(|(each, split)| *heap.number() >= (each.amount + 2 * split).into())
                .find_map(|(each, split)| {
                    let left = Count::new(heap.number() - each.amount - split);
                    Some(Move::new(pile, left, Count::new(split)))
                        .filter(|made| each.may_leave(made.parts()))
                })
        };
        (1..).zip(&self.heaps).filter_map(least).max_by_key(|each| &self.heaps[each.pile - 1])
    }

    fn splits(&self) -> bool {
        self.theory.as_ref().is_some_and(|theory| theory.0.splits() > 0)
    }

    fn how_to_move(&self) -> Message {
        match (self.heaps.len(), self.splits()) {
            (_, true) => message!("duel-how-split"),
            (1, _) => message!("duel-how-one"),
            _ => message!("duel-how-many"),
        }
    }

    /// Reads `PILE AMOUNT [PART]`, the amount alone if one heap is left, or a move as in an answer.
    fn read(&self, typed: &str) -> Result<Move, Message> {
        let unread = || message!("duel-unread", text = excerpt(typed), how = self.how_to_move());
        let heap_of = |pile: usize| {
            let heap = pile.checked_sub(1).and_then(|index| self.heaps.get(index));
            heap.ok_or_else(|| message!("duel-no-heap", heaps = self.heaps.len()))
        };
        let too_many = |pile, heap| message!("duel-too-many", pile = pile, size = abridged(heap));
        if let Ok(written) = typed.parse::<Move>() {
            let heap = heap_of(written.pile)?;
            return written
                .taken(&self.heaps)
                .map(|_| written.clone())
                .ok_or_else(|| too_many(written.pile, heap));
        }
        let none = Count::default();
        let piles: Vec<usize> =
            (1..=self.heaps.len()).filter(|pile| self.heaps[pile - 1] != none).collect();
        let number = |pile: &Count| usize::try_from(pile.number()).unwrap_or(0);
        let numbers = read::heaps(typed).map_err(|_| unread())?;
        let (pile, amount, part) = match (numbers.as_slice(), piles.as_slice()) {
            ([amount], &[only]) => (only, amount, &none),
            ([pile, amount], _) => (number(pile), amount, &none),
            ([pile, amount, part], _) if self.splits() => (number(pile), amount, part),
            _ => return Err(unread()),
        };
        let heap = heap_of(pile)?;
        let left = Move::new(pile, amount.clone(), part.clone()).taken(&self.heaps);
        Ok(Move::new(pile, left.ok_or_else(|| too_many(pile, heap))?, part.clone()))
    }

    fn judge(&self, each: &Move) -> Result<(), Message> {
        let amount =
            each.taken(&self.heaps).and_then(|amount| amount.to_u128()).unwrap_or(u128::MAX);
        match self.theory.as_deref() {
            None if amount == 0 => Err(message!("duel-take-some")),
            None if each.parts() == 2 => Err(message!("duel-no-split")),
            Some((rule, _)) if !rule.allows(amount, each.parts()) => {
                Err(match rule.0.iter().find(|removal| removal.amount as u128 == amount) {
                    Some(removal) => removal_rule(removal),
                    None => amounts_rule(rule),
                })
            }
            _ => Ok(()),
        }
    }
}

fn amounts_rule(rule: &Rule) -> Message {
    let amounts: Vec<usize> = rule.0.iter().map(|removal| removal.amount).collect();
    message!("duel-amounts", amounts = listed(&amounts))
}

fn removal_rule(removal: &Removal) -> Message {
    message!("duel-removal", amount = removal.amount, digit = usize::from(removal.digit))
}

impl Duel for Heaps {
    fn rules(&self) -> Vec<Message> {
        let mut rules = match self.theory.as_deref() {
            None => vec![message!("duel-nim")],
            Some((rule, _)) if rule.0.iter().all(|each| each.digit == 3) => {
                vec![amounts_rule(rule)]
            }
            Some((rule, _)) => rule.0.iter().map(removal_rule).collect(),
        };
        rules.push(if self.misere { message!("duel-misere") } else { message!("duel-normal") });
        rules.push(self.how_to_move());
        rules
    }

    fn diagram(&self, _: bool, _: Lang, style: TerminalStyle) -> String {
        let sizes: Vec<String> = self.heaps.iter().map(abridged).collect();
        let pile_width = sizes.len().to_string().len();
        let size_width = sizes.iter().map(|size| size.chars().count()).max().unwrap_or(0);
        let row = |(pile, (heap, size)): (usize, (&Count, &String))| {
            let drawn = heap.to_u128().filter(|&size| size <= MOST_DRAWN).unwrap_or(0) as usize;
            let counter = if style.unicode { "●" } else { "o" };
            let fives = (0..drawn).step_by(5).map(|done| counter.repeat((drawn - done).min(5)));
            let line = format!(
                "  {pile:>pile_width$}) {size:>size_width$}  {}",
                fives.collect::<Vec<_>>().join(" ")
            );
            line.trim_end().to_owned() + "\n"
        };
        (1..).zip(self.heaps.iter().zip(&sizes)).map(row).collect()
    }

    fn advice(&self, seed: u64) -> (Verdict, Option<String>) {
        let (value, winning) = match self.theory.as_deref() {
            None => {
                let outcome = nim::outcome(&self.heaps, self.misere);
                (outcome.value, outcome.moves)
            }
            Some((rule, table)) => {
                let nimbers: Vec<u32> =
                    self.heaps.iter().filter_map(|heap| table.value_of(heap.number())).collect();
                let position =
                    Position { rule: rule.clone(), heaps: &self.heaps, misere: self.misere };
                (
                    Verdict::of_heaps(Tally::of(&nimbers).is_lost(self.misere)),
                    moves::winning(&position, table, 10),
                )
            }
        };
        let best = winning
            .get(seed as usize % winning.len().max(1))
            .cloned()
            .or_else(|| self.stalling_move());
        let typed = |each: Move| {
            let amount = each.taken(&self.heaps).unwrap_or_default();
            match (each.parts(), self.heaps.len()) {
                (2, _) => format!("{} {amount} {}", each.pile, each.split),
                (_, 1) => amount.to_string(),
                _ => format!("{} {amount}", each.pile),
            }
        };
        (value, best.map(typed))
    }

    fn play(&mut self, typed: &str) -> Result<Message, Message> {
        let each = self.read(typed)?;
        self.judge(&each)?;
        let words = described(&each, &self.heaps);
        if each.parts() == 2 {
            self.heaps.push(each.split);
        }
        self.heaps[each.pile - 1] = each.left;
        Ok(words)
    }

    fn ending(&self) -> Message {
        message!("duel-no-move")
    }
}
