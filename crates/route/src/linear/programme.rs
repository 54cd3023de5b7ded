//! A linear programme with a basis, and the changes that keep the basis.

use std::sync::Arc;

use fastrand::Rng;

use super::factor::{Factor, Triple};

/// A variable between two whole numbers.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub cost: i64,
    pub low: i16,
    pub high: i16,
}

/// `entries · x ≥ least`, or `=`.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub entries: Vec<(u32, i32)>,
    pub least: i64,
    pub is_equation: bool,
    /// The sets of vertices that a model made it from.
    pub sets: Vec<Vec<u32>>,
}

/// Where a variable stands. A row's own variable is its left side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Basic,
    Low,
    High,
}

/// All that tells one node of a search from another.
pub struct Snapshot {
    rows: Vec<Arc<Row>>,
    ranges: Vec<[i16; 2]>,
    states: Vec<State>,
    /// Those of the basic variables, in the order of the variables.
    weights: Vec<f32>,
}

/// What a pivot changes. The variables are the columns and then the rows.
#[derive(Clone, Default)]
pub(super) struct Vertex {
    pub states: Vec<State>,
    pub basic: Vec<u32>,
    pub values: Vec<f64>,
    pub reduced: Vec<f64>,
    /// For a basic variable, the squared length of its row of the inverse.
    pub weights: Vec<f64>,
}

#[derive(Default)]
pub struct Programme {
    pub(super) columns: Vec<Column>,
    /// The costs, each a little off so that no two vertices tie.
    pub(super) costs: Vec<f64>,
    pub(super) rows: Vec<Arc<Row>>,
    pub(super) by_column: Vec<Vec<(u32, f32)>>,
    pub(super) ranges: Vec<[f64; 2]>,
    pub(super) vertex: Vertex,
    pub(super) factor: Factor,
    /// Whether the factors, the values and the reduced costs are those of the basis.
    pub(super) is_current: bool,
    /// How far below zero a reduced cost may be.
    pub(super) tolerance: f64,
    /// Prices that prove the programme to have no solution, once that is found.
    pub(super) ray: Option<Vec<f64>>,
    pub(super) scratch: Scratch,
}

#[derive(Default)]
pub(super) struct Scratch {
    pub given: Vec<Triple>,
    pub solved: Vec<Triple>,
    pub unit: Vec<f64>,
    pub inverse_row: Vec<f64>,
    pub pivot_row: Vec<f64>,
    pub breakpoints: Vec<(f64, f64, u32)>,
    pub flipped: Vec<u32>,
}

impl Row {
    pub fn at_least(entries: Vec<(u32, i32)>, least: i64) -> Self {
        Self { entries, least, ..Self::default() }
    }

    pub fn equation(entries: Vec<(u32, i32)>, least: i64) -> Self {
        Self { is_equation: true, ..Self::at_least(entries, least) }
    }

    pub fn violation(&self, x: &[f64]) -> f64 {
        let terms = self.entries.iter().map(|&(at, entry)| f64::from(entry) * x[at as usize]);
        self.least as f64 - terms.sum::<f64>()
    }
}

impl Snapshot {
    /// Rows are shared among nodes, so each counts for a few entries only.
    pub fn bytes(&self) -> usize {
        5 * self.ranges.len() + 100 * self.rows.len()
    }
}

impl Programme {
    /// `states` are those of the columns and then of the rows; without them the rows are basic.
    /// The costs are put off by less than `blur` for each unit of a variable.
    pub fn new(
        columns: Vec<Column>,
        rows: Vec<Arc<Row>>,
        states: Option<Vec<State>>,
        blur: f64,
    ) -> Self {
        let mut rng = Rng::with_seed(1);
        let costs =
            columns.iter().map(|it| it.cost as f64 + blur * (0.5 + 0.5 * rng.f64())).collect();
        let mut sizes: Vec<i64> = columns.iter().map(|column| column.cost.abs()).collect();
        let place = 3 * sizes.len() / 4;
        let tolerance = (*sizes.select_nth_unstable(place).1 as f64 * 1e-12).max(1e-8);
        let mut programme = Self { columns, costs, rows, tolerance, ..Self::default() };
        match states {
            Some(states) => programme.vertex.states = states,
            None => programme.make_rows_basic(),
        }
        programme.vertex.weights = vec![1.0; programme.vertex.states.len()];
        programme.index();
        programme
    }

    /// Another with the same costs, for another thread.
    pub fn twin(&self) -> Self {
        let (columns, costs) = (self.columns.clone(), self.costs.clone());
        Self { columns, costs, tolerance: self.tolerance, ..Self::default() }
    }

    pub(super) fn make_rows_basic(&mut self) {
        let states = self.columns.iter().map(|_| State::Low);
        self.vertex.states = states.chain(self.rows.iter().map(|_| State::Basic)).collect();
        self.vertex.weights = vec![1.0; self.vertex.states.len()];
    }

    /// Rebuilds all that follows from the rows, the columns and the states.
    pub(super) fn index(&mut self) {
        self.by_column.resize(self.columns.len(), Vec::new());
        self.by_column.iter_mut().for_each(Vec::clear);
        for (row, place) in self.rows.iter().zip(0..) {
            for &(column, entry) in &row.entries {
                self.by_column[column as usize].push((place, entry as f32));
            }
        }
        let of_row = |row: &Arc<Row>| {
            [row.least as f64, if row.is_equation { row.least as f64 } else { f64::INFINITY }]
        };
        let of_columns = self.columns.iter().map(|column| [column.low, column.high].map(f64::from));
        self.ranges = of_columns.chain(self.rows.iter().map(of_row)).collect();
        let Vertex { states, basic, values, reduced, .. } = &mut self.vertex;
        *basic = (0..).zip(&*states).filter(|it| *it.1 == State::Basic).map(|it| it.0).collect();
        values.resize(states.len(), 0.0);
        reduced.resize(states.len(), 0.0);
        let (scratch, size) = (&mut self.scratch, self.rows.len());
        scratch.given.resize(size, [0.0; 3]);
        scratch.solved.resize(size, [0.0; 3]);
        scratch.unit.resize(size, 0.0);
        scratch.inverse_row.resize(size, 0.0);
        scratch.pivot_row.resize(states.len(), 0.0);
        self.is_current = false;
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    pub fn rows(&self) -> &[Arc<Row>] {
        &self.rows
    }

    pub fn states(&self) -> &[State] {
        &self.vertex.states
    }

    /// The values of the columns.
    pub fn x(&self) -> &[f64] {
        &self.vertex.values[..self.columns.len()]
    }

    pub fn objective(&self) -> f64 {
        self.costs.iter().zip(self.x()).map(|(cost, value)| cost * value).sum()
    }

    pub fn set_range(&mut self, column: usize, [low, high]: [i16; 2]) {
        (self.columns[column].low, self.columns[column].high) = (low, high);
        self.ranges[column] = [low, high].map(f64::from);
        let value = self.vertex.values[column];
        let stays =
            self.vertex.states[column] == State::Basic || self.ranges[column].contains(&value);
        self.is_current &= stays;
    }

    /// Takes out the basic rows that `is_dropped` names by their place and slack, and adds others.
    pub fn exchange_rows(
        &mut self,
        mut is_dropped: impl FnMut(usize, f64) -> bool,
        added: impl IntoIterator<Item = Arc<Row>>,
    ) -> Vec<Arc<Row>> {
        let (Vertex { states, values, weights, .. }, first) =
            (&mut self.vertex, self.columns.len());
        let mut dropped = Vec::new();
        for (place, row) in std::mem::take(&mut self.rows).into_iter().enumerate() {
            let (from, to) = (first + place, first + self.rows.len());
            if states[from] == State::Basic && is_dropped(place, values[from] - row.least as f64) {
                dropped.push(row);
            } else {
                (states[to], weights[to]) = (states[from], weights[from]);
                self.rows.push(row);
            }
        }
        states.truncate(first + self.rows.len());
        weights.truncate(states.len());
        for row in added {
            states.push(State::Basic);
            weights.push(f64::NAN);
            self.rows.push(row);
        }
        self.index();
        dropped
    }

    pub fn snapshot(&self) -> Snapshot {
        let Vertex { states, weights, .. } = &self.vertex;
        let basic = weights.iter().zip(states).filter(|it| *it.1 == State::Basic);
        Snapshot {
            rows: self.rows.clone(),
            ranges: self.columns.iter().map(|column| [column.low, column.high]).collect(),
            states: states.clone(),
            weights: basic.map(|(&weight, _)| weight as f32).collect(),
        }
    }

    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.rows.clone_from(&snapshot.rows);
        for (column, &[low, high]) in self.columns.iter_mut().zip(&snapshot.ranges) {
            (column.low, column.high) = (low, high);
        }
        self.vertex.states.clone_from(&snapshot.states);
        self.index();
        self.vertex.weights.resize(snapshot.states.len(), 1.0);
        for (&variable, &weight) in self.vertex.basic.iter().zip(&snapshot.weights) {
            self.vertex.weights[variable as usize] = weight.into();
        }
    }
}
