//! `igolka league`: its arguments.

use std::path::Path;

use clap::{ArgAction, ArgMatches, Command};
use igolka_league::read::{Listing, find, season};
use igolka_messages::message;

use super::arguments::{Offering, Words, text, value, whole_number};
use super::{Failure, Invocation, files};
use crate::Message;
use crate::files::cannot_read;
use crate::league::{Can, DateOrder, Day, Settings, Table};

const LARGEST_FILE: usize = 16 << 20;

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about| {
        words
            .verb(name, about, "help-league-examples")
            .arg(words.operand("file", "help-league-file"))
    };
    let shared = || {
        [
            words.option("as-of", "DATE", "help-league-as-of"),
            words.option("points", "3,1,0", "help-league-points"),
            words.option("deduct", "TEAM=N", "help-league-deduct").action(ArgAction::Append),
            words.option("fixtures", "FILE", "help-league-fixtures"),
            words.option("rounds", "N", "help-league-rounds"),
            words.switch("repeats", "help-league-repeats"),
            words
                .option("dates", "dmy|mdy", "help-league-dates")
                .value_parser(Offering(vec!["dmy", "mdy"])),
        ]
    };
    words.group("league", "help-league", "help-league-examples").subcommands([
        verb("table", "help-league-table").args(shared()).args([
            words.option("top", "K", "help-league-top"),
            words.option("bottom", "K", "help-league-bottom"),
        ]),
        verb("can", "help-league-can")
            .args([
                words.operand("team", "help-league-team"),
                words.option("place", "K", "help-league-place"),
            ])
            .args(shared()),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    let settings = settings(matches)?;
    let mut listing = load(text(matches, "file").expect("required"))?;
    if let Some(path) = text(matches, "fixtures") {
        listing.extend(load(path)?);
    }
    let season = season(&listing, &settings)?;
    if verb == "table" {
        let mut question = Table::new(season);
        question.top = whole_number(matches, "top")?;
        question.bottom = whole_number(matches, "bottom")?;
        return invocation.answer(&question);
    }
    let team = find(text(matches, "team").expect("required"), &season.teams)?;
    let name = season.teams[team].name.clone();
    let mut question = Can::new(season, name);
    question.place = whole_number(matches, "place")?.unwrap_or(question.place);
    invocation.answer(&question)
}

/// Reads the season that is typed with `;` between its lines, or else the file of that name.
fn load(typed: &str) -> Result<Listing, Message> {
    let path = Path::new(typed);
    if typed.contains([';', '\n']) && !path.exists() {
        return Listing::read(&typed.replace(';', "\n"));
    }
    Listing::read(&files::read(path, LARGEST_FILE)?).map_err(|cause| cannot_read(path, cause))
}

fn settings(matches: &ArgMatches) -> Result<Settings, Message> {
    let blame = |flag: &str, cause| message!("labelled", label = format!("--{flag}"), text = cause);
    let order = |text: &str| match text.to_lowercase().as_str() {
        "dmy" => Some(DateOrder::DayFirst),
        "mdy" => Some(DateOrder::MonthFirst),
        _ => None,
    };
    let deduction = |typed: &String| {
        let (team, points) = typed.rsplit_once(['=', ':']).unwrap_or_default();
        let points = points.trim().trim_start_matches('-').parse::<u32>();
        let fault = || blame("deduct", message!("league-bad-deduction", text = typed.as_str()));
        points.map(|points| (team.trim().to_owned(), points.into())).map_err(|_| fault())
    };
    let mut settings = Settings::default();
    settings.date_order = value(matches, "dates", message!("plain", text = "dmy, mdy"), order)?;
    let as_of = text(matches, "as-of").map(|day| Day::read(day, settings.date_order));
    settings.as_of = as_of.transpose().map_err(|cause| blame("as-of", cause))?;
    let points = text(matches, "points").map(str::parse).transpose();
    settings.points = points.map_err(|cause| blame("points", cause))?.unwrap_or_default();
    let deductions = matches.get_many("deduct").into_iter().flatten();
    settings.deductions = deductions.map(deduction).collect::<Result<_, _>>()?;
    settings.rounds = whole_number(matches, "rounds")?;
    settings.repeats = matches.get_flag("repeats");
    Ok(settings)
}
