//! Plans in words and in pictures.

use std::cmp::Reverse;

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Axis, Bar, Bars, Chart, Panel, Scene, Segment, View};
use igolka_rules::pack::{Amount, Bins, Fill, Item, Knapsack, Load};
use igolka_rules::{Answer, Status};

/// A terminal gets a diagram of a plan with no more different bins or pieces than this.
const MOST_SHOWN: usize = 20;
/// In a bin with more pieces, those of one item are drawn as one.
const MOST_DRAWN_APART: usize = 40;

/// The boards or lorries of a plan.
#[derive(Clone, Copy)]
struct Stock<'a> {
    items: &'a [Item],
    capacity: Amount,
    kerf: Amount,
}

/// Bins that are filled alike.
struct Group<'a> {
    /// Counted from 1.
    first: usize,
    times: usize,
    /// Each item, and how many pieces of it one bin has.
    pieces: Vec<(&'a Item, usize)>,
    load: Amount,
    /// What is left after the last piece is cut off.
    left: Amount,
}

fn plain(text: impl Into<igolka_messages::Argument>) -> Message {
    message!("plain", text = text)
}

impl<'a> Stock<'a> {
    fn groups(self, plan: &[Vec<usize>]) -> Vec<Group<'a>> {
        let item = |number: usize| &self.items[number - 1];
        let look = |&number: &usize| (item(number).size, &item(number).name);
        let mut first = 1;
        let group = |bins: &[Vec<usize>]| {
            let mut bin = bins[0].clone();
            bin.sort_by_key(|&number| Reverse(item(number).size));
            let runs = bin.chunk_by(|a, b| look(a) == look(b));
            let pieces = runs.map(|run| (item(run[0]), run.len())).collect();
            let load = bin.iter().map(|&number| item(number).size).sum();
            let left = self.capacity.less(load).less(self.kerf.times(bin.len() as u64));
            first += bins.len();
            Group { first: first - bins.len(), times: bins.len(), pieces, load, left }
        };
        plan.chunk_by(|a, b| a.iter().map(look).eq(b.iter().map(look))).map(group).collect()
    }

    fn scene(self, plan: &[Vec<usize>], caption: Message, lang: Lang, is_terse: bool) -> Scene {
        let mut sizes: Vec<Amount> =
            plan.iter().flatten().map(|&it| self.items[it - 1].size).collect();
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        sizes.dedup();
        let (capacity, kerf) = (self.capacity.to_f64(), self.kerf.to_f64());
        let bar = |group: &Group| {
            let is_crowded = group.pieces.iter().map(|it| it.1).sum::<usize>() > MOST_DRAWN_APART;
            let (mut segments, mut from) = (Vec::new(), 0.0);
            for &(item, pieces) in &group.pieces {
                let together = if is_crowded { pieces } else { 1 };
                let width = together as f64 * (item.size.to_f64() + kerf);
                // A name that cannot fit would take the size with it.
                let letters = width / capacity * if is_terse { 56.0 } else { 120.0 };
                let labels = [piece(item, together), times(plain(item.size), together)];
                let [full, short] = labels.map(|label| label.in_lang(lang));
                let label = if full.chars().count() as f64 + 1.0 <= letters { full } else { short };
                let colour = Some(sizes.partition_point(|&size| size > item.size) as u32);
                for _ in 0..pieces / together {
                    segments.push(Segment {
                        from,
                        to: from + width - kerf,
                        label: label.clone(),
                        colour,
                    });
                    from += width;
                }
            }
            if !group.left.is_zero() {
                segments.push(Segment { from, to: capacity, label: String::new(), colour: None });
            }
            let note = message!("pack-left", left = group.left).in_lang(lang);
            let label = if plan.len() > 1 { group.numbers() } else { String::new() };
            Bar { label, note, segments }
        };
        let is_whole = sizes.iter().chain([&self.capacity]).all(|size| size.to_u64().is_some());
        let across = Axis { is_whole, has_comma: lang == Lang::Ru, ..Axis::default() };
        let range = [0.0, if capacity > 0.0 { capacity } else { 1.0 }];
        let bars = Bars { across, range, bars: self.groups(plan).iter().map(bar).collect() };
        let caption = if is_terse { String::new() } else { caption.in_lang(lang) };
        Scene { columns: 1, panels: vec![Panel { caption, view: View::Chart(Chart::Bars(bars)) }] }
    }

    /// The table of one load.
    fn table(self, load: &[usize], has_values: bool) -> Vec<Vec<Message>> {
        let row = |[name, pieces, size, value]: [Message; 4]| {
            [name, pieces, size].into_iter().chain(has_values.then_some(value)).collect()
        };
        let item = |run: &[usize]| {
            let item = &self.items[run[0] - 1];
            let name = match item.name.as_str() {
                "" => message!("pack-unnamed", number = run[0].to_string()),
                name => plain(name),
            };
            row([name, plain(run.len()), plain(item.size), plain(item.value)])
        };
        let heads = ["pack-item", "pack-pieces", "pack-size", "pack-value"].map(Message::new);
        let heads = (!load.is_empty()).then(|| row(heads));
        heads.into_iter().chain(load.chunk_by(usize::eq).map(item)).collect()
    }

    fn kerf_note(self) -> Option<Message> {
        (!self.kerf.is_zero()).then(|| message!("pack-kerf", kerf = self.kerf))
    }
}

impl Group<'_> {
    fn numbers(&self) -> String {
        match self.times {
            1 => self.first.to_string(),
            times => format!("{}–{}", self.first, self.first + times - 1),
        }
    }
}

/// Split in halves, so that a long sum is not a deep message.
fn sum(pieces: &[(&Item, usize)]) -> Message {
    match pieces {
        [] => plain("0"),
        [(item, number)] => piece(item, *number),
        _ => {
            let (first, second) = pieces.split_at(pieces.len() / 2);
            message!("pack-plus", first = sum(first), second = sum(second))
        }
    }
}

fn piece(item: &Item, number: usize) -> Message {
    match item.name.as_str() {
        "" => times(plain(item.size), number),
        name => times(message!("pack-named", name = name, size = item.size), number),
    }
}

fn times(piece: Message, number: usize) -> Message {
    if number == 1 { piece } else { message!("pack-times", number = number, piece = piece) }
}

/// An answer that is a plan of bins, or of one load.
pub trait Planned {
    /// Its words.
    fn report(&self) -> Report;
    /// Its picture, or if `is_terse` its diagram for a terminal.
    fn scene(&self, lang: Lang, is_terse: bool) -> Scene;
    /// Whether it has a diagram that is small enough to help in a terminal.
    fn suits_terminal(&self) -> bool;
}

macro_rules! stock {
    ($answer:expr) => {{
        let question = &$answer.question;
        Stock { items: &question.items, capacity: question.capacity, kerf: question.kerf }
    }};
}

fn is_short(load: &Load) -> bool {
    load.witness.as_ref().is_some_and(|load| (1..=MOST_SHOWN / 2).contains(&load.len()))
}

fn fill_headline(answer: &Answer<Fill>) -> Message {
    let (capacity, bound) = (answer.question.capacity, answer.outcome.bound.unwrap_or_default());
    match answer.outcome.value {
        None if answer.status == Status::Impossible => message!("fill-none", capacity = capacity),
        None => message!("fill-unknown", capacity = capacity),
        Some(value) if value == capacity => message!("fill-exact", capacity = capacity),
        Some(value) if value == bound => message!("fill-best", value = value, capacity = capacity),
        Some(value) => message!("fill-found", value = value, bound = bound),
    }
}

impl Planned for Answer<Fill> {
    fn report(&self) -> Report {
        let (stock, mut report) = (stock!(self), Report::from(fill_headline(self)));
        let Some(load) = &self.outcome.witness else { return report };
        if stock.items.iter().any(|item| !item.name.is_empty()) {
            report.table = stock.table(load, false);
        } else if !load.is_empty() {
            let groups = stock.groups(self.outcome.witness.as_slice());
            let equation =
                |it: &Group| message!("pack-equals", sum = sum(&it.pieces), total = it.load);
            report.facts.extend(groups.iter().map(equation));
        }
        report.facts.extend(stock.kerf_note());
        report.facts.extend(self.outcome.count.iter().map(|it| message!("fill-count", count = it)));
        report
    }

    fn scene(&self, lang: Lang, is_terse: bool) -> Scene {
        stock!(self).scene(self.outcome.witness.as_slice(), fill_headline(self), lang, is_terse)
    }

    fn suits_terminal(&self) -> bool {
        is_short(&self.outcome)
    }
}

fn knapsack_headline(answer: &Answer<Knapsack>) -> Message {
    let [value, bound] =
        [answer.outcome.value, answer.outcome.bound].map(Option::unwrap_or_default);
    match value == bound {
        true => message!("knapsack-best", value = value),
        false => message!("knapsack-found", value = value, bound = bound),
    }
}

impl Planned for Answer<Knapsack> {
    fn report(&self) -> Report {
        let (stock, mut report) = (stock!(self), Report::from(knapsack_headline(self)));
        let Some(load) = &self.outcome.witness else { return report };
        let size: Amount = load.iter().map(|number| stock.items[number - 1].size).sum();
        let summary = message!("knapsack-load", pieces = load.len(), size = size);
        report.facts.push(summary.with("capacity", stock.capacity));
        report.facts.extend(stock.kerf_note());
        report.table = stock.table(load, true);
        report
    }

    fn scene(&self, lang: Lang, is_terse: bool) -> Scene {
        stock!(self).scene(self.outcome.witness.as_slice(), knapsack_headline(self), lang, is_terse)
    }

    fn suits_terminal(&self) -> bool {
        is_short(&self.outcome)
    }
}

fn bins_headline(answer: &Answer<Bins>) -> Message {
    let (capacity, bound) = (answer.question.capacity, answer.outcome.bound.unwrap_or(0));
    match (answer.outcome.value, answer.question.oversize()) {
        (Some(bins), _) if bins == bound => message!("bins-best", bins = bins, capacity = capacity),
        (Some(bins), _) => message!("bins-found", bins = bins, capacity = capacity, bound = bound),
        (None, Some(item)) => message!("bins-none", piece = piece(item, 1), capacity = capacity),
        (None, None) => message!("bins-unknown"),
    }
}

impl Planned for Answer<Bins> {
    fn report(&self) -> Report {
        let (stock, mut report) = (stock!(self), Report::from(bins_headline(self)));
        let Some(plan) = &self.outcome.witness else { return report };
        let groups = stock.groups(plan);
        let total = |of: fn(&Group) -> Amount| -> Amount {
            groups.iter().map(|group| of(group).times(group.times as u64)).sum()
        };
        let pieces: usize = plan.iter().map(Vec::len).sum();
        let summary = message!("bins-totals", pieces = pieces, size = total(|it| it.load));
        report.facts.push(summary.with("left", total(|it| it.left)));
        report.facts.extend(stock.kerf_note().into_iter().chain([plain("")]));
        report.facts.extend(groups.iter().map(|group| {
            let line = message!("bins-group", numbers = group.numbers(), times = group.times);
            line.with("sum", sum(&group.pieces)).with("load", group.load).with("left", group.left)
        }));
        report
    }

    fn scene(&self, lang: Lang, is_terse: bool) -> Scene {
        let plan = self.outcome.witness.as_deref().unwrap_or_default();
        stock!(self).scene(plan, bins_headline(self), lang, is_terse)
    }

    fn suits_terminal(&self) -> bool {
        let groups = self.outcome.witness.as_ref().map(|plan| stock!(self).groups(plan));
        let is_plain = |group: &Group| group.pieces.len() <= MOST_SHOWN;
        groups.is_some_and(|it| (1..=MOST_SHOWN).contains(&it.len()) && it.iter().all(is_plain))
    }
}
