//! What the symbols of a board mean. Some depend on which others it has.

use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::mines::{Seen, around};

use super::layout::Row;

const CLOSED: &str = "?#HhUu■□▢▪▫◻◼⬜⬛🟦🟩❓❔█▓▒░";
const FLAGS: &str = "*FfMmBbPp!@⚑⚐🚩💣ФфМм";
const CROSSES: &str = "xXхХ×";
const BLANKS: &str = "._-·–—";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symbol {
    Sure(Seen),
    /// A closed cell, or else a flag.
    Cross,
    /// A closed cell, or else a zero.
    Blank,
    /// The same, with nothing written.
    Empty,
}

pub fn is_symbol(letter: char) -> bool {
    [CLOSED, FLAGS, CROSSES].iter().any(|symbols| symbols.contains(letter))
}

/// Whether a cell is written with a symbol that may mean "closed".
pub fn may_be_closed(cell: &str) -> bool {
    matches!(symbol(cell), Some(Symbol::Sure(Seen::Closed) | Symbol::Cross | Symbol::Blank))
}

/// `10` to `12` are the codes of ms_toollib: closed, flagged, and closed but marked safe.
fn symbol(cell: &str) -> Option<Symbol> {
    let is_in = |symbols: &str| cell.chars().count() == 1 && symbols.contains(cell);
    let whole = [".0", ",0"].iter().find_map(|it| cell.strip_suffix(it)).unwrap_or(cell);
    Some(match whole.parse::<i8>() {
        Ok(number @ 0..=8) => Symbol::Sure(Seen::Number(number as u8)),
        Ok(-1 | 10 | 12) => Symbol::Sure(Seen::Closed),
        Ok(11) => Symbol::Sure(Seen::Flag),
        _ if cell.is_empty() => Symbol::Empty,
        _ if is_in(CLOSED) => Symbol::Sure(Seen::Closed),
        _ if is_in(FLAGS) => Symbol::Sure(Seen::Flag),
        _ if is_in(CROSSES) => Symbol::Cross,
        _ if is_in(BLANKS) => Symbol::Blank,
        _ => return None,
    })
}

/// For rows of one length.
pub fn meanings(rows: &[Row]) -> Result<Vec<Vec<Seen>>, Message> {
    let (columns, mut symbols) = (rows[0].cells.len(), Vec::new());
    for Row { line, cells } in rows {
        for cell in cells {
            let unknown = || at_line(*line, message!("mines-symbol", text = excerpt(cell)));
            symbols.push(symbol(cell).ok_or_else(unknown)?);
        }
    }
    let has = |symbol| symbols.contains(&symbol);
    let (has_zero, has_closed) =
        (has(Symbol::Sure(Seen::Number(0))), has(Symbol::Sure(Seen::Closed)));
    // The game opens every cell round a zero, so a zero touches no cross.
    let touches_cross = |kind| {
        let mut places = (0..symbols.len()).filter(|&at| symbols[at] == kind);
        places.any(|at| around(at, columns, rows.len()).any(|it| symbols[it] == Symbol::Cross))
    };
    let is_zero = |kind| {
        let is_closed_written = has_closed
            || (kind == Symbol::Empty && has(Symbol::Blank))
            || (has(Symbol::Cross) && !touches_cross(kind));
        !has_zero && is_closed_written
    };
    let unsure = |kind| if is_zero(kind) { Seen::Number(0) } else { Seen::Closed };
    let (blank, empty) = (unsure(Symbol::Blank), unsure(Symbol::Empty));
    let is_cross_a_flag = has_closed
        || (has(Symbol::Blank) && blank == Seen::Closed)
        || (has(Symbol::Empty) && empty == Seen::Closed);
    let meaning = |symbol: &Symbol| match *symbol {
        Symbol::Sure(seen) => seen,
        Symbol::Cross if is_cross_a_flag => Seen::Flag,
        Symbol::Cross => Seen::Closed,
        Symbol::Blank => blank,
        Symbol::Empty => empty,
    };
    Ok(symbols.chunks(columns.max(1)).map(|row| row.iter().map(meaning).collect()).collect())
}
