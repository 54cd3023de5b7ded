//! A grid of cells as characters.

use super::{Border, Cells, Entry, Fill, words};
use crate::TerminalStyle;
use crate::terminal::{Line, MOST_RANKS};

/// The widths to which words are cut, in the order they are tried.
const WORD_WIDTHS: [usize; 8] = [14, 12, 10, 8, 7, 6, 5, 4];
/// By the arms that meet: 1 left, 2 right, 4 up and 8 down.
const JOINTS: [char; 16] =
    [' ', '─', '─', '─', '│', '┘', '└', '┴', '│', '┐', '┌', '┬', '│', '┤', '├', '┼'];

impl Cells {
    /// The lines of the diagram, unless it is too large.
    pub(crate) fn terminal(&self, style: TerminalStyle) -> Option<Vec<Line>> {
        if self.rows > MOST_RANKS || self.columns > style.width / 2 {
            return None;
        }
        // A painted cell looks best with a space on both sides.
        let is_painted = style.colour && self.entries.iter().any(|it| it.fill.colour().is_some());
        let tries = WORD_WIDTHS.into_iter().flat_map(|most| [(most, is_painted), (most, false)]);
        tries
            .map(|(most, is_padded)| Table::new(self, style, most, is_padded).lines())
            .find(|lines| lines.iter().all(|line| line.width <= style.width))
    }
}

struct Table<'a> {
    cells: &'a Cells,
    style: TerminalStyle,
    /// The lines of each cell.
    texts: Vec<Vec<Line>>,
    /// For each column, the width of its text and the spaces after that.
    widths: Vec<(usize, usize)>,
    /// Whether a line runs left of each column, anywhere, and right of the last.
    is_parted: Vec<bool>,
    /// Cells of several lines are all ruled off.
    is_tall: bool,
    has_pencil: bool,
}

impl<'a> Table<'a> {
    fn new(cells: &'a Cells, style: TerminalStyle, most: usize, is_padded: bool) -> Self {
        let (columns, rows) = (cells.columns, cells.rows);
        let entries = (0..columns * rows).map(|at| cells.entry(at % columns, at / columns));
        let texts: Vec<_> = entries.clone().map(|entry| words::lines(entry, most, style)).collect();
        let is_tall = texts.iter().any(|lines| lines.len() > 1);
        let has_pencil = entries.clone().any(|entry| !entry.pencil.is_empty());
        let has_signs = entries.chain(&cells.below).any(|it| words::sign(it, style).is_some());
        let (widths, is_parted) = Default::default();
        let mut table = Self { cells, style, texts, widths, is_parted, is_tall, has_pencil };
        table.is_parted =
            (0..=columns).map(|at| (0..rows).any(|row| table.is_upright(at, row))).collect();

        let width = |column: usize| {
            let lines = table.texts.iter().skip(column).step_by(columns).flatten();
            let below = cells.below.get(column).map_or(0, |entry| entry.text.chars().count());
            let number = if cells.numbered { (column + 1).to_string().len() } else { 1 };
            lines.map(|line| line.width).fold(below.max(number), usize::max)
        };
        let widest = (0..columns).map(width).max().unwrap_or(0);
        let measure = |column: usize| {
            let after = usize::from(is_padded || has_signs || table.is_parted[column + 1]);
            (if has_pencil { width(column) } else { widest }, after.max(usize::from(has_pencil)))
        };
        table.widths = (0..columns).map(measure).collect();
        table
    }

    fn shows(&self, border: Border) -> bool {
        border == Border::Thick || (self.is_tall && border == Border::Thin)
    }

    fn is_upright(&self, column: usize, row: usize) -> bool {
        self.shows(self.cells.border_left_of(column, row))
    }

    fn is_level(&self, column: usize, row: usize) -> bool {
        self.shows(self.cells.border_above(column, row))
    }

    fn joint(&self, arms: [bool; 4]) -> String {
        let joint = JOINTS[arms.iter().rev().fold(0, |bits, &arm| 2 * bits + usize::from(arm))];
        match joint {
            _ if self.style.unicode => joint,
            ' ' => ' ',
            '─' => '-',
            '│' => '|',
            _ => '+',
        }
        .to_string()
    }

    fn lines(&self) -> Vec<Line> {
        let cells = self.cells;
        let mut lines = Vec::new();
        if cells.numbered {
            let numbers = (1..=cells.columns).map(|number| number.to_string());
            let numbers: Vec<_> = numbers
                .map(|text| Entry { text, ink: super::Ink::Faint, ..Entry::default() })
                .collect();
            lines.push(self.margin(&numbers));
        }
        for row in 0..=cells.rows {
            if (0..cells.columns).any(|column| self.is_level(column, row)) {
                let corner = cells.right.get(cells.rows).filter(|_| row == 0);
                lines.push(self.ending_in(self.rule(row), corner));
            }
            let texts = self.texts.iter().skip(row * cells.columns).take(cells.columns);
            for index in 0..texts.map(|lines| lines.len().max(1)).max().unwrap_or(0) {
                let beside = cells.right.get(row).filter(|_| index == 0);
                lines.push(self.ending_in(self.row(row, index), beside));
            }
        }
        if !cells.below.is_empty() {
            lines.push(self.ending_in(self.margin(&cells.below), cells.below.get(cells.columns)));
        }
        lines
    }

    /// The start of a line, left of the frame.
    fn start(&self, number: Option<usize>) -> Line {
        let digits = self.cells.rows.to_string().len();
        let number = number.map(|number| number.to_string()).unwrap_or_default();
        Line::plain(if self.cells.numbered { format!("{number:>digits$} ") } else { String::new() })
    }

    fn ending_in(&self, mut line: Line, entry: Option<&Entry>) -> Line {
        if let Some(entry) = entry {
            let text = self.margin_text(entry);
            let sign = words::sign(entry, self.style).map(String::from).unwrap_or_default();
            words::append(&mut line, entry, &text, [1, 0], self.style.colour);
            line.push(&sign);
        }
        line
    }

    fn margin_text(&self, entry: &Entry) -> Line {
        let entry = Entry { fill: Fill::Void, ..entry.clone() };
        let lines = words::lines(&entry, usize::MAX, self.style);
        lines.into_iter().next().unwrap_or(Line::plain(String::new()))
    }

    fn rule(&self, row: usize) -> Line {
        let mut line = self.start(None);
        for column in 0..=self.cells.columns {
            let is_level = self.is_level(column, row);
            if self.is_parted[column] {
                let left = column > 0 && self.is_level(column - 1, row);
                let up = row > 0 && self.is_upright(column, row - 1);
                line.push(&self.joint([left, is_level, up, self.is_upright(column, row)]));
            }
            if let Some((width, after)) = self.widths.get(column) {
                line.push(
                    &self.joint([is_level, is_level, false, false]).repeat(1 + width + after),
                );
            }
        }
        line
    }

    fn row(&self, row: usize, index: usize) -> Line {
        let mut line = self.start((index == 0).then_some(row + 1));
        let blank = Line::plain(String::new());
        for column in 0..=self.cells.columns {
            if self.is_parted[column] {
                let is_upright = self.is_upright(column, row);
                line.push(&self.joint([false, false, is_upright, is_upright]));
            }
            if column < self.cells.columns {
                let text = self.texts[row * self.cells.columns + column].get(index);
                self.cell(&mut line, column, self.cells.entry(column, row), text.unwrap_or(&blank));
            }
        }
        line
    }

    fn margin(&self, entries: &[Entry]) -> Line {
        let mut line = self.start(None);
        for column in 0..=self.cells.columns {
            line.push(if self.is_parted[column] { " " } else { "" });
            if let Some(entry) = entries.get(column).filter(|_| column < self.cells.columns) {
                self.cell(&mut line, column, entry, &self.margin_text(entry));
            }
        }
        line
    }

    /// Candidates stand on the left of their cell, words in the middle and numbers on the right.
    fn cell(&self, line: &mut Line, column: usize, entry: &Entry, text: &Line) {
        let (width, after) = self.widths[column];
        let spare = width.saturating_sub(text.width);
        let before = match (self.has_pencil, self.is_tall) {
            (true, _) => 0,
            (_, true) => spare / 2,
            _ => spare,
        };
        let mut text = Line { text: text.text.clone(), width: text.width };
        let sign = words::sign(entry, self.style).filter(|_| text.width > 0);
        text.push(&sign.map(String::from).unwrap_or_default());
        let after = (width + after).saturating_sub(before + text.width);
        words::append(line, entry, &text, [1 + before, after], self.style.colour);
    }
}
