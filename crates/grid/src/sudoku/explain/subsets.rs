//! Subsets and fish, which are one idea: so many things have just as many places between them, and
//! so leave those places to nothing else.

use igolka_rules::sudoku::{Step, Technique};

use super::super::web::bits;
use super::Sheet;

/// Shows `visit` each choice of `count` of the `things` whose places are that many, with those places.
fn tight(
    things: &[u64],
    count: u32,
    visit: &mut dyn FnMut(u64, u64) -> Option<Step>,
) -> Option<Step> {
    fn extend(
        things: &[u64],
        count: u32,
        chosen: u64,
        places: u64,
        visit: &mut dyn FnMut(u64, u64) -> Option<Step>,
    ) -> Option<Step> {
        if chosen.count_ones() == count {
            return visit(chosen, places);
        }
        let after = (u64::BITS - chosen.leading_zeros()) as usize;
        (after..things.len())
            .filter(|&next| things[next] != 0 && (places | things[next]).count_ones() <= count)
            .find_map(|next| {
                extend(things, count, chosen | 1 << next, places | things[next], visit)
            })
    }
    extend(things, count, 0, 0, visit)
}

/// The cells of a unit at these positions.
fn cells<'a>(sheet: &'a Sheet, unit: usize, positions: u64) -> impl Iterator<Item = usize> + 'a {
    bits(positions & sheet.web.shape.all_digits())
        .map(move |position| sheet.web.cells(unit)[position])
}

pub fn naked(sheet: &Sheet, technique: Technique, count: u32) -> Option<Step> {
    (0..sheet.web.unit_count()).find_map(|unit| {
        let digits: Vec<u64> =
            sheet.web.cells(unit).iter().map(|&at| sheet.candidates[at]).collect();
        tight(&digits, count, &mut |chosen, digits| {
            let marks = |positions| sheet.marks(cells(sheet, unit, positions), digits);
            sheet.step(technique, &marks(!chosen), &marks(chosen), &[unit])
        })
    })
}

pub fn hidden(sheet: &Sheet, technique: Technique, count: u32) -> Option<Step> {
    (0..sheet.web.unit_count()).find_map(|unit| {
        let positions: Vec<u64> =
            (0..sheet.web.size).map(|digit| sheet.positions(unit, digit)).collect();
        tight(&positions, count, &mut |chosen, positions| {
            let marks = |digits| sheet.marks(cells(sheet, unit, positions), digits);
            sheet.step(technique, &marks(!chosen), &marks(chosen), &[unit])
        })
    })
}

/// Its units are the lines that confine the digit, and then the lines across them.
pub fn fish(sheet: &Sheet, technique: Technique, count: u32) -> Option<Step> {
    let size = sheet.web.size;
    let (rows, columns) = (size, 2 * size);
    let mut ways = (0..size).flat_map(|digit| [(digit, rows, columns), (digit, columns, rows)]);
    ways.find_map(|(digit, along, across)| {
        let positions: Vec<u64> =
            (0..size).map(|line| sheet.positions(along + line, digit)).collect();
        tight(&positions, count, &mut |base, cover| {
            let marks = |lines| {
                sheet.marks(
                    bits(cover).flat_map(|line| cells(sheet, across + line, lines)),
                    1 << digit,
                )
            };
            let units: Vec<usize> = bits(base)
                .map(|line| along + line)
                .chain(bits(cover).map(|line| across + line))
                .collect();
            sheet.step(technique, &marks(!base), &marks(base), &units)
        })
    })
}
