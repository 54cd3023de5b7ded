//! `--checkpoint` and `--estimate`.

use std::fs;
use std::process::Stdio;

use serde_json::Value;

use crate::common::{answer, command, finish, refusal, stdout, wait_until};

pub fn outcome(answer: &Value) -> [Value; 4] {
    ["status", "value", "count", "classes"].map(|field| answer[field].clone())
}

#[test]
fn a_search_that_is_killed_again_and_again_gives_the_same_answer() {
    let folder = tempfile::tempdir().unwrap();
    for question in ["board independent queen 14 --classes", "board dominate queen 12 --count"] {
        let path = folder.path().join(question.replace(' ', "-"));
        let saving = format!("{question} --checkpoint {}", path.display());
        for _ in 0..4 {
            let before = fs::read(&path).ok();
            let mut child = command(&saving).stdout(Stdio::null()).spawn().unwrap();
            wait_until(|| fs::read(&path).ok() != before || child.try_wait().unwrap().is_some());
            child.kill().unwrap();
            child.wait().unwrap();
        }
        assert_eq!(outcome(&answer(&saving)), outcome(&answer(question)), "{question}");
    }
}

#[test]
fn short_runs_add_up() {
    let folder = tempfile::tempdir().unwrap();
    let run = |number: usize| {
        let (path, threads) = (folder.path().join("saved"), number % 3 + 1);
        let flags = format!("--checkpoint {} --threads {threads} --time-limit 0.1", path.display());
        let output =
            finish(command(&format!("board independent queen 15 --count --json {flags}")), "");
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let finished = (0..1000).map(run).find(|answer| answer["status"] == "proved");
    assert_eq!(finished.unwrap()["count"], "2279184");
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_last_save_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let saving = format!("board independent queen 15 --count --checkpoint {}", path.display());
    finish(command(&format!("{saving} --time-limit 0.05")), "");
    let before = fs::read(&path).unwrap();
    let output = finish(crate::common::under_limit("-f 0", &saving), "");
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"), "{output:?}");
    assert_eq!((fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), (before, 1));
    assert_eq!(answer(&saving)["count"], "2279184");
}

#[test]
fn a_wrong_file_is_refused_and_left_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    let saving = |size| format!("board dominate queen {size} --checkpoint {}", path.display());
    stdout(&saving(8));
    let good = fs::read_to_string(&path).unwrap();
    for (size, text, says) in [
        (9, good.clone(), "board dominate queen 8"),
        (8, good[..good.len() / 2].to_owned(), "damaged"),
        (8, good.replace(r#""book":""#, r#""book":"1"#), "damaged"),
        (8, good.replace(r#""format":1"#, r#""format":2"#), "newer igolka"),
        (8, "my notes".to_owned(), "damaged"),
    ] {
        fs::write(&path, &text).unwrap();
        assert!(refusal(&saving(size)).contains(says), "{text}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert!(refusal("game nim 1 2 --checkpoint unused").contains("cannot be saved"));
}

/// This count takes minutes, so the answer can only come from the file.
#[test]
fn a_stored_checkpoint_goes_on_from_where_it_was() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::copy("tests/stored/format-1.checkpoint", &file).unwrap();
    let flags = format!("--checkpoint {} --threads 1", file.path().display());
    assert_eq!(
        answer(&format!("board independent queen 19 --count {flags}"))["count"],
        "4968057848"
    );
}

#[test]
fn an_estimate_says_what_it_rests_on() {
    let estimate =
        |arguments| -> Value { stdout(&format!("{arguments} --estimate --json")).parse().unwrap() };
    assert_eq!(estimate("game nim 1 2")["basis"], "timed");
    let far = estimate("magic count 5 --threads 1");
    assert_eq!((&far["status"], &far["basis"]), (&"estimate".into(), &"sampled".into()));
    // The tree search would take years, and the frontier sweep does not.
    assert_ne!(estimate("board dominate king 22 --count --threads 1")["basis"], "sampled");
}
