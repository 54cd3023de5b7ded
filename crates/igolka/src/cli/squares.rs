//! What `igolka magic` and `igolka latin` share: their operands, and CSV in place of text.

use std::path::Path;

use clap::ArgMatches;
use igolka_input::excerpt;
use igolka_messages::message;

use super::arguments::text;
use super::{Failure, Invocation, files};
use crate::files::cannot_read;
use crate::{Answer, Message, Problem};

/// Room for the largest square that `magic make` writes.
const LARGEST_FILE: usize = 40 << 20;

pub(super) fn order(matches: &ArgMatches) -> Result<usize, Message> {
    let typed = text(matches, "order").expect("required").trim();
    // A square may be named by both its sides.
    let sides = typed.split_once(['x', 'X', '×', 'х']).filter(|(rows, columns)| rows == columns);
    let order = sides.map_or(typed, |sides| sides.0).parse();
    order.map_err(|_| message!("squares-bad-order", text = excerpt(typed)))
}

/// Reads the square that is typed with `/` between its rows, or else the file of that name.
pub(super) fn load<T>(
    matches: &ArgMatches,
    read: impl Fn(&str) -> Result<T, Message>,
) -> Result<T, Message> {
    let typed = text(matches, "file").expect("required");
    let (path, rows) = (Path::new(typed), typed.trim().split(['/', '\n']));
    let is_row = |row: &str| {
        row.trim().contains([' ', ',', ';']) || row.chars().count() == rows.clone().count()
    };
    let is_square =
        typed.starts_with("[[") || (rows.clone().count() > 1 && rows.clone().all(is_row));
    if is_square && !path.exists() {
        return read(typed);
    }
    read(&files::read(path, LARGEST_FILE)?).map_err(|cause| cannot_read(path, cause))
}

/// With `--csv` it prints what `table` makes of the answer. If that is nothing, the reason goes
/// to standard error.
pub(super) fn answer<Q: Problem>(
    question: &Q,
    matches: &ArgMatches,
    invocation: &Invocation,
    table: impl Fn(&Answer<Q>) -> Option<String>,
) -> Result<(), Failure> {
    if !matches.get_flag("csv") {
        return invocation.answer(question);
    }
    if invocation.json {
        return Err(message!("usage-conflict", a = "--csv", b = "--json").into());
    }
    invocation.begin(question)?;
    let mut checked = question.answer(&invocation.budget)?;
    let certified = invocation.certify(&mut checked);
    let (answer, findings) = checked;
    let table = table(&answer).unwrap_or_else(|| {
        findings
            .iter()
            .for_each(|finding| invocation.console.warn(&crate::text::explained(finding)));
        answer
            .stats
            .stopped
            .inspect(|&why| invocation.console.warn(&crate::text::why_stopped(why)));
        String::new()
    });
    invocation.draw_after(&answer, invocation.print(&table))?;
    Ok(certified?)
}
