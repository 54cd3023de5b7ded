use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::ledger::{Book, Ledger};

/// Counts the leaves of a Fibonacci tree, which is lopsided, one node to a shard.
#[derive(Clone, Default)]
struct Leaves(u64);

impl Worker for Leaves {
    type Shard = u32;

    fn run(&mut self, height: u32, _: u64, rest: &mut Vec<Remainder<u32>>) -> u64 {
        assert_ne!(height, 99, "a poisoned shard");
        match height {
            0 | 1 => self.0 += 1,
            _ => rest.extend([(height - 1, 0.5), (height - 2, 0.5)]),
        }
        1000
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        *harvest.counts.entry((1, 1)).or_default() += std::mem::take(&mut self.0);
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.0 += harvest.counts.values().map(|it| u64::try_from(it).unwrap()).sum::<u64>();
    }
}

#[test]
fn pauses_and_threads_lose_no_shard() {
    for threads in [1, 3] {
        let (mut pool, mut workers) = (Pool::new(19), vec![Leaves::default(); threads]);
        while !pool.advance(&mut workers, 77_000, &Budget::default()).unwrap() {}
        assert_eq!(workers.iter().map(|leaves| leaves.0).sum::<u64>(), 6765);
    }
}

#[test]
fn a_sample_estimates_the_whole() {
    let mut pool = Pool::new(29);
    assert!(!pool.advance(&mut [Leaves(0)], 20_000_000, &Budget::default()).unwrap());
    let ratio = pool.ticks_left() / (2.0 * 832_040.0 * 1000.0);
    assert!((0.5..2.0).contains(&ratio), "{ratio}");
}

#[test]
fn cancelling_stops_an_endless_search() {
    let budget = Budget::default();
    budget.cancel();
    assert_eq!(Pool::new(90).advance(&mut [Leaves(0)], u64::MAX, &budget), Err(Stop::Interrupt));
}

#[test]
#[should_panic]
fn a_panic_does_not_hang_the_other_threads() {
    let _ = Pool::new(99).advance(&mut [Leaves(0), Leaves(0)], u64::MAX, &Budget::default());
}

/// Runs the tree of a height under a ledger until it is over, or stops it after one turn.
fn leaves(height: u32, ledger: &Arc<Ledger>, is_stopped: bool) -> Option<u64> {
    let budget = Budget::default().with_ledger(Some(Arc::clone(ledger)));
    let mut pool = Pool::new(height).kept(budget.entry(|naming| naming.with(&height)), 1.0);
    let mut workers = [Leaves(0), Leaves(0)];
    while !pool.advance(&mut workers, 3 * MILLISECOND, &budget).ok()? {
        if is_stopped {
            budget.cancel();
        }
    }
    Some(workers.iter().map(|leaves| leaves.0).sum())
}

fn stored(ledger: &Ledger) -> Book {
    Book::from_words(&ledger.book().to_words()).unwrap()
}

#[test]
fn a_search_that_is_stopped_again_and_again_goes_on_from_its_record() {
    let (mut book, mut runs) = (Book::default(), 0);
    let count = loop {
        let ledger = Ledger::keeping(book);
        if let Some(count) = leaves(21, &ledger, true) {
            break count;
        }
        (book, runs) = (stored(&ledger), runs + 1);
        assert!(runs < 100, "it makes no headway");
    };
    assert_eq!((count, runs > 3), (17_711, true));
}

#[test]
fn dealt_hands_add_up_and_what_is_left_undone_is_done_at_the_end() {
    let planner = Ledger::planning(Book::default(), 5, Duration::MAX);
    assert!(leaves(29, &planner, false).unwrap() < 832_040, "the rest is assumed");
    let mut book = stored(&planner);
    let hands = book.deal(&planner.plan().searches, 5);
    let done = |hand: &Book| {
        let ledger = Ledger::of_shard(book.clone(), hand.clone());
        leaves(29, &ledger, false);
        assert!(ledger.is_halted());
        stored(&ledger)
    };
    let results: Vec<Book> = hands[1..].iter().map(done).collect();
    assert!(results[0].agrees_with(&done(&hands[1])) && !results[0].agrees_with(&hands[1]));
    results.into_iter().chain([hands[0].clone()]).for_each(|hand| book.take_back(hand));
    assert_eq!(leaves(29, &Ledger::keeping(book), false), Some(832_040));
}
