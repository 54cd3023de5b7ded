//! Which column of a spreadsheet holds what.

use igolka_input::excerpt;
use igolka_input::table::Row;
use igolka_messages::{Message, message};

use super::{Wanted, cell};

/// The words of headings. One that ends in `*` may go on.
const LENGTH: &str = "length* len size* длин* размер*";
const WEIGHT: &str = "weight* mass wt w вес веса масс*";
const MEASURE: &str = "width* volume* height* duration* time hours minutes load ширин* объем* высот* \
    длительн* продолжительн* время mm cm m kg мм см м кг т";
const VALUE: &str = "value* profit* worth benefit* utility score* points v p ценност* прибыл* польз* \
    полезн* выгод* доход* балл*";
const PRICE: &str = "price* cost* цена цены стоимост*";
const QUANTITY: &str = "quantit* qty count* pieces pcs copies demand* needed units количеств* кол \
    колво шт штук* число спрос";
const AMOUNT: &str = "amount number";
const NAME: &str = "name* label* description* title назван* наименован* имя описан*";
const THING: &str =
    "item* part* piece product* cargo thing* id детал* предмет* товар* груз* издели* вещ* позици*";
const TOTAL: &str = "total* sum subtotal итог* всего сумм* общ*";
const CAPACITY: &str = "capacity вместимость грузоподъемность емкость";

#[derive(Clone, Copy, Default)]
pub(super) struct Columns {
    pub name: Option<usize>,
    pub size: usize,
    pub value: Option<usize>,
    pub quantity: Option<usize>,
}

fn says(cell: &str, keys: &str) -> bool {
    let cell = cell.to_lowercase().replace('ё', "е");
    cell.split(|c: char| !c.is_alphabetic()).any(|word| {
        let is_key =
            |key: &str| key.strip_suffix('*').map_or(word == key, |it| word.starts_with(it));
        keys.split(' ').any(is_key)
    })
}

/// Whether the row sums up the others.
pub(super) fn is_total(row: &Row) -> bool {
    let label = row.cells.iter().find(|cell| !cell.is_empty()).map(|cell| cell.to_lowercase());
    let totals = ["total", "totals", "sum", "subtotal", "grand total", "итого", "итог", "всего"];
    label.is_some_and(|label| totals.contains(&label.trim_end_matches(':')))
}

/// The number in a row such as `Capacity; 600`.
pub(super) fn capacity<'a>(row: &'a Row) -> Option<&'a str> {
    let mut filled = row.cells.iter().filter(|cell| !cell.is_empty());
    let (label, number) = (filled.next()?, cell::split_unit(filled.next()?).0);
    (cell::is_numeric(number) && filled.next().is_none() && says(label, CAPACITY)).then_some(number)
}

impl Columns {
    /// Nothing, if no heading names a size.
    pub fn named(
        header: &Row,
        first: &Row,
        wanted: &Wanted,
        warnings: &mut Vec<Message>,
    ) -> Result<Option<Self>, Message> {
        let mut free = Vec::from_iter(0..header.cells.len());
        let find = |free: &[usize], keys: &str| {
            let all = || free.iter().copied().filter(|&at| says(header.cell(at), keys));
            all().find(|&at| !says(header.cell(at), TOTAL)).or_else(|| all().next())
        };
        let is_text = |at: usize| !cell::is_numeric(cell::split_unit(first.cell(at)).0);
        let sizes = match wanted.values {
            true => [WEIGHT, LENGTH, MEASURE, PRICE],
            false => [LENGTH, WEIGHT, MEASURE, ""],
        };
        let sizes = sizes.into_iter().filter(|keys| !keys.is_empty());
        let size = match &wanted.column {
            Some(typed) => {
                let (typed, heading) = (typed.to_lowercase(), |at| header.cell(at).to_lowercase());
                let same = free.iter().copied().find(|&at| heading(at) == typed);
                same.or_else(|| free.iter().copied().find(|&at| heading(at).starts_with(&typed)))
            }
            None => sizes.clone().find_map(|keys| find(&free, keys)),
        };
        let Some(size) = size else { return Ok(None) };
        free.retain(|&at| at != size);
        let rival = sizes.take(2).find_map(|keys| find(&free, keys));
        if rival.is_some() && wanted.column.is_none() {
            warnings.push(message!("pack-read-column", heading = excerpt(header.cell(size))));
        }
        let mut take = |kinds: &[&str]| {
            let found = kinds.iter().find_map(|keys| find(&free, keys));
            free.retain(|&at| Some(at) != found);
            found
        };
        let value = take(&[VALUE, PRICE]).filter(|_| wanted.values);
        if wanted.values && value.is_none() {
            return Err(message!("pack-no-value-column"));
        }
        let quantity = take(&[QUANTITY]).or_else(|| {
            let is_bare =
                |&at: &usize| AMOUNT.split(' ').any(|it| header.cell(at).eq_ignore_ascii_case(it));
            free.iter().copied().filter(|&at| at > 0).find(is_bare)
        });
        free.retain(|&at| Some(at) != quantity);
        let name = [NAME, THING].into_iter().find_map(|keys| find(&free, keys));
        let name = name.or_else(|| free.iter().copied().find(|&at| is_text(at)));
        let unused = free.iter().copied().find(|&at| at > 0 && Some(at) != name && !is_text(at));
        if let Some(at) = unused.filter(|_| quantity.is_none() && rival.is_none()) {
            warnings.push(message!("pack-read-unused", heading = excerpt(header.cell(at))));
        }
        Ok(Some(Self { name, size, value, quantity }))
    }

    /// With no headings to go by: the size, for a knapsack the value, and then the quantity.
    pub fn guessed(
        rows: &[Row],
        wanted: &Wanted,
        warnings: &mut Vec<Message>,
    ) -> Result<Self, Message> {
        let is_numeric = |at: &usize| {
            let numeric =
                rows.iter().filter(|row| cell::is_numeric(cell::split_unit(row.cell(*at)).0));
            2 * numeric.count() >= rows.len()
        };
        let is_filled = |at: &usize| rows.iter().any(|row| !row.cell(*at).is_empty());
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0).min(100);
        let (mut numbers, texts): (Vec<_>, Vec<_>) =
            (0..width).filter(is_filled).partition(is_numeric);
        let counts_rows =
            rows.iter().zip(1..).all(|(row, number)| row.cell(0).parse() == Ok(number));
        if counts_rows && texts.first() == Some(&1) {
            numbers.retain(|&at| at > 0);
        }
        let name = texts.first().copied();
        let (size, value, quantity) = match (wanted.values, &numbers[..]) {
            (false, &[size]) => return Ok(Self { name, size, ..Self::default() }),
            (false, &[size, quantity]) => (size, None, Some(quantity)),
            (true, &[size, value]) => (size, Some(value), None),
            (true, &[size, value, quantity]) => (size, Some(value), Some(quantity)),
            _ => return Err(message!("pack-no-header")),
        };
        warnings.push(match wanted.values {
            true => message!("pack-read-size-value"),
            false => message!("pack-read-size-quantity"),
        });
        Ok(Self { name, size, value, quantity })
    }
}
