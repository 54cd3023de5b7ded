//! What the three problems' tests share: random boards, and each method held to a known value.

use fastrand::Rng;
use igolka_engines::sat::{self, Unrefuted};
use igolka_engines::{Budget, Cpu};
use igolka_rules::board::{Board, Layout, Piece, Square};
use igolka_rules::{Answer, Optimal, Status};

use super::Solution;
use super::search::{Search, Tree};
use super::team::Walk;

const PIECES: [&str; 22] = [
    "Q", "R", "B", "N", "K", "P", "Q", "B", "QN", "RN", "NN", "W", "C", "D", "R2", "Q2", "fR",
    "WfF", "RDD", "flFbW", "DD", "fRbW",
];

pub(super) fn random_piece(rng: &mut Rng) -> Piece {
    PIECES[rng.usize(..PIECES.len())].parse().unwrap()
}

/// Half are whole and empty, and many are square, so that symmetry has work to do.
pub(super) fn random_board(rng: &mut Rng, most_squares: u32) -> Board {
    let files = rng.u32(most_squares.isqrt() / 2..=most_squares.isqrt());
    let ranks = if rng.bool() { files } else { rng.u32(1..=most_squares / files).max(files) };
    let mut board = if rng.bool() { Board::new(files, ranks) } else { Board::new(ranks, files) };
    board.torus = rng.u8(..4) == 0;
    let squares: Vec<Square> = Layout::new(&board).squares().collect();
    for _ in 0..if rng.bool() { 0 } else { rng.u8(1..3) } {
        let square = squares[rng.usize(..squares.len())];
        let mirrored = Square { file: board.size.files - 1 - square.file, ..square };
        let is_hole = rng.bool();
        for square in [square, mirrored].into_iter().take(rng.usize(1..3)) {
            if !board.holes.contains(&square) && !board.with.contains(&square) {
                if is_hole { &mut board.holes } else { &mut board.with }.push(square);
            }
        }
    }
    board
}

/// Visits each way to give every kind its number of squares, or any number if it has none.
pub(super) fn each_position(
    squares: &[Square],
    numbers: &[Option<usize>],
    visit: &mut dyn FnMut(&[Vec<Square>]),
) {
    fn fill(
        squares: &[Square],
        numbers: &[Option<usize>],
        held: &mut [Vec<Square>],
        visit: &mut dyn FnMut(&[Vec<Square>]),
    ) {
        let lacks = |kind: usize| numbers[kind].map(|number| number - held[kind].len());
        let kinds: Vec<usize> = (0..held.len()).filter(|&kind| lacks(kind) != Some(0)).collect();
        if kinds.iter().all(|&kind| numbers[kind].is_none()) {
            visit(held);
        }
        for (index, &square) in squares.iter().enumerate() {
            for &kind in &kinds {
                held[kind].push(square);
                fill(&squares[index + 1..], numbers, held, visit);
                held[kind].pop();
            }
        }
    }
    fill(squares, numbers, &mut vec![Vec::new(); numbers.len()], visit);
}

/// The value of an exact answer that the rules pass.
pub(super) fn solved<Q: Optimal>(
    question: &Q,
    solve: fn(&Q, &Budget) -> Answer<Q>,
    rng: &mut Rng,
) -> Option<usize> {
    let answer = solve(question, &Budget::default().with_threads(rng.usize(1..4)));
    answer.check().unwrap_or_else(|fault| panic!("{fault}: {answer:?}"));
    assert!(matches!(answer.status, Status::Proved | Status::Impossible), "{answer:?}");
    answer.outcome.value
}

/// The formula must have a solution for the best value, and none past it.
pub(super) fn hold_formula<Q: Optimal>(question: &Q, best: Option<usize>) {
    let has_solution = |target| {
        let formula = question.formula(target).unwrap();
        let budget = Budget::default().with_threads(1);
        match sat::refute(formula.literals(), &mut std::io::sink(), &budget) {
            Err(Unrefuted::Satisfiable) => true,
            refuted => refuted.map(|()| false).unwrap(),
        }
    };
    assert_eq!(has_solution(best), best.is_some(), "{question:?}");
    assert!(best.is_none_or(|best| !has_solution(Some(best + 1))), "{question:?}");
}

/// With no help from local search, a tree must find the best value from any target up to it.
pub(super) fn hold_tree<Q: Optimal>(
    question: &Q,
    tree: &impl Tree,
    witness: impl Fn(&Solution) -> Q::Witness,
    best: Option<usize>,
) {
    for (target, cpu) in [(0, Cpu::portable()), (best.unwrap_or(0), Cpu::detect())] {
        let mut search = Search::new(tree, 1, cpu, None);
        while search.advance([target, usize::MAX], 1, &Budget::default()).unwrap().is_none() {}
        let found = search.finds().next();
        let scored = found.map(|(value, solution)| (value, question.score(&witness(&solution))));
        assert_eq!(scored, best.map(|best| (best, Ok(best))), "{question:?}");
    }
}

/// Each solution that a walk reports must have the value that it says.
pub(super) fn hold_walk<Q: Optimal>(
    question: &Q,
    mut walk: impl Walk,
    witness: impl Fn(&Solution) -> Q::Witness,
) {
    let mut seen = None;
    for _ in 0..2000 {
        if std::mem::replace(&mut seen, walk.best()) != seen {
            assert_eq!(question.score(&witness(&walk.solution())).ok(), seen, "{question:?}");
        }
        walk.step();
    }
}
