//! `verify` on changed answers, and `solve` on changed questions.

use std::path::Path;

use igolka::any::Answer;
use igolka::{Budget, By, Status};
use serde_json::Value;

use super::{Trials, mutate, rounds, show, solved};

const STORED: &str = "tests/stored";

fn stored() -> Vec<Value> {
    let mut paths = Vec::from_iter(std::fs::read_dir(STORED).unwrap().map(|it| it.unwrap().path()));
    paths.retain(|path| path.extension().is_some_and(|ending| ending == "json"));
    paths.sort();
    paths
        .iter()
        .map(|path| serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap())
        .collect()
}

/// Whether `verify` accepts it. If nothing in it rests on search, the solver must then agree.
fn is_accepted(forged: &Value) -> bool {
    let (json, budget) = (forged.to_string(), Budget::default().with_memory(64 << 20));
    let Ok(answer) = Answer::from_json_in(&json, Path::new(STORED), &budget) else { return false };
    show(&answer);
    let is_exact = |it: &Answer| matches!(it.status(), Status::Proved | Status::Impossible);
    let is_checked = answer.findings().iter().all(|finding| finding.by != By::Search);
    if let Some(truth) = solved(&json).filter(|it| is_checked && is_exact(&answer) && is_exact(it))
    {
        let [truth, read]: [Value; 2] = [truth, answer].map(|it| it.json().parse().unwrap());
        // A cipher's key may have spaces in it, and what is impossible may be counted unasked.
        let bare = |it: &Value| it.as_str().map_or(it.clone(), |text| text.trim().into());
        for field in ["status", "value", "count"] {
            let is_unasked_zero = truth[field].is_null() && read[field] == "0";
            assert!(is_unasked_zero || bare(&read[field]) == bare(&truth[field]), "{field}");
        }
    }
    true
}

#[test]
fn no_forged_answer_is_accepted() {
    let (originals, mut trials) = (stored(), Trials::default());
    for mut rng in rounds(6) {
        for mut forged in originals.iter().cloned() {
            let statuses = ["proved", "impossible", "best-found", "unknown", "estimate"];
            let number = forged["value"].as_i64().map(|value| value + rng.i64(-1..=1));
            match (rng.u8(..8), number) {
                (0, _) => forged["status"] = rng.choice(statuses).into(),
                (1, Some(number)) => {
                    (forged["value"], forged["bound"]) = (number.into(), number.into())
                }
                (2 | 3, _) => mutate::json(&mut forged["question"], &mut rng),
                _ => {}
            }
            for _ in 0..rng.u8(..3) {
                mutate::json(&mut forged, &mut rng);
            }
            trials.run(&forged.to_string(), move || is_accepted(&forged));
        }
    }
    trials.finish();
}

#[test]
fn damaged_questions_are_refused_or_answered() {
    let (originals, mut trials) = (stored(), Trials::default());
    for mut rng in rounds(4) {
        for original in &originals {
            let mut question = original["question"].clone();
            mutate::json(&mut question, &mut rng);
            let json = format!(r#"{{"problem": {}, "question": {question}}}"#, original["problem"]);
            trials.run(&json.clone(), move || solved(&json).is_some());
        }
    }
    trials.finish();
}
