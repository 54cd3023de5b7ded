//! Every cut of a closed walk is even. So if an odd number of a cut's edges are taken, some other
//! edge is too: the sum of `1 − x` over those and of `x` over the rest is at least 1.

use super::{FAINT, Flow, Weighted};
use crate::sets::Sets;

/// Shows sets of vertices, each with the places of an odd number of edges that leave it, for which
/// that sum is below `limit` (Letchford, Reinelt and Theis).
pub fn odd_cuts(
    size: usize,
    edges: &[Weighted],
    limit: f64,
    mut visit: impl FnMut(&[u32], &[usize]),
) {
    let doubt = |&(a, b, x): &Weighted| (a, b, x.min(1.0 - x));
    let (mut parts, mut incident) = (Sets::new(size), vec![Vec::new(); size]);
    for (place, (a, b, doubt)) in edges.iter().map(doubt).enumerate() {
        incident[a as usize].push((b, place));
        incident[b as usize].push((a, place));
        if doubt > FAINT {
            parts.join(a, b);
        }
    }
    let (mut inside, mut taken) = (vec![false; size], Vec::new());
    let mut weigh = |set: &[u32]| {
        set.iter().for_each(|&vertex| inside[vertex as usize] = true);
        taken.clear();
        let (mut sum, mut likeliest) = (0.0, (1.0, 0));
        let ends = set.iter().flat_map(|&vertex| &incident[vertex as usize]);
        for &(_, place) in ends.filter(|end| !inside[end.0 as usize]) {
            let x = edges[place].2;
            sum += x.min(1.0 - x);
            taken.extend((x > 0.5).then_some(place));
            if (1.0 - 2.0 * x).abs() < likeliest.0 {
                likeliest = ((1.0 - 2.0 * x).abs(), place);
            }
        }
        set.iter().for_each(|&vertex| inside[vertex as usize] = false);
        if taken.len() % 2 == 0 {
            if likeliest.0 >= 1.0 {
                return;
            }
            sum += likeliest.0;
            match taken.iter().position(|&place| place == likeliest.1) {
                Some(at) => _ = taken.swap_remove(at),
                None => taken.push(likeliest.1),
            }
        }
        if sum < limit {
            visit(set, &taken);
        }
    };
    let mut flow = Flow::undirected(size, edges.iter().map(doubt));
    for part in parts.groups() {
        weigh(&part);
        flow.each_small_cut(&part, limit, &mut weigh);
    }
}
