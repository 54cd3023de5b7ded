//! For each expert board on standard input, with blank lines between them: the seconds that
//! `ms_toollib` takes, and its probability for each closed cell.

use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;

const CLOSED: i32 = 10;
const MINES: f64 = 99.0;

fn main() -> Result<(), Box<dyn Error>> {
    let mut out = io::stdout().lock();
    for text in io::read_to_string(io::stdin())?.split("\n\n") {
        let cell = |symbol: char| symbol.to_digit(10).map_or(CLOSED, |digit| digit as i32);
        let board: Vec<Vec<_>> = text.lines().map(|row| row.chars().map(cell).collect()).collect();
        let start = Instant::now();
        let outcome = ms_toollib::cal_probability_onboard(&board, MINES);
        write!(out, "{}", start.elapsed().as_secs_f64())?;
        let chances = outcome.map_err(|code| format!("error {code} on\n{text}"))?.0;
        for (&cell, chance) in board.iter().flatten().zip(chances.iter().flatten()) {
            if cell == CLOSED {
                write!(out, " {chance}")?;
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
