//! Routes as maps.

use std::collections::BTreeMap;

use igolka_picture::{Graph, Map, Mark, Use, Way};
use igolka_rules::route::{Cities, Network, Route, Stations, Trail, Tsp, look_up};

use crate::write::on_earth;

/// The steps of a longer walk are not numbered.
const MOST_NUMBERED: usize = 60;

/// Flat, with north at the top and the middle latitude true to scale.
fn projected(places: &[[f64; 2]]) -> Vec<[f64; 2]> {
    let mut longitudes: Vec<f64> = places.iter().map(|place| place[0].rem_euclid(360.0)).collect();
    longitudes.sort_by(f64::total_cmp);
    // The map is cut where the places leave the widest gap.
    let gap = |at: usize| {
        (longitudes[at] - longitudes[(at + places.len() - 1) % places.len()]).rem_euclid(360.0)
    };
    let west = (0..places.len())
        .max_by(|&a, &b| gap(a).total_cmp(&gap(b)))
        .map_or(0.0, |at| longitudes[at]);
    let middle = places.iter().map(|place| place[1]).sum::<f64>() / places.len() as f64;
    let east = |longitude: f64| (longitude.rem_euclid(360.0) - west).rem_euclid(360.0);
    places.iter().map(|&[x, y]| [east(x) * middle.to_radians().cos(), y]).collect()
}

fn bare(names: &[String], places: Vec<[f64; 2]>, chosen: &[String]) -> Map {
    let mut marks = vec![Mark::Plain; names.len()];
    look_up(names, chosen).into_iter().flatten().for_each(|at| marks[at as usize] = Mark::Chosen);
    Map {
        graph: Graph { labels: names.to_vec(), marks, edges: Vec::new() },
        places,
        ways: Vec::new(),
    }
}

fn ends_of(witness: Option<&Vec<String>>) -> Vec<String> {
    witness.into_iter().flat_map(|names| [names.first(), names.last()]).flatten().cloned().collect()
}

/// A network with a walk over some of its edges.
fn walked(
    network: &Network,
    witness: Option<&Vec<String>>,
    edges: &[u32],
    chosen: &[String],
) -> Map {
    let mut map = bare(&network.vertices, projected(&network.places), chosen);
    let (is_small, is_weighed) =
        (network.edges.len() <= MOST_NUMBERED, network.lengths().any(|it| it.0 != 1.0));
    let mut steps = vec![Vec::new(); network.edges.len()];
    edges.iter().zip(1..).for_each(|(&edge, step): (_, usize)| steps[edge as usize].push(step));
    for (edge, steps) in network.edges.iter().zip(steps) {
        let numbers: Vec<String> = steps.iter().map(usize::to_string).collect();
        let label = match witness {
            Some(_) if edges.len() <= MOST_NUMBERED => numbers.join(", "),
            None if is_small && is_weighed => edge.length.to_string(),
            _ => String::new(),
        };
        let used = match (witness, steps.len()) {
            (None, _) => Use::Plain,
            (_, 0) => Use::Idle,
            (_, 1) => Use::Once,
            _ => Use::Again,
        };
        let colour = network.colours.get(&edge.name).copied();
        map.ways.push(Way {
            ends: [edge.from, edge.to],
            used,
            colour,
            arrow: network.directed,
            label,
        });
    }
    map
}

pub fn euler(network: &Network, trail: &Trail) -> Map {
    let chosen =
        if trail.odd.is_empty() { ends_of(trail.witness.as_ref()) } else { trail.odd.clone() };
    let mut map = walked(network, trail.witness.as_ref(), &trail.edges, &chosen);
    let added = look_up(&network.vertices, trail.add.as_flattened()).unwrap_or_default();
    let way = |&ends| Way {
        ends,
        used: Use::Proposed,
        colour: None,
        arrow: network.directed,
        label: String::new(),
    };
    map.ways.extend(added.as_chunks().0.iter().map(way));
    map
}

pub fn walk(network: &Network, route: &Route) -> Map {
    walked(network, route.witness.as_ref(), &route.edges, &ends_of(route.witness.as_ref()))
}

pub fn tour(question: &Tsp, route: &Route) -> Map {
    let places = match &question.cities {
        Cities::Roads(roads) => return walk(roads, route),
        Cities::Matrix(matrix) => matrix.display.clone(),
        Cities::Points(points) => match on_earth(&question.cities) {
            places if places.is_empty() => points.coordinates.clone(),
            places => projected(&places),
        },
        _ => Vec::new(),
    };
    let (names, mut chosen) = (question.cities.names(), ends_of(route.witness.as_ref()));
    chosen.truncate(1 + usize::from(question.open));
    let order = look_up(names, route.witness.as_deref().unwrap_or_default()).unwrap_or_default();
    let (mut map, arrow) = (bare(names, places, &chosen), question.cities.is_directed());
    for ends in question.legs(&order) {
        let label = match &question.cities {
            Cities::Matrix(matrix) if map.places.is_empty() => {
                matrix.rows[ends[0] as usize][ends[1] as usize].to_string()
            }
            _ => String::new(),
        };
        map.ways.push(Way { ends, used: Use::Once, colour: None, arrow, label });
    }
    map
}

/// The two directions of a line are one stroke, and each line has a colour.
pub fn stations(question: &Stations, route: &Route) -> Map {
    let (mut network, mut strokes) = (question.served(), BTreeMap::new());
    let key = |from: u32, to: u32, line: &str| (from.min(to), from.max(to), line.to_owned());
    for edge in std::mem::take(&mut network.edges) {
        strokes.entry(key(edge.from, edge.to, &edge.name)).or_insert_with(|| {
            network.edges.push(edge);
            network.edges.len() as u32 - 1
        });
    }
    let of_edges = route.edges.iter().map(|&edge| &question.network.edges[edge as usize]);
    let mut taken: Vec<_> = of_edges.map(|edge| key(edge.from, edge.to, &edge.name)).collect();
    for (ride, timetable) in route.rides.iter().zip(question.timetable.iter().cycle()) {
        let calls = &timetable.trips[ride.trip].calls[ride.calls[0]..=ride.calls[1]];
        taken.extend(calls.windows(2).map(|hop| key(hop[0].station, hop[1].station, &ride.line)));
    }
    for line in network.edges.iter().map(|edge| &edge.name).filter(|line| !line.is_empty()) {
        let colour = Map::line_colour(network.colours.len());
        network.colours.entry(line.clone()).or_insert(colour);
    }
    network.directed = false;
    let edges: Vec<u32> = taken.iter().filter_map(|hop| strokes.get(hop).copied()).collect();
    walked(&network, route.witness.as_ref(), &edges, &ends_of(route.witness.as_ref()))
}
