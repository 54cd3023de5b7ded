//! The solvers against the rules, and the theorems against playing every game out.

use std::collections::HashMap;

use fastrand::Rng;
use igolka_rules::game::heaps::{Nim, Rule};
use igolka_rules::{By, Count, Status};

use super::period::Sequence;
use super::*;
use crate::Duel;

fn counts(heaps: &[usize]) -> Vec<Count> {
    heaps.iter().map(|&heap| Count::new(heap)).collect()
}

fn octal(code: &str, heaps: &str) -> Octal {
    let mut question = Octal::new(read::code(code).unwrap());
    question.heaps = read::heaps(heaps).unwrap();
    question
}

fn random_code(random: &mut Rng) -> String {
    let places: String = (0..random.usize(1..5)).map(|_| random.digit(8)).collect();
    format!("{}.{places}", if random.u8(..5) == 0 { 4 } else { 0 })
}

/// Enough for 2000 heaps.
fn little_memory() -> Budget {
    Budget::default().with_memory(48_000)
}

/// The winning moves, found with no theory; none if there is no move at all.
fn played_out(
    rule: &Rule,
    heaps: &[usize],
    misere: bool,
    known: &mut HashMap<Vec<usize>, bool>,
) -> Option<Vec<Move>> {
    let mut moves = None;
    for (index, &heap) in heaps.iter().enumerate() {
        rule.each_option(heap, heap, |a, b| {
            let mut next = [&heaps[..index], &heaps[index + 1..], &[a, b]].concat();
            next.retain(|&heap| heap > 0);
            next.sort_unstable();
            let is_lost = known.get(&next).copied().unwrap_or_else(|| {
                played_out(rule, &next, misere, known).map_or(!misere, |moves| moves.is_empty())
            });
            known.insert(next, is_lost);
            let winning = is_lost.then(|| Move::new(index + 1, Count::new(a), Count::new(b)));
            moves.get_or_insert_with(Vec::new).extend(winning);
        });
    }
    moves
}

fn assert_played_out(position: &Position, heaps: &[usize], value: Option<Verdict>, moves: &[Move]) {
    let truth = played_out(&position.rule, heaps, position.misere, &mut HashMap::new());
    let is_lost = truth.as_ref().map_or(!position.misere, Vec::is_empty);
    assert_eq!(
        (value, moves),
        (Some(Verdict::of_heaps(is_lost)), &truth.unwrap_or_default()[..]),
        "{:?} {heaps:?}",
        position.rule
    );
}

#[test]
fn the_theorems_agree_with_playing_every_game_out() {
    let mut random = Rng::with_seed(1);
    for _ in 0..150 {
        let largest = random.usize(2..12);
        let heaps: Vec<usize> = (0..random.usize(1..4)).map(|_| random.usize(..largest)).collect();
        let mut take = Take::new(counts(&heaps), (0..3).map(|_| random.usize(1..8)).collect());
        take.misere = random.bool();
        let answer = solve_take(&take, &little_memory());
        answer.check().unwrap();
        let moves = answer.outcome.moves_on(&take.heaps).unwrap();
        assert_played_out(&take.position(), &heaps, answer.outcome.value, &moves);

        let mut question = Nim::new(counts(&heaps));
        (question.misere, take.moves) = (take.misere, (1..12).collect());
        let answer = nim::solve(&question);
        answer.check().unwrap();
        assert_played_out(
            &take.position(),
            &heaps,
            Some(answer.outcome.value),
            &answer.outcome.moves,
        );

        let mut question = octal(&random_code(&mut random), "");
        question.heaps = counts(&heaps);
        let answer = solve_octal(&question, &Budget::default().with_memory(5000));
        answer.check().unwrap();
        assert_played_out(
            &question.position(),
            &heaps,
            answer.outcome.value,
            &answer.outcome.moves,
        );
    }
}

#[test]
fn the_fast_sequences_and_their_periods_agree_with_the_definition() {
    let mut random = Rng::with_seed(2);
    let famous = ["0.16", "0.56", "0.127", "0.376", "0.106", "0.6"].map(str::to_owned);
    for code in famous.into_iter().chain((0..80).map(|_| random_code(&mut random))) {
        let question = octal(&code, "");
        let (position, (table, _)) =
            (question.position(), period::tabulate(&question.position(), &little_memory()));
        let values: Vec<u32> = (0..1500).map(|heap| table.value(heap)).collect();
        assert_eq!(values, position.rule.values(1500), "{code}");
    }
    for _ in 0..100 {
        let amounts = (0..random.usize(1..12)).map(|_| random.usize(1..25)).collect();
        let rule = Take::new(Vec::new(), amounts).position().rule;
        let (mut runs, truth) = (runs::Runs::new(&rule), rule.values(200));
        (0..200).for_each(|heap| assert_eq!(runs.next(&truth[..heap]).0, truth[heap], "{rule:?}"));
    }
}

#[test]
fn published_periods_are_found() {
    let periods = [
        ("kayles", 12, 71),
        ("0.137", 34, 52),
        ("0.07", 34, 53),
        ("0.45", 20, 498),
        ("0.156", 349, 3479),
        ("0.127", 4, 46578),
    ];
    for (code, period, start) in periods {
        let answer = solve_octal(&octal(code, "10^30+7 99"), &Budget::default());
        assert_eq!(
            (answer.outcome.theory.period, answer.outcome.theory.start),
            (Some(period), Some(start))
        );
        let by = if start < 5000 { By::Theorem } else { By::Search };
        assert!(answer.check().unwrap().iter().all(|finding| finding.by == by), "{code}");
    }
}

#[test]
fn without_a_period_only_the_heaps_within_reach_are_answered() {
    for (heaps, status) in
        [("", Status::Unknown), ("5 2000", Status::Unknown), ("5 1999", Status::Proved)]
    {
        let answer = solve_octal(&octal("0.6", heaps), &little_memory());
        assert_eq!((answer.status, answer.outcome.theory.searched), (status, 2000));
        answer.check().unwrap();
    }
}

#[test]
fn the_advice_is_legal_and_keeps_the_value_to_the_end() {
    let mut random = Rng::with_seed(3);
    for round in 0..90 {
        let heaps = counts(&[random.usize(..30), random.usize(..30)]);
        let (mut nim, mut take) =
            (Nim::new(heaps.clone()), Take::new(heaps.clone(), vec![2, 3, 7]));
        (nim.misere, take.misere) = (random.bool(), random.bool());
        let mut question = octal(&random_code(&mut random), "");
        question.heaps = heaps;
        let (mut game, misere) = match round % 3 {
            0 => (Heaps::nim(&nim), nim.misere),
            1 => (Heaps::new(take.position(), &little_memory()).unwrap(), take.misere),
            _ => (Heaps::new(question.position(), &little_memory()).unwrap(), false),
        };
        while let (value, Some(typed)) = game.advice(random.u64(..)) {
            game.play(&typed).unwrap();
            assert_eq!(game.advice(0).0, value.reversed());
        }
        assert_eq!(game.advice(0).0, Verdict::of_heaps(!misere));
    }
}

#[test]
fn heaps_and_amounts_are_read_as_typed() {
    assert_eq!(read::heaps("3,4; 2^5-1 10^2+1 007").unwrap(), counts(&[3, 4, 31, 101, 7]));
    for text in ["-1", "1.5", "2^3-9", "2^", "9^99999999", "2^3+", "1,000", "x"] {
        assert!(read::heaps(text).is_err(), "{text}");
    }
    assert_eq!(read::amounts("1..3, 7 9-10"), Some(vec![1, 2, 3, 7, 9, 10]));
    assert_eq!([read::amounts("3..1"), read::amounts("-1")], [None, None]);
}
