//! Surveys, and forged answers.

use serde_json::{Value, json};

use super::*;
use crate::forgery::{evidence, refuses};

const LO_SHU: [[i64; 3]; 3] = [[4, 9, 2], [3, 5, 7], [8, 1, 6]];

fn rows<const N: usize>(rows: [[i64; N]; N]) -> Vec<Vec<Number>> {
    rows.iter().map(|row| row.map(Number::from).to_vec()).collect()
}

fn fields(outcome: impl Serialize, status: &str, evidence: Value) -> Value {
    let mut fields = json!(outcome);
    (fields["status"], fields["evidence"]) = (json!(status), json!([evidence]));
    fields
}

fn found(rows: Vec<Vec<Number>>) -> Value {
    fields(Square::of(rows), "proved", evidence("value", "witness", ""))
}

#[test]
fn kinds_of_square_are_told_apart() {
    let kinds = |it: Survey| [it.normal, it.semimagic, it.associative, it.pandiagonal];
    assert_eq!(kinds(Survey::of(&rows(LO_SHU))), [true, true, true, false]);
    let khajuraho = [[7, 12, 1, 14], [2, 13, 8, 11], [16, 3, 10, 5], [9, 6, 15, 4]];
    assert_eq!(kinds(Survey::of(&rows(khajuraho))), [true, true, false, true]);
    let shifted = Survey::of(&rows(LO_SHU.map(|row| row.map(|number| number - 5))));
    assert_eq!((shifted.value, shifted.missing), (Some(Number(0)), vec![5, 6, 7, 8, 9]));
    let semimagic = Survey::of(&rows([LO_SHU[1], LO_SHU[0], LO_SHU[2]]));
    assert_eq!(
        json!(semimagic.failing),
        json!([{"line": "diagonal", "sum": 18}, {"line": "antidiagonal", "sum": 24}])
    );
    assert_eq!(kinds(semimagic), [true, true, false, false]);
}

#[test]
fn a_false_survey_is_refused() {
    let question = Check::new(rows(LO_SHU));
    let forgeries = [
        ("/value", json!(16)),
        ("/pandiagonal", json!(true)),
        ("/missing", json!([1])),
        ("/status", json!("impossible")),
        ("/evidence/0/by", json!("search")),
        ("/question/rows/0/0", json!(5)),
        ("/question/rows/0/0", json!(i128::MAX.to_string())),
        ("/question/rows/2", json!([8, 1])),
        ("/question/rows", json!([])),
    ];
    let survey = Survey::of(&question.rows);
    refuses(&question, fields(survey, "proved", evidence("value", "witness", "")), &forgeries);
}

#[test]
fn a_false_square_is_refused() {
    let forgeries = [
        ("/value", json!(14)),
        ("/witness/1/1", json!(6)),
        ("/witness", json!(null)),
        ("/question/order", json!(4)),
        ("/evidence", json!([])),
    ];
    refuses(&Make::new(3), found(rows(LO_SHU)), &forgeries);
    let fives = Square::of(rows([[5; 3]; 3]));
    let mut answer = Answer::new(Make::new(3), Status::Proved, fives);
    answer.evidence.push(Evidence::new(About::Value, By::Witness, ""));
    assert_eq!(answer.check().unwrap_err(), message!("fault-not-normal"));
    let none =
        fields(Square::default(), "impossible", evidence("impossible", "theorem", "order-two"));
    refuses(&Make::new(2), none, &[("/question/order", json!(3)), ("/value", json!(5))]);
}

#[test]
fn a_completion_keeps_to_its_question() {
    let mut givens = vec![vec![None; 3]; 3];
    givens[0][0] = Some(4);
    let forgeries = [
        ("/question/rows/0/0", json!(2)),
        ("/question/sum", json!(18)),
        ("/question/numbers/1", json!(8)),
        ("/question/numbers/1", json!(i64::MAX)),
    ];
    refuses(&Complete::new(givens.clone(), None), found(rows(LO_SHU)), &forgeries);
    let question = Complete { repeats: true, ..Complete::new(givens.clone(), None) };
    refuses(&question, found(rows([[4; 3]; 3])), &[("/question/repeats", json!(false))]);

    givens[0] = vec![Some(4), Some(9), Some(1)];
    let none =
        fields(Square::default(), "impossible", evidence("impossible", "theorem", "full-lines"));
    let forgeries = [
        ("/question/rows/0/2", json!(2)),
        ("/question/numbers/1", json!(10)),
        ("/evidence/0/method", json!("repeated-given")),
    ];
    refuses(&Complete::new(givens, None), none, &forgeries);
}

#[test]
fn counts_must_fit_each_other() {
    let claims = [evidence("count", "search", ""), evidence("classes", "theorem", "eight-images")];
    let fields =
        json!({"status": "proved", "value": 15, "count": "8", "classes": "1", "evidence": claims});
    let forgeries =
        [("/count", json!("9")), ("/value", json!(16)), ("/evidence/0/by", json!("theorem"))];
    refuses(&Count::new(3), fields, &forgeries);
}
