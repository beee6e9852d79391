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
            ("4x4", &mut written("fxieamloewbxastu", 89)),
            ("richest 4x4", &mut written("perslatgsineters", 1217)),
            ("Ruzzle 4x4, best paths", &mut boggle(ruzzle, Rules::RUZZLE, 370)),
            ("cube", &mut || assert_eq!(solver.cube(&cube).unwrap().words().len(), 28)),
        ],
    );
    compare(
        "Wildcards on a 4x4 board",
        5,
        1,
        &mut [
            ("all wild", &mut written("????????????????", 251_393)),
            ("two wild", &mut written("pers/l?tg/si?e/ters", 14_446)),
            ("half wild, in a block", &mut written("????/????/sine/ters", 197_932)),
            ("half wild, chequered", &mut written("?e?s/l?t?/?i?e/t?r?", 201_175)),
        ],
    );
    compare(
        "Large boards",
        3,
        1,
        &mut [("316x316", &mut rolled(316, 130_210)), ("1000x1000", &mut rolled(1000, 191_231))],
    );
}
