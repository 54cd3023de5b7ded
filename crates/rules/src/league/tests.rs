//! Forged answers and forged proofs.

use serde_json::{Value, json};

use super::*;
use crate::forgery::{evidence, refuses};

/// A has finished on 10 points. B and C have as many and meet; D, with 9, plays E, with 2.
fn season() -> Season {
    let teams = [("A", 10), ("B", 10), ("C", 10), ("D", 9), ("E", 2)];
    let teams = teams.map(|(name, points)| Team::new(name, points));
    Season::new(teams.into(), vec![Fixture::new("B", "C"), Fixture::new("D", "E")])
}

fn by_dual(about: &str, dual: Value) -> Value {
    let mut evidence = evidence(about, "dual", "");
    evidence["dual"] = dual;
    evidence
}

#[test]
fn false_results_are_refused() {
    let claims = [evidence("value", "witness", "")];
    let fields = json!({"status": "proved", "value": true, "witness": "1X", "evidence": claims});
    let forgeries = [
        ("/witness", json!("11")),
        ("/witness", json!("XX")),
        ("/witness", json!("1")),
        ("/witness", json!("1H")),
        ("/value", json!(false)),
        ("/question/place", json!(1)),
        ("/question/team", json!("F")),
        ("/evidence/0/by", json!("search")),
    ];
    refuses(&Can { place: 2, ..Can::new(season(), "A") }, fields, &forgeries);
}

#[test]
fn a_false_group_is_refused() {
    let claims = [by_dual("impossible", json!({"groups": [["B", "C"]]}))];
    let forgeries = [
        ("/evidence/0/dual/groups", json!([])),
        ("/evidence/0/dual/groups/0", json!(["B"])),
        ("/evidence/0/dual/groups/0", json!(["D", "E"])),
        ("/question/place", json!(2)),
        ("/question/teams/1/points", json!(7)),
        ("/question/fixtures/0/away", json!("E")),
    ];
    let fields = json!({"status": "impossible", "evidence": claims});
    refuses(&Can::new(season(), "A"), fields, &forgeries);

    let season = season();
    let contest = Contest::new(&season.schedule().unwrap(), 0, Side::Best);
    let twice = Dual::Groups(vec![vec!["B".into(), "C".into()]; 2]);
    assert!(!contest.is_refuted(&season, 1, &twice));
}

#[test]
fn a_false_argument_by_cases_is_refused() {
    let prices = json!([[[0, 1, 2], [0, 1, 2]]]);
    let by_match = json!(["t0", "-", "t1", "-", "m0", "-", "-", "-"]);
    let by_times = json!(["t0", "-", "t1", "-", "h0/0", "p0", "p0"]);
    for steps in [json!(["p0"]), by_times, json!(["t0", "-", "p0"]), by_match] {
        let claims = [by_dual("impossible", json!({"cases": {"prices": prices, "steps": steps}}))];
        let forgeries = [
            ("/evidence/0/dual/cases/steps", json!([])),
            ("/evidence/0/dual/cases/steps", json!(["-"])),
            ("/evidence/0/dual/cases/steps", json!(["h0/0", "p0", "p0"])),
            ("/evidence/0/dual/cases/steps", json!(["t0", "-", "t1", "-", "h0/0", "p0"])),
            ("/evidence/0/dual/cases/steps", json!(["p1"])),
            ("/evidence/0/dual/cases/steps", json!(["t0", "-"])),
            ("/evidence/0/dual/cases/steps", json!(["t0", "-", "t0", "-", "p0"])),
            ("/evidence/0/dual/cases/steps", json!(["m0", "-", "-", "-"])),
            ("/evidence/0/dual/cases/prices/0/0/0", json!(5)),
            ("/evidence/0/dual/cases/prices/0/0", json!([0, 1])),
            ("/question/place", json!(2)),
        ];
        let fields = json!({"status": "impossible", "evidence": claims});
        refuses(&Can::new(season(), "A"), fields, &forgeries);
    }
}

#[test]
fn a_false_table_is_refused() {
    let teams = vec![Team::new("A", 4), Team::new("B", 0)];
    let gap = by_dual("bound", json!({"groups": []}));
    let results = json!({"best": "1", "worst": "2"});
    let fields = json!({
        "status": "proved", "witness": {"A": results, "B": results},
        "teams": {"A": {"best": 1, "worst": 1}, "B": {"best": 2, "worst": 2}},
        "evidence": [evidence("value", "witness", ""), gap, gap],
    });
    let forgeries = [
        ("/teams/A/worst", json!(2)),
        ("/teams/B/best", json!(1)),
        ("/teams/B", json!({"best": 2, "worst": 2, "bounds": [1, 2]})),
        ("/question/teams/0/points", json!(3)),
        ("/evidence/1/about", json!("count")),
        ("/evidence", json!([evidence("value", "witness", ""), gap])),
    ];
    refuses(&Table::new(Season::new(teams, vec![Fixture::new("A", "B")])), fields, &forgeries);
}
