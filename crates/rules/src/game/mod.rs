//! Games of strategy and of chance.

pub mod dice;
pub mod envelopes;
pub mod heaps;
pub mod monopoly;
pub mod pick15;

use igolka_messages::{Argument, Message, message};
use serde::{Deserialize, Serialize};

use crate::{About, Answer, By, Evidence, Finding, Question, Status, ensure};

/// How a game ends for the player to move, if both play perfectly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

/// A claim that an answer makes, with the strongest evidence that the checker has for it.
#[doc(hidden)]
pub struct Claim {
    pub about: About,
    pub by: By,
    pub method: &'static str,
    pub words: Message,
}

impl Claim {
    fn new(about: About, by: By, method: &'static str, words: Message) -> Self {
        Self { about, by, method, words }
    }

    pub fn evidence(&self) -> Evidence<()> {
        let mut evidence = Evidence::new(self.about, self.by, self.method);
        evidence.claim = self.words.to_string();
        evidence
    }
}

/// Sees that each claim has its evidence. An answer may leave to search what could be checked.
fn findings(evidence: &[Evidence<()>], claims: Vec<Claim>) -> Result<Vec<Finding>, Message> {
    ensure!(evidence.len() == claims.len(), message!("fault-no-evidence"));
    let finding = |(evidence, claim): (&Evidence<()>, Claim)| {
        let fits = (evidence.by, evidence.method.as_str()) == (claim.by, claim.method);
        ensure!(
            evidence.about == claim.about && (fits || evidence.by == By::Search),
            message!("fault-unproved", claim = claim.words)
        );
        evidence.finding(claim.words)
    };
    evidence.iter().zip(claims).map(finding).collect()
}

/// The same for a question that always gets an exact answer.
fn exact_findings<Q: Question<Dual = ()>>(
    answer: &Answer<Q>,
    claims: Vec<Claim>,
) -> Result<Vec<Finding>, Message> {
    ensure!(answer.status == Status::Proved, message!("fault-status"));
    findings(&answer.evidence, claims)
}

/// Refuses a field of an answer that is not what the rules make it.
fn agree<T: PartialEq + ?Sized>(field: &str, stated: &T, truth: &T) -> Result<(), Message> {
    ensure!(stated == truth, message!("fault-game-field", field = field));
    Ok(())
}
