//! Scores, and the words that stand in for them.

use std::cmp::Ordering;

use igolka_input::excerpt;
use igolka_messages::{Message, message};

const DASHES: [char; 5] = ['-', ':', '–', '—', '−'];
const NO_SCORE: [&str; 12] =
    ["", "v", "vs", "tbd", "tba", "tbc", "na", "nan", "null", "scheduled", "несыгран", "нет"];
const PUT_OFF: [&str; 14] = [
    "postponed",
    "ppd",
    "pp",
    "cancelled",
    "canceled",
    "canc",
    "abandoned",
    "suspended",
    "перенесен",
    "перенос",
    "отложен",
    "отменен",
    "прерван",
    "перенесено",
];
const OVERTIME: [&str; 9] = ["ot", "so", "aet", "pen", "от", "б", "бул", "пен", "двр"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Played {
    Not,
    /// It may be listed again, on its new day.
    PutOff,
    /// How the home team's goals compare, and whether that took overtime.
    Ended(Ordering, bool),
}

/// The letters and digits of a word, in small letters.
pub fn bare(text: &str) -> String {
    let small = text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase);
    small.map(|c| if c == 'ё' { 'е' } else { c }).collect()
}

pub fn is_put_off(word: &str) -> bool {
    PUT_OFF.contains(&bare(word).as_str())
}

pub fn is_overtime(word: &str) -> bool {
    OVERTIME.contains(&bare(word).as_str())
}

/// Whether a heading names a stage that gives no points.
pub fn is_play_off(heading: &str) -> bool {
    const STAGES: [&str; 7] =
        ["playoff", "playoffs", "finals", "semifinals", "плейофф", "финал", "стыковые"];
    bare(heading) == "final"
        || heading.split_whitespace().any(|word| STAGES.contains(&&*bare(word)))
}

pub fn unreadable(text: &str) -> Message {
    message!("league-bad-score", text = excerpt(text))
}

/// A whole number that is not negative, perhaps as a spreadsheet writes it.
pub fn whole(text: &str) -> Option<usize> {
    let is_zeros = |rest: &str| rest.bytes().all(|digit| digit == b'0');
    let rounded = text.split_once(['.', ',']).filter(|parts| is_zeros(parts.1));
    rounded.map_or(text, |parts| parts.0).parse().ok()
}

/// Whether it starts as `2-1` does.
pub fn looks_like_score(word: &str) -> bool {
    word.split_once(DASHES).is_some_and(|(home, away)| {
        let is_number = |side: &str| side.len() <= 3 && whole(side).is_some();
        let is_short = |side: &str| side.chars().count() <= 1;
        let away = away.split('(').next().unwrap_or(away);
        (is_number(home) && (is_short(away) || away.starts_with(|c: char| c.is_ascii_digit())))
            || (is_short(home) && is_number(away))
    })
}

fn absent(text: &str) -> Option<Played> {
    let is_none = NO_SCORE.contains(&bare(text).as_str());
    is_none.then_some(Played::Not).or(is_put_off(text).then_some(Played::PutOff))
}

/// `2-1`, `2:1 (1:0)`, `3-2 OT`; or `H`, `X`, `П2` and the like.
pub fn score(text: &str) -> Result<Played, Message> {
    let sign = match bare(text).as_str() {
        _ if text.contains(DASHES) => None,
        "h" | "1" | "п1" | "home" => Some(Ordering::Greater),
        "d" | "x" | "х" | "н" | "draw" | "ничья" => Some(Ordering::Equal),
        "a" | "2" | "п2" | "away" => Some(Ordering::Less),
        _ => None,
    };
    let read = || {
        let (home, rest) = text.trim_start_matches('\'').split_once(DASHES)?;
        let rest = rest.trim_start();
        let (away, notes) =
            rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
        let words = || notes.split(['(', '[']).next().unwrap_or("").split_whitespace();
        let sign = whole(home.trim())?.cmp(&whole(away)?);
        let took_overtime = notes.split([' ', '(']).any(is_overtime);
        let is_known = words().all(|word| is_overtime(word) || word == "*");
        is_known.then_some(Played::Ended(sign, took_overtime))
    };
    let ended = sign.map(|sign| Played::Ended(sign, false));
    ended.or_else(|| absent(text)).or_else(read).ok_or_else(|| unreadable(text))
}

/// The goals of the two teams, in cells of their own.
pub fn goals(home: &str, away: &str) -> Result<Played, Message> {
    match (whole(home).zip(whole(away)), absent(home).zip(absent(away))) {
        (Some((home, away)), _) => Ok(Played::Ended(home.cmp(&away), false)),
        (_, Some((home, _))) => Ok(home),
        _ if home.eq_ignore_ascii_case("p") && home == away => Ok(Played::PutOff),
        _ => Err(unreadable(&format!("{home}:{away}"))),
    }
}

impl Played {
    /// With a remark such as `postponed` or `OT`.
    pub fn remarked(self, remark: &str) -> Self {
        match self {
            Self::Ended(sign, false) if is_overtime(remark) => Self::Ended(sign, true),
            Self::Not if is_put_off(remark) => Self::PutOff,
            // The score at which a match was given up is no result.
            _ if ["abandoned", "прерван"].contains(&bare(remark).as_str()) => Self::PutOff,
            _ => self,
        }
    }
}
