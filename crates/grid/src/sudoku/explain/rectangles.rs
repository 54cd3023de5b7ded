//! Unique rectangles. If four cells held only two digits, and exchanging them kept every unit whole,
//! the puzzle would have two solutions. So some corner takes another digit.

use igolka_rules::sudoku::{Step, Technique};

use super::super::web::bits;
use super::Sheet;

pub fn unique_rectangle(sheet: &Sheet) -> Option<Step> {
    let (web, size) = (sheet.web, sheet.web.size);
    sheet.cells_with(2).into_iter().find_map(|corner| {
        let (digits, row, column) = (sheet.candidates[corner], corner / size, corner % size);
        let fits = |&at: &usize| at != corner && sheet.candidates[at] & digits == digits;
        let beside = (0..size).map(|other| row * size + other).filter(fits);
        let under = (0..size).map(|other| other * size + column).filter(fits);
        let mut corners =
            beside.flat_map(|b| under.clone().map(move |c| [corner, b, c, c - column + b % size]));
        corners.find_map(|corners| {
            let [a, b, c, d] = corners.map(|at| web.units_of[at]);
            // Each unit must hold as many corners of one diagonal as of the other.
            (fits(&corners[3]) && a ^ d == b ^ c && a & d == b & c)
                .then(|| avoid(sheet, corners, digits))?
        })
    })
}

fn avoid(sheet: &Sheet, corners: [usize; 4], digits: u64) -> Option<Step> {
    let extras = sheet.marks(corners, !digits);
    let mut roof: Vec<usize> = extras.iter().map(|extra| extra.0).collect();
    roof.dedup();
    let step = |remove: Vec<_>, units: &[usize]| {
        let mut step = sheet.step(
            Technique::UniqueRectangle,
            &remove,
            &sheet.marks(corners, digits),
            units,
        )?;
        step.others = sheet.named(&extras);
        Some(step)
    };
    let &(_, extra) = extras.first()?;
    if let [only] = roof[..] {
        return step(sheet.marks([only], digits), &[]);
    }
    let one_extra = || {
        extras.iter().all(|mark| mark.1 == extra).then(|| step(sheet.seeing(&roof, extra), &[]))?
    };
    // One of the roof's two cells takes a digit that has no other place, so the other may not take its mate.
    let confined = || {
        let &[a, b] = &roof[..] else { return None };
        bits(sheet.web.units_of[a] & sheet.web.units_of[b]).find_map(|unit| {
            let digit = bits(digits).find(|&digit| sheet.places(unit, digit).count() == 2)?;
            step(sheet.marks([a, b], digits ^ 1 << digit), &[unit])
        })
    };
    one_extra().or_else(confined)
}
