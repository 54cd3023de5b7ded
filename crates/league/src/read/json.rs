//! openfootball's JSON, old and new.

use igolka_messages::{Message, message};
use serde_json::Value;

use super::dates::Written;
use super::score::{self, Played};
use super::{Listing, Match, Origin};

pub fn read(text: &str) -> Result<Listing, Message> {
    let whole: Value = serde_json::from_str(text).map_err(|error| {
        message!("league-bad-json", line = error.line(), column = error.column())
    })?;
    let rounds = whole["rounds"].as_array().map_or(std::slice::from_ref(&whole), Vec::as_slice);
    let lists = rounds.iter().filter_map(|it| it["matches"].as_array().or(it.as_array()));
    let is_play_off = |entry: &Value| {
        ["round", "stage"].iter().filter_map(|key| entry[key].as_str()).any(score::is_play_off)
    };
    let entries = lists.flatten().zip(1..).filter(|entry| !is_play_off(entry.0));
    let matches = entries.map(|(entry, number)| {
        let origin = Origin::Entry(number);
        one(entry, origin).map_err(|cause| origin.blame(cause))
    });
    Ok(Listing { matches: matches.collect::<Result<_, _>>()?, ..Listing::default() })
}

fn one(entry: &Value, origin: Origin) -> Result<Match, Message> {
    let team = |keys: [&str; 2]| {
        let name = keys.iter().find_map(|key| entry[key].as_str().or(entry[key]["name"].as_str()));
        let name = name.map(str::trim).filter(|name| !name.is_empty());
        name.map(str::to_owned).ok_or_else(|| message!("league-no-team"))
    };
    let plain = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let score = &entry["score"];
    let played = match if score.is_object() { &score["ft"] } else { score } {
        // A score with only other parts, such as the first half, is not one that is still to come.
        Value::Null if score.as_object().is_some_and(|it| it.values().any(|it| !it.is_null())) => {
            Err(score::unreadable(&score.to_string()))
        }
        Value::Null => score::goals(&plain(&entry["score1"]), &plain(&entry["score2"])),
        Value::Array(goals) if goals.is_empty() => Ok(Played::Not),
        Value::Array(goals) if goals.len() == 2 => {
            score::goals(&plain(&goals[0]), &plain(&goals[1]))
        }
        Value::String(text) => score::score(text),
        other => Err(score::unreadable(&other.to_string())),
    };
    Ok(Match {
        origin,
        teams: [team(["team1", "home"])?, team(["team2", "away"])?],
        date: entry["date"].as_str().and_then(Written::new),
        played: played?.remarked(entry["status"].as_str().unwrap_or("")),
    })
}
