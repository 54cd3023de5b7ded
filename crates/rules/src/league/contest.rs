//! The one problem behind a team's best place and its worst.
//!
//! For its best place the team may as well win every match. A rival is then *kept* from passing it
//! if the points that the rival gains, its *load*, fit in some *room*. For its worst place the team
//! loses every match, and a rival is kept level with it or above if the points that the rival drops
//! fit. Either way the question is how many rivals can be kept at once, and a rival that is not kept
//! may as well take the whole load of each of its matches.

use igolka_messages::Message;

use super::Schedule;
use crate::proof::Cnf;

/// Which end of a team's range of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// The highest, with ties in its favour.
    Best,
    /// The lowest, with ties against it.
    Worst,
}

/// A match of two contenders.
#[derive(Clone, Copy, Debug)]
pub struct Game {
    /// Its number in the season.
    pub fixture: usize,
    /// The home and the away team, by their numbers among the contenders.
    pub ends: [usize; 2],
}

/// Whether a team can reach a place, without the rivals whose fate is plain.
#[derive(Clone, Debug)]
pub struct Contest {
    /// Which end is asked about.
    pub side: Side,
    /// Rising from 0. A match gives its ends two that are equally far from the two ends of the list.
    pub loads: Vec<i64>,
    /// The rivals with no room, which cannot be kept.
    pub lost: Vec<usize>,
    /// The rivals that have room for the whole load of all their matches, but for those with a lost
    /// rival or with one earlier in this list. Keeping them harms nobody.
    pub easy: Vec<usize>,
    /// The other rivals.
    pub contenders: Vec<usize>,
    /// The room of each contender.
    pub room: Vec<i64>,
    /// The matches among them.
    pub games: Vec<Game>,
}

impl Contest {
    /// For one team of a season.
    pub fn new(schedule: &Schedule, team: usize, side: Side) -> Self {
        let points = schedule.season.points.points();
        let [win, loss] = schedule.season.points.shares(0);
        let loads = match side {
            Side::Best => points.iter().rev().map(|&it| i64::from(it) - loss).collect(),
            Side::Worst => points.iter().map(|&it| win - i64::from(it)).collect(),
        };
        let (teams, own) = (schedule.season.teams.len(), schedule.extreme(team, side));
        let room = |rival| match side {
            Side::Best => own - schedule.extreme(rival, Side::Worst),
            Side::Worst => schedule.extreme(rival, Side::Best) - own,
        };
        let room: Vec<i64> = (0..teams).map(room).collect();
        let mut meetings = vec![vec![0; teams]; teams];
        for &[home, away] in &schedule.pairs {
            meetings[home][away] += 1;
            meetings[away][home] += 1;
        }
        let rivals = (0..teams).filter(|&rival| rival != team);
        let (lost, mut contenders): (Vec<_>, Vec<_>) = rivals.partition(|&rival| room[rival] < 0);
        let is_easy = |rival: usize, others: &[usize]| {
            (win - loss) * others.iter().map(|&it| meetings[rival][it]).sum::<i64>() <= room[rival]
        };
        let mut easy = Vec::new();
        while let Some(at) = contenders.iter().position(|&rival| is_easy(rival, &contenders)) {
            easy.push(contenders.remove(at));
        }
        let game = |(fixture, pair): (usize, &[usize; 2])| {
            let [home, away] = pair.map(|team| contenders.binary_search(&team).ok());
            Some(Game { fixture, ends: [home?, away?] })
        };
        let games = schedule.pairs.iter().enumerate().filter_map(game).collect();
        let room = contenders.iter().map(|&rival| room[rival]).collect();
        Self { side, loads, lost, easy, contenders, room, games }
    }

    /// How many contenders must be kept for the team to reach a place, or go past it.
    pub fn needed_for(&self, place: usize) -> usize {
        let teams = 1 + self.lost.len() + self.easy.len() + self.contenders.len();
        let kept = if self.side == Side::Best { teams - place } else { place - 1 };
        kept.saturating_sub(self.easy.len())
    }

    /// The team's place if that many contenders are kept.
    pub fn place_with(&self, kept: usize) -> usize {
        match self.side {
            Side::Best => 1 + self.lost.len() + self.contenders.len() - kept,
            Side::Worst => 1 + self.easy.len() + kept,
        }
    }

    /// The loads of a match's two ends, for each way that it can go.
    pub fn outcomes(&self) -> impl Iterator<Item = [i64; 2]> {
        self.loads.iter().zip(self.loads.iter().rev()).map(|(&home, &away)| [home, away])
    }

    /// The least that a match loads on its two ends together.
    pub fn least_load(&self) -> i64 {
        self.outcomes().map(|[home, away]| home + away).min().unwrap_or(0)
    }

    /// A formula that has a solution if that many contenders can be kept.
    pub(super) fn formula(&self, needed: usize) -> Result<Cnf, Message> {
        let mut cnf = Cnf::default();
        let kept = cnf.fresh(self.room.len());
        let whole = self.loads[self.loads.len() - 1] as usize;
        // For each contender and each of its matches: whether its load there is over 0, over 1…
        let mut units = vec![Vec::new(); kept.len()];
        for Game { ends, .. } in &self.games {
            let (ways, over) = (cnf.fresh(self.loads.len()), ends.map(|_| cnf.fresh(whole)));
            cnf.add(ends.iter().map(|&end| -kept[end]).chain(ways.iter().copied()));
            for (way, loads) in ways.into_iter().zip(self.outcomes()) {
                let due = over.iter().zip(loads).flat_map(|(over, load)| &over[..load as usize]);
                due.for_each(|&unit| cnf.add([-way, unit]));
            }
            ends.iter().zip(over).for_each(|(&end, over)| units[end].push(over));
        }
        for (units, &room) in units.iter().zip(&self.room) {
            let groups: Vec<&[_]> = units.iter().map(Vec::as_slice).collect();
            cnf.at_most_in_groups(room as usize, &groups);
        }
        cnf.at_least(needed, &kept);
        cnf.finish()
    }
}
