//! What varies from one game of Ugolki to another.

use std::collections::BTreeSet;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Side;
use crate::board::{Size, Square};
use crate::ensure;

const LONGEST_SIDE: u32 = 32;
const LATEST_DEADLINE: u32 = 1000;

/// The board, the houses, the directions and the deadline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rules {
    /// Files and ranks, up to 32 of each.
    pub size: Size,
    /// White's house. Black's is its image under a half turn.
    pub house: Vec<Square>,
    /// The ways in which a piece steps and jumps.
    pub directions: Directions,
    /// Squares that can be neither stood on nor jumped.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub holes: Vec<Square>,
    /// From Black's move of this number on, a side with a piece in its own house has lost.
    pub leave_by: Option<u32>,
    /// Salta's marked pieces, jumps and goal. It takes only its own board.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub salta: bool,
}

/// The ways in which a piece steps and jumps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Directions {
    /// Along ranks and files.
    Orthogonal,
    /// Along diagonals.
    Diagonal,
    /// All eight.
    All,
}

/// The named games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Preset {
    /// A triangle of ten.
    #[default]
    Classic,
    /// A square of nine.
    ThreeByThree,
    /// Three ranks of four.
    ThreeByFour,
    /// The triangle, in all eight directions.
    Diagonal,
    /// Twelve on the dark squares, along diagonals.
    Checkers,
    /// Nineteen on 16×16, in all eight directions.
    Halma,
    /// Fifteen marked pieces on 10×10.
    Salta,
}

impl Preset {
    /// Each with its name.
    pub const ALL: &[(&str, Self)] = &[
        ("classic", Self::Classic),
        ("3x3", Self::ThreeByThree),
        ("3x4", Self::ThreeByFour),
        ("diagonal", Self::Diagonal),
        ("checkers", Self::Checkers),
        ("halma", Self::Halma),
        ("salta", Self::Salta),
    ];
}

impl FromStr for Preset {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let typed = text.trim().to_lowercase();
        let name = match typed.as_str() {
            "классика" | "классические" => "classic".to_owned(),
            "диагональ" | "диагональные" => "diagonal".to_owned(),
            "шашки" | "draughts" => "checkers".to_owned(),
            "халма" => "halma".to_owned(),
            "сальта" | "сальто" => "salta".to_owned(),
            _ => typed.replace(Size::SEPARATORS, "x").replace("4x3", "3x4"),
        };
        let names = || Self::ALL.iter().map(|preset| preset.0).collect::<Vec<_>>().join(", ");
        let found = Self::ALL.iter().find(|preset| preset.0 == name).map(|preset| preset.1);
        found.ok_or_else(|| message!("ugolki-unknown-rules", text = text, names = names()))
    }
}

impl Directions {
    /// Each direction, as files and ranks.
    pub fn steps(self) -> &'static [[i32; 2]] {
        let all = &[[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
        match self {
            Self::Orthogonal => &all[..4],
            Self::Diagonal => &all[4..],
            Self::All => all,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::new(Preset::Classic)
    }
}

impl Rules {
    /// A named game.
    pub fn new(preset: Preset) -> Self {
        let (side, widths, directions): (u32, &[u32], _) = match preset {
            Preset::Classic => (8, &[4, 3, 2, 1], Directions::Orthogonal),
            Preset::ThreeByThree => (8, &[3, 3, 3], Directions::Orthogonal),
            Preset::ThreeByFour => (8, &[4, 4, 4], Directions::Orthogonal),
            Preset::Diagonal => (8, &[4, 3, 2, 1], Directions::All),
            Preset::Checkers => (8, &[8, 8, 8], Directions::Diagonal),
            Preset::Halma => (16, &[5, 5, 4, 3, 2], Directions::All),
            Preset::Salta => (10, &[10, 10, 10], Directions::Diagonal),
        };
        let rows = widths.iter().zip(0..);
        let house =
            rows.flat_map(|(&width, rank)| (0..width).map(move |file| Square { file, rank }));
        let is_used = |square: &Square| {
            directions != Directions::Diagonal || square.file % 2 == square.rank % 2
        };
        let (size, salta) = (Size { files: side, ranks: side }, preset == Preset::Salta);
        let leave_by = (!salta).then(|| Self::usual_deadline(size));
        Self {
            size,
            house: house.filter(is_used).collect(),
            directions,
            holes: Vec::new(),
            leave_by,
            salta,
        }
    }

    /// Five moves for each square of the longer side, and no fewer than 40.
    pub fn usual_deadline(size: Size) -> u32 {
        size.files.max(size.ranks).max(8).saturating_mul(5)
    }

    /// A square of the board, turned half round the centre.
    pub fn opposite(&self, square: Square) -> Square {
        Square { file: self.size.files - 1 - square.file, rank: self.size.ranks - 1 - square.rank }
    }

    /// The house that a side starts in. The rules must be valid.
    pub fn house_of(&self, side: Side) -> Vec<Square> {
        let image = |&square| if side == Side::White { square } else { self.opposite(square) };
        self.house.iter().map(image).collect()
    }

    /// Whether the square is on the board and no hole.
    pub fn has(&self, square: Square) -> bool {
        self.size.contains(square) && !self.holes.contains(&square)
    }

    /// The next square in a direction, unless the board ends or has a hole there.
    #[doc(hidden)]
    pub fn beside(&self, square: Square, [right, up]: [i32; 2]) -> Option<Square> {
        let next = Square {
            file: square.file.checked_add_signed(right)?,
            rank: square.rank.checked_add_signed(up)?,
        };
        self.has(next).then_some(next)
    }

    /// Checks the size and the holes, which is all that one army needs.
    pub(super) fn validate_board(&self) -> Result<(), Message> {
        let Size { files, ranks } = self.size;
        let fits = (1..=LONGEST_SIDE).contains(&files) && (1..=LONGEST_SIDE).contains(&ranks);
        ensure!(fits, message!("ugolki-bad-size", size = self.size, most = LONGEST_SIDE as usize));
        Self { holes: Vec::new(), ..self.clone() }.validate_squares(&self.holes)
    }

    /// Each must be on the board, and be named just once.
    pub(super) fn validate_squares<'a>(
        &self,
        squares: impl IntoIterator<Item = &'a Square>,
    ) -> Result<(), Message> {
        let mut named = BTreeSet::new();
        for &square in squares {
            ensure!(
                self.size.contains(square),
                message!("board-off", square = square, size = self.size)
            );
            ensure!(self.has(square), message!("board-on-hole", square = square));
            ensure!(named.insert(square), message!("board-twice", square = square));
        }
        Ok(())
    }

    /// Refuses rules that make no game.
    pub fn validate(&self) -> Result<(), Message> {
        self.validate_board()?;
        let misfit = |fault| message!("ugolki-bad-house", size = self.size, fault = fault);
        ensure!(!self.house.is_empty(), misfit(message!("ugolki-empty-house")));
        self.validate_squares(&self.house).map_err(misfit)?;
        let other = self.house_of(Side::Black);
        if let Some(&square) = other.iter().find(|square| self.house.contains(square)) {
            return Err(misfit(message!("ugolki-houses-overlap", square = square)));
        }
        self.validate_squares(&other).map_err(misfit)?;
        let is_in_range =
            self.leave_by.is_none_or(|number| (1..=LATEST_DEADLINE).contains(&number));
        ensure!(is_in_range, message!("ugolki-bad-deadline", most = LATEST_DEADLINE as usize));
        let is_own_board = || *self == Self { leave_by: self.leave_by, ..Self::new(Preset::Salta) };
        ensure!(!self.salta || is_own_board(), message!("ugolki-salta-board"));
        Ok(())
    }
}
