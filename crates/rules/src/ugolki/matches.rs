//! `ugolki.match`: one player against another over many games, and the difference in Elo.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Game, Move, Player, Rules, SALTA_LAST_MOVE, Side, Verdict};
use crate::proof::Visit;
use crate::{About, Answer, By, Finding, Question, Status, ensure};

const MOST_GAMES: usize = 100_000;
const MOST_OPENING: u32 = 40;

/// How much stronger is one player than another?
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Match {
    /// The rules.
    #[serde(flatten)]
    pub rules: Rules,
    /// The result is told from the first one's side.
    pub players: [Player; 2],
    /// How many games. Each opening is played twice, and the first player has White first.
    pub games: usize,
    /// How many moves, of either side, an opening draws at random.
    pub opening: u32,
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Played {
    /// Who won.
    pub result: Verdict,
    /// The moves, by their ends.
    pub moves: Vec<Move>,
}

/// The outcome of a [`Match`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Standings {
    /// The first player's share of the points; a draw is half a point.
    pub value: Option<f64>,
    /// Its wins.
    pub wins: usize,
    /// The draws.
    pub draws: usize,
    /// Its losses.
    pub losses: usize,
    /// Its lead in Elo, unless it took every point or none.
    pub elo: Option<i32>,
    /// The ends of the lead's 95% interval. An end that is open is `None`.
    pub elo_range: [Option<i32>; 2],
    /// The games in order.
    pub games: Vec<Played>,
}

impl Match {
    /// Asks for 20 games from openings of four moves.
    pub fn new(rules: Rules, players: [Player; 2]) -> Self {
        Self { rules, players, games: 20, opening: 4 }
    }

    /// After Black's move of this number, a game that goes on is taken to be endless, and so a draw.
    pub fn last_move(&self) -> u32 {
        let usual = Rules::usual_deadline(self.rules.size).max(self.rules.leave_by.unwrap_or(0));
        (3 * usual).max(SALTA_LAST_MOVE).max(6 * self.rules.house.len() as u32)
    }

    /// Replays a game that is over.
    #[doc(hidden)]
    pub fn played(&self, moves: Vec<Move>) -> Result<Played, Message> {
        let referee = Game { after: moves.clone(), ..Game::new(self.rules.clone()) }.referee()?;
        let endless = (referee.number() > self.last_move()).then_some(Verdict::Draw);
        let result = referee.ending().map(|ending| ending.verdict).or(endless);
        Ok(Played { result: result.ok_or_else(|| message!("fault-unfinished-game"))?, moves })
    }
}

impl Standings {
    /// Sums up games.
    ///
    /// The two games of an opening are not independent, so each pair is one sample. The interval is
    /// Wilson's, with the samples' own variance in place of a coin's; one win and one loss are added
    /// to that estimate, so that a one-sided match still has an error bar.
    #[doc(hidden)]
    pub fn of(games: Vec<Played>) -> Self {
        let points = |(game, side): (&Played, Side)| {
            game.result.winner().map_or(0.5, |winner| f64::from(winner == side))
        };
        let points: Vec<f64> =
            games.iter().zip([Side::White, Side::Black].into_iter().cycle()).map(points).collect();
        let [wins, draws, losses] =
            [1.0, 0.5, 0.0].map(|got| points.iter().filter(|&&each| each == got).count());
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let (share, pairs) = (mean(&points), points.len().div_ceil(2) as f64);
        let padded: Vec<f64> = points.chunks(2).map(mean).chain([0.0, 1.0]).collect();
        let centre = mean(&padded);
        let variance =
            mean(&padded.iter().map(|sample| (sample - centre).powi(2)).collect::<Vec<_>>());
        let spread = 1.96f64.powi(2) * variance / (centre * (1.0 - centre)) / pairs;
        let half = (spread * share * (1.0 - share) + spread * spread / 4.0).sqrt();
        let elo = |share: f64| {
            (share > 1e-9 && share < 1.0 - 1e-9)
                .then(|| (400.0 * (share / (1.0 - share)).log10()).round() as i32)
        };
        let elo_range =
            [-half, half].map(|half| elo((share + spread / 2.0 + half) / (1.0 + spread)));
        let value = (!games.is_empty()).then(|| (share * 1e4).round() / 1e4);
        Self { value, wins, draws, losses, elo: elo(share), elo_range, games }
    }

    #[doc(hidden)]
    pub fn claim(&self) -> Message {
        message!("match-claim", wins = self.wins, draws = self.draws, losses = self.losses)
    }
}

impl Question for Match {
    const NAME: &'static str = "ugolki.match";
    type Outcome = Standings;
    type Dual = ();

    fn validate(&self) -> Result<(), Message> {
        self.rules.validate()?;
        ensure!(
            (1..=MOST_GAMES).contains(&self.games),
            message!("ugolki-range", name = "games", most = MOST_GAMES)
        );
        ensure!(
            self.opening <= MOST_OPENING,
            message!("ugolki-range", name = "opening", most = MOST_OPENING as usize)
        );
        self.players.iter().try_for_each(|player| player.to_string().parse::<Player>().map(drop))
    }

    fn check(answer: &Answer<Self>) -> Result<Vec<Finding>, Message> {
        let (question, standings) = (&answer.question, &answer.outcome);
        let games = standings.games.iter().map(|game| question.played(game.moves.clone()));
        let is_true = Standings::of(games.collect::<Result<_, _>>()?) == *standings;
        ensure!(is_true, message!("fault-unproved", claim = standings.claim()));
        ensure!(
            answer.status == Status::Estimate && standings.games.len() <= question.games,
            message!("fault-status")
        );
        match answer.evidence.as_slice() {
            [games] if (games.about, games.by) == (About::Value, By::Witness) => {
                Ok(vec![games.finding(standings.claim())?])
            }
            _ => Err(message!("fault-no-evidence")),
        }
    }

    fn each_denial(_: &mut Answer<Self>, _: &str, _: Visit) {}
}
