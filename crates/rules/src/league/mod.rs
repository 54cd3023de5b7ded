//! Leagues: how high and how low a team can still finish.
//!
//! Places go by points alone. A tie falls the team's way for its best place, and against it for its
//! worst.

mod allowance;
mod can;
mod contest;
mod denied;
mod dual;
mod season;
mod table;
#[cfg(test)]
mod tests;

pub use allowance::Allowance;
pub use can::{Can, Verdict};
pub use contest::{Contest, Game, Side};
pub use dual::{Dual, Prices, Step};
pub use season::{Fixture, MOST_FIXTURES, MOST_TEAMS, Schedule, Scoring, Season, Team};
pub use table::{Places, Range, Scenarios, Table};
