use fastrand::Rng;
use igolka_engines::Budget;
use igolka_rules::route::{Metric, Points, Scale};

use super::crossover::Crossover;
use super::ring::Ring;
use super::*;

fn scattered(size: usize, rng: &mut Rng) -> Costs {
    let points = (0..size).map(|_| [0; 2].map(|_| f64::from(rng.u32(..1000)))).collect();
    Costs::of_points(&Points::new(Metric::Rounded, points), Ends::default())
}

fn links(tour: &[u32]) -> Vec<[u32; 2]> {
    let mut links = vec![[0; 2]; tour.len()];
    for (place, &city) in tour.iter().enumerate() {
        links[city as usize] = [tour.len() - 1, 1].map(|step| tour[(place + step) % tour.len()]);
        links[city as usize].sort_unstable();
    }
    links
}

#[test]
fn the_ring_turns_as_an_array_does() {
    let mut rng = Rng::with_seed(1);
    for size in [4, 5, 9, 60] {
        let mut array: Vec<u32> = (0..size as u32).collect();
        let mut ring = Ring::new(&array);
        for _ in 0..2000 {
            array.rotate_left(rng.usize(..size));
            let last = rng.usize(1..size);
            ring.turn(array[0], array[1], array[last]);
            array[1..=last].reverse();
            assert_eq!(links(&ring.tour()), links(&array));
            let (forward, city) = (ring.next(array[0], true) == array[1], rng.usize(..size));
            assert_eq!(ring.next(array[city], forward), array[(city + 1) % size]);
            assert_eq!(ring.is_between(array[0], array[city], array[last], forward), city <= last);
        }
    }
}

#[test]
fn every_child_is_a_tour_of_the_length_that_it_claims() {
    let (mut rng, mut children) = (Rng::with_seed(2), 0);
    for size in [5, 8, 30, 90].repeat(10) {
        let costs = scattered(size, &mut rng);
        let near = Neighbours::new(&costs, &Budget::default());
        let [mother, father] = [0; 2].map(|_| greedy::tour(&costs, &near, Some(&mut rng)));
        Crossover::new(&costs, &near).breed(&links(&mother), &links(&father), &mut rng, |change| {
            let mut child = links(&mother);
            change.apply(&mut child);
            let mut tour = order(&child);
            assert_eq!(costs.length(&tour), costs.length(&mother) + change.cost);
            tour.sort_unstable();
            assert!(tour.into_iter().eq(0..size as u32));
            children += 1;
        });
    }
    assert!(children > 100);
}

/// Started from a poor tour, the proof must find the optimum by itself; no other search may beat it.
#[test]
fn cuts_and_branching_agree_with_the_population() {
    let mut rng = Rng::with_seed(3);
    for round in 0..12 {
        let (costs, budget) =
            (scattered(70, &mut rng), Budget::default().with_threads(1 + round % 2));
        let near = Neighbours::new(&costs, &budget);
        let tour = greedy::tour(&costs, &near, None);
        let length = costs.length(&tour);
        let mut exact =
            Standing { tour, length, bound: 0, method: "", scale: Scale(1.0), within: None };
        let mut proof = Proof::new(&costs, &near, &exact.tour, 1);
        proof.cut(&mut exact, &budget).unwrap();
        if !exact.is_settled() {
            proof.branch(&mut exact, &budget).unwrap();
        }
        let (quick, _) = shortest(&costs, Aim { quick: true, within: None }, Scale(1.0), &budget);
        assert_eq!((exact.length, exact.bound), (quick.length, quick.length), "{round}");
        assert!((96 * quick.length / 100..=quick.length).contains(&quick.bound), "{round}");
    }
}
