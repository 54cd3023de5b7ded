//! An answer for a person: the result, a diagram, and how it is known.

use igolka_messages::{Report, message};
use igolka_picture::TerminalStyle;

use crate::problem::Words;
use crate::{Answer, By, Error, Finding, Lang, Message, Problem, Stopped};

/// Larger boards have no terminal diagram, so their scene is not even built.
const MOST_CELLS_SHOWN: usize = 10_000;
pub(crate) const PLAIN: TerminalStyle = TerminalStyle { colour: false, unicode: true, width: 160 };

/// The answer as the command prints it, without colours. It is refused if it is false; LRAT proofs
/// are left to [`verify`](crate::verify).
pub fn text<Q: Problem>(answer: &Answer<Q>, lang: Lang) -> Result<String, Error> {
    let findings = answer.check().map_err(Error::false_answer)?;
    Ok(render(answer, &findings, lang, PLAIN))
}

pub(crate) fn render<Q: Problem>(
    answer: &Answer<Q>,
    findings: &[Finding],
    lang: Lang,
    style: TerminalStyle,
) -> String {
    let words = Q::words(answer);
    let evidence = match words {
        Words::Many(_) | Words::Charted(_) => vec![summary(findings)],
        _ => findings.iter().map(explained).collect(),
    };
    let foot = |report: &Report| {
        let gap = if report.notes.is_empty() { "" } else { "\n" };
        format!("{gap}{}{}", lines(&report.notes, lang), tail(answer, &evidence, lang))
    };
    match words {
        Words::Remarked { russian, .. } if lang == Lang::Ru => russian,
        Words::Document(text) | Words::Remarked { english: text, .. } => text,
        Words::Many(report) => head(&report, lang) + &tail(answer, &evidence, lang),
        Words::Single(report) | Words::Charted(report) => {
            let shown = answer.question.cells_drawn() <= MOST_CELLS_SHOWN;
            let diagram = shown.then(|| {
                let (mut scene, headline) =
                    (Q::terminal_scene(answer, lang), report.headline.in_lang(lang));
                let repeats = scene.panels.iter_mut().filter(|panel| panel.caption == headline);
                repeats.for_each(|panel| panel.caption.clear());
                scene.terminal(style)
            });
            let diagram = diagram.flatten();
            let diagram = diagram.unwrap_or_else(|| lines(&[message!("no-diagram")], lang));
            format!(
                "{}\n{}\n{}",
                head(&report, lang),
                diagram.trim_end_matches('\n'),
                foot(&report)
            )
        }
        Words::Undrawn(report) => head(&report, lang) + &foot(&report),
    }
}

pub(crate) fn lines(messages: &[Message], lang: Lang) -> String {
    messages.iter().map(|message| message.in_lang(lang) + "\n").collect()
}

/// The headline, the facts and the table.
pub(crate) fn head(report: &Report, lang: Lang) -> String {
    let mut text = report.headline.in_lang(lang) + "\n" + &lines(&report.facts, lang);
    let rows: Vec<Vec<String>> = report.table.iter().map(|row| cells(row, lang)).collect();
    if let Some(heads) = rows.first() {
        let width =
            |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
        let widths: Vec<usize> = (0..heads.len()).map(width).collect();
        text.push('\n');
        text.extend(rows.iter().map(|row| table_row(row, &widths)));
    }
    text
}

pub(crate) fn cells(row: &[Message], lang: Lang) -> Vec<String> {
    row.iter().map(|cell| cell.in_lang(lang)).collect()
}

/// The first column is set left, and the numbers right.
pub(crate) fn table_row(cells: &[String], widths: &[usize]) -> String {
    let cell = |(column, (cell, &width)): (usize, (&String, &usize))| match column {
        0 => format!("{cell:<width$}"),
        _ => format!("  {cell:>width$}"),
    };
    cells.iter().zip(widths).enumerate().map(cell).chain(["\n".to_owned()]).collect()
}

/// How the answer is known, and what cut it short.
pub(crate) fn tail<Q: Problem>(answer: &Answer<Q>, evidence: &[Message], lang: Lang) -> String {
    let heading = (!evidence.is_empty()).then(|| message!("how-known"));
    let mut text = format!("\n{}", lines(heading.as_slice(), lang));
    text.extend(evidence.iter().map(|line| format!("  {}\n", line.in_lang(lang))));
    text + &lines(answer.stats.stopped.map(why_stopped).as_slice(), lang)
}

pub(crate) fn why_stopped(stopped: Stopped) -> Message {
    match stopped {
        Stopped::Time => message!("stopped-time"),
        Stopped::Interrupt => message!("stopped-interrupt"),
        Stopped::Memory => message!("stopped-memory"),
        _ => message!("stopped-size"),
    }
}

pub(crate) fn explained(finding: &Finding) -> Message {
    let method = message!("method", name = finding.method.as_str());
    let line = match finding.by {
        By::Witness => message!("by-witness"),
        By::Theorem => message!("by-theorem"),
        By::Dual => message!("by-dual"),
        By::Lrat => message!("by-lrat", file = finding.file.as_deref().unwrap_or_default()),
        _ => message!("by-search"),
    };
    line.with("claim", finding.claim.clone()).with("method", method)
}

pub(crate) fn unchecked(findings: &[Finding]) -> usize {
    findings.iter().filter(|finding| finding.by == By::Search).count()
}

pub(crate) fn summary(findings: &[Finding]) -> Message {
    let searched = unchecked(findings);
    message!("evidence-summary", checked = findings.len() - searched, searched = searched)
}
