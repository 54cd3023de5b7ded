//! Ugolki (Corners): its rules, the engine, the mirror, and small games solved outright.
//!
//! ```
//! use igolka::ugolki::{Best, Game, Preset, Rules};
//!
//! let mut question = Best::new(Game::new(Rules::new(Preset::ThreeByThree)));
//! question.game.after = vec!["b3-d3".parse()?];
//! question.depth = Some(6);
//! let advice = igolka::solve(&question, &Default::default())?.outcome;
//! assert!(question.game.referee()?.moves().contains(&advice.best.moves[0]));
//! # Ok::<(), igolka::Error>(())
//! ```

mod solve;
mod table;

use igolka_picture::Scene;
pub use igolka_rules::ugolki::{
    Advice, Best, Copying, Directions, Ending, Game, Limit, Line, Match, Mirror, Move, Played,
    Player, Position, Preset, Reason, Referee, Rules, Score, Side, Solution, Solve, Standings,
    Verdict,
};
pub use igolka_rules::ugolki::{
    Crossing, Leaves, Mistake, MoveList, Moves, Perft, Replay, Replayed, Review, Transfer,
};

pub use self::table::Table;
use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang};

/// Each line gives a question, where it keeps its size, its solver's module, the kind of its words,
/// and whether it resumes.
macro_rules! ugolki_problems {
    ($($question:ty, $($size:ident).+ => $solver:ident, $words:ident $(, $resumes:literal)?;)*) => {$(
        impl Parts for $question {
            $(const RESUMES: bool = $resumes;)?

            fn least_memory(&self) -> usize {
                1 << 20
            }

            fn cells_drawn(&self) -> usize {
                self.$($size).+.area()
            }

            fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| Ok(igolka_ugolki::$solver::solve(self, budget)))
            }

            fn words(answer: &Answer<Self>) -> Words {
                Words::$words(igolka_ugolki::$solver::report(answer))
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                igolka_ugolki::$solver::scene(answer, lang)
            }
        }
    )*};
}
ugolki_problems! {
    Best, game.rules.size => best, Single;
    Match, rules.size => matches, Undrawn;
    Mirror, rules.size => mirror, Single;
    Moves, game.rules.size => moves, Single;
    Perft, game.rules.size => leaves, Undrawn;
    Replay, game.rules.size => replay, Single;
    Transfer, size => transfer, Single, true;
}

/// Reads the text of a record, with tags or as people type it. [`solve`](crate::solve) then refuses
/// one that breaks the rules.
///
/// ```
/// let record = igolka::ugolki::read_record("1. a3–c3 h6–f6 2. a1–a5")?;
/// let replayed = igolka::solve(&record, &Default::default())?.outcome;
/// assert_eq!(replayed.witness[2].to_string(), "a1-a3-a5");
/// # Ok::<(), igolka::Error>(())
/// ```
pub fn read_record(text: &str) -> Result<Replay, Error> {
    Ok(igolka_ugolki::record::read(text)?.question()?)
}

/// Writes a game as a record, which [`read_record`] reads back. An illegal one is refused.
pub fn write_record(game: &Game) -> Result<String, Error> {
    let result = game.referee()?.ending().map(|ending| ending.verdict);
    Ok(igolka_ugolki::record::write(game, &["?", "?"].map(String::from), result))
}
