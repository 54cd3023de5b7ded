//! Work that is cut into numbered, independent parts.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use igolka_engines::threads::each_on_a_thread;
use igolka_engines::{Budget, Stop};

/// Gives each part to one of the workers, a thread to each, and reports the progress as a share
/// that runs through `span`.
pub fn share_out<W: Send>(
    parts: usize,
    workers: &mut [W],
    span: Range<f64>,
    budget: &Budget,
    work: impl Fn(&mut W, usize) + Sync,
) -> Result<(), Stop> {
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    each_on_a_thread(workers, |worker| {
        while budget.check().is_ok()
            && let part = next.fetch_add(1, Ordering::Relaxed)
            && part < parts
        {
            work(worker, part);
            let share = (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / parts as f64;
            budget.report(|it| it.done = Some(span.start + share * (span.end - span.start)));
        }
    });
    if done.into_inner() == parts { Ok(()) } else { budget.check() }
}
