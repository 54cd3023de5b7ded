//! Grids with their clues, solutions and pencil marks.

use igolka_messages::{Lang, Message, message};
use igolka_picture::{Cells, Entry, Fill, Ink, Link, Panel, Pencil, Scene, Tint, View};
use igolka_rules::Answer;
use igolka_rules::sudoku::{
    Candidate, Count, Explain, Generate, Grids, Level, List, Listed, Puzzle, Shape, Solution,
    Solve, Step, Technique, Unit,
};

use super::super::explain::Sheet;
use super::super::web::{Web, allowed, bits};
use super::steps::numbered;

/// The most cells that a picture of many grids shows; the grids past that are left out.
pub const PANELS: usize = 120 * 81;

/// The clues in black, and the rest of `digits` in blue.
fn grid(puzzle: &Puzzle, digits: &[u8]) -> Cells {
    let (shape, size) = (puzzle.shape(), puzzle.size());
    let entry = |(&digit, &clue): (&u8, &u8)| Entry {
        text: if digit == 0 { String::new() } else { puzzle.symbols().of(digit) },
        ink: if clue == 0 { Ink::Found } else { Ink::Plain },
        ..Entry::default()
    };
    let mut entries: Vec<Entry> = digits.iter().zip(puzzle.clues()).map(entry).collect();
    let diagonals = shape.units().iter().filter(|unit| matches!(unit.0, Unit::Diagonal(_)));
    diagonals.flat_map(|unit| &unit.1).for_each(|&at| entries[at].fill = Fill::Shade);
    let regions = shape.regions().iter().map(|&region| region.into()).collect();
    Cells {
        columns: size,
        rows: size,
        entries,
        regions,
        pencil_columns: (size - 1).isqrt() + 1,
        ..Cells::default()
    }
}

fn pencil(puzzle: &Puzzle, digits: u64) -> Vec<Pencil> {
    let mark = |digit: usize| Pencil {
        place: digit as u8,
        text: puzzle.symbols().of(digit as u8 + 1),
        tint: Tint::None,
    };
    bits(digits).map(mark).collect()
}

fn panel(cells: Cells, caption: Message, lang: Lang) -> Panel {
    Panel { caption: caption.in_lang(lang), view: View::Cells(cells) }
}

fn solved(puzzle: &Puzzle, line: Option<&String>) -> Cells {
    let digits = line.and_then(|line| puzzle.solution(line).ok());
    grid(puzzle, digits.as_deref().unwrap_or(puzzle.clues()))
}

fn solution_scene(puzzle: &Puzzle, outcome: &Solution, lang: Lang) -> Scene {
    let mut first = solved(puzzle, outcome.value.as_ref());
    for at in outcome.clashing(puzzle).unwrap_or_default() {
        let entry = &mut first.entries[at];
        (entry.ink, entry.fill, first.numbered) = (Ink::Wrong, Fill::Bad, true);
        entry.pencil = pencil(puzzle, if puzzle.clues()[at] == 0 { puzzle.allowed(at) } else { 0 });
    }
    if outcome.second.is_none() {
        return Scene {
            columns: 1,
            panels: vec![panel(first, super::solution_report(puzzle, outcome).headline, lang)],
        };
    }
    let mut second = solved(puzzle, outcome.second.as_ref());
    for (a, b) in
        first.entries.iter_mut().zip(&mut second.entries).filter(|(a, b)| a.text != b.text)
    {
        (a.fill, b.fill) = (Fill::Focus, Fill::Focus);
    }
    let panels = vec![
        panel(first, message!("sudoku-first"), lang),
        panel(second, message!("sudoku-second"), lang),
    ];
    Scene { columns: 2, panels }
}

/// The solution, two of them, or the clues that clash.
pub fn solve_scene(answer: &Answer<Solve>, lang: Lang) -> Scene {
    solution_scene(&answer.question.puzzle, &answer.outcome, lang)
}

/// One of the solutions.
pub fn count_scene(answer: &Answer<Count>, lang: Lang) -> Scene {
    let cells = solved(&answer.question.puzzle, answer.outcome.witness.as_ref());
    Scene { columns: 1, panels: vec![panel(cells, super::count_report(answer).headline, lang)] }
}

/// The empty grid.
pub fn grids_scene(answer: &Answer<Grids>, lang: Lang) -> Scene {
    let size = answer.question.size;
    let empty = Shape::new(size).and_then(|shape| Puzzle::new(shape, vec![0; size * size]));
    let panel =
        |puzzle: Puzzle| panel(solved(&puzzle, None), super::grids_report(answer).headline, lang);
    Scene { columns: 1, panels: empty.into_iter().map(panel).collect() }
}

fn step_cells(puzzle: &Puzzle, sheet: &Sheet, step: &Step) -> Cells {
    let mut cells = grid(puzzle, &sheet.grid);
    cells.numbered = true;
    let fish =
        matches!(step.technique, Technique::XWing | Technique::Swordfish | Technique::Jellyfish);
    let shaded = &step.units[..if fish { step.units.len() / 2 } else { step.units.len().min(1) }];
    let units = puzzle.shape().units().iter().filter(|unit| shaded.contains(&unit.0));
    units.flat_map(|unit| &unit.1).for_each(|&at| {
        cells.entries[at].fill = if step.place.is_some() { Fill::Shade } else { Fill::Focus }
    });
    if let Some(placed) = step.place {
        let entry = &mut cells.entries[sheet.index(placed)];
        (entry.text, entry.fill) = (puzzle.symbols().of(placed.digit), Fill::Focus);
    }
    if step.technique.level() == Level::Easy {
        return cells;
    }
    cells
        .entries
        .iter_mut()
        .zip(&sheet.candidates)
        .for_each(|(entry, &digits)| entry.pencil = pencil(puzzle, digits));
    let mut tint = |mark: &Candidate, tint| {
        let marks = cells.entries[sheet.index(*mark)].pencil.iter_mut();
        marks.filter(|pencil| pencil.place + 1 == mark.digit).for_each(|pencil| pencil.tint = tint);
    };
    let is_chain = step.technique.level() == Level::Expert;
    for (index, mark) in step.pattern.iter().enumerate() {
        tint(mark, if is_chain && index % 2 == 0 { Tint::Other } else { Tint::Pattern });
    }
    step.others.iter().for_each(|mark| tint(mark, Tint::Other));
    step.cases
        .iter()
        .take(1)
        .flat_map(|case| &case.forced)
        .for_each(|mark| tint(mark, Tint::Pattern));
    step.cases
        .iter()
        .filter(|case| case.depth == 1)
        .filter_map(|case| case.forced.first())
        .for_each(|mark| tint(mark, Tint::Other));
    step.remove.iter().for_each(|mark| tint(mark, Tint::Removed));
    if let [case] = step.cases.as_slice() {
        let lacking = puzzle
            .shape()
            .units()
            .iter()
            .filter(|unit| case.lacking.is_some_and(|lacking| lacking.0 == unit.0));
        let empty = case.empty.and_then(|cell| cell.index(puzzle.size()).ok());
        lacking
            .flat_map(|unit| unit.1.clone())
            .chain(empty)
            .for_each(|at| cells.entries[at].fill = Fill::Bad);
    }
    let end = |mark: Candidate| (sheet.index(mark), mark.digit - 1);
    let link = |(index, ends): (usize, &[Candidate])| Link {
        from: end(ends[0]),
        to: end(ends[1]),
        strong: index % 2 == 0,
    };
    cells.links = step.pattern.windows(2).enumerate().filter(|_| is_chain).map(link).collect();
    cells
}

/// A panel for each step. `briefly` keeps only the first of the hardest, which suits a terminal.
pub fn explain_scene(answer: &Answer<Explain>, briefly: bool, lang: Lang) -> Scene {
    let (puzzle, steps) = (&answer.question.puzzle, &answer.outcome.steps);
    let Some(hardest) = (0..steps.len()).rev().max_by_key(|&index| steps[index].technique) else {
        return solution_scene(puzzle, &answer.outcome.solution, lang);
    };
    let (web, room) = (Web::new(puzzle.shape()), PANELS / puzzle.shape().area());
    let (mut sheet, mut panels) = (Sheet::new(&web, puzzle.clues(), allowed(puzzle)), Vec::new());
    for (index, step) in steps.iter().enumerate() {
        // A long solution has room only for the steps that are not singles.
        let shown = if briefly {
            index == hardest
        } else {
            steps.len() <= room || index == hardest || step.place.is_none()
        };
        if shown && panels.len() < room {
            let caption = if answer.question.hint {
                super::step_words(puzzle, step)
            } else {
                numbered(index + 1, puzzle, step)
            };
            panels.push(panel(step_cells(puzzle, &sheet, step), caption, lang));
        }
        sheet.take(step);
    }
    Scene { columns: panels.len().isqrt().min(6), panels }
}

/// The first puzzles of a list, each with the solution that `line` gives.
pub fn list_scene<Q: Listed>(
    answer: &Answer<List<Q>>,
    line: fn(&Q::Outcome) -> Option<&String>,
    lang: Lang,
) -> Scene {
    let mut cells = 0;
    let answers = (1..)
        .zip(&answer.outcome.answers)
        .filter_map(|(number, each)| Some((number, each.as_ref()?)));
    let shown = answers.take_while(|(_, each)| {
        cells += each.question.puzzle().shape().area();
        cells <= PANELS
    });
    let panel = |(number, each): (usize, &Answer<Q>)| {
        panel(
            solved(each.question.puzzle(), line(&each.outcome)),
            message!("sudoku-puzzle", number = number),
            lang,
        )
    };
    let panels: Vec<Panel> = shown.map(panel).collect();
    Scene { columns: panels.len().isqrt(), panels }
}

/// Some new puzzles to print, or their answers.
pub fn sheet(
    answer: &Answer<Generate>,
    numbers: std::ops::Range<usize>,
    answers: bool,
    lang: Lang,
) -> Scene {
    let made = (1..).zip(&answer.outcome.puzzles).skip(numbers.start).take(numbers.len());
    let panel = |(number, made): (usize, &igolka_rules::sudoku::Made)| {
        let cells =
            solved(&made.puzzle(&answer.question.shape).ok()?, answers.then_some(&made.solution));
        let level = message!("sudoku-level", name = made.level.name());
        Some(panel(cells, message!("sudoku-sheet-caption", number = number, level = level), lang))
    };
    let panels: Vec<Panel> = made.filter_map(panel).collect();
    Scene { columns: panels.len().isqrt().max(1), panels }
}
