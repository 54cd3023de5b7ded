//! Routes: the postman's round, the salesman's tour, and a journey through every station.
//!
//! ```
//! use igolka::route::{self, Length, Wanted};
//!
//! let corners = "name,x,y\nA,0,0\nB,4,3\nC,4,0\nD,0,3\n";
//! let question = route::read_cities(corners.as_bytes(), &Wanted::default())?.content;
//! let tour = igolka::solve(&question, &Default::default())?.outcome;
//! assert_eq!(tour.value, Some(Length(14.0)));
//! # Ok::<(), igolka::Error>(())
//! ```

use std::io::Read;
use std::path::Path;

use igolka_messages::message;
use igolka_picture::{Map, Scene};
use igolka_route::read::{self, feed};
pub use igolka_route::read::{Loaded, Measure, Wanted};
use igolka_route::show::Shown;
use igolka_rules::route::Euler;
pub use igolka_rules::route::{
    Call, Cities, Clock, Edge, Length, Matrix, Metric, Moats, Network, Points, Postman, Ride,
    Route, Stations, Timetable, Trip, Tsp,
};

use crate::files::cannot_read;
use crate::problem::{Checked, Parts, Words, checked};
use crate::{Answer, Budget, Error, Lang, Message};

pub(crate) const LARGEST_FILE: usize = 1 << 30;

fn text(file: impl Read) -> Result<String, Message> {
    Ok(igolka_input::read_text(file, LARGEST_FILE)?)
}

/// Reads TSPLIB, a table of points or of distances, or a list of roads.
pub fn read_cities(file: impl Read, wanted: &Wanted) -> Result<Loaded<Tsp>, Error> {
    Ok(read::cities(&text(file)?, wanted)?)
}

/// Reads a list of edges, a matrix, or a graph in DOT or another of the manual's formats.
pub fn read_network(file: impl Read, wanted: &Wanted) -> Result<Loaded<Network>, Error> {
    Ok(read::network(&text(file)?, wanted)?)
}

/// Reads a GTFS feed from its folder or its archive, with the trains of a day such as `2026-03-04`.
pub fn read_feed(path: &Path, date: Option<&str>) -> Result<Loaded<Stations>, Error> {
    let source = match path.is_dir() {
        true => feed::Feed::folder(path.to_owned(), LARGEST_FILE),
        false => {
            let bytes = std::fs::read(path)
                .map_err(|error| cannot_read(path, crate::files::cause(&error)))?;
            let source = feed::Feed::archive(bytes, LARGEST_FILE);
            source.map_err(|_| cannot_read(path, message!("gtfs-missing", name = "stops.txt")))?
        }
    };
    Ok(feed::read(source, date).map_err(|cause| cannot_read(path, cause))?)
}

/// What a question takes to solve and to draw.
struct Size {
    bytes: usize,
    /// Its places and ways.
    parts: usize,
    /// How many places have coordinates.
    placed: usize,
}

impl Size {
    /// `table` is the bytes for each pair of vertices.
    fn of_network(network: &Network, table: usize) -> Self {
        let (vertices, parts) =
            (network.vertices.len(), network.vertices.len() + network.edges.len());
        Self {
            bytes: 300 * parts + table * vertices * vertices,
            parts,
            placed: network.places.len(),
        }
    }

    fn of_tour(question: &Tsp) -> Self {
        let (count, copies) =
            (question.cities.names().len(), if question.cities.is_directed() { 4 } else { 1 });
        match &question.cities {
            Cities::Roads(roads) => Self::of_network(roads, 8 + 8 * copies),
            Cities::Matrix(matrix) => Self {
                bytes: (16 + 8 * copies) * count * count,
                parts: 2 * count,
                placed: matrix.display.len(),
            },
            _ => Self { bytes: 600 * count, parts: 2 * count, placed: count },
        }
    }

    fn of_stations(question: &Stations) -> Self {
        let trips = question.timetable.iter().flat_map(|timetable| &timetable.trips);
        let calls: usize = trips.map(|trip| trip.calls.len()).sum();
        let size =
            Self::of_network(&question.network, if question.network.directed { 48 } else { 16 });
        Self { bytes: size.bytes + 100 * calls, ..size }
    }
}

macro_rules! route_problems {
    ($($question:ty => $size:expr, $solve:expr;)*) => {$(
        impl Parts for $question {
            fn least_memory(&self) -> usize {
                $size(self).bytes
            }

            fn cells_drawn(&self) -> usize {
                Some($size(self)).filter(|size| size.placed > 0).map_or(0, |size| size.parts)
            }

            fn graph_parts_drawn(&self) -> usize {
                Some($size(self)).filter(|size| size.placed == 0).map_or(0, |size| size.parts)
            }

            fn answer(&self, budget: &Budget) -> Result<Checked<Self>, Error> {
                checked(|| Ok($solve(self, &budget.less_memory(self.least_memory()))))
            }

            fn words(answer: &Answer<Self>) -> Words {
                match $size(&answer.question).placed {
                    1..=Map::MOST_SKETCHED => Words::Single(answer.report()),
                    _ => Words::Undrawn(answer.report()),
                }
            }

            fn scene(answer: &Answer<Self>, lang: Lang) -> Scene {
                answer.scene(lang)
            }
        }
    )*};
}
route_problems! {
    Euler => |it: &Euler| Size::of_network(&it.network, 0), |it, _: &Budget| igolka_route::euler(it);
    Postman => |it: &Postman| Size::of_network(&it.network, 0), igolka_route::postman;
    Stations => Size::of_stations, igolka_route::stations;
    Tsp => Size::of_tour, igolka_route::tsp;
}
