//! The scorer's lists of words, which come from its indexes, against the solver's.

use gridwords::{Bee, Board, Cube, Dictionary, Puzzle, Rules, Scorer, Solver};

use crate::random::{Random, written};
use crate::texts;

#[test]
fn a_scorer_lists_and_solves_as_a_solver_does() {
    let letters = ["a", "a", "e", "e", "t", "t", "s", "h", "σ", "é"];
    let tiles = [&letters[..], &letters, &["x", "я", "[th]", ".", "?", "e:tw"]].concat();
    let (mut random, mut words_found) = (Random::new(15), [0; 3]);
    for &rules in Rules::ALL.iter().chain(&[Rules::BIG.min_length(2).reuse(true)]) {
        let words: Vec<_> = (0..4_000).map(|_| random.text(&letters, 7)).collect();
        let dictionary = Dictionary::from_words(&words).unwrap().without(&words[..300]).unwrap();
        let solver = Solver::new(&dictionary).rules(rules);
        let mut scorer = Scorer::new(&solver);
        for round in 0..450 {
            let board = Board::parse(&written(&random.rows(&tiles, 4)), &rules).unwrap();
            let puzzle = match round % 3 {
                0 => Ok(board.into()),
                1 => Cube::new(board)
                    .map(|cube| cube.plurals(round % 4 > 0).adjacent(round % 5 == 0).into()),
                _ => Bee::new(board).map(Puzzle::from),
            };
            let Ok(puzzle) = puzzle else { continue };
            let solution = solver.solve(&puzzle).unwrap();
            assert_eq!(
                Vec::from_iter(scorer.words(&puzzle).unwrap()),
                texts(&solution),
                "{puzzle} under {rules:?}"
            );
            assert_eq!(
                scorer.solve(&puzzle).unwrap().words(),
                solution.words(),
                "{puzzle} under {rules:?}"
            );
            words_found[round % 3] += solution.words().len();
        }
    }
    assert!(words_found.iter().all(|&count| count > 5_000), "{words_found:?}");
}

#[test]
fn a_list_of_ruzzle_words_needs_no_best_paths() {
    // Finding them would take steps from the budget.
    let solver = Solver::new(&Dictionary::common()).rules(Rules::RUZZLE);
    let board: Board = "t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e".parse().unwrap();
    let (expected, frugal) = (solver.boggle(&board).unwrap(), solver.max_steps(0));
    assert!(frugal.boggle(&board).is_err());
    assert!(Scorer::new(&frugal).words(&board.into()).unwrap().eq(texts(&expected)));
}
