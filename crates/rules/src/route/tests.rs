use serde_json::{Value, json};

use super::*;
use crate::forgery::{evidence, refuses};

fn network(names: &str, edges: &[(u32, u32, f64)]) -> Network {
    let edges = edges.iter().map(|&(from, to, length)| Edge::new(from, to, length));
    Network::new(names.chars().map(String::from).collect(), edges.collect())
}

fn searched() -> Value {
    json!([evidence("value", "witness", "search"), evidence("bound", "search", "")])
}

#[test]
fn forged_euler_walks_are_refused() {
    let fields = json!({"status": "proved", "value": "path", "odd": ["a", "b"],
        "witness": ["a", "b", "b"], "edges": [0, 1],
        "evidence": [evidence("value", "witness", "hierholzer"), evidence("bound", "theorem", "euler")]});
    let forgeries = [
        ("/value", json!("circuit")),
        ("/odd", json!([])),
        ("/edges", json!([0, 0])),
        ("/witness", json!(["b", "a", "b"])),
        ("/status", json!("impossible")),
    ];
    refuses(&Euler::new(network("ab", &[(0, 1, 1.0), (1, 1, 1.0)])), fields, &forgeries);

    let star = Euler::new(network("abcd", &[(0, 1, 1.0), (0, 2, 1.0), (0, 3, 1.0)]));
    let fields = json!({"status": "impossible", "value": null, "odd": ["a", "b", "c", "d"],
        "witness": null, "add": [["b", "c"]],
        "evidence": [evidence("impossible", "theorem", "euler"), evidence("bound", "theorem", "euler")]});
    let forgeries = [
        ("/add", json!([])),
        ("/add", json!([["b", "b"]])),
        ("/add", json!([["b", "c"], ["a", "d"]])),
        ("/question/network/edges/2/from", json!(1)),
    ];
    refuses(&star, fields, &forgeries);
}

#[test]
fn forged_rounds_and_moats_are_refused() {
    let streets = network("abcd", &[(0, 1, 2.0), (0, 2, 3.0), (0, 3, 4.0)]);
    let mut bound = evidence("bound", "dual", "moats");
    bound["dual"] = json!({"prices": [0, 4, 6, 5, 3], "within": [4, 4, 4, null, null]});
    let fields = json!({"status": "proved", "value": 18, "bound": 18,
        "witness": ["a", "b", "a", "c", "a", "d", "a"], "edges": [0, 0, 1, 1, 2, 2],
        "evidence": [evidence("value", "witness", "search"), bound]});
    let forgeries = [
        ("/value", json!(19)),
        ("/edges/5", json!(9)),
        ("/evidence/1/dual", json!(null)),
        ("/evidence/1/dual/prices/4", json!(1)),
        ("/evidence/1/dual/prices/4", json!(4)),
        ("/evidence/1/dual/prices", json!([0, 4, 6, 9, -1])),
        ("/evidence/1/dual/prices", json!([0, 5, 5, 5, 3])),
        ("/evidence/1/dual/within/3", json!(4)),
        ("/evidence/1/dual/within/4", json!(4)),
        ("/evidence/1/dual/within/0", json!(1)),
    ];
    refuses(&Postman::new(streets), fields, &forgeries);

    let mut one_way = network("ab", &[(0, 1, 2.0), (0, 1, 3.0), (1, 0, 4.0)]);
    one_way.directed = true;
    bound["dual"] = json!({"prices": [8, 0]});
    let fields = json!({"status": "proved", "value": 13, "bound": 13,
        "witness": ["a", "b", "a", "b", "a"], "edges": [0, 2, 1, 2],
        "evidence": [evidence("value", "witness", "search"), bound]});
    let forgeries = [
        ("/edges", json!([0, 1, 2, 2])),
        ("/evidence/1/dual/prices/0", json!(9)),
        ("/evidence/1/dual/prices/0", json!(6)),
    ];
    refuses(&Postman::new(one_way), fields, &forgeries);
}

#[test]
fn forged_tours_are_refused() {
    let corners = vec![[0.0, 0.0], [3.0, 0.0], [3.0, 4.0], [0.0, 4.0]];
    let mut question = Tsp::new(Cities::Points(Points::new(Metric::Straight, corners)));
    (question.from, question.fixed, question.within) =
        (Some("1".into()), vec![[1, 0]], Some(Length(14.5)));
    let fields = json!({"status": "proved", "value": 14, "bound": 13,
        "witness": ["1", "2", "3", "4"], "evidence": searched()});
    let forgeries = [
        ("/value", json!(13.5)),
        ("/bound", json!(15)),
        ("/witness", json!(["2", "3", "4", "1"])),
        ("/witness", json!(["1", "2", "1", "4"])),
        ("/witness", json!(["1", "2", "3"])),
        ("/question/within", json!(13.9)),
        ("/question/within", json!(null)),
        ("/question/fixed/0/0", json!(2)),
        ("/evidence/0/by", json!("search")),
        ("/evidence/1/by", json!("theorem")),
    ];
    refuses(&question, fields, &forgeries);
}

#[test]
fn a_false_reason_is_refused() {
    let mut roads = network("abc", &[(0, 1, 1.0), (1, 2, 1.0), (2, 1, 1.0)]);
    roads.directed = true;
    let fields = json!({"status": "impossible", "value": null, "witness": null, "pieces": [],
        "unreachable": ["b", "a"], "evidence": [evidence("impossible", "theorem", "one-way")]});
    let forgeries = [
        ("/unreachable", json!(["a", "b"])),
        ("/unreachable", json!(null)),
        ("/question/open", json!(true)),
        ("/pieces", json!([["a"], ["b", "c"]])),
    ];
    refuses(&Tsp::new(Cities::Roads(roads)), fields, &forgeries);
}

#[test]
fn a_train_that_is_not_caught_is_refused() {
    let call = |station, minute: u32| Call::new(station, Clock(60 * minute), Clock(60 * minute));
    let trip = |line: &str, calls: [Call; 2]| Trip::new(line.into(), calls.to_vec());
    let mut trips = vec![trip("R", [call(0, 0), call(1, 5)]), trip("G", [call(1, 8), call(2, 10)])];
    trips[0].calls[0].no_alighting = true;
    let mut question = Stations::new(network("abc", &[(0, 1, 5.0), (1, 2, 2.0)]));
    let timetable = Timetable::new(String::new(), trips);
    let rides = [0, 1].map(|trip| timetable.ride(&question.network.vertices, trip, [0, 1]));
    (question.change, question.timetable) = (Length(3.0), Some(timetable));
    let fields = json!({"status": "proved", "value": 10, "bound": 10, "witness": ["a", "b", "c"],
        "rides": rides, "evidence": searched()});
    let closed = json!({"station": 1, "arrives": "0:08", "departs": "0:08", "no_boarding": true});
    let forgeries = [
        ("/question/change", json!(3.5)),
        ("/question/timetable/trips/1/calls/0", closed),
        ("/rides/1/arrives", json!("00:09")),
        ("/rides", json!([rides[1], rides[0]])),
        ("/rides", json!([rides[0]])),
        ("/rides", json!([])),
        ("/witness/1", json!("c")),
    ];
    refuses(&question, fields, &forgeries);
}

#[test]
fn each_metric_rounds_as_tsplib_says() {
    let leg = |metric: Metric, a, b| {
        let points = Points::new(metric, vec![a, b]);
        let (prepared, scale) = (points.prepared(), points.scale());
        scale.length(metric.leg(prepared[0], prepared[1], scale)).to_string()
    };
    let (origin, point) = ([0.0, 0.0], [10.0, 20.3]);
    let legs = [Metric::Rounded, Metric::Ceiling, Metric::Manhattan, Metric::Maximum, Metric::Att];
    assert_eq!(legs.map(|metric| leg(metric, origin, point)), ["23", "23", "30", "20", "8"]);
    assert_eq!(leg(Metric::Ceiling, origin, [1.0, 1.0]), "2");
    assert_eq!(leg(Metric::Straight, origin, [1.0, 1.0]), "1.4142");
    assert_eq!(leg(Metric::GreatCircle, origin, [90.0, 0.0]), "10007.543");
    // Thirty minutes are half a degree.
    assert_eq!(leg(Metric::Geo, origin, [0.0, 0.3]), "56");
    assert_eq!(leg(Metric::Xray2, [5.0, 0.0], [355.0, 3.0]), "800");
}

#[test]
fn lengths_are_whole_in_the_coarsest_scale() {
    let scale = |lengths: &[f64]| Scale::of(lengths.iter().copied().map(Length)).0;
    assert_eq!([scale(&[3.0, 0.0]), scale(&[0.1, 0.7]), scale(&[97.0 / 60.0])], [1.0, 10.0, 60.0]);
    assert_eq!([scale(&[1.07, 2.0]), scale(&[std::f64::consts::PI])], [100.0, 1e8]);
    assert_eq!([0.29, 0.295].map(|within| Scale(100.0).units_within(Length(within))), [29, 29]);
}
