//! `sudoku.generate`: new puzzles, each with one solution.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Level, Puzzle, Shape, Symbols, Technique};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// The most cells of all the puzzles together.
const MOST_CELLS: usize = 8_100_000;

/// Make puzzles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Generate {
    /// Their shape.
    #[serde(flatten)]
    pub shape: Shape,
    /// How many.
    pub count: usize,
    /// Their level, if it matters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<Level>,
    /// The symmetry of their clues.
    #[serde(default)]
    pub symmetry: Symmetry,
}

/// A symmetry of the cells that hold clues.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// None is sought.
    #[default]
    None,
    /// A half turn, as in newspapers.
    HalfTurn,
    /// A quarter turn.
    QuarterTurn,
    /// Left and right.
    Mirror,
    /// Top and bottom.
    Flip,
    /// About the falling diagonal.
    Diagonal,
    /// All eight.
    Full,
}

/// The outcome of a [`Generate`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Generated {
    /// The puzzles. A limit may leave fewer than were asked for, or some of another level.
    pub puzzles: Vec<Made>,
}

/// A new puzzle.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Made {
    /// Its clues in one line.
    pub grid: String,
    /// Its solution in one line.
    pub solution: String,
    /// How many clues it has.
    pub clues: usize,
    /// Whether it is proved that no clue can go.
    pub minimal: bool,
    /// The hardest technique that it needs.
    pub hardest: Technique,
    /// That technique's level.
    pub level: Level,
    /// Its rating.
    pub rating: f64,
}

impl Symmetry {
    /// The cells that have a clue if this one has, itself among them.
    #[doc(hidden)]
    pub fn orbit(self, at: usize, size: usize) -> Vec<usize> {
        let (row, column) = (at / size, at % size);
        let (up, left) = (size - 1 - row, size - 1 - column);
        let turns = [(row, column), (up, left), (column, up), (left, row)];
        let mirrors = [(row, left), (up, column), (column, row), (left, up)];
        let images = match self {
            Self::None => turns[..1].to_vec(),
            Self::HalfTurn => turns[..2].to_vec(),
            Self::QuarterTurn => turns.to_vec(),
            Self::Mirror => vec![turns[0], mirrors[0]],
            Self::Flip => vec![turns[0], mirrors[1]],
            Self::Diagonal => vec![turns[0], mirrors[2]],
            Self::Full => [turns, mirrors].concat(),
        };
        images.into_iter().map(|(row, column)| row * size + column).collect()
    }
}

impl Generate {
    /// Asks for one puzzle of any level.
    pub fn new(shape: Shape) -> Self {
        Self { shape, count: 1, difficulty: None, symmetry: Symmetry::None }
    }
}

#[doc(hidden)]
impl Made {
    pub fn new(clues: &[u8], solution: &[u8], minimal: bool, hardest: Technique) -> Self {
        let (grid, solution) = (Symbols::default().line(clues), Symbols::default().line(solution));
        let clues = clues.iter().filter(|&&clue| clue != 0).count();
        Self {
            grid,
            solution,
            clues,
            minimal,
            hardest,
            level: hardest.level(),
            rating: hardest.rating(),
        }
    }

    pub fn puzzle(&self, shape: &Shape) -> Result<Puzzle, Message> {
        Puzzle::new(shape.clone(), Symbols::default().digits(&self.grid, shape.size())?)
    }

    fn check(&self, question: &Generate) -> Result<(), Message> {
        let puzzle = self.puzzle(&question.shape)?;
        let due = Self::new(puzzle.clues(), &puzzle.solution(&self.solution)?, false, self.hardest);
        let rated = (self.clues, self.level, self.rating) == (due.clues, due.level, due.rating);
        ensure!(rated, message!("fault-sudoku-rating"));
        let given = |&at: &usize| puzzle.clues()[at] != 0;
        let symmetric = |at| question.symmetry.orbit(at, puzzle.size()).iter().all(given);
        ensure!(
            (0..question.shape.area()).filter(given).all(symmetric),
            message!("fault-sudoku-symmetry")
        );
        Ok(())
    }
}

#[doc(hidden)]
impl Generated {
    pub fn off_level(&self, question: &Generate) -> usize {
        let is_off = |made: &&Made| question.difficulty.is_some_and(|level| level != made.level);
        self.puzzles.iter().filter(is_off).count()
    }

    pub fn status(&self, question: &Generate) -> Status {
        match self.puzzles.len() {
            0 => Status::Unknown,
            made if made == question.count && self.off_level(question) == 0 => Status::Proved,
            _ => Status::BestFound,
        }
    }

    pub fn claims(&self) -> Vec<Claim> {
        let minimal = self.puzzles.iter().filter(|made| made.minimal).count();
        let words = message!("sudoku-claim-made", minimal = minimal, made = self.puzzles.len());
        let claims = [
            Claim::new(About::Value, By::Witness, "search", message!("sudoku-claim-answers")),
            Claim::new(About::Count, By::Search, "backtracking", words),
        ];
        claims.into_iter().filter(|_| !self.puzzles.is_empty()).collect()
    }
}

impl Question for Generate {
    const NAME: &'static str = "sudoku.generate";
    type Outcome = Generated;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let most = MOST_CELLS / self.shape.area();
        ensure!((1..=most).contains(&self.count), message!("sudoku-how-many", most = most));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        ensure!(answer.status == outcome.status(question), message!("fault-status"));
        for (number, made) in (1..).zip(&outcome.puzzles) {
            made.check(question).map_err(|fault| super::list::numbered(number, fault))?;
        }
        findings(&answer.evidence, outcome.claims(), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
