//! Meeting in the middle in little memory, after Schroeppel and Shamir.
//!
//! The items make four sorted lists of sums. A *load* is a sum from the first two, and a *room* is
//! what a sum from the other two leaves of the capacity. We want a load at or just below a room.
//!
//! Instead of drawing both in order from heaps, we take a window of values at a time. In it each
//! sum of a short list goes with a run of a long one, unsorted. Loads and rooms then sift one
//! another through a table of hashed bits that stays in the cache, and only the few that are left
//! get sorted.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use igolka_engines::threads::{in_parallel, lock};
use igolka_engines::{Budget, Stop};
use num_bigint::BigUint;

/// The loads and rooms in a window. Tests take few, to have many windows.
const WINDOW: usize = if cfg!(test) { 1 << 5 } else { 1 << 18 };
const SIEVE_BITS: u32 = if cfg!(test) { 8 } else { 22 };
/// The long lists have up to 2 to this power of sums, unless the short ones would pass them.
const LONG_BITS: f64 = 19.0;
const BYTES_OF_SUM: usize = 64;
const BYTES_OF_THREAD: usize = 24 * WINDOW;

/// About the ticks for 2 to the power of `bits` choices.
pub fn cost(bits: f64) -> f64 {
    1e5 + 8.0 * (bits / 2.0).exp2()
}

/// The places of the items in the fullest load, if it leaves less room than `gap`. Each item must
/// have one piece.
pub fn fullest(
    items: &[(u64, u64)],
    capacity: u64,
    gap: u64,
    budget: &Budget,
) -> (Vec<usize>, Result<(), Stop>) {
    let meeting = match Meeting::new(items, capacity, gap, budget) {
        Ok(meeting) => meeting,
        Err(stop) => return (Vec::new(), Err(stop)),
    };
    let best = Mutex::new(None);
    let outcome = meeting.sweep(budget, &|window| {
        let below = |&room: &u64| {
            let place = window.loads.partition_point(|&load| load <= room).checked_sub(1)?;
            Some((room - window.loads[place], room))
        };
        if let Some((gap, room)) = window.rooms.iter().filter_map(below).min() {
            let mut best = lock(&best);
            if gap < meeting.gap.fetch_min(gap, Relaxed) {
                *best = Some([room - gap, capacity - room]);
            }
        }
    });
    let sums = lock(&best).take();
    let halves = meeting.halves.iter().zip(sums.into_iter().flatten());
    (halves.flat_map(|(half, sum)| half.choice(sum)).collect(), outcome)
}

/// How many loads have just this size.
pub fn count(items: &[(u64, u64)], size: u64, budget: &Budget) -> Result<BigUint, Stop> {
    let (meeting, total) = (Meeting::new(items, size, 1, budget)?, Mutex::new(0u128));
    meeting.sweep(budget, &|window| {
        let is_met = |room: &u64| window.loads.binary_search(room).is_ok();
        let mut met: Vec<u64> = window.rooms.iter().copied().filter(is_met).collect();
        met.sort_unstable();
        met.dedup();
        if met.is_empty() {
            return;
        }
        let [loads, rooms] = [0, 1].map(|side| {
            let (half, mut ways) = (&meeting.halves[side], vec![0u128; met.len()]);
            for (short, run) in window.runs[side].iter().enumerate() {
                for long in run.clone() {
                    let sum = half.short.sums[short] + half.long.sums[long];
                    if let Ok(place) = met.binary_search(&[sum, size - sum][side]) {
                        ways[place] += u128::from(half.short.ways[short] * half.long.ways[long]);
                    }
                }
            }
            ways
        });
        *lock(&total) += loads.iter().zip(rooms).map(|(a, b)| a * b).sum::<u128>();
    })?;
    Ok(BigUint::from(*lock(&total)))
}

/// The different sums of some items, in order.
struct List {
    places: Vec<usize>,
    sums: Vec<u64>,
    ways: Vec<u64>,
    /// One way to make each, with a bit for each of `places` that it uses.
    choices: Vec<u64>,
}

impl List {
    fn new(
        items: &[(u64, u64)],
        places: Vec<usize>,
        capacity: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut sums = vec![(0u64, 1u64, 0u64)];
        for (bit, &place) in places.iter().enumerate() {
            let ((size, quantity), before) = (items[place], sums.len());
            for pieces in 1..=quantity {
                let Some(room) = capacity.checked_sub(pieces * size) else { break };
                budget.check()?;
                if (sums.len() + before) * BYTES_OF_SUM > budget.memory() / 2 {
                    return Err(Stop::Memory);
                }
                let (start, fitting) =
                    (sums.len(), sums[..before].partition_point(|it| it.0 <= room));
                sums.extend_from_within(..fitting);
                for sum in &mut sums[start..] {
                    *sum = (sum.0 + pieces * size, sum.1, sum.2 | 1 << bit);
                }
            }
            sums.sort_by_key(|sum| sum.0);
            sums.dedup_by(|sum, kept| {
                kept.1 += if sum.0 == kept.0 { sum.1 } else { 0 };
                sum.0 == kept.0
            });
        }
        let (sums, ways, choices) = sums.into_iter().collect();
        Ok(Self { places, sums, ways, choices })
    }

    fn choice(&self, index: usize) -> impl Iterator<Item = usize> {
        let bits = self.choices[index];
        self.places.iter().enumerate().filter(move |it| bits >> it.0 & 1 == 1).map(|it| *it.1)
    }
}

struct Half {
    short: List,
    long: List,
}

impl Half {
    fn most(&self) -> u64 {
        let last = |list: &List| list.sums[list.sums.len() - 1];
        last(&self.short).saturating_add(last(&self.long))
    }

    fn choice(&self, sum: u64) -> impl Iterator<Item = usize> {
        let partner = |(short, &part): (usize, &u64)| {
            Some((short, self.long.sums.binary_search(&sum.checked_sub(part)?).ok()?))
        };
        let found = self.short.sums.iter().enumerate().find_map(partner);
        let (short, long) = found.expect("the sum came from these lists");
        self.short.choice(short).chain(self.long.choice(long))
    }

    /// For each short sum, the long ones that bring it to `least..=most`. Returns their number.
    fn find_runs(&self, least: u64, most: u64, runs: &mut Vec<Range<usize>>) -> usize {
        let long = &self.long.sums;
        let mut run = long.len()..long.len();
        runs.clear();
        for &short in self.short.sums.iter().take_while(|&&short| short <= most) {
            run.start = count_below(&long[..run.start], |sum| sum < least.saturating_sub(short));
            run.end = count_below(&long[..run.end], |sum| sum <= most - short);
            runs.push(run.clone());
        }
        runs.iter().map(Range::len).sum()
    }

    #[inline(always)]
    fn each_sum(&self, runs: &[Range<usize>], mut visit: impl FnMut(u64)) {
        for (&short, run) in self.short.sums.iter().zip(runs) {
            for &long in &self.long.sums[run.clone()] {
                visit(short + long);
            }
        }
    }
}

/// A partition point that is likely to be near the end.
fn count_below(sums: &[u64], is_below: impl Fn(u64) -> bool) -> usize {
    let (mut end, mut step) = (sums.len(), 16);
    while end > step && !is_below(sums[end - step]) {
        (end, step) = (end - step, 2 * step);
    }
    let start = end.saturating_sub(step);
    start + sums[start..end].partition_point(|&sum| is_below(sum))
}

struct Meeting {
    halves: [Half; 2],
    capacity: u64,
    /// Only a load that is nearer than this to a room matters.
    gap: AtomicU64,
}

/// What a thread knows of its window.
#[derive(Clone, Default)]
struct Window {
    runs: [Vec<Range<usize>>; 2],
    sieve: Vec<u64>,
    /// Those that the sieve let through. The loads are in order.
    loads: Vec<u64>,
    rooms: Vec<u64>,
}

impl Meeting {
    fn new(items: &[(u64, u64)], capacity: u64, gap: u64, budget: &Budget) -> Result<Self, Stop> {
        let bits = |place: usize| ((items[place].1 + 1) as f64).log2();
        let half = (0..items.len()).map(bits).sum::<f64>() / 2.0;
        let roomy = ((budget.memory() / (4 * BYTES_OF_SUM)) as f64).log2().floor();
        let long = (half * 0.7).min(LONG_BITS.max(half - 13.0)).min(roomy).max(half / 2.0);
        let mut wanted = [half - long, long, half - long, long];
        let mut places: [Vec<usize>; 4] = Default::default();
        let mut order = Vec::from_iter(0..items.len());
        order.sort_by_key(|&place| std::cmp::Reverse(items[place].1));
        for place in order {
            let list = (0..4).max_by(|&a, &b| wanted[a].total_cmp(&wanted[b])).unwrap_or(0);
            wanted[list] -= bits(place);
            places[list].push(place);
        }
        let [a, b, c, d] = places.map(|places| List::new(items, places, capacity, budget));
        let halves = [Half { short: a?, long: b? }, Half { short: c?, long: d? }];
        Ok(Self { halves, capacity, gap: gap.into() })
    }

    /// Shows `visit` each window, those in the middle first, until the gap is closed.
    fn sweep(&self, budget: &Budget, visit: &(dyn Fn(&Window) + Sync)) -> Result<(), Stop> {
        let [loads, rooms] = &self.halves;
        let least = self.capacity.saturating_sub(rooms.most());
        let span = u128::from(self.capacity - least) + 1;
        let sums = loads.short.sums.len() * loads.long.sums.len();
        let parts = ((sums / (4 * WINDOW)).clamp(1, 1024) as u128).min(span);
        let middle =
            (u128::from(loads.most().clamp(least, self.capacity) - least) / 2) * parts / span;
        let mut order = Vec::from_iter(0..parts);
        order.sort_by_key(|part| part.abs_diff(middle));
        let threads = budget.threads().min(budget.memory() / 4 / BYTES_OF_THREAD);
        let mut windows = vec![Window::default(); threads.clamp(1, order.len())];
        let done = AtomicU64::new(0);
        let outcome = in_parallel(&mut windows, order.into_iter(), budget, |window, part| {
            let start = least + (span * part / parts) as u64;
            let last = least + (span * (part + 1) / parts - 1) as u64;
            self.sweep_part(start, last, window, budget, visit);
            let share = (done.fetch_add(1, Relaxed) + 1) as f64 / parts as f64;
            budget.report(|progress| progress.done = Some(share));
        });
        if self.gap.load(Relaxed) == 0 { Ok(()) } else { outcome }
    }

    fn sweep_part(
        &self,
        mut start: u64,
        last: u64,
        window: &mut Window,
        budget: &Budget,
        visit: &dyn Fn(&Window),
    ) {
        let ([loads, rooms], capacity) = (&self.halves, self.capacity);
        let most = WINDOW.max(4 * loads.short.sums.len());
        let mut width = last - start;
        while self.gap.load(Relaxed) > 0 && budget.check().is_ok() {
            let end = start + width.min(last - start);
            let found = rooms.find_runs(capacity - end, capacity - start, &mut window.runs[1]);
            let sums = found + loads.find_runs(start, end, &mut window.runs[0]);
            width = ((end - start + u64::from(sums < most)) as f64 * most as f64
                / (sums + 1) as f64) as u64;
            if sums > 2 * most && end > start {
                continue;
            }
            if found > 0 {
                budget.cpu().run(
                    #[inline(always)]
                    || self.sift(window),
                );
                visit(window);
            }
            if end == last {
                break;
            }
            start = end + 1;
        }
    }

    /// Values fall into cells much wider than the gap, so a pair that matters shares its cell
    /// unless the room is at the very start of one.
    #[inline(always)]
    fn sift(&self, Window { runs, sieve, loads, rooms }: &mut Window) {
        let (gap, capacity) = (self.gap.load(Relaxed).saturating_sub(1), self.capacity);
        let shift = if gap == 0 { 0 } else { (gap.ilog2() + 9).min(63) };
        let inside = (1 << shift) - 1;
        sieve.resize(1 << (SIEVE_BITS - 6), 0);
        let sieve: &mut [u64; 1 << (SIEVE_BITS - 6)] = sieve.first_chunk_mut().expect("resized");
        let place = |value: u64| {
            let hash = (value >> shift).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SIEVE_BITS);
            (hash as usize / 64, 1u64 << (hash % 64))
        };
        // The greatest load before the window may be the nearest to a room in it.
        let (short, long) = (&self.halves[0].short.sums, &self.halves[0].long.sums);
        let before =
            |(short, run): (&u64, &Range<usize>)| Some(short + long[run.start.checked_sub(1)?]);
        let before = short.iter().zip(&runs[0]).filter_map(before).max();

        sieve.fill(0);
        let mut mark = |(word, bit): (usize, u64)| sieve[word] |= bit;
        before.into_iter().for_each(|load| mark(place(load)));
        self.halves[0].each_sum(&runs[0], |load| mark(place(load)));
        rooms.resize(runs[1].iter().map(Range::len).sum(), 0);
        let (mut kept, slots) = (0, &mut rooms[..]);
        self.halves[1].each_sum(&runs[1], |sum| {
            let (room, (word, bit)) = (capacity - sum, place(capacity - sum));
            slots[kept] = room;
            kept += usize::from((sieve[word] & bit != 0) | (room & inside < gap));
        });
        rooms.truncate(kept);

        sieve.fill(0);
        for &room in rooms.iter() {
            for (word, bit) in [place(room), place(room.saturating_sub(gap))] {
                sieve[word] |= bit;
            }
        }
        loads.clear();
        loads.extend(before);
        self.halves[0].each_sum(&runs[0], |load| {
            let (word, bit) = place(load);
            if sieve[word] & bit != 0 {
                loads.push(load);
            }
        });
        loads.sort_unstable();
    }
}
