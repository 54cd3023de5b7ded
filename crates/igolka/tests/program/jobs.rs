//! `igolka job`.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

use crate::checkpoints::outcome;
use crate::common::{answer, command, finish, refusal, stdout};

const QUEENS: &str = "board independent queen 15 --count";

struct Job(TempDir);

impl Job {
    fn split(shards: usize, source: &str) -> Self {
        let job = Self(tempfile::tempdir().unwrap());
        stdout(&format!("{} --threads 1 --shards {shards} {source}", job.verb("split")));
        job
    }

    fn verb(&self, verb: &str) -> String {
        format!("job {verb} {}", self.0.path().display())
    }

    fn json(&self, verb: &str) -> Value {
        stdout(&format!("{} --json", self.verb(verb))).parse().unwrap()
    }

    fn result(&self, shard: usize) -> PathBuf {
        self.0.path().join(format!("results/{shard}.json"))
    }
}

#[test]
fn a_merge_gives_the_ordinary_answer() {
    for question in [
        "board independent queen 13..14 --classes",
        "board dominate queen 12 --classes",
        "board dominate queen 10x16",
        "board peace queen 10",
        "board cover QQRRBN 8",
        "magic count 4",
    ] {
        let job = Job::split(3, &format!("-- {question}"));
        stdout(&job.verb("run"));
        let parts = |answer: Value| match answer["answers"].as_array() {
            Some(terms) => Vec::from_iter(terms.iter().map(outcome)),
            None => vec![outcome(&answer)],
        };
        assert_eq!(parts(answer(&job.verb("merge"))), parts(answer(question)), "{question}");
    }
}

#[test]
fn a_merge_names_each_bad_shard_and_a_run_mends_them() {
    let [job, other] = [5, 2].map(|shards| Job::split(shards, &format!("-- {QUEENS}")));
    stdout(&other.verb("run --shard 1"));
    for shard in [0, 3, 3, 4] {
        stdout(&job.verb(&format!("run --shard {shard}")));
    }
    assert_eq!(stdout(&job.verb("status --missing")), "1\n2\n");
    assert!(refusal(&job.verb("merge")).contains("shards 1-2 are missing"));

    fs::copy(other.result(1), job.result(1)).unwrap();
    fs::copy(job.result(0), job.result(2)).unwrap();
    fs::write(job.result(4), &fs::read(job.result(4)).unwrap()[..99]).unwrap();
    let complaint = refusal(&job.verb("merge"));
    for fault in ["1.json is foreign", "2.json is a repeated", "4.json is damaged"] {
        assert!(complaint.contains(fault), "{complaint}");
    }
    assert!(finish(command(&job.verb("run")), "").status.success());
    assert_eq!(fs::read_dir(job.0.path().join("set-aside")).unwrap().count(), 3);
    assert_eq!(job.json("status")["done"], 5);
    assert_eq!(answer(&job.verb("merge"))["count"], "2279184");
}

#[test]
fn a_spot_check_finds_a_forged_result() {
    let job = Job::split(8, &format!("-- {QUEENS}"));
    stdout(&job.verb("run --shard 0"));
    stdout(&job.verb("run --shard 1"));
    assert_eq!(job.json("check"), json!({"agree": [0, 1], "differ": []}));

    let mut copy: Value = fs::read_to_string(job.result(0)).unwrap().parse().unwrap();
    copy["body"]["shard"] = 1.into();
    let digest = Sha256::digest(copy["body"].to_string());
    copy["sha256"] = String::from_iter(digest.iter().map(|byte| format!("{byte:02x}"))).into();
    fs::write(job.result(1), copy.to_string()).unwrap();
    let output = finish(command(&job.verb("check")), "");
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stdout).ends_with("something else: 1\n"));
}

#[test]
fn what_is_left_of_a_checkpoint_or_a_job_can_be_split_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved");
    finish(command(&format!("{QUEENS} --time-limit 0.05 --checkpoint {}", path.display())), "");
    let first = Job::split(3, &format!("--from {}", path.display()));
    stdout(&first.verb("run --shard 2"));
    stdout(&first.verb("run --shard 0 --time-limit 0.02"));
    let second = Job::split(4, &format!("--from {}", first.0.path().display()));
    stdout(&second.verb("run"));
    assert_eq!(answer(&second.verb("merge"))["count"], "2279184");
    assert!(
        refusal(&format!("{} --shards 2 -- {QUEENS}", second.verb("split")))
            .contains("there already")
    );
}

/// It has a shard that is done, one that is begun, and one that is not.
#[test]
fn a_stored_job_can_be_finished() {
    let job = Job(tempfile::tempdir().unwrap());
    copy(Path::new("tests/stored/format-1.job"), job.0.path());
    let status = job.json("status");
    assert_eq!((&status["done"], &status["begun"]), (&json!(1), &json!(1)));
    assert_eq!(job.json("run")["done"], 2);
    assert_eq!(job.json("check --shard 0")["agree"], json!([0]));
    assert_eq!(answer(&job.verb("merge"))["count"], "14772512");
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        match entry.path().is_dir() {
            true => copy(&entry.path(), &to.join(entry.file_name())),
            false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
        }
    }
}
