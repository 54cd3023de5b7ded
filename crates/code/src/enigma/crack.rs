//! Ciphertext alone. Each setting goes through two sieves, and what passes both gets a climb.

use std::sync::Arc;

use fastrand::Rng;
use fearless_simd::{Simd, dispatch};
use igolka_engines::ledger::Parts;
use igolka_engines::threads::in_order;
use igolka_engines::{Budget, Cpu, Stop};
use igolka_messages::Message;
use igolka_rules::Answer;
use igolka_rules::enigma::{Claiming, Crack, Plugs};

use super::belief::{Belief, Prior};
use super::climb::Climber;
use super::finish::{Finisher, Lead, Task};
use super::frame::{Frame, Setting, Wheels, Windows, pairs};
use super::lanes::Row;
use super::rounds::{EFFORTS, Effort, Opening, rounds};
use super::screen::{Screen, Sorted, Votes};

/// The sieves see no more letters than this: more would only bring more steps to guess.
const MOST_SIEVED: usize = 300;
const TURNS: usize = 8;
/// The guesses that are followed through the second sieve to set its bars.
const SAMPLES: usize = 1500;
/// With no time limit the search gives up after this much work, in [`Effort::cost`].
const PATIENCE: f32 = 1.2e9;

/// The scores that pass. They are set on wrong settings, to let through what an effort can afford.
struct Bars {
    effort: &'static Effort,
    /// For the single letters, with only the sure plugs.
    bare: i32,
    screen: u16,
    turns: [f32; TURNS],
}

struct Sieves<'a> {
    task: &'a Task,
    cipher: &'a [u8],
    sorted: Sorted,
    screen: Screen,
    prior: Prior,
    climber: Climber<'a>,
    cpu: Cpu,
}

/// Room to work in.
struct Bench {
    /// In the order of [`Sorted`].
    rows: Vec<Row>,
    votes: Votes,
    belief: Belief,
}

/// The score that this share of the scores reach.
fn bar<T: Copy + PartialOrd>(mut scores: Vec<T>, share: f32, lowest: T) -> T {
    scores.sort_by(|a, b| b.partial_cmp(a).expect("scores are numbers"));
    scores.get((share * scores.len() as f32) as usize).copied().unwrap_or(lowest)
}

impl<'a> Sieves<'a> {
    fn new(task: &'a Task, cpu: Cpu) -> Self {
        let cipher = &task.cipher[..task.cipher.len().min(MOST_SIEVED)];
        let (sorted, prior) = (Sorted::new(cipher), Prior::new(&task.tongue, &task.clues));
        let climber = Climber::new(&task.tongue, &task.boards, cipher, (0, &[]), cpu);
        Self { task, cipher, screen: Screen::new(&sorted), sorted, prior, climber, cpu }
    }

    fn bench(&self) -> Bench {
        let rows = vec![Row::default(); self.cipher.len()];
        Bench { rows, votes: Votes::default(), belief: Belief::new() }
    }

    /// With few cables, the text half reads without them.
    #[inline(always)]
    fn bare(&self, rows: &[Row]) -> i32 {
        let (plugs, mut sum) = (&self.task.clues.plugs, 0);
        let weights = Row::values(|it| self.task.tongue.letters.at(plugs[it]));
        for (group, &letter) in self.sorted.groups.iter().zip(plugs) {
            for row in &rows[group.clone()] {
                sum += i32::from(weights.at(row.at(letter)));
            }
        }
        sum
    }

    #[inline(always)]
    fn bars<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        effort: &'static Effort,
        random: &mut Rng,
        budget: &Budget,
    ) -> Result<Bars, Stop> {
        if effort.climbed == 1.0 {
            let turns = [f32::NEG_INFINITY; TURNS];
            return Ok(Bars { effort, bare: i32::MIN, screen: 0, turns });
        }
        let (mut bench, mut drawn) = (self.bench(), Vec::new());
        let (moves, mut bares) = (frame.moves([0, 0], 0..self.cipher.len()), Vec::new());
        let moves = Vec::from_iter(self.sorted.places.iter().map(|&at| moves[at]));
        for _ in 0..(SAMPLES as f32 / effort.guesses) as usize {
            budget.check()?;
            let offsets = [(); 3].map(|()| random.u8(..26));
            bench.rows.iter_mut().zip(&moves).for_each(|(row, &it)| *row = *frame.row(offsets, it));
            bares.push(self.bare(&bench.rows));
            let scores = self.screen.scores(simd, &self.sorted, &bench.rows, &mut bench.votes);
            drawn.extend((0..26).map(|guess| (scores[guess], offsets, guess)));
        }
        let screen = bar(drawn.iter().map(|it| it.0).collect(), effort.guesses / 26.0, 0);
        let mut turns = [const { Vec::new() }; TURNS];
        for &(_, offsets, guess) in drawn.iter().filter(|it| it.0 >= screen).take(2 * SAMPLES) {
            budget.check()?;
            bench.rows.iter_mut().zip(&moves).for_each(|(row, &it)| *row = *frame.row(offsets, it));
            bench.belief.guess(guess, effort.common);
            for scores in &mut turns {
                scores.push(bench.belief.turn(simd, &self.prior, &self.sorted, &bench.rows));
            }
        }
        let share = |turn: usize| effort.climbed.powf(((turn + 1) as f32 / TURNS as f32).powf(1.3));
        let turns = std::array::from_fn(|it| bar(turns[it].clone(), share(it), f32::NEG_INFINITY));
        let bare = bar(bares, 0.2 * effort.climbed * effort.guesses, i32::MIN);
        Ok(Bars { effort, bare, screen, turns })
    }

    /// The plugboards to climb from, at the setting whose rows are on the bench.
    #[inline(always)]
    fn starts<S: Simd>(&self, simd: S, bars: &Bars, bench: &mut Bench) -> Vec<Plugs> {
        let (clues, Bench { rows, votes, belief }) = (&self.task.clues, bench);
        let mut starts = Vec::from_iter((self.bare(rows) >= bars.bare).then_some(clues.plugs));
        if clues.most_cables == 0 {
            return starts;
        }
        if let Opening::Cable = bars.effort.opening {
            let (boards, common) = (&self.task.boards, usize::from(bars.effort.common - b'A'));
            let joined = (0..26).filter_map(|it| boards.moved(&clues.plugs, [common, it], false));
            return joined.filter(|plugs| boards.cost(plugs).is_some()).collect();
        }
        let scores = self.screen.scores(simd, &self.sorted, rows, votes);
        'guesses: for guess in (0..26).filter(|&it| scores[it] >= bars.screen) {
            belief.guess(guess, bars.effort.common);
            for &bar in &bars.turns {
                if belief.turn(simd, &self.prior, &self.sorted, rows) < bar {
                    continue 'guesses;
                }
            }
            let plugs = belief.plugs(clues);
            starts.extend((!starts.contains(&plugs)).then_some(plugs));
        }
        starts
    }

    /// The best lead of the settings with the left rotor at this offset.
    #[inline(always)]
    fn sweep<S: Simd>(
        &self,
        simd: S,
        frame: &Frame,
        (left, guess): (u8, Windows),
        bars: &Bars,
        budget: &Budget,
    ) -> Option<Lead> {
        let (mut bench, mut best) = (self.bench(), None::<Lead>);
        let (mut timed, mut moves, span) = (None, Vec::new(), 0..self.cipher.len());
        for [middle, right] in pairs() {
            let Some(setting) = frame.wheels.setting([left, middle, right], guess) else {
                continue;
            };
            let Setting { offsets, windows } = setting;
            if timed.replace(windows) != Some(windows) {
                let in_order = frame.moves(windows, span.clone());
                moves = self.sorted.places.iter().map(|&at| in_order[at]).collect();
            }
            for (row, &moved) in bench.rows.iter_mut().zip(&moves) {
                *row = *frame.row(offsets, moved);
            }
            for mut plugs in self.starts(simd, bars, &mut bench) {
                let score = self.climber.climb(&frame.rows(setting, span.clone()), &mut plugs);
                if best.is_none_or(|best| score > best.score) {
                    best = Some(Lead { score, setting, plugs, at: 0 });
                }
                if budget.check().is_err() {
                    return best;
                }
            }
        }
        best
    }
}

/// Answers a question, unless it is not valid.
pub fn crack(question: &Crack, budget: &Budget) -> Result<Answer<Crack>, Message> {
    let task = Task::new(&question.intercept, Vec::new())?;
    let mut finisher = Finisher::new(&task, 1, budget);
    let stop = search(&Sieves::new(&task, budget.cpu()), &mut finisher, budget).err();
    Ok(Crack::attested(finisher.answer(question, stop)))
}

fn search<'a>(sieves: &Sieves<'a>, finisher: &mut Finisher, budget: &Budget) -> Result<(), Stop> {
    let (all, level) = (Wheels::all(&sieves.task.clues), sieves.cpu.level());
    let (mut rounds, mut spent) = (rounds(sieves.cipher.len(), all[0].are_windows_free()), 0.0);
    let cost = |effort: usize| EFFORTS[effort].cost * (all.len() * 17_576) as f32;
    rounds.retain(|round| {
        let is_affordable = budget.has_deadline() || spent + cost(round.effort) <= PATIENCE;
        spent += if is_affordable { cost(round.effort) } else { 0.0 };
        is_affordable
    });
    let (mut bars, mut done) = ([const { None }; EFFORTS.len()], 0.0);
    let mut random = Rng::with_seed(budget.seed());
    for round in rounds {
        let bars: &Bars = match &mut bars[round.effort] {
            Some(bars) => bars,
            unset => {
                let (frame, effort) = (Frame::new(all[0], sieves.cpu), &EFFORTS[round.effort]);
                let set = dispatch!(level, simd => sieves.bars(simd, &frame, effort, &mut random, budget));
                unset.insert(set?)
            }
        };
        let parts = Parts::new(26 * all.len(), budget, |naming| naming.text("enigma").with(&round));
        let mut last: Option<(usize, Arc<Frame>)> = None;
        let jobs = parts.numbers().map(|number| {
            let order = number / 26;
            last.take_if(|last| last.0 != order);
            let build = || (order, Arc::new(Frame::new(all[order], sieves.cpu)));
            (Arc::clone(&last.get_or_insert_with(build).1), number)
        });
        let sweep = |(frame, number): (Arc<Frame<'a>>, usize)| {
            let part = ((number % 26) as u8, round.windows(frame.wheels.notches()));
            let work = || dispatch!(level, simd => sieves.sweep(simd, &frame, part, bars, budget));
            (parts.result(number, work), frame)
        };
        let ended = in_order(jobs, budget.threads(), sweep, |(lead, frame)| {
            lead.into_iter().for_each(|lead| finisher.offer(&frame, lead));
            done += f64::from(cost(round.effort) / spent) / (26 * all.len()) as f64;
            budget.report(|progress| progress.done = Some(done.min(1.0)));
            if finisher.is_sure() { Err(Ok(())) } else { budget.check().map_err(Err) }
        });
        if let Err(outcome) = ended {
            return outcome;
        }
        parts.finish();
    }
    Ok(())
}
