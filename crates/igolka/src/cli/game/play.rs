//! `--play`: a game against the program, which plays perfectly.

use std::io::{self, IsTerminal};

use igolka_game::Duel;
use igolka_input::excerpt;
use igolka_messages::message;

use crate::cli::console::diagram_style;
use crate::cli::ugolki::lines::next_line;
use crate::cli::{Failure, Invocation};
use crate::{Message, text};

struct Session<'a, D> {
    invocation: &'a Invocation,
    game: D,
    /// The position before each of the person's moves.
    history: Vec<D>,
    is_persons_turn: bool,
    /// Chooses among equally good moves.
    seed: u64,
}

/// Plays until the game or the input ends.
pub(super) fn play(
    game: impl Duel,
    is_persons_turn: bool,
    invocation: &Invocation,
) -> Result<(), Failure> {
    let seed = invocation.budget.seed();
    let mut session = Session { invocation, game, history: Vec::new(), is_persons_turn, seed };
    session.explain()?;
    if !is_persons_turn {
        session.show()?;
    }
    loop {
        let (value, best) = session.game.advice(session.seed);
        session.seed = session.seed.wrapping_add(1);
        let Some(best) = best else {
            session.show()?;
            let value = if session.is_persons_turn { value } else { value.reversed() };
            return session.say(&[message!(
                "duel-over",
                ending = session.game.ending(),
                value = value
            )]);
        };
        if session.is_persons_turn {
            session.show()?;
            if !session.persons_turn(message!("duel-hint", value = value, typed = best))? {
                return session.say(&[message!("duel-left")]);
            }
        } else {
            let made = session.game.play(&best).map_err(crate::Error::internal)?;
            session.say(&[message!("duel-program", move = made)])?;
            session.is_persons_turn = true;
        }
    }
}

impl<D: Duel> Session<'_, D> {
    fn print(&self, text: &str) -> Result<(), Failure> {
        self.invocation.console.converse(text).map_err(Failure::Output)
    }

    fn say(&self, messages: &[Message]) -> Result<(), Failure> {
        self.print(&text::lines(messages, self.invocation.lang))
    }

    fn explain(&self) -> Result<(), Failure> {
        self.say(&self.game.rules())?;
        self.say(&[message!("duel-orders")])
    }

    fn show(&self) -> Result<(), Failure> {
        let diagram =
            self.game.diagram(self.is_persons_turn, self.invocation.lang, diagram_style());
        self.print(&format!("\n{diagram}"))
    }

    /// None at the end of the input.
    fn ask(&self) -> Result<Option<Result<String, Message>>, Failure> {
        self.print(&format!("{}> ", message!("duel-prompt").in_lang(self.invocation.lang)))?;
        let line = next_line();
        // What no terminal has shown is repeated, so that the output reads as a dialogue.
        if line.is_none() || !io::stdin().is_terminal() {
            let typed = line.clone().and_then(Result::ok).unwrap_or_default();
            self.say(&[message!("plain", text = excerpt(&typed))])?;
        }
        Ok(line)
    }

    /// Asks until the position changes. Says whether the game goes on.
    fn persons_turn(&mut self, hint: Message) -> Result<bool, Failure> {
        while let Some(line) = self.ask()? {
            match line.map(|line| line.to_lowercase()).as_deref() {
                Err(refusal) => self.say(std::slice::from_ref(refusal))?,
                Ok("") => {}
                Ok("quit" | "exit" | "q" | "resign" | "выход" | "выйти" | "сдаюсь") =>
                {
                    break;
                }
                Ok("help" | "?" | "помощь" | "справка") => self.explain()?,
                Ok("hint" | "подсказка" | "совет") => {
                    self.say(std::slice::from_ref(&hint))?
                }
                Ok("undo" | "back" | "назад" | "отмена") => match self.history.pop() {
                    Some(earlier) => {
                        self.game = earlier;
                        return Ok(true);
                    }
                    None => self.say(&[message!("duel-no-undo")])?,
                },
                Ok(typed) => {
                    let before = self.game.clone();
                    match self.game.play(typed) {
                        Ok(_) => {
                            self.history.push(before);
                            self.is_persons_turn = false;
                            return Ok(true);
                        }
                        Err(refusal) => self.say(&[refusal])?,
                    }
                }
            }
        }
        Ok(false)
    }
}
