//! `igolka route` and `graph euler` on real files.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use crate::common::{answer, refusal, stdout, verify};

fn saved(folder: &Path, name: &str, text: &str) -> String {
    fs::write(folder.join(name), text).unwrap();
    shlex::try_quote(folder.join(name).to_str().unwrap()).unwrap().into_owned()
}

#[test]
fn koenigsberg_has_no_walk_and_its_postman_is_proved_by_a_dual() {
    let bridges = answer("graph euler example:koenigsberg");
    assert_eq!(
        (&bridges["status"], bridges["odd"].as_array().unwrap().len()),
        (&json!("impossible"), 4)
    );
    let mut round = answer("route postman example:koenigsberg");
    assert_eq!((&round["value"], verify("--strict", round.to_string())), (&json!(9), Some(0)));
    round["evidence"][1]["dual"]["prices"][0] = json!(5);
    assert_eq!(verify("", round.to_string()), Some(1));
}

#[test]
fn a_tour_is_saved_with_its_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let towns = saved(folder.path(), "towns.csv", "town;lat;lon\n<A&B>;0;0\n=C;0;2\nD;0;1\n");
    let file = |name: &str| {
        stdout(&format!(
            "route tsp {towns} --from d --to =c --output {}",
            saved(folder.path(), name, "")
        ));
        fs::read_to_string(folder.path().join(name)).unwrap()
    };
    assert!(file("out.tour").ends_with("TOUR_SECTION\n3\n1\n2\n-1\nEOF\n"));
    assert_eq!(file("out.csv"), "order,name\n1,D\n2,<A&B>\n3,'=C\n");
    assert!(file("out.gpx").contains(r#"<rtept lat="0" lon="0"><name>&lt;A&amp;B&gt;</name>"#));
    let map: Value = serde_json::from_str(&file("out.geojson")).unwrap();
    assert_eq!(
        map["features"][0]["geometry"]["coordinates"],
        json!([[1.0, 0.0], [0.0, 0.0], [2.0, 0.0]])
    );
    assert!(refusal(&format!("route tsp {towns} --from Dd")).contains("did you mean “D”"));
    assert!(refusal("route postman example:koenigsberg --output round.gpx").contains("latitudes"));
}

#[test]
fn stations_and_lines_are_named_by_the_tables_beside_the_connections() {
    let folder = tempfile::tempdir().unwrap();
    let links = saved(
        folder.path(),
        "my.connections.csv",
        "station1,station2,line,time\n1,2,1,2\n2,3,2,4\n",
    );
    saved(
        folder.path(),
        "my.stations.csv",
        "id,latitude,longitude,name\n1,1,1,Oak\n2,1,2,Elm\n3,2,2,Ash\n",
    );
    saved(folder.path(), "my.lines.csv", "line,name,colour\n1,Red,FF0000\n2,Blue,0000FF\n");
    let journey = answer(&format!(
        "route stations {links} --change 90s --picture {}",
        saved(folder.path(), "map.svg", "")
    ));
    assert_eq!((&journey["value"], &journey["witness"][1]), (&json!(7.5), &json!("Elm")));
    assert!(fs::read_to_string(folder.path().join("map.svg")).unwrap().contains("#0000ff"));
}

#[test]
fn a_feed_keeps_its_calendar_its_frequencies_and_its_night_trains() {
    let folder = tempfile::tempdir().unwrap();
    let days = "monday,tuesday,wednesday,thursday,friday,saturday,sunday";
    for (name, text) in [
        ("stops", "stop_id,stop_name,parent_station\na,Oak,\nb,Elm,\nb1,Elm 1,b\nc,Ash,\nd,Fir,\n"),
        ("routes", "route_id,route_short_name\nr,Red\ns,Blue\n"),
        ("trips", "route_id,service_id,trip_id\nr,all,first\ns,work,second\ns,feast,slow\n"),
        (
            "calendar",
            &format!(
                "service_id,{days},start_date,end_date\nall,1,1,1,1,1,1,1,20260101,20261231\nwork,1,1,1,1,1,0,0,20260101,20261231\n"
            ),
        ),
        ("calendar_dates", "service_id,date,exception_type\nwork,20260501,2\nfeast,20260501,1\n"),
        ("frequencies", "trip_id,start_time,end_time,headway_secs\nsecond,23:00:00,25:00:00,600\n"),
        (
            "stop_times",
            "trip_id,arrival_time,departure_time,stop_id,stop_sequence\n\
             first,23:59:00,23:59:00,b,2\nfirst,23:55:00,23:55:00,a,1\n\
             second,6:00:00,6:00:00,b1,1\nsecond,,,c,2\nsecond,6:06:00,6:06:00,d,3\n\
             slow,24:30:00,24:30:00,b1,1\nslow,24:40:00,24:40:00,c,2\nslow,24:50:00,24:50:00,d,3\n",
        ),
    ] {
        saved(folder.path(), &format!("{name}.txt"), text);
    }
    let feed =
        format!("route stations {}", shlex::try_quote(folder.path().to_str().unwrap()).unwrap());
    for (flags, minutes) in [
        ("", 10),
        ("--change 3", 13),
        ("--timetable 2026-03-04", 11),
        ("--timetable 04.03.2026 --change 3m", 21),
        ("--timetable 20260501", 55),
    ] {
        let journey = answer(&format!("{feed} {flags}"));
        assert_eq!(
            (&journey["status"], &journey["value"]),
            (&json!("proved"), &json!(minutes)),
            "{flags}"
        );
    }
    assert!(
        stdout(&format!("{feed} --timetable 2026-03-04")).contains("24:00–24:06  Blue: Elm → Fir")
    );
    assert!(refusal(&format!("{feed} --timetable 2030-01-01")).contains("2026-12-31"));
}

#[test]
fn a_tour_that_is_cut_short_says_so() {
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), fastrand::Rng::with_seed(1));
    let points: String = (0..3000).map(|_| format!("{},{}\n", rng.f64(), rng.f64())).collect();
    let file = saved(folder.path(), "points.csv", &format!("x,y\n{points}"));
    let tour = answer(&format!("route tsp {file} --time-limit 0.01"));
    assert_eq!(
        (&tour["status"], &tour["stats"]["stopped"]),
        (&json!("best-found"), &json!("time"))
    );
}
