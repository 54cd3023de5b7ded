//! The files of BPPLIB, the OR-Library and Pisinger. Each states how many items it has.

use igolka_input::table::is_comment;
use igolka_input::{at_line, excerpt, lines};
use igolka_messages::{Message, message};
use igolka_rules::pack::{Amount, Item};

use super::{List, Wanted, cell};

/// A line's number and its words.
type Line<'a> = (usize, Vec<&'a str>);

/// Nothing, if the text is in none of these formats.
pub(super) fn read(text: &str, wanted: &Wanted) -> Result<Option<List>, Message> {
    let is_gap = |c: char| c.is_whitespace() || c == ';' || c == '\u{200b}' || c == '\u{feff}';
    let words = |line| Vec::from_iter(str::split(line, is_gap).filter(|word| !word.is_empty()));
    let lines = lines(text).filter(|line| !is_comment(line.1)).map(|line| (line.0, words(line.1)));
    let lines: Vec<Line> = lines.filter(|line| !line.1.is_empty()).collect();
    let is_numeric = |line: &Line| line.1.iter().all(|word| cell::is_numeric(word));
    let is_key = |line: &Line, key| line.1.len() == 2 && line.1[0].eq_ignore_ascii_case(key);
    let starts = |is_start: &dyn Fn(&[Line]) -> bool| -> Vec<usize> {
        (0..lines.len().saturating_sub(2)).filter(|&at| is_start(&lines[at..at + 3])).collect()
    };
    let named = starts(&|next| is_key(&next[1], "n") && is_key(&next[2], "c"));
    if !named.is_empty() {
        return pisinger(chosen(&lines, &named, wanted)?).map(Some);
    }
    // The OR-Library's heading is the capacity, the number of items and the best known plan.
    let library = starts(&|next| {
        let widths = next.iter().map(|line| line.1.len());
        !is_numeric(&next[0]) && next[1..].iter().all(is_numeric) && widths.eq([1, 3, 1])
    });
    if library.first().is_some_and(|&first| first <= 1) && !wanted.values {
        let lines = chosen(&lines, &library, wanted)?;
        return counted([lines[1].1[1], lines[1].1[0]], lines[1].0, &lines[2..], false).map(Some);
    }
    // Wäscher and Schwerin put a name in quotes above each instance.
    let quoted = starts(&|next| next[0].1[0].starts_with('\'') && next[1..].iter().all(is_numeric));
    let lines = match quoted.first() {
        Some(0) => &chosen(&lines, &quoted, wanted)?[1..],
        _ => &lines[..],
    };
    if lines.iter().take(3).all(is_numeric) { plain(lines, wanted) } else { Ok(None) }
}

/// The lines of the wanted instance, from its name.
fn chosen<'a, 'b>(
    lines: &'a [Line<'b>],
    starts: &[usize],
    wanted: &Wanted,
) -> Result<&'a [Line<'b>], Message> {
    let name = |&start: &usize| lines[start].1.join(" ").replace('\'', "");
    let place = match &wanted.instance {
        None => (starts.len() == 1).then_some(0),
        Some(typed) => (starts.iter().position(|start| name(start).eq_ignore_ascii_case(typed)))
            .or_else(|| {
                typed.parse::<usize>().ok()?.checked_sub(1).filter(|&it| it < starts.len())
            }),
    };
    let first = excerpt(&name(&starts[0]));
    let place =
        place.ok_or_else(|| message!("pack-instances", number = starts.len(), first = first))?;
    Ok(&lines[starts[place]..starts.get(place + 1).copied().unwrap_or(lines.len())])
}

/// A name, `n`, `c`, `z` and `time`, then rows of a number, a value, a size and the solution.
fn pisinger(lines: &[Line]) -> Result<List, Message> {
    let rows = lines[3..].iter().filter(|line| line.1[0].contains(','));
    let rows: Vec<Line> =
        rows.map(|it| (it.0, it.1[0].split(',').skip(1).take(2).collect())).collect();
    counted([lines[1].1[1], lines[2].1[1]], lines[1].0, &rows, true)
}

/// The number of items and the capacity, then the items. Without a capacity from elsewhere the
/// heading is taken for one even if the file is cut short, so that the message can say so.
fn plain(lines: &[Line], wanted: &Wanted) -> Result<Option<List>, Message> {
    let (heading, line, mut rows) = match lines {
        [(line, first), rows @ ..] if first.len() == 2 => ([first[0], first[1]], *line, rows),
        [(line, first), (_, second), rows @ ..] if first.len() == 1 && second.len() == 1 => {
            ([first[0], second[0]], *line, rows)
        }
        // Jooken's knapsacks number their rows, and end with the capacity.
        [(line, first), rows @ .., (_, last)] if wanted.values && first.len() + last.len() == 2 => {
            let rows: Vec<Line> = rows.iter().map(|row| (row.0, row.1[1..].to_vec())).collect();
            return counted([first[0], last[0]], *line, &rows, true).map(Some);
        }
        _ => return Ok(None),
    };
    let (Ok(number), Ok(capacity)) = (heading[0].parse::<usize>(), heading[1].parse::<Amount>())
    else {
        return Ok(None);
    };
    let is_solution = |line: &Line| {
        line.1.len() == number && line.1.iter().all(|&word| word == "0" || word == "1")
    };
    if wanted.values && rows.len() - usize::from(!rows.is_empty()) == number {
        rows = &rows[..rows.len() - usize::from(rows.last().is_some_and(is_solution))];
    }
    let words = || rows.iter().flat_map(|row| row.1.iter().map(|&word| (row.0, vec![word])));
    let is_run_on = !wanted.values && rows.len() != number && words().count() == number;
    let run_on = if is_run_on { words().collect() } else { Vec::new() };
    let rows = if is_run_on { &run_on[..] } else { rows };
    if rows.is_empty() || (wanted.capacity.is_some() && rows.len() != number) {
        return Ok(None);
    }
    let mut list = counted(heading, line, rows, wanted.values)?;
    if wanted.capacity.is_some() && !wanted.values {
        if list.items.iter().any(|item| item.size > capacity) {
            return Ok(None);
        }
        list.warnings.push(message!("pack-read-heading", number = number, capacity = capacity));
    }
    Ok(Some(list))
}

/// Each row is a size and perhaps a quantity, or a value, a size and perhaps a quantity.
fn counted(
    [number, capacity]: [&str; 2],
    line: usize,
    rows: &[Line],
    has_values: bool,
) -> Result<List, Message> {
    let item = |words: &[&str]| {
        let (value, size, quantity) = match (has_values, words) {
            (false, &[size]) => ("0", size, "1"),
            (false, &[size, quantity]) => ("0", size, quantity),
            (true, &[value, size]) => (value, size, "1"),
            (true, &[value, size, quantity]) => (value, size, quantity),
            (true, [] | [_]) => return Err(message!("read-number-missing")),
            _ => return Err(message!("pack-row-too-long")),
        };
        let mut item = Item::new(cell::amount(size)?);
        (item.value, item.quantity) = (cell::amount(value)?, cell::quantity(quantity)?);
        Ok(item)
    };
    if number.parse() != Ok(rows.len()) {
        let cause = message!("pack-miscounted", stated = excerpt(number), found = rows.len());
        return Err(at_line(line, cause));
    }
    let items = rows.iter().map(|row| item(&row.1).map_err(|cause| at_line(row.0, cause)));
    let capacity = Some(cell::amount(capacity).map_err(|cause| at_line(line, cause))?);
    Ok(List { items: items.collect::<Result<_, _>>()?, capacity, warnings: Vec::new() })
}
