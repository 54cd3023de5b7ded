//! Text as the keyboard takes it.

use igolka_messages::{Message, message};

use crate::ensure;

/// The letters of a text, with umlauts and ß spelt out. Letters of other alphabets are refused, and
/// all else is left out.
pub fn letters(text: &str) -> Result<Vec<u8>, Message> {
    let mut typed = Vec::new();
    for (line, character) in
        text.lines().zip(1usize..).flat_map(|(it, line)| it.chars().map(move |it| (line, it)))
    {
        match character {
            'Ä' | 'ä' => typed.extend(b"AE"),
            'Ö' | 'ö' => typed.extend(b"OE"),
            'Ü' | 'ü' => typed.extend(b"UE"),
            'ẞ' | 'ß' => typed.extend(b"SS"),
            // An umlaut's dots, stored apart from its letter.
            '\u{308}' => typed.push(b'E'),
            _ if character.is_ascii_alphabetic() => {
                typed.push(character.to_ascii_uppercase() as u8)
            }
            _ => ensure!(
                !character.is_alphabetic(),
                message!("enigma-foreign-letter", line = line, letter = character.to_string())
            ),
        }
    }
    Ok(typed.into_iter().map(|letter| letter - b'A').collect())
}

/// The same, if there are some and not too many.
pub(super) fn message_of(text: &str, most: usize) -> Result<Vec<u8>, Message> {
    let letters = letters(text)?;
    ensure!(!letters.is_empty(), message!("enigma-no-letters"));
    ensure!(letters.len() <= most, message!("enigma-too-long", most = most));
    Ok(letters)
}

/// In capitals.
pub fn spelt(letters: &[u8]) -> String {
    letters.iter().map(|letter| char::from(b'A' + letter)).collect()
}
