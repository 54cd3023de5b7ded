//! Keeps docs/books.md true.

use crate::common::answer;

#[test]
fn igolka_finds_what_the_page_says_and_each_verdict_follows() {
    let page = std::fs::read_to_string("../../docs/books.md").unwrap();
    let rows = Vec::from_iter(
        page.lines().filter(|line| line.contains("| `") && !line.contains("`igolka`")),
    );
    assert!(rows.len() > 30);
    for row in rows {
        let cells = Vec::from_iter(row.split('|').map(|cell| cell.trim_matches([' ', '*', '`'])));
        let ["", _, book, found, verdict, arguments, field, ""] = cells[..] else {
            panic!("{row}")
        };
        assert_eq!(answer(arguments)[field].to_string().trim_matches('"'), found, "{row}");
        let follows = match book {
            _ if book == found => "confirmed",
            _ if book.ends_with('?') => "settled",
            _ => "corrected",
        };
        assert_eq!(verdict, follows, "{row}");
    }
}
