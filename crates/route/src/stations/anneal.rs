//! Simulated annealing on the first train and the order of the stations. Each station that has not
//! been passed by its turn is reached as early as the timetable allows.

use fastrand::Rng;
use foldhash::HashMap;
use igolka_engines::Budget;
use igolka_rules::route::Scale;

use super::day::{Day, NEVER};

/// What a station costs, in seconds, if the trains stop running before it is reached.
const MISSED: i64 = 1200;
const MOVES_A_STATION: usize = 400;
const FIRST_TRAINS: usize = 200;
const BYTES_A_WAY: usize = 200;

pub struct Annealer<'a> {
    day: &'a Day,
    /// The stations in the order of the quickest walk with no waiting, each way round.
    ideals: [Vec<u32>; 2],
    rng: Rng,
    /// The hops by which a station is soonest reached from a hop; none if it is not.
    ways: HashMap<(u32, u32), Box<[u32]>>,
    /// For each station, when a train can be caught there, and the hop that leads there.
    ready: Vec<(u32, u32)>,
    /// For each trip, the hop at which it is boarded.
    boarded: Vec<u32>,
}

#[derive(Clone)]
struct Plan {
    journey: Vec<u32>,
    /// The stations as the journey first visits them, and then those that it misses.
    order: Vec<u32>,
    missed: usize,
    cost: i64,
}

impl<'a> Annealer<'a> {
    pub fn new(day: &'a Day, walk: &[u32], seed: u64) -> Self {
        let size = day.degrees.len();
        let ideals = [
            first_visits(size, walk.iter().copied()),
            first_visits(size, walk.iter().rev().copied()),
        ];
        let (ready, boarded) = (vec![(NEVER, NEVER); size], vec![NEVER; day.trips]);
        Self { day, ideals, rng: Rng::with_seed(seed), ways: HashMap::default(), ready, boarded }
    }

    /// The best of some runs and of `best`. None is quicker than `bound`.
    pub fn run(
        &mut self,
        runs: usize,
        mut best: Option<Vec<u32>>,
        bound: i64,
        budget: &Budget,
    ) -> Option<Vec<u32>> {
        let (day, size) = (self.day, self.day.degrees.len());
        let mut record = best.as_ref().map_or(i64::MAX, |journey| day.seconds(journey));
        for _ in 0..runs {
            let ideals = self.ideals.clone();
            let starts = (0..FIRST_TRAINS).take_while(|&at| at < 2 || budget.check().is_ok());
            let plans = starts.filter_map(|at| self.plan(&ideals[at % 2], None));
            let Some(mut plan) = plans.min_by_key(|plan| plan.cost) else { break };
            let moves = MOVES_A_STATION * size;
            for left in (0..moves).rev() {
                if plan.missed == 0 && plan.cost < record {
                    (record, best) = (plan.cost, Some(plan.journey.clone()));
                    crate::report(Scale(60.0), record, bound, budget);
                }
                if record <= bound || budget.check().is_err() {
                    return best;
                } else if self.ways.len() * BYTES_A_WAY > budget.memory() / 4 {
                    self.ways.clear();
                }
                let heat = 300.0 * left as f64 / moves as f64;
                let allowance = (-heat * self.rng.f64().max(1e-9).ln()) as i64;
                if let Some(next) =
                    self.neighbour(&plan).filter(|next| next.cost <= plan.cost + allowance)
                {
                    plan = next;
                }
            }
        }
        best
    }

    fn neighbour(&mut self, plan: &Plan) -> Option<Plan> {
        let (day, start) = (self.day, self.day.hop(plan.journey[0]).departs);
        if self.rng.u8(..16) == 0 {
            return self.plan(&plan.order, None);
        }
        let leg = |a: u32, b: u32| i64::from(day.distances[a as usize][b as usize]);
        let riding =
            |order: &[u32]| order.windows(2).map(|pair| leg(pair[0], pair[1])).sum::<i64>();
        // Cutting a line between two plain stations seldom helps.
        let is_plain =
            |at: usize| plan.order.get(at).is_some_and(|&it| day.degrees[it as usize] == 2);
        let cuts = (0..=plan.order.len())
            .filter(|&at| !is_plain(at) || !is_plain(at.wrapping_sub(1)) || self.rng.u8(..8) == 0);
        let (cuts, before): (Vec<usize>, _) = (cuts.collect(), riding(&plan.order));
        for _ in 0..20 {
            let mut places = [(); 3].map(|()| cuts[self.rng.usize(..cuts.len())]);
            places.sort_unstable();
            let ([a, b, c], mut order, kind) = (places, plan.order.clone(), self.rng.u8(1..8));
            if kind & 1 != 0 {
                order[a..b].reverse();
            }
            if kind & 2 != 0 {
                order[b..c].reverse();
            }
            if kind & 4 != 0 {
                order[a..c].rotate_left(b - a);
            }
            // Only a move that adds little riding is worth looking up.
            if order != plan.order && riding(&order) - before <= (plan.cost - before).min(MISSED) {
                return self.plan(&order, Some(start));
            }
        }
        None
    }

    /// Starts with a train at about a time, or with any.
    fn plan(&mut self, order: &[u32], start: Option<u32>) -> Option<Plan> {
        let day = self.day;
        let departures =
            order.iter().map(|&it| &day.departures[it as usize]).find(|it| !it.is_empty())?;
        let first = match start {
            Some(time) => departures.partition_point(|&hop| day.hop(hop).departs < time),
            None => self.rng.usize(..departures.len()),
        };
        let (mut journey, mut seen) =
            (vec![departures[first.min(departures.len() - 1)]], vec![false; order.len()]);
        day.stations(&journey).for_each(|station| seen[station as usize] = true);
        for &station in order {
            if !seen[station as usize] {
                let key = (journey[journey.len() - 1], station);
                if !self.ways.contains_key(&key) {
                    let way = self.soonest(key.0, station);
                    self.ways.insert(key, way.into());
                }
                self.ways[&key].iter().for_each(|&hop| seen[day.hop(hop).to as usize] = true);
                journey.extend(&self.ways[&key]);
            }
        }
        let missed = seen.iter().filter(|&&seen| !seen).count();
        let order = first_visits(order.len(), day.stations(&journey).chain(order.iter().copied()));
        let cost = day.seconds(&journey)
            + MISSED * missed as i64
            + if missed > 0 { 20 * MISSED } else { 0 };
        Some(Plan { journey, order, missed, cost })
    }

    /// The connection scan of Dibbelt, Pajor, Strasser and Wagner.
    fn soonest(&mut self, from: u32, target: u32) -> Vec<u32> {
        let (day, mut found, mut trips) = (self.day, (NEVER, NEVER), Vec::new());
        self.ready.fill((NEVER, NEVER));
        for (hop, place) in day.hops[from as usize..].iter().zip(from..) {
            if hop.departs >= found.0 {
                break;
            } else if self.boarded[hop.trip as usize] == NEVER {
                if place != from && (!hop.boards || self.ready[hop.from as usize].0 > hop.departs) {
                    continue;
                }
                self.boarded[hop.trip as usize] = place;
                trips.push(hop.trip);
            }
            if hop.to == target && hop.arrives < found.0 {
                found = (hop.arrives, place);
            }
            if hop.alights && hop.arrives + day.change < self.ready[hop.to as usize].0 {
                self.ready[hop.to as usize] = (hop.arrives + day.change, place);
            }
        }
        let (mut way, mut last) = (Vec::new(), found.1);
        while last != NEVER {
            let first = self.boarded[day.hop(last).trip as usize];
            let ride =
                std::iter::successors(Some(first), |&hop| (hop != last).then(|| day.hop(hop).next));
            way.splice(0..0, ride.filter(|&hop| hop != from));
            last = if first == from { NEVER } else { self.ready[day.hop(first).from as usize].1 };
        }
        trips.into_iter().for_each(|trip| self.boarded[trip as usize] = NEVER);
        way
    }
}

fn first_visits(size: usize, stations: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut seen = vec![false; size];
    stations.filter(|&station| !std::mem::replace(&mut seen[station as usize], true)).collect()
}
