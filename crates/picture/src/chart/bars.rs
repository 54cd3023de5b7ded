//! Horizontal bars in a file.

use tiny_skia::Point;

use super::paint::{Canvas, FONT, GAP, MARGIN, Room, WIDTH, widest};
use super::{Bars, Scale, Segment};
use crate::drawing::Pen;
use crate::palette::{self, Colour, INK};
use crate::text;

const ROW: f32 = 58.0;
const THICKNESS: f32 = 44.0;
const FONTS: [f32; 3] = [26.0, 21.0, 16.0];
const LONGEST_LABEL: usize = 60;

impl Segment {
    pub(super) fn fill(&self) -> Colour {
        self.colour.map_or(Colour(230, 229, 226), palette::class)
    }
}

/// A user's text on one line, of at most this many characters.
pub fn shortened(text: &str, most: usize) -> String {
    let plain = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    match text.chars().count() <= most {
        true => plain.collect(),
        false => plain.take(most.saturating_sub(1)).chain(['…']).collect(),
    }
}

impl Bars {
    /// As many ticks as fit in `room`, if each takes its label's characters and two more.
    pub(super) fn scale(&self, room: usize) -> Scale {
        let scale = |steps| Scale::within(self.range.into_iter(), &self.across, steps);
        scale((room / (scale(10).longest_label() + 2)).min(20))
    }

    fn texts(&self) -> Vec<[String; 2]> {
        let short = |text| shortened(text, LONGEST_LABEL);
        self.bars.iter().map(|bar| [short(&bar.label), short(&bar.note)]).collect()
    }

    pub(super) fn room(&self) -> Room {
        let texts = self.texts();
        let [left, right] = [0, 1].map(|side| {
            MARGIN + GAP + widest(texts.iter().map(|pair| pair[side].as_str())).max(MARGIN)
        });
        Room { left, right, top: MARGIN, height: ROW * self.bars.len() as f32 + GAP / 2.0 }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let scale = self.scale((WIDTH / (0.5 * FONT)) as usize);
        canvas.upright_grid(&scale);
        for (row, (bar, [label, note])) in self.bars.iter().zip(self.texts()).enumerate() {
            let start = canvas.corner + Point::from_xy(0.0, (row as f32 + 0.5) * ROW);
            let at = |across: f32, down: f32| start + Point::from_xy(across, down);
            canvas.write(&label, at(-GAP, 0.0), 0.0, FONT, INK);
            canvas.write(&note, at(WIDTH + GAP, 0.0), 1.0, FONT, INK);
            for segment in &bar.segments {
                let [from, to] =
                    [segment.from, segment.to].map(|end| scale.share(end) as f32 * WIDTH);
                let pen = Pen { colour: INK, width: ((to - from) / 4.0).clamp(0.25, 1.5) };
                let (top, bottom) = (at(from, -THICKNESS / 2.0), at(to, THICKNESS / 2.0));
                canvas.rectangle(top, bottom, segment.fill(), Some(pen));
                let label = shortened(&segment.label, LONGEST_LABEL);
                let fits = |&size: &f32| text::width(&label, size) + 6.0 <= to - from;
                if let Some(size) = FONTS.into_iter().find(fits) {
                    canvas.write(&label, at((from + to) / 2.0, 0.0), 0.5, size, INK);
                }
            }
        }
        canvas.horizontal_axis(scale.labels(), &self.across.title);
    }
}
