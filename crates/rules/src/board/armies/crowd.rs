//! `board.crowd`: several kinds of piece at once, each independent as if it were alone.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::position::{check_given, occupy};
use super::{Army, Layer, Position, each_line, shared_symmetries, two_way_moves};
use crate::best::optimal_question;
use crate::board::{Aim, Board, Dual, Graph, Layout, Piece, Symmetry, Task, Wanted, theorems};
use crate::proof::subset::{Subset, neighbours};
use crate::proof::{Cnf, Literal};
use crate::{About, Goal, Optimal, ensure};

/// How many pieces of one kind fit beside an army, if no piece attacks another of its own kind?
/// A piece of another kind does not block.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Crowd {
    /// The pieces that must all be placed.
    pub place: Army,
    /// The kind of which as many as possible are wanted.
    pub most: Piece,
    /// The board. Its given pieces are of that last kind.
    #[serde(flatten)]
    pub board: Board,
}

impl Crowd {
    /// Asks for the largest number and one position.
    pub fn new(place: Army, most: Piece, board: Board) -> Self {
        Self { place, most, board }
    }

    /// The question of the last kind alone. What bounds it bounds this one.
    #[doc(hidden)]
    pub fn alone(&self) -> Task<'_> {
        let (aim, wanted) = (Aim::Independent, Wanted::default());
        Task { piece: &self.most, board: &self.board, aim, wanted }
    }

    /// The kinds of the army, and then the last one.
    #[doc(hidden)]
    pub fn kinds(&self) -> impl Iterator<Item = &Piece> {
        self.place.units.iter().map(|unit| &unit.piece).chain([&self.most])
    }

    #[doc(hidden)]
    pub fn symmetries(&self) -> Vec<Symmetry> {
        shared_symmetries(&self.board, self.kinds())
    }

    /// Adds that `least` pieces of one kind are independent.
    fn add_kind(
        &self,
        cnf: &mut Cnf,
        layer: &Layer,
        piece: &Piece,
        least: usize,
    ) -> Result<(), Message> {
        let graph = Graph::new(piece.clone(), self.board.clone()).build();
        let rivals = neighbours(graph.vertices.len(), &graph.edges);
        let part = Subset { rivals, ..Subset::default() }.formula(least..=usize::MAX)?;
        let mut names: Vec<Literal> = graph.vertices.iter().map(|&at| layer.at(at)).collect();
        names.extend(cnf.fresh(part.variables() - names.len()));
        for clause in part.clauses() {
            cnf.add(clause.iter().map(|l| l.signum() * names[l.unsigned_abs() as usize - 1]));
        }
        // Each line holds one piece at most, so only so many of the squares' lines can be empty.
        for along in two_way_moves(piece).into_iter().filter(|along| along.range > 1) {
            let (mut used, mut lined) = (Vec::new(), layer.layout.marks(&[]));
            each_line(layer.layout, along, |line| {
                let holds_one = cnf.variable();
                cnf.add(line.iter().map(|&square| layer.at(square)).chain([-holds_one]));
                line.iter().for_each(|&square| lined[layer.layout.index(square)] = true);
                used.push(holds_one);
            });
            let lonely = layer.layout.squares().filter(|&at| !lined[layer.layout.index(at)]);
            used.extend(lonely.map(|square| layer.at(square)));
            cnf.at_least(least, &used);
        }
        Ok(())
    }
}

optimal_question!(Crowd, "board.crowd", Position, Dual, |crowd| {
    super::validate_board(&crowd.board)?;
    crowd.place.validate()?;
    let both =
        || message!("crowd-both", pieces = message!("board-kind", piece = crowd.most.name()));
    ensure!(crowd.place.kind_of(&crowd.most).is_none(), both());
    crowd.alone().validate()
});

impl Optimal for Crowd {
    type Witness = Position;
    const GOAL: Goal = Goal::Most;

    fn score(&self, position: &Position) -> Result<usize, Message> {
        let layout = Layout::new(&self.board);
        occupy(&layout, position.squares())?;
        let last = position.squares_of(&self.most);
        check_given(&layout, &self.board.with, &last)?;
        position.check_holds(&self.place, last.len())?;
        let clash = self.kinds().find_map(|piece| layout.clash(piece, &position.squares_of(piece)));
        match clash {
            Some((from, target)) => Err(message!("fault-attack", from = from, target = target)),
            None => Ok(last.len()),
        }
    }

    fn dual_bound(&self, dual: &Dual) -> Result<usize, Message> {
        dual.bound(&self.alone(), &Layout::new(&self.board))
    }

    fn theorems(&self) -> Vec<(&'static str, usize)> {
        let spare = self.board.squares().saturating_sub(self.place.pieces());
        [("spare-squares", spare)].into_iter().chain(theorems::bounds(&self.alone())).collect()
    }

    fn obstacles(&self) -> Vec<&'static str> {
        let too_many = self.place.pieces() + self.board.with.len() > self.board.squares();
        too_many.then_some("no-room").into_iter().collect()
    }

    /// Any kind may have more pieces than needed, since those that are not given can be taken off.
    fn formula(&self, target: Option<usize>) -> Result<Cnf, Message> {
        let each: usize = self.kinds().map(|piece| 2 * self.board.reach(piece) + 64).sum();
        Cnf::admit(self.board.squares().saturating_mul(each))?;
        let (layout, mut cnf) = (Layout::new(&self.board), Cnf::default());
        let layers: Vec<_> = self.kinds().map(|_| Layer::new(&mut cnf, &layout)).collect();
        let numbers = self.place.units.iter().map(|unit| unit.number).chain([target.unwrap_or(0)]);
        for ((layer, piece), least) in layers.iter().zip(self.kinds()).zip(numbers) {
            self.add_kind(&mut cnf, layer, piece, least)?;
        }
        for square in layout.squares() {
            cnf.at_most_one(&layers.iter().map(|layer| layer.at(square)).collect::<Vec<_>>());
        }
        self.board.with.iter().for_each(|&square| cnf.add([layers[layers.len() - 1].at(square)]));
        Layer::break_symmetry(&mut cnf, &layers, &self.symmetries());
        cnf.finish()
    }

    fn wording(&self, about: About, number: usize) -> Message {
        let pieces = self.most.counted(number);
        match about {
            About::Value => {
                message!("claim-value", pieces = pieces, aim = "independent", number = number)
            }
            About::Bound => message!("claim-at-most", bound = number),
            _ => message!("claim-impossible"),
        }
    }
}
