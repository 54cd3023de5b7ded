//! Reading a graph from a file of any of the formats in `docs/graph-files.md`.
//!
//! ```
//! let file = "Source;Target\nAnna;Boris\nBoris;Vera\nGleb\n";
//! let loaded = igolka_graph::read::graph(file.as_bytes(), 1 << 30)?;
//! assert_eq!(loaded.graph.vertices(), ["Anna", "Boris", "Vera", "Gleb"]);
//! assert_eq!(loaded.graph.edges(), [[0, 1], [1, 2]]);
//! # Ok::<(), igolka_graph::read::Error>(())
//! ```

mod dimacs;
mod dimacs_binary;
mod dot;
mod draft;
mod error;
mod foreign;
mod graph6;
mod lists;
mod market;
mod metis;
mod multigraph;
mod names;
mod numbered;
mod table;
#[cfg(test)]
mod tests;
mod words;

use std::io::Read;

use igolka_messages::{Message, message};
use igolka_rules::graph::Graph;

use draft::Draft;
pub use error::Error;
pub use multigraph::{Multigraph, multigraph};
pub use table::Header;

/// A graph, and what its reader should know about how the file was understood.
#[derive(Clone, Debug)]
pub struct Loaded {
    /// The graph, with the file's own names for the vertices.
    pub graph: Graph,
    /// Whatever was guessed, mended or left out.
    pub warnings: Vec<Message>,
}

/// Reads one graph within about `memory` bytes. The format is told by content.
pub fn graph(reader: impl Read, memory: u64) -> Result<Loaded, Error> {
    let memory = usize::try_from(memory).unwrap_or(usize::MAX);
    // Decoding may hold the text twice over.
    let limit = memory / 2;
    let bytes = igolka_input::read_bytes(reader, limit)?;
    foreign::refuse_binary(&bytes)?;
    let draft = Draft::new(memory - bytes.len());
    if let Some((preamble, rows)) = dimacs_binary::parts(&bytes) {
        return Ok(dimacs_binary::read(&preamble, rows, draft)?);
    }
    Ok(from_text(&igolka_input::into_text(bytes, limit)?, draft)?)
}

/// The formats that announce themselves come first.
fn from_text(text: &str, draft: Draft) -> Result<Loaded, Message> {
    if dot::recognises(text) {
        return dot::read(text, draft);
    }
    foreign::refuse_text(text)?;
    let read = match () {
        () if market::recognises(text) => market::read,
        () if dimacs::recognises(text) => dimacs::read,
        () if graph6::recognises(text) => graph6::read,
        () if metis::is_possible(text) => metis_or_table,
        () if lists::recognises(text) => lists::read,
        () => table::read,
    };
    read(text, draft)
}

fn metis_or_table(text: &str, draft: Draft) -> Result<Loaded, Message> {
    match (metis::read(text, draft.clone()), metis::is_likely(text)) {
        (Ok((loaded, true)), _) | (Ok((loaded, false)), true) => Ok(loaded),
        (Err(cause), true) => Err(message!("read-as-metis", cause = cause)),
        (_, false) => table::read(text, draft),
    }
}
