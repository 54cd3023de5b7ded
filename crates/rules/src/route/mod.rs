//! Walks over every edge, and tours of every vertex.

mod euler;
mod length;
mod network;
mod outcome;
mod points;
mod postman;
mod stations;
#[cfg(test)]
mod tests;
mod timetable;
mod tsp;

use foldhash::{HashMap, HashMapExt};
use igolka_messages::{Message, message};

pub use euler::{Euler, Stroke, Trail};
pub use length::{LONGEST, Length, Scale};
pub use network::{Edge, Exits, LARGEST_NETWORK, Network, spread};
pub use outcome::Route;
pub use points::{EARTH_RADIUS, MOST_POINTS, Metric, Points};
pub use postman::{Moats, Postman};
pub use stations::{MOST_STATIONS, Stations};
pub use timetable::{Call, Clock, MOST_CALLS, Ride, Timetable, Trip};
pub use tsp::{Cities, MOST_IN_MATRIX, Matrix, Tsp};

use crate::ensure;

/// Whether a longitude and a latitude are such.
pub fn is_on_earth([longitude, latitude]: [f64; 2]) -> bool {
    longitude.abs() <= 360.0 && latitude.abs() <= 90.0
}

/// The place of each name. They must all differ.
fn places_of(names: &[String]) -> Result<HashMap<&str, u32>, Message> {
    let mut places = HashMap::with_capacity(names.len());
    for (name, place) in names.iter().zip(0..) {
        let is_new = places.insert(name.as_str(), place).is_none();
        ensure!(is_new, message!("route-name-twice", name = name.as_str()));
    }
    Ok(places)
}

/// The places of some of the names.
pub fn look_up(names: &[String], wanted: &[String]) -> Result<Vec<u32>, Message> {
    let places = places_of(names)?;
    let place = |name: &String| {
        places.get(name.as_str()).copied().ok_or_else(|| {
            let likeness = |other: &&String| {
                (1e6 * strsim::jaro_winkler(&other.to_lowercase(), &name.to_lowercase())) as u32
            };
            let nearest = names.iter().max_by_key(likeness).map_or("", String::as_str);
            message!("route-unknown-name", name = name.as_str(), nearest = nearest)
        })
    };
    wanted.iter().map(place).collect()
}
