//! A scorer lists words from its indexes. These tests compare its lists with the solver's.

use gridwords::{Bee, Board, Cube, Dictionary, Puzzle, Rules, Scorer, Solver};
use proptest::bool::weighted;
use proptest::collection::vec;

use crate::strategies::{board_text, cases, for_all, sample, text};
use crate::{common_solver, texts};

const LETTERS: &[&str] = &["a", "a", "e", "e", "t", "t", "s", "h", "σ", "é"];

/// Letters that no word has, a long tile, a hole, a wildcard and a bonus.
const UNUSUAL_CELLS: &[&str] = &["x", "я", "[th]", ".", "?", "e:tw"];

/// A solver and a scorer that have the same rules and dictionary.
///
/// They are kept from one puzzle to the next, because a scorer builds its indexes only after it
/// has been given several puzzles.
struct Pair {
    rules: Rules,
    solver: Solver,
    scorer: Scorer,
}

impl Pair {
    /// A pair for each preset and for one set of house rules. Each has its own random words, some
    /// of which are excluded.
    fn for_each_preset() -> Vec<Self> {
        let all_rules = [Rules::ALL, &[Rules::BIG.min_length(2).reuse(true)]].concat();
        let lists = sample(vec(vec(text(LETTERS, 7), 4_000), all_rules.len()));

        let mut pairs = Vec::new();
        for (rules, words) in all_rules.into_iter().zip(lists) {
            let dictionary = Dictionary::from_words(&words).unwrap();
            let solver = Solver::new(&dictionary.without(&words[..300]).unwrap()).rules(rules);
            pairs.push(Self { rules, scorer: Scorer::new(&solver), solver });
        }
        pairs
    }

    /// Checks that both find the same in `puzzle`, and returns the number of words.
    fn assert_agree(&mut self, puzzle: &Puzzle) -> usize {
        let expected = self.solver.solve(puzzle).unwrap();
        let listed: Vec<_> = self.scorer.words(puzzle).unwrap().collect();
        assert_eq!(listed, texts(&expected), "{puzzle} under {}", self.rules);
        let solved = self.scorer.solve(puzzle).unwrap();
        assert_eq!(solved.words(), expected.words(), "{puzzle} under {}", self.rules);
        expected.words().len()
    }
}

#[test]
fn a_scorer_lists_and_solves_as_a_solver_does() {
    let mut pairs = Pair::for_each_preset();
    let boards = board_text(&[LETTERS, LETTERS, UNUSUAL_CELLS].concat(), 4);
    let inputs = (0..pairs.len(), boards, weighted(0.2));

    let mut board_words = 0;
    let mut cube_words = 0;
    let mut bee_words = 0;
    for_all(cases(1_300), inputs, |(pair_index, board, adjacent)| {
        let pair = &mut pairs[pair_index];
        let board = Board::parse(&board, &pair.rules).unwrap();
        board_words += pair.assert_agree(&board.clone().into());
        if let Ok(cube) = Cube::new(board.clone()) {
            cube_words += pair.assert_agree(&cube.adjacent(adjacent).into());
        }
        if let Ok(bee) = Bee::new(board) {
            bee_words += pair.assert_agree(&bee.into());
        }
    });
    assert!(board_words > 5_000, "only {board_words} words were found on boards");
    assert!(cube_words > 5_000, "only {cube_words} words were found in cubes");
    assert!(bee_words > 5_000, "only {bee_words} words were found in bees");
}

#[test]
fn listing_ruzzle_words_does_not_search_for_their_best_paths() {
    let solver = common_solver().rules(Rules::RUZZLE);
    let board: Board = "t:tl r s n:dl/o:dw h:tw e i/c:dw i n v/e:tl a d e".parse().unwrap();
    let expected = solver.boggle(&board).unwrap();

    // A search for best paths takes steps from the budget, so with none it fails.
    let without_steps = solver.max_steps(0);
    assert!(without_steps.boggle(&board).is_err());
    let mut scorer = Scorer::new(&without_steps);
    assert_eq!(Vec::from_iter(scorer.words(&board.into()).unwrap()), texts(&expected));
}
