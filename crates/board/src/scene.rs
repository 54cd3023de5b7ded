//! Placements as diagrams.

use igolka_messages::{Lang, Message, message};
use igolka_picture::{Cell, Figure, Panel, Scene, View};
use igolka_rules::Answer;
use igolka_rules::board::{Board, Layout, Piece, Placing, Square};

/// The witness, with the squares that it attacks shaded.
pub fn placement<Q: Placing>(answer: &Answer<Q>, _: Lang) -> Scene {
    Scene { columns: 1, panels: vec![panel(answer, String::new())] }
}

/// A diagram for a sheet of several, with `label` and the value under it.
pub(crate) fn captioned<Q: Placing>(answer: &Answer<Q>, label: Message, lang: Lang) -> Panel {
    let panel = valued(answer, lang);
    Panel { caption: format!("{}\n{}", panel.caption, label.in_lang(lang)), ..panel }
}

/// A diagram with the value under it.
pub(crate) fn valued<Q: Placing>(answer: &Answer<Q>, lang: Lang) -> Panel {
    let value = match answer.outcome.value {
        Some(value) => answer.question.task().piece.counted(value),
        None => message!("board-no-value"),
    };
    panel(answer, value.in_lang(lang))
}

fn panel<Q: Placing>(answer: &Answer<Q>, caption: String) -> Panel {
    let task = answer.question.task();
    let squares = answer.outcome.witness.as_ref().unwrap_or(&task.board.with);
    Panel { caption, view: View::Board(diagram(task.board, task.piece, squares)) }
}

pub(crate) fn diagram(board: &Board, piece: &Piece, squares: &[Square]) -> igolka_picture::Board {
    let (layout, figure) = (Layout::new(board), figure(piece));
    let shade = |attacked| if attacked { Cell::Guarded } else { Cell::Empty };
    let mut cells: Vec<Cell> = layout.attacked(piece, squares).into_iter().map(shade).collect();
    let piece = |given| Cell::Piece { figure, given };
    for (squares, cell) in
        [(&board.holes[..], Cell::Hole), (squares, piece(false)), (&board.with, piece(true))]
    {
        squares.iter().for_each(|&square| cells[layout.index(square)] = cell);
    }
    let (files, ranks) = (board.size.files as usize, board.size.ranks as usize);
    igolka_picture::Board { files, ranks, cells, links: Vec::new(), torus: board.torus }
}

/// How a piece is drawn.
pub fn figure(piece: &Piece) -> Figure {
    let drawn = [
        ("K", Figure::King),
        ("Q", Figure::Queen),
        ("R", Figure::Rook),
        ("B", Figure::Bishop),
        ("N", Figure::Knight),
        ("fF", Figure::Pawn),
        ("QN", Figure::Amazon),
        ("RN", Figure::Chancellor),
        ("BN", Figure::Archbishop),
        ("NN", Figure::Nightrider),
    ];
    let initial = piece
        .name()
        .chars()
        .find(char::is_ascii_uppercase)
        .or(piece.name().chars().find(char::is_ascii_alphabetic));
    let token = Figure::Fairy(initial.map_or('X', |letter| letter.to_ascii_uppercase()));
    drawn
        .into_iter()
        .find(|(notation, _)| piece.moves_like(notation))
        .map_or(token, |(_, figure)| figure)
}
