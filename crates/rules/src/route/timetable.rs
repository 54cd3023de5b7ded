//! One day's trains, and journeys by them.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Edge;
use crate::{ensure, stored_as_text};

/// The most calls of all the trips of a day.
pub const MOST_CALLS: usize = 5_000_000;

/// Seconds from the start of the timetable's day. It is written `25:10:00` past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Clock(pub u32);

impl Clock {
    const LATEST: Self = Self(1000 * 3600 - 1);
}

impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:{:02}", self.0 / 3600, self.0 / 60 % 60)?;
        if self.0.is_multiple_of(60) { Ok(()) } else { write!(f, ":{:02}", self.0 % 60) }
    }
}

impl FromStr for Clock {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let mut parts = text.split(':').map(|part| part.parse::<u32>().ok());
        let mut next = || parts.next();
        match (next(), next(), next().unwrap_or(Some(0)), next()) {
            (
                Some(Some(hours @ ..1000)),
                Some(Some(minutes @ ..60)),
                Some(seconds @ ..60),
                None,
            ) => Ok(Self(3600 * hours + 60 * minutes + seconds)),
            _ => Err(message!("stations-time", text = text.chars().take(40).collect::<String>())),
        }
    }
}
stored_as_text!(Clock);

/// The trains of one day.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Timetable {
    /// The day, for the reader.
    pub date: String,
    /// Its trips.
    pub trips: Vec<Trip>,
}

/// One train's run.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Trip {
    /// The name of its line.
    pub line: String,
    /// Where it stops, in order.
    pub calls: Vec<Call>,
}

/// A train's stop at a station.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Call {
    /// The place of the station among the vertices.
    pub station: u32,
    /// When the train comes.
    pub arrives: Clock,
    /// When it goes.
    pub departs: Clock,
    /// Nobody may get on here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_boarding: bool,
    /// Nobody may get off here.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub no_alighting: bool,
}

/// A stretch of a journey on one train.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Ride {
    /// The place of the trip in the timetable.
    pub trip: usize,
    /// The places among its calls of the first station and the last.
    pub calls: [usize; 2],
    /// The name of its line.
    pub line: String,
    /// Where to get on.
    pub from: String,
    /// When the train leaves there.
    pub departs: Clock,
    /// Where to get off.
    pub to: String,
    /// When the train comes there.
    pub arrives: Clock,
}

impl Call {
    /// A stop where people may get on and off.
    pub fn new(station: u32, arrives: Clock, departs: Clock) -> Self {
        Self { station, arrives, departs, no_boarding: false, no_alighting: false }
    }
}

impl Trip {
    /// A run of a line.
    pub fn new(line: String, calls: Vec<Call>) -> Self {
        Self { line, calls }
    }

    /// A one-way edge for each hop of each line, with the minutes of its quickest train.
    #[doc(hidden)]
    pub fn hops(trips: &[Self]) -> Vec<Edge> {
        let mut quickest = BTreeMap::new();
        for trip in trips {
            for hop in trip.calls.windows(2).filter(|hop| hop[0].station != hop[1].station) {
                let seconds = hop[1].arrives.0 - hop[0].departs.0;
                let known = quickest.entry((hop[0].station, hop[1].station, &trip.line));
                known.and_modify(|known: &mut u32| *known = seconds.min(*known)).or_insert(seconds);
            }
        }
        let edge = |((from, to, line), seconds): ((u32, u32, &String), u32)| Edge {
            name: line.clone(),
            ..Edge::new(from, to, f64::from(seconds) / 60.0)
        };
        quickest.into_iter().map(edge).collect()
    }
}

impl Timetable {
    /// The trips of a day.
    pub fn new(date: String, trips: Vec<Trip>) -> Self {
        Self { date, trips }
    }

    pub(super) fn validate(&self, stations: usize) -> Result<(), Message> {
        let calls: usize = self.trips.iter().map(|trip| trip.calls.len()).sum();
        ensure!(calls <= MOST_CALLS, message!("stations-many-calls", most = MOST_CALLS));
        ensure!(calls > 0 && stations > 1, message!("route-no-edges"));
        for (number, trip) in self.trips.iter().enumerate() {
            let times = trip.calls.iter().flat_map(|call| [call.arrives, call.departs]);
            let fits = trip.calls.len() > 1
                && times.chain([Clock::LATEST]).is_sorted()
                && trip.calls.iter().all(|call| (call.station as usize) < stations);
            ensure!(fits, message!("stations-bad-trip", number = number + 1));
        }
        Ok(())
    }

    #[doc(hidden)]
    pub fn ride(&self, names: &[String], trip: usize, calls: [usize; 2]) -> Option<Ride> {
        let run = self.trips.get(trip).filter(|_| calls[0] < calls[1])?;
        let (on, off) = (run.calls.get(calls[0])?, run.calls.get(calls[1])?);
        let [from, to] = [on, off].map(|call| names[call.station as usize].clone());
        let (departs, arrives) = (on.departs, off.arrives);
        Some(Ride { trip, calls, line: run.line.clone(), from, departs, to, arrives })
    }

    /// The stations of a journey in order, once each train is seen to be caught.
    #[doc(hidden)]
    pub fn replay(
        &self,
        names: &[String],
        rides: &[Ride],
        change: u32,
    ) -> Result<Vec<u32>, Message> {
        let (mut walk, mut last): (Vec<u32>, Option<Call>) = (Vec::new(), None);
        for (number, ride) in rides.iter().enumerate() {
            let fault = || message!("fault-ride", number = number + 1);
            ensure!(self.ride(names, ride.trip, ride.calls).as_ref() == Some(ride), fault());
            let calls = &self.trips[ride.trip].calls[ride.calls[0]..=ride.calls[1]];
            let is_caught = last.is_none_or(|off| {
                off.station == calls[0].station
                    && !off.no_alighting
                    && off.arrives.0 + change <= calls[0].departs.0
            });
            ensure!(is_caught && !calls[0].no_boarding, fault());
            walk.extend(calls.iter().skip(usize::from(number > 0)).map(|call| call.station));
            last = calls.last().copied();
        }
        Ok(walk)
    }
}
