//! Diagrams made of characters.

use crate::coordinates::file_name;
use crate::field::Medium;
use crate::{Board, Cell, Field, Figure, Panel, Scene, View, palette, text};

pub(crate) const MOST_RANKS: usize = 100;
/// The spaces between panels that stand side by side.
const GUTTER: usize = 3;
/// Under a narrow board a caption may still be this wide.
const NARROWEST_CAPTION: usize = 32;
const NARROWEST_IN_STRIP: usize = 16;
pub(crate) const RESET: &str = "\x1b[0m";

/// What the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TerminalStyle {
    /// Paint the squares. Both ink and background are set, so any theme will do.
    pub colour: bool,
    /// Use chess glyphs and box drawing, not just ASCII.
    pub unicode: bool,
    /// The columns available.
    pub width: usize,
}

impl Scene {
    /// The scene as lines of text, each ending in `\n`, or `None` for a graph, or if a board is
    /// wider than `style.width` or has over 100 ranks. Panels share a row as far as `columns` and
    /// the width allow. Links are not shown.
    ///
    /// | | ASCII | Unicode |
    /// | --- | --- | --- |
    /// | Hole | blank | blank |
    /// | Empty | `.` | `·` |
    /// | Guarded | `+` | `×` |
    /// | Coloured | its number | its number |
    /// | Found piece | `Q` | `♕` |
    /// | Given piece | `q` | `♛` |
    /// | White and black men | `O` `X` | `○` `●` |
    /// | An empty square of a house | `:` | `▫` |
    /// | The way of a move | `*` | `→` |
    /// | A target | `+` | `×` |
    pub fn terminal(&self, style: TerminalStyle) -> Option<String> {
        let scene = self.stills(Medium::Terminal);
        // A graph has no diagram here, but that need not cost a board its own.
        let is_graph = |panel: &Panel| matches!(panel.view, View::Graph(_));
        let has_others = !scene.panels.iter().all(is_graph);
        let shown = scene.panels.iter().filter(|panel| !(has_others && is_graph(panel)));
        let blocks = shown.map(|panel| block(panel, style));
        let blocks: Vec<_> = blocks.collect::<Option<_>>()?;
        let pitch = blocks.iter().flatten().map(|line| line.width).max().unwrap_or(0) + GUTTER;
        let in_row = (style.width.saturating_add(GUTTER) / pitch).clamp(1, scene.panels_in_row());
        let rows: Vec<_> = blocks.chunks(in_row).map(|row| side_by_side(row, pitch)).collect();
        Some(rows.join("\n"))
    }
}

/// Text with the columns it takes, which escape codes do not add to.
pub(crate) struct Line {
    pub text: String,
    pub width: usize,
}

impl Line {
    pub fn plain(text: String) -> Self {
        Self { width: text.chars().count(), text }
    }

    pub fn push(&mut self, plain: &str) {
        self.text += plain;
        self.width += plain.chars().count();
    }
}

fn side_by_side(blocks: &[Vec<Line>], pitch: usize) -> String {
    let mut output = String::new();
    for index in 0..blocks.iter().map(Vec::len).max().unwrap_or(0) {
        let mut joined = String::new();
        for block in blocks {
            let (text, width) = block.get(index).map_or(("", 0), |line| (&line.text, line.width));
            joined += text;
            joined += &" ".repeat(pitch - width);
        }
        output += joined.trim_end();
        output.push('\n');
    }
    output
}

fn block(Panel { caption, view }: &Panel, style: TerminalStyle) -> Option<Vec<Line>> {
    let (board, field) = match view {
        View::Board(board) => (board, None),
        View::Sketch(sketch) => return Some(captioned(sketch.terminal(style)?, caption, style)),
        View::Cells(cells) => return Some(captioned(cells.terminal(style)?, caption, style)),
        View::Chart(chart) => return Some(captioned(chart.terminal(style)?, caption, style)),
        View::Map(map) => return Some(captioned(map.terminal(style)?, caption, style)),
        View::Field(field) if field.ranks <= MOST_RANKS && field.files <= style.width => {
            (&field.board(), Some(field))
        }
        _ => return None,
    };
    let digits = board.last_colour().map_or(1, |last| (u64::from(last) + 1).to_string().len());
    let digits = field.map_or(digits, Field::token_width);
    // A painted square needs three columns to have its piece in the middle.
    let square_widths: &[usize] =
        if style.colour || field.is_some() { &[digits + 2, digits + 1] } else { &[digits + 1] };
    let mut diagrams = square_widths.iter().map(|&square| Diagram { board, field, style, square });
    let diagram =
        diagrams.find(|diagram| board.ranks <= MOST_RANKS && diagram.width() <= style.width)?;

    let mut lines = vec![diagram.edge(if style.unicode { ['┌', '┐'] } else { ['+'; 2] })];
    lines.extend((0..board.ranks).map(|row| diagram.rank(row)));
    lines.push(diagram.edge(if style.unicode { ['└', '┘'] } else { ['+'; 2] }));
    if diagram.has_coordinates() {
        lines.extend(diagram.file_names());
    }

    let indent = " ".repeat(diagram.margin());
    let narrowest = if field.is_some() { NARROWEST_IN_STRIP } else { NARROWEST_CAPTION };
    let measure = diagram.width().max(narrowest).min(style.width) - indent.len();
    let caption = wrapped(caption, measure, style);
    lines.extend(caption.into_iter().map(|line| Line::plain(format!("{indent}{line}"))));
    Some(lines)
}

fn captioned(mut lines: Vec<Line>, caption: &str, style: TerminalStyle) -> Vec<Line> {
    let width = lines.iter().map(|line| line.width).fold(NARROWEST_CAPTION, usize::max);
    lines.extend(wrapped(caption, width.min(style.width), style).into_iter().map(Line::plain));
    lines
}

fn wrapped(caption: &str, measure: usize, style: TerminalStyle) -> Vec<String> {
    let caption =
        if style.unicode { caption } else { &caption.replace('×', "x").replace('…', "...") };
    text::wrap(caption, |line| line.chars().count() <= measure)
}

struct Diagram<'a> {
    board: &'a Board,
    /// What stands on the board, if its own cells do not say.
    field: Option<&'a Field>,
    style: TerminalStyle,
    /// The columns to a square.
    square: usize,
}

impl Diagram<'_> {
    fn has_coordinates(&self) -> bool {
        !self.field.is_some_and(|field| field.is_tray)
    }

    /// The columns left of the frame.
    fn margin(&self) -> usize {
        self.board.ranks.to_string().len() + 1
    }

    /// Unpainted squares start with a space, to match the one they end with.
    fn padding(&self) -> &'static str {
        if self.style.colour || self.field.is_some() { "" } else { " " }
    }

    fn inner_width(&self) -> usize {
        self.board.files.saturating_mul(self.square).saturating_add(self.padding().len())
    }

    fn width(&self) -> usize {
        self.inner_width().saturating_add(self.margin() + 2)
    }

    fn edge(&self, [left, right]: [char; 2]) -> Line {
        let (rule, arrow) = if self.style.unicode { ('─', '→') } else { ('-', '>') };
        let has_arrow = |column| self.board.torus && column == self.inner_width() / 2;
        let middle: String = (0..self.inner_width())
            .map(|column| if has_arrow(column) { arrow } else { rule })
            .collect();
        Line::plain(format!("{}{left}{middle}{right}", " ".repeat(self.margin())))
    }

    fn rank(&self, row: usize) -> Line {
        let (rule, arrow) = if self.style.unicode { ('│', '↑') } else { ('|', '^') };
        let side = if self.board.torus && row == self.board.ranks / 2 { arrow } else { rule };
        let (number, digits) = (self.board.ranks - row, self.margin() - 1);
        let number = if self.has_coordinates() { number.to_string() } else { String::new() };
        let squares: String =
            (0..self.board.files).map(|column| self.square_at(column, row)).collect();
        let text = format!("{number:>digits$} {side}{}{squares}{side}", self.padding());
        Line { text, width: self.width() }
    }

    fn square_at(&self, column: usize, row: usize) -> String {
        if let Some(field) = self.field {
            let is_dark = self.board.is_dark(column, row);
            return field.square_as_text((column, row), is_dark, self.square, self.style);
        }
        let cell = self.board.cell(column, row);
        if let Cell::Coloured(colour) = cell {
            return self.numbered(colour);
        }
        if !self.style.colour || cell == Cell::Hole {
            return self.centred(mark(cell, self.style.unicode));
        }
        // The nearest of the 256 colours to those of the pictures.
        let background = match (cell == Cell::Guarded, self.board.is_dark(column, row)) {
            (false, false) => 230,
            (false, true) => 180,
            (true, false) => 152,
            (true, true) => 110,
        };
        let mark = match cell {
            Cell::Empty => ' ',
            Cell::Guarded => mark(Cell::Empty, self.style.unicode),
            _ => mark(cell, self.style.unicode),
        };
        format!("\x1b[38;5;16;48;5;{background}m{}{RESET}", self.centred(mark))
    }

    fn numbered(&self, colour: u32) -> String {
        let number = format!("{:^1$}", u64::from(colour) + 1, self.square);
        if !self.style.colour {
            return number;
        }
        format!("\x1b[38;5;16;48;5;{}m{number}{RESET}", palette::class(colour).in_terminal())
    }

    fn centred(&self, mark: char) -> String {
        format!("{mark:^0$}", self.square)
    }

    /// Names of several letters read downwards, so that every file has one.
    fn file_names(&self) -> Vec<Line> {
        let names: Vec<_> = (0..self.board.files).map(file_name).collect();
        let indent = " ".repeat(self.margin() + 1) + self.padding();
        let line = |index| {
            let letters =
                names.iter().map(|name| self.centred(name.chars().nth(index).unwrap_or(' ')));
            Line::plain(indent.clone() + &letters.collect::<String>())
        };
        (0..names.last().map_or(0, String::len)).map(line).collect()
    }
}

pub(crate) fn mark(cell: Cell, unicode: bool) -> char {
    let [ascii, glyph] = match cell {
        Cell::Hole | Cell::Coloured(_) => [' ', ' '],
        Cell::Empty => ['.', '·'],
        Cell::Guarded => ['+', '×'],
        Cell::Piece { figure, given } => {
            let letter = letter(figure);
            let letter =
                if given { letter.to_lowercase().next().unwrap_or(letter) } else { letter };
            [letter, glyphs(figure).map_or(letter, |pair| pair[usize::from(given)])]
        }
    };
    if unicode { glyph } else { ascii }
}

fn letter(figure: Figure) -> char {
    match figure {
        Figure::King => 'K',
        Figure::Queen => 'Q',
        Figure::Rook => 'R',
        Figure::Bishop => 'B',
        Figure::Knight => 'N',
        Figure::Pawn => 'P',
        Figure::Amazon => 'M',
        Figure::Chancellor => 'C',
        Figure::Archbishop => 'A',
        Figure::Nightrider => 'H',
        Figure::Fairy(letter) if letter.is_alphanumeric() => letter,
        Figure::Fairy(_) => '?',
    }
}

/// White and black. Few terminal fonts have the fairy pieces, so those stay letters.
fn glyphs(figure: Figure) -> Option<[char; 2]> {
    match figure {
        Figure::King => Some(['♔', '♚']),
        Figure::Queen => Some(['♕', '♛']),
        Figure::Rook => Some(['♖', '♜']),
        Figure::Bishop => Some(['♗', '♝']),
        Figure::Knight => Some(['♘', '♞']),
        Figure::Pawn => Some(['♙', '♟']),
        _ => None,
    }
}
