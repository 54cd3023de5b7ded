//! Splitting a task whose matches fit only as mixtures of outcomes.

use igolka_rules::league::Step;

use crate::walk::Task;

/// Less than this is the programme's rounding.
const NOISE: f64 = 1e-6;

pub fn likeliest_first(mixture: &[f64]) -> Vec<usize> {
    let mut outcomes = Vec::from_iter(0..mixture.len());
    outcomes.sort_by(|&a, &b| mixture[b].total_cmp(&mixture[a]));
    outcomes
}

/// A step, and its cases with their numbers, the likeliest first. There must be an open match.
///
/// A fraction of a win is easily moved to another match, so fixing matches gains little while a
/// team's total can be split instead.
pub fn branch<'a>(task: &Task<'a>, mixtures: &[Vec<f64>]) -> (Step, Vec<(usize, Task<'a>)>) {
    if let Some((team, times)) = split_team(task, mixtures) {
        let allowed = task.allowed[team].split(times as i64);
        let case = |number: usize| {
            let mut next = task.clone();
            next.allowed[team] = allowed[number];
            (number, next)
        };
        let order = if times.fract() < 0.5 { [0, 1] } else { [1, 0] };
        return (Step::Times(team, times as u16), order.map(case).into());
    }
    let sureness = |at: usize| mixtures[at].iter().copied().fold(0.0, f64::max);
    let least_sure = (0..mixtures.len()).min_by(|&a, &b| sureness(a).total_cmp(&sureness(b)));
    let (at, loads) = (least_sure.expect("a match is open"), &task.contest.loads);
    let case = |outcome: usize| {
        let mut next = task.clone();
        let [home, away] = task.contest.games[next.games.swap_remove(at)].ends;
        next.allowed[home].take(loads, outcome);
        next.allowed[away].take(loads, loads.len() - 1 - outcome);
        (outcome, next)
    };
    (Step::Match(task.games[at]), likeliest_first(&mixtures[at]).into_iter().map(case).collect())
}

/// A team that takes the heaviest load a fraction of times, and has no room to round that up.
fn split_team(task: &Task, mixtures: &[Vec<f64>]) -> Option<(usize, f64)> {
    let (loads, last) = (&task.contest.loads, task.contest.loads.len() - 1);
    let mut taken = vec![(0.0, 0.0); task.allowed.len()];
    for (&game, mixture) in task.games.iter().zip(mixtures) {
        for (level, share) in mixture.iter().enumerate() {
            for (end, level) in task.contest.games[game].ends.into_iter().zip([level, last - level])
            {
                taken[end].0 += if level == last { *share } else { 0.0 };
                taken[end].1 += share * loads[level] as f64;
            }
        }
    }
    let gain = |team: usize| {
        let ((times, load), allowed) = (taken[team], task.allowed[team]);
        let over = load + (times.ceil() - times) * loads[last] as f64 - allowed.room as f64;
        let splits = (allowed.heaviest[0]..allowed.heaviest[1]).contains(&(times as i64));
        if splits { over.min(times.fract() * loads[last] as f64) } else { 0.0 }
    };
    let best = (0..taken.len()).max_by(|&a, &b| gain(a).total_cmp(&gain(b)));
    best.filter(|&team| gain(team) > NOISE).map(|team| (team, taken[team].0))
}
