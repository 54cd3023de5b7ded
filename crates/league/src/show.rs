//! Ranges of places and verdicts, in words and in charts.

use std::cmp::Reverse;
use std::fmt::Display;

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Axis, Bar, Bars, Chart, Panel, Scene, Segment, View};
use igolka_rules::league::{
    Can, Contest, Dual, Fixture, Range, Schedule, Season, Side, Table, Team,
};
use igolka_rules::{Answer, Status};

const VALID: &str = "the answer has been checked";
/// The classes of green, blue and red.
const TOP: u32 = 3;
const MIDDLE: u32 = 1;
const BOTTOM: u32 = 0;

fn plain(text: impl Display) -> Message {
    message!("plain", text = text.to_string())
}

/// The day, the scoring, the rule for ties, and all that was done to the file's figures.
fn terms(schedule: &Schedule, ties: Message) -> Vec<Message> {
    let season = schedule.season;
    let left = match &season.as_of {
        Some(day) => message!("league-left-after", day = day.as_str()),
        None => message!("league-left"),
    };
    let left = left.with("count", season.fixtures.len()).with("points", season.points.to_string());
    let mut terms = vec![left, ties];
    terms.extend(season.supplied.map(|count| message!("league-supplied", count = count)));
    let deducted =
        |team: &Team| Some(format!("{} {:+}", team.name, team.deducted?.saturating_neg()));
    let deducted = Vec::from_iter(season.teams.iter().filter_map(deducted)).join(", ");
    terms.extend((!deducted.is_empty()).then(|| message!("league-deducted", teams = deducted)));
    let whole =
        |(at, team): (usize, &Team)| Some(team.played?.saturating_add(schedule.matches_left(at)));
    let wholes = Vec::from_iter(season.teams.iter().enumerate().filter_map(whole));
    terms.extend(wholes.iter().any(|&it| it != wholes[0]).then(|| message!("league-uneven")));
    terms
}

/// What is clinched and lost, and the table.
pub fn table_report(answer: &Answer<Table>) -> Report {
    let (question, season) = (&answer.question, &answer.question.season);
    let (schedule, teams) = (season.schedule().expect(VALID), season.teams.len());
    let range = |team: &Team| answer.outcome.teams[&team.name];
    let with = |holds: &dyn Fn(Range) -> bool| {
        let chosen = season.teams.iter().filter(|team| holds(range(team)));
        Vec::from_iter(chosen.map(|team| team.name.as_str()))
    };
    let (champion, hopeful) = (with(&|it| it.proved()[1] == 1), with(&|it| it.best == 1));
    let headline = match (&champion[..], hopeful.len()) {
        ([team], _) => message!("league-champion", team = *team),
        (_, count) if count == teams => message!("league-all-can-win"),
        (_, count) => message!("league-race", count = count, teams = hopeful.join(", ")),
    };
    let mut facts = Vec::new();
    let mut tell = |words: Message, names: Vec<&str>| {
        facts.extend((!names.is_empty()).then(|| words.with("teams", names.join(", "))));
    };
    if let Some(top) = question.top {
        tell(message!("league-sure-of-top", places = top), with(&|it| it.proved()[1] <= top));
        tell(message!("league-out-of-top", places = top), with(&|it| it.proved()[0] > top));
    }
    let bottom = question.bottom.unwrap_or(1);
    tell(
        message!("league-sure-of-bottom", places = bottom),
        with(&|it| it.proved()[0] > teams - bottom),
    );
    if question.bottom.is_some() {
        tell(
            message!("league-out-of-bottom", places = bottom),
            with(&|it| it.proved()[1] <= teams - bottom),
        );
    }
    let mut table = vec![vec![
        message!("league-head-team"),
        message!("league-head-points"),
        message!("league-head-left"),
        message!("league-head-most"),
        message!("league-head-best"),
        message!("league-head-worst"),
    ]];
    table.extend(season.teams.iter().enumerate().map(|(at, team)| {
        let (range, [highest, lowest]) = (range(team), range(team).proved());
        vec![
            plain(&team.name),
            plain(team.points),
            plain(schedule.matches_left(at)),
            plain(schedule.extreme(at, Side::Best)),
            plain(span(highest, range.best)),
            plain(span(range.worst, lowest)),
        ]
    }));
    Report { headline, facts, table, notes: terms(&schedule, message!("league-ties")) }
}

fn span(from: impl Display, to: impl Display) -> String {
    let (from, to) = (from.to_string(), to.to_string());
    if from == to { from } else { format!("{from}–{to}") }
}

fn chart(
    title: Message,
    range: [f64; 2],
    bars: Vec<Bar>,
    captions: &[Message],
    lang: Lang,
) -> Scene {
    let across = Axis { title: title.in_lang(lang), is_whole: true, ..Axis::default() };
    let caption = Vec::from_iter(captions.iter().map(|line| line.in_lang(lang))).join("\n");
    let view = View::Chart(Chart::Bars(Bars { across, range, bars }));
    Scene { columns: 1, panels: vec![Panel { caption, view }] }
}

/// Each team's range of places. It has a caption if it is to stand `apart` from the text.
pub fn table_scene(answer: &Answer<Table>, lang: Lang, apart: bool) -> Scene {
    let (question, teams) = (&answer.question, &answer.question.season.teams);
    let (top, safe) = (question.top.unwrap_or(1), teams.len() - question.bottom.unwrap_or(1));
    let bar = |team: &Team| {
        let range = answer.outcome.teams[&team.name];
        let [highest, lowest] = range.proved();
        let reached = |zone: [usize; 2]| [zone[0].max(range.best), zone[1].min(range.worst)];
        let stretches = [
            ([highest, range.best - 1], None),
            (reached([1, top]), Some(TOP)),
            (reached([top + 1, safe]), Some(MIDDLE)),
            (reached([top.max(safe) + 1, teams.len()]), Some(BOTTOM)),
            ([range.worst + 1, lowest], None),
        ];
        let stretches = stretches.into_iter().filter(|([from, to], _)| from <= to);
        let segments = stretches.map(|([from, to], colour)| Segment {
            from: from as f64 - 0.5,
            to: to as f64 + 0.5,
            label: String::new(),
            colour,
        });
        let (label, note) = (team.name.clone(), span(range.best, range.worst));
        Bar { label, note, segments: segments.collect() }
    };
    let captions = if apart { table_report(answer).notes } else { Vec::new() };
    let range = [0.5, teams.len() as f64 + 0.5];
    chart(message!("league-axis-place"), range, teams.iter().map(bar).collect(), &captions, lang)
}

/// Teams with their points.
fn listed(season: &Season, teams: impl Iterator<Item = usize>) -> String {
    let named = teams.map(|at| format!("{} ({})", season.teams[at].name, season.teams[at].points));
    Vec::from_iter(named).join(", ")
}

/// Who must pass the team, and why.
fn reasons(answer: &Answer<Can>, schedule: &Schedule, team: usize) -> Vec<Message> {
    let (season, contest) = (schedule.season, Contest::new(schedule, team, Side::Best));
    let most = schedule.extreme(team, Side::Best);
    let mut reasons = Vec::new();
    if !contest.lost.is_empty() {
        let teams = listed(season, contest.lost.iter().copied());
        reasons.push(message!("league-why-ahead", count = contest.lost.len(), teams = teams));
    }
    let missing = answer.question.place.saturating_sub(contest.lost.len());
    let names = |group: &[usize]| listed(season, group.iter().map(|&at| contest.contenders[at]));
    match answer.evidence.first().and_then(|evidence| evidence.dual.as_ref()) {
        _ if missing == 0 => {}
        Some(Dual::Groups(groups)) => {
            for group in groups.iter().filter_map(|it| contest.group(season, it)).take(missing) {
                let (games, allowed) = (contest.games_within(&group), most * group.len() as i64);
                let room: i64 = group.iter().map(|&at| contest.room[at]).sum();
                let total = allowed - room + contest.least_load() * games as i64;
                reasons.push(message!(
                    "league-why-group",
                    teams = names(&group),
                    games = games,
                    total = total.to_string(),
                    count = group.len(),
                    most = most.to_string(),
                ));
            }
        }
        proof => {
            let is_priced = |&at: &usize| match proof {
                Some(Dual::Cases { prices, steps }) if steps.len() == 1 => {
                    prices.iter().flat_map(|all| &all[at]).any(|&price| price > 0)
                }
                _ => true,
            };
            let group = Vec::from_iter((0..contest.room.len()).filter(is_priced));
            reasons.push(message!(
                "league-why-cases",
                teams = names(&group),
                games = contest.games_within(&group),
                count = missing,
                most = most.to_string(),
            ));
        }
    }
    reasons
}

/// The results that do it, or why none can.
pub fn can_report(answer: &Answer<Can>) -> Report {
    let (question, season) = (&answer.question, &answer.question.season);
    let (schedule, team) =
        (season.schedule().expect(VALID), season.team(&question.team).expect(VALID));
    let headline = match answer.status {
        Status::Proved => message!("league-yes"),
        Status::Impossible => message!("league-no"),
        _ => message!("league-undecided"),
    };
    let headline = headline.with("team", question.team.as_str()).with("place", question.place);
    let mut facts = vec![message!(
        "league-most",
        team = question.team.as_str(),
        points = season.teams[team].points.to_string(),
        left = schedule.matches_left(team),
        most = schedule.extreme(team, Side::Best).to_string(),
    )];
    let mut table = Vec::new();
    if answer.status == Status::Impossible {
        facts.extend(reasons(answer, &schedule, team));
    }
    if let Some(results) = &answer.outcome.witness {
        let place = |side| schedule.place(team, side, results).expect(VALID);
        let (best, level) = (place(Side::Best), place(Side::Worst) - place(Side::Best));
        facts.push(message!("league-scenario", place = best, level = level));
        let row = |(fixture, letter): (&Fixture, char)| {
            let winner = if "1H".contains(letter) { &fixture.home } else { &fixture.away };
            let kind = match letter {
                'X' => "draw",
                'H' | 'A' => "overtime",
                _ => "win",
            };
            vec![
                message!(
                    "league-fixture",
                    home = fixture.home.as_str(),
                    away = fixture.away.as_str()
                ),
                plain(fixture.date.as_deref().unwrap_or("")),
                message!("league-result", kind = kind, team = winner.as_str()),
            ]
        };
        let heads = vec![message!("league-head-match"), plain(""), message!("league-head-winner")];
        table.extend((!results.is_empty()).then_some(heads));
        table.extend(season.fixtures.iter().zip(results.chars()).map(row));
    }
    Report { headline, facts, table, notes: terms(&schedule, message!("league-ties-for")) }
}

/// The points now, and those to come: by the results that were found, or the team's most.
pub fn can_scene(answer: &Answer<Can>, lang: Lang, apart: bool) -> Scene {
    let (question, season) = (&answer.question, &answer.question.season);
    let (schedule, own) =
        (season.schedule().expect(VALID), season.team(&question.team).expect(VALID));
    let hoped = |at| schedule.extreme(at, if at == own { Side::Best } else { Side::Worst });
    let (title, ends) = match &answer.outcome.witness {
        Some(results) => {
            (message!("league-axis-final"), schedule.final_points(results).expect(VALID))
        }
        None => (message!("league-axis-hoped"), (0..season.teams.len()).map(hoped).collect()),
    };
    let mut order = Vec::from_iter(0..ends.len());
    order.sort_by_key(|&at| (Reverse(ends[at]), at != own));
    let lowest = season.teams.iter().map(|team| team.points).fold(0, i64::min);
    let bar = |&at: &usize| {
        let (now, end) = (season.teams[at].points, ends[at]);
        let colour = if at == own {
            TOP
        } else if end > ends[own] {
            BOTTOM
        } else {
            MIDDLE
        };
        let parts = [
            (lowest, now, now.to_string(), Some(colour)),
            (now, end, format!("+{}", end - now), None),
        ];
        let parts = parts.into_iter().filter(|part| part.0 < part.1);
        let segments = parts.map(|(from, to, label, colour)| Segment {
            from: from as f64,
            to: to as f64,
            label,
            colour,
        });
        Bar {
            label: season.teams[at].name.clone(),
            note: end.to_string(),
            segments: segments.collect(),
        }
    };
    let captions = Vec::from_iter(apart.then(|| can_report(answer).headline));
    let range = [lowest as f64, ends[order[0]].max(lowest + 1) as f64];
    chart(title, range, order.iter().map(bar).collect(), &captions, lang)
}
