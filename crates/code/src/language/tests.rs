use super::*;

const ALL: [Language; 4] =
    [Language::English, Language::Russian, Language::German, Language::ArmyGerman];

fn unspaced(model: &Model, text: &str) -> Vec<u8> {
    model.script.words(text).into_iter().filter(|&it| it != model.script.space()).collect()
}

#[test]
fn the_chances_of_all_grams_add_up_to_one() {
    for (language, length) in ALL.into_iter().flat_map(|it| [(it, 1), (it, 2), (it, 4)]) {
        let logs = language.model().log_probabilities(length);
        let sum: f64 = logs.iter().map(|&log| f64::from(log).exp2()).sum();
        assert!((sum - 1.0).abs() < 0.05, "{language:?} {length}: {sum}");
    }
}

#[test]
fn each_model_likes_its_own_language_best() {
    let samples = [
        (Language::English, "The needle was lying under the window all the time"),
        (Language::German, "Die Nadel lag die ganze Zeit unter dem Fenster der Küche"),
        (Language::ArmyGerman, "NAQTXZWOXNULLXAQTXNIQTSXGESEHENXWEITERXNAQXNORDEN"),
    ];
    for (language, text) in samples {
        let cost = |it: &Language| it.model().unspaced.cost(&unspaced(&it.model(), text));
        assert_eq!(samples.map(|it| it.0).into_iter().min_by_key(cost), Some(language));
    }
}

#[test]
fn a_table_agrees_with_stepping_through_the_grams() {
    let (model, mut rng) = (Language::Russian.model(), fastrand::Rng::with_seed(1));
    let mut text = unspaced(&model, "Иголка всё это время лежала под окном, и никто её не видел");
    text.extend((0..300).map(|_| rng.u8(..32)));
    let table = Table::new(&model.unspaced, 5);
    for window in text.windows(5) {
        let context = window[..4].iter().fold(0, |number, &it| number * 32 + usize::from(it));
        let stepped = model.unspaced.cost(window) - model.unspaced.cost(&window[..4]);
        assert_eq!(i64::from(table.cost(context, window[4].into())), stepped.min(255));
    }
}

#[test]
fn a_learnt_model_reads_back_and_knows_its_text() {
    let script = Script::new("abcdeln", "é=e").unwrap();
    let words = script.words(&"A bad cablé, an odd lane. ".repeat(20));
    assert_eq!(words[..12], [0, 7, 1, 0, 3, 7, 2, 0, 1, 5, 4, 7]);
    let bytes = learn("toy", &script, &words, Plan::FULL);
    let model = Model::read(&bytes).unwrap();
    assert_eq!((model.name, &model.script), ("toy", &script));
    let cost = |text| model.spaced.cost(&script.words(text));
    assert!(2 * cost("bad cable") < cost("dab elbac"));
    assert!(Model::read(&bytes[..bytes.len() - 1]).is_none());
}

#[test]
fn operators_spell_out_figures_and_stops() {
    let keyed = army::keyed("Um 20 Uhr. Los!").replace("XZWO", "ZWO");
    assert!(keyed.contains("ZWONULL") && keyed.contains("UHRX"), "{keyed}");
}
