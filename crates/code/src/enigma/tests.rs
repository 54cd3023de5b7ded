use fastrand::Rng;
use fearless_simd::dispatch;
use igolka_engines::{Budget, Cpu};
use igolka_rules::Status;
use igolka_rules::enigma::*;

use super::climb::{Boards, Climber};
use super::finish::Task;
use super::frame::{Frame, Setting, Wheels};
use super::lanes::Row;
use super::menu::Menu;
use super::screen::{Screen, Sorted, Votes, pair};
use super::tongue::{STEPS, Tongue};

const REPORT: &str = "Wettervorhersage für die Nacht: Der Wind dreht gegen Abend nach Westen und \
    nimmt weiter zu. Die Boote bleiben deshalb im Hafen, bis der Regen vorüber ist. Am Morgen werden \
    wir die Leinen lösen und den beiden anderen Schiffen entgegenfahren, die seit gestern hinter \
    der Insel liegen und auf eine Nachricht warten.";

fn cpus() -> [Cpu; 3] {
    [Cpu::detect(), Cpu::detect().narrower(), Cpu::portable()]
}

fn random_plugs(random: &mut Rng, cables: usize) -> Plugs {
    let (mut letters, mut plugs) = (UNPLUGGED, UNPLUGGED);
    random.shuffle(&mut letters);
    letters.chunks(2).take(cables).for_each(|it| plugs.swap(it[0].into(), it[1].into()));
    plugs
}

fn random_setting(random: &mut Rng) -> Setting {
    Setting {
        offsets: [(); 3].map(|()| random.u8(..26)),
        windows: [(); 2].map(|()| random.u8(..26)),
    }
}

fn intercept(rotors: &str, text: &str) -> Intercept {
    let mut intercept = Intercept::new(text);
    (intercept.known.rotors, intercept.language) = (Some(rotors.into()), Some("de".into()));
    intercept
}

/// The report's first letters, enciphered with ten cables.
fn sent(rotors: &str, rings: &str, start: &str, length: usize) -> (Intercept, String, Key) {
    let mut known = Known::default();
    [known.rotors, known.rings, known.start, known.plugs] =
        [rotors, rings, start, "AV BS CG DL EU HZ IN KM OW RX"].map(|it| Some(it.into()));
    let (key, plain) = (known.completed().unwrap(), &letters(REPORT).unwrap()[..length]);
    (intercept(rotors, &spelt(&key.machine().unwrap().run(plain))), spelt(plain), key)
}

#[test]
fn rows_are_what_the_machine_does() {
    let mut random = Rng::with_seed(1);
    for (rotors, cpu) in ["II,IV,V", "VIII,VI,VII", "Gamma,I,VI,III"].into_iter().zip(cpus()) {
        let clues = intercept(rotors, "A").setup().unwrap().0;
        let frame = Frame::new(random.choice(Wheels::all(&clues)).unwrap(), cpu);
        for _ in 0..20 {
            let (setting, text) =
                (random_setting(&mut random), [(); 700].map(|()| random.u8(..26)));
            let rows = frame.rows(setting, 0..text.len());
            let read = Vec::from_iter(rows.iter().zip(text).map(|(row, letter)| row.at(letter)));
            assert_eq!(read, frame.wheels.machine(setting, UNPLUGGED).run(&text));
        }
    }
}

#[test]
fn the_screen_counts_every_vote() {
    let mut random = Rng::with_seed(2);
    let cipher = [(); 300].map(|()| random.u8(..26));
    let boards = cipher.map(|_| random_plugs(&mut random, 13));
    let rows = boards.map(|board| Row::permutation(|it| board[usize::from(it)]));
    let sorted = Sorted::new(&cipher);
    let (screen, in_order) =
        (Screen::new(&sorted), Vec::from_iter(sorted.places.iter().map(|&it| rows[it])));
    let naive = |guess: u8| {
        let mut votes = [0; 351];
        for (&letter, row) in cipher.iter().zip(&rows) {
            votes[pair(letter.min(row.at(guess)).into(), letter.max(row.at(guess)).into())] += 1;
        }
        (0..351).map(|it| screen.worth(it, votes[it])).sum::<u16>()
    };
    for cpu in cpus() {
        let mut votes = Votes::default();
        let scores =
            dispatch!(cpu.level(), simd => screen.scores(simd, &sorted, &in_order, &mut votes));
        assert_eq!(scores[..26], UNPLUGGED.map(naive));
    }
}

#[test]
fn a_climb_reports_the_score_of_the_plugboard_that_it_leaves() {
    let (mut random, task) =
        (Rng::with_seed(3), Task::new(&intercept("I,II,III", REPORT), vec![]).unwrap());
    let (frame, boards) =
        (Frame::new(Wheels::all(&task.clues)[0], Cpu::detect()), Boards::new(&task.clues));
    for (cpu, length) in cpus().into_iter().flat_map(|cpu| [1, 33, 64, 200].map(|it| (cpu, it))) {
        let (setting, cipher) = (random_setting(&mut random), &task.cipher[..length]);
        let mut plugs = random_plugs(&mut random, 5);
        let climber = Climber::new(&task.tongue, &boards, cipher, (0, &[]), cpu);
        let score = climber.climb(&frame.rows(setting, 0..length), &mut plugs);
        let plain = frame.wheels.machine(setting, plugs).run(cipher);
        let gram = |it: &[u8]| it.iter().fold(0, |gram, &letter| 32 * gram + usize::from(letter));
        let steps =
            plain.windows(3).map(|it| i32::from(task.tongue.trigrams[gram(it)]) - Tongue::NEUTRAL);
        let naive = steps.sum::<i32>() as f32 / STEPS - boards.cost(&plugs).unwrap();
        assert!((score - naive).abs() < 0.01, "{score} {naive}");
    }
}

#[test]
fn the_vectors_keep_every_partner_that_deduction_does() {
    let (mut random, clues) = (Rng::with_seed(4), intercept("I,II,III", "A").setup().unwrap().0);
    let frame = Frame::new(Wheels::all(&clues)[0], Cpu::detect());
    for (trial, cpu) in (0..300).zip(cpus().into_iter().cycle()) {
        let (setting, plugs) = (random_setting(&mut random), random_plugs(&mut random, 10));
        let crib = Vec::from_iter((0..1 + trial % 30).map(|_| random.u8(..26)));
        let menu = Menu::new(&crib, &frame.wheels.machine(setting, plugs).run(&crib));
        for (setting, is_true) in [(setting, true), (random_setting(&mut random), false)] {
            let (rows, first) = (frame.rows(setting, 0..crib.len()), menu.letters[0]);
            let alive = dispatch!(cpu.level(), simd => menu.survivors(simd, |at| &rows[at], &mut Menu::room()));
            let open = menu.links.begin(&rows, &clues).unwrap();
            let stands = |partner: u8| menu.links.assuming(&rows, open, [first, partner]).is_some();
            assert!((0..26).all(|partner| alive >> partner & 1 == 1 || !stands(partner)));
            assert!(!is_true || stands(plugs[usize::from(first)]));
        }
    }
}

#[test]
fn the_bombe_copes_with_any_step_under_the_crib() {
    // The middle rotor steps under it; the left one too; both just before it; and with two notches.
    for (rotors, start, at) in [
        ("V,I,III", "KAM", 0),
        ("V,I,III", "KPM", 0),
        ("V,I,III", "KPM", 30),
        ("VI,VII,II", "ALB", 0),
    ] {
        let (intercept, plain, key) = sent(rotors, "FQT", start, 120);
        let mut question = Bombe::new(intercept, &plain[at..at + 24]);
        question.at = Some(at + 1);
        let answer = super::bombe(&question, &Budget::default()).unwrap();
        answer.check().unwrap();
        assert_eq!(
            (answer.outcome.value, answer.outcome.key.unwrap().plugs),
            (Some(plain), key.plugs)
        );
    }
}

#[test]
fn the_bombe_keeps_to_what_is_known_and_can_rule_a_crib_out() {
    let (mut intercept, plain, key) = sent("Beta,IV,II,I", "AFQT", "CKPM", 100);
    intercept.known.rings = Some(key.rings.clone());
    let mut question = Bombe::new(intercept, &plain[..26]);
    question.at = Some(1);
    assert_eq!(super::bombe(&question, &Budget::default()).unwrap().outcome.key, Some(key));
    question.intercept.known.plugs = Some("EA".into());
    let answer = super::bombe(&question, &Budget::default()).unwrap();
    assert_eq!((answer.status, answer.check().is_ok()), (Status::Impossible, true));
}

#[test]
fn ciphertext_alone_gives_the_key() {
    let (mut intercept, plain, key) = sent("II,V,III", "CMR", "WBH", 250);
    intercept.known.rings = Some(key.rings.clone());
    let answer = super::crack(&Crack::new(intercept), &Budget::default()).unwrap();
    answer.check().unwrap();
    assert_eq!((answer.outcome.value, answer.outcome.key), (Some(plain), Some(key)));
    assert_eq!(answer.outcome.confidence, Some(1.0));
}

#[test]
fn a_report_with_few_e_is_read() {
    let plain = "ANXKORPSXSTABXABTXZWOXAMXBAHNHOFXWORONOWOXWORONOWOXUMXAQTXUHRXNAQXNORDOSTXABMARSQIRTX\
        ANGRIFFXAUFXKRASNOJEXKRASNOJEXUMXFUENFXUHRXFORTGESETZTXMUNITIONXKNAPPXSTANDORTXWIRDXGEMELDET";
    let key = sent("II,IV,V", "BUL", "BLA", 1).2;
    let cipher = key.machine().unwrap().run(&letters(plain).unwrap());
    let mut intercept = intercept("II,IV,V", &spelt(&cipher));
    (intercept.known.rings, intercept.known.start) = (Some(key.rings), Some(key.start));
    intercept.language = None;
    let outcome = super::crack(&Crack::new(intercept), &Budget::default()).unwrap().outcome;
    assert_eq!((outcome.value.unwrap(), outcome.language.unwrap()), (plain.into(), "army".into()));
}

#[test]
fn noise_is_not_read() {
    let mut random = Rng::with_seed(5);
    let mut intercept = intercept("I,II,III", &spelt(&[(); 150].map(|()| random.u8(..26))));
    [intercept.known.rings, intercept.known.start] = ["AAA", "AAA"].map(|it| Some(it.into()));
    let answer = super::crack(&Crack::new(intercept), &Budget::default()).unwrap();
    assert!(answer.outcome.confidence.unwrap() < 0.1);
}

#[test]
fn indicators_give_the_key_once_there_are_enough() {
    let (mut random, key) = (Rng::with_seed(6), sent("III,I,II", "AAA", "KDM", 1).2);
    let mut indicator = || {
        let own = [(); 3].map(|()| random.u8(..26));
        spelt(&key.machine().unwrap().run(&own.repeat(2))) + "\n"
    };
    for (count, status) in [(150, Status::Proved), (25, Status::Proved), (1, Status::Estimate)] {
        let mut question = Rejewski::new(&String::from_iter((0..count).map(|_| indicator())));
        question.known.rotors = Some(key.rotors.clone()).filter(|_| count < 100);
        let answer = super::rejewski(&question, &Budget::default()).unwrap();
        answer.check().unwrap();
        assert_eq!(answer.status, status);
        assert_eq!(answer.outcome.key.as_ref() == Some(&key), status == Status::Proved);
    }
}
