//! Whether one team can still reach one place.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::denied::Denied;
use super::{Dual, Season, Side};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// Can the team finish in this place or higher, if ties fall its way?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Can {
    /// Its name in the season.
    pub team: String,
    /// From 1.
    pub place: usize,
    /// In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub season: Season,
}

/// The outcome of [`Can`].
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Verdict {
    /// True if it can. If it cannot, the status says so.
    pub value: Option<bool>,
    /// Results that do it: one of [`Scoring::letters`](super::Scoring::letters) for each fixture.
    pub witness: Option<String>,
}

impl Can {
    /// Asks about first place.
    pub fn new(season: Season, team: impl Into<String>) -> Self {
        Self { team: team.into(), place: 1, season }
    }

    fn denied(&self) -> Result<Denied, Message> {
        Ok(Denied { team: self.season.team(&self.team)?, side: Side::Best, place: self.place })
    }

    /// What an answer claims, if the place can be reached and if it cannot.
    #[doc(hidden)]
    pub fn claim(&self, is_reached: bool) -> Result<Message, Message> {
        let reached = message!("league-claim-can", team = self.team.as_str(), place = self.place);
        Ok(if is_reached { reached } else { self.denied()?.words(&self.season) })
    }
}

impl Question for Can {
    const NAME: &'static str = "league.can";
    type Outcome = Verdict;
    type Dual = Dual;

    fn validate(&self) -> Result<(), Message> {
        self.season.schedule()?;
        let teams = self.season.teams.len();
        ensure!((1..=teams).contains(&self.place), message!("league-bad-place", teams = teams));
        self.denied().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, Verdict { value, witness }) = (&answer.question, &answer.outcome);
        let (schedule, denied) = (question.season.schedule()?, question.denied()?);
        match (answer.status, value, witness, &answer.evidence[..]) {
            (Status::Proved, Some(true), Some(results), [evidence]) => {
                let claim = question.claim(true)?;
                let holds = (evidence.about, evidence.by) == (About::Value, By::Witness)
                    && schedule.place(denied.team, Side::Best, results)? <= question.place;
                ensure!(holds, message!("fault-unproved", claim = claim));
                Ok(vec![evidence.finding(claim)?])
            }
            (Status::Impossible, None, None, [evidence]) if evidence.about == About::Impossible => {
                Ok(vec![denied.check(&schedule, evidence)?])
            }
            (Status::Unknown, None, None, []) => Ok(Vec::new()),
            _ => Err(message!("fault-status")),
        }
    }

    fn each_denial(answer: &mut Answer<Self>, part: &str, visit: Visit) {
        if let (Ok(denied), [evidence]) = (answer.question.denied(), &mut answer.evidence[..]) {
            denied.show(&answer.question.season, evidence, part, visit);
        }
    }
}
