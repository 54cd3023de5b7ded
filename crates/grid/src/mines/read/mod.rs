//! A position from text, in the ways that players write one.

mod layout;
mod symbols;

use igolka_input::at_line;
use igolka_messages::{Message, message};
use igolka_rules::mines::{Level, Position, Solve};

const LEVELS: [(&[&str], Level); 3] = [
    (&["beginner", "easy", "новичок"], Level::BEGINNER),
    (&["intermediate", "medium", "любитель"], Level::INTERMEDIATE),
    (&["expert", "hard", "профессионал", "эксперт"], Level::EXPERT),
];
/// Older versions have the beginner's mines on a smaller board.
const OLD_BEGINNER: Level = Level::new(8, 8, 10);

/// The mines are those that are given, or that the text states, or that are usual for its size.
pub fn position(text: &str, mines: Option<usize>) -> Result<Solve, Message> {
    let (rows, remarks) = layout::split(text)?;
    let board = Position::new(&symbols::meanings(&rows)?)?;
    let sides = |level: &Level| [[level.columns, level.rows], [level.rows, level.columns]];
    let fits = |level: &Level| sides(level).contains(&[board.columns(), board.rows()]);
    let mut stated = None;
    for (line, remark) in remarks {
        match level(remark.trim_end_matches([',', ';', '\t'])).filter(|_| remark.contains('x')) {
            Some(level) if fits(&level) => stated = Some(level.mines),
            Some(_) if remark.starts_with(|c: char| c.is_ascii_digit()) => {
                let (columns, rows) = (board.columns(), board.rows());
                let fault = message!("mines-other-size", columns = columns, rows = rows);
                return Err(at_line(line, fault));
            }
            _ => stated = total(remark).or(stated),
        }
    }
    let usual = LEVELS.map(|level| level.1).into_iter().chain([OLD_BEGINNER]).find(fits);
    Ok(Solve::new(board, mines.or(stated).or(usual.map(|level| level.mines))))
}

/// A level's name, or `30x16x99`: columns, rows and mines.
pub fn level(text: &str) -> Option<Level> {
    let text = text.trim().to_lowercase();
    if let Some(level) = LEVELS.iter().find(|level| level.0.contains(&text.as_str())) {
        return Some(level.1);
    }
    let numbers = text.split(['x', '×', 'х', '/']).map(|number| number.trim().parse().ok());
    let [columns, rows, mines] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(Level::new(columns, rows, mines))
}

/// The number in `99 mines` or `Мин: 99`. The mines that are left are not the total.
fn total(remark: &str) -> Option<usize> {
    const NAMES: [&str; 8] = ["mines", "mine", "bombs", "мин", "мины", "мина", "бомб", "бомбы"];
    const LEFT: [&str; 3] = ["left", "remaining", "осталось"];
    let remark = remark.to_lowercase();
    let words = remark.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    let at = words.iter().position(|word| NAMES.contains(word))?;
    let number = |at: usize| words.get(at)?.parse().ok();
    let total = number(at + 1).or_else(|| number(at.checked_sub(1)?));
    total.filter(|_| !words.iter().any(|word| LEFT.contains(word)))
}
