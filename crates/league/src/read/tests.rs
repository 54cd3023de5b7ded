//! One small season, in every form.

use igolka_messages::Message;
use igolka_rules::league::Season;

use super::*;

const CSV: &str = "Date,Home,Away,Score\n2023-12-30,Rovers,1. FC Town,2-1\n2024-01-13,City 05,Rovers,0-0\n\
                   2024-01-20,1. FC Town,City 05,\n";

fn read(text: &str, change: impl Fn(&mut Settings)) -> Result<Season, Message> {
    let mut settings = Settings::default();
    change(&mut settings);
    season(&Listing::read(text)?, &settings)
}

fn summary(season: &Season) -> String {
    let teams = season.teams.iter().map(|team| format!("{} {}", team.name, team.points));
    let fixtures = season.fixtures.iter().map(|it| format!("{} v {}", it.home, it.away));
    Vec::from_iter(teams.chain(fixtures)).join(", ")
}

#[test]
fn dated_forms_agree_on_any_day() {
    let forms = [
        "Итоги;;;;\n;;;;\nДата;Хозяева;Гости;Голы хозяев;Голы гостей\n30.12.2023;Rovers;1. FC Town;2;1\n\
         13 января 2024;City 05;rovers;0;0\n20.01.24;1. FC Town;City 05;;\n",
        "12/30/23,Rovers,2,1,1. FC Town\n01/13/24,City 05,0,0,Rovers\n01/20/24,1. FC Town,,,City 05\n",
        "Date\tMatch\tResult\n45290\tRovers - 1. FC Town\tH\n45304\tCity 05 v Rovers\tD\n\
         45311\t1. FC Town vs City 05\tpostponed\n",
        "= League 2023/24\n\nMatchday 1\n[Sat Dec/30]\n  15.30  Rovers  2-1 (0-1)  1. FC Town\n\
         [Sat Jan/13]\n  City 05  0-0  Rovers\n[Jan/20]\n  1. FC Town  -  City 05  [postponed]\n",
        "» Matchday 1\n  Sat Dec 30 2023\n    15:30  Rovers  v 1. FC Town  2-1 (0-1)\n    (Lee 5', 9'; Orr 80')\n\
         Sat Jan 13\n  City 05  v Rovers  0-0\n  Sat Jan 20\n  1. FC Town  v City 05\n",
        "30.12.2023 Rovers — 1. FC Town 2:1\n13.01.2024 City 05 0 - 0 Rovers\n20.01.2024 1. FC Town - City 05\n",
        r#"{"rounds": [{"matches": [
            {"date": "2023-12-30", "team1": {"name": "Rovers"}, "team2": {"name": "1. FC Town"},
             "score1": 2, "score2": 1},
            {"date": "2024-01-13", "team1": "City 05", "team2": "Rovers", "score": {"ft": [0, 0]}},
            {"date": "2024-01-20", "team1": "1. FC Town", "team2": "City 05", "score": {}}]}]}"#,
    ];
    assert_eq!(
        summary(&read(CSV, |_| ()).unwrap()),
        "Rovers 4, City 05 1, 1. FC Town 0, 1. FC Town v City 05"
    );
    for as_of in [None, "2023-12-30".parse().ok(), "12 Jan 2024".parse().ok()] {
        let on_the_day = |text| read(text, |settings| settings.as_of = as_of);
        forms.iter().for_each(|text| assert_eq!(on_the_day(text), on_the_day(CSV), "{text}"));
    }
}

#[test]
fn standings_and_cross_tables_are_read() {
    for text in [
        "Pos,Team,P,Pts\n1,Ash,5,10\n2,Elm,5,-2\n\nHome,Away\nElm,Ash\n",
        "Команда;В;Н;П;О\nAsh;3;1;1;10\nElm;0;0;5;-2\nElm;Ash\n",
        "Club  Points\nAsh   10\nElm   -2\n\nElm - Ash\n",
        "Ash 10\nElm -2\nElm v Ash\n",
    ] {
        assert_eq!(summary(&read(text, |_| ()).unwrap()), "Ash 10, Elm -2, Elm v Ash", "{text}");
    }
    let crossed = read(",A,B,C\nA,x,1-0,2-2\nB,0-3,x,\nC,1-0,0-0,x\n", |_| ()).unwrap();
    assert_eq!(summary(&crossed), "A 7, C 5, B 1, B v C");
}

#[test]
fn settings_change_the_points_and_the_fixtures() {
    let changed = read(CSV, |settings| {
        (settings.points, settings.rounds) = ("2,1,0".parse().unwrap(), Some(2));
        settings.deductions = vec![("town".into(), 6)];
    });
    let changed = changed.unwrap();
    assert_eq!(
        (changed.teams[0].points, changed.teams[2].points, changed.supplied),
        (3, -6, Some(3))
    );
    let published = "Div,Date,HomeTeam,AwayTeam,FTHG,FTAG,FTR\nE0,14/08/93,Ash,Elm,0,3,A\n,,,\n";
    assert_eq!(summary(&read(published, |_| ()).unwrap()), "Elm 3, Ash 0, Elm v Ash");
    let hockey = read("A - B 3:2 ОТ\nB - A 4:0", |it| it.points = "3,2,1,0".parse().unwrap());
    assert_eq!(summary(&hockey.unwrap()), "B 4, A 2");
    let ended = read("Тур 1: A (1878) 1-0 B\nB 0-0 (0-0) A (1878)\n== Playoffs\nB 1-0 A", |_| ());
    assert_eq!(summary(&ended.unwrap()), "A (1878) 4, B 1");
    let totalled = read("Team,Points\nAsh,3\nElm,4\nTotal,7\nHome,Away\nAsh,Elm", |_| ()).unwrap();
    assert_eq!(summary(&totalled), "Elm 4, Ash 3, Ash v Elm");
    let replayed = read("A v B postponed\nB v A\nA v B 1-0", |_| ()).unwrap();
    assert_eq!(summary(&replayed), "A 3, B 0, B v A");
}

#[test]
fn faults_name_their_place() {
    let twice = format!("{CSV}2024-02-01,Rovers,1. FC Town,1-1\n");
    let slip = "Ash - Oak 1:0\nOak - Elm 1:0\nElm - Ash 1:0\nOak - Ash\nElm - Oakk\nAsh - Elm";
    for (text, says) in [
        (twice.as_str(), "line 5: Rovers v 1. FC Town is listed twice"),
        (&CSV.replace("2-1", "2-x"), "line 2: “2-x”"),
        (&CSV.replace("2-1", "02-Jan"), "line 2: “02-Jan”"),
        (&CSV.replace("2023-12-30", "03/04/2023"), "2023-04-03 or 2023-03-04"),
        (&CSV.replace("2023-12-30", "2023-02-30"), "line 2: “2023-02-30”"),
        (&CSV.replace("City 05,Rovers", "Rovers,Rovers"), "line 3"),
        ("A v B 1-x\nB v A", "line 1: “1-x”"),
        ("Home,Away,HG,AG\nA,B,1,\n", "line 2"),
        ("Team,Points\nAsh,\nElm,4\nOak,2\nHome,Away\nOak,Elm", "line 2"),
        (slip, "line 5: “Oakk” has only 1 match"),
        ("NAME: burma14\n1 16.47 96.10\n", "no match"),
    ] {
        let fault = read(text, |it| it.as_of = "2024-01-01".parse().ok()).unwrap_err().to_string();
        assert!(fault.contains(says), "{fault}");
    }
    let fault = read("Ash 3\nElm 4\nAsh v Elms", |_| ()).unwrap_err().to_string();
    assert!(fault.contains("line 3") && fault.contains("“Elm”"), "{fault}");
}
