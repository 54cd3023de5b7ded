//! Questions and answers with their types put out of sight.

use std::path::Path;
use std::time::Duration;

use igolka_picture::TerminalStyle;
use serde::Serialize;

use crate::problem::{Words, admit, admit_picture, draw};
use crate::proofs::check_proofs;
use crate::{Answer, Budget, Error, Finding, Lang, Message, PictureFormat, Problem, Stats, Status};

/// An answer that the rules have passed, and its claims.
pub(crate) type Passed = (Box<dyn Answered>, Vec<Finding>);

pub(crate) trait Asked: Send + Sync {
    fn problem(&self) -> &'static str;
    fn resumes(&self) -> bool;
    /// `{"problem": …, "question": …}`.
    fn json(&self) -> String;
    /// Refuses a question that is not valid or does not fit.
    fn admit(&self, budget: &Budget) -> Result<(), Error>;
    fn admit_picture(&self, format: PictureFormat) -> Result<(), Error>;
    /// Answers a question that has been admitted.
    fn solve(&self, budget: &Budget) -> Result<Passed, Error>;
}

/// But for the checks, its methods take an answer that has passed one.
pub(crate) trait Answered: Send + Sync {
    fn question(&self) -> &dyn Asked;
    fn status(&self) -> Status;
    fn stats(&self) -> Stats;
    fn set_time(&mut self, time: Duration);
    /// Checks all but its proofs.
    fn findings(&self) -> Result<Vec<Finding>, Message>;
    /// Checks it with its proofs. `folder` is where it is stored.
    fn check_all(&mut self, folder: &Path, budget: &Budget) -> Result<Vec<Finding>, Error>;
    fn certify(&mut self, path: &Path, budget: &Budget) -> Result<Vec<Message>, Error>;
    fn json(&self) -> String;
    fn words(&self) -> Words;
    fn text(&self, findings: &[Finding], lang: Lang, style: TerminalStyle) -> String;
    fn draw(&self, format: PictureFormat, lang: Lang) -> Result<Vec<u8>, Error>;
}

#[derive(Serialize)]
struct Posed<'a, Q> {
    problem: &'a str,
    question: &'a Q,
}

impl<Q: Problem> Asked for Q {
    fn problem(&self) -> &'static str {
        Q::NAME
    }

    fn resumes(&self) -> bool {
        Q::RESUMES
    }

    fn json(&self) -> String {
        crate::json::laid_out(&Posed { problem: Q::NAME, question: self })
    }

    fn admit(&self, budget: &Budget) -> Result<(), Error> {
        admit(self, budget)
    }

    fn admit_picture(&self, format: PictureFormat) -> Result<(), Error> {
        admit_picture(self, format)
    }

    fn solve(&self, budget: &Budget) -> Result<Passed, Error> {
        let (answer, findings) = self.answer(budget)?;
        Ok((Box::new(answer), findings))
    }
}

impl<Q: Problem> Answered for Answer<Q> {
    fn question(&self) -> &dyn Asked {
        &self.question
    }

    fn status(&self) -> Status {
        self.status
    }

    fn stats(&self) -> Stats {
        self.stats
    }

    fn set_time(&mut self, time: Duration) {
        self.stats.set_time(time);
    }

    fn findings(&self) -> Result<Vec<Finding>, Message> {
        self.check()
    }

    fn check_all(&mut self, folder: &Path, budget: &Budget) -> Result<Vec<Finding>, Error> {
        let findings = self.check().map_err(Error::false_answer)?;
        check_proofs(self, folder, budget).map(|()| findings)
    }

    fn certify(&mut self, path: &Path, budget: &Budget) -> Result<Vec<Message>, Error> {
        crate::certify(self, path, budget)
    }

    fn json(&self) -> String {
        crate::json(self)
    }

    fn words(&self) -> Words {
        Q::words(self)
    }

    fn text(&self, findings: &[Finding], lang: Lang, style: TerminalStyle) -> String {
        crate::text::render(self, findings, lang, style)
    }

    fn draw(&self, format: PictureFormat, lang: Lang) -> Result<Vec<u8>, Error> {
        draw(self, format, lang)
    }
}
