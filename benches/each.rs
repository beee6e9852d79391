//! Words for many puzzles, and verdicts on many words, with `english` on one core.

mod support;

use gridwords::{Bee, Cube, Dictionary, Generator, Puzzle, Rules, Scorer, Solver, Verdict};
use support::compare;

const PUZZLES: u32 = 2_000;

fn main() {
    let solver = Solver::new(&Dictionary::english());
    let mut generator = Generator::new(&solver, 1).full_words_from(&Dictionary::common());
    let mut many = |make: fn(&mut Generator) -> Puzzle| {
        Vec::from_iter((0..PUZZLES).map(|_| make(&mut generator)))
    };
    for (name, puzzles) in [
        ("dice 4x4", many(|generator| generator.board().unwrap().into())),
        ("cube", many(|generator| generator.cube().unwrap().parse::<Cube>().unwrap().into())),
        ("bee", many(|generator| generator.bee().unwrap().parse::<Bee>().unwrap().into())),
    ] {
        let letters_of = |puzzle| {
            solver
                .solve(puzzle)
                .unwrap()
                .words()
                .iter()
                .map(|word| word.text().len())
                .sum::<usize>()
        };
        let searched = || puzzles.iter().map(letters_of).sum::<usize>();
        let (letters, mut scorer) = (searched(), Scorer::new(&solver));
        let mut listed = || {
            puzzles
                .iter()
                .map(|puzzle| scorer.words(puzzle).unwrap().map(str::len).sum::<usize>())
                .sum::<usize>()
        };
        compare(
            &format!("Every word: {name}"),
            7,
            PUZZLES,
            &mut [
                ("Scorer", &mut || assert_eq!(listed(), letters)),
                ("Solver", &mut || assert_eq!(searched(), letters)),
            ],
        );
    }

    let board = Generator::new(&solver, 1).size((200, 200)).board().unwrap();
    let words: Vec<_> = Dictionary::english().words().map(Result::unwrap).collect();
    let count = solver.boggle(&board).unwrap().words().len();
    let accepted = || {
        solver
            .check(&board, &words)
            .unwrap()
            .iter()
            .filter(|judged| judged.1 == Verdict::Ok)
            .count()
    };
    compare(
        "A 200x200 board",
        5,
        1,
        &mut [
            ("solving it", &mut || assert_eq!(solver.boggle(&board).unwrap().words().len(), count)),
            ("judging every word", &mut || assert_eq!(accepted(), count)),
        ],
    );

    let in_lines = solver.clone().rules(Rules::WORD_SEARCH);
    let grid = Generator::new(&in_lines, 1).size((1000, 1000)).board().unwrap();
    let chains = |sides| {
        solver.chains(&solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap()).unwrap().len()
    };
    compare(
        "Other games",
        5,
        1,
        &mut [
            ("Letter Boxed", &mut || assert!(chains("lme/iuf/wcb/oas") > 0)),
            ("Letter Boxed, rich", &mut || assert!(chains("tra/eis/nlo/cdu") > 1_000)),
            ("1000x1000 word search", &mut || {
                assert!(in_lines.boggle(&grid).unwrap().get("stare").is_some())
            }),
        ],
    );
}
