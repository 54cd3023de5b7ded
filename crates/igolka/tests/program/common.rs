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

/// The program under the shell's `ulimit`. A file that passes its limit fails as on a full disk.
#[cfg(unix)]
pub fn under_limit(limit: &str, arguments: &str) -> std::process::Command {
    let (plain, mut shell) = (command(arguments), std::process::Command::new("sh"));
    shell.args(["-c", &format!(r#"trap "" XFSZ; ulimit {limit}; exec "$0" "$@""#)]);
    shell.arg(plain.get_program()).args(plain.get_args());
    shell.envs(plain.get_envs().filter_map(|(name, value)| Some((name, value?))));
    shell
}

/// As in [`finish`], the time-out only guards against a hang.
pub fn wait_until(mut is_so: impl FnMut() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(2));
    assert!((0..60_000).any(|_| is_so() || (pause(), false).1), "it never came to pass");
}

/// The complaint of a run that must be refused.
pub fn refusal(arguments: &str) -> String {
    let output = finish(command(arguments), "");
    assert!(output.status.code() == Some(2) && output.stdout.is_empty(), "{arguments}: {output:?}");
    String::from_utf8(output.stderr).unwrap()
}
