//! Charts, in a terminal and in files.

use igolka_picture::{
    Axis, Bar, Bars, Chart, Column, Columns, Curve, Format, Panel, Scene, Segment, TerminalStyle,
    View,
};

const ASCII: TerminalStyle = TerminalStyle { colour: false, unicode: false, width: 40 };

fn scene(chart: Chart) -> Scene {
    Scene { columns: 1, panels: vec![Panel { caption: String::new(), view: View::Chart(chart) }] }
}

fn columns(heights: &[f64]) -> Chart {
    let column = |(index, &height): (usize, &f64)| Column {
        label: index.to_string(),
        height,
        is_highlighted: index == 1,
        figures: vec![height.to_string()],
    };
    let columns = heights.iter().enumerate().map(column).collect();
    Chart::Columns(Columns {
        title: "n".into(),
        headings: vec!["h".into()],
        columns,
        ..Columns::default()
    })
}

fn curve(heights: &[f64]) -> Chart {
    let points: Vec<_> = heights.iter().enumerate().map(|(x, &y)| [x as f64, y]).collect();
    let mark = points.get(1).map(|&point| (point, "peak".to_owned()));
    Chart::Curve(Curve { points, mark, level: Some((3.0, "limit".into())), ..Curve::default() })
}

fn bars(cuts: &[f64]) -> Chart {
    let segment = |(index, ends): (usize, &[f64])| Segment {
        from: ends[0],
        to: ends[1],
        label: (ends[1] - ends[0]).to_string(),
        colour: (index < 2).then_some(index as u32),
    };
    let segments = cuts.windows(2).enumerate().map(segment).collect();
    let bar = Bar { label: "a\x1bb".into(), note: "ok".into(), segments };
    let across = Axis { title: "cm".into(), ..Axis::default() };
    Chart::Bars(Bars { across, range: [0.0, 32.0], bars: vec![bar] })
}

#[test]
fn a_few_columns_are_rows_with_their_figures() {
    let expected = format!("n  h\n0  1  {}\n1  3  {}\n", ":".repeat(10), "#".repeat(30));
    assert_eq!(scene(columns(&[1.0, 3.0])).terminal(ASCII).unwrap(), expected);
}

#[test]
fn segments_stand_over_their_ticks() {
    let expected = "\
a b |[===10===][=5=]......15.......   ok
    ++----+----+----+----+----+----+-
     0    5   10   15   20   25   30
                    cm
";
    assert_eq!(scene(bars(&[0.0, 10.0, 15.0, 30.0])).terminal(ASCII).unwrap(), expected);
}

#[test]
fn a_curve_shows_its_mark_and_its_level() {
    let text = scene(curve(&[0.0, 2.0, 1.0])).terminal(ASCII).unwrap();
    let row = |start: &str| text.lines().find(|line| line.starts_with(start)).unwrap();
    assert!(row("3 +").ends_with("---") && row("2 +").ends_with('@') && row("0 +") == "0 +*");
    assert!(text.ends_with("@ peak\n   - limit\n"), "{text}");
}

#[test]
fn any_numbers_are_drawn_and_fit_the_terminal() {
    let many: Vec<f64> = (0..500).map(f64::from).collect();
    for numbers in [&[][..], &[0.0], &[5.0, 5.0], &[9.0, f64::NAN, -4.0, 1e18], &many] {
        for scene in [columns, curve, bars].map(|chart| scene(chart(numbers))) {
            let text = scene.terminal(ASCII).unwrap();
            assert!(text.lines().all(|line| line.chars().count() <= ASCII.width), "{text}");
            for format in [Format::Svg, Format::Tikz] {
                let file = String::from_utf8(scene.render(format).unwrap()).unwrap();
                assert!(!file.contains("NaN"));
            }
        }
    }
    assert!(scene(columns(&many)).render(Format::Png).unwrap().starts_with(b"\x89PNG"));
}
