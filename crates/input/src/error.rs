//! The ways in which reading fails.

use std::{fmt, io};

use igolka_messages::{Message, message};

/// Why an input gave no text.
#[derive(Debug)]
pub enum Error {
    /// The reader itself failed.
    Io(io::Error),
    /// The unpacked bytes, or the text made of them, exceed the limit.
    TooLarge {
        /// The most bytes allowed.
        limit: usize,
    },
    /// The input starts like gzip but is damaged or cut short.
    Gzip,
    /// The input is a ZIP archive, but no workbook that can be read.
    Workbook,
    /// The input is binary, or breaks its own encoding.
    NotText {
        /// Where the trouble is, in unpacked bytes from 0.
        offset: usize,
    },
    /// The input holds nothing but white space.
    Empty,
}

/// The cause, worded to follow “cannot read FILE:”.
impl From<Error> for Message {
    fn from(error: Error) -> Self {
        match error {
            Error::Io(error) => io_cause(&error),
            Error::TooLarge { limit } => message!("file-too-large", kilobytes = limit >> 10),
            Error::Gzip => message!("file-gzip"),
            Error::Workbook => message!("file-workbook"),
            Error::NotText { offset } => message!("file-not-text", offset = offset),
            Error::Empty => message!("file-empty"),
        }
    }
}

/// What the system reported, in the user's language where it is a common failure.
pub fn io_cause(error: &io::Error) -> Message {
    let kind = match error.kind() {
        io::ErrorKind::NotFound => "missing",
        io::ErrorKind::PermissionDenied => "denied",
        io::ErrorKind::IsADirectory => "folder",
        io::ErrorKind::StorageFull => "full",
        _ => "other",
    };
    message!("io-cause", kind = kind, text = error.to_string())
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::TooLarge { limit } => write!(f, "the input is longer than {limit} bytes"),
            Self::Gzip => f.write_str("the gzip data is damaged or cut short"),
            Self::Workbook => f.write_str("the archive is not an XLSX workbook"),
            Self::NotText { offset } => write!(f, "the input is not text (see byte {offset})"),
            Self::Empty => f.write_str("the input is empty"),
        }
    }
}

impl std::error::Error for Error {}
