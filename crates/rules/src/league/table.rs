//! Every team's best and worst final place.

use std::collections::BTreeMap;

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::denied::Denied;
use super::{Dual, Season, Side};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// How high and how low can each team finish?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Table {
    /// The text also says who is sure of this many places at the top, and who is out of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub top: Option<usize>,
    /// And the same for this many at the bottom.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bottom: Option<usize>,
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub season: Season,
}

/// The outcome of [`Table`], by the teams' names.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Places {
    /// Where each can finish.
    pub teams: BTreeMap<String, Range>,
    /// How.
    pub witness: BTreeMap<String, Scenarios>,
}

/// The ends of a team's range of places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Range {
    /// The highest place that it can reach, if ties fall its way.
    pub best: usize,
    /// The lowest, if they fall against it.
    pub worst: usize,
    /// If a limit cut the search short: the places between which it is proved to finish.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bounds: Option<[usize; 2]>,
}

/// Results, as one of [`Scoring::letters`](super::Scoring::letters) for each fixture.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Scenarios {
    /// Those that give a team its best place.
    pub best: String,
    /// And its worst.
    pub worst: String,
}

impl Range {
    /// The places between which the team is proved to finish.
    pub fn proved(&self) -> [usize; 2] {
        self.bounds.unwrap_or([self.best, self.worst])
    }
}

impl Table {
    /// Asks about this season.
    pub fn new(season: Season) -> Self {
        Self { top: None, bottom: None, season }
    }

    /// Each end of a range that is not the end of the table, team by team.
    fn denials(&self, places: &Places) -> Vec<Denied> {
        let mut denials = Vec::new();
        for (team, own) in self.season.teams.iter().enumerate() {
            let Some([best, worst]) = places.teams.get(&own.name).map(Range::proved) else {
                continue;
            };
            if best > 1 {
                denials.push(Denied { team, side: Side::Best, place: best - 1 });
            }
            if worst < self.season.teams.len() {
                denials.push(Denied { team, side: Side::Worst, place: worst + 1 });
            }
        }
        denials
    }

    /// What an answer claims, in the order of its evidence: the results, and then the bounds.
    #[doc(hidden)]
    pub fn claims(&self, places: &Places) -> Vec<Message> {
        let bounds = self.denials(places).into_iter().map(|denied| denied.words(&self.season));
        [message!("league-claim-reached")].into_iter().chain(bounds).collect()
    }
}

impl Question for Table {
    const NAME: &'static str = "league.table";
    type Outcome = Places;
    type Dual = Dual;

    fn validate(&self) -> Result<(), Message> {
        self.season.schedule()?;
        let teams = self.season.teams.len();
        let fits = self.top.iter().chain(&self.bottom).all(|zone| (1..=teams).contains(zone));
        ensure!(fits, message!("league-bad-place", teams = teams));
        Ok(())
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, places) = (&answer.question, &answer.outcome);
        let (schedule, teams) = (question.season.schedule()?, &question.season.teams);
        let is_whole = places.teams.len() == teams.len() && places.witness.len() == teams.len();
        for (number, team) in teams.iter().enumerate() {
            let fault = || message!("fault-league-range", team = team.name.as_str());
            let both = places.teams.get(&team.name).zip(places.witness.get(&team.name));
            let (range, results) = both.ok_or_else(fault)?;
            let [highest, lowest] = range.proved();
            ensure!(
                schedule.place(number, Side::Best, &results.best)? == range.best
                    && schedule.place(number, Side::Worst, &results.worst)? == range.worst
                    && (1..=range.best).contains(&highest)
                    && (range.worst..=teams.len()).contains(&lowest),
                fault()
            );
        }
        let is_exact = places.teams.values().all(|range| range.bounds.is_none());
        let status = if is_exact { Status::Proved } else { Status::BestFound };
        ensure!(is_whole && answer.status == status, message!("fault-status"));
        let denials = question.denials(places);
        let Some((reached, bounds)) = answer.evidence.split_first() else {
            return Err(message!("fault-no-evidence"));
        };
        ensure!(
            (reached.about, reached.by) == (About::Value, By::Witness)
                && bounds.len() == denials.len()
                && bounds.iter().all(|evidence| evidence.about == About::Bound),
            message!("fault-no-evidence")
        );
        let bounds = denials.iter().zip(bounds).map(|(denied, it)| denied.check(&schedule, it));
        [reached.finding(message!("league-claim-reached"))].into_iter().chain(bounds).collect()
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        let denials = answer.question.denials(&answer.outcome);
        for (denied, evidence) in denials.iter().zip(answer.evidence.iter_mut().skip(1)) {
            let side = if denied.side == Side::Best { "best" } else { "worst" };
            let part = format!("{part}-{}-{side}", denied.team + 1);
            denied.show(&answer.question.season, evidence, &part, visit);
        }
    }
}
