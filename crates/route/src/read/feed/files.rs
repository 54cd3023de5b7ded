//! The files of a feed, in a folder or an archive, and their rows.

use std::fs::File;
use std::io::{Cursor, ErrorKind};
use std::path::PathBuf;

use igolka_input::table::{Row, Table};
use igolka_input::{Error, at_line, io_cause, read_text};
use igolka_messages::{Message, message};
use zip::ZipArchive;

/// A GTFS feed.
pub struct Feed {
    source: Source,
    /// The most bytes of one file.
    limit: usize,
}

enum Source {
    Folder(PathBuf),
    /// With the folder inside it that holds the files.
    Archive(ZipArchive<Cursor<Vec<u8>>>, String),
}

impl Feed {
    /// The feed whose files are in a folder.
    pub fn folder(path: PathBuf, limit: usize) -> Self {
        Self { source: Source::Folder(path), limit }
    }

    /// Gives the bytes back if they are no zip archive of a feed.
    pub fn archive(bytes: Vec<u8>, limit: usize) -> Result<Self, Vec<u8>> {
        let folder = |archive: ZipArchive<Cursor<&[u8]>>| {
            let names = archive.file_names().flatten();
            let folders = names.filter_map(|name| Some(name.strip_suffix("stops.txt")?.to_owned()));
            folders
                .filter(|folder| folder.is_empty() || folder.ends_with('/'))
                .min_by_key(String::len)
        };
        let is_zip = bytes.starts_with(b"PK");
        match is_zip
            .then(|| ZipArchive::new(Cursor::new(&bytes[..])).ok())
            .flatten()
            .and_then(folder)
        {
            Some(folder) => {
                let archive = ZipArchive::new(Cursor::new(bytes)).expect("it has just been opened");
                Ok(Self { source: Source::Archive(archive, folder), limit })
            }
            None => Err(bytes),
        }
    }

    fn text(&mut self, name: &str) -> Result<Option<String>, Message> {
        let text = match &mut self.source {
            Source::Folder(path) => match File::open(path.join(name)) {
                Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
                file => read_text(file.map_err(|error| io_cause(&error))?, self.limit),
            },
            Source::Archive(archive, folder) => {
                match archive.index_for_name(&format!("{folder}{name}")) {
                    None => return Ok(None),
                    Some(place) => read_text(
                        archive.by_index(place).map_err(|_| message!("gtfs-damaged"))?,
                        self.limit,
                    ),
                }
            }
        };
        if matches!(text, Err(Error::Empty)) { Ok(None) } else { Ok(Some(text?)) }
    }

    /// Shows the cells of each row under some headings, of which the first `required` must be there.
    /// Says whether the feed has the file.
    pub(super) fn rows<const N: usize>(
        &mut self,
        name: &str,
        (headings, required): ([&str; N], usize),
        mut visit: impl FnMut([&str; N]) -> Result<(), Message>,
    ) -> Result<bool, Message> {
        let mut read = || {
            let Some(text) = self.text(name)? else { return Ok(false) };
            let (mut table, mut row) = (Table::new(&text), Row::default());
            table.read(&mut row)?;
            let columns = headings
                .map(|title| row.cells.iter().position(|it| it.eq_ignore_ascii_case(title)));
            if let Some(missing) = columns[..required].iter().position(Option::is_none) {
                return Err(message!("route-read-no-column", title = headings[missing]));
            }
            while table.read(&mut row)? {
                visit(columns.map(|at| at.map_or("", |at| row.cell(at))))
                    .map_err(|cause| at_line(row.line, cause))?;
            }
            Ok(true)
        };
        read().map_err(|cause| message!("labelled", label = name, text = cause))
    }

    /// The same, for a file that every feed has.
    pub(super) fn required<const N: usize>(
        &mut self,
        name: &str,
        headings: ([&str; N], usize),
        visit: impl FnMut([&str; N]) -> Result<(), Message>,
    ) -> Result<(), Message> {
        if self.rows(name, headings, visit)? {
            Ok(())
        } else {
            Err(message!("gtfs-missing", name = name))
        }
    }
}
