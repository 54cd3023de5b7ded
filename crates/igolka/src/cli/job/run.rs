//! `job run`: does shards, saving as it goes.

use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use igolka_engines::ledger::{Book, Ledger};
use igolka_messages::message;
use serde_json::json;

use super::folder::{Hand, Job, Stage};
use crate::Message;
use crate::any::Asked;
use crate::cli::saver::Saver;
use crate::cli::sealed::{self, Written};
use crate::cli::{Failure, Invocation};
use crate::files::cannot_write;
use crate::json::laid_out;
use crate::text::why_stopped;

pub(super) fn run(job: &Job, only: Option<usize>, invocation: &Invocation) -> Result<(), Failure> {
    let question = job.manifest.posed.read()?;
    question.admit(&invocation.budget)?;
    invocation.catch_interrupts();
    for folder in [Stage::Begun, Stage::Done].map(|stage| job.folder.join(stage.folder())) {
        fs::create_dir_all(&folder).map_err(|error| cannot_write(&folder, &error))?;
    }
    let (mut done, mut passed) = (0_usize, Vec::new());
    for shard in only.map_or(0..job.shards(), |shard| shard..shard + 1) {
        // A shard that is asked for by number is run whoever else has it.
        let claim = claim(job, shard);
        if usable(job, Stage::Done, shard, invocation)?.is_some() {
            continue;
        }
        let is_free = invocation.budget.check().is_ok() && (only.is_some() || claim.is_ok());
        match is_free && advance(job, &*question, shard, invocation)? {
            true => done += 1,
            false => passed.push(shard),
        }
    }
    // Other runs may have finished those that they held.
    let left = passed.iter().filter(|&&shard| !job.path(Stage::Done, shard).exists()).count();
    invocation.print(&match invocation.json {
        true => laid_out(&json!({"done": done, "left": left})),
        false => message!("job-ran", done = done, left = left).in_lang(invocation.lang) + "\n",
    })
}

/// Keeps other runs of the whole folder off a shard, where the file system has locks.
fn claim(job: &Job, shard: usize) -> Result<Option<File>, ()> {
    // Windows would keep readers out too.
    let file = File::open(job.path(Stage::Dealt, shard)).ok().filter(|_| cfg!(unix));
    match file.as_ref().map(File::try_lock) {
        Some(Err(TryLockError::WouldBlock)) => Err(()),
        _ => Ok(file),
    }
}

/// A file that is not this shard's may be someone's work, so it is moved and not overwritten.
fn usable(
    job: &Job,
    stage: Stage,
    shard: usize,
    invocation: &Invocation,
) -> Result<Option<Hand>, Message> {
    job.hand(stage, shard).or_else(|fault| {
        let (path, aside) = (job.path(stage, shard), job.folder.join("set-aside"));
        let names = (1..).map(|copy| aside.join(format!("{}-{shard}-{copy}.json", stage.folder())));
        let target = names.into_iter().find(|path| !path.exists()).expect("some name is free");
        fs::create_dir_all(&aside)
            .and_then(|()| fs::rename(&path, &target))
            .map_err(|error| cannot_write(&target, &error))?;
        let path = target.display().to_string();
        invocation.console.warn(&message!("job-set-aside", fault = fault, path = path));
        Ok(None)
    })
}

/// Goes on with a shard, and returns whether it is done.
fn advance(
    job: &Job,
    question: &dyn Asked,
    shard: usize,
    invocation: &Invocation,
) -> Result<bool, Message> {
    let mut hand = match usable(job, Stage::Begun, shard, invocation)? {
        Some(begun) => begun,
        None => job.dealt(shard)?,
    };
    let ledger = Ledger::of_shard(job.manifest.book.0.clone(), std::mem::take(&mut hand.book.0));
    let (start, threads) = (Instant::now(), invocation.budget.threads() as f64);
    let save = move |folder: &Path, stage, book: Book| {
        let seconds = hand.seconds + start.elapsed().as_secs_f64() * threads;
        let hand = Hand { stage, seconds, book: Written(book), ..hand.clone() };
        sealed::write(&hand.path_in(folder), &hand)
    };
    let (folder, save_begun) = (job.folder.to_owned(), save.clone());
    let saver = Saver::start(Arc::clone(&ledger), invocation.lang, move |book| {
        save_begun(&folder, Stage::Begun, book)
    });
    let outcome = work(job, question, &ledger, invocation);
    saver.stop();
    let is_done = matches!(outcome, Ok(true));
    save(job.folder, if is_done { Stage::Done } else { Stage::Begun }, ledger.book())?;
    if is_done {
        let _ = fs::remove_file(job.path(Stage::Begun, shard));
    }
    outcome
}

/// Runs the solver for a shard's searches. Returns whether it has done all that it can.
pub(super) fn work(
    job: &Job,
    question: &dyn Asked,
    ledger: &Arc<Ledger>,
    invocation: &Invocation,
) -> Result<bool, Message> {
    if ledger.is_halted() {
        return Ok(true);
    }
    let budget =
        invocation.budget.with_ledger(Some(Arc::clone(ledger))).with_seed(job.manifest.seed);
    // The answer rests on the other shards, so the rules may well refuse it.
    let stopped = question.solve(&budget).ok().and_then(|(answer, _)| answer.stats().stopped);
    match stopped {
        _ if ledger.is_halted() => Ok(true),
        _ if invocation.budget.check().is_err() => Ok(false),
        Some(why) => Err(message!("job-shard-stopped", why = why_stopped(why))),
        // It has found what makes the rest needless. The merge does whatever it still needs.
        None => Ok(true),
    }
}
