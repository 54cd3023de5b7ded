//! The writers of picture files.

mod hairline;
mod raster;
mod svg;
mod tikz;
mod vector;

pub use raster::png;
pub use svg::{Icon, Svg};
pub use tikz::Tikz;
