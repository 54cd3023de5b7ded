//! The file formats, and how much each can hold.

use std::{borrow::Cow, fmt, path::Path};

use crate::field::Medium;
use crate::layout::{self, Paper};
use crate::{Film, Scene, View, backend};

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Scalable vector graphics.
    Svg,
    /// A bitmap of at most 20 million pixels, and 8192 on a side.
    Png,
    /// A LaTeX document around one self-contained `tikzpicture`.
    Tikz,
}

/// The scene has more squares, or vertices and edges, than the format draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The format's [`Format::most_squares`] or [`Format::most_graph_parts`].
    pub limit: usize,
}

impl Format {
    /// The format that a file's extension names: `.svg`, `.png` or `.tex`, in any case.
    pub fn of_path(path: &Path) -> Option<Format> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            "tex" => Some(Self::Tikz),
            _ => None,
        }
    }

    /// The most squares this format draws, over all the panels of a scene.
    pub fn most_squares(self) -> usize {
        match self {
            Self::Svg | Self::Png => 2000 * 2000,
            // Larger boards strain TeX, and their squares are too small to print.
            Self::Tikz => 200 * 200,
        }
    }

    /// The most vertices plus edges this format draws, over all the panels of a scene.
    pub fn most_graph_parts(self) -> usize {
        match self {
            Self::Svg | Self::Png => 50_000,
            Self::Tikz => 20_000,
        }
    }

    fn paper(self) -> Paper {
        match self {
            Self::Svg | Self::Png => Paper { longest_side: 8192.0, area: 20e6 },
            // As much as a square of 16 cm.
            Self::Tikz => Paper { longest_side: 8192.0, area: 3.3e6 },
        }
    }
}

impl Scene {
    /// The contents of a picture file.
    ///
    /// As squares get smaller, pieces turn into discs, and then into coloured squares: black
    /// for the given ones and red for the others.
    pub fn render(&self, format: Format) -> Result<Vec<u8>, TooLarge> {
        let scene =
            if format == Format::Svg { Cow::Borrowed(self) } else { self.stills(Medium::Paper) };
        let (mut squares, mut parts) = (0usize, 0);
        for panel in &scene.panels {
            match &panel.view {
                View::Board(board) => {
                    let area = board.files.max(1).saturating_mul(board.ranks.max(1));
                    squares = squares.saturating_add(area);
                }
                View::Sketch(sketch) => squares = squares.saturating_add(sketch.parts()),
                View::Cells(cells) => squares = squares.saturating_add(cells.area()),
                View::Chart(chart) => squares = squares.saturating_add(chart.area()),
                View::Field(field) | View::Film(Film { start: field, .. }) => {
                    squares = squares.saturating_add(field.area());
                }
                View::Map(map) if map.places.is_empty() => {
                    parts += map.graph.labels.len() + map.ways.len()
                }
                View::Map(map) => {
                    squares = squares.saturating_add(map.places.len() + map.ways.len())
                }
                View::Graph(graph) => parts += graph.labels.len() + graph.edges.len(),
            }
        }
        if parts > format.most_graph_parts() {
            return Err(TooLarge { limit: format.most_graph_parts() });
        }
        let limit = format.most_squares();
        if squares > limit {
            return Err(TooLarge { limit });
        }
        let drawing = layout::draw(&scene, format.paper());
        Ok(match format {
            Format::Svg => backend::Svg(&drawing).to_string().into_bytes(),
            Format::Png => backend::png(&drawing).ok_or(TooLarge { limit })?,
            Format::Tikz => backend::Tikz(&drawing).to_string().into_bytes(),
        })
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this format draws at most {} squares, or vertices and edges", self.limit)
    }
}

impl std::error::Error for TooLarge {}
