//! Writes a ledger to its file now and then, on a thread of its own.

use std::io::{self, Write};
use std::sync::Arc;
use std::sync::mpsc::{RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use igolka_engines::ledger::{Book, Ledger};
use igolka_messages::message;

use crate::{Lang, Message};

/// It rests for at least this many times as long as a save took.
const RESTS: u32 = 50;

pub(super) struct Saver {
    running: Sender<()>,
    thread: JoinHandle<()>,
}

impl Saver {
    /// A save that fails leaves the last one whole, so the search goes on, and it is tried again.
    pub fn start(
        ledger: Arc<Ledger>,
        lang: Lang,
        save: impl Fn(Book) -> Result<(), Message> + Send + 'static,
    ) -> Self {
        let (running, stopped) = channel();
        let thread = std::thread::spawn(move || {
            let (mut rest, mut is_failing) = (Duration::ZERO, false);
            while stopped.recv_timeout(rest.max(ledger.interval()))
                == Err(RecvTimeoutError::Timeout)
            {
                if !ledger.take_change() && !is_failing {
                    continue;
                }
                let start = Instant::now();
                let outcome = save(ledger.book());
                rest = start.elapsed() * RESTS;
                if let (Err(cause), false) = (&outcome, is_failing) {
                    let warning = message!("checkpoint-will-retry", cause = cause.clone());
                    let _ = writeln!(io::stderr(), "igolka: {}", warning.in_lang(lang));
                }
                is_failing = outcome.is_err();
            }
        });
        Self { running, thread }
    }

    /// Waits for a save that is under way, which must not overwrite the caller's last one.
    pub fn stop(self) {
        drop(self.running);
        let _ = self.thread.join();
    }
}
