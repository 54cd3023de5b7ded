//! Claims, and what they rest on.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::ensure;
use crate::proof::Certificate;

/// How one claim of an answer is known.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Evidence<D> {
    /// The claim in English. It is for people: the checker reads the answer's fields instead.
    pub claim: String,
    /// Which claim this is.
    pub about: About,
    /// The kind of evidence.
    pub by: By,
    /// The name of the theorem, or of the method that was used.
    #[serde(default)]
    pub method: String,
    /// For [`By::Dual`], the dual itself.
    #[serde(default = "Option::<D>::default", skip_serializing_if = "Option::is_none")]
    pub dual: Option<D>,
    /// For [`By::Lrat`], the proof's files. In JSON its fields stand beside the others.
    #[serde(flatten)]
    pub certificate: Option<Certificate>,
}

/// The claims that an answer can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum About {
    /// The value can be reached.
    Value,
    /// Nothing is better than the bound.
    Bound,
    /// There is no solution.
    Impossible,
    /// The number of solutions.
    Count,
    /// The number of solutions up to symmetry.
    Classes,
    /// A sequence repeats for ever.
    Period,
}

/// A kind of evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum By {
    /// A solution, replayed by the rules.
    Witness,
    /// A named theorem, whose premises the checker tests.
    Theorem,
    /// A clique cover or weights that bound every solution.
    Dual,
    /// A proof in a file that a formula, built from the question, has no solution.
    Lrat,
    /// An exhaustive computation, which cannot be checked without repeating it.
    Search,
}

/// A claim that the checker did not find false.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finding {
    /// The claim, as the checker reads it.
    pub claim: Message,
    /// What it rests on. All kinds but [`By::Search`] have been checked.
    pub by: By,
    /// The name of the theorem, or of the method that was used.
    pub method: String,
    /// For [`By::Lrat`], the path of the proof.
    pub file: Option<String>,
}

impl<D> Evidence<D> {
    #[doc(hidden)]
    pub fn new(about: About, by: By, method: &str) -> Self {
        let method = method.to_owned();
        Self { claim: String::new(), about, by, method, dual: None, certificate: None }
    }

    /// Whether it is one of the claims that the rules themselves do not have to check.
    pub(crate) fn is_left_to_search_or_proof(&self) -> bool {
        let allowed = match self.by {
            By::Search => self.about != About::Value,
            By::Lrat => matches!(self.about, About::Bound | About::Impossible),
            _ => false,
        };
        allowed && self.dual.is_none()
    }

    pub(crate) fn finding(&self, claim: Message) -> Result<Finding, Message> {
        let file = self.certificate.as_ref().map(|certificate| certificate.file.clone());
        ensure!(file.is_some() == (self.by == By::Lrat), message!("fault-unproved", claim = claim));
        Ok(Finding { claim, by: self.by, method: self.method.clone(), file })
    }
}
