//! The list of problems.

use igolka_input::excerpt;
use igolka_messages::message;
use schemars::generate::SchemaSettings;
use schemars::{Schema, SchemaGenerator};
use serde::Deserialize;

use super::erased::{Answered, Asked};
use crate::board::{self, Sequence};
use crate::{
    Answer, Message, Problem, cipher, enigma, fifteen, game, graph, latin, league, magic, mines,
    pack, route, signal, sudoku, ugolki,
};

/// One type of question, for those who know it only by its name.
pub(crate) struct Entry {
    pub name: &'static str,
    /// A range of boards has the name of its terms.
    pub is_range: bool,
    pub question: fn(&str) -> serde_json::Result<Box<dyn Asked>>,
    pub answer: fn(&str) -> serde_json::Result<Box<dyn Answered>>,
    question_schema: fn(SchemaGenerator) -> Schema,
    answer_schema: fn(SchemaGenerator) -> Schema,
}

#[derive(Deserialize)]
struct Holder<Q> {
    question: Q,
}

impl Entry {
    const fn of<Q: Problem>(is_range: bool) -> Self {
        Self {
            name: Q::NAME,
            is_range,
            question: |json| Ok(Box::new(serde_json::from_str::<Holder<Q>>(json)?.question)),
            answer: |json| Ok(Box::new(serde_json::from_str::<Answer<Q>>(json)?)),
            question_schema: SchemaGenerator::into_root_schema_for::<Q>,
            answer_schema: SchemaGenerator::into_root_schema_for::<Answer<Q>>,
        }
    }

    /// `is_range` is ignored for a problem that has no ranges.
    pub fn named(name: &str, is_range: bool) -> Result<&'static Self, Message> {
        let namesakes = PROBLEMS.iter().filter(|entry| entry.name == name);
        let found = namesakes.min_by_key(|entry| entry.is_range != is_range);
        found.ok_or_else(|| message!("unknown-problem", name = excerpt(name)))
    }

    /// It has no references, so that a form can be made of it as it stands.
    pub fn question_schema(&self) -> Schema {
        let settings = SchemaSettings::default().with(|it| it.inline_subschemas = true);
        (self.question_schema)(settings.into_generator())
    }

    pub fn answer_schema(&self) -> Schema {
        (self.answer_schema)(SchemaGenerator::default())
    }
}

macro_rules! problems {
    (with_ranges: [$($question:ty),* $(,)?], others: [$($other:ty),* $(,)?] $(,)?) => {
        pub(crate) static PROBLEMS: &[Entry] = &[
            $(Entry::of::<$question>(false), Entry::of::<Sequence<$question>>(true),)*
            $(Entry::of::<$other>(false),)*
        ];
    };
}
problems! {
    with_ranges: [
        board::Colour,
        board::Cover,
        board::Crowd,
        board::Dominate,
        board::Graph,
        board::Independent,
        board::Peace,
        board::Table,
    ],
    others: [
        board::Swap,
        cipher::Crack,
        cipher::Decrypt,
        cipher::Drag,
        cipher::Encrypt,
        cipher::Forge,
        cipher::Stats,
        enigma::Bombe,
        enigma::Crack,
        enigma::Keys,
        enigma::Rejewski,
        enigma::Run,
        fifteen::List,
        fifteen::Solve,
        game::Dice,
        game::Envelopes,
        game::Monopoly,
        game::Nim,
        game::Octal,
        game::Pick15,
        game::Take,
        graph::Clique,
        graph::Colour,
        graph::Dominate,
        graph::Euler,
        graph::Independent,
        latin::Complete,
        latin::Count,
        latin::Orthogonal,
        league::Can,
        league::Table,
        magic::Check,
        magic::Complete,
        magic::Count,
        magic::Make,
        mines::Play,
        mines::Solve,
        pack::Bins,
        pack::Fill,
        pack::Knapsack,
        route::Postman,
        route::Stations,
        route::Tsp,
        signal::Decode,
        signal::Encode,
        sudoku::Count,
        sudoku::Explain,
        sudoku::Generate,
        sudoku::Grids,
        sudoku::List<sudoku::Count>,
        sudoku::List<sudoku::Explain>,
        sudoku::List<sudoku::Solve>,
        sudoku::Solve,
        ugolki::Best,
        ugolki::Match,
        ugolki::Mirror,
        ugolki::Solve,
        ugolki::Moves,
        ugolki::Perft,
        ugolki::Replay,
        ugolki::Transfer,
    ],
}
