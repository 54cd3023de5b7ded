//! Why no walk reaches all of a network.

use igolka_rules::route::{Exits, Network, Route, Scale, spread};

use crate::tour::Ends;

/// An outcome with the reason, if there is one. `lone` says whether vertices with no edge count.
pub fn find(network: &Network, lone: bool, closed: bool) -> Option<Route> {
    let (mut route, pieces) = (Route::default(), network.pieces(lone));
    if pieces.len() > 1 {
        route.pieces = pieces.iter().map(|piece| network.names(piece)).collect();
        return Some(route);
    } else if !network.directed {
        return None;
    }
    let exits = network.exits(Scale(1.0), true);
    let pair = match closed {
        true => no_way_back(&exits, &pieces[0]),
        false => {
            let order = downstream(&exits);
            let leads = |pair: &&[u32]| {
                spread(&exits, pair[0], &mut vec![false; exits.len()]).contains(&pair[1])
            };
            order.windows(2).find(|pair| !leads(pair)).map(|pair| [pair[0], pair[1]])
        }
    };
    route.unreachable = Some(pair?.map(|vertex| network.vertices[vertex as usize].clone()));
    Some(route)
}

/// The vertices, those that lead to most first. If an open walk reaches all, one does so in this order.
fn downstream(exits: &Exits) -> Vec<u32> {
    let mut order: Vec<u32> = (0..exits.len() as u32).collect();
    order.sort_by_cached_key(|&from| {
        exits.len() - spread(exits, from, &mut vec![false; exits.len()]).len()
    });
    order
}

fn no_way_back(exits: &Exits, vertices: &[u32]) -> Option<[u32; 2]> {
    let mut entrances = vec![Vec::new(); exits.len()];
    for (exits, from) in exits.iter().zip(0..) {
        exits.iter().for_each(|exit| entrances[exit.0 as usize].push((from, exit.1)));
    }
    let missed = |exits: &Exits| {
        let mut seen = vec![false; exits.len()];
        spread(exits, vertices[0], &mut seen);
        vertices.iter().copied().find(|&vertex| !seen[vertex as usize])
    };
    missed(exits)
        .map(|to| [vertices[0], to])
        .or_else(|| missed(&entrances).map(|from| [from, vertices[0]]))
}

/// An order in which a walk can visit all the vertices, if [`find`] finds nothing. There is none
/// only if one-way edges forbid the ends.
pub fn first_order(network: &Network, ends: Ends) -> Option<Vec<u32>> {
    let exits = network.exits(Scale(1.0), network.directed);
    let mut order = match network.directed && ends.open {
        true => downstream(&exits),
        false => (0..exits.len() as u32).collect(),
    };
    let (first, last) = (order[0], order[order.len() - 1]);
    let fits = ends.from.is_none_or(|from| network.leads(from, first))
        && ends.to.is_none_or(|to| network.leads(last, to));
    order.retain(|&vertex| ![ends.from, ends.to].contains(&Some(vertex)));
    fits.then(|| ends.from.into_iter().chain(order).chain(ends.to).collect())
}
