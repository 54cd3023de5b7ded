//! Reads dice as players write them: `2d6+3`, `4d6kh3`, `2*(d%-4dF)`, `2к20вл1`.

use igolka_messages::{Message, message};

use super::roll::{MOST_DICE, Pool, Roll};
use crate::ensure;

const LONGEST: usize = 300;
const LARGEST_NUMBER: i64 = 1_000_000_000;

const DIE: &[&str] = &["d", "д", "к"];
const MINUS: &[&str] = &["-", "−", "–"];
const TIMES: &[&str] = &["*", "×", "x", "х"];
/// Each way to say which dice count: whether they are kept or dropped, and whether they are the
/// highest. The Russian letters stand for выбрать, убрать, лучшие and худшие.
const CHOICES: [(&[&str], bool, bool); 4] = [
    (&["kl", "вх"], true, false),
    (&["dh", "ул"], false, true),
    (&["kh", "вл", "k"], true, true),
    (&["dl", "ух", "d"], false, false),
];

pub(super) fn read(text: &str) -> Result<Roll, Message> {
    ensure!(text.chars().count() <= LONGEST, message!("dice-too-long", most = LONGEST));
    let text = text.to_lowercase();
    let mut reader = Reader { text: &text, rest: text.trim_start() };
    let roll = reader.sum()?;
    ensure!(reader.rest.is_empty(), reader.expected("sign"));
    Ok(roll)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

fn within_limit(number: i64) -> Result<i64, Message> {
    ensure!(
        number.abs() <= LARGEST_NUMBER,
        message!("dice-large-number", most = LARGEST_NUMBER as usize)
    );
    Ok(number)
}

fn scaled(mut roll: Roll, factor: i64) -> Result<Roll, Message> {
    roll.constant = within_limit(roll.constant * factor)?;
    for pool in &mut roll.pools {
        pool.factor = within_limit(pool.factor * factor)?;
    }
    roll.pools.retain(|pool| pool.factor != 0);
    Ok(roll)
}

impl Reader<'_> {
    fn expected(&self, what: &str) -> Message {
        let place = self.text.chars().count() - self.rest.chars().count() + 1;
        let found = match self.rest {
            "" => message!("dice-at-end"),
            rest => message!("dice-at", place = place, text = rest),
        };
        message!("dice-expected", what = what, found = found)
    }

    fn accept(&mut self, words: &[&str]) -> bool {
        let rest = words.iter().find_map(|word| self.rest.strip_prefix(word));
        self.rest = rest.map_or(self.rest, str::trim_start);
        rest.is_some()
    }

    fn number(&mut self) -> Result<Option<i64>, Message> {
        let rest = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &self.rest[..self.rest.len() - rest.len()];
        self.rest = rest.trim_start();
        (!digits.is_empty()).then(|| within_limit(digits.parse().unwrap_or(i64::MAX))).transpose()
    }

    fn sum(&mut self) -> Result<Roll, Message> {
        let mut sum = self.product()?;
        while self.accept(&["+"]) || MINUS.iter().any(|minus| self.rest.starts_with(minus)) {
            let term = self.product()?;
            sum.constant = within_limit(sum.constant + term.constant)?;
            sum.pools.extend(term.pools);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Roll, Message> {
        let mut product = self.factor()?;
        while self.accept(TIMES) {
            let factor = self.factor()?;
            product = match (product.pools.is_empty(), factor.pools.is_empty()) {
                (_, true) => scaled(product, factor.constant)?,
                (true, false) => scaled(factor, product.constant)?,
                (false, false) => return Err(message!("dice-product")),
            };
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Roll, Message> {
        if self.accept(MINUS) {
            return scaled(self.factor()?, -1);
        }
        if self.accept(&["("]) {
            let inner = self.sum()?;
            ensure!(self.accept(&[")"]), self.expected("bracket"));
            return Ok(inner);
        }
        match (self.number()?, self.accept(DIE)) {
            (dice, true) => self.pool(dice.unwrap_or(1) as usize),
            (Some(constant), false) => Ok(Roll { constant, pools: Vec::new() }),
            (None, false) => Err(self.expected("term")),
        }
    }

    /// What follows the letter of the die.
    fn pool(&mut self, dice: usize) -> Result<Roll, Message> {
        let is_fudge = self.accept(&["f", "ф"]);
        let sides = match is_fudge {
            true => 3,
            false if self.accept(&["%"]) => 100,
            false => self.number()?.ok_or_else(|| self.expected("sides"))? as usize,
        };
        ensure!(dice > 0 && sides > 0, message!("dice-none"));
        ensure!(dice <= MOST_DICE, message!("dice-too-many", most = MOST_DICE));
        let (mut kept, mut highest) = (dice, true);
        if let Some(&(_, keeps, names_highest)) = CHOICES.iter().find(|each| self.accept(each.0)) {
            let named = self.number()?.unwrap_or(1) as usize;
            kept = if keeps { named } else { dice.saturating_sub(named) };
            highest = keeps == names_highest;
            ensure!((1..=dice).contains(&kept), message!("dice-kept", dice = dice));
        }
        // A Fudge die is a d3 less 2.
        let constant = if is_fudge { -2 * kept as i64 } else { 0 };
        Ok(Roll { constant, pools: vec![Pool { dice, sides, kept, highest, factor: 1 }] })
    }
}
