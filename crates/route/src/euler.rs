//! `graph.euler`: Hierholzer's walk, or the edges that would allow one.

use igolka_rules::route::{Euler, Stroke, Trail};
use igolka_rules::{Answer, Status};

use crate::paths::euler_walk;

/// Answers a valid question.
pub fn euler(question: &Euler) -> Answer<Euler> {
    let (network, mut trail) = (&question.network, Trail::default());
    let (pieces, surpluses) = (network.pieces(false), network.surpluses());
    // Where each of the fewest walks that cover the edges would start and end.
    let mut strokes: Vec<[u32; 2]> = Vec::new();
    for piece in &pieces {
        let ends = |sign: i64| {
            let times = |vertex: u32| (sign * surpluses[vertex as usize]).max(0) as usize;
            piece.iter().flat_map(|&vertex| vec![vertex; times(vertex)]).collect::<Vec<_>>()
        };
        match ends(1) {
            starts if starts.is_empty() => strokes.push([piece[0]; 2]),
            starts if network.directed => {
                strokes.extend(starts.into_iter().zip(ends(-1)).map(<[u32; 2]>::from))
            }
            odd => strokes.extend(odd.as_chunks::<2>().0),
        }
    }
    trail.odd = network.names(&network.odd());
    if let [[start, end]] = strokes[..] {
        let edges: Vec<_> = network.edges.iter().map(|edge| [edge.from, edge.to]).collect();
        let steps = euler_walk(network.vertices.len(), &edges, network.directed, start);
        (trail.witness, trail.edges) = crate::named_walk(network, start, &steps);
        trail.value = Some(if start == end { Stroke::Circuit } else { Stroke::Path });
    }
    let name = |vertex: u32| network.vertices[vertex as usize].clone();
    trail.add = strokes.windows(2).map(|pair| [name(pair[0][1]), name(pair[1][0])]).collect();
    trail.pieces = pieces.iter().filter(|_| pieces.len() > 1).map(|it| network.names(it)).collect();
    let status = if trail.value.is_some() { Status::Proved } else { Status::Impossible };
    crate::answer(question, status, Euler::claims(&trail), trail, None)
}
