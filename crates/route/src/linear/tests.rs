use std::sync::Arc;

use fastrand::Rng;
use igolka_engines::Budget;

use super::*;

/// Random rows, of which the programme starts with the first two.
struct Hidden(Vec<Row>, usize);

impl Model for Hidden {
    fn lasting_rows(&self) -> usize {
        2
    }

    fn whole_columns(&self) -> usize {
        self.1
    }

    fn step(&self) -> i64 {
        1
    }

    fn separate(&self, x: &[f64], _: &[Arc<Row>], _: &mut Rng) -> Vec<Row> {
        self.0.iter().filter(|row| row.violation(x) > WHOLE).cloned().collect()
    }
}

#[test]
fn branch_and_cut_agrees_with_trying_every_point() {
    let (mut rng, mut feasible) = (Rng::with_seed(1), 0);
    for round in 0..300 {
        let dearest = [9, 1_000_000_000][round % 2];
        let columns: Vec<_> =
            (0..7).map(|_| Column { cost: rng.i64(0..dearest), low: 0, high: 2 }).collect();
        let mut row = |_| {
            let entries =
                (0..7).map(|at| (at, rng.i32(-2..5))).filter(|entry| entry.1 != 0).collect();
            Row::at_least(entries, rng.i64(0..9))
        };
        let mut model = Hidden((0..6).map(&mut row).collect(), 7);
        model.0[0].is_equation = true;
        let points = (0..3u32.pow(7))
            .map(|code| (0..7).map(|at| f64::from(code / 3u32.pow(at) % 3)).collect());
        let keeps = |x: &Vec<f64>| {
            model.0[0].violation(x) == 0.0 && model.0.iter().all(|row| row.violation(x) <= 0.0)
        };
        let cost =
            |x: Vec<f64>| x.iter().zip(&columns).map(|(&x, it)| x as i64 * it.cost).sum::<i64>();
        let least = points.filter(keeps).map(cost).min();
        let rows = model.0[..2].iter().cloned().map(Arc::new).collect();
        let programme = Programme::new(columns, rows, None, 1e-3);
        let budget = Budget::default().with_threads(1 + round % 3);
        let outcome = branch_and_cut(&programme, &model, [0, 15 * dearest], &budget, &|_, _| {});
        assert_eq!(
            (outcome.solution.map(|_| outcome.bound), outcome.stop),
            (least, None),
            "{round}"
        );
        feasible += usize::from(least.is_some());
    }
    assert!((100..300).contains(&feasible), "{feasible}");
}
