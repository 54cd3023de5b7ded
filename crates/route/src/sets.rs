//! Sets that only ever merge.

pub struct Sets(Vec<u32>);

impl Sets {
    pub fn new(size: usize) -> Self {
        Self((0..size as u32).collect())
    }

    pub fn find(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            self.0[member as usize] = self.0[self.0[member as usize] as usize];
            member = self.0[member as usize];
        }
        member
    }

    /// Whether they were apart.
    pub fn join(&mut self, a: u32, b: u32) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
        a != b
    }

    /// The members of each set, in order.
    pub fn groups(mut self) -> Vec<Vec<u32>> {
        let (mut groups, mut places): (Vec<Vec<u32>>, _) = (Vec::new(), vec![0; self.0.len()]);
        for member in 0..self.0.len() as u32 {
            let first = self.find(member);
            if first == member {
                places[member as usize] = groups.len();
                groups.push(Vec::new());
            }
            groups[places[first as usize]].push(member);
        }
        groups
    }
}
