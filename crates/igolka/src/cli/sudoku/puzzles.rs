//! One puzzle, or a list of any length: read, answered and printed piece by piece.

use std::path::Path;
use std::sync::Mutex;

use igolka_engines::threads::{in_order, lock};
use igolka_grid::sudoku::list::{Printed, Task, Worker};
use igolka_grid::sudoku::read::{self, Item, Listing, Options};
use igolka_input::{Chunk, Chunks};
use igolka_messages::message;

use crate::cli::{Failure, Invocation, files};
use crate::files::cannot_read;
use crate::sudoku::{Line, List};
use crate::text::why_stopped;
use crate::{Error, Message, Problem};

/// It must hold enough lines to tell a list from a grid.
const CHUNK: usize = 1 << 16;
/// Of anything that is not streamed.
const LARGEST_FILE: usize = 16 << 20;
const MOST_WARNINGS: usize = 100;

/// Whether the argument is the puzzle itself, and not a file's name.
fn is_typed(argument: &str) -> bool {
    let has_letters = argument.contains(|c: char| c.is_alphabetic() && !matches!(c, 'x' | 'X'));
    let is_name = has_letters && (argument.len() < 64 || argument.contains(['/', '\\']));
    argument != "-" && !is_name && !Path::new(argument).exists()
}

/// Asks `task` of each puzzle that the argument holds or names.
pub(super) fn answer<Q: Task + Problem>(
    task: &Q,
    argument: &str,
    options: &Options,
    invocation: &Invocation,
) -> Result<(), Failure> {
    if is_typed(argument) {
        return answer_all(task, read::items(argument, options)?, |fault| fault, invocation);
    }
    let path = Path::new(argument);
    let unreadable = |cause: Message| cannot_read(path, cause);
    let mut chunks = Chunks::new(files::open(path)?, CHUNK, LARGEST_FILE)
        .map_err(|error| unreadable(error.into()))?
        .map(|chunk| chunk.map_err(|error| unreadable(error.into())));
    let first = chunks.next().transpose()?.ok_or_else(|| unreadable(message!("file-empty")))?;
    let is_long = |listing: &Listing| {
        first.text.len() > CHUNK / 2 || listing.items(&first.text, 1, options).nth(1).is_some()
    };
    if let Some(listing) =
        Listing::of(&first.text).filter(is_long).filter(|_| invocation.only_prints())
    {
        let lines = if listing.area > 81 { 1 } else { Q::BATCH };
        let pieces = std::iter::once(Ok(first)).chain(chunks).flat_map(|chunk| match chunk {
            Ok(chunk) => pieces(chunk, lines).into_iter().map(Ok).collect(),
            Err(fault) => vec![Err(fault)],
        });
        let read = |piece: Result<Chunk, Message>| {
            piece.map(|piece| listing.items(&piece.text, piece.line, options).collect())
        };
        return stream(task, pieces, read, invocation);
    }
    let mut text = first.text;
    for chunk in chunks {
        text += &chunk?.text;
        if text.len() > LARGEST_FILE {
            return Err(
                unreadable(message!("sudoku-file-size", megabytes = LARGEST_FILE >> 20)).into()
            );
        }
    }
    answer_all(task, read::items(&text, options).map_err(unreadable)?, unreadable, invocation)
}

/// Cuts a chunk into pieces of about so many ordinary lines.
fn pieces(chunk: Chunk, lines: usize) -> Vec<Chunk> {
    let (mut rest, mut line, mut pieces) = (chunk.text.as_str(), chunk.line, Vec::new());
    if rest.len() <= 2 * 82 * lines {
        return vec![chunk];
    }
    while !rest.is_empty() {
        let end = rest
            .bytes()
            .skip(82 * lines)
            .position(|byte| byte == b'\n')
            .map_or(rest.len(), |at| 82 * lines + at + 1);
        pieces.push(Chunk { text: rest[..end].to_owned(), line });
        (line, rest) = (line + rest[..end].matches('\n').count(), &rest[end..]);
    }
    pieces
}

fn answer_all<Q: Task + Problem>(
    task: &Q,
    items: Vec<Item>,
    place: impl Fn(Message) -> Message,
    invocation: &Invocation,
) -> Result<(), Failure> {
    if let [only] = items.as_slice() {
        return invocation.answer(&task.about(only.puzzle().map_err(place)?));
    } else if invocation.only_prints() {
        let mut items = items.into_iter();
        let batches = std::iter::from_fn(|| {
            Some(items.by_ref().take(Q::BATCH).collect::<Vec<_>>())
                .filter(|batch| !batch.is_empty())
        });
        return stream(task, batches, Ok, invocation);
    }
    let (mut list, mut faults) = (List::new([]), Vec::new());
    for item in items {
        list.puzzles.push(match item.puzzle() {
            Ok(puzzle) => Line::Asked(task.about(puzzle)),
            Err(fault) => Line::Unread { error: faults.push_mut(fault).to_string() },
        });
    }
    invocation.answer(&list)?;
    faults.iter().take(MOST_WARNINGS).for_each(|fault| invocation.console.warn(fault));
    all_read(faults.len())
}

fn all_read(unread: usize) -> Result<(), Failure> {
    if unread == 0 { Ok(()) } else { Err(message!("sudoku-unread", count = unread).into()) }
}

fn stream<Q: Task + Problem, J>(
    task: &Q,
    jobs: impl Iterator<Item = J> + Send,
    read: impl Fn(J) -> Result<Vec<Item>, Message> + Sync,
    invocation: &Invocation,
) -> Result<(), Failure> {
    invocation.begin(task)?;
    let (alone, idle) = (invocation.budget.quiet().with_threads(1), Mutex::new(Vec::new()));
    let work = |job: J| -> Result<Printed, Error> {
        let mut worker: Worker = lock(&idle).pop().unwrap_or_default();
        let printed =
            worker.print(task, &read(job)?, invocation.lang, &alone).map_err(Error::internal);
        lock(&idle).push(worker);
        printed
    };
    let (mut unread, mut warned) = (0, 0);
    let show = |printed: Result<Printed, Error>| -> Result<(), Option<Failure>> {
        let printed = printed.map_err(Failure::from)?;
        invocation.print(&printed.text)?;
        printed
            .warnings
            .iter()
            .take(MOST_WARNINGS.saturating_sub(warned))
            .for_each(|warning| invocation.console.warn(warning));
        (unread, warned) = (unread + printed.unread, warned + printed.warnings.len());
        printed.stopped.map_or(Ok(()), |why| {
            invocation.console.warn(&why_stopped(why));
            Err(None)
        })
    };
    if let Err(Some(failure)) = in_order(jobs, invocation.budget.threads(), work, show) {
        return Err(failure);
    }
    if warned > MOST_WARNINGS {
        invocation.console.warn(&message!("sudoku-more-warnings", count = warned - MOST_WARNINGS));
    }
    all_read(unread)
}
