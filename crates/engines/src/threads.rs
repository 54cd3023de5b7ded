//! Small helpers over scoped threads.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use crate::{Budget, Stop};

/// A panic in another thread surfaces when its scope ends, so poison needs no handling here.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Calls `work` once on each state, on as many threads; the caller's thread is one of them. If
/// the system refuses a thread, those that did start take over its state.
pub fn each_on_a_thread<T: Send>(states: &mut [T], work: impl Fn(&mut T) + Sync) {
    if let [only] = states {
        return work(only);
    }
    let others = states.len().saturating_sub(1);
    let waiting = Mutex::new(states.iter_mut());
    let next = || lock(&waiting).next();
    let drain = || std::iter::from_fn(next).for_each(&work);
    std::thread::scope(|scope| {
        for _ in 0..others {
            if std::thread::Builder::new().spawn_scoped(scope, drain).is_err() {
                break;
            }
        }
        drain();
    });
}

/// Does the jobs on one thread for each state.
pub fn in_parallel<S: Send, J>(
    states: &mut [S],
    jobs: impl Iterator<Item = J> + Send,
    budget: &Budget,
    work: impl Fn(&mut S, J) + Sync,
) -> Result<(), Stop> {
    let jobs = Mutex::new(jobs);
    let next = || budget.check().ok().and_then(|()| lock(&jobs).next());
    each_on_a_thread(states, |state| std::iter::from_fn(next).for_each(|job| work(state, job)));
    budget.check()
}

/// Does `work` on each job, on up to `threads` threads, and shows `take` the results in the order of
/// the jobs. No more results wait than there are threads. After an error no job is begun.
pub fn in_order<J, R, E: Send>(
    jobs: impl Iterator<Item = J> + Send,
    threads: usize,
    work: impl Fn(J) -> R + Sync,
    take: impl FnMut(R) -> Result<(), E> + Send,
) -> Result<(), E> {
    /// Keeps a panic in one thread from leaving the others waiting for its result.
    struct Release<'a, T>(&'a Mutex<T>, &'a Condvar, &'a AtomicBool);
    impl<T> Drop for Release<'_, T> {
        fn drop(&mut self) {
            let _held = lock(self.0);
            self.2.fetch_or(std::thread::panicking(), Relaxed);
            self.1.notify_all();
        }
    }
    let (jobs, over) = (Mutex::new(jobs.enumerate()), AtomicBool::new(false));
    let (taker, turn_passed) = (Mutex::new((0, take, Ok(()))), Condvar::new());
    let next = || if over.load(Relaxed) { None } else { lock(&jobs).next() };
    each_on_a_thread(&mut vec![(); threads], |()| {
        let _release = Release(&taker, &turn_passed, &over);
        while let Some((number, job)) = next() {
            let result = work(job);
            let waits = |(turn, ..): &mut (usize, _, _)| *turn != number && !over.load(Relaxed);
            let mut taker =
                turn_passed.wait_while(lock(&taker), waits).unwrap_or_else(PoisonError::into_inner);
            let (turn, take, outcome) = &mut *taker;
            if !over.load(Relaxed) {
                (*turn, *outcome) = (*turn + 1, take(result));
                over.store(outcome.is_err(), Relaxed);
            }
            turn_passed.notify_all();
        }
    });
    taker.into_inner().unwrap_or_else(PoisonError::into_inner).2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_one_is_refused() {
        let mut taken = Vec::new();
        let uneven = |job: u64| (0..job % 7 * 1000).map(std::hint::black_box).fold(job, |a, _| a);
        let outcome = in_order(0.., 4, uneven, |result| {
            taken.push(result);
            if result == 500 { Err("enough") } else { Ok(()) }
        });
        assert_eq!((outcome, taken), (Err("enough"), (0..=500).collect()));
    }
}
