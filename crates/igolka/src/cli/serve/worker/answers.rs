//! An answer: finding it, putting it in words, and drawing it.

use igolka_messages::{Report, message};
use serde_json::json;

use crate::any::{Answered, read_answer, read_question};
use crate::cli::serve::protocol::{JSON, Parameters, Reply};
use crate::cli::serve::refusal::Refusal;
use crate::cli::spelling::command_line;
use crate::problem::Words;
use crate::text::{PLAIN, cells, explained, summary, why_stopped};
use crate::{Budget, By, Error, Finding, Lang, PictureFormat};

/// More claims than this are summed up.
const MOST_CLAIMS: usize = 12;

pub(super) fn solve(json: &str, budget: &Budget) -> Result<Reply, Refusal> {
    let question = read_question(json)?;
    question.admit(budget)?;
    Ok(Reply::ok(JSON, question.solve(budget)?.0.json()))
}

/// A proof is a file, and no request may have one opened.
fn checked(json: &str) -> Result<(Box<dyn Answered>, Vec<Finding>), Refusal> {
    let answer = read_answer(json)?;
    let findings = answer.findings().map_err(Error::false_answer)?;
    if findings.iter().any(|finding| finding.by == By::Lrat) {
        return Err(message!("serve-names-file").into());
    }
    Ok((answer, findings))
}

pub(super) fn explain(json: &str, lang: Lang) -> Result<Reply, Refusal> {
    let (answer, findings) = checked(json)?;
    let (report, document) = match answer.words() {
        Words::Single(it) | Words::Undrawn(it) | Words::Many(it) | Words::Charted(it) => (it, None),
        Words::Document(_) | Words::Remarked { .. } => {
            (Report::from(message!("plain", text = "")), Some(answer.text(&findings, lang, PLAIN)))
        }
    };
    let evidence: Vec<_> = match findings.len() {
        0..=MOST_CLAIMS => findings.iter().map(|it| (Some(it.by), explained(it))).collect(),
        _ => vec![(None, summary(&findings))],
    };
    let evidence = evidence.iter().map(|(by, line)| json!({"by": by, "text": line.in_lang(lang)}));
    Ok(Reply::json(&json!({
        "headline": report.headline.in_lang(lang),
        "facts": cells(&report.facts, lang),
        "table": Vec::from_iter(report.table.iter().map(|row| cells(row, lang))),
        "notes": cells(&report.notes, lang),
        "document": document,
        "evidence": Vec::from_iter(evidence),
        "stopped": answer.stats().stopped.map(|why| why_stopped(why).in_lang(lang)),
        "drawable": answer.question().admit_picture(PictureFormat::Svg).is_ok(),
        "command": command_line(answer.question()),
    })))
}

pub(super) fn picture(json: &str, parameters: &Parameters) -> Result<Reply, Refusal> {
    let format = match parameters.get("format") {
        None | Some("svg") => PictureFormat::Svg,
        Some("png") => PictureFormat::Png,
        Some("tex") => PictureFormat::Tikz,
        Some(_) => return Err(Refusal::bad_parameter("format")),
    };
    draw(&*checked(json)?.0, format, parameters.lang())
}

pub(super) fn draw(
    answer: &dyn Answered,
    format: PictureFormat,
    lang: Lang,
) -> Result<Reply, Refusal> {
    let content_type = match format {
        PictureFormat::Svg => "image/svg+xml",
        PictureFormat::Png => "image/png",
        _ => "text/plain; charset=utf-8",
    };
    Ok(Reply::ok(content_type, answer.draw(format, lang)?))
}
