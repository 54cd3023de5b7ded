//! The solver against trying every layout and every way to play, and the reader.

use std::collections::BTreeMap;

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::mines::{Clash, Level, Play, Position, Reason, Seen, Solve, Start, around};
use igolka_rules::{Count, Status};

use super::{play, read, solve};

fn number(board: &Position, layout: u32, at: usize) -> u8 {
    around(at, board.columns(), board.rows()).filter(|it| layout >> it & 1 == 1).count() as u8
}

fn layouts(board: &Position, clues: &[(usize, u8)], mines: Option<usize>) -> Vec<u32> {
    let open: u32 = board.clues().map(|clue| 1 << clue.0).sum();
    let fits = |&layout: &u32| {
        layout & open == 0
            && mines.is_none_or(|mines| layout.count_ones() as usize == mines)
            && clues.iter().all(|&(at, shown)| number(board, layout, at) == shown)
    };
    (0..1 << board.cells().len()).filter(fits).collect()
}

/// The layouts that are won by the best play after this click.
fn wins(board: &Position, layouts: &[u32], closed: u32, at: usize) -> usize {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &layout in layouts.iter().filter(|&layout| layout >> at & 1 == 0) {
        parts.entry(number(board, layout, at)).or_default().push(layout);
    }
    let closed = closed & !(1 << at);
    let best = |part: &Vec<u32>| match part.len() {
        1 => 1,
        _ => {
            let clicks = (0..32).filter(|it| closed >> it & 1 == 1);
            clicks.map(|next| wins(board, part, closed, next)).max().unwrap()
        }
    };
    parts.values().map(best).sum()
}

fn random_question(random: &mut Rng) -> Solve {
    let (columns, rows) = [(4, 3), (7, 2), (2, 6), (5, 3)][random.usize(..4)];
    let layout: Vec<bool> = (0..columns * rows).map(|_| random.u8(..4) == 0).collect();
    let openness = random.u8(1..9);
    let mut seen = |at: usize| match layout[at] || random.u8(..10) > openness {
        true if random.u8(..8) == 0 => Seen::Flag,
        true => Seen::Closed,
        false if random.u8(..30) == 0 => Seen::Number(random.u8(..4)),
        false => Seen::Number(around(at, columns, rows).filter(|&it| layout[it]).count() as u8),
    };
    let cells: Vec<Vec<_>> =
        (0..rows).map(|row| (0..columns).map(|at| seen(row * columns + at)).collect()).collect();
    let mines = layout.iter().filter(|&&it| it).count() + usize::from(random.u8(..5) == 0);
    Solve::new(Position::new(&cells).unwrap(), (random.u8(..6) > 0).then_some(mines))
}

#[test]
fn small_positions_agree_with_trying_everything() {
    let (mut random, budget, mut endgames) = (Rng::with_seed(1), Budget::default(), 0);
    for _ in 0..600 {
        let question = random_question(&mut random);
        let (answer, board) = (solve(&question, &budget), &question.board);
        answer.check().unwrap();
        let (outcome, clues) = (&answer.outcome, Vec::from_iter(board.clues()));
        let all = layouts(board, &clues, question.mines);
        assert_eq!(outcome.count, Some(Count::new(all.len())), "{question:?}");
        for (&cell, risk) in &outcome.probability {
            let mined = all.iter().filter(|&it| it >> board.place(cell).unwrap() & 1 == 1).count();
            assert!((risk - mined as f64 / all.len() as f64).abs() < 1e-12);
        }
        match &outcome.clash {
            Some(Clash::Clues(cells)) => {
                let named = clues.iter().copied().filter(|it| cells.contains(&board.cell(it.0)));
                let named: Vec<_> = named.collect();
                assert!(layouts(board, &named, None).is_empty());
                for spared in 0..named.len() {
                    let others = [&named[..spared], &named[spared + 1..]].concat();
                    assert!(!layouts(board, &others, None).is_empty());
                }
            }
            Some(Clash::Total(ends)) => {
                let totals = layouts(board, &clues, None).into_iter().map(u32::count_ones);
                let span = [totals.clone().min(), totals.max()];
                assert_eq!(*ends, span.map(|end| end.unwrap() as usize));
            }
            _ => {}
        }
        if let Some(click) = outcome.click.filter(|click| click.reason == Reason::Endgame)
            && board.closed().count() <= 8
        {
            let closed = board.closed().map(|at| 1 << at).sum();
            let best = board.closed().map(|at| wins(board, &all, closed, at)).max();
            let own = wins(board, &all, closed, board.place(click.cell).unwrap());
            assert_eq!((click.wins, Some(own)), (best, best), "{question:?}");
            endgames += 1;
        }
    }
    assert!(endgames > 10);
}

#[test]
fn counts_past_any_float_keep_their_chances() {
    let mut cells = vec![vec![Seen::Closed; 60]; 60];
    (cells[0][0], cells[0][2]) = (Seen::Number(1), Seen::Number(1));
    let mut question = Solve::new(Position::new(&cells).unwrap(), Some(900));
    question.quick = true;
    let answer = solve(&question, &Budget::default());
    answer.check().unwrap();
    // One mine in two shared cells; or one in the first's own cell and one in the second's three.
    let two_mines = 3.0 * 899.0 / (3592.0 - 898.0);
    let risk = answer.outcome.probability[&question.board.cell(60)];
    assert!((risk - two_mines / (2.0 + two_mines)).abs() < 1e-12);
}

#[test]
fn a_wide_frontier_is_counted_or_left_open() {
    let mut random = Rng::with_seed(2);
    let layout: Vec<bool> = (0..30 * 11).map(|at| at % 2 == 0 && random.u8(..3) == 0).collect();
    let seen = |at: usize| match (at / 30 % 2, at % 2) {
        (1, 1) => Seen::Number(around(at, 30, 11).filter(|&it| layout[it]).count() as u8),
        _ => Seen::Closed,
    };
    let cells = Vec::from_iter((0..11).map(|row| (0..30).map(|at| seen(row * 30 + at)).collect()));
    let mines = layout.iter().filter(|&&it| it).count();
    let mut question = Solve::new(Position::new(&cells).unwrap(), Some(mines));
    question.quick = true;
    for (memory, status) in [(1 << 30, Status::Proved), (10_000, Status::Unknown)] {
        let answer = solve(&question, &Budget::default().with_memory(memory));
        assert_eq!((answer.check().map(drop), answer.status), (Ok(()), status));
    }
}

#[test]
fn games_are_won_and_do_not_depend_on_threads() {
    let mut question = Play::new(Level::BEGINNER, 300);
    let record = |question: &Play, threads| {
        let answer = play(question, &Budget::default().with_threads(threads));
        answer.check().map(|_| answer.outcome).unwrap()
    };
    let safe = record(&question, 1);
    assert_eq!(safe, record(&question, 3));
    assert!((260..290).contains(&safe.won), "{safe:?}");
    question.start = Start::Opening;
    assert!(record(&question, 2).won > safe.won);
    // The corner shows 1, and nothing tells the other three cells apart.
    let share = record(&Play::new(Level::new(2, 2, 1), 3000), 2).value.unwrap();
    assert!((share - 1.0 / 3.0).abs() < 0.03);
}

#[test]
fn boards_read_alike_however_they_are_written() {
    let expected = read::position("001*\n012?\n01??", Some(3)).unwrap();
    for text in [
        "Mines: 3\n\n..1F\n.12#\n.1##\n",
        "# my game, 3 mines\n0 0 1 F\n0 1 2 .\n0 1 . .",
        "мин;3;;\n0;0;1;ф\n0;1;2;\n0;1;;",
        "3 mines\n+----+\n|001x|\n|012-|\n|01--|\n+----+",
        "mines 3\n  1 2 3 4\n1 0 0 1 *\n2 0 1 2 ?\n3 0 1 ? ?",
        "mines=3\n[[0, 0, 1, 11], [0, 1, 2, 10],\n [0, 1, 10, 10]]",
        "3 mines\n0️⃣0️⃣1️⃣🚩\n0️⃣1️⃣2️⃣⬜\n0️⃣1️⃣⬜⬜",
        "3 mines\n| 0 | 0 | 1 | * |\n|---|---|---|---|\n| 0 | 1 | 2 | ? |\n| 0 | 1 | ? | ? |",
        "3 mines\n..1*\n.12x\n.1xx",
    ] {
        assert_eq!(read::position(text, None).as_ref(), Ok(&expected), "{text}");
    }
    assert_eq!(read::position("1 1#\n1 1#\n  1#", None), read::position("101?\n101?\n001?", None));
    assert_eq!(read::position(",1,\n,,\n,,", None), read::position("?1?\n???\n???", None));
    let closed =
        |header: &str| read::position(&(header.to_owned() + &"HHHHHHHHH\n".repeat(9)), None);
    assert_eq!([closed(""), closed("9x9x12\n")].map(|it| it.unwrap().mines), [Some(10), Some(12)]);
    assert!(closed("9x10x12\n").is_err());
    for (text, says) in [
        ("01?\n01\n01?", "line 2"),
        ("01?\n0z?", "“z”"),
        ("9??\n???", "“9”"),
        ("01?\nand\n01?", "line 2"),
        ("just words", "no board"),
    ] {
        let fault = read::position(text, None).unwrap_err().to_string();
        assert!(fault.contains(says), "{fault}");
    }
}
