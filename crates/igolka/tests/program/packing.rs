//! `igolka pack`, through the real program.

use crate::common::{answer, command, finish, verify};

#[test]
fn decimals_are_exact() {
    assert_eq!(answer("pack fill 0,3 '0,1 0,2 0,25' --exact")["value"], "0.3");
    assert_eq!(answer("pack bins 3x0.1 --capacity 0.3")["value"], 1);
    assert_eq!(answer("pack bins 3x0.1 --capacity 0.3 --kerf 0.001")["value"], 2);
    assert_eq!(answer("pack knapsack 0.1:1.5,0.2:1,0.3:2 --capacity 0.3")["value"], "2.5");
}

#[test]
fn a_count_may_pass_128_bits() {
    let ones = ["1"; 200].join(",");
    let central = "90548514656103281165404177077484163874504589675413336841320";
    assert_eq!(answer(&format!("pack fill 100 {ones} --count"))["count"], central);
}

#[test]
fn a_cutting_plan_is_proved_by_its_dual() {
    let answer = answer("examples paper-rolls");
    assert_eq!(answer["value"], 453);
    assert_eq!(answer["evidence"][1]["by"], "dual");
    assert_eq!(verify("--strict", answer.to_string()), Some(0));
}

#[test]
fn a_spreadsheet_becomes_a_plan_with_its_names() {
    let sheet = "Деталь;Длина, м;Кол-во\r\nПолка;0,8;5\r\nБоковина;1,6;2\r\n";
    let output = finish(command("pack bins - --capacity 2,4 --lang ru"), sheet);
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(text.contains("(2 шт.): Боковина (1,6) + Полка (0,8) = 2,4"), "{text}");
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("fill 150 16,abc,37", "abc"),
        ("fill 150 16,-3", "negative"),
        ("fill 150 -3,16", "negative"),
        ("fill -150 16", "negative"),
        ("fill 5 99999999999999999999999", "overflow"),
        ("bins 2000000x1 --capacity 5", "too many"),
        ("bins 1,2,3", "--capacity"),
        ("bins missing.csv", "cannot read"),
        ("knapsack 1,2 --capacity 3", "no value"),
    ] {
        let output = finish(command(&format!("pack {arguments}")), "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause), "{arguments}");
    }
}
