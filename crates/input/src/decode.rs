//! Telling the encoding by content, and text from binary.

use encoding_rs::WINDOWS_1251;

use crate::Error;

const UTF8_BOM: &[u8] = b"\xef\xbb\xbf";
const CTRL_Z: u8 = 0x1a;
/// How many leading bytes decide whether unmarked input is UTF-16.
const SAMPLE: usize = 4096;

pub type ByteOrder = fn([u8; 2]) -> u16;

pub fn decode(mut bytes: Vec<u8>, limit: usize) -> Result<String, Error> {
    if let Some((order, start)) = utf16_layout(&bytes) {
        return decode_utf16(&bytes, order, start, limit);
    }
    bytes.truncate(unpadded_len(&bytes));
    // A test that cannot stop early runs on wide vectors.
    if bytes.iter().fold(false, |found, &byte| found | is_binary(byte.into()))
        && let Some(offset) = bytes.iter().position(|&byte| is_binary(byte.into()))
    {
        return Err(Error::NotText { offset });
    }
    let marked = bytes.starts_with(UTF8_BOM);
    match String::from_utf8(bytes) {
        Ok(mut text) if marked => {
            text.drain(..UTF8_BOM.len());
            Ok(text)
        }
        Ok(text) => Ok(text),
        Err(error) if marked => Err(Error::NotText { offset: error.utf8_error().valid_up_to() }),
        Err(error) => decode_windows_1251(error.as_bytes(), limit),
    }
}

/// Whether this is an ASCII control code other than white space.
pub fn is_binary(code: u32) -> bool {
    matches!(code, 0..=0x08 | 0x0e..=0x1f | 0x7f)
}

pub fn unpadded_len(bytes: &[u8]) -> usize {
    bytes.iter().rposition(|&byte| byte != 0 && byte != CTRL_Z).map_or(0, |last| last + 1)
}

/// The byte order and the offset of the first character, if the bytes are UTF-16.
///
/// Without a mark the high bytes give it away: for Latin and Cyrillic they are 0 and 4, which
/// no other text holds.
pub fn utf16_layout(bytes: &[u8]) -> Option<(ByteOrder, usize)> {
    match bytes {
        [0xff, 0xfe, ..] => return Some((u16::from_le_bytes, 2)),
        [0xfe, 0xff, ..] => return Some((u16::from_be_bytes, 2)),
        _ => {}
    }
    let (pairs, _) = bytes[..unpadded_len(bytes).min(SAMPLE)].as_chunks::<2>();
    let high_bytes = |side: usize| pairs.iter().filter(|pair| matches!(pair[side], 0 | 4)).count();
    let (little, big) = (high_bytes(1), high_bytes(0));
    let order: ByteOrder = if little >= big { u16::from_le_bytes } else { u16::from_be_bytes };
    (little.max(big) * 2 > pairs.len()).then_some((order, 0))
}

pub fn decode_utf16(
    bytes: &[u8],
    order: ByteOrder,
    start: usize,
    limit: usize,
) -> Result<String, Error> {
    let (pairs, odd_byte) = bytes[start..].as_chunks::<2>();
    if unpadded_len(odd_byte) > 0 {
        return Err(Error::NotText { offset: bytes.len() - 1 });
    }
    let is_padding = |pair| [0, CTRL_Z.into()].contains(&order(pair));
    let end = pairs.iter().rposition(|&pair| !is_padding(pair)).map_or(0, |last| last + 1);
    let characters = char::decode_utf16(pairs[..end].iter().map(|&pair| order(pair)));
    let mut offset = start;
    let characters = characters.map(move |decoded| match decoded {
        Ok(character) if !is_binary(character.into()) => {
            offset += 2 * character.len_utf16();
            Ok(character)
        }
        _ => Err(Error::NotText { offset }),
    });
    collect_within(characters, limit)
}

fn decode_windows_1251(bytes: &[u8], limit: usize) -> Result<String, Error> {
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    let table: Vec<char> =
        WINDOWS_1251.decode_without_bom_handling(&every_byte).0.chars().collect();
    let characters =
        bytes.iter().enumerate().map(|(offset, &byte)| match table[usize::from(byte)] {
            // The one byte to which the code page gives no meaning.
            '\u{98}' => Err(Error::NotText { offset }),
            character => Ok(character),
        });
    collect_within(characters, limit)
}

/// Measures first, so that text over the limit is never allocated.
fn collect_within(
    characters: impl Iterator<Item = Result<char, Error>> + Clone,
    limit: usize,
) -> Result<String, Error> {
    let length = characters.clone().map(|c| c.map(char::len_utf8)).sum::<Result<usize, _>>()?;
    if length > limit {
        return Err(Error::TooLarge { limit });
    }
    let mut text = String::with_capacity(length);
    text.extend(characters.flatten());
    Ok(text)
}
