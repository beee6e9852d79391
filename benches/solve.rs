//! Single solves with the `english` dictionary, from the ordinary to the worst.

mod support;

use gridwords::{Board, Cube, Dictionary, Generator, Rules, Solver};
use support::compare;

fn main() {
    let solver = Solver::new(&Dictionary::english());
    let boggle = |board: Board, rules, words: usize| {
        let solver = solver.clone().rules(rules);
        move || assert_eq!(solver.boggle(&board).unwrap().words().len(), words)
    };
    let written = |text: &str, words| boggle(text.parse().unwrap(), Rules::BOGGLE, words);
    let rolled = |side, words| {
        boggle(Generator::new(&solver, 1).size((side, side)).board().unwrap(), Rules::BOGGLE, words)
    };
    let cube: Cube = "ncbcioune".parse().unwrap();
    let ruzzle = "t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e".parse().unwrap();

    compare(
        "Ordinary puzzles",
        201,
        1,
        &mut [
            ("4x4", &mut written("fxieamloewbxastu", 103)),
            ("richest 4x4", &mut written("perslatgsineters", 1325)),
            ("Ruzzle 4x4, best paths", &mut boggle(ruzzle, Rules::RUZZLE, 408)),
            ("cube", &mut || assert_eq!(solver.cube(&cube).unwrap().words().len(), 32)),
        ],
    );
    compare(
        "Wildcards on a 4x4 board",
        5,
        1,
        &mut [
            ("all wild", &mut written("????????????????", 283_307)),
            ("two wild", &mut written("pers/l?tg/si?e/ters", 16_042)),
            ("half wild, in a block", &mut written("????/????/sine/ters", 223_165)),
            ("half wild, chequered", &mut written("?e?s/l?t?/?i?e/t?r?", 226_033)),
        ],
    );
    compare(
        "Large boards",
        3,
        1,
        &mut [("316x316", &mut rolled(316, 145_956)), ("1000x1000", &mut rolled(1000, 215_181))],
    );
}
