//! `sudoku.explain`: one function a technique, tried from the easiest.

mod chains;
mod colouring;
mod forcing;
mod locked;
mod rectangles;
mod sheet;
mod subsets;
mod trial;
mod wings;

use igolka_engines::{Budget, Stop};
use igolka_rules::Answer;
use igolka_rules::sudoku::{Explain, Explanation, Level, Step, Technique};

use super::solve::solution;
use super::solver::Solver;
use super::web::{Web, allowed};
pub(super) use sheet::Sheet;

/// Solves a puzzle as a person would.
pub fn explain(question: &Explain, budget: &Budget) -> Answer<Explain> {
    explain_with(&mut Solver::new(question.puzzle.shape()), question, budget)
}

pub(super) fn explain_with(
    solver: &mut Solver,
    question: &Explain,
    budget: &Budget,
) -> Answer<Explain> {
    let (puzzle, mut outcome) = (&question.puzzle, Explanation::default());
    let (solved, mut stop) = solution(solver, puzzle, budget);
    outcome.solution = solved;
    if let (Some(true), Some(rows)) = (outcome.solution.unique, &outcome.solution.witness) {
        let (mut sheet, truth) =
            (Sheet::new(&solver.web, puzzle.clues(), allowed(puzzle)), rows.concat());
        while stop.is_none() && !sheet.is_full() && (!question.hint || outcome.steps.is_empty()) {
            match next(&mut sheet, Technique::ALL, &truth, budget)
                .and_then(|step| step.ok_or(Stop::Size))
            {
                Ok(step) => outcome.steps.push(step),
                Err(reason) => stop = Some(reason),
            }
        }
    }
    let hardest = outcome.hardest(puzzle);
    (outcome.rating, outcome.level) =
        (hardest.map(Technique::rating), hardest.map(Technique::level));
    super::answer(
        question,
        outcome.status(question),
        outcome.claims(puzzle, solver.method),
        outcome,
        stop,
    )
}

/// The hardest technique that a puzzle with just this solution needs.
pub(super) fn hardest(
    web: &Web,
    clues: &[u8],
    truth: &[u8],
    budget: &Budget,
) -> Result<Technique, Stop> {
    let (mut sheet, mut hardest) = (Sheet::of_clues(web, clues), Technique::HiddenSingle);
    let (last_resort, others) = Technique::ALL.split_last().expect("there are techniques");
    while !sheet.is_full() && hardest != *last_resort {
        hardest = hardest.max(
            next(&mut sheet, others, truth, budget)?.map_or(*last_resort, |step| step.technique),
        );
    }
    Ok(hardest)
}

/// Whether the techniques up to a level solve a puzzle, which shows that its solution is the only one.
pub(super) fn yields_to(
    level: Level,
    web: &Web,
    allowed: &[u64],
    truth: &[u8],
    budget: &Budget,
) -> Result<bool, Stop> {
    let fits = |technique: &Technique| {
        (Level::Medium..=level).contains(&technique.level())
            && *technique != Technique::UniqueRectangle
    };
    let (techniques, mut candidates): (Vec<_>, _) =
        (Technique::ALL.iter().copied().filter(fits).collect(), allowed.to_vec());
    loop {
        web.settle_all(&mut candidates);
        let mut sheet = Sheet::new(web, &super::web::digits(&candidates), candidates.clone());
        let Some(step) = next(&mut sheet, &techniques, truth, budget)? else {
            return Ok(sheet.is_full());
        };
        step.remove
            .iter()
            .for_each(|&removed| candidates[sheet.index(removed)] &= !(1 << (removed.digit - 1)));
    }
}

/// Takes the first step that any of the techniques finds. `truth` only spares the forcing chains
/// from suppositions that cannot fail.
pub(super) fn next(
    sheet: &mut Sheet,
    techniques: &[Technique],
    truth: &[u8],
    budget: &Budget,
) -> Result<Option<Step>, Stop> {
    budget.check()?;
    for &technique in techniques {
        let found = match technique {
            Technique::HiddenSingle => locked::hidden_single(sheet),
            Technique::NakedSingle => locked::naked_single(sheet),
            Technique::LockedCandidates => locked::locked_candidates(sheet),
            Technique::NakedPair => subsets::naked(sheet, technique, 2),
            Technique::NakedTriple => subsets::naked(sheet, technique, 3),
            Technique::NakedQuad => subsets::naked(sheet, technique, 4),
            Technique::HiddenPair => subsets::hidden(sheet, technique, 2),
            Technique::HiddenTriple => subsets::hidden(sheet, technique, 3),
            Technique::HiddenQuad => subsets::hidden(sheet, technique, 4),
            Technique::XWing => subsets::fish(sheet, technique, 2),
            Technique::Swordfish => subsets::fish(sheet, technique, 3),
            Technique::Jellyfish => subsets::fish(sheet, technique, 4),
            Technique::XyWing => wings::pivoted(sheet, technique, 2),
            Technique::XyzWing => wings::pivoted(sheet, technique, 3),
            Technique::WWing => wings::w_wing(sheet),
            Technique::UniqueRectangle => rectangles::unique_rectangle(sheet),
            Technique::Colouring => colouring::colouring(sheet),
            Technique::XChain | Technique::XyChain | Technique::Chain => {
                chains::shortest(sheet, technique, budget)?
            }
            Technique::ForcingChain => forcing::chain(sheet, truth, budget)?,
            _ => forcing::cases(sheet, truth, budget)?,
        };
        if let Some(step) = found {
            sheet.take(&step);
            return Ok(Some(step));
        }
    }
    Ok(None)
}
