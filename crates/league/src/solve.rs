//! The answers: quick results and cuts first, and the search for what they leave open.

use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_messages::Message;
use igolka_rules::league::{
    Can, Contest, Dual, Places, Range, Scenarios, Schedule, Side, Table, Verdict,
};
use igolka_rules::{About, Answer, By, Evidence, Status};

use crate::flow;
use crate::search::{Decision, Plan, Search};

/// What is known of one end of one team's range.
struct End {
    team: usize,
    contest: Contest,
    plan: Plan,
    /// No more contenders can be kept.
    most: usize,
    /// Why not, unless that is too long to tell.
    proof: Option<Dual>,
    stop: Option<Stop>,
}

impl End {
    /// `enough` says how many contenders it is of use to keep.
    fn sketch(
        schedule: &Schedule,
        (team, side): (usize, Side),
        enough: impl Fn(&Contest) -> usize,
        budget: &Budget,
    ) -> Self {
        let contest = Contest::new(schedule, team, side);
        let enough = enough(&contest);
        let plan = Search::new(&contest, budget).greedy(enough, budget);
        let is_open = plan.kept() < enough && enough <= contest.room.len();
        let groups = if is_open { flow::groups(&contest) } else { Vec::new() };
        let name = |&at: &usize| schedule.season.teams[contest.contenders[at]].name.clone();
        let names = groups.iter().map(|group| group.iter().map(name).collect()).collect();
        let most = contest.room.len() - groups.len();
        Self { team, contest, plan, most, proof: Some(Dual::Groups(names)), stop: None }
    }

    /// Searches for as many as `next` says, given how many are kept, until it says no more.
    fn search(&mut self, next: impl Fn(usize) -> usize, budget: &Budget) {
        let mut search = Search::new(&self.contest, budget);
        while self.stop.is_none()
            && (self.plan.kept() + 1..=self.most).contains(&next(self.plan.kept()))
        {
            let needed = next(self.plan.kept());
            match search.decide(needed, budget) {
                Ok(Decision::Found(plan)) => self.plan = plan,
                Ok(Decision::Refuted(proof)) => (self.most, self.proof) = (needed - 1, proof),
                Err(stop) => self.stop = Some(stop),
            }
        }
    }

    /// The plan as a result for every fixture.
    fn results(&self, schedule: &Schedule) -> String {
        let (contest, last) = (&self.contest, self.contest.loads.len() - 1);
        // Of a match's two teams, the one that comes first here takes the whole load.
        let given_up = contest.contenders.iter().zip(&self.plan.is_kept).filter(|it| !it.1);
        let order = [&self.team].into_iter().chain(&contest.lost).chain(&contest.easy);
        let mut ranks = vec![usize::MAX; schedule.season.teams.len()];
        order
            .chain(given_up.map(|it| it.0))
            .enumerate()
            .for_each(|(rank, &team)| ranks[team] = rank);
        let whole = |&[home, away]: &[usize; 2]| if ranks[home] < ranks[away] { last } else { 0 };
        let mut outcomes: Vec<usize> = schedule.pairs.iter().map(whole).collect();
        for (game, &outcome) in contest.games.iter().zip(&self.plan.outcomes) {
            if game.ends.iter().all(|&end| self.plan.is_kept[end]) {
                outcomes[game.fixture] = outcome;
            }
        }
        let letters = schedule.season.points.letters();
        let letter =
            |it| char::from(letters[if contest.side == Side::Best { last - it } else { it }]);
        outcomes.into_iter().map(letter).collect()
    }

    fn evidence(self, about: About) -> Evidence<Dual> {
        let (by, method) = match &self.proof {
            Some(Dual::Groups(groups)) if groups.is_empty() => (By::Dual, "points-gap"),
            Some(Dual::Groups(_)) => (By::Dual, "flow-cuts"),
            Some(_) => (By::Dual, "priced-cases"),
            None => (By::Search, "branch-and-bound"),
        };
        let mut evidence = Evidence::new(about, by, method);
        evidence.dual = self.proof;
        evidence
    }
}

fn witnessed() -> Evidence<Dual> {
    Evidence::new(About::Value, By::Witness, "search")
}

/// Answers a question, unless it is not valid.
pub fn can(question: &Can, budget: &Budget) -> Result<Answer<Can>, Message> {
    let (schedule, team) = (question.season.schedule()?, question.season.team(&question.team)?);
    let needed = |contest: &Contest| contest.needed_for(question.place);
    let mut end = End::sketch(&schedule, (team, Side::Best), needed, budget);
    let needed = needed(&end.contest);
    end.search(|_| needed, budget);
    let mut answer = Answer::new(question.clone(), Status::Unknown, Verdict::default());
    answer.stats.stopped = end.stop.map(stopped);
    if end.plan.kept() >= needed {
        (answer.outcome.value, answer.outcome.witness) = (Some(true), Some(end.results(&schedule)));
        (answer.status, answer.evidence) = (Status::Proved, vec![witnessed()]);
    } else if end.most < needed {
        (answer.status, answer.evidence) =
            (Status::Impossible, vec![end.evidence(About::Impossible)]);
    }
    let claim = question.claim(answer.status == Status::Proved)?;
    answer.evidence.iter_mut().for_each(|evidence| evidence.claim = claim.to_string());
    Ok(answer)
}

/// Answers a question, unless it is not valid. Every end is sketched before any is searched, so that
/// a limit leaves a fair table.
pub fn table(question: &Table, budget: &Budget) -> Result<Answer<Table>, Message> {
    let (schedule, teams) = (question.season.schedule()?, &question.season.teams);
    let jobs = (0..teams.len()).flat_map(|team| [(team, Side::Best), (team, Side::Worst)]);
    let all = |contest: &Contest| contest.room.len();
    let mut ends = Vec::from_iter(jobs.map(|job| End::sketch(&schedule, job, all, budget)));
    let open = Vec::from_iter(ends.iter_mut().filter(|end| end.plan.kept() < end.most));
    let mut threads = vec![(); budget.threads().min(open.len())];
    let searched = in_parallel(&mut threads, open.into_iter(), budget, |(), end| {
        end.search(|kept| kept + 1, budget);
    });

    let (mut places, mut evidence, mut stop) = (Places::default(), vec![witnessed()], None);
    let mut ends = ends.into_iter();
    for team in teams {
        let (mut range, mut scenarios, mut bounds) =
            (Range::default(), Scenarios::default(), [0; 2]);
        let sides =
            [(&mut range.best, &mut scenarios.best), (&mut range.worst, &mut scenarios.worst)];
        for (((place, results), bound), end) in sides.into_iter().zip(&mut bounds).zip(&mut ends) {
            *results = end.results(&schedule);
            *place = schedule.place(end.team, end.contest.side, results)?;
            *bound = end.contest.place_with(end.most);
            if place != bound {
                stop = stop.or(end.stop).or(searched.err());
            }
            if *bound != if end.contest.side == Side::Best { 1 } else { teams.len() } {
                evidence.push(end.evidence(About::Bound));
            }
        }
        range.bounds = Some(bounds).filter(|&bounds| bounds != [range.best, range.worst]);
        places.teams.insert(team.name.clone(), range);
        places.witness.insert(team.name.clone(), scenarios);
    }
    evidence
        .iter_mut()
        .zip(question.claims(&places))
        .for_each(|(it, claim)| it.claim = claim.to_string());
    let status = if stop.is_none() { Status::Proved } else { Status::BestFound };
    let mut answer = Answer::new(question.clone(), status, places);
    (answer.evidence, answer.stats.stopped) = (evidence, stop.map(stopped));
    Ok(answer)
}
