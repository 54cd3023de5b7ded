//! The quickest journey by a timetable. A* finds the quickest through a few of the stations, which
//! is a bound; while that journey misses others, the farthest of them joins the few.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use foldhash::HashSet;
use igolka_engines::{Budget, Stop};
use igolka_rules::route::Scale;

use super::day::{Day, NEVER, UNREACHABLE};

const MOST_REQUIRED: usize = 20;
/// With no time limit, no more states than this are taken up in one search.
const MOST_STATES: usize = 6_000_000;
const BYTES_A_STATE: usize = 150;

/// Improves `best` and `bound`. If it is not stopped they meet, or there is no journey.
pub fn settle(
    day: &Day,
    best: &mut Option<Vec<u32>>,
    bound: &mut i64,
    budget: &Budget,
) -> Result<(), Stop> {
    let ceiling = best.as_ref().map_or(i64::from(UNREACHABLE), |journey| day.seconds(journey));
    let (mut required, mut passed) = (Vec::new(), Vec::new());
    while *bound < ceiling {
        let missed = (0..day.degrees.len() as u32).filter(|station| !passed.contains(station));
        let mut missed: Vec<u32> = missed.collect();
        // The first journey needs two ends.
        for _ in 0..if required.is_empty() { 2 } else { 1 } {
            let remoteness = |&station: &u32| {
                let near = passed
                    .iter()
                    .chain(&required)
                    .map(|&it: &u32| day.distances[it as usize][station as usize]);
                (day.degrees[station as usize] <= 1, near.min())
            };
            required.extend(missed.iter().copied().max_by_key(remoteness));
            missed.retain(|station| !required.contains(station));
        }
        if required.len() > MOST_REQUIRED {
            return Err(Stop::Size);
        } else if (8 * required.len()) << required.len() > budget.memory() {
            return Err(Stop::Memory);
        }
        let Some(journey) =
            through(day, &required, [*bound, ceiling].map(|it| it as u32), bound, budget)?
        else {
            *bound = ceiling;
            break;
        };
        *bound = day.seconds(&journey).max(*bound);
        crate::report(Scale(60.0), ceiling, *bound, budget);
        passed = day.stations(&journey).collect();
        passed.sort_unstable();
        passed.dedup();
        if passed.len() == day.degrees.len() {
            *best = Some(journey);
            break;
        }
    }
    Ok(())
}

/// For each set of the required stations and each of those, the least seconds from it through the set.
fn tails(day: &Day, required: &[u32]) -> Vec<u32> {
    let count = required.len();
    let mut tails = vec![0; count << count];
    for set in 1usize..1 << count {
        for first in members(set as u32) {
            let rest = set ^ 1 << first;
            tails[set * count + first] =
                onward(day, required, &tails, required[first], rest as u32);
        }
    }
    tails
}

/// The least seconds from any station through a set.
fn onward(day: &Day, required: &[u32], tails: &[u32], station: u32, set: u32) -> u32 {
    let (distances, tails) =
        (&day.distances[station as usize], &tails[set as usize * required.len()..]);
    let by_way_of = |next: usize| distances[required[next] as usize] + tails[next];
    members(set).map(by_way_of).min().unwrap_or(0).min(UNREACHABLE)
}

fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        member
    })
}

/// Being on a hop as it arrives, or else waiting for it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct State {
    left: u32,
    hop: u32,
    waits: bool,
}

/// The quickest journey through some stations, if it takes less than `ceiling`.
fn through(
    day: &Day,
    required: &[u32],
    [floor, ceiling]: [u32; 2],
    bound: &mut i64,
    budget: &Budget,
) -> Result<Option<Vec<u32>>, Stop> {
    let (tails, mut bits) = (tails(day, required), vec![0u32; day.degrees.len()]);
    required.iter().zip(0..).for_each(|(&station, bit)| bits[station as usize] = 1 << bit);
    let mut waiting = BinaryHeap::new();
    let push = |waiting: &mut BinaryHeap<_>, mut state: State, start: u32, before: u32| {
        let Some(hop) = day.hops.get(state.hop as usize) else { return };
        let (station, time) =
            if state.waits { (hop.from, hop.departs) } else { (hop.to, hop.arrives) };
        state.left &= !bits[station as usize];
        let seconds = time - start + onward(day, required, &tails, station, state.left);
        if seconds < ceiling {
            waiting.push(Reverse((seconds, state, start, before)));
        }
    };
    // A journey loses nothing by starting at its first required station, if it can board there.
    let is_plain = day.hops.iter().all(|hop| hop.boards);
    for (hop, place) in day.hops.iter().zip(0..).filter(|it| it.0.boards) {
        let left = ((1 << required.len()) - 1) ^ bits[hop.from as usize];
        if !is_plain || bits[hop.from as usize] != 0 {
            push(&mut waiting, State { left, hop: place, waits: false }, hop.departs, NEVER);
        }
    }
    // Each hop that is ridden, with the place of the one before.
    let (mut settled, mut trail) = (HashSet::default(), Vec::<(u32, u32)>::new());
    while let Some(Reverse((seconds, state, start, before))) = waiting.pop() {
        if !settled.insert(state) {
            continue;
        } else if settled.len() % 4096 == 0 {
            *bound = floor.max(seconds).into();
            budget.check()?;
            if (settled.len() + waiting.len()) * BYTES_A_STATE > budget.memory() {
                return Err(Stop::Memory);
            } else if settled.len() > MOST_STATES && !budget.has_deadline() {
                return Err(Stop::Size);
            }
        }
        let (hop, here) = (day.hop(state.hop), trail.len() as u32);
        if state.waits {
            push(&mut waiting, State { waits: false, ..state }, start, before);
            push(&mut waiting, State { hop: hop.later, ..state }, start, before);
            continue;
        }
        trail.push((state.hop, before));
        if state.left == 0 {
            let back = std::iter::successors(trail.last(), |link| trail.get(link.1 as usize));
            let mut journey: Vec<u32> = back.map(|link| link.0).collect();
            journey.reverse();
            return Ok(Some(journey));
        }
        push(&mut waiting, State { hop: hop.next, ..state }, start, here);
        push(&mut waiting, State { hop: day.connection(hop), waits: true, ..state }, start, here);
    }
    Ok(None)
}
