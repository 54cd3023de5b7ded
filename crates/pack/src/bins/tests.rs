use igolka_rules::Status;
use igolka_rules::pack::Item;

use super::*;

/// For each set of pieces, the fewest bins and then the least load of the last.
fn fewest(sizes: &[u64], capacity: u64) -> usize {
    let mut best = vec![(usize::MAX, 0); 1 << sizes.len()];
    best[0] = (1, 0);
    for set in 0..best.len() {
        let (bins, load) = best[set];
        for (piece, &size) in sizes.iter().enumerate().filter(|it| set >> it.0 & 1 == 0) {
            let next = if load + size <= capacity { (bins, load + size) } else { (bins + 1, size) };
            best[set | 1 << piece] = best[set | 1 << piece].min(next);
        }
    }
    best[best.len() - 1].0
}

fn random_list(random: &mut fastrand::Rng) -> (Vec<u64>, u64) {
    let capacity = [12, 40, 1000, 1 << 40][random.usize(..4)];
    let (least, most) = (1 + capacity / random.u64(4..20), capacity * random.u64(4..9) / 10);
    ((0..random.usize(1..13)).map(|_| random.u64(least..=most)).collect(), capacity)
}

fn solved(sizes: &[u64], capacity: u64) -> Answer<Bins> {
    let question = Bins::new(capacity, sizes.iter().map(|&size| Item::new(size)).collect());
    let answer = solve(&question, &Budget::default());
    answer.check().unwrap();
    assert_eq!(answer.status, Status::Proved);
    answer
}

#[test]
fn plans_and_bounds_agree_with_trying_everything() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let (sizes, capacity) = random_list(&mut random);
        assert_eq!(solved(&sizes, capacity).outcome.value, Some(fewest(&sizes, capacity)));
    }
}

/// The tree starts from no bound and no plan, and must never raise the bound too far.
#[test]
fn the_tree_alone_finds_the_fewest() {
    let (mut random, budget) = (fastrand::Rng::with_seed(2), Budget::default());
    for _ in 0..300 {
        let (mut sizes, capacity) = random_list(&mut random);
        sizes.sort_unstable_by_key(|&size| Reverse(size));
        let job = Job {
            capacity,
            sizes: sizes.chunk_by(u64::eq).map(|run| run[0]).collect(),
            demands: sizes.chunk_by(u64::eq).map(|run| run.len() as u32).collect(),
            budget: &budget,
            best: Mutex::default(),
            bins: usize::MAX.into(),
            bound: 1.into(),
        };
        Tree::new(&Node::root(&job)).take_turn(&job, u64::MAX).unwrap();
        assert_eq!([job.bins(), job.bound()], [fewest(&sizes, capacity); 2], "{sizes:?}");
    }
}

/// From Kartak, Ripatti, Scheithauer and Kurz: the linear programme needs 3 bins, and a plan 4.
#[test]
fn a_gap_above_the_linear_programme_is_closed_by_search() {
    let answer = solved(&[4, 6, 6, 9, 16, 29, 32, 37, 40, 62], 81);
    assert_eq!((answer.outcome.value, answer.evidence[1].by), (Some(4), By::Search));
}
