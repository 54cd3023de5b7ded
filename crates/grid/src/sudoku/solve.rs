//! `sudoku.solve`.

use igolka_engines::{Budget, Stop};
use igolka_rules::Answer;
use igolka_rules::sudoku::{Cell, Puzzle, Solution, Solve};

use super::clash::smallest_clash;
use super::solver::Solver;
use super::web::allowed;

/// Finds a solution and whether it is the only one, or else the fewest clues that clash.
pub fn solve(question: &Solve, budget: &Budget) -> Answer<Solve> {
    solve_with(&mut Solver::new(question.puzzle.shape()), question, budget)
}

pub(super) fn solve_with(solver: &mut Solver, question: &Solve, budget: &Budget) -> Answer<Solve> {
    let (outcome, stop) = solution(solver, &question.puzzle, budget);
    super::answer(
        question,
        outcome.status(),
        outcome.claims(&question.puzzle, solver.method),
        outcome,
        stop,
    )
}

pub(super) fn solution(
    solver: &mut Solver,
    puzzle: &Puzzle,
    budget: &Budget,
) -> (Solution, Option<Stop>) {
    let (mut solutions, mut outcome) = (Vec::new(), Solution::default());
    let stop = solver.first_two(&allowed(puzzle), &mut solutions, budget).err();
    let mut lines = solutions.iter().map(|solution| puzzle.symbols().line(solution));
    (outcome.value, outcome.second) = (lines.next(), lines.next());
    outcome.witness =
        solutions.first().map(|first| first.chunks(puzzle.size()).map(<[u8]>::to_vec).collect());
    match solutions.len() {
        _ if stop.is_some() => {}
        0 => {
            let (cells, smallest) = smallest_clash(solver, puzzle, budget);
            outcome.clash = Some(cells.into_iter().map(|at| Cell::at(at, puzzle.size())).collect());
            outcome.smallest = smallest;
        }
        count => outcome.unique = Some(count == 1),
    }
    (outcome, stop)
}
