//! `route.tsp`: which search suits the cities, and its answer.

use igolka_engines::{Budget, Stop};
use igolka_rules::route::{Cities, Network, Route, Scale, Tsp};
use igolka_rules::{Answer, Status};

use crate::obstacle;
use crate::paths::{FAR, Paths};
use crate::tour::{self, Aim, Costs, Ends};
use crate::walk::{self, Web};

/// A road map with more roads than this to a town is treated as a table of distances.
const SPARSE: f64 = 2.5;

/// What a search ends with, in units.
pub struct Found {
    /// The witness and its edges.
    pub route: Route,
    pub length: i64,
    pub bound: i64,
    pub method: &'static str,
    pub stop: Option<Stop>,
}

/// Answers a valid question.
pub fn tsp(question: &Tsp, budget: &Budget) -> Answer<Tsp> {
    let answer = |status, route: Route, method, stop| {
        crate::answer(question, status, question.claims(&route, status, method), route, stop)
    };
    let (scale, [from, to]) = (question.cities.scale(), question.ends().unwrap_or_default());
    let ends = Ends { open: question.open, from, to, fixed: &question.fixed };
    let within = question.within.map(|within| scale.units_within(within));
    let aim = Aim { quick: question.quick, within };
    let tour = |costs: Costs| {
        let (standing, stop) = tour::shortest(&costs, aim, scale, budget);
        let (names, mut route) = (question.cities.names(), Route::default());
        let order = costs.route_of(&standing.tour, ends);
        route.witness = Some(order.iter().map(|&city| names[city as usize].clone()).collect());
        Found {
            route,
            length: standing.length,
            bound: standing.bound,
            method: standing.method,
            stop,
        }
    };
    let Found { mut route, length, bound, method, stop } = match &question.cities {
        Cities::Roads(roads) => {
            if let Some(route) = obstacle::find(roads, true, !ends.open) {
                return answer(Status::Impossible, route, "", None);
            }
            let Some(order) = obstacle::first_order(roads, ends) else {
                return answer(Status::Impossible, Route::default(), "breadth-first", None);
            };
            by_road(roads, order, (ends, aim), scale, budget)
        }
        Cities::Matrix(matrix) => {
            let leg = |a: usize, b: usize| Some(scale.units(matrix.rows[a][b]));
            tour(Costs::of_legs(matrix.rows.len(), !matrix.is_symmetric(), ends, leg))
        }
        Cities::Points(points) => tour(Costs::of_points(points, ends)),
        _ => unreachable!("there are no other cities"),
    };
    let status = match within {
        Some(within) if length <= within => Status::Proved,
        Some(within) if bound > within => Status::Impossible,
        Some(_) => Status::Unknown,
        None if bound >= length => Status::Proved,
        None => Status::BestFound,
    };
    match status {
        Status::Impossible | Status::Unknown => route = Route::default(),
        _ => route.value = Some(scale.length(length)),
    }
    route.bound = Some(scale.length(bound.min(length)));
    answer(status, route, method, stop)
}

/// `order` is some order of the towns that can be driven.
fn by_road(
    roads: &Network,
    order: Vec<u32>,
    (ends, aim): (Ends, Aim),
    scale: Scale,
    budget: &Budget,
) -> Found {
    let (web, size) = (Web::new(roads, scale, 0), roads.vertices.len());
    if web.arcs().count() as f64 <= 2.0 * SPARSE * size as f64 {
        return walk::shortest(&web, &order, ends, aim, budget);
    }
    let exits = crate::paths::exits(roads, scale);
    let mut paths = Paths::new(&exits);
    let mut distances = Vec::with_capacity(size);
    for town in 0..size as u32 {
        if let Err(stop) = budget.check() {
            return web.found(&web.walk(&order, ends), 0, Some(stop));
        }
        distances.push(paths.all_from(town));
    }
    let leg = |a: usize, b: usize| Some(distances[a][b]).filter(|&units| units < FAR);
    let costs = Costs::of_legs(size, roads.directed, ends, leg);
    let (standing, stop) = tour::shortest(&costs, aim, scale, budget);
    let order = if Costs::is_barred(standing.length) {
        order
    } else {
        costs.route_of(&standing.tour, ends)
    };
    Found {
        bound: standing.bound,
        method: standing.method,
        ..web.found(&web.walk(&order, ends), 0, stop)
    }
}
