//! Times the library on Minesweeper boards, for `bench/run mines`.
//!
//! Standard input has boards with a blank line between them. For each it prints the seconds with
//! `quick` and without, and the probability of each closed cell.

use std::error::Error;
use std::io::{self, Write};
use std::time::Instant;

fn main() -> Result<(), Box<dyn Error>> {
    let (budget, mut out) = (igolka::Budget::default().with_threads(1), io::stdout().lock());
    for board in io::read_to_string(io::stdin())?.split("\n\n") {
        let mut question = igolka::mines::read(board, None)?;
        let mut timed = |quick| {
            question.quick = quick;
            let start = Instant::now();
            igolka::solve(&question, &budget).map(|answer| (start.elapsed().as_secs_f64(), answer))
        };
        let ((quick, answer), (thorough, _)) = (timed(true)?, timed(false)?);
        let chances = answer.outcome.probability.values().map(|chance| format!(" {chance}"));
        writeln!(out, "{quick} {thorough}{}", chances.collect::<String>())?;
    }
    Ok(())
}
