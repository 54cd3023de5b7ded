//! The one road from a question to a checked answer and its picture.

use std::time::Instant;

use igolka_messages::{Report, message};
use igolka_picture::Scene;
use igolka_rules::Question;

use crate::{Answer, Budget, Error, Finding, Lang, PictureFormat};

/// A question that igolka can answer. It cannot be implemented outside igolka.
pub trait Problem: Parts {}

impl<Q: Parts> Problem for Q {}

/// Ties a question and its checker to its solver, its words and its scene.
pub trait Parts: Question {
    /// Whether its long searches go on from a ledger.
    const RESUMES: bool = false;

    /// The bytes below which there is no point in starting.
    fn least_memory(&self) -> usize;
    /// How many cells its picture has.
    fn cells_drawn(&self) -> usize;
    /// How many vertices and edges its picture has.
    fn graph_parts_drawn(&self) -> usize {
        0
    }
    /// Answers a valid question, by way of [`checked`].
    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error>;
    fn words(answer: &Answer<Self>) -> Words;
    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene;
    /// What the plain output shows of it.
    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        Self::scene(answer, lang)
    }
}

/// An answer that the rules have passed, and its claims.
pub type Checked<Q> = (Answer<Q>, Vec<Finding>);

/// The plain output of a problem.
pub enum Words {
    /// One answer: it gets a diagram and each claim's evidence.
    Single(Report),
    /// One answer whose scene does not suit a terminal.
    Undrawn(Report),
    /// Many answers in a table: they get a summary of the evidence.
    Many(Report),
    /// The same, with a diagram of them all.
    Charted(Report),
    /// A file for another program.
    Document(String),
    /// Such a file with remarks for a person.
    Remarked { english: String, russian: String },
}

/// Answers a question, and checks the answer by the rules.
///
/// Reaching a limit of the budget is no error: the answer's status then says what is known.
pub fn solve<Q: Problem>(question: &Q, budget: &Budget) -> Result<Answer<Q>, Error> {
    admit(question, budget)?;
    question.answer(budget).map(|(answer, _)| answer)
}

/// Refuses a question that is not valid or does not fit.
pub(crate) fn admit<Q: Problem>(question: &Q, budget: &Budget) -> Result<(), Error> {
    question.validate()?;
    let needed = question.least_memory();
    if needed > budget.memory() {
        return Err(message!("too-little-memory", megabytes = needed.div_ceil(1 << 20)).into());
    }
    Ok(())
}

/// Times a search, and lets its answer through only if the rules pass it.
pub(crate) fn checked<Q: Problem, E: From<Error>>(
    search: impl FnOnce() -> Result<Answer<Q>, E>,
) -> Result<Checked<Q>, E> {
    let start = Instant::now();
    let mut answer = search()?;
    let findings = answer.check().map_err(Error::internal)?;
    answer.stats.set_time(start.elapsed());
    Ok((answer, findings))
}

/// Draws an answer, and returns the bytes of the file. It is refused if it is false.
pub fn picture<Q: Problem>(
    answer: &Answer<Q>,
    format: PictureFormat,
    lang: Lang,
) -> Result<Vec<u8>, Error> {
    answer.check().map_err(Error::false_answer)?;
    draw(answer, format, lang)
}

pub(crate) fn draw<Q: Problem>(
    answer: &Answer<Q>,
    format: PictureFormat,
    lang: Lang,
) -> Result<Vec<u8>, Error> {
    admit_picture(&answer.question, format)?;
    Q::scene(answer, lang).render(format).map_err(|refusal| too_large_to_draw(refusal.limit))
}

pub(crate) fn admit_picture(question: &impl Problem, format: PictureFormat) -> Result<(), Error> {
    if question.graph_parts_drawn() > format.most_graph_parts() {
        return Err(message!("graph-too-large-to-draw", most = format.most_graph_parts()).into());
    }
    let most = format.most_squares();
    if question.cells_drawn() > most { Err(too_large_to_draw(most)) } else { Ok(()) }
}

fn too_large_to_draw(most: usize) -> Error {
    message!("picture-too-large", most = most).into()
}
