//! What a picture shows.

use crate::{Cells, Chart, Field, Film, Map, Sketch};

/// A grid of panels, usually just one.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// How many panels stand in a row.
    pub columns: usize,
    /// The panels, row by row.
    pub panels: Vec<Panel>,
}

/// A diagram with a caption under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// English or Russian text, possibly empty. Lines break at `\n`, and at spaces when too long.
    pub caption: String,
    /// The diagram.
    pub view: View,
}

/// The kinds of diagram.
#[derive(Clone, Debug, PartialEq)]
pub enum View {
    /// A chessboard.
    Board(Board),
    /// A ruled grid of numbers or words.
    Cells(Cells),
    /// Lines, areas and words at given places.
    Sketch(Sketch),
    /// Columns, a plotted line or bars, against axes.
    Chart(Chart),
    /// Vertices and edges, placed automatically.
    Graph(Graph),
    /// Places, and a route among them.
    Map(Map),
    /// A position of a game or a puzzle.
    Field(Field),
    /// A sequence of moves.
    Film(Film),
}

/// An undirected graph with an answer marked on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Graph {
    /// The name of each vertex: any text.
    pub labels: Vec<String>,
    /// The mark of each vertex. Any that are missing are plain.
    pub marks: Vec<Mark>,
    /// Pairs of places in `labels`. Loops, and edges to no vertex, are left out.
    pub edges: Vec<[u32; 2]>,
}

/// The part that a vertex plays in an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// None.
    Plain,
    /// In the set. Its edges to chosen and to guarded vertices stand out.
    Chosen,
    /// Dominated by a chosen vertex.
    Guarded,
    /// Of this colour, counted from 0 and shown from 1.
    Colour(u32),
}

/// A rectangular board whose square a1 is dark and at the bottom left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The width in squares.
    pub files: usize,
    /// The height in squares.
    pub ranks: usize,
    /// The cells at `rank * files + file`. Any that are missing are drawn as holes.
    pub cells: Vec<Cell>,
    /// Pairs of cells joined by a line with a dot on each end. Those off the board are left out.
    pub links: Vec<(usize, usize)>,
    /// Whether opposite edges are glued together.
    pub torus: bool,
}

/// What is on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// The square is not part of the board.
    Hole,
    /// Empty and not attacked.
    Empty,
    /// Empty and attacked: drawn shaded.
    Guarded,
    /// Of this colour, counted from 0 and shown from 1.
    Coloured(u32),
    /// Occupied.
    Piece {
        /// Which piece it is.
        figure: Figure,
        /// Placed by the user, and so drawn black. The others are white.
        given: bool,
    },
}

/// The look of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// A crown with a cross.
    King,
    /// A coronet of five points.
    Queen,
    /// A tower.
    Rook,
    /// A mitre.
    Bishop,
    /// A horse's head.
    Knight,
    /// A pawn.
    Pawn,
    /// A knight in a coronet.
    Amazon,
    /// A knight on a tower.
    Chancellor,
    /// A knight in a mitre.
    Archbishop,
    /// A knight upside down, as problemists print it.
    Nightrider,
    /// A token bearing this capital letter.
    Fairy(char),
}

impl Scene {
    /// The panels that share a row: at least one, and no more than there are.
    pub(crate) fn panels_in_row(&self) -> usize {
        self.columns.min(self.panels.len()).max(1)
    }
}

impl Graph {
    pub(crate) fn mark(&self, vertex: usize) -> Mark {
        self.marks.get(vertex).copied().unwrap_or(Mark::Plain)
    }

    /// The edges that can be drawn.
    pub(crate) fn lines(&self) -> impl Iterator<Item = [usize; 2]> + Clone {
        let ends = self.edges.iter().map(|edge| edge.map(|end| end as usize));
        ends.filter(|&[a, b]| a != b && a.max(b) < self.labels.len())
    }
}

impl Board {
    pub(crate) fn last_colour(&self) -> Option<u32> {
        let colour =
            |cell: &Cell| if let Cell::Coloured(colour) = *cell { Some(colour) } else { None };
        self.cells.iter().filter_map(colour).max()
    }

    /// The cell in a column and a row counted from the top left, the way pictures are drawn.
    pub(crate) fn cell(&self, column: usize, row: usize) -> Cell {
        self.cells.get((self.ranks - 1 - row) * self.files + column).copied().unwrap_or(Cell::Hole)
    }

    pub(crate) fn is_dark(&self, column: usize, row: usize) -> bool {
        (self.ranks - 1 - row + column).is_multiple_of(2)
    }
}
