//! Reads a stored answer of any problem and checks it.

use std::path::Path;

use igolka_messages::message;
use igolka_rules::{FORMAT, Question};
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::board::{self, Sequence};
use crate::proofs::check_proofs;
use crate::{
    Answer, Budget, Error, Finding, Problem, cipher, enigma, fifteen, game, graph, latin, league,
    magic, mines, pack, route, signal, sudoku, ugolki,
};

/// Something to do with an answer, whichever problem it is to.
pub(crate) trait Visitor {
    type Output;
    fn visit<Q: Problem>(self, answer: Answer<Q>) -> Result<Self::Output, Error>;
}

/// The list of problems.
macro_rules! problems {
    (with_ranges: [$($question:ty),* $(,)?], others: [$($other:ty),* $(,)?] $(,)?) => {
        fn dispatch<V: Visitor>(header: &Header, json: &str, visitor: V) -> Result<V::Output, Error> {
            $(if header.problem == <$question>::NAME {
                return match header.answers {
                    None => visitor.visit::<$question>(parse(json)?),
                    Some(_) => visitor.visit::<Sequence<$question>>(parse(json)?),
                };
            })*
            $(if header.problem == <$other>::NAME {
                return visitor.visit::<$other>(parse(json)?);
            })*
            Err(message!("unknown-problem", name = header.problem.as_str()).into())
        }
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

#[derive(Deserialize)]
struct Header {
    format: usize,
    problem: String,
    answers: Option<IgnoredAny>,
}

/// Checks a JSON answer against the rules, without any search.
///
/// Returns each claim with what it rests on; those [`By::Search`](crate::By::Search) cannot be
/// checked. A false claim is an error of the kind [`False`](crate::ErrorKind::False). LRAT proofs
/// are read from the files that the answer names.
///
/// ```
/// use igolka::board::{Board, Independent};
///
/// let question = Independent::new("bishop".parse()?, Board::new(8, 8));
/// let json = igolka::json(&igolka::solve(&question, &Default::default())?);
/// assert_eq!(igolka::verify(&json)?.len(), 2);
/// assert!(igolka::verify(&json.replace("\"bound\": 14", "\"bound\": 13")).is_err());
/// # Ok::<(), igolka::Error>(())
/// ```
pub fn verify(json: &str) -> Result<Vec<Finding>, Error> {
    struct Check;
    impl Visitor for Check {
        type Output = Vec<Finding>;

        fn visit<Q: Problem>(self, mut answer: Answer<Q>) -> Result<Vec<Finding>, Error> {
            check_all(&mut answer, Path::new(""), &Budget::default())
        }
    }
    read(json, Check)
}

/// Checks an answer with its proofs. `folder` is where it is stored.
pub(crate) fn check_all<Q: Problem>(
    answer: &mut Answer<Q>,
    folder: &Path,
    budget: &Budget,
) -> Result<Vec<Finding>, Error> {
    let findings = answer.check().map_err(Error::false_answer)?;
    check_proofs(answer, folder, budget).map(|()| findings)
}

pub(crate) fn read<V: Visitor>(json: &str, visitor: V) -> Result<V::Output, Error> {
    let header: Header = parse(json)?;
    if header.format != FORMAT as usize {
        return Err(
            message!("unknown-format", format = header.format, known = FORMAT as usize).into()
        );
    }
    dispatch(&header, json, visitor)
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        let (line, column) = (error.line(), error.column());
        let cause = error.to_string().replace(&format!(" at line {line} column {column}"), "");
        let cause: String = cause.chars().take(300).collect();
        message!("not-an-answer", line = line, column = column, cause = cause).into()
    })
}
