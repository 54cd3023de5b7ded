//! `ugolki.transfer`: the fewest moves that take a lone army from some squares to others.

use std::collections::BTreeSet;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Crossing, Directions, Move, Rules, Side};
use crate::best::optimal_question;
use crate::board::{Size, Square};
use crate::proof::Cnf;
use crate::{About, Goal, Optimal};

/// How few moves take an army, whose pieces are alike, to its goal?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Transfer {
    /// Files and ranks, up to 32 of each.
    pub size: Size,
    /// The ways in which a piece steps and jumps.
    pub directions: Directions,
    /// Squares that can be neither stood on nor jumped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Square>,
    /// Where the army starts and ends.
    #[serde(flatten)]
    pub crossing: Crossing,
    /// Whether to count the shortest sequences of moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
}

impl Transfer {
    /// Asks for a crossing on the board of these rules, and in their directions.
    pub fn new(rules: &Rules, crossing: Crossing) -> Result<Self, Message> {
        crossing.validate(rules)?;
        let (size, directions, holes) = (rules.size, rules.directions, rules.holes.clone());
        Ok(Self { size, directions, holes, crossing, count: false })
    }

    /// Asks to take the whole army from its house to the opposite one.
    pub fn of_army(rules: &Rules) -> Result<Self, Message> {
        rules.validate()?;
        Self::new(rules, Crossing::new(rules.house.clone(), rules.house_of(Side::Black)))
    }

    /// Rules whose house is where the army starts.
    #[doc(hidden)]
    pub fn rules(&self) -> Rules {
        let (house, holes) = (self.crossing.from.clone(), self.holes.clone());
        let (size, directions) = (self.size, self.directions);
        Rules { size, house, directions, holes, leave_by: None, salta: false }
    }

    /// Plays moves that must end on the goal, and returns them with their whole paths.
    #[doc(hidden)]
    pub fn replay(&self, moves: &[Move]) -> Result<Vec<Move>, Message> {
        let (army, traced) = self.army_after(moves)?;
        self.crossing.arrived(&army, moves.len()).map(|()| traced)
    }

    /// Where the army stands after some moves, and their whole paths.
    #[doc(hidden)]
    pub fn army_after(&self, moves: &[Move]) -> Result<(Vec<Square>, Vec<Move>), Message> {
        let (rules, mut army) = (self.rules(), self.crossing.from.clone());
        let play = |(each, number)| Crossing::play(&rules, &mut army, number, each);
        let traced = moves.iter().zip(1..).map(play).collect::<Result<_, _>>()?;
        Ok((army, traced))
    }

    /// The legal moves of an army that stands so.
    #[doc(hidden)]
    pub fn moves(&self, army: &[Square]) -> Vec<Move> {
        let rules = self.rules();
        army.iter().flat_map(|&from| rules.paths(from, &|at| army.contains(&at))).collect()
    }
}

optimal_question!(Transfer, "ugolki.transfer", Vec<Move>, (), |transfer| {
    transfer.crossing.validate(&transfer.rules())
});

impl Optimal for Transfer {
    type Witness = Vec<Move>;
    const GOAL: Goal = Goal::Fewest;

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, moves: &Vec<Move>) -> Result<usize, Message> {
        self.replay(moves).map(|moves| moves.len())
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        let Crossing { from, to } = &self.crossing;
        vec![("each-must-move", from.iter().filter(|square| !to.contains(square)).count())]
    }

    /// A jump goes where two steps would, so no piece leaves the squares that it could walk to.
    fn obstacles(&self) -> Vec<&'static str> {
        let (rules, Crossing { from, to }) = (self.rules(), &self.crossing);
        let beside = |at| {
            let steps = self.directions.steps().iter();
            steps.filter_map(|&step| rules.beside(at, step)).collect()
        };
        are_kept_apart(from, to, beside).then_some("separate-regions").into_iter().collect()
    }

    fn formula(&self, _: Option<usize>) -> Result<Cnf, Message> {
        Err(message!("transfer-no-formula"))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        moves_in_words(about, number)
    }
}

/// Whether some region that `beside` connects holds unequal numbers of the two lists of squares.
pub(crate) fn are_kept_apart(
    these: &[Square],
    those: &[Square],
    beside: impl Fn(Square) -> Vec<Square>,
) -> bool {
    let mut seen = BTreeSet::new();
    these.iter().any(|&first| {
        let (mut waiting, mut balance) = (vec![first], 0);
        while let Some(at) = waiting.pop() {
            if seen.insert(at) {
                balance += i32::from(these.contains(&at)) - i32::from(those.contains(&at));
                waiting.extend(beside(at));
            }
        }
        balance != 0
    })
}

/// A claim about the fewest moves.
pub(crate) fn moves_in_words(about: About, number: usize) -> Message {
    match about {
        About::Value => message!("transfer-claim-value", moves = number),
        About::Bound => message!("transfer-claim-bound", moves = number),
        _ => message!("transfer-claim-impossible"),
    }
}
