use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};

fn sent(code: Code, text: &str) -> String {
    Encode::new(code, text).translation().unwrap().value
}

fn read(code: Code, signs: &str) -> String {
    Decode::new(code, signs).translation().unwrap().value
}

#[test]
fn every_code_reads_what_it_sends() {
    let text = "THE QUICK BROWN FOX IUMPS OVER EVERY LAZY MAN";
    for code in [Code::Semaphore, Code::Chappe, Code::Popham, Code::Morse] {
        assert_eq!(read(code, &sent(code, text)), text);
    }
    let marks = "J 1234567890 .,?'/():=+-\"@!&;";
    assert_eq!(read(Code::Morse, &sent(Code::Morse, marks)), marks);
    let alphabet = String::from_iter('А'..='Я');
    let signs = Decode { russian: true, ..Decode::new(Code::Morse, sent(Code::Morse, &alphabet)) };
    assert_eq!(signs.translation().unwrap().value, alphabet);
}

#[test]
fn famous_signals_are_as_published() {
    let nelson = sent(Code::Popham, "England expects that every man will do his duty.");
    assert_eq!(nelson, "253 269 863 261 471 958 220 370 4 21 19 24");
    assert_eq!(read(Code::Semaphore, "se-sw n-s"), "ND");
    assert_eq!(read(Code::Morse, "···   −−−   …       ._"), "SOS A");
    assert_eq!(sent(Code::Chappe, "J"), sent(Code::Chappe, "I"));
}

#[test]
fn forged_translations_are_refused() {
    let claims = [evidence("value", "witness", "code-table")];
    let fields = |value| json!({"status": "proved", "value": value, "evidence": claims});
    let forgeries =
        [("/value", json!("-")), ("/question/text", json!("€")), ("/status", json!("unknown"))];
    refuses(&Encode::new(Code::Morse, "e"), fields("."), &forgeries);
    refuses(&Decode::new(Code::Morse, "."), fields("E"), &forgeries);
}
