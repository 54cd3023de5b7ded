//! Any board problem over a range of sizes.

use std::time::Instant;

use igolka_board::sequence;
use igolka_picture::Scene;
use igolka_rules::board::{OnBoard, Sequence};

use crate::problem::{Checked, Parts, Words};
use crate::{Answer, Budget, Error, Lang};

/// A problem that can be asked of a range of sizes.
pub trait Term: Parts + OnBoard {
    fn words_of_all(answer: &Answer<Sequence<Self>>) -> Words;

    fn scene_of_all(answer: &Answer<Sequence<Self>>, lang: Lang) -> Scene {
        let scenes = answer.outcome.answers.iter().map(|term| Self::scene(term, lang));
        Scene { columns: 4, panels: scenes.flat_map(|scene| scene.panels).collect() }
    }
}

impl<Q: Term> Parts for Sequence<Q> {
    const RESUMES: bool = Q::RESUMES;

    /// Every term is kept, but only one is being solved.
    fn least_memory(&self) -> usize {
        let (last, all) = self
            .questions()
            .map(|term| term.least_memory())
            .fold((0, 0), |(_, all), one| (one, all + one));
        last + all / 3
    }

    fn cells_drawn(&self) -> usize {
        self.questions().map(|term| term.cells_drawn()).sum()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        each_term(self, budget, |_| Ok(true))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Q::words_of_all(answer)
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        Q::scene_of_all(answer, lang)
    }
}

/// Solves and checks term after term while `go_on` agrees. Checking them all at the end would
/// overrun a time limit.
pub(crate) fn each_term<Q: Term, E: From<Error>>(
    question: &Sequence<Q>,
    budget: &Budget,
    go_on: impl FnMut(&Answer<Q>) -> Result<bool, E>,
) -> Result<Checked<Sequence<Q>>, E> {
    let (start, mut findings) = (Instant::now(), Vec::new());
    let solve = |term: &Q| {
        let (answer, claims) = term.answer(budget)?;
        findings.extend(claims);
        Ok(answer)
    };
    let mut answer = sequence::solve(question, budget, solve, go_on)?;
    Sequence::check_frame(&answer).map_err(Error::internal)?;
    answer.stats.set_time(start.elapsed());
    Ok((answer, findings))
}
