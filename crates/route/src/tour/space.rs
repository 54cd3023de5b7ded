//! A k-d tree over some of the cities.

const BUCKET: usize = 8;

pub struct Space<'a> {
    points: &'a [[f64; 3]],
    /// Near cities stand near one another here.
    pub cities: Vec<u32>,
    /// Parents come before their children, and the first child straight after its parent.
    pub boxes: Vec<Bounds>,
    /// The two axes along which the cities spread most.
    axes: [usize; 2],
}

#[derive(Clone, Copy)]
pub struct Bounds {
    low: [f64; 3],
    high: [f64; 3],
    pub cities: [u32; 2],
    /// The second child, or 0 for a leaf.
    pub second: u32,
}

impl Bounds {
    /// The square of the distance to the nearest point of the box.
    pub fn away(&self, point: [f64; 3]) -> f64 {
        let off = |axis: usize| {
            (self.low[axis] - point[axis]).max(point[axis] - self.high[axis]).max(0.0)
        };
        off(0) * off(0) + off(1) * off(1) + off(2) * off(2)
    }

    fn axes(&self) -> [usize; 3] {
        let (mut axes, side) = ([0, 1, 2], |axis: usize| self.high[axis] - self.low[axis]);
        axes.sort_by(|&a, &b| side(b).total_cmp(&side(a)));
        axes
    }
}

struct Query<'a> {
    city: u32,
    point: [f64; 3],
    /// Whether to look only above, or only below, along each of the two main axes.
    quadrant: Option<[bool; 2]>,
    count: usize,
    found: &'a mut Vec<(f64, u32)>,
}

impl<'a> Space<'a> {
    pub fn new(points: &'a [[f64; 3]], cities: Vec<u32>) -> Self {
        let mut space = Self { points, cities, boxes: Vec::new(), axes: [0, 1] };
        space.split(0, space.cities.len());
        space.axes = [space.boxes[0].axes()[0], space.boxes[0].axes()[1]];
        space
    }

    fn split(&mut self, start: usize, end: usize) {
        let (points, place) = (self.points, self.boxes.len());
        let cities = [start as u32, end as u32];
        let mut bounds = Bounds { low: [f64::MAX; 3], high: [f64::MIN; 3], cities, second: 0 };
        for point in self.cities[start..end].iter().map(|&city| points[city as usize]) {
            bounds.low = [0, 1, 2].map(|axis| bounds.low[axis].min(point[axis]));
            bounds.high = [0, 1, 2].map(|axis| bounds.high[axis].max(point[axis]));
        }
        self.boxes.push(bounds);
        if end - start > BUCKET {
            let (axis, half) = (bounds.axes()[0], (end - start) / 2);
            let along = |city: &u32| points[*city as usize][axis];
            self.cities[start..end]
                .select_nth_unstable_by(half, |a, b| along(a).total_cmp(&along(b)).then(a.cmp(b)));
            self.split(start, start + half);
            self.boxes[place].second = self.boxes.len() as u32;
            self.split(start + half, end);
        }
    }

    pub fn within(&self, bounds: &Bounds) -> &[u32] {
        &self.cities[bounds.cities[0] as usize..bounds.cities[1] as usize]
    }

    /// Fills `found` with the cities nearest to the one at a place of [`Space::cities`].
    pub fn nearest(
        &self,
        place: usize,
        quadrant: Option<[bool; 2]>,
        count: usize,
        found: &mut Vec<(f64, u32)>,
    ) {
        found.clear();
        let city = self.cities[place];
        let point = self.points[city as usize];
        self.search(0, place as u32, &mut Query { city, point, quadrant, count, found });
    }

    fn search(&self, node: usize, place: u32, query: &mut Query) {
        let (bounds, point) = (&self.boxes[node], query.point);
        let limit = |query: &Query| query.found.get(query.count - 1).map_or(f64::MAX, |it| it.0);
        let reaches = |quadrant: Option<[bool; 2]>, low: [f64; 3], high: [f64; 3]| {
            let fits = |(axis, above): (usize, bool)| {
                if above { high[axis] > point[axis] } else { low[axis] <= point[axis] }
            };
            quadrant.is_none_or(|sides| self.axes.into_iter().zip(sides).all(fits))
        };
        if bounds.away(point) >= limit(query) || !reaches(query.quadrant, bounds.low, bounds.high) {
            return;
        } else if bounds.second > 0 {
            // Its own half first, so that cities in one spot do not all choose the same few.
            let is_second = place >= self.boxes[node + 1].cities[1];
            let children = [node + 1, bounds.second as usize];
            self.search(children[usize::from(is_second)], place, query);
            return self.search(children[usize::from(!is_second)], place, query);
        }
        for &city in self.within(bounds) {
            let other = self.points[city as usize];
            let away: f64 = (0..3).map(|axis| (other[axis] - point[axis]).powi(2)).sum();
            if away < limit(query) && city != query.city && reaches(query.quadrant, other, other) {
                query.found.truncate(query.count - 1);
                query.found.insert(query.found.partition_point(|it| it.0 <= away), (away, city));
            }
        }
    }
}
