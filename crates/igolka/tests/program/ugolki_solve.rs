//! `ugolki solve` and its tables, through the real program.

use std::path::Path;

use crate::common::{answer, command, finish, refusal, stdout, verify};
use serde_json::{Value, json};

const SMALL: &str = "ugolki solve --size 4 --house a1,b1 --leave-by 4";

fn outcome(arguments: &str) -> [Value; 2] {
    let answer = answer(arguments);
    ["value", "moves"].map(|field| answer[field].clone())
}

#[test]
fn the_value_rests_on_search_and_says_so() {
    let mut answer = answer("ugolki solve --house a1");
    assert_eq!((&answer["value"], &answer["moves"]), (&json!("draw"), &json!(["a1-a2", "a1-b1"])));
    assert_eq!(verify("--strict", answer.to_string()), Some(1));
    answer["moves"][0] = json!("a1-a3");
    assert_eq!(verify("", answer.to_string()), Some(1));
    assert!(refusal("ugolki solve --house a1 --certificate proof").contains("no certificate"));
    assert!(stdout("ugolki solve --house a1 --lang ru").contains("ничья"));
}

#[test]
fn a_finished_game_needs_no_search_however_big() {
    let arrived =
        "--rules 3x3 --white f6,g6,h6,f7,g7,h7,f8,g8,h8 --black a4,b4,c4,a5,b5,c5,a6,b6,c6";
    let answer = answer(&format!("ugolki solve {arrived}"));
    assert_eq!((&answer["value"], &answer["moves"]), (&json!("white"), &json!([])));
    assert_eq!(verify("--strict", answer.to_string()), Some(0));
}

#[test]
fn a_big_game_is_refused_with_its_size() {
    assert!(refusal("ugolki solve").contains("3.6×10^21 positions"));
    assert!(refusal("ugolki solve --rules salta").contains("1.3×10^46 positions"));
    assert!(refusal("ugolki solve --house a1,b1,a2 --memory 50M").contains("allows 50 MB"));
    let half = (1..=16).flat_map(|rank| ('a'..='z').map(move |file| format!("{file}{rank}")));
    let house = half.collect::<Vec<_>>().join(",");
    assert!(refusal(&format!("ugolki solve --size 26x32 --house {house}")).contains("×10^4"));
}

#[test]
fn a_time_limit_leaves_the_value_unknown() {
    let answer = answer("ugolki solve --house a1,b1,a2 --threads 1 --time-limit 0.05");
    assert_eq!((&answer["status"], &answer["value"]), (&json!("unknown"), &Value::Null));
}

#[test]
fn a_table_is_made_once_and_serves_only_its_rules() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.table");
    let flag = format!("--table {}", path.display());
    refusal(&format!("ugolki solve {flag}"));
    assert!(!path.exists());
    assert_eq!(outcome(&format!("{SMALL} {flag}")), outcome(SMALL));
    let made = std::fs::read(&path).unwrap();
    let other = "ugolki solve --size 4 --house b1,a1 --leave-by 2 --white c3,b2 --turn black";
    assert_eq!(outcome(&format!("{other} {flag}")), outcome(other));
    assert!(
        refusal(&format!("{SMALL} --directions all {flag}")).contains("--directions orthogonal")
    );
    assert_eq!(std::fs::read(&path).unwrap(), made);
    std::fs::write(&path, "notes").unwrap();
    assert!(refusal(&format!("{SMALL} {flag}")).contains("not a table"));
    assert_eq!(std::fs::read(&path).unwrap(), b"notes");
}

#[test]
fn a_stored_table_still_opens() {
    let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored/ugolki-format-1.table");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy.table");
    std::fs::copy(&stored, &path).unwrap();
    for position in [
        "",
        "--white c1,a2 --black b3,c2",
        "--white b3,c2 --black a2,b2",
        "--white a3,a2 --black b1,c1 --turn black",
    ] {
        let question = format!("ugolki solve --size 3 --house a1,b1 --leave-by 3 {position}");
        assert_eq!(outcome(&format!("{question} --table {}", path.display())), outcome(&question));
    }
    assert_eq!(std::fs::read(path).unwrap(), std::fs::read(stored).unwrap());
}

#[test]
fn play_takes_its_replies_and_hints_from_a_table() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = command("ugolki play --size 3 --house a1 --directions all --table one.table");
    play.current_dir(folder.path());
    let output = finish(play, "hint\na1-b2\n");
    let dialogue = String::from_utf8(output.stdout).unwrap();
    for words in ["a table of perfect moves", "Black wins with perfect play", "Black plays c3-a1"] {
        assert!(dialogue.contains(words), "{dialogue}");
    }
}
