//! Makes LRAT proofs with the real program, and damages them.

use std::fs;
use std::path::Path;

use crate::common::{answer, command, finish};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tempfile::TempDir;

const QUEENS: &str = "board dominate queen 7x9";

struct Proved {
    folder: TempDir,
    answer: Value,
}

impl Proved {
    fn new(question: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let answer = answer(&format!("{question} --certificate {}/p", folder.path().display()));
        Self { folder, answer }
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    /// Puts another proof in place. A forger would mend the hash, so that it refuses nothing.
    fn replace_proof(&mut self, proof: &[u8]) {
        fs::write(self.folder.path().join("p.lrat"), proof).unwrap();
        let hash: String = Sha256::digest(proof).iter().map(|byte| format!("{byte:02x}")).collect();
        self.evidence()["sha256"] = json!(hash);
    }

    fn evidence(&mut self) -> &mut Value {
        self.answer["evidence"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .find(|each| each["by"] == "lrat")
            .unwrap()
    }

    fn is_accepted(&self) -> bool {
        let output = finish(command("verify - --strict"), self.answer.to_string());
        assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
        output.status.success()
    }
}

#[test]
fn every_problem_can_be_certified() {
    for question in [
        QUEENS,
        "board dominate queen 7 --pieces 3 --total",
        "board independent amazon 7",
        "board colour queen 8",
        "board colour queen 6 --colours 6",
        "board dominate knight 5..8",
        "graph colour example:guests",
        "graph independent example:guests",
        "graph clique example:guests",
        "graph dominate example:guests --total",
    ] {
        assert!(Proved::new(question).is_accepted(), "{question}");
    }
}

#[test]
fn a_proof_serves_no_other_claim() {
    let honest = Proved::new(QUEENS).answer;
    let mut other = Proved::new("board dominate queen 7x8 --holes a1 --total");
    for (field, forged) in [("piece", json!("amazon")), ("torus", json!(true))] {
        let mut proved = Proved::new(QUEENS);
        proved.answer["question"][field] = forged;
        assert!(!proved.is_accepted(), "{field}");
    }

    // One more queen, passed off as the best.
    let mut proved = Proved::new(QUEENS);
    let is_free =
        |square: &&str| !proved.answer["witness"].as_array().unwrap().contains(&json!(square));
    let spare = ["a1", "a2", "a3", "a4", "a5", "a6"].into_iter().find(is_free).unwrap();
    proved.answer["witness"].as_array_mut().unwrap().push(json!(spare));
    for field in ["value", "bound"] {
        proved.answer[field] = json!(honest["value"].as_u64().unwrap() + 1);
    }
    assert!(!proved.is_accepted());

    other.replace_proof(&proved.read("p.lrat"));
    assert!(!other.is_accepted());
}

#[test]
fn a_proof_that_is_missing_cut_or_altered_is_refused() {
    let mut proved = Proved::new(QUEENS);
    let (proof, path) = (proved.read("p.lrat"), proved.folder.path().join("p.lrat"));
    fs::write(&path, [&proof[..], b"d\x02\0"].concat()).unwrap();
    assert!(!proved.is_accepted());
    fs::remove_file(&path).unwrap();
    assert!(!proved.is_accepted());
    for length in [0, 1, proof.len() / 2] {
        proved.replace_proof(&proof[..length]);
        assert!(!proved.is_accepted());
    }
    proved.replace_proof(&proof);
    assert!(proved.is_accepted());
    proved.evidence()["encoding"] = json!(99);
    assert!(!proved.is_accepted());
}

/// Each addition of a binary proof: its number, its literals and its hints.
fn additions(mut bytes: &[u8]) -> Vec<(i64, Vec<i64>, Vec<i64>)> {
    let mut list = || {
        let (list, rest) = bytes.split_at(bytes.iter().position(|&byte| byte == 0)?);
        bytes = &rest[1..];
        Some(list)
    };
    let numbers = |list: &[u8]| -> Vec<i64> {
        let bits = |number: &[u8]| {
            number.iter().rev().fold(0, |all, &byte| all << 7 | i64::from(byte & 127))
        };
        list.split_inclusive(|&byte| byte < 128)
            .map(bits)
            .map(|n| if n & 1 == 1 { -(n >> 1) } else { n >> 1 })
            .collect()
    };
    let mut steps = Vec::new();
    while let Some(first) = list() {
        if first[0] == b'a' {
            let head = numbers(&first[1..]);
            steps.push((head[0], head[1..].to_vec(), numbers(list().unwrap())));
        }
    }
    steps.truncate(steps.iter().position(|step| step.1.is_empty()).unwrap() + 1);
    steps
}

/// `.ci/run` builds lrat-trim for this. cake_lpr, which is formally verified, takes the same arguments.
#[test]
#[ignore = "needs the path of a checker in LRAT_CHECKER"]
fn an_outside_checker_agrees_on_good_and_damaged_proofs() {
    let checker = std::env::var("LRAT_CHECKER").unwrap();
    let outside = |folder: &Path| {
        let output = std::process::Command::new(&checker)
            .args(["p.cnf", "p.lrat"])
            .current_dir(folder)
            .output();
        String::from_utf8_lossy(&output.unwrap().stdout).contains("s VERIFIED")
    };
    let (mut rng, mut refused) = (fastrand::Rng::with_seed(1), 0);
    for question in
        ["board dominate queen 8x11", QUEENS, "board colour queen 6", "board independent amazon 7"]
    {
        let mut proved = Proved::new(question);
        assert!(outside(proved.folder.path()), "{question}");
        if question.ends_with("8x11") {
            continue;
        }
        let honest = additions(&proved.read("p.lrat"));
        for damage in 0..40 {
            // Some checkers skip the steps that the last one does not need.
            let mut steps = honest.clone();
            let mut place = steps.len() - 1;
            for _ in 0..rng.usize(..6) {
                let hint = *rng.choice(&steps[place].2).unwrap();
                place = steps.iter().position(|step| step.0 == hint).unwrap_or(place);
            }
            let (_, literals, hints) = &mut steps[place];
            match damage % 5 {
                0 => drop(hints.pop()),
                1 => literals.iter_mut().take(1).for_each(|literal| *literal = -*literal),
                2 => drop(literals.pop()),
                3 => drop(steps.remove(place)),
                _ => {}
            }
            let words =
                |list: &[i64]| list.iter().map(|number| format!("{number} ")).collect::<String>();
            let line = |(id, literals, hints): &(i64, Vec<i64>, Vec<i64>)| {
                format!("{id} {}0 {}0\n", words(literals), words(hints))
            };
            proved.replace_proof(steps.iter().map(line).collect::<String>().as_bytes());
            assert_eq!(
                proved.is_accepted(),
                outside(proved.folder.path()),
                "{question}, damage {damage}"
            );
            refused += usize::from(!proved.is_accepted());
        }
    }
    assert!(refused > 60);
}
