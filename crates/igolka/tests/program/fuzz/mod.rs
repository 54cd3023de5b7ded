//! Damaged files, arguments and answers: each is refused or answered, and none panics or hangs.
//!
//! `FUZZ=N` tries N times as many, and `FUZZ_SEED` tries others.

mod answers;
mod mutate;
mod readers;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use fastrand::Rng;
use igolka::any::{Answer, Question};
use igolka::{Budget, ErrorKind, Lang, PictureFormat};

/// It guards against a hang, and measures nothing.
const PATIENCE: Duration = Duration::from_secs(60);

fn setting(name: &str) -> u64 {
    std::env::var(name).map_or(1, |text| text.parse().unwrap())
}

/// A generator for each of so many rounds.
fn rounds(number: u64) -> impl Iterator<Item = Rng> {
    let mut rng = Rng::with_seed(setting("FUZZ_SEED"));
    (0..number * setting("FUZZ")).map(move |_| rng.fork())
}

fn budget() -> Budget {
    let limit = Duration::from_millis(10);
    Budget::default().with_threads(1).with_memory(32 << 20).with_time_limit(limit)
}

/// Runs cases, and at the end names all those that went wrong.
#[derive(Default)]
struct Trials {
    failed: Vec<String>,
    accepted: usize,
    refused: usize,
}

impl Trials {
    /// `case` says whether its input was accepted.
    fn run(&mut self, input: &str, case: impl FnOnce() -> bool + Send + 'static) {
        let (sender, receiver) = channel();
        let thread = std::thread::Builder::new().stack_size(8 << 20);
        thread.spawn(move || sender.send(catch_unwind(AssertUnwindSafe(case)).ok())).unwrap();
        match receiver.recv_timeout(PATIENCE) {
            Ok(Some(true)) => self.accepted += 1,
            Ok(Some(false)) => self.refused += 1,
            Err(RecvTimeoutError::Timeout) => panic!("this hangs:\n{input}"),
            _ => self.failed.push(input.to_owned()),
        }
    }

    fn finish(self) {
        assert!(self.failed.is_empty(), "these panic:\n{}", self.failed.join("\n\n"));
        assert!(self.accepted > 0 && self.refused > 0);
    }
}

/// The answer, unless the question is refused. The checker must pass it.
fn solved(question: &str) -> Option<Answer> {
    let outcome = Question::from_json(question).and_then(|question| question.solve(&budget()));
    let refusal = outcome.as_ref().err();
    assert!(refusal.is_none_or(|it| it.kind() == ErrorKind::Input), "{refusal:?}");
    outcome.ok().inspect(show)
}

fn show(answer: &Answer) {
    let text = answer.text(Lang::Ru);
    assert!(text.is_empty() || text.ends_with('\n'));
    if answer.json().len() < 5000 {
        let _ = answer.picture(PictureFormat::Svg, Lang::En);
    }
}
