//! Plays a match, one game to a thread.

use std::time::Instant;

use fastrand::Rng;
use igolka_engines::threads::in_parallel;
use igolka_engines::{Budget, Stop};
use igolka_graph::standing::stopped;
use igolka_messages::{Lang, Report, message};
use igolka_picture::Scene;
use igolka_rules::board::Square;
use igolka_rules::ugolki::{Game, Match, Move, Played, Player, Referee, Standings};
use igolka_rules::{About, Answer, By, Status};

use crate::opponent::Opponent;
use crate::{evidence, scene};

/// Answers a valid question. If it is stopped, the games so far count.
pub fn solve(question: &Match, budget: &Budget) -> Answer<Match> {
    let began = Instant::now();
    let mut parts = vec![Vec::new(); budget.threads().min(question.games)];
    let share =
        budget.clone().with_threads(1).with_memory((budget.memory() / parts.len() / 2) as u64);
    let outcome = in_parallel(&mut parts, 0..question.games, budget, |games, number| {
        games.extend(play(question, number, &share).map(|game| (number, game)));
        let left = (question.games - number - 1) as f64 / (number + 1) as f64;
        budget
            .report(|progress| progress.seconds_left = Some(began.elapsed().as_secs_f64() * left));
    });
    let mut games = parts.concat();
    games.sort_by_key(|game| game.0);
    let unbroken = games
        .into_iter()
        .enumerate()
        .map_while(|(place, (number, game))| (place == number).then_some(game));
    let mut answer =
        Answer::new(question.clone(), Status::Estimate, Standings::of(unbroken.collect()));
    answer.evidence = vec![evidence(About::Value, By::Witness, "games", &answer.outcome.claim())];
    if answer.outcome.games.len() < question.games {
        answer.stats.stopped = outcome.err().map(stopped);
    }
    answer
}

fn beginning(question: &Match) -> Referee {
    Game::new(question.rules.clone()).beginning().expect("the question is valid")
}

/// Plays random moves that do not go back, and returns them.
pub(crate) fn opening(referee: &mut Referee, plies: u32, random: &mut Rng) -> Vec<Move> {
    let play = |_| {
        let goal = referee.rules().goal_of(referee.position().turn);
        let distance = |at: Square| {
            goal.iter()
                .map(|goal| goal.file.abs_diff(at.file) + goal.rank.abs_diff(at.rank))
                .sum::<u32>()
        };
        let mut moves = referee.moves();
        random.shuffle(&mut moves);
        let chosen = moves.iter().min_by_key(|each| {
            each.ends().is_some_and(|[from, to]| distance(to) > distance(from))
        })?;
        referee.play(chosen).ok().map(|each| each.short())
    };
    (0..plies).map_while(play).collect()
}

fn play(question: &Match, number: usize, budget: &Budget) -> Result<Played, Stop> {
    let mut random = Rng::with_seed(budget.seed().rotate_left(32) ^ (number / 2) as u64);
    let mut referee = beginning(question);
    // The mirror has nothing to copy once an opening has made the position lopsided.
    let plies = if question.players.contains(&Player::Mirror) {
        question.opening.min(1)
    } else {
        question.opening
    };
    let mut moves = opening(&mut referee, plies, &mut random);
    let mut players =
        question.players.map(|player| Opponent::new(player, &question.rules, random.u64(..)));
    players.rotate_left(number % 2);
    while referee.ending().is_none() && referee.number() <= question.last_move() {
        let chosen =
            players[referee.position().turn as usize].choose(&referee, moves.last(), budget);
        budget.check()?;
        referee.play(&chosen).expect("a player's move is legal");
        moves.push(chosen);
    }
    Ok(question.played(moves).expect("the game is over"))
}

/// The answer in words.
pub fn report(answer: &Answer<Match>) -> Report {
    let standings = &answer.outcome;
    let Some(share) = standings.value else { return message!("match-no-games").into() };
    let [first, second] = answer.question.players.map(|player| player.to_string());
    let headline = message!(
        "match-score",
        first = first,
        second = second,
        share = format!("{:.1}", 100.0 * share),
        games = standings.games.len()
    );
    let signed = |elo: Option<i32>, open: &str| {
        elo.map_or(open.to_owned(), |elo| format!("{elo:+}").replace('-', "−"))
    };
    let [low, high] = standings.elo_range;
    let elo = signed(standings.elo, if share > 0.5 { "+∞" } else { "−∞" });
    let elo = message!("match-elo", elo = elo, low = signed(low, "−∞"), high = signed(high, "+∞"));
    Report { facts: vec![standings.claim(), elo], ..headline.into() }
}

/// The first game.
pub fn scene(answer: &Answer<Match>, _: Lang) -> Scene {
    scene::game(
        &beginning(&answer.question),
        answer.outcome.games.first().map_or(&[], |game| &game.moves),
    )
}
