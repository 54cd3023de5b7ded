//! One question on a range of board sizes.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, Colour, Cover, Crowd, Dominate, Graph, Independent, Peace, Size, Table};
use crate::proof::Visit;
use crate::{Answer, Finding, Question, Status, ensure};

const MOST_TERMS: u32 = 10_000;
/// Every term keeps its witness, so their areas are limited together.
const MOST_SQUARES: usize = 50_000_000;

/// A question about one board.
pub trait OnBoard: Question + PartialEq {
    #[doc(hidden)]
    fn board(&self) -> &Board;
    #[doc(hidden)]
    fn board_mut(&mut self) -> &mut Board;
}

macro_rules! on_board {
    ($($question:ty),*) => {$(
        impl OnBoard for $question {
            fn board(&self) -> &Board {
                &self.board
            }

            fn board_mut(&mut self) -> &mut Board {
                &mut self.board
            }
        }
    )*};
}
on_board!(Cover, Crowd, Peace, Colour, Independent, Dominate, Table, Graph);

/// A question asked of each size from its own up to a last one. Each side grows by one at a time
/// or stays as it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Sequence<Q: OnBoard> {
    /// The question for the first size.
    #[serde(flatten)]
    pub first: Q,
    /// The last size.
    pub up_to: Size,
}

/// The outcome of a [`Sequence`].
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Terms<Q: OnBoard> {
    /// One for each size, as far as the time allowed.
    pub answers: Vec<Answer<Q>>,
}

impl<Q: OnBoard> Default for Terms<Q> {
    fn default() -> Self {
        Self { answers: Vec::new() }
    }
}

impl Size {
    /// Reads `8`, `8x10`, `1..12` or `4x1..12`: the first size, and the last if it is a range.
    #[doc(hidden)]
    pub fn parse_range(text: &str) -> Result<(Self, Option<Self>), Message> {
        if !text.contains("..") {
            return Ok((text.parse()?, None));
        }
        let ends = |side: &str| {
            let (from, to) = side.split_once("..").unwrap_or((side, side));
            Ok::<_, Message>([
                Self::side(from, text)?,
                Self::side(to.trim_start_matches('='), text)?,
            ])
        };
        let (files, ranks) = text.split_once(Self::SEPARATORS).unwrap_or((text, text));
        let (files, ranks) = (ends(files)?, ends(ranks)?);
        Ok(([files[0], ranks[0]].into(), Some([files[1], ranks[1]].into())))
    }
}

impl<Q: OnBoard> Sequence<Q> {
    /// Asks `first` again for each size up to `up_to`.
    pub fn new(first: Q, up_to: Size) -> Self {
        Self { first, up_to }
    }

    /// How much each side grows in all.
    fn growth(&self) -> Option<[u32; 2]> {
        let from = self.first.board().size;
        let (files, ranks) =
            (self.up_to.files.checked_sub(from.files)?, self.up_to.ranks.checked_sub(from.ranks)?);
        (files == ranks || files == 0 || ranks == 0).then_some([files, ranks])
    }

    fn sizes(&self) -> impl Iterator<Item = Size> {
        let (from, [files, ranks]) = (self.first.board().size, self.growth().unwrap_or_default());
        (0..=files.max(ranks))
            .map(move |step| [from.files + step.min(files), from.ranks + step.min(ranks)].into())
    }

    #[doc(hidden)]
    pub fn questions(&self) -> impl Iterator<Item = Q> {
        self.sizes().map(|size| {
            let mut question = self.first.clone();
            question.board_mut().size = size;
            question
        })
    }

    /// Checks all but the terms' own claims.
    #[doc(hidden)]
    pub fn check_frame(answer: &Answer<Self>) -> Result<(), Message> {
        let (terms, asked) = (&answer.outcome.answers, answer.question.sizes().count());
        let same = terms
            .iter()
            .zip(answer.question.questions())
            .all(|(term, asked)| term.question == asked);
        ensure!(same && terms.len() <= asked, message!("fault-other-question"));
        check_status(
            answer,
            terms.len() == asked && terms.iter().all(|term| term.status.is_exact()),
        )
    }

    /// A term's index in a b-file: the side that grows.
    #[doc(hidden)]
    pub fn index(&self, size: Size) -> u32 {
        if self.first.board().size.files == self.up_to.files { size.ranks } else { size.files }
    }
}

impl<Q: OnBoard> Question for Sequence<Q> {
    const NAME: &'static str = Q::NAME;
    type Outcome = Terms<Q>;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.first.validate()?;
        self.up_to.validate()?;
        let bad = || message!("board-bad-range", from = self.first.board().size, to = self.up_to);
        let [files, ranks] = self.growth().ok_or_else(bad)?;
        let fits = files.max(ranks) < MOST_TERMS
            && self.sizes().map(Size::area).sum::<usize>() <= MOST_SQUARES;
        ensure!(
            fits,
            message!("board-long-range", terms = MOST_TERMS as usize, squares = MOST_SQUARES)
        );
        self.questions()
            .try_for_each(|question| question.validate().map_err(|fault| about(&question, fault)))
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        Self::check_frame(answer)?;
        let mut findings = Vec::new();
        for term in &answer.outcome.answers {
            findings.extend(check_part(term, |claim| about(&term.question, claim))?);
        }
        Ok(findings)
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        for term in &mut answer.outcome.answers {
            let Size { files, ranks } = term.question.board().size;
            Q::each_denial(term, &format!("{part}-{files}x{ranks}"), visit);
        }
    }
}

fn about(question: &impl OnBoard, text: Message) -> Message {
    message!("labelled", label = question.board().size, text = text)
}

/// Checks an answer that is part of another, and labels what is said of it.
pub(crate) fn check_part<Q: Question>(
    part: &Answer<Q>,
    label: impl Fn(Message) -> Message,
) -> Result<Vec<Finding>, Message> {
    let findings = part.check().map_err(&label)?;
    Ok(findings
        .into_iter()
        .map(|finding| Finding { claim: label(finding.claim), ..finding })
        .collect())
}

/// An answer made of parts is proved when all of them are exact, and has no evidence of its own.
pub(crate) fn check_status<Q: Question>(whole: &Answer<Q>, exact: bool) -> Result<(), Message> {
    let due = if exact { Status::Proved } else { Status::BestFound };
    ensure!(whole.status == due && whole.evidence.is_empty(), message!("fault-status"));
    Ok(())
}
