//! The analysis of one position.

use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_rules::mines::{Analysis, Click, Reason, Seen, Solve};
use igolka_rules::{Answer, Claim, Count, Status};
use num_bigint::BigUint;

use super::clash;
use super::field::{Field, Known};
use super::guess::{Effort, Guess, Guesser};
use super::odds::Odds;
use super::sums::Sums;

/// One position can afford more than each of thousands of games.
const EFFORT: Effort = Effort { layouts: 20_000, work: 40_000_000 };

/// Answers a valid question.
pub fn solve(question: &Solve, budget: &Budget) -> Answer<Solve> {
    let analysis = analyse(question, budget);
    let (status, stop) = match &analysis {
        Ok(analysis) if analysis.clash.is_some() => (Status::Impossible, None),
        Ok(_) => (Status::Proved, None),
        Err(stop) => (Status::Unknown, Some(stopped(*stop))),
    };
    let mut answer = Answer::new(question.clone(), status, analysis.unwrap_or_default());
    answer.evidence = Solve::claims(&answer.outcome).iter().map(Claim::evidence).collect();
    answer.stats.stopped = stop;
    answer
}

fn analyse(question: &Solve, budget: &Budget) -> Result<Analysis, Stop> {
    let (board, mut analysis) = (&question.board, Analysis::default());
    let mut field = Field::new(board.columns(), board.rows());
    let mut odds = Odds::new(&field);
    let is_plausible = field.load(board, &Vec::from_iter(board.clues()))
        && question.mines.is_none_or(|mines| mines >= field.mines_found());
    let doubt = is_plausible.then(|| field.doubt(question.mines));
    let doubt = match doubt {
        Some(doubt) if odds.weigh(&doubt, budget)? => doubt,
        _ => {
            drop(odds);
            analysis.clash = Some(clash::explain(board, &mut field, budget)?);
            analysis.count = Some(Count::default());
            return Ok(analysis);
        }
    };
    let count = Sums::<BigUint>::default().count(&odds.diagram, &doubt, budget)?;
    analysis.count = Some(Count::new(count));

    let mut layout = Vec::from_iter((0..field.len()).map(|at| field.known(at) == Known::Mine));
    let mut risks = Vec::from_iter(layout.iter().map(|&is_mine| f64::from(is_mine)));
    odds.layout(&odds.interior(&field), 0, &mut |at| layout[at] = true);
    for (at, chance) in odds.cells(&field) {
        // Rounding must not make a cell certain.
        risks[at] = if chance.clear == 0.0 { 1.0 } else { chance.mine.min(1f64.next_down()) };
    }
    let cells = |is_in: &dyn Fn(usize) -> bool| {
        Vec::from_iter(board.closed().filter(|&at| is_in(at)).map(|at| board.cell(at)))
    };
    analysis.witness = Some(cells(&|at| layout[at]));
    analysis.safe = cells(&|at| risks[at] == 0.0);
    let is_flag = |at: usize| board.cells()[at] == Seen::Flag;
    analysis.mined = cells(&|at| risks[at] == 1.0 && !is_flag(at));
    analysis.right_flags = cells(&|at| risks[at] == 1.0 && is_flag(at));
    analysis.wrong_flags = cells(&|at| risks[at] == 0.0 && is_flag(at));
    analysis.probability = board.closed().map(|at| (board.cell(at), risks[at])).collect();

    let safest = board.closed().min_by(|&a, &b| risks[a].total_cmp(&risks[b]));
    analysis.click = safest.filter(|&at| risks[at] < 1.0).map(|at| {
        let reason = if risks[at] == 0.0 { Reason::Safe } else { Reason::Safest };
        let thinks = reason == Reason::Safest && !question.quick;
        // A limit that ends the thinking leaves the safest cell.
        let guess = thinks.then(|| think(question, &mut field, &mut odds, &risks, budget).ok()?);
        let guess = guess.flatten().unwrap_or(Guess { at, reason, wins: None });
        Click::new(board.cell(guess.at), guess.reason, guess.wins)
    });
    Ok(analysis)
}

fn think(
    question: &Solve,
    field: &mut Field,
    odds: &mut Odds,
    risks: &[f64],
    budget: &Budget,
) -> Result<Option<Guess>, Stop> {
    let mines = Vec::from_iter(field.doubts().filter(|&at| risks[at] == 1.0));
    mines.into_iter().for_each(|at| field.settle(at, Known::Mine));
    let (doubt, mut effort) = (field.doubt(question.mines), EFFORT);
    odds.weigh(&doubt, budget)?;
    // With no total, a game has no end to search for. The search keeps up to a byte a step.
    effort.layouts = if question.mines.is_some() { effort.layouts } else { 0 };
    effort.work = effort.work.min(budget.memory() / 2);
    let half = budget.less_memory(budget.memory() / 2);
    Guesser::new(field, effort).choose(field, &doubt, odds, &half)
}
