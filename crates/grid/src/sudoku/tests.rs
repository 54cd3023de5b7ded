use std::collections::BTreeSet;

use fastrand::Rng;
use igolka_engines::{Budget, Cpu};
use igolka_rules::sudoku::*;
use igolka_rules::{Answer, Question, Status};

use super::explain::{Sheet, next};
use super::nine::{Found, Grid, Kernel, Limits};
use super::web::{Web, allowed};
use super::*;

/// Arto Inkala's puzzle of 2012.
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn checked<Q: Question>(answer: Answer<Q>) -> Q::Outcome {
    answer.check().unwrap();
    assert!(answer.status.is_exact());
    answer.outcome
}

fn nine(line: &str) -> Puzzle {
    Puzzle::new(Shape::new(9).unwrap(), Symbols::default().digits(line, 9).unwrap()).unwrap()
}

/// Every solution, by filling the cell with the fewest digits that no unit of it holds.
fn naive(shape: &Shape, grid: &mut Vec<u8>, found: &mut Vec<Vec<u8>>, most: usize) {
    let fits = |grid: &[u8], at: usize, digit: u8| {
        let mut units = shape.units().iter().filter(|unit| unit.1.contains(&at));
        units.all(|unit| unit.1.iter().all(|&other| other == at || grid[other] != digit))
    };
    let options = |at: usize| {
        (at, (1..=shape.size() as u8).filter(|&digit| fits(grid, at, digit)).collect::<Vec<_>>())
    };
    let empty = (0..grid.len()).filter(|&at| grid[at] == 0).map(options);
    let Some((at, digits)) = empty.min_by_key(|cell| cell.1.len()) else {
        return found.extend(shape.is_solved(grid, grid).then(|| grid.clone()));
    };
    for digit in digits {
        if found.len() < most {
            grid[at] = digit;
            naive(shape, grid, found, most);
        }
    }
    grid[at] = 0;
}

fn solutions(puzzle: &Puzzle, most: usize) -> Vec<Vec<u8>> {
    let mut found = Vec::new();
    naive(puzzle.shape(), &mut puzzle.clues().to_vec(), &mut found, most);
    found
}

fn made(shape: &Shape, count: usize, change: impl Fn(&mut Generate)) -> Vec<Made> {
    let mut question = Generate::new(shape.clone());
    question.count = count;
    change(&mut question);
    checked(generate(&question, &Budget::default()).unwrap()).puzzles
}

fn shapes() -> Vec<Shape> {
    let jigsaw = read::regions("11122 11222 33344 35544 35554").unwrap();
    let six = Shape::new(6).unwrap();
    vec![Shape::new(4).unwrap(), jigsaw, six.with_diagonals(), six]
}

/// Full grids with some cells emptied, and now and then a wrong clue.
fn spoilt(shape: &Shape, count: usize, kept: f64) -> Vec<Puzzle> {
    let mut rng = Rng::with_seed(3);
    let spoil = |made: &Made| {
        let mut clues = Symbols::default().digits(&made.solution, shape.size()).unwrap();
        clues.iter_mut().filter(|_| rng.f64() > kept).for_each(|clue| *clue = 0);
        if rng.u8(..3) == 0 {
            clues[rng.usize(..shape.area())] = rng.u8(1..=shape.size() as u8);
        }
        Puzzle::new(shape.clone(), clues).unwrap()
    };
    made(shape, count, |_| {}).iter().map(spoil).collect()
}

#[test]
fn each_path_of_the_kernel_counts_as_trying_everything_does() {
    let puzzles = spoilt(&Shape::new(9).unwrap(), 120, 0.48);
    let truth: Vec<_> = puzzles.iter().map(|puzzle| solutions(puzzle, 40)).collect();
    assert!([0, 1, 2].iter().all(|&count| truth.iter().any(|solutions| solutions.len() == count)));
    let grids: Vec<Grid> =
        puzzles.iter().map(|puzzle| puzzle.clues().try_into().unwrap()).collect();
    for cpu in [Cpu::detect(), Cpu::detect().narrower(), Cpu::portable()] {
        let (mut found, limits) =
            (vec![Found::NOTHING; grids.len()], Limits { solutions: 40, guesses: u64::MAX });
        Kernel::new().count(&grids, &mut found, limits, &Budget::default().with_cpu(cpu)).unwrap();
        for ((found, truth), puzzle) in found.iter().zip(&truth).zip(&puzzles) {
            assert_eq!(found.count, truth.len() as u64);
            assert!(truth.is_empty() || puzzle.is_solved_by(&found.solution));
        }
    }
}

#[test]
fn any_shape_is_counted_and_its_clash_is_the_smallest() {
    for puzzle in shapes().iter().flat_map(|shape| spoilt(shape, 25, 0.3)) {
        let truth = solutions(&puzzle, usize::MAX);
        let counted =
            checked(count(&Count::new(puzzle.clone()), &Budget::default().with_threads(3)));
        assert_eq!(counted.count.unwrap().to_u128(), Some(truth.len() as u128));
        let outcome = checked(solve(&Solve::new(puzzle.clone()), &Budget::default()));
        assert_eq!(outcome.unique, truth.first().map(|_| truth.len() == 1));
        let clash = outcome.clashing(&puzzle).unwrap();
        if truth.is_empty() && outcome.repeat(&puzzle).is_none() {
            assert!(outcome.smallest && solutions(&puzzle.only(&clash), 1).is_empty());
            let given: Vec<usize> =
                (0..puzzle.clues().len()).filter(|&at| puzzle.clues()[at] != 0).collect();
            for set in (0_u32..1 << given.len())
                .filter(|set| set.count_ones() as usize + 1 == clash.len())
                .take(60)
            {
                let fewer: Vec<usize> = web::bits(set).map(|index| given[index]).collect();
                assert!(!solutions(&puzzle.only(&fewer), 1).is_empty());
            }
        }
    }
}

#[test]
fn the_formula_has_the_solutions_of_the_puzzle() {
    for puzzle in spoilt(&Shape::new(6).unwrap(), 20, 0.4).into_iter().chain(spoilt(
        &Shape::new(4).unwrap(),
        5,
        0.0,
    )) {
        let (web, mut candidates) = (Web::new(puzzle.shape()), allowed(&puzzle));
        let mut found = BTreeSet::new();
        if web.settle_all(&mut candidates) {
            let mut clauses = clauses::Clauses::new(&web, candidates, &Budget::default()).unwrap();
            found.extend(std::iter::from_fn(|| clauses.next(u64::MAX).unwrap().unwrap()));
        }
        assert_eq!(found, solutions(&puzzle, usize::MAX).into_iter().collect());
    }
    let (web, budget) = (Web::new(&Shape::new(16).unwrap()), Budget::default());
    let full = clauses::Clauses::new(&web, vec![0xffff; 256], &budget).unwrap().next(u64::MAX);
    assert!(web.shape.is_solved(&[0; 256], &full.unwrap().unwrap().unwrap()));
}

#[test]
fn bands_and_burnside_agree_with_the_published_counts() {
    for (size, all, classes) in [
        (4, 288, Some(2)),
        (6, 28_200_960, Some(49)),
        (8, 29_136_487_207_403_520, None),
        (9, 6_670_903_752_021_072_936_960, None),
    ] {
        let mut question = Grids::new(size);
        question.classes = classes.is_some();
        let outcome = checked(grids(&question, &Budget::default()));
        assert_eq!(
            (outcome.count.unwrap().to_u128(), outcome.classes.and_then(|count| count.to_u128())),
            (Some(all), classes)
        );
    }
}

#[test]
fn new_puzzles_are_unique_minimal_and_of_their_level() {
    let shape = Shape::new(9).unwrap();
    for level in Level::ALL {
        let made = &made(&shape, 1, |question| {
            (question.difficulty, question.symmetry) = (Some(level), Symmetry::HalfTurn)
        })[0];
        let explained =
            checked(explain(&Explain::new(made.puzzle(&shape).unwrap()), &Budget::default()));
        assert!(made.minimal && explained.level == Some(level));
    }
    for shape in shapes() {
        for puzzle in made(&shape, 3, |_| {}).iter().map(|made| made.puzzle(&shape).unwrap()) {
            assert_eq!(solutions(&puzzle, 2).len(), 1);
            let given: Vec<usize> =
                (0..shape.area()).filter(|&at| puzzle.clues()[at] != 0).collect();
            for spare in &given {
                let fewer: Vec<usize> = given.iter().copied().filter(|at| at != spare).collect();
                assert_eq!(solutions(&puzzle.only(&fewer), 2).len(), 2);
            }
        }
    }
}

/// Each technique gets its turn at every stage, and not only where no easier one applies.
#[test]
fn no_technique_removes_a_true_candidate() {
    let (ordinary, budget) = (Shape::new(9).unwrap(), Budget::default());
    let mut used = BTreeSet::new();
    for shape in [ordinary.with_diagonals(), ordinary].into_iter().chain(shapes()) {
        let web = Web::new(&shape);
        for made in made(&shape, if shape.is_ordinary() { 50 } else { 6 }, |_| {}) {
            let puzzle = made.puzzle(&shape).unwrap();
            let (truth, mut sheet) =
                (puzzle.solution(&made.solution).unwrap(), Sheet::of_clues(&web, puzzle.clues()));
            while !sheet.is_full() {
                let hardest = next(
                    &mut Sheet::new(&web, &sheet.grid, sheet.candidates.clone()),
                    &Technique::ALL[..2],
                    &truth,
                    &budget,
                );
                let tried = if hardest.unwrap().is_some() {
                    &Technique::ALL[..2]
                } else {
                    &Technique::ALL[..21]
                };
                for &technique in tried {
                    let mut copy = Sheet::new(&web, &sheet.grid, sheet.candidates.clone());
                    used.extend(
                        next(&mut copy, &[technique], &truth, &budget)
                            .unwrap()
                            .map(|step| step.technique),
                    );
                    assert!(
                        (0..truth.len()).all(|at| copy.grid[at] == truth[at]
                            || copy.has((at, usize::from(truth[at]) - 1))),
                        "{technique:?}"
                    );
                }
                next(&mut sheet, Technique::ALL, &truth, &budget).unwrap().unwrap();
            }
        }
    }
    assert_eq!(used.into_iter().collect::<Vec<_>>(), Technique::ALL[..21]);
}

/// Replays each case with nothing but the singles that it names.
#[test]
fn every_line_of_a_forcing_argument_follows_from_those_before_it() {
    let puzzle = nine(HARD);
    let (web, outcome) = (
        Web::new(puzzle.shape()),
        checked(explain(&Explain::new(puzzle.clone()), &Budget::default())),
    );
    assert_eq!(outcome.hardest(&puzzle), Some(Technique::ForcingCases));
    let mut sheet = Sheet::of_clues(&web, puzzle.clues());
    for step in &outcome.steps {
        let mut path: Vec<Vec<u8>> = vec![sheet.grid.clone()];
        for (index, case) in step.cases.iter().enumerate() {
            path.truncate(case.depth + 1);
            let mut now = Sheet::new(&web, &path[case.depth], sheet.candidates.clone());
            let exhausts = |now: &Sheet, marks: &[Candidate]| {
                let (at, digit) = (now.index(marks[0]), usize::from(marks[0].digit) - 1);
                let places = web::bits(web.units_of[at])
                    .map(|unit| now.marks(now.places(unit, digit), 1 << digit));
                places.chain([now.marks([at], u64::MAX)]).any(|left| {
                    !left.is_empty() && now.named(&left).iter().all(|mark| marks.contains(mark))
                })
            };
            for (place, &forced) in case.forced.iter().enumerate() {
                assert!(place == 0 || exhausts(&now, &[forced]));
                now.grid[sheet.index(forced)] = forced.digit;
                now = Sheet::new(&web, &now.grid, now.candidates);
            }
            let inner = step.cases[index + 1..].iter().take_while(|inner| inner.depth > case.depth);
            let options: Vec<Candidate> = inner
                .filter(|inner| inner.depth == case.depth + 1)
                .map(|inner| inner.forced[0])
                .collect();
            assert!(match (case.empty, case.lacking) {
                (Some(cell), _) =>
                    now.candidates[cell.index(9).unwrap()] == 0
                        && now.grid[cell.index(9).unwrap()] == 0,
                (_, Some((unit, digit))) => {
                    let unit = (0..27).find(|&number| now.unit(number) == unit).unwrap();
                    now.positions(unit, usize::from(digit) - 1) == 0
                        && web.cells(unit).iter().all(|&at| now.grid[at] != digit)
                }
                _ => exhausts(&now, &options),
            });
            path.push(now.grid);
        }
        sheet.take(step);
    }
}

#[test]
fn a_limit_leaves_what_is_known() {
    let mut question = Count::new(nine(&format!("12{}", ".".repeat(79))));
    question.limit = Some(5000);
    let answer = count(&question, &Budget::default());
    assert_eq!(
        (answer.status, answer.outcome.at_least.unwrap().to_u128()),
        (Status::BestFound, Some(5000))
    );
}
