//! The last resort: suppose a candidate, and follow singles to a contradiction, by cases if need be.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use igolka_engines::{Budget, Stop};
use igolka_rules::sudoku::{Case, Cell, Step, Technique};

use super::Sheet;
use super::sheet::Mark;
use super::trial::{Choice, Trial};

/// How many suppositions are argued by cases, for the shortest to be shown.
const TRIED: usize = 4;
/// An argument may have this many cases, divided by the cells.
const MOST_CASES: usize = 160_000;

/// Why the last supposition of a trial fails, and which of the trial's entries that takes.
struct Argument {
    cases: Vec<Case>,
    needed: Vec<bool>,
}

struct Arguer<'a> {
    sheet: &'a Sheet<'a>,
    /// How many more cases there may be.
    room: usize,
    budget: &'a Budget,
}

impl Arguer<'_> {
    /// The supposition is entry `first` of the trial.
    fn refute(
        &mut self,
        trial: &Trial,
        first: usize,
        depth: usize,
    ) -> Result<Option<Argument>, Stop> {
        self.budget.check()?;
        let Some(room) = self.room.checked_sub(1) else { return Ok(None) };
        self.room = room;
        let (mut cases, mut needed) = (vec![Case::default()], vec![false; trial.forced.len()]);
        let Some(choice) = trial.failed.or_else(|| (room > 1).then(|| most_telling(trial))?) else {
            return Ok(None);
        };
        trial.blame(choice, None, &mut needed);
        match (trial.failed, self.sheet) {
            (Some(Choice::Cell(at)), sheet) => cases[0].empty = Some(Cell::at(at, sheet.web.size)),
            (Some(Choice::Place(unit, digit)), sheet) => {
                cases[0].lacking = Some((sheet.unit(unit), digit as u8 + 1))
            }
            (None, _) => {
                let mut options: Vec<Trial> =
                    trial.options(choice).into_iter().map(|mark| trial.supposing(mark)).collect();
                options.sort_by_key(|option| option.failed.is_none());
                for option in &options {
                    let Some(inner) = self.refute(option, trial.forced.len(), depth + 1)? else {
                        return Ok(None);
                    };
                    needed
                        .iter_mut()
                        .zip(inner.needed)
                        .for_each(|(needed, inner)| *needed |= inner);
                    cases.extend(inner.cases);
                }
            }
        }
        let shown = (first..needed.len()).filter(|&entry| entry == first || needed[entry]);
        cases[0].forced = shown.map(|entry| self.sheet.candidate(trial.forced[entry].0)).collect();
        cases[0].depth = depth;
        Ok(Some(Argument { cases, needed }))
    }
}

/// The choice with the fewest options that do not fail at once, and then with the most that follows.
fn most_telling(trial: &Trial) -> Option<Choice> {
    let mut gains = BTreeMap::new();
    let mut gain = |mark: Mark| {
        *gains.entry(mark).or_insert_with(|| {
            let option = trial.supposing(mark);
            option.failed.is_none().then(|| option.forced.len() - trial.forced.len())
        })
    };
    let mut best = None;
    for choice in trial.narrowest() {
        let alive: Vec<usize> = trial.options(choice).into_iter().filter_map(&mut gain).collect();
        let merit = (
            alive.len(),
            Reverse(alive.iter().fold(1_usize, |product, gain| product.saturating_mul(gain + 1))),
        );
        if alive.is_empty() {
            return Some(choice);
        } else if best.is_none_or(|(least, _)| merit < least) {
            best = Some((merit, choice));
        }
    }
    best.map(|best| best.1)
}

fn is_false(truth: &[u8], &(at, digit): &Mark) -> bool {
    usize::from(truth[at]) != digit + 1
}

fn step(sheet: &Sheet, technique: Technique, (mark, cases): (Mark, Vec<Case>)) -> Option<Step> {
    let mut step = sheet.step(technique, &[mark], &[], &[])?;
    step.cases = cases;
    Some(step)
}

/// The candidates whose removal leaves the least of some choice.
fn fruitful(start: &Trial) -> Vec<Mark> {
    let mut marks: Vec<Mark> =
        start.narrowest().into_iter().flat_map(|choice| start.options(choice)).collect();
    marks.sort_unstable();
    marks.dedup();
    marks
}

/// The shortest chain of singles to a contradiction; one that leads to a single counts half.
pub fn chain(sheet: &Sheet, truth: &[u8], budget: &Budget) -> Result<Option<Step>, Stop> {
    let (start, mut found) = (Trial::new(sheet), Vec::new());
    for mark in sheet.all_marks().into_iter().filter(|mark| is_false(truth, mark)) {
        let argument = Arguer { sheet, room: 1, budget }.refute(&start.supposing(mark), 0, 0)?;
        found.extend(argument.map(|argument| (mark, argument.cases)));
    }
    let fruitful = fruitful(&start);
    let length = |(mark, cases): &(Mark, Vec<Case>)| {
        cases[0].forced.len() * if fruitful.contains(mark) { 1 } else { 2 }
    };
    Ok(found
        .into_iter()
        .min_by_key(length)
        .and_then(|best| step(sheet, Technique::ForcingChain, best)))
}

pub fn cases(sheet: &Sheet, truth: &[u8], budget: &Budget) -> Result<Option<Step>, Stop> {
    let (start, mut best) = (Trial::new(sheet), None::<(Mark, Vec<Case>)>);
    let mut marks: Vec<Mark> =
        fruitful(&start).into_iter().filter(|mark| is_false(truth, mark)).collect();
    marks.sort_by_cached_key(|&mark| Reverse(start.supposing(mark).forced.len()));
    for &mark in marks.iter().take(TRIED) {
        let room = best.as_ref().map_or(MOST_CASES / sheet.grid.len(), |best| best.1.len() - 1);
        let argument = Arguer { sheet, room, budget }.refute(&start.supposing(mark), 0, 0)?;
        best = argument.map(|argument| (mark, argument.cases)).or(best);
    }
    Ok(best.and_then(|best| step(sheet, Technique::ForcingCases, best)))
}
