use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};

fn key(rotors: &str, rings: &str, start: &str, plugs: &str) -> Result<Key, Message> {
    let [rotors, rings, start, plugs] = [rotors, rings, start, plugs].map(|it| Some(it.to_owned()));
    Known { rotors, rings, start, plugs, ..Known::default() }.completed()
}

#[test]
fn wartime_messages_read() {
    let barbarossa = key("2 4 5", "02,21,12", "bla", "AV BS CG DL FU HZ IN KM OW RX").unwrap();
    assert_eq!(Run::new(barbarossa, "EDPUD NRGYS").lamps().unwrap().value, "AUFKLXABTE");
    let naval = key("Beta,II,IV,I", "AAAV", "VJNA", "AT BL DF GJ HM NW OP QY RZ VX").unwrap();
    assert_eq!(Run::new(naval, "NCZW VUSX PNYM").lamps().unwrap().value, "VONVONJLOOKS");
}

#[test]
fn the_middle_rotor_steps_twice() {
    let end =
        |text| Run::new(key("I,II,III", "AAA", "ADU", "").unwrap(), text).lamps().unwrap().end;
    assert_eq!(["A", "AA", "AAA", "AAAA"].map(end), ["ADV", "AEW", "BFX", "BFY"]);
}

#[test]
fn keys_that_no_machine_takes_are_refused() {
    for [rotors, rings, plugs] in [
        ["I,I,II", "AAA", ""],
        ["I,II", "AA", ""],
        ["I,II,Beta", "AAA", ""],
        ["IV,I,II,III", "AAAA", ""],
        ["I,II,III", "1,2,27", ""],
        ["I,II,III", "AAA", "AB AC"],
        ["I,II,III", "AAA", "AA"],
        ["I,II,III", "AAA", "ABC DEF"],
    ] {
        assert!(key(rotors, rings, rings, plugs).is_err(), "{rotors} {rings} {plugs}");
    }
    assert_eq!(key("I,II,III", "AAA", "AAA", "z-b, 1/13").unwrap().plugs, "AM BZ");
}

#[test]
fn forged_runs_and_counts_are_refused() {
    let typed = [evidence("value", "witness", "keystrokes")];
    let fields = json!({"status": "proved", "value": "BDZ", "end": "AAD", "evidence": typed});
    let forgeries = [("/value", json!("BDY")), ("/end", json!("AAC")), ("/evidence", json!([]))];
    refuses(&Run::new(Key::default(), "aaa"), fields, &forgeries);
    let counted = [evidence("count", "theorem", "product-rule")];
    let fields = json!({"status": "proved", "count": "158962555217826360000", "evidence": counted});
    refuses(&Keys::default(), fields, &[("/count", json!("1")), ("/question/plugs", json!(9))]);
}

#[test]
fn forged_readings_are_refused() {
    let mut intercept = Intercept::new("BDZG");
    intercept.known.rings = Some("AAA".into());
    let fields = json!({
        "status": "estimate", "value": "AAAA", "key": Key::default(), "confidence": 0.0, "at": 2,
        "evidence": [evidence("value", "witness", "keystrokes")],
    });
    let forgeries = [
        ("/value", json!("AAAB")),
        ("/key/start", json!("AAB")),
        ("/question/rings", json!("AAB")),
        ("/confidence", json!(1.5)),
        ("/status", json!("proved")),
        ("/status", json!("impossible")),
    ];
    refuses(&Crack::new(intercept.clone()), fields.clone(), &forgeries);
    let more = [("/at", json!(4)), ("/question/crib", json!("AB"))];
    refuses(&Bombe::new(intercept.clone(), "AA"), fields, &[&forgeries[..], &more].concat());
    let clash = [evidence("impossible", "theorem", "never-itself")];
    let fields = json!({"status": "impossible", "evidence": clash});
    refuses(&Bombe::new(intercept, "AAZA"), fields, &[("/question/crib", json!("AAAA"))]);
}

#[test]
fn forged_day_keys_are_refused() {
    let value = lengths(&Key::default().machine().unwrap().characteristic());
    let claims = [evidence("value", "witness", "keystrokes"), evidence("count", "search", "")];
    let fields = json!({
        "status": "estimate", "value": value, "key": Key::default(), "count": "7",
        "witness": ["AAA"], "evidence": claims,
    });
    let forgeries = [
        ("/status", json!("proved")),
        ("/value", json!("26/26/26")),
        ("/witness/0", json!("AAB")),
        ("/question/indicators/0", json!("BDZGOA")),
        ("/count", json!("0")),
    ];
    refuses(&Rejewski::new("BDZ GOW"), fields, &forgeries);
    let clash = Rejewski::new("ABC DEF\n\nGHI DKL").characteristic().unwrap_err().to_string();
    assert!(clash.contains("line 3") && clash.contains("line 1"), "{clash}");
}
