//! The quickest way to visit every station.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::outcome::{self, Reach};
use super::{Length, Network, Route, Scale, Timetable};
use crate::proof::Visit;
use crate::{Answer, By, Claim, Finding, Question, Status, ensure};

/// The most stations of a network.
pub const MOST_STATIONS: usize = 5000;
const LONGEST_CHANGE: f64 = 1440.0;

/// Asks for the quickest walk that visits every station, from any one to any other.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Stations {
    /// The hops between stations. Each has its minutes, and the name of its line.
    pub network: Network,
    /// The minutes that a change of line takes; with a timetable, a change of train.
    #[serde(default)]
    pub change: Length,
    /// If there is one, only its trains may be taken, and the network's edges serve the picture.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timetable: Option<Timetable>,
}

impl Stations {
    /// With no timetable, and no time for changing.
    pub fn new(network: Network) -> Self {
        Self { network, change: Length(0.0), timetable: None }
    }
}

#[doc(hidden)]
impl Stations {
    pub fn scale(&self) -> Scale {
        match self.timetable {
            Some(_) => Scale(60.0),
            None => Scale::of(self.network.lengths().chain([self.change])),
        }
    }

    pub fn claims(route: &Route, status: Status, method: &'static str) -> Vec<Claim> {
        route.claims(status, "stations", (By::Search, method))
    }

    /// The stations, joined by the quickest hops of each line of the timetable if there is one.
    pub fn served(&self) -> Network {
        let mut network = self.network.clone();
        if let Some(timetable) = &self.timetable {
            (network.edges, network.directed) = (super::Trip::hops(&timetable.trips), true);
        }
        network
    }

    /// How often a walk over edges changes its line.
    pub fn changes(&self, edges: &[u32]) -> usize {
        let line = |edge: u32| &self.network.edges[edge as usize].name;
        edges.windows(2).filter(|pair| line(pair[0]) != line(pair[1])).count()
    }

    fn measure(&self, witness: &[String], route: &Route) -> Result<Length, Message> {
        let (network, scale) = (&self.network, self.scale());
        let change = scale.units(self.change);
        let Some(timetable) = &self.timetable else {
            ensure!(route.rides.is_empty(), message!("fault-status"));
            network.ensure_visited(&network.replay(witness, &route.edges)?)?;
            let changing = change.saturating_mul(self.changes(&route.edges) as i64);
            return Ok(scale.length(network.units(&route.edges, scale).saturating_add(changing)));
        };
        let walk = timetable.replay(&network.vertices, &route.rides, change as u32)?;
        network.ensure_visited(&walk)?;
        let agrees = network.names(&walk) == witness && route.edges.is_empty();
        ensure!(agrees, message!("fault-walk-edges"));
        let (first, last) = (&route.rides[0], &route.rides[route.rides.len() - 1]);
        Ok(scale.length(i64::from(last.arrives.0 - first.departs.0)))
    }
}

impl Question for Stations {
    const NAME: &'static str = "route.stations";
    type Outcome = Route;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        let size = self.network.vertices.len();
        ensure!(size <= MOST_STATIONS, message!("stations-size", most = MOST_STATIONS));
        ensure!((0.0..=LONGEST_CHANGE).contains(&self.change.0), message!("stations-change"));
        self.network.validate()?;
        self.timetable.iter().try_for_each(|timetable| timetable.validate(size))
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, route) = (&answer.question, &answer.outcome);
        let served = (answer.status == Status::Impossible).then(|| question.served());
        let reach = served.as_ref().map(|network| Reach { network, lone: true, closed: false });
        let claims = Self::claims(route, answer.status, "");
        outcome::check(answer, claims, None, reach, |witness| question.measure(witness, route))
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
