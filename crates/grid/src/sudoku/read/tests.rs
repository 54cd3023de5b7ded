use super::*;

const LINE: &str =
    "..........2..5.8.14..3....9.1...7...6.......2...8...4.3....2..57.9.6..3..........";

fn read(text: &str) -> Result<Vec<Puzzle>, String> {
    let items = items(text, &Options::default()).map_err(|fault| fault.to_string())?;
    items.iter().map(|item| item.puzzle().map_err(|fault| fault.to_string())).collect()
}

fn lines_of(text: &str) -> Vec<String> {
    read(text)
        .unwrap_or_else(|fault| panic!("{fault}\n{text}"))
        .iter()
        .map(|puzzle| puzzle.symbols().line(puzzle.clues()))
        .collect()
}

/// The puzzle's rows, with these between the cells, for the empty ones, and around each row.
fn rows(gap: &str, blank: &str, [before, after]: [&str; 2]) -> Vec<String> {
    let cells: Vec<String> = characters(LINE).map(|cell| cell.replace('.', blank)).collect();
    cells.chunks(9).map(|row| format!("{before}{}{after}\n", row.join(gap))).collect()
}

#[test]
fn every_way_to_write_one_puzzle_reads_alike() {
    let bare = ["", ""];
    let framed = |rule: &str| {
        let boxed =
            |row: &String| format!("| {} | {} | {} |\n", &row[..5], &row[6..11], &row[12..17]);
        rows(" ", ".", bare)
            .chunks(3)
            .map(|band| format!("{rule}\n{}", band.iter().map(boxed).collect::<String>()))
            .collect::<String>()
    };
    let labelled: String =
        ('A'..).zip(rows(" ", ".", bare)).map(|(label, row)| format!("{label} | {row}")).collect();
    let cut: String =
        rows("\t", "", bare).iter().map(|row| format!("{}\n", row.trim_end())).collect();
    for text in [
        LINE.to_owned(),
        format!("My puzzles\nquizzes,rating\n{},3.4\n", LINE.replace('.', "0")),
        format!("17 {LINE} # hard"),
        rows(",", "", ["", ","]).concat().replace('\n', "").strip_suffix(',').unwrap().to_owned(),
        rows("", ".", ["", " "]).concat().replace('\n', ""),
        rows("", "-", bare).concat(),
        rows("", "x", bare).concat(),
        format!("Grid 01\n2026-12-25\n{}", rows("", "0", bare).concat()),
        format!(
            "#AAuthor\n[Puzzle]\n{}[State]\n{}",
            rows("", ".", bare).concat(),
            "123456789\n".repeat(9)
        ),
        format!("[code]\n{}[/code]", framed("+-------+-------+-------+")),
        framed("├───────┼───────┼───────┤").replace('|', "│"),
        format!("    1 2 3 4 5 6 7 8 9\n{labelled}"),
        rows(", ", "0", ["[", "],"]).concat(),
        rows(",", "", bare).concat(),
        format!("Судоку;;;;;;;;\n\n{}", rows(";", "", bare).concat()),
        format!("A,B,C,D,E,F,G,H,I\n{}", rows("\",\"", "", ["\"", "\""]).concat()),
        rows("\t", "0", ["\t\t", "\t"]).concat(),
        rows(" | ", " ", ["| ", " |"]).concat(),
        cut,
        format!(
            "<?xml version='1.0'?>\n<opensudoku><!-- <game data='1'/> -->\n<game\n data='{LINE}'/></opensudoku>"
        ),
    ] {
        assert_eq!(lines_of(&text), [LINE], "{text}");
    }
    for twice in [rows("", ".", bare).concat() + "\n", rows(",", "0", bare).concat() + ",,,,,,,,\n"]
    {
        assert_eq!(lines_of(&twice.repeat(2)), [LINE, LINE]);
    }
}

#[test]
fn other_sizes_keep_their_symbols() {
    let large = |row: &str, empty: &str| format!("{row}\n{}", format!("{empty}\n").repeat(15));
    for (first, blank) in
        [("0123456789ABCDEF", "."), ("123456789abcdefg", "0"), ("ABCDEFGHIJKLMNOP", ".")]
    {
        let line = first.to_uppercase() + &".".repeat(240);
        assert_eq!(lines_of(&large(first, &blank.repeat(16))), [line.as_str()]);
        assert_eq!(lines_of(&line), [line.as_str()]);
    }
    let numbers = lines_of(&large("16 . . . . . . . . . . . . . . 1", &". ".repeat(16)));
    assert!(numbers[0].starts_with("16 . .") && lines_of(&numbers[0]) == numbers);
    assert_eq!(lines_of(&"1.....2.........\n".repeat(16)).len(), 16);
    assert_eq!(
        read(&"1.|..|..\n".repeat(6)).unwrap()[0].shape(),
        &Shape::with_boxes(2, 3).unwrap()
    );
}

#[test]
fn pencil_marks_and_regions_are_kept() {
    let marked = &read("12 3 4 12\n4 12 12 3\n3 124 12 4\n12 4 3 12").unwrap()[0];
    assert_eq!((marked.allowed(0), marked.allowed(1), marked.allowed(9)), (0b11, 0b100, 0b1011));
    let jigsaw = regions("aaab\ncabb\nccdb\ncddd").unwrap();
    for text in
        ["1............... 1112312233423444", "1...\n....\n....\n....\n\n1112\n3122\n3342\n3444"]
    {
        assert_eq!(read(text).unwrap().iter().map(Puzzle::shape).collect::<Vec<_>>(), [&jigsaw]);
    }
    assert!(read("1............... 1234341221434321").unwrap()[0].shape().is_ordinary());
}

#[test]
fn faults_name_their_line_and_cause() {
    let changed = |gap, blank, row: &str| {
        let mut rows = rows(gap, blank, ["", ""]);
        rows[3] = row.to_owned();
        rows.concat()
    };
    for (text, line, cause) in [
        ("12345".to_owned(), 1, "5 cells"),
        (format!("\n{}", &LINE[1..]), 2, "80 cells"),
        (format!("{LINE}\n{}\n{LINE}", &LINE[17..]), 2, "64 cells"),
        (format!("{LINE}\n{}", LINE.replace('8', "?")), 2, "“?” in r2c7"),
        (changed("", ".", ".1...7..\n"), 4, "8 cells"),
        (changed("", ".", ".1...q...\n"), 4, "“q” in r4c6"),
        (changed(" ", ".", ". 12 . . . 7 . . .\n"), 4, "“12” in r4c2"),
        (changed("", ".", ""), 8, "at row 8"),
        (changed(",", "", ",1,,,,7,,,,\n"), 4, "10 cells"),
        (changed(",", "", ""), 8, "at row 8"),
        (rows(",", "", ["", ""]).concat() + ",,,,,,,,\n", 1, "margin"),
    ] {
        let fault = read(&text).unwrap_err();
        assert!(
            fault.contains(&format!("line {line}:")) && fault.contains(cause),
            "{fault}\n{text}"
        );
    }
}

#[test]
fn damaged_texts_never_panic() {
    let mut rng = fastrand::Rng::with_seed(6);
    let texts =
        [LINE.to_owned(), rows(",", "", ["", ""]).concat(), rows(" ", ".", ["|", "|"]).concat()];
    let mut refused = 0;
    for _ in 0..3000 {
        let mut text: Vec<char> = texts[rng.usize(..3)].chars().collect();
        for _ in 0..rng.usize(1..6) {
            let start = rng.usize(..=text.len());
            let end = text.len().min(start + [0, 1, 150][rng.usize(..3)]);
            text.splice(start..end, rng.choice("\n\n,\t| -0A9я<[#".chars().collect::<Vec<_>>()));
        }
        refused += usize::from(read(&text.into_iter().collect::<String>()).is_err());
    }
    assert!((1500..3000).contains(&refused));
}
