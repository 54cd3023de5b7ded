//! Every reader of files and of arguments, through the command's own way to a question.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use igolka::Lang;
use serde_json::Value;

use super::{Trials, budget, mutate, rounds, solved};
use crate::common::stdout;

/// Notations that no famous example has.
const NOTATIONS: &[&str] = &[
    "board independent fW3(1,4)RN 5x4 --holes a1,c2 --with b3",
    "cipher decrypt nomenclator --key A:36,46;B:99;THE:60 --text 36,60,99",
    "game dice 4d6kh3+2d4-1 --at-least 9",
    "game take 10^18+1 --moves 1,3..5",
    "league table Ash,10;Elm,9;Ash,Elm --points 3,1,0 --deduct Ash=2",
    "magic complete 80,.,./.,.,70/40,.,. --numbers 10..90",
    "pack knapsack 2x12:4,2.5:2,1/2:2 --capacity 15",
    "signal decode morse --text ...",
    "ugolki moves --size 6x5 --house a1,b1 --holes c3 --after a1-c1",
];

fn files() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("files.txt").split("@@ ").skip(1).map(|file| file.split_once('\n').unwrap())
}

fn posed(arguments: impl Iterator<Item = OsString>) -> Option<String> {
    igolka::cli::question_of(arguments.collect(), Lang::Ru, &budget()).ok().map(|it| it.json)
}

fn read(command: &str, path: &Path, bytes: &[u8]) -> Option<String> {
    std::fs::write(path, bytes).unwrap();
    posed(command.split(' ').map(|word| if word == "{}" { path.into() } else { word.into() }))
}

fn saved_otherwise(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    [windows.into_bytes(), utf16, gzip.finish().unwrap()]
}

#[test]
fn every_file_reads_alike_however_it_was_saved() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (command, text) in files() {
        let clean = read(command, file.path(), text.as_bytes());
        assert!(clean.is_some(), "{command}\n{text}");
        for bytes in saved_otherwise(text) {
            assert_eq!(read(command, file.path(), &bytes), clean, "{command}\n{text}");
        }
    }
}

#[test]
fn damaged_files_are_refused_or_answered() {
    let (file, mut trials) = (tempfile::NamedTempFile::new().unwrap(), Trials::default());
    for mut rng in rounds(8) {
        for (command, text) in files() {
            let bytes = match saved_otherwise(text).get(rng.usize(..30)) {
                Some(saved) => mutate::bytes(saved, &mut rng),
                None => mutate::bytes(text.as_bytes(), &mut rng),
            };
            let (path, input) = (file.path().to_owned(), bytes.escape_ascii());
            trials.run(&format!("{command}\n{input}"), move || {
                read(command, &path, &bytes).and_then(|question| solved(&question)).is_some()
            });
        }
    }
    trials.finish();
}

#[test]
fn damaged_arguments_are_refused_or_answered() {
    let listing: Value = serde_json::from_str(&stdout("examples --json")).unwrap();
    let examples = listing["examples"].as_array().unwrap().iter();
    let mut lines = Vec::from_iter(examples.map(|it| &it["command"].as_str().unwrap()[7..]));
    lines.extend(NOTATIONS);
    let mut trials = Trials::default();
    for mut rng in rounds(3) {
        for line in &lines {
            let mut words = Vec::from_iter(line.split(' ').map(String::from));
            let values = (2..words.len()).filter(|&at| !words[at].starts_with("--"));
            let Some(at) = rng.choice(Vec::from_iter(values)) else { continue };
            words[at] = mutate::text(&words[at], &mut rng);
            // These name standard input, or a folder.
            if ["-", ".", "/"].iter().any(|mark| words[at].replace(mark, "").is_empty()) {
                continue;
            }
            trials.run(&format!("{words:?}"), move || {
                let question = posed(words.into_iter().map(OsString::from));
                question.and_then(|question| solved(&question)).is_some()
            });
        }
    }
    trials.finish();
}
