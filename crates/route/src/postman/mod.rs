//! `route.postman`: the cheapest edges to walk again, and then Euler's walk.

mod blossom;
mod flow;
mod pairs;

use igolka_engines::Budget;
use igolka_rules::route::{Postman, Route};
use igolka_rules::{Answer, By, Status};

use crate::obstacle;
use crate::paths::{euler_walk, exits};

/// Answers a valid question.
pub fn postman(question: &Postman, budget: &Budget) -> Answer<Postman> {
    let answer = |status, route: Route, stop| {
        crate::answer(question, status, Postman::claims(&route, status), route, stop)
    };
    let (network, scale) = (&question.network, question.network.scale());
    if let Some(route) = obstacle::find(network, false, true) {
        return answer(Status::Impossible, route, None);
    }
    let (exits, mut route) = (exits(network, scale), Route::default());
    let found = match network.directed {
        true => flow::repeated_edges(network, &exits, budget),
        false => pairs::repeated_edges(&exits, &network.odd(), budget),
    };
    let (repeated, moats) = match found {
        Ok(found) => found,
        Err(stop) => return answer(Status::Unknown, route, Some(stop)),
    };
    let crossings: Vec<u32> = (0..network.edges.len() as u32).chain(repeated).collect();
    let edges = crossings.iter().map(|&edge| &network.edges[edge as usize]);
    let ends: Vec<_> = edges.map(|edge| [edge.from, edge.to]).collect();
    let mut steps = euler_walk(network.vertices.len(), &ends, network.directed, ends[0][0]);
    steps.iter_mut().for_each(|step| step.1 = crossings[step.1 as usize]);
    (route.witness, route.edges) = crate::named_walk(network, ends[0][0], &steps);
    route.value = Some(scale.length(network.units(&route.edges, scale)));
    route.bound = route.value;
    let mut answer = answer(Status::Proved, route, None);
    let bound = answer.evidence.iter_mut().find(|evidence| evidence.by == By::Dual);
    bound.expect("a proved round has a bound").dual = Some(moats);
    answer
}
