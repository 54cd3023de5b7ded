//! Reading the user's files, and writing ours so that nothing is lost.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::files::{Draft, cannot_read, cannot_write, cause};
use crate::{Budget, Message};

/// Opens a file, or standard input for `-`.
pub(super) fn open(path: &Path) -> Result<Box<dyn Read + Send>, Message> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).map_err(|error| cannot_read(path, cause(&error)))?))
}

/// Reads all of it as text.
pub(super) fn read(path: &Path, limit: usize) -> Result<String, Message> {
    igolka_input::read_text(open(path)?, limit).map_err(|error| cannot_read(path, error.into()))
}

/// Reads a question or an answer, if it will fit in memory once it is parsed.
pub(super) fn read_json(path: &Path, budget: &Budget) -> Result<String, Message> {
    const LARGEST: usize = 1 << 30;
    /// Parsed, it takes up to this many times the bytes of its text.
    const SWELLING: usize = 24;
    read(path, LARGEST.min(budget.memory() / SWELLING))
}

/// Finds out before a long search whether [`write`] will be allowed.
pub(super) fn check_writable(path: &Path) -> Result<(), Message> {
    Draft::of(path).map(drop).map_err(|error| cannot_write(path, &error))
}

pub(super) fn write(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let replace = || {
        let draft = Draft::of(path)?;
        draft.file().write_all(bytes)?;
        draft.keep()
    };
    replace().map_err(|error| cannot_write(path, &error))
}
