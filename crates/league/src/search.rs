//! Whether some number of contenders can be kept.
//!
//! The search branches on who is kept. Once enough are, local search looks for outcomes. If it finds
//! none, the linear programme gives prices that rule the choice out, and these are kept to rule out
//! others; or else the search branches on a team's wins, or on a match. Its steps are the proof.

use fastrand::Rng;
use igolka_engines::{Budget, Stop};
use igolka_rules::league::{Contest, Dual, Prices, Step};

use crate::branch::{branch, likeliest_first};
use crate::prices::{Case, Tariff, roundings};
use crate::relax::{Relaxed, relax};
use crate::walk::Task;

/// The steps of local search for each match: before the programme is solved, and after.
const SHORT_WALK: usize = 10;
const LONG_WALK: usize = 100;
/// How many of the prices that were of use last are tried on a case that is still open.
const MOST_TRIED: usize = 24;
const MOST_KEPT: usize = 2000;
/// The steps and prices of the longest proof that an answer carries.
const LONGEST_PROOF: usize = 200_000;

/// Contenders that can all be kept, and outcomes of their matches that do it.
#[derive(Clone)]
pub struct Plan {
    pub is_kept: Vec<bool>,
    pub outcomes: Vec<usize>,
}

pub enum Decision {
    Found(Plan),
    /// With the proof, unless it is too long.
    Refuted(Option<Dual>),
}

pub struct Search<'a> {
    contest: &'a Contest,
    whole: Task<'a>,
    random: Rng,
    /// The contenders, from the hardest to keep.
    order: Vec<usize>,
    outcomes: Vec<usize>,
    tariffs: Vec<Tariff>,
    most_tariffs: usize,
    kept: Vec<usize>,
    steps: Vec<Step>,
    prices: Vec<Prices>,
    is_recording: bool,
}

impl Plan {
    pub fn kept(&self) -> usize {
        self.is_kept.iter().filter(|&&is_kept| is_kept).count()
    }
}

impl<'a> Search<'a> {
    pub fn new(contest: &'a Contest, budget: &Budget) -> Self {
        let teams = contest.room.len();
        let (whole, mut random) =
            (Task::new(contest, &vec![true; teams]), Rng::with_seed(budget.seed()));
        let mut ease: Vec<i64> = contest.room.iter().map(|room| 2 * room).collect();
        let (ends, least) = (contest.games.iter().flat_map(|game| game.ends), contest.least_load());
        ends.for_each(|end| ease[end] -= least);
        let mut order = Vec::from_iter(0..teams);
        order.sort_by_key(|&team| ease[team]);
        let lightest = contest.outcomes().enumerate().filter(|(_, [a, b])| a + b == least);
        let lightest = Vec::from_iter(lightest.map(|outcome| outcome.0));
        let outcomes =
            contest.games.iter().map(|_| lightest[random.usize(..lightest.len())]).collect();
        let (tariffs, kept, steps, prices) = Default::default();
        let each = 8 * (teams + 8).pow(2) * budget.threads();
        let most_tariffs = (budget.memory() / 4 / each).clamp(MOST_TRIED, MOST_KEPT);
        Self {
            contest,
            whole,
            random,
            order,
            outcomes,
            tariffs,
            most_tariffs,
            kept,
            steps,
            prices,
            is_recording: true,
        }
    }

    fn fits(&mut self, task: &Task, effort: usize) -> bool {
        task.fit(&mut self.outcomes, effort * task.games.len(), &mut self.random)
    }

    /// Keeps all if that is easy; or else one after another from the easiest, until `enough` are.
    pub fn greedy(&mut self, enough: usize, budget: &Budget) -> Plan {
        let teams = self.order.len();
        if self.whole.fit(&mut self.outcomes, 2 * self.whole.games.len(), &mut self.random) {
            return Plan { is_kept: vec![true; teams], outcomes: self.outcomes.clone() };
        }
        let mut plan = Plan { is_kept: vec![false; teams], outcomes: self.outcomes.clone() };
        for team in self.order.clone().into_iter().rev() {
            if plan.kept() >= enough || budget.check().is_err() {
                break;
            }
            plan.is_kept[team] = true;
            let task = Task::new(self.contest, &plan.is_kept);
            plan.is_kept[team] = self.fits(&task, 3);
            match plan.is_kept[team] {
                true => plan.outcomes.clone_from(&self.outcomes),
                false => self.outcomes.clone_from(&plan.outcomes),
            }
        }
        plan
    }

    pub fn decide(&mut self, needed: usize, budget: &Budget) -> Result<Decision, Stop> {
        if self.tariffs.is_empty() {
            let uniform = |prices| Tariff::new(&self.whole, vec![prices; self.order.len()]);
            self.tariffs = roundings(&self.contest.loads).into_iter().map(uniform).collect();
        }
        self.tariffs.iter_mut().for_each(|tariff| tariff.number = None);
        (self.kept, self.steps, self.prices, self.is_recording) = (vec![], vec![], vec![], true);
        Ok(match self.choose(0, needed, budget)? {
            true => {
                let is_kept = (0..self.order.len()).map(|team| self.kept.contains(&team)).collect();
                Decision::Found(Plan { is_kept, outcomes: self.outcomes.clone() })
            }
            false => Decision::Refuted(self.is_recording.then(|| self.proof())),
        })
    }

    /// The steps, with only the prices that they still use.
    fn proof(&mut self) -> Dual {
        let (mut numbers, mut prices) = (vec![None; self.prices.len()], Vec::new());
        for step in &mut self.steps {
            if let Step::Prices(number) = step {
                *number = *numbers[*number].get_or_insert_with(|| {
                    prices.push(std::mem::take(&mut self.prices[*number]));
                    prices.len() - 1
                });
            }
        }
        Dual::Cases { prices, steps: std::mem::take(&mut self.steps) }
    }

    fn record(&mut self, step: Step) {
        self.is_recording &=
            self.steps.len() + self.prices.len() * self.order.len() < LONGEST_PROOF;
        self.steps.extend(self.is_recording.then_some(step));
    }

    fn record_prices(&mut self, prices: Prices) -> usize {
        self.prices.extend(self.is_recording.then_some(prices));
        self.prices.len().saturating_sub(1)
    }

    /// Whether one of the first prices rules the case out. It then replaces the steps from `start`.
    fn is_ruled_out(&mut self, depth: usize, joining: usize, tried: usize, start: usize) -> bool {
        let mut case = Case::new(&self.whole, &self.kept, &self.order[depth..], joining);
        let mut tariffs = self.tariffs.iter().take(tried);
        let Some(at) = tariffs.position(|it| case.is_too_dear(it)) else {
            return false;
        };
        self.tariffs[..=at].rotate_right(1);
        let number = match self.tariffs[0].number {
            Some(number) => number,
            None => self.record_prices(self.tariffs[0].prices.clone()),
        };
        self.tariffs[0].number = Some(number);
        self.steps.truncate(start);
        self.record(Step::Prices(number));
        true
    }

    /// Whether that many more can be kept, from this depth in the order on.
    fn choose(&mut self, depth: usize, joining: usize, budget: &Budget) -> Result<bool, Stop> {
        let (open, start) = (self.order.len() - depth, self.steps.len());
        if open < joining {
            self.record(Step::Plain);
            return Ok(false);
        }
        budget.check()?;
        let tried = if joining == 0 { usize::MAX } else { MOST_TRIED };
        if self.is_ruled_out(depth, joining, tried, start) {
            return Ok(false);
        }
        if joining == 0 {
            return self.settle(depth, budget);
        }
        self.record(Step::Team(self.order[depth]));
        if self.choose(depth + 1, joining, budget)? {
            return Ok(true);
        }
        if self.is_ruled_out(depth, joining, 1, start) {
            return Ok(false);
        }
        self.kept.push(self.order[depth]);
        if self.choose(depth + 1, joining - 1, budget)? {
            return Ok(true);
        }
        self.kept.pop();
        self.is_ruled_out(depth, joining, 1, start);
        Ok(false)
    }

    /// Whether the chosen can all be kept.
    fn settle(&mut self, depth: usize, budget: &Budget) -> Result<bool, Stop> {
        let is_kept = Vec::from_iter((0..self.order.len()).map(|team| self.kept.contains(&team)));
        let task = Task::new(self.contest, &is_kept);
        if self.fits(&task, SHORT_WALK) {
            return Ok(true);
        }
        match relax(&task) {
            Relaxed::Refuted(prices) => {
                self.tariffs.truncate(self.most_tariffs);
                self.tariffs.insert(0, Tariff::new(&self.whole, prices));
                Ok(!self.is_ruled_out(depth, 0, 1, self.steps.len()))
            }
            Relaxed::Mixed(mixtures) => self.play(task, &mixtures, budget),
        }
    }

    /// Whether the open matches have outcomes that fit, when mixtures of them do.
    fn play(&mut self, task: Task, mixtures: &[Vec<f64>], budget: &Budget) -> Result<bool, Stop> {
        for (&game, mixture) in task.games.iter().zip(mixtures) {
            self.outcomes[game] = likeliest_first(mixture)[0];
        }
        if self.fits(&task, LONG_WALK) {
            return Ok(true);
        }
        let (step, cases) = branch(&task, mixtures);
        self.record(step);
        let (start, mut proofs) = (self.steps.len(), vec![Vec::new(); cases.len()]);
        for (number, next) in cases {
            budget.check()?;
            if let Step::Match(game) = step {
                self.outcomes[game] = number;
            }
            match next.allowed.iter().all(|it| it.room >= 0).then(|| relax(&next)) {
                None => self.record(Step::Plain),
                Some(Relaxed::Refuted(prices)) => {
                    let number = self.record_prices(prices);
                    self.record(Step::Prices(number));
                }
                Some(Relaxed::Mixed(mixtures)) => {
                    if self.play(next, &mixtures, budget)? {
                        return Ok(true);
                    }
                }
            }
            proofs[number] = self.steps.split_off(start);
        }
        self.steps.extend(proofs.concat());
        Ok(false)
    }
}
