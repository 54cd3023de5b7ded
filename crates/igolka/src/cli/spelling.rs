//! The command line that asks a given question.

use igolka_ugolki::setup::describe;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::arguments::Words;
use crate::Lang;
use crate::any::Asked;
use crate::ugolki::Game;

/// A longer command is of no use to a person.
const LONGEST: usize = 2000;

/// The fields that are each problem's operands. Any other field must have a flag of its name.
const OPERANDS: &[(&str, &[&str])] = &[
    ("board.table", &["size"]),
    ("board.cover", &["pieces", "size"]),
    ("board.crowd", &["size"]),
    ("board", &["piece", "size"]),
    ("cipher.encrypt", &["kind"]),
    ("cipher.decrypt", &["kind"]),
    ("cipher.crack", &["kind"]),
    ("fifteen.solve", &["tiles"]),
    ("game.dice", &["expression"]),
    ("game.envelopes", &["count"]),
    ("game.nim", &["heaps"]),
    ("game.octal", &["code", "heaps"]),
    ("game.take", &["heaps"]),
    ("latin", &["order"]),
    ("magic", &["order"]),
    ("signal", &["code"]),
    ("sudoku.generate", &[]),
    ("sudoku", &["grid"]),
    ("ugolki.match", &["players"]),
    ("ugolki.perft", &["depth"]),
];

/// As a person would type it in a POSIX shell; or by way of `solve`, where that would need a file.
pub(super) fn command_line(question: &dyn Asked) -> String {
    let mut posed: Value = serde_json::from_str(&question.json()).expect("it is our own JSON");
    let as_json = posed.to_string();
    let fields = posed["question"].as_object_mut().map(std::mem::take).unwrap_or_default();
    let spellings = [words(question.problem(), fields), Some(vec!["solve".to_owned(), as_json])];
    let quoted = |words: Vec<String>| {
        let words: Option<Vec<String>> = words.iter().map(|word| quote(word)).collect();
        Some(words?.join(" ")).filter(|line| line.len() <= LONGEST)
    };
    let line = spellings.into_iter().flatten().find_map(quoted);
    format!("igolka {}", line.as_deref().unwrap_or("solve answer.json"))
}

fn quote(word: &str) -> Option<String> {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,=+:".contains(c);
    match word {
        _ if word.contains(|c: char| c.is_control()) => None,
        _ if !word.is_empty() && word.chars().all(is_plain) => Some(word.to_owned()),
        _ => Some(format!("'{}'", word.replace('\'', r"'\''"))),
    }
}

fn words(problem: &str, mut fields: Map<String, Value>) -> Option<Vec<String>> {
    let (area, verb) = problem.split_once('.')?;
    let command = super::AREAS.iter().find(|it| it.0 == area)?.1(Words(Lang::En));
    let command = command.find_subcommand(verb)?;
    let mut words = vec![area.to_owned(), verb.to_owned()];
    if fields.contains_key("house") {
        shorten_game(&mut fields)?;
    }
    drop_implied(problem, &mut fields)?;

    let operands = OPERANDS.iter().find(|it| it.0 == problem || it.0 == area);
    for &name in operands.map_or(&[][..], |it| it.1) {
        match fields.remove(name) {
            Some(Value::Array(each)) if ["heaps", "players"].contains(&name) => {
                words.extend(each.iter().map(scalar).collect::<Option<Vec<_>>>()?);
            }
            Some(value) => words.push(spelt(name, &value)?),
            None => {}
        }
    }
    let needed = command.get_positionals().filter(|operand| operand.is_required_set()).count();
    if words.len() < 2 + needed || words.iter().any(|word| word.starts_with('-')) {
        return None;
    }

    let is_idle =
        |value: &Value| value.is_null() || *value == false || *value == Value::Array(vec![]);
    for (name, value) in fields.iter().filter(|field| !is_idle(field.1)) {
        let flag = if name == "pins" { "pin".to_owned() } else { name.replace('_', "-") };
        command.get_arguments().find(|it| it.get_long() == Some(&flag))?;
        match (*value != true).then(|| spelt(name, value)) {
            None => words.push(format!("--{flag}")),
            Some(text) if text.as_ref()?.starts_with('-') => {
                words.push(format!("--{flag}={}", text?))
            }
            Some(text) => words.extend([format!("--{flag}"), text?]),
        }
    }
    Some(words)
}

/// Puts the name of a game of Ugolki, and how it differs, in place of its rules in full.
fn shorten_game(fields: &mut Map<String, Value>) -> Option<()> {
    let game = Game::deserialize(&*fields).ok()?;
    for name in ["size", "house", "directions", "holes", "leave_by", "salta", "start"] {
        fields.remove(name);
    }
    let settings = describe(&game).into_iter().filter(|(_, text)| text != "classic");
    fields.extend(settings.map(|(key, text)| (key.flag().to_owned(), text.into())));
    Some(())
}

/// Leaves out what the command works out by itself, and gives up where it would work out otherwise.
fn drop_implied(problem: &str, fields: &mut Map<String, Value>) -> Option<()> {
    if let Some(last) = fields.remove("up_to") {
        let side = |axis: usize| format!("{}..{}", fields["size"][axis], last[axis]);
        let size = if side(0) == side(1) { side(0) } else { format!("{}x{}", side(0), side(1)) };
        fields.insert("size".to_owned(), size.into());
    }
    if let Some(grid) = fields.get("grid") {
        // Other grids could be taken for the names of files.
        (grid.as_str()?.len() == 81 && !fields.contains_key("regions")).then_some(())?;
        fields.remove("size");
    }
    let is_known_otherwise = match problem {
        "sudoku.generate" => fields.contains_key("regions"),
        // A pad or a nomenclator's key may name a file.
        "cipher.encrypt" | "cipher.decrypt" => {
            fields["kind"] == "pad" || fields["kind"] == "nomenclator"
        }
        "enigma.rejewski" | "cipher.drag" => true,
        _ => false,
    };
    (!is_known_otherwise).then_some(())
}

fn scalar(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        _ => None,
    }
}

fn spelt(name: &str, value: &Value) -> Option<String> {
    let joined = |items: &[Value], gap, spell: &dyn Fn(&Value) -> Option<String>| {
        Some(items.iter().map(spell).collect::<Option<Vec<_>>>()?.join(gap))
    };
    let unit = |unit: &Value| Some(format!("{}[{}]", unit["number"], unit["piece"].as_str()?));
    match (name, value) {
        ("size", Value::Array(sides)) if sides[0] == sides[1] => scalar(&sides[0]),
        ("size", Value::Array(sides)) => joined(sides, "x", &scalar),
        ("pieces" | "place", Value::Array(army)) => joined(army, ",", &unit),
        ("after", Value::Array(moves)) => joined(moves, " ", &scalar),
        ("pins", Value::Object(pins)) => {
            let pin = |(symbol, letter)| Some(format!("{symbol}={}", scalar(letter)?));
            Some(pins.iter().map(pin).collect::<Option<Vec<_>>>()?.join(","))
        }
        ("level", Value::Object(level)) => {
            Some(format!("{}x{}x{}", level["columns"], level["rows"], level["mines"]))
        }
        (_, Value::Array(items)) => joined(items, ",", &scalar),
        _ => scalar(value),
    }
}
