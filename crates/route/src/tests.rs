//! Every solver against trying everything, on small random networks.

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::route::{
    Call, Cities, Clock, Edge, Euler, Length, Matrix, Network, Postman, Stations, Timetable, Trip,
    Tsp,
};
use igolka_rules::{Answer, Question, Status};

use crate::show::Shown;

const FAR: f64 = f64::INFINITY;

fn budget(seed: u64) -> Budget {
    Budget::default().with_threads(1 + seed as usize % 2).with_seed(seed)
}

fn network(rng: &mut Rng, size: usize, edges: usize, directed: bool) -> Network {
    let mut edge = |place: usize| {
        // Most have a path through all, so that most have a route.
        let (from, to) = match place + 1 < size && rng.u8(..12) > 0 {
            true => (place + 1, if directed { place } else { rng.usize(..=place) }),
            false => (rng.usize(..size), rng.usize(..size)),
        };
        let mut edge = Edge::new(from as u32, to as u32, rng.u8(..10).into());
        edge.name = rng.char('a'..='c').into();
        edge
    };
    let names = (0..size).map(|vertex| vertex.to_string()).collect();
    let mut network = Network::new(names, (0..edges).map(&mut edge).collect());
    network.directed = directed;
    network
}

/// Checks it, and gives its length.
fn settled<Q: Question<Outcome = igolka_rules::route::Route>>(answer: &Answer<Q>) -> f64
where
    Answer<Q>: Shown,
{
    answer.check().unwrap();
    assert!(answer.status.is_exact());
    assert!(
        !answer.report().headline.to_string().is_empty() && !answer.map().graph.labels.is_empty()
    );
    answer.outcome.value.map_or(FAR, |value| value.0)
}

/// The shortest walk, by relaxing every state of the last edge and the set of things collected.
fn by_states(
    network: &Network,
    (change, start, end): (f64, Option<u32>, Option<u32>),
    collects: impl Fn(usize, &Edge) -> usize,
    all: usize,
) -> f64 {
    let forward = network.edges.iter().enumerate().map(|(at, edge)| (at, edge, edge.from, edge.to));
    let backward =
        forward.clone().filter(|_| !network.directed).map(|(at, edge, a, b)| (at, edge, b, a));
    let arcs: Vec<_> = forward.chain(backward).collect();
    let (mut best, mut waiting) =
        (vec![vec![FAR; arcs.len()]; all + 1], std::collections::VecDeque::new());
    let firsts =
        arcs.iter().enumerate().filter(|(_, arc)| start.is_none_or(|start| start == arc.2));
    waiting.extend(firsts.map(|(last, arc)| (collects(arc.0, arc.1), last, arc.1.length.0)));
    while let Some((set, last, length)) = waiting.pop_front() {
        if length < best[set][last] {
            best[set][last] = length;
            for (next, arc) in arcs.iter().enumerate().filter(|(_, arc)| arc.2 == arcs[last].3) {
                let changing = if arc.1.name == arcs[last].1.name { 0.0 } else { change };
                waiting.push_back((
                    set | collects(arc.0, arc.1),
                    next,
                    length + changing + arc.1.length.0,
                ));
            }
        }
    }
    let lasts = arcs.iter().zip(&best[all]).filter(|(arc, _)| end.is_none_or(|end| end == arc.3));
    lasts.map(|(_, &length)| length).fold(FAR, f64::min)
}

fn through_vertices(network: &Network, rules: (f64, Option<u32>, Option<u32>)) -> f64 {
    by_states(
        network,
        rules,
        |_, edge| 1 << edge.from | 1 << edge.to,
        (1 << network.vertices.len()) - 1,
    )
}

#[test]
fn postmen_and_eulers_walks_match_a_search_of_all_states() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (size, edges) = (rng.usize(2..7), rng.usize(1..9));
        let mut network = network(rng, size, edges, seed % 3 == 0);
        let over_edges = |network: &Network, start| {
            by_states(network, (0.0, start, start), |at, _| 1 << at, (1 << edges) - 1)
        };
        let answer = crate::postman(&Postman::new(network.clone()), &budget(seed));
        assert_eq!(settled(&answer), over_edges(&network, Some(network.edges[0].from)), "{seed}");
        network.edges.iter_mut().for_each(|edge| edge.length = Length(1.0));
        let answer = crate::euler(&Euler::new(network.clone()));
        answer.check().unwrap();
        assert_eq!(
            answer.status == Status::Proved,
            over_edges(&network, None) == edges as f64,
            "{seed}"
        );
    }
}

#[test]
fn large_rounds_pass_the_check_of_their_duals() {
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let mut network = network(rng, 150, 250, seed % 4 == 0);
        network.edges.extend(
            (0..150).map(|at| Edge::new(at, (at + 1) % 150, rng.u32(..1 << (seed % 12)).into())),
        );
        assert!(settled(&crate::postman(&Postman::new(network), &budget(seed))) < FAR);
    }
}

#[test]
fn stations_match_a_search_of_all_states() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let (size, more) = (rng.usize(2..10), rng.usize(..8));
        let mut question = Stations::new(network(rng, size, size + more, seed % 3 == 0));
        question.change = Length([0.0, 1.0, 2.5, 7.0][rng.usize(..4)]);
        let truth = through_vertices(&question.network, (question.change.0, None, None));
        assert_eq!(settled(&crate::stations(&question, &budget(seed))), truth, "{seed}");
    }
}

fn with_ends(rng: &mut Rng, cities: Cities) -> (Tsp, [Option<u32>; 2]) {
    let (size, mut question) = (cities.names().len() as u32, Tsp::new(cities));
    question.open = rng.bool();
    let from = rng.bool().then(|| rng.u32(..size));
    let to = (question.open && rng.bool()).then(|| rng.u32(..size)).filter(|&to| Some(to) != from);
    [question.from, question.to] = [from, to].map(|end| end.map(|end| end.to_string()));
    (question, [from, to])
}

/// Also asks whether the length can be met, and beaten.
fn assert_tour(mut question: Tsp, truth: f64, seed: u64) {
    assert_eq!(settled(&crate::tsp(&question, &budget(seed))), truth, "{seed}");
    for (within, expected) in [(truth, truth), (truth - 0.5, FAR)] {
        question.within = Some(Length(within));
        if question.validate().is_ok() {
            assert_eq!(settled(&crate::tsp(&question, &budget(seed))), expected, "{seed}");
        }
    }
}

#[test]
fn tours_by_road_match_a_search_of_all_states() {
    for seed in 0..200 {
        let rng = &mut Rng::with_seed(seed);
        let size = rng.usize(2..9);
        let edges = if seed % 5 == 0 { 8 * size } else { size + rng.usize(..8) };
        let roads = network(rng, size, edges, seed % 3 == 0);
        let (question, [from, to]) = with_ends(rng, Cities::Roads(roads.clone()));
        let rules = if question.open { (0.0, from, to) } else { (0.0, Some(0), Some(0)) };
        assert_tour(question, through_vertices(&roads, rules), seed);
    }
}

#[test]
fn tours_of_a_matrix_match_held_and_karps_table() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let (size, most) = (rng.usize(1..12), [3, 100][rng.usize(..2)]);
        let mut rows = vec![vec![Length(0.0); size]; size];
        for (a, b) in (0..size).flat_map(|a| (0..a).map(move |b| (a, b))) {
            rows[a][b] = Length(rng.u8(..most).into());
            rows[b][a] = if seed % 2 == 0 { rows[a][b] } else { Length(rng.u8(..most).into()) };
        }
        let mut matrix = Matrix::new(rows.clone());
        matrix.names = (0..size).map(|city| city.to_string()).collect();
        let (question, [from, to]) = with_ends(rng, Cities::Matrix(matrix));
        let fits = |end: Option<u32>, city: usize| end.is_none_or(|end| end as usize == city);
        let mut best = vec![vec![FAR; size]; 1 << size];
        let first = if question.open { from } else { Some(0) };
        (0..size).filter(|&city| fits(first, city)).for_each(|city| best[1 << city][city] = 0.0);
        for (set, last) in (0..1 << size).flat_map(|set| (0..size).map(move |last| (set, last))) {
            for next in (0..size).filter(|next| set >> next & 1 == 0) {
                best[set | 1 << next][next] =
                    best[set | 1 << next][next].min(best[set][last] + rows[last][next].0);
            }
        }
        let back = |last: usize| if question.open { 0.0 } else { rows[last][0].0 };
        let lengths = (0..size)
            .filter(|&last| fits(to, last))
            .map(|last| best[(1 << size) - 1][last] + back(last));
        assert_tour(question.clone(), lengths.fold(FAR, f64::min), seed);
    }
}

/// The earliest end of a journey that has got off, or starts, at a station.
fn earliest(
    timetable: &Timetable,
    change: u32,
    (station, ready): (u32, u32),
    left: u32,
    rides: u32,
) -> Option<u32> {
    let mut best = None;
    for trip in timetable.trips.iter().filter(|_| rides > 0) {
        let is_caught =
            |call: &Call| call.station == station && call.departs.0 >= ready && !call.no_boarding;
        let Some(on) = trip.calls.iter().position(is_caught) else { continue };
        let mut left = left & !(1 << station);
        for call in &trip.calls[on + 1..] {
            left &= !(1 << call.station);
            let onward = || {
                earliest(
                    timetable,
                    change,
                    (call.station, call.arrives.0 + change),
                    left,
                    rides - 1,
                )
            };
            let end = if left == 0 {
                Some(call.arrives.0)
            } else {
                (!call.no_alighting).then(onward).flatten()
            };
            best = best.into_iter().chain(end).min();
        }
    }
    best
}

#[test]
fn journeys_by_timetable_match_trying_every_train() {
    let mut possible = 0;
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let mut stations: Vec<u32> = (0..rng.u32(3..7)).collect();
        let mut trip = |_| {
            rng.shuffle(&mut stations);
            let (mut time, count) = (60 * rng.u32(..40), rng.usize(2..4));
            let mut call = |&station: &u32| {
                let arrives = Clock(time + 60 * rng.u32(1..4));
                time = arrives.0 + 30 * rng.u32(..2);
                let mut call = Call::new(station, arrives, Clock(time));
                (call.no_boarding, call.no_alighting) =
                    (seed % 4 == 0 && rng.u8(..9) == 0, rng.u8(..20) == 0);
                call
            };
            let calls = stations[..count].iter().map(&mut call).collect();
            Trip::new(rng.char('a'..='b').into(), calls)
        };
        let timetable = Timetable::new(String::new(), (0..16).map(&mut trip).collect());
        let (change, all) = (60 * rng.u32(..3), (1 << stations.len()) - 1);
        let starts = timetable.trips.iter().flat_map(|trip| &trip.calls);
        let time = |it: &Call| {
            Some(earliest(&timetable, change, (it.station, it.departs.0), all, 16)? - it.departs.0)
        };
        let truth = starts.filter_map(time).min().map_or(FAR, |seconds| f64::from(seconds) / 60.0);
        let names = (0..stations.len()).map(|station| station.to_string()).collect();
        let mut question = Stations::new(Network::new(names, Trip::hops(&timetable.trips)));
        (question.change, question.timetable) = (Length((change / 60).into()), Some(timetable));
        assert_eq!(settled(&crate::stations(&question, &budget(seed))), truth, "{seed}");
        possible += usize::from(truth < FAR);
    }
    assert!((50..150).contains(&possible));
}
