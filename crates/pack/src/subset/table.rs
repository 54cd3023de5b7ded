//! Dynamic programming over all sums up to the capacity.

use std::collections::BTreeMap;

use igolka_engines::{Budget, Stop};
use num_bigint::BigUint;

/// The ticks that [`fullest`] needs, if it has the memory.
pub fn cost(sizes: usize, capacity: u64, budget: &Budget) -> Option<f64> {
    (capacity < budget.memory() as u64 / 5).then(|| capacity as f64 * (2.0 + sizes as f64 / 64.0))
}

/// The places of the sizes in the fullest load. A bit says whether a sum is reached, so one shift
/// adds a size to 64 sums; each sum remembers the size that first reached it.
pub fn fullest(sizes: &[u64], capacity: usize, budget: &Budget) -> (Vec<usize>, Result<(), Stop>) {
    let last = capacity / 64;
    let (mut reached, mut by) = (vec![0u64; last + 1], vec![0u32; 64 * (last + 1)]);
    reached[0] = 1;
    let (mut top, mut outcome) = (0, Ok(()));
    for (place, &size) in sizes.iter().enumerate().rev() {
        outcome = budget.check();
        if outcome.is_err() || reached[last] >> (capacity % 64) & 1 == 1 {
            break;
        }
        let (words, bits) = (size as usize / 64, size % 64);
        top = last.min(top + words + 1);
        for word in (words..=top).rev() {
            let below = if word > words { reached[word - words - 1] } else { 0 };
            let shifted = reached[word - words] << bits | below >> 1 >> (63 - bits);
            let mut new = shifted & !reached[word];
            reached[word] |= new;
            while new != 0 {
                by[64 * word + new.trailing_zeros() as usize] = place as u32;
                new &= new - 1;
            }
        }
    }
    let is_reached = |&sum: &usize| reached[sum / 64] >> (sum % 64) & 1 == 1;
    let (mut sum, mut chosen) = ((0..=capacity).rfind(is_reached).unwrap_or(0), Vec::new());
    while sum > 0 {
        chosen.push(by[sum] as usize);
        sum -= sizes[by[sum] as usize] as usize;
    }
    (chosen, outcome)
}

/// The coefficient of `x^sum` in the product of `(1 − x^(size·(quantity + 1))) / (1 − x^size)`,
/// modulo 2 to the power of 64 times `words`.
pub fn count(
    items: &[(u64, u64)],
    sum: usize,
    words: usize,
    budget: &Budget,
) -> Result<BigUint, Stop> {
    let mut ways = vec![0u64; (sum + 1) * words];
    ways[0] = 1;
    // With `flip` all ones it subtracts.
    let mut add = |to: usize, shift: usize, flip: u64| {
        let mut carry = flip != 0;
        for word in to * words..(to + 1) * words {
            (ways[word], carry) = ways[word].carrying_add(ways[word - shift * words] ^ flip, carry);
        }
    };
    for &(size, quantity) in items {
        budget.check()?;
        let (size, beyond) = (size as usize, size.saturating_mul(quantity + 1) as usize);
        if quantity == 1 {
            (size..=sum).rev().for_each(|to| add(to, size, 0));
        } else {
            (beyond..=sum).rev().for_each(|to| add(to, beyond, u64::MAX));
            (size..=sum).for_each(|to| add(to, size, 0));
        }
    }
    let bytes: Vec<u8> = ways[sum * words..].iter().flat_map(|word| word.to_le_bytes()).collect();
    Ok(BigUint::from_bytes_le(&bytes))
}

/// The same count for a long list of large sizes, of which few sums occur.
pub fn count_sparsely(items: &[(u64, u64)], sum: u64, budget: &Budget) -> Result<BigUint, Stop> {
    const BYTES_OF_SUM: usize = 256;
    let mut ways = BTreeMap::from([(sum, BigUint::from(1u8))]);
    for &(size, quantity) in items {
        let before: Vec<_> = ways.range(size..).map(|(&room, ways)| (room, ways.clone())).collect();
        for (room, number) in before {
            budget.check()?;
            if ways.len() > budget.memory() / BYTES_OF_SUM {
                return Err(Stop::Memory);
            }
            for pieces in 1..=quantity.min(room / size) {
                *ways.entry(room - pieces * size).or_default() += &number;
            }
        }
    }
    Ok(ways.remove(&0).unwrap_or_default())
}
