//! `igolka examples`: the famous problems, as commands. Their answers are computed like any other.

use clap::{ArgMatches, Command};
use igolka_messages::message;
use serde::Serialize;

use super::arguments::{Offering, Words, text};
use super::{Failure, Invocation, dispatch};
use crate::{Lang, Message, json};

/// Each example's name, the id of its description, and its arguments.
pub(super) const EXAMPLES: &[(&str, &str, &str)] = &[
    ("table", "example-table", "board table 8"),
    ("eight-queens", "example-eight-queens", "board independent queen 8 --count --classes"),
    ("five-queens", "example-five-queens", "board dominate queen 8 --count --classes"),
    (
        "peaceful-guards",
        "example-peaceful-guards",
        "board dominate queen 8 --independent --count --classes",
    ),
    ("eleven-board", "example-eleven-board", "board dominate queen 11 --count --classes"),
    ("eight-rooks", "example-eight-rooks", "board independent rook 8 --count --classes"),
    (
        "fourteen-bishops",
        "example-fourteen-bishops",
        "board independent bishop 8 --count --classes",
    ),
    ("knight-guards", "example-knight-guards", "board dominate knight 8 --count --classes"),
    ("king-guards", "example-king-guards", "board dominate king 8 --count --classes"),
    ("pawn-guards", "example-pawn-guards", "board dominate pawn 8 --count"),
    ("torus-queens", "example-torus-queens", "board independent queen 8 --torus --count"),
    ("amazons", "example-amazons", "board independent amazon 10 --count --classes"),
    ("n-queens", "example-n-queens", "board independent queen 1..14 --count --classes"),
    ("thousand-queens", "example-thousand-queens", "board independent queen 1000"),
    ("queens-and-rooks", "example-queens-and-rooks", "board cover QQQRR 8 --total"),
    ("eight-pieces", "example-eight-pieces", "board cover KQRRBBNN 8 --total --bishops opposite"),
    ("crowded-board", "example-crowded-board", "board crowd 8 --place 8Q,8R,14B --most N"),
    ("peaceable-queens", "example-peaceable-queens", "board peace queen 8"),
    ("nine-colours", "example-nine-colours", "board colour queen 8"),
    ("queen-colours", "example-queen-colours", "board colour queen 1..13"),
    ("loyd", "example-loyd", "fifteen solve 1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0"),
    ("eight-puzzle", "example-eight-puzzle", "fifteen solve 8,6,7,2,5,4,3,0,1"),
    ("duerer", "example-duerer", "magic check 16,3,2,13/5,10,11,8/9,6,7,12/4,15,14,1"),
    ("sagrada", "example-sagrada", "magic check 1,14,14,4/11,7,6,9/8,10,10,5/13,2,3,15"),
    ("frenicle", "example-frenicle", "magic count 4"),
    ("magic-five", "example-magic-five", "magic count 5"),
    ("officers", "example-officers", "latin orthogonal 6"),
    ("euler-spoiler", "example-euler-spoiler", "latin orthogonal 10"),
    ("latin-squares", "example-latin-squares", "latin count 7"),
    (
        "inkala",
        "example-inkala",
        "sudoku solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    ),
    ("sudoku-grids", "example-sudoku-grids", "sudoku count --empty 9"),
    ("one-two-one", "example-one-two-one", "mines solve ?????/11211/00000 --mines 2"),
    ("minesweeper", "example-minesweeper", "mines play --level beginner --games 200"),
    ("lorry", "example-lorry", "pack fill 150 16,27,37,42,52,59,65,95 --count"),
    ("paper-rolls", "example-paper-rolls", "pack bins 97x45,610x36,395x31,211x14 --capacity 100"),
    ("guests", "example-guests", "graph colour example:guests"),
    ("map", "example-map", "graph colour example:map"),
    ("koenigsberg", "example-koenigsberg", "graph euler example:koenigsberg"),
    ("postman", "example-postman", "route postman example:koenigsberg"),
    ("salesman", "example-salesman", "route tsp example:capitals"),
    ("guarini", "example-guarini", "board swap knight 3 --white a1,c1 --black a3,c3 --count"),
    (
        "bartenev-square",
        "example-bartenev-square",
        "ugolki transfer --from a1,a2,b1,b2 --to g7,g8,h7,h8 --count",
    ),
    (
        "bartenev-centre",
        "example-bartenev-centre",
        "ugolki transfer --from d4,e4,d5,e5 --to a1,a8,h1,h8 --count",
    ),
    (
        "bartenev-row",
        "example-bartenev-row",
        "ugolki transfer --from a1,b1,c1 --to f6,g6,h6 --count",
    ),
    (
        "bartenev-corner",
        "example-bartenev-corner",
        "ugolki transfer --from a1,a2,b1 --to g8,h7,h8 --count",
    ),
    ("twelve-checkers", "example-twelve-checkers", "ugolki transfer --rules checkers"),
    ("first-move", "example-first-move", "ugolki best --depth 6"),
    ("lone-piece", "example-lone-piece", "ugolki solve --house a1"),
    ("white-loses", "example-white-loses", "ugolki solve --size 4 --house a1,b1,a2,b2"),
    ("marienbad", "example-marienbad", "game nim 1 3 5 7 --misere"),
    ("chilli", "example-chilli", "game take 13 --moves 1,2,3"),
    ("kayles", "example-kayles", "game octal 0.77"),
    ("pick15", "example-pick15", "game pick15"),
    ("secretary", "example-secretary", "game envelopes 20 --goal best"),
    ("galileo", "example-galileo", "game dice 3d6 --total 10"),
    ("monopoly", "example-monopoly", "game monopoly"),
    (
        "hidden-loser",
        "example-hidden-loser",
        "league can Team,Points;Ash,10;Elm,10;Oak,10;Elm,Oak Ash",
    ),
    ("caesar", "example-caesar", "cipher crack --text LFDPHLVDZLFRQTXHUHG"),
    (
        "vigenere",
        "example-vigenere",
        "cipher crack --text UHFSEOWOODJPNISSPDLKZFRUIAZEQAUJETXSEBEEXGBNOPTLMODUIETIFDMFITMU",
    ),
    ("scytale", "example-scytale", "cipher crack --text CAESHOTPAEMOERMENREAHCSOROEINCMTATHEHN"),
    ("one-time-pad", "example-one-time-pad", "cipher forge --text EQNVZ --plain LATER"),
    ("enigma-keys", "example-enigma-keys", "enigma keys"),
    (
        "barbarossa",
        "example-barbarossa",
        "enigma run --rotors II,IV,V --rings BUL --start BLA --plugs AV,BS,CG,DL,FU,HZ,IN,KM,OW,RX --text EDPUDNRGYSZRCXNUYTPOMRMBO",
    ),
    ("peace-sign", "example-peace-sign", "signal encode semaphore --text ND"),
];

pub(super) fn command(words: Words) -> Command {
    let names = Offering(EXAMPLES.iter().map(|example| example.0).collect());
    let name = words.operand("name", "help-example-name").required(false).value_parser(names);
    words.verb("examples", "help-examples", "help-examples-examples").arg(name)
}

#[derive(Serialize)]
struct Listing {
    examples: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    about: String,
    command: String,
}

pub(super) fn run(matches: &ArgMatches, invocation: &Invocation) -> Result<(), Failure> {
    let Some(name) = text(matches, "name") else { return list(invocation) };
    let typed: String = name.to_lowercase().chars().take(100).collect();
    let distance = |example: &&(&str, &str, &str)| strsim::osa_distance(example.0, &typed);
    let &(nearest, _, arguments) =
        EXAMPLES.iter().min_by_key(distance).expect("there are examples");
    if nearest != typed {
        return Err(message!("unknown-example", text = name, nearest = nearest).into());
    }
    let command = format!("igolka {arguments}");
    let matches = super::command(invocation.lang, arguments.split(' ').next())
        .try_get_matches_from(command.split(' '))
        .expect("a valid example");
    dispatch(&matches, invocation)?;
    match invocation.json {
        true => Ok(()),
        false => invocation.print(&format!(
            "\n{}\n",
            message!("example-command", command = command).in_lang(invocation.lang)
        )),
    }
}

fn list(invocation: &Invocation) -> Result<(), Failure> {
    invocation.refuse_files()?;
    let lang = if invocation.json { Lang::En } else { invocation.lang };
    let entry = |&(name, about, arguments): &(_, _, &str)| Entry {
        name,
        about: Message::new(about).in_lang(lang),
        command: format!("igolka {arguments}"),
    };
    let examples: Vec<Entry> = EXAMPLES.iter().map(entry).collect();
    if invocation.json {
        return invocation.print(&json::laid_out(&Listing { examples }));
    }
    let width = examples.iter().map(|example| example.name.len()).max().unwrap_or(0);
    let rows =
        examples.iter().map(|example| format!("  {:width$}  {}\n", example.name, example.about));
    invocation.print(&format!(
        "{}\n\n{}",
        message!("examples-heading").in_lang(lang),
        rows.collect::<String>()
    ))
}
