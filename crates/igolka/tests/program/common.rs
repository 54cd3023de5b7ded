//! Runs the real program.

use std::process::Output;
use std::time::Duration;

use serde_json::Value;

pub fn command(arguments: &str) -> std::process::Command {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_igolka"));
    command.args(shlex::split(arguments).unwrap()).env("LC_ALL", "C.UTF-8");
    command.env("IGOLKA_CACHE", env!("CARGO_TARGET_TMPDIR"));
    command
}

/// The time-out guards against a hang; it measures nothing.
pub fn finish(command: std::process::Command, input: impl Into<Vec<u8>>) -> Output {
    assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .timeout(Duration::from_secs(120))
        .output()
        .unwrap()
}

pub fn stdout(arguments: &str) -> String {
    let output = finish(command(arguments), "");
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

pub fn verify(flags: &str, answer: impl Into<Vec<u8>>) -> Option<i32> {
    finish(command(&format!("verify - {flags}")), answer).status.code()
}

/// No test trusts an answer: each goes through `verify`.
pub fn answer(arguments: &str) -> Value {
    let text = stdout(&format!("{arguments} --json"));
    assert_eq!(verify("", text.as_str()), Some(0), "{text}");
    serde_json::from_str(&text).unwrap()
}
