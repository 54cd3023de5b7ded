//! `job merge` and `job check`: the answer from the shards' results, and a test of those results.

use clap::ArgMatches;
use igolka_engines::ledger::Ledger;
use igolka_messages::message;
use serde_json::json;

use super::folder::{Job, Results};
use super::run::work;
use super::spans;
use crate::cli::arguments::{text, value};
use crate::cli::{Failure, Invocation};
use crate::json::laid_out;

const SAMPLE: usize = 3;

pub(super) fn run(job: &Job, invocation: &Invocation) -> Result<(), Failure> {
    let Results { done, mut faults } = job.results()?;
    let missing: Vec<usize> = (0..job.shards()).filter(|it| !done.contains_key(it)).collect();
    if !missing.is_empty() {
        faults.push(message!("job-missing", count = missing.len(), shards = spans(&missing)));
    }
    if let Some(last) = faults.pop() {
        faults.iter().for_each(|fault| invocation.console.warn(fault));
        return Err(last.into());
    }
    let (question, ledger) = (job.manifest.posed.read()?, Ledger::keeping(job.gathered(done)?));
    invocation.begin(&*question)?;
    let budget = invocation.budget.with_ledger(Some(ledger)).with_seed(job.manifest.seed);
    invocation.answer_within(&*question, &budget)
}

/// Does some finished shards again from the start, and compares. It writes nothing.
pub(super) fn check(
    job: &Job,
    only: Option<usize>,
    matches: &ArgMatches,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let positive = |text: &str| text.parse().ok().filter(|&size| size > 0);
    let size = value(matches, "sample", message!("expected-number"), positive)?.unwrap_or(SAMPLE);
    let done = job.results()?.done;
    let mut sample: Vec<usize> =
        done.keys().copied().filter(|&it| only.is_none_or(|only| it == only)).collect();
    // Unless it is asked for, a fixed seed would tell a cheat which shards are safe.
    let seed = text(matches, "seed").map_or_else(|| getrandom::u64().ok(), |_| None);
    fastrand::Rng::with_seed(seed.unwrap_or(invocation.budget.seed())).shuffle(&mut sample);
    sample.truncate(size);
    sample.sort_unstable();
    if sample.is_empty() {
        return Err(message!("job-nothing-to-check").into());
    }
    let question = job.manifest.posed.read()?;
    question.admit(&invocation.budget)?;
    invocation.catch_interrupts();
    let (mut agree, mut differ) = (Vec::new(), Vec::new());
    for shard in sample {
        let ledger = Ledger::of_shard(job.manifest.book.0.clone(), job.dealt(shard)?.book.0);
        if !work(job, &*question, &ledger, invocation)? {
            break;
        }
        if ledger.book().agrees_with(&done[&shard].book.0) { &mut agree } else { &mut differ }
            .push(shard);
    }
    let verdict = match (agree.is_empty(), differ.is_empty()) {
        (_, false) => message!("job-differs", shards = spans(&differ)),
        (true, true) => message!("job-unchecked"),
        (false, true) => message!("job-agrees", shards = spans(&agree)),
    };
    invocation.print(&match invocation.json {
        true => laid_out(&json!({"agree": agree, "differ": differ})),
        false => verdict.in_lang(invocation.lang) + "\n",
    })?;
    if differ.is_empty() { Ok(()) } else { Err(Failure::False) }
}
