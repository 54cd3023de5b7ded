//! Transfers and swaps: against a plain search, against forgers, and at their limits.

use std::collections::{BTreeMap, BTreeSet};

use crate::common::{answer, command, finish, stdout, verify};
use igolka::board::{Board, Size, Square, Swap};
use igolka::ugolki::{Crossing, Directions, Rules, Transfer};
use igolka::{Best, Budget};
use serde_json::{Value, json};

type Place = [i32; 2];
type Army = BTreeSet<Place>;

const STEPS: [Place; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];
const LEAPS: [Place; 8] = [[1, 2], [2, 1], [-1, 2], [-2, 1], [1, -2], [2, -1], [-1, -2], [-2, -1]];
const ROW: &str = "ugolki transfer --from a1,b1,c1 --to f6,g6,h6";
const GUARINI: &str = "board swap knight 3 --white a1,c1 --black a3,c3";

/// The fewest moves to a goal, and the number of such ways.
fn plain_search<S: Ord + Clone>(
    start: S,
    is_goal: impl Fn(&S) -> bool,
    next: impl Fn(&S) -> BTreeSet<S>,
) -> Option<(usize, u128)> {
    let (mut seen, mut front, mut moves) = (BTreeSet::new(), BTreeMap::from([(start, 1)]), 0);
    while !front.is_empty() {
        let ways: u128 = front.iter().filter(|(state, _)| is_goal(state)).map(|each| each.1).sum();
        if ways > 0 {
            return Some((moves, ways));
        }
        seen.extend(front.keys().cloned());
        for (state, ways) in std::mem::take(&mut front) {
            for child in next(&state).into_iter().filter(|child| !seen.contains(child)) {
                *front.entry(child).or_default() += ways;
            }
        }
        moves += 1;
    }
    None
}

fn assert_agrees<W>(
    outcome: Best<W>,
    plain: Option<(usize, u128)>,
    question: &impl std::fmt::Debug,
) {
    let count = outcome.count.and_then(|count| count.to_u128());
    let expected = (plain.map(|plain| plain.0), Some(plain.map_or(0, |plain| plain.1)));
    assert_eq!((outcome.value, count), expected, "{question:?}");
}

fn squares(places: &[Place]) -> Vec<Square> {
    places.iter().map(|&[file, rank]| Square { file: file as u32, rank: rank as u32 }).collect()
}

/// The squares of a board in random order, and its holes.
fn shuffled([files, ranks]: Place, random: &mut fastrand::Rng) -> (Vec<Place>, Vec<Place>) {
    let mut open: Vec<_> = (0..files * ranks).map(|at| [at % files, at / files]).collect();
    random.shuffle(&mut open);
    let holes = open.split_off(open.len() - random.usize(..4).saturating_sub(1));
    (open, holes)
}

fn moved(army: &Army, from: Place, to: Place) -> Army {
    army.iter().map(|&at| if at == from { to } else { at }).collect()
}

#[test]
fn transfers_are_those_of_a_plain_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..240 {
        let size = if round % 40 == 0 { [17, 4 + round / 16] } else { [random.i32(2..6), 4] };
        let (mut open, holes) = shuffled(size, &mut random);
        let from = open[..if size[0] > 8 { 1 } else { random.usize(1..4) }].to_vec();
        random.shuffle(&mut open);
        let mut to: Vec<_> =
            from.iter().map(|at| [size[0] - 1 - at[0], size[1] - 1 - at[1]]).collect();
        if random.bool() || to.iter().any(|at| holes.contains(at)) {
            to = open[..from.len()].to_vec();
        }
        let (directions, steps) = [
            (Directions::Orthogonal, &STEPS[..4]),
            (Directions::Diagonal, &STEPS[4..]),
            (Directions::All, &STEPS[..]),
        ][random.usize(..3)];
        let next = |army: &Army| {
            let is_free = |at: &Place| open.contains(at) && !army.contains(at);
            let mut children = BTreeSet::new();
            for &from in army {
                let beside = steps.iter().map(|step| [from[0] + step[0], from[1] + step[1]]);
                children.extend(beside.filter(is_free).map(|to| moved(army, from, to)));
                let mut waiting = vec![from];
                while let Some([x, y]) = waiting.pop() {
                    for [right, up] in steps {
                        let to = [x + 2 * right, y + 2 * up];
                        let is_jump = army.contains(&[x + right, y + up]) && is_free(&to);
                        waiting.extend(
                            (is_jump && children.insert(moved(army, from, to))).then_some(to),
                        );
                    }
                }
            }
            children
        };
        let goal = Army::from_iter(to.clone());
        let plain = plain_search(Army::from_iter(from.clone()), |army| *army == goal, next);
        let mut rules = Rules::default();
        rules.size = Size { files: size[0] as u32, ranks: size[1] as u32 };
        (rules.holes, rules.directions) = (squares(&holes), directions);
        let crossing = Crossing::new(squares(&from), squares(&to));
        let mut question = Transfer::new(&rules, crossing).unwrap();
        question.count = true;
        let outcome = igolka::solve(&question, &Budget::default()).unwrap().outcome;
        assert_agrees(outcome, plain, &question);
    }
}

#[test]
fn swaps_are_those_of_a_plain_search() {
    let mut random = fastrand::Rng::with_seed(2);
    let pieces = [
        ("knight", &LEAPS[..], 1),
        ("king", &STEPS[..], 1),
        ("rook", &STEPS[..4], 9),
        ("bishop", &STEPS[4..], 9),
        ("pawn", &STEPS[4..6], 1),
    ];
    for _ in 0..200 {
        let (size, (name, steps, range)) = ([3, random.i32(2..5)], pieces[random.usize(..5)]);
        let (open, holes) = shuffled(size, &mut random);
        let homes: Vec<_> = open.chunks(random.usize(1..3)).take(2).collect();
        let mut board = Board::new(size[0] as u32, size[1] as u32);
        (board.holes, board.torus) = (squares(&holes), random.u8(..4) == 0);
        let mut question =
            Swap::new(name.parse().unwrap(), board, squares(homes[0]), squares(homes[1]));
        (question.alternate, question.no_attack) = (random.bool(), random.u8(..3) == 0);
        question.count = true;
        let attacks = |armies: &[Army; 2], from: Place| {
            let mut targets = Vec::new();
            for step in steps {
                for times in 1..=range {
                    let to = [0, 1].map(|axis| from[axis] + times * step[axis]);
                    let wrapped = [0, 1].map(|axis| to[axis].rem_euclid(size[axis]));
                    let to = if question.board.torus { wrapped } else { to };
                    targets.extend(open.contains(&to).then_some(to));
                    if !open.contains(&to) || armies.iter().any(|army| army.contains(&to)) {
                        break;
                    }
                }
            }
            targets
        };
        let is_calm = |armies: &[Army; 2]| {
            let targets = |colour: usize| armies[colour].iter().flat_map(|&at| attacks(armies, at));
            (0..2).all(|colour| targets(colour).all(|at| !armies[1 - colour].contains(&at)))
        };
        let next = |(armies, turn): &([Army; 2], usize)| {
            let mut children = BTreeSet::new();
            for colour in (0..2).filter(|colour| !question.alternate || colour == turn) {
                for &from in &armies[colour] {
                    for to in attacks(armies, from) {
                        let mut child = armies.clone();
                        child[colour] = moved(&armies[colour], from, to);
                        let is_free = armies.iter().all(|army| !army.contains(&to));
                        if is_free && (!question.no_attack || is_calm(&child)) {
                            children.insert((child, turn ^ usize::from(question.alternate)));
                        }
                    }
                }
            }
            children
        };
        let [white, black] = [0, 1].map(|colour| Army::from_iter(homes[colour].to_vec()));
        let goal = [black.clone(), white.clone()];
        let plain = plain_search(([white, black], 0), |state| state.0 == goal, next);
        let outcome = igolka::solve(&question, &Budget::default()).unwrap().outcome;
        assert_agrees(outcome, plain, &question);
    }
}

#[test]
fn counts_depend_on_neither_threads_nor_memory() {
    let triangle = "ugolki transfer --size 6 --house a1,b1,c1,a2,b2,a3 --count";
    for flags in ["--threads 1", "--threads 3", "--memory 4M"] {
        let found = answer(&format!("{triangle} {flags}"));
        assert_eq!((&found["value"], &found["count"]), (&json!(16), &json!("11636")), "{flags}");
    }
}

#[test]
fn a_limit_leaves_a_solution_and_a_bound() {
    for (flags, limit) in [("--time-limit 0.2", "time"), ("--memory 1M", "memory")] {
        let found = answer(&format!("ugolki transfer --rules halma {flags}"));
        assert_eq!([&found["status"], &found["stats"]["stopped"]], ["best-found", limit]);
        assert!((19..found["value"].as_u64().unwrap()).contains(&found["bound"].as_u64().unwrap()));
    }
}

#[test]
fn forged_answers_are_refused() {
    let refuses = |true_answer: &Value, forge: &dyn Fn(&mut Value)| {
        let mut forged = true_answer.clone();
        forge(&mut forged);
        assert_eq!(verify("", forged.to_string()), Some(1), "{forged}");
    };
    for found in [ROW, GUARINI].map(answer) {
        assert_eq!(verify("--strict", found.to_string()), Some(1));
        refuses(&found, &|forged| forged["witness"][0] = json!("a1-b2"));
        refuses(&found, &|forged| forged["witness"][0] = json!("b2-b3"));
        refuses(&found, &|forged| forged["witness"][0] = json!("a1-z9"));
        refuses(&found, &|forged| forged["witness"][0] = json!("pass"));
        refuses(&found, &|forged| forged["bound"] = json!(17));
        refuses(&found, &|forged| {
            let moves = forged["witness"].as_array_mut().unwrap();
            moves.pop();
            let length = json!(moves.len());
            (forged["value"], forged["bound"]) = (length.clone(), length);
        });
        refuses(&found, &|forged| {
            forged["evidence"][1]["by"] = json!("theorem");
            forged["evidence"][1]["method"] = json!("each-must-move");
        });
    }
    let knights = answer("board swap knight 3x4 --white a1,b1,c1 --black a4,b4,c4");
    refuses(&knights, &|forged| forged["question"]["alternate"] = json!(true));
    let knights = answer("board swap knight 3x4 --white a1,b1,c1 --black a4,b4,c4 --alternate");
    refuses(&knights, &|forged| forged["question"]["no_attack"] = json!(true));
    let walled = answer("ugolki transfer --from a1 --to h8 --holes a2,b1");
    refuses(&walled, &|forged| forged["question"]["holes"] = json!(["a2"]));
    let facing = answer("board swap rook 3 --white a1 --black a3 --no-attack");
    refuses(&facing, &|forged| forged["question"]["no_attack"] = json!(false));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (arguments, cause) in [
        ("ugolki transfer --from a1,a2 --to h8", "2 and 1"),
        ("ugolki transfer --from a1,a1 --to h8,h7", "a1"),
        ("ugolki transfer --from a9 --to h8", "a9"),
        ("ugolki transfer --from a1 --to h8 --holes h8", "h8"),
        ("ugolki transfer --from a1", "--to"),
        ("ugolki transfer --rules salta", "Salta"),
        ("board swap knight 3 --white a1,c1 --black a3", "2 and 1"),
        ("board swap knight 3 --white a1,a1 --black a3,c3", "a1"),
        ("board swap knight 3 --white a1 --black d3", "d3"),
        ("board swap knight 3..5 --white a1 --black a3", "range"),
        ("board swap knight 33 --white a1 --black a3", "1024"),
    ] {
        let output = finish(command(arguments), "");
        assert_eq!(output.status.code(), Some(2), "{arguments}");
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}

#[test]
fn solutions_are_shown_move_by_move() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("moves.svg");
    for arguments in [ROW, GUARINI] {
        let text = stdout(&format!("{arguments} --picture {}", file.display()));
        assert_eq!(text.matches("15. ").count(), 2, "in the list and under a diagram: {text}");
        let picture = std::fs::read_to_string(&file).unwrap();
        assert!(picture.contains("anim") || picture.contains("keyframes"));
    }
}
