//! `igolka cipher`, through the real program.

use crate::common::{answer, command, finish, stdout};

const PROSE: &str = "The old lighthouse keeper climbed the stairs every evening, and he never once \
    forgot to wind the clock before he lit the great lamp for the ships.";

#[test]
fn a_cryptogram_from_a_pipe_is_read_with_nothing_known() {
    let cryptogram = stdout(&format!("cipher encrypt vigenere --key harbour --text '{PROSE}'"));
    let output = finish(command("cipher crack"), cryptogram);
    let shown = String::from_utf8(output.stdout).unwrap();
    assert!(shown.starts_with(PROSE) && shown.contains("Key: HARBOUR"), "{shown}");
}

#[test]
fn each_pad_is_new_and_decrypts() {
    let [first, second] = [(); 2].map(|()| answer(&format!("cipher encrypt pad --text '{PROSE}'")));
    assert_ne!(first["value"], second["value"]);
    let (key, text) = (&first["question"]["key"], &first["value"]);
    assert_eq!(answer(&format!("cipher decrypt pad --key {key} --text {text}"))["value"], PROSE);
    assert!(stdout("cipher encrypt pad --text Иголка --lang ru").contains("Ключ: "));
}

#[test]
fn a_learnt_model_breaks_its_own_language() {
    let folder = tempfile::tempdir().unwrap();
    let [corpus, model] =
        ["corpus", "model"].map(|name| folder.path().join(name).display().to_string());
    let greek = "η βελονα ειναι μεσα στα αχυρα και κανεις δεν ξερει που να ψαξει ";
    std::fs::write(&corpus, greek.repeat(300)).unwrap();
    stdout(&format!("cipher learn el {corpus} --output {model}"));
    let read = answer(&format!("cipher crack caesar --model {model} --text 'ΔΗΜΠΞΒ ΗΚΞΒΚ'"));
    assert_eq!(
        (read["value"].as_str(), read["language"].as_str()),
        (Some("ΒΕΛΟΝΑ ΕΙΝΑΙ"), Some("el"))
    );
}

#[test]
fn a_short_text_and_a_time_limit_are_owned_up_to() {
    assert_eq!(
        answer("cipher crack substitution --language en --text 'Xq zpp'")["too_short"],
        true
    );
    let stopped = answer("cipher crack --text ABCDEFG --time-limit 0");
    assert_eq!(
        (stopped["status"].as_str(), stopped["stats"]["stopped"].as_str()),
        (Some("unknown"), Some("time"))
    );
}

#[test]
fn the_commands_in_the_help_work_in_both_languages() {
    let folder = tempfile::tempdir().unwrap();
    for lang in ["en", "ru"] {
        let help = stdout(&format!("cipher --help --lang {lang}"));
        let lines =
            Vec::from_iter(help.lines().filter_map(|line| line.trim().strip_prefix("igolka ")));
        assert_eq!(lines.len(), 7);
        for line in lines {
            let mut command = command(&format!("{line} --lang {lang} --time-limit 0.2"));
            command.current_dir(folder.path());
            assert!(finish(command, "").status.success(), "{line}");
        }
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, says) in [
        ("crack --text ' '", "empty"),
        ("crack playfair --text abc", "playfair"),
        ("crack --text abc --crib abcd", "longer"),
        ("crack --text abc --crib ab --at 3", "from 1 to 2"),
        ("crack --text abc --crib да", "one language"),
        ("crack --text abc --pin z=e", "“z”"),
        ("crack --text abc --pin a=th", "X=e"),
        ("crack vigenere --text abc --pin a=e", "--crib"),
        ("crack --text abc --model Cargo.toml", "not a language model"),
        ("encrypt vigenere --key a1 --text abc", "“1”"),
        ("encrypt pad --key ab --text abc", "3 letters"),
        ("decrypt nomenclator --key Cargo.toml --text 1", "line 1"),
        ("forge --text abc --plain no", "3, not 2"),
    ] {
        let output = finish(command(&format!("cipher {arguments}")), "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8(output.stderr).unwrap().contains(says), "{arguments}");
    }
}
