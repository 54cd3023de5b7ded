//! What one run of the command was told to do with any answer.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use clap::ArgMatches;
use igolka_messages::message;

use super::console::{Console, diagram_style};
use super::{Failure, INTERRUPTED, files, options};
use crate::certify::extended;
use crate::problem::{Checked, admit, admit_picture, draw};
use crate::{Answer, Budget, Error, Finding, Lang, Message, PictureFormat, Problem, text};

pub(super) struct Invocation {
    pub lang: Lang,
    pub json: bool,
    pub budget: Budget,
    pub console: Console,
    pub picture: Option<(PathBuf, PictureFormat)>,
    certificate: Option<PathBuf>,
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
        Ok(Self {
            lang,
            json: matches.get_flag("json"),
            budget: options::budget(matches)?,
            console: Console::new(lang),
            picture: matches.get_one("picture").map(picture).transpose()?,
            certificate: matches.get_one("certificate").map(certificate).transpose()?,
            interrupted: Arc::default(),
        })
    }

    /// Refuses at once what would be refused later. From here on, Ctrl-C asks for the best so far,
    /// and a second one ends the program.
    pub fn begin(&self, question: &impl Problem) -> Result<(), Error> {
        admit(question, &self.budget)?;
        self.picture.iter().try_for_each(|(_, format)| admit_picture(question, *format))?;
        let (budget, interrupted) = (self.budget.clone(), Arc::clone(&self.interrupted));
        // Where no handler can be set, Ctrl-C still ends the program.
        let _ = ctrlc::set_handler(move || match interrupted.swap(true, Ordering::Relaxed) {
            false => budget.cancel(),
            true => std::process::exit(INTERRUPTED.into()),
        });
        Ok(())
    }

    /// Whether plain text is all that is wanted, so that no answer need be kept.
    pub fn only_prints(&self) -> bool {
        !self.json && self.picture.is_none() && self.certificate.is_none()
    }

    pub fn was_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Solves, checks, prints and draws.
    pub fn answer<Q: Problem>(&self, question: &Q) -> Result<(), Failure> {
        self.begin(question)?;
        let mut checked = question.answer(&self.budget)?;
        let certified = self.certify(&mut checked);
        let (answer, findings) = checked;
        self.draw_after(&answer, self.print(&self.output(&answer, &findings)))?;
        Ok(certified?)
    }

    /// Makes the proofs, if they were asked for, and warns of each claim that gets none. After an
    /// error the answer is still whole, and worth printing.
    pub fn certify<Q: Problem>(&self, (answer, findings): &mut Checked<Q>) -> Result<(), Error> {
        let Some(path) = &self.certificate else { return Ok(()) };
        let (start, solving) = (Instant::now(), Duration::from_secs_f64(answer.stats.seconds));
        let left = crate::certify(answer, path, &self.budget);
        answer.stats.set_time(solving + start.elapsed());
        *findings = answer.check().map_err(Error::internal)?;
        let mut warnings = left?;
        if text::unchecked(findings) > warnings.len() {
            warnings.push(message!("no-certificate-for-counts"));
        }
        warnings.iter().for_each(|warning| self.console.warn(warning));
        Ok(())
    }

    pub fn output<Q: Problem>(&self, answer: &Answer<Q>, findings: &[Finding]) -> String {
        if self.json {
            crate::json(answer)
        } else {
            text::render(answer, findings, self.lang, diagram_style())
        }
    }

    pub fn print(&self, text: &str) -> Result<(), Failure> {
        self.console.print(text).map_err(Failure::Output)
    }

    /// Writes the picture, if one was asked for, even if the output's reader has gone.
    pub fn draw_after<Q: Problem>(
        &self,
        answer: &Answer<Q>,
        printed: Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.draw(answer)?;
        printed
    }

    pub fn draw<Q: Problem>(&self, answer: &Answer<Q>) -> Result<(), Error> {
        let Some((path, format)) = &self.picture else { return Ok(()) };
        Ok(files::write(path, &draw(answer, *format, self.lang)?)?)
    }

    /// For a command that talks instead of answering.
    pub fn refuse_json(&self) -> Result<(), Message> {
        if self.json { Err(message!("json-of-dialogue")) } else { Ok(()) }
    }

    /// For a command that solves nothing.
    pub fn refuse_files(&self) -> Result<(), Message> {
        self.picture.as_ref().map_or(Ok(()), |_| Err(message!("picture-of-nothing")))?;
        self.refuse_certificate()
    }

    pub fn refuse_certificate(&self) -> Result<(), Message> {
        self.certificate.as_ref().map_or(Ok(()), |_| Err(message!("certificate-of-nothing")))
    }
}
