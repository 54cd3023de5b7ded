//! `igolka route`, and `igolka graph euler`: their arguments and their files.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgMatches, Command, ValueHint};
use igolka_input::table::number;
use igolka_messages::message;
use igolka_route::read;
use igolka_route::read::feed::{self, Feed};
use igolka_route::write::{Format, Stops};

use super::arguments::{Words, text, value};
use super::{Failure, Invocation, files, options};
use crate::files::cannot_read;
use crate::graph::Euler;
use crate::route::{
    Cities, LARGEST_FILE, Length, Loaded, Measure, Network, Postman, Route, Stations, Wanted,
};
use crate::{Lang, Message, Problem};

pub(super) fn file(words: Words, help: &'static str) -> Arg {
    words
        .operand("file", help)
        .value_hint(ValueHint::AnyPath)
        .value_parser(clap::value_parser!(PathBuf))
}

pub(super) fn directed(words: Words) -> Arg {
    words.switch("directed", "help-route-directed")
}

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about, help| {
        words.verb(name, about, "help-route-examples").args([
            file(words, help),
            directed(words),
            words.option("column", "HEADING", "help-route-column"),
            words.option("output", "FILE", "help-route-output").value_hint(ValueHint::FilePath),
        ])
    };
    words.group("route", "help-route", "help-route-examples").subcommands([
        verb("tsp", "help-tsp", "help-tsp-file").args([
            words.option("within", "LENGTH", "help-tsp-within"),
            words.switch("quick", "help-tsp-quick"),
            words.switch("open", "help-tsp-open"),
            words.option("from", "CITY", "help-tsp-from"),
            words.option("to", "CITY", "help-tsp-to"),
        ]),
        verb("postman", "help-postman", "help-route-network"),
        verb("stations", "help-stations", "help-stations-file").args([
            words.option("change", "TIME", "help-stations-change"),
            words.option("timetable", "DATE", "help-stations-timetable"),
        ]),
    ])
}

pub(super) fn euler(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let network = Source::new(matches, Measure::Crossings, invocation).stations(None)?.network;
    invocation.answer(&Euler::new(network))
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let measure = if verb == "stations" { Measure::Time } else { Measure::Distance };
    let mut source = Source::new(matches, measure, invocation);
    source.wanted.column = text(matches, "column").map(str::to_owned);
    match verb {
        "postman" => {
            let question = Postman::new(source.stations(None)?.network);
            answer(&question, &Stops::of_network(&question.network), matches, invocation)
        }
        "stations" => {
            let minutes = |text: &str| {
                number(text).or_else(|| Some(options::duration(text)?.as_secs_f64() / 60.0))
            };
            let change = value(matches, "change", message!("stations-expected-change"), minutes)?;
            let mut question = source.stations(text(matches, "timetable"))?;
            question.change = Length(change.unwrap_or(0.0));
            answer(&question, &Stops::of_network(&question.network), matches, invocation)
        }
        _ => {
            let within = value(matches, "within", message!("tsp-expected-length"), number)?;
            let mut question = source.loaded(read::cities(&source.text()?, &source.wanted))?;
            if let Cities::Roads(roads) = &mut question.cities {
                source.name(roads)?;
            }
            let city =
                |flag| text(matches, flag).map(|typed| spelt(typed, question.cities.names()));
            let [from, to] = ["from", "to"].map(city);
            question.to = to.filter(|to| Some(to) != from.as_ref());
            question.open = matches.get_flag("open") || question.to.is_some();
            (question.from, question.within, question.quick) =
                (from, within.map(Length), matches.get_flag("quick"));
            answer(&question, &Stops::of_cities(&question), matches, invocation)
        }
    }
}

/// A name as the file has it, whatever its letter case.
fn spelt(typed: &str, names: &[String]) -> String {
    let (exact, lower) = (names.iter().find(|name| *name == typed), typed.to_lowercase());
    exact
        .or_else(|| names.iter().find(|name| name.to_lowercase() == lower))
        .map_or(typed, String::as_str)
        .to_owned()
}

/// Answers, and saves the route if that was asked.
fn answer<Q: Problem<Outcome = Route>>(
    question: &Q,
    stops: &Stops,
    matches: &ArgMatches,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let Some(path) = text(matches, "output").map(Path::new) else {
        return invocation.answer(question);
    };
    let format = Format::of_path(path)
        .ok_or_else(|| message!("route-output-format", path = path.display().to_string()))?;
    stops.admit(format)?;
    files::check_writable(path)?;
    invocation.begin(question)?;
    let mut checked = question.answer(&invocation.budget)?;
    let certified = invocation.certify(&mut checked);
    let printed = invocation.print(&invocation.output(&checked.0, &checked.1));
    match stops.write(&checked.0.outcome, format) {
        Ok(text) => files::write(path, text.as_bytes())?,
        Err(cause) => invocation.console.warn(&cause),
    }
    invocation.draw_after(&checked.0, printed)?;
    Ok(certified?)
}

/// The file that a command names, and those that go with it.
struct Source<'a> {
    path: &'a Path,
    wanted: Wanted,
    invocation: &'a Invocation,
}

impl<'a> Source<'a> {
    fn new(matches: &'a ArgMatches, measure: Measure, invocation: &'a Invocation) -> Self {
        let mut wanted = Wanted::default();
        (wanted.measure, wanted.directed) = (measure, matches.get_flag("directed"));
        Self { path: matches.get_one::<PathBuf>("file").expect("required"), wanted, invocation }
    }

    fn limit(&self) -> usize {
        LARGEST_FILE.min(self.invocation.budget.memory() / 4)
    }

    fn bytes(&self) -> Result<Vec<u8>, Message> {
        let lang = if self.invocation.json { Lang::En } else { self.invocation.lang };
        match self.path.to_str() {
            Some("example:koenigsberg") => {
                Ok(message!("example-koenigsberg-file").in_lang(lang).into())
            }
            Some("example:capitals") => Ok(message!("example-capitals-file").in_lang(lang).into()),
            _ => igolka_input::read_bytes(files::open(self.path)?, self.limit())
                .map_err(|it| cannot_read(self.path, it.into())),
        }
    }

    fn decoded(&self, bytes: Vec<u8>) -> Result<String, Message> {
        igolka_input::into_text(bytes, self.limit())
            .map_err(|error| cannot_read(self.path, error.into()))
    }

    fn text(&self) -> Result<String, Message> {
        self.decoded(self.bytes()?)
    }

    fn loaded<T>(&self, loaded: Result<Loaded<T>, Message>) -> Result<T, Message> {
        let loaded = loaded.map_err(|cause| cannot_read(self.path, cause))?;
        loaded.warnings.iter().for_each(|warning| self.invocation.console.warn(warning));
        Ok(loaded.content)
    }

    /// A feed or any other network.
    fn stations(&self, date: Option<&str>) -> Result<Stations, Message> {
        let feed = match self.path.is_dir() {
            true => Ok(Feed::folder(self.path.to_owned(), self.limit())),
            false => Feed::archive(self.bytes()?, self.limit()),
        };
        match feed {
            Ok(feed) => self.loaded(feed::read(feed, date)),
            Err(_) if date.is_some() => Err(message!("stations-no-feed")),
            Err(bytes) => {
                let mut network =
                    self.loaded(read::network(&self.decoded(bytes)?, &self.wanted))?;
                self.name(&mut network)?;
                Ok(Stations::new(network))
            }
        }
    }

    /// Beside `london.connections.csv` may lie `london.stations.csv` and `london.lines.csv`.
    fn name(&self, network: &mut Network) -> Result<(), Message> {
        let own = self
            .path
            .file_name()
            .and_then(|name| name.to_str())
            .filter(|name| name.contains("connections"));
        let beside = |kind| {
            Some(self.path.with_file_name(own?.replace("connections", kind)))
                .filter(|it| it.is_file())
        };
        if let Some(path) = beside("stations") {
            let warning = read::name_stations(network, &files::read(&path, self.limit())?);
            warning
                .map_err(|cause| cannot_read(&path, cause))?
                .inspect(|it| self.invocation.console.warn(it));
        }
        if let Some(path) = beside("lines") {
            read::name_lines(network, &files::read(&path, self.limit())?)
                .map_err(|cause| cannot_read(&path, cause))?;
        }
        Ok(())
    }
}
