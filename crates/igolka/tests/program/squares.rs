//! `igolka magic` and `igolka latin`, through the real program.

use std::collections::BTreeSet;

use crate::common::{answer, command, finish, stdout, verify};
use serde_json::json;

fn refusal(arguments: &str, input: &str) -> String {
    let output = finish(command(arguments), input);
    assert_eq!(output.status.code(), Some(2), "{arguments}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn what_is_made_reads_back() {
    for flags in ["", "--csv", "--lang ru"] {
        let output = finish(command("magic check -"), stdout(&format!("magic make 10 {flags}")));
        assert!(String::from_utf8(output.stdout).unwrap().contains("adds up to 505"), "{flags}");
    }
}

#[test]
fn large_entries_lose_no_digit() {
    let shifted = |row: [i128; 3]| row.map(|it| (it - 10i128.pow(25)).to_string()).join(" ");
    let rows = [[4, 9, 2], [3, 5, 7], [8, 1, 6]].map(shifted).join("/");
    let answer = answer(&format!("magic check '{rows}'"));
    assert_eq!(answer["value"], (15 - 3 * 10i128.pow(25)).to_string());
}

#[test]
fn the_terms_of_a_completion_can_be_changed() {
    let status = |flags| answer(&format!("magic complete '. . . / . 6 . / . . .' {flags}"));
    assert_eq!(status("")["status"], "impossible");
    assert_eq!(status("--sum 18")["value"], 18);
    assert_eq!(status("--numbers 2..10")["missing"], json!([1]));
    assert_eq!(status("--numbers -3..9")["status"], "impossible");
    assert_eq!(status("--numbers 6..6 --repeats")["repeated"], json!([6]));
    assert_eq!(answer("magic complete '80 . . / . . 70 / 40 . .'")["value"], 150);
}

#[test]
fn order_5_is_counted() {
    let answer = answer("examples magic-five");
    assert_eq!(answer["status"], "proved");
    assert_eq!([&answer["count"], &answer["classes"]], ["2202441792", "275305224"]);
}

#[test]
fn a_plan_pairs_every_two_factors_fully() {
    let plan = stdout("latin orthogonal 4 --squares 3 --shuffle --csv");
    let runs: Vec<Vec<&str>> = plan.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(runs[0], ["row", "column", "factor1", "factor2", "factor3"]);
    for (a, b) in (0..5).flat_map(|a| (0..a).map(move |b| (a, b))) {
        assert_eq!(runs[1..].iter().map(|run| (run[a], run[b])).collect::<BTreeSet<_>>().len(), 16);
    }
    assert_ne!(plan, stdout("latin orthogonal 4 --squares 3 --shuffle --csv --seed 2"));
}

#[test]
fn a_square_that_cannot_be_filled_gets_a_certificate() {
    let folder = tempfile::tempdir().unwrap();
    let question = "latin complete 'A . . / . A . / . . B'";
    assert_eq!(verify("--strict", answer(question).to_string()), Some(1));
    let path = folder.path().join("proof");
    let proved = answer(&format!("{question} --certificate {}", path.display()));
    assert_eq!(verify("--strict", proved.to_string()), Some(0));
}

#[test]
fn a_limit_leaves_the_answer_unknown() {
    for question in ["magic count 5", "latin count 10"] {
        let answer = answer(&format!("{question} --time-limit 0.01"));
        assert_eq!([&answer["status"], &answer["stats"]["stopped"]], ["unknown", "time"]);
    }
}

#[test]
fn bad_input_names_its_cause() {
    assert!(refusal("magic check -", "8 1 6\n3 5\n4 9 2").contains("line 2"));
    assert!(refusal("magic make 2001", "").contains("2000"));
    assert!(refusal("magic count -1", "").contains("-1"));
    assert!(refusal("magic complete - --numbers 9..1", ". .\n. .").contains("range"));
    assert!(refusal("latin orthogonal 997 --squares 900", "").contains("1 to 5"));
    assert!(refusal("latin orthogonal 5 --squares 0", "").contains("from 1"));
    assert!(refusal("latin orthogonal 5 --csv --json", "").contains("--csv"));
}
