//! Finding the row of column titles in a list of edges, and the columns that hold the ends.

use igolka_input::table::{Row, number};

/// How many rows may stand above a header.
const TITLES: usize = 12;

const SOURCES: &str = "source from src start origin tail источник от из откуда начало кто";
const TARGETS: &str = "target to dst dest destination end head цель до в куда конец кого скем";
/// Titles of a column that lists several neighbours.
const LISTS: &str = "neighbours neighbors adjacent borders enemies friends conflicts targets \
    соседи враги друзья конфликты";
/// Other titles, too common to be the name of a vertex.
const NOUNS: &str = "node vertex name id person guest country state region city first second \
    neighbour neighbor enemy friend rival dislikes parent child \
    вершина узел имя гость человек страна регион область город первый второй сосед враг друг";
/// Titles of a column that only counts the rows.
const COUNTERS: [&str; 6] = ["", "no", "n", "edge", "index", "пп"];

/// The titles above a list of edges.
#[derive(Debug, PartialEq)]
pub struct Header {
    /// Its place among the rows.
    pub row: usize,
    /// The column of the first end.
    pub source: usize,
    /// The columns of the other.
    pub targets: Vec<usize>,
    /// Whether the last target runs on to the end of the row, with several names to a cell.
    pub lists: bool,
}

/// A title in small letters and without its ordinal: `FromNodeId` is `from`, `Guest 2` is `guest`.
fn stem(title: &str) -> String {
    let title = title.to_lowercase();
    let lettered = title.strip_suffix(['a', 'b', 'а', 'б']).filter(|t| t.ends_with([' ', '_']));
    let letters: String =
        lettered.unwrap_or(&title).chars().filter(|c| c.is_alphabetic()).collect();
    let short = ["nodeid", "node", "vertex", "name", "id"].iter().find_map(|tail| {
        letters.strip_suffix(tail).filter(|head| is_in(SOURCES, head) || is_in(TARGETS, head))
    });
    short.unwrap_or(&letters).to_owned()
}

fn is_in(list: &str, stem: &str) -> bool {
    list.split_whitespace().any(|word| word == stem)
}

impl Header {
    /// Among the first rows of a table, if it has any.
    pub fn find(sample: &[Row]) -> Option<Self> {
        let places = || 0..sample.len().min(TITLES);
        let first = sample.iter().position(|row| !row.is_single())?;
        places()
            .find_map(|row| Self::by_ends(sample, row))
            .or_else(|| places().find_map(|row| Self::by_contrast(sample, row)))
            .or_else(|| Self::by_nouns(sample, first))
    }

    /// `Source` and `Target`, in any columns.
    fn by_ends(sample: &[Row], row: usize) -> Option<Self> {
        let titles = &sample[row].cells;
        let column = |list| titles.iter().position(|title| is_in(list, &stem(title)));
        let (source, target) = (column(SOURCES)?, column(TARGETS)?);
        let is_name = |column: usize| recurs(sample, row, |cell| cell == titles[column]);
        let is_plain = ["source", "from"].contains(&stem(&titles[source]).as_str());
        (is_plain && row == 0 || !is_name(source) && !is_name(target)).then(|| Self {
            row,
            source,
            targets: vec![target],
            lists: false,
        })
    }

    /// Words above a column of numbers.
    fn by_contrast(sample: &[Row], row: usize) -> Option<Self> {
        let (titles, below) = (&sample[row], &sample[row + 1..]);
        let is_numeric = |column| {
            let mut cells = below.iter().map(|row| row.cell(column)).filter(|c| !c.is_empty());
            !below.is_empty()
                && !below[0].cell(column).is_empty()
                && cells.all(|cell| number(cell).is_some())
        };
        let is_wordy = titles.cells.iter().all(|title| number(title).is_none());
        let is_name = |column| recurs(sample, row, |cell| cell == titles.cell(column));
        let fits = is_wordy
            && titles.cells.len() > 1
            && below.first().is_some_and(|next| next.cells.len() <= titles.cells.len())
            && (0..titles.cells.len()).any(is_numeric)
            && (titles.cell(0).is_empty() || !is_name(0))
            && !is_name(1)
            // `Anna 1` over `Boris 2` are all edges, but a title never stands under a number.
            && sample[..row].iter().all(|above| above.is_single() || number(above.cell(0)).is_none());
        fits.then(|| Self::in_order(sample, row))
    }

    /// Common nouns, or one word numbered, that name no vertex below.
    fn by_nouns(sample: &[Row], row: usize) -> Option<Self> {
        let header = Self::in_order(sample, row);
        let [a, b] = [header.source, header.targets[0]].map(|at| stem(sample[row].cell(at)));
        let is_noun = |stem: &str| [NOUNS, LISTS, SOURCES, TARGETS].iter().any(|l| is_in(l, stem));
        let is_long = |stem: &str| stem.chars().count() > 1;
        let fits =
            (is_noun(&a) && is_long(&a) || is_noun(&b) && is_long(&b) || a == b && is_long(&a))
                && row + 1 < sample.len()
                && !recurs(sample, row, |cell| [&a, &b].contains(&&stem(cell)));
        fits.then_some(header)
    }

    /// The first two columns after a counter, and any more that are titled like the second.
    fn in_order(sample: &[Row], row: usize) -> Self {
        let stems: Vec<_> = sample[row].cells.iter().map(|title| stem(title)).collect();
        let mut numbers = sample[row + 1..].iter().map(|row| number(row.cell(0)));
        let first = numbers.next().flatten();
        let counts_up = first.is_some_and(|first| {
            numbers.zip(1..).all(|(number, step)| number == Some(first + f64::from(step)))
        });
        let is_counter = COUNTERS.contains(&stems[0].as_str())
            || stems[0] == "id" && stems.get(1) == stems.get(2);
        let source = usize::from(stems.len() > 2 && counts_up && is_counter);
        let second = stems.get(source + 1).cloned().unwrap_or_default();
        let like_second = (source + 2..stems.len()).filter(|&at| stems[at] == second);
        let more = like_second.filter(|_| second != stems[source] && !second.is_empty());
        let targets = std::iter::once(source + 1).chain(more).collect();
        Self { row, source, targets, lists: is_in(LISTS, &second) && stems.len() == source + 2 }
    }
}

/// Whether a cell that `matches` stands below the row.
fn recurs(sample: &[Row], row: usize, matches: impl Fn(&str) -> bool) -> bool {
    let others = sample[row + 1..].iter().filter(|other| other.cells != sample[row].cells);
    others.flat_map(|other| &other.cells).any(|cell| matches(cell))
}
