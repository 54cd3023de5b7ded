//! Pictures of the machine, of a menu and of cycles.

use std::f32::consts::TAU;

use igolka_picture::{Graph, Mark, Paint, Sketch};
use igolka_rules::enigma::{Machine, cycles, spelt};

const MARGIN: f32 = 50.0;
/// From one contact to the next.
const PITCH: f32 = 34.0;
const WIDTH: f32 = 170.0;
const GAP: f32 = 44.0;
const HEADING: f32 = 110.0;

fn height_of(contact: u8) -> f32 {
    HEADING + (f32::from(contact) + 0.5) * PITCH
}

/// The machine as it stands, with the current of one key: red to the reflector, and blue back.
pub fn wiring(machine: &Machine, key: u8, plugboard: &str) -> Sketch {
    let (path, parts) = (machine.path(key), machine.rotors.len() + 2);
    let left_of = |part: usize| MARGIN + part as f32 * (WIDTH + GAP);
    let mut sketch = Sketch::new(left_of(parts) + MARGIN, HEADING + 26.0 * PITCH + 20.0);
    let rotors = machine.rotors.iter().map(|rotor| rotor.name);
    let names =
        Vec::from_iter([machine.reflector.name].into_iter().chain(rotors).chain([plugboard]));
    let bend = |a: u8, b: u8| {
        let (edge, depth) = (left_of(0) + WIDTH, 14.0 + 11.0 * f32::from(a.min(b)).min(13.0));
        [
            [edge, height_of(a)],
            [edge - depth, height_of(a)],
            [edge - depth, height_of(b)],
            [edge, height_of(b)],
        ]
    };
    for (part, name) in names.iter().enumerate() {
        let (left, middle) = (left_of(part), left_of(part) + WIDTH / 2.0);
        sketch.block([left, HEADING], [WIDTH, 26.0 * PITCH], Paint::Cream);
        sketch.words([middle, 40.0], 30.0, name, Paint::Ink);
        let rotor = part.checked_sub(1).filter(|&it| it < machine.rotors.len());
        if let Some(at) = rotor {
            sketch.block([middle - 22.0, 64.0], [44.0, 38.0], Paint::Ink);
            sketch.words([middle, 83.0], 28.0, spelt(&[machine.windows[at]]), Paint::White);
        }
        for from in 0..26 {
            let to = match rotor {
                Some(at) => machine.rotors[at]
                    .forth((machine.windows[at] + 26 - machine.rings[at]) % 26, from),
                None if part > 0 => machine.plugs[usize::from(from)],
                None => {
                    sketch.line(&bend(from, machine.reflector.forth(0, from)), 1.5, Paint::Grey);
                    continue;
                }
            };
            sketch.line(
                &[[left + WIDTH, height_of(from)], [left, height_of(to)]],
                1.5,
                Paint::Grey,
            );
        }
    }
    let (forth, back) =
        (path[..parts].to_vec(), Vec::from_iter(path[parts..].iter().rev().copied()));
    sketch.line(&bend(forth[parts - 1], back[parts - 1]), 5.0, Paint::Red);
    for (contacts, paint) in [(&forth, Paint::Red), (&back, Paint::Blue)] {
        let across = |(&contact, part): (&u8, usize)| {
            [left_of(part + 1), left_of(part + 1) - GAP].map(|x| [x, height_of(contact)])
        };
        let points = Vec::from_iter(contacts.iter().zip((0..parts).rev()).flat_map(across));
        sketch.line(&points, 5.0, paint);
        sketch.disc(points[0], 18.0, paint);
    }
    for letter in 0..26 {
        let paint = if letter == key || letter == back[0] { Paint::White } else { Paint::Ink };
        sketch.words([left_of(parts), height_of(letter)], 24.0, spelt(&[letter]), paint);
    }
    let line = |contacts: &[u8], bend: &str, arrow: &str| {
        bend.to_owned() + &Vec::from_iter(contacts.iter().rev().map(|&it| spelt(&[it]))).join(arrow)
    };
    let heading = String::from_iter(names.iter().map(|name| format!("{name:^9}")));
    sketch.art =
        vec![heading, line(&forth, "    .--- ", " <----- "), line(&back, "    '--> ", " -----> ")];
    sketch
}

/// Letters, joined by way of the places where the one is enciphered as the other.
pub fn menu(pairs: &[[u8; 2]], first_place: usize) -> Graph {
    let mut letters = pairs.concat();
    letters.sort_unstable();
    letters.dedup();
    let mut labels = Vec::from_iter(letters.iter().map(|&it| spelt(&[it])));
    let (marks, mut edges) = (vec![Mark::Chosen; letters.len()], Vec::new());
    for (pair, place) in pairs.iter().zip(first_place..) {
        let vertex = |letter: u8| letters.partition_point(|&it| it < letter) as u32;
        edges.extend(pair.map(|letter| [vertex(letter), labels.len() as u32]));
        labels.push(place.to_string());
    }
    Graph { labels, marks, edges }
}

/// The cycles of a permutation, as rings that read clockwise.
pub fn rings(next: &[u8; 26]) -> Sketch {
    let cycles = cycles(next);
    let radius =
        |length: usize| if length == 1 { 0.0 } else { 32.0 / (TAU / 2.0 / length as f32).sin() };
    let width: f32 = cycles.iter().map(|it| 2.0 * radius(it.len()) + 80.0).sum();
    let middle = radius(cycles[0].len()) + MARGIN;
    let (mut sketch, mut left) = (Sketch::new(width + MARGIN, 2.0 * middle - 15.0), MARGIN / 2.0);
    for cycle in &cycles {
        let radius = radius(cycle.len());
        let point = |at: usize| {
            let (sine, cosine) = (TAU * at as f32 / cycle.len() as f32).sin_cos();
            [left + 40.0 + radius * (1.0 + sine), middle - radius * cosine]
        };
        sketch.line(&Vec::from_iter((0..=cycle.len()).map(point)), 3.0, Paint::Ink);
        for (at, &letter) in cycle.iter().enumerate() {
            sketch.disc(point(at), 23.0, Paint::Ink);
            sketch.disc(point(at), 21.0, Paint::Cream);
            sketch.words(point(at), 26.0, spelt(&[letter]), Paint::Ink);
        }
        left += 2.0 * radius + 80.0;
    }
    sketch
}

/// Numbers that are multiplied, each over its name.
pub fn product(factors: &[(u64, String)]) -> Sketch {
    let mut sketch = Sketch::new(440.0 * factors.len() as f32, 190.0);
    for (at, (number, name)) in factors.iter().enumerate() {
        let left = 440.0 * at as f32;
        sketch.block([left + 30.0, 30.0], [380.0, 140.0], Paint::Cream);
        sketch.words([left + 220.0, 80.0], 40.0, number, Paint::Ink);
        sketch.words([left + 220.0, 132.0], 26.0, name, Paint::Ink);
        if at > 0 {
            sketch.words([left, 100.0], 48.0, "×", Paint::Red);
        }
    }
    sketch
}
