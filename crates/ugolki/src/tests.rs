//! The fast paths against the referee, on seeded random games.

use std::collections::HashSet;

use fastrand::Rng;
use igolka_engines::{Budget, Cpu};
use igolka_rules::board::Square;
use igolka_rules::ugolki::*;

use crate::arena::{Arena, by_arena, square};
use crate::engine::Engine;
use crate::{matches, mirror, perft};

/// Valid rules on a board whose sides are at most `longest`, with a house of at most `pieces`.
pub(crate) fn random_rules(random: &mut Rng, longest: u32, pieces: usize) -> Rules {
    loop {
        let mut rules = Rules::default();
        rules.size = [random.u32(1..=longest), random.u32(1..=longest)].into();
        let mut squares = shuffled_squares(&rules, random);
        rules.house = squares.drain(..random.usize(1..=pieces).min(squares.len())).collect();
        rules.holes = squares.into_iter().take(random.usize(0..6) / 2).collect();
        rules.directions =
            [Directions::Orthogonal, Directions::Diagonal, Directions::All][random.usize(0..3)];
        rules.leave_by = (random.u32(0..4) > 0).then(|| random.u32(1..12));
        if rules.validate().is_ok() {
            return rules;
        }
    }
}

fn shuffled_squares(rules: &Rules, random: &mut Rng) -> Vec<Square> {
    let all = (0..rules.size.area() as u32).map(|at| square(rules.size, at));
    let mut squares: Vec<Square> = all.filter(|&at| rules.has(at)).collect();
    random.shuffle(&mut squares);
    squares
}

fn start(rules: &Rules) -> Referee {
    Game::new(rules.clone()).beginning().unwrap()
}

fn after(referee: &Referee, each: &Move) -> Referee {
    let mut next = referee.clone();
    next.play(each).unwrap();
    next
}

fn follow<A: Arena>(arena: &A, mut referee: Referee, plies: usize, random: &mut Rng) {
    let (size, mut state) = (referee.rules().size, arena.state(&referee));
    for _ in 0..plies {
        assert!(state == arena.state(&referee));
        let white_wins =
            |ending: Ending| ending.verdict.winner().map_or(0, |side| 1 - 2 * side as i32).cmp(&0);
        assert_eq!(arena.ending(&state), referee.ending().map(white_wins));
        if referee.ending().is_some() {
            return;
        }
        let mut hops = Vec::new();
        arena.each_move(&state, |hop| hops.push(hop));
        hops.sort_by_key(|hop| hop.named(size));
        let named: Vec<Move> = hops.iter().map(|hop| hop.named(size)).collect();
        assert_eq!(named, referee.moves().iter().map(Move::short).collect::<Vec<_>>());
        assert_eq!(arena.count_moves(&state) as usize, hops.len());
        let going_on = hops
            .iter()
            .map(|&hop| arena.play(&state, hop))
            .filter(|next| arena.ending(next).is_none());
        let replies: u64 = going_on.map(|next| u64::from(arena.count_moves(&next))).sum();
        for cpu in [Cpu::detect(), Cpu::portable()] {
            assert_eq!(arena.count_two_plies(&state, cpu), replies);
        }
        let (hop, stray) = (hops[random.usize(..hops.len())], random.u16(..size.area() as u16));
        let other = crate::arena::Hop { to: stray, ..hop };
        assert!(arena.allows(&state, hop) && arena.allows(&state, other) == hops.contains(&other));
        referee.play(&hop.named(size)).unwrap();
        state = arena.play(&state, hop);
    }
}

#[test]
fn bit_boards_agree_with_the_referee() {
    let mut random = Rng::with_seed(1);
    let presets = Preset::ALL.iter().map(|preset| (Rules::new(preset.1), 250));
    let sizes = [(3, 2), (6, 6), (11, 10), (32, 14)].repeat(60).into_iter();
    let others: Vec<_> =
        sizes.map(|(longest, pieces)| (random_rules(&mut random, longest, pieces), 16)).collect();
    let mut wide = Rules::new(Preset::Halma);
    wide.size = [32, 7].into();
    for (rules, plies) in presets.chain(others).chain([(wide, 40)]) {
        by_arena!(&rules, arena => follow(&arena, start(&rules), plies, &mut random));
    }
}

#[test]
fn perft_agrees_with_the_referee_on_any_threads_and_processor() {
    fn naive(referee: &Referee, depth: u32) -> u64 {
        if depth == 0 {
            1
        } else {
            referee.moves().iter().map(|each| naive(&after(referee, each), depth - 1)).sum()
        }
    }
    let mut random = Rng::with_seed(2);
    for round in 0..60 {
        let (referee, depth) = (start(&random_rules(&mut random, 5, 2)), round % 6);
        let budget = Budget::default().with_threads(1 + round as usize % 3);
        let budget = if round % 4 == 0 { budget.with_cpu(Cpu::portable()) } else { budget };
        assert_eq!(perft::count(&referee, depth, &budget), Ok(naive(&referee, depth)));
    }
}

/// The number of the first move that can break the mirror.
fn naive_break(rules: &Rules) -> Option<usize> {
    let (mut level, mut seen) = (vec![start(rules)], HashSet::new());
    for number in 1.. {
        for referee in std::mem::take(&mut level) {
            for each in referee.moves() {
                let mut next = after(&referee, &each);
                if next.play(&rules.mirrored(&each)).is_err() {
                    return Some(number);
                }
                let mut army = next.position().white.clone();
                army.sort();
                level.extend(seen.insert(army).then_some(next));
            }
        }
        if level.is_empty() {
            break;
        }
    }
    None
}

#[test]
fn the_mirror_s_theorems_and_search_agree_with_trying_everything() {
    let (mut random, mut methods) = (Rng::with_seed(3), HashSet::new());
    for _ in 0..250 {
        let question = Mirror::new(random_rules(&mut random, 6, 3));
        let answer = mirror::solve(&question, &Budget::default());
        answer.check().unwrap();
        let (expected, outcome) = (naive_break(&question.rules), &answer.outcome);
        assert_eq!(
            (outcome.value, outcome.bound),
            (Some(expected.is_none()), expected),
            "{question:?}"
        );
        assert_eq!(outcome.witness.as_ref().map(|game| game.len().div_ceil(2)), expected);
        methods.insert(answer.evidence[0].method.clone());
    }
    assert_eq!(methods.len(), 4, "{methods:?}");
}

/// Whether `side` can force a win within so many plies.
fn wins(referee: &Referee, side: Side, plies: u32) -> bool {
    if let Some(ending) = referee.ending() {
        return ending.verdict.winner() == Some(side);
    }
    let holds = |each: &Move| wins(&after(referee, each), side, plies - 1);
    plies > 0
        && if referee.position().turn == side {
            referee.moves().iter().any(holds)
        } else {
            referee.moves().iter().all(holds)
        }
}

fn think(referee: &Referee, limit: Limit) -> Advice {
    Engine::new(referee.rules()).advise(referee, Some(limit), 3, &Budget::default())
}

#[test]
fn the_engine_sees_short_wins_and_claims_no_false_one() {
    let (mut random, mut claims) = (Rng::with_seed(4), 0);
    for _ in 0..200 {
        let mut referee = start(&random_rules(&mut random, 4, 2));
        matches::opening(&mut referee, random.u32(0..5), &mut random);
        if referee.ending().is_some() {
            continue;
        }
        let (side, score) = (referee.position().turn, think(&referee, Limit::Depth(4)).best.score);
        assert!(!wins(&referee, side, 2) || score.lead == 100.0);
        if let Some(plies) = score.ends_in {
            assert!(wins(&referee, if score.lead > 0.0 { side } else { !side }, plies));
            claims += 1;
        }
    }
    assert!(claims > 20);
}

#[test]
fn an_exact_race_is_a_shortest_one() {
    let mut rules = Rules::default();
    (rules.size, rules.house) =
        ([6, 6].into(), ["a1", "b1", "a2"].map(|name| name.parse().unwrap()).to_vec());
    let goal = rules.house_of(Side::Black);
    let field = crate::arena::Field::<1, 2>::new(&rules);
    let mut distances = std::collections::HashMap::from([(field.grid.set(&goal), 0)]);
    let mut queue = std::collections::VecDeque::from([(field.grid.set(&goal), 0)]);
    while let Some((army, distance)) = queue.pop_front() {
        field.grid.each_move(army, army, |hop| {
            distances.entry(hop.applied(army)).or_insert_with(|| {
                queue.push_back((hop.applied(army), distance + 1));
                distance + 1
            });
        });
    }
    let mut random = Rng::with_seed(5);
    for _ in 0..30 {
        let mut army = || -> Vec<Square> {
            shuffled_squares(&rules, &mut random)
                .into_iter()
                .filter(|at| at.file + at.rank > 6)
                .take(3)
                .collect()
        };
        let (white, image) = (army(), army());
        let expected = [&white, &image].map(|army| distances[&field.grid.set(army)]);
        let mut game = Game::new(rules.clone());
        game.start = Some(Position::new(
            white,
            image.iter().map(|&at| rules.opposite(at)).collect(),
            Side::White,
        ));
        if !expected.contains(&0) {
            assert_eq!(think(&game.referee().unwrap(), Limit::Nodes(200_000)).race, Some(expected));
        }
    }
}

#[test]
fn the_evaluation_is_the_same_on_any_processor_and_for_either_side() {
    use crate::engine::judge::{Judge, MOVE, Tuned};
    let (mut rules, mut random) = (Rules::default(), Rng::with_seed(6));
    rules.leave_by = None;
    let judge = || {
        Tuned::new(
            &rules,
            crate::arena::Field::<1, 2>::new(&rules),
            crate::engine::Weights::of(&rules),
        )
    };
    let (wide, mut portable) = (judge(), judge());
    portable.cpu = Cpu::portable();
    for plies in 0..60 {
        let mut referee = start(&rules);
        matches::opening(&mut referee, 2 * plies, &mut random);
        let state = wide.field.state(&referee);
        assert_eq!(wide.evaluate(&state), portable.evaluate(&state));
        let [mover, waiter] = [state.mover, state.waiter]
            .map(|army| igolka_engines::Bits([army.0[0].reverse_bits()]));
        let turned = crate::arena::State { mover, waiter, turn: !state.turn, left: 0 };
        assert!((wide.evaluate(&turned) - MOVE - wide.evaluate(&state)).abs() <= 1);
    }
}

fn standings(rules: Rules, players: [&str; 2], games: usize) -> Standings {
    let mut question = Match::new(rules, players.map(|player| player.parse().unwrap()));
    question.games = games;
    let answer = matches::solve(&question, &Budget::default());
    answer.check().unwrap();
    answer.outcome
}

#[test]
fn the_engine_beats_a_sitter_a_random_player_and_the_yardstick() {
    // In checkers a full house leaves eight free squares for twelve pieces, so nobody can beat a sitter.
    for &(name, preset) in Preset::ALL.iter().filter(|preset| preset.1 != Preset::Checkers) {
        for other in ["sitter", "random", "distance:depth2"] {
            assert_eq!(
                standings(Rules::new(preset), ["engine:nodes1000", other], 2).wins,
                2,
                "{name} {other}"
            );
        }
    }
}

#[test]
fn without_a_deadline_the_engine_brings_every_piece_in() {
    for &(name, preset) in Preset::ALL.iter().filter(|preset| preset.1 != Preset::Salta) {
        let mut game = Game::new(Rules::new(preset));
        game.rules.leave_by = None;
        game.after =
            standings(game.rules.clone(), ["engine:nodes1000"; 2], 1).games.remove(0).moves;
        assert_eq!(
            game.referee().unwrap().ending().map(|ending| ending.reason),
            Some(Reason::Arrived),
            "{name}"
        );
    }
}

#[test]
fn the_mirror_draws_as_black() {
    assert_eq!(standings(Rules::default(), ["level4", "mirror"], 1).draws, 1);
}

#[test]
fn threads_share_a_search() {
    let (referee, budget) =
        (start(&Rules::default()), Budget::default().with_threads(3).with_memory(1 << 22));
    let mut stop_when_deep = |advice: &Advice| {
        if advice.depth >= 8 {
            budget.cancel();
        }
    };
    let advice =
        Engine::new(referee.rules()).think(&referee, None, 4, &budget, &mut stop_when_deep);
    let first_moves: HashSet<_> = advice.lines().map(|line| &line.moves[0]).collect();
    assert!(advice.depth >= 8 && first_moves.len() == 4);
    assert!(advice.lines().is_sorted_by(|a, b| a.score.lead >= b.score.lead));
}
