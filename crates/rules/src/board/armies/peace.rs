//! `board.peace`: the largest equal armies that leave each other alone.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::{check_given, occupy};
use super::{Layer, each_line, two_way_moves};
use crate::best::optimal_question;
use crate::board::{Board, Layout, Move, Piece, Square, Symmetry};
use crate::proof::Cnf;
use crate::{About, Goal, Optimal, ensure};

/// How large can a white and a black army be, if they are equal and neither attacks the other?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Peace {
    /// The kind of piece. Both colours move it the same way.
    pub piece: Piece,
    /// The board. Its given pieces are White's.
    #[serde(flatten)]
    pub board: Board,
}

/// The squares of two armies.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Camps {
    /// White's, the given pieces included.
    pub white: Vec<Square>,
    /// Black's.
    pub black: Vec<Square>,
}

impl Peace {
    /// Asks for the size of each army, and one placement.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board }
    }

    /// If the piece rides along whole ranks and files, each of them belongs to one army. Returns
    /// the most that such a split leaves to both, with White's files and ranks in it.
    #[doc(hidden)]
    pub fn best_split(&self) -> Option<(usize, [u32; 2])> {
        let moves = two_way_moves(&self.piece);
        let rides = |step| moves.contains(&Move { step, range: Move::ENDLESS });
        let applies = self.board.holes.is_empty() && rides([1, 0]) && rides([0, 1]);
        let [files, ranks] = self.board.size.into();
        let splits = (0..=files).flat_map(|file| (0..=ranks).map(move |rank| [file, rank]));
        let share = |[f, r]: [u32; 2]| ((f * r).min((files - f) * (ranks - r)) as usize, [f, r]);
        applies.then(|| splits.map(share).max())?
    }
}

optimal_question!(Peace, "board.peace", Camps, (), |peace| super::validate_board(&peace.board));

impl Optimal for Peace {
    type Witness = Camps;
    const GOAL: Goal = Goal::Most;

    fn score(&self, Camps { white, black }: &Camps) -> Result<usize, Message> {
        let layout = Layout::new(&self.board);
        occupy(&layout, white.iter().chain(black).copied())?;
        check_given(&layout, &self.board.with, white)?;
        let unequal = message!("fault-unequal-armies", white = white.len(), black = black.len());
        ensure!(white.len() == black.len(), unequal);
        for (ours, theirs) in [(white, black), (black, white)] {
            let (hostile, mut clash) = (layout.marks(theirs), None);
            layout.each_attack(&self.piece, ours, |from, target| {
                clash = clash.or(hostile[layout.index(target)].then_some((from, target)));
            });
            if let Some((from, target)) = clash {
                return Err(message!("fault-attack", from = from, target = target));
            }
        }
        Ok(white.len())
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        let split = self.best_split().map(|(most, _)| ("split-lines", most));
        [("half-the-squares", self.board.squares() / 2)].into_iter().chain(split).collect()
    }

    fn obstacles(&self) -> Vec<&'static str> {
        let too_many = self.theorems().iter().any(|&(_, most)| most < self.board.with.len());
        too_many.then_some("no-room").into_iter().collect()
    }

    /// Each line belongs to one colour. The armies may be larger than needed, since pieces that are
    /// not given can be taken off.
    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        Cnf::admit(self.board.squares().saturating_mul(self.board.reach(&self.piece) + 128))?;
        let (layout, mut cnf) = (Layout::new(&self.board), Cnf::default());
        let armies = [(); 2].map(|()| Layer::new(&mut cnf, &layout));
        let [white, black] = &armies;
        layout.squares().for_each(|square| cnf.add([-white.at(square), -black.at(square)]));
        for along in two_way_moves(&self.piece) {
            each_line(&layout, along, |line| {
                let is_white = cnf.variable();
                for &square in line {
                    cnf.add([-white.at(square), is_white]);
                    cnf.add([-black.at(square), -is_white]);
                }
            });
        }
        self.board.with.iter().for_each(|&square| cnf.add([white.at(square)]));
        for army in &armies {
            cnf.at_least(target.unwrap_or(0).max(self.board.with.len()), &army.all());
        }
        let group = Symmetry::group(&self.board, &self.piece);
        Layer::break_symmetry(&mut cnf, &armies, &group);
        // With no piece given, the armies may also change places.
        for &each in group.iter().filter(|_| self.board.with.is_empty()) {
            cnf.comes_first(&Layer::image(&armies, group[0]), &Layer::image([black, white], each));
        }
        cnf.finish()
    }

    fn wording(&self, about: About, number: usize) -> Message {
        match about {
            About::Value => message!("peace-claim-value", number = number),
            About::Bound => message!("peace-claim-bound", number = number),
            _ => message!("claim-impossible"),
        }
    }
}
