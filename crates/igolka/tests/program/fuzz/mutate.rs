//! Small changes to text and to JSON.

use fastrand::Rng;
use serde_json::{Value, json};

const NUMBERS: &str = "0 1 2 3 7 -1 17 33 65 256 65536 2147483648 4294967295 4294967296 \
    9223372036854775807 -9223372036854775808 18446744073709551615 1e308 1e-320 0.5";
const TOKENS: &[&str] = &[
    "\n",
    "\n\n",
    " ",
    "\t",
    ",",
    ";",
    ":",
    ".",
    "..",
    "-",
    "+",
    "/",
    "^",
    "\"",
    "{",
    "}",
    "[",
    "(",
    ")",
    "<",
    "#",
    "%",
    "*",
    "?",
    "x",
    "я",
    "İ",
    "ß",
    "½",
    "٣",
    "😀",
    "\u{a0}",
    "\u{301}",
    "\0",
    "NaN",
    "inf",
    "99999999999999999999999999999999999999999",
];

fn number(rng: &mut Rng) -> &'static str {
    rng.choice(Vec::from_iter(NUMBERS.split_whitespace())).unwrap()
}

pub fn bytes(original: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.u8(1..=3) {
        let start = rng.usize(..=bytes.len());
        let mut end = bytes.len().min(start + rng.usize(..12));
        let new: Vec<u8> = match rng.u8(..9) {
            0 => Vec::new(),
            1 => bytes[start..end].repeat(rng.usize(2..6)),
            2 => bytes[rng.usize(..=start)..end].to_vec(),
            3 if rng.bool() => return bytes[..start].to_vec(),
            kind => {
                end = start + bytes[start..].iter().take_while(|it| it.is_ascii_digit()).count();
                match kind {
                    3 => vec![rng.u8(..)],
                    4 => Vec::from_iter(rng.choice(original).copied()),
                    5 | 6 => number(rng).into(),
                    _ => (*rng.choice(TOKENS).unwrap()).into(),
                }
            }
        };
        bytes.splice(start..end, new);
    }
    bytes
}

pub fn text(original: &str, rng: &mut Rng) -> String {
    String::from_utf8_lossy(&bytes(original.as_bytes(), rng)).into_owned()
}

/// Changes one place, so that the whole is still likely to parse.
pub fn json(value: &mut Value, rng: &mut Rng) {
    match value {
        Value::Object(fields) if !fields.is_empty() => {
            let key = rng.choice(fields.keys()).unwrap().clone();
            match rng.u8(..8) {
                0 => _ = fields.remove(&key),
                _ => json(&mut fields[&key], rng),
            }
        }
        Value::Array(items) if !items.is_empty() => {
            let [one, other] = [(); 2].map(|()| rng.usize(..items.len()));
            match rng.u8(..10) {
                0 => _ = items.remove(one),
                1 => items.push(items[one].clone()),
                2 => items.swap(one, other),
                3 => items[one] = items[other].clone(),
                4 => items.truncate(one),
                _ => json(&mut items[one], rng),
            }
        }
        Value::Bool(flag) => *flag ^= true,
        Value::String(words) => *words = text(words, rng),
        _ => {
            let near = value.as_i64().filter(|_| rng.bool());
            let near = near.map(|it| json!(it.saturating_add(rng.i64(-2..=2))));
            *value = near.unwrap_or_else(|| number(rng).parse().unwrap());
        }
    }
}
