//! Latin squares as formulas.

use igolka_messages::Message;

use crate::proof::{Cnf, Literal};

/// The formula for filling the blanks of a square.
pub struct Completion {
    /// It has a solution if the blanks can be filled.
    pub formula: Cnf,
    /// What each of its first variables says: a row, a column and a symbol, all from 0.
    pub entries: Vec<[usize; 3]>,
}

impl Completion {
    /// For the rows of a valid question.
    pub fn of(rows: &[Vec<Option<u16>>]) -> Result<Self, Message> {
        let order = rows.len();
        let mut entries = Vec::new();
        for (row, column) in pairs(order) {
            let seen: Vec<_> =
                (0..order).flat_map(|at| [rows[row][at], rows[at][column]]).collect();
            let may_stand = |symbol: &usize| {
                let number = Some(*symbol as u16 + 1);
                rows[row][column].map_or(!seen.contains(&number), |_| rows[row][column] == number)
            };
            entries.extend((0..order).filter(may_stand).map(|symbol| [row, column, symbol]));
        }
        Cnf::admit(30 * entries.len())?;
        let mut formula = Cnf::default();
        latin(&mut formula, order, &entries);
        Ok(Self { formula: formula.finish()?, entries })
    }
}

fn pairs(order: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..order * order).map(move |index| (index / order, index % order))
}

/// Makes a variable for each triple, and says that any two coordinates settle the third.
fn latin(formula: &mut Cnf, order: usize, triples: &[[usize; 3]]) -> Vec<Literal> {
    let variables = formula.fresh(triples.len());
    for [first, second] in [[0, 1], [0, 2], [1, 2]] {
        let mut groups = vec![Vec::new(); order * order];
        for (triple, &variable) in triples.iter().zip(&variables) {
            groups[triple[first] * order + triple[second]].push(variable);
        }
        for group in groups {
            formula.at_most_one(&group);
            formula.add(group);
        }
    }
    variables
}

/// Has a solution if there is an orthogonal pair.
///
/// Each cell gives four coordinates: its row, its column and its two symbols. Any two settle the
/// others, so any three make a Latin square, and two triples of one cell imply its other triples.
pub(super) fn pair(order: usize) -> Result<Cnf, Message> {
    Cnf::admit(order.saturating_pow(4).saturating_mul(72))?;
    let mut formula = Cnf::default();
    let triples = pairs(order).flat_map(|(a, b)| (0..order).map(move |c| [a, b, c]));
    let triples: Vec<_> = triples.collect();
    let squares = [(); 4].map(|()| latin(&mut formula, order, &triples));
    let holds = |square: usize, [a, b, c]: [usize; 3]| squares[square][(a * order + b) * order + c];
    for (row, column) in pairs(order) {
        for (a, b) in pairs(order) {
            let triples = [[row, column, a], [row, column, b], [row, a, b], [column, a, b]];
            let all = [0, 1, 2, 3].map(|square| holds(square, triples[square]));
            for (second, first) in pairs(4).filter(|(second, first)| first < second) {
                all.iter().for_each(|&third| formula.add([-all[first], -all[second], third]));
            }
        }
    }
    // The first square's second row is a permutation of its first. Order the columns along its
    // cycles, and rename the symbols so that both first rows count up. Then no symbol of that
    // second row is more than one past its column, and it starts with the second symbol. Lastly
    // sort the other rows by their first symbols.
    for at in 0..order {
        formula.add([holds(0, [0, at, at])]);
        formula.add([holds(1, [0, at, at])]);
        formula.add([holds(0, [at, 0, at])]);
        (at + 2..order).for_each(|symbol| formula.add([-holds(0, [1, at, symbol])]));
    }
    formula.finish()
}
