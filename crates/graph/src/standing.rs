//! What a solver has established so far, and the answer that this makes.

use igolka_engines::subset::Method;
use igolka_engines::{Budget, Stage, Stop};
use igolka_rules::{About, Answer, Best, By, Count, Evidence, Optimal, Status, Stopped};
use num_bigint::BigUint;

/// The best solution and the best bound of a question, each with how it is known.
pub struct Standing<'a, Q: Optimal> {
    question: &'a Q,
    budget: &'a Budget,
    outcome: Best<Q::Witness>,
    found_by: &'static str,
    counted_by: &'static str,
    bounded_by: Option<Evidence<Q::Dual>>,
    impossible_by: Option<Evidence<Q::Dual>>,
}

impl<'a, Q: Optimal> Standing<'a, Q> {
    /// Starts from what the question's own theorems say, and lets `solve` go on unless they leave
    /// no solution. `solve` must settle the question, or return why it stopped.
    pub fn answer(
        question: &'a Q,
        budget: &'a Budget,
        solve: impl FnOnce(&mut Self) -> Result<(), Stop>,
    ) -> Answer<Q> {
        budget.begin(Stage::Solving);
        let obstacle = question.obstacles().into_iter().next();
        let mut standing = Self {
            question,
            budget,
            outcome: Best::default(),
            found_by: "",
            counted_by: "",
            bounded_by: None,
            impossible_by: obstacle.map(|name| Evidence::new(About::Impossible, By::Theorem, name)),
        };
        for (name, bound) in question.theorems() {
            standing.offer_bound(bound, By::Theorem, name, || None);
        }
        let stop = if standing.is_impossible() { None } else { solve(&mut standing).err() };
        standing.finish(stop)
    }

    /// The question, as it names its searches in a ledger.
    pub fn question_json(&self) -> String {
        serde_json::to_string(self.question).expect("a question is JSON")
    }

    /// The value of the best solution.
    pub fn value(&self) -> Option<usize> {
        self.outcome.value
    }

    /// The best bound.
    pub fn bound(&self) -> Option<usize> {
        self.outcome.bound
    }

    /// Keeps a solution if it is better. If the question asks for one value, offer only that.
    pub fn offer(
        &mut self,
        value: usize,
        method: &'static str,
        witness: impl FnOnce() -> Q::Witness,
    ) {
        if self.outcome.value.is_none_or(|best| Q::GOAL.prefers(value, best)) {
            (self.outcome.value, self.outcome.witness) = (Some(value), Some(witness()));
            self.found_by = method;
            self.budget.report(|progress| progress.best = Some(value));
        }
    }

    /// Keeps a bound if it says more, or says as much and can be checked.
    pub fn offer_bound(
        &mut self,
        bound: usize,
        by: By,
        method: &str,
        dual: impl FnOnce() -> Option<Q::Dual>,
    ) {
        let unchecked = self.bounded_by.as_ref().is_some_and(|old| old.by == By::Search);
        let is_news =
            |old| Q::GOAL.prefers(old, bound) || (old == bound && unchecked && by != By::Search);
        if self.outcome.bound.is_none_or(is_news) {
            let mut evidence = Evidence::new(About::Bound, by, method);
            evidence.dual = dual();
            (self.outcome.bound, self.bounded_by) = (Some(bound), Some(evidence));
            self.budget.report(|progress| progress.bound = Some(bound));
        }
    }

    /// Notes that a search has shown that there is no solution.
    pub fn exhausted(&mut self, method: &str) {
        self.impossible_by = Some(Evidence::new(About::Impossible, By::Search, method));
    }

    /// Notes the number of best solutions.
    pub fn counted(&mut self, count: BigUint, method: &'static str) {
        (self.outcome.count, self.counted_by) = (Some(Count::new(count)), method);
    }

    /// Whether nothing but a count is left to do.
    pub fn is_settled(&self) -> bool {
        self.is_reached() || self.is_impossible()
    }

    fn is_reached(&self) -> bool {
        self.outcome.value.is_some() && self.outcome.value == self.question.asked().or(self.bound())
    }

    fn is_impossible(&self) -> bool {
        let both = self.question.asked().zip(self.bound());
        self.impossible_by.is_some() || both.is_some_and(|(asked, at)| Q::GOAL.prefers(asked, at))
    }

    fn finish(self, stop: Option<Stop>) -> Answer<Q> {
        let (question, reached, impossible) =
            (self.question, self.is_reached(), self.is_impossible());
        let counted = self.outcome.count.is_some() || !question.wants_count();
        let status = match self.outcome.value {
            _ if impossible => Status::Impossible,
            Some(_) if reached && counted => Status::Proved,
            Some(_) => Status::BestFound,
            None => Status::Unknown,
        };
        let needs_bound = self.impossible_by.is_none() && !(reached && question.asked().is_some());
        let mut answer = Answer::new(question.clone(), status, self.outcome);
        let (outcome, evidence) = (&mut answer.outcome, &mut answer.evidence);
        outcome.bound = outcome.bound.filter(|_| needs_bound);
        evidence
            .extend(outcome.value.map(|_| Evidence::new(About::Value, By::Witness, self.found_by)));
        evidence.extend(self.bounded_by.filter(|_| needs_bound).or(self.impossible_by));
        if impossible {
            outcome.count = question.wants_count().then(Count::default);
        } else if outcome.count.is_some() {
            evidence.push(Evidence::new(About::Count, By::Search, self.counted_by));
        }
        for evidence in evidence {
            evidence.claim = question.claim(outcome, evidence.about).to_string();
        }
        answer.stats.stopped = stop.filter(|_| !status.is_exact()).map(stopped);
        answer
    }
}

/// An engine's reason to stop, as an answer gives it.
pub fn stopped(stop: Stop) -> Stopped {
    match stop {
        Stop::Time => Stopped::Time,
        Stop::Interrupt => Stopped::Interrupt,
        Stop::Memory => Stopped::Memory,
        Stop::Size => Stopped::Size,
    }
}

/// An engine's method, as an answer names it.
pub fn method_name(method: Method) -> &'static str {
    match method {
        Method::Search => "branch-and-bound",
        Method::Sweep => "frontier-sweep",
        Method::Elimination => "tree-decomposition",
        Method::Cores => "cores",
    }
}
