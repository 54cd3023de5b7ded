//! A first tour: take the cheapest legs that make no fork and no short ring.

use fastrand::Rng;

use super::{Costs, Neighbours, neighbours, order};

const NONE: u32 = u32::MAX;

struct Paths {
    links: Vec<[u32; 2]>,
    /// For the end of a path, its other end.
    far_ends: Vec<u32>,
}

impl Paths {
    fn is_end(&self, city: u32) -> bool {
        self.links[city as usize][1] == NONE
    }

    fn link(&mut self, a: u32, b: u32) {
        for (from, to) in [(a as usize, b), (b as usize, a)] {
            self.links[from] = [to, self.links[from][0]];
        }
    }

    fn join(&mut self, a: u32, b: u32) -> bool {
        let (first, last) = (self.far_ends[a as usize], self.far_ends[b as usize]);
        let fits = self.is_end(a) && self.is_end(b) && first != b;
        if fits {
            self.link(a, b);
            (self.far_ends[first as usize], self.far_ends[last as usize]) = (last, first);
        }
        fits
    }

    fn join_cheapest(&mut self, mut legs: Vec<(i64, u32, u32)>) -> bool {
        legs.sort_unstable();
        legs.into_iter().filter(|&(_, a, b)| self.join(a, b)).count() > 0
    }
}

/// With `rng`, the near legs are taken in any order, so that no two tours are alike.
pub fn tour(costs: &Costs, near: &Neighbours, mut rng: Option<&mut Rng>) -> Vec<u32> {
    let cities = 0..costs.size() as u32;
    if cities.len() <= 3 {
        return cities.collect();
    }
    let mut paths =
        Paths { links: vec![[NONE; 2]; cities.len()], far_ends: cities.clone().collect() };
    costs.forced().iter().for_each(|&[a, b]| _ = paths.join(a, b));
    let legs = cities
        .clone()
        .flat_map(|a| near.of(a).iter().take(6).map(move |near| (near.cost, a, near.city)));
    paths.join_cheapest(
        legs.map(|(cost, a, b)| (rng.as_mut().map_or(cost, |rng| rng.i64(..)), a, b)).collect(),
    );
    let mut ends: Vec<u32> = cities.collect();
    loop {
        ends.retain(|&city| paths.is_end(city));
        let far_end = paths.far_ends[ends[0] as usize];
        if ends == [ends[0], far_end] {
            paths.link(ends[0], far_end);
            return order(&paths.links);
        }
        let lists = neighbours::among(costs, &ends, 4, 1);
        let legs = lists.iter().flat_map(|(a, (count, list))| {
            list[..usize::from(*count)].iter().map(|it| (it.cost, *a, it.city))
        });
        if !paths.join_cheapest(legs.collect()) {
            // Only barred legs are left. An entrance must still follow an exit.
            let fits = |end: u32| !costs.is_directed() || end % 2 != ends[0] % 2;
            ends[1..].iter().any(|&end| fits(end) && paths.join(ends[0], end));
        }
    }
}
