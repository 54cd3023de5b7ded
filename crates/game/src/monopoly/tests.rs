//! Published shares, and forged answers.

use igolka_rules::game::monopoly::{Edition, Jail, Shares};

use super::*;

#[test]
fn the_us_board_has_the_published_shares() {
    let shares = solve(&Monopoly::new(Edition::Us, Jail::Short)).outcome;
    for (name, share) in [("Illinois Avenue", 0.031858), ("Go", 0.030961), ("Go To Jail", 0.0)] {
        assert!((shares.squares[name] - share).abs() < 5e-7, "{name}");
    }
}

#[test]
fn the_shares_are_where_rolling_on_and_on_leads() {
    for board in [Edition::London, Edition::Us] {
        for question in [Jail::Short, Jail::Long].map(|jail| Monopoly::new(board, jail)) {
            let rolls: Vec<_> = (0..STATES).map(|state| question.roll(state)).collect();
            let mut now = [1.0 / STATES as f64; STATES];
            for _ in 0..200 {
                let arriving = |to: usize| {
                    now.iter().zip(&rolls).map(|(share, roll)| share * roll[to] as f64).sum::<f64>()
                };
                now = std::array::from_fn(|to| arriving(to) / CASES as f64);
            }
            let answer = solve(&question);
            answer.check().unwrap();
            for (place, states) in now.chunks(3).enumerate() {
                assert!(
                    (answer.outcome.squares[board.name(place)] - states.iter().sum::<f64>()).abs()
                        < 1e-10
                );
            }
        }
    }
}

#[test]
fn forged_shares_and_weights_are_refused() {
    let answer = solve(&Monopoly::default());
    let forgeries: [fn(&mut Shares); 7] = [
        |shares| *shares.squares.get_mut("Go").unwrap() += 1e-9,
        |shares| *shares.groups.get_mut("red").unwrap() = f64::NAN,
        |shares| *shares.exact.get_mut("Mayfair").unwrap() = Fraction::new(1, 40),
        |shares| shares.squares.retain(|name, _| name != "Strand"),
        |shares| shares.witness.fill(Count::default()),
        |shares| shares.witness.truncate(40),
        |shares| *shares = Monopoly::default().shares(vec![Count::new(1u8); STATES]),
    ];
    for forge in forgeries {
        let mut forged = answer.clone();
        forge(&mut forged.outcome);
        assert!(forged.check().is_err());
    }
    let mut forged = answer;
    forged.question.jail = Jail::Long;
    assert!(forged.check().is_err());
}
