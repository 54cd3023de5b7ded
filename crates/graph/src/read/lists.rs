//! Graphs as people type them: `Anna: Boris, Vera`, or `Anna - Boris`.

use std::borrow::Cow;

use foldhash::{HashMap, HashSet};
use igolka_input::table::{Row, Separator, Table};
use igolka_input::{at_line, excerpt};
use igolka_messages::{Message, message};

use super::names::Names;
use super::words::{SAMPLE, content};
use super::{Draft, Loaded, Multigraph};

/// What may stand between a vertex and its neighbours. Of two that fit alike, the earlier wins.
const MARKS: [&str; 10] = [":", "<->", "->", "→", "--", "↔", " - ", "—", "–", "-"];
const ARROWS: [&str; 2] = ["->", "→"];

/// The vertex and the rest of the line, unless the mark is only part of a cell in a table.
fn halves<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    let quoted = line.strip_prefix('"').and_then(|rest| rest.find('"')).map_or(0, |at| at + 2);
    let at = quoted + line[quoted..].find(mark)?;
    let (head, rest) = (line[..at].trim(), &line[at + mark.len()..]);
    let is_one_cell = |text: &str| !text.contains([',', ';', '\t', '|', '{']);
    let is_spaced = line[..at].ends_with(' ') && rest.starts_with(' ');
    let fits = match mark {
        _ if head.is_empty() || !is_one_cell(&head[quoted..]) => false,
        // Not the colons of `http://a http://b`, `chr:1 chr:2` or `a b 12:30`.
        ":" => {
            !rest.contains(':')
                && (!head.contains(' ') || rest.is_empty() || rest.starts_with([' ', '\t']))
        }
        // Not the hyphens of `Jon-Snow Arya-Stark`.
        "-" => !line.contains(' ') && is_one_cell(rest) && !rest.contains('-'),
        "—" | "–" => is_spaced || is_one_cell(rest),
        _ => true,
    };
    fits.then(|| (head, rest.trim()))
}

/// The mark that most lines have. Titles and lone vertices need none.
fn mark(text: &str) -> Option<&'static str> {
    let lines: Vec<_> = content(text).take(SAMPLE).map(|(_, line)| line).collect();
    let unmarked = |mark| lines.iter().filter(move |line| halves(line, mark).is_none());
    let mark = MARKS.into_iter().min_by_key(|mark| unmarked(mark).count())?;
    let marked = lines.len() - unmarked(mark).count();
    let rivals = unmarked(mark).filter(|line| line.contains([',', ';', '\t', '|', ' '])).count();
    (marked > rivals).then_some(mark)
}

pub(super) fn recognises(text: &str) -> bool {
    mark(text).is_some()
}

pub(super) fn read(text: &str, draft: Draft) -> Result<Loaded, Message> {
    let Reader { mark, names, mut draft, .. } = read_lines(text, draft)?;
    if ARROWS.contains(&mark) && draft.one_way_edge().is_some() {
        draft.warnings.push(message!("read-directed"));
    }
    draft.warnings.extend(names.near_twins());
    names.finish(draft)
}

pub(super) fn multigraph(text: &str, draft: Draft) -> Result<Multigraph, Message> {
    let Reader { mark, names, mut draft, .. } = read_lines(text, draft)?;
    draft.warnings.extend(names.near_twins());
    let vertices = names.into_vertices(&mut draft);
    // Lists of neighbours may name an edge from both its ends.
    let mut unanswered = HashMap::<[u32; 2], usize>::default();
    draft.edges.retain(|&[a, b]| match unanswered.get_mut(&[b, a]) {
        Some(count @ 1..) if mark == ":" && a != b => {
            *count -= 1;
            false
        }
        _ => {
            *unanswered.entry([a, b]).or_default() += 1;
            true
        }
    });
    let edges = draft.edges.into_iter().map(|ends| (ends, Vec::new())).collect();
    Ok(Multigraph { vertices, edges, directed: ARROWS.contains(&mark), warnings: draft.warnings })
}

fn read_lines(text: &str, draft: Draft) -> Result<Reader<'_>, Message> {
    let mark = mark(text).ok_or_else(|| message!("read-no-graph"))?;
    let lists = || content(text).filter_map(|(_, line)| halves(line, mark));
    let has =
        |sign| lists().take(SAMPLE).any(|(_, rest)| rest.trim_end_matches(sign).contains(sign));
    let separator = match [';', ',', '\t'].into_iter().find(|&sign| has(sign)) {
        Some(sign) => Separator::Mark(sign as u8),
        None if mark == ":" => Separator::Spaces,
        None => Separator::Mark(b','),
    };
    let long_names = lists().map(|(head, _)| head).filter(|head| head.contains(' ')).collect();
    let mut reader = Reader { mark, separator, long_names, names: Names::default(), draft };
    let mut is_started = false;
    for (at, line) in content(text) {
        let halves = halves(line, mark);
        is_started |= halves.is_some();
        let is_named =
            || lists().take(SAMPLE).any(|(head, rest)| head == line || rest.contains(line));
        if halves.is_none() && !is_started && !is_named() {
            reader.draft.warnings.push(at_line(at, message!("read-title", text = excerpt(line))));
        } else {
            reader.line(line, halves).map_err(|cause| at_line(at, cause))?;
        }
    }
    Ok(reader)
}

struct Reader<'a> {
    mark: &'static str,
    separator: Separator,
    /// Names with a space, which a list set apart by spaces must not cut in two.
    long_names: HashSet<&'a str>,
    names: Names<'a>,
    draft: Draft,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str, halves: Option<(&'a str, &'a str)>) -> Result<(), Message> {
        let Some((head, rest)) = halves else {
            // Not a lone vertex, but an edge that is spelt another way.
            if line.contains([',', ';', '\t', ':'])
                || MARKS[1..7].iter().any(|m| line.contains(m))
                || self.mark == "-" && line.contains(['-', ' '])
            {
                return Err(message!(
                    "read-list-line",
                    text = excerpt(line),
                    mark = self.mark.trim()
                ));
            }
            return self.vertices(line, Separator::Mark(b',')).map(drop);
        };
        let mut from = self.vertices(head, Separator::Mark(b','))?;
        // `a - b - c` is a path.
        for list in rest.split(self.mark) {
            let list =
                list.trim().trim_start_matches(['[', '{']).trim_end_matches([']', '}', ',', ';']);
            let is_one_name = self.long_names.contains(list);
            let to = self
                .vertices(list, if is_one_name { Separator::Mark(b',') } else { self.separator })?;
            for &a in &from {
                to.iter().try_for_each(|&b| self.draft.join(a, b))?;
            }
            from = to;
        }
        Ok(())
    }

    fn vertices(&mut self, list: &'a str, separator: Separator) -> Result<Vec<u32>, Message> {
        let mut row = Row::default();
        Table::separated(list, separator)
            .read(&mut row)
            .map_err(|_| message!("read-open-quote"))?;
        if separator == Separator::Spaces
            && let Some(pair) = row
                .cells
                .windows(2)
                .take(if self.long_names.is_empty() { 0 } else { usize::MAX })
                .map(|pair| pair.join(" "))
                .find(|pair| self.long_names.contains(pair.as_str()))
        {
            return Err(message!("read-list-spaces", name = excerpt(&pair)));
        }
        // A dash stands for no neighbours.
        let is_name = |name: &Cow<str>| !["", "-", "–", "—"].contains(&name.as_ref());
        let names = row.cells.into_iter().filter(is_name);
        names.map(|name| self.names.place(name, &mut self.draft)).collect()
    }
}
