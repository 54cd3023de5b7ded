//! Drags a crib along two cryptograms that share a pad.

use igolka_messages::{Message, message};
use igolka_rules::cipher::{Drag, Dragged};
use igolka_rules::{Answer, Status};

use super::answer;
use super::tongue::Tongue;

const PLACES_SHOWN: usize = 5;
/// The crib is tried at no more places than make this many letters.
const MOST_LETTERS: usize = 2_000_000;

/// Ranks the places by how well the other text reads there.
pub fn drag(question: &Drag) -> Result<Answer<Drag>, Message> {
    let ((texts, crib), alphabet) = (question.numbers(), &question.alphabet);
    let starts = match question.at {
        Some(at) => at - 1..at,
        None => 0..(texts[0].len() + 1 - crib.len()).min(MOST_LETTERS / crib.len()),
    };
    let mut places = Vec::new();
    for tongue in
        Tongue::all(question.language.as_deref(), None)?.iter().filter(|it| it.writes(alphabet))
    {
        let numbers = Vec::from_iter(alphabet.letters().iter().map(|&it| tongue.letter(it).number));
        let own = Vec::from_iter(crib.iter().map(|&letter| numbers[letter]));
        let crib_cost = tongue.model.unspaced.cost(&own);
        for (text, start) in (0..2).flat_map(|text| starts.clone().map(move |start| (text, start)))
        {
            let other = |(at, letter): (usize, &usize)| {
                numbers[(numbers.len() + texts[1 - text][at] + letter - texts[text][at])
                    % numbers.len()]
            };
            let other = Vec::from_iter((start..).zip(&crib).map(other));
            places.push((crib_cost + tongue.model.unspaced.cost(&other), text + 1, start + 1));
        }
    }
    places.sort_unstable();
    let mut outcome = Dragged::default();
    for (_, text, at) in places {
        if !outcome.places.iter().any(|place| (place.text, place.at) == (text, at)) {
            outcome.places.extend(question.placing(text, at));
        }
        if outcome.places.len() == PLACES_SHOWN {
            break;
        }
    }
    outcome.value =
        outcome.places.first().ok_or_else(|| message!("cipher-no-language"))?.value.clone();
    Ok(answer(question, Status::Estimate, outcome, &Drag::claims()))
}
