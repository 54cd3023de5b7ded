//! A user's file, read into a question by the command's own readers.

use serde_json::Value;

use crate::Budget;
use crate::cli::posing::pose;
use crate::cli::serve::protocol::{Parameters, Reply};
use crate::cli::serve::refusal::Refusal;
use crate::text::cells;

/// The problems whose command takes a file as its one operand.
const READERS: &[&str] = &[
    "cipher.stats",
    "fifteen.solve",
    "graph.clique",
    "graph.colour",
    "graph.dominate",
    "graph.euler",
    "graph.independent",
    "latin.complete",
    "league.table",
    "magic.check",
    "magic.complete",
    "mines.solve",
    "pack.bins",
    "pack.knapsack",
    "route.postman",
    "route.stations",
    "route.tsp",
    "sudoku.count",
    "sudoku.explain",
    "sudoku.solve",
    "ugolki.replay",
];

/// The flags that a request may set. None of them may ever take a path.
const FLAGS: &[&str] = &["as-of", "capacity", "dates", "mines", "points", "rounds"];

pub(super) fn reads(problem: &str) -> bool {
    READERS.contains(&problem)
}

pub(super) fn read(parameters: &Parameters, budget: &Budget) -> Result<Reply, Refusal> {
    let problem = parameters.get("problem").filter(|problem| reads(problem));
    let problem = problem.ok_or_else(|| Refusal::bad_parameter("problem"))?;
    let mut arguments: Vec<String> = problem.split('.').chain(["-"]).map(String::from).collect();
    for (name, value) in &parameters.0 {
        match name.as_str() {
            "problem" | "lang" => {}
            flag if FLAGS.contains(&flag) => arguments.push(format!("--{flag}={value}")),
            _ => return Err(Refusal::bad_parameter(name)),
        }
    }
    let posed = pose(arguments, parameters.lang(), budget)?;
    let mut reply: Value = serde_json::from_str(&posed.json)?;
    reply["warnings"] = cells(&posed.warnings, parameters.lang()).into();
    Ok(Reply::json(&reply))
}
