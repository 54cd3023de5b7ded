//! `board.table`: independence and domination for all six pieces, with their counts.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::sequence::{check_part, check_status};
use super::{Board, Dominate, Independent, Piece, Wanted};
use crate::proof::Visit;
use crate::{Answer, Finding, Question, ensure};

/// For each of the six pieces: the most that leave one another alone, the fewest that guard the
/// board, and the number of ways for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Table {
    /// The board.
    #[serde(flatten)]
    pub board: Board,
    /// Also count the placements up to rotation and reflection.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub classes: bool,
}

/// The outcome of a [`Table`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Rows {
    /// Queen, rook, bishop, knight, king and pawn. In JSON they are keyed by name.
    #[serde(with = "by_name")]
    #[schemars(with = "std::collections::BTreeMap<String, Row>")]
    pub pieces: Vec<Row>,
}

/// One piece's two answers.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Row {
    /// The most that leave one another alone.
    pub independent: Answer<Independent>,
    /// The fewest that guard the board.
    pub dominate: Answer<Dominate>,
}

impl Row {
    #[doc(hidden)]
    pub fn new(independent: Answer<Independent>, dominate: Answer<Dominate>) -> Self {
        Self { independent, dominate }
    }
}

const PIECES: [&str; 6] = ["queen", "rook", "bishop", "knight", "king", "pawn"];

impl Table {
    /// Asks for the table of a board.
    pub fn new(board: Board) -> Self {
        Self { board, classes: false }
    }

    #[doc(hidden)]
    pub fn questions(&self) -> [(Independent, Dominate); 6] {
        PIECES.map(|name| {
            let piece: Piece = name.parse().expect("a named piece");
            let wanted = Wanted { count: true, classes: self.classes, ..Wanted::default() };
            let independent =
                Independent { wanted, ..Independent::new(piece.clone(), self.board.clone()) };
            (independent, Dominate { wanted, ..Dominate::new(piece, self.board.clone()) })
        })
    }
}

impl Question for Table {
    const NAME: &'static str = "board.table";
    type Outcome = Rows;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.board.validate()?;
        self.questions().iter().try_for_each(|(independent, _)| {
            independent.validate().map_err(|fault| about(&independent.piece, fault))
        })
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let rows = &answer.outcome.pieces;
        ensure!(rows.len() == PIECES.len(), message!("fault-other-question"));
        let mut findings = Vec::new();
        for (row, (independent, dominate)) in rows.iter().zip(answer.question.questions()) {
            let same = row.independent.question == independent && row.dominate.question == dominate;
            ensure!(same, message!("fault-other-question"));
            let label = |claim| about(&independent.piece, claim);
            findings.extend(check_part(&row.independent, label)?);
            findings.extend(check_part(&row.dominate, label)?);
        }
        let exact = rows
            .iter()
            .all(|row| row.independent.status.is_exact() && row.dominate.status.is_exact());
        check_status(answer, exact).map(|()| findings)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        for (row, name) in answer.outcome.pieces.iter_mut().zip(PIECES) {
            let part = |problem| format!("{part}-{problem}-{name}");
            Independent::each_denial(&mut row.independent, &part("independent"), visit);
            Dominate::each_denial(&mut row.dominate, &part("dominate"), visit);
        }
    }
}

fn about(piece: &Piece, text: Message) -> Message {
    message!("labelled", label = message!("board-piece", piece = piece.name()), text = text)
}

mod by_name {
    use std::collections::BTreeMap;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use super::{PIECES, Row};

    pub fn serialize<S: Serializer>(rows: &[Row], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(PIECES.iter().zip(rows))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Row>, D::Error> {
        let mut rows = BTreeMap::<String, Row>::deserialize(deserializer)?;
        let named =
            PIECES.iter().map(|&name| rows.remove(name).ok_or(D::Error::missing_field(name)));
        let named = named.collect::<Result<_, _>>()?;
        rows.keys().next().map_or(Ok(named), |other| Err(D::Error::unknown_field(other, &PIECES)))
    }
}
