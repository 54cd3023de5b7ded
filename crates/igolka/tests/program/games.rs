//! `igolka game`, through the real program.

use crate::common::{answer, command, finish, stdout, verify};
use serde_json::json;

fn dialogue(arguments: &str, typed: &str) -> String {
    let output = finish(command(&format!("game {arguments} --play")), typed);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn each_game_has_its_fields_and_a_changed_one_is_refused() {
    let cases = [
        ("nim 5 4 3", "/moves", json!(["3:1"]), json!(["3:2"])),
        ("nim 1 1 1 --misere", "/value", json!("loss"), json!("win")),
        ("take 10^30+1 --moves 1..3", "/moves", json!([1]), json!([2])),
        ("octal 0.137", "/start", json!(52), json!(53)),
        ("pick15 --after 3,5,8", "/moves", json!([4]), json!([9])),
        ("envelopes 20 --goal best", "/value", json!("3407275/8868288"), json!("1/2")),
        ("envelopes 20 --skip 7", "/value", json!("1281/80"), json!("16")),
        ("dice d4 - 3 --at-most -1", "/distribution/-2", json!("1/4"), json!("1/2")),
        ("dice 4к6вл3", "/mean", json!("15869/1296"), json!("12")),
        ("monopoly --board us", "/exact/Go To Jail", json!("0"), json!("1/40")),
    ];
    for (arguments, place, truth, forgery) in cases {
        let mut answer = answer(&format!("game {arguments}"));
        assert_eq!(verify("--strict", answer.to_string()), Some(0), "{arguments}");
        assert_eq!(std::mem::replace(answer.pointer_mut(place).unwrap(), forgery), truth);
        assert_eq!(verify("", answer.to_string()), Some(1), "{arguments}");
    }
}

#[test]
fn each_game_is_drawn_in_russian_too() {
    let folder = tempfile::tempdir().unwrap();
    let games = ["nim 0 2^70", "take", "octal 0.0", "pick15", "envelopes 1", "dice 7", "monopoly"];
    for (number, game) in games.into_iter().enumerate() {
        let path = folder.path().join(format!("{number}.svg"));
        let text = stdout(&format!("game {game} --lang ru --picture {}", path.display()));
        assert!(!text.contains("--picture") && !text.contains('{'), "{text}");
        assert!(std::fs::read_to_string(path).unwrap().starts_with("<svg"));
    }
}

#[test]
fn a_game_without_a_period_says_how_far_it_looked() {
    let answer = answer("game octal officers 10^9 --time-limit 0.01");
    assert_eq!((&answer["status"], &answer["period"]), (&json!("unknown"), &json!(null)));
    assert!(answer["searched"].as_u64() > Some(0));
}

#[test]
fn bad_input_is_refused_with_the_cause() {
    let cases = [
        ("nim 3 -1", "“-1” is not a heap"),
        ("take 5 --moves 0,1", "each from 1"),
        ("take 5 --moves 1..99999999999", "10000 amounts"),
        ("octal 0.78", "from 0 to 7"),
        ("octal 0.77 --play", "at least one heap"),
        ("pick15 --after 5,5", "already taken"),
        ("envelopes 20 --skip 20", "at most 19"),
        ("dice 1001d6", "1000 dice"),
        ("monopoly --board paris", "london, us"),
    ];
    for (arguments, cause) in cases {
        let output = finish(command(&format!("game {arguments}")), "");
        let complaint = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn a_person_can_win_lose_err_and_leave() {
    let won = dialogue("take 9", "4\n19\nwhat\n2\nundo\nhint\n1\n3\n3\n");
    for words in ["has only 9", "“what” is not a move", "I take 3", "Try: 1", "You win!"] {
        assert!(won.contains(words), "{won}");
    }
    assert!(dialogue("nim 2 --misere --second", "1\n").ends_with("I win.\n"));
    assert!(dialogue("octal kayles 3", "1 1 1\n1\n").ends_with("You win!\n"));
    assert!(dialogue("pick15 --after 3,5,8,1", "5\n2\n").ends_with("1 + 5 + 9 = 15. I win.\n"));
    assert!(dialogue("pick15", "5\n").ends_with("unfinished.\n"));
}
