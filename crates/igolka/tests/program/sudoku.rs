//! `igolka sudoku`, through the real program.

use std::io::Write;

use crate::common::{answer, command, finish, stdout, verify};

const PUZZLE: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const SOLUTION: &str =
    "812753649943682175675491283154237896369845721287169534521974368438526917796318452";

fn piped(arguments: &str, input: impl Into<Vec<u8>>) -> (Option<i32>, String, String) {
    let output = finish(command(arguments), input);
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn every_line_of_a_list_keeps_its_place() {
    let (clash, loose) = (PUZZLE.replacen('.', "8", 1), PUZZLE.replacen('8', ".", 1));
    let list =
        format!("Puzzles\r\n{PUZZLE}\r\n{}\r\n\r\n{clash}\r\n{loose}\r\n{PUZZLE}", &PUZZLE[1..]);
    let (status, out, errors) = piped("sudoku solve -", list.as_str());
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!((status, lines.len(), lines[0], lines[4]), (Some(2), 5, SOLUTION, SOLUTION));
    assert!(
        lines[1].starts_with("# line 3: 80 cells") && lines[2] == format!("{clash} # no solution")
    );
    assert!(errors.contains("line 3: 80 cells") && errors.contains("line 6: more than one"));
    assert!(piped("sudoku count - --limit 2", list.as_str()).1.ends_with("0\n2+\n1\n"));

    let (status, json, _) = piped("sudoku solve - --json", list);
    let answers = &serde_json::from_str::<serde_json::Value>(&json).unwrap()["answers"];
    assert!(status == Some(2) && answers[1].is_null() && answers[3]["value"] == lines[3]);
    assert_eq!(verify("", json), Some(0));
}

#[test]
fn a_long_gzipped_list_comes_out_in_order_on_any_threads() {
    let blanked =
        |line: usize| format!("{}.{}\n", &SOLUTION[..line % 81], &SOLUTION[line % 81 + 1..]);
    let renamed = |line: usize, text: String| {
        if line.is_multiple_of(7) {
            text.replace('1', "a").replace('2', "1").replace('a', "2")
        } else {
            text
        }
    };
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    (0..5000).for_each(|line| packer.write_all(renamed(line, blanked(line)).as_bytes()).unwrap());
    let expected: String = (0..5000).map(|line| renamed(line, format!("{SOLUTION}\n"))).collect();
    assert!(piped("sudoku solve - --threads 5", packer.finish().unwrap()).1 == expected);
}

#[test]
fn uniqueness_and_a_clash_can_be_certified() {
    let folder = tempfile::tempdir().unwrap();
    // That no fewer clues clash rests on search.
    for (puzzle, strict) in [(".4........2..31.", 0), ("12....3.......4.", 1)] {
        let proof = folder.path().join("proof");
        let solve = format!("sudoku solve {puzzle} --json --certificate {}", proof.display());
        let (_, json, _) = piped(&solve, "");
        assert!(json.contains("\"by\": \"lrat\""), "{json}");
        assert_eq!((verify("", json.as_str()), verify("--strict", json)), (Some(0), Some(strict)));
    }
}

#[test]
fn new_puzzles_come_with_their_pages_and_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let generate =
        |flags: &str| stdout(&format!("sudoku generate --size 6 --count 7 --diagonal {flags}"));
    let list = generate(&format!("--threads 1 --picture {}/a.svg", folder.path().display()));
    assert!(list == generate("--threads 3") && list != generate("--seed 2"));
    for page in ["a.svg", "a-2.svg", "a-answers.svg", "a-answers-2.svg"] {
        assert!(folder.path().join(page).exists(), "{page}");
    }
    assert_eq!(piped("sudoku count - --diagonal", list).1, "1\n".repeat(7));
}

#[test]
fn a_hint_is_one_step_and_a_time_limit_leaves_a_lower_bound() {
    assert_eq!(
        answer(&format!("sudoku explain --hint {PUZZLE}"))["steps"].as_array().unwrap().len(),
        1
    );
    let counted = answer(&format!("sudoku count 12{} --time-limit 0.3", ".".repeat(79)));
    assert!(counted["count"].is_null() && counted["stats"]["stopped"] == "time");
}
