//! The solvers against the rules, and the reader.

use fastrand::Rng;
use igolka_engines::sat::{Unrefuted, refute};
use igolka_engines::{Budget, Cpu};
use igolka_rules::latin::{Complete, Orthogonal};
use igolka_rules::{Owing, Status};

use super::*;

fn set(order: usize, squares: usize) -> Status {
    let mut question = Orthogonal::new(order);
    (question.squares, question.shuffle) = (squares, order.is_multiple_of(3));
    let answer = orthogonal(&question, &Budget::default().with_seed(order as u64));
    answer.check().unwrap();
    answer.status
}

fn has_solution(question: &impl Owing) -> bool {
    let (formula, budget) = (question.formula().unwrap(), Budget::default().with_threads(1));
    let outcome = refute(formula.literals(), &mut std::io::sink(), &budget);
    assert!(matches!(outcome, Ok(()) | Err(Unrefuted::Satisfiable)));
    outcome.is_err()
}

#[test]
fn every_order_but_2_and_6_has_a_pair() {
    for order in 1..=130 {
        let expected = if order == 2 || order == 6 { Status::Impossible } else { Status::Proved };
        assert_eq!(set(order, 2), expected, "{order}");
    }
    assert!((131..=1000).step_by(4).all(|order| orthogonal::reach(order - 1) >= 2));
}

#[test]
fn each_order_gives_as_many_squares_as_it_promises() {
    for order in 2..=70 {
        assert_eq!(set(order, orthogonal::reach(order)), Status::Proved, "{order}");
    }
    assert_eq!([8, 9, 27, 35, 50, 64].map(orthogonal::reach), [7, 8, 26, 4, 5, 63]);
    assert_eq!([set(10, 3), set(14, 11)], [Status::Unknown, Status::Impossible]);
}

#[test]
fn the_formula_for_a_pair_loses_no_order() {
    let found = [1, 2, 3, 4, 5].map(|order| has_solution(&Orthogonal::new(order)));
    assert_eq!(found, [true, false, true, true, true]);
}

#[test]
fn counts_depend_on_neither_threads_nor_vectors() {
    for budget in [Budget::default().with_threads(3), Budget::default().with_cpu(Cpu::portable())] {
        assert_eq!(count::reduced(7, &budget), Ok(16_942_080));
    }
    assert_eq!(count::reduced(8, &Budget::default()), Ok(535_281_401_856));
    assert_eq!(count::reduced(8, &Budget::default().with_memory(2000)), Err(Stop::Memory));
}

fn can_be_filled(question: &mut Complete) -> bool {
    let order = question.rows.len();
    let blank = (0..order * order).find(|cell| question.rows[cell / order][cell % order].is_none());
    let Some((row, column)) = blank.map(|cell| (cell / order, cell % order)) else { return true };
    let can = (1..=order as u16).map(Some).any(|symbol| {
        question.rows[row][column] = None;
        let rows = &mut question.rows;
        let is_free = (0..order).all(|at| rows[row][at] != symbol && rows[at][column] != symbol);
        rows[row][column] = symbol;
        is_free && can_be_filled(question)
    });
    question.rows[row][column] = None;
    can
}

#[test]
fn completion_agrees_with_trying_everything() {
    let (mut rng, mut filled) = (Rng::with_seed(1), 0);
    for _ in 0..150 {
        let order = rng.usize(2..7);
        let mut question = Complete::new(vec![vec![None; order]; order]);
        for _ in 0..order * order * 2 / 3 {
            let mut fuller = question.clone();
            fuller.rows[rng.usize(..order)][rng.usize(..order)] = Some(rng.u16(1..=order as u16));
            question = if fuller.clash().is_none() { fuller } else { question };
        }
        let answer = complete(&question, &Budget::default());
        answer.check().unwrap();
        let can = can_be_filled(&mut question.clone());
        assert_eq!([answer.status == Status::Proved, has_solution(&question)], [can; 2]);
        filled += usize::from(can);
    }
    assert!((15..135).contains(&filled), "{filled}");
}

#[test]
fn a_large_square_with_holes_is_filled() {
    let (mut rng, order) = (Rng::with_seed(3), 40u16);
    let mut given =
        |row: u16, column: u16| (rng.u8(..10) < 4).then_some((row + column) % order + 1);
    let rows = (0..order).map(|row| (0..order).map(|column| given(row, column)).collect());
    let answer = complete(&Complete::new(rows.collect()), &Budget::default());
    assert!(answer.check().is_ok() && answer.status == Status::Proved);
}

#[test]
fn symbols_may_be_numbers_letters_or_words() {
    let rows = [[Some(1), None, None], [None, Some(3), None], [None; 3]];
    let forms = [
        ("1 . .\n. 3 .\n. . .", ""),
        ("100\n030\n000", ""),
        ("Trial 7;;\n1;;\n;3;\n;;", ""),
        ("0 _ _/_ 2 _/_ _ _", "0 1 2"),
        ("My square\nA..\n.c.\n...", "A B C"),
        ("а,,\n,в,\n,,", "а б в"),
    ];
    for (text, symbols) in forms {
        let question = read::partial(text).unwrap();
        assert_eq!(question.rows, rows, "{text}");
        assert_eq!(question.symbols.join(" "), symbols);
    }
    let crops = read::partial("Field plan\nwheat;;\n;rye;\n;;Wheat").unwrap();
    assert_eq!(crops.symbols, ["rye", "wheat", "(1)"]);
    for (text, says) in [("1 2\n7 1", "line 2"), ("1 . .\n. 9 .\n. . .", "9"), ("1 2\n2", "line 2")]
    {
        assert!(read::partial(text).unwrap_err().to_string().contains(says), "{text}");
    }
}

#[test]
fn symbols_stay_text_in_csv() {
    let question = read::partial("=A1;x,y\nx,y;=A1").unwrap();
    let csv = show::csv(&question, &vec![vec![1, 2], vec![2, 1]]);
    assert_eq!(csv, "'=A1,\"x,y\"\n\"x,y\",'=A1\n");
}
