//! GTFS feeds.

mod calendar;
mod files;

use foldhash::{HashMap, HashSet};
use igolka_input::excerpt;
use igolka_input::table::number;
use igolka_messages::{Message, message};
use igolka_rules::route::{
    Call, Clock, MOST_CALLS, Network, Stations, Timetable, Trip, is_on_earth,
};

use super::Loaded;
use super::names::tell_apart;
use super::sidecars::colour;
pub use files::Feed;

/// The time of a call that the feed leaves to be worked out.
const UNTIMED: Clock = Clock(u32::MAX);

struct Stop {
    name: String,
    place: Option<[f64; 2]>,
    parent: String,
}

struct Run {
    id: String,
    line: usize,
    calls: Vec<(u32, Call)>,
    /// When it starts, if `frequencies.txt` repeats it.
    starts: Vec<u32>,
}

fn unknown(id: &str, file: &str) -> Message {
    message!("gtfs-unknown", id = excerpt(id), name = file)
}

/// The stations that some train serves, and the trains of a day if one is named.
pub fn read(mut feed: Feed, date: Option<&str>) -> Result<Loaded<Stations>, Message> {
    let day = date.map(calendar::date).transpose()?;
    let (stops, stations) = stops(&mut feed)?;
    let services = day.map(|day| calendar::services(&mut feed, day)).transpose()?;
    let (mut network, mut lines, mut routes) = (Network::default(), Vec::new(), HashMap::default());
    let (headings, mut colours) =
        (["route_id", "route_short_name", "route_long_name", "route_color"], Vec::new());
    feed.required("routes.txt", (headings, 1), |[id, short, long, shade]| {
        routes.insert(id.to_owned(), lines.len());
        lines.push(
            [short, long, id].into_iter().find(|it| !it.is_empty()).unwrap_or_default().to_owned(),
        );
        colours.push(colour(shade));
        Ok(())
    })?;
    tell_apart(&mut lines);
    network.colours =
        lines.iter().cloned().zip(colours).filter_map(|(line, it)| Some((line, it?))).collect();

    let (runs, mut called) =
        runs(&mut feed, &routes, &stations, services.as_ref().map(|it| &it.0))?;
    let mut trips = Vec::new();
    for run in runs.into_iter().filter(|run| run.calls.len() > 1) {
        trips.extend(run.trips(&lines, day.is_some())?);
    }
    if trips.is_empty() {
        return Err(services.map_or_else(|| message!("route-no-edges"), |it| it.1));
    }
    let (mut served, mut places) = (Vec::new(), HashMap::default());
    for call in trips.iter_mut().flat_map(|trip| &mut trip.calls) {
        call.station = *places.entry(call.station).or_insert_with(|| {
            called.remove(&call.station);
            served.push(&stops[call.station as usize]);
            served.len() as u32 - 1
        });
    }
    network.vertices = served.iter().map(|stop| stop.name.clone()).collect();
    network.places =
        served.iter().map(|stop| stop.place).collect::<Option<_>>().unwrap_or_default();
    (network.edges, network.directed) = (Trip::hops(&trips), true);
    let twice =
        tell_apart(&mut network.vertices).map(|name| message!("gtfs-name-twice", name = name));
    let idle = called.iter().min().map(|&stop| stops[stop as usize].name.as_str());
    let idle = idle.map(|name| message!("gtfs-unserved", count = called.len(), name = name));
    let mut content = Stations::new(network);
    content.timetable = day.map(|day| Timetable::new(day.to_string(), trips));
    Ok(Loaded { content, warnings: twice.into_iter().chain(idle).collect() })
}

/// All the stops, and for each id the place among them of its station.
fn stops(feed: &mut Feed) -> Result<(Vec<Stop>, HashMap<String, u32>), Message> {
    let (mut stops, mut places) = (Vec::new(), HashMap::default());
    let headings = ["stop_id", "stop_name", "stop_lon", "stop_lat", "parent_station"];
    feed.required("stops.txt", (headings, 1), |[id, name, east, north, parent]| {
        places.insert(id.to_owned(), stops.len() as u32);
        let place =
            number(east).zip(number(north)).map(<[f64; 2]>::from).filter(|&it| is_on_earth(it));
        stops.push(Stop {
            name: if name.is_empty() { id } else { name }.to_owned(),
            place,
            parent: parent.to_owned(),
        });
        Ok(())
    })?;
    let parent = |stop: u32| places.get(&stops[stop as usize].parent).copied().unwrap_or(stop);
    let stations = places.iter().map(|(id, &stop)| (id.clone(), parent(parent(stop)))).collect();
    Ok((stops, stations))
}

/// The runs of some services or of all, and the stations at which any run calls.
fn runs(
    feed: &mut Feed,
    routes: &HashMap<String, usize>,
    stations: &HashMap<String, u32>,
    services: Option<&HashSet<String>>,
) -> Result<(Vec<Run>, HashSet<u32>), Message> {
    let (mut runs, mut places, mut called) = (Vec::new(), HashMap::default(), HashSet::default());
    feed.required(
        "trips.txt",
        (["trip_id", "route_id", "service_id"], 3),
        |[id, route, service]| {
            let line = *routes.get(route).ok_or_else(|| unknown(route, "routes.txt"))?;
            let is_wanted = services.is_none_or(|services| services.contains(service));
            places.insert(id.to_owned(), is_wanted.then_some(runs.len()));
            runs.extend(is_wanted.then(|| Run {
                id: id.to_owned(),
                line,
                calls: Vec::new(),
                starts: Vec::new(),
            }));
            Ok(())
        },
    )?;
    let place = |trip: &str| places.get(trip).copied().ok_or_else(|| unknown(trip, "trips.txt"));
    let headings = [
        "trip_id",
        "stop_id",
        "stop_sequence",
        "arrival_time",
        "departure_time",
        "pickup_type",
        "drop_off_type",
    ];
    feed.required(
        "stop_times.txt",
        (headings, 5),
        |[trip, stop, order, arrives, departs, on, off]| {
            let station = *stations.get(stop).ok_or_else(|| unknown(stop, "stops.txt"))?;
            called.insert(station);
            let Some(run) = place(trip)? else { return Ok(()) };
            let time = |texts: [&str; 2]| {
                texts.iter().find(|it| !it.is_empty()).map_or(Ok(UNTIMED), |it| it.parse())
            };
            let mut call = Call::new(station, time([arrives, departs])?, time([departs, arrives])?);
            (call.no_boarding, call.no_alighting) = (on == "1", off == "1");
            let order =
                order.parse().map_err(|_| message!("route-read-number", text = excerpt(order)))?;
            runs[run].calls.push((order, call));
            Ok(())
        },
    )?;
    let mut calls: usize = runs.iter().map(|run| run.calls.len()).sum();
    let headings = ["trip_id", "start_time", "end_time", "headway_secs"];
    feed.rows("frequencies.txt", (headings, 4), |[trip, first, end, headway]| {
        let Some(run) = place(trip)?.filter(|_| services.is_some()).map(|at| &mut runs[at]) else {
            return Ok(());
        };
        let step = headway.parse().ok().filter(|&step| step > 0);
        let step = step.ok_or_else(|| message!("route-read-number", text = excerpt(headway)))?;
        let starts = (first.parse::<Clock>()?.0..end.parse::<Clock>()?.0).step_by(step);
        calls += starts.len() * run.calls.len().max(1);
        if calls > MOST_CALLS {
            return Err(message!("stations-many-calls", most = MOST_CALLS));
        }
        run.starts.extend(starts);
        Ok(())
    })?;
    Ok((runs, called))
}

impl Run {
    /// Calls with no time are spaced evenly between those that have one.
    fn trips(mut self, lines: &[String], repeats: bool) -> Result<Vec<Trip>, Message> {
        self.calls.sort_by_key(|call| call.0);
        let mut calls: Vec<Call> = self.calls.into_iter().map(|call| call.1).collect();
        let timed: Vec<usize> =
            (0..calls.len()).filter(|&at| calls[at].arrives != UNTIMED).collect();
        let is_bounded = timed.first() == Some(&0) && timed.last() == Some(&(calls.len() - 1));
        if !is_bounded
            || !timed.iter().flat_map(|&at| [calls[at].arrives, calls[at].departs]).is_sorted()
        {
            return Err(message!("gtfs-bad-times", id = excerpt(&self.id)));
        }
        for pair in timed.windows(2) {
            let (first, last) = (calls[pair[0]].departs.0, calls[pair[1]].arrives.0);
            for (call, step) in calls[pair[0] + 1..pair[1]].iter_mut().zip(1..) {
                let time =
                    Clock(first + ((last - first) as usize * step / (pair[1] - pair[0])) as u32);
                (call.arrives, call.departs) = (time, time);
            }
        }
        calls[0].arrives = calls[0].departs;
        let origin = calls[0].departs.0;
        let starts = if repeats && !self.starts.is_empty() { self.starts } else { vec![origin] };
        let trip = |start: u32| {
            let mut calls = calls.clone();
            let times = calls.iter_mut().flat_map(|call| [&mut call.arrives, &mut call.departs]);
            times.for_each(|time| time.0 = time.0 - origin + start);
            Trip::new(lines[self.line].clone(), calls)
        };
        Ok(starts.into_iter().map(trip).collect())
    }
}
