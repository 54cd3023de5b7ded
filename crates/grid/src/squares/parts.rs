//! Work that is cut into numbered, independent parts.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stop};

/// Gives each of these of so many `parts` to one of the workers, a thread to each, and reports the
/// progress as a share that runs through `span`.
pub fn share_out<W: Send>(
    numbers: impl Iterator<Item = usize> + Send,
    parts: usize,
    workers: &mut [W],
    span: Range<f64>,
    budget: &Budget,
    work: impl Fn(&mut W, usize) + Sync,
) -> Result<(), Stop> {
    let done = AtomicUsize::new(0);
    in_parallel(workers, numbers, budget, |worker, part| {
        work(worker, part);
        let share = (done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / parts as f64;
        budget.report(|it| it.done = Some(span.start + share * (span.end - span.start)));
    })
}
