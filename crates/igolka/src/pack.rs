//! Packing: the fullest load, the most valuable one, and the fewest bins.
//!
//! ```
//! use igolka::pack::{self, Bins, Wanted};
//!
//! let sheet = "Part;Length;Qty\nShelf;0,8;5\nSide;1,6;2\n";
//! let list = pack::read(sheet.as_bytes(), &Wanted::default())?;
//! let board: pack::Amount = "2.4".parse()?;
//! let answer = igolka::solve(&Bins::new(board, list.items), &Default::default())?;
//! assert_eq!(answer.outcome.value, Some(3));
//! # Ok::<(), igolka::Error>(())
//! ```

use std::io::Read;

pub use igolka_pack::read::{List, Wanted};
use igolka_pack::show::Planned;
use igolka_pack::{bins, load};
use igolka_picture::Scene;
pub use igolka_rules::pack::{Amount, Bins, Fill, Item, Knapsack, Load, Toll, Weights};

use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Message};

pub(crate) const LARGEST_FILE: usize = 32 << 20;

/// Reads a list of items in any of the manual's formats.
pub fn read(file: impl Read, wanted: &Wanted) -> Result<List, Error> {
    let text = igolka_input::read_text(file, LARGEST_FILE).map_err(Message::from)?;
    Ok(igolka_pack::read::file(&text, wanted)?)
}

macro_rules! packing_problems {
    ($($question:ty => $solve:path),*) => {$(
        impl Parts for $question {
            fn least_memory(&self) -> usize {
                self.items.iter().map(|item| 400 + 100 * item.quantity).sum()
            }

            fn cells_drawn(&self) -> usize {
                0
            }

            fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| Ok($solve(self, &budget.less_memory(self.least_memory()))))
            }

            fn words(answer: &Answer<Self>) -> Words {
                match answer.suits_terminal() {
                    true => Words::Single(answer.report()),
                    false => Words::Undrawn(answer.report()),
                }
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                answer.scene(lang, false)
            }

            fn terminal_scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                answer.scene(lang, true)
            }
        }
    )*};
}
packing_problems!(Fill => load::fill, Knapsack => load::knapsack, Bins => bins::solve);
