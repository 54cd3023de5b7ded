//! Graphs whose parallel edges, loops and directions matter, from the formats that are not tables.

use igolka_messages::Message;

use super::{Draft, dimacs, dot, foreign, graph6, lists, market};

/// The text is in memory already, and its edges take a few times as much.
const ROOM: usize = 1 << 30;

/// The edges of a file, each as often as it is listed.
#[derive(Clone, Debug, Default)]
pub struct Multigraph {
    /// The names of the vertices.
    pub vertices: Vec<String>,
    /// The ends of each edge, and its label, weight and length if it has any.
    pub edges: Vec<([u32; 2], Vec<String>)>,
    /// Whether the file says so.
    pub directed: bool,
    /// Whatever was guessed, mended or left out.
    pub warnings: Vec<Message>,
}

/// None if the text can only be a table.
pub fn multigraph(text: &str) -> Result<Option<Multigraph>, Message> {
    let draft = Draft::new(ROOM);
    if dot::recognises(text) {
        return dot::multigraph(text, draft).map(Some);
    }
    foreign::refuse_text(text)?;
    let read = match () {
        () if market::recognises(text) => market::read,
        () if dimacs::recognises(text) => dimacs::read,
        () if graph6::recognises(text) => graph6::read,
        () if lists::recognises(text) => return lists::multigraph(text, draft).map(Some),
        () => return Ok(None),
    };
    let loaded = read(text, draft)?;
    let edges = loaded.graph.edges().iter().map(|&ends| (ends, Vec::new())).collect();
    Ok(Some(Multigraph {
        vertices: loaded.graph.vertices().to_vec(),
        edges,
        directed: false,
        warnings: loaded.warnings,
    }))
}
