//! A sketch of a map in Braille characters, which have two dots across and four down.

use super::{Map, Use};
use crate::network::{length, times};
use crate::terminal::Line;
use crate::{Mark, TerminalStyle};

const WIDEST: usize = 78;
const TALLEST: usize = 24;
const DOTS: [[u32; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];

impl Map {
    /// With more places than this a sketch would be a blot.
    pub const MOST_SKETCHED: usize = 1100;

    pub(crate) fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        if !(1..=Self::MOST_SKETCHED).contains(&self.places.len()) || style.width < 20 {
            return None;
        }
        let rows = (8 + self.places.len() / 6).min(TALLEST);
        let (points, size) =
            self.fitted([2 * style.width.min(WIDEST) - 1, 4 * rows - 1].map(|side| side as f32));
        let mut cells =
            vec![vec![0; (size.x + 0.5) as usize / 2 + 1]; (size.y + 0.5) as usize / 4 + 1];
        let legs = self
            .ways
            .iter()
            .filter(|way| way.used != Use::Idle)
            .map(|way| way.ends.map(|end| end as usize));
        for [a, b] in legs
            .chain((0..points.len()).map(|at| [at, at]))
            .filter(|[a, b]| *a.max(b) < points.len())
        {
            let along = points[b] - points[a];
            let steps = length(along) as usize + 1;
            for at in (0..=steps).map(|step| points[a] + times(along, step as f32 / steps as f32)) {
                let (x, y) = ((at.x + 0.5) as usize, (at.y + 0.5) as usize);
                if let Some(cell) = cells.get_mut(y / 4).and_then(|row| row.get_mut(x / 2)) {
                    *cell |= DOTS[y % 4][x % 2];
                }
            }
        }
        let glyph = |&dots: &u32| match dots {
            0 => ' ',
            _ if style.unicode => char::from_u32(0x2800 + dots).unwrap_or(' '),
            _ => '.',
        };
        let mut lines: Vec<Vec<char>> =
            cells.iter().map(|row| row.iter().map(glyph).collect()).collect();
        for (_, at) in
            points.iter().enumerate().filter(|(place, _)| self.graph.mark(*place) == Mark::Chosen)
        {
            lines[(at.y + 0.5) as usize / 4][(at.x + 0.5) as usize / 2] =
                if style.unicode { '●' } else { 'O' };
        }
        Some(lines.into_iter().map(|line| Line::plain(String::from_iter(line))).collect())
    }
}
