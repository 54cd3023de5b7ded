//! What one run of the command was told to do with any answer.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::ArgMatches;
use igolka_messages::message;

use super::checkpoint::Checkpoint;
use super::console::{Console, diagram_style};
use super::{Failure, INTERRUPTED, estimate, files, options};
use crate::any::{Answered, Asked};
use crate::certify::extended;
use crate::problem::Checked;
use crate::{Budget, Error, Finding, Lang, Message, PictureFormat, Problem, text};

pub(super) struct Invocation {
    pub lang: Lang,
    pub json: bool,
    pub budget: Budget,
    pub console: Console,
    pub picture: Option<(PathBuf, PictureFormat)>,
    certificate: Option<PathBuf>,
    /// The question is wanted, and not its answer.
    only_poses: bool,
    only_estimates: bool,
    checkpoint: Option<Checkpoint>,
    interrupted: Arc<AtomicBool>,
}

/// A picture's file, once it is seen to have a format and to be writable.
pub(super) fn picture_file(path: &Path) -> Result<(PathBuf, PictureFormat), Message> {
    let unknown = || message!("picture-format", path = path.display().to_string());
    let format = PictureFormat::of_path(path).ok_or_else(unknown)?;
    files::check_writable(path).map(|()| (path.to_owned(), format))
}

impl Invocation {
    pub fn new(matches: &ArgMatches, lang: Lang) -> Result<Self, Message> {
        let picture = |path: &PathBuf| picture_file(path);
        let certificate = |path: &PathBuf| {
            let is_folder = path.to_string_lossy().ends_with(std::path::is_separator);
            let path = if is_folder { path.join("proof") } else { path.clone() };
            files::check_writable(&extended(&path, ".lrat")).map(|()| path)
        };
        let checkpoint = matches.get_one::<PathBuf>("checkpoint").map(|path| Checkpoint::new(path));
        let ledger = checkpoint.as_ref().map(Checkpoint::ledger);
        Ok(Self {
            lang,
            json: matches.get_flag("json"),
            budget: options::budget(matches)?.with_ledger(ledger),
            console: Console::new(lang),
            picture: matches.get_one("picture").map(picture).transpose()?,
            certificate: matches.get_one("certificate").map(certificate).transpose()?,
            only_poses: matches.get_flag("question"),
            only_estimates: matches.get_flag("estimate"),
            checkpoint,
            interrupted: Arc::default(),
        })
    }

    /// One that ends in [`Failure::Posed`] as soon as the question is known.
    pub fn posing(lang: Lang, budget: &Budget) -> Self {
        Self {
            lang,
            json: false,
            budget: budget.clone(),
            console: Console::holding(lang),
            picture: None,
            certificate: None,
            only_poses: true,
            only_estimates: false,
            checkpoint: None,
            interrupted: Arc::default(),
        }
    }

    /// Refuses at once what would be refused later, and opens the checkpoint.
    pub fn begin(&self, question: &dyn Asked) -> Result<(), Failure> {
        self.begin_from(question, self.checkpoint.as_ref())
    }

    /// For a command that has another use for the checkpoint's file.
    pub fn begin_without_checkpoint(&self, question: &dyn Asked) -> Result<(), Failure> {
        self.begin_from(question, None)
    }

    fn begin_from(
        &self,
        question: &dyn Asked,
        checkpoint: Option<&Checkpoint>,
    ) -> Result<(), Failure> {
        question.admit(&self.budget)?;
        if self.only_poses {
            return Err(Failure::Posed(question.json()));
        }
        self.picture.iter().try_for_each(|(_, format)| question.admit_picture(*format))?;
        let book = checkpoint.map(|it| it.read(question, &self.budget)).transpose()?;
        self.catch_interrupts();
        if self.only_estimates {
            return Err(Failure::Posed(estimate::report(question, book.unwrap_or_default(), self)));
        }
        Ok(checkpoint.zip(book).map_or(Ok(()), |(it, book)| it.open(question, book, self.lang))?)
    }

    /// Saves the checkpoint for the last time.
    pub fn close(&self) {
        if let Some(advice) = self.checkpoint.as_ref().and_then(|it| it.close(&self.budget)) {
            self.console.warn(&advice);
        }
    }

    /// From here on, Ctrl-C asks for the best so far, and a second one ends the program.
    pub fn catch_interrupts(&self) {
        let (budget, interrupted) = (self.budget.clone(), Arc::clone(&self.interrupted));
        // Where no handler can be set, Ctrl-C still ends the program.
        let _ = ctrlc::set_handler(move || match interrupted.swap(true, Ordering::Relaxed) {
            false => budget.cancel(),
            true => std::process::exit(INTERRUPTED.into()),
        });
    }

    /// Whether plain text is all that is wanted, so that no answer need be kept.
    pub fn only_prints(&self) -> bool {
        !self.json && self.refuse_files().is_ok()
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Solves, checks, prints and draws.
    pub fn answer(&self, question: &dyn Asked) -> Result<(), Failure> {
        self.begin(question)?;
        self.answer_within(question, &self.budget)
    }

    /// The same, once it has begun.
    pub fn answer_within(&self, question: &dyn Asked, budget: &Budget) -> Result<(), Failure> {
        let (mut answer, mut findings) = question.solve(budget)?;
        let certified = self.prove(&mut *answer, &mut findings);
        self.draw_after(&*answer, self.print(&self.output(&*answer, &findings)))?;
        Ok(certified?)
    }

    /// Makes the proofs, if they were asked for, and warns of each claim that gets none. After an
    /// error the answer is still whole, and worth printing.
    pub fn certify<Q: Problem>(&self, (answer, findings): &mut Checked<Q>) -> Result<(), Error> {
        self.prove(answer, findings)
    }

    fn prove(&self, answer: &mut dyn Answered, findings: &mut Vec<Finding>) -> Result<(), Error> {
        let Some(path) = &self.certificate else { return Ok(()) };
        let (start, solving) = (Instant::now(), Duration::from_secs_f64(answer.stats().seconds));
        let left = answer.certify(path, &self.budget);
        answer.set_time(solving + start.elapsed());
        *findings = answer.findings().map_err(Error::internal)?;
        let mut warnings = left?;
        if text::unchecked(findings) > warnings.len() {
            warnings.push(message!("no-certificate-for-counts"));
        }
        warnings.iter().for_each(|warning| self.console.warn(warning));
        Ok(())
    }

    pub fn output(&self, answer: &dyn Answered, findings: &[Finding]) -> String {
        if self.json { answer.json() } else { answer.text(findings, self.lang, diagram_style()) }
    }

    pub fn print(&self, text: &str) -> Result<(), Failure> {
        self.console.print(text).map_err(Failure::Output)
    }

    /// Writes the picture, if one was asked for, even if the output's reader has gone.
    pub fn draw_after(
        &self,
        answer: &dyn Answered,
        printed: Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.draw(answer)?;
        printed
    }

    pub fn draw(&self, answer: &dyn Answered) -> Result<(), Error> {
        let Some((path, format)) = &self.picture else { return Ok(()) };
        Ok(files::write(path, &answer.draw(*format, self.lang)?)?)
    }

    /// For a command that talks instead of answering.
    pub fn refuse_json(&self) -> Result<(), Message> {
        self.refuse_posing()?;
        if self.json { Err(message!("json-of-dialogue")) } else { Ok(()) }
    }

    /// For a command that solves nothing.
    pub fn refuse_files(&self) -> Result<(), Message> {
        self.refuse_posing()?;
        self.picture.as_ref().map_or(Ok(()), |_| Err(message!("picture-of-nothing")))?;
        self.refuse_certificate()
    }

    pub fn refuse_posing(&self) -> Result<(), Message> {
        let needs_question = self.only_poses || self.only_estimates || self.checkpoint.is_some();
        if needs_question { Err(message!("asks-nothing")) } else { Ok(()) }
    }

    pub fn refuse_certificate(&self) -> Result<(), Message> {
        self.certificate.as_ref().map_or(Ok(()), |_| Err(message!("certificate-of-nothing")))
    }
}
