//! The linear programme in which a match may have a mixture of outcomes.
//!
//! It is not trusted: its duals are rounded to prices, and these are tried in whole numbers.

use std::collections::BTreeMap;

use igolka_rules::league::Prices;
use microlp::{ComparisonOp, OptimizationDirection, Problem};

use crate::prices::{Case, Tariff, roundings};
use crate::walk::Task;

/// The highest price, tried in turn: small ones make short proofs.
const SCALES: [f64; 3] = [12.0, 2520.0, 10_000_000.0];

pub enum Relaxed {
    /// The matches cost more than the room is worth.
    Refuted(Prices),
    /// For each of the task's matches, the share of each outcome.
    Mixed(Vec<Vec<f64>>),
}

pub fn relax(task: &Task) -> Relaxed {
    let (loads, teams) = (&task.contest.loads, task.allowed.len());
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let excess = problem.add_var(1.0, (0.0, f64::INFINITY));
    let mut meetings = BTreeMap::<_, usize>::new();
    let pair = |game: usize| {
        let [home, away] = task.contest.games[game].ends;
        [home.min(away), home.max(away)]
    };
    task.games.iter().for_each(|&game| *meetings.entry(pair(game)).or_default() += 1);
    let (mut shares, mut taken) = (BTreeMap::new(), vec![Vec::new(); teams]);
    for (&[low, high], &times) in &meetings {
        let own = Vec::from_iter(loads.iter().map(|_| problem.add_var(0.0, (0.0, f64::INFINITY))));
        let all = Vec::from_iter(own.iter().map(|&share| (share, 1.0)));
        problem.add_constraint(all, ComparisonOp::Eq, times as f64);
        taken[low].extend(own.iter().copied().zip(0..));
        taken[high].extend(own.iter().rev().copied().zip(0..));
        shares.insert([low, high], own);
    }
    let (mut limits, mut rows) = (roundings(loads), Vec::new());
    let usual = limits.len();
    // A team that must take the heaviest load some times has less room for the others.
    limits
        .extend(roundings(&loads[..loads.len() - 1]).into_iter().map(|it| [it, vec![0]].concat()));
    let mut matches = vec![0; teams];
    task.games.iter().flat_map(|&game| pair(game)).for_each(|team| matches[team] += 1);
    for team in 0..teams {
        for limit in
            &limits[..if task.allowed[team].heaviest[0] > 0 { limits.len() } else { usual }]
        {
            let dearest = limit.iter().copied().max().unwrap_or(0);
            let most = task.allowed[team].worth(loads, limit, matches[team]);
            if most == matches[team] * i64::from(dearest) {
                continue;
            }
            let priced =
                taken[team].iter().map(|&(share, level): &(_, usize)| (share, limit[level]));
            let mut terms =
                Vec::from_iter(priced.filter(|it| it.1 > 0).map(|it| (it.0, it.1.into())));
            terms.push((excess, -f64::from(dearest)));
            rows.push((team, limit, problem.add_constraint(terms, ComparisonOp::Le, most as f64)));
        }
    }
    let Some(solution) = problem.solve().ok().and_then(|it| it.into_solution().ok()) else {
        return Relaxed::Mixed(vec![vec![1.0 / loads.len() as f64; loads.len()]; task.games.len()]);
    };
    if solution.objective() > 1e-7 {
        let mut exact = vec![vec![0.0; loads.len()]; teams];
        for (team, limit, row) in rows {
            let dual = solution.dual(row).unwrap_or(0.0).abs();
            exact[team].iter_mut().zip(limit).for_each(|(it, &by)| *it += dual * f64::from(by));
        }
        let highest = exact.iter().flatten().copied().fold(f64::MIN_POSITIVE, f64::max);
        let all = Vec::from_iter(0..teams);
        for scale in SCALES {
            let rounded = |own: &Vec<f64>| {
                own.iter().map(|it| (it / highest * scale).round() as u32).collect()
            };
            let tariff = Tariff::new(task, exact.iter().map(rounded).collect());
            if Case::new(task, &all, &[], 0).is_too_dear(&tariff) {
                return Relaxed::Refuted(tariff.prices);
            }
        }
    }
    let mixture = |&game: &usize| {
        let (pair, home) = (pair(game), task.contest.games[game].ends[0]);
        let share = |&share| solution.var_value(share) / meetings[&pair] as f64;
        let mut mixture: Vec<f64> = shares[&pair].iter().map(share).collect();
        if home != pair[0] {
            mixture.reverse();
        }
        mixture
    };
    Relaxed::Mixed(task.games.iter().map(mixture).collect())
}
