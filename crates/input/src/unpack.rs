//! Reading a bounded number of bytes, through gzip if the content calls for it.

use std::io::{self, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

use crate::Error;

pub const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Reads all of `reader`, unpacked if it is gzip, and at most `limit` bytes.
pub fn read_bytes(mut reader: impl Read, limit: usize) -> Result<Vec<u8>, Error> {
    let mut head = Vec::new();
    reader.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut head).map_err(Error::Io)?;
    let whole = head.as_slice().chain(reader);
    if head != GZIP_MAGIC {
        return read_at_most(whole, limit);
    }
    let mut source = Watched { reader: whole, failed: false };
    match read_at_most(MultiGzDecoder::new(&mut source), limit) {
        Err(Error::Io(_)) if !source.failed => Err(Error::Gzip),
        result => result,
    }
}

/// `read_to_end` will not do: it may double its buffer past the limit.
fn read_at_most(mut reader: impl Read, limit: usize) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    let mut chunk = [0; 1 << 15];
    loop {
        let count = match reader.read(&mut chunk) {
            Ok(0) => return Ok(bytes),
            Ok(count) => count,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(error) => return Err(Error::Io(error)),
        };
        let needed = bytes.len() + count;
        if needed > limit {
            return Err(Error::TooLarge { limit });
        }
        if needed > bytes.capacity() {
            bytes.reserve_exact(needed.saturating_mul(2).min(limit) - bytes.len());
        }
        bytes.extend_from_slice(&chunk[..count]);
    }
}

/// Tells the reader's errors from the decoder's, which arrive as the same type.
struct Watched<R> {
    reader: R,
    failed: bool,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = self.reader.read(buffer);
        self.failed = result.is_err();
        result
    }
}
