//! A match to a line: openfootball's text, old and new, and lists as fans type them.

use igolka_input::table::is_comment;
use igolka_input::{at_line, excerpt, lines};
use igolka_messages::{Message, message};

use super::dates::{Day, Parts, Written, is_time};
use super::score::{self, Played, bare, is_overtime, is_play_off, is_put_off, looks_like_score};
use super::{Listing, Match, Origin, Standing};

const VERSUS: [&str; 8] = ["v", "v.", "vs", "vs.", "-", "–", "—", "против"];
const HEADINGS: [&str; 9] =
    ["matchday", "round", "week", "matchweek", "gameweek", "spieltag", "тур", "season", "сезон"];
/// The most words that a date takes.
const LONGEST_DATE: usize = 5;

/// The date that the lines are under. Most have no year, and take it from the first or the title.
#[derive(Default)]
struct Calendar {
    title_year: Option<i32>,
    opening: Option<Day>,
    date: Option<Written>,
}

impl Calendar {
    /// Takes a date from the start of the words, and returns the others.
    fn turn<'a>(&mut self, words: &'a [&'a str]) -> &'a [&'a str] {
        let timed = words.iter().position(|word| is_time(word)).unwrap_or(words.len());
        let dated = (1..=timed.min(LONGEST_DATE)).rev().find_map(|length| {
            let text = words[..length].join(" ");
            // In `Aug/19 1. FC Köln` the 1 is no year.
            let is_cut = words[length - 1].ends_with('.') && words[length - 1].len() == 2;
            Some((length, Parts::read(&text).filter(|_| !is_cut)?, text))
        });
        let Some((length, parts, text)) = dated else { return words };
        let mut date = parts.written(&text, self.title_year);
        if let (None, Some(opening)) = (parts.year, self.opening) {
            date.readings = [parts.in_season(opening); 2];
        }
        self.opening = self.opening.or(date.readings[0]);
        self.date = Some(date);
        &words[length..]
    }
}

pub fn read(text: &str) -> Result<Listing, Message> {
    let (mut listing, mut calendar) = (Listing::default(), Calendar::default());
    let mut in_play_offs = false;
    for (number, line) in lines(text) {
        let numbers = line.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        let year = numbers.into_iter().find(|year| (1850..2200).contains(year));
        let has_round = line.split_whitespace().take(2).any(|it| HEADINGS.contains(&&*bare(it)));
        let is_pairing =
            || line.split_whitespace().any(|it| VERSUS.contains(&it) || looks_like_score(it));
        let is_heading = has_round && (line.split_whitespace().count() < 5 || !is_pairing());
        let is_scorers =
            line.starts_with(['(', '[']) && line.contains('\'') || line.ends_with("')");
        let is_title = is_comment(line) || line.starts_with(['=', '»', '▪']) || is_heading;
        if (is_title && !is_comment(line)) || !is_pairing() {
            let is_after_season = is_play_off(line) && !listing.matches.is_empty();
            in_play_offs = is_after_season || (in_play_offs && !is_heading);
        }
        if is_title || is_scorers || in_play_offs {
            calendar.title_year = calendar.title_year.or(year);
            continue;
        }
        let line = line.split(" #").next().and_then(|it| it.split(" @ ").next()).unwrap_or(line);
        let words = words(line);
        let words =
            Vec::from_iter(words.iter().skip(2 * usize::from(has_round)).map(String::as_str));
        let rest = calendar.turn(&words);
        let is_preface = |word: &&&str| is_time(word) || word.starts_with("UTC");
        let rest = &rest[rest.iter().take_while(is_preface).count()..];
        if let Some((teams, played)) = pairing(rest).map_err(|cause| at_line(number, cause))? {
            let (origin, date) = (Origin::Line(number), calendar.date.clone());
            listing.matches.push(Match { origin, teams, date, played });
        } else if let [name @ .., points] = rest
            && let Ok(points @ -999..1000) = points.parse()
            && (!name.is_empty() && listing.matches.is_empty())
        {
            let (team, points) = (name.join(" ").trim_end_matches(':').into(), Some(points));
            listing.standings.push(Standing { team, points, played: None, record: [None; 3] });
        } else if listing.matches.is_empty() {
            calendar.title_year = calendar.title_year.or(year);
        } else if !rest.is_empty()
            && !line.contains('\'')
            && (rest.len() > 2 || line.contains("  "))
        {
            return Err(at_line(number, message!("league-bad-line", text = excerpt(line))));
        }
    }
    // One line that ends in a number is a title.
    if listing.standings.len() == 1 {
        listing.standings.clear();
    }
    Ok(listing)
}

/// The words of a line, with a score such as `2 - 1` as one.
pub fn words(line: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for word in line.split_whitespace() {
        let is_goals = |word: &str| word.len() <= 3 && word.bytes().all(|it| it.is_ascii_digit());
        match &words[..] {
            [.., home, dash] if is_goals(home) && is_goals(word) && "-:–—".contains(&**dash) => {
                let score = format!("{home}-{word}");
                words.splice(words.len() - 2.., [score]);
            }
            _ => words.push(word.to_owned()),
        }
    }
    words
}

/// The match in `A v B`, `A - B 2:1` or `A 2-1 (1-0) B`, if that is what the words are.
pub fn pairing(words: &[&str]) -> Result<Option<([String; 2], Played)>, Message> {
    let is_remark = |word: &str| {
        let is_half_time = word.starts_with('(') && looks_like_score(&word[1..]);
        is_half_time || word.starts_with('[') || is_put_off(word) || word == "-:-"
    };
    let versus = words.iter().position(|word| VERSUS.contains(&word.to_lowercase().as_str()));
    let scored = words.iter().position(|word| looks_like_score(word));
    let marked = || words.iter().position(|word| is_put_off(word) || *word == "-:-");
    let Some(middle) = versus.into_iter().chain(scored).min().or_else(marked) else {
        return Ok(None);
    };
    let end = scored.filter(|&at| at > middle).unwrap_or(words.len());
    let is_note = |word: &str| is_remark(word) || (scored == Some(middle) && is_overtime(word));
    let away = words[middle + 1..end].iter().copied().skip_while(|word| is_note(word));
    let teams =
        [words[..middle].join(" "), Vec::from_iter(away.take_while(|it| !is_note(it))).join(" ")];
    if teams.iter().any(String::is_empty) {
        return Ok(None);
    }
    let played = scored.map_or(Ok(Played::Not), |at| score::score(words[at]))?;
    let remarks =
        words[scored.unwrap_or(middle)..].iter().filter(|it| is_remark(it) || is_overtime(it));
    Ok(Some((teams, remarks.fold(played, |played, remark| played.remarked(remark)))))
}
