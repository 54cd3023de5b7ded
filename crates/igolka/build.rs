//! Links the C++ library into the command where it can: looking up its symbols at each start takes
//! longer than most answers do.

use std::env::var;
use std::path::Path;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-env-changed=CXX");
    if let Some(folder) = static_library() {
        println!("cargo::rustc-link-arg-bins=-L{folder}");
    }
}

/// A folder with the static library alone in it, since the linker prefers a shared one beside it.
fn static_library() -> Option<String> {
    let (target, folder) = (var("TARGET").ok()?, var("OUT_DIR").ok()?);
    if !target.ends_with("-linux-gnu") || var("HOST").ok()? != target {
        return None;
    }
    let compiler = var("CXX").unwrap_or_else(|_| "c++".into());
    let found = Command::new(compiler).arg("-print-file-name=libstdc++.a").output().ok()?;
    let library = String::from_utf8(found.stdout).ok()?;
    std::fs::copy(library.trim(), Path::new(&folder).join("libstdc++.a")).ok()?;
    Some(folder)
}
