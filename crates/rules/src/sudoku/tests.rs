use serde_json::{Value, json};

use super::*;
use crate::forgery::{evidence, refuses};
use crate::proof::tests::has_solution;

const SOLUTION: &str = "1342243131244213";

fn puzzle(grid: &str) -> Puzzle {
    serde_json::from_value(json!({"grid": grid, "size": 4})).unwrap()
}

fn solved() -> Value {
    json!({
        "status": "proved", "value": SOLUTION, "unique": true, "second": null,
        "witness": [[1, 3, 4, 2], [2, 4, 3, 1], [3, 1, 2, 4], [4, 2, 1, 3]],
        "evidence": [evidence("value", "witness", "search"), evidence("bound", "search", "sat")],
    })
}

#[test]
fn forged_solutions_are_refused() {
    let forgeries = [
        ("/value", json!("1342243131244231")),
        ("/value", json!("1342")),
        ("/witness/0/0", json!(2)),
        ("/question/grid", json!("2...2.3.3.2...1.")),
        ("/unique", json!(false)),
        ("/unique", json!(null)),
        ("/second", json!(SOLUTION)),
        ("/status", json!("impossible")),
        ("/evidence/1/by", json!("theorem")),
        ("/evidence/1/by", json!("lrat")),
    ];
    refuses(&Solve::new(puzzle("....2.3.3.2...1.")), solved(), &forgeries);
}

#[test]
fn regions_diagonals_and_marks_bind_a_solution() {
    let digits = Symbols::default().digits(SOLUTION, 4).unwrap();
    let solves = |fields: Value| {
        let mut stored = json!({"grid": ".".repeat(16), "size": 4});
        stored.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let puzzle: Puzzle = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(serde_json::to_value(&puzzle).unwrap(), stored);
        puzzle.is_solved_by(&digits)
    };
    assert!(
        solves(json!({"marks": {"r1c2": [1, 3]}})) && !solves(json!({"marks": {"r1c2": [1, 2]}}))
    );
    let (plain, shape) =
        (Symbols::default().digits("1234341221434321", 4).unwrap(), Shape::new(4).unwrap());
    assert!(solves(json!({"diagonal": true})) && shape.is_solved(&[0; 16], &plain));
    assert!(!shape.with_diagonals().is_solved(&[0; 16], &plain));
    assert!(!solves(json!({"regions": [1, 1, 1, 2, 3, 1, 2, 2, 3, 3, 4, 2, 3, 4, 4, 4]})));
}

#[test]
fn only_a_repeated_digit_is_a_clash_by_theorem() {
    let fields = json!({
        "status": "impossible", "value": null, "unique": null, "witness": null,
        "clash": ["r1c1", "r2c2"], "evidence": [evidence("impossible", "theorem", "repeated-digit")],
    });
    let forgeries = [
        ("/clash/1", json!("r1c1")),
        ("/clash/1", json!("r3c3")),
        ("/clash/1", json!("r9c9")),
        ("/clash", json!(["r1c2", "r1c3"])),
    ];
    refuses(&Solve::new(puzzle("1....1....1.....")), fields, &forgeries);
}

#[test]
fn no_step_may_remove_a_true_candidate_or_place_a_false_one() {
    let mut fields = solved();
    (fields["rating"], fields["level"]) = (json!(2.6), json!("medium"));
    fields["steps"] = json!([
        {"technique": "locked-candidates", "remove": ["r1c1=3"], "pattern": ["r1c2=3"]},
        {"technique": "naked-single", "place": "r1c1=1"},
        {"technique": "naked-single", "place": "r1c2=3"},
    ]);
    fields["evidence"].as_array_mut().unwrap().push(evidence("value", "witness", "techniques"));
    let forgeries = [
        ("/steps/0/remove/0", json!("r1c1=1")),
        ("/steps/0/pattern/0", json!("r1c7=1")),
        ("/steps/1/place", json!("r1c1=3")),
        ("/steps/2/place", json!("r1c1=1")),
        ("/steps/2/place", json!("r1c3=4")),
        ("/rating", json!(2.0)),
        ("/level", json!("easy")),
    ];
    refuses(&Explain::new(puzzle("..42243131244213")), fields, &forgeries);
}

#[test]
fn forged_counts_and_new_puzzles_are_refused() {
    let claims =
        [evidence("value", "witness", "search"), evidence("count", "search", "backtracking")];
    let fields =
        json!({"status": "proved", "count": "72", "witness": SOLUTION, "evidence": claims});
    let forgeries =
        [("/count", json!("0")), ("/count", json!(null)), ("/witness", json!("1".repeat(16)))];
    refuses(&Count::new(puzzle("1...............")), fields, &forgeries);

    let mut question = Generate::new(Shape::new(4).unwrap());
    (question.symmetry, question.difficulty) = (Symmetry::HalfTurn, Some(Level::Easy));
    let made = json!({
        "grid": "1...2.3..1.4...3", "solution": SOLUTION, "clues": 6, "minimal": false,
        "hardest": "hidden-single", "level": "easy", "rating": 1.2,
    });
    let forgeries = [
        ("/puzzles/0/grid", json!("1...2.3..1.4..1.")),
        ("/puzzles/0/grid", json!("2...2.3..1.4...3")),
        ("/puzzles/0/clues", json!(5)),
        ("/question/difficulty", json!("hard")),
        ("/question/count", json!(2)),
    ];
    refuses(
        &question,
        json!({"status": "proved", "puzzles": [made], "evidence": claims}),
        &forgeries,
    );
}

#[test]
fn the_formula_has_a_solution_when_the_puzzle_has_another() {
    let solution = Symbols::default().digits(SOLUTION, 4).unwrap();
    let has = |grid, except| has_solution(&formula::formula(&puzzle(grid), except).unwrap());
    assert!(has("....2.3.3.2...1.", None) && !has("....2.3.3.2...1.", Some(&solution)));
    assert!(has("....2.3.3.2.....", Some(&solution)) && !has("12....3.......4.", None));
}
