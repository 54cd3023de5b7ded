//! Best fit, from the largest piece.

use std::collections::BTreeSet;

use super::{Job, Plan};

/// Puts each piece in the fullest bin that takes it.
pub(super) fn best_fit(job: &Job, demands: &[u32]) -> Plan {
    let (mut plan, mut rooms) = (Plan::new(), BTreeSet::<(u64, usize)>::new());
    let smallest = job.sizes.last().copied().unwrap_or(0);
    for (kind, (&size, &demand)) in (0..).zip(job.sizes.iter().zip(demands)) {
        let mut left = u64::from(demand);
        while left > 0 {
            let fullest = rooms.range((size, 0)..).next().copied();
            let (room, bin) = fullest.unwrap_or((job.capacity, plan.len()));
            if !rooms.remove(&(room, bin)) {
                plan.push(Vec::new());
            }
            let pieces = left.min(room / size);
            plan[bin].extend(std::iter::repeat_n(kind, pieces as usize));
            left -= pieces;
            if room - pieces * size >= smallest {
                rooms.insert((room - pieces * size, bin));
            }
        }
    }
    plan
}
