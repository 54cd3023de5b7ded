//! Text of any length, in pieces of whole lines.

use std::io::{self, Read};

use flate2::read::MultiGzDecoder;

use crate::decode::{ByteOrder, decode, decode_utf16, is_binary, unpadded_len, utf16_layout};
use crate::unpack::GZIP_MAGIC;
use crate::{Error, into_text, read_bytes, sheet, unify_line_ends};

/// Whole lines of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chunk {
    /// The lines, as [`read_text`](crate::read_text) gives them.
    pub text: String,
    /// The number of the first, from 1.
    pub line: usize,
}

/// Reads what [`read_text`](crate::read_text) does, but holds only a piece at a time. A stray
/// control code becomes U+FFFD, so that it spoils only its line.
pub struct Chunks<'a> {
    reader: Box<dyn Read + Send + 'a>,
    gzip: bool,
    order: Option<ByteOrder>,
    held: Vec<u8>,
    size: usize,
    limit: usize,
    /// The bytes and the lines before what is held.
    passed: (usize, usize),
    ended: bool,
}

impl<'a> Chunks<'a> {
    /// Pieces have about `size` bytes. `limit` bounds a line, and a workbook, which is read whole.
    pub fn new(
        mut reader: impl Read + Send + 'a,
        size: usize,
        limit: usize,
    ) -> Result<Self, Error> {
        let mut head = Vec::new();
        reader.by_ref().take(4).read_to_end(&mut head).map_err(Error::Io)?;
        let (gzip, workbook) = (head.starts_with(&GZIP_MAGIC), sheet::is_workbook(&head));
        let whole = io::Cursor::new(head).chain(reader);
        let reader: Box<dyn Read + Send> = match (gzip, workbook) {
            (true, _) => Box::new(MultiGzDecoder::new(whole)),
            (_, true) => Box::new(io::Cursor::new(into_text(read_bytes(whole, limit)?, limit)?)),
            _ => Box::new(whole),
        };
        let (held, passed) = (Vec::new(), (0, 0));
        let mut chunks =
            Self { reader, gzip, order: None, held, size, limit, passed, ended: false };
        chunks.fill()?;
        if let Some((order, start)) = utf16_layout(&chunks.held) {
            chunks.held.drain(..start);
            (chunks.order, chunks.passed.0) = (Some(order), start);
        }
        Ok(chunks)
    }

    fn fill(&mut self) -> Result<(), Error> {
        self.held.reserve(self.size);
        match self.reader.by_ref().take(self.size as u64).read_to_end(&mut self.held) {
            Ok(count) => self.ended = count < self.size,
            Err(error) if self.gzip && error.raw_os_error().is_none() => return Err(Error::Gzip),
            Err(error) => return Err(Error::Io(error)),
        }
        Ok(())
    }

    /// Where the last whole line ends. A carriage return ends one only if something follows it.
    fn last_break(&self) -> Option<usize> {
        let width = 1 + usize::from(self.order.is_some());
        let codes = self.held.chunks_exact(width).map(|code| match self.order {
            Some(order) => order([code[0], code[1]]),
            None => code[0].into(),
        });
        let last = codes.len().checked_sub(1)?;
        let ends = |&(at, code): &(usize, u16)| code == 10 || (code == 13 && at < last);
        codes.enumerate().rfind(ends).map(|(at, _)| (at + 1) * width)
    }

    fn read(&mut self) -> Result<Option<Chunk>, Error> {
        let end = loop {
            match self.last_break() {
                _ if self.ended => break self.held.len(),
                Some(end) => break end,
                None if self.held.len() > self.limit => {
                    return Err(Error::TooLarge { limit: self.limit });
                }
                None => self.fill()?,
            }
        };
        if end == 0 {
            return Ok(None);
        }
        let rest = self.held.split_off(end);
        let bytes = std::mem::replace(&mut self.held, rest);
        let text = match self.order {
            Some(order) => decode_utf16(&bytes, order, 0, usize::MAX),
            None => decode_kindly(bytes),
        };
        let text = unify_line_ends(text.map_err(|error| match error {
            Error::NotText { offset } => Error::NotText { offset: self.passed.0 + offset },
            other => other,
        })?);
        let line = self.passed.1 + 1;
        self.passed = (self.passed.0 + end, self.passed.1 + count(text.as_bytes(), |b| b == b'\n'));
        Ok(Some(Chunk { text, line }))
    }
}

/// Counts in bytes, which runs on wide vectors.
fn count(bytes: &[u8], holds: impl Fn(u8) -> bool) -> usize {
    let in_run = |run: &[u8]| run.iter().map(|&byte| u8::from(holds(byte))).sum::<u8>();
    bytes.chunks(192).map(|run| usize::from(in_run(run))).sum()
}

fn decode_kindly(mut bytes: Vec<u8>) -> Result<String, Error> {
    bytes.truncate(unpadded_len(&bytes));
    let strays = count(&bytes, |byte| is_binary(byte.into()));
    if strays == 0 || strays > bytes.len() / 50 {
        return decode(bytes, usize::MAX);
    }
    let parts = bytes.split(|&byte| is_binary(byte.into()));
    let parts: Result<Vec<_>, _> = parts.map(|part| decode(part.to_vec(), usize::MAX)).collect();
    Ok(parts?.join("\u{fffd}"))
}

impl Iterator for Chunks<'_> {
    type Item = Result<Chunk, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let chunk = self.read();
        if chunk.is_err() {
            (self.ended, self.held) = (true, Vec::new());
        }
        chunk.transpose()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read_text;

    #[test]
    fn the_pieces_make_up_the_whole_text_and_know_their_lines() {
        let text = "\u{feff}Судоку\r\n12345\r\n\r\nold mac\rlast line, unended"
            .repeat(9)
            .replace("d\u{feff}", "d ");
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for (bytes, size) in
            [text.as_bytes(), &utf16].into_iter().flat_map(|b| (7..40).map(move |s| (b, s)))
        {
            let mut whole = String::new();
            for chunk in Chunks::new(bytes, size, 1000).unwrap().map(Result::unwrap) {
                assert!(whole.is_empty() || whole.ends_with('\n'));
                assert_eq!(chunk.line, whole.lines().count() + 1);
                whole += &chunk.text;
            }
            assert_eq!(whole, read_text(bytes, 9999).unwrap());
        }
    }

    #[test]
    fn a_stray_code_spoils_only_its_place_and_an_endless_line_is_refused() {
        let first = |bytes: &[u8]| Chunks::new(bytes, 500, 900).unwrap().next().unwrap();
        let text = format!("{}\x07\n", "a".repeat(99));
        assert_eq!(first(text.as_bytes()).unwrap().text, text.replace('\x07', "\u{fffd}"));
        assert!(matches!(first(&[b'a'; 2000]), Err(Error::TooLarge { .. })));
        assert!(matches!(first(b"ab\x01\x02\x03\n"), Err(Error::NotText { offset: 2 })));
    }
}
