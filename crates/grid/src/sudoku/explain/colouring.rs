//! Simple colouring: along a digit's strong links its places are true and false by turns.

use igolka_rules::sudoku::{Step, Technique};

use super::Sheet;

/// The pattern is one colour and the others are the other. If the step removes its own pattern, two
/// cells of that colour see each other.
pub fn colouring(sheet: &Sheet) -> Option<Step> {
    (0..sheet.web.size).find_map(|digit| {
        let mut links: Vec<[usize; 2]> =
            sheet.strong_links(digit).into_iter().map(|link| link.1).collect();
        while let Some([a, b]) = links.pop() {
            let mut colours = [vec![a], vec![b]];
            let colour_of = |colours: &[Vec<usize>; 2], at| {
                colours.iter().position(|colour| colour.contains(&at))
            };
            while let Some(index) = links
                .iter()
                .position(|ends| ends.iter().any(|&at| colour_of(&colours, at).is_some()))
            {
                let ends = links.swap_remove(index);
                match ends.map(|at| colour_of(&colours, at)) {
                    [Some(colour), None] => colours[1 - colour].push(ends[1]),
                    [None, Some(colour)] => colours[1 - colour].push(ends[0]),
                    _ => {}
                }
            }
            if let Some(step) = conclude(sheet, digit, colours) {
                return Some(step);
            }
        }
        None
    })
}

fn conclude(sheet: &Sheet, digit: usize, mut colours: [Vec<usize>; 2]) -> Option<Step> {
    let sees = |at: usize, colour: &[usize]| colour.iter().any(|&other| sheet.web.sees(at, other));
    let clashes = |colour: &[usize]| colour.iter().any(|&at| sees(at, colour));
    colours.iter_mut().for_each(|colour| colour.sort_unstable());
    colours.sort_by_key(|colour| !clashes(colour));
    let [first, second] = &colours;
    let trapped = (0..sheet.grid.len())
        .filter(|&at| sheet.has((at, digit)) && sees(at, first) && sees(at, second));
    let remove: Vec<usize> = if clashes(first) { first.clone() } else { trapped.collect() };
    let marks = |cells: &[usize]| sheet.marks(cells.iter().copied(), 1 << digit);
    let mut step = sheet.step(Technique::Colouring, &marks(&remove), &marks(first), &[])?;
    step.others = sheet.named(&marks(second));
    Some(step)
}
