//! A game of Ugolki in play.

use std::time::Duration;

use igolka_messages::message;
use igolka_ugolki::opponent::Opponent;
use igolka_ugolki::replay::ended;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ugolki::{Game, Player, Preset, Rules, Side, write_record};
use crate::{Budget, Error, Lang};

const THINKING: Duration = Duration::from_secs(3);

pub(super) fn presets() -> Value {
    let presets =
        Preset::ALL.iter().map(|&(name, it)| json!({"name": name, "rules": Rules::new(it)}));
    json!({"presets": Vec::from_iter(presets)})
}

pub(super) fn state(game: &Game, lang: Lang) -> Result<Value, Error> {
    // This also names an illegal move by its number.
    let record = write_record(game)?;
    let mut referee = game.beginning()?;
    let played: Vec<_> =
        game.after.iter().map(|each| referee.play(each)).collect::<Result<_, _>>()?;
    let ending = referee.ending().map(|ending| {
        json!({"verdict": ending.verdict, "text": ended(ending.verdict, ending.reason).in_lang(lang)})
    });
    Ok(json!({
        "position": referee.position(),
        "houses": {"white": game.rules.house_of(Side::White), "black": game.rules.house_of(Side::Black)},
        "number": referee.number(),
        "played": played,
        "moves": if ending.is_some() { Vec::new() } else { referee.moves() },
        "ending": ending,
        "record": record,
    }))
}

#[derive(Deserialize)]
pub(super) struct Turn {
    game: Game,
    /// As `ugolki match` names a player.
    player: Player,
    #[serde(default)]
    seed: u64,
}

pub(super) fn reply(Turn { game, player, seed }: Turn, budget: &Budget) -> Result<Value, Error> {
    let mut referee = game.referee()?;
    if let Some(ending) = referee.ending() {
        return Err(message!("plain", text = ended(ending.verdict, ending.reason)).into());
    }
    let budget = budget.clone().with_time_limit(THINKING);
    let chosen =
        Opponent::new(player, &game.rules, seed).choose(&referee, game.after.last(), &budget);
    Ok(json!({"move": referee.play(&chosen)?}))
}
