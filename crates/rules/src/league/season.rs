//! The points so far, the matches to come, and the table that their results make.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Side;
use crate::ensure;

/// The largest league.
pub const MOST_TEAMS: usize = 100;
/// The most matches still to play.
pub const MOST_FIXTURES: usize = 3000;
const MOST_A_MATCH: u32 = 20;
const MOST_POINTS: u64 = 1_000_000;
const LONGEST_NAME: usize = 100;

/// The points for each result, from a win down to a loss. It displays, and is stored, as `3,1,0`.
///
/// Two numbers allow no draw. Of four, the middle ones are for a win and a loss in overtime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scoring(Vec<u32>);

/// A team as it stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Team {
    /// No other team has it.
    pub name: String,
    /// After any deduction.
    pub points: i64,
    /// The matches that it has played, if that is known. It is only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<usize>,
    /// The points that were taken from it. They are only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deducted: Option<i64>,
}

/// A match that is still to be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fixture {
    /// The first team.
    pub home: String,
    /// The second.
    pub away: String,
    /// When. It is only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date: Option<String>,
}

/// A season on one day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Season {
    /// What the matches to come are worth.
    pub points: Scoring,
    /// The day. It is only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub as_of: Option<String>,
    /// How many of the fixtures were in no file, but complete a round robin. It is only shown.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub supplied: Option<usize>,
    /// The standings.
    pub teams: Vec<Team>,
    /// The matches to come.
    pub fixtures: Vec<Fixture>,
}

/// A valid season, with the teams of each fixture by number.
#[doc(hidden)]
pub struct Schedule<'a> {
    pub season: &'a Season,
    pub pairs: Vec<[usize; 2]>,
}

impl Scoring {
    /// From a win down to a loss.
    pub fn points(&self) -> &[u32] {
        &self.0
    }

    /// The letter of each result, from a home win down: `1`, `X` and `2` as on a betting slip, and
    /// `H` and `A` for a home and an away win in overtime.
    pub fn letters(&self) -> &'static [u8] {
        match self.0.len() {
            2 => b"12",
            3 => b"1X2",
            _ => b"1HA2",
        }
    }

    /// What the home team and the away team get for the result with this number.
    #[doc(hidden)]
    pub fn shares(&self, result: usize) -> [i64; 2] {
        [result, self.0.len() - 1 - result].map(|at| self.0[at].into())
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Self(vec![3, 1, 0])
    }
}

impl FromStr for Scoring {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let numbers = text.split([',', '-', '/', ';']).map(|number| number.trim().parse());
        let points: Vec<u32> = numbers.collect::<Result<_, _>>().unwrap_or_default();
        let falls = points.is_sorted_by(|a, b| a >= b) && points.first() != points.last();
        let is_valid = falls && points.len() <= 4 && points[0] <= MOST_A_MATCH;
        ensure!(is_valid, message!("league-bad-points", most = MOST_A_MATCH as usize));
        Ok(Self(points))
    }
}

impl fmt::Display for Scoring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.0.iter().map(u32::to_string)).join(","))
    }
}

crate::stored_as_text!(Scoring);

impl Team {
    /// A team with these points.
    pub fn new(name: impl Into<String>, points: i64) -> Self {
        Self { name: name.into(), points, played: None, deducted: None }
    }
}

impl Fixture {
    /// A match with no date.
    pub fn new(home: impl Into<String>, away: impl Into<String>) -> Self {
        Self { home: home.into(), away: away.into(), date: None }
    }
}

impl Season {
    /// A season with three points for a win and one for a draw.
    pub fn new(teams: Vec<Team>, fixtures: Vec<Fixture>) -> Self {
        Self { points: Scoring::default(), as_of: None, supplied: None, teams, fixtures }
    }

    /// The number of the team with just this name.
    #[doc(hidden)]
    pub fn team(&self, name: &str) -> Result<usize, Message> {
        let found = self.teams.iter().position(|team| team.name == name);
        found.ok_or_else(|| message!("league-no-such-team", team = name))
    }

    #[doc(hidden)]
    pub fn schedule(&self) -> Result<Schedule<'_>, Message> {
        let (teams, fixtures) = (self.teams.len(), self.fixtures.len());
        ensure!(
            (2..=MOST_TEAMS).contains(&teams) && fixtures <= MOST_FIXTURES,
            message!("league-size", teams = MOST_TEAMS, fixtures = MOST_FIXTURES)
        );
        let mut numbers = BTreeMap::new();
        for (number, Team { name, points, .. }) in self.teams.iter().enumerate() {
            ensure!(
                name.chars().count() <= LONGEST_NAME && points.unsigned_abs() <= MOST_POINTS,
                message!("league-bad-team", letters = LONGEST_NAME, points = MOST_POINTS as usize)
            );
            let is_new = numbers.insert(name.as_str(), number).is_none();
            ensure!(is_new, message!("league-team-twice", team = name.as_str()));
        }
        let number = |name: &str| numbers.get(name).map_or_else(|| self.team(name), |&it| Ok(it));
        let pair = |Fixture { home, away, .. }: &Fixture| {
            ensure!(home != away, message!("league-plays-itself", team = home.as_str()));
            Ok([number(home)?, number(away)?])
        };
        let pairs = self.fixtures.iter().map(pair).collect::<Result<_, Message>>()?;
        Ok(Schedule { season: self, pairs })
    }
}

impl Schedule<'_> {
    /// The points of a team that wins all its matches, or loses them all.
    pub fn extreme(&self, team: usize, side: Side) -> i64 {
        let [win, loss] = self.season.points.shares(0);
        let each = if side == Side::Best { win } else { loss };
        self.season.teams[team].points + each * self.matches_left(team) as i64
    }

    pub fn matches_left(&self, team: usize) -> usize {
        self.pairs.iter().filter(|pair| pair.contains(&team)).count()
    }

    /// Each team's points after these results, which have a letter for each fixture.
    pub fn final_points(&self, results: &str) -> Result<Vec<i64>, Message> {
        let scoring = &self.season.points;
        let mut points: Vec<i64> = self.season.teams.iter().map(|team| team.points).collect();
        ensure!(results.len() == self.pairs.len(), message!("fault-league-results"));
        for (&[home, away], letter) in self.pairs.iter().zip(results.bytes()) {
            let result = scoring.letters().iter().position(|&it| it == letter);
            let shares = scoring.shares(result.ok_or_else(|| message!("fault-league-results"))?);
            points[home] += shares[0];
            points[away] += shares[1];
        }
        Ok(points)
    }

    /// A team's place after these results.
    pub fn place(&self, team: usize, side: Side, results: &str) -> Result<usize, Message> {
        let points = self.final_points(results)?;
        Ok(match side {
            Side::Best => 1 + points.iter().filter(|&&other| other > points[team]).count(),
            Side::Worst => points.iter().filter(|&&other| other >= points[team]).count(),
        })
    }
}
