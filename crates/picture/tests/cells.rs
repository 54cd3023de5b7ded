//! Grids of cells, in the terminal and in files.

use igolka_picture::{
    Cells, Entry, Fill, Format, Ink, Link, Panel, Pencil, Scene, TerminalStyle, Tint, View,
};

const PLAIN: TerminalStyle = TerminalStyle { colour: false, unicode: true, width: 80 };

fn entry(text: impl ToString) -> Entry {
    Entry { text: text.to_string(), ..Entry::default() }
}

fn square(side: usize, entry: impl Fn(usize) -> Entry) -> Cells {
    let entries = (0..side * side).map(entry).collect();
    Cells { columns: side, rows: side, entries, ..Cells::default() }
}

fn scene(cells: Cells) -> Scene {
    Scene { columns: 1, panels: vec![Panel { caption: String::new(), view: View::Cells(cells) }] }
}

fn shown(cells: Cells, style: TerminalStyle) -> Vec<String> {
    scene(cells).terminal(style).unwrap().lines().map(String::from).collect()
}

#[test]
fn lines_part_regions() {
    let digits = ["1", "", "3", "", "2", "", "", "", "1"];
    let cells =
        Cells { regions: vec![0, 0, 1, 0, 1, 1, 2, 2, 2], ..square(3, |at| entry(digits[at])) };
    let expected = [
        "┌───────┬───┐",
        "│ 1   · │ 3 │",
        "│   ┌───┘   │",
        "│ · │ 2   · │",
        "├───┴───────┤",
        "│ ·   ·   1 │",
        "└───────────┘",
    ];
    assert_eq!(shown(cells.clone(), PLAIN), expected);
    let ascii = shown(cells, TerminalStyle { unicode: false, ..PLAIN });
    assert_eq!(ascii[..3], ["+-------+---+", "| 1   . | 3 |", "|   +---+   |"]);
}

#[test]
fn margins_stand_beside_their_lines() {
    let wrong = Entry { ink: Ink::Wrong, ..entry(7) };
    let (right, below) = (vec![entry(3), wrong, entry(5)], vec![entry(4), entry(6), entry(5)]);
    let cells = Cells { right, below, ..square(2, |at| entry(at + 1)) };
    let expected = ["┌─────┐ 5", "│ 1 2 │ 3", "│ 3 4 │ 7!", "└─────┘", "  4 6   5"];
    assert_eq!(shown(cells, PLAIN), expected);
}

#[test]
fn candidates_are_written_as_on_a_forum() {
    let mark = |place: u8, tint| Pencil { place, text: (place + 1).to_string(), tint };
    let mut cells = Cells { pencil_columns: 2, ..square(2, entry) };
    cells.entries[0] = Entry {
        pencil: vec![mark(0, Tint::Removed), mark(1, Tint::Pattern), mark(3, Tint::None)],
        ..Entry::default()
    };
    assert_eq!(shown(cells, PLAIN)[1..3], ["│ 24-1* 1 │", "│ 2     3 │"]);
}

#[test]
fn numbers_are_never_cut_but_words_are() {
    let narrow = TerminalStyle { width: 20, ..PLAIN };
    assert_eq!(scene(square(3, |_| entry(123_456_789))).terminal(narrow), None);
    assert_eq!(shown(square(3, |_| entry("Piccadilly")), narrow)[1], "│ Pic. Pic. Pic. │");
}

#[test]
fn a_large_square_stays_small() {
    let heat = |at: usize| Entry { fill: Fill::Heat((at / 40) as u8), ..entry(at + 1) };
    for format in [Format::Svg, Format::Tikz] {
        assert!(scene(square(100, heat)).render(format).unwrap().len() < 2_000_000);
    }
}

#[test]
fn what_is_missing_or_out_of_range_is_left_out() {
    let links = vec![Link { from: (0, 0), to: (99, 200), strong: true }];
    let short = Cells { columns: 2, rows: 2, regions: vec![1], links, ..Cells::default() };
    let blank =
        Cells { columns: 2, rows: 2, regions: vec![1, 0, 0, 0], ..square(2, |_| entry("")) };
    for format in [Format::Svg, Format::Png, Format::Tikz] {
        assert_eq!(scene(short.clone()).render(format), scene(blank.clone()).render(format));
        assert!(scene(Cells::default()).render(format).is_ok());
    }
    assert!(scene(Cells::default()).terminal(PLAIN).is_some());
}
