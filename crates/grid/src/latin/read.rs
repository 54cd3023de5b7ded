//! Latin squares with blanks, from text.

use std::collections::BTreeMap;

use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};
use igolka_rules::latin::Complete;

use crate::squares::sheet::{self, Expected, Line, is_blank};

const ALPHABETS: [&str; 3] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"];

/// Symbols are numbers from 0 or from 1, letters, or any words. Their case does not matter.
pub fn partial(text: &str) -> Result<Complete, Message> {
    let is_word = |cell: &String| cell.chars().filter(|it| it.is_alphabetic()).nth(1).is_some();
    let may_be_title = |cells: &[String]| cells.iter().any(is_word);
    let mut rows = sheet::read(text, &Expected { has_blanks: true, may_be_title: &may_be_title })?;
    let (order, zero_is_blank) = (rows.len(), zero_is_blank(&rows));
    for cell in rows.iter_mut().flat_map(|row| &mut row.cells) {
        match number(cell) {
            Some(0) if zero_is_blank => cell.clear(),
            Some(number) => *cell = number.to_string(),
            None if is_blank(cell) => cell.clear(),
            None => {}
        }
    }
    let symbols = symbols(&rows)?;
    let numbers: BTreeMap<_, _> =
        symbols.iter().map(|it| it.to_uppercase()).zip(1..=u16::MAX).collect();
    let row =
        |row: &Line| row.cells.iter().map(|it| numbers.get(&it.to_uppercase()).copied()).collect();
    let mut question = Complete::new(rows.iter().map(row).collect());
    if !symbols.iter().cloned().eq((1..=order).map(|number| number.to_string())) {
        question.symbols = symbols;
    }
    Ok(question)
}

fn number(cell: &str) -> Option<usize> {
    [".0", ".00", ",0", ",00"]
        .iter()
        .find_map(|it| cell.strip_suffix(it))
        .unwrap_or(cell)
        .parse()
        .ok()
}

/// Zero is a symbol only where it can be one: the last number is absent, and no line has it twice.
/// Even then it is a blank if nothing else is, unless the square is full of numbers from 0.
fn zero_is_blank(rows: &[Line]) -> bool {
    let order = rows.len();
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let is_zero = |row: usize, column: usize| number(&rows[row].cells[column]) == Some(0);
    let has_two = |line: usize| {
        (0..order).filter(|&at| is_zero(line, at)).count() > 1
            || (0..order).filter(|&at| is_zero(at, line)).count() > 1
    };
    let has_blanks = cells().any(|cell| is_blank(cell));
    let has_last = cells().any(|cell| number(cell) == Some(order));
    let has_letters = cells().any(|cell| !is_blank(cell) && number(cell).is_none());
    let zeros = cells().filter(|cell| number(cell) == Some(0)).count();
    has_last || (!has_blanks && ((0..order).any(has_two) || (has_letters && zeros != order)))
}

/// The symbols that are used, with as many of their kind as are missing.
fn symbols(rows: &[Line]) -> Result<Vec<String>, Message> {
    let order = rows.len();
    let mut used = BTreeMap::new();
    for row in rows {
        for cell in row.cells.iter().filter(|cell| !cell.is_empty()) {
            used.entry(cell.to_uppercase()).or_insert((cell, row.number));
        }
    }
    let numbers =
        |first: usize| (first..first + order).map(|it| it.to_string()).collect::<Vec<_>>();
    let letters = |alphabet: &str| alphabet.chars().take(order).map(String::from).collect();
    let mut families = [numbers(1), numbers(0)].into_iter().chain(ALPHABETS.map(letters));
    let fits =
        |family: &Vec<String>| family.len() == order && used.keys().all(|it| family.contains(it));
    if let Some(family) = families.find(fits) {
        let is_lower = used.values().all(|(cell, _)| cell.to_lowercase() == **cell);
        return Ok(family
            .into_iter()
            .map(|it| if is_lower { it.to_lowercase() } else { it })
            .collect());
    }
    if used.len() > order {
        // The rarest is the likeliest slip.
        let mut times = BTreeMap::<_, usize>::new();
        rows.iter()
            .flat_map(|row| &row.cells)
            .for_each(|it| *times.entry(it.to_uppercase()).or_default() += 1);
        let rarest =
            used.iter().rev().min_by_key(|(name, _)| times[*name]).map(|(_, place)| *place);
        let (cell, line) = rarest.expect("there are symbols");
        return Err(at_line(
            line,
            message!("latin-extra-symbol", text = excerpt(cell), order = order),
        ));
    }
    // Among too few numbers, one that is out of range is a slip and not a name.
    let is_stray = |(cell, _): &&(&String, usize)| number(cell).is_none_or(|number| number > order);
    let strays: Vec<_> = used.values().filter(is_stray).collect();
    if let [(cell, line)] = strays[..]
        && (2..order).contains(&used.len())
    {
        return Err(at_line(
            *line,
            message!("latin-extra-symbol", text = excerpt(cell), order = order),
        ));
    }
    let mut names: Vec<String> = used.values().map(|(cell, _)| (*cell).clone()).collect();
    names.sort_by_key(|name| number(name));
    let unnamed = (1..).map(|number| format!("({number})")).filter(|name| !used.contains_key(name));
    Ok(names.into_iter().chain(unnamed).take(order).collect())
}
