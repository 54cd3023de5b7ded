//! Leagues: each team's best and worst final place, and whether one can still win.
//!
//! ```
//! use igolka::league::{Can, Settings};
//!
//! let text = "Ash 10\nElm 10\nOak 10\nElm v Oak";
//! let season = igolka::league::read(text, &Settings::default())?;
//! let answer = igolka::solve(&Can::new(season, "Ash"), &Default::default())?;
//! assert_eq!(answer.status, igolka::Status::Impossible);
//! # Ok::<(), igolka::Error>(())
//! ```

pub use igolka_league::read::{DateOrder, Day, Settings};
use igolka_league::read::{Listing, season};
use igolka_league::show;
use igolka_picture::Scene;
pub use igolka_rules::league::{
    Can, Dual, Fixture, Places, Range, Scenarios, Scoring, Season, Step, Table, Team, Verdict,
};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

/// Reads a season in any of the manual's forms.
pub fn read(text: &str, settings: &Settings) -> Result<Season, Error> {
    Ok(season(&Listing::read(text)?, settings)?)
}

impl Parts for Table {
    fn least_memory(&self) -> usize {
        (1 << 20) + 100 * self.season.teams.len() * self.season.fixtures.len()
    }

    fn cells_drawn(&self) -> usize {
        self.season.teams.len()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(igolka_league::table(self, budget)?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        Words::Charted(show::table_report(answer))
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::table_scene(answer, lang, true)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::table_scene(answer, lang, false)
    }
}

impl Parts for Can {
    fn least_memory(&self) -> usize {
        1 << 20
    }

    fn cells_drawn(&self) -> usize {
        self.season.teams.len()
    }

    fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
        checked(|| Ok(igolka_league::can(self, budget)?))
    }

    fn words(answer: &Answer<Self>) -> Words {
        let report = show::can_report(answer);
        if answer.outcome.witness.is_some() {
            Words::Single(report)
        } else {
            Words::Undrawn(report)
        }
    }

    fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::can_scene(answer, lang, true)
    }

    fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
        show::can_scene(answer, lang, false)
    }
}
