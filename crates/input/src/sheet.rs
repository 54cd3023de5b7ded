//! An XLSX workbook as the text that pasting its sheet would give.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use crate::Error;

/// This near the corner an empty cell with a border or a colour still belongs to the table.
const RULED: u32 = 48;
/// The XML of a sheet may be this many times as long as its text.
const MARKUP: usize = 8;

type Cells = BTreeMap<(u32, u32), String>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub fn to_text(bytes: &[u8], limit: usize) -> Result<String, Error> {
    admit(bytes, limit)?;
    let cells = first_sheet(bytes).map_err(|_| Error::Workbook)?;
    let extent = |of: fn(&(u32, u32)) -> u32| cells.keys().map(|at| u64::from(of(at)) + 1).max();
    let (rows, columns) = extent(|at| at.0).zip(extent(|at| at.1)).ok_or(Error::Empty)?;
    let written: usize = cells.values().map(String::len).sum();
    if rows.saturating_mul(columns).saturating_add(written as u64) > limit as u64 {
        return Err(Error::TooLarge { limit });
    }
    let mut text = String::new();
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        text += cells.get(&(row as u32, column as u32)).map_or("", String::as_str);
        text.push(if column + 1 == columns { '\n' } else { '\t' });
    }
    Ok(text)
}

/// Unpacks everything into nothing first, since the sizes that an archive states may be false.
fn admit(bytes: &[u8], limit: usize) -> Result<(), Error> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| Error::Workbook)?;
    let mut left = limit.saturating_mul(MARKUP) as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| Error::Workbook)?;
        left -= io::copy(&mut part.take(left), &mut io::sink()).map_err(|_| Error::Workbook)?;
        if left == 0 {
            return Err(Error::TooLarge { limit });
        }
    }
    Ok(())
}

fn first_sheet(bytes: &[u8]) -> Result<Cells, XlsxError> {
    let mut book = Xlsx::new(Cursor::new(bytes))?;
    for name in book.sheet_names() {
        let mut reader = match book.worksheet_cells_reader(&name) {
            Err(XlsxError::NotAWorksheet(_)) => continue,
            reader => reader?,
        };
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell()? {
            let (at, text) = (cell.get_position(), written(cell.get_value()));
            if !text.is_empty() || at.0.max(at.1) < RULED {
                cells.insert(at, text);
            }
        }
        if cells.values().any(|text| !text.is_empty()) {
            return Ok(cells);
        }
    }
    Ok(Cells::new())
}

fn written(value: &DataRef) -> String {
    let quoted = |text: &str| {
        let text = text.replace(char::is_control, " ");
        match text.contains(['"', ',', ';', '|']) {
            true => format!("\"{}\"", text.replace('"', "\"\"")),
            false => text,
        }
    };
    match value {
        DataRef::Int(number) => number.to_string(),
        // A spreadsheet shows 15 digits, so its 0.1 + 0.2 is 0.3.
        DataRef::Float(number) => format!("{number:.14e}").parse().unwrap_or(*number).to_string(),
        DataRef::SharedString(text) => quoted(text),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            quoted(text)
        }
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, ..) => format!("{year:04}-{month:02}-{day:02}"),
        },
        DataRef::Error(error) => quoted(&error.to_string()),
        DataRef::Empty => String::new(),
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    fn workbook(rows: &str) -> Vec<u8> {
        let relation = |kind: &str, target: &str| {
            let kind = format!(
                "http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}"
            );
            format!(
                r#"<Relationships><Relationship Id="r1" Type="{kind}" Target="{target}"/></Relationships>"#
            )
        };
        let sheets = r#"<workbook><sheets><sheet name="One" r:id="r1"/></sheets></workbook>"#;
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for (name, xml) in [
            ("_rels/.rels", relation("officeDocument", "xl/workbook.xml")),
            ("xl/_rels/workbook.xml.rels", relation("worksheet", "worksheets/sheet1.xml")),
            ("xl/workbook.xml", sheets.to_owned()),
            (
                "xl/worksheets/sheet1.xml",
                format!("<worksheet><sheetData>{rows}</sheetData></worksheet>"),
            ),
        ] {
            archive.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
            archive.write_all(xml.as_bytes()).unwrap();
        }
        archive.finish().unwrap().into_inner()
    }

    #[test]
    fn a_sheet_reads_as_it_shows() {
        let bytes = workbook(concat!(
            r#"<row r="1"><c r="B1" t="inlineStr"><is><t>Oak, "dry"</t></is></c></row>"#,
            r#"<row r="3"><c r="A3"><v>0.30000000000000004</v></c><c r="C3" s="0"/></row>"#,
        ));
        assert_eq!(to_text(&bytes, 999).unwrap(), "\t\"Oak, \"\"dry\"\"\"\t\n\t\t\n0.3\t\t\n");
        assert!(matches!(to_text(&bytes[..99], 999), Err(Error::Workbook)));
    }

    #[test]
    fn a_far_cell_and_swollen_markup_are_refused() {
        for rows in [r#"<row><c r="XFD1048576"><v>1</v></c></row>"#, &" ".repeat(1 << 20)] {
            assert!(matches!(to_text(&workbook(rows), 1 << 16), Err(Error::TooLarge { .. })));
        }
    }
}
