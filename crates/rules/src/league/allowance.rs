//! The loads that one team can take, and the most that they are worth at some prices.

/// What a kept contender may still take.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The sum of its loads.
    pub room: i64,
    /// The fewest and the most times that it takes the heaviest load.
    pub heaviest: [i64; 2],
}

impl Allowance {
    /// With no limit but the room.
    pub fn new(room: i64) -> Self {
        Self { room, heaviest: [0, i64::MAX] }
    }

    /// Those that take the heaviest load at most so many times, and more often.
    pub fn split(self, times: i64) -> [Self; 2] {
        let [fewest, most] = self.heaviest;
        let spans = [[fewest, most.min(times)], [fewest.max(times + 1), most]];
        spans.map(|heaviest| Self { heaviest, ..self })
    }

    /// After a match that gave it the load with this number.
    pub fn take(&mut self, loads: &[i64], level: usize) {
        self.room -= loads[level];
        if level + 1 == loads.len() {
            self.heaviest = self.heaviest.map(|times| (times - 1).max(0));
        }
    }

    /// The highest total price of the loads that it allows in that many matches.
    pub fn worth(self, loads: &[i64], prices: &[u32], matches: i64) -> i64 {
        let ([lighter @ .., load], [others @ .., price]) = (loads, prices) else { return 0 };
        let most =
            self.room.checked_div(*load).unwrap_or(matches).min(matches).min(self.heaviest[1]);
        let with = |times: i64| {
            let rest = Self::new(self.room - times * load);
            times * i64::from(*price) + rest.worth(lighter, others, matches - times)
        };
        // If no lighter load has a price, nothing is gained by taking fewer of this one.
        let fewest = if others.iter().all(|&price| price == 0) { most } else { self.heaviest[0] };
        (fewest..=most).map(with).max().unwrap_or(0)
    }
}
