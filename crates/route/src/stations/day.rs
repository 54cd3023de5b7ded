//! A day's trains as hops in the order of their departures. A journey is a list of hops.

use igolka_rules::route::{Network, Scale, Timetable};

use crate::paths::{Paths, exits};

/// No hop, and a time that never comes.
pub const NEVER: u32 = u32::MAX;
/// The seconds to a station that cannot be reached. A few dozen of these can be added up.
pub const UNREACHABLE: u32 = 1 << 26;

#[derive(Clone, Copy)]
pub struct Hop {
    pub departs: u32,
    pub arrives: u32,
    pub trip: u32,
    /// The place among the trip's calls of the one where it starts.
    call: u32,
    pub from: u32,
    pub to: u32,
    pub boards: bool,
    pub alights: bool,
    /// The same train's next hop.
    pub next: u32,
    /// The next hop that can be boarded at the same station.
    pub later: u32,
}

pub struct Day {
    pub hops: Vec<Hop>,
    pub trips: usize,
    pub change: u32,
    /// For each station, the hops that can be boarded there.
    pub departures: Vec<Vec<u32>>,
    /// The least seconds from each station to each, with no waiting.
    pub distances: Vec<Vec<u32>>,
    /// For each station, to how many others it has a hop.
    pub degrees: Vec<usize>,
}

impl Day {
    /// The network's edges are the timetable's quickest hops.
    pub fn new(network: &Network, timetable: &Timetable, change: u32) -> Self {
        let mut hops = Vec::new();
        for (run, trip) in timetable.trips.iter().zip(0..) {
            hops.extend(run.calls.windows(2).zip(0..).map(|(pair, call)| Hop {
                departs: pair[0].departs.0,
                arrives: pair[1].arrives.0,
                trip,
                call,
                from: pair[0].station,
                to: pair[1].station,
                boards: !pair[0].no_boarding,
                alights: !pair[1].no_alighting,
                next: NEVER,
                later: NEVER,
            }));
        }
        hops.sort_by_key(|hop| (hop.departs, hop.arrives));
        let (size, trips) = (network.vertices.len(), timetable.trips.len());
        let (mut next, mut departures) = (vec![NEVER; trips], vec![Vec::new(); size]);
        for (place, hop) in hops.iter_mut().enumerate().rev() {
            hop.next = std::mem::replace(&mut next[hop.trip as usize], place as u32);
            hop.later = departures[hop.from as usize].last().copied().unwrap_or(NEVER);
            departures[hop.from as usize].extend(hop.boards.then_some(place as u32));
        }
        departures.iter_mut().for_each(|hops| hops.reverse());
        let exits = exits(network, Scale(60.0));
        let mut paths = Paths::new(&exits);
        let seconds = |units: i64| units.min(UNREACHABLE.into()) as u32;
        let distances = (0..size as u32)
            .map(|from| paths.all_from(from).into_iter().map(seconds).collect())
            .collect();
        let degrees =
            exits.iter().map(|exits| exits.chunk_by(|a, b| a.to == b.to).count()).collect();
        Self { hops, trips, change, departures, distances, degrees }
    }

    pub fn hop(&self, place: u32) -> &Hop {
        &self.hops[place as usize]
    }

    /// The first hop that can be caught after getting off another.
    pub fn connection(&self, hop: &Hop) -> u32 {
        let departures = &self.departures[hop.to as usize];
        let missed =
            departures.partition_point(|&it| self.hop(it).departs < hop.arrives + self.change);
        departures.get(missed).filter(|_| hop.alights).copied().unwrap_or(NEVER)
    }

    pub fn seconds(&self, journey: &[u32]) -> i64 {
        (self.hop(journey[journey.len() - 1]).arrives - self.hop(journey[0]).departs).into()
    }

    pub fn stations(&self, journey: &[u32]) -> impl Iterator<Item = u32> {
        let first = journey.first().map(|&hop| self.hop(hop).from);
        first.into_iter().chain(journey.iter().map(|&hop| self.hop(hop).to))
    }

    /// Each trip that is taken, with the calls at which it is entered and left.
    pub fn rides(&self, journey: &[u32]) -> impl Iterator<Item = (usize, [usize; 2])> {
        journey.chunk_by(|&a, &b| self.hop(a).next == b).map(|hops| {
            let Hop { trip, call, .. } = *self.hop(hops[0]);
            (trip as usize, [call as usize, call as usize + hops.len()])
        })
    }
}
