//! Standard output, and the progress line that shares the terminal with it.

use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};

use igolka_engines::threads::lock;
use igolka_messages::message;
use igolka_picture::TerminalStyle;

use super::Failure;
use crate::text::PLAIN;
use crate::{Budget, Lang, Message, Progress, Stage};

const TICK: Duration = Duration::from_millis(100);
/// A quick answer needs no progress line.
const QUIET: Duration = Duration::from_millis(300);

pub(super) struct Console {
    lang: Lang,
    screen: Mutex<Screen>,
    /// If there is this list, warnings go into it and nothing is shown.
    held: Option<Mutex<Vec<Message>>>,
}

struct Screen {
    out: BufWriter<Stdout>,
    /// The length of the progress line that is showing.
    shown: usize,
    /// Whether the last output left the terminal's cursor in mid-line.
    in_line: bool,
    /// A dialogue has no progress line.
    in_dialogue: bool,
}

impl Screen {
    /// Progress is a courtesy, so a failure to show it is not reported.
    fn show(&mut self, line: &str) {
        if self.shown > 0 || !line.is_empty() {
            let _ = write!(io::stderr(), "\r{line:<width$}\r", width = self.shown);
            self.shown = line.chars().count();
        }
    }
}

impl Console {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            screen: Mutex::new(Screen {
                out: BufWriter::new(io::stdout()),
                shown: 0,
                in_line: false,
                in_dialogue: false,
            }),
            held: None,
        }
    }

    /// One that prints nothing, and keeps its warnings.
    pub fn holding(lang: Lang) -> Self {
        Self { held: Some(Mutex::default()), ..Self::new(lang) }
    }

    pub fn held(&self) -> Vec<Message> {
        self.held.as_ref().map(|held| lock(held).clone()).unwrap_or_default()
    }

    fn screen(&self) -> MutexGuard<'_, Screen> {
        lock(&self.screen)
    }

    pub fn print(&self, text: &str) -> io::Result<()> {
        if self.held.is_some() {
            return Ok(());
        }
        let mut screen = self.screen();
        screen.show("");
        screen.in_line = !text.ends_with('\n');
        screen.out.write_all(text.as_bytes())
    }

    /// Prints at once, for a reader who is waiting to reply.
    pub fn converse(&self, text: &str) -> io::Result<()> {
        self.print(text)?;
        let mut screen = self.screen();
        screen.in_dialogue = true;
        screen.out.flush()
    }

    /// A line on standard error.
    pub fn warn(&self, warning: &Message) {
        if let Some(held) = &self.held {
            return lock(held).push(warning.clone());
        }
        self.screen().show("");
        let _ = writeln!(io::stderr(), "igolka: {}", warning.in_lang(self.lang));
    }

    /// Runs `work`. Meanwhile a thread passes on what it has printed, and shows its progress.
    pub fn watching(
        &self,
        budget: &Budget,
        work: impl FnOnce() -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let (working, finished) = channel::<()>();
        let start = Instant::now();
        let watch = move || {
            while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                self.tick(budget, start.elapsed());
            }
        };
        let outcome = std::thread::scope(|scope| {
            let _watcher = std::thread::Builder::new().spawn_scoped(scope, watch);
            let _working = working;
            work()
        });
        let mut screen = self.screen();
        screen.show("");
        screen.out.flush().map_err(Failure::Output).and(outcome)
    }

    fn tick(&self, budget: &Budget, elapsed: Duration) {
        let mut screen = self.screen();
        if screen.out.flush().is_err() {
            // Nobody reads the rest; the last flush reports why.
            budget.cancel();
        } else if elapsed > QUIET
            && !screen.in_dialogue
            && io::stderr().is_terminal()
            && !(screen.in_line && io::stdout().is_terminal())
        {
            let width = terminal_size::terminal_size_of(io::stderr())
                .map_or(80, |(width, _)| width.0.into());
            let line = progress_line(budget.progress(), elapsed, self.lang);
            screen.show(&line.chars().take(usize::max(width, 2) - 1).collect::<String>());
        }
    }
}

pub(super) fn progress_line(progress: Progress, elapsed: Duration, lang: Lang) -> String {
    let stage = match progress.stage {
        Stage::Counting => "counting",
        Stage::Classifying => "classifying",
        Stage::Listing => "listing",
        Stage::Proving => "proving",
        Stage::Checking => "checking",
        Stage::Building => "building",
        _ => "solving",
    };
    // The search that is running moves the bound by one, so others may follow it.
    let more_to_come =
        progress.best.zip(progress.bound).is_some_and(|(best, bound)| best.abs_diff(bound) > 1);
    let left = |seconds| match more_to_come && progress.stage == Stage::Solving {
        true => message!("progress-step-left", time = rough_time(seconds)),
        false => message!("progress-left", time = rough_time(seconds)),
    };
    let parts = [
        Some(message!("progress-stage", stage = stage, time = rough_time(elapsed.as_secs_f64()))),
        progress.done.map(|done| message!("plain", text = bar(done))),
        progress.best.map(|best| message!("progress-best", best = best)),
        progress.bound.map(|bound| message!("progress-bound", bound = bound)),
        progress.seconds_left.map(left),
    ];
    parts.into_iter().flatten().map(|part| part.in_lang(lang)).collect::<Vec<_>>().join(", ")
}

fn bar(done: f64) -> String {
    const WIDTH: usize = 12;
    format!("[{:.<WIDTH$}] {:.0}%", "#".repeat((done * WIDTH as f64) as usize), 100.0 * done)
}

pub(super) fn rough_time(seconds: f64) -> Message {
    let units = [
        ("s", 1.0, 120.0),
        ("min", 60.0, 120.0),
        ("h", 3600.0, 48.0),
        ("d", 86_400.0, 730.0),
        ("y", 31_557_600.0, 1000.0),
    ];
    let fitting = units.into_iter().find(|&(_, length, most)| seconds < length * most);
    let (unit, number) =
        fitting.map_or(("ages", 0.0), |(unit, length, _)| (unit, seconds / length));
    message!("rough-time", unit = unit, number = number.round().max(1.0) as usize)
}

/// Colour and the terminal's width on a terminal; the same plain diagram anywhere else.
pub(super) fn diagram_style() -> TerminalStyle {
    if !io::stdout().is_terminal() {
        return PLAIN;
    }
    let is = |name, test: fn(&str) -> bool| std::env::var(name).is_ok_and(|value| test(&value));
    let dumb = is("TERM", |term| term == "dumb");
    TerminalStyle {
        colour: !dumb && !is("NO_COLOR", |value| !value.is_empty()),
        unicode: !dumb && !is("TERM", |term| term == "linux"),
        width: terminal_size::terminal_size().map_or(PLAIN.width, |(width, _)| width.0.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_progress_line_has_the_best_the_bound_and_the_time_left() {
        let mut progress = Progress::default();
        (progress.best, progress.bound, progress.seconds_left) = (Some(9), Some(8), Some(600.0));
        let line = |progress| progress_line(progress, Duration::from_secs(3), Lang::En);
        assert_eq!(line(progress), "Solving for 3 s, best 9, bound 8, about 10 min left");
        (progress.bound, progress.seconds_left) = (Some(7), Some(1e30));
        assert_eq!(
            line(progress),
            "Solving for 3 s, best 9, bound 7, about 1000+ years to the next bound"
        );
    }
}
