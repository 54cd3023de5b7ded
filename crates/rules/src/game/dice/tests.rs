//! The notation, the limits, and forged answers.

use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};

fn ways(expression: &str) -> Ways {
    Dice::new(expression).roll().unwrap().ways()
}

#[test]
fn spellings_of_one_roll_agree() {
    let same = [
        ["4d6kh3", "4D6k3", "4d6dl1", "4d6d1", "4к6вл3", "4Д6ух1"],
        ["2d20kl1", "2d20kl", "2d20dh", "21-2d20kh", "2к20вх1", "2к20ул1"],
        ["2*d6+6", "d6x2 + 6", "2×(d6+3)", "6 − -2*1d6", "(3+к6)х2", "20-d6*2"],
        ["2dF", "2d3-4", "d3-d3", "2кФ", "dF + dF", "-2df"],
        ["d%", "d100", "1к%", "10*d10+d10-10", "d100kh1", "d100+0*5"],
    ];
    for spellings in same {
        spellings.iter().for_each(|each| assert_eq!(ways(each), ways(spellings[0]), "{each}"));
    }
}

#[test]
fn nonsense_and_excess_are_refused_with_the_cause() {
    let refusals = [
        ("", "ends"),
        ("2d", "sides"),
        ("2d6 3", "character 5"),
        ("2d6!", "character 4"),
        ("(d6", "bracket"),
        ("0d6", "at least one"),
        ("d0", "at least one"),
        ("d6*d6", "multiplied"),
        ("2d6kh3", "from 1 to 2"),
        ("2d6dl2", "from 1 to 2"),
        ("600d2+600d2", "1000 dice"),
        ("d1000000", "100000"),
        ("1000d1000000000*1000000000", "100000"),
        ("1000d20", "digits"),
        ("100d100kh99", "kept"),
        ("d6*99999999999999999999", "1000000000"),
        ("d6*1000000*1000000", "1000000000"),
        (&"(".repeat(9999), "300"),
    ];
    for (expression, cause) in refusals {
        let refusal = Dice::new(expression).validate().unwrap_err().to_string();
        assert!(refusal.contains(cause), "{expression}: {refusal}");
    }
}

#[test]
fn forged_chances_are_refused() {
    let fields = json!({"status": "proved", "value": "1/2", "at_least": "3/4", "at_most": "3/4", "mean": "3",
        "variance": "1/2", "distribution": {"2": "1/4", "3": "1/2", "4": "1/4"},
        "evidence": [evidence("value", "theorem", "convolution")]});
    let forgeries = [
        ("/value", json!("1/3")),
        ("/at_least", json!("1/4")),
        ("/at_most", json!("1/4")),
        ("/mean", json!("2")),
        ("/variance", json!("1")),
        ("/distribution/2", json!("-1/4")),
        ("/distribution", json!({"3": "1"})),
        ("/distribution", json!({"-9223372036854775808": "1"})),
        ("/question/expression", json!("d4")),
        ("/status", json!("unknown")),
    ];
    refuses(&Dice::new("2d2").with_total(3), fields, &forgeries);

    let fields = json!({"status": "proved", "mean": "3/2", "variance": "1/4",
        "distribution": {"1": "1/2", "2": "1/2"}, "evidence": [evidence("value", "theorem", "convolution")]});
    refuses(&Dice::new("d2"), fields, &[("/question/expression", json!("2d2kh1"))]);
}
