//! The two boards and their cards.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The squares round the board. The place after the last is the jail itself.
pub const SQUARES: usize = 40;
/// The place of a player who is in jail.
pub const IN_JAIL: usize = SQUARES;
pub(super) const VISITING: usize = 10;
const GO_TO_JAIL: usize = 30;
const CHANCE: [usize; 3] = [7, 22, 36];
const CHEST: [usize; 3] = [2, 17, 33];
const STATIONS: &[usize] = &[5, 15, 25, 35];
const UTILITIES: &[usize] = &[12, 28];
pub(super) const CARDS: u64 = 16;

/// The squares that are owned as sets.
pub const GROUPS: [(&str, &[usize]); 10] = [
    ("brown", &[1, 3]),
    ("light-blue", &[6, 8, 9]),
    ("pink", &[11, 13, 14]),
    ("orange", &[16, 18, 19]),
    ("red", &[21, 23, 24]),
    ("yellow", &[26, 27, 29]),
    ("green", &[31, 32, 34]),
    ("dark-blue", &[37, 39]),
    ("stations", STATIONS),
    ("utilities", UTILITIES),
];

/// Each place's name in London and in the United States.
const NAMES: [[&str; 2]; SQUARES + 1] = [
    ["Go"; 2],
    ["Old Kent Road", "Mediterranean Avenue"],
    ["Community Chest 1"; 2],
    ["Whitechapel Road", "Baltic Avenue"],
    ["Income Tax"; 2],
    ["King's Cross Station", "Reading Railroad"],
    ["The Angel Islington", "Oriental Avenue"],
    ["Chance 1"; 2],
    ["Euston Road", "Vermont Avenue"],
    ["Pentonville Road", "Connecticut Avenue"],
    ["Just Visiting"; 2],
    ["Pall Mall", "St. Charles Place"],
    ["Electric Company"; 2],
    ["Whitehall", "States Avenue"],
    ["Northumberland Avenue", "Virginia Avenue"],
    ["Marylebone Station", "Pennsylvania Railroad"],
    ["Bow Street", "St. James Place"],
    ["Community Chest 2"; 2],
    ["Marlborough Street", "Tennessee Avenue"],
    ["Vine Street", "New York Avenue"],
    ["Free Parking"; 2],
    ["Strand", "Kentucky Avenue"],
    ["Chance 2"; 2],
    ["Fleet Street", "Indiana Avenue"],
    ["Trafalgar Square", "Illinois Avenue"],
    ["Fenchurch Street Station", "B&O Railroad"],
    ["Leicester Square", "Atlantic Avenue"],
    ["Coventry Street", "Ventnor Avenue"],
    ["Water Works"; 2],
    ["Piccadilly", "Marvin Gardens"],
    ["Go To Jail"; 2],
    ["Regent Street", "Pacific Avenue"],
    ["Oxford Street", "North Carolina Avenue"],
    ["Community Chest 3"; 2],
    ["Bond Street", "Pennsylvania Avenue"],
    ["Liverpool Street Station", "Short Line"],
    ["Chance 3"; 2],
    ["Park Lane", "Park Place"],
    ["Super Tax", "Luxury Tax"],
    ["Mayfair", "Boardwalk"],
    ["In Jail"; 2],
];

/// An edition of the game: its names and its cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Edition {
    /// The classic British one.
    #[default]
    London,
    /// Atlantic City.
    Us,
}

/// A card that moves the player.
#[derive(Clone, Copy)]
enum Card {
    To(usize),
    Next(&'static [usize]),
    BackThree,
}

impl Edition {
    /// The name of a square counted from Go, or for 40 of the jail itself. Panics past that.
    pub fn name(self, place: usize) -> &'static str {
        NAMES[place][self as usize]
    }

    /// The cards that move a player who lands here. The rest of the sixteen do not.
    fn cards(self, square: usize) -> &'static [Card] {
        use Card::{BackThree, Next, To};
        match (self, CHANCE.contains(&square), CHEST.contains(&square)) {
            (Self::London, true, _) => {
                &[To(0), To(IN_JAIL), To(11), To(15), To(24), To(39), BackThree]
            }
            (Self::London, _, true) => &[To(0), To(IN_JAIL), To(1)],
            (Self::Us, true, _) => &[
                To(0),
                To(IN_JAIL),
                To(5),
                To(11),
                To(24),
                To(39),
                Next(STATIONS),
                Next(STATIONS),
                Next(UTILITIES),
                BackThree,
            ],
            (Self::Us, _, true) => &[To(0), To(IN_JAIL)],
            _ => &[],
        }
    }

    /// Shares out `weight` among the places where a player who lands here ends up. No more than two
    /// cards are drawn, so the square of [`CARDS`] divides exactly.
    pub(super) fn land(self, square: usize, weight: u64, end: &mut dyn FnMut(usize, u64)) {
        let cards = self.cards(square);
        for card in cards {
            let next = match *card {
                Card::To(place) => place,
                Card::Next(kind) => *kind.iter().find(|&&each| each > square).unwrap_or(&kind[0]),
                Card::BackThree => square - 3,
            };
            self.land(next, weight / CARDS, end);
        }
        let place = if square == GO_TO_JAIL { IN_JAIL } else { square };
        end(place, weight - weight / CARDS * cards.len() as u64);
    }
}
