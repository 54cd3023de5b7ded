//! The constructions and the count against the rules, and the reader.

use igolka_engines::Cpu;

use super::*;

#[test]
fn every_order_but_2_is_made() {
    for order in 1..=70 {
        let answer = make(&Make::new(order));
        answer.check().unwrap();
        assert_eq!(answer.outcome.survey.normal, order != 2);
    }
}

/// Fills the cells row by row, and drops a branch only when a row or a column is wrong.
fn count_plainly(order: usize, cells: &mut Vec<i64>) -> u64 {
    let (sum, filled) = (normal_sum(order), cells.len());
    if filled == order * order {
        return square(cells).survey.value.is_some().into();
    }
    let rest_of_row = sum - cells[filled / order * order..].iter().sum::<i64>();
    let rest_of_column = sum - cells.iter().skip(filled % order).step_by(order).sum::<i64>();
    let numbers = match (filled % order == order - 1, filled / order == order - 1) {
        (true, _) => rest_of_row..=rest_of_row,
        (_, true) => rest_of_column..=rest_of_column,
        _ => 1..=rest_of_row,
    };
    let mut count = 0;
    for number in numbers.filter(|number| (1..=(order * order) as i64).contains(number)) {
        if !cells.contains(&number) {
            cells.push(number);
            count += count_plainly(order, cells);
            cells.pop();
        }
    }
    count
}

#[test]
fn counts_agree_with_plain_search_and_with_frenicle() {
    for budget in [Budget::default().with_threads(3), Budget::default().with_cpu(Cpu::portable())] {
        for order in 1..=3 {
            assert_eq!(count::squares(order, &budget), Ok(count_plainly(order, &mut Vec::new())));
        }
        assert_eq!(count::squares(4, &budget), Ok(8 * 880));
    }
}

#[test]
fn a_square_is_found_in_whatever_surrounds_it() {
    let expected = [[4, 9, 2], [3, -5, 7], [8, 1, 6]].map(|row| row.map(Number::from));
    let forms = [
        "4 9 2 / 3 -5 7 / 8 1 6",
        "[[4, 9, 2], [3, −5, 7], [8, 1, 6]]",
        "Lo Shu, order 3\n\n4 9 2\n3 -5 7\n8 1 6\nFrom a book",
        "sep=;\n;Square;;;\n;;;;\n;4;9,0;2;\n;;;;\n;3;-5;7;\n;8;1;\"6\";",
        "A,B,C\n4,9,2\n3,-5,7\n8,1,6.0",
        "| a | b | c |\n|---|---|---|\n| 4 | 9 | 2 |\n| 3 | -5 | 7 |\n| 8 | 1 | 6 |",
        "Sum 15\n┌───┐ 15\n│ 4 9 2 │ 15\n│ 3 -5 7 │ 5!\n│ 8 1 6 │ 15\n└───┘\n 15 5! 15",
    ];
    for text in forms {
        assert_eq!(read::whole(text).unwrap(), expected, "{text}");
    }
    let faults = [
        ("4 9 2\n3 5\n8 1 6", "line 2"),
        ("4 9 2\n3 5 7", "2 rows"),
        ("4 9 2\n3 S 7\n8 1 6", "“S”"),
        ("4;9;2\n3;1.000;7\n8;1;6", "1.000"),
        ("4;9;2\n3;;7\n8;1;6", "magic complete"),
    ];
    for (text, says) in faults {
        assert!(read::whole(text).unwrap_err().to_string().contains(says), "{text}");
    }
}

#[test]
fn blanks_may_fill_whole_rows_and_columns() {
    let expected = [[None; 3], [None, Some(5), None], [None; 3]];
    for text in [",,\n,5,\n,,", "\t\t\n\t5\t\n\t\t", ". _ ?\nx 5 -\n* . .", "0 0 0\n0 5 0\n0 0 0"] {
        assert_eq!(read::partial(text, false).unwrap(), expected, "{text}");
    }
    assert_eq!(read::partial("0 .\n. .", false).unwrap()[0][0], Some(0));
}
