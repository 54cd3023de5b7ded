//! What one cell says in a terminal.

use super::lettering::is_wordy;
use super::{Entry, Fill, Ink, Pencil, Tint};
use crate::palette::{self, Colour};
use crate::terminal::{Line, RESET};
use crate::{TerminalStyle, text};

/// The lines of an entry, without its background. Words are wrapped and cut to `most` columns, but
/// numbers never are.
pub fn lines(entry: &Entry, most: usize, style: TerminalStyle) -> Vec<Line> {
    if entry.text.is_empty() && !entry.pencil.is_empty() {
        return vec![candidates(entry, style)];
    }
    let mut lines = Vec::new();
    for text in [&entry.text, &entry.note] {
        let text = if style.unicode { text } else { &text.replace('−', "-").replace('×', "x") };
        lines.extend(text::wrap(text, |line| line.chars().count() <= most));
    }
    if lines.is_empty() && entry.fill != Fill::Void {
        lines.push(if style.unicode { "·" } else { "." }.to_owned());
    }
    let cut = |line: String| match line.chars().count() > most && is_wordy(&line) {
        true => line.chars().take(most - 1).chain(['.']).collect(),
        false => line,
    };
    lines.into_iter().map(cut).map(Line::plain).collect()
}

fn candidates(entry: &Entry, style: TerminalStyle) -> Line {
    let is_set_apart = |mark: &Pencil| !style.colour && mark.tint == Tint::Removed;
    let mut marks: Vec<_> = entry.pencil.iter().collect();
    marks.sort_by_key(|mark| (is_set_apart(mark), mark.place));
    let has_commas = marks.iter().any(|mark| mark.text.chars().count() > 1);
    let mut line = Line::plain(String::new());
    for (index, mark) in marks.iter().enumerate() {
        if is_set_apart(mark) && (index == 0 || !is_set_apart(marks[index - 1])) {
            line.push("-");
        } else if has_commas && index > 0 {
            line.push(",");
        }
        let code = match mark.tint {
            _ if !style.colour => "",
            Tint::None => "",
            Tint::Pattern => "\x1b[38;5;16;48;5;114m",
            Tint::Other => "\x1b[38;5;16;48;5;111m",
            Tint::Removed => "\x1b[9;38;5;231;48;5;160m",
        };
        line.text += code;
        line.push(&mark.text.replace(char::is_control, " "));
        if !code.is_empty() {
            line.text += RESET;
            line.text += &colours(entry, entry.fill.colour());
        }
    }
    line
}

/// What stands after an entry when there is no colour to make it stand out.
pub fn sign(entry: &Entry, style: TerminalStyle) -> Option<char> {
    let is_in_pattern = entry.pencil.iter().any(|mark| mark.tint == Tint::Pattern);
    match entry.ink {
        _ if style.colour => None,
        Ink::Wrong => Some('!'),
        _ => (entry.fill == Fill::Focus || is_in_pattern).then_some('*'),
    }
}

/// The escape code for an entry's ink. Without a background it must suit any theme.
fn colours(entry: &Entry, background: Option<Colour>) -> String {
    match (background, entry.ink) {
        (Some(background), ink) => {
            let ink = [16, 19, 124, 242][ink as usize];
            format!("\x1b[38;5;{ink};48;5;{}m", background.in_terminal())
        }
        (None, Ink::Plain) => String::new(),
        (None, Ink::Found) => "\x1b[38;5;33m".to_owned(),
        (None, Ink::Wrong) => "\x1b[1;38;5;196m".to_owned(),
        (None, Ink::Faint) => "\x1b[38;5;244m".to_owned(),
    }
}

/// Appends `content` between so many spaces, in the entry's colours.
pub fn append(line: &mut Line, entry: &Entry, content: &Line, spaces: [usize; 2], colour: bool) {
    let fill = entry.fill.colour();
    let inner = entry.inset.map(palette::class).or(fill);
    let [before, after] = spaces.map(|count| " ".repeat(count));
    let parts = match inner == fill {
        true => vec![(format!("{before}{}{after}", content.text), fill)],
        false => vec![(before, fill), (content.text.clone(), inner), (after, fill)],
    };
    for (text, background) in parts {
        let code = if colour { colours(entry, background) } else { String::new() };
        line.text += &format!("{code}{text}{}", if code.is_empty() { "" } else { RESET });
    }
    line.width += spaces[0] + content.width + spaces[1];
}
