//! For each city, the few that a good tour is likely to join it to.

use igolka_engines::Budget;
use igolka_engines::threads::each_on_a_thread;

use super::Costs;
use super::space::Space;

const WIDTH: usize = 10;
const QUADRANTS: [[bool; 2]; 4] = [[false, false], [false, true], [true, false], [true, true]];

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Near {
    pub cost: i64,
    pub city: u32,
}

/// Each list has the cheapest first, and no forced or barred leg.
pub struct Neighbours(Vec<(u8, [Near; WIDTH])>);

impl Neighbours {
    pub fn new(costs: &Costs, budget: &Budget) -> Self {
        let cities: Vec<u32> = (0..costs.size() as u32).collect();
        let mut lists = vec![Default::default(); cities.len()];
        for (city, list) in among(costs, &cities, WIDTH, budget.threads()) {
            lists[city as usize] = list;
        }
        Self(lists)
    }

    #[inline]
    pub fn of(&self, city: u32) -> &[Near] {
        let (count, list) = &self.0[city as usize];
        &list[..usize::from(*count)]
    }
}

/// Up to `count` neighbours of each of some cities among them. On a map, one lies in each quadrant,
/// so that clusters are joined.
pub fn among(
    costs: &Costs,
    cities: &[u32],
    count: usize,
    threads: usize,
) -> Vec<(u32, (u8, [Near; WIDTH]))> {
    let placed: Vec<u32> =
        cities.iter().copied().filter(|&city| (city as usize) < costs.space().len()).collect();
    let space = (placed.len() > 4 * WIDTH).then(|| Space::new(costs.space(), placed));
    let mut order = space.as_ref().map_or(Vec::new(), |space| space.cities.clone());
    let in_space = order.len();
    order.extend(
        cities.iter().filter(|&&city| space.is_none() || city as usize >= costs.space().len()),
    );
    let mut lists: Vec<_> =
        order.iter().map(|&city| (city, (0, [Near::default(); WIDTH]))).collect();
    let share = order.len().div_ceil(threads).max(2000);
    let mut parts: Vec<_> = lists.chunks_mut(share).enumerate().collect();
    each_on_a_thread(&mut parts, |(part, lists)| {
        let (mut found, mut chosen) = (Vec::new(), Vec::new());
        for (place, (city, (length, list))) in (*part * share..).zip(lists.iter_mut()) {
            let near = |other: u32| Near { cost: costs.between(*city, other), city: other };
            let is_free = |near: &Near| near.cost >= 0 && !Costs::is_barred(near.cost);
            chosen.clear();
            if let Some(space) = space.as_ref().filter(|_| place < in_space) {
                chosen.extend(order[in_space..].iter().map(|&spare| near(spare)));
                let quadrants =
                    QUADRANTS.iter().filter(|_| count == WIDTH).map(|&it| (Some(it), 1));
                for (quadrant, count) in quadrants.chain([(None, count)]) {
                    space.nearest(place, quadrant, count, &mut found);
                    let new: Vec<_> = found
                        .iter()
                        .map(|it| near(it.1))
                        .filter(|it| !chosen.contains(it))
                        .collect();
                    chosen.extend(new);
                }
                chosen.retain(is_free);
            } else {
                // Ties go to the cities that follow, and so differ from one city to the next.
                for other in
                    order[place + 1..].iter().chain(&order[..place]).map(|&other| near(other))
                {
                    if is_free(&other)
                        && chosen.get(count - 1).is_none_or(|last: &Near| other.cost < last.cost)
                    {
                        chosen.truncate(count - 1);
                        chosen.insert(chosen.partition_point(|it| it.cost <= other.cost), other);
                    }
                }
            }
            chosen.truncate(count);
            chosen.sort_by_key(|near| near.cost);
            *length = chosen.len() as u8;
            list[..chosen.len()].copy_from_slice(&chosen);
        }
    });
    lists
}
