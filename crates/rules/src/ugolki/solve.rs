//! `ugolki.solve`: who wins with perfect play. The value rests on search; the checker holds it against
//! what one move shows, and against the mirror.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, Mirror, Move, Referee, Side, Verdict};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

/// Who wins from here with perfect play, and by which moves?
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solve {
    /// The game so far.
    #[serde(flatten)]
    pub game: Game,
}

/// The outcome of a [`Solve`] question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Solution {
    /// How the game comes out. Endless play is a draw.
    pub value: Option<Verdict>,
    /// Every first move that keeps the value, however slowly, by its ends.
    pub moves: Vec<Move>,
}

impl Verdict {
    /// 1 if this side wins, 0 for a draw, and -1 if it loses.
    #[doc(hidden)]
    pub fn merit(self, side: Side) -> i32 {
        self.winner().map_or(0, |winner| if winner == side { 1 } else { -1 })
    }
}

impl Solve {
    /// Asks it of this game.
    pub fn new(game: Game) -> Self {
        Self { game }
    }

    /// Whether the game has not begun and a theorem lets Black copy White, who then cannot win.
    #[doc(hidden)]
    pub fn is_mirrored(&self) -> bool {
        let Game { rules, start, after } = &self.game;
        start.is_none() && after.is_empty() && Mirror::new(rules.clone()).theorem().is_some()
    }
}

impl Solution {
    /// The claim of an answer with this value, and what it rests on.
    #[doc(hidden)]
    pub fn claim(value: Verdict, referee: &Referee) -> (Message, By) {
        match referee.ending() {
            Some(_) => (message!("solve-claim-over", value = value), By::Witness),
            None => (message!("solve-claim", value = value), By::Search),
        }
    }
}

/// Whether nothing that is one move away speaks against the value and the moves that keep it.
fn is_plausible(referee: &Referee, value: Verdict, kept: &[Move]) -> bool {
    let legal: Vec<Move> = referee.moves().iter().map(Move::short).collect();
    if !legal.iter().filter(|each| kept.contains(each)).eq(kept) {
        return false;
    }
    if let Some(ending) = referee.ending() {
        return ending.verdict == value;
    }
    let side = referee.position().turn;
    let fits = |each: &Move| {
        let mut next = referee.clone();
        let ending = next.play(each).ok().and_then(|_| next.ending());
        match (kept.contains(each), ending.map(|ending| ending.verdict)) {
            (true, verdict) => verdict.is_none_or(|verdict| verdict == value),
            (false, verdict) => verdict.map_or(-1, |each| each.merit(side)) < value.merit(side),
        }
    };
    !kept.is_empty() && legal.iter().all(fits)
}

impl Question for Solve {
    const NAME: &'static str = "ugolki.solve";
    type Outcome = Solution;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.game.referee().map(drop)
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, Solution { value, moves }) = (&answer.question, &answer.outcome);
        let value = match (answer.status, *value) {
            (Status::Proved, Some(value)) => value,
            (Status::Unknown, None) if moves.is_empty() && answer.evidence.is_empty() => {
                return Ok(Vec::new());
            }
            _ => return Err(message!("fault-status")),
        };
        let referee = question.game.referee()?;
        moves.iter().try_for_each(|each| referee.clone().play(each).map(drop))?;
        ensure!(is_plausible(&referee, value, moves), message!("fault-solve-moves"));
        ensure!(value != Verdict::White || !question.is_mirrored(), message!("fault-solve-mirror"));
        let (claim, by) = Solution::claim(value, &referee);
        match answer.evidence.as_slice() {
            [only] if (only.about, only.by) == (About::Value, by) => Ok(vec![only.finding(claim)?]),
            [] => Err(message!("fault-no-evidence")),
            _ => Err(message!("fault-unproved", claim = claim)),
        }
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Evidence;
    use crate::ugolki::Rules;

    const RACE: &str = "a1-b1 d4-d3 b1-c1 d3-d2 c1-c2 d2-d1 c2-c3 d1-c1 c3-c4 c1-b1 c4-d4";

    /// An answer for one piece a side on 4×4.
    fn answer(after: &str, value: Verdict, kept: &str, by: By) -> Answer<Solve> {
        let moves = |text: &str| text.split_whitespace().map(|m| m.parse().unwrap()).collect();
        let (size, house) = ("4".parse().unwrap(), vec!["a1".parse().unwrap()]);
        let rules = Rules { size, house, ..Rules::default() };
        let question = Solve::new(Game { after: moves(after), ..Game::new(rules) });
        let mut evidence = Evidence::new(About::Value, by, "retrograde");
        evidence.claim = Solution::claim(value, &question.game.referee().unwrap()).0.to_string();
        let outcome = Solution { value: Some(value), moves: moves(kept) };
        let mut answer = Answer::new(question, Status::Proved, outcome);
        answer.evidence.push(evidence);
        answer
    }

    #[test]
    fn forged_values_and_moves_are_refused() {
        let over = format!("{RACE} b1-a1");
        for (after, value, kept, by, is_accepted) in [
            ("", Verdict::Draw, "a1-a2 a1-b1", By::Search, true),
            ("", Verdict::Draw, "a1-a2 a1-b1", By::Witness, false),
            ("", Verdict::Draw, "a1-a3", By::Search, false),
            ("", Verdict::Draw, "a1-a2 a1-a2", By::Search, false),
            ("", Verdict::Draw, "", By::Search, false),
            ("", Verdict::White, "a1-a2", By::Search, false),
            ("", Verdict::Black, "a1-a2", By::Search, false),
            (RACE, Verdict::Draw, "b1-a1", By::Search, true),
            (RACE, Verdict::Draw, "b1-a1 b1-b2", By::Search, false),
            (RACE, Verdict::Black, "b1-a1", By::Search, false),
            (RACE, Verdict::White, "b1-a1 b1-b2 b1-c1", By::Search, false),
            (&over, Verdict::Draw, "", By::Witness, true),
            (&over, Verdict::White, "", By::Witness, false),
            (&over, Verdict::Draw, "d4-d3", By::Witness, false),
        ] {
            let verdict = answer(after, value, kept, by).check();
            assert_eq!(verdict.is_ok(), is_accepted, "{after}: {value:?} by {kept}: {verdict:?}");
        }
    }

    #[test]
    fn a_forged_envelope_is_refused() {
        let forgeries: [fn(&mut Answer<Solve>); 5] = [
            |answer| answer.status = Status::Unknown,
            |answer| answer.status = Status::Estimate,
            |answer| answer.outcome.value = None,
            |answer| answer.evidence.clear(),
            |answer| (answer.status, answer.outcome.value) = (Status::Unknown, None),
        ];
        for forge in forgeries {
            let mut answer = answer("", Verdict::Draw, "a1-a2 a1-b1", By::Search);
            forge(&mut answer);
            assert!(answer.check().is_err());
        }
    }
}
