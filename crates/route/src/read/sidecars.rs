//! The tables that name and place a network's numbered stations, and name and colour its lines.

use foldhash::HashMap;
use igolka_input::table::{Row, Table};
use igolka_messages::{Message, message};
use igolka_rules::route::{Network, is_on_earth};

use super::column;
use super::names::tell_apart;
use super::points::{LATITUDES, LONGITUDES, NAMES, angle};

/// The headings, and the rows by their ids.
fn keyed<'a>(text: &'a str, ids: &str) -> Result<(Row<'a>, HashMap<String, Row<'a>>), Message> {
    let mut rows = Table::new(text).skip_while(|row| row.as_ref().is_ok_and(Row::is_single));
    let headings = rows.next().transpose()?.unwrap_or_default();
    let id = column(&headings, ids).unwrap_or(0);
    let rows =
        rows.map(|row| row.map(|row| (row.cell(id).to_owned(), row))).collect::<Result<_, _>>()?;
    Ok((headings, rows))
}

/// Gives the stations their names and places. Returns a warning if one is not listed.
pub fn name_stations(network: &mut Network, text: &str) -> Result<Option<Message>, Message> {
    let (headings, rows) = keyed(text, "id station станция name")?;
    let [name, east, north] = [NAMES, LONGITUDES, LATITUDES].map(|known| column(&headings, known));
    let unlisted = network.vertices.iter().find(|id| !rows.contains_key(*id));
    let warning = unlisted.map(|id| message!("stations-unlisted", name = id.as_str()));
    let place = |id: &String| {
        let row = rows.get(id)?;
        Some([angle(row.cell(east?))?, angle(row.cell(north?))?]).filter(|&it| is_on_earth(it))
    };
    network.places = network.vertices.iter().map(place).collect::<Option<_>>().unwrap_or_default();
    for id in &mut network.vertices {
        let name = rows.get(id).zip(name).map(|(row, at)| row.cell(at)).filter(|it| !it.is_empty());
        name.into_iter().for_each(|name| *id = name.to_owned());
    }
    tell_apart(&mut network.vertices);
    Ok(warning)
}

/// Gives the lines their names and colours.
pub fn name_lines(network: &mut Network, text: &str) -> Result<(), Message> {
    let (headings, rows) = keyed(text, "id line линия")?;
    let [name, shade] =
        ["name название", "colour color цвет"].map(|known| column(&headings, known));
    let mut ids: Vec<String> = network.edges.iter().map(|edge| edge.name.clone()).collect();
    ids.sort_unstable();
    ids.dedup();
    let cell =
        |id: &String, at: Option<usize>| Some(rows.get(id)?.cell(at?)).filter(|it| !it.is_empty());
    let mut names: Vec<String> =
        ids.iter().map(|id| cell(id, name).unwrap_or(id).to_owned()).collect();
    tell_apart(&mut names);
    for (id, name) in ids.iter().zip(&names) {
        network
            .colours
            .extend(cell(id, shade).and_then(colour).map(|colour| (name.clone(), colour)));
    }
    for edge in &mut network.edges {
        edge.name = names[ids.partition_point(|id| *id < edge.name)].clone();
    }
    Ok(())
}

/// Six hexadecimal digits.
pub fn colour(text: &str) -> Option<[u8; 3]> {
    let digits = Some(text.trim_start_matches('#')).filter(|digits| digits.len() == 6)?;
    let [_, colour @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(colour)
}
