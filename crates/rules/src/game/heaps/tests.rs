//! Forged answers.

use serde_json::{Value, json};

use super::*;
use crate::forgery::{evidence, refuses};

fn heaps(sizes: &[u64]) -> Vec<Count> {
    sizes.iter().map(|&size| Count::new(size)).collect()
}

#[test]
fn nim_needs_its_value_and_every_winning_move() {
    let fields = json!({"status": "proved", "value": "win", "moves": ["1:0"], "nim_sum": "2",
        "evidence": [evidence("value", "theorem", "bouton")]});
    let forgeries = [
        ("/value", json!("loss")),
        ("/moves", json!([])),
        ("/moves/0", json!("1:1")),
        ("/moves/0", json!("0:0")),
        ("/nim_sum", json!("0")),
        ("/question/misere", json!(true)),
        ("/status", json!("unknown")),
        ("/evidence/0/method", json!("ferguson")),
        ("/evidence", json!([])),
    ];
    refuses(&Nim::new(heaps(&[2, 1, 1])), fields, &forgeries);
}

#[test]
fn a_subtraction_game_needs_its_least_period_and_its_moves() {
    let claims = [
        evidence("value", "theorem", "sprague-grundy"),
        evidence("period", "theorem", "repeated-window"),
    ];
    let fields = json!({"status": "proved", "value": "win", "moves": [2, 2], "piles": [1, 2],
        "period": 4, "start": 0, "searched": 8, "nimbers": [1, 3], "values": [0, 1, 2, 3], "evidence": claims});
    let question = Take::new(heaps(&[1_000_000_000_001, 3]), vec![1, 2, 3]);
    let forgeries = [
        ("/value", json!("loss")),
        ("/value", Value::Null),
        ("/moves/0", json!(1)),
        ("/moves/0", json!(6)),
        ("/piles/0", json!(2)),
        ("/piles/0", json!(0)),
        ("/piles", json!([1])),
        ("/period", json!(8)),
        ("/period", json!(3)),
        ("/period", json!(0)),
        ("/period", json!(u64::MAX)),
        ("/start", json!(1)),
        ("/start", json!(u64::MAX)),
        ("/nimbers", json!([0, 2])),
        ("/values/3", json!(0)),
        ("/question/moves/2", json!(4)),
        ("/question/moves/0", json!(0)),
    ];
    refuses(&question, fields, &forgeries);
}

#[test]
fn an_octal_game_needs_the_whole_of_guy_and_smiths_premise() {
    let claims = [
        evidence("value", "theorem", "sprague-grundy"),
        evidence("period", "theorem", "guy-smith"),
    ];
    let fields = json!({"status": "proved", "value": "win", "moves": ["1:2+2"], "period": 12,
        "start": 71, "searched": 168, "nimbers": [4], "values": [0, 1, 2, 3, 1, 4], "evidence": claims});
    let forgeries = [
        ("/start", json!(70)),
        ("/start", json!(72)),
        ("/start", json!(1_000_000)),
        ("/period", json!(24)),
        ("/moves/0", json!("1:1+3")),
        ("/moves/0", json!("1:1+1")),
        ("/moves", json!(["1:2+2", "1:2+2"])),
        ("/question/code", json!("0.37")),
        ("/evidence/1/method", json!("repeated-window")),
    ];
    let kayles = Octal { code: "0.77".parse().unwrap(), heaps: heaps(&[5]) };
    refuses(&kayles, fields.clone(), &forgeries);

    let mut fields = fields;
    (fields["moves"], fields["nimbers"]) = (json!(["1:0", "2:0", "3:0"]), json!([1, 1, 1]));
    let three = Octal { heaps: heaps(&[1, 1, 1]), ..kayles };
    refuses(&three, fields, &[("/moves", json!(["1:0", "2:0"]))]);
}

#[test]
fn what_the_checker_cannot_afford_must_be_left_to_search() {
    let fields = json!({"status": "proved", "moves": [], "period": 4, "start": 46578, "searched": 93167,
        "nimbers": [], "values": [0, 1, 0], "evidence": [evidence("period", "search", "guy-smith")]});
    let forgeries =
        [("/evidence/0/by", json!("theorem")), ("/start", json!(0)), ("/values/2", json!(1))];
    refuses(&Octal::new("0.127".parse().unwrap()), fields, &forgeries);
}
