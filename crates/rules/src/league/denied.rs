//! The claim that a place is out of reach, which both questions make.

use igolka_messages::{Message, message};

use super::{Contest, Dual, Schedule, Season, Side};
use crate::proof::{Denial, Visit};
use crate::{By, Evidence, Finding, ensure};

/// The claim that a team cannot reach a place, nor go past it.
pub(super) struct Denied {
    pub team: usize,
    pub side: Side,
    pub place: usize,
}

impl Denied {
    pub fn words(&self, season: &Season) -> Message {
        let (words, limit) = match self.side {
            Side::Best => (message!("league-claim-no-higher"), self.place + 1),
            Side::Worst => (message!("league-claim-no-lower"), self.place - 1),
        };
        words.with("team", season.teams[self.team].name.as_str()).with("place", limit)
    }

    pub fn check(
        &self,
        schedule: &Schedule,
        evidence: &Evidence<Dual>,
    ) -> Result<Finding, Message> {
        let holds = match (evidence.by, &evidence.dual) {
            (By::Dual, Some(dual)) => {
                let contest = Contest::new(schedule, self.team, self.side);
                contest.is_refuted(schedule.season, contest.needed_for(self.place), dual)
            }
            _ => evidence.is_left_to_search_or_proof(),
        };
        let claim = self.words(schedule.season);
        ensure!(holds, message!("fault-unproved", claim = claim));
        evidence.finding(claim)
    }

    pub fn show(&self, season: &Season, evidence: &mut Evidence<Dual>, part: &str, visit: Visit) {
        let formula = || {
            let contest = Contest::new(&season.schedule()?, self.team, self.side);
            contest.formula(contest.needed_for(self.place))
        };
        Denial::of(evidence, part, self.words(season), &formula).map(visit);
    }
}
