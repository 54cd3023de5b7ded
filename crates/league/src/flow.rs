//! Groups of contenders that cannot all be kept, as cuts in a flow.
//!
//! Each match sends its least load to its two ends, in any shares, and each team takes no more than
//! its room. If a unit finds no way, the teams that it can reach are a group with too little room.
//! When every result gives out the same points in all, this decides whether all can be kept.

use igolka_rules::league::Contest;

/// Groups with no team in two, from none of which a team can be left out.
pub fn groups(contest: &Contest) -> Vec<Vec<usize>> {
    let (mut groups, mut is_used) = (Vec::new(), vec![false; contest.room.len()]);
    while let Some(mut group) = cut(contest, &is_used) {
        group.sort_by_key(|&team| std::cmp::Reverse(contest.room[team]));
        let mut at = 0;
        while at < group.len() {
            let team = group.remove(at);
            if !contest.is_overfull(&group) {
                group.insert(at, team);
                at += 1;
            }
        }
        group.sort_unstable();
        group.iter().for_each(|&team| is_used[team] = true);
        groups.push(group);
    }
    groups
}

fn cut(contest: &Contest, is_used: &[bool]) -> Option<Vec<usize>> {
    let (teams, mut spare) = (is_used.len(), contest.room.clone());
    // The load that one team holds from its matches with another, and could pass to that other.
    let mut held = vec![0i64; teams * teams];
    let (mut came_from, mut reached) = (vec![None; teams], Vec::new());
    for game in contest.games.iter().filter(|game| !game.ends.iter().any(|&end| is_used[end])) {
        for _ in 0..contest.least_load() {
            reached.drain(..).for_each(|team: usize| came_from[team] = None);
            let [a, b] = game.ends;
            reached.extend(if spare[a] > spare[b] { [a, b] } else { [b, a] });
            (came_from[a], came_from[b]) = (Some(b), Some(a));
            let mut next = 0;
            let mut team = loop {
                let Some(&team) = reached.get(next) else { return Some(reached) };
                if spare[team] > 0 {
                    break team;
                }
                for other in (0..teams).filter(|&other| held[team * teams + other] > 0) {
                    if came_from[other].is_none() {
                        came_from[other] = Some(team);
                        reached.push(other);
                    }
                }
                next += 1;
            };
            spare[team] -= 1;
            while let Some(giver) = came_from[team] {
                held[team * teams + giver] += 1;
                if game.ends.contains(&team) {
                    break;
                }
                held[giver * teams + team] -= 1;
                team = giver;
            }
        }
    }
    None
}
