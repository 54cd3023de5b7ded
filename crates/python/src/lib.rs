//! `igolka._native`: questions and answers as JSON. Whatever may take long releases the GIL.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use igolka::{ErrorKind, Lang, Message, PictureFormat, any, cli};
use pyo3::create_exception;
use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;

create_exception!(igolka, BadInput, PyValueError, "It makes no sense, or is past a limit.");
create_exception!(igolka, FalseAnswer, PyValueError, "The checker has refused this answer.");

/// An error in the caller's language.
fn raise(lang: Lang) -> impl Fn(igolka::Error) -> PyErr {
    move |error| match error.kind() {
        ErrorKind::Input => BadInput::new_err(error.in_lang(lang)),
        ErrorKind::False => FalseAnswer::new_err(error.in_lang(lang)),
        _ => PyRuntimeError::new_err(error.in_lang(lang)),
    }
}

fn in_lang(messages: &[Message], lang: Lang) -> Vec<String> {
    messages.iter().map(|message| message.in_lang(lang)).collect()
}

/// The limits of one call, and the language of its messages.
#[pyclass(frozen)]
struct Call {
    budget: igolka::Budget,
    lang: Lang,
}

#[pymethods]
impl Call {
    #[new]
    fn new(
        time_limit: Option<&str>,
        memory: Option<&str>,
        threads: Option<usize>,
        seed: Option<u64>,
        lang: &str,
    ) -> PyResult<Self> {
        let refuse = |name, text| BadInput::new_err(format!("{name} cannot be {text:?}"));
        let mut budget = igolka::Budget::default();
        if let Some(text) = time_limit {
            let limit = cli::duration(text).ok_or_else(|| refuse("time_limit", text))?;
            budget = budget.with_time_limit(limit);
        }
        if let Some(text) = memory {
            budget = budget.with_memory(cli::bytes(text).ok_or_else(|| refuse("memory", text))?);
        }
        budget = threads.into_iter().fold(budget, igolka::Budget::with_threads);
        budget = seed.into_iter().fold(budget, igolka::Budget::with_seed);
        let lang = match lang {
            "en" => Lang::En,
            "ru" => Lang::Ru,
            _ => return Err(refuse("lang", lang)),
        };
        Ok(Self { budget, lang })
    }

    fn cancel(&self) {
        self.budget.cancel();
    }

    /// The question that a command line asks, and warnings about its files.
    fn pose(&self, py: Python, arguments: Vec<OsString>) -> PyResult<(String, Vec<String>)> {
        let posed = py.detach(|| cli::question_of(arguments, self.lang, &self.budget));
        posed.map(|it| (it.json, in_lang(&it.warnings, self.lang))).map_err(raise(self.lang))
    }

    /// The answer, and warnings about the claims that got no certificate.
    fn solve(
        &self,
        py: Python,
        question: &str,
        certificate: Option<PathBuf>,
    ) -> PyResult<(Answer, Vec<String>)> {
        let solve = || {
            let mut answer = any::Question::from_json(question)?.solve(&self.budget)?;
            let left = certificate.map(|path| answer.certify(&path, &self.budget)).transpose()?;
            Ok((Answer { answer, lang: self.lang }, in_lang(&left.unwrap_or_default(), self.lang)))
        };
        py.detach(solve).map_err(raise(self.lang))
    }

    /// Checks a stored answer, in whatever encoding it was saved.
    fn verify(&self, py: Python, stored: &[u8], folder: PathBuf) -> PyResult<Answer> {
        let check = || {
            let json = igolka_input::read_text(stored, 1 << 30).map_err(Message::from)?;
            any::Answer::from_json_in(&json, &folder, &self.budget)
        };
        py.detach(check).map(|answer| Answer { answer, lang: self.lang }).map_err(raise(self.lang))
    }
}

/// An answer that the rules have passed.
#[pyclass(frozen)]
struct Answer {
    answer: any::Answer,
    lang: Lang,
}

#[pymethods]
impl Answer {
    fn json(&self, py: Python) -> String {
        py.detach(|| self.answer.json())
    }

    fn text(&self, py: Python) -> String {
        py.detach(|| self.answer.text(self.lang))
    }

    /// In the format that the ending of `name` asks for.
    fn picture(&self, py: Python, name: &str) -> PyResult<Vec<u8>> {
        let unknown = || BadInput::new_err(format!("{name} must end in .svg, .png or .tex"));
        let format = PictureFormat::of_path(Path::new(name)).ok_or_else(unknown)?;
        py.detach(|| self.answer.picture(format, self.lang)).map_err(raise(self.lang))
    }
}

#[pyfunction]
fn problems() -> Vec<&'static str> {
    any::problems().collect()
}

#[pyfunction]
fn schema(problem: &str, of_answer: bool) -> PyResult<String> {
    let schema = if of_answer { any::answer_schema } else { any::question_schema };
    schema(problem).map_err(raise(Lang::En))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Answer, BadInput, Call, FalseAnswer, problems, schema};
}
