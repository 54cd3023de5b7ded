//! Which of a feed's services run on a day.

use foldhash::HashSet;
use igolka_input::excerpt;
use igolka_messages::{Message, message};
use jiff::civil::Date;

use super::Feed;

const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// `2026-03-04`, `20260304` or `04.03.2026`.
pub fn date(text: &str) -> Result<Date, Message> {
    let date = text
        .parse()
        .ok()
        .or_else(|| Date::strptime("%d.%m.%Y", text).ok().filter(|it| it.year() > 999));
    date.ok_or_else(|| message!("gtfs-date", text = excerpt(text)))
}

/// The services, and the error to give if they have no trains.
pub fn services(feed: &mut Feed, day: Date) -> Result<(HashSet<String>, Message), Message> {
    let (mut running, mut span) = (HashSet::default(), [Date::MAX, Date::MIN]);
    let mut widen = |first: Date, last: Date| span = [span[0].min(first), span[1].max(last)];
    let weekday = WEEKDAYS[day.weekday().to_monday_zero_offset() as usize];
    let headings = ["service_id", weekday, "start_date", "end_date"];
    feed.rows("calendar.txt", (headings, 4), |[service, runs, first, last]| {
        let (first, last) = (date(first)?, date(last)?);
        widen(first, last);
        running.extend((runs == "1" && (first..=last).contains(&day)).then(|| service.to_owned()));
        Ok(())
    })?;
    feed.rows(
        "calendar_dates.txt",
        (["service_id", "date", "exception_type"], 3),
        |[service, when, kind]| {
            let when = date(when)?;
            match (when == day, kind == "1") {
                (true, true) => _ = running.insert(service.to_owned()),
                (true, false) => _ = running.remove(service),
                (false, true) => widen(when, when),
                (false, false) => {}
            }
            Ok(())
        },
    )?;
    let [date, first, last] = [day, span[0], span[1]].map(|date| date.to_string());
    let idle = match span[0] <= span[1] {
        true => message!("gtfs-no-trains", date = date, first = first, last = last),
        false => message!("gtfs-missing", name = "calendar.txt"),
    };
    Ok((running, idle))
}
