//! Whole games on random boards.

use std::sync::Mutex;

use fastrand::Rng;
use igolka_engines::threads::{in_parallel, lock};
use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_rules::mines::{Play, Record, Tally};
use igolka_rules::{Answer, Claim, Status};

use super::field::{Field, Known};
use super::guess::{Effort, Guesser, safest};
use super::odds::Odds;

const EFFORT: Effort = Effort { layouts: 2000, work: 4_000_000 };

/// Plays the games of a valid question. Each depends only on the seed and its number.
pub fn play(question: &Play, budget: &Budget) -> Answer<Play> {
    let threads = budget.threads().min(question.games);
    let own = budget.clone().with_memory((budget.memory() / threads / 2) as u64);
    let mut players: Vec<_> = (0..threads).map(|_| Player::new(question)).collect();
    let shared = Mutex::new((Vec::<Tally>::new(), 0, None));
    let seed = Rng::with_seed(budget.seed()).u64(..);
    let outcome = in_parallel(&mut players, 0..question.games as u64, budget, |player, game| {
        let result = player.game(&mut Rng::with_seed(seed ^ game), &own);
        let (tallies, finished, stop) = &mut *lock(&shared);
        match result {
            Ok((guesses, is_won)) => {
                tallies.resize(tallies.len().max(guesses + 1), Tally::default());
                tallies[guesses].games += 1;
                tallies[guesses].won += usize::from(is_won);
                *finished += 1;
                budget.report(|it| it.done = Some(*finished as f64 / question.games as f64));
            }
            Err(why) => *stop = Some(why),
        }
    });
    let (tallies, finished, stop) = std::mem::take(&mut *lock(&shared));
    let record = Record::new(tallies, budget.seed());
    let mut answer = Answer::new(question.clone(), Status::Estimate, record);
    answer.evidence = answer.outcome.claims().iter().map(Claim::evidence).collect();
    answer.stats.stopped =
        outcome.err().or(stop).filter(|_| finished < question.games).map(stopped);
    answer
}

/// The layout is used only to show the number of a cell that has been clicked.
struct Player {
    mines: usize,
    spared: Vec<usize>,
    field: Field,
    odds: Odds,
    guesser: Guesser,
}

impl Player {
    fn new(question: &Play) -> Self {
        let field = Field::new(question.level.columns, question.level.rows);
        let (odds, guesser) = (Odds::new(&field), Guesser::new(&field, EFFORT));
        Self { mines: question.level.mines, spared: question.spared(), field, odds, guesser }
    }

    fn lay(&self, random: &mut Rng) -> Vec<bool> {
        let cells = 0..self.field.len();
        let mut free: Vec<usize> = cells.filter(|at| !self.spared.contains(at)).collect();
        let mut layout = vec![false; self.field.len()];
        (0..self.mines).for_each(|_| layout[free.swap_remove(random.usize(..free.len()))] = true);
        layout
    }

    /// How many guesses it took, and whether it was won.
    fn game(&mut self, random: &mut Rng, budget: &Budget) -> Result<(usize, bool), Stop> {
        let layout = self.lay(random);
        self.field.forget();
        self.field.settle(self.spared[0], Known::Clear);
        let (mut guesses, mut closed) = (0, self.field.len());
        loop {
            while let Some(at) = self.field.cleared.pop() {
                if layout[at] {
                    return Ok((guesses, false));
                }
                let number = self.field.near(at).places().filter(|&other| layout[other]).count();
                self.field.show(at, number as u8);
                self.field.deduce();
                closed -= 1;
            }
            if closed == self.mines {
                return Ok((guesses, true));
            }
            guesses += usize::from(self.think(budget)?);
        }
    }

    /// Settles what is certain, or else guesses. Returns whether it guessed.
    fn think(&mut self, budget: &Budget) -> Result<bool, Stop> {
        let Self { field, odds, .. } = self;
        let doubt = field.doubt(Some(self.mines));
        let has_layout = odds.weigh(&doubt, budget)?;
        assert!(has_layout, "the true layout fits");
        if odds.classes().any(|(chance, _)| chance.mine == 0.0 || chance.clear == 0.0) {
            for (at, chance) in odds.cells(field) {
                if chance.mine == 0.0 {
                    field.settle(at, Known::Clear);
                } else if chance.clear == 0.0 {
                    field.settle(at, Known::Mine);
                }
            }
            return Ok(false);
        }
        let guess = self.guesser.choose(field, &doubt, odds, budget)?;
        let guess = guess.or_else(|| safest(field, &odds.cells(field)));
        field.settle(guess.expect("a cell is in doubt").at, Known::Clear);
        Ok(true)
    }
}
