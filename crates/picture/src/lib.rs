//! Chess diagrams, games in play and graphs for the terminal, SVG, PNG and TikZ.
//!
//! A [`Scene`] says what to show. For a file it is laid out once as a drawing of three
//! primitives, which each back end writes in its own way. Text becomes outlines, so no picture
//! depends on installed fonts.
//!
//! ```
//! use igolka_picture::{Board, Cell, Figure, Format, Panel, Scene, View};
//!
//! let mut cells = vec![Cell::Guarded; 9];
//! cells[4] = Cell::Piece { figure: Figure::Queen, given: false };
//! let board = Board { files: 3, ranks: 3, cells, links: Vec::new(), torus: false };
//! let panel = Panel { caption: "One queen".into(), view: View::Board(board) };
//! let scene = Scene { columns: 1, panels: vec![panel] };
//! assert!(scene.render(Format::Svg)?.starts_with(b"<svg"));
//! # Ok::<(), igolka_picture::TooLarge>(())
//! ```

mod backend;
mod cells;
mod chart;
mod colouring;
mod coordinates;
mod drawing;
mod field;
mod format;
mod frame;
mod layout;
mod links;
mod map;
mod network;
mod outline;
mod palette;
mod pieces;
mod scene;
mod sketch;
mod squares;
mod terminal;
mod text;

pub use cells::{Cells, Entry, Fill, Ink, Link, Pencil, Tint};
pub use chart::{Axis, Bar, Bars, Chart, Column, Columns, Curve, Segment};
pub use field::{Field, Film, Ground, Step, Token};
pub use format::{Format, TooLarge};
pub use map::{Map, Use, Way};
pub use scene::{Board, Cell, Figure, Graph, Mark, Panel, Scene, View};
pub use sketch::{Paint, Sketch};
pub use terminal::TerminalStyle;
