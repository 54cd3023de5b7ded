//! The names of teams, which people shorten and misspell.

use igolka_input::excerpt;
use igolka_messages::{Message, message};
use igolka_rules::league::Team;

use super::score::bare;

/// The other name that is most like this one.
pub(super) fn nearest<'a>(name: &str, names: impl Iterator<Item = &'a str>) -> &'a str {
    let name = bare(&excerpt(name));
    let likeness =
        |other: &&str| (1e6 * strsim::jaro_winkler(&name, &bare(&excerpt(other)))) as u32;
    names.max_by_key(likeness).unwrap_or("")
}

pub(super) fn unknown(name: &str, teams: &[Team]) -> Message {
    let nearest = nearest(name, teams.iter().map(|team| team.name.as_str()));
    message!("league-unknown-team", team = excerpt(name), nearest = nearest)
}

/// The team with this name, whatever its case; or the only one whose name has words that start so.
pub fn find(typed: &str, teams: &[Team]) -> Result<usize, Message> {
    let words =
        |name: &str| Vec::from_iter(name.split([' ', '-']).map(bare).filter(|it| !it.is_empty()));
    if let Some(team) = teams.iter().position(|team| team.name == typed) {
        return Ok(team);
    }
    let typed_words = words(typed);
    let is_same = |name: &str| bare(name) == bare(typed);
    let has_words = |name: &str| typed_words.iter().all(|word| words(name).contains(word));
    let has_starts = |name: &str| {
        typed_words.iter().all(|start| words(name).iter().any(|word| word.starts_with(start)))
    };
    let tests: [&dyn Fn(&str) -> bool; 3] = [&is_same, &has_words, &has_starts];
    for fits in tests.into_iter().filter(|_| !typed_words.is_empty()) {
        match Vec::from_iter((0..teams.len()).filter(|&at| fits(&teams[at].name)))[..] {
            [] => {}
            [team] => return Ok(team),
            ref several => {
                let names = Vec::from_iter(several.iter().map(|&at| teams[at].name.as_str()));
                return Err(message!(
                    "league-which-team",
                    team = excerpt(typed),
                    teams = names.join(", ")
                ));
            }
        }
    }
    Err(unknown(typed, teams))
}
