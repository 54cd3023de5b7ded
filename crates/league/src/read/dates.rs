//! Dates as people write them. Some can be read in two ways, and only their neighbours tell which.

use std::fmt;
use std::str::FromStr;

use igolka_input::excerpt;
use igolka_messages::{Message, message};
use jiff::civil::Date;

const MONTHS: [[&str; 3]; 12] = [
    ["january", "января", "январь"],
    ["february", "февраля", "февраль"],
    ["march", "марта", "март"],
    ["april", "апреля", "апрель"],
    ["may", "мая", "май"],
    ["june", "июня", "июнь"],
    ["july", "июля", "июль"],
    ["august", "августа", "август"],
    ["september", "сентября", "сентябрь"],
    ["october", "октября", "октябрь"],
    ["november", "ноября", "ноябрь"],
    ["december", "декабря", "декабрь"],
];
const WEEKDAYS: [[&str; 3]; 7] = [
    ["monday", "понедельник", "пн"],
    ["tuesday", "вторник", "вт"],
    ["wednesday", "среда", "ср"],
    ["thursday", "четверг", "чт"],
    ["friday", "пятница", "пт"],
    ["saturday", "суббота", "сб"],
    ["sunday", "воскресенье", "вс"],
];
/// A year of two digits below this is in the 2000s.
const CENTURY_TURN: i32 = 70;
/// The day from which spreadsheets count.
const DAY_ZERO: Date = Date::constant(1899, 12, 30);

/// A day. It reads from `2012-04-08`, `8.4.2012` or `8 April 2012`, and displays as the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

/// How to read `03/04/2012`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum DateOrder {
    /// As 3 April.
    DayFirst,
    /// As 4 March.
    MonthFirst,
}

/// A date in a file, with what it means in each [`DateOrder`].
#[derive(Clone, Debug)]
pub(super) struct Written {
    pub text: String,
    pub readings: [Option<Day>; 2],
}

/// The parts of a date, which may lack its year.
pub(super) struct Parts {
    pub year: Option<i32>,
    /// The month and the day, in each order.
    readings: [[i32; 2]; 2],
    weekday: Option<usize>,
}

fn named(names: &[[&str; 3]], word: &str) -> Option<usize> {
    let fits = |name: &&str| *name == word || (word.chars().count() > 2 && name.starts_with(word));
    names.iter().position(|names| names.iter().any(fits))
}

/// Whether it is a time of day, as `20.30` or `15:00:00`.
pub(super) fn is_time(word: &str) -> bool {
    let parts: Vec<_> = word.split(if word.contains(':') { ':' } else { '.' }).collect();
    let is_below = |part: &str, limit| part.parse::<u8>().is_ok_and(|number| number < limit);
    (parts.len() == 2 || (parts.len() > 2 && word.contains(':')))
        && (is_below(parts[0], 25) && is_below(parts[1], 60) && parts[1].len() == 2)
}

impl Parts {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let text = match text.split_once('t') {
            Some((day, time)) if day.len() == 10 && time.contains(':') => day,
            _ => &text,
        };
        let words = text.split_whitespace().take_while(|word| !word.contains(':'));
        let words = words.flat_map(|word| word.split(|c: char| !c.is_alphanumeric()));
        let (mut numbers, mut month, mut weekday) = (Vec::<i32>::new(), None, None);
        for word in words.filter(|word| !["", "г", "года", "of"].contains(word)) {
            let digits = ["st", "nd", "rd", "th", "г"].iter().find_map(|it| word.strip_suffix(it));
            match (digits.unwrap_or(word).parse(), named(&MONTHS, word)) {
                (Ok(number), _) => numbers.push(number),
                (_, Some(index)) => month = Some(index as i32 + 1),
                _ => weekday = Some(named(&WEEKDAYS, word)?),
            }
        }
        let (year, readings) = match (&numbers[..], month) {
            (&[day], Some(month)) => (None, [[month, day]; 2]),
            (&[year @ 1000..10_000, day] | &[day, year], Some(month)) => {
                (Some(year), [[month, day]; 2])
            }
            (&[year @ 1000..10_000, month, day], None) => (Some(year), [[month, day]; 2]),
            (&[day, month, year], None) if text.contains('.') => (Some(year), [[month, day]; 2]),
            (&[a, b, year], None) => (Some(year), [[b, a], [a, b]]),
            (&[all @ 18_000_000..22_000_000], None) => {
                (Some(all / 10_000), [[all / 100 % 100, all % 100]; 2])
            }
            (&[serial @ 20_000..70_000], None) => {
                let date = DAY_ZERO.checked_add(jiff::Span::new().days(serial)).ok()?;
                (Some(date.year().into()), [[date.month().into(), date.day().into()]; 2])
            }
            _ => return None,
        };
        let whole = |year| match year {
            ..CENTURY_TURN => 2000 + year,
            CENTURY_TURN..100 => 1900 + year,
            _ => year,
        };
        Some(Self { year: year.map(whole), readings, weekday })
    }

    fn in_year(&self, year: i32) -> [Option<Day>; 2] {
        self.readings.map(|[month, day]| {
            let (month, day) = (month.try_into().ok()?, day.try_into().ok()?);
            Date::new(year.try_into().ok()?, month, day).ok().map(Day)
        })
    }

    /// For a season that opens on this day: the year in which the weekday is right, or else the
    /// first that does not put the date well before the opening.
    pub fn in_season(&self, opening: Day) -> Option<Day> {
        let year = i32::from(opening.0.year());
        let days = || [year, year + 1].into_iter().filter_map(|year| self.in_year(year)[0]);
        let is_right =
            |day: &Day| self.weekday == Some(day.0.weekday().to_monday_zero_offset() as usize);
        let is_in_time =
            |day: &Day| (day.0.year(), day.0.month() + 1) >= (opening.0.year(), opening.0.month());
        days().find(is_right).or_else(|| days().find(is_in_time))
    }

    pub fn written(&self, text: &str, year: Option<i32>) -> Written {
        let readings = self.year.or(year).map_or([None; 2], |year| self.in_year(year));
        Written { text: excerpt(text), readings }
    }
}

impl Written {
    /// Nothing for an empty text. One that is no date has no reading.
    pub fn new(text: &str) -> Option<Self> {
        let unread = || Self { text: excerpt(text), readings: [None; 2] };
        let read = || Parts::read(text).map_or_else(unread, |parts| parts.written(text, None));
        (!text.is_empty()).then(read)
    }

    pub fn is_date(&self) -> bool {
        self.readings != [None; 2]
    }

    /// The day, in a file whose order may not be known.
    pub fn day(&self, order: Option<DateOrder>) -> Result<Day, Message> {
        let text = self.text.as_str();
        match (self.readings, order) {
            ([Some(a), Some(b)], None) if a != b => Err(message!(
                "league-two-ways",
                text = text,
                first = a.to_string(),
                second = b.to_string()
            )),
            ([Some(day), _], Some(DateOrder::DayFirst) | None)
            | ([_, Some(day)], Some(DateOrder::MonthFirst) | None) => Ok(day),
            _ => Err(message!("league-bad-date", text = text)),
        }
    }
}

/// The order that some of the dates demand, if none demands the other.
pub(super) fn order<'a>(dates: impl Iterator<Item = &'a Written>) -> Option<DateOrder> {
    let mut demands = dates.filter_map(|date| match date.readings {
        [Some(_), None] => Some(DateOrder::DayFirst),
        [None, Some(_)] => Some(DateOrder::MonthFirst),
        _ => None,
    });
    let first = demands.next()?;
    demands.all(|order| order == first).then_some(first)
}

impl Day {
    /// Reads a day whose order may be known.
    pub fn read(text: &str, order: Option<DateOrder>) -> Result<Self, Message> {
        Written::new(text).ok_or_else(|| message!("league-bad-date", text = text))?.day(order)
    }
}

impl FromStr for Day {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Self::read(text, None)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
