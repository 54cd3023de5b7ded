//! How answers about routes are told and drawn.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Map, Panel, Scene, View};
use igolka_rules::route::{
    Cities, Euler, Length, Metric, Network, Postman, Route, Stations, Stroke, Tsp,
};
use igolka_rules::{Answer, Status};

use crate::map;

/// A longer list of names is cut short; a longer route is left to the JSON and the files.
const MOST_NAMED: usize = 12;
const MOST_STEPS: usize = 2000;
const LINE: usize = 96;

/// An answer about a route.
pub trait Shown {
    /// Its words.
    fn report(&self) -> Report;
    /// Its map.
    fn map(&self) -> Map;

    /// Its map, with the answer under it.
    fn scene(&self, lang: Lang) -> Scene {
        let panel =
            Panel { caption: self.report().headline.in_lang(lang), view: View::Map(self.map()) };
        Scene { columns: 1, panels: vec![panel] }
    }
}

fn plain(text: impl Into<String>) -> Message {
    message!("plain", text = text.into())
}

fn listed(names: &[String]) -> String {
    let more = if names.len() > MOST_NAMED { ", …" } else { "" };
    names[..names.len().min(MOST_NAMED)].join(", ") + more
}

/// Lines of names with arrows between them.
fn itinerary(names: impl ExactSizeIterator<Item = String>) -> Vec<Message> {
    if names.len() > MOST_STEPS {
        return vec![message!("route-too-long-to-print")];
    }
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        match lines.last_mut() {
            Some(line) if line.chars().count() + name.chars().count() + 3 <= LINE => {
                *line += &format!(" → {name}")
            }
            Some(_) => lines.push(format!("→ {name}")),
            None => lines.push(name),
        }
    }
    lines.into_iter().map(plain).collect()
}

/// Each vertex after the first comes with the name of the edge that leads to it.
fn crossings(network: &Network, witness: Option<&Vec<String>>, edges: &[u32]) -> Vec<Message> {
    let step = |(place, name): (usize, &String)| match place
        .checked_sub(1)
        .map(|at| &network.edges[edges[at] as usize].name)
    {
        Some(edge) if !edge.is_empty() => format!("{name} ({edge})"),
        _ => name.clone(),
    };
    witness.map_or(Vec::new(), |names| itinerary(names.iter().enumerate().map(step)))
}

fn pieces(pieces: &[Vec<String>]) -> Vec<Message> {
    let piece = |(names, number): (&Vec<String>, usize)| {
        message!("route-piece", number = number, size = names.len(), names = listed(names))
    };
    let count = (!pieces.is_empty()).then(|| message!("route-pieces", count = pieces.len()));
    count.into_iter().chain(pieces.iter().take(MOST_NAMED).zip(1..).map(piece)).collect()
}

/// The headline, the gap and any obstacle. `told` writes a length with its unit.
fn opening(route: &Route, status: Status, kind: &str, told: impl Fn(Length) -> Message) -> Report {
    let mut report = Report::from(match route.value {
        Some(value) if route.bound == route.value => {
            message!("route-shortest", kind = kind, value = told(value))
        }
        Some(value) => message!("route-found", kind = kind, value = told(value)),
        None if status == Status::Impossible => message!("route-none", kind = kind),
        None => message!("route-unknown"),
    });
    report.facts = pieces(&route.pieces);
    report.facts.extend(
        route
            .unreachable
            .iter()
            .map(|[from, to]| message!("route-one-way", from = from.as_str(), to = to.as_str())),
    );
    report.facts.extend(route.bound.map(|bound| match route.value {
        Some(value) if value == bound => message!("route-gap", bound = told(bound), gap = "0"),
        // Rounded up, so that only a proof shows as no gap.
        Some(value) => message!(
            "route-gap",
            bound = told(bound),
            gap = format!("{:.2}", (1e4 * (1.0 - bound.0 / value.0)).ceil() / 100.0)
        ),
        None => message!("route-bound", bound = told(bound)),
    }));
    report
}

fn bare(length: Length) -> Message {
    plain(length.to_string())
}

impl Shown for Answer<Euler> {
    fn report(&self) -> Report {
        let (network, trail) = (&self.question.network, &self.outcome);
        let ends = trail
            .witness
            .as_ref()
            .map_or(["", ""], |walk| [&walk[0], &walk[walk.len() - 1]].map(String::as_str));
        let mut report = Report::from(match trail.value {
            Some(Stroke::Circuit) => message!("euler-circuit"),
            Some(Stroke::Path) => message!("euler-path", from = ends[0], to = ends[1]),
            None => message!("euler-none"),
        });
        let directed = if network.directed { "yes" } else { "no" };
        let odd = message!(
            "euler-odd",
            directed = directed,
            count = trail.odd.len(),
            names = listed(&trail.odd)
        );
        report.facts = (!trail.odd.is_empty())
            .then_some(odd)
            .into_iter()
            .chain(pieces(&trail.pieces))
            .collect();
        let added: Vec<String> = trail
            .add
            .iter()
            .map(|ends| ends.join(if network.directed { " → " } else { " – " }))
            .collect();
        report.facts.extend(
            (!added.is_empty())
                .then(|| message!("euler-add", count = added.len(), edges = listed(&added))),
        );
        report.notes = crossings(network, trail.witness.as_ref(), &trail.edges);
        report
    }

    fn map(&self) -> Map {
        map::euler(&self.question.network, &self.outcome)
    }
}

impl Shown for Answer<Postman> {
    fn report(&self) -> Report {
        let (network, route) = (&self.question.network, &self.outcome);
        let mut report = opening(route, self.status, "postman", bare);
        let mut seen = vec![false; network.edges.len()];
        let again: Vec<u32> = route
            .edges
            .iter()
            .copied()
            .filter(|&it| std::mem::replace(&mut seen[it as usize], true))
            .collect();
        let name = |&edge: &u32| match &network.edges[edge as usize] {
            edge if edge.name.is_empty() || again.len() > MOST_NAMED => {
                network.names(&[edge.from, edge.to]).join(" – ")
            }
            edge => edge.name.clone(),
        };
        let (scale, names) =
            (network.scale(), Vec::from_iter(again.iter().take(MOST_NAMED + 1).map(name)));
        let length = scale.length(network.units(&again, scale));
        let repeats =
            message!("postman-again", count = again.len(), length = length, edges = listed(&names));
        report.facts.extend(route.value.map(|_| repeats));
        report.notes = crossings(network, route.witness.as_ref(), &route.edges);
        report
    }

    fn map(&self) -> Map {
        map::walk(&self.question.network, &self.outcome)
    }
}

impl Shown for Answer<Tsp> {
    fn report(&self) -> Report {
        let (question, route, kind) = (&self.question, &self.outcome, self.question.kind());
        let told = |length| match &question.cities {
            Cities::Points(points) if points.metric == Metric::GreatCircle => {
                message!("route-km", length = length)
            }
            _ => bare(length),
        };
        let mut report = opening(route, self.status, kind, told);
        match (question.within.map(told), route.value.map(told)) {
            (Some(within), Some(value)) => {
                report.headline = message!("tsp-within-yes", within = within, value = value)
            }
            (Some(within), None) if self.status == Status::Impossible => {
                report.headline = message!("tsp-within-no", within = within)
            }
            (Some(within), None) => {
                report.headline = message!("tsp-within-unknown", within = within)
            }
            (None, _) => {}
        }
        let Some(witness) = &route.witness else { return report };
        if let Cities::Roads(roads) = &question.cities {
            let mut seen = foldhash::HashMap::<&String, usize>::default();
            let passes = witness.iter().skip(usize::from(!question.open));
            let twice: Vec<String> = passes
                .filter(|&town| *seen.entry(town).and_modify(|it| *it += 1).or_default() == 1)
                .cloned()
                .collect();
            report
                .facts
                .extend((!twice.is_empty()).then(|| message!("tsp-twice", names = listed(&twice))));
            report.notes = crossings(roads, Some(witness), &route.edges);
        } else {
            let count = witness.len() + usize::from(!question.open);
            report.notes = itinerary((0..count).map(|at| witness[at % witness.len()].clone()));
        }
        report
    }

    fn map(&self) -> Map {
        map::tour(&self.question, &self.outcome)
    }
}

fn minutes(length: Length) -> Message {
    match (length.0 / 60.0).floor() {
        0.0 => message!("stations-minutes", minutes = length),
        hours => message!(
            "stations-hours",
            minutes = length,
            hours = hours as usize,
            rest = Length(((length.0 - 60.0 * hours) * 1e6).round() / 1e6)
        ),
    }
}

impl Shown for Answer<Stations> {
    fn report(&self) -> Report {
        let (question, route) = (&self.question, &self.outcome);
        let mut report = opening(route, self.status, "stations", minutes);
        let Some(witness) = &route.witness else { return report };
        let (network, scale) = (&question.network, question.scale());
        let changes = route.rides.len().saturating_sub(1) + question.changes(&route.edges);
        let (from, to) = (witness[0].as_str(), witness[witness.len() - 1].as_str());
        report.facts.push(message!(
            "stations-summary",
            count = network.vertices.len(),
            from = from,
            to = to,
            changes = changes
        ));
        let stretch = |line: &str, from: &str, to: &str, stops: usize| {
            let words = message!("stations-stretch", from = from, to = to, stops = stops);
            if line.is_empty() { words } else { message!("labelled", label = line, text = words) }
        };
        for ride in &route.rides {
            let (times, stops) =
                (format!("{}–{}", ride.departs, ride.arrives), ride.calls[1] - ride.calls[0]);
            report.notes.push(message!(
                "stations-row",
                time = times,
                stretch = stretch(&ride.line, &ride.from, &ride.to, stops)
            ));
        }
        // A stretch ends where the walk changes its line, turns back or could go another way.
        let line = |step: usize| network.edges[route.edges[step] as usize].name.as_str();
        let mut onward = foldhash::HashMap::<_, foldhash::HashSet<u32>>::default();
        for (edge, [a, b]) in
            network.edges.iter().flat_map(|it| [(it, [it.from, it.to]), (it, [it.to, it.from])])
        {
            onward
                .entry((&network.vertices[a as usize], edge.name.as_str()))
                .or_default()
                .insert(b);
        }
        let goes_on = |&a: &usize, &b: &usize| {
            line(a) == line(b)
                && witness[a] != witness[b + 1]
                && onward[&(&witness[b], line(b))].len() <= 2
        };
        let (steps, mut units) = (Vec::from_iter(0..route.edges.len()), 0);
        for steps in steps.chunk_by(goes_on) {
            let (first, end) = (steps[0], steps[0] + steps.len());
            units += if first > 0 && line(first - 1) != line(first) {
                scale.units(question.change)
            } else {
                0
            };
            let words = stretch(line(first), &witness[first], &witness[end], steps.len());
            report.notes.push(message!(
                "stations-row",
                time = format!("{:>6}", scale.length(units).to_string()),
                stretch = words
            ));
            units += network.units(&route.edges[first..end], scale);
        }
        report
    }

    fn map(&self) -> Map {
        map::stations(&self.question, &self.outcome)
    }
}
