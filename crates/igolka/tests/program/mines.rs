//! `igolka mines`, through the real program.

use serde_json::json;

use crate::common::{answer, command, finish, stdout, verify};

#[test]
fn a_wrong_flag_is_named_and_changes_nothing() {
    let flagged = answer("mines solve '1??/1??/*??' --mines 2");
    assert_eq!(flagged["wrong_flags"], json!(["r3c1"]));
    assert_eq!(
        flagged["probability"],
        answer("mines solve '1??/1??/???' --mines 2")["probability"]
    );
    assert!(stdout("mines solve '1??/1??/*??' --mines 2 --lang ru").contains("r3c1"));
}

#[test]
fn clashes_and_certain_cells_get_proofs() {
    let folder = tempfile::tempdir().unwrap();
    let proof = format!("--certificate {} --json", folder.path().join("mines").display());
    for board in ["12/?? --mines 1", "1?/?? --mines 2"] {
        assert_eq!(verify("--strict", stdout(&format!("mines solve {board} {proof}"))), Some(0));
    }
    let output = finish(command(&format!("mines solve 1??/1??/??? --mines 2 {proof}")), "");
    let certain: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(certain["evidence"][1]["by"], "lrat");
    assert_eq!(verify("", output.stdout), Some(0));
}

#[test]
fn games_are_counted() {
    let record = answer("mines play --level 8x6x5 --games 40 --start opening");
    assert_eq!((&record["status"], &record["games"]), (&json!("estimate"), &json!(40)));
    assert_eq!(answer("mines play --time-limit 0")["stats"]["stopped"], "time");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, says) in [
        ("solve 1??/1?/???", "line 2"),
        ("solve 1?/?? --mines 5", "5 mines"),
        ("solve 1?/?? --mines -1", "--mines"),
        ("play --level 3x3x9", "9 mines"),
        ("play --level 1000x1000x5", "10000"),
        ("play --games 0", "games"),
    ] {
        let output = finish(command(&format!("mines {arguments}")), "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(says), "{arguments}");
    }
}

#[test]
fn spaces_round_a_slash_are_no_cells() {
    let [spaced, tight] = ["1?? / ?2?", "1??/?2?"].map(|it| answer(&format!("mines solve '{it}'")));
    assert_eq!(spaced["question"], tight["question"]);
}
