//! `--checkpoint FILE`: a search that outlives its process.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use igolka_engines::ledger::{Book, Ledger};
use igolka_engines::threads::lock;
use igolka_messages::message;
use serde::{Deserialize, Serialize};

use super::saver::Saver;
use super::sealed::{self, Posed, Sealed, Written};
use crate::any::Asked;
use crate::{Budget, Lang, Message};

#[derive(Serialize, Deserialize)]
pub(super) struct Saved {
    pub posed: Posed,
    pub book: Written,
}

impl Sealed for Saved {
    const KIND: &str = "checkpoint";
}

pub(super) struct Checkpoint {
    path: PathBuf,
    ledger: Arc<Ledger>,
    open: Mutex<Option<(Posed, Saver)>>,
}

fn save(path: &Path, posed: &Posed, book: Book) -> Result<(), Message> {
    sealed::write(path, &Saved { posed: posed.clone(), book: Written(book) })
}

pub(super) fn ensure_resumes(question: &dyn Asked) -> Result<(), Message> {
    let refusal = message!("cannot-resume", problem = question.problem().replace('.', " "));
    if question.resumes() { Ok(()) } else { Err(refusal) }
}

impl Checkpoint {
    pub fn new(path: &Path) -> Self {
        Self {
            path: path.to_owned(),
            ledger: Ledger::keeping(Book::default()),
            open: Mutex::default(),
        }
    }

    pub fn ledger(&self) -> Arc<Ledger> {
        Arc::clone(&self.ledger)
    }

    /// What the file has of this question; an empty book if there is no file yet.
    pub fn read(&self, question: &dyn Asked, budget: &Budget) -> Result<Book, Message> {
        ensure_resumes(question)?;
        let Some(Saved { posed, book }) = sealed::read(&self.path, budget)? else {
            return Ok(Book::default());
        };
        let its_own = posed.read()?;
        if its_own.json() == question.json() {
            return Ok(book.0);
        }
        let command = super::spelling::command_line(&*its_own);
        Err(message!(
            "checkpoint-foreign",
            path = self.path.display().to_string(),
            command = command
        ))
    }

    /// Goes on from a book. The first save shows at once whether the file can be written.
    pub fn open(&self, question: &dyn Asked, book: Book, lang: Lang) -> Result<(), Message> {
        let (path, posed) = (self.path.clone(), Posed::of(question));
        save(&path, &posed, book.clone())?;
        self.ledger.go_on_from(book);
        let own = posed.clone();
        let saver = Saver::start(self.ledger(), lang, move |book| save(&path, &own, book));
        *lock(&self.open) = Some((posed, saver));
        Ok(())
    }

    /// Saves for the last time. Returns what the user should know.
    pub fn close(&self, budget: &Budget) -> Option<Message> {
        let (posed, saver) = lock(&self.open).take()?;
        saver.stop();
        let advice = || message!("checkpoint-saved", path = self.path.display().to_string());
        save(&self.path, &posed, self.ledger.book())
            .err()
            .or_else(|| budget.check().err().map(|_| advice()))
    }
}
