//! Counts placements with a queen on every row, the rows being the long lines of the board.
//!
//! The queens on the board's edges are placed first. A symmetry maps the edges to themselves, so
//! only one arrangement of each class is searched and counts for them all. That saves nearly a
//! factor of eight on a square, and the early queens prune every later row.

use igolka_engines::ledger::{Harvest, Stored, Words};
use igolka_engines::shard::{HOPELESS, Pool, Remainder, Worker};
use igolka_engines::{Budget, Cpu, MILLISECOND, SECOND, Stop};
use igolka_rules::board::{Aim, Size, Square, Symmetry, Task};
use num_bigint::BigUint;

use super::queens_kernel::{Kernel, Row};

const MOST_COLUMNS: u32 = 32;
/// The kernel cannot hand back half a shard, so one that takes longer is dropped and split.
const LONGEST_SHARD: u64 = 30 * MILLISECOND;

/// `None` if the question is of another kind.
pub(super) fn count(task: &Task, pieces: usize, budget: &Budget) -> Option<Result<BigUint, Stop>> {
    let mut board = task.board.clone();
    let Size { files, ranks } = board.size;
    let applies = task.aim == Aim::Independent
        && task.piece.moves_like("Q")
        && board.holes.is_empty()
        && pieces == files.min(ranks) as usize
        && files.max(ranks) <= MOST_COLUMNS
        && (files == ranks || !board.torus);
    if !applies {
        return None;
    }
    // Shifts along a torus make every square of the first row alike.
    let shifts = if board.torus && board.with.is_empty() { files } else { 1 };
    board.with.extend((shifts > 1).then_some(Square { file: 0, rank: 0 }));
    if files < ranks {
        board.size = Size { files: ranks, ranks: files };
        board
            .with
            .iter_mut()
            .for_each(|square| *square = Square { file: square.rank, rank: square.file });
    }
    let geometry = Geometry {
        size: board.size,
        torus: board.torus,
        group: Symmetry::group(&board, task.piece),
    };
    let mut root = Shard { open: [0; 32], queens: Vec::new(), weight: None };
    root.open[..board.size.ranks as usize].fill(u32::MAX >> (32 - board.size.files));
    board.with.iter().for_each(|&square| geometry.place(&mut root, square));
    Some(search(&geometry, root, budget).map(|count| count * shifts))
}

fn search(geometry: &Geometry, root: Shard, budget: &Budget) -> Result<BigUint, Stop> {
    let counter = |_| Counter {
        geometry,
        kernel: Kernel::default(),
        cpu: budget.cpu(),
        most_rows: 13,
        count: BigUint::ZERO,
    };
    let mut counters: Vec<_> = (0..budget.threads()).map(counter).collect();
    let Geometry { size, torus, group } = geometry;
    let shape = ([size.files, size.ranks], (*torus, group.len()));
    let entry = budget.entry(|naming| naming.text("queens").with(&shape).with(&root));
    let mut pool = Pool::new(root).kept(entry, 1.0);
    if !pool.advance(&mut counters[..1], MILLISECOND / 2, budget)? {
        while !pool.advance(&mut counters, 10 * SECOND, budget)? {
            if pool.ticks_left() > HOPELESS && !budget.has_deadline() {
                return Err(Stop::Size);
            }
        }
    }
    Ok(counters.iter().map(|counter| &counter.count).sum())
}

/// Ranks are rows here, and files are the bits of a row.
struct Geometry {
    size: Size,
    torus: bool,
    group: Vec<Symmetry>,
}

#[derive(Clone)]
struct Shard {
    /// The squares of each row that no queen attacks or holds.
    open: [u32; 32],
    queens: Vec<Square>,
    /// How many shards this one stands for; known once the edges are filled.
    weight: Option<u8>,
}

impl Stored for Shard {
    fn write(&self, words: &mut Words) {
        let queens: Vec<u32> = self.queens.iter().map(|it| it.rank << 8 | it.file).collect();
        (self.open, (queens, self.weight)).write(words);
    }

    fn read(words: &mut &[u64]) -> Option<Self> {
        let (open, (queens, weight)): (_, (Vec<u32>, _)) = Stored::read(words)?;
        let queens = queens.iter().map(|it| Square { file: it & 0xff, rank: it >> 8 }).collect();
        Some(Self { open, queens, weight })
    }
}

impl Geometry {
    fn place(&self, shard: &mut Shard, queen: Square) {
        let files = self.size.files as i32;
        let bit = |file: i32| match self.torus {
            true => 1 << file.rem_euclid(files),
            false => 1u32.checked_shl(file as u32).unwrap_or(0),
        };
        for (open, rank) in shard.open.iter_mut().zip(0..self.size.ranks as i32) {
            let (file, distance) = (queen.file as i32, rank - queen.rank as i32);
            *open &= !(bit(file) | bit(file - distance) | bit(file + distance));
        }
        shard.open[queen.rank as usize] = 0;
        shard.queens.push(queen);
    }

    /// The lines that every placement has a queen on, and that the symmetries permute.
    fn edges(&self) -> impl Iterator<Item = Line> {
        let Size { files, ranks } = self.size;
        let edges = [Line::Rank(0), Line::Rank(ranks - 1), Line::File(0), Line::File(files - 1)];
        edges.into_iter().take(if files == ranks { 4 } else { 2 })
    }

    /// The size of the class of the edge queens, if they are the first of it.
    fn weight(&self, shard: &Shard) -> Option<u8> {
        let mut own = shard.queens.clone();
        own.retain(|&queen| self.edges().any(|edge| edge.holds(queen)));
        own.sort_unstable();
        let mut kept = 0;
        for symmetry in &self.group {
            match symmetry.placement(&own, self.size).cmp(&own) {
                std::cmp::Ordering::Less => return None,
                order => kept += usize::from(order.is_eq()),
            }
        }
        Some((self.group.len() / kept) as u8)
    }

    fn split(&self, shard: &Shard, line: Line, rest: &mut Vec<Remainder<Shard>>) {
        let squares = (0..self.size.files.max(self.size.ranks)).map(|place| line.square(place));
        let open: Vec<_> =
            squares.filter(|s| shard.open[s.rank as usize] >> s.file & 1 == 1).collect();
        for &square in &open {
            let mut child = shard.clone();
            self.place(&mut child, square);
            rest.push((child, 1.0 / open.len() as f32));
        }
    }
}

#[derive(Clone, Copy)]
enum Line {
    Rank(u32),
    File(u32),
}

impl Line {
    fn holds(self, square: Square) -> bool {
        match self {
            Self::Rank(rank) => square.rank == rank,
            Self::File(file) => square.file == file,
        }
    }

    fn square(self, place: u32) -> Square {
        match self {
            Self::Rank(rank) => Square { file: place, rank },
            Self::File(file) => Square { file, rank: place },
        }
    }
}

struct Counter<'a> {
    geometry: &'a Geometry,
    kernel: Kernel,
    cpu: Cpu,
    /// Shards with more empty rows are split.
    most_rows: usize,
    count: BigUint,
}

impl Counter<'_> {
    /// Counts the shard or splits it. Returns the ticks used.
    fn step(&mut self, mut shard: Shard, rest: &mut Vec<Remainder<Shard>>) -> u64 {
        let geometry = self.geometry;
        let is_empty = |line: &Line| !shard.queens.iter().any(|&queen| line.holds(queen));
        if let Some(edge) = geometry.edges().find(is_empty) {
            geometry.split(&shard, edge, rest);
            return 2000;
        }
        let ranks: Vec<u32> =
            (0..geometry.size.ranks).filter(|&rank| is_empty(&Line::Rank(rank))).collect();
        shard.weight = shard.weight.or_else(|| geometry.weight(&shard));
        let Some(weight) = shard.weight else { return 500 };
        if ranks.len() <= self.most_rows {
            let rows: Vec<_> =
                ranks.iter().map(|&rank| Row { rank, open: shard.open[rank as usize] }).collect();
            let wrap = geometry.torus.then_some(geometry.size.files);
            if let Some((count, ticks)) = self.kernel.count(&rows, wrap, LONGEST_SHARD, self.cpu) {
                self.count += u128::from(count) * u128::from(weight);
                return ticks + 1000;
            }
            self.most_rows = ranks.len() - 1;
        }
        geometry.split(&shard, Line::Rank(ranks[0]), rest);
        2000
    }
}

impl Worker for Counter<'_> {
    type Shard = Shard;

    fn run(&mut self, shard: Shard, ticks: u64, rest: &mut Vec<Remainder<Shard>>) -> u64 {
        rest.push((shard, 1.0));
        let mut used = 0;
        while used < ticks
            && let Some((shard, share)) = rest.pop()
        {
            let children = rest.len();
            used += self.step(shard, rest);
            rest[children..].iter_mut().for_each(|child| child.1 *= share);
        }
        rest.reverse();
        used
    }

    fn reap(&mut self, harvest: &mut Harvest) {
        *harvest.counts.entry((1, 1)).or_default() += std::mem::take(&mut self.count);
    }

    fn sow(&mut self, harvest: &Harvest) {
        self.count += harvest.counts.values().sum::<BigUint>();
    }
}
