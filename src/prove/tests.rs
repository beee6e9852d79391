//! Tests of whole proofs with lowered limits. The real limits are too large for a test to reach.

use std::ops::ControlFlow;

use super::Prover;
use super::limits::MemoryLimits;
use crate::{Board, Dictionary, ErrorKind, Result, Score, Solver};

/// A solver for the English words that use only `letters`.
pub(super) fn solver_of_letters(letters: &str) -> Solver {
    let english = Dictionary::english();
    let words = english.words().map(Result::unwrap);
    let words = words.filter(|word| word.chars().all(|letter| letters.contains(letter)));
    Solver::new(&Dictionary::from_words(words).unwrap())
}

fn proof(prover: &Prover) -> Result<Vec<(Board, Score)>> {
    Ok(prover.run(|_, _| ControlFlow::Continue(()))?.continue_value().unwrap())
}

#[test]
fn classes_that_outgrow_their_memory_are_split_and_lose_no_board() {
    let mut prover = Prover::new(&solver_of_letters("aerst"), (2, 4)).min_points(120);
    let expected = proof(&prover).unwrap();
    assert!(expected.len() > 10);

    let default = MemoryLimits::DEFAULT;
    for memory in [
        MemoryLimits { terms: 4_000, ..default },
        MemoryLimits { nodes: 1_500, ..default },
        MemoryLimits { paths: 200, ..default },
        MemoryLimits { estimated_terms: 1_000, ..default },
    ] {
        prover.memory = memory;
        assert_eq!(proof(&prover).unwrap(), expected, "{memory:?}");
    }
}

#[test]
fn too_many_boards_are_an_error_unless_a_better_one_replaces_them() {
    // Many boards tie on one point, and the local search is unlikely to find the long word.
    let solver = Solver::new(&Dictionary::from_words(["abc", "defghijk"]).unwrap());

    let mut prover = Prover::new(&solver, (1, 8));
    prover.max_boards = 5;
    let (best, _) = &proof(&prover).unwrap()[0];
    assert_eq!(best.to_string(), "defghijk/");
    assert_eq!(proof(&prover.min_points(1)).unwrap_err().kind(), ErrorKind::TooLarge);

    // The long word does not fit in seven cells, so nothing beats the ties.
    let mut prover = Prover::new(&solver, (1, 7));
    prover.max_boards = 5;
    assert!(proof(&prover).unwrap_err().to_string().contains("tie on 1"));
}
