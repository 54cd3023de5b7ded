//! For problems with no best value: the claims that an outcome makes, held against its evidence.

use igolka_messages::{Message, message};

use crate::{About, By, Evidence, Finding, ensure};

/// A claim, with the strongest evidence that the checker has for it.
#[doc(hidden)]
pub struct Claim {
    pub about: About,
    pub by: By,
    pub method: &'static str,
    pub words: Message,
}

impl Claim {
    pub fn new(about: About, by: By, method: &'static str, words: Message) -> Self {
        Self { about, by, method, words }
    }

    pub fn evidence<D>(&self) -> Evidence<D> {
        let mut evidence = Evidence::new(self.about, self.by, self.method);
        evidence.claim = self.words.to_string();
        evidence
    }
}

/// Sees that each claim has its evidence, in order. An answer may leave to search what could be
/// checked. It may rest on LRAT proofs only the claims that are `certifiable`, which its
/// [`each_denial`](crate::Question::each_denial) must show.
pub(crate) fn findings<D>(
    evidence: &[Evidence<D>],
    claims: Vec<Claim>,
    certifiable: &[About],
) -> Result<Vec<Finding>, Message> {
    ensure!(evidence.len() == claims.len(), message!("fault-no-evidence"));
    let finding = |(evidence, claim): (&Evidence<D>, Claim)| {
        let fits = match evidence.by {
            By::Search => true,
            By::Lrat => certifiable.contains(&claim.about),
            by => by == claim.by && evidence.method == claim.method,
        };
        ensure!(
            evidence.about == claim.about && fits,
            message!("fault-unproved", claim = claim.words)
        );
        evidence.finding(claim.words)
    };
    evidence.iter().zip(claims).map(finding).collect()
}
