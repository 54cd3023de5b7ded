//! `game.pick15`: the players pick the numbers 1 to 9 in turn, and the first to hold three that add
//! up to 15 wins.

use foldhash::HashMap;
use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Claim, Verdict, agree, exact_findings};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, ensure};

/// How does pick-15 end from here, and which numbers keep that result?
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Pick15 {
    /// The numbers picked so far, in turn.
    pub after: Vec<usize>,
}

/// The outcome of a [`Pick15`] question.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Picks {
    /// How it ends for the player to move.
    pub value: Verdict,
    /// Every number that keeps the value, in order. None if the game is over.
    pub moves: Vec<usize>,
}

/// The numbers of the player to move and of the other, as bits.
type Hands = [u16; 2];

fn fifteen_in(hand: u16) -> Option<[usize; 3]> {
    let held = || (1..=9).filter(|number| hand >> number & 1 == 1);
    let triples = held().flat_map(|a| held().flat_map(move |b| held().map(move |c| [a, b, c])));
    triples.into_iter().find(|&[a, b, c]| a < b && b < c && a + b + c == 15)
}

/// The value by its definition, with the numbers that keep it.
fn best_play([own, other]: Hands, known: &mut HashMap<Hands, Verdict>) -> Picks {
    if fifteen_in(other).is_some() {
        return Picks { value: Verdict::Loss, moves: Vec::new() };
    }
    let mut options = Vec::new();
    for number in (1..=9).filter(|number| (own | other) >> number & 1 == 0) {
        let next = [other, own | 1 << number];
        let reply = known.get(&next).copied().unwrap_or_else(|| best_play(next, known).value);
        known.insert(next, reply);
        options.push((reply.reversed(), number));
    }
    let value = options.iter().max().map_or(Verdict::Draw, |best| best.0);
    let moves = options.iter().filter(|option| option.0 == value).map(|option| option.1).collect();
    Picks { value, moves }
}

impl Pick15 {
    /// Asks it after these picks.
    pub fn new(after: Vec<usize>) -> Self {
        Self { after }
    }

    fn hands(&self) -> Result<Hands, Message> {
        self.after.iter().try_fold([0, 0], |[own, other]: Hands, &number| {
            ensure!((1..=9).contains(&number), message!("pick15-range", text = number.to_string()));
            ensure!(fifteen_in(other).is_none(), message!("pick15-over", number = number));
            ensure!((own | other) >> number & 1 == 0, message!("pick15-taken", number = number));
            Ok([other, own | 1 << number])
        })
    }

    /// The three numbers with which the last pick won, if it did.
    pub fn fifteen(&self) -> Option<[usize; 3]> {
        fifteen_in(self.hands().ok()?[1])
    }
}

#[doc(hidden)]
impl Picks {
    pub fn new(value: Verdict, moves: Vec<usize>) -> Self {
        Self { value, moves }
    }

    pub fn claims(&self) -> Vec<Claim> {
        let words = message!("game-claim-value", value = self.value);
        vec![Claim::new(About::Value, By::Theorem, "backward-induction", words)]
    }
}

impl Question for Pick15 {
    const NAME: &'static str = "game.pick15";
    type Outcome = Picks;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.hands().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let truth = best_play(answer.question.hands()?, &mut HashMap::default());
        agree("value", &answer.outcome.value, &truth.value)?;
        agree("moves", &answer.outcome.moves, &truth.moves)?;
        exact_findings(answer, truth.claims())
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::forgery::{evidence, refuses};

    #[test]
    fn forged_values_moves_and_games_are_refused() {
        let fields = json!({"status": "proved", "value": "draw", "moves": [4],
            "evidence": [evidence("value", "theorem", "backward-induction")]});
        let forgeries = [
            ("/value", json!("win")),
            ("/moves", json!([4, 9])),
            ("/moves", json!([])),
            ("/question/after/2", json!(5)),
            ("/question/after/2", json!(64)),
            ("/question/after", json!([3, 5, 8, 1, 4, 9])),
        ];
        refuses(&Pick15::new(vec![3, 5, 8]), fields, &forgeries);
    }
}
