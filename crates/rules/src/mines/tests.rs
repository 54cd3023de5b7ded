//! Forged answers.

use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};

fn question(rows: &[&str], mines: usize) -> Solve {
    Solve::new(serde_json::from_value(json!(rows)).unwrap(), Some(mines))
}

#[test]
fn a_false_analysis_is_refused() {
    let claims = [
        evidence("value", "witness", "search"),
        evidence("bound", "search", ""),
        evidence("count", "search", ""),
    ];
    let fields = json!({
        "status": "proved", "count": "2", "safe": ["r1c4"], "mined": [], "wrong_flags": ["r1c4"],
        "click": {"cell": "r1c4", "reason": "safe"}, "witness": ["r1c1"], "evidence": claims,
        "probability": {"r1c1": 0.5, "r1c3": 0.5, "r1c4": 0.0},
    });
    let forgeries = [
        ("/witness", json!(["r1c4"])),
        ("/witness", json!(["r1c1", "r1c1"])),
        ("/witness", json!(["r2c1"])),
        ("/probability/r1c1", json!(0.4)),
        ("/probability", json!({"r1c1": 1.5, "r1c3": -0.5, "r1c4": 0.0})),
        ("/probability", json!({"r1c1": 0.5, "r1c3": 0.5})),
        ("/safe", json!([])),
        ("/mined", json!(["r1c1"])),
        ("/wrong_flags", json!([])),
        ("/count", json!("1")),
        ("/count", json!("0")),
        ("/click/cell", json!("r1c1")),
        ("/click", json!(null)),
        ("/question/mines", json!(2)),
        ("/status", json!("impossible")),
        ("/evidence/2/by", json!("theorem")),
    ];
    refuses(&question(&["?1?*"], 1), fields, &forgeries);
}

#[test]
fn a_clash_names_numbers() {
    let fields = json!({
        "status": "impossible", "count": "0", "clash": {"clues": ["r1c1", "r1c2"]},
        "evidence": [evidence("impossible", "search", "")],
    });
    let forgeries = [
        ("/clash/clues", json!([])),
        ("/clash/clues/1", json!("r2c2")),
        ("/clash", json!({"total": [1, 2]})),
        ("/count", json!("3")),
    ];
    refuses(&question(&["12", "??"], 1), fields, &forgeries);
}

#[test]
fn a_record_must_add_up() {
    let mut fields = json!(Record::new(vec![Tally { games: 10, won: 4 }], 1));
    fields["status"] = json!("estimate");
    fields["evidence"] = json!([evidence("value", "search", "games")]);
    let forgeries = [
        ("/value", json!(0.5)),
        ("/won", json!(5)),
        ("/interval/0", json!(0.39)),
        ("/question/games", json!(11)),
        ("/status", json!("proved")),
    ];
    refuses(&Play::new(Level::EXPERT, 10), fields, &forgeries);
}
