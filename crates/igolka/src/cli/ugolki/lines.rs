//! Lines of standard input, from a person or from another program.

use std::io::{self, BufRead, Read};

use igolka_input::Error;
use igolka_messages::message;

use crate::Message;

/// Enough for a `position` line with the longest game.
const LONGEST_LINE: usize = 2 << 20;

/// The next line, trimmed, or why it is no text. None at the end of the input.
pub(in crate::cli) fn next_line() -> Option<Result<String, Message>> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    // Input that cannot be read has ended.
    let length = input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut bytes).ok()?;
    if length == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
        return Some(Err(message!(
            "line-unread",
            cause = Message::from(Error::TooLarge { limit: length })
        )));
    }
    (length > 0).then(|| match igolka_input::into_text(bytes, LONGEST_LINE) {
        Ok(text) => Ok(text.trim().to_owned()),
        Err(Error::Empty) => Ok(String::new()),
        Err(error) => Err(message!("line-unread", cause = Message::from(error))),
    })
}

/// A line's first word in small letters, and the rest.
pub(super) fn verb_and_rest(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb.to_lowercase(), rest.trim())
}
