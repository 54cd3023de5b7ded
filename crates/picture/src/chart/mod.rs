//! Charts: columns, a plotted line, and horizontal bars made of segments.

mod bars;
mod paint;
mod plot;
mod scale;
mod terminal;

use scale::Scale;

/// Some numbers, drawn against axes. The axes and their ticks are chosen to fit.
#[derive(Clone, Debug, PartialEq)]
pub enum Chart {
    /// A histogram.
    Columns(Columns),
    /// A plotted line.
    Curve(Curve),
    /// Rows of segments along one axis.
    Bars(Bars),
}

/// What an axis measures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Axis {
    /// It may be empty.
    pub title: String,
    /// Follows the number at each tick, as `%` does.
    pub unit: String,
    /// Whether ticks fall on whole numbers only.
    pub is_whole: bool,
    /// Whether ticks are written with a decimal comma.
    pub has_comma: bool,
}

/// Columns that rise from 0, evenly spaced.
///
/// A terminal shows up to 64 of them as rows, with their figures; without colour a highlighted one
/// is darker than the rest. Where there are more than fit, each stands for the tallest of several.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Columns {
    /// What the labels are.
    pub title: String,
    /// What the heights are.
    pub up: Axis,
    /// From left to right.
    pub columns: Vec<Column>,
    /// A heading for each of a column's figures.
    pub headings: Vec<String>,
}

/// One column of a histogram.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Column {
    /// Under it. If the labels do not all fit, they are shown at even steps.
    pub label: String,
    /// Not negative.
    pub height: f64,
    /// Whether it stands out.
    pub is_highlighted: bool,
    /// Shown only in a terminal, as a table beside the rows.
    pub figures: Vec<String>,
}

/// A line through some points.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Curve {
    /// The horizontal axis.
    pub across: Axis,
    /// The vertical axis.
    pub up: Axis,
    /// From left to right.
    pub points: Vec<[f64; 2]>,
    /// A point that stands out, and its label.
    pub mark: Option<([f64; 2], String)>,
    /// The height of a horizontal line to compare with, and its label.
    pub level: Option<(f64, String)>,
}

/// Labelled horizontal bars.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bars {
    /// What their lengths are.
    pub across: Axis,
    /// The two ends of the axis. Segments are cut off there.
    pub range: [f64; 2],
    /// From top to bottom.
    pub bars: Vec<Bar>,
}

/// One row of a [`Bars`] chart.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bar {
    /// On its left.
    pub label: String,
    /// On its right.
    pub note: String,
    /// They need not touch.
    pub segments: Vec<Segment>,
}

/// A stretch of a bar.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Segment {
    /// Where it starts on the axis.
    pub from: f64,
    /// Where it ends.
    pub to: f64,
    /// Written in it, if it fits.
    pub label: String,
    /// The class of its colour, counted from 0. Without one it is grey, as for waste.
    pub colour: Option<u32>,
}

impl Chart {
    /// The number of a board's squares that would cost as much to draw.
    pub(crate) fn area(&self) -> usize {
        match self {
            Self::Bars(bars) => bars.bars.iter().map(|bar| 10 * (1 + bar.segments.len())).sum(),
            Self::Columns(_) | Self::Curve(_) => 1000,
        }
    }
}

impl Columns {
    fn scale(&self, most_steps: usize) -> Scale {
        let heights = self.columns.iter().map(|column| column.height);
        Scale::around(heights.chain([0.0]), &self.up, most_steps)
    }

    /// At most `most` columns, each with its height and whether it is highlighted; and how many of
    /// the real ones each stands for.
    fn merged(&self, most: usize) -> (Vec<(f64, bool)>, usize) {
        let size = self.columns.len().div_ceil(most.max(1)).max(1);
        let merge = |group: &[Column]| {
            let height = group.iter().map(|column| column.height).fold(0.0, f64::max);
            (height, group.iter().any(|column| column.is_highlighted))
        };
        (self.columns.chunks(size).map(merge).collect(), size)
    }

    /// Labels at least `least` columns apart, on round numbers if they are numbers. Each comes with
    /// the place of its middle, in columns.
    fn labels(&self, least: f64) -> impl Iterator<Item = (f64, &str)> {
        let step = scale::round_step(least.max(1.0)) as usize;
        let number = |index: usize| self.columns.get(index)?.label.parse::<i64>().ok();
        let stride = number(0).zip(number(1)).map_or(1, |(a, b)| a.abs_diff(b).max(1));
        let is_round = |&index: &usize| {
            number(index).is_some_and(|n| {
                n.unsigned_abs().is_multiple_of(stride.saturating_mul(step as u64))
            })
        };
        let first = (0..step.min(self.columns.len())).find(is_round).unwrap_or(0);
        let shown = self.columns.iter().enumerate().skip(first).step_by(step);
        shown.map(|(index, column)| (index as f64 + 0.5, column.label.as_str()))
    }
}

impl Curve {
    fn scales(&self, most_across: usize, most_up: usize) -> [Scale; 2] {
        let points = || self.points.iter().chain(self.mark.iter().map(|mark| &mark.0));
        let heights = points().map(|point| point[1]).chain(self.level.iter().map(|level| level.0));
        [
            Scale::within(points().map(|point| point[0]), &self.across, most_across),
            Scale::around(heights, &self.up, most_up),
        ]
    }
}
