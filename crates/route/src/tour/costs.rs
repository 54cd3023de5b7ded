//! Symmetric costs of a round trip, and how other questions become one.
//!
//! An open route gets a spare city that is no distance from any other. With directions, each city
//! becomes an entrance and an exit. A leg that must be taken is made very cheap, and one that must
//! not very dear, so the searches need not know of either.

use igolka_rules::route::{EARTH_RADIUS, Metric, Points, Scale};

/// More than any fifty legs.
const BIG: i64 = 1 << 52;
/// Up to this many cities a table stays in the cache; up to the second it beats trigonometry.
const TABULATED: [usize; 2] = [1200, 3000];
const NONE: u32 = u32::MAX;

/// What a route must do besides visiting every city.
#[derive(Clone, Copy, Default)]
pub struct Ends<'a> {
    pub open: bool,
    pub from: Option<u32>,
    pub to: Option<u32>,
    pub fixed: &'a [[u32; 2]],
}

pub struct Costs {
    size: usize,
    /// How many cities the question has.
    cities: usize,
    directed: bool,
    table: Vec<i64>,
    points: Vec<[f64; 3]>,
    metric: Metric,
    scale: Scale,
    /// For each city, those that it must be next to; or nothing.
    partners: Vec<[u32; 2]>,
    forced: Vec<[u32; 2]>,
    /// Points for the first cities, no further apart than their costs and one unit; or nothing.
    space: Vec<[f64; 3]>,
}

impl Costs {
    fn bare(cities: usize, directed: bool, ends: Ends) -> Self {
        let (spare, stops) = (cities as u32, cities + usize::from(ends.open));
        let at_ends = [ends.from.map(|from| [spare, from]), ends.to.map(|to| [to, spare])];
        let mut forced = ends.fixed.to_vec();
        forced.extend(at_ends.into_iter().flatten().filter(|_| ends.open));
        if directed {
            forced.iter_mut().for_each(|leg| *leg = [2 * leg[0] + 1, 2 * leg[1]]);
            forced.extend((0..stops as u32).map(|stop| [2 * stop, 2 * stop + 1]));
        }
        let size = if directed { 2 * stops } else { stops };
        let mut partners = vec![[NONE; 2]; if forced.is_empty() { 0 } else { size }];
        for [a, b] in forced.iter().flat_map(|&[a, b]| [[a, b], [b, a]]) {
            partners[a as usize] = [b, partners[a as usize][0]];
        }
        let (table, points, space) = Default::default();
        let (metric, scale) = (Metric::Rounded, Scale(1.0));
        Self { size, cities, directed, table, points, metric, scale, partners, forced, space }
    }

    /// `leg` gives the units from one city to another, or none if it cannot be reached.
    pub fn of_legs(
        cities: usize,
        directed: bool,
        ends: Ends,
        leg: impl Fn(usize, usize) -> Option<i64>,
    ) -> Self {
        let mut costs = Self::bare(cities, directed && cities + usize::from(ends.open) > 1, ends);
        let leg = |a: usize, b: usize| if a.max(b) < cities { leg(a, b).unwrap_or(BIG) } else { 0 };
        let directed = costs.directed;
        costs.tabulate(|_, a, b| match (a % 2, b % 2) {
            _ if !directed => leg(a, b),
            _ if a / 2 == b / 2 => 0,
            (1, 0) => leg(a / 2, b / 2),
            (0, 1) => leg(b / 2, a / 2),
            _ => BIG,
        });
        costs
    }

    pub fn of_points(points: &Points, ends: Ends) -> Self {
        let mut costs = Self::bare(points.names.len(), false, ends);
        (costs.points, costs.metric, costs.scale) =
            (points.prepared(), points.metric, points.scale());
        let stretch = match costs.metric {
            Metric::Straight => costs.scale.0,
            Metric::GreatCircle => EARTH_RADIUS * costs.scale.0,
            Metric::Geo => 6378.0,
            Metric::Att => 0.316,
            Metric::Maximum => 0.577,
            Metric::Rounded | Metric::Ceiling | Metric::Manhattan => 1.0,
            _ => 0.0,
        };
        let solid = |it: [f64; 3]| {
            if costs.metric == Metric::Geo { Metric::on_sphere(it[1], it[0]) } else { it }
        };
        // Far from the origin, the product would lose the units.
        let origin = solid(costs.points[0]);
        let place =
            |&point: &[f64; 3]| [0, 1, 2].map(|axis| (solid(point)[axis] - origin[axis]) * stretch);
        costs.space = costs.points.iter().filter(|_| stretch > 0.0).map(place).collect();
        if costs.size
            <= TABULATED[usize::from(matches!(costs.metric, Metric::Geo | Metric::GreatCircle))]
        {
            costs.tabulate(Self::measured);
        }
        costs
    }

    fn tabulate(&mut self, cost: impl Fn(&Self, usize, usize) -> i64) {
        let (size, mut table) = (self.size, vec![0; self.size * self.size]);
        for (a, b) in (0..size).flat_map(|a| (0..a).map(move |b| (a, b))) {
            table[a * size + b] = cost(self, a, b) - self.discount(a as u32, b as u32);
            table[b * size + a] = table[a * size + b];
        }
        self.table = table;
    }

    #[inline]
    fn measured(&self, a: usize, b: usize) -> i64 {
        match (self.points.get(a), self.points.get(b)) {
            (Some(&a), Some(&b)) if matches!(self.metric, Metric::Rounded | Metric::Straight) => {
                Metric::Straight.leg(a, b, self.scale)
            }
            (Some(&a), Some(&b)) => self.measured_otherwise(a, b),
            _ => 0,
        }
    }

    #[inline(never)]
    fn measured_otherwise(&self, a: [f64; 3], b: [f64; 3]) -> i64 {
        self.metric.leg(a, b, self.scale)
    }

    #[inline]
    fn discount(&self, a: u32, b: u32) -> i64 {
        if self.partners.get(a as usize).is_some_and(|it| it[0] == b || it[1] == b) {
            BIG
        } else {
            0
        }
    }

    #[inline(always)]
    pub fn between(&self, a: u32, b: u32) -> i64 {
        match self.table.get(a as usize * self.size + b as usize) {
            Some(&cost) => cost,
            None => self.measured(a as usize, b as usize) - self.discount(a, b),
        }
    }

    /// The cost with no discount, and whether the leg must be taken.
    pub fn plain(&self, a: u32, b: u32) -> (i64, bool) {
        (self.between(a, b) + self.discount(a, b), self.discount(a, b) > 0)
    }

    pub fn is_barred(cost: i64) -> bool {
        cost > BIG / 2
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn forced(&self) -> &[[u32; 2]] {
        &self.forced
    }

    /// What the forced legs together are cheaper than they really are.
    pub fn discounts(&self) -> i128 {
        self.forced.len() as i128 * i128::from(BIG)
    }

    pub fn space(&self) -> &[[f64; 3]] {
        &self.space
    }

    pub fn is_directed(&self) -> bool {
        self.directed
    }

    /// A tour that leaves out a forced leg is as dear as one that takes a barred leg.
    pub fn length(&self, tour: &[u32]) -> i64 {
        let legs = (0..tour.len()).map(|at| (tour[at], tour[(at + 1) % tour.len()]));
        let (mut length, mut missed) = (0i64, self.forced.len() as i64);
        for (cost, is_forced) in legs.filter(|(a, b)| a != b).map(|(a, b)| self.plain(a, b)) {
            (length, missed) = (length.saturating_add(cost), missed - i64::from(is_forced));
        }
        length.saturating_add(missed.max(0).saturating_mul(BIG))
    }

    /// The tour that visits the question's cities in an order.
    pub fn tour_of(&self, route: &[u32]) -> Vec<u32> {
        let stops = if self.directed { self.size / 2 } else { self.size };
        let route = route.iter().copied().chain(self.cities as u32..stops as u32);
        if self.directed {
            route.flat_map(|stop| [2 * stop, 2 * stop + 1]).collect()
        } else {
            route.collect()
        }
    }

    /// The question's cities in the order of a tour.
    pub fn route_of(&self, tour: &[u32], ends: Ends) -> Vec<u32> {
        let mut route = tour.to_vec();
        if self.directed {
            let entrance = route.iter().position(|&node| node == 0).unwrap_or(0);
            if route[(entrance + 1) % route.len()] != 1 {
                route.reverse();
            }
            route = route.into_iter().filter(|node| node % 2 == 0).map(|node| node / 2).collect();
        }
        let first = if ends.open { self.cities as u32 } else { ends.from.unwrap_or(0) };
        let place = route.iter().position(|&city| city == first).unwrap_or(0);
        route.rotate_left(place);
        let rest = &mut route[1..];
        let is_backward = match (ends.open, ends.from, ends.to) {
            (true, Some(from), _) => rest[0] != from,
            (true, _, Some(to)) => rest[0] == to,
            _ => rest.first() > rest.last(),
        };
        if is_backward && !self.directed {
            rest.reverse();
        }
        route.split_off(usize::from(ends.open))
    }
}
