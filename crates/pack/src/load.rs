//! From what a search for one load found to its answer.

use igolka_engines::{Budget, Stage, Stop};
use igolka_graph::standing::stopped;
use igolka_rules::pack::{Amount, Fill, Knapsack, Load, Loading, Toll};
use igolka_rules::{About, Answer, By, Count, Evidence, Status};

use crate::knapsack::{self, Ware};
use crate::subset;

/// The best load that a search has met.
pub(crate) struct Found {
    pub value: u64,
    /// How many pieces of each item it has.
    pub taken: Vec<u64>,
    /// The last method that ran.
    pub method: &'static str,
    /// Why it may not be the best.
    pub stop: Option<Stop>,
}

impl Found {
    fn load(&self, unit: Amount) -> Load {
        let pieces = |(number, &taken): (usize, &u64)| std::iter::repeat_n(number, taken as usize);
        let mut load = Load::default();
        load.value = Some(unit.times(self.value));
        load.witness = Some((1..).zip(&self.taken).flat_map(pieces).collect());
        load
    }
}

/// Answers a valid question.
pub fn fill(question: &Fill, budget: &Budget) -> Answer<Fill> {
    budget.begin(Stage::Solving);
    let theorems = question.theorems().into_iter();
    let (name, bound) = theorems.min_by_key(|theorem| theorem.1).expect("there are theorems");
    let by_theorem = Evidence::new(About::Bound, By::Theorem, name);
    let mut load = Load::default();
    load.count = question.count.then(Count::default);
    if question.exact && bound < question.capacity {
        load.bound = Some(bound);
        return finish(question, Status::Impossible, load, vec![by_theorem], None);
    }
    if !question.kerf.is_zero() {
        let (found, unit, _) = most_valuable(&question.as_knapsack(), budget);
        return best(question, &found, unit, (bound, by_theorem));
    }
    let whole = question.whole().expect("the question is valid");
    let found = subset::fullest(&whole.items, whole.capacity, question.exact, budget);
    if question.exact && found.value < whole.capacity && !question.capacity.is_zero() {
        let searched = vec![Evidence::new(About::Impossible, By::Search, found.method)];
        return match found.stop {
            None => finish(question, Status::Impossible, load, searched, None),
            stop => finish(question, Status::Unknown, Load::default(), Vec::new(), stop),
        };
    }
    let mut answer = best(question, &found, whole.unit, (bound, by_theorem));
    if question.count && answer.status == Status::Proved {
        budget.begin(Stage::Counting);
        match subset::count(&whole.items, found.value, budget) {
            Ok((count, method)) => {
                answer.outcome.count = Some(Count::new(count));
                answer.evidence.push(Evidence::new(About::Count, By::Search, method));
            }
            Err(stop) => {
                return finish(
                    question,
                    Status::BestFound,
                    answer.outcome,
                    answer.evidence,
                    Some(stop),
                );
            }
        }
        return finish(question, Status::Proved, answer.outcome, answer.evidence, None);
    }
    answer
}

/// Answers a valid question.
pub fn knapsack(question: &Knapsack, budget: &Budget) -> Answer<Knapsack> {
    budget.begin(Stage::Solving);
    let (found, unit, bound) = most_valuable(question, budget);
    let mut evidence = Evidence::new(About::Bound, By::Theorem, "dantzig");
    if bound.toll != 0 {
        evidence = Evidence::new(About::Bound, By::Dual, "toll");
        evidence.dual = Some(Toll::new(bound.toll));
    }
    best(question, &found, unit, (unit.times(bound.value), evidence))
}

fn most_valuable(question: &Knapsack, budget: &Budget) -> (Found, Amount, knapsack::Bound) {
    let (whole, unit, values) = question.whole().expect("the question is valid");
    let items = || whole.items.iter().zip(&values);
    if items().all(|(item, &value)| item.0 == value) {
        let bound =
            knapsack::Bound { value: whole.total().min(whole.capacity.into()) as u64, toll: 0 };
        return (subset::fullest(&whole.items, whole.capacity, false, budget), unit, bound);
    }
    let wares: Vec<Ware> =
        items().map(|(&(size, quantity), &value)| Ware { size, value, quantity }).collect();
    let (found, bound) = knapsack::solve(&wares, whole.capacity, budget);
    (found, unit, bound)
}

/// The answer with the bound that can be checked, unless the search proved a better one.
fn best<Q: Loading>(
    question: &Q,
    found: &Found,
    unit: Amount,
    (mut bound, mut evidence): (Amount, Evidence<Q::Dual>),
) -> Answer<Q> {
    let (mut load, value) = (found.load(unit), unit.times(found.value));
    if found.stop.is_none() && value < bound {
        (bound, evidence) = (value, Evidence::new(About::Bound, By::Search, found.method));
    }
    load.bound = Some(bound);
    let status = if value == bound { Status::Proved } else { Status::BestFound };
    let evidence = vec![Evidence::new(About::Value, By::Witness, "search"), evidence];
    finish(question, status, load, evidence, found.stop)
}

fn finish<Q: Loading>(
    question: &Q,
    status: Status,
    load: Load,
    mut evidence: Vec<Evidence<Q::Dual>>,
    stop: Option<Stop>,
) -> Answer<Q> {
    for evidence in &mut evidence {
        evidence.claim = question.claim(&load, evidence.about).to_string();
    }
    let mut answer = Answer::new(question.clone(), status, load);
    answer.evidence = evidence;
    answer.stats.stopped = stop.filter(|_| !status.is_exact()).map(stopped);
    answer
}
