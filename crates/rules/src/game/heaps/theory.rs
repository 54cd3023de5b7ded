//! What the answers about subtraction games and octal games share, and its checker.

use std::collections::BTreeSet;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Move, Period, Rule, Table, Tally};
use crate::game::{Claim, Verdict, agree};
use crate::{About, By, Count, Status, ensure};

/// An answer lists no more winning moves than this.
pub const MOST_MOVES: usize = 1000;
/// An answer lists no more nim-values than this.
pub const VALUES_LISTED: usize = 1000;
pub(super) const MOST_HEAPS: usize = 100;

/// What is known of a game's nim-values. In JSON its fields stand beside the others.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Theory {
    /// The least period of the values, if one is proved.
    pub period: Option<usize>,
    /// The least heap from which they keep to it.
    pub start: Option<usize>,
    /// The values of all heaps smaller than this were computed. It is not a claim.
    pub searched: usize,
    /// The value of each heap of the question, if all are known.
    pub nimbers: Vec<u32>,
    /// The values from the empty heap on, to the end of the first period; at most 1000.
    pub values: Vec<u32>,
}

/// A game with the heaps that were asked about, which may be none.
pub struct Position<'a> {
    /// The moves.
    pub rule: Rule,
    /// The counters in each heap.
    pub heaps: &'a [Count],
    /// Whether the last move loses.
    pub misere: bool,
}

impl Theory {
    fn stated_period(&self) -> Option<Period> {
        self.start.zip(self.period).map(|(start, length)| Period { start, length })
    }
}

impl Position<'_> {
    /// How many values hold every heap.
    pub fn span(&self) -> usize {
        let largest = self.heaps.iter().max().map_or(Ok(0), |heap| usize::try_from(&heap.0));
        largest.unwrap_or(usize::MAX).saturating_add(1)
    }

    /// The values that prove the period, if the checker can afford them.
    fn affordable_proof(&self, theory: &Theory) -> Option<usize> {
        let length = self.rule.proof_length(theory.stated_period()?);
        self.rule.affords(length).then_some(length)
    }

    /// The claims of an answer.
    pub fn claims(&self, value: Option<Verdict>, theory: &Theory) -> Vec<Claim> {
        let claim = |about, is_checked, theorem, words| match is_checked {
            true => Claim::new(about, By::Theorem, theorem, words),
            false => Claim::new(about, By::Search, "nim-values", words),
        };
        let is_proof_checked = self.affordable_proof(theory).is_some();
        let period = theory.stated_period().map(|Period { start, length }| {
            let words = message!("heaps-claim-period", period = length, start = start);
            claim(About::Period, is_proof_checked, self.rule.theorem(), words)
        });
        let value = value.map(|value| {
            let is_checked = is_proof_checked || self.rule.affords(self.span());
            let theorem = if self.misere { "ferguson" } else { "sprague-grundy" };
            claim(About::Value, is_checked, theorem, message!("game-claim-value", value = value))
        });
        value.into_iter().chain(period).collect()
    }

    /// Holds an answer against as many values as the checker can afford to recompute.
    pub(super) fn check(
        &self,
        status: Status,
        value: Option<Verdict>,
        moves: &[Move],
        theory: &Theory,
    ) -> Result<(), Message> {
        let is_answered =
            if self.heaps.is_empty() { theory.period.is_some() } else { value.is_some() };
        let known_heaps = if value.is_some() { self.heaps.len() } else { 0 };
        ensure!(
            status == if is_answered { Status::Proved } else { Status::Unknown }
                && theory.period.is_some() == theory.start.is_some()
                && theory.period != Some(0)
                && theory.nimbers.len() == known_heaps
                && (known_heaps > 0 || (value.is_none() && moves.is_empty()))
                && theory.values.len() <= VALUES_LISTED
                && moves.len() <= MOST_MOVES,
            message!("fault-status")
        );
        let proof = self.affordable_proof(theory);
        let span = Some(self.span()).filter(|&span| value.is_some() && self.rule.affords(span));
        let values = self.rule.values(proof.or(span).unwrap_or(0).max(theory.values.len()));
        agree("values", theory.values.as_slice(), &values[..theory.values.len()])?;
        if let Some(period) = theory.stated_period() {
            check_period(&values, period, proof.is_some())?;
        }
        let table = Table { values, period: proof.and(theory.stated_period()) };
        value.map_or(Ok(()), |value| self.check_play(&table, value, moves, &theory.nimbers))
    }

    fn check_play(
        &self,
        table: &Table,
        value: Verdict,
        moves: &[Move],
        nimbers: &[u32],
    ) -> Result<(), Message> {
        for (heap, nimber) in self.heaps.iter().zip(nimbers) {
            agree("nimbers", nimber, &table.value_of(&heap.0).unwrap_or(*nimber))?;
        }
        let tally = Tally::of(nimbers);
        agree("value", &value, &Verdict::of_heaps(tally.is_lost(self.misere)))?;
        let wins = |pile: usize, new| tally.after(nimbers[pile - 1], new).is_lost(self.misere);
        for each in moves {
            let amount = each.taken(self.heaps).and_then(|amount| amount.to_u128());
            let is_legal = amount.is_some_and(|amount| self.rule.allows(amount, each.parts()));
            let parts = table.value_of(&each.left.0).zip(table.value_of(&each.split.0));
            ensure!(
                is_legal && parts.is_none_or(|(left, split)| wins(each.pile, left ^ split)),
                message!("fault-game-field", field = "moves")
            );
        }
        let can_win = value == Verdict::Win && !(self.misere && self.is_stuck());
        agree("moves", &!moves.is_empty(), &can_win)?;
        agree("moves", &moves.len(), &moves.iter().collect::<BTreeSet<_>>().len())?;
        // No winning move is left out. Wider splits than these only repeat them, a period later.
        let widest = table.values.len();
        for (pile, heap) in (1..).zip(self.heaps).filter(|_| moves.len() < MOST_MOVES) {
            let Some(heap) = table.folded(&heap.0, 2 * widest + self.rule.reach()) else {
                continue;
            };
            let mut winning = 0;
            self.rule.each_option(heap, widest, |a, b| {
                winning += usize::from(wins(pile, table.value(a) ^ table.value(b)));
            });
            let is_counted = |each: &&Move| each.pile == pile && each.split.0 <= widest.into();
            agree("moves", &moves.iter().filter(is_counted).count(), &winning)?;
        }
        Ok(())
    }

    /// Whether every heap is below the least amount, which ends a subtraction game.
    fn is_stuck(&self) -> bool {
        self.rule.0.first().is_none_or(|least| self.span() <= least.amount)
    }
}

/// The values must keep to the period as far as they go. If they are enough to prove it, neither it
/// nor its start can be made smaller.
fn check_period(values: &[u32], period: Period, is_whole: bool) -> Result<(), Message> {
    let holds = |start: usize, length: usize| {
        values.iter().skip(start).zip(values.iter().skip(start).skip(length)).all(|(a, b)| a == b)
    };
    let Period { start, length } = period;
    agree("period", &holds(start, length), &true)?;
    if is_whole {
        let cycle = &values[start..start + length];
        let repeats = |part| length.is_multiple_of(part) && cycle[part..] == cycle[..length - part];
        agree("period", &(1..length).any(repeats), &false)?;
        agree("start", &(start > 0 && holds(start - 1, length)), &false)?;
    }
    Ok(())
}
