//! `job split`: plans a question's searches, and deals them out.

use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;
use igolka_engines::ledger::Book;
use igolka_messages::message;
use serde_json::json;

use super::folder::{Hand, Job, MANIFEST, Manifest, Stage};
use crate::any::{Asked, read_question};
use crate::cli::arguments::value;
use crate::cli::checkpoint::{Saved, ensure_resumes};
use crate::cli::console::rough_time;
use crate::cli::estimate::{Rehearsal, rehearse};
use crate::cli::posing::pose;
use crate::cli::sealed::{self, Posed, Written};
use crate::cli::{Failure, Invocation};
use crate::files::cannot_write;
use crate::json::laid_out;
use crate::{Budget, Message};

const MOST_SHARDS: usize = 100_000;
/// How long a method that does not split may run, unless the user gives a time limit.
const PATIENCE: Duration = Duration::from_secs(60);
/// A million years of one core.
const MOST_SECONDS: f64 = 3e13;

pub(super) fn run(
    folder: &Path,
    matches: &ArgMatches,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let expected = message!("expected-shards", most = MOST_SHARDS);
    let in_range = |text: &str| text.parse().ok().filter(|it| (1..=MOST_SHARDS).contains(it));
    let shards = value(matches, "shards", expected, in_range)?.expect("required");
    let shown = folder.display().to_string();
    if folder.exists() && !folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        return Err(message!("job-folder-taken", path = shown).into());
    }
    let (question, book) = source(matches, invocation)?;
    let budget = &invocation.budget;
    ensure_resumes(&*question)?;
    question.admit(budget)?;
    let draft = Draft::beside(folder).map_err(|error| cannot_write(folder, &error))?;
    invocation.catch_interrupts();

    let Rehearsal { ledger, is_whole, .. } = rehearse(&*question, book, shards, PATIENCE, budget);
    if invocation.was_interrupted() {
        return Ok(());
    } else if !is_whole {
        return Err(message!("job-does-not-split").into());
    }
    let mut book = ledger.book();
    let hands = book.deal(&ledger.plan().searches, shards);
    let seconds = hands.iter().fold(0.0, |sum, hand| sum + hand.seconds());
    if seconds > MOST_SECONDS {
        return Err(message!("job-hopeless").into());
    }
    let files = files(Posed::of(&*question), book, hands, budget);
    draft.keep(files).map_err(|error| cannot_write(folder, &error))?;

    let (all, each) = (rough_time(seconds), rough_time(seconds / shards as f64));
    let words = match seconds > 0.0 {
        true => message!("job-split", path = shown, shards = shards, all = all, each = each),
        false => message!("job-split-short", path = shown),
    };
    invocation.print(&match invocation.json {
        true => laid_out(&json!({"shards": shards, "seconds": seconds})),
        false => words.in_lang(invocation.lang) + "\n",
    })
}

/// The question, and what is done of it already.
fn source(
    matches: &ArgMatches,
    invocation: &Invocation,
) -> Result<(Box<dyn Asked>, Book), Failure> {
    let budget = &invocation.budget;
    let (posed, book) =
        match (matches.get_many::<OsString>("command"), matches.get_one::<PathBuf>("from")) {
            (Some(words), None) => {
                let posed =
                    pose(words.skip_while(|word| *word == "igolka"), invocation.lang, budget)?;
                posed.warnings.iter().for_each(|warning| invocation.console.warn(warning));
                return Ok((read_question(&posed.json)?, Book::default()));
            }
            (None, Some(path)) if path.is_dir() => {
                let job = Job::open(path, budget)?;
                let book = job.gathered(job.results()?.done)?;
                (job.manifest.posed, book)
            }
            (None, Some(path)) => {
                let missing = || message!("job-file-missing", path = path.display().to_string());
                let Saved { posed, book } = sealed::read(path, budget)?.ok_or_else(missing)?;
                (posed, book.0)
            }
            _ => return Err(Message::new("job-needs-question").into()),
        };
    Ok((posed.read()?, book))
}

/// Each file's place in the folder, and its text.
fn files(
    posed: Posed,
    book: Book,
    hands: Vec<Book>,
    budget: &Budget,
) -> impl Iterator<Item = (PathBuf, String)> {
    let milliseconds = hands.iter().map(|hand| (1000.0 * hand.seconds()).ceil() as u64).collect();
    let hands: Vec<Written> = hands.into_iter().map(Written).collect();
    let book = Written(book);
    let id = sealed::digest(serde_json::to_vec(&(&posed, &book, &hands)).expect("they are JSON"));
    let manifest = Manifest { id: id.clone(), posed, seed: budget.seed(), book, milliseconds };
    let shards = hands.into_iter().enumerate().map(move |(shard, book)| {
        let hand = Hand { job: id.clone(), shard, stage: Stage::Dealt, seconds: 0.0, book };
        (hand.path_in(Path::new("")), sealed::seal(&hand))
    });
    shards.chain([(MANIFEST.into(), sealed::seal(&manifest))])
}

/// A folder that takes its name only once it is whole.
struct Draft {
    folder: tempfile::TempDir,
    target: PathBuf,
}

impl Draft {
    fn beside(target: &Path) -> std::io::Result<Self> {
        let target = target.canonicalize().or_else(|_| std::path::absolute(target))?;
        let parent = target.parent().unwrap_or(&target);
        fs::create_dir_all(parent)?;
        Ok(Self { folder: tempfile::tempdir_in(parent)?, target })
    }

    fn keep(self, files: impl Iterator<Item = (PathBuf, String)>) -> std::io::Result<()> {
        // The temporary folder is private, and one made inside it follows the umask.
        let inner = self.folder.path().join("job");
        for stage in [Stage::Dealt, Stage::Begun, Stage::Done] {
            fs::create_dir_all(inner.join(stage.folder()))?;
        }
        for (path, text) in files {
            fs::write(inner.join(path), text)?;
        }
        let script = inner.join("slurm.sh");
        fs::write(&script, slurm_script(&self.target))?;
        #[cfg(unix)]
        fs::set_permissions(&script, fs::metadata(&inner)?.permissions())?;
        // Only an empty folder can go, and Windows will not rename over one.
        let _ = fs::remove_dir(&self.target);
        fs::rename(inner, self.target)
    }
}

fn slurm_script(folder: &Path) -> String {
    let quoted = |path: &Path| format!("'{}'", path.to_string_lossy().replace('\'', r"'\''"));
    let program = std::env::current_exe().unwrap_or_default();
    let places = format!("written_in={}\nwritten_by={}", quoted(folder), quoted(&program));
    include_str!("slurm.sh").replacen("written_in=\nwritten_by=", &places, 1)
}
