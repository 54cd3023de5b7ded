//! Spreadsheets: matches or standings under a heading, rows with none, and cross tables.

use igolka_input::table::{Row, Table};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};

use super::dates::Written;
use super::lines::{pairing, words};
use super::score::{self, Played, bare, is_put_off, looks_like_score, whole};
use super::{Listing, Match, Origin, Standing};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Home,
    Away,
    Pairing,
    HomeGoals,
    AwayGoals,
    Score,
    Winner,
    Remark,
    Date,
    Division,
    Team,
    Points,
    Games,
    Wins,
    Draws,
    Losses,
    Ignored,
}

/// The headings of each kind of column, as bare words.
const HEADINGS: [(Role, &str); 17] = [
    (
        Role::Home,
        "home hometeam team1 teama host hosts ht хозяева хозяин дома команда1 командахозяев",
    ),
    (
        Role::Away,
        "away awayteam team2 teamb guest guests visitor visitors at гости гость вгостях \
         команда2 командагостей",
    ),
    (Role::Pairing, "match fixture game teams матч игра встреча команды"),
    (
        Role::HomeGoals,
        "fthg hg homegoals homescore homepoints goals1 score1 goalshome голыхозяев голы1 \
         голыдома счет1",
    ),
    (
        Role::AwayGoals,
        "ftag ag awaygoals awayscore awaypoints goals2 score2 goalsaway голыгостей голы2 \
         голывгостях счет2",
    ),
    (Role::Score, "score ft fulltime finalscore goals счет голы"),
    (Role::Winner, "ftr res result outcome результат исход итог"),
    (Role::Remark, "status note notes ot статус примечание"),
    (Role::Date, "date matchdate datetime kickoff дата датаматча датаивремя"),
    (Role::Division, "div division league season лига дивизион сезон"),
    (Role::Team, "team club squad name player команда клуб участник"),
    (Role::Points, "points pts очки о"),
    (Role::Games, "played p pl pld mp gp games и игры матчи"),
    (Role::Wins, "w won wins в победы выигрыши"),
    (Role::Draws, "d drawn draws н ничьи"),
    (Role::Losses, "l lost losses п поражения проигрыши"),
    (Role::Ignored, "time round matchday week wk no id attendance время тур номер зрители"),
];

/// The role of each column.
#[derive(Default)]
struct Heading(Vec<Option<Role>>);

impl Heading {
    fn of(row: &Row) -> Option<Self> {
        let role = |cell: &str| {
            let cell = bare(cell);
            HEADINGS.iter().find(|it| it.1.split(' ').any(|name| name == cell)).map(|it| it.0)
        };
        let mut heading = Self(row.cells.iter().map(|cell| role(cell)).collect());
        // `Team, Goals, Team, Goals` names both sides alike.
        for (twice, sides) in [
            (Role::Team, [Role::Home, Role::Away]),
            (Role::Score, [Role::HomeGoals, Role::AwayGoals]),
        ] {
            let alike =
                Vec::from_iter((0..heading.0.len()).filter(|&at| heading.0[at] == Some(twice)));
            if let [first, second] = alike[..]
                && row.cell(first) == row.cell(second)
            {
                (heading.0[first], heading.0[second]) = (Some(sides[0]), Some(sides[1]));
            }
        }
        let has = |role| heading.column(role).is_some();
        let has_pairing =
            has(Role::Pairing) && [Role::Score, Role::Winner, Role::Date].into_iter().any(has);
        (heading.is_of_standings() || (has(Role::Home) && has(Role::Away)) || has_pairing)
            .then_some(heading)
    }

    fn column(&self, role: Role) -> Option<usize> {
        self.0.iter().position(|&it| it == Some(role))
    }

    fn cell<'a>(&self, row: &'a Row, role: Role) -> Option<&'a str> {
        self.column(role).map(|at| row.cell(at))
    }

    fn is_of_standings(&self) -> bool {
        self.column(Role::Team).is_some()
            && self.column(Role::Points).or(self.column(Role::Wins)).is_some()
    }

    fn standing(&self, row: &Row) -> Result<Standing, Message> {
        let unread = |text: &str| message!("league-bad-number", text = excerpt(text));
        let count = |role| self.cell(row, role).and_then(whole);
        let points =
            self.cell(row, Role::Points).map(|text| signed(text).ok_or_else(|| unread(text)));
        if let (None, None) = (&points, count(Role::Wins)) {
            return Err(unread(self.cell(row, Role::Wins).unwrap_or("")));
        }
        let team = self.cell(row, Role::Team).filter(|name| !name.is_empty());
        Ok(Standing {
            team: team.ok_or_else(|| message!("league-no-team"))?.to_owned(),
            points: points.transpose()?,
            played: count(Role::Games),
            record: [Role::Wins, Role::Draws, Role::Losses].map(count),
        })
    }

    fn one_match(&self, row: &Row) -> Result<Match, Message> {
        let cell = |role| self.cell(row, role);
        let (teams, inline) = match cell(Role::Home).zip(cell(Role::Away)) {
            Some((home, away)) => ([home, away].map(str::to_owned), Played::Not),
            None => paired(cell(Role::Pairing).unwrap_or(""))?
                .unwrap_or((Default::default(), Played::Not)),
        };
        if teams.iter().any(String::is_empty) {
            return Err(message!("league-no-team"));
        }
        let goals = cell(Role::HomeGoals).zip(cell(Role::AwayGoals));
        let goals = goals.map(|(home, away)| score::goals(home, away));
        let scores = [Role::Score, Role::Winner].into_iter().filter_map(cell).map(score::score);
        let mut told = goals.into_iter().chain(scores).collect::<Result<Vec<_>, _>>()?;
        if told.is_empty() {
            let is_unnamed = |at: &usize| self.0.get(*at).is_none_or(Option::is_none);
            let others = (0..row.cells.len()).filter(is_unnamed).map(|at| row.cell(at));
            told = vec![inline, loose_score(&Vec::from_iter(others))?];
        }
        let mut signs = told
            .iter()
            .filter_map(|it| if let Played::Ended(sign, _) = it { Some(sign) } else { None });
        if signs.next().is_some_and(|first| signs.any(|sign| sign != first)) {
            return Err(message!("league-two-results"));
        }
        let played = told.into_iter().find(|&it| it != Played::Not).unwrap_or(Played::Not);
        let played = played.remarked(cell(Role::Remark).unwrap_or(""));
        Ok(Match {
            origin: Origin::Line(row.line),
            teams,
            date: cell(Role::Date).and_then(Written::new),
            played,
        })
    }
}

fn signed(text: &str) -> Option<i64> {
    let negative = text.strip_prefix(['-', '−']);
    let size = i64::try_from(whole(negative.unwrap_or(text).trim_end_matches('*'))?).ok()?;
    Some(if negative.is_some() { -size } else { size })
}

fn paired(cell: &str) -> Result<Option<([String; 2], Played)>, Message> {
    pairing(&Vec::from_iter(words(cell).iter().map(String::as_str)))
}

/// The score among cells with no heading: one such as `2-1`, or two numbers.
fn loose_score(cells: &[&str]) -> Result<Played, Message> {
    let numbers = Vec::from_iter(cells.iter().copied().filter(|cell| whole(cell).is_some()));
    let is_score = |cell: &&&str| looks_like_score(&cell.replace(' ', "")) || is_put_off(cell);
    match (cells.iter().find(is_score), &numbers[..]) {
        (Some(cell), _) => score::score(cell),
        (_, []) => Ok(Played::Not),
        (_, [home, away]) => score::goals(home, away),
        _ => Err(score::unreadable(&numbers.join(" "))),
    }
}

/// A row with no heading: two teams and perhaps a date and a score, or one team and its points.
fn loose(row: &Row, listing: &mut Listing) -> Result<(), Message> {
    let mut cells =
        Vec::from_iter(row.cells.iter().map(|cell| &**cell).filter(|it| !it.is_empty()));
    let dated = cells.iter().position(|it| Written::new(it).is_some_and(|date| date.is_date()));
    let date = dated.and_then(|at| Written::new(cells.remove(at)));
    let is_name = |cell: &str| {
        let is_mark = ["v", "vs"].contains(&&*bare(cell)) || is_put_off(cell);
        cell.contains(char::is_alphabetic) && !is_mark && !looks_like_score(&cell.replace(' ', ""))
    };
    let named = cells.iter().copied().skip_while(|cell| !is_name(cell));
    let (names, others): (Vec<_>, Vec<_>) = named.partition(|cell| is_name(cell));
    let (teams, played) = match (&names[..], &others[..]) {
        ([home, away], _) => ([home, away].map(|&name| name.to_owned()), loose_score(&others)?),
        ([both], _) if let Some((teams, played)) = paired(both)? => {
            (teams, if others.is_empty() { played } else { loose_score(&others)? })
        }
        ([team], [points]) if let points @ Some(_) = signed(points) => {
            let team = (*team).to_owned();
            listing.standings.push(Standing { team, points, played: None, record: [None; 3] });
            return Ok(());
        }
        _ if row.is_single() || (listing.matches.is_empty() && others.is_empty()) => return Ok(()),
        _ => return Err(message!("league-no-heading")),
    };
    listing.matches.push(Match { origin: Origin::Line(row.line), teams, date, played });
    Ok(())
}

/// A table with a row and a column for each team, in one order. The rows are at home.
fn crossed(rows: &[Row]) -> Option<Result<Vec<Match>, Message>> {
    let is_corner = |&(top, left): &(usize, usize)| {
        let names = rows[top].cells.iter().skip(left + 1);
        let same = names
            .zip(&rows[top + 1..])
            .take_while(|(name, row)| !name.is_empty() && bare(name) == bare(row.cell(left)));
        same.count() == rows.len() - top - 1 && rows.len() - top > 3
    };
    let mut corners = (0..rows.len().min(5)).flat_map(|top| [(top, 0), (top, 1)]);
    let (top, left) = corners.find(is_corner)?;
    let teams = &rows[top + 1..];
    let pairs = (0..teams.len()).flat_map(|home| (0..teams.len()).map(move |away| (home, away)));
    let one = |(home, away): (usize, usize)| {
        let (row, origin) = (&teams[home], Origin::Line(teams[home].line));
        let played =
            score::score(row.cell(left + 1 + away)).map_err(|cause| origin.blame(cause))?;
        let teams = [home, away].map(|at| teams[at].cell(left).to_owned());
        Ok(Match { origin, teams, date: None, played })
    };
    Some(pairs.filter(|(home, away)| home != away).map(one).collect())
}

pub fn has_heading<'a>(rows: impl Iterator<Item = Row<'a>>) -> bool {
    rows.take(200).any(|row| Heading::of(&row).is_some())
}

pub fn read(table: Table) -> Result<Listing, Message> {
    let (rows, mut listing) = (table.collect::<Result<Vec<_>, _>>()?, Listing::default());
    if let Some(matches) = crossed(&rows) {
        return Ok(Listing { matches: matches?, ..listing });
    }
    let first = rows.iter().position(|row| Heading::of(row).is_some()).unwrap_or(0);
    let (mut heading, mut division) = (None::<Heading>, None);
    for (index, row) in rows.iter().enumerate() {
        let is_wordy = row.cells.iter().all(|cell| whole(cell).is_none());
        if let Some(new) = is_wordy.then(|| Heading::of(row)).flatten() {
            let has = |name: &str| row.cells.iter().any(|cell| cell.eq_ignore_ascii_case(name));
            listing.is_results_only = has("Div") && has("FTHG");
            heading = Some(new);
            continue;
        }
        // In the midst of the standings, a name alone is a team that lacks its points.
        let is_among_teams = heading
            .iter()
            .zip(rows.get(index + 1))
            .any(|(heading, next)| heading.is_of_standings() && heading.standing(next).is_ok());
        let is_title = row.is_single()
            && !is_among_teams
            && paired(&row.cells.concat()).is_ok_and(|it| it.is_none());
        let mut read = || match &heading {
            _ if is_title => Ok(()),
            // What stands above a heading is standings or titles.
            None if index < first => {
                let mut above = Listing::default();
                listing
                    .standings
                    .extend(loose(row, &mut above).map_or(Vec::new(), |()| above.standings));
                Ok(())
            }
            Some(heading) if heading.is_of_standings() => match heading.standing(row) {
                Ok(standing) => {
                    listing.standings.push(standing);
                    Ok(())
                }
                Err(_) if is_wordy && is_known_pair(row, &listing) => loose(row, &mut listing),
                Err(fault) => Err(fault),
            },
            Some(heading) => {
                let own = heading.cell(row, Role::Division).filter(|it| !it.is_empty());
                if own.is_some_and(|own| *division.get_or_insert(own) != own) {
                    return Err(message!("league-two-divisions"));
                }
                heading.one_match(row).map(|one| listing.matches.push(one))
            }
            None => loose(row, &mut listing),
        };
        read().map_err(|cause| at_line(row.line, cause))?;
    }
    listing.standings.retain(|it| !["total", "sum", "итого", "всего"].contains(&&*bare(&it.team)));
    if listing.standings.len() == 1 {
        listing.standings.clear();
    }
    Ok(listing)
}

/// Whether a row under the standings is a fixture: it names a team that they already have.
fn is_known_pair(row: &Row, listing: &Listing) -> bool {
    let is_named = |standing: &Standing| row.cells.iter().any(|cell| cell.contains(&standing.team));
    listing.standings.iter().any(is_named)
}
