//! Wings: one of a few cells must take a digit, so nothing that sees them all can.

use igolka_rules::sudoku::{Step, Technique};

use super::super::web::bits;
use super::Sheet;

/// A pivot with `count` candidates sees two pairs that share a digit. The pattern starts at the pivot.
pub fn pivoted(sheet: &Sheet, technique: Technique, count: u32) -> Option<Step> {
    let pairs = sheet.cells_with(2);
    sheet.cells_with(count).into_iter().find_map(|pivot| {
        let wings: Vec<usize> =
            pairs.iter().copied().filter(|&at| sheet.web.sees(pivot, at)).collect();
        let mut couples = wings
            .iter()
            .enumerate()
            .flat_map(|(index, &a)| wings[index + 1..].iter().map(move |&b| (a, b)));
        couples.find_map(|(a, b)| {
            let (left, right) = (sheet.candidates[a], sheet.candidates[b]);
            let wanted = if count == 2 { left ^ right } else { left | right };
            let digit = bits(left & right)
                .next()
                .filter(|_| left != right && sheet.candidates[pivot] == wanted)?;
            let holders = &[a, b, pivot][..count as usize];
            sheet.step(
                technique,
                &sheet.seeing(holders, digit),
                &sheet.marks([pivot, a, b], u64::MAX),
                &[],
            )
        })
    })
}

/// Two like pairs would between them leave a unit no place for one digit, so one takes the other.
pub fn w_wing(sheet: &Sheet) -> Option<Step> {
    let (pairs, web) = (sheet.cells_with(2), sheet.web);
    let links: Vec<_> = (0..web.size).map(|digit| sheet.strong_links(digit)).collect();
    let couples = pairs
        .iter()
        .enumerate()
        .flat_map(|(index, &a)| pairs[index + 1..].iter().map(move |&b| (a, b)));
    couples.filter(|&(a, b)| sheet.candidates[a] == sheet.candidates[b]).find_map(|(a, b)| {
        bits(sheet.candidates[a]).find_map(|digit| {
            let joins = |c, d| web.sees(a, c) && web.sees(b, d) && c != b && d != a;
            let &(unit, ends) =
                links[digit].iter().find(|&&(_, [c, d])| joins(c, d) || joins(d, c))?;
            let other = bits(sheet.candidates[a] ^ 1 << digit).next()?;
            let (remove, pattern) = (sheet.seeing(&[a, b], other), sheet.marks([a, b], u64::MAX));
            let mut step = sheet.step(Technique::WWing, &remove, &pattern, &[unit])?;
            step.others = sheet.named(&ends.map(|at| (at, digit)));
            Some(step)
        })
    })
}
