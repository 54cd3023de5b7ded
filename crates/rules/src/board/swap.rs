//! `board.swap`: the fewest moves in which white and black pieces change places.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Layout, Piece, Square};
use crate::best::optimal_question;
use crate::proof::Cnf;
use crate::ugolki::{Move, are_kept_apart, moves_in_words};
use crate::{About, Goal, Optimal, ensure};

const MOST_SQUARES: usize = 1024;

/// How few moves put each colour on the other's squares? Nothing is captured.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Swap {
    /// The kind of piece. Both colours move it the same way, which is the way that it attacks.
    pub piece: Piece,
    /// The board, of up to 1024 squares and with no given pieces.
    #[serde(flatten)]
    pub board: Board,
    /// Where White starts and Black ends.
    pub white: Vec<Square>,
    /// Where Black starts and White ends.
    pub black: Vec<Square>,
    /// The colours move in turn, White first, and never pass.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub alternate: bool,
    /// After no move does a piece attack one of the other colour.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_attack: bool,
    /// Whether to count the shortest sequences of moves.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub count: bool,
}

impl Swap {
    /// The most pieces of each colour.
    pub const MOST_PIECES: usize = 32;

    /// Asks for the fewest moves, in any order of the colours and with attacks allowed.
    pub fn new(piece: Piece, board: Board, white: Vec<Square>, black: Vec<Square>) -> Self {
        Self { piece, board, white, black, alternate: false, no_attack: false, count: false }
    }

    fn check_question(&self) -> Result<(), Message> {
        let size = self.board.size;
        self.board.validate()?;
        let too_large = message!("swap-too-large", size = size, most = MOST_SQUARES);
        ensure!(size.area() <= MOST_SQUARES, too_large);
        ensure!(self.board.with.is_empty(), message!("swap-given"));
        Board { with: [&self.white[..], &self.black].concat(), ..self.board.clone() }.validate()?;
        let (white, black, most) = (self.white.len(), self.black.len(), Self::MOST_PIECES);
        let unequal = message!("swap-unequal", white = white, black = black, most = most);
        ensure!(white == black && (1..=most).contains(&white), unequal);
        Ok(())
    }

    /// A piece that attacks one of the other colour, and its target.
    fn attack(&self, layout: &Layout, armies: &[Vec<Square>; 2]) -> Option<(Square, Square)> {
        let mut attack = None;
        layout.each_attack(&self.piece, &armies.concat(), |from, target| {
            let is_hostile = armies[usize::from(armies[0].contains(&from))].contains(&target);
            attack = attack.or(is_hostile.then_some((from, target)));
        });
        attack
    }

    /// Makes the move that has so many before it.
    fn play(
        &self,
        layout: &Layout,
        armies: &mut [Vec<Square>; 2],
        before: usize,
        each: &Move,
    ) -> Result<(), Message> {
        let &[from, to] = each.path() else { return Err(message!("swap-two-squares")) };
        let taken = armies.concat();
        ensure!(taken.contains(&from), message!("swap-no-piece", square = from));
        let colour = usize::from(armies[1].contains(&from));
        ensure!(!self.alternate || colour == before % 2, message!("swap-out-of-turn"));
        let leads_there = |&along| {
            layout.ray(from, along).take_while(|at| !taken.contains(at)).any(|at| at == to)
        };
        let is_legal = self.piece.moves().iter().any(leads_there);
        ensure!(is_legal, message!("swap-out-of-reach", from = from, to = to));
        armies[colour].retain(|&at| at != from);
        armies[colour].push(to);
        match self.attack(layout, armies).filter(|_| self.no_attack) {
            Some((from, target)) => Err(message!("fault-attack", from = from, target = target)),
            None => Ok(()),
        }
    }
}

/// For a valid question.
#[doc(hidden)]
impl Swap {
    /// Where the white and the black pieces stand after some moves.
    pub fn armies_after(&self, moves: &[Move]) -> Result<[Vec<Square>; 2], Message> {
        let layout = Layout::new(&self.board);
        let mut armies = [self.white.clone(), self.black.clone()];
        for (before, each) in moves.iter().enumerate() {
            self.play(&layout, &mut armies, before, each).map_err(|why| {
                message!("crossing-illegal", number = before + 1, text = each, why = why)
            })?;
        }
        Ok(armies)
    }

    /// The legal moves of those armies, which have made so many.
    pub fn moves(&self, armies: &[Vec<Square>; 2], made: usize) -> Vec<Move> {
        let (layout, mut moves) = (Layout::new(&self.board), Vec::new());
        for from in armies.concat() {
            moves.extend(layout.attacks(&self.piece, from).map(|to| Move::new(from, to)));
        }
        moves.retain(|each| self.play(&layout, &mut armies.clone(), made, each).is_ok());
        moves
    }
}

optimal_question!(Swap, "board.swap", Vec<Move>, (), Swap::check_question);

impl Optimal for Swap {
    type Witness = Vec<Move>;
    const GOAL: Goal = Goal::Fewest;

    fn wants_count(&self) -> bool {
        self.count
    }

    fn score(&self, moves: &Vec<Move>) -> Result<usize, Message> {
        let armies = self.armies_after(moves)?;
        for (army, goal) in armies.iter().zip([&self.black, &self.white]) {
            if let Some(&square) = goal.iter().find(|square| !army.contains(square)) {
                return Err(message!("swap-short", square = square));
            }
        }
        Ok(moves.len())
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        vec![("each-must-move", 2 * self.white.len())]
    }

    fn obstacles(&self) -> Vec<&'static str> {
        let layout = Layout::new(&self.board);
        let beside = |at| {
            let both_ways = self.piece.moves().iter().flat_map(|&along| [along, along.reversed()]);
            both_ways.filter_map(|along| layout.ray(at, along).next()).collect()
        };
        let goal = [self.black.clone(), self.white.clone()];
        let obstacles = [
            ("separate-regions", are_kept_apart(&self.white, &self.black, beside)),
            ("goal-attacked", self.no_attack && self.attack(&layout, &goal).is_some()),
        ];
        obstacles.into_iter().filter_map(|(name, holds)| holds.then_some(name)).collect()
    }

    fn formula(&self, _: Option<usize>) -> Result<Cnf, Message> {
        Err(message!("transfer-no-formula"))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        moves_in_words(about, number)
    }
}
