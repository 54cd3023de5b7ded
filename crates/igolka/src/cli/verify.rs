//! `igolka verify`.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command, ValueHint, value_parser};
use igolka_messages::message;
use serde::Serialize;

use super::arguments::Words;
use super::{Failure, Invocation, files};
use crate::any::read_answer;
use crate::{By, Error, ErrorKind, Finding, json, text};

pub(super) fn command(words: Words) -> Command {
    let answer = words
        .operand("answer", "help-answer")
        .value_parser(value_parser!(PathBuf))
        .value_hint(ValueHint::FilePath);
    words
        .verb("verify", "help-verify", "help-verify-examples")
        .arg(answer)
        .arg(words.switch("strict", "help-strict"))
}

/// The `--json` output.
#[derive(Serialize)]
struct Verdict {
    accepted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<String>,
    claims: Vec<Claim>,
}

#[derive(Serialize)]
struct Claim {
    claim: String,
    by: By,
    checked: bool,
}

fn check(stored: &str, folder: &Path, invocation: &Invocation) -> Result<Vec<Finding>, Error> {
    let mut answer = read_answer(stored)?;
    let findings = answer.check_all(folder, &invocation.budget)?;
    invocation.draw(&*answer).map(|()| findings)
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_posing()?;
    invocation.refuse_certificate()?;
    let path: &PathBuf = matches.get_one("answer").expect("required");
    let stored = files::read_json(path, &invocation.budget)?;
    let folder = path.parent().unwrap_or(path);
    let (findings, fault) = match check(&stored, folder, invocation) {
        Ok(findings) => {
            let searched = text::unchecked(&findings);
            let lax = matches.get_flag("strict") && searched > 0;
            (findings, lax.then(|| message!("verify-not-strict", searched = searched)))
        }
        Err(error) if error.kind() == ErrorKind::False => (Vec::new(), Some(error.into_message())),
        Err(error) => {
            return Err(message!(
                "labelled",
                label = path.display().to_string(),
                text = error.into_message()
            )
            .into());
        }
    };
    let accepted = fault.is_none();
    let printed = invocation.print(&if invocation.json {
        let claim = |finding: &Finding| Claim {
            claim: finding.claim.to_string(),
            by: finding.by,
            checked: finding.by != By::Search,
        };
        let claims = findings.iter().map(claim).collect();
        json::laid_out(&Verdict { accepted, fault: fault.map(|fault| fault.to_string()), claims })
    } else {
        let headline = match fault {
            Some(fault) => message!("verify-refused", fault = fault),
            None => message!("verify-accepted", summary = text::summary(&findings)),
        };
        let claims = findings
            .iter()
            .map(|finding| format!("  {}\n", text::explained(finding).in_lang(invocation.lang)));
        std::iter::once(headline.in_lang(invocation.lang) + "\n").chain(claims).collect()
    });
    if accepted { printed } else { Err(Failure::False) }
}
