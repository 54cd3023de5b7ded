//! Perfect play when few layouts are left.
//!
//! What a player knows is a set of layouts. A click loses those with a mine there, and splits the
//! others by the number shown. The search finds the most layouts that one way of playing wins.

use foldhash::HashMap;

use super::field::Field;
use super::odds::Odds;
use super::weight::Rounded;

/// What a cell shows in place of a number if it has a mine.
const MINE: u8 = 9;

pub struct Endgame {
    layouts: usize,
    /// For each cell in doubt, what it shows in each layout, less the mines that are known.
    shown: Vec<u8>,
    known: HashMap<Box<[u16]>, usize>,
    /// How many more times it may look at a cell of a layout.
    work_left: usize,
}

/// A click that tells some layouts apart.
#[derive(Clone, Copy)]
struct Probe {
    cell: usize,
    survivors: usize,
}

impl Endgame {
    /// The best click where none is safe, and the layouts that it wins. Nothing if `work` runs out.
    pub fn best(field: &Field, odds: &Odds, work: usize) -> Option<(usize, usize)> {
        let (layouts, interior) = (odds.total.whole() as usize, odds.interior(field));
        let cells: Vec<usize> = field.doubts().collect();
        let work_left = work.checked_sub(cells.len() * layouts)?;
        let mut row_of = vec![0; field.len()];
        cells.iter().enumerate().for_each(|(row, &at)| row_of[at] = row);
        let near: Vec<_> = cells.iter().map(|&at| field.doubts_near(at)).collect();
        let mut shown = vec![0; cells.len() * layouts];
        for layout in 0..layouts {
            odds.layout(&interior, layout as u64, &mut |at| {
                shown[row_of[at] * layouts + layout] = MINE;
                for other in near[row_of[at]].places() {
                    let number = &mut shown[row_of[other] * layouts + layout];
                    *number = MINE.min(*number + 1);
                }
            });
        }
        let mut endgame = Self { layouts, shown, known: HashMap::default(), work_left };
        let all: Vec<u16> = (0..layouts as u16).collect();
        let probes: Vec<_> = (0..cells.len()).map(|cell| Probe { cell, survivors: 0 }).collect();
        let (wins, cell) = endgame.search(&all, &probes)?;
        // If no click tells anything, one layout is won, and any cell that may be clear will do.
        let may_be_clear = |&cell: &usize| endgame.row(cell).iter().any(|&shown| shown != MINE);
        Some((cells[cell.or_else(|| (0..cells.len()).find(may_be_clear))?], wins))
    }

    fn row(&self, cell: usize) -> &[u8] {
        &self.shown[cell * self.layouts..][..self.layouts]
    }

    fn wins(&mut self, layouts: &[u16], probes: &[Probe]) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        if let Some(&wins) = self.known.get(layouts) {
            return Some(wins);
        }
        let (wins, _) = self.search(layouts, probes)?;
        self.known.insert(layouts.into(), wins);
        Some(wins)
    }

    /// A cell that can show only one number tells nothing, now or later, and is never worth a risk
    /// while another cell can show two.
    fn search(&mut self, layouts: &[u16], earlier: &[Probe]) -> Option<(usize, Option<usize>)> {
        self.work_left = self.work_left.checked_sub((layouts.len() + 8) * earlier.len())?;
        let mut probes = Vec::with_capacity(earlier.len());
        for &Probe { cell, .. } in earlier {
            let (row, mut numbers, mut survivors) = (self.row(cell), 0u16, 0);
            for &layout in layouts {
                let shown = row[usize::from(layout)];
                numbers |= 1 << shown;
                survivors += usize::from(shown != MINE);
            }
            if (numbers & !(1 << MINE)).count_ones() > 1 {
                probes.push(Probe { cell, survivors });
            }
        }
        probes.sort_by_key(|probe| std::cmp::Reverse(probe.survivors));
        let (mut best, mut sorted) = ((1, None), Vec::new());
        for &Probe { cell, survivors } in &probes {
            if survivors <= best.0 {
                break;
            }
            let ends = self.split(cell, layouts, &mut sorted);
            let mut hope = survivors;
            for part in ends.windows(2).map(|ends| &sorted[ends[0]..ends[1]]) {
                if !part.is_empty() && hope > best.0 {
                    hope -= part.len() - self.wins(part, &probes)?;
                }
            }
            if hope > best.0 {
                best = (hope, Some(cell));
            }
            // A safe click costs nothing, so no other can be better.
            if survivors == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// Sorts the layouts by what the cell shows, and returns where each number starts.
    fn split(&self, cell: usize, layouts: &[u16], sorted: &mut Vec<u16>) -> [usize; 10] {
        let shown = |layout: u16| usize::from(self.row(cell)[usize::from(layout)]);
        let mut starts = [0; 10];
        layouts.iter().for_each(|&layout| starts[shown(layout)] += 1);
        (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
        sorted.resize(layouts.len(), 0);
        for &layout in layouts.iter().rev() {
            starts[shown(layout)] -= 1;
            sorted[starts[shown(layout)]] = layout;
        }
        starts
    }
}
