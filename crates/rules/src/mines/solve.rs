//! What a position says about its mines.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Cell, Position, Seen};
use crate::claim::findings;
use crate::proof::{Cnf, Denial, Literal, Visit};
use crate::{About, Answer, By, Claim, Count, Finding, Question, Status, ensure};

/// How far a sum of rounded probabilities may be from a whole number.
const ROUNDING: f64 = 1e-7;

/// Where can the mines be, and which cell should be opened next?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solve {
    /// What the player sees.
    pub board: Position,
    /// The mines on the whole board, flagged or not. Without it, layouts of any number count alike.
    pub mines: Option<usize>,
    /// Whether to name the safest cell as the click, without looking ahead.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub quick: bool,
}

/// The outcome of [`Solve`]. Its lists go row by row.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Analysis {
    /// How many layouts of the mines fit.
    pub count: Option<Count>,
    /// The closed cells that have a mine in none of them.
    pub safe: Vec<Cell>,
    /// Those that have a mine in all, and no flag yet.
    pub mined: Vec<Cell>,
    /// Those that have a mine in all, and a flag.
    pub right_flags: Vec<Cell>,
    /// The safe cells that bear a flag.
    pub wrong_flags: Vec<Cell>,
    /// The cell to open next, unless only mines are left.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub click: Option<Click>,
    /// Why no layout fits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clash: Option<Clash>,
    /// For each closed cell, the share of the layouts that have a mine there.
    pub probability: BTreeMap<Cell, f64>,
    /// The mines of one layout.
    pub witness: Option<Vec<Cell>>,
}

/// A cell to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Click {
    /// Which.
    pub cell: Cell,
    /// Why.
    pub reason: Reason,
    /// For [`Reason::Endgame`], in how many layouts the best play wins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wins: Option<usize>,
}

/// Why a cell is the one to open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// It has no mine.
    Safe,
    /// No other wins more often, by a search of every way to play on.
    Endgame,
    /// No number will ever tell it from its neighbour, so waiting gains nothing.
    Unavoidable,
    /// It scored best when each number that it may show was tried. This is an estimate.
    LookAhead,
    /// No other is less likely to be a mine.
    Safest,
}

/// What no layout satisfies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Clash {
    /// These numbers, whatever the others and the total.
    Clues(Vec<Cell>),
    /// The total. The numbers by themselves allow as few and as many mines as this.
    Total([usize; 2]),
}

impl Analysis {
    fn certain_mines(&self) -> impl Iterator<Item = &Cell> {
        self.mined.iter().chain(&self.right_flags)
    }
}

impl Click {
    #[doc(hidden)]
    pub fn new(cell: Cell, reason: Reason, wins: Option<usize>) -> Self {
        Self { cell, reason, wins }
    }
}

impl Solve {
    /// Asks about a board with this many mines.
    pub fn new(board: Position, mines: Option<usize>) -> Self {
        Self { board, mines, quick: false }
    }

    /// The claims that an outcome makes, in the order of their evidence.
    #[doc(hidden)]
    pub fn claims(outcome: &Analysis) -> Vec<Claim> {
        let searched = |about, words| Claim::new(about, By::Search, "frontier-sweep", words);
        let (safe, mined) = (outcome.safe.len(), outcome.certain_mines().count());
        let count = match (&outcome.clash, &outcome.count) {
            (Some(Clash::Clues(clues)), _) => {
                let words = message!("mines-claim-clues", clues = clues.len());
                return vec![searched(About::Impossible, words)];
            }
            (Some(_), _) => {
                return vec![searched(About::Impossible, message!("mines-claim-total"))];
            }
            (None, None) => return Vec::new(),
            (None, Some(count)) => count,
        };
        let fits = Claim::new(About::Value, By::Witness, "search", message!("mines-claim-fits"));
        let mut claims = vec![fits];
        if safe + mined > 0 {
            let words = message!("mines-claim-certain", safe = safe, mined = mined);
            claims.push(searched(About::Bound, words));
        }
        claims.push(searched(About::Count, message!("mines-claim-count", count = count)));
        if let Some(wins) = outcome.click.and_then(|click| click.wins) {
            let words = message!("mines-claim-endgame", wins = wins);
            claims.push(Claim::new(About::Value, By::Search, "every-sequence", words));
        }
        claims
    }

    /// Sees that mines spread over the cells in these amounts add up to each number and the total.
    /// A layout does, and so does the mean of all layouts.
    fn ensure_sums(&self, amounts: &[f64]) -> Result<(), Message> {
        let board = &self.board;
        for (at, number) in board.clues() {
            let sum: f64 = board.around(at).map(|other| amounts[other]).sum();
            let fits = amounts[at] == 0.0 && (sum - f64::from(number)).abs() < ROUNDING;
            ensure!(fits, message!("fault-mines-clue", cell = board.cell(at).to_string()));
        }
        let sum: f64 = amounts.iter().sum();
        let fits = self.mines.is_none_or(|mines| (sum - mines as f64).abs() < ROUNDING);
        ensure!(fits, message!("fault-mines-total"));
        Ok(())
    }

    fn check_layouts(&self, outcome: &Analysis, witness: &[Cell]) -> Result<(), Message> {
        let (board, chances) = (&self.board, &outcome.probability);
        let mut layout = vec![0.0; board.cells().len()];
        ensure!(witness.is_sorted_by(|a, b| a < b), message!("fault-mines-lists"));
        for &cell in witness {
            layout[board.place(cell).ok_or_else(|| message!("fault-mines-lists"))?] = 1.0;
        }
        self.ensure_sums(&layout)?;

        let closed = board.closed().map(|at| board.cell(at));
        ensure!(chances.keys().copied().eq(closed), message!("fault-mines-lists"));
        let mut mean = vec![0.0; layout.len()];
        for (at, &chance) in board.closed().zip(chances.values()) {
            let allows_witness = (0.0..=1.0).contains(&chance) && chance != 1.0 - layout[at];
            ensure!(allows_witness, message!("fault-mines-lists"));
            mean[at] = chance;
        }
        self.ensure_sums(&mean)?;

        let mean = &mean;
        let with = |chance: f64| board.closed().filter(move |&at| mean[at] == chance);
        let lists = |list: &[Cell], places: &mut dyn Iterator<Item = usize>| {
            places.map(|at| board.cell(at)).eq(list.iter().copied())
        };
        let is_flag = |&at: &usize| board.cells()[at] == Seen::Flag;
        let is_settled = chances.values().all(|chance| chance.fract() == 0.0);
        ensure!(
            lists(&outcome.safe, &mut with(0.0))
                && lists(&outcome.mined, &mut with(1.0).filter(|at| !is_flag(at)))
                && lists(&outcome.right_flags, &mut with(1.0).filter(is_flag))
                && lists(&outcome.wrong_flags, &mut with(0.0).filter(is_flag)),
            message!("fault-mines-lists")
        );
        let count = outcome.count.as_ref().filter(|&count| *count != Count::default());
        let count = count.ok_or_else(|| message!("fault-counts"))?;
        ensure!(is_settled == (*count == Count::new(1u8)), message!("fault-counts"));

        let least = chances.values().copied().fold(1.0, f64::min);
        let is_sound = |Click { cell, reason, wins }| {
            let chance = chances.get(&cell).copied().unwrap_or(1.0);
            let is_least = !matches!(reason, Reason::Safe | Reason::Safest) || chance == least;
            (chance < 1.0 && is_least && (reason == Reason::Safe) == (least == 0.0))
                && wins.is_some() == (reason == Reason::Endgame)
                && wins.is_none_or(|wins| wins > 0 && Count::new(wins) < *count)
        };
        ensure!(outcome.click.map_or(least == 1.0, is_sound), message!("fault-mines-click"));
        Ok(())
    }

    /// A formula with a variable for each cell, which has a solution if the outcome's clash is none,
    /// or if a cell that it calls safe or mined is not.
    pub(super) fn formula(&self, outcome: &Analysis) -> Result<Cnf, Message> {
        let (board, mut cnf) = (&self.board, Cnf::default());
        let mine = cnf.fresh(board.cells().len());
        let named = if let Some(Clash::Clues(clues)) = &outcome.clash { Some(clues) } else { None };
        let mut exactly = |number: usize, literals: Vec<Literal>| {
            cnf.at_most(number, &literals);
            cnf.at_least(number, &literals);
        };
        for (at, number) in board.clues() {
            if named.is_none_or(|clues| clues.binary_search(&board.cell(at)).is_ok()) {
                let closed = board.around(at).filter(|&other| board.number(other).is_none());
                exactly(number.into(), closed.map(|other| mine[other]).collect());
            }
        }
        if let (None, Some(mines)) = (named, self.mines) {
            exactly(mines, board.closed().map(|at| mine[at]).collect());
        }
        if outcome.clash.is_none() {
            let literal = |&cell: &Cell| board.place(cell).map(|at| mine[at]);
            let cleared = outcome.certain_mines().filter_map(literal).map(|literal| -literal);
            cnf.add(outcome.safe.iter().filter_map(literal).chain(cleared));
        }
        cnf.finish()
    }
}

impl Question for Solve {
    const NAME: &'static str = "mines.solve";
    type Outcome = Analysis;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let (mines, cells) = (self.mines.unwrap_or(0), self.board.cells().len());
        ensure!(mines <= cells, message!("mines-too-many", mines = mines, most = cells));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome, board) =
            (&answer.question, &answer.outcome, &answer.question.board);
        let is_bare = outcome.safe.is_empty()
            && outcome.certain_mines().count() == 0
            && outcome.wrong_flags.is_empty()
            && outcome.probability.is_empty()
            && outcome.click.is_none();
        let is_clue = |&cell: &Cell| board.place(cell).is_some_and(|at| board.number(at).is_some());
        let fits = match (answer.status, &outcome.witness, &outcome.clash) {
            (Status::Proved, Some(witness), None) => {
                question.check_layouts(outcome, witness).map(|()| true)?
            }
            (Status::Impossible, None, Some(clash)) => {
                let is_sound = match clash {
                    Clash::Clues(clues) => {
                        !clues.is_empty() && clues.is_sorted() && clues.iter().all(is_clue)
                    }
                    Clash::Total(ends) => question.mines.is_some_and(|it| !ends.contains(&it)),
                };
                is_sound && is_bare && outcome.count == Some(Count::default())
            }
            (Status::Unknown, None, None) => is_bare && outcome.count.is_none(),
            _ => false,
        };
        ensure!(fits, message!("fault-status"));
        findings(&answer.evidence, Self::claims(outcome), &[About::Bound, About::Impossible])
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        let formula = || answer.question.formula(&answer.outcome);
        for (evidence, claim) in answer.evidence.iter_mut().zip(Self::claims(&answer.outcome)) {
            Denial::of(evidence, part, claim.words, &formula).map(&mut *visit);
        }
    }
}
