//! An exact solver for the classic problems of recreational mathematics.
//!
//! Build a question, [`solve`] it within a [`Budget`], and read the [`Answer`]:
//!
//! ```
//! use igolka::board::{Board, Table};
//! use igolka::{Budget, Lang};
//!
//! let answer = igolka::solve(&Table::new(Board::new(8, 8)), &Budget::default())?;
//! println!("{}", igolka::text(&answer, Lang::En)?);
//! assert_eq!(answer.outcome.pieces[0].dominate.outcome.value, Some(5));
//! # Ok::<(), igolka::Error>(())
//! ```
//!
//! Finding and checking are separate programs: no answer is returned before a small, naive checker
//! has passed it, and [`verify`] runs the same checker on a stored one.

pub mod any;
pub mod board;
mod certify;
pub mod cipher;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
pub mod enigma;
mod error;
pub mod fifteen;
mod files;
pub mod game;
pub mod graph;
mod json;
pub mod latin;
pub mod league;
pub mod magic;
pub mod mines;
pub mod pack;
mod problem;
mod proofs;
pub mod route;
pub mod signal;
pub mod sudoku;
mod text;
pub mod ugolki;
mod verify;

pub use certify::certify;
pub use error::{Error, ErrorKind};
pub use igolka_engines::{Budget, Progress, Stage};
pub use igolka_messages::{Lang, Message};
pub use igolka_picture::Format as PictureFormat;
pub use igolka_rules::proof::Certificate;
pub use igolka_rules::{
    About, Answer, Best, By, Count, Evidence, Finding, Fraction, Stats, Status, Stopped,
};
pub use json::json;
pub use problem::{Problem, picture, solve};
pub use text::text;
pub use verify::verify;

#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
struct ReadmeExample;
