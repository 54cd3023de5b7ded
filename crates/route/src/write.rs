//! A route as a file for another program.

use std::path::Path;

use igolka_messages::{Message, message};
use igolka_rules::route::{Cities, Metric, Network, Route, Tsp, look_up};
use serde_json::json;

/// A kind of file that a route can be saved as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// TSPLIB's tour: the cities by their places in the input, from 1.
    Tour,
    /// A line, and a point for each stop.
    GeoJson,
    /// A route for a navigator.
    Gpx,
    /// A stop to a row.
    Csv,
}

/// What a file needs to know of a question.
pub struct Stops<'a> {
    names: &'a [String],
    /// Longitudes and latitudes, or none.
    places: Vec<[f64; 2]>,
    /// Whether the route comes back without naming its first stop again.
    returns: bool,
    network: Option<&'a Network>,
}

impl Format {
    /// The format that a file's extension names: `.tour`, `.geojson`, `.gpx` or `.csv`.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "tour" => Some(Self::Tour),
            "geojson" | "json" => Some(Self::GeoJson),
            "gpx" => Some(Self::Gpx),
            "csv" => Some(Self::Csv),
            _ => None,
        }
    }
}

/// The longitudes and latitudes of cities that have them.
pub(crate) fn on_earth(cities: &Cities) -> Vec<[f64; 2]> {
    let degrees = |angle: f64| ((angle.trunc() + angle.fract() * 5.0 / 3.0) * 1e6).round() / 1e6;
    match cities {
        Cities::Points(points) if points.metric == Metric::GreatCircle => {
            points.coordinates.clone()
        }
        Cities::Points(points) if points.metric == Metric::Geo => {
            points.coordinates.iter().map(|&[north, east]| [east, north].map(degrees)).collect()
        }
        Cities::Roads(roads) => roads.places.clone(),
        _ => Vec::new(),
    }
}

impl<'a> Stops<'a> {
    /// Those of a walk.
    pub fn of_network(network: &'a Network) -> Self {
        Self {
            names: &network.vertices,
            places: network.places.clone(),
            returns: false,
            network: Some(network),
        }
    }

    /// Those of a tour.
    pub fn of_cities(question: &'a Tsp) -> Self {
        match &question.cities {
            Cities::Roads(roads) => Self::of_network(roads),
            cities => Self {
                names: cities.names(),
                places: on_earth(cities),
                returns: !question.open,
                network: None,
            },
        }
    }

    /// Refuses a map of stops that are nowhere.
    pub fn admit(&self, format: Format) -> Result<(), Message> {
        let is_map = matches!(format, Format::GeoJson | Format::Gpx);
        if is_map && self.places.is_empty() { Err(message!("route-output-places")) } else { Ok(()) }
    }

    /// The text of the file, if the outcome has a route.
    pub fn write(&self, route: &Route, format: Format) -> Result<String, Message> {
        self.admit(format)?;
        let witness = route.witness.as_ref().ok_or_else(|| message!("route-output-none"))?;
        let order: Vec<usize> =
            look_up(self.names, witness)?.into_iter().map(|at| at as usize).collect();
        let (length, whole) = (
            route.value.unwrap_or_default(),
            order.iter().chain(&order[..usize::from(self.returns)]),
        );
        let place =
            |&stop: &usize| [(self.places[stop][0] + 540.0) % 360.0 - 180.0, self.places[stop][1]];
        let place = |stop: &usize| {
            if self.places[*stop][0].abs() <= 180.0 { self.places[*stop] } else { place(stop) }
        };
        Ok(match format {
            Format::Tour => {
                let cities: String = order.iter().map(|city| format!("{}\n", city + 1)).collect();
                let size = order.len();
                format!(
                    "NAME : route\nCOMMENT : Length = {length}\nTYPE : TOUR\nDIMENSION : {size}\nTOUR_SECTION\n{cities}-1\nEOF\n"
                )
            }
            Format::GeoJson => {
                let feature = |kind: &str, coordinates, properties| json!({"type": "Feature", "geometry": {"type": kind, "coordinates": coordinates}, "properties": properties});
                let line = feature(
                    "LineString",
                    json!(Vec::from_iter(whole.map(place))),
                    json!({"length": length}),
                );
                let point = |(stop, number): (&usize, usize)| {
                    feature(
                        "Point",
                        json!(place(stop)),
                        json!({"name": self.names[*stop], "order": number}),
                    )
                };
                let features = [line].into_iter().chain(order.iter().zip(1..).map(point));
                let features: Vec<String> = features.map(|feature| feature.to_string()).collect();
                format!(
                    "{{\"type\":\"FeatureCollection\",\"features\":[\n{}\n]}}\n",
                    features.join(",\n")
                )
            }
            Format::Gpx => {
                let point = |stop: &usize| {
                    let ([east, north], name) = (place(stop), xml(&self.names[*stop]));
                    format!(
                        "    <rtept lat=\"{north}\" lon=\"{east}\"><name>{name}</name></rtept>\n"
                    )
                };
                let head = r#"<gpx version="1.1" creator="igolka" xmlns="http://www.topografix.com/GPX/1/1">"#;
                let points: String = whole.map(point).collect();
                format!(
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{head}\n  <rte>\n{points}  </rte>\n</gpx>\n"
                )
            }
            Format::Csv => self.csv(route, whole.copied()),
        })
    }

    fn csv(&self, route: &Route, stops: impl Iterator<Item = usize>) -> String {
        let row = |cells: &[&str]| {
            Vec::from_iter(cells.iter().map(|it| igolka_input::table::escaped(it))).join(",") + "\n"
        };
        if !route.rides.is_empty() {
            let rides = route.rides.iter().map(|it| {
                row(&[&it.departs.to_string(), &it.from, &it.line, &it.arrives.to_string(), &it.to])
            });
            return row(&["departs", "from", "line", "arrives", "to"]) + &rides.collect::<String>();
        }
        let Some(network) = self.network else {
            let rows = stops
                .zip(1..)
                .map(|(stop, number): (_, usize)| row(&[&number.to_string(), &self.names[stop]]));
            return row(&["order", "name"]) + &rows.collect::<String>();
        };
        let stops: Vec<usize> = stops.collect();
        let step = |(ends, &edge): (&[usize], &u32)| {
            let edge = &network.edges[edge as usize];
            row(&[&self.names[ends[0]], &self.names[ends[1]], &edge.name, &edge.length.to_string()])
        };
        row(&["from", "to", "by", "length"])
            + &stops.windows(2).zip(&route.edges).map(step).collect::<String>()
    }
}

fn xml(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(char::is_control, " ")
}
