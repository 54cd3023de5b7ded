//! Checks a stored answer of any problem.

use std::path::Path;

use crate::any::read_answer;
use crate::{Budget, Error, Finding};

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
    read_answer(json)?.check_all(Path::new(""), &Budget::default())
}
