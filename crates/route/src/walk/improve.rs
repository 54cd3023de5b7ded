//! Local search for a walk. One platform of each station, taken from the walk, makes an ordinary
//! tour of the same length; that is improved, and its order is walked with the best platforms.

use fastrand::Rng;
use igolka_engines::{Budget, Stop};

use super::web::{Walk, Web};
use crate::paths::{FAR, Paths};
use crate::tour::{Costs, Ends, polish};

/// After so many rounds that gain nothing, the search starts afresh.
const PATIENCE: usize = 60;

pub struct Improver<'a> {
    web: &'a Web<'a>,
    ends: Ends<'a>,
    paths: Paths<'a>,
    /// From each platform to all, once they are needed.
    distances: Vec<Vec<i64>>,
    kept: usize,
    current: Option<Walk>,
    idle: usize,
    rng: Rng,
}

impl<'a> Improver<'a> {
    pub fn new(web: &'a Web, ends: Ends<'a>, seed: u64) -> Self {
        let (paths, distances) = (Paths::new(&web.exits), vec![Vec::new(); web.exits.len()]);
        Self {
            web,
            ends,
            paths,
            distances,
            kept: 0,
            current: None,
            idle: 0,
            rng: Rng::with_seed(seed),
        }
    }

    /// Goes on from another walk.
    pub fn resume(&mut self, walk: Walk) {
        (self.current, self.idle) = (Some(walk), 0);
    }

    /// One round. It returns the walk that it has come to, unless one-way edges left it none.
    pub fn round(&mut self, budget: &Budget) -> Result<Option<&Walk>, Stop> {
        let (web, ends, size) = (self.web, self.ends, self.web.platforms.len());
        if self.idle >= PATIENCE {
            (self.current, self.idle) = (None, 0);
        }
        let (chosen, order) = self.choose();
        if 8 * (self.kept + size) * web.exits.len() > budget.memory() / 2 / budget.threads() {
            self.distances.fill(Vec::new());
            self.kept = 0;
        }
        for &platform in &chosen {
            if self.distances[platform as usize].is_empty() {
                budget.check()?;
                self.distances[platform as usize] = self.paths.all_from(platform);
                self.kept += 1;
            }
        }
        let leg = |a: usize, b: usize| {
            Some(self.distances[chosen[a] as usize][chosen[b] as usize]).filter(|&it| it < FAR)
        };
        let costs = Costs::of_legs(size, web.directed, ends, leg);
        let tour = order.map(|order| costs.tour_of(&order));
        let tour = polish(&costs, tour.as_deref(), size / 2, &mut self.rng, budget);
        self.idle += 1;
        if !Costs::is_barred(costs.length(&tour)) {
            let walk = web.walk(&costs.route_of(&tour, ends), ends);
            let before = self.current.as_ref().map_or(i64::MAX, |current| current.length);
            self.idle *= usize::from(walk.length >= before);
            if walk.length <= before {
                self.current = Some(walk);
            }
        }
        budget.check().map(|()| self.current.as_ref())
    }

    /// A platform for each station, and the order in which the present walk passes those.
    fn choose(&mut self) -> (Vec<u32>, Option<Vec<u32>>) {
        let (web, rng) = (self.web, &mut self.rng);
        let mut chosen: Vec<u32> =
            web.platforms.iter().map(|it| it[rng.usize(..it.len())]).collect();
        let Some(walk) = &self.current else { return (chosen, None) };
        let (mut visits, mut places) = (vec![0; chosen.len()], vec![0; chosen.len()]);
        for (place, &(node, _)) in
            walk.steps.iter().enumerate().filter(|it| web.is_platform(it.1.0))
        {
            let station = web.stations[node as usize] as usize;
            visits[station] += 1;
            if rng.u32(..visits[station]) == 0 {
                (chosen[station], places[station]) = (node, place);
            }
        }
        // A walk changes its lines only if some platforms near one another change together.
        let near = walk.steps.iter().skip(rng.usize(..walk.steps.len())).take(rng.usize(..16));
        for station in near.map(|step| web.stations[step.0 as usize] as usize) {
            chosen[station] = web.platforms[station][rng.usize(..web.platforms[station].len())];
        }
        self.ends.from.into_iter().for_each(|from| places[from as usize] = 0);
        self.ends.to.into_iter().for_each(|to| places[to as usize] = usize::MAX);
        let mut order: Vec<u32> = (0..chosen.len() as u32).collect();
        order.sort_by_key(|&station| places[station as usize]);
        (chosen, Some(order))
    }
}
