//! Sorts each language's messages by id, so that a run need not read them all to say one.

use std::path::Path;
use std::{env, fs, io};

/// Each message's id, and its source up to the next one.
fn split(source: &str) -> Vec<(&str, &str)> {
    let line_starts = [0].into_iter().chain(source.match_indices('\n').map(|(at, _)| at + 1));
    let opens = |&at: &usize| source[at..].starts_with(|c: char| c.is_ascii_lowercase());
    let starts = Vec::from_iter(line_starts.filter(opens).chain([source.len()]));
    let entries = starts.windows(2).map(|span| &source[span[0]..span[1]]);
    entries.map(|entry| (entry.split(' ').next().unwrap_or(entry), entry)).collect()
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let out = env::var_os("OUT_DIR").expect("cargo sets it");
    for lang in ["en", "ru"] {
        let mut sources = Vec::new();
        for file in fs::read_dir(Path::new("locales").join(lang))? {
            let path = file?.path();
            if path.extension().is_some_and(|ending| ending == "ftl") {
                sources.push(fs::read_to_string(path)? + "\n");
            }
        }
        let mut entries = Vec::from_iter(sources.iter().flat_map(|source| split(source)));
        entries.sort_unstable();
        // Offsets, because the loader would have to relocate every pointer.
        let (mut ids, mut text, mut spans) = (String::new(), String::new(), Vec::new());
        for (id, source) in entries {
            let starts = [ids.len(), text.len()];
            ids += id;
            text += source;
            spans.push([starts, [ids.len(), text.len()]]);
        }
        let code = format!("Catalogue {{ ids: {ids:?}, text: {text:?}, spans: &{spans:?} }}");
        fs::write(Path::new(&out).join(format!("{lang}.rs")), code)?;
    }
    Ok(())
}
