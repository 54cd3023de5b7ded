//! `board.graph`: the squares, joined where a piece on one attacks the other.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Layout, Piece, Square};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// Squares times the piece's reach.
const MOST_ATTACKS: usize = 10_000_000;
/// graph6 spends a bit on every pair of vertices.
const MOST_GRAPH6_VERTICES: usize = 20_000;

/// What is a piece's graph on this board?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Graph {
    /// The kind of piece.
    pub piece: Piece,
    /// The board. Its given pieces change no edge.
    #[serde(flatten)]
    pub board: Board,
    /// How the answer's text is written.
    #[serde(default)]
    pub format: GraphFormat,
}

/// A file format for graphs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum GraphFormat {
    /// The DIMACS edge format.
    #[default]
    Dimacs,
    /// nauty's graph6.
    Graph6,
    /// Graphviz.
    Dot,
}

/// The outcome of a [`Graph`] question. It is undirected, even for a one-way piece.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MoveGraph {
    /// The squares, rank by rank from a1.
    pub vertices: Vec<Square>,
    /// Pairs of places in `vertices`, from 0, in order and with the lower first.
    pub edges: Vec<[u32; 2]>,
}

impl MoveGraph {
    #[doc(hidden)]
    pub fn claim(&self) -> Message {
        message!("claim-graph", vertices = self.vertices.len(), edges = self.edges.len())
    }
}

impl Graph {
    /// Asks for the graph in DIMACS format.
    pub fn new(piece: Piece, board: Board) -> Self {
        Self { piece, board, format: GraphFormat::default() }
    }

    /// The graph, straight from the rules.
    #[doc(hidden)]
    pub fn build(&self) -> MoveGraph {
        let layout = Layout::new(&self.board);
        let vertices: Vec<Square> = layout.squares().collect();
        let mut place = vec![0; self.board.size.area()];
        vertices.iter().zip(0..).for_each(|(&square, number)| place[layout.index(square)] = number);
        let mut edges = Vec::new();
        for (&from, a) in vertices.iter().zip(0u32..) {
            let targets =
                layout.attacks(&self.piece, from).map(|target| place[layout.index(target)]);
            edges.extend(targets.map(|b| [a.min(b), a.max(b)]));
        }
        edges.sort_unstable();
        edges.dedup();
        MoveGraph { vertices, edges }
    }
}

impl Question for Graph {
    const NAME: &'static str = "board.graph";
    type Outcome = MoveGraph;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.board.validate()?;
        let squares = self.board.squares();
        let fits = squares.saturating_mul(self.board.reach(&self.piece)) <= MOST_ATTACKS;
        ensure!(fits, message!("board-graph-too-large", most = MOST_ATTACKS));
        let fits = self.format != GraphFormat::Graph6 || squares <= MOST_GRAPH6_VERTICES;
        ensure!(fits, message!("board-graph6-too-large", most = MOST_GRAPH6_VERTICES));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let graph = &answer.outcome;
        ensure!(answer.status == Status::Proved, message!("fault-status"));
        let claim = graph.claim();
        let [evidence] = answer.evidence.as_slice() else {
            return Err(message!("fault-no-evidence"));
        };
        let holds = (evidence.about, evidence.by) == (About::Value, By::Witness)
            && *graph == answer.question.build();
        ensure!(holds, message!("fault-unproved", claim = claim));
        Ok(vec![evidence.finding(claim)?])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
