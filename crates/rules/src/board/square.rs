//! Squares and board sizes, and how they are written.

use std::fmt;
use std::str::FromStr;

use igolka_messages::{Argument, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ensure;

const LONGEST_SIDE: usize = 100_000;
const MOST_SQUARES: usize = 4_000_000;

/// A square, written `a1`, `h8`, `aa27`: after `z` the files go on like spreadsheet columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    /// 0 is file `a`.
    pub file: u32,
    /// 0 is rank 1.
    pub rank: u32,
}

/// The files and ranks of a board, written `8` or `8x10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
#[schemars(title = "Size")]
pub struct Size {
    /// The width.
    pub files: u32,
    /// The height.
    pub ranks: u32,
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Written backwards into one buffer: answers may hold millions of squares.
        let (mut text, mut start) = ([0; 20], 20);
        let mut put = |byte: u64| {
            start -= 1;
            text[start] = byte as u8;
        };
        let (mut file, mut rank) = (u64::from(self.file) + 1, u64::from(self.rank) + 1);
        while rank > 0 {
            put(u64::from(b'0') + rank % 10);
            rank /= 10;
        }
        while file > 0 {
            put(u64::from(b'a') + (file - 1) % 26);
            file = (file - 1) / 26;
        }
        f.write_str(std::str::from_utf8(&text[start..]).map_err(|_| fmt::Error)?)
    }
}

impl FromStr for Square {
    type Err = Message;

    /// Capitals and Cyrillic look-alikes read as the Latin letters.
    fn from_str(text: &str) -> Result<Self, Message> {
        let read = || {
            let text = text.trim();
            let (letters, digits) = text.split_at(text.find(|c: char| c.is_ascii_digit())?);
            let file = letters.chars().try_fold(0u32, |file, letter| {
                file.checked_mul(26)?.checked_add(u32::from(latin(letter)?) - u32::from('a') + 1)
            })?;
            Some(Self {
                file: file.checked_sub(1)?,
                rank: digits.parse::<u32>().ok()?.checked_sub(1)?,
            })
        };
        read().ok_or_else(|| message!("board-bad-square", text = text))
    }
}

fn latin(letter: char) -> Option<char> {
    let letter = letter.to_lowercase().next()?;
    let twin = || "авсенкмортху".chars().zip("abcehkmoptxy".chars()).find(|pair| pair.0 == letter);
    if letter.is_ascii_lowercase() { Some(letter) } else { twin().map(|pair| pair.1) }
}

crate::stored_as_text!(Square);

impl From<Square> for Argument {
    fn from(square: Square) -> Self {
        square.to_string().into()
    }
}

impl Size {
    #[doc(hidden)]
    pub const SEPARATORS: [char; 6] = ['x', 'X', '×', 'х', 'Х', '*'];

    /// How many squares there are, holes included.
    pub fn area(self) -> usize {
        (self.files as usize).saturating_mul(self.ranks as usize)
    }

    #[inline]
    pub(crate) fn contains(self, square: Square) -> bool {
        square.file < self.files && square.rank < self.ranks
    }

    pub(crate) fn validate(self) -> Result<(), Message> {
        ensure!(self.area() > 0, message!("board-empty-size", size = self));
        let fits =
            self.files.max(self.ranks) as usize <= LONGEST_SIDE && self.area() <= MOST_SQUARES;
        ensure!(fits, too_large(&self.to_string()));
        Ok(())
    }

    /// Reads one side of the size or range `whole`.
    pub(crate) fn side(text: &str, whole: &str) -> Result<u32, Message> {
        let digits = text.trim();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        ensure!(is_number, message!("board-bad-size", text = whole));
        digits.parse().map_err(|_| too_large(whole))
    }
}

fn too_large(size: &str) -> Message {
    message!("board-too-large", size = size, side = LONGEST_SIDE, squares = MOST_SQUARES)
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}×{}", self.files, self.ranks)
    }
}

impl FromStr for Size {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let (files, ranks) = text.split_once(Self::SEPARATORS).unwrap_or((text, text));
        let size = Self { files: Self::side(files, text)?, ranks: Self::side(ranks, text)? };
        size.validate().map(|()| size)
    }
}

impl From<[u32; 2]> for Size {
    fn from([files, ranks]: [u32; 2]) -> Self {
        Self { files, ranks }
    }
}

impl From<Size> for [u32; 2] {
    fn from(size: Size) -> Self {
        [size.files, size.ranks]
    }
}

impl From<Size> for Argument {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn squares_round_trip() {
        for (file, name) in [(0, "a7"), (25, "z7"), (26, "aa7"), (701, "zz7"), (702, "aaa7")] {
            assert_eq!(Square { file, rank: 6 }.to_string(), name);
            assert_eq!(name.parse(), Ok(Square { file, rank: 6 }));
        }
    }

    #[test]
    fn look_alikes_read_as_latin() {
        for (typed, meant) in [("а1", "a1"), ("С3", "c3"), (" E5 ", "e5"), ("Н8", "h8")] {
            assert_eq!(typed.parse::<Square>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn other_text_is_no_square() {
        for text in ["", "a", "1", "a0", "1a", "a1b", "ж1", "a-1", "zzzzzzzzz1", "a99999999999"] {
            assert!(text.parse::<Square>().is_err(), "{text}");
        }
    }

    #[test]
    fn sizes_are_read_and_limited() {
        for text in ["8x10", "8×10", "8Х10", " 8 * 10"] {
            assert_eq!(text.parse(), Ok(Size { files: 8, ranks: 10 }));
        }
        for text in ["0", "8x0", "8x", "x", "-3", "2001", "1x100001", "99999999999", "8x8x8"] {
            assert!(text.parse::<Size>().is_err(), "{text}");
        }
    }
}
