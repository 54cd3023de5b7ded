use serde_json::json;

use super::*;
use crate::Question;
use crate::forgery::{evidence, refuses};

fn encrypted(kind: Kind, key: &str, text: &str) -> String {
    Encrypt::new(kind, key, text).converted().unwrap().value
}

fn cut(text: &str) -> String {
    let Symbols { names, text, breaks } = Symbols::of(text);
    let gap = |at| if breaks.get(at) == Some(&true) { "/" } else { " " };
    let cut: String = (0..text.len()).map(|at| names[text[at]].clone() + gap(at)).collect();
    cut.trim_end_matches(['/', ' ']).to_owned()
}

#[test]
fn each_kind_follows_its_convention() {
    for (kind, key, plain, cryptogram) in [
        (Kind::Caesar, "-53", "Bad, 7 ёж!", "Azc, 7 ёж!"),
        (Kind::Caesar, "б", "Её bad", "Ёж bad"),
        (Kind::Substitution, "needle", "Abcdz", "Nedlz"),
        (Kind::Vigenere, "ab", "a-a a", "a-b a"),
        (Kind::Beaufort, "c", "abcd", "cbaz"),
        (Kind::Periodic, "z,y", "aab", "zya"),
        (Kind::Scytale, "3", "ab, cd efg", "ADFBEGC"),
        (Kind::Columnar, "bab", "ab, cd efg", "BEADGCF"),
        (Kind::Columnar, "213", "ab, cd efg", "BEADGCF"),
        (Kind::Nomenclator, "a 1 2\nb,3\nABBA 4\n_ 5", "aaa, abba b", "1 2 1 4 3"),
    ] {
        assert_eq!(encrypted(kind, key, plain), cryptogram, "{kind}");
    }
    assert_eq!(spelt_out("Über ÜBEL groß"), "Ueber UEBEL gross");
}

#[test]
fn decrypting_undoes_encrypting() {
    let mut rng = fastrand::Rng::with_seed(1);
    for alphabet in [Alphabet::latin(), Alphabet::russian()].iter().cycle().take(60) {
        let length = rng.usize(1..40);
        let mut word = |length| alphabet.spell((0..length).map(|_| rng.usize(..alphabet.size())));
        let (plain, key, pad) = (word(length), word(1 + length % 9), word(length));
        let (number, two) = (key.len().to_string(), format!("{key},{}", word(5)));
        for (kind, _) in Kind::ALL.into_iter().filter(|it| it.0 != Kind::Nomenclator) {
            let key = match kind {
                Kind::Caesar | Kind::Scytale => &number,
                Kind::Periodic => &two,
                Kind::Pad => &pad,
                _ => &key,
            };
            let back = Decrypt::new(kind, key, &encrypted(kind, key, &plain)).converted();
            assert_eq!(back.unwrap().value, plain, "{kind} {key}");
        }
    }
}

#[test]
fn symbols_are_cut_as_people_write_them() {
    assert_eq!(cut("8 5 12 / 23 15"), "8 5 12/23 15");
    assert_eq!(cut("8-5-12 23-15, 4"), "8 5 12/23 15/4");
    assert_eq!(cut("08051 22315 04"), "08 05 12 23 15 04");
    assert_eq!(cut("080512 2315 040404"), "08 05 12/23 15/04 04 04");
    assert_eq!(cut("#%&% @#, ★"), "# % & %/@ #/★");
    assert_eq!(cut("#%&% @#, ★.;"), "# % & %/@ #/★ .");
    assert!(Symbols::letters("ABCDE FGHIJ KLMNO PQ", &Alphabet::latin()).breaks.is_empty());
}

#[test]
fn forged_conversions_and_counts_are_refused() {
    let by_key = [evidence("value", "witness", "cipher-key")];
    let fields = |value| json!({"status": "proved", "value": value, "evidence": by_key});
    let forgeries =
        [("/value", json!("EE")), ("/status", json!("estimate")), ("/evidence", json!([]))];
    refuses(&Encrypt::new(Kind::Caesar, "3", "AB"), fields("DE"), &forgeries);
    refuses(&Decrypt::new(Kind::Caesar, "3", "DE"), fields("AB"), &forgeries);
    refuses(&Forge::new("DE", "ab"), fields("DD"), &forgeries);

    let question = Stats::new("ABCXABCYYABC");
    let mut fields = json!(question.survey());
    assert_eq!(fields["repeats"], json!({"ABC": [4, 5]}));
    fields["status"] = json!("proved");
    fields["evidence"] = json!([evidence("count", "witness", "recount")]);
    let forgeries = [
        ("/letters", json!(11)),
        ("/frequencies/Y", json!(1)),
        ("/coincidence", json!(0.2)),
        ("/period", json!(3)),
        ("/repeats/ABC/0", json!(5)),
    ];
    refuses(&question, fields, &forgeries);
}

#[test]
fn forged_readings_are_refused() {
    let mut question = Crack::new("Khoor");
    (question.crib, question.at) = (Some("ell".into()), Some(2));
    (question.kind, question.language) = (Some(Kind::Caesar), Some("en".into()));
    question.pins.insert("K".into(), 'h');
    let reading =
        Reading::new("Khoor", (Kind::Caesar, "3"), Some(&Alphabet::latin()), "en").unwrap();
    let mut fields = json!(reading);
    fields["words"] = json!("Hel lo");
    fields["runners_up"] = json!([reading]);
    (fields["status"], fields["too_short"]) = (json!("estimate"), json!(true));
    fields["evidence"] = json!([evidence("value", "witness", "cipher-key")]);
    let forgeries = [
        ("/value", json!("Jello")),
        ("/key", json!("4")),
        ("/words", json!("Hel la")),
        ("/language", json!("de")),
        ("/confidence", json!(1.5)),
        ("/status", json!("proved")),
        ("/runners_up/0/value", json!("Jello")),
        ("/question/kind", json!("substitution")),
        ("/question/crib", json!("all")),
        ("/question/at", json!(1)),
        ("/question/pins/K", json!("j")),
    ];
    refuses(&question, fields, &forgeries);
}

#[test]
fn forged_drags_are_refused() {
    let question = Drag::new(["BCDE", "DDDD"], "bc");
    let place = json!({"text": 1, "at": 2, "value": "CC", "key": "BB"});
    let by_key = [evidence("value", "witness", "cipher-key")];
    let fields =
        json!({"status": "estimate", "value": "CC", "places": [place], "evidence": by_key});
    let forgeries = [
        ("/value", json!("CD")),
        ("/places/0/text", json!(3)),
        ("/places/0/at", json!(0)),
        ("/places/0/key", json!("BC")),
    ];
    refuses(&question, fields, &forgeries);
    assert!(Drag::new(["BCDE", "DD"], "abc").validate().is_err());
}
