//! Runs the `console` examples of the README and the manual, and the snapshots of real output.
//! After a deliberate change, `TRYCMD=overwrite cargo test --test program manual` rewrites them.

#[test]
fn examples_print_what_they_show() {
    trycmd::TestCases::new()
        .env("LC_ALL", "C.UTF-8")
        .case("../../README*.md")
        .case("../../docs/*.md")
        .case("tests/snapshots/*.md");
}
