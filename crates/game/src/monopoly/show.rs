//! The shares as tables, and as a heat map of the board.

use igolka_messages::{Lang, Message, Report, message};
use igolka_picture::{Cells, Entry, Fill, Scene, View};
use igolka_rules::Answer;
use igolka_rules::game::monopoly::{Edition, GROUPS, IN_JAIL, Jail, Monopoly, SQUARES};

use crate::figures::{per_cent, plain};
use crate::single;

const SIDE: usize = SQUARES / 4 + 1;
/// How many cells the picture has.
pub const CELLS_DRAWN: usize = SIDE * SIDE;

fn share(answer: &Answer<Monopoly>, place: usize) -> f64 {
    answer.outcome.squares[answer.question.board.name(place)]
}

fn setting(question: &Monopoly) -> Message {
    let board = if question.board == Edition::Us { "us" } else { "london" };
    let jail = if question.jail == Jail::Long { "long" } else { "short" };
    message!("monopoly-setting", board = board, jail = jail)
}

fn group(name: &str) -> Message {
    message!("monopoly-group", name = name)
}

/// The squares and the groups, each from the most visited down.
pub fn report(answer: &Answer<Monopoly>) -> Report {
    let (board, shares) = (answer.question.board, &answer.outcome.groups);
    let mut places: Vec<usize> = (0..=IN_JAIL).collect();
    places.sort_by(|&a, &b| share(answer, b).total_cmp(&share(answer, a)));
    let mut groups = GROUPS;
    groups.sort_by(|a, b| shares[b.0].total_cmp(&shares[a.0]));
    let group_of = |place: usize| GROUPS.iter().find(|group| group.1.contains(&place));
    let square = places.iter().copied().find(|&place| group_of(place).is_some()).unwrap_or(0);
    let colour =
        groups.iter().map(|group| group.0).find(|&name| name != "stations").unwrap_or_default();
    let headline = message!(
        "monopoly-headline",
        square = board.name(square),
        share = per_cent(share(answer, square), 2),
        group = group(colour),
        total = per_cent(shares[colour], 2),
    );
    let mut table = vec![vec![
        message!("monopoly-head-square"),
        message!("monopoly-head-share"),
        message!("monopoly-head-group"),
    ]];
    table.extend(places.iter().map(|&place| {
        let group = group_of(place).map_or(plain(""), |each| group(each.0));
        vec![plain(board.name(place)), per_cent(share(answer, place), 4), group]
    }));
    table.push(vec![plain(""); 3]);
    table.push(vec![
        message!("monopoly-head-group"),
        message!("monopoly-head-share"),
        message!("monopoly-head-each"),
    ]);
    table.extend(groups.iter().map(|&(name, places)| {
        vec![
            group(name),
            per_cent(shares[name], 4),
            per_cent(shares[name] / places.len() as f64, 4),
        ]
    }));
    Report { facts: vec![setting(&answer.question)], table, ..headline.into() }
}

/// Go is at the bottom right, and play runs clockwise. The jail is inside its corner.
fn cell(place: usize) -> usize {
    let (last, along) = (SIDE - 1, place % (SIDE - 1));
    let [column, row] = match place / last {
        0 => [last - along, last],
        1 => [0, last - along],
        2 => [along, 0],
        3 => [last, along],
        _ => [1, last - 1],
    };
    row * SIDE + column
}

/// The board, hotter where more rolls end.
pub fn scene(answer: &Answer<Monopoly>, lang: Lang) -> Scene {
    // The jail and the squares that send a player on would flatten the rest of the scale.
    let owned = || GROUPS.iter().flat_map(|group| group.1).map(|&place| share(answer, place));
    let (low, high) = (0.85 * owned().fold(1.0, f64::min), owned().fold(0.0, f64::max));
    let mut entries = vec![Entry { fill: Fill::Void, ..Entry::default() }; CELLS_DRAWN];
    for place in 0..=IN_JAIL {
        let share = share(answer, place);
        entries[cell(place)] = Entry {
            note: per_cent(share, 2).in_lang(lang),
            text: answer.question.board.name(place).to_owned(),
            fill: Fill::Heat((255.0 * (share - low) / (high - low)) as u8),
            ..Entry::default()
        };
    }
    let cells = Cells { columns: SIDE, rows: SIDE, entries, ..Cells::default() };
    single(
        View::Cells(cells),
        message!("monopoly-caption", setting = setting(&answer.question)).in_lang(lang),
    )
}
