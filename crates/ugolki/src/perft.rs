//! Counts the games of a given length.

use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stage, Stop};
use igolka_rules::ugolki::Referee;

use crate::arena::{Arena, by_arena};

/// Subtrees are split no shallower than this.
const LEAST_SHARD_DEPTH: u32 = 3;
const SHARDS_A_THREAD: usize = 200;

/// The sequences of `depth` moves from here. A game that ends sooner is not one of them.
pub fn count(referee: &Referee, depth: u32, budget: &Budget) -> Result<u64, Stop> {
    budget.begin(Stage::Counting);
    by_arena!(referee.rules(), arena => shared(&arena, arena.state(referee), depth, budget))
}

fn shared<A: Arena>(
    arena: &A,
    start: A::State,
    mut depth: u32,
    budget: &Budget,
) -> Result<u64, Stop> {
    let mut shards = vec![start];
    while depth > LEAST_SHARD_DEPTH && shards.len() < SHARDS_A_THREAD * budget.threads() {
        for state in
            std::mem::take(&mut shards).iter().filter(|state| arena.ending(state).is_none())
        {
            arena.each_move(state, |hop| shards.push(arena.play(state, hop)));
        }
        depth -= 1;
    }
    let began = std::time::Instant::now();
    let mut sums = vec![Ok(0); budget.threads().min(shards.len())];
    in_parallel(&mut sums, shards.iter().enumerate(), budget, |sum, (number, state)| {
        *sum = sum.and_then(|so_far| Ok(so_far + below(arena, state, depth, budget)?));
        let left = (shards.len() - number) as f64 / (number + 1) as f64;
        budget
            .report(|progress| progress.seconds_left = Some(began.elapsed().as_secs_f64() * left));
    })?;
    sums.into_iter().sum()
}

fn below<A: Arena>(arena: &A, state: &A::State, depth: u32, budget: &Budget) -> Result<u64, Stop> {
    match depth {
        0 => Ok(1),
        _ if arena.ending(state).is_some() => Ok(0),
        1 => Ok(arena.count_moves(state).into()),
        2 => Ok(budget.cpu().run(
            #[inline(always)]
            || arena.count_two_plies(state, budget.cpu()),
        )),
        _ => {
            let mut sum = budget.check().map(|()| 0);
            arena.each_move(state, |hop| {
                sum = sum.and_then(|sum| {
                    Ok(sum + below(arena, &arena.play(state, hop), depth - 1, budget)?)
                });
            });
            sum
        }
    }
}
