use igolka_rules::route::Metric;

use super::*;

fn read(text: &str) -> Cities {
    cities(text, &Wanted::default())
        .unwrap_or_else(|cause| panic!("{cause}: {text}"))
        .content
        .cities
}

fn edges(text: &str, measure: Measure) -> Vec<String> {
    let network = network(text, &Wanted { measure, ..Wanted::default() }).unwrap().content;
    let mark = if network.directed { ">" } else { "-" };
    let edge = |it: &Edge| {
        format!("{} {} {}", network.names(&[it.from, it.to]).join(mark), it.length, it.name)
    };
    network.edges.iter().map(|it| edge(it).trim_end().to_owned()).collect()
}

#[test]
fn every_layout_of_a_matrix_reads_alike() {
    let tsplib = |layout: &str, numbers: &str| {
        format!(
            "DIMENSION: 4\nEDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT:{layout}\nEDGE_WEIGHT_SECTION\n{numbers}\nEOF"
        )
    };
    for text in [
        tsplib("FULL_MATRIX", "-1 1 2 3\n1 -1 4 5 2 4\n-1 6 3 5 6 -1"),
        tsplib("UPPER_ROW", "1 2 3 4 5 6"),
        tsplib("LOWER_COL", "1 2 3 4 5 6"),
        tsplib("LOWER_ROW", "1 2 4 3 5 6"),
        tsplib("UPPER_COL", "1 2 4 3 5 6"),
        tsplib("UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"),
        tsplib("LOWER_DIAG_COL", "0 1 2 3 0 4 5 0 6 0"),
        tsplib("LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0"),
        tsplib("upper_diag_col", "0 1 0 2 4 0 3 5 6 0"),
        "4\n0 1 2 3\n1 0 4 5\n2 4 0 6\n3 5 6 0\n".into(),
        "Distances\n\n;w;x;y;z\nw;0;1;2;3\nx;1;0;4;5\ny;2;4;0;6\nz;3;5;6,0;0\n".into(),
        "km,a,b,c,d\na\nb,1\nc,2,4\nd,3,5,6\n".into(),
        ",a,b,c,d\n,km,km,km,km\na\nb,1\nc,2,4\nd,3,5,6\n".into(),
        ",a,b,c,d\na,-,1,2,3\nb,,-,4,5\nc,,,-,6\nd,,,,-\n".into(),
        "a,b,c,d\n0,1,2,3\n1,0,4,5\n2,4,0,6\n3,5,6,0\n".into(),
        "a,0,1,2,3\nb,1,0,4,5\nc,2,4,0,6\nd,3,5,6,0\n".into(),
    ] {
        let Cities::Matrix(matrix) = read(&text) else { panic!("{text}") };
        let rows: Vec<u8> = matrix.rows.iter().flatten().map(|length| length.0 as u8).collect();
        assert_eq!(rows, [0, 1, 2, 3, 1, 0, 4, 5, 2, 4, 0, 6, 3, 5, 6, 0], "{text}");
    }
}

#[test]
fn points_are_found_in_any_columns() {
    for (text, metric, name) in [
        ("x,y\n1.5,-2\n3,4\n", Metric::Straight, "1"),
        ("1.5 -2\n3 4\n", Metric::Straight, "1"),
        ("7 1.5 -2\n8 3 4\n", Metric::Straight, "7"),
        ("Oak,1.5,-2\nElm,3,4\n", Metric::Straight, "Oak"),
        ("Trip\nid;Latitude;Longitude;Town\n1;-2;1,5;Oak\n2;4;3;Elm\n", Metric::GreatCircle, "Oak"),
        ("пункт;долгота;широта\nДуб;1°30′ в. д.;2 S\nВяз;3;4\n", Metric::GreatCircle, "Дуб"),
        (
            "EDGE_WEIGHT_TYPE: MAN_2D\nNODE_COORD_SECTION\n001 1.5e0 -2\n2 3 4\n",
            Metric::Manhattan,
            "1",
        ),
    ] {
        let Cities::Points(points) = read(text) else { panic!("{text}") };
        assert_eq!(points.coordinates, [[1.5, -2.0], [3.0, 4.0]], "{text}");
        assert_eq!((points.metric, points.names[0].as_str()), (metric, name), "{text}");
    }
    assert!(matches!(read("1 2 5\n2 3 4\n3 1 9\n"), Cities::Roads(_)));
    assert!(matches!(read(",a,b,c\na,,1,\nb,1,,2\nc,,2,\n"), Cities::Roads(_)));
}

#[test]
fn edges_keep_their_copies_lengths_names_and_directions() {
    let (distance, time) = (Measure::Distance, Measure::Time);
    assert_eq!(edges("a,b,4\na,b,2\nb,b,1\n", distance), ["a-b 4", "a-b 2", "b-b 1"]);
    assert_eq!(edges("from,to,bridge\na,b,Old\n", distance), ["a-b 1 Old"]);
    assert_eq!(edges("a,b,Red,3\nb,c,Red,2\n", time), ["a-b 3 Red", "b-c 2 Red"]);
    assert_eq!(edges("station1,station2,line,time\n1,2,7,3\n", time), ["1-2 3 7"]);
    assert_eq!(edges("km,to,from,seconds\n9,b,a,90\n", time), ["a-b 1.5"]);
    assert_eq!(edges("km,to,from,seconds\n9,b,a,90\n", distance), ["a-b 9"]);
    assert_eq!(
        edges("digraph { a -> b [label=Old, len=2]; a -> b }", distance),
        ["a>b 2 Old", "a>b 1"]
    );
    assert_eq!(edges("a: b, b\nb: a, a, c\n", distance), ["a-b 1", "a-b 1", "b-c 1"]);
    let matrix = ",a,b,c\na,0,2,0\nb,2,0,1\nc,0,1,0\n";
    assert_eq!(edges(matrix, Measure::Crossings), ["a-b 1", "a-b 1", "b-c 1"]);
    assert_eq!(edges(matrix, distance), ["a-b 2", "b-c 1"]);
}

#[test]
fn thousands_are_told_from_decimals() {
    for ([first, second], length, is_guess) in [
        (["1,500", "7.5"], 1500.0, false),
        (["1.500", "7,5"], 1500.0, false),
        (["1 500,5", "980"], 1500.5, false),
        (["1,500", "7,5"], 1.5, false),
        (["1.500", "980"], 1.5, false),
        (["1,500", "980"], 1500.0, true),
        (["1,500", "2,250"], 1.5, true),
    ] {
        let text = format!("from\tto\tkm\na\tb\t{first}\nb\tc\t{second}\n");
        let Loaded { content, warnings } = network(&text, &Wanted::default()).unwrap();
        assert_eq!((content.edges[0].length.0, !warnings.is_empty()), (length, is_guess), "{text}");
    }
    let german = network("from;to;km\na;b;1.500\nb;c;980\n", &Wanted::default()).unwrap();
    assert_eq!((german.content.edges[0].length.0, german.warnings.len()), (1500.0, 1));
    assert_eq!(["(0.5)", "0.5-", "0°30′W"].map(points::angle), [Some(-0.5); 3]);
}

#[test]
fn a_fault_is_told_with_its_line() {
    for (text, words) in [
        ("x,y\n1,2\n#N/A,3\n", "line 3: “#N/A” is not a number"),
        ("city,lat,lon\nA,1,2\nB,,3\n", "line 3: “B” lacks a coordinate"),
        ("city,lat,lon\nA,1,2\nB,95,3\n", "line 3: the coordinates of “B”"),
        ("city,lat,pop\nA,1,2\n", "line 1: a column holds latitudes"),
        ("from,to,km\na,b,1\nb,c,-5\n", "line 3: a length cannot be negative"),
        ("from,to,km\na,b,far\n", "line 2: “far” is not a number"),
        ("from,to,km\na,b,1\nb,,5\n", "line 3: an edge has only one end"),
        (",a,b,c\na,0,1,2\nb,1,0,3\n", "3 rows"),
        ("TYPE: CVRP\nDIMENSION: 2\n", "line 1: TYPE “CVRP”"),
        (
            "DIMENSION: 2\nEDGE_WEIGHT_TYPE: ATT\nNODE_COORD_SECTION\n1 0 0\n",
            "line 3: DIMENSION is 2",
        ),
    ] {
        let cause = cities(text, &Wanted::default()).map(drop).unwrap_err().to_string();
        assert!(cause.contains(words), "{cause}");
    }
}
