//! The problems and the famous examples, each with a question to start from.

use std::time::Duration;

use serde_json::{Value, json};

use super::{answers, reading};
use crate::any::{PROBLEMS, read_question};
use crate::cli::examples::EXAMPLES;
use crate::cli::posing::pose;
use crate::cli::serve::protocol::Reply;
use crate::cli::serve::refusal::Refusal;
use crate::cli::{AREAS, arguments::Words};
use crate::{Budget, Lang, Message, PictureFormat};

/// A picture of the best so far does as well for a front page.
const PICTURE_TIME: Duration = Duration::from_secs(2);

/// Questions for the problems that have no famous example, or only a slow one.
const SAMPLES: &[&str] = &[
    "board graph knight 4",
    "cipher decrypt caesar --key 3 --text Khoor",
    "cipher encrypt vigenere --key lemon --text ATTACKATDAWN",
    "cipher stats --text UHFSEOWOODJPNISSPDLKZFRUIAZEQAUJETXSEBEEXGBNOPTLMODUIETIFDMFITMU",
    "graph clique example:guests",
    "graph dominate example:map",
    "graph independent example:guests",
    "latin complete 1,2,0,0/0,0,4,0/0,4,0,0/0,0,0,3",
    "latin orthogonal 5",
    "league table Team,Points;Ash,10;Elm,10;Oak,9;Yew,4;Elm,Oak;Yew,Oak;Ash,Yew",
    "magic complete 16,0,0,13/0,10,0,0/0,0,7,0/0,15,14,0",
    "magic make 5",
    "signal decode semaphore --text SW-SE",
    "sudoku count --empty 4",
    "sudoku count ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9.........",
    "sudoku explain ..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..",
    "sudoku generate",
    "ugolki match level2 level1 --games 2",
    "ugolki mirror",
    "ugolki moves",
    "ugolki perft 5",
];

fn posed(arguments: &str, budget: &Budget) -> Result<Value, Refusal> {
    Ok(serde_json::from_str(&pose(arguments.split(' '), Lang::En, budget)?.json)?)
}

/// What the command's help says of a problem and of each of its flags.
fn help(problem: &str, lang: Lang) -> Option<(String, Value)> {
    let (area, verb) = problem.split_once('.')?;
    let area = AREAS.iter().find(|it| it.0 == area)?.1(Words(lang));
    let command = area.find_subcommand(verb)?;
    let flags = command.get_arguments().filter_map(|flag| {
        Some((flag.get_id().as_str().replace('-', "_"), flag.get_help()?.to_string().into()))
    });
    Some((command.get_about()?.to_string(), Value::Object(flags.collect())))
}

pub(super) fn problems(lang: Lang, budget: &Budget) -> Result<Reply, Refusal> {
    let lines = SAMPLES.iter().copied().chain(EXAMPLES.iter().map(|example| example.2));
    let mut samples: Vec<Value> = lines.filter_map(|line| posed(line, budget).ok()).collect();
    samples.extend(serde_json::from_str::<Vec<Value>>(include_str!("samples.json"))?);
    let problems = PROBLEMS.iter().filter(|entry| !entry.is_range).map(|entry| {
        let sample = samples.iter().find(|sample| sample["problem"] == entry.name);
        let (about, fields) = help(entry.name, lang).unzip();
        json!({
            "problem": entry.name,
            "about": about,
            "help": fields,
            "schema": entry.question_schema(),
            "sample": sample.map(|sample| &sample["question"]),
            "reads_files": reading::reads(entry.name),
        })
    });
    Ok(Reply::json(&json!({"problems": Vec::from_iter(problems)})))
}

pub(super) fn examples(lang: Lang, budget: &Budget) -> Result<Reply, Refusal> {
    let examples = EXAMPLES.iter().filter_map(|&(name, about, arguments)| {
        // One that needs more memory than the server allows is left out.
        let mut example = posed(arguments, budget).ok()?;
        example["name"] = name.into();
        example["about"] = Message::new(about).in_lang(lang).into();
        Some(example)
    });
    Ok(Reply::json(&json!({"examples": Vec::from_iter(examples)})))
}

pub(super) fn picture(name: &str, lang: Lang, budget: &Budget) -> Result<Reply, Refusal> {
    let example = EXAMPLES.iter().find(|example| example.0 == name);
    let arguments = example.ok_or_else(Refusal::not_found)?.2;
    let question = read_question(&pose(arguments.split(' '), lang, budget)?.json)?;
    let (answer, _) = question.solve(&budget.clone().with_time_limit(PICTURE_TIME))?;
    answers::draw(&*answer, PictureFormat::Svg, lang)
}
