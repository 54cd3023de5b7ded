//! Charts made of characters.

use super::bars::shortened;
use super::{Bar, Bars, Chart, Columns, Curve, Scale};
use crate::TerminalStyle;
use crate::palette::{self, Colour, HALO};
use crate::terminal::{Line, MOST_RANKS, RESET};

const MOST_ROWS: usize = 64;
const WIDEST_PLOT: usize = 64;
const NARROWEST_PLOT: usize = 10;
const LONGEST_ROW: usize = 30;
const PLOT_ROWS: usize = 12;
const STEPS_UP: usize = 5;

impl Chart {
    /// None if the terminal is too narrow, or there are too many bars.
    pub(crate) fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        match self {
            Self::Columns(columns) => columns.as_rows(style).or_else(|| columns.upright(style)),
            Self::Curve(curve) => curve.terminal(style),
            Self::Bars(bars) => bars.terminal(style),
        }
    }
}

fn glyph(style: TerminalStyle, ascii: char, unicode: char) -> char {
    if style.unicode { unicode } else { ascii }
}

fn longest<'a>(texts: impl Iterator<Item = &'a String>) -> usize {
    texts.map(|text| text.chars().count()).max().unwrap_or(0)
}

/// The characters left for a plot beside `taken` others.
fn plot_width(style: TerminalStyle, taken: usize, most: usize) -> Option<usize> {
    Some(style.width.saturating_sub(taken).min(most)).filter(|&width| width >= NARROWEST_PLOT)
}

/// Adds text in an ink, or with `is_ground` in black on that colour.
fn push_painted(line: &mut Line, text: &str, colour: Option<Colour>, is_ground: bool) {
    let Some(colour) = colour else { return line.push(text) };
    let opening = if is_ground { "38;5;16;48" } else { "38" };
    line.text += &format!("\x1b[{opening};5;{}m", colour.in_terminal());
    line.push(text);
    line.text += RESET;
}

/// The rule under a plot that begins `indent` characters in, the labels that fit, and the title.
fn foot<'a>(
    style: TerminalStyle,
    [indent, width]: [usize; 2],
    ticks: impl Iterator<Item = (usize, &'a str)>,
    title: &str,
) -> Vec<Line> {
    let (mut rule, mut labels) = (vec![glyph(style, '-', '─'); width], Line::plain(String::new()));
    for (place, label) in ticks {
        let (place, length) = (place.min(width - 1), label.chars().count());
        let start = (indent + place).saturating_sub(length / 2);
        if (labels.width == 0 || start > labels.width) && start + length <= style.width {
            rule[place] = glyph(style, '+', '┬');
            labels.push(&format!("{}{label}", " ".repeat(start - labels.width)));
        }
    }
    let rule =
        " ".repeat(indent - 1) + &String::from_iter([glyph(style, '+', '└')].iter().chain(&rule));
    let title = (!title.is_empty()).then(|| format!("{:indent$}{title:^width$}", ""));
    [Line::plain(rule), labels].into_iter().chain(title.map(Line::plain)).collect()
}

/// The rows of a plot from the top, each begun with its part of the vertical axis.
fn side(style: TerminalStyle, scale: &Scale) -> Vec<Line> {
    let (steps, width) = ((scale.ticks.len() - 1).max(1), scale.longest_label());
    let rows_in_step = PLOT_ROWS.div_ceil(steps);
    let row = |row: usize| match scale.ticks.get(row / rows_in_step) {
        Some((_, label)) if row.is_multiple_of(rows_in_step) => {
            format!("{label:>width$} {}", glyph(style, '+', '┤'))
        }
        _ => format!("{:width$} {}", "", glyph(style, '|', '│')),
    };
    (0..=steps * rows_in_step).rev().map(row).map(Line::plain).collect()
}

fn titled(title: &str, lines: impl Iterator<Item = Line>) -> Vec<Line> {
    (!title.is_empty()).then(|| Line::plain(title.to_owned())).into_iter().chain(lines).collect()
}

impl Columns {
    fn block(&self, style: TerminalStyle) -> impl Fn(bool) -> (char, Option<Colour>) {
        let has_highlights = self.columns.iter().any(|column| column.is_highlighted);
        move |is_highlighted| match (style.colour, has_highlights && !is_highlighted) {
            (false, true) => (glyph(style, ':', '░'), None),
            (false, false) => (glyph(style, '#', '█'), None),
            _ => (
                glyph(style, '#', '█'),
                Some(if is_highlighted { HALO } else { palette::class(1) }),
            ),
        }
    }

    fn as_rows(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        let columns = Some(&self.columns).filter(|columns| columns.len() <= MOST_ROWS)?;
        let label_width = longest(columns.iter().map(|column| &column.label).chain([&self.title]));
        let widths = self.headings.iter().enumerate().map(|(index, heading)| {
            2 + longest(
                columns.iter().filter_map(|column| column.figures.get(index)).chain([heading]),
            )
        });
        let widths: Vec<usize> = widths.collect();
        let length =
            plot_width(style, label_width + widths.iter().sum::<usize>() + 2, LONGEST_ROW)?;
        let row = |label: &str, figures: &[String]| {
            let cells =
                figures.iter().zip(&widths).map(|(figure, &width)| format!("{figure:>width$}"));
            Line::plain(format!("{label:>label_width$}{}  ", cells.collect::<String>()))
        };
        let tallest = columns.iter().map(|column| column.height).fold(f64::MIN_POSITIVE, f64::max);
        let (mut lines, block) = (vec![row(&self.title, &self.headings)], self.block(style));
        for column in columns {
            let (mut line, (block, colour)) =
                (row(&column.label, &column.figures), block(column.is_highlighted));
            let blocks = (column.height / tallest * length as f64).round() as usize;
            let blocks = blocks.max(column.is_highlighted.into());
            push_painted(&mut line, &block.to_string().repeat(blocks), colour, false);
            lines.push(line);
        }
        Some(lines)
    }

    fn upright(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        let scale = self.scale(STEPS_UP);
        let indent = scale.longest_label() + 2;
        let (columns, size) = self.merged(plot_width(style, indent, WIDEST_PLOT)?);
        let (mut lines, block) = (side(style, &scale), self.block(style));
        let top = lines.len() - 1;
        for (row, line) in lines.iter_mut().rev().enumerate() {
            for &(height, is_highlighted) in &columns {
                let (block, colour) = block(is_highlighted);
                match (height > 0.0 || is_highlighted)
                    && (scale.share(height) * top as f64).round() >= row as f64
                {
                    true => push_painted(line, &block.to_string(), colour, false),
                    false => line.push(" "),
                }
            }
        }
        let apart = (longest(self.columns.iter().map(|column| &column.label)) + 3) * size;
        let ticks = self.labels(apart as f64).map(|(place, label)| (place as usize / size, label));
        lines.extend(foot(style, [indent, columns.len().max(1)], ticks, &self.title));
        Some(titled(&self.up.title, lines.into_iter()))
    }
}

impl Curve {
    fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        let [across, up] = self.scales(8, STEPS_UP);
        let indent = up.longest_label() + 2;
        let width = plot_width(style, indent, WIDEST_PLOT)?;
        let mut lines = side(style, &up);
        let mut rows = vec![vec![' '; width]; lines.len()];
        let row = |height| ((1.0 - up.share(height)) * (lines.len() - 1) as f64).round() as usize;
        let column = |share: f64| (share * (width - 1) as f64).round() as usize;
        let (mark, level) = (glyph(style, '@', '◆'), glyph(style, '-', '┄'));
        self.level.iter().for_each(|(height, _)| rows[row(*height)].fill(level));
        let points = self.points.iter().map(|point| (point, glyph(style, '*', '·')));
        for ([x, y], dot) in points.chain(self.mark.iter().map(|(point, _)| (point, mark))) {
            rows[row(*y)][column(across.share(*x))] = dot;
        }
        lines.iter_mut().zip(rows).for_each(|(line, row)| line.push(&String::from_iter(row)));
        let ticks = across.labels().map(|(share, label)| (column(share), label));
        lines.extend(foot(style, [indent, width], ticks, &self.across.title));
        let keys = [
            self.mark.as_ref().map(|each| (mark, &each.1)),
            self.level.as_ref().map(|each| (level, &each.1)),
        ];
        let keys =
            keys.into_iter().flatten().map(|(sign, label)| format!("{:indent$}{sign} {label}", ""));
        Some(titled(&self.up.title, lines.into_iter().chain(keys.map(Line::plain))))
    }
}

impl Bars {
    fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        let bars = Some(&self.bars).filter(|bars| bars.len() <= MOST_RANKS)?;
        let short = |text| shortened(text, style.width / 3);
        let labels: Vec<String> = bars.iter().map(|bar| short(&bar.label)).collect();
        let notes: Vec<String> = bars.iter().map(|bar| short(&bar.note)).collect();
        let label_width = longest(labels.iter());
        let width = plot_width(style, label_width + longest(notes.iter()) + 3, WIDEST_PLOT)?;
        let scale = self.scale(width);
        let row = |(bar, (label, note)): (&Bar, (&String, &String))| {
            let mut line = Line::plain(format!("{label:>label_width$} {}", glyph(style, '|', '│')));
            push_segments(&mut line, bar, &scale, width, style);
            line.push(&format!(" {note}"));
            line
        };
        let rows = bars.iter().zip(labels.iter().zip(&notes)).map(row);
        let ticks = scale.labels().map(|(share, label)| ((share * width as f64) as usize, label));
        Some(rows.chain(foot(style, [label_width + 2, width], ticks, &self.across.title)).collect())
    }
}

/// Without colour a segment is `[= label =]`, or dotted if it is grey.
fn push_segments(line: &mut Line, bar: &Bar, scale: &Scale, width: usize, style: TerminalStyle) {
    let mut segments: Vec<_> = bar.segments.iter().collect();
    segments.sort_by(|a, b| a.from.total_cmp(&b.from));
    let mut used = 0;
    for segment in segments {
        let place = |end| ((scale.share(end) * width as f64).round() as usize).max(used);
        let (start, end) = (place(segment.from), place(segment.to));
        let inner = (end.max(start) - start).saturating_sub(2);
        let fits = segment.label.chars().count() <= inner;
        let label = if fits { shortened(&segment.label, inner) } else { String::new() };
        let text = match (end.saturating_sub(start), style.colour, segment.colour) {
            (0, ..) => continue,
            (1, false, None) => ".".to_owned(),
            (1, ..) => glyph(style, '|', '▕').to_string(),
            (_, true, _) => format!(" {label:^inner$}{}", glyph(style, '|', '▕')),
            (_, false, Some(_)) => format!("[{label:=^inner$}]"),
            (_, false, None) => format!(".{label:.^inner$}."),
        };
        line.push(&" ".repeat(start - used));
        push_painted(line, &text, style.colour.then(|| segment.fill()), true);
        used = end;
    }
    line.push(&" ".repeat(width - used));
}
