//! The files of a job: `job.json`, and for shard K, `K.json` in `shards`, `progress` and `results`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use igolka_engines::ledger::Book;
use igolka_messages::message;
use serde::{Deserialize, Serialize};

use crate::cli::sealed::{self, Posed, Sealed, Written};
use crate::files::{cannot_read, cause};
use crate::{Budget, Message};

pub(super) const MANIFEST: &str = "job.json";

/// What all the shards share.
#[derive(Serialize, Deserialize)]
pub(super) struct Manifest {
    /// A digest of the question and of the way in which it was split.
    pub id: String,
    pub posed: Posed,
    pub seed: u64,
    /// What was done before the split.
    pub book: Written,
    /// What each shard should take on one core.
    pub milliseconds: Vec<u64>,
}

impl Sealed for Manifest {
    const KIND: &str = "job";
}

/// How far a shard has come. Each stage has a folder.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Stage {
    Dealt,
    Begun,
    Done,
}

impl Stage {
    pub fn folder(self) -> &'static str {
        match self {
            Self::Dealt => "shards",
            Self::Begun => "progress",
            Self::Done => "results",
        }
    }
}

/// One shard's part of the searches.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Hand {
    pub job: String,
    pub shard: usize,
    pub stage: Stage,
    /// The time spent on it, times the threads.
    pub seconds: f64,
    pub book: Written,
}

impl Sealed for Hand {
    const KIND: &str = "shard";
}

impl Hand {
    pub fn path_in(&self, folder: &Path) -> PathBuf {
        path_of(folder, self.stage, self.shard)
    }
}

fn path_of(folder: &Path, stage: Stage, shard: usize) -> PathBuf {
    folder.join(stage.folder()).join(format!("{shard}.json"))
}

pub(super) struct Job<'a> {
    pub folder: &'a Path,
    pub manifest: Manifest,
    budget: &'a Budget,
}

/// The good results by shard, and what is wrong with the other files among them.
pub(super) struct Results {
    pub done: BTreeMap<usize, Hand>,
    pub faults: Vec<Message>,
}

impl<'a> Job<'a> {
    pub fn open(folder: &'a Path, budget: &'a Budget) -> Result<Self, Message> {
        let manifest: Option<Manifest> = sealed::read(&folder.join(MANIFEST), budget)?;
        let manifest = manifest.filter(|it| !it.milliseconds.is_empty());
        let manifest = manifest
            .ok_or_else(|| message!("job-not-found", path = folder.display().to_string()))?;
        Ok(Self { folder, manifest, budget })
    }

    pub fn shards(&self) -> usize {
        self.manifest.milliseconds.len()
    }

    pub fn path(&self, stage: Stage, shard: usize) -> PathBuf {
        path_of(self.folder, stage, shard)
    }

    /// Nothing, if the shard has no file at this stage.
    pub fn hand(&self, stage: Stage, shard: usize) -> Result<Option<Hand>, Message> {
        self.hand_at(&self.path(stage, shard), stage)
    }

    /// The shard as it was dealt, which must be there.
    pub fn dealt(&self, shard: usize) -> Result<Hand, Message> {
        let path = self.path(Stage::Dealt, shard).display().to_string();
        self.hand(Stage::Dealt, shard)?.ok_or_else(|| message!("job-file-missing", path = path))
    }

    fn hand_at(&self, path: &Path, stage: Stage) -> Result<Option<Hand>, Message> {
        let Some(hand) = sealed::read::<Hand>(path, self.budget)? else { return Ok(None) };
        let shown = path.display().to_string();
        if hand.job != self.manifest.id || hand.shard >= self.shards() {
            Err(message!("job-foreign", path = shown))
        } else if hand.stage != stage {
            Err(message!("job-wrong-stage", path = shown, folder = hand.stage.folder()))
        } else if hand.path_in(self.folder) != path {
            Err(message!("job-repeated", path = shown, shard = hand.shard))
        } else {
            Ok(Some(hand))
        }
    }

    pub fn results(&self) -> Result<Results, Message> {
        let folder = self.folder.join(Stage::Done.folder());
        let mut results = Results { done: BTreeMap::new(), faults: Vec::new() };
        // Git and some ways of copying leave out an empty folder.
        if !folder.exists() {
            return Ok(results);
        }
        let list = || folder.read_dir()?.map(|entry| Ok(entry?.path())).collect();
        let listed: std::io::Result<Vec<PathBuf>> = list();
        let mut paths = listed.map_err(|error| cannot_read(&folder, cause(&error)))?;
        // A hidden file is a write that is under way, or a file manager's.
        paths.retain(|path| {
            path.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b"."))
        });
        paths.sort();
        for path in paths {
            match self.hand_at(&path, Stage::Done) {
                Ok(hand) => results.done.extend(hand.map(|hand| (hand.shard, hand))),
                Err(fault) => results.faults.push(fault),
            }
        }
        Ok(results)
    }

    /// All that has been done, with the rest of each shard waiting again.
    pub fn gathered(&self, mut done: BTreeMap<usize, Hand>) -> Result<Book, Message> {
        let mut book = self.manifest.book.0.clone();
        for shard in 0..self.shards() {
            let hand =
                done.remove(&shard).or_else(|| self.hand(Stage::Begun, shard).ok().flatten());
            book.take_back(hand.map_or_else(|| self.dealt(shard), Ok)?.book.0);
        }
        Ok(book)
    }
}
