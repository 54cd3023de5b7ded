//! The shortest closed walk over every edge.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::network::distances;
use super::outcome::{self, Reach};
use super::{Network, Route, Scale};
use crate::proof::Visit;
use crate::{Answer, By, Claim, Finding, Question, Status, ensure};

/// Asks for the shortest closed walk that crosses every edge at least once.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Postman {
    /// Vertices with no edge play no part.
    pub network: Network,
}

/// Prices that bound what a postman must walk twice, in halves of the network's unit.
///
/// Without directions, the repeated edges pair off the odd vertices. The first prices are theirs,
/// in order; the others belong to nested sets of an odd number of them. Some pair leaves each such
/// set, and no pair is nearer than the prices of the sets that part it. With directions there is a
/// price for every vertex, and it rises along no edge by more than the edge's length.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Moats {
    /// The prices.
    pub prices: Vec<i64>,
    /// For each vertex or set, the later place of the smallest set around it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub within: Vec<Option<u32>>,
}

impl Moats {
    /// The least that pairing off the odd vertices costs, in half units.
    fn of_pairs(&self, network: &Network, scale: Scale) -> Option<i128> {
        let (odd, count) = (network.odd(), self.prices.len());
        (self.within.len() == count && count >= odd.len()).then_some(())?;
        let mut sizes: Vec<usize> = (0..count).map(|at| usize::from(at < odd.len())).collect();
        for (at, around) in self.within.iter().enumerate() {
            let is_set = at >= odd.len();
            (sizes[at] % 2 == 1 && (!is_set || self.prices[at] >= 0)).then_some(())?;
            if let Some(around) = around.map(|around| around as usize) {
                (around > at && (odd.len()..count).contains(&around)).then_some(())?;
                sizes[around] += sizes[at];
            }
        }
        let depths = self.depths();
        let exits = network.exits(scale, false);
        for (one, &vertex) in odd.iter().enumerate() {
            // Of two vertices that are too near, the deeper finds the other within its own depth.
            for (other, distance) in distances(&exits, vertex, depths[one]) {
                let Ok(other) = odd.binary_search(&other) else { continue };
                self.allows(&depths, [one, other], distance).then_some(())?;
            }
        }
        Some(self.prices.iter().map(|&price| i128::from(price)).sum())
    }

    /// For each vertex or set, its price with those of all the sets around it.
    #[doc(hidden)]
    pub fn depths(&self) -> Vec<i128> {
        let mut depths = vec![0; self.prices.len()];
        for at in (0..depths.len()).rev() {
            let outer = self.within[at].map_or(0, |around| depths[around as usize]);
            depths[at] = outer + i128::from(self.prices[at]);
        }
        depths
    }

    /// Whether the sets that part two odd vertices cost no more than the units between them.
    #[doc(hidden)]
    pub fn allows(&self, depths: &[i128], [mut a, mut b]: [usize; 2], distance: i64) -> bool {
        let excess = depths[a] + depths[b] - 2 * i128::from(distance);
        if a == b || excess <= 0 {
            return true;
        }
        while a != b {
            let Some(around) = self.within[a.min(b)] else { return false };
            (a, b) = (around as usize, a.max(b));
        }
        excess <= 2 * depths[a]
    }

    /// The least that evening out the one-way edges costs, in half units.
    fn of_flow(&self, network: &Network, scale: Scale) -> Option<i128> {
        (self.prices.len() == network.vertices.len()).then_some(())?;
        let price = |vertex: u32| i128::from(self.prices[vertex as usize]);
        let fits = network.edges.iter().all(|edge| {
            price(edge.to) - price(edge.from) <= 2 * i128::from(scale.units(edge.length))
        });
        let surpluses = (0..).zip(network.surpluses());
        fits.then(|| surpluses.map(|(vertex, more)| price(vertex) * i128::from(more)).sum())
    }
}

impl Postman {
    /// The question for a network.
    pub fn new(network: Network) -> Self {
        Self { network }
    }

    #[doc(hidden)]
    pub fn claims(route: &Route, status: Status) -> Vec<Claim> {
        route.claims(status, "postman", (By::Dual, "moats"))
    }
}

impl Question for Postman {
    const NAME: &'static str = "route.postman";
    type Outcome = Route;
    type Dual = Moats;

    fn validate(&self) -> Result<(), Message> {
        self.network.validate()
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (network, route) = (&answer.question.network, &answer.outcome);
        let scale = network.scale();
        let all: Vec<u32> = (0..network.edges.len() as u32).collect();
        for evidence in answer.evidence.iter().filter(|evidence| evidence.by == By::Dual) {
            let halves = evidence.dual.as_ref().and_then(|moats| match network.directed {
                true => moats.of_flow(network, scale),
                false => moats.of_pairs(network, scale),
            });
            let repeated = halves.and_then(|halves| i64::try_from((halves + 1) / 2).ok());
            let units = repeated.and_then(|units| units.checked_add(network.units(&all, scale)));
            let proved = units.map(|units| scale.length(units));
            ensure!(proved.is_some() && proved >= route.bound, message!("fault-moats"));
        }
        let reach = Reach { network, lone: false, closed: true };
        outcome::check(answer, Self::claims(route, answer.status), None, Some(reach), |witness| {
            let walk = network.replay(witness, &route.edges)?;
            ensure!(walk.first() == walk.last(), message!("fault-walk-ends"));
            let mut crossed = route.edges.clone();
            crossed.sort_unstable();
            crossed.dedup();
            ensure!(crossed == all && route.rides.is_empty(), message!("fault-each-edge"));
            Ok(scale.length(network.units(&route.edges, scale)))
        })
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
