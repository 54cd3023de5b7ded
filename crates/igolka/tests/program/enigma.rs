//! `igolka enigma` and `igolka signal`, through the real program.

use crate::common::{answer, command, finish, stdout};

const NOISE: &str = "--text 'QWEKJ ZXMPL RTYVB GHNUC OASDF IKQWZ'";

#[test]
fn the_same_key_deciphers() {
    let key = "--rotors beta,2,4,1 --start vjna --plugs 'at bl'";
    let sent = answer(&format!("enigma run {key} --text 'Grüße!'"));
    let back = finish(command(&format!("enigma run {key}")), sent["value"].as_str().unwrap());
    assert!(back.stdout.starts_with(b"GRUESSE\n"));
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let cut = answer(&format!("enigma crack {NOISE} --language de --time-limit 0.05"));
    assert_eq!(cut["stats"]["stopped"], "time");
    assert!(cut["confidence"].as_f64().is_none_or(|it| it < 0.5));
}

#[test]
fn every_answer_is_drawn_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    let picture = folder.path().join("picture.svg");
    let known = "--rotors I,II,III --rings AAA --start AAA --language en";
    let signals = ["semaphore", "chappe", "popham", "morse"]
        .map(|it| format!("signal encode {it} --text 'Do it'"));
    let machines = [
        "enigma keys".to_owned(),
        "enigma run --text A".to_owned(),
        "enigma rejewski --text 'BDZ GOW' --rotors I,II,III --start AAA".to_owned(),
        format!("enigma bombe {NOISE} --crib QQ --at 1"),
        format!("enigma bombe --text BDZGOW --crib AAAA {known}"),
        format!("enigma crack {NOISE} {known}"),
    ];
    for (question, lang) in signals.iter().chain(&machines).flat_map(|it| [(it, "en"), (it, "ru")])
    {
        stdout(&format!("{question} --lang {lang} --picture {}", picture.display()));
        assert!(std::fs::read_to_string(&picture).unwrap().contains("<path"), "{question}");
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, says) in [
        ("enigma run --text 123", "no letters"),
        ("enigma run --text A --plugs 'QB QC'", "Q is plugged twice"),
        ("enigma run --text A --rotors Beta,I,II,III --reflector B", "thin"),
        ("enigma crack --text A --box 9", "3 to 8"),
        ("enigma crack --text A --language fr", "fr"),
        ("enigma bombe --text ABC --crib WETTER", "crib"),
        ("enigma bombe --text ABC --crib W --at 0", "from 1 to 3"),
        ("enigma rejewski --text 'ABCDEF, ABCDE'", "line 2"),
        ("signal decode morse --text '-- ..--.--.'", "..--.--."),
        ("signal decode popham --text 1 --language ru", "Morse"),
        ("signal encode semaphore --text 7", "7"),
    ] {
        let output = finish(command(arguments), "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(says), "{arguments}");
    }
}
