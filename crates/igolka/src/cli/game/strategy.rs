//! The games for two: their arguments.

use clap::{ArgMatches, Command};
use igolka_game::heaps::{Heaps, read};
use igolka_messages::message;
use igolka_rules::Question;

use super::joined;
use super::play::play;
use crate::cli::arguments::{Words, text, value};
use crate::cli::{Failure, Invocation};
use crate::game::{Nim, Octal, Pick15, Take};
use crate::{Message, Problem};

const USUAL_AMOUNTS: [usize; 3] = [1, 2, 3];

pub(super) fn commands(words: Words) -> [Command; 4] {
    let heaps = words.operand("heaps", "help-game-heaps").num_args(1..);
    let misere = words.switch("misere", "help-game-misere").alias("misère");
    let verbs =
        [
            words
                .verb("nim", "help-game-nim", "help-game-nim-examples")
                .args([heaps.clone(), misere.clone()]),
            words.verb("take", "help-game-take", "help-game-take-examples").args([
                heaps.clone().required(false),
                words.option("moves", "LIST", "help-game-moves"),
                misere,
            ]),
            words
                .verb("octal", "help-game-octal", "help-game-octal-examples")
                .args([words.operand("code", "help-game-code"), heaps.required(false)]),
            words
                .verb("pick15", "help-game-pick15", "help-game-pick15-examples")
                .arg(words.option("after", "LIST", "help-game-after")),
        ];
    let playing = [
        words.switch("play", "help-game-play"),
        words.switch("second", "help-game-second").requires("play"),
    ];
    verbs.map(|verb| verb.args(playing.clone()))
}

/// Answers the question, or with `--play` plays the game that `start` makes of it.
fn answer_or_play<D: igolka_game::Duel>(
    question: &impl Problem,
    matches: &ArgMatches,
    invocation: &Invocation,
    start: impl FnOnce() -> Result<D, Message>,
) -> Result<(), Failure> {
    if !matches.get_flag("play") {
        return invocation.answer(question);
    }
    invocation.refuse_json()?;
    invocation.refuse_files()?;
    Question::validate(question)?;
    play(start()?, !matches.get_flag("second"), invocation)
}

pub(super) fn nim(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let mut question = Nim::new(read::heaps(&joined(matches, "heaps"))?);
    question.misere = matches.get_flag("misere");
    answer_or_play(&question, matches, invocation, || Ok(Heaps::nim(&question)))
}

pub(super) fn take(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let amounts = value(matches, "moves", message!("expected-amounts"), read::amounts)?;
    let heaps = read::heaps(&joined(matches, "heaps"))?;
    let mut question = Take::new(heaps, amounts.unwrap_or(USUAL_AMOUNTS.into()));
    question.misere = matches.get_flag("misere");
    answer_or_play(&question, matches, invocation, || {
        Heaps::new(question.position(), &invocation.budget)
    })
}

pub(super) fn octal(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let mut question = Octal::new(read::code(text(matches, "code").expect("required"))?);
    question.heaps = read::heaps(&joined(matches, "heaps"))?;
    answer_or_play(&question, matches, invocation, || {
        Heaps::new(question.position(), &invocation.budget)
    })
}

pub(super) fn pick15(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let picks = read::words(text(matches, "after").unwrap_or_default());
    let question = Pick15::new(picks.map(igolka_game::pick15::number).collect::<Result<_, _>>()?);
    answer_or_play(&question, matches, invocation, || Ok(question.clone()))
}
