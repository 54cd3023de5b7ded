//! Alternating inference chains. Of a strong link's ends at least one is true, and of a weak link's at
//! most one. So along strong, weak, .., strong, the first or the last candidate is true, and whatever
//! is weakly linked to both is false.

use igolka_engines::{Budget, Stop};
use igolka_rules::sudoku::{Step, Technique};

use super::Sheet;
use super::sheet::Mark;

const UNSEEN: usize = usize::MAX;

struct Links {
    marks: Vec<Mark>,
    strong: Vec<Vec<usize>>,
    weak: Vec<Vec<usize>>,
}

impl Links {
    fn new(sheet: &Sheet, technique: Technique) -> Self {
        let marks = sheet.all_marks();
        let number = |mark: &Mark| marks.binary_search(mark).expect("it is a candidate");
        let (mut strong, mut weak) = (vec![Vec::new(); marks.len()], Vec::new());
        for digit in (0..sheet.web.size).filter(|_| technique != Technique::XyChain) {
            for (_, ends) in sheet.strong_links(digit) {
                let [a, b] = ends.map(|at| number(&(at, digit)));
                strong[a].push(b);
                strong[b].push(a);
            }
        }
        for (&(at, digit), strong) in marks.iter().zip(&mut strong) {
            let mates: Vec<usize> = sheet.marks([at], !(1 << digit)).iter().map(number).collect();
            if mates.len() == 1 && technique != Technique::XChain {
                strong.push(mates[0]);
            }
            let mates = mates.into_iter().filter(|_| technique == Technique::Chain);
            weak.push(sheet.seeing(&[at], digit).iter().map(number).chain(mates).collect());
        }
        Self { marks, strong, weak }
    }

    /// The shortest useful chain from `start`, by breadth-first search, if it has under `most` nodes.
    fn from(&self, start: usize, most: usize) -> Option<Vec<usize>> {
        // What each candidate was reached from, as false and as true.
        let mut before = vec![[UNSEEN; 2]; self.marks.len()];
        let mut rivals = vec![false; self.marks.len()];
        self.weak[start].iter().for_each(|&rival| rivals[rival] = true);
        before[start][0] = start;
        let mut falses = vec![start];
        for length in (2..most).step_by(2) {
            for off in std::mem::take(&mut falses) {
                for &on in &self.strong[off] {
                    if before[on][1] != UNSEEN {
                        continue;
                    }
                    before[on][1] = off;
                    for &next in &self.weak[on] {
                        if rivals[next] {
                            let mut chain = vec![on];
                            (1..length)
                                .for_each(|back| chain.push(before[chain[back - 1]][back % 2]));
                            chain.reverse();
                            return Some(chain);
                        } else if before[next][0] == UNSEEN {
                            before[next][0] = on;
                            falses.push(next);
                        }
                    }
                }
            }
            falses.first()?;
        }
        None
    }
}

pub fn shortest(
    sheet: &Sheet,
    technique: Technique,
    budget: &Budget,
) -> Result<Option<Step>, Stop> {
    let (links, mut best) = (Links::new(sheet, technique), None::<Vec<usize>>);
    for start in (0..links.marks.len()).filter(|&start| !links.strong[start].is_empty()) {
        budget.check()?;
        best = links.from(start, best.as_ref().map_or(usize::MAX, Vec::len)).or(best);
    }
    Ok(best.and_then(|chain| {
        let (first, last) = (&links.weak[chain[0]], &links.weak[*chain.last()?]);
        let remove: Vec<Mark> = first
            .iter()
            .filter(|rival| last.contains(rival))
            .map(|&rival| links.marks[rival])
            .collect();
        let pattern: Vec<Mark> = chain.iter().map(|&node| links.marks[node]).collect();
        sheet.step(technique, &remove, &pattern, &[])
    }))
}
