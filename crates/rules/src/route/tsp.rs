//! The travelling salesman.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::outcome::{self, Reach};
use super::{Length, Network, Points, Route, Scale, look_up, places_of};
use crate::proof::Visit;
use crate::{Answer, By, Claim, Finding, Question, Status, ensure};

/// The most cities of a matrix, or towns of a road map.
pub const MOST_IN_MATRIX: usize = 5000;

/// Asks for the shortest route through every city.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tsp {
    /// The cities and their distances.
    pub cities: Cities,
    /// Whether the route need not come back.
    #[serde(default)]
    pub open: bool,
    /// The city where it starts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<String>,
    /// The city where an open route ends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to: Option<String>,
    /// Legs that a closed tour must take, as places among the cities.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub fixed: Vec<[u32; 2]>,
    /// Asks only whether some route is this short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<Length>,
    /// Seeks a good route and a bound, but no proof.
    #[serde(default)]
    pub quick: bool,
}

/// Where the distances come from.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Cities {
    /// Coordinates. Each city is visited once.
    Points(Points),
    /// A table of all the distances. Each city is visited once.
    Matrix(Matrix),
    /// A road map. A town may be passed again.
    Roads(Network),
}

/// The distance from every city to every other.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Matrix {
    /// The names of the cities, all different.
    pub names: Vec<String>,
    /// A row for each city, of the distances from it. The two ways may differ.
    pub rows: Vec<Vec<Length>>,
    /// For pictures: where to draw every city, or none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub display: Vec<[f64; 2]>,
}

impl Matrix {
    /// Cities named by their numbers from 1.
    pub fn new(rows: Vec<Vec<Length>>) -> Self {
        let names = (1..=rows.len()).map(|number| number.to_string()).collect();
        Self { names, rows, display: Vec::new() }
    }

    #[doc(hidden)]
    pub fn is_symmetric(&self) -> bool {
        (0..self.rows.len()).all(|a| (0..a).all(|b| self.rows[a][b] == self.rows[b][a]))
    }

    fn validate(&self) -> Result<(), Message> {
        let size = self.names.len();
        ensure!((1..=MOST_IN_MATRIX).contains(&size), message!("tsp-size", most = MOST_IN_MATRIX));
        let is_square = self.rows.len() == size && self.rows.iter().all(|row| row.len() == size);
        ensure!(is_square, message!("fault-not-square", order = size));
        let is_finite = self.display.as_flattened().iter().all(|number| number.is_finite());
        ensure!([0, size].contains(&self.display.len()) && is_finite, message!("route-places"));
        self.rows.iter().flatten().try_for_each(|length| length.validate())?;
        places_of(&self.names).map(drop)
    }
}

impl Cities {
    /// The names of the cities.
    pub fn names(&self) -> &[String] {
        match self {
            Self::Points(points) => &points.names,
            Self::Matrix(matrix) => &matrix.names,
            Self::Roads(roads) => &roads.vertices,
        }
    }

    #[doc(hidden)]
    pub fn scale(&self) -> Scale {
        match self {
            Self::Points(points) => points.scale(),
            Self::Matrix(matrix) => Scale::of(matrix.rows.iter().flatten().copied()),
            Self::Roads(roads) => roads.scale(),
        }
    }

    /// Whether a leg and its reverse are different things.
    #[doc(hidden)]
    pub fn is_directed(&self) -> bool {
        match self {
            Self::Points(_) => false,
            Self::Matrix(matrix) => !matrix.is_symmetric(),
            Self::Roads(roads) => roads.directed,
        }
    }
}

impl Tsp {
    /// Asks for the shortest round trip, with its proof.
    pub fn new(cities: Cities) -> Self {
        let fixed = Vec::new();
        Self { cities, open: false, from: None, to: None, fixed, within: None, quick: false }
    }
}

#[doc(hidden)]
impl Tsp {
    /// The places of `from` and `to`.
    pub fn ends(&self) -> Result<[Option<u32>; 2], Message> {
        let place = |name: &Option<String>| match name {
            Some(_) => look_up(self.cities.names(), name.as_slice()).map(|found| Some(found[0])),
            None => Ok(None),
        };
        Ok([place(&self.from)?, place(&self.to)?])
    }

    pub fn kind(&self) -> &'static str {
        if self.open { "path" } else { "tour" }
    }

    pub fn claims(&self, route: &Route, status: Status, method: &'static str) -> Vec<Claim> {
        route.claims(status, self.kind(), (By::Search, method))
    }

    /// The legs of a route that names each city once.
    pub fn legs(&self, order: &[u32]) -> Vec<[u32; 2]> {
        let back = (!self.open && order.len() > 1).then(|| [order[order.len() - 1], order[0]]);
        order.windows(2).map(|leg| [leg[0], leg[1]]).chain(back).collect()
    }

    /// The fixed legs must make paths, with no fork and no ring.
    fn validate_fixed(&self) -> Result<(), Message> {
        let (size, directed) = (self.cities.names().len(), self.cities.is_directed());
        let mut degrees = vec![[0; 2]; size];
        let mut far_end: Vec<usize> = (0..size).collect();
        for [a, b] in self.fixed.iter().map(|leg| leg.map(|end| end as usize)) {
            let is_allowed = !self.open && !matches!(self.cities, Cities::Roads(_));
            ensure!(
                is_allowed && a.max(b) < size && a != b && far_end[a] != b,
                message!("tsp-fixed")
            );
            (degrees[a][0], degrees[b][1]) = (degrees[a][0] + 1, degrees[b][1] + 1);
            let fits =
                |[out, into]: [u8; 2]| if directed { out.max(into) < 2 } else { out + into < 3 };
            ensure!(fits(degrees[a]) && fits(degrees[b]), message!("tsp-fixed"));
            let (first, last) = (far_end[a], far_end[b]);
            (far_end[first], far_end[last]) = (last, first);
        }
        Ok(())
    }

    fn measure(&self, witness: &[String], edges: &[u32]) -> Result<Length, Message> {
        let (names, scale) = (self.cities.names(), self.cities.scale());
        let order = look_up(names, witness)?;
        let fits = |end: Option<u32>, at: Option<&u32>| end.is_none() || end.as_ref() == at;
        let [from, to] = self.ends()?;
        ensure!(fits(from, order.first()) && fits(to, order.last()), message!("fault-walk-ends"));
        let mut legs = self.legs(&order);
        let pairs = legs.iter().map(|leg| leg.map(|end| end as usize));
        let units: i64 = match &self.cities {
            Cities::Roads(roads) => {
                roads.ensure_visited(&roads.replay(witness, edges)?)?;
                ensure!(self.open || order.first() == order.last(), message!("fault-walk-ends"));
                return Ok(scale.length(roads.units(edges, scale)));
            }
            _ if order.len() != names.len() || places_of(witness).is_err() || !edges.is_empty() => {
                return Err(message!("fault-each-city"));
            }
            Cities::Matrix(matrix) => pairs.map(|[a, b]| scale.units(matrix.rows[a][b])).sum(),
            Cities::Points(points) => {
                let prepared = points.prepared();
                pairs.map(|[a, b]| points.metric.leg(prepared[a], prepared[b], scale)).sum()
            }
        };
        if !self.fixed.is_empty() {
            legs.sort_unstable();
            let (has, directed) =
                (|leg| legs.binary_search(&leg).is_ok(), self.cities.is_directed());
            let is_taken = |&[a, b]: &[u32; 2]| has([a, b]) || !directed && has([b, a]);
            ensure!(self.fixed.iter().all(is_taken), message!("fault-fixed-leg"));
        }
        Ok(scale.length(units))
    }
}

impl Question for Tsp {
    const NAME: &'static str = "route.tsp";
    type Outcome = Route;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        match &self.cities {
            Cities::Points(points) => points.validate()?,
            Cities::Matrix(matrix) => matrix.validate()?,
            Cities::Roads(roads) => {
                let most = MOST_IN_MATRIX;
                ensure!(roads.vertices.len() <= most, message!("tsp-size", most = most));
                roads.validate()?;
            }
        }
        let [from, to] = self.ends()?;
        ensure!(to.is_none() || self.open && from != to, message!("tsp-ends"));
        let is_length = self.within.is_none_or(|within| (0.0..1e17).contains(&within.0));
        ensure!(is_length, message!("tsp-within"));
        if self.fixed.is_empty() { Ok(()) } else { self.validate_fixed() }
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, route) = (&answer.question, &answer.outcome);
        ensure!(route.rides.is_empty(), message!("fault-status"));
        let reach = match &question.cities {
            Cities::Roads(network) => Some(Reach { network, lone: true, closed: !question.open }),
            _ => None,
        };
        let claims = question.claims(route, answer.status, "");
        outcome::check(answer, claims, question.within, reach, |witness| {
            question.measure(witness, &route.edges)
        })
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
