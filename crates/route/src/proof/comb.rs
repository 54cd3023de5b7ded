//! Combs, and a local search that moves vertices among a comb's sets until it is broken.
//!
//! A comb has an odd number of teeth, three or more. No two meet, and each has a vertex in the
//! handle and one outside. A tour leaves these sets at least `3 × teeth + 1` times in all.

use crate::cuts::Weighted;

const NO_TOOTH: u32 = u32::MAX;
/// How many moves that gain nothing are tried in a row.
const PLATEAU: usize = 8;

pub struct Comb {
    pub handle: Vec<u32>,
    pub teeth: Vec<Vec<u32>>,
}

impl Comb {
    /// Two teeth that meet are dropped, and the vertex where they do changes sides.
    pub fn of_blossom(handle: &[u32], mut teeth: Vec<[u32; 2]>) -> Self {
        let mut handle = handle.to_vec();
        let meeting = |teeth: &[[u32; 2]]| {
            let mut pairs = (0..teeth.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
            pairs.find_map(|(a, b)| {
                Some((a, b, teeth[a].into_iter().find(|end| teeth[b].contains(end))?))
            })
        };
        while let Some((a, b, shared)) = meeting(&teeth) {
            teeth.swap_remove(a);
            teeth.swap_remove(b);
            match handle.iter().position(|&vertex| vertex == shared) {
                Some(place) => _ = handle.swap_remove(place),
                None => handle.push(shared),
            }
        }
        Self { handle, teeth: teeth.into_iter().map(Vec::from).collect() }
    }

    /// The same for the same sets in any order.
    pub fn key(&self) -> u64 {
        let mix = |number: u64| {
            let number = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            (number ^ number >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 1
        };
        let of_set = |set: &Vec<u32>| set.iter().fold(0, |key, &vertex| key ^ mix(vertex.into()));
        self.teeth.iter().fold(of_set(&self.handle), |key, tooth| key ^ mix(of_set(tooth)))
    }
}

/// A vertex's side of the handle, and its tooth.
#[derive(Clone, Copy, PartialEq)]
struct Role(bool, u32);

pub struct Tightener {
    neighbours: Vec<Vec<(u32, f64)>>,
    roles: Vec<Role>,
    /// For each tooth, its vertices outside the handle and inside.
    sides: Vec<[u32; 2]>,
    /// The vertices on the border of a set, which alone are worth moving.
    border: Vec<u32>,
    is_listed: Vec<bool>,
    /// The best move of each vertex on the border: its change to the sum, and its role.
    moves: Vec<(f64, Role)>,
    is_moved: Vec<bool>,
}

impl Tightener {
    pub fn new(size: usize, edges: &[Weighted]) -> Self {
        let mut neighbours = vec![Vec::new(); size];
        for &(a, b, x) in edges {
            neighbours[a as usize].push((b, x));
            neighbours[b as usize].push((a, x));
        }
        let (roles, moves) = (vec![Role(false, NO_TOOTH); size], vec![(0.0, Role(false, 0)); size]);
        let (is_listed, is_moved) = (vec![false; size], vec![false; size]);
        Self {
            neighbours,
            roles,
            sides: Vec::new(),
            border: Vec::new(),
            is_listed,
            moves,
            is_moved,
        }
    }

    /// Takes on a comb, and says whether it is one.
    fn load(&mut self, comb: &Comb) -> bool {
        self.roles.fill(Role(false, NO_TOOTH));
        comb.handle.iter().for_each(|&vertex| self.roles[vertex as usize].0 = true);
        self.sides.clear();
        for (tooth, number) in comb.teeth.iter().zip(0..) {
            let mut sides = [0; 2];
            for &vertex in tooth {
                let role = &mut self.roles[vertex as usize];
                if role.1 == NO_TOOTH {
                    role.1 = number;
                    sides[usize::from(role.0)] += 1;
                }
            }
            self.sides.push(sides);
        }
        let teeth = self.sides.len();
        teeth >= 3 && teeth % 2 == 1 && !self.sides.as_flattened().contains(&0)
    }

    /// What a vertex's edges add to the sum if it has a role.
    fn share(&self, vertex: u32, role: Role) -> f64 {
        let crossings = |other: Role| {
            let teeth = u8::from(role.1 != NO_TOOTH) + u8::from(other.1 != NO_TOOTH);
            u8::from(role.0 != other.0) + if role.1 == other.1 { 0 } else { teeth }
        };
        let edges = self.neighbours[vertex as usize].iter();
        edges.map(|&(other, x)| x * f64::from(crossings(self.roles[other as usize]))).sum()
    }

    /// Lists a vertex with its best move, which is to take on some of a neighbour's role.
    fn review(&mut self, vertex: u32) {
        let (own, mut best) = (self.roles[vertex as usize], (f64::INFINITY, Role(false, 0)));
        for &(other, _) in &self.neighbours[vertex as usize] {
            let other = self.roles[other as usize];
            let mixed = (other.0 != own.0 && other.1 != own.1)
                .then_some([Role(own.0, other.1), Role(other.0, own.1)]);
            for role in mixed.into_iter().flatten().chain((other != own).then_some(other)) {
                let share = self.share(vertex, role);
                best = if share < best.0 { (share, role) } else { best };
            }
        }
        self.moves[vertex as usize] = (best.0 - self.share(vertex, own), best.1);
        if best.0.is_finite() && !std::mem::replace(&mut self.is_listed[vertex as usize], true) {
            self.border.push(vertex);
        }
    }

    fn assign(&mut self, vertex: u32, role: Role) -> Role {
        let old = std::mem::replace(&mut self.roles[vertex as usize], role);
        self.sides
            .get_mut(old.1 as usize)
            .into_iter()
            .for_each(|sides| sides[usize::from(old.0)] -= 1);
        self.sides
            .get_mut(role.1 as usize)
            .into_iter()
            .for_each(|sides| sides[usize::from(role.0)] += 1);
        old
    }

    /// A broken comb near one whose slack is below `limit`, if one is found.
    pub fn tighten(&mut self, comb: &Comb, limit: f64) -> Option<Comb> {
        self.load(comb).then_some(())?;
        let vertices = 0..self.roles.len() as u32;
        let is_edge = |this: &Self, vertex: u32| {
            let own = this.roles[vertex as usize];
            this.neighbours[vertex as usize].iter().any(|end| this.roles[end.0 as usize] != own)
        };
        let border: Vec<u32> = vertices.clone().filter(|&vertex| is_edge(self, vertex)).collect();
        let twice: f64 = border.iter().map(|&at| self.share(at, self.roles[at as usize])).sum();
        let mut slack = twice / 2.0 - (3 * self.sides.len() + 1) as f64;
        (slack < limit).then_some(())?;
        self.border.clear();
        self.is_listed.fill(false);
        self.is_moved.fill(false);
        border.into_iter().for_each(|vertex| self.review(vertex));
        let (mut least, mut since) = (slack, Vec::new());
        while since.len() < PLATEAU {
            let may_move = |&&vertex: &&u32| {
                let Role(side, tooth) = self.roles[vertex as usize];
                let is_spare =
                    self.sides.get(tooth as usize).is_none_or(|it| it[usize::from(side)] > 1);
                is_spare && !self.is_moved[vertex as usize]
            };
            let change = |vertex: u32| self.moves[vertex as usize].0;
            let next = self
                .border
                .iter()
                .filter(may_move)
                .min_by(|&&a, &&b| change(a).total_cmp(&change(b)));
            let Some(&vertex) = next.filter(|&&vertex| slack + change(vertex) < least + 1.01)
            else {
                break;
            };
            slack += change(vertex);
            self.is_moved[vertex as usize] = true;
            since.push((vertex, self.assign(vertex, self.moves[vertex as usize].1)));
            for place in 0..self.neighbours[vertex as usize].len() {
                self.review(self.neighbours[vertex as usize][place].0);
            }
            if slack < least - 1e-6 {
                least = slack;
                since.clear();
            }
        }
        (least < -0.01).then_some(())?;
        since.into_iter().for_each(|(vertex, role)| _ = self.assign(vertex, role));
        let mut tight = Comb { handle: Vec::new(), teeth: vec![Vec::new(); self.sides.len()] };
        for (vertex, role) in vertices.zip(&self.roles) {
            tight.handle.extend(role.0.then_some(vertex));
            tight.teeth.get_mut(role.1 as usize).into_iter().for_each(|tooth| tooth.push(vertex));
        }
        self.load(&tight).then_some(tight)
    }
}
