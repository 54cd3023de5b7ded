//! `igolka league`, through the real program.

use serde_json::json;

use crate::common::{answer, command, finish, stdout, verify};

const SEASON: &str = "'Ash Town 10; Elm 10; Oak 9; Ash Vale 2; Elm v Oak; Ash Vale v Oak'";

#[test]
fn a_table_has_every_range() {
    let table = answer(&format!("league table {SEASON} --deduct 'elm=3' --top 2 --bottom 1"));
    assert_eq!(table["teams"]["Ash Town"], json!({"best": 1, "worst": 3}));
    assert_eq!(table["teams"]["Ash Vale"], json!({"best": 4, "worst": 4}));
    assert_eq!(verify("--strict", table.to_string()), Some(0));
    assert!(stdout(&format!("league table {SEASON} --lang ru")).contains("Ash Vale"));
}

#[test]
fn a_refusal_gives_its_reason_and_its_proof() {
    let refusal = answer(&format!("league can {SEASON} town"));
    assert_eq!(refusal["status"], "impossible");
    assert_eq!(verify("--strict", refusal.to_string()), Some(0));
    assert!(stdout(&format!("league can {SEASON} town")).contains("Elm (10), Oak (9)"));
    assert_eq!(answer(&format!("league can {SEASON} town --place 2"))["value"], true);
}

#[test]
fn a_bound_that_rests_on_search_gets_a_certificate() {
    let season = igolka::league::read("A 10\nB 10\nC 9\nB v C", &Default::default()).unwrap();
    let (folder, budget) = (tempfile::tempdir().unwrap(), igolka::Budget::default());
    let mut answer = igolka::solve(&igolka::league::Can::new(season, "A"), &budget).unwrap();
    (answer.evidence[0].by, answer.evidence[0].dual) = (igolka::By::Search, None);
    assert_eq!(verify("--strict", igolka::json(&answer)), Some(1));
    igolka::certify(&mut answer, &folder.path().join("proof"), &budget).unwrap();
    assert_eq!(verify("--strict", igolka::json(&answer)), Some(0));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (flags, says) in [
        ("Elk", "“Elm”"),
        ("ash", "Ash Town, Ash Vale"),
        ("Elm --place 5", "from 1 to 4"),
        ("Elm --points 1,3,0", "--points"),
        ("Elm --as-of 03/04/2012", "2012-04-03 or 2012-03-04"),
        ("Elm --as-of 2012-04-03", "standings"),
        ("Elm --deduct Oak", "--deduct"),
    ] {
        let output = finish(command(&format!("league can {SEASON} {flags}")), "");
        assert_eq!(output.status.code(), Some(2), "{flags}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(says), "{flags}");
    }
}
