//! Forged answers, and the reach of the theorems.

use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};

const FIRST: [[u16; 3]; 3] = [[1, 2, 3], [2, 3, 1], [3, 1, 2]];
const SECOND: [[u16; 3]; 3] = [[1, 2, 3], [3, 1, 2], [2, 3, 1]];

#[test]
fn a_false_pair_is_refused() {
    let claims = [evidence("value", "witness", "")];
    let fields =
        json!({"status": "proved", "value": 2, "witness": [FIRST, SECOND], "evidence": claims});
    let forgeries = [
        ("/value", json!(3)),
        ("/witness/1", json!(FIRST)),
        ("/witness/1", json!([[1, 1, 1], [2, 2, 2], [3, 3, 3]])),
        ("/witness/1/0/0", json!(0)),
        ("/witness/1/0", json!([1, 2])),
        ("/witness", json!([FIRST])),
        ("/question/order", json!(4)),
        ("/question/squares", json!(1)),
        ("/evidence/0/by", json!("search")),
    ];
    refuses(&Orthogonal::new(3), fields, &forgeries);
}

#[test]
fn theorems_exclude_only_what_they_should() {
    let most = |order| {
        let is_open =
            |&squares: &usize| Orthogonal { order, squares, shuffle: false }.obstacle().is_none();
        (1..=order).rev().find(is_open).unwrap()
    };
    assert_eq!([2, 5, 6, 9, 10, 12, 14, 21, 22, 30].map(most), [1, 4, 2, 8, 9, 11, 10, 17, 18, 25]);
    let claims = [evidence("impossible", "theorem", "bruck-ryser")];
    let fields = json!({"status": "impossible", "evidence": claims});
    let forgeries = [("/question/squares", json!(10)), ("/question/order", json!(13))];
    refuses(&Orthogonal { squares: 11, ..Orthogonal::new(14) }, fields, &forgeries);
}

#[test]
fn a_false_completion_is_refused() {
    let mut rows = vec![vec![None; 3]; 3];
    rows[1][0] = Some(2);
    let claims = [evidence("value", "witness", "")];
    let fields = json!({"status": "proved", "value": 1, "witness": [FIRST], "evidence": claims});
    let forgeries =
        [("/witness/0", json!(SECOND)), ("/witness/0/2/2", json!(1)), ("/value", json!(2))];
    refuses(&Complete::new(rows.clone()), fields, &forgeries);

    rows[2][0] = Some(2);
    let claims = [evidence("impossible", "theorem", "given-twice")];
    let forgeries = [("/question/rows/2/0", json!(3)), ("/question/rows/2/2", json!(4))];
    refuses(&Complete::new(rows), json!({"status": "impossible", "evidence": claims}), &forgeries);
}

#[test]
fn counts_must_fit_each_other() {
    let claims =
        [evidence("classes", "search", ""), evidence("count", "theorem", "reduced-squares")];
    let fields = json!({"status": "proved", "count": "576", "reduced": "4", "evidence": claims});
    let forgeries = [("/count", json!("575")), ("/reduced", json!("5")), ("/count", json!(null))];
    refuses(&Count::new(4), fields, &forgeries);
}
