//! Ugolki as a user meets it: moves, records, the game in the terminal and the protocol.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use crate::common::{answer, command, finish, verify};
use serde_json::{Value, json};

const SAVED: &str = include_str!("../stored/ugolki-game.pgn");
/// One piece each on a board of three by three. White arrives, and Black's reply does too.
const TINY: &str = "--size 3 --house a1";
const DRAWN: &str = "1. a1-b1 c3-b3\n2. b1-c1 b3-a3\n3. c1-c2 a3-a2\n4. c2-c3 a2-a1\n";

/// The exit status, the output and the complaints.
fn run_in(folder: &Path, arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    let mut command = command(&format!("ugolki {arguments}"));
    command.current_dir(folder);
    let output = finish(command, input);
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, err)
}

fn run(arguments: &str, input: impl Into<Vec<u8>>) -> (i32, String, String) {
    run_in(tempfile::tempdir().unwrap().path(), arguments, input)
}

fn dialogue(folder: &Path, arguments: &str, input: &str) -> String {
    let (status, out, err) = run_in(folder, arguments, input);
    assert_eq!((status, err.as_str()), (0, ""), "{out}");
    out
}

fn replayed(flags: &str, record: impl Into<Vec<u8>>) -> Value {
    let (status, out, err) = run(&format!("replay - --json {flags}"), record);
    assert_eq!((status, verify("--strict", out.as_str())), (0, Some(0)), "{err}");
    serde_json::from_str(&out).unwrap()
}

fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("no {part:?} in\n{text}")).1
    });
}

fn assert_forgeries_fail(honest: &Value, forgeries: &[(&str, Value)]) {
    for (field, lie) in forgeries {
        let mut forged = honest.clone();
        *forged.pointer_mut(field).unwrap() = lie.clone();
        assert_eq!(verify("", forged.to_string()), Some(1), "{field} = {lie}");
    }
}

/// Starts a dialogue whose input stays open.
fn start(folder: &Path, arguments: &str) -> (Child, BufReader<ChildStdout>) {
    let mut command = command(&format!("ugolki {arguments}"));
    command.current_dir(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let output = BufReader::new(child.stdout.take().unwrap());
    (child, output)
}

/// Sends lines, and returns the output up to the line that starts with `awaited`.
fn exchange(
    (child, output): &mut (Child, BufReader<ChildStdout>),
    lines: &str,
    awaited: &str,
) -> String {
    writeln!(child.stdin.as_mut().unwrap(), "{lines}").unwrap();
    let mut text = String::new();
    while !text.lines().last().is_some_and(|line| line.starts_with(awaited)) {
        assert_ne!(output.read_line(&mut text).unwrap(), 0, "{text}");
    }
    text
}

#[test]
fn moves_are_listed_with_their_paths_and_cannot_be_forged() {
    let list = answer("ugolki moves --after 1.а3–с3,h6-f6 --from A1");
    assert_eq!(list["moves"], json!(["a1-a3", "a1-a5"]));
    assert_eq!(list["paths"], json!(["a1-a3", "a1-a3-a5"]));
    let lies = [
        ("/count", json!("3")),
        ("/moves/1", json!("a1-a7")),
        ("/paths", json!(["a1-a3"])),
        ("/status", json!("estimate")),
        ("/evidence", json!([])),
        ("/question/from", json!("b1")),
    ];
    assert_forgeries_fail(&list, &lies);
    let (status, _, complaint) = run("moves --from h8", "");
    assert!(status == 2 && complaint.contains("h8 is Black’s"), "{complaint}");
}

#[test]
fn perft_counts_or_says_that_it_could_not() {
    // The armies are too far apart to meet, so each of White's 14 moves has 14 replies.
    let two = answer("ugolki perft 2");
    assert_eq!(two["count"], "196");
    let lies = [
        ("/count", Value::Null),
        ("/status", json!("unknown")),
        ("/evidence/0/by", json!("witness")),
        ("/question/depth", json!(1)),
    ];
    assert_forgeries_fail(&two, &lies);
    let stopped = answer("ugolki perft 30 --time-limit 0");
    assert_eq!((&stopped["status"], &stopped["count"]), (&json!("unknown"), &Value::Null));
    assert!(["101", "-1", "six"].iter().all(|depth| run(&format!("perft {depth}"), "").0 == 2));
}

#[test]
fn a_record_gives_its_result_and_cannot_be_forged() {
    let drawn = replayed(TINY, DRAWN);
    assert_eq!(
        [&drawn["value"], &drawn["result"], &drawn["reason"]],
        [&json!(8), &json!("draw"), &json!("arrived")]
    );
    let lies = [
        ("/value", json!(9)),
        ("/result", json!("white")),
        ("/reason", Value::Null),
        ("/witness/0", json!("a1-a2")),
        ("/question/after/7", json!("a2-b2")),
        ("/evidence/0/by", json!("search")),
    ];
    assert_forgeries_fail(&drawn, &lies);
    assert_eq!(replayed("", "a3-c3")["result"], Value::Null);
    assert_eq!(replayed("", "a3-c3 0-1")["result"], "black");
}

#[test]
fn flags_override_tags_and_any_encoding_is_read() {
    let record = format!("Партия\r\n[Size \"9\"]\r\n[Дом \"а1\"]\r\n{}", DRAWN.replace('c', "с"));
    let notepad =
        format!("\u{feff}{record}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    assert_eq!(replayed("--size 3", notepad)["result"], "draw");
    assert_eq!(run("replay -", record).0, 1);
    assert_eq!(replayed("", &b"1. \xe03\x96\xf13"[..])["witness"], json!(["a3-c3"]));
}

#[test]
fn a_false_record_is_told_from_an_unreadable_one() {
    let transfer = "--size 3 --from a1,b1 --to b1,c1";
    assert_eq!(replayed(transfer, "a1-c1")["value"], 1);
    for (flags, record, status, says) in [
        ("", "a3-c3\n\nh8-h6", 1, "line 3: Black’s move 1, h8-h6, is illegal: h6 is taken"),
        (
            TINY,
            &format!("{DRAWN}c3-c2"),
            1,
            "line 5: White’s move 5, c3-c2, is illegal: the game is over",
        ),
        (TINY, &format!("{DRAWN}1-0"), 1, "says that White won, but by the rules it was drawn"),
        (transfer, "a1-a3", 1, "move 1, a1-a3, is illegal: there is no piece on a2"),
        (transfer, "a1-a2", 1, "c1 is still empty"),
        ("", "a3-c3\nh8-", 2, "line 2: “h8-” is not a move"),
        ("--from a1", "a1-a2", 2, "needs both"),
        ("--from a1,b1 --to h8", "a1-a2", 2, "2 and 1"),
        ("--size 4", "a1-a2", 2, "house"),
    ] {
        let (found, _, complaint) = run(&format!("replay - {flags}"), record);
        assert!(found == status && complaint.contains(says), "{record}: {found} {complaint}");
    }
}

#[test]
fn a_review_finds_the_move_that_threw_away_the_draw() {
    let reviewed = replayed(&format!("{TINY} --review"), DRAWN.replace("a2-a1", "a2-b2"));
    let last = reviewed["review"]["mistakes"].as_array().unwrap().last().unwrap();
    assert_eq!(
        [&last["played"], &last["better"], &last["decisive"]],
        [&json!("a2-b2"), &json!("a2-a1"), &json!(true)]
    );
    let lies = [
        ("/review/mistakes/0/better", json!("a1-c3")),
        ("/review/mistakes/0/number", json!(9)),
        ("/review/reviewed", json!(9)),
    ];
    assert_forgeries_fail(&reviewed, &lies);
}

#[test]
fn a_game_against_the_mirror_is_played_to_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let typed =
        "undo\na1-c3\nwhat\na1\nподсказка\nа1 а2\nназад\na1b1\nb1-c1\nc1-c2\nc2-c3\nc3-c2\n";
    let text = dialogue(
        folder.path(),
        &format!("play {TINY} --opponent mirror --picture game.svg"),
        typed,
    );
    let said = [
        "no move of yours",
        "a1-c3, is illegal: c3 is taken",
        "“what” is neither",
        "The piece on a1 has 2 moves",
        "Try a1-",
        "Black plays c3-c2.",
        "White, move 1> a1b1",
        "A draw: both armies",
        "mistake",
        "> c3-c2\nThe game is over.",
        "The record is in ugolki-1.pgn.",
    ];
    assert_in_order(&text, &said);
    let record = fs::read_to_string(folder.path().join("ugolki-1.pgn")).unwrap();
    assert!(
        record.contains(DRAWN) && replayed("", record.as_str())["result"] == "draw",
        "{record}"
    );
    let picture = fs::read_to_string(folder.path().join("game.svg")).unwrap();
    assert_eq!(picture.matches("<animateMotion").count(), 8);
}

#[test]
fn the_stored_game_opens_and_goes_on_in_its_own_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old game.pgn"), SAVED).unwrap();
    let typed = "продолжить \"old game.pgn\"\nзапись\nh8-f8\nсдаюсь\nназад\nвыход\nhelp\n";
    let text = dialogue(folder.path(), "play --lang ru", typed);
    let said = [
        "играете чёрными, ваш соперник — level2",
        "Чёрные, ход 2>",
        "2. a1-c1-e1",
        "чёрные сдались",
        "--resume \"old game.pgn\"\n",
    ];
    assert_in_order(&text, &said);
    let record = fs::read_to_string(folder.path().join("old game.pgn")).unwrap();
    assert_eq!(replayed("", record)["value"], 5);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn no_other_file_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, notes) = (folder.path(), "1. a3-c3 {my own notes} h6-f6\n");
    fs::write(folder.join("ugolki-1.pgn"), notes).unwrap();
    assert_eq!(run_in(folder, "play --save ugolki-1.pgn", "").0, 2);
    let text =
        dialogue(folder, "play --resume ugolki-1.pgn --level 1", "save ugolki-1.pgn\na1-a5\n");
    assert_in_order(&text, &["already exists", "saved in ugolki-2.pgn", "--resume ugolki-2.pgn"]);

    // The game's own file is edited while it goes on.
    let mut game = start(folder, "play --side both --save mine.pgn");
    exchange(&mut game, "a3-c3", "  1. a3-c3");
    fs::write(folder.join("mine.pgn"), notes).unwrap();
    exchange(&mut game, "h6-f6", "The game is saved in ugolki-3.pgn");
    game.0.kill().and_then(|()| game.0.wait()).unwrap();
    assert_eq!(replayed("", fs::read(folder.join("ugolki-3.pgn")).unwrap())["value"], 2);
    for name in ["ugolki-1.pgn", "mine.pgn"] {
        assert_eq!(fs::read_to_string(folder.join(name)).unwrap(), notes);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_game_says_how_to_resume() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = start(folder.path(), "play --level 1");
    exchange(&mut game, "a3-c3", "Black plays");
    let _open = game.0.stdin.take();
    let signal = std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", game.0.id())])
        .status();
    assert!(signal.unwrap().success());
    let output = game.0.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("play --resume ugolki-1.pgn"));
    assert!(dialogue(folder.path(), "play --resume ugolki-1.pgn", "").contains("White, move 2>"));
}

#[test]
fn a_table_plays_perfectly_and_reviews_exactly() {
    let folder = tempfile::tempdir().unwrap();
    let play = "play --size 3 --house a1 --table one.table";
    let text = dialogue(folder.path(), play, "hint\na1-b1\n");
    assert_in_order(
        &text,
        &["against a table", "with perfect play", "--resume ugolki-1.pgn --table one.table"],
    );
    let (status, _, complaint) = run_in(folder.path(), "play --resume ugolki-1.pgn", "");
    assert!(status == 2 && complaint.contains("--table"), "{complaint}");
    fs::write(folder.path().join("slip.txt"), DRAWN.replace("4. c2-c3 a2-a1", "4. c2-c1")).unwrap();
    let text = dialogue(folder.path(), &format!("{play} --resume slip.txt"), "");
    assert_in_order(
        &text,
        &["Black plays a2-a1", "Black wins", "4. c2-c1 changes the result; better was c2-c3"],
    );
}

#[test]
fn a_piped_script_gets_each_move_and_survives_bad_lines() {
    let script = [
        &b"uci\nnonsense\n\xff\xfe\x00\nsetoption name Threads value 0\nposition startpos moves a1-a8\ngo depth x\n"[..],
        b"setoption name Size value 3\nsetoption name house value a1\nsetoption name MultiPV value 2\n",
        b"position white c2 black c1 turn white\ngo depth 4\n",
        b"position startpos moves a1-b1 c3-b3 b1-c1 b3-a3 c1-c2 a3-a2 c2-c3\ngo wtime 0 btime 60000\n",
        b"ucinewgame\nisready\ngo infinite",
    ];
    let (status, text, _) = run("engine", script.concat());
    let said = [
        "option name Rules type combo default classic",
        "uciok\ninfo string error: unknown command",
        "error: Threads must be",
        "a1-a8, is illegal",
        "depth needs a whole number, 0 or more\nbestmove (none)",
        "multipv 1 score mate 1",
        "multipv 2",
        "bestmove c2-c3",
        "bestmove a2-a1\nreadyok",
        "bestmove a1-",
    ];
    assert_in_order(&text, &said);
    assert_eq!(status, 0);
}

#[test]
fn an_infinite_search_answers_isready_and_waits_for_stop() {
    let folder = tempfile::tempdir().unwrap();
    let mut engine = start(folder.path(), "engine --threads 1");
    for _ in 0..2 {
        let thinking = exchange(&mut engine, "go infinite", "info depth 3")
            + &exchange(&mut engine, "isready", "readyok");
        assert!(!thinking.contains("bestmove"));
        let stopped = exchange(&mut engine, "stop", "bestmove");
        let chosen = stopped.split_whitespace().last().unwrap();
        assert_eq!(replayed("", chosen)["value"], 1);
    }
    exchange(&mut engine, "go depth 60\nquit", "bestmove");
    assert!(engine.0.wait().unwrap().success());
}
