//! A set of small numbers with constant-time insertion, removal and random choice.

const ABSENT: u32 = u32::MAX;

/// A set of numbers below a limit, its universe.
#[derive(Clone)]
pub struct IndexedSet {
    members: Vec<u32>,
    places: Vec<u32>,
}

impl IndexedSet {
    /// With no member.
    pub fn empty(universe: usize) -> Self {
        Self { members: Vec::new(), places: vec![ABSENT; universe] }
    }

    /// With every number.
    pub fn full(universe: usize) -> Self {
        let all: Vec<u32> = (0..universe as u32).collect();
        Self { members: all.clone(), places: all }
    }

    /// In no particular order.
    pub fn members(&self) -> &[u32] {
        &self.members
    }

    /// Whether it is a member.
    pub fn contains(&self, member: u32) -> bool {
        self.places[member as usize] != ABSENT
    }

    /// Adds one that is not a member.
    pub fn insert(&mut self, member: u32) {
        debug_assert!(!self.contains(member));
        self.places[member as usize] = self.members.len() as u32;
        self.members.push(member);
    }

    /// Takes out a member.
    pub fn remove(&mut self, member: u32) {
        let place = std::mem::replace(&mut self.places[member as usize], ABSENT);
        self.members.swap_remove(place as usize);
        if let Some(&moved) = self.members.get(place as usize) {
            self.places[moved as usize] = place;
        }
    }

    /// Any member, each with the same chance.
    pub fn random(&self, rng: &mut fastrand::Rng) -> Option<u32> {
        rng.choice(&self.members).copied()
    }
}
