use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::bulk::kernel::Kernel;
use crate::{Board, Dictionary, Rules, Score, Scorer, Solver};

/// Mostly common letters, with long tiles, a hole, and a letter that has to be folded.
const TILES: &str = "e e e a a i o s s t t r n l d u c p z q [q] [th] [ing] . é";

/// A scorer with the portable kernel, and one with the fastest kernel that this processor runs.
fn scorer_for_each_kernel(solver: &Solver) -> [Scorer; 2] {
    let fastest = Scorer::new(solver).index_at_once();
    let mut portable = fastest.clone();
    portable.engines.boards.kernel = Kernel::Portable;
    [portable, fastest]
}

fn score_by_solver(solver: &Solver, board: &Board) -> Score {
    let solution = solver.boggle(board).unwrap();
    Score { points: solution.points(), words: solution.words().len() }
}

/// A size of up to 6×7, and the text of a board of that size.
fn size_and_text() -> impl Strategy<Value = ((usize, usize), String)> {
    (1..=6_usize, 1..=7_usize).prop_flat_map(|(rows, columns)| {
        let tile = select(Vec::from_iter(TILES.split(' ')));
        vec(tile, rows * columns).prop_map(move |tiles| ((rows, columns), tiles.concat()))
    })
}

#[test]
fn both_kernels_take_every_usual_board_and_agree_with_the_solver() {
    let presets = Rules::ALL.iter().filter(|rules| !rules.is_straight());
    let variants = [
        Rules::BOGGLE.wrap(true),
        Rules::BIG.reuse(true),
        Rules::RUZZLE.diagonals(false).min_length(1),
    ];
    for (seed, rules) in (0..).zip(presets.chain(&variants)) {
        let solver = Solver::new(&Dictionary::common()).rules(*rules);
        // The scorers are kept between cases, which tests that a board leaves nothing behind.
        let scorers = RefCell::new(scorer_for_each_kernel(&solver));
        let mut runner = TestRunner::new(Config {
            cases: 150,
            rng_seed: RngSeed::Fixed(seed),
            failure_persistence: None,
            ..Config::default()
        });
        let outcome = runner.run(&size_and_text(), |(size, text)| {
            let board = Board::parse_sized(&text, rules, size).unwrap();
            let expected = Some(score_by_solver(&solver, &board));
            for scorer in scorers.borrow_mut().iter_mut() {
                prop_assert_eq!(scorer.score_in_kernel(&board), expected, "under {:?}", rules);
            }
            Ok(())
        });
        outcome.unwrap();
    }
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_vector_kernel_is_chosen_where_it_can_run() {
    assert_eq!(Kernel::detect() != Kernel::Portable, is_x86_feature_detected!("avx2"));
}

#[test]
fn a_board_that_would_overrun_the_queue_goes_to_the_solver() {
    let words = (1..=40).map(|length| "a".repeat(length));
    let solver = Solver::new(&Dictionary::from_words(words).unwrap());
    for mut scorer in scorer_for_each_kernel(&solver) {
        for side in [4, 6, 8] {
            let board = "a".repeat(side * side).parse().unwrap();
            assert_eq!(scorer.score_in_kernel(&board), None);
            assert_eq!(scorer.score(&board).unwrap().words, (side * side).min(40) - 2);
        }
        assert_eq!(scorer.score_in_kernel(&"aa/aa".parse().unwrap()).unwrap().words, 2);
    }
}

#[test]
fn only_the_rarest_letters_of_a_long_alphabet_need_the_solver() {
    let words = ('а'..='я').flat_map(|letter| [format!("{letter}от"), format!("кот{letter}")]);
    let solver = Solver::new(&Dictionary::from_words(words).unwrap());
    let usual = "ко/та".parse().unwrap();
    let rare = "ко/тя".parse().unwrap();
    for mut scorer in scorer_for_each_kernel(&solver) {
        assert_eq!(scorer.score_in_kernel(&usual), Some(score_by_solver(&solver, &usual)));
        assert_eq!(scorer.score_in_kernel(&rare), None);
        assert_eq!(scorer.score(&rare).unwrap().words, 3);
    }
}

#[test]
fn words_are_counted_afresh_when_the_board_number_wraps() {
    let solver = Solver::new(&Dictionary::from_words(["cat", "dog"]).unwrap());
    let cat: Board = "ca/t.".parse().unwrap();
    let dog: Board = "do/g.".parse().unwrap();
    let mut scorer = Scorer::new(&solver).index_at_once();
    for number in 0..140_000 {
        // The board with *cat* gets the same 16-bit number each time.
        let board = if number % 65_535 == 7 { &cat } else { &dog };
        assert_eq!(scorer.score_in_kernel(board).unwrap().words, 1);
    }
}

#[test]
fn the_index_is_not_built_until_it_is_worthwhile() {
    let mut scorer = Scorer::new(&Solver::new(&Dictionary::common()));
    let board = "perslatgsineters".parse().unwrap();
    scorer.score(&board).unwrap();
    assert_eq!(scorer.score_in_kernel(&board), None);
    for _ in 0..100 {
        scorer.score(&board).unwrap();
    }
    assert!(scorer.score_in_kernel(&board).is_some());
}
