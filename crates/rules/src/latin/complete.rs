//! Filling the blanks of a Latin square.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Completion, Squares, ensure_latin};
use crate::owed::{Owing, ensure_order, ensure_square, owing_question};
use crate::proof::Cnf;
use crate::{About, Answer, By, Evidence, ensure};

const MOST_ORDER: usize = 128;
const LONGEST_SYMBOL: usize = 100;

/// Can the blanks be filled so that the square is Latin?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Complete {
    /// The rows from the top: numbers from 1, and nothing for a blank.
    pub rows: Vec<Vec<Option<u16>>>,
    /// What each number is called. If this is empty, they stand for themselves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub symbols: Vec<String>,
}

impl Complete {
    /// Asks about these rows.
    pub fn new(rows: Vec<Vec<Option<u16>>>) -> Self {
        Self { rows, symbols: Vec::new() }
    }

    /// Two cells of one line that hold the same symbol, each as a row and a column: the theorem
    /// `given-twice`.
    #[doc(hidden)]
    pub fn clash(&self) -> Option<[(usize, usize); 2]> {
        let order = self.rows.len();
        let at = |(row, column): (usize, usize)| self.rows[row][column];
        let pairs = (0..order).flat_map(|second| (0..second).map(move |first| (first, second)));
        let in_lines = pairs.flat_map(|(a, b)| {
            (0..order).flat_map(move |line| [[(line, a), (line, b)], [(a, line), (b, line)]])
        });
        in_lines.into_iter().find(|&[a, b]| at(a).is_some() && at(a) == at(b))
    }
}

owing_question!(Complete, "latin.complete", Squares, |Complete { rows, symbols }| {
    let order = rows.len();
    ensure_order(order, MOST_ORDER)?;
    ensure_square(rows, order)?;
    let mut givens = rows.iter().flatten().flatten();
    let names: std::collections::BTreeSet<_> = symbols.iter().collect();
    ensure!(
        givens.all(|&given| (1..=order).contains(&given.into()))
            && (symbols.is_empty() || (symbols.len(), names.len()) == (order, order))
            && symbols.iter().all(|symbol| symbol.chars().count() <= LONGEST_SYMBOL),
        message!("latin-bad-symbols", order = order, most = LONGEST_SYMBOL)
    );
    Ok(())
});

impl Owing for Complete {
    fn owed(answer: &Answer<Self>) -> Option<&'static [About]> {
        answer.outcome.owed(answer.status, 1)
    }

    fn holds(answer: &Answer<Self>, evidence: &Evidence<()>) -> Result<bool, Message> {
        let question = &answer.question;
        let Some([square]) = answer.outcome.witness.as_deref() else {
            return Ok(match evidence.by {
                By::Theorem => evidence.method == "given-twice" && question.clash().is_some(),
                _ => evidence.is_left_to_search_or_proof(),
            });
        };
        ensure_latin(square, question.rows.len())?;
        let mut cells = question.rows.iter().flatten().zip(square.iter().flatten());
        let is_kept = cells.all(|(given, number)| given.is_none_or(|given| given == *number));
        ensure!(is_kept, message!("fault-given-changed"));
        Ok(evidence.by == By::Witness)
    }

    fn claim(&self, _: &Squares, about: About) -> Message {
        match about {
            About::Value => message!("latin-claim-completed"),
            _ => message!("squares-claim-none"),
        }
    }

    fn formula(&self) -> Result<Cnf, Message> {
        Completion::of(&self.rows).map(|completion| completion.formula)
    }
}
