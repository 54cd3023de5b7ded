//! Sudoku's answers in words and pictures.

mod scene;
mod steps;

use igolka_messages::{Message, Report, message};
use igolka_rules::sudoku::{Count, Explain, Generate, Grids, Puzzle, Solution, Solve, Technique};
use igolka_rules::{Answer, Status};

pub use scene::{PANELS, count_scene, explain_scene, grids_scene, list_scene, sheet, solve_scene};
pub use steps::step_words;

fn listed(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

fn technique(technique: Technique) -> Message {
    message!("sudoku-technique", name = technique.name())
}

/// “4.3, hard (XY-wing)”.
pub fn rating(hardest: Technique) -> Message {
    let level = message!("sudoku-level", name = hardest.level().name());
    message!(
        "sudoku-rating",
        rating = format!("{:.1}", hardest.rating()),
        level = level,
        technique = technique(hardest)
    )
}

fn solution_report(puzzle: &Puzzle, outcome: &Solution) -> Report {
    let mut report = Report::from(match (outcome.status(), outcome.unique) {
        (Status::Impossible, _) => message!("sudoku-impossible"),
        (Status::Unknown, _) => message!("sudoku-unknown"),
        (_, Some(true)) => message!("sudoku-unique"),
        (_, Some(false)) => message!("sudoku-not-unique"),
        _ => message!("sudoku-some-solution"),
    });
    report.facts.extend(
        outcome
            .value
            .iter()
            .chain(&outcome.second)
            .map(|line| message!("plain", text = line.as_str())),
    );
    if let Some(clash) = &outcome.clash {
        let written = |at: usize| {
            super::web::bits(puzzle.allowed(at))
                .map(|digit| puzzle.symbols().of(digit as u8 + 1))
                .collect::<Vec<_>>()
                .join("/")
        };
        let cells = listed(
            clash
                .iter()
                .map(|cell| format!("{cell}={}", written(cell.row * puzzle.size() + cell.column))),
        );
        report.facts.push(match outcome.repeat(puzzle) {
            _ if clash.is_empty() => message!("sudoku-no-grid"),
            Some(unit) => message!("sudoku-repeat", cells = cells, place = unit.within()),
            None if outcome.smallest => {
                message!("sudoku-clash-smallest", count = clash.len(), cells = cells)
            }
            None => message!("sudoku-clash", count = clash.len(), cells = cells),
        });
    }
    report
}

/// The words of `sudoku solve`.
pub fn solve_report(answer: &Answer<Solve>) -> Report {
    solution_report(&answer.question.puzzle, &answer.outcome)
}

/// The words of `sudoku count`.
pub fn count_report(answer: &Answer<Count>) -> Report {
    Report::from(match (&answer.outcome.count, &answer.outcome.at_least) {
        (Some(count), _) => message!("claim-count", count = count),
        (_, Some(count)) => message!("sudoku-at-least", count = count),
        _ => message!("sudoku-unknown"),
    })
}

/// The words of `sudoku count --empty`.
pub fn grids_report(answer: &Answer<Grids>) -> Report {
    let mut claims = answer.outcome.claims().into_iter().map(|claim| claim.words);
    let mut report = Report::from(claims.next().unwrap_or_else(|| message!("sudoku-uncounted")));
    report.facts.extend(claims);
    report
}

/// The words of `sudoku explain`.
pub fn explain_report(answer: &Answer<Explain>) -> Report {
    let (puzzle, outcome) = (&answer.question.puzzle, &answer.outcome);
    let headline = match (outcome.steps.first(), outcome.hardest(puzzle)) {
        (None, _) => return solution_report(puzzle, &outcome.solution),
        (Some(step), _) if answer.question.hint => step_words(puzzle, step),
        (_, Some(hardest)) => {
            message!("sudoku-explained", rating = rating(hardest), steps = outcome.steps.len())
        }
        (_, None) => message!("sudoku-partly-explained", steps = outcome.steps.len()),
    };
    let mut report = Report::from(headline);
    for (number, step) in (1..).zip(&outcome.steps) {
        report.notes.extend((!answer.question.hint).then(|| steps::numbered(number, puzzle, step)));
        report.notes.extend(steps::cases(puzzle, step));
    }
    report
}

/// The words of `sudoku generate`.
pub fn generate_report(answer: &Answer<Generate>) -> Report {
    let puzzles = &answer.outcome.puzzles;
    let mut report = Report::from(match puzzles.as_slice() {
        [made] => message!("sudoku-made-one", clues = made.clues, rating = rating(made.hardest)),
        _ => message!("sudoku-made", count = puzzles.len()),
    });
    report.facts.extend(puzzles.iter().map(|made| message!("plain", text = made.grid.as_str())));
    report.notes.extend(shortfall(answer));
    report
}

/// How the new puzzles differ from those asked for.
pub fn shortfall(answer: &Answer<Generate>) -> Option<Message> {
    let count = answer.outcome.off_level(&answer.question);
    (count > 0).then(|| message!("sudoku-off-level", count = count))
}
