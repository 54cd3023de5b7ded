//! `route.stations`: the quickest walk through every station, with or without a timetable.

mod anneal;
mod day;
mod exact;

use igolka_engines::{Budget, Stop};
use igolka_rules::route::{Network, Route, Stations, Timetable, look_up};
use igolka_rules::{Answer, Status};

use crate::obstacle;
use crate::tour::{Aim, Ends};
use crate::tsp::Found;
use crate::walk::{self, Web};
use day::Day;

/// Answers a valid question.
pub fn stations(question: &Stations, budget: &Budget) -> Answer<Stations> {
    let answer = |status, route: Route, method, stop| {
        crate::answer(question, status, Stations::claims(&route, status, method), route, stop)
    };
    let (network, scale) = (question.served(), question.scale());
    if let Some(route) = obstacle::find(&network, true, false) {
        return answer(Status::Impossible, route, "", None);
    }
    let (ends, change) = (Ends { open: true, ..Ends::default() }, scale.units(question.change));
    let order = obstacle::first_order(&network, ends).expect("the ends are free");
    // Waiting for trains adds so much that the last minute of this bound is not worth its proof.
    let aim = Aim { quick: question.timetable.is_some(), within: None };
    let share = budget.with_share_of_time(if aim.quick { 3 } else { 1 });
    let mut found = walk::shortest(&Web::new(&network, scale, change), &order, ends, aim, &share);
    if let Some(timetable) = &question.timetable {
        found = by_train(&network, timetable, change as u32, &found, budget);
    }
    let Found { mut route, length, bound, method, stop } = found;
    let status = match (&route.witness, stop) {
        (Some(_), _) if bound >= length => Status::Proved,
        (Some(_), _) => Status::BestFound,
        (None, None) => Status::Impossible,
        (None, Some(_)) => Status::Unknown,
    };
    route.value = route.witness.is_some().then(|| scale.length(length));
    route.bound = (status != Status::Impossible).then(|| scale.length(bound));
    answer(status, route, method, stop)
}

/// `ideal` is what was found with no waiting.
fn by_train(
    network: &Network,
    timetable: &Timetable,
    change: u32,
    ideal: &Found,
    budget: &Budget,
) -> Found {
    let (day, names) = (Day::new(network, timetable, change), &network.vertices);
    let walk =
        look_up(names, ideal.route.witness.as_deref().unwrap_or_default()).unwrap_or_default();
    let mut annealer = anneal::Annealer::new(&day, &walk, budget.seed());
    let mut best = annealer.run(1, None, ideal.bound, &budget.with_share_of_time(2));
    let mut bound = ideal.bound;
    let proved = exact::settle(&day, &mut best, &mut bound, &budget.with_share_of_time(2));
    let mut stop = proved.err();
    if stop.is_some() {
        // A time limit is there to be used.
        let runs = if budget.has_deadline() { usize::MAX } else { 8 };
        best = annealer.run(runs, best, bound, budget);
        stop = budget
            .check()
            .err()
            .or(stop.map(|stop| if stop == Stop::Time { Stop::Size } else { stop }));
    }
    let (mut route, journey) = (Route::default(), best.as_deref().unwrap_or_default());
    route.rides =
        day.rides(journey).filter_map(|(trip, calls)| timetable.ride(names, trip, calls)).collect();
    route.witness =
        best.as_ref().map(|journey| network.names(&day.stations(journey).collect::<Vec<_>>()));
    let method = if bound > ideal.bound || best.is_none() && stop.is_none() {
        "timetable-search"
    } else {
        ideal.method
    };
    Found { route, length: best.map_or(0, |journey| day.seconds(&journey)), bound, method, stop }
}
