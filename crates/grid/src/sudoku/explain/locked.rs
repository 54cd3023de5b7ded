//! Singles and locked candidates: what one cell, or one digit in one unit, shows.

use igolka_rules::sudoku::{Step, Technique};

use super::super::web::bits;
use super::Sheet;

pub fn hidden_single(sheet: &Sheet) -> Option<Step> {
    (0..sheet.web.unit_count()).find_map(|unit| {
        let cells = sheet.web.cells(unit).iter().map(|&at| sheet.candidates[at]);
        let (once, twice) =
            cells.fold((0, 0), |(once, twice), cell| (once | cell, twice | once & cell));
        let digit = bits(once & !twice).next()?;
        let mut step = Step::new(Technique::HiddenSingle);
        step.place = Some(sheet.candidate((sheet.places(unit, digit).next()?, digit)));
        step.units.push(sheet.unit(unit));
        Some(step)
    })
}

pub fn naked_single(sheet: &Sheet) -> Option<Step> {
    let at = sheet.candidates.iter().position(|cell| cell.is_power_of_two())?;
    let mut step = Step::new(Technique::NakedSingle);
    step.place = Some(sheet.candidate((at, sheet.candidates[at].trailing_zeros() as usize)));
    Some(step)
}

pub fn locked_candidates(sheet: &Sheet) -> Option<Step> {
    let web = sheet.web;
    let mut pairs =
        (0..web.unit_count()).flat_map(|unit| (0..web.size).map(move |digit| (unit, digit)));
    pairs.find_map(|(unit, digit)| {
        let shared = sheet.places(unit, digit).map(|at| web.units_of[at]).reduce(|a, b| a & b)?;
        bits(shared & !(1 << unit)).find_map(|other| {
            let outside =
                sheet.places(other, digit).filter(|&at| web.units_of[at] >> unit & 1 == 0);
            let inside = sheet.marks(sheet.places(unit, digit), 1 << digit);
            sheet.step(
                Technique::LockedCandidates,
                &sheet.marks(outside, 1 << digit),
                &inside,
                &[unit, other],
            )
        })
    })
}
