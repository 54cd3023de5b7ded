//! Bytes to text and tables, as people really save them.
//!
//! ```
//! let saved_by_notepad = b"\xff\xfeQ\0 \0a\x001\0\r\0\n\0";
//! let text = igolka_input::read_text(&saved_by_notepad[..], 1 << 20)?;
//! assert_eq!(text, "Q a1\n");
//! # Ok::<(), igolka_input::Error>(())
//! ```

mod chunks;
mod decode;
mod error;
mod pair;
mod place;
mod sheet;
pub mod table;
mod unpack;

use std::io::Read;

pub use chunks::{Chunk, Chunks};
pub use error::{Error, io_cause};
pub use pair::plain_pair;
pub use place::{at_line, excerpt, lines};
pub use unpack::read_bytes;

/// Reads all of `reader` as text whose lines end in `\n`.
///
/// Gzip and the encoding are told by content: UTF-8 or UTF-16, with or without a byte order
/// mark, and Windows-1251 failing those. Trailing Ctrl-Z and NUL padding is dropped. An XLSX
/// workbook reads as its first sheet that has anything, with tabs between the cells.
///
/// `limit` bounds both the unpacked bytes and the text made of them, which is the longer of the
/// two for Windows-1251. No buffer for either grows past it.
pub fn read_text(reader: impl Read, limit: usize) -> Result<String, Error> {
    into_text(read_bytes(reader, limit)?, limit)
}

/// The second half of [`read_text`], for a reader that must first look for a binary format.
pub fn into_text(bytes: Vec<u8>, limit: usize) -> Result<String, Error> {
    let text = match sheet::is_workbook(&bytes) {
        true => sheet::to_text(&bytes, limit)?,
        false => decode::decode(bytes, limit)?,
    };
    if text.trim_start().is_empty() {
        return Err(Error::Empty);
    }
    Ok(unify_line_ends(text))
}

fn unify_line_ends(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    for (index, part) in text.split('\r').enumerate() {
        if index > 0 && !part.starts_with('\n') {
            unified.push('\n');
        }
        unified.push_str(part);
    }
    unified
}
