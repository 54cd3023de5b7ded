//! Nagata's edge assembly: a child is its mother with one cycle of her legs and the father's in turn
//! exchanged, and with the short rings that this leaves joined up again.

use fastrand::Rng;

use super::{Costs, Neighbours};

const NONE: u32 = u32::MAX;
const CHILDREN: usize = 30;
/// To how many of its neighbours outside its ring a city may be joined.
const JOINS: usize = 4;

/// For each city, the two that it is joined to.
pub type Links = [[u32; 2]];

/// The two cities that one is joined to, with the costs.
type Legs = [(u32, i64); 2];

/// How a child differs from its mother.
#[derive(Clone, Default)]
pub struct Change {
    pub dropped: Vec<[u32; 2]>,
    pub added: Vec<[u32; 2]>,
    pub cost: i64,
}

fn relink(links: &mut Links, legs: &[[u32; 2]], is_added: bool) {
    for [city, other] in legs.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
        let (old, new) = if is_added { (NONE, other) } else { (other, NONE) };
        let own = &mut links[city as usize];
        own[usize::from(own[0] != old)] = new;
    }
}

impl Change {
    pub fn apply(&self, links: &mut Links) {
        relink(links, &self.dropped, false);
        relink(links, &self.added, true);
    }

    fn undo(&self, links: &mut Links) {
        relink(links, &self.added, false);
        relink(links, &self.dropped, true);
    }

    fn note(&mut self, [a, b]: [u32; 2], is_added: bool) {
        let Self { dropped, added, .. } = self;
        let (to, from) = if is_added { (added, dropped) } else { (dropped, added) };
        match from.iter().position(|&leg| leg == [a, b] || leg == [b, a]) {
            Some(place) => _ = from.swap_remove(place),
            None => to.push([a, b]),
        }
    }
}

pub struct Crossover<'a> {
    costs: &'a Costs,
    near: &'a Neighbours,
    links: Vec<[u32; 2]>,
    /// The mother's tour twice over, so that no stretch wraps round; and each city's place in it.
    order: Vec<u32>,
    places: Vec<u32>,
    /// For each city, its legs that only the mother has, and only the father.
    own_legs: Vec<[[u32; 2]; 2]>,
    starts: Vec<u32>,
    path: Vec<u32>,
    /// For each city, its even place and its odd place in the path.
    in_path: Vec<[u32; 2]>,
    /// The places after which the mother's tour is cut, the ring of each stretch, and its size.
    cuts: Vec<u32>,
    rings: Vec<usize>,
    sizes: Vec<usize>,
    ring_cities: Vec<u32>,
    in_ring: Vec<bool>,
    change: Change,
}

impl<'a> Crossover<'a> {
    pub fn new(costs: &'a Costs, near: &'a Neighbours) -> Self {
        let size = costs.size();
        Self {
            costs,
            near,
            links: vec![[NONE; 2]; size],
            order: vec![0; 2 * size],
            places: vec![0; size],
            own_legs: vec![[[NONE; 2]; 2]; size],
            starts: Vec::new(),
            path: Vec::new(),
            in_path: vec![[NONE; 2]; size],
            cuts: Vec::new(),
            rings: Vec::new(),
            sizes: Vec::new(),
            ring_cities: Vec::new(),
            in_ring: vec![false; size],
            change: Change::default(),
        }
    }

    /// Shows each of the children.
    pub fn breed(
        &mut self,
        mother: &Links,
        father: &Links,
        rng: &mut Rng,
        mut visit: impl FnMut(&Change),
    ) {
        self.links.copy_from_slice(mother);
        let (size, mut last, mut city) = (mother.len(), mother[0][1], 0);
        for place in 0..size {
            (self.order[place], self.places[city as usize]) = (city, place as u32);
            (last, city) = (city, mother[city as usize][0] ^ mother[city as usize][1] ^ last);
        }
        self.order.copy_within(..size, size);
        self.starts.clear();
        for (city, (&hers, &his)) in mother.iter().zip(father).enumerate() {
            let only = |own: [u32; 2], other: [u32; 2]| {
                own.map(|to| if to == other[0] || to == other[1] { NONE } else { to })
            };
            self.own_legs[city] = [only(hers, his), only(his, hers)];
            if self.own_legs[city][0] != [NONE; 2] {
                self.starts.push(city as u32);
            }
        }
        for _ in 0..CHILDREN {
            if !self.next_cycle(rng) {
                break;
            }
            self.change.apply(&mut self.links);
            self.find_rings();
            while self.join_smallest_ring() {}
            visit(&self.change);
            self.change.undo(&mut self.links);
        }
        self.path.drain(..).for_each(|city| self.in_path[city as usize] = [NONE; 2]);
    }

    /// Walks at random along the parents' own legs in turn until it closes a cycle.
    fn next_cycle(&mut self, rng: &mut Rng) -> bool {
        while self.path.len() <= 1 {
            self.path.drain(..).for_each(|city| self.in_path[city as usize] = [NONE; 2]);
            if self.starts.is_empty() {
                return false;
            }
            let pick = rng.usize(..self.starts.len());
            let start = self.starts[pick];
            if self.own_legs[start as usize][0] != [NONE; 2] {
                self.in_path[start as usize][0] = 0;
                self.path.push(start);
                break;
            }
            self.starts.swap_remove(pick);
        }
        let first = loop {
            let (city, parent) = (self.path[self.path.len() - 1], (self.path.len() - 1) % 2);
            let legs = &mut self.own_legs[city as usize][parent];
            let side = usize::from(legs[0] == NONE || legs[1] != NONE && rng.bool());
            let next = std::mem::replace(&mut legs[side], NONE);
            let back = &mut self.own_legs[next as usize][parent];
            back[usize::from(back[0] != city)] = NONE;
            match self.in_path[next as usize][1 - parent] {
                NONE => self.in_path[next as usize][1 - parent] = self.path.len() as u32,
                first => break first as usize,
            }
            self.path.push(next);
        };
        let (change, path) = (&mut self.change, &self.path);
        change.dropped.clear();
        change.added.clear();
        change.cost = 0;
        for place in first..path.len() {
            let leg = [path[place], path[if place + 1 == path.len() { first } else { place + 1 }]];
            let (legs, sign) =
                if place % 2 == 0 { (&mut change.dropped, -1) } else { (&mut change.added, 1) };
            legs.push(leg);
            change.cost = change.cost.saturating_add(sign * self.costs.between(leg[0], leg[1]));
            if place > first {
                self.in_path[leg[0] as usize][place % 2] = NONE;
            }
        }
        self.path.truncate(first + 1);
        true
    }

    /// Stretch `k` begins after cut `k`.
    fn stretch_of(&self, city: u32) -> usize {
        let before = self.cuts.partition_point(|&cut| cut < self.places[city as usize]);
        before.checked_sub(1).unwrap_or(self.cuts.len() - 1)
    }

    fn stretch(&self, number: usize) -> &[u32] {
        let last = self
            .cuts
            .get(number + 1)
            .map_or(self.cuts[0] as usize + self.places.len(), |&it| it as usize);
        &self.order[self.cuts[number] as usize + 1..=last]
    }

    fn find_rings(&mut self) {
        self.cuts.clear();
        for [a, b] in self.change.dropped.iter().map(|leg| leg.map(|end| self.places[end as usize]))
        {
            self.cuts.push(if a.abs_diff(b) == 1 { a.min(b) } else { a.max(b) });
        }
        self.cuts.sort_unstable();
        self.rings.clear();
        self.rings.resize(self.cuts.len(), usize::MAX);
        self.sizes.clear();
        for mut number in 0..self.cuts.len() {
            let (mut city, mut size) = (self.stretch(number)[0], 0);
            let mut last = self.links[city as usize][0];
            while self.rings[number] == usize::MAX {
                self.rings[number] = self.sizes.len();
                let cities = self.stretch(number);
                (last, city) = match *cities {
                    [_] => (last, city),
                    [.., inner, end] if cities[0] == city => (inner, end),
                    _ => (cities[1], cities[0]),
                };
                (last, city) =
                    (city, self.links[city as usize][0] ^ self.links[city as usize][1] ^ last);
                size += cities.len();
                number = self.stretch_of(city);
            }
            self.sizes.extend((size > 0).then_some(size));
        }
    }

    /// Joins it to another by the cheapest exchange of two legs, unless it is the whole tour.
    fn join_smallest_ring(&mut self) -> bool {
        let living = (0..self.sizes.len()).filter(|&ring| self.sizes[ring] > 0);
        let smallest = living.min_by_key(|&ring| self.sizes[ring]);
        let Some(ring) = smallest.filter(|&ring| self.sizes[ring] < self.places.len()) else {
            return false;
        };
        let mut cities = std::mem::take(&mut self.ring_cities);
        cities.clear();
        (0..self.rings.len())
            .filter(|&at| self.rings[at] == ring)
            .for_each(|at| cities.extend(self.stretch(at)));
        cities.iter().for_each(|&city| self.in_ring[city as usize] = true);
        let mut best = (i64::MAX, [NONE; 4]);
        for &a in &cities {
            let mut own = None;
            let outside = self.near.of(a).iter().filter(|near| !self.in_ring[near.city as usize]);
            for near in outside.take(JOINS) {
                let own = *own.get_or_insert_with(|| self.legs(a));
                self.try_joining((a, own), near.city, near.cost, &mut best);
            }
        }
        if best.0 == i64::MAX {
            let outside =
                (0..self.places.len() as u32).filter(|&city| !self.in_ring[city as usize]);
            for (a, c) in outside.flat_map(|c| cities.iter().take(4).map(move |&a| (a, c))) {
                self.try_joining((a, self.legs(a)), c, self.costs.between(a, c), &mut best);
            }
        }
        cities.iter().for_each(|&city| self.in_ring[city as usize] = false);
        self.ring_cities = cities;
        let (cost, [a, b, c, d]) = best;
        for (legs, is_added) in [([[a, b], [c, d]], false), ([[a, c], [b, d]], true)] {
            relink(&mut self.links, &legs, is_added);
            legs.into_iter().for_each(|leg| self.change.note(leg, is_added));
        }
        self.change.cost = self.change.cost.saturating_add(cost);
        let other = self.rings[self.stretch_of(c)];
        self.rings.iter_mut().filter(|own| **own == ring).for_each(|own| *own = other);
        self.sizes[other] += std::mem::take(&mut self.sizes[ring]);
        true
    }

    #[inline(always)]
    fn legs(&self, city: u32) -> Legs {
        let [a, b] = self.links[city as usize];
        [(a, self.costs.between(city, a)), (b, self.costs.between(city, b))]
    }

    #[inline(always)]
    fn try_joining(&self, (a, of_a): (u32, Legs), c: u32, cost: i64, best: &mut (i64, [u32; 4])) {
        let of_c = self.legs(c);
        for (b, one) in of_a {
            for (d, other) in of_c {
                let part = cost - one - other;
                // An exchange whose other new leg is shorter is met from that leg's end.
                if part + cost < best.0 && part + self.costs.between(b, d) < best.0 {
                    *best = (part + self.costs.between(b, d), [a, b, c, d]);
                }
            }
        }
    }
}
