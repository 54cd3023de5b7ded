//! What the two vector formats share.

use std::fmt;

use crate::drawing::{Pattern, Run};

/// The length of a dash that shows as a disc. Some viewers skip dashes of no length.
const DOT: f32 = 0.002;

/// Displays with at most two decimals.
pub struct Short(pub f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Adding zero turns -0 into 0.
        ((f64::from(self.0) * 100.0).round() / 100.0 + 0.0).fmt(f)
    }
}

/// A pattern as a dashed line along the middle of each run. Lengths are in squares.
pub struct Dashed {
    pub width: f32,
    pub round_caps: bool,
    /// The dash and the gap, unless the line is solid.
    pub dashes: Option<(f32, f32)>,
    /// How far the line starts from the left edge of its run.
    pub inset: f32,
    shortfall: f32,
}

impl Dashed {
    pub fn of(pattern: Pattern) -> Self {
        let solid =
            Self { width: 1.0, round_caps: false, dashes: None, inset: 0.0, shortfall: 0.0 };
        match pattern {
            Pattern::Solid => solid,
            Pattern::Alternate => Self { dashes: Some((1.0, 1.0)), ..solid },
            Pattern::Squares(width) => Self {
                width,
                dashes: Some((width, 1.0 - width)),
                inset: (1.0 - width) / 2.0,
                shortfall: 1.0 - width,
                ..solid
            },
            Pattern::Discs(width) => Self {
                width,
                round_caps: true,
                dashes: Some((DOT, 1.0 - DOT)),
                inset: 0.5,
                shortfall: 0.5,
            },
        }
    }

    pub fn length(&self, run: &Run) -> f32 {
        run.length as f32 - self.shortfall
    }
}
