//! `game.monopoly`: the share of rolls that end on each square, in the long run.

mod board;

use std::collections::BTreeMap;

use board::{CARDS, VISITING};
pub use board::{Edition, GROUPS, IN_JAIL, SQUARES};
use igolka_messages::{Message, message};
use num_bigint::BigUint;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Claim, agree, exact_findings};
use crate::proof::Visit;
use crate::{About, Answer, By, Count, Finding, Fraction, Question, ensure};

/// A state is 3 times the place, plus the doubles thrown in this turn or the tries made in jail.
pub const STATES: usize = 3 * (SQUARES + 1);
/// The equally likely ways for a roll to go: two dice, and two cards.
pub const CASES: u64 = 36 * CARDS * CARDS;
/// Far more than the least whole weights have.
const MOST_BITS: u64 = 10_000;
/// The decimal shares are rounded to twelve places.
const SCALE: f64 = 1e12;

/// What a player in jail does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Jail {
    /// Pays at once, and rolls as usual.
    #[default]
    Short,
    /// Tries for a double, and pays only after the third try. The roll that frees ends the turn.
    Long,
}

/// Where do a Monopoly player's rolls end, in the long run?
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Monopoly {
    /// The names and the cards.
    pub board: Edition,
    /// The player's habit.
    pub jail: Jail,
}

/// The outcome of a [`Monopoly`] question.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Shares {
    /// The share of rolls that end on each square, to twelve places.
    pub squares: BTreeMap<String, f64>,
    /// The same for each colour group, the stations and the utilities.
    pub groups: BTreeMap<String, f64>,
    /// The exact share of each square and each group.
    pub exact: BTreeMap<String, Fraction>,
    /// Weights that a roll leaves unchanged. Each square from Go has three, by the doubles thrown in
    /// this turn; then the jail has three, by the tries made.
    pub witness: Vec<Count>,
}

impl Monopoly {
    /// Asks it for this edition and habit.
    pub fn new(board: Edition, jail: Jail) -> Self {
        Self { board, jail }
    }
}

#[doc(hidden)]
impl Monopoly {
    /// In how many of the [`CASES`] one roll leads from this state to each other.
    pub fn roll(&self, state: usize) -> [u64; STATES] {
        let (place, count, mut ends) = (state / 3, state % 3, [0; STATES]);
        let (is_waiting, weight) = (place == IN_JAIL && self.jail == Jail::Long, CASES / 36);
        for (a, b) in (1..=6).flat_map(|a| (1..=6).map(move |b| (a, b))) {
            let (from, before) = if place == IN_JAIL { (VISITING, 0) } else { (place, count) };
            let doubles = if a == b && !is_waiting { before + 1 } else { 0 };
            if is_waiting && a != b && count < 2 {
                ends[state + 1] += weight;
            } else if doubles == 3 {
                ends[3 * IN_JAIL] += weight;
            } else {
                self.board.land((from + a + b) % SQUARES, weight, &mut |end, weight| {
                    ends[3 * end + if end == IN_JAIL { 0 } else { doubles }] += weight;
                });
            }
        }
        ends
    }

    /// The outcome that follows from a weight for each state, of which some are positive.
    pub fn shares(&self, witness: Vec<Count>) -> Shares {
        let total: BigUint = witness.iter().map(|weight| &weight.0).sum();
        let mut exact = BTreeMap::new();
        let mut entry = |name: &str, places: &[usize]| {
            let weights = places.iter().flat_map(|place| &witness[3 * place..][..3]);
            let share = Fraction::new(weights.map(|each| &each.0).sum::<BigUint>(), total.clone());
            let rounded = (share.to_f64() * SCALE).round() / SCALE;
            exact.insert(name.to_owned(), share);
            (name.to_owned(), rounded)
        };
        let squares = (0..=SQUARES).map(|place| entry(self.board.name(place), &[place])).collect();
        let groups = GROUPS.iter().map(|(name, places)| entry(name, places)).collect();
        Shares { squares, groups, exact, witness }
    }

    pub fn claims() -> Vec<Claim> {
        vec![Claim::new(About::Value, By::Witness, "stationary", message!("monopoly-claim"))]
    }
}

impl Question for Monopoly {
    const NAME: &'static str = "game.monopoly";
    type Outcome = Shares;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        Ok(())
    }

    /// Doubles lead from every state to jail, so the chain has just one stationary distribution,
    /// and that is the long-run share.
    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        let weights = &outcome.witness;
        let longest = weights.iter().map(|weight| weight.0.bits()).max().unwrap_or(0);
        agree("witness", &(weights.len() == STATES && (1..=MOST_BITS).contains(&longest)), &true)?;
        let mut after = vec![BigUint::ZERO; STATES];
        for (state, weight) in weights.iter().enumerate() {
            for (sum, cases) in after.iter_mut().zip(question.roll(state)) {
                *sum += &weight.0 * cases;
            }
        }
        let is_stationary =
            after.iter().zip(weights).all(|(sum, weight)| *sum == &weight.0 * CASES);
        ensure!(is_stationary, message!("fault-monopoly-moves"));
        let truth = question.shares(weights.clone());
        agree("exact", &outcome.exact, &truth.exact)?;
        for (field, stated, truth) in [
            ("squares", &outcome.squares, &truth.squares),
            ("groups", &outcome.groups, &truth.groups),
        ] {
            let is_near = |(a, b): (&f64, &f64)| (a - b).abs() * SCALE < 0.5;
            let fits =
                stated.keys().eq(truth.keys()) && stated.values().zip(truth.values()).all(is_near);
            agree(field, &fits, &true)?;
        }
        exact_findings(answer, Self::claims())
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
