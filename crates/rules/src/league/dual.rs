//! Proofs that too few contenders of a [`Contest`] can be kept.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Allowance, Contest, Season};

/// Why a place is out of reach.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Dual {
    /// Groups of teams, with none in two. The matches within a group bring more load than it has
    /// room for, so one of it is not kept. Each is a cut in the flow of points from matches to teams.
    /// With no group, the gaps in points are reason enough.
    Groups(Vec<Vec<String>>),
    /// An argument by cases.
    Cases {
        /// What its steps refer to.
        prices: Vec<Prices>,
        /// Each step, followed by the steps for each of its cases.
        steps: Vec<Step>,
    },
}

/// For each contender, in the season's order, a price for each load that a match can give it.
/// The first is 0.
///
/// A match costs its ends at least the price of its cheapest outcome, and a team's room is worth at
/// most the dearest loads that fit in it. Teams whose matches cost more than their room is worth
/// cannot all be kept.
pub type Prices = Vec<Vec<u32>>;

/// A step of an argument by cases. It is stored as `t3`, `h3/2`, `m12`, `p0` or `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// This contender is not kept; or it is.
    Team(usize),
    /// Once enough are kept, this one takes the heaviest load at most so many times; or more often.
    Times(usize, u16),
    /// This match of two kept contenders has each of its outcomes in turn.
    Match(usize),
    /// These prices rule the case out.
    Prices(usize),
    /// Too few contenders are left, or a kept one is over its room.
    Plain,
}

/// What one case assumes.
#[derive(Clone)]
struct Case {
    kept: Vec<usize>,
    open: Vec<usize>,
    allowed: Vec<Allowance>,
    is_played: Vec<bool>,
}

impl Contest {
    /// Whether the matches within a group of contenders bring more load than it has room for.
    pub fn is_overfull(&self, group: &[usize]) -> bool {
        let room: i64 = group.iter().map(|&team| self.room[team]).sum();
        self.least_load() * self.games_within(group) as i64 > room
    }

    /// How many matches some contenders play among themselves.
    pub fn games_within(&self, group: &[usize]) -> usize {
        let mut is_in = vec![false; self.room.len()];
        group.iter().for_each(|&team| is_in[team] = true);
        self.games.iter().filter(|game| game.ends.iter().all(|&end| is_in[end])).count()
    }

    /// The numbers among the contenders of the teams with these names.
    pub fn group(&self, season: &Season, names: &[String]) -> Option<Vec<usize>> {
        let number = |name: &String| self.contenders.binary_search(&season.team(name).ok()?).ok();
        names.iter().map(number).collect()
    }

    pub(super) fn is_refuted(&self, season: &Season, needed: usize, dual: &Dual) -> bool {
        let teams = self.room.len();
        match dual {
            Dual::Groups(groups) => {
                let mut seen = BTreeSet::new();
                let is_overfull =
                    |names| self.group(season, names).is_some_and(|it| self.is_overfull(&it));
                groups.iter().flatten().all(|name| seen.insert(name))
                    && groups.iter().all(|names| is_overfull(names))
                    && needed + groups.len() > teams
            }
            Dual::Cases { prices, steps } => {
                let is_sound = |own: &Vec<u32>| own.len() == self.loads.len() && own[0] == 0;
                let allowed = self.room.iter().copied().map(Allowance::new).collect();
                let is_played = vec![false; self.games.len()];
                let case =
                    Case { kept: Vec::new(), open: (0..teams).collect(), allowed, is_played };
                prices.iter().all(|all| all.len() == teams && all.iter().all(is_sound))
                    && self.follow(case, needed, prices, steps)
            }
        }
    }

    /// Whether the steps rule out every case.
    fn follow(&self, whole: Case, needed: usize, prices: &[Prices], steps: &[Step]) -> bool {
        let mut waiting = vec![whole];
        for &step in steps {
            let Some(mut case) = waiting.pop() else { return false };
            let is_plain = case.kept.len() + case.open.len() < needed
                || case.allowed.iter().any(|it| it.room < 0);
            match step {
                Step::Plain if is_plain => {}
                _ if is_plain => return false,
                Step::Prices(at) if at < prices.len() => {
                    if !self.is_too_dear(&case, needed, &prices[at]) {
                        return false;
                    }
                }
                Step::Team(team) if case.open.contains(&team) && case.kept.len() < needed => {
                    case.open.retain(|&other| other != team);
                    let without = case.clone();
                    case.kept.push(team);
                    waiting.extend([case, without]);
                }
                Step::Times(team, times)
                    if case.kept.contains(&team) && case.kept.len() == needed =>
                {
                    for allowed in case.allowed[team].split(times.into()).into_iter().rev() {
                        case.allowed[team] = allowed;
                        waiting.push(case.clone());
                    }
                }
                Step::Match(game) if case.is_played.get(game) == Some(&false) => {
                    let ends = self.games[game].ends;
                    if !ends.iter().all(|end| case.kept.contains(end)) {
                        return false;
                    }
                    case.is_played[game] = true;
                    for (home, away) in (0..self.loads.len()).rev().zip(0..) {
                        let mut next = case.clone();
                        next.allowed[ends[0]].take(&self.loads, home);
                        next.allowed[ends[1]].take(&self.loads, away);
                        waiting.push(next);
                    }
                }
                _ => return false,
            }
        }
        waiting.is_empty()
    }

    /// If more than enough can be kept then so can just enough. Each open team that joins brings its
    /// worth, less its matches with the kept, less half of its cheapest ones with others that join.
    fn is_too_dear(&self, case: &Case, needed: usize, prices: &Prices) -> bool {
        let joining = needed.saturating_sub(case.kept.len());
        let may_be_kept =
            |team| case.kept.contains(team) || (joining > 0 && case.open.contains(team));
        let mut costs = vec![vec![0; prices.len()]; prices.len()];
        let mut matches = vec![0; prices.len()];
        for (game, _) in self.games.iter().zip(&case.is_played).filter(|pair| !pair.1) {
            let [a, b] = game.ends;
            let outcomes = prices[a].iter().zip(prices[b].iter().rev());
            let cost = outcomes.map(|(&x, &y)| i64::from(x) + i64::from(y)).min().unwrap_or(0);
            costs[a][b] += cost;
            costs[b][a] += cost;
            if game.ends.iter().all(may_be_kept) {
                game.ends.iter().for_each(|&end| matches[end] += 1);
            }
        }
        let twice_worth =
            |team: usize| 2 * case.allowed[team].worth(&self.loads, &prices[team], matches[team]);
        let with_kept = |team: usize| case.kept.iter().map(|&it| costs[team][it]).sum::<i64>();
        let twice_brought = |&team: &usize| {
            let others = case.open.iter().filter(|&&other| other != team);
            let mut costs: Vec<i64> = others.map(|&other| costs[team][other]).collect();
            costs.sort_unstable();
            let cheapest: i64 = costs.iter().take(joining.saturating_sub(1)).sum();
            twice_worth(team) - 2 * with_kept(team) - cheapest
        };
        let mut brought: Vec<i64> = case.open.iter().map(twice_brought).collect();
        brought.sort_unstable();
        let spare: i64 = case.kept.iter().map(|&team| twice_worth(team) - with_kept(team)).sum();
        spare + brought.iter().rev().take(joining).sum::<i64>() < 0
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Team(number) => write!(f, "t{number}"),
            Self::Times(team, times) => write!(f, "h{team}/{times}"),
            Self::Match(number) => write!(f, "m{number}"),
            Self::Prices(number) => write!(f, "p{number}"),
            Self::Plain => f.write_str("-"),
        }
    }
}

impl FromStr for Step {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        if let Some((team, times)) = text.strip_prefix('h').and_then(|it| it.split_once('/'))
            && let (Ok(team), Ok(times)) = (team.parse(), times.parse())
        {
            return Ok(Self::Times(team, times));
        }
        match text.split_at_checked(1).map(|(kind, number)| (kind, number.parse())) {
            Some(("t", Ok(number))) => Ok(Self::Team(number)),
            Some(("m", Ok(number))) => Ok(Self::Match(number)),
            Some(("p", Ok(number))) => Ok(Self::Prices(number)),
            _ if text == "-" => Ok(Self::Plain),
            _ => Err(message!("league-bad-step")),
        }
    }
}

crate::stored_as_text!(Step);
