use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::cipher::{Alphabet, Crack, Cracked, Drag, Encrypt, Kind, bare};

use super::swaps::{Grams, Sign, Swaps};
use super::tongue::Tongue;
use super::{crack, drag, reader};

const ENGLISH: &str = "The old keeper climbed the stairs every evening, and he never once forgot \
    to wind the clock before he lit the great lamp for the ships. In the winter the wind was so \
    strong that the whole tower seemed to lean away from the sea, and then he would sit up all \
    night with his back against the warm wall and think of the people who were out there in the dark.";
const RUSSIAN: &str = "Старый смотритель каждый вечер поднимался по лестнице и ни разу не забыл \
    завести часы, прежде чем зажечь большую лампу";
const GERMAN: &str = "Der alte Waerter stieg jeden Abend die Treppe hinauf und hat nie vergessen, \
    die Uhr aufzuziehen";
const MIXED: &str = "QWERTZUIOPASDFGHJKLYXCVBNM";

fn encrypted(kind: Kind, key: &str, text: &str) -> String {
    Encrypt::new(kind, key, text).converted().unwrap().value
}

fn cracked(question: &Crack, threads: usize) -> Cracked {
    let answer = crack(question, &Budget::default().with_threads(threads)).unwrap();
    answer.check().unwrap();
    answer.outcome
}

fn in_english(kind: Kind, text: &str) -> Crack {
    let mut question = Crack::new(text);
    (question.kind, question.language) = (Some(kind), Some("en".into()));
    question
}

fn is_mostly(value: &str, plain: &str) -> bool {
    let (value, plain) = (bare(value), bare(plain));
    let same = value.iter().zip(&plain).filter(|(a, b)| a == b).count();
    10 * same >= 9 * value.len().max(plain.len())
}

#[test]
fn a_swap_changes_the_cost_as_scoring_afresh_does() {
    let (tongues, mut rng) = (Tongue::all(Some("en"), None).unwrap(), Rng::with_seed(1));
    let table = tongues[0].table(false, 4);
    let text = Vec::from_iter((0..80).map(|at| at % 2 * 26 + rng.usize(..12)));
    let signs = Vec::from_iter(text.iter().map(|&symbol| Sign::Symbol(symbol)));
    let counts = (0..52).map(|symbol| text.iter().filter(|&&it| it == symbol).count() as i32);
    let letters = (0..26).map(|letter| (letter, letter % 3)).collect();
    let swaps = Swaps::new(Grams::new(table, 4, &signs, 52), letters, counts.collect());
    let afresh = |key: &[u8]| {
        let plain = [26; 3].into_iter().chain(text.iter().map(|&symbol| usize::from(key[symbol])));
        let cost = |it: &[usize]| {
            i32::from(table.cost((it[0] * 27 + it[1]) * 27 + it[2], it[3])) + it[3] as i32 % 3
        };
        Vec::from_iter(plain).windows(4).map(cost).sum::<i32>()
    };
    let start = Vec::from_iter((0..26).chain(0..26));
    let (cost, key) = swaps.anneal(start, &[false; 52], [9.0, 5.0].into_iter(), &mut rng);
    assert_eq!(cost, afresh(&key));
    for (change, [a, b]) in swaps.changes(&key, &[false; 52]) {
        let mut swapped = key.clone();
        swapped.swap(a, b);
        assert_eq!(cost + change, afresh(&swapped));
    }
}

#[test]
fn word_breaks_are_the_best_of_all() {
    let tongues = Tongue::all(Some("en"), None).unwrap();
    let (model, letters) = (&tongues[0].model, b"WEGOHOMENOW".map(|letter| letter - b'A'));
    let each = (0..1 << 10).map(|set| Vec::from_iter((0..10).map(|at| set >> at & 1 == 1)));
    let best = each.min_by_key(|breaks| reader::cost_as_written(model, &letters, breaks)).unwrap();
    assert_eq!(reader::cost(model, &letters), reader::cost_as_written(model, &letters, &best));
    assert_eq!(reader::breaks(model, &letters), best);
}

#[test]
fn the_kind_and_the_language_are_told() {
    for (kind, key, plain, language) in [
        (Kind::Caesar, "30", RUSSIAN, "ru"),
        (Kind::Scytale, "6", GERMAN, "de"),
        (Kind::Vigenere, "МАЯК", RUSSIAN, "ru"),
        (Kind::Beaufort, "TOWER", &ENGLISH[..132], "en"),
        (Kind::Columnar, "3,7,1,9,4,2,8,6,5", GERMAN, "de"),
        (Kind::Substitution, "ZYXWVUTSRQPONMLKJIHGFEDCBA", &ENGLISH[..34], "en"),
    ] {
        let best = cracked(&Crack::new(&encrypted(kind, key, plain)), 2).best.unwrap();
        assert_eq!((best.kind, best.key.as_str(), best.language.as_str()), (kind, key, language));
        assert!(best.confidence > 0.9, "{best:?}");
    }
}

#[test]
fn mixed_alphabets_are_read_alike_on_any_threads() {
    let unspaced = String::from_iter(bare(ENGLISH));
    let question = in_english(Kind::Substitution, &encrypted(Kind::Substitution, MIXED, &unspaced));
    let outcome = cracked(&question, 1);
    assert_eq!(outcome, cracked(&question, 3));
    assert!(!outcome.runners_up.is_empty());
    assert!(outcome.best.unwrap().words.unwrap().starts_with("THE OLD KEEPER CLIMBED THE STAIRS"));

    let periodic = encrypted(Kind::Periodic, &format!("{MIXED},LIGHTHOUSE"), ENGLISH);
    assert!(is_mostly(
        &cracked(&in_english(Kind::Periodic, &periodic), 2).best.unwrap().value,
        ENGLISH
    ));
}

#[test]
fn homophones_nulls_and_code_words_are_read() {
    let homophones = ("ABCDEFGHIJKLMNOPQRSTUVWXYZEETAON".chars()).zip(10..);
    let key: String = homophones.map(|(letter, symbol)| format!("{letter} {symbol}\n")).collect();
    let cryptogram = encrypted(Kind::Nomenclator, &(key + "THE 77"), ENGLISH);
    let groups = Vec::from_iter(cryptogram.split(' '));
    let cryptogram = Vec::from_iter(groups.chunks(17).map(|it| it.join(" "))).join(" 99 ");
    let best = cracked(&in_english(Kind::Nomenclator, &cryptogram), 2).best.unwrap();
    assert!(best.key.contains("THE 77\n") && best.key.contains("_ 99\n"), "{best:?}");
}

#[test]
fn cribs_and_pins_settle_a_short_text() {
    let plain = "Bring Yorick a map of the bay";
    let mut question = in_english(Kind::Substitution, &encrypted(Kind::Substitution, MIXED, plain));
    (question.crib, question.pins) =
        (Some("Yorick".into()), [("D".into(), 'm'), ("W".into(), 'b')].into());
    assert!(is_mostly(&cracked(&question, 2).best.unwrap().value, plain));

    let mut question = in_english(Kind::Caesar, "ABC");
    question.crib = Some("ACE".into());
    assert_eq!(cracked(&question, 1).best, None);
}

#[test]
fn random_letters_are_not_solved() {
    let (mut rng, latin) = (Rng::with_seed(2), Alphabet::latin());
    for (kind, length) in [(Kind::Caesar, 30), (Kind::Vigenere, 60), (Kind::Columnar, 25)] {
        let noise = latin.spell((0..length).map(|_| rng.usize(..26)));
        assert!(cracked(&in_english(kind, &noise), 2).best.unwrap().confidence < 0.2, "{kind}");
    }
}

#[test]
fn a_reused_pad_falls_to_a_crib() {
    let mut rng = Rng::with_seed(3);
    let pad = Alphabet::latin().spell((0..60).map(|_| rng.usize(..26)));
    let texts =
        ["Send more men to the northern gate tonight", "We have nothing left to eat in the city"];
    let [first, second] = texts.map(|text| encrypted(Kind::Pad, &pad, text));
    let answer = drag(&Drag::new([&first, &second], "nothing left")).unwrap();
    answer.check().unwrap();
    let best = &answer.outcome.places[0];
    assert_eq!((best.text, best.at, best.value.as_str()), (2, 7, "REMENTOTHEN"));
}
