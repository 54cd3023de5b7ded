//! Signals in words and as scenes. Looking them up takes no search, so the rules do that.

mod figures;

use igolka_messages::{Lang, Report, message};
use igolka_picture::{Paint, Panel, Scene, Sketch, View};
use igolka_rules::signal::{Code, Sign};

/// A longer text is drawn only this far.
const MOST_DRAWN: usize = 240;
const ROW_WIDTH: f32 = 2200.0;
const TERMINAL_WIDTH: usize = 78;
const MARGIN: f32 = 30.0;
const LABEL: f32 = 60.0;

/// The translation.
pub fn report(value: &str) -> Report {
    Report::from(message!("plain", text = value))
}

/// Fills rows of at most this width with the words' signs, and keeps a word whole if it can. Each
/// sign comes with its distance from the left.
fn rows(
    words: &[&[Sign]],
    width: impl Fn(Sign) -> f32,
    gap: f32,
    most: f32,
) -> Vec<Vec<(Sign, f32)>> {
    let (mut rows, mut left) = (Vec::<Vec<_>>::new(), f32::INFINITY);
    for word in words {
        let mut ahead: f32 = word.iter().map(|&sign| width(sign)).sum();
        for &sign in *word {
            if left + ahead.max(width(sign)) > most {
                rows.push(Vec::new());
                left = 0.0;
            }
            rows.last_mut().expect("the first sign began a row").push((sign, left));
            (left, ahead) = (left + width(sign), 0.0);
        }
        left += gap;
    }
    rows
}

/// The signs in rows, each over its meaning.
pub fn scene(code: Code, words: &[Vec<Sign>], lang: Lang) -> Scene {
    let (mut drawn, mut room) = (Vec::new(), MOST_DRAWN);
    for word in words {
        drawn.extend((room > 0).then(|| &word[..word.len().min(room)]));
        room = room.saturating_sub(word.len());
    }
    let placed = rows(&drawn, |sign| figures::size(code, sign)[0], 70.0, ROW_WIDTH);
    let far = |&(sign, left): &(Sign, f32)| left + figures::size(code, sign)[0];
    let width = placed.iter().flatten().map(far).fold(0.0, f32::max);
    let height = figures::size(code, words[0][0])[1];
    let pitch = height + LABEL + MARGIN;
    let mut sketch = Sketch::new(width + 2.0 * MARGIN, pitch * placed.len() as f32 + MARGIN);
    for (number, row) in placed.iter().enumerate() {
        for &(sign, left) in row {
            let (middle, top) = (
                MARGIN + left + figures::size(code, sign)[0] / 2.0,
                MARGIN + pitch * number as f32,
            );
            figures::draw(&mut sketch, code, sign, [middle, top]);
            sketch.words([middle, top + height + LABEL / 2.0], 32.0, sign.plain, Paint::Ink);
        }
    }
    sketch.art = art(code, &drawn);
    let name = match code {
        Code::Semaphore => message!("signal-semaphore"),
        Code::Chappe => message!("signal-chappe"),
        Code::Popham => message!("signal-popham"),
        _ => message!("signal-morse"),
    };
    let is_cut = words.iter().map(Vec::len).sum::<usize>() > MOST_DRAWN;
    let caption =
        if is_cut { message!("signal-first", name = name, count = MOST_DRAWN) } else { name };
    Scene {
        columns: 1,
        panels: vec![Panel { caption: caption.in_lang(lang), view: View::Sketch(sketch) }],
    }
}

fn art(code: Code, words: &[&[Sign]]) -> Vec<String> {
    let block = |sign: Sign| [figures::art(code, sign), vec![sign.plain.to_owned()]].concat();
    let width = |sign| block(sign).iter().map(|line| line.chars().count()).max().unwrap_or(0) + 2;
    let mut lines = Vec::new();
    for row in rows(words, |sign| width(sign) as f32, 4.0, TERMINAL_WIDTH as f32) {
        let mut own = vec![String::new(); block(row[0].0).len() + 1];
        for (sign, left) in row {
            for (line, part) in own.iter_mut().zip(block(sign)) {
                *line = format!(
                    "{line:left$}{part:^width$}",
                    left = left as usize,
                    width = width(sign) - 2
                );
            }
        }
        lines.extend(own.iter().map(|line| line.trim_end().to_owned()));
    }
    lines
}
