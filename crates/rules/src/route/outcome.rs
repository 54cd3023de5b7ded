//! What a search for a shortest route finds, and the part of its check that all routes share.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Length, Network, Ride, look_up};
use crate::claim::findings;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// A tour or a walk, and how short one can be.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Route {
    /// The length of the witness.
    pub value: Option<Length>,
    /// No route is shorter.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bound: Option<Length>,
    /// The names in order. A walk in a network names each vertex as often as it passes it.
    pub witness: Option<Vec<String>>,
    /// In a network, the place of the edge that each step takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<u32>,
    /// With a timetable, the trains.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rides: Vec<Ride>,
    /// The parts of a network that no edge joins, if there are several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Vec<String>>,
    /// Two vertices such that one-way edges lead from the first to the second by no walk.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unreachable: Option<[String; 2]>,
}

/// What must be reached in a network.
pub(super) struct Reach<'a> {
    pub network: &'a Network,
    /// Whether vertices with no edge count.
    pub lone: bool,
    /// Whether the walk must be able to come back.
    pub closed: bool,
}

impl Reach<'_> {
    /// Sees that the reason which the outcome gives, if any, is true and forbids every walk.
    fn check(&self, route: &Route) -> Result<(), Message> {
        let network = self.network;
        let pieces = network.pieces(self.lone);
        if !route.pieces.is_empty() {
            let truth: Vec<_> = pieces.iter().map(|piece| network.names(piece)).collect();
            ensure!(route.pieces == truth && truth.len() > 1, message!("fault-pieces"));
        }
        if let Some(names) = &route.unreachable {
            let ends = look_up(&network.vertices, names)?;
            let (from, to) = (ends[0], ends[1]);
            let is_owed = |end| pieces.iter().any(|piece| piece.contains(end));
            let is_cut = !network.leads(from, to) && (self.closed || !network.leads(to, from));
            ensure!(is_cut && ends.iter().all(is_owed), message!("fault-pieces"));
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Route {
    /// The claims that it makes. `kind` chooses their words; `proof` is what the bound rests on.
    pub fn claims(&self, status: Status, kind: &str, proof: (By, &'static str)) -> Vec<Claim> {
        let mut claims = Vec::new();
        if let Some(value) = self.value {
            let words = message!("route-claim-value", kind = kind, value = value);
            claims.push(Claim::new(About::Value, By::Witness, "search", words));
        }
        if let Some(bound) = self.bound {
            let words = message!("route-claim-bound", kind = kind, bound = bound);
            claims.push(Claim::new(About::Bound, proof.0, proof.1, words));
        } else if status == Status::Impossible {
            let (by, method) = match (self.pieces.is_empty(), &self.unreachable) {
                (false, _) => (By::Theorem, "pieces"),
                (_, Some(_)) => (By::Theorem, "one-way"),
                _ => (By::Search, proof.1),
            };
            let words = message!("route-claim-impossible", kind = kind);
            claims.push(Claim::new(About::Impossible, by, method, words));
        }
        claims
    }

    fn fits(&self, status: Status, within: Option<Length>) -> bool {
        let Self { value, bound, .. } = *self;
        let has_reason = !self.pieces.is_empty() || self.unreachable.is_some();
        let is_settled = within.map_or(value == bound, |within| value <= Some(within));
        let fits = match status {
            Status::Proved => value.is_some() && is_settled,
            Status::BestFound => value.is_some() && within.is_none(),
            Status::Impossible => {
                value.is_none() && (bound.is_none() || within.is_some() && bound > within)
            }
            Status::Unknown => value.is_none(),
            Status::Estimate => false,
        };
        fits && value.is_some() == self.witness.is_some()
            && (value.is_some() || self.edges.is_empty() && self.rides.is_empty())
            && (value.is_none() || bound <= value)
            && (!has_reason || status == Status::Impossible && bound.is_none())
    }
}

/// `measure` gives the length of the witness, or the rule that it breaks.
pub(super) fn check<Q: Question<Outcome = Route>>(
    answer: &Answer<Q>,
    claims: Vec<Claim>,
    within: Option<Length>,
    reach: Option<Reach>,
    measure: impl FnOnce(&[String]) -> Result<Length, Message>,
) -> Result<Vec<Finding>, Message> {
    let route = &answer.outcome;
    ensure!(route.fits(answer.status, within), message!("fault-status"));
    if !route.pieces.is_empty() || route.unreachable.is_some() {
        reach.ok_or_else(|| message!("fault-pieces"))?.check(route)?;
    }
    if let Some(witness) = &route.witness {
        let length = measure(witness)?;
        ensure!(Some(length) == route.value, message!("fault-length", length = length));
    }
    let is_replayed = answer.evidence.first().is_some_and(|first| first.by == By::Witness);
    ensure!(is_replayed == route.value.is_some(), message!("fault-no-evidence"));
    findings(&answer.evidence, claims, &[])
}
