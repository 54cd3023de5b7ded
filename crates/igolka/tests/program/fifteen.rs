//! `igolka fifteen`, through the real program.

use crate::common::{answer, command, finish, stdout};

const HARD: &str =
    "15,14,0,4,11,1,6,13,7,5,8,9,3,2,10,12 --goal 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15";

#[test]
fn an_easy_position_builds_no_database_and_a_hard_one_needs_no_cache() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &str, cache: &str| {
        let mut command = command(&format!("fifteen solve {arguments}"));
        command.env("IGOLKA_CACHE", folder.path().join(cache));
        String::from_utf8(finish(command, "").stdout).unwrap()
    };
    assert!(run("1 2 3 4 5 6 7 8 9 10 11 12 15 13 14 0", "cache").starts_with("18 moves"));
    assert!(!folder.path().join("cache").exists());
    std::fs::write(folder.path().join("file"), "").unwrap();
    assert!(
        run(&format!("{HARD} --memory 100M"), "file/cache").starts_with("66 moves: the fewest")
    );
}

#[test]
fn a_limit_leaves_a_solution_and_a_bound() {
    let answer = answer(&format!("fifteen solve {HARD} --memory 3M --time-limit 0.001"));
    assert_eq!(answer["status"], "best-found");
    assert!(answer["bound"].as_u64() <= Some(66) && answer["value"].as_u64() >= Some(66));
}

#[test]
fn a_file_may_hold_many_positions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.txt");
    std::fs::write(&path, "\u{feff}Two puzzles\r\n1 2 3 0 4 5\r\n2 1 3 4 5 0\r\n").unwrap();
    let arguments = format!("fifteen solve {} --size 3x2", path.display());
    let list = answer(&arguments);
    assert_eq!(
        (&list["answers"][0]["value"], &list["answers"][1]["status"]),
        (&2.into(), &"impossible".into())
    );
    assert!(stdout(&arguments).contains("1) 2: 4 5\n2) impossible"));
}
