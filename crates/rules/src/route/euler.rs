//! Can a walk cross every edge just once?

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Edge, Network, look_up};
use crate::claim::findings;
use crate::proof::Visit;
use crate::{About, Answer, By, Claim, Finding, Question, Status, ensure};

/// Asks for a walk that crosses every edge once, as over the bridges of Königsberg.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Euler {
    /// Its lengths play no part, and nor do vertices with no edge.
    pub network: Network,
}

/// Whether a walk ends where it began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Stroke {
    /// It does.
    Circuit,
    /// It cannot.
    Path,
}

/// The outcome of [`Euler`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Trail {
    /// The kind of walk, if there is one.
    pub value: Option<Stroke>,
    /// The vertices with an odd number of edges; with directions, with more one way than the other.
    pub odd: Vec<String>,
    /// The vertices of the walk in order.
    pub witness: Option<Vec<String>>,
    /// The place of the edge that each step takes.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edges: Vec<u32>,
    /// The parts that no edge joins, if there are several.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pieces: Vec<Vec<String>>,
    /// The fewest new edges that make a walk possible. One more makes it a circuit.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub add: Vec<[String; 2]>,
}

impl Euler {
    /// The question for a network.
    pub fn new(network: Network) -> Self {
        Self { network }
    }

    #[doc(hidden)]
    pub fn claims(trail: &Trail) -> Vec<Claim> {
        let theorem = |about, words| Claim::new(about, By::Theorem, "euler", words);
        let walk = || Claim::new(About::Value, By::Witness, "hierholzer", message!("euler-claim"));
        match trail.value {
            Some(Stroke::Circuit) => vec![walk()],
            Some(Stroke::Path) => vec![walk(), theorem(About::Bound, message!("euler-claim-open"))],
            None => vec![
                theorem(About::Impossible, message!("euler-claim-impossible")),
                theorem(About::Bound, message!("euler-claim-add", edges = trail.add.len())),
            ],
        }
    }
}

/// The fewest walks that cross every edge once between them: by Euler's theorem, each piece needs
/// one, and each takes care of two odd ends. A new edge joins two walks at most.
fn fewest_strokes(network: &Network) -> usize {
    let surpluses = network.surpluses();
    let ends = |piece: &Vec<u32>| piece.iter().map(|&at| surpluses[at as usize].abs()).sum::<i64>();
    network.pieces(false).iter().map(|piece| (ends(piece) as usize / 2).max(1)).sum()
}

impl Question for Euler {
    const NAME: &'static str = "graph.euler";
    type Outcome = Trail;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.network.validate()
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (network, trail) = (&answer.question.network, &answer.outcome);
        let status = if trail.value.is_some() { Status::Proved } else { Status::Impossible };
        let fits = answer.status == status && trail.value.is_some() == trail.witness.is_some();
        ensure!(fits, message!("fault-status"));
        ensure!(trail.odd == network.names(&network.odd()), message!("fault-odd"));
        let pieces: Vec<_> = network.pieces(false).iter().map(|it| network.names(it)).collect();
        let stated = if pieces.len() > 1 { &pieces[..] } else { &[] };
        ensure!(trail.pieces == stated, message!("fault-pieces"));
        ensure!(trail.add.len() + 1 == fewest_strokes(network), message!("fault-added-edges"));
        if let Some(witness) = &trail.witness {
            let walk = network.replay(witness, &trail.edges)?;
            let mut crossed = trail.edges.clone();
            crossed.sort_unstable();
            let all = 0..network.edges.len() as u32;
            ensure!(crossed.into_iter().eq(all), message!("fault-each-edge"));
            let is_circuit = trail.value == Some(Stroke::Circuit);
            ensure!(is_circuit == (walk.first() == walk.last()), message!("fault-walk-ends"));
        } else {
            let mut mended = network.clone();
            let ends = look_up(&network.vertices, trail.add.as_flattened())?;
            mended.edges.extend(ends.chunks(2).map(|ends| Edge::new(ends[0], ends[1], 1.0)));
            let is_mended = !ends.is_empty() && fewest_strokes(&mended) == 1;
            ensure!(is_mended && trail.edges.is_empty(), message!("fault-added-edges"));
        }
        findings(&answer.evidence, Self::claims(trail), &[])
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
