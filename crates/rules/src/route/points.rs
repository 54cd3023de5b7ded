//! Cities given by coordinates, and the ways to measure between them.

use igolka_messages::{Message, message};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Scale, is_on_earth, places_of};
use crate::ensure;

/// The most cities with coordinates.
pub const MOST_POINTS: usize = 1_000_000;
/// In kilometres.
pub const EARTH_RADIUS: f64 = 6371.0;
const FARTHEST: f64 = 1e9;

/// How far apart two points are. All but the first two are TSPLIB's, and give whole numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Metric {
    /// A straight line.
    Straight,
    /// A great circle in kilometres, between points given as longitude and latitude.
    GreatCircle,
    /// `EUC_2D` and `EUC_3D`.
    Rounded,
    /// `CEIL_2D`.
    Ceiling,
    /// `MAN_2D` and `MAN_3D`.
    Manhattan,
    /// `MAX_2D` and `MAX_3D`.
    Maximum,
    /// `ATT`.
    Att,
    /// `GEO`: the latitude and then the longitude, as degrees, a point and minutes.
    Geo,
    /// `XRAY1`.
    Xray1,
    /// `XRAY2`.
    Xray2,
}

/// Cities given by coordinates.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Points {
    /// Their names, all different.
    pub names: Vec<String>,
    /// How to measure.
    pub metric: Metric,
    /// Their first two coordinates.
    pub coordinates: Vec<[f64; 2]>,
    /// The third coordinate of all of them, or of none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub heights: Vec<f64>,
}

#[doc(hidden)]
impl Metric {
    /// A point in the form that [`Metric::leg`] takes. Sines come from `libm`, so that a stored
    /// answer measures the same on every system.
    fn prepare(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        #[expect(clippy::approx_constant, reason = "TSPLIB prescribes this value")]
        let radians = |angle: f64| 3.141592 * (angle.trunc() + 5.0 * angle.fract() / 3.0) / 180.0;
        match self {
            Self::GreatCircle => Self::on_sphere(x.to_radians(), y.to_radians()),
            Self::Geo => [radians(x), radians(y), 0.0],
            _ => [x, y, z],
        }
    }

    pub fn on_sphere(longitude: f64, latitude: f64) -> [f64; 3] {
        let across = libm::cos(latitude);
        [across * libm::cos(longitude), across * libm::sin(longitude), libm::sin(latitude)]
    }

    /// The units between two prepared points.
    #[inline]
    pub fn leg(self, a: [f64; 3], b: [f64; 3], scale: Scale) -> i64 {
        let [x, y, z] = [(a[0] - b[0]).abs(), (a[1] - b[1]).abs(), (a[2] - b[2]).abs()];
        let square = x * x + y * y + z * z;
        let nearest = |length: f64| (length + 0.5) as i64;
        let up = |length: f64| length as i64 + i64::from(((length as i64) as f64) < length);
        let turn = || x.min((x - 360.0).abs());
        match self {
            Self::Straight | Self::Rounded => nearest(square.sqrt() * scale.0),
            Self::GreatCircle => {
                nearest(2.0 * EARTH_RADIUS * libm::asin((square.sqrt() / 2.0).min(1.0)) * scale.0)
            }
            Self::Ceiling => up(square.sqrt()),
            Self::Manhattan => nearest(x + y + z),
            Self::Maximum => nearest(x.max(y).max(z)),
            Self::Att => up((square / 10.0).sqrt()),
            Self::Geo => {
                let (across, along, both) = (libm::cos(y), libm::cos(x), libm::cos(a[0] + b[0]));
                let cosine = 0.5 * ((1.0 + across) * along - (1.0 - across) * both);
                (6378.388 * libm::acos(cosine.clamp(-1.0, 1.0)) + 1.0) as i64
            }
            Self::Xray1 => nearest(100.0 * turn().max(y).max(z)),
            Self::Xray2 => nearest(100.0 * (turn() / 1.25).max(y / 1.5).max(z / 1.15)),
        }
    }
}

impl Points {
    /// Cities named by their numbers from 1.
    pub fn new(metric: Metric, coordinates: Vec<[f64; 2]>) -> Self {
        let names = (1..=coordinates.len()).map(|number| number.to_string()).collect();
        Self { names, metric, coordinates, heights: Vec::new() }
    }
}

#[doc(hidden)]
impl Points {
    pub fn validate(&self) -> Result<(), Message> {
        let size = self.names.len();
        ensure!((1..=MOST_POINTS).contains(&size), message!("tsp-size", most = MOST_POINTS));
        let fits = self.coordinates.len() == size && [0, size].contains(&self.heights.len());
        ensure!(fits, message!("route-places"));
        let farthest = if let Metric::Xray1 | Metric::Xray2 = self.metric {
            FARTHEST / 100.0
        } else {
            FARTHEST
        };
        for (city, name) in self.names.iter().enumerate() {
            let is_near = self.point(city).iter().all(|coordinate| coordinate.abs() <= farthest);
            let fits = self.metric != Metric::GreatCircle || is_on_earth(self.coordinates[city]);
            ensure!(is_near && fits, message!("tsp-far-point", name = name.as_str()));
        }
        places_of(&self.names).map(drop)
    }

    fn point(&self, city: usize) -> [f64; 3] {
        let [x, y] = self.coordinates[city];
        [x, y, self.heights.get(city).copied().unwrap_or(0.0)]
    }

    pub fn prepared(&self) -> Vec<[f64; 3]> {
        (0..self.names.len()).map(|city| self.metric.prepare(self.point(city))).collect()
    }

    /// Lengths that are not whole keep nine figures of the longest side of the map.
    pub fn scale(&self) -> Scale {
        let stretch = match self.metric {
            Metric::Straight => 1.0,
            Metric::GreatCircle => EARTH_RADIUS,
            _ => return Scale(1.0),
        };
        let points = self.prepared();
        let side = |axis: usize| {
            let along = points.iter().map(|point| point[axis]);
            along.clone().fold(f64::MIN, f64::max) - along.fold(f64::MAX, f64::min)
        };
        Scale::spanning(stretch * side(0).max(side(1)).max(side(2)))
    }
}
