//! From the rows of a file to the points and the fixtures on one day.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use igolka_input::excerpt;
use igolka_messages::{Message, message};
use igolka_rules::league::{Fixture, MOST_FIXTURES, MOST_TEAMS, Scoring, Season, Team};

use super::dates::{self, DateOrder, Day};
use super::names::{find, nearest, unknown};
use super::score::{Played, bare};
use super::{Listing, Match, Standing};

/// How to make a season of a file.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Settings {
    /// What a match is worth.
    pub points: Scoring,
    /// The matches after this day are still to play, whatever the file says.
    pub as_of: Option<Day>,
    /// The points to take from some teams.
    pub deductions: Vec<(String, i64)>,
    /// How often each two teams meet. The meetings that the file lacks are added as still to play.
    pub rounds: Option<usize>,
    /// Whether a team may host another more than once, though most do not.
    pub repeats: bool,
    /// How to read dates that the file itself leaves open.
    pub date_order: Option<DateOrder>,
}

/// A match with its teams by number.
type Entry<'a> = (&'a Match, [usize; 2]);

/// The season, with its teams in the order of their points.
pub fn season(listing: &Listing, settings: &Settings) -> Result<Season, Message> {
    let has_standings = !listing.standings.is_empty();
    if listing.matches.is_empty() {
        return Err(if has_standings {
            message!("league-no-fixtures")
        } else {
            message!("league-nothing")
        });
    }
    if has_standings && (settings.as_of.is_some() || settings.rounds.is_some()) {
        return Err(message!("league-standings-are-fixed"));
    }
    let mut teams =
        Vec::from_iter(listing.standings.iter().map(|it| standing(it, &settings.points)));
    let mut entries = numbered(&listing.matches, &mut teams)?;
    if !has_standings {
        ensure_no_stray(&entries, &teams)?;
    }
    drop_replayed(&mut entries);
    let order = dates::order(entries.iter().filter_map(|entry| entry.0.date.as_ref()));
    let order = settings.date_order.or(order);
    ensure_listed_once(&entries, settings)?;

    let (mut fixtures, mut results) = (Vec::new(), vec![(0, 0); teams.len()]);
    for &(one, pair) in &entries {
        let day = one.date.as_ref().map(|date| date.day(order));
        let is_over =
            |as_of| day.clone().unwrap_or(Err(message!("league-no-date"))).map(|day| day <= as_of);
        let blame = |cause| one.origin.blame(cause);
        match one.played {
            Played::Ended(sign, overtime)
                if settings.as_of.map_or(Ok(true), is_over).map_err(blame)? =>
            {
                let shares = shares(&settings.points, sign, overtime).map_err(blame)?;
                for (team, share) in pair.into_iter().zip(shares) {
                    results[team] = (results[team].0 + share, results[team].1 + 1);
                }
            }
            _ => {
                let mut fixture = Fixture::new(&teams[pair[0]].name, &teams[pair[1]].name);
                fixture.date = day.and_then(Result::ok).map(|day| day.to_string());
                fixtures.push(fixture);
            }
        }
    }
    let has_results = results.iter().any(|result| result.1 > 0);
    for (team, (points, played)) in teams.iter_mut().zip(results) {
        if !has_standings {
            (team.points, team.played) = (points, Some(played));
        } else if has_results && team.played.map_or(team.points != points, |it| it != played) {
            return Err(message!("league-results-and-standings", team = team.name.as_str()));
        }
    }
    for (name, points) in &settings.deductions {
        let team = find(name, &teams)?;
        let team = &mut teams[team];
        team.points = team.points.saturating_sub(*points);
        team.deducted = Some(team.deducted.unwrap_or(0).saturating_add(*points));
    }
    let is_cut_short = listing.is_results_only
        && entries.iter().all(|it| matches!(it.0.played, Played::Ended(..)));
    let listed = fixtures.len();
    if let Some(rounds) = settings.rounds.or((is_cut_short && !has_standings).then_some(2)) {
        complete(&entries, &teams, rounds, &mut fixtures);
    }
    teams.sort_by_key(|team| Reverse(team.points));
    let mut season = Season::new(teams, fixtures);
    season.supplied = Some(season.fixtures.len() - listed).filter(|&added| added > 0);
    (season.points, season.as_of) =
        (settings.points.clone(), settings.as_of.map(|it| it.to_string()));
    season.schedule()?;
    Ok(season)
}

fn standing(Standing { team, points, played, record }: &Standing, scoring: &Scoring) -> Team {
    let [win, loss] = scoring.shares(0);
    let counted = record.iter().zip([win, scoring.shares(1)[1], loss]);
    let counts =
        counted.map(|(count, each)| i64::from(count.unwrap_or(0).min(1 << 30) as u32) * each);
    let mut team = Team::new(team, points.unwrap_or_else(|| counts.sum()));
    team.played = *played;
    team
}

fn shares(scoring: &Scoring, sign: Ordering, took_overtime: bool) -> Result<[i64; 2], Message> {
    let results = scoring.points().len();
    let narrow = usize::from(took_overtime && results == 4);
    Ok(scoring.shares(match sign {
        Ordering::Greater => narrow,
        Ordering::Less => results - 1 - narrow,
        Ordering::Equal if results == 3 => 1,
        Ordering::Equal => return Err(message!("league-no-draws", points = scoring.to_string())),
    }))
}

/// Names that differ in case or punctuation are one team. If there are standings they have all.
fn numbered<'a>(matches: &'a [Match], teams: &mut Vec<Team>) -> Result<Vec<Entry<'a>>, Message> {
    let key =
        |name: &str| Some(bare(name)).filter(|it| !it.is_empty()).unwrap_or_else(|| name.into());
    let too_many = || message!("league-size", teams = MOST_TEAMS, fixtures = MOST_FIXTURES);
    let mut numbers = BTreeMap::from_iter(teams.iter().map(|team| key(&team.name)).zip(0..));
    let is_closed = !teams.is_empty();
    let mut entry = |one: &'a Match| {
        let mut pair = [0; 2];
        for (number, name) in pair.iter_mut().zip(&one.teams) {
            *number = *numbers.entry(key(name)).or_insert(teams.len());
            match *number == teams.len() {
                true if is_closed => return Err(unknown(name, teams)),
                true if teams.len() == MOST_TEAMS => return Err(too_many()),
                true => teams.push(Team::new(name, 0)),
                false => {}
            }
        }
        let alone = || message!("league-plays-itself", team = excerpt(&one.teams[0]));
        if pair[0] == pair[1] { Err(alone()) } else { Ok((one, pair)) }
    };
    matches.iter().map(|one| entry(one).map_err(|cause| one.origin.blame(cause))).collect()
}

/// A team with far fewer matches than most is a slip of the pen; surely so, if its name is nearly
/// that of another.
fn ensure_no_stray(entries: &[Entry], teams: &[Team]) -> Result<(), Message> {
    let mut counts = vec![0; teams.len()];
    entries.iter().flat_map(|entry| entry.1).for_each(|team| counts[team] += 1);
    let mut sorted = counts.clone();
    sorted.sort_unstable();
    let usual = sorted[sorted.len() / 2];
    for &(one, pair) in entries {
        for team in pair.into_iter().filter(|&team| 3 * counts[team] <= usual) {
            let others = (0..teams.len()).filter(|&other| counts[other] > counts[team]);
            let (name, count) = (teams[team].name.as_str(), counts[team]);
            let nearest = nearest(name, others.map(|other| teams[other].name.as_str()));
            let is_near = name.chars().count() > 3
                && strsim::osa_distance(&excerpt(name), &excerpt(nearest)) <= 2;
            if is_near || 10 * count <= usual {
                let fault = message!(
                    "league-stray-team",
                    team = excerpt(name),
                    count = count,
                    nearest = nearest
                );
                return Err(one.origin.blame(fault));
            }
        }
    }
    Ok(())
}

/// A match that was put off, and is listed again, is one match: if without it those two teams meet
/// as often as most.
fn drop_replayed(entries: &mut Vec<Entry>) {
    let mut counts = BTreeMap::<_, usize>::new();
    entries.iter().for_each(|entry| *counts.entry(entry.1).or_default() += 1);
    let mut sorted = Vec::from_iter(counts.values().copied());
    sorted.sort_unstable();
    let usual = sorted[(sorted.len() - 1) / 2];
    entries.retain(|(one, pair)| {
        let count = counts.entry(*pair).or_default();
        let is_replayed = one.played == Played::PutOff && *count > usual;
        *count -= usize::from(is_replayed);
        !is_replayed
    });
}

/// One team hosts another twice only on different days, and in a league where many do.
fn ensure_listed_once(entries: &[Entry], settings: &Settings) -> Result<(), Message> {
    let mut meetings = BTreeMap::<_, Vec<&Match>>::new();
    entries.iter().for_each(|&(one, pair)| meetings.entry(pair).or_default().push(one));
    let repeated = meetings.values().filter(|all| all.len() > 1).count();
    let is_usual = (repeated > 1 && 5 * repeated >= meetings.len()) || settings.rounds > Some(2);
    let is_same_day = |a: &Match, b: &Match| {
        a.date
            .as_ref()
            .zip(b.date.as_ref())
            .is_some_and(|(a, b)| a.is_date() && a.readings == b.readings)
    };
    for all in meetings.values().filter(|_| !settings.repeats) {
        if let Some([first, second]) =
            all.array_windows().find(|[a, b]| !is_usual || is_same_day(a, b))
        {
            let [home, away] = second.teams.each_ref().map(|name| excerpt(name));
            let fault = message!(
                "league-match-twice",
                home = home,
                away = away,
                first = first.origin.name()
            );
            return Err(second.origin.blame(fault));
        }
    }
    Ok(())
}

/// Adds the meetings that are missing, each at the ground that has had fewer.
fn complete(entries: &[Entry], teams: &[Team], rounds: usize, fixtures: &mut Vec<Fixture>) {
    let mut hosted = vec![vec![0; teams.len()]; teams.len()];
    entries.iter().for_each(|&(_, [home, away])| hosted[home][away] += 1);
    for (a, b) in (0..teams.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
        while hosted[a][b] + hosted[b][a] < rounds && fixtures.len() <= MOST_FIXTURES {
            let (home, away) = if hosted[a][b] < hosted[b][a] { (a, b) } else { (b, a) };
            hosted[home][away] += 1;
            fixtures.push(Fixture::new(&teams[home].name, &teams[away].name));
        }
    }
}
