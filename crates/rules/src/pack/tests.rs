use serde_json::json;

use super::*;
use crate::forgery::{evidence, refuses};
use crate::{Optimal, Question};

fn amount(text: &str) -> Amount {
    text.parse().unwrap()
}

fn items(sizes: &[u64]) -> Vec<Item> {
    sizes.iter().map(|&size| Item::new(size)).collect()
}

#[test]
fn amounts_are_exact() {
    assert_eq!([amount("0.1"), amount("0,2")].into_iter().sum::<Amount>(), amount("3e-1"));
    for text in ["0", "12.05", "0.000000000001", "18446744073709551615.5"] {
        assert_eq!(amount(text).to_string(), text);
        assert_eq!(serde_json::from_value::<Amount>(json!(amount(text))).unwrap(), amount(text));
    }
    for text in ["", ".", "-1", "1.2.3", "nan", "1e", "1e-13", "1e400", "18446744073709551616"] {
        assert!(text.parse::<Amount>().is_err(), "{text}");
    }
}

#[test]
fn questions_past_the_limits_are_refused() {
    let many = Item { quantity: usize::MAX, ..Item::new(1) };
    assert!(Fill::new(5, vec![many.clone(), many]).validate().is_err());
    assert!(Fill::new(u64::MAX, vec![Item::new(amount("0.5"))]).validate().is_err());
    assert!(Bins::new(5, Vec::new()).validate().is_err());
    let dear = Item { value: u64::MAX.into(), quantity: 2, ..Item::new(1) };
    assert!(Knapsack::new(5, vec![dear]).validate().is_err());
}

#[test]
fn forged_loads_are_refused() {
    let witness = evidence("value", "witness", "");
    let fields = json!({"status": "proved", "value": 10, "bound": 10, "witness": [1, 2],
        "evidence": [witness, evidence("bound", "theorem", "common-divisor")]});
    let forgeries = [
        ("/value", json!("10.5")),
        ("/bound", json!(11)),
        ("/witness", json!([1, 3])),
        ("/witness", json!([0, 1])),
        ("/question/items/0/size", json!(5)),
        ("/question/items/2/size", json!(7)),
        ("/evidence/1/method", json!("capacity")),
        ("/status", json!("impossible")),
    ];
    let question = Fill::new(11, items(&[4, 6, 8]));
    refuses(&question, fields, &forgeries);
    assert!(question.score(&[1, 1]).is_err());
    assert!(Fill { kerf: amount("1.01"), ..question.clone() }.score(&[1, 2]).is_err());
    assert!(Fill { kerf: amount("1"), ..question }.score(&[1, 2]).is_ok());
}

#[test]
fn forged_tolls_are_refused() {
    let item = |size: u64| Item { value: (size + 10).into(), ..Item::new(size) };
    let dual = json!({"claim": "", "about": "bound", "by": "dual", "dual": {"toll": 10}});
    let fields = json!({"status": "proved", "value": 29, "bound": 29, "witness": [1, 3],
        "evidence": [evidence("value", "witness", ""), dual]});
    let forgeries = [
        ("/evidence/1/dual/toll", json!(0)),
        ("/evidence/1/dual/toll", json!(i64::MIN)),
        ("/evidence/1/dual/toll", json!(i64::MAX)),
        ("/evidence/1", evidence("bound", "theorem", "dantzig")),
        ("/question/capacity", json!(13)),
        ("/witness", json!([1, 2])),
    ];
    refuses(&Knapsack::new(9, [3, 4, 6].map(item).into()), fields, &forgeries);
}

#[test]
fn forged_plans_are_refused() {
    let dual = json!({"claim": "", "about": "bound", "by": "dual", "dual": {"weights": [1, 1]}});
    let fields = json!({"status": "proved", "value": 3, "bound": 3,
        "witness": [[1, 1], [1, 1], [2]], "evidence": [evidence("value", "witness", ""), dual]});
    let forgeries = [
        ("/witness/2", json!([])),
        ("/witness/2", json!([1])),
        ("/witness", json!([[1, 1, 1], [1], [2]])),
        ("/evidence/1/dual/weights", json!([1, 0])),
        ("/evidence/1/dual/weights", json!([0, 0])),
        ("/evidence/1/dual/weights", json!([1])),
        ("/evidence/1", evidence("bound", "theorem", "martello-toth")),
        ("/question/capacity", json!(21)),
    ];
    let question = Bins::new(20, vec![Item { quantity: 4, ..Item::new(7) }, Item::new(8)]);
    refuses(&question, fields, &forgeries);
    assert!(question.obstacles().is_empty());
}
