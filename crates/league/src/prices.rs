//! Prices on loads, worked out once so that many cases can be held against them.

use igolka_rules::league::Prices;
use num_integer::gcd;

use crate::walk::Task;

/// Prices for one team that are worth stating as limits: the loads, and their roundings down and up.
/// With loads of 0, 1 and 3, they give every side of the hull of a team's wins and draws.
pub fn roundings(loads: &[i64]) -> Vec<Vec<u32>> {
    let (whole, mut all) = (loads[loads.len() - 1], Vec::new());
    for (parts, up) in (1..=whole).rev().flat_map(|parts| [(parts, 0), (parts, whole - 1)]) {
        let rounded = loads.iter().map(|load| ((load * parts + up) / whole) as u32);
        let common = rounded.clone().fold(0, gcd);
        let prices: Vec<u32> = rounded.map(|price| price / common).collect();
        if !all.contains(&prices) {
            all.push(prices);
        }
    }
    all
}

/// Some contenders are kept, and `joining` more of the open ones must be.
pub struct Case<'a> {
    task: &'a Task<'a>,
    kept: &'a [usize],
    open: &'a [usize],
    joining: usize,
    /// Each team's matches with others that may be kept.
    matches: Vec<i64>,
    work: Vec<i64>,
}

impl<'a> Case<'a> {
    pub fn new(task: &'a Task<'a>, kept: &'a [usize], open: &'a [usize], joining: usize) -> Self {
        let open = if joining == 0 { &[] } else { open };
        let (mut may_be_kept, mut matches) =
            (vec![false; task.allowed.len()], vec![0; task.allowed.len()]);
        kept.iter().chain(open).for_each(|&team| may_be_kept[team] = true);
        for ends in task.games.iter().map(|&game| task.contest.games[game].ends) {
            if ends.iter().all(|&end| may_be_kept[end]) {
                ends.iter().for_each(|&end| matches[end] += 1);
            }
        }
        Self { task, kept, open, joining, matches, work: Vec::new() }
    }

    /// The bound is that of the checker, which explains it.
    pub fn is_too_dear(&mut self, tariff: &Tariff) -> bool {
        let Self { task, kept, open, joining, matches, work } = self;
        let row = |team: usize| &tariff.costs[team * matches.len()..][..matches.len()];
        let with_kept = |team: usize| kept.iter().map(|&other| row(team)[other]).sum::<i64>();
        let worth = |team: usize| {
            task.allowed[team].worth(&task.contest.loads, &tariff.prices[team], matches[team])
        };
        let twice_spare: i64 = kept.iter().map(|&team| 2 * worth(team) - with_kept(team)).sum();
        work.clear();
        for &team in *open {
            // Its own cost of 0 stands among the cheapest.
            let first = work.len();
            work.extend(open.iter().map(|&other| row(team)[other]));
            let cheapest = sum_of_least(&mut work[first..], *joining);
            work.truncate(first);
            work.push(cheapest + 2 * (with_kept(team) - worth(team)));
        }
        twice_spare < sum_of_least(work, *joining)
    }
}

/// Prices, with what the matches cost at them.
pub struct Tariff {
    pub prices: Prices,
    /// Its number in the proof, once that uses it.
    pub number: Option<usize>,
    /// Of all the matches of each two teams.
    costs: Vec<i64>,
}

impl Tariff {
    pub fn new(task: &Task, prices: Prices) -> Self {
        let (teams, contest) = (prices.len(), task.contest);
        let mut costs = vec![0; teams * teams];
        for &game in &task.games {
            let [a, b] = contest.games[game].ends;
            let outcomes = prices[a].iter().zip(prices[b].iter().rev());
            let cost = outcomes.map(|(x, y)| i64::from(x + y)).min().unwrap_or(0);
            costs[a * teams + b] += cost;
            costs[b * teams + a] += cost;
        }
        Self { prices, number: None, costs }
    }
}

fn sum_of_least(numbers: &mut [i64], count: usize) -> i64 {
    numbers.sort_unstable();
    numbers[..count].iter().sum()
}
