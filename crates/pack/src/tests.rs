use igolka_engines::Budget;
use igolka_rules::pack::{Amount, Fill, Item, Knapsack};
use igolka_rules::{By, Status};

use crate::load;

/// The size, the value and the number of pieces of every load.
fn every_load(items: &[(u64, u64, u64)]) -> Vec<[u64; 3]> {
    items.iter().fold(vec![[0; 3]], |loads, &(size, value, quantity)| {
        let grow =
            |[s, v, p]: [u64; 3]| (0..=quantity).map(move |n| [s + n * size, v + n * value, p + n]);
        loads.into_iter().flat_map(grow).collect()
    })
}

fn listed(items: &[(u64, u64, u64)]) -> Vec<Item> {
    let item = |&(size, value, quantity): &(u64, u64, u64)| {
        let mut item = Item::new(size);
        (item.value, item.quantity) = (value.into(), quantity as usize);
        item
    };
    items.iter().map(item).collect()
}

#[test]
fn fullest_loads_agree_with_trying_everything() {
    let (mut random, budget) = (fastrand::Rng::with_seed(1), Budget::default());
    for round in 0..600 {
        let most = [5, 100, 1 << 20, 1 << 50][round % 4];
        let item = |_| (random.u64(..most), 0, random.u64(..4));
        let items: Vec<_> = (0..1 + round % 7).map(item).collect();
        let loads = every_load(&items);
        let capacity = loads[random.usize(..loads.len())][0] + random.u64(..2);
        let mut question = Fill::new(capacity, listed(&items));
        let kerf = u64::from(round % 5 == 0);
        (question.kerf, question.count) = (kerf.into(), kerf == 0);
        question.exact = kerf == 0 && random.bool();
        let fitting = || loads.iter().filter(|it| it[0] + kerf * it[2] <= capacity + kerf);
        let best = fitting().map(|it| it[0]).max().filter(|&it| !question.exact || it == capacity);
        let answer = load::fill(&question, &budget);
        answer.check().unwrap();
        assert!(answer.status.is_exact());
        assert_eq!(answer.outcome.value, best.map(Amount::from));
        let ways = fitting().filter(|it| Some(it[0]) == best).count() as u128;
        assert_eq!(
            answer.outcome.count.and_then(|it| it.to_u128()),
            question.count.then_some(ways)
        );
    }
}

#[test]
fn knapsacks_agree_with_a_table() {
    let (mut random, budget) = (fastrand::Rng::with_seed(2), Budget::default());
    let mut tolls = 0;
    for round in 0..1500 {
        let item = |_| {
            let (size, noise) = (random.u64(..100), random.u64(..4));
            let size = size + if round % 5 == 2 { 10 } else { 0 };
            let values =
                [random.u64(..100), size + 10, size.saturating_sub(10), size + 9 + noise, size];
            (size, values[round % 5], if round % 3 == 0 { random.u64(..5) } else { 1 })
        };
        let items: Vec<_> = (0..1 + round % 71).map(item).collect();
        let capacity = random.usize(..40 * items.len());
        let mut best = vec![0; capacity + 1];
        for &(size, value, _) in items.iter().flat_map(|it| std::iter::repeat_n(it, it.2 as usize))
        {
            for room in (size as usize..=capacity).rev() {
                best[room] = best[room].max(best[room - size as usize] + value);
            }
        }
        // Scaling the sizes changes nothing but the arithmetic.
        let scale = if round % 2 == 0 { 1 } else { 1 << 40 };
        let stretch = |it: &(u64, u64, u64)| (it.0 * scale + u64::from(scale > 1), it.1, it.2);
        let items: Vec<_> = items.iter().map(stretch).collect();
        let question = Knapsack::new((capacity as u64 + 1) * scale - 1, listed(&items));
        let answer = load::knapsack(&question, &budget);
        answer.check().unwrap();
        assert_eq!(
            (answer.status, answer.outcome.value),
            (Status::Proved, Some(best[capacity].into()))
        );
        tolls += usize::from(answer.evidence[1].by == By::Dual);
    }
    assert!(tolls > 100);
}

#[test]
fn a_long_list_of_large_numbers_is_filled_from_a_core() {
    let mut random = fastrand::Rng::with_seed(3);
    let items = (0..300).map(|_| Item::new(random.u64(..1 << 30))).collect();
    let answer = load::fill(&Fill::new(50 << 30, items), &Budget::default());
    answer.check().unwrap();
    assert_eq!(answer.outcome.value, Some((50 << 30).into()));
}

#[test]
fn a_cancelled_search_claims_no_more_than_it_knows() {
    let (mut random, budget) = (fastrand::Rng::with_seed(4), Budget::default());
    budget.cancel();
    let mut question =
        Fill::new(1 << 52, (0..30).map(|_| Item::new(random.u64(..1 << 50))).collect());
    for (exact, status) in [(false, Status::BestFound), (true, Status::Unknown)] {
        question.exact = exact;
        let answer = load::fill(&question, &budget);
        answer.check().unwrap();
        assert_eq!(answer.status, status);
    }
}
