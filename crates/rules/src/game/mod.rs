//! Games of strategy and of chance.

pub mod dice;
pub mod envelopes;
pub mod heaps;
pub mod monopoly;
pub mod pick15;

use igolka_messages::{Argument, Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::claim::findings;
use crate::{Answer, Claim, Finding, Question, Status, ensure};

/// How a game ends for the player to move, if both play perfectly.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every move loses.
    Loss,
    /// Neither player can force a win.
    Draw,
    /// Some move forces a win.
    Win,
}

impl Verdict {
    /// The same ending for the other player.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    #[doc(hidden)]
    pub fn of_heaps(is_lost: bool) -> Self {
        if is_lost { Self::Loss } else { Self::Win }
    }
}

impl From<Verdict> for Argument {
    fn from(verdict: Verdict) -> Self {
        Self::from(match verdict {
            Verdict::Loss => "loss",
            Verdict::Draw => "draw",
            Verdict::Win => "win",
        })
    }
}

/// Holds the claims against the evidence, for a question that always gets an exact answer.
fn exact_findings<Q: Question<Dual = ()>>(
    answer: &Answer<Q>,
    claims: Vec<Claim>,
) -> Result<Vec<Finding>, Message> {
    ensure!(answer.status == Status::Proved, message!("fault-status"));
    findings(&answer.evidence, claims, &[])
}

/// Refuses a field of an answer that is not what the rules make it.
fn agree<T: PartialEq + ?Sized>(field: &str, stated: &T, truth: &T) -> Result<(), Message> {
    ensure!(stated == truth, message!("fault-game-field", field = field));
    Ok(())
}
