//! `board cover`, `crowd` and `peace`, through the real program.

use crate::common::{answer, command, finish, stdout, verify};
use serde_json::json;

#[test]
fn the_classic_answers_come_out_on_any_number_of_threads() {
    for (question, value) in [
        ("cover QQQRR 8 --total", 64),
        ("cover QQQRB 8 --total", 63),
        ("cover QQQRB 8 --total --through", 64),
        ("cover KQRRBBNN 8 --total --bishops opposite", 63),
        ("crowd 8 --place 8Q,8R,14B --most N", 21),
        ("peace queen 8", 9),
    ] {
        for threads in [1, 3] {
            let found = answer(&format!("board {question} --threads {threads}"));
            assert_eq!((&found["status"], &found["value"]), (&json!("proved"), &json!(value)));
        }
    }
}

#[test]
fn bounds_and_impossibilities_are_certified() {
    let folder = tempfile::tempdir().unwrap();
    for question in [
        "cover QRN 5 --total --with Qa1",
        "crowd 5 --place 5Q,5R,8B --most N",
        "crowd 4 --place 4Q,4R,6B --most N",
        "peace queen 3..5",
        "peace queen 4 --with b2,c3",
    ] {
        let mut run = command(&format!("board {question} --json --certificate"));
        run.arg(folder.path().join("proof"));
        let text = String::from_utf8(finish(run, "").stdout).unwrap();
        assert!(text.contains("\"lrat\""), "{text}");
        assert_eq!(verify("--strict", text), Some(0), "{question}");
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_proof() {
    for question in ["cover 9Q9N 40", "crowd 40 --place 9R,9K --most NN", "peace queen 30"] {
        let found = answer(&format!("board {question} --time-limit 0.2s"));
        assert_eq!(found["stats"]["stopped"], "time", "{question}");
        assert_ne!(found["status"], "proved");
        assert!(found["value"].as_u64() < found["bound"].as_u64(), "{question}");
    }
}

#[test]
fn a_range_makes_a_b_file() {
    assert_eq!(stdout("board cover K 1..4 --bfile"), "1 1\n2 4\n3 9\n4 9\n");
    assert_eq!(stdout("board crowd 1..3 --place 2R --most K --bfile"), "1 -1\n2 1\n3 4\n");
}
