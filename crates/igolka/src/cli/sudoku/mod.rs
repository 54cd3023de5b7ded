//! `igolka sudoku`: its arguments.

mod generate;
mod puzzles;

use std::path::Path;

use clap::{Arg, ArgMatches, Command};
use igolka_grid::sudoku::read::{self, Options};
use igolka_messages::message;

use super::arguments::{Words, text, value, whole_number};
use super::{Failure, Invocation, files};
use crate::Message;
use crate::board::Size;
use crate::files::cannot_read;
use crate::sudoku::{Count, Explain, Grids, Puzzle, Shape, Solve};

fn shape_flags(words: Words) -> [Arg; 3] {
    [
        words.switch("diagonal", "help-sudoku-diagonal"),
        words.option("box", "SIZE", "help-sudoku-box"),
        words.option("regions", "MAP", "help-sudoku-regions").conflicts_with("box"),
    ]
}

pub(super) fn command(words: Words) -> Command {
    let verb = |name, about, examples| {
        let puzzle = words.operand("puzzle", "help-sudoku-puzzle").allow_hyphen_values(true);
        let symbols = words.option("symbols", "SYMBOLS", "help-sudoku-symbols");
        words.verb(name, about, examples).arg(puzzle).args(shape_flags(words)).arg(symbols)
    };
    let others = ["puzzle", "limit", "diagonal", "box", "regions", "symbols"];
    let count = verb("count", "help-sudoku-count", "help-sudoku-count-examples")
        .mut_arg("puzzle", |puzzle| puzzle.required(false).required_unless_present("empty"))
        .args([
            words.option("limit", "N", "help-sudoku-limit"),
            words.option("empty", "SIZE", "help-sudoku-empty").conflicts_with_all(others),
            words
                .switch("classes", "help-sudoku-classes")
                .requires("empty")
                .conflicts_with("puzzle"),
        ]);
    words.group("sudoku", "help-sudoku", "help-sudoku-examples").subcommands([
        verb("solve", "help-sudoku-solve", "help-sudoku-examples"),
        count,
        verb("explain", "help-sudoku-explain", "help-sudoku-explain-examples")
            .arg(words.switch("hint", "help-sudoku-hint")),
        generate::command(words),
    ])
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let (verb, matches) = matches.subcommand().expect("clap requires a verb");
    if verb == "generate" {
        return generate::run(matches, invocation);
    }
    let Some(typed) = text(matches, "puzzle") else {
        let mut question =
            Grids::new(whole_number(matches, "empty")?.expect("clap requires one of them"));
        question.classes = matches.get_flag("classes");
        return invocation.answer(&question);
    };
    let symbols = text(matches, "symbols").map(str::to_owned);
    let options =
        Options { shape: shape(matches)?, diagonal: matches.get_flag("diagonal"), symbols };
    // Each puzzle that is read takes the place of this one.
    let blank = Puzzle::new(Shape::new(4)?, vec![0; 16])?;
    match verb {
        "solve" => puzzles::answer(&Solve::new(blank), typed, &options, invocation),
        "count" => {
            let mut task = Count::new(blank);
            task.limit = whole_number(matches, "limit")?;
            puzzles::answer(&task, typed, &options, invocation)
        }
        _ => {
            let mut task = Explain::new(blank);
            task.hint = matches.get_flag("hint");
            puzzles::answer(&task, typed, &options, invocation)
        }
    }
}

/// The boxes or regions that the flags ask for.
fn shape(matches: &ArgMatches) -> Result<Option<Shape>, Message> {
    let boxes = value(matches, "box", message!("expected-box"), |text| text.parse::<Size>().ok())?;
    match (text(matches, "regions"), boxes) {
        (Some(typed), _) if Path::new(typed).exists() || typed.contains('.') => {
            let path = Path::new(typed);
            read::regions(&files::read(path, 1 << 20)?)
                .map(Some)
                .map_err(|cause| cannot_read(path, cause))
        }
        (Some(typed), _) => read::regions(typed).map(Some),
        (_, size) => {
            size.map(|size| Shape::with_boxes(size.files as usize, size.ranks as usize)).transpose()
        }
    }
}
