//! `igolka serve`: its arguments. The server only admits requests and passes bytes; each task runs
//! in a worker process, so that no question can hang it or take its memory.

mod protocol;
mod refusal;
mod server;
mod worker;

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::time::Duration;

use clap::{ArgAction, ArgMatches, Command};
use igolka_messages::message;

use super::arguments::{Words, text, value};
use super::options::duration;
use super::{Failure, Invocation};
use crate::Message;
use crate::files::cause;
use server::Settings;
pub(super) use worker::work;

/// The first argument of a worker process. It is no part of the command's interface.
pub(super) const WORKER: &str = "--worker-of-the-page";

/// A browser keeps saved games by port, so the same one is tried first.
const USUAL_PORT: u16 = 8426;
const USUAL_SOLVES: usize = 4;
const USUAL_LONGEST: Duration = Duration::from_secs(600);

pub(super) fn command(words: Words) -> Command {
    words.verb("serve", "help-serve", "help-serve-examples").args([
        words.option("port", "N", "help-serve-port"),
        words.switch("no-open", "help-serve-no-open"),
        words.option("host", "ADDRESS", "help-serve-host"),
        words.option("allow-host", "NAME", "help-serve-allow-host").action(ArgAction::Append),
        words.option("solves", "N", "help-serve-solves"),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    invocation.refuse_json()?;
    let host = value(matches, "host", message!("expected-address"), |text| text.parse().ok())?;
    let host = host.unwrap_or(IpAddr::V4(Ipv4Addr::LOCALHOST));
    let port = value(matches, "port", message!("expected-port"), |text| text.parse().ok())?;
    let settings = settings(matches, invocation, host)?;

    let refuse = |port, error| {
        let address = SocketAddr::new(host, port).to_string();
        message!("serve-cannot-listen", address = address, cause = cause(&error))
    };
    let bind = |port| TcpListener::bind((host, port)).map_err(|error| refuse(port, error));
    let listener = port.map_or_else(|| bind(USUAL_PORT).or_else(|_| bind(0)), bind)?;
    let mut address = listener.local_addr().map_err(|error| refuse(0, error))?;
    if host.is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    if settings.is_exposed {
        invocation.console.warn(&message!("serve-exposed"));
    }

    let page = format!("http://{address}/");
    let ready = message!("serve-ready", address = page.as_str()).in_lang(invocation.lang);
    invocation.console.converse(&(ready + "\n")).map_err(Failure::Output)?;
    if !matches.get_flag("no-open") {
        // Without a browser, the printed address still serves.
        let _ = open::that_detached(page);
    }
    Ok(server::run(listener, settings).map_err(|error| refuse(address.port(), error))?)
}

fn settings(
    matches: &ArgMatches,
    invocation: &Invocation,
    host: IpAddr,
) -> Result<Settings, Message> {
    let solves = |text: &str| text.parse().ok().filter(|solves| (1..=256).contains(solves));
    let solves = value(matches, "solves", message!("expected-solves"), solves)?;
    let solves = solves.unwrap_or(USUAL_SOLVES);
    let names = matches.get_many::<String>("allow-host").into_iter().flatten();
    let cannot_start = |error| message!("serve-cannot-start", cause = cause(&error));
    let budget = &invocation.budget;
    Ok(Settings {
        program: std::env::current_exe().map_err(cannot_start)?,
        is_exposed: !host.is_loopback(),
        names: names.map(|name| name.to_lowercase()).collect(),
        solves,
        longest: text(matches, "time-limit").and_then(duration).unwrap_or(USUAL_LONGEST),
        memory: budget.memory() / if matches.contains_id("memory") { 1 } else { solves },
        threads: budget.threads(),
        seed: budget.seed(),
    })
}
