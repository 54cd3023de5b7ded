//! A game that a person can play against the program.

use igolka_messages::{Lang, Message};
use igolka_picture::TerminalStyle;
use igolka_rules::game::Verdict;

/// A position of a game for two, in which moves are text as a player would type it.
pub trait Duel: Clone {
    /// The rules, and how to type a move.
    fn rules(&self) -> Vec<Message>;

    /// The position as lines of text. The person may be the player to move, or the other.
    fn diagram(&self, is_persons_turn: bool, lang: Lang, style: TerminalStyle) -> String;

    /// The value for the player to move, and a best move unless the game is over.
    fn advice(&self, seed: u64) -> (Verdict, Option<String>);

    /// Makes a move and tells it in words, or says what is wrong with it and changes nothing.
    fn play(&mut self, typed: &str) -> Result<Message, Message>;

    /// Why a game that is over has ended.
    fn ending(&self) -> Message;
}
