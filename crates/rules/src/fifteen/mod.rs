//! The fifteen puzzle, in a box of any size.

mod list;
#[cfg(test)]
mod tests;

use igolka_messages::{Message, message};
pub use list::{List, Solutions};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::board::Size;
use crate::proof::Visit;
use crate::{About, Answer, By, Evidence, Finding, Question, Status, ensure};

/// The most cells of a box.
pub const MOST_CELLS: usize = 2500;

/// In how few moves can the tiles be slid to the goal? A move slides one tile into the blank.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solve {
    /// The columns and the rows.
    pub size: Size,
    /// The tiles row by row from the top, with 0 for the blank.
    pub tiles: Vec<u32>,
    /// The same for the goal.
    pub goal: Vec<u32>,
}

/// The outcome of a [`Solve`] question.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Slides {
    /// The number of moves.
    pub value: Option<usize>,
    /// No solution has fewer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<usize>,
    /// The tile that each move slides.
    pub witness: Option<Vec<u32>>,
}

impl Solve {
    /// Asks for the tiles in order, with the blank last.
    pub fn new(size: Size, tiles: Vec<u32>) -> Self {
        let goal = (1..tiles.len() as u32).chain([0]).collect();
        Self { size, tiles, goal }
    }
}

/// For a valid question.
#[doc(hidden)]
impl Solve {
    /// For each tile of an arrangement, its cell.
    pub fn cells(tiles: &[u32]) -> Vec<usize> {
        let mut cells = vec![0; tiles.len()];
        tiles.iter().enumerate().for_each(|(cell, &tile)| cells[tile as usize] = cell);
        cells
    }

    /// The steps between two cells.
    pub fn distance(&self, a: usize, b: usize) -> usize {
        let files = self.size.files as usize;
        (a % files).abs_diff(b % files) + (a / files).abs_diff(b / files)
    }

    /// The fewest exchanges of two cells, the blank's too, that would reach the goal; and the steps
    /// from the blank to its place.
    pub fn parities(&self) -> [usize; 2] {
        let (homes, mut tiles, mut exchanges) = (Self::cells(&self.goal), self.tiles.clone(), 0);
        for cell in 0..tiles.len() {
            while let home = homes[tiles[cell] as usize]
                && home != cell
            {
                tiles.swap(cell, home);
                exchanges += 1;
            }
        }
        [exchanges, self.distance(Self::cells(&self.tiles)[0], homes[0])]
    }

    /// The name of a theorem by which the goal cannot be reached.
    ///
    /// `tile-parity`: a move is one exchange and one step of the blank, so it changes both parities.
    /// `one-line`: in a single row or column no tile can pass another.
    pub fn obstacle(&self) -> Option<&'static str> {
        let order =
            |tiles: &[u32]| tiles.iter().copied().filter(|&tile| tile != 0).collect::<Vec<_>>();
        let [exchanges, steps] = self.parities();
        if self.size.files.min(self.size.ranks) == 1 && order(&self.tiles) != order(&self.goal) {
            Some("one-line")
        } else {
            (exchanges % 2 != steps % 2).then_some("tile-parity")
        }
    }

    /// The theorem `manhattan`: a move takes one tile one step.
    pub fn manhattan(&self) -> usize {
        let (cells, homes) = (Self::cells(&self.tiles), Self::cells(&self.goal));
        cells.into_iter().zip(homes).skip(1).map(|(cell, home)| self.distance(cell, home)).sum()
    }

    /// Makes the moves, and returns the cells that each goes from and to, if they reach the goal.
    pub fn replay(&self, moves: &[u32]) -> Result<Vec<[usize; 2]>, Message> {
        let (cells, slides) = self.cells_after(moves)?;
        ensure!(cells == Self::cells(&self.goal), message!("fault-not-at-goal"));
        Ok(slides)
    }

    /// Each tile's cell after some moves, and the cells that each move goes from and to.
    pub fn cells_after(&self, moves: &[u32]) -> Result<(Vec<usize>, Vec<[usize; 2]>), Message> {
        let (mut cells, mut slides) = (Self::cells(&self.tiles), Vec::new());
        for (&tile, number) in moves.iter().zip(1usize..) {
            let from = cells.get(tile as usize).filter(|&&cell| self.distance(cell, cells[0]) == 1);
            slides.push([
                *from.ok_or_else(|| {
                    message!("fault-slide", number = number, tile = tile as usize)
                })?,
                cells[0],
            ]);
            cells.swap(0, tile as usize);
        }
        Ok((cells, slides))
    }
}

impl Slides {
    /// One claim in words.
    #[doc(hidden)]
    pub fn claim(&self, about: About) -> Message {
        match about {
            About::Value => message!("fifteen-claim-value", moves = self.value.unwrap_or(0)),
            About::Bound => message!("fifteen-claim-bound", moves = self.bound.unwrap_or(0)),
            _ => message!("fifteen-claim-impossible"),
        }
    }
}

fn validate_tiles(size: Size, tiles: &[u32]) -> Result<(), Message> {
    ensure!(
        tiles.len() == size.area(),
        message!("fifteen-length", given = tiles.len(), size = size, cells = size.area())
    );
    let mut times = vec![0; tiles.len()];
    for &tile in tiles {
        let beyond = || message!("fifteen-beyond", tile = tile as usize, last = tiles.len() - 1);
        *times.get_mut(tile as usize).ok_or_else(beyond)? += 1;
    }
    match [times.iter().position(|&times| times > 1), times.iter().position(|&times| times == 0)] {
        [Some(tile), Some(missing)] => {
            Err(message!("fifteen-repeated", tile = tile, missing = missing))
        }
        _ => Ok(()),
    }
}

impl Question for Solve {
    const NAME: &'static str = "fifteen.solve";
    type Outcome = Slides;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        ensure!(
            (1..=MOST_CELLS).contains(&self.size.area()),
            message!("fifteen-size", most = MOST_CELLS)
        );
        validate_tiles(self.size, &self.tiles)?;
        validate_tiles(self.size, &self.goal)
            .map_err(|fault| message!("fifteen-in-goal", fault = fault))
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, outcome) = (&answer.question, &answer.outcome);
        ensure!(outcome.value == outcome.witness.as_ref().map(Vec::len), message!("fault-status"));
        let owed: &[About] = match (answer.status, outcome.value, outcome.bound) {
            (Status::Impossible, None, None) => &[About::Impossible],
            (Status::Proved, Some(value), Some(bound)) if bound == value => {
                &[About::Value, About::Bound]
            }
            (Status::BestFound, Some(value), Some(bound)) if bound < value => {
                &[About::Value, About::Bound]
            }
            _ => return Err(message!("fault-status")),
        };
        ensure!(
            answer.evidence.iter().map(|evidence| &evidence.about).eq(owed),
            message!("fault-no-evidence")
        );
        let check = |evidence: &Evidence<()>| {
            let holds = match (evidence.about, evidence.by, &outcome.witness) {
                (About::Value, By::Witness, Some(moves)) => question.replay(moves).map(|_| true)?,
                (About::Bound, By::Theorem, _) => {
                    evidence.method == "manhattan" && outcome.bound <= Some(question.manhattan())
                }
                (About::Bound, By::Search, _) => true,
                (About::Impossible, By::Theorem, _) => {
                    question.obstacle() == Some(&evidence.method)
                }
                _ => false,
            };
            let claim = outcome.claim(evidence.about);
            ensure!(holds, message!("fault-unproved", claim = claim));
            evidence.finding(claim)
        };
        answer.evidence.iter().map(check).collect()
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
