//! `job status`: how much is done, and how long the rest will take.

use igolka_messages::message;
use serde::Serialize;

use super::folder::{Job, Results, Stage};
use super::spans;
use crate::Lang;
use crate::cli::console::rough_time;
use crate::cli::spelling::command_line;
use crate::cli::{Failure, Invocation};
use crate::json::laid_out;

/// Times are in seconds of one core.
#[derive(Serialize)]
struct Status {
    shards: usize,
    done: usize,
    begun: usize,
    missing: Vec<usize>,
    faults: Vec<String>,
    seconds_spent: f64,
    seconds_left: f64,
    /// For each shard that is done.
    seconds: Vec<Option<f64>>,
}

pub(super) fn run(job: &Job, only_missing: bool, invocation: &Invocation) -> Result<(), Failure> {
    let Results { done, faults } = job.results()?;
    let missing: Vec<usize> = (0..job.shards()).filter(|it| !done.contains_key(it)).collect();
    if only_missing && !invocation.json {
        return invocation
            .print(&missing.iter().map(|shard| format!("{shard}\n")).collect::<String>());
    }
    let planned = |shard: usize| job.manifest.milliseconds[shard] as f64 / 1000.0;
    let (took, should) = done
        .values()
        .fold((0.0, 0.0), |sums, hand| (sums.0 + hand.seconds, sums.1 + planned(hand.shard)));
    let correction = if should > 0.0 { took / should } else { 1.0 };
    let mut status = Status {
        shards: job.shards(),
        done: done.len(),
        begun: 0,
        missing,
        faults: faults.iter().map(|fault| fault.in_lang(Lang::En)).collect(),
        seconds_spent: took,
        seconds_left: 0.0,
        seconds: (0..job.shards()).map(|shard| done.get(&shard).map(|hand| hand.seconds)).collect(),
    };
    for &shard in &status.missing {
        let spent = job.hand(Stage::Begun, shard).ok().flatten().map(|hand| hand.seconds);
        status.begun += usize::from(spent.is_some());
        let spent = spent.unwrap_or(0.0);
        status.seconds_spent += spent;
        status.seconds_left += (planned(shard) * correction - spent).max(spent / 10.0);
    }
    if invocation.json {
        return invocation.print(&laid_out(&status));
    }
    let Status { shards, done, begun, missing, seconds_spent, seconds_left, .. } = status;
    let command = command_line(&*job.manifest.posed.read()?);
    let mut lines = vec![
        message!("job-progress", done = done, shards = shards, begun = begun),
        message!("plain", text = command),
    ];
    lines.extend(
        (seconds_spent > 0.0).then(|| message!("job-spent", time = rough_time(seconds_spent))),
    );
    lines.push(match missing.is_empty() {
        true => message!("job-ready"),
        false => message!("job-left", time = rough_time(seconds_left), shards = spans(&missing)),
    });
    lines.extend(faults);
    invocation
        .print(&lines.iter().map(|line| line.in_lang(invocation.lang) + "\n").collect::<String>())
}
