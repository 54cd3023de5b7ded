//! The page's files, which are built into the program, and the pieces' figures.

use rust_embed::RustEmbed;

use crate::board::Piece;
use crate::cli::serve::protocol::Reply;
use crate::cli::serve::refusal::Refusal;

#[derive(RustEmbed)]
#[folder = "web/"]
struct Files;

pub(super) fn file(path: &str) -> Result<Reply, Refusal> {
    let name = if path == "/" { "index.html" } else { path.trim_start_matches('/') };
    let content_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => return Err(Refusal::not_found()),
    };
    // A debug build reads the folder, so only a listed name is looked up.
    let file = Files::iter().find(|known| known == name).and_then(|name| Files::get(&name));
    Ok(Reply::ok(content_type, file.ok_or_else(Refusal::not_found)?.data))
}

pub(super) fn figure(colour: &str, piece: &str) -> Result<Reply, Refusal> {
    if !["white", "black"].contains(&colour) {
        return Err(Refusal::not_found());
    }
    let piece: Piece = piece.parse()?;
    Ok(Reply::ok("image/svg+xml", igolka_board::figure(&piece).svg(colour == "black")))
}
