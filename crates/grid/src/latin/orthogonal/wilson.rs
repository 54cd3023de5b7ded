//! Larger designs from smaller ones: each point of a master design becomes several.

use super::Design;

/// MacNeish's product (1922).
pub fn product(master: &Design, small: &Design) -> Design {
    let mut design = Design::new(master.order * small.order, small.width);
    master.blocks().for_each(|block| push_copy(&mut design, block, small));
    design
}

fn push_copy(design: &mut Design, outer: &[u16], small: &Design) {
    for inner in small.blocks() {
        design.push(|place| usize::from(outer[place]) * small.order + usize::from(inner[place]));
    }
}

/// Wilson's construction (1974). The master has one place more than the others, and the first
/// numbers in that place become new points, as many as the order of `corner`. A block through one of
/// them is replaced by a design one `larger` than `small`, less the block of new points alone.
pub fn inflated(master: &Design, [small, mut larger, corner]: [Design; 3]) -> Design {
    let (weight, width) = (small.order, small.width);
    let old_points = master.order * weight;
    let exchange = |&first: &u16| {
        let mut names: Vec<u16> = (0..=weight as u16).collect();
        names.swap(first.into(), weight);
        names
    };
    let names: Vec<_> = larger.points[..width].iter().map(exchange).collect();
    larger.rename(&names);

    let mut design = Design::new(old_points + corner.order, width);
    for outer in master.blocks() {
        let new_point = usize::from(outer[width]);
        if new_point >= corner.order {
            push_copy(&mut design, outer, &small);
            continue;
        }
        for inner in larger.blocks().skip(1) {
            design.push(|place| match usize::from(inner[place]) {
                point if point == weight => old_points + new_point,
                point => usize::from(outer[place]) * weight + point,
            });
        }
    }
    corner.blocks().for_each(|block| design.push(|place| old_points + usize::from(block[place])));
    design
}
