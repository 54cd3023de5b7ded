//! `igolka sudoku generate`: its arguments, and its sheets.

use std::path::{Path, PathBuf};

use clap::{ArgMatches, Command};
use igolka_grid::sudoku::show;
use igolka_messages::message;

use crate::cli::arguments::{Offering, Words, text, value, whole_number};
use crate::cli::invocation::picture_file;
use crate::cli::{Failure, Invocation, files};
use crate::problem::Parts;
use crate::sudoku::{Generate, Level, Shape, Symmetry};
use crate::text::why_stopped;
use crate::{Answer, Lang, Message, PictureFormat};

const SYMMETRIES: [(&str, &str, Symmetry); 7] = [
    ("none", "no", Symmetry::None),
    ("half-turn", "rotate180", Symmetry::HalfTurn),
    ("quarter-turn", "rotate90", Symmetry::QuarterTurn),
    ("mirror", "vertical", Symmetry::Mirror),
    ("flip", "horizontal", Symmetry::Flip),
    ("diagonal", "transpose", Symmetry::Diagonal),
    ("full", "dihedral", Symmetry::Full),
];

pub(super) fn command(words: Words) -> Command {
    let (levels, symmetries) =
        (Level::ALL.map(Level::name).into(), SYMMETRIES.map(|symmetry| symmetry.0).into());
    words
        .verb("generate", "help-sudoku-generate", "help-sudoku-generate-examples")
        .args([
            words.option("count", "N", "help-sudoku-how-many"),
            words
                .option("difficulty", "LEVEL", "help-sudoku-difficulty")
                .alias("level")
                .value_parser(Offering(levels)),
            words
                .option("symmetry", "KIND", "help-sudoku-symmetry")
                .value_parser(Offering(symmetries)),
            words.option("size", "N", "help-sudoku-size").conflicts_with_all(["box", "regions"]),
            words.option("answers", "FILE", "help-sudoku-answers"),
        ])
        .args(super::shape_flags(words))
}

fn question(matches: &ArgMatches) -> Result<Generate, Message> {
    let shape = match super::shape(matches)? {
        Some(shape) => shape,
        None => Shape::new(whole_number(matches, "size")?.unwrap_or(9))?,
    };
    let mut question =
        Generate::new(if matches.get_flag("diagonal") { shape.with_diagonals() } else { shape });
    let one_of = |names: &[&str]| message!("plain", text = names.join(", "));
    let level =
        |text: &str| Level::ALL.into_iter().find(|level| level.name().eq_ignore_ascii_case(text));
    let symmetry = |text: &str| {
        let text = text.to_lowercase().replace("rotational", "half-turn");
        SYMMETRIES
            .iter()
            .find(|(name, other, _)| {
                text == *name
                    || text == *other
                    || Some(text.as_str()) == other.strip_prefix("rotate")
            })
            .map(|symmetry| symmetry.2)
    };
    question.count = whole_number(matches, "count")?.unwrap_or(1);
    question.difficulty =
        value(matches, "difficulty", one_of(&Level::ALL.map(Level::name)), level)?;
    question.symmetry =
        value(matches, "symmetry", one_of(&SYMMETRIES.map(|symmetry| symmetry.0)), symmetry)?
            .unwrap_or_default();
    Ok(question)
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let question = question(matches)?;
    invocation.refuse_certificate()?;
    let answers = match (text(matches, "answers"), &invocation.picture) {
        (Some(path), _) => Some(picture_file(Path::new(path))?),
        (None, Some((path, _))) => Some(picture_file(&with_suffix(path, "answers"))?),
        (None, None) => None,
    };
    if answers.is_some() && answers == invocation.picture {
        return Err(message!("sudoku-same-sheet").into());
    }
    invocation.begin(&question)?;
    let (answer, findings) = question.answer(&invocation.budget)?;
    let printed = match invocation.json || question.count == 1 {
        true => invocation.print(&invocation.output(&answer, &findings)),
        false => {
            let warnings =
                show::shortfall(&answer).into_iter().chain(answer.stats.stopped.map(why_stopped));
            warnings.for_each(|warning| invocation.console.warn(&warning));
            let line = |made: &crate::sudoku::Made| {
                format!("{} # {}\n", made.grid, show::rating(made.hardest).in_lang(invocation.lang))
            };
            invocation.print(&answer.outcome.puzzles.iter().map(line).collect::<String>())
        }
    };
    for (file, solved) in [(&invocation.picture, false), (&answers, true)] {
        file.iter().try_for_each(|file| write_pages(&answer, file, solved, invocation.lang))?;
    }
    printed
}

/// `sheet.svg` becomes `sheet-SUFFIX.svg`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// The first page takes the file's own name, and the others their numbers.
fn write_pages(
    answer: &Answer<Generate>,
    (path, format): &(PathBuf, PictureFormat),
    solved: bool,
    lang: Lang,
) -> Result<(), Message> {
    let on_page = if answer.question.shape.size() <= 9 { 6 } else { 1 };
    for (page, first) in (1..).zip((0..answer.outcome.puzzles.len()).step_by(on_page)) {
        let drawn = show::sheet(answer, first..first + on_page, solved, lang).render(*format);
        let path = if page == 1 { path.clone() } else { with_suffix(path, &page.to_string()) };
        files::write(
            &path,
            &drawn.map_err(|refusal| message!("picture-too-large", most = refusal.limit))?,
        )?;
    }
    Ok(())
}
