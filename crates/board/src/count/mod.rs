//! Counts placements by the method that suits the piece, and their classes by Burnside's lemma.

pub(crate) mod nested;
mod queens;
mod queens_kernel;
mod rooks;

use igolka_engines::subset::{self, Quotient};
use igolka_engines::{Stage, Stop};
use igolka_graph::standing::method_name;
use num_bigint::BigUint;

use crate::solver::Solver;

/// How many placements have as many items as `example`, and the name of the method.
pub(crate) fn placements(
    solver: &Solver,
    example: &[u32],
) -> Result<(BigUint, &'static str), Stop> {
    let (task, budget) = (&solver.arena.task, solver.budget);
    let pieces = example.len() + solver.arena.given();
    budget.begin(Stage::Counting);
    if let Some(count) = rooks::guards(task, pieces) {
        return Ok((count, "formula"));
    } else if let Some(count) = nested::count(&solver.arena, example.len(), budget) {
        return Ok((count?, "line-by-line"));
    } else if let Some(count) = queens::count(task, pieces, budget) {
        return Ok((count?, "queens-kernel"));
    }
    let (model, budget) = solver.model()?;
    let (count, method) = match example.len() == solver.standing.bound {
        true => subset::count_optima(model, example, &budget)?,
        false => subset::count(model, example.len(), false, &budget)?,
    };
    Ok((count, method_name(method)))
}

/// The number of classes is the mean, over the symmetries, of the placements that each one keeps.
pub(crate) fn classes(solver: &Solver, size: usize, count: BigUint) -> Result<BigUint, Stop> {
    let arena = &solver.arena;
    solver.budget.begin(Stage::Classifying);
    if let Some(classes) = rooks::full_classes(&arena.task, size) {
        return Ok(classes);
    }
    let group = arena.group();
    if group.len() == 1 {
        return Ok(count);
    }
    let (model, budget) = solver.model()?;
    let board = arena.task.board.size;
    let group: Vec<Vec<u32>> =
        group.iter().map(|each| arena.permutation(|s| each.square(s, board))).collect();
    // Conjugate symmetries keep equally many: `a` and `b` are conjugate if `k a = b k` for some `k`.
    let conjugate = |a: &[u32], b: &[u32]| {
        let after = |first: &[u32], then: &[u32], item: usize| then[first[item] as usize];
        group.iter().any(|k| (0..k.len()).all(|item| after(a, k, item) == after(k, b, item)))
    };
    let mut kept = vec![count];
    for (index, symmetry) in group.iter().enumerate().skip(1) {
        kept.push(match group[..index].iter().position(|earlier| conjugate(earlier, symmetry)) {
            Some(twin) => kept[twin].clone(),
            None => {
                budget.check()?;
                let quotient = Quotient::new(model, symmetry).model;
                let budget = budget.less_memory(quotient.bytes());
                subset::count(&quotient, size, size == solver.standing.bound, &budget)?.0
            }
        });
    }
    let (classes, remainder) =
        num_integer::div_rem(kept.iter().sum::<BigUint>(), group.len().into());
    assert!(
        remainder == BigUint::ZERO || budget.is_rehearsal(),
        "Burnside's sum is a multiple of the group's order"
    );
    Ok(classes)
}
