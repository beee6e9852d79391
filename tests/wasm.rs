//! What must also work in WebAssembly, which has no threads, clock or files, and a 32-bit `usize`.
//!
//! `.ci/platforms wasm` runs these in Node.js, so they use no crate but this one. They run on every
//! other platform too, which shows that the results are the same.

use std::ops::ControlFlow;

use gridwords::{Cube, Dice, Dictionary, Generator, Optimizer, Prover, Scorer, Solver};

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
