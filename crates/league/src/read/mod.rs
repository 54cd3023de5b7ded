//! Season files: what they list, and the season that this makes on one day.

mod columns;
mod dates;
mod json;
mod lines;
mod names;
mod score;
mod season;
#[cfg(test)]
mod tests;

use igolka_input::at_line;
use igolka_input::table::{Separator, Table};
use igolka_messages::{Message, message};

use dates::Written;
pub use dates::{DateOrder, Day};
pub use names::find;
use score::Played;
pub use season::{Settings, season};

/// What one file or several hold.
#[derive(Debug, Default)]
pub struct Listing {
    standings: Vec<Standing>,
    matches: Vec<Match>,
    /// Whether it comes from a publisher who leaves out the matches to come.
    is_results_only: bool,
}

#[derive(Debug)]
struct Standing {
    team: String,
    points: Option<i64>,
    played: Option<usize>,
    /// Its wins, draws and losses.
    record: [Option<usize>; 3],
}

#[derive(Debug)]
struct Match {
    origin: Origin,
    teams: [String; 2],
    date: Option<Written>,
    played: Played,
}

#[derive(Clone, Copy, Debug)]
enum Origin {
    Line(usize),
    /// The number of a match in a JSON file.
    Entry(usize),
}

impl Origin {
    fn name(self) -> Message {
        match self {
            Self::Line(line) => message!("league-line", number = line),
            Self::Entry(entry) => message!("league-entry", number = entry),
        }
    }

    fn blame(self, cause: Message) -> Message {
        match self {
            Self::Line(line) => at_line(line, cause),
            Self::Entry(_) => message!("labelled", label = self.name(), text = cause),
        }
    }
}

impl Listing {
    /// Tells the format by content.
    pub fn read(text: &str) -> Result<Self, Message> {
        let listing = Self::in_any_format(text)?;
        let is_empty = listing.matches.is_empty() && listing.standings.is_empty();
        if is_empty { Err(message!("league-nothing")) } else { Ok(listing) }
    }

    fn in_any_format(text: &str) -> Result<Self, Message> {
        let start: String = text.chars().filter(|c| !c.is_whitespace()).take(2).collect();
        if start.starts_with('{') || start == "[{" {
            return json::read(text);
        }
        let (table, aligned) = (Table::new(text), with_tabs(text));
        for table in [table.clone(), Table::separated(&aligned, Separator::Mark(b'\t'))] {
            let rows = || table.clone().map_while(Result::ok);
            if table.separator() != Separator::Spaces && columns::has_heading(rows()) {
                return columns::read(table);
            }
        }
        let rows = || table.clone().map_while(Result::ok);
        let is_parted = 2 * rows().filter(|row| row.cells.len() > 1).count() > rows().count();
        let mut listing = match is_parted && table.separator() != Separator::Spaces {
            true => columns::read(table)?,
            false => lines::read(text)?,
        };
        listing.drop_title();
        Ok(listing)
    }

    /// Adds the fixtures of another file to these standings or results.
    pub fn extend(&mut self, other: Self) {
        self.standings.extend(other.standings);
        self.matches.extend(other.matches);
        self.is_results_only = false;
    }

    /// A title, or a heading in unknown words, looks like a match of teams that play no other.
    fn drop_title(&mut self) {
        if let [first, others @ ..] = &self.matches[..]
            && (others.len() > 2 && first.played == Played::Not && first.date.is_none())
            && !others.iter().flat_map(|it| &it.teams).any(|team| first.teams.contains(team))
            && (self.standings.is_empty() && others.iter().any(|it| it.played != Played::Not))
        {
            self.matches.remove(0);
        }
    }
}

/// Columns that are lined up with two spaces or more.
fn with_tabs(text: &str) -> String {
    let cells = |line: &str| {
        Vec::from_iter(line.split("  ").map(str::trim).filter(|it| !it.is_empty())).join("\t")
    };
    Vec::from_iter(text.lines().map(cells)).join("\n")
}
