//! One sign of each code, in a picture and in ASCII.

use std::f32::consts::TAU;

use igolka_picture::{Paint, Sketch};
use igolka_rules::signal::{COMPASS, Code, Sign};

/// The length of a dot in Morse code.
const DOT: f32 = 16.0;
const FLAG: [f32; 2] = [84.0, 64.0];

/// The ways that a sign's parts point, in eighths of a turn. A folded arm has none.
fn ways(sign: Sign) -> Vec<Option<usize>> {
    sign.sign.split(['-', ':']).map(|part| COMPASS.iter().position(|&it| it == part)).collect()
}

fn moved([x, y]: [f32; 2], way: usize, length: f32) -> [f32; 2] {
    let (sine, cosine) = (TAU * way as f32 / 8.0).sin_cos();
    [x + length * sine, y - length * cosine]
}

fn units(mark: char) -> f32 {
    if mark == '-' { 3.0 } else { 1.0 }
}

/// With the room beside it. All the signs of a code are equally high.
pub fn size(code: Code, sign: Sign) -> [f32; 2] {
    match code {
        Code::Semaphore => [240.0, 230.0],
        Code::Chappe => [200.0, 240.0],
        Code::Popham => [(26.0 * sign.plain.len() as f32).max(140.0), 3.0 * FLAG[1] + 60.0],
        _ => {
            [DOT * (2.0 + sign.sign.chars().map(|mark| units(mark) + 1.0).sum::<f32>()), 2.0 * DOT]
        }
    }
}

/// Draws it downwards from the middle of its top.
pub fn draw(sketch: &mut Sketch, code: Code, sign: Sign, [x, y]: [f32; 2]) {
    let [width, height] = size(code, sign);
    match code {
        Code::Semaphore => signaller(sketch, &ways(sign), [x, y + 112.0]),
        Code::Chappe => {
            sketch.line(&[[x, y + 90.0], [x, y + height - 10.0]], 8.0, Paint::Grey);
            sketch.block([x - 34.0, y + height - 44.0], [68.0, 44.0], Paint::Grey);
            telegraph(sketch, &ways(sign), [x, y + 90.0]);
        }
        Code::Popham => {
            let left = x - FLAG[0] / 2.0;
            for (at, digit) in sign.sign.bytes().enumerate() {
                flag(sketch, digit - b'0', [left, y + 10.0 + at as f32 * (FLAG[1] + 12.0)]);
            }
            sketch.line(&[[left, y], [left, y + height]], 4.0, Paint::Ink);
        }
        _ => {
            let mut left = x - width / 2.0 + 1.5 * DOT;
            for length in sign.sign.chars().map(|mark| DOT * units(mark)) {
                let ends = [left + DOT / 2.0, left + length - DOT / 2.0].map(|it| [it, y + DOT]);
                ends.iter().for_each(|&end| sketch.disc(end, DOT / 2.0, Paint::Ink));
                sketch.line(&ends, DOT, Paint::Ink);
                left += length + DOT;
            }
        }
    }
}

fn signaller(sketch: &mut Sketch, ways: &[Option<usize>], shoulders @ [x, y]: [f32; 2]) {
    sketch.disc([x, y - 26.0], 16.0, Paint::Grey);
    sketch.line(&[[x, y + 6.0], [x, y + 44.0]], 30.0, Paint::Grey);
    sketch.line(&[[x - 16.0, y + 112.0], [x, y + 44.0], [x + 16.0, y + 112.0]], 13.0, Paint::Grey);
    for &way in ways.iter().flatten() {
        // A flag hangs below its staff.
        let down = if way < 4 { way + 2 } else { way + 6 };
        let [hand, near, tip] = [52.0, 68.0, 108.0].map(|length| moved(shoulders, way, length));
        sketch.area(&[near, tip, moved(tip, down, 40.0), moved(near, down, 40.0)], Paint::Yellow);
        sketch.area(&[near, tip, moved(near, down, 40.0)], Paint::Red);
        sketch.line(&[hand, tip], 4.0, Paint::Ink);
        sketch.line(&[shoulders, hand], 11.0, Paint::Blue);
    }
}

fn telegraph(sketch: &mut Sketch, ways: &[Option<usize>], pivot: [f32; 2]) {
    let beam = ways[0].unwrap_or(0);
    let ends = [beam, beam + 4].map(|way| moved(pivot, way, 62.0));
    sketch.line(&ends, 12.0, Paint::Ink);
    for (end, way) in ends.into_iter().zip(&ways[1..]) {
        way.iter().for_each(|&way| sketch.line(&[end, moved(end, way, 42.0)], 10.0, Paint::Red));
    }
    sketch.disc(pivot, 4.0, Paint::White);
}

/// A flag that bears its digit. The navy changed the flags' meanings from time to time, so the
/// colours here only tell the digits apart.
fn flag(sketch: &mut Sketch, digit: u8, [left, top]: [f32; 2]) {
    use Paint::{Blue, Red, White, Yellow};
    let [field, half] = [[Blue, White], [Red, White], [Blue, Yellow], [Yellow, Red], [Red, Blue]]
        [usize::from(digit / 2)];
    sketch.block([left, top - 1.5], [FLAG[0] + 1.5, FLAG[1] + 3.0], Paint::Ink);
    sketch.block([left, top], FLAG, half);
    let part =
        if digit.is_multiple_of(2) { [FLAG[0], FLAG[1] / 2.0] } else { [FLAG[0] / 2.0, FLAG[1]] };
    sketch.block([left, top], part, field);
    let centre = [left + FLAG[0] / 2.0, top + FLAG[1] / 2.0];
    sketch.disc(centre, 19.0, Paint::Cream);
    sketch.words(centre, 28.0, digit, Paint::Ink);
}

/// Its lines. All the signs of a code have equally many.
pub fn art(code: Code, sign: Sign) -> Vec<String> {
    let mut cells = [[' '; 5]; 5];
    let mut stroke = |[column, row]: [usize; 2], way: usize| {
        let [x, y] = moved([column as f32, row as f32], way % 8, 1.0).map(|it| it.round() as usize);
        cells[y][x] = ['|', '/', '-', '\\'][way % 4];
        [x, y]
    };
    match code {
        Code::Semaphore => {
            for way in ways(sign).into_iter().flatten() {
                let elbow = stroke([2, 2], way);
                stroke(elbow, way);
            }
        }
        Code::Chappe => {
            let (ways, beam) = (ways(sign), ways(sign)[0].unwrap_or(0));
            for (end, arm) in [beam, beam + 4].into_iter().zip(&ways[1..]) {
                let end = stroke([2, 2], end);
                if let Some(way) = *arm {
                    stroke(end, way);
                }
            }
        }
        Code::Popham => {
            let flags = sign.sign.chars().map(|digit| format!("|[{digit}]"));
            return flags.chain(std::iter::repeat("|   ".to_owned())).take(3).collect();
        }
        _ => return vec![sign.sign.to_owned()],
    }
    cells[2][2] = 'o';
    cells.iter().map(String::from_iter).collect()
}
