//! Holds every method against trying all subsets, on small random models with a symmetry.

use std::ops::ControlFlow;
use std::sync::Arc;

use fastrand::Rng;
use num_bigint::BigUint;

use super::search::Search;
use super::trail::Task;
use super::*;
use crate::cover::Dual;
use crate::frontier::{self, Target};
use crate::{Budget, Cpu, Lists, packing};

/// A random graph that a quarter turn of its vertices keeps, and that turn.
pub(super) fn symmetric_graph(
    rng: &mut Rng,
    vertices: u32,
    percent: u8,
) -> (Vec<Vec<u32>>, Vec<u32>) {
    let turn = |v: u32| match v {
        _ if v < vertices / 4 * 4 => v / 4 * 4 + (v + 1) % 4,
        _ if v ^ 1 < vertices => v ^ 1,
        _ => v,
    };
    let mut graph = vec![Vec::new(); vertices as usize];
    for (mut a, mut b) in (0..vertices).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if rng.u8(..100) < percent {
            for _ in 0..4 {
                (a, b) = (turn(a), turn(b));
                if !graph[a as usize].contains(&b) {
                    graph[a as usize].push(b);
                    graph[b as usize].push(a);
                }
            }
        }
    }
    (graph, (0..vertices).map(turn).collect())
}

/// Packings, and plain, total and independent domination, by turns.
pub(super) fn model_of(graph: &[Vec<u32>], turn: &[u32], kind: u64) -> Model {
    let open: Lists = graph.iter().cloned().collect();
    let closed =
        graph.iter().zip(0..).map(|(list, own)| list.iter().copied().chain([own])).collect();
    let model = match kind % 4 {
        0 => {
            let cliques = packing::greedy_cliques(&open, 0..graph.len() as u32);
            Model::packing(open, cliques)
        }
        1 => Model::covering(closed, graph.len()),
        2 => Model::covering(open, graph.len()),
        _ => Model::covering(closed, graph.len()).with_conflicts(open),
    };
    model.with_symmetries(vec![turn.to_vec()])
}

pub(super) fn is_solution(model: &Model, set: &[u32]) -> bool {
    let meets = |list: &[u32]| list.iter().any(|item| set.contains(item));
    model.coverers.iter().all(meets) && !set.iter().any(|&item| meets(model.conflicts.of(item)))
}

fn all_solutions(model: &Model) -> Vec<Vec<u32>> {
    let subset =
        |mask: u32| (0..model.items() as u32).filter(|item| mask >> item & 1 == 1).collect();
    (0..1 << model.items()).map(subset).filter(|set: &Vec<u32>| is_solution(model, set)).collect()
}

fn small_cases() -> impl Iterator<Item = (Model, Vec<Vec<u32>>, Budget)> {
    (0..120).map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let (vertices, percent) = (rng.u32(0..14), rng.u8(2..16));
        let (graph, turn) = symmetric_graph(&mut rng, vertices, percent);
        let model = model_of(&graph, &turn, seed);
        let cpu = if rng.bool() { Cpu::detect() } else { Cpu::portable() };
        let solutions = all_solutions(&model);
        (model, solutions, Budget::default().with_cpu(cpu).with_threads(rng.usize(1..4)))
    })
}

pub(super) fn by_search(model: &Model, size: usize, budget: &Budget) -> BigUint {
    let mut search = Search::new(model, Task::Count, size, "test", budget).unwrap();
    while !search.advance(1_000_000, budget).unwrap() {}
    search.total()
}

fn by_sweep(model: &Model, target: Target, counting: bool, budget: &Budget) -> Ending {
    let dual = || (model.goal == Goal::Fewest).then(|| Arc::new(Dual::of(model, budget)));
    let mut sweep = frontier::sweep(model, target, counting, dual, budget).unwrap();
    sweep.advance(target.size, f64::INFINITY, budget).unwrap().unwrap()
}

pub(super) fn from_scratch(model: &Model) -> Start {
    let bound = if model.goal == Goal::Most { model.items() } else { 0 };
    Start { solution: None, bound, enough: None, offset: 0, promising: None, effort: None }
}

#[test]
fn search_and_sweep_count_every_size() {
    for (model, solutions, budget) in small_cases() {
        let turn = &model.symmetries[0];
        let quotient = Quotient::new(&model, turn).model;
        for size in 0..=model.items() + 1 {
            let of_size = solutions.iter().filter(|set| set.len() == size);
            let fixed =
                |set: &&Vec<u32>| set.iter().all(|&item| set.contains(&turn[item as usize]));
            let counts = [of_size.clone().count(), of_size.filter(fixed).count()];
            for (model, expected) in [&model, &quotient].into_iter().zip(counts) {
                assert_eq!(by_search(model, size, &budget), expected.into(), "{size} {model:?}");
                let swept = by_sweep(model, Target { size, exactly: true }, true, &budget);
                assert_eq!(swept.count, expected.into(), "{size} {model:?}");
            }
        }
    }
}

#[test]
fn optima_are_found_traced_counted_and_listed() {
    for (model, mut solutions, budget) in small_cases() {
        let sizes = solutions.iter().map(Vec::len);
        let best = if model.goal == Goal::Most { sizes.max() } else { sizes.min() };
        let optimum = optimise(&model, from_scratch(&model), &budget);
        assert_eq!(optimum.solution.as_ref().map(Vec::len), best);
        let (Some(best), Some(solution)) = (best, optimum.solution) else {
            assert!(optimum.bound > model.items());
            continue;
        };
        assert!(is_solution(&model, &solution) && optimum.bound == best);
        assert!(optimum.dual.is_none_or(|dual| dual.bound() <= best));

        let anything = if model.goal == Goal::Most { 0 } else { model.items() };
        let traced = by_sweep(&model, Target { size: anything, exactly: false }, false, &budget);
        assert!(traced.solution.is_some_and(|set| set.len() == best && is_solution(&model, &set)));

        solutions.retain(|set| set.len() == best);
        assert_eq!(count_optima(&model, &solution, &budget).unwrap().0, solutions.len().into());
        let mut listed = Vec::new();
        let keep = |set: &[u32]| {
            listed.push(set.to_vec());
            ControlFlow::Continue(())
        };
        list(&model, best, &budget, keep).unwrap();
        listed.iter_mut().for_each(|set| set.sort_unstable());
        listed.sort();
        solutions.sort();
        assert_eq!(listed, solutions);
    }
}

/// Too large for trying all subsets, and sparse enough for the relaxation and for spilled shards.
#[test]
fn search_and_sweep_agree_on_larger_models() {
    for seed in 0..24 {
        let mut rng = Rng::with_seed(seed);
        let vertices = rng.u32(36..48);
        let (graph, turn) = symmetric_graph(&mut rng, vertices, 2);
        let model = model_of(&graph, &turn, seed);
        let budget = Budget::default().with_threads(1 + seed as usize % 3);
        let Some(solution) = optimise(&model, from_scratch(&model), &budget).solution else {
            continue;
        };
        let size = solution.len();
        let swept = by_sweep(&model, Target { size, exactly: false }, true, &budget);
        assert_eq!((swept.size, swept.count), (Some(size), by_search(&model, size, &budget)));
    }
}

#[test]
fn counts_pass_128_bits() {
    let pairs: Lists = (0..300).map(|item| [item ^ 1]).collect();
    let model = Model::packing(pairs.clone(), packing::greedy_cliques(&pairs, 0..300));
    let (count, method) = count(&model, 150, true, &Budget::default()).unwrap();
    assert_eq!((count, method), (BigUint::from(1u8) << 150u32, Method::Sweep));
}
