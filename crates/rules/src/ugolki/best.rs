//! `ugolki.best`: the engine's choice of move. Only that its lines are legal can be checked.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, Move};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

const MOST_DEPTH: u32 = 100;
const MOST_LINES: usize = 1000;

/// What is the best move here?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Best {
    /// The game so far.
    #[serde(flatten)]
    pub game: Game,
    /// How many moves, of either side, to look ahead. Without it the time limit decides, or a fixed
    /// amount of work if there is none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// How many first moves get a line.
    pub lines: usize,
}

/// How a position looks to the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Score {
    /// By how many moves it is expected to win the race; negative if it is behind. A win or a loss
    /// that the search has seen to its end counts 100.
    #[serde(rename = "score")]
    pub lead: f64,
    /// For such a win or loss, in how many moves of either side it comes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ends_in: Option<u32>,
}

/// A first move, and the play that is expected after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// Where it leads.
    #[serde(flatten)]
    pub score: Score,
    /// The moves of both sides, with their paths. There is at least one.
    #[serde(rename = "line")]
    pub moves: Vec<Move>,
}

/// The outcome of a [`Best`] question.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Advice {
    /// The move, by its ends.
    pub value: Move,
    /// Its line.
    #[serde(flatten)]
    pub best: Line,
    /// The next best lines, in order.
    pub others: Vec<Line>,
    /// The last depth that was searched in full.
    pub depth: u32,
    /// The positions that were looked at.
    pub nodes: u64,
    /// If the armies have passed each other and both races were searched in full: the fewest moves in
    /// which White and Black arrive, each by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub race: Option<[u32; 2]>,
}

impl Best {
    /// Asks for the three best lines.
    pub fn new(game: Game) -> Self {
        Self { game, depth: None, lines: 3 }
    }
}

#[doc(hidden)]
impl Line {
    pub fn new(lead: f64, ends_in: Option<u32>, moves: Vec<Move>) -> Self {
        Self { score: Score { lead, ends_in }, moves }
    }
}

impl Advice {
    /// From lines that are in order.
    #[doc(hidden)]
    pub fn new(best: Line, others: Vec<Line>, depth: u32, nodes: u64) -> Self {
        Self { value: best.moves[0].short(), best, others, depth, nodes, race: None }
    }

    /// All the lines, the best first.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        std::iter::once(&self.best).chain(&self.others)
    }
}

impl Question for Best {
    const NAME: &'static str = "ugolki.best";
    type Outcome = Advice;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(self.game.referee()?.ending().is_none(), message!("ugolki-game-over"));
        let is_in_range = self.depth.is_none_or(|depth| (1..=MOST_DEPTH).contains(&depth));
        ensure!(is_in_range, message!("ugolki-range", name = "depth", most = MOST_DEPTH as usize));
        ensure!(
            (1..=MOST_LINES).contains(&self.lines),
            message!("ugolki-range", name = "lines", most = MOST_LINES)
        );
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (advice, referee) = (&answer.outcome, answer.question.game.referee()?);
        let starts_its_line =
            advice.best.moves.first().map(Move::short).as_ref() == Some(&advice.value);
        ensure!(answer.status == Status::Estimate && starts_its_line, message!("fault-status"));
        for line in advice.lines() {
            ensure!(!line.moves.is_empty(), message!("fault-status"));
            let mut referee = referee.clone();
            line.moves.iter().try_for_each(|each| referee.play(each).map(drop))?;
        }
        match answer.evidence.as_slice() {
            [legal] if (legal.about, legal.by) == (About::Value, By::Witness) => {
                Ok(vec![legal.finding(message!("best-claim"))?])
            }
            _ => Err(message!("fault-no-evidence")),
        }
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
