//! `board.colour`: the fewest colours with which squares that are a move apart differ.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Dual, Graph, Layout, Move, Piece, Square};
use crate::best::optimal_question;
use crate::proof::{Cnf, colouring};
use crate::{About, Goal, Optimal, ensure};

/// How few colours give every two squares that are a move apart different ones?
///
/// The witness lists the squares of each colour.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Colour {
    /// The kind of piece.
    pub piece: Piece,
    /// The board. Its given pieces change nothing.
    #[serde(flatten)]
    pub board: Board,
    /// Use this many colours, rather than the fewest; or one to a square, if that is fewer.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub colours: Option<usize>,
}

impl Colour {
    /// Asks for the smallest number and one colouring.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, colours: None }
    }
}

optimal_question!(Colour, "board.colour", Vec<Vec<Square>>, Dual, |colour| colour.board.validate());

/// For each square's number, the place of the group that has it. No square may come twice.
fn group_of(layout: &Layout, groups: &[Vec<Square>]) -> Result<Vec<Option<u32>>, Message> {
    let mut group_of = vec![None; layout.board.size.area()];
    for (group, place) in groups.iter().zip(0..) {
        for &square in group {
            ensure!(layout.has(square), message!("fault-no-square", square = square));
            let is_new = group_of[layout.index(square)].replace(place).is_none();
            ensure!(is_new, message!("board-twice", square = square));
        }
    }
    Ok(group_of)
}

/// Two squares of one colour that this move joins.
fn clash(
    layout: &Layout,
    along: Move,
    colour_of: &[Option<u32>],
    colours: usize,
) -> Option<[Square; 2]> {
    let colour = |square| colour_of[layout.index(square)].unwrap_or(0) as usize;
    if along.range != Move::ENDLESS {
        let alike =
            |from| Some([from, layout.ray(from, along).find(|&to| colour(to) == colour(from))?]);
        return layout.squares().find_map(alike);
    }
    // A rider joins any two squares of an unbroken line, so each line is walked just once.
    let mut is_walked = vec![false; colour_of.len()];
    let mut last_seen: Vec<Option<(Square, Square)>> = vec![None; colours];
    for square in layout.squares() {
        if is_walked[layout.index(square)] {
            continue;
        }
        let start = layout.ray(square, along.reversed()).last().unwrap_or(square);
        for to in std::iter::once(start).chain(layout.ray(start, along)) {
            is_walked[layout.index(to)] = true;
            match last_seen[colour(to)].replace((start, to)) {
                Some((line, from)) if line == start => return Some([from, to]),
                _ => {}
            }
        }
    }
    None
}

impl Optimal for Colour {
    type Witness = Vec<Vec<Square>>;
    const GOAL: Goal = Goal::Fewest;

    fn asked(&self) -> Option<usize> {
        self.colours.map(|colours| colours.min(self.board.squares()))
    }

    fn score(&self, classes: &Vec<Vec<Square>>) -> Result<usize, Message> {
        ensure!(classes.iter().all(|class| !class.is_empty()), message!("fault-unused-colour"));
        let layout = Layout::new(&self.board);
        let colour_of = group_of(&layout, classes)?;
        if let Some(square) = layout.squares().find(|&at| colour_of[layout.index(at)].is_none()) {
            return Err(message!("fault-uncoloured", square = square));
        }
        match self
            .piece
            .moves()
            .iter()
            .find_map(|&along| clash(&layout, along, &colour_of, classes.len()))
        {
            Some([from, target]) => Err(message!("fault-attack", from = from, target = target)),
            None => Ok(classes.len()),
        }
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        let Dual::Clique { squares } = dual else { return Err(message!("fault-dual-kind")) };
        let layout = Layout::new(&self.board);
        group_of(&layout, std::slice::from_ref(squares))?;
        let mut reached_from = vec![None; self.board.size.area()];
        for (place, &a) in squares.iter().enumerate() {
            let moves = self.piece.moves().iter().flat_map(|&along| [along, along.reversed()]);
            moves
                .flat_map(|along| layout.ray(a, along))
                .for_each(|to| reached_from[layout.index(to)] = Some(a));
            if let Some(&b) =
                squares[..place].iter().find(|&&b| reached_from[layout.index(b)] != Some(a))
            {
                return Err(message!("fault-dual-group", a = a, b = b));
            }
        }
        Ok(squares.len())
    }

    /// The vertices are the squares, rank by rank and without the holes.
    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let size = self.board.squares();
        Cnf::admit(size.saturating_mul(self.board.reach(&self.piece)))?;
        let graph = Graph::new(self.piece.clone(), self.board.clone()).build();
        colouring::formula(size, &graph.edges, target.unwrap_or(size))
    }

    fn wording(&self, about: About, number: usize) -> Message {
        crate::graph::wording("colour", about, number)
    }
}
