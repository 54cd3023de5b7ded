//! Prints the only solution of each line of a file, by the `sudoku` crate.

use std::error::Error;
use std::io::{BufWriter, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let text = std::fs::read_to_string(std::env::args().nth(1).ok_or("give a file")?)?;
    let mut out = BufWriter::with_capacity(1 << 16, std::io::stdout().lock());
    for line in text.lines() {
        let solution =
            sudoku::Sudoku::from_str_line(line)?.solution().ok_or("no single solution")?;
        out.write_all(solution.to_str_line().as_bytes())?;
        out.write_all(b"\n")?;
    }
    Ok(out.flush()?)
}
