//! What must also work in WebAssembly, which has no threads, clock or files, and a 32-bit `usize`.
//!
//! `.ci/platforms wasm` runs these in Node.js, so they use no crate but this one. They run on every
//! other platform too, which shows that the results are the same.

use std::ops::ControlFlow;

use gridwords::{
    Board, Cube, Dice, Dictionary, Generator, Optimizer, Prover, Rules, Scorer, Solver,
};

fn solver() -> Solver {
    let words = "eat tea ate eta sea set seat teas east tests sets asset tease";
    Solver::new(&Dictionary::from_words(words.split(' ')).unwrap())
}

#[test]
fn a_built_in_dictionary_solves_a_cube() {
    let cube: Cube = "ncbcioune".parse().unwrap();
    let solution = Solver::new(&Dictionary::common()).cube(&cube).unwrap();
    assert!(solution.get("concubine").unwrap().uses_all());
}

#[test]
fn both_engines_score_a_roll_alike() {
    let solver = Solver::new(&Dictionary::common());
    let mut generator = Generator::new(&solver, 7).dice(Dice::named("new").unwrap());
    let board = generator.board().unwrap();

    // The scorer builds its index only once it has had enough boards to repay the cost.
    let points = solver.boggle(&board).unwrap().points();
    let mut scorer = Scorer::new(&solver);
    for _ in 0..1_000 {
        assert_eq!(scorer.score(&board).unwrap().points, points);
    }
}

#[cfg(any(target_arch = "aarch64", target_feature = "simd128"))]
#[test]
fn the_kernel_for_128_bit_vectors_is_chosen() {
    let (fastest, _) = Scorer::for_each_kernel(&solver())[0];
    assert_eq!(fastest, "128-bit");
}

#[test]
fn each_kernel_agrees_with_the_solver() {
    // With long tiles and a hole. A path is kept in two halves on a board of more than 32 cells.
    let tiles = "p e r s l a t [qu] s i n e t e r s d a [th] l . r i n s e a t l r [ing] e o";
    let tiles = Vec::from_iter(tiles.split(' '));
    for rules in [Rules::BOGGLE, Rules::BOGGLE.wrap(true), Rules::BIG.reuse(true)] {
        let solver = Solver::new(&Dictionary::common()).rules(rules);
        let mut scorers = Scorer::for_each_kernel(&solver);
        for (rows, columns) in [(1, 5), (4, 4), (5, 5), (4, 8), (3, 11), (7, 8)] {
            for first in [0, 7, 18] {
                let cells = tiles.iter().copied().cycle().skip(first).take(rows * columns);
                let text = String::from_iter(cells);
                let board = Board::parse_sized(&text, &rules, (rows, columns)).unwrap();
                let solution = solver.boggle(&board).unwrap();
                let expected = (solution.points(), solution.words().len());
                for (kernel, scorer) in &mut scorers {
                    let totals =
                        scorer.score_by_index(&board).map(|score| (score.points, score.words));
                    assert_eq!(totals, Some(expected), "{kernel} on {board}");
                }
            }
        }
    }
}

#[test]
fn the_optimiser_finds_the_board_that_the_prover_proves_best() {
    let prover = Prover::new(&solver(), (2, 3)).threads(2);
    let proof = prover.run(|_, _| ControlFlow::Continue(())).unwrap();
    let (_, proved) = proof.continue_value().unwrap()[0];
    assert_eq!(proved.points, 14);

    let optimizer = Optimizer::new(&solver(), 1).size((2, 3)).steps(20_000).threads(2);
    let (_, found) = optimizer.run(|_, _| ControlFlow::Continue(())).unwrap()[0];
    assert_eq!(found.points, proved.points);
}

#[cfg(target_family = "wasm")]
#[test]
fn an_optimiser_that_could_never_stop_is_refused() {
    let error = Optimizer::new(&solver(), 1).run(|_, _| ControlFlow::Break(())).unwrap_err();
    assert_eq!(error.kind(), gridwords::ErrorKind::Invalid);
}
