//! Each step as a sentence.

use igolka_messages::{Message, message};
use igolka_rules::sudoku::{Candidate, Case, Puzzle, Step, Technique, Unit};

use super::{listed, technique};

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.fold(Vec::new(), |mut kept, item| {
        kept.extend((!kept.contains(&item)).then_some(item));
        kept
    })
}

fn cells(marks: &[Candidate]) -> Vec<String> {
    distinct(marks.iter().map(|mark| mark.cell.to_string()))
}

fn digits(puzzle: &Puzzle, marks: &[Candidate]) -> String {
    let mut digits = distinct(marks.iter().map(|mark| mark.digit));
    digits.sort_unstable();
    listed(digits.into_iter().map(|digit| puzzle.symbols().of(digit)))
}

fn written(puzzle: &Puzzle, mark: &Candidate, sign: char) -> String {
    format!("{}{sign}{}", mark.cell, puzzle.symbols().of(mark.digit))
}

/// The lines of a fish, which are all of one kind.
fn lines(units: &[Unit]) -> Message {
    let number = |unit: &Unit| unit.to_string().replace(|c: char| !c.is_ascii_digit(), "");
    let kind = if matches!(units.first(), Some(Unit::Row(_))) { "row" } else { "column" };
    message!("sudoku-in-lines", kind = kind, numbers = listed(units.iter().map(number)))
}

fn reason(puzzle: &Puzzle, step: &Step) -> Message {
    use Technique::*;
    let Step { pattern, others, units, .. } = step;
    let within =
        |nth: usize| units.get(nth).map_or(message!("plain", text = ""), |unit| unit.within());
    let (named, held, lost) =
        (cells(pattern), digits(puzzle, pattern), digits(puzzle, &step.remove));
    let all = listed(named.clone());
    match step.technique {
        HiddenSingle => message!(
            "sudoku-hidden-single",
            place = within(0),
            digit = digits(puzzle, step.place.as_slice())
        ),
        NakedSingle => message!("sudoku-naked-single"),
        LockedCandidates => {
            message!("sudoku-locked", place = within(0), digit = held, other = within(1))
        }
        NakedPair | NakedTriple | NakedQuad => {
            message!("sudoku-naked", place = within(0), cells = all, digits = held)
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            message!("sudoku-hidden", place = within(0), cells = all, digits = held)
        }
        XWing | Swordfish | Jellyfish => {
            let (base, cover) = units.split_at(units.len() / 2);
            message!("sudoku-fish", place = lines(base), digit = held, other = lines(cover))
        }
        XyWing | XyzWing => {
            let holders = listed(cells(
                &pattern
                    .iter()
                    .copied()
                    .filter(|mark| step.remove.iter().any(|lost| lost.digit == mark.digit))
                    .collect::<Vec<_>>(),
            ));
            message!(
                "sudoku-wing",
                pivot = listed(named.into_iter().take(1)),
                cells = holders,
                digit = lost
            )
        }
        WWing => message!(
            "sudoku-w-wing",
            cells = all,
            other = digits(puzzle, others),
            place = within(0),
            digit = lost
        ),
        UniqueRectangle => {
            let extras = listed(others.iter().map(|mark| written(puzzle, mark, '=')));
            let deadly = message!("sudoku-rectangle", cells = all, digits = held, extras = extras);
            let confined = message!(
                "sudoku-rectangle-unit",
                place = within(0),
                cells = listed(cells(others)),
                digit = digits(
                    puzzle,
                    &pattern
                        .iter()
                        .copied()
                        .filter(|mark| step.remove.iter().all(|lost| lost.digit != mark.digit))
                        .collect::<Vec<_>>()
                )
            );
            if units.is_empty() {
                deadly
            } else {
                message!("both", first = deadly, second = confined)
            }
        }
        Colouring => {
            let kind = if step.remove == *pattern { "clash" } else { "trap" };
            message!(
                "sudoku-colouring",
                digit = held,
                first = all,
                second = listed(cells(others)),
                kind = kind
            )
        }
        XChain | XyChain | Chain => {
            let links = pattern
                .iter()
                .zip(['≠', '='].into_iter().cycle())
                .map(|(mark, sign)| written(puzzle, mark, sign));
            let ends = [pattern.first(), pattern.last()]
                .map(|end| listed(end.map(|mark| written(puzzle, mark, '='))));
            let [first, last] = ends;
            message!("sudoku-chain", chain = listed(links), first = first, last = last)
        }
        _ => match step.cases.as_slice() {
            [only] => case(puzzle, only),
            _ => message!("sudoku-by-cases", cases = step.cases.len().saturating_sub(1)),
        },
    }
}

fn case(puzzle: &Puzzle, case: &Case) -> Message {
    let mut forced = case.forced.iter().map(|mark| written(puzzle, mark, '='));
    let (supposed, then) = (listed(forced.next()), listed(forced));
    let end = match (case.empty, case.lacking) {
        (Some(cell), _) => message!("sudoku-cell-empty", cell = cell.to_string()),
        (_, Some((unit, digit))) => {
            message!("sudoku-no-place", place = unit.within(), digit = puzzle.symbols().of(digit))
        }
        _ => message!("sudoku-cases-left"),
    };
    message!(
        "sudoku-suppose",
        supposed = supposed,
        forced = case.forced.len().saturating_sub(1),
        then = then,
        end = end
    )
}

/// A step's technique, its reason and its result.
pub fn step_words(puzzle: &Puzzle, step: &Step) -> Message {
    let placed = step.place.iter().map(|mark| written(puzzle, mark, '='));
    let result = listed(placed.chain(step.remove.iter().map(|mark| written(puzzle, mark, '≠'))));
    message!(
        "sudoku-step",
        technique = technique(step.technique),
        reason = reason(puzzle, step),
        result = result
    )
}

pub(super) fn numbered(number: usize, puzzle: &Puzzle, step: &Step) -> Message {
    message!("sudoku-numbered", number = number, text = step_words(puzzle, step))
}

/// An argument by cases, a line for each.
pub(super) fn cases(puzzle: &Puzzle, step: &Step) -> Vec<Message> {
    let line = |each: &Case| {
        message!("sudoku-indented", indent = "  ".repeat(each.depth + 2), text = case(puzzle, each))
    };
    step.cases.iter().filter(|_| step.cases.len() > 1).map(line).collect()
}
