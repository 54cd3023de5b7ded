//! Makes a language model: `learn NAME LETTERS SPELLINGS TEXT MODEL`.

use std::error::Error;
use std::fs::{self, File};

use igolka_code::language::{Plan, Script, army, learn};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [name, letters, spellings, text, model] = &arguments[..] else {
        return Err("usage: learn NAME LETTERS SPELLINGS TEXT MODEL".into());
    };
    let script = Script::new(letters, spellings).ok_or("bad letters or spellings")?;
    let text = igolka_input::read_text(File::open(text)?, 1 << 28)?;
    let (text, plan) = match name.ends_with("-army") {
        true => (army::keyed(&text), Plan::SMALL),
        false => (text, Plan::FULL),
    };
    Ok(fs::write(model, learn(name, &script, &script.words(&text), plan))?)
}
