//! Runs the real program as a user or a script would.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{answer, command, finish, stdout, verify};
use serde_json::{Value, json};

/// A search that no machine finishes.
const ENDLESS: &str = "board dominate queen 40x41 --holes c3";

#[test]
fn published_values_come_out() {
    for line in include_str!("published.txt")
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (arguments, terms) = line.split_once(" = ").unwrap();
        let bfile = stdout(&format!("board {arguments} --bfile"));
        let found: Vec<_> = bfile.lines().map(|entry| entry.split_once(' ').unwrap().1).collect();
        assert_eq!(found.join(" "), terms, "{arguments}");
    }
}

#[test]
fn counts_do_not_depend_on_threads_or_seed() {
    for question in
        ["dominate queen 10", "dominate knight 11", "independent king 18", "independent queen 13"]
    {
        let counts = ["--threads 1", "--threads 5 --seed 9"].map(|flags| {
            let answer = answer(&format!("board {question} --classes {flags}"));
            ["value", "count", "classes"].map(|field| answer[field].to_string())
        });
        assert_eq!(counts[0], counts[1], "{question}");
    }
}

#[test]
fn one_thread_and_one_seed_repeat_their_output() {
    let run = |seed| stdout(&format!("board independent amazon 24 --threads 1 --seed {seed}"));
    assert_eq!(run(3), run(3));
    assert_ne!(run(3), run(4));
}

#[test]
fn a_time_limit_gives_the_best_so_far_and_its_bound() {
    let answer = answer(&format!("{ENDLESS} --time-limit 0.2"));
    assert_eq!(
        (&answer["status"], &answer["stats"]["stopped"]),
        (&json!("best-found"), &json!("time"))
    );
    assert!(answer["bound"].as_u64() < answer["value"].as_u64());
}

#[test]
fn a_count_that_is_cut_short_is_not_proved() {
    let answer = answer("board independent queen 26 --count --time-limit 0.2");
    assert_eq!((&answer["status"], &answer["bound"]), (&json!("best-found"), &json!(26)));
    assert!(answer.get("count").is_none());
}

#[test]
fn a_range_or_a_table_that_is_cut_short_keeps_what_it_has() {
    let range = answer("board independent queen 1..30 --count --time-limit 0.5");
    assert_eq!(
        (&range["status"], &range["answers"][0]["count"]),
        (&json!("best-found"), &json!("1"))
    );
    let table = answer("board table 30 --time-limit 1");
    assert_eq!(
        (&table["status"], &table["pieces"]["rook"]["dominate"]["value"]),
        (&json!("best-found"), &json!(30))
    );
    let bfile =
        finish(command("board independent queen 26..27 --count --bfile --time-limit 0.1"), "");
    assert!(
        bfile.stdout.is_empty() && String::from_utf8_lossy(&bfile.stderr).contains("ends early")
    );
}

#[test]
fn a_sweep_that_outgrows_memory_stops_with_its_bound() {
    let answer = answer("board independent king 40 --count --memory 8M");
    assert_eq!((&answer["bound"], &answer["stats"]["stopped"]), (&json!(400), &json!("memory")));
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_so_far() {
    let mut child =
        command("board independent queen 1..30 --count").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    // A row of the table shows that the handler is in place.
    lines.find(|line| line.starts_with("1×1")).unwrap();
    let signal = format!("kill -INT {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success());
    assert!(lines.last().unwrap().starts_with("Interrupted"));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn a_list_streams_and_ends_quietly_when_its_reader_leaves() {
    let mut list = command("board independent king 20 --all");
    let mut child = list.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let placement = BufReader::new(child.stdout.take().unwrap()).lines().nth(5).unwrap().unwrap();
    assert_eq!(placement.split(' ').count(), 100);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_list_in_json_is_one_answer() {
    let length = |arguments| answer(arguments)["solutions"].as_array().unwrap().len();
    assert_eq!(length("board independent queen 8 --all"), 92);
    assert_eq!(length("board independent queen 8 --all --classes"), 12);
    assert_eq!(length("board dominate pawn 4 --total --all"), 0);
}

#[test]
fn verify_tells_false_from_unchecked_from_unreadable() {
    let knights = answer("board independent knight 8");
    assert_eq!(verify("--strict", knights.to_string()), Some(0));
    let mut table = answer("board table 5");
    assert_eq!(verify("--strict", table.to_string()), Some(1));
    table["pieces"]["king"]["dominate"]["witness"][0] = json!("e5");
    assert_eq!(verify("", table.to_string()), Some(1));
    table["pieces"]["king"] = table["pieces"]["queen"].clone();
    assert_eq!(verify("", table.to_string()), Some(1));
    for text in ["", "{", "[]", &"[".repeat(100_000), r#"{"format": 2, "problem": "board.table"}"#]
    {
        assert_eq!(verify("", text), Some(2), "{text:.20}");
    }
}

#[test]
fn verify_reads_an_answer_however_it_was_saved() {
    let text = stdout("board dominate king 6 --json");
    let utf16: Vec<u8> = format!("\u{feff}{}", text.replace('\n', "\r\n"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(text.as_bytes()).unwrap();
    for bytes in [utf16, gzip.finish().unwrap(), format!("\u{feff}{text}").into_bytes()] {
        assert_eq!(verify("--strict", bytes), Some(0));
    }
}

/// Users keep answers, so these files must never be rewritten.
#[test]
fn stored_answers_of_every_format_still_verify() {
    let files = std::fs::read_dir("tests/stored").unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|file| file.extension().unwrap() == "json").collect();
    assert!(!files.is_empty());
    for file in files {
        stdout(&format!("verify {}", file.display()));
    }
}

#[test]
fn pictures_are_written_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let draw = |arguments: &str| {
        let mut command = command(arguments);
        command.current_dir(folder.path());
        finish(command, "").status.code()
    };
    let holds = |name: &str, mark: &str| {
        String::from_utf8_lossy(&std::fs::read(folder.path().join(name)).unwrap()).contains(mark)
    };
    for question in [
        "dominate queen 8",
        "table 4",
        "graph knight 3x4",
        "independent camel 1..4",
        "dominate pawn 3 --total",
    ] {
        for (name, mark) in
            [("p.svg", "</svg>"), ("p.PNG", "IEND"), ("p.tex", "\\end{tikzpicture}")]
        {
            assert_eq!(draw(&format!("board {question} --picture {name}")), Some(0));
            assert!(holds(name, mark), "{question} {name}");
        }
    }
    for refused in [
        "board independent queen 900 --picture p.tex",
        &format!("{ENDLESS} --picture no/p.svg"),
        &format!("{ENDLESS} --picture p.gif"),
    ] {
        assert_eq!(draw(refused), Some(2));
    }
    assert!(holds("p.tex", "\\end{tikzpicture}"));
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 3);
}

#[test]
fn every_example_runs_in_both_languages() {
    let listing: Value = serde_json::from_str(&stdout("examples --json")).unwrap();
    for example in listing["examples"].as_array().unwrap() {
        let name = example["name"].as_str().unwrap();
        let expected = match name {
            // It takes long, and the tests of squares run it.
            "magic-five" => continue,
            "hidden-loser" | "koenigsberg" | "loyd" | "officers" => "impossible",
            "caesar" | "first-move" | "minesweeper" | "scytale" | "vigenere" => "estimate",
            _ => "proved",
        };
        assert_eq!(answer(&format!("examples {name}"))["status"], expected);
        // Once is enough for the slowest: the other transfers have the same words.
        if name != "twelve-checkers" {
            assert!(stdout(&format!("examples {name} --lang ru")).contains("Откуда это известно"));
        }
    }
}

#[test]
fn the_commands_shown_in_help_and_in_the_readme_are_accepted() {
    let mut shown = include_str!("../../../../README.md").to_owned();
    shown += include_str!("../../../../README.ru.md");
    for verb in [
        "",
        "board",
        "board independent",
        "board dominate",
        "board table",
        "board graph",
        "board colour",
        "graph",
        "graph independent",
        "graph clique",
        "graph dominate",
        "graph colour",
        "graph euler",
        "ugolki best",
        "ugolki match",
        "ugolki mirror",
        "fifteen",
        "examples",
    ] {
        shown.extend(["en", "ru"].map(|lang| stdout(&format!("{verb} --help --lang {lang}"))));
    }
    let folder = tempfile::tempdir().unwrap();
    for file in ["friends.csv", "roads.gr", "roads.gr.gz", "conflicts.dot", "C250.9.clq"] {
        std::fs::write(folder.path().join(file), "p edge 3 2\ne 1 2\ne 2 3\n").unwrap();
    }
    let lines: Vec<_> =
        shown.lines().filter_map(|line| line.trim().strip_prefix("igolka ")).collect();
    assert!(lines.len() > 40);
    // The server never ends; its own tests start it.
    for line in lines.into_iter().filter(|line| !line.starts_with("serve")) {
        let mut command =
            command(&format!("{} --time-limit 0.05", line.split(['#', '|', '>']).next().unwrap()));
        command.current_dir(folder.path());
        assert!(finish(command, "").status.success(), "{line}");
    }
}

#[test]
fn the_locale_chooses_the_language_but_never_for_json() {
    let in_russian = |arguments| {
        let mut command = command(arguments);
        command.env("LC_ALL", "ru_RU.UTF-8");
        String::from_utf8(finish(command, "").stdout).unwrap()
    };
    assert!(in_russian("board independent Q 8").starts_with("8 ферзей"));
    assert!(in_russian("board independent Q 8 --lang=en").starts_with("8 queens"));
    assert!(in_russian("board independent ферзь 8 --json").is_ascii());
}

#[test]
fn completions_know_the_verbs_and_the_pieces() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(stdout(&format!("completions {shell}")).contains("dominate"), "{shell}");
    }
    assert!(stdout("completions zsh").contains("nightrider"));
}

#[test]
fn every_command_has_a_man_page_in_either_language() {
    for (lang, heading) in [("en", ".SH EXAMPLES"), ("ru", ".SH ПРИМЕРЫ")] {
        let folder = tempfile::tempdir().unwrap();
        stdout(&format!("man {} --lang {lang}", folder.path().display()));
        let page = std::fs::read_to_string(folder.path().join("igolka-job-split.1")).unwrap();
        assert!(page.contains(heading) && page.contains(r"\-\-shards"), "{page}");
        assert!(folder.path().join("igolka.1").exists());
    }
}

#[test]
fn a_schema_names_the_fields_of_a_question_or_an_answer() {
    assert_eq!(stdout("schema").lines().count(), igolka::any::problems().count());
    let fields =
        |flags| stdout(&format!("schema board.dominate {flags}")).parse::<Value>().unwrap();
    assert_eq!(fields("")["properties"]["torus"]["type"], "boolean");
    assert!(fields("--answer")["properties"]["witness"].is_object());
}
