//! The solver against trying every result, and its formula against its answers.

use fastrand::Rng;
use igolka_engines::Budget;
use igolka_engines::sat::Solver;
use igolka_rules::league::{Can, Contest, Dual, Fixture, Season, Side, Step, Table, Team};
use igolka_rules::{By, Question, Status};

use crate::search::{Decision, Search};
use crate::{can, flow, table};

const SCORINGS: [&str; 8] =
    ["3,1,0", "3,1,0", "2,1,0", "3,2,0", "3,2,1,0", "2,1", "5,2,1", "1,0,0"];

fn random_season(random: &mut Rng, teams: usize, matches: usize, points: &str) -> Season {
    let (name, spread) = (|number: usize| format!("T{number}"), random.i64(2..10));
    let all = (0..teams).map(|number| Team::new(name(number), random.i64(-1..spread))).collect();
    let fixture = |_| {
        let home = random.usize(..teams);
        Fixture::new(name(home), name((home + random.usize(1..teams)) % teams))
    };
    let mut season = Season::new(all, (0..matches).map(fixture).collect());
    season.points = points.parse().unwrap();
    season
}

/// Each team's best and worst place.
fn by_trying(season: &Season) -> Vec<[usize; 2]> {
    let (schedule, letters) = (season.schedule().unwrap(), season.points.letters());
    let mut ranges = vec![[usize::MAX, 0]; season.teams.len()];
    for number in 0..letters.len().pow(season.fixtures.len() as u32) {
        let letter = |at| char::from(letters[number / letters.len().pow(at) % letters.len()]);
        let results: String = (0..season.fixtures.len() as u32).map(letter).collect();
        let points = schedule.final_points(&results).unwrap();
        for (range, own) in ranges.iter_mut().zip(&points) {
            range[0] = range[0].min(1 + points.iter().filter(|&it| it > own).count());
            range[1] = range[1].max(points.iter().filter(|&it| it >= own).count());
        }
    }
    ranges
}

#[test]
fn small_leagues_agree_with_trying_every_result() {
    let (mut random, budget) = (Rng::with_seed(1), Budget::default().with_threads(1));
    for points in SCORINGS.iter().cycle().take(160) {
        let (teams, matches) =
            (random.usize(2..8), random.usize(..if points.len() > 5 { 7 } else { 9 }));
        let season = random_season(&mut random, teams, matches, points);
        let answer = table(&Table::new(season.clone()), &budget).unwrap();
        assert!(answer.check().unwrap().iter().all(|finding| finding.by != By::Search));
        for (team, [best, worst]) in season.teams.iter().zip(by_trying(&season)) {
            let range = answer.outcome.teams[&team.name];
            assert_eq!([range.best, range.worst], [best, worst], "{season:?}");
            let mut question = Can::new(season.clone(), &team.name);
            question.place = best.saturating_sub(random.usize(..2)).max(1);
            let verdict = can(&question, &budget).unwrap();
            verdict.check().unwrap();
            assert_eq!(verdict.status == Status::Proved, question.place == best);
        }
    }
}

#[test]
fn the_formula_has_a_solution_only_for_places_in_reach() {
    let (mut random, budget) = (Rng::with_seed(2), Budget::default());
    for points in SCORINGS.iter().cycle().take(24) {
        let season = random_season(&mut random, 8, 12, points);
        let exact = table(&Table::new(season), &budget).unwrap();
        // Claims one place too strong.
        let mut forged = exact.clone();
        for range in forged.outcome.teams.values_mut() {
            range.best += usize::from(range.best > 1);
            range.worst -= usize::from(range.worst < 8);
        }
        let is_whole = exact.outcome.teams.values().all(|range| range.worst > 1 && range.best < 8);
        for (mut answer, is_false) in
            [(exact, false), (forged, true)].into_iter().filter(|it| is_whole || !it.1)
        {
            answer.evidence.iter_mut().for_each(|evidence| evidence.by = By::Search);
            Table::each_denial(&mut answer, "", &mut |denial| {
                let (formula, mut solver) = ((denial.formula)().unwrap(), Solver::new(&budget));
                let clauses = formula.literals().split_inclusive(|&literal| literal == 0);
                clauses.for_each(|clause| solver.add(&clause[..clause.len() - 1]));
                assert_eq!(solver.solve(&[], u64::MAX), Ok(Some(is_false)));
            });
        }
    }
}

#[test]
fn with_two_points_for_a_win_the_flow_decides() {
    let (mut random, budget) = (Rng::with_seed(3), Budget::default());
    for _ in 0..200 {
        let season = random_season(&mut random, 10, 25, "2,1,0");
        let contest = Contest::new(&season.schedule().unwrap(), 0, Side::Best);
        let decision = Search::new(&contest, &budget).decide(contest.room.len(), &budget).unwrap();
        assert_eq!(flow::groups(&contest).is_empty(), matches!(decision, Decision::Found(_)));
    }
}

#[test]
fn proofs_that_branch_on_results_hold() {
    let (mut random, budget) = (Rng::with_seed(4), Budget::default());
    let branches = |_: &usize| {
        let season = random_season(&mut random, 10, 22, "3,1,0");
        let answer = table(&Table::new(season), &budget).unwrap();
        answer.check().unwrap();
        answer.evidence.iter().any(|evidence| match &evidence.dual {
            Some(Dual::Cases { steps, .. }) => {
                steps.iter().any(|it| matches!(it, Step::Match(_) | Step::Times(..)))
            }
            _ => false,
        })
    };
    assert!((0..300).filter(branches).count() > 0);
}

#[test]
fn a_limit_leaves_true_bounds() {
    let question = Table::new(random_season(&mut Rng::with_seed(5), 14, 30, "3,1,0"));
    let exact = table(&question, &Budget::default()).unwrap();
    let hasty = table(&question, &Budget::default().with_time_limit(Default::default())).unwrap();
    assert_eq!((hasty.check().map(drop), hasty.status), (Ok(()), Status::BestFound));
    for (range, truth) in hasty.outcome.teams.values().zip(exact.outcome.teams.values()) {
        assert!(range.proved()[0] <= truth.best && truth.worst <= range.proved()[1]);
    }
}
