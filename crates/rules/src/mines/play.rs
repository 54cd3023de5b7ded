//! How often igolka's player wins.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::ensure_size;
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

const MOST_GAMES: usize = 100_000_000;
/// The standard deviations either way that hold 95% of a normal distribution.
const DEVIATIONS: f64 = 1.96;

/// The size of a board, and its mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Level {
    /// The width.
    pub columns: usize,
    /// The height.
    pub rows: usize,
    /// How many mines there are.
    pub mines: usize,
}

/// What the first click is promised.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// It is no mine. The player clicks a corner.
    #[default]
    Safe,
    /// Nor are its neighbours. The player clicks the fourth cell of the fourth row.
    Opening,
}

/// What share of random games does the player win?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Play {
    /// The board.
    pub level: Level,
    /// The rule for the first click.
    pub start: Start,
    /// How many games to play.
    pub games: usize,
}

/// Some games, and those of them that were won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Tally {
    /// How many were played.
    pub games: usize,
    /// How many were won.
    pub won: usize,
}

/// The outcome of [`Play`].
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Record {
    /// The share that was won, if any game was finished.
    pub value: Option<f64>,
    /// Wilson's 95% interval for the share in the long run.
    pub interval: Option<[f64; 2]>,
    /// How many games were finished.
    pub games: usize,
    /// How many were won.
    pub won: usize,
    /// The seed that laid the mines.
    pub seed: u64,
    /// The games with no guess after the first click, with one, and so on.
    pub by_guesses: Vec<Tally>,
}

impl Level {
    /// 9×9, with 10 mines.
    pub const BEGINNER: Self = Self::new(9, 9, 10);
    /// 16×16, with 40 mines.
    pub const INTERMEDIATE: Self = Self::new(16, 16, 40);
    /// 30×16, with 99 mines.
    pub const EXPERT: Self = Self::new(30, 16, 99);

    /// Any other board.
    pub const fn new(columns: usize, rows: usize, mines: usize) -> Self {
        Self { columns, rows, mines }
    }
}

impl Play {
    /// Asks for this many games with a safe first click.
    pub fn new(level: Level, games: usize) -> Self {
        Self { level, start: Start::Safe, games }
    }

    /// The place of the first click, and after it those of the other cells that get no mine.
    #[doc(hidden)]
    pub fn spared(&self) -> Vec<usize> {
        let Level { columns, rows, .. } = self.level;
        let at = (rows / 2).min(3) * columns + (columns / 2).min(3);
        match self.start {
            Start::Safe => vec![0],
            Start::Opening => [at].into_iter().chain(super::around(at, columns, rows)).collect(),
        }
    }
}

impl Record {
    #[doc(hidden)]
    pub fn new(by_guesses: Vec<Tally>, seed: u64) -> Self {
        let games: usize = by_guesses.iter().map(|tally| tally.games).sum();
        let won: usize = by_guesses.iter().map(|tally| tally.won).sum();
        let value = (games > 0).then(|| won as f64 / games as f64);
        let interval = value.map(|share| {
            let pull = DEVIATIONS * DEVIATIONS / games as f64;
            let spread = (pull * (share * (1.0 - share) + pull / 4.0)).sqrt();
            [-spread, spread].map(|by| ((share + pull / 2.0 + by) / (1.0 + pull)).clamp(0.0, 1.0))
        });
        Self { value, interval, games, won, seed, by_guesses }
    }

    #[doc(hidden)]
    pub fn claims(&self) -> Vec<Claim> {
        let words = message!("mines-claim-won", won = self.won, games = self.games);
        vec![Claim::new(About::Value, By::Search, "games", words)]
    }
}

impl Question for Play {
    const NAME: &'static str = "mines.play";
    type Outcome = Record;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let Level { columns, rows, mines } = self.level;
        ensure_size(columns, rows)?;
        let most = columns * rows - self.spared().len();
        ensure!(mines <= most, message!("mines-too-many", mines = mines, most = most));
        ensure!((1..=MOST_GAMES).contains(&self.games), message!("mines-games", most = MOST_GAMES));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (asked, record) = (answer.question.games, &answer.outcome);
        let is_sound = |tally: &Tally| tally.won <= tally.games && tally.games <= asked;
        ensure!(record.by_guesses.iter().all(is_sound), message!("fault-counts"));
        let due = Record::new(record.by_guesses.clone(), record.seed);
        let shares =
            |it: &Record| Vec::from_iter(it.interval.into_iter().flatten().chain(it.value));
        let (given, due_shares) = (shares(record), shares(&due));
        ensure!(
            (record.games, record.won, given.len()) == (due.games, due.won, due_shares.len())
                && given.iter().zip(due_shares).all(|(a, b)| (a - b).abs() < 1e-12),
            message!("fault-counts")
        );
        let is_cut_short = record.games < asked && answer.stats.stopped.is_some();
        let fits = answer.status == Status::Estimate && (record.games == asked || is_cut_short);
        ensure!(fits, message!("fault-status"));
        findings(&answer.evidence, record.claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
