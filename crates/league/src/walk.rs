//! Local search for outcomes that keep some contenders within their room.
//!
//! A team that is over its room passes load to the opponent that it hurts least. A team that stays
//! over gains weight, so that its load is pushed further away (Morris's breakout method).

use fastrand::Rng;
use igolka_rules::league::{Allowance, Contest};

/// The matches that are still open among some contenders, and what these may still take.
#[derive(Clone)]
pub struct Task<'a> {
    pub contest: &'a Contest,
    pub games: Vec<usize>,
    pub allowed: Vec<Allowance>,
}

impl<'a> Task<'a> {
    pub fn new(contest: &'a Contest, is_kept: &[bool]) -> Self {
        let is_within = |&game: &usize| contest.games[game].ends.iter().all(|&end| is_kept[end]);
        let games = (0..contest.games.len()).filter(is_within).collect();
        Self { contest, games, allowed: contest.room.iter().copied().map(Allowance::new).collect() }
    }

    /// Changes the outcomes, each the number of the home team's load, and returns whether they fit.
    pub fn fit(&self, outcomes: &mut [usize], steps: usize, random: &mut Rng) -> bool {
        let (loads, last) = (&self.contest.loads, self.contest.loads.len() - 1);
        let mut spare = Vec::from_iter(self.allowed.iter().map(|it| it.room));
        let mut meetings = vec![Vec::new(); spare.len()];
        for &game in &self.games {
            let [home, away] = self.contest.games[game].ends;
            spare[home] -= loads[outcomes[game]];
            spare[away] -= loads[last - outcomes[game]];
            meetings[home].push((game, away, true));
            meetings[away].push((game, home, false));
        }
        let (mut weights, mut latest) = (vec![2i64; spare.len()], usize::MAX);
        let excess = |spare: i64| (-spare).max(0);
        for _ in 0..steps {
            let start = random.usize(..spare.len().max(1));
            let Some(team) = (start..spare.len()).chain(0..start).find(|&it| spare[it] < 0) else {
                return true;
            };
            let mut best = (i64::MAX, None);
            for &(game, other, is_home) in meetings[team].iter().filter(|it| it.0 != latest) {
                let now = if is_home { outcomes[game] } else { last - outcomes[game] };
                for level in 0..now {
                    let shed = loads[now] - loads[level];
                    let passed = loads[last - level] - loads[last - now];
                    let harm = weights[other]
                        * (excess(spare[other] - passed) - excess(spare[other]))
                        - weights[team] * shed.min(-spare[team]);
                    let rank = ((2 * harm + passed - shed) << 8) + i64::from(random.u8(..));
                    if rank < best.0 {
                        let outcome = if is_home { level } else { last - level };
                        best = (rank, Some((game, outcome, other, shed, passed)));
                    }
                }
            }
            weights[team] += i64::from(best.0 >= 0);
            latest = usize::MAX;
            if let Some((game, outcome, other, shed, passed)) = best.1 {
                (outcomes[game], latest) = (outcome, game);
                spare[team] += shed;
                spare[other] -= passed;
            }
        }
        spare.iter().all(|&spare| spare >= 0)
    }
}
