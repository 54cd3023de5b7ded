//! Every problem, held to the time limit, the memory limit and Ctrl-C.
#![cfg(target_os = "linux")]

use std::collections::BTreeSet;
use std::process::{Command, Output, Stdio};

use fastrand::Rng;
use serde_json::Value;
use tempfile::TempDir;

use crate::common::{command, finish, under_limit, wait_until};

fn lines(number: usize, line: impl FnMut(usize) -> String) -> String {
    Vec::from_iter((0..number).map(line)).join("\n")
}

fn grid(order: usize, mut cell: impl FnMut(usize, usize) -> Option<usize>) -> String {
    let shown = |cell: Option<usize>| cell.map_or(". ".into(), |it| format!("{it} "));
    lines(order, |row| (0..order).map(|column| shown(cell(row, column))).collect())
}

fn made(name: &str, rng: &mut Rng) -> String {
    let size = |rng: &mut Rng| rng.u64(1 << 48..1 << 50) * 2;
    match name {
        "letters" => (0..240).map(|_| rng.uppercase()).collect(),
        "tiles" => {
            lines(3, |_| "0 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1".into())
        }
        "graph" => lines(100_000, |_| format!("{} {}", rng.u16(..400), rng.u16(..400))),
        "sparse" => lines(4000, |at| format!("v{} v{}", at % 900, (at + rng.usize(1..900)) % 900)),
        "points" => lines(3000, |_| format!("{} {}", rng.u16(..), rng.u16(..))),
        "sizes" => lines(150, |_| size(rng).to_string()),
        "wares" => format!("size,value\n{}", lines(150, |_| format!("{0},{0}", size(rng)))),
        "latin" => grid(120, |row, column| (rng.u8(..10) < 7).then_some((row + column) % 120 + 1)),
        "triples" => lines(2000, |_| {
            let [a, b] = [(); 2].map(|()| rng.u32(260_000..360_000));
            format!("{a}\n{b}\n{}", 1_000_000 - a - b)
        }),
        "magic" => {
            grid(100, |row, column| (row < 40 && column < 60).then_some(1 + 60 * row + column))
        }
        "season" => lines(380, |at| {
            let score = if at % 3 == 0 {
                format!("{}-{}", rng.u8(..4), rng.u8(..3))
            } else {
                String::new()
            };
            format!("T{} v T{} {score}", at / 19, (at / 19 + at % 19 + 1) % 20)
        }),
        "empty" => lines(2, |_| ".".repeat(81)),
        "sudoku" => lines(500, |_| INKALA.into()),
        "game" => include_str!("../stored/ugolki-game.pgn").into(),
        _ => panic!("no file is called {name}"),
    }
}

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/// Each question's arguments, and whether it is endless.
fn questions(folder: &TempDir) -> impl Iterator<Item = (String, bool)> {
    include_str!("limits.txt").lines().filter(|line| !line.starts_with('#')).map(|line| {
        let word = |word: &str| match word.strip_prefix('{') {
            Some(name) => {
                let path = folder.path().join(name.trim_end_matches('}'));
                let text = made(name.trim_end_matches('}'), &mut Rng::with_seed(1));
                std::fs::write(&path, text).unwrap();
                path.display().to_string()
            }
            None => word.to_owned(),
        };
        let words = Vec::from_iter(line.trim_start_matches("~ ").split(' ').map(word));
        (words.join(" ") + " --json", !line.starts_with('~'))
    })
}

fn answer_in(output: &Output, arguments: &str) -> Value {
    let complaint = String::from_utf8_lossy(&output.stderr);
    serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{arguments}: {complaint}"))
}

#[test]
fn every_problem_keeps_to_its_time_and_memory() {
    let (folder, mut problems) = (tempfile::tempdir().unwrap(), BTreeSet::new());
    for (arguments, is_endless) in questions(&folder) {
        // Beside what is allowed, there are the program's own data and the stacks of its threads.
        let limited = format!("--threads 2 {arguments} --time-limit 0.05 --memory 200M");
        let output = finish(under_limit("-d 250000", &limited), "");
        let answer = answer_in(&output, &arguments);
        assert!(output.status.success(), "{arguments}");
        assert!(!is_endless || answer["stats"]["stopped"].is_string(), "{arguments}");
        problems.insert(answer["problem"].as_str().unwrap().to_owned());
    }
    assert_eq!(problems, igolka::any::problems().map(String::from).collect());
}

#[test]
fn every_long_search_answers_ctrl_c() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, _) in questions(&folder).filter(|question| question.1) {
        let child = command(&arguments).stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| catches_interrupts(child.id()));
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130), "{arguments}");
        assert_eq!(answer_in(&output, &arguments)["stats"]["stopped"], "interrupt", "{arguments}");
    }
}

fn catches_interrupts(process: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
}

#[test]
fn what_is_past_a_limit_is_refused_before_memory_is_taken() {
    for line in include_str!("refused.txt").lines().filter(|line| !line.starts_with('#')) {
        let (line, says) = line.rsplit_once(" => ").unwrap();
        let (arguments, input) = line.split_once(" < ").unwrap_or((line, ""));
        let output = finish(under_limit("-d 50000", arguments), input.replace("\\n", "\n"));
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && complaint.contains(says), "{line}: {complaint}");
    }
}
