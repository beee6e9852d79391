use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{Board, Dictionary, Rules, Score, Scorer, Solver};

/// Mostly common letters, with long tiles, a hole, and a letter that has to be folded.
const TILES: &str = "e e e a a i o s s t t r n l d u c p z q [q] [th] [ing] . é";

/// The same without the long tiles.
const SHORT_TILES: &str = "e e e a a i o s s t t r n l d u c p z [q] . é";

fn scorer_for_each_kernel(solver: &Solver) -> Vec<Scorer> {
    Scorer::for_each_kernel(solver).into_iter().map(|(_, scorer)| scorer).collect()
}

fn score_by_solver(solver: &Solver, board: &Board) -> Score {
    let solution = solver.boggle(board).unwrap();
    Score { points: solution.points(), words: solution.words().len() }
}

fn runner(seed: u64) -> TestRunner {
    TestRunner::new(Config {
        cases: 150,
        rng_seed: RngSeed::Fixed(seed),
        failure_persistence: None,
        ..Config::default()
    })
}

/// A size of up to `max_rows` rows and one more column, and the text of a board of that size.
fn size_and_text(
    tiles: &'static str,
    max_rows: usize,
) -> impl Strategy<Value = ((usize, usize), String)> {
    (1..=max_rows, 1..=max_rows + 1).prop_flat_map(|(rows, columns)| {
        let tile = select(Vec::from_iter(tiles.split(' ')));
        vec(tile, rows * columns).prop_map(move |tiles| ((rows, columns), tiles.concat()))
    })
}

#[test]
fn each_kernel_takes_every_usual_board_and_agrees_with_the_solver() {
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
        let outcome = runner(seed).run(&size_and_text(TILES, 6), |(size, text)| {
            let board = Board::parse_sized(&text, rules, size).unwrap();
            let expected = Some(score_by_solver(&solver, &board));
            for scorer in scorers.borrow_mut().iter_mut() {
                prop_assert_eq!(scorer.score_by_index(&board), expected, "under {:?}", rules);
            }
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn word_searches_are_scored_from_the_index_as_the_solver_scores_them() {
    let variants = [
        Rules::WORD_SEARCH,
        Rules::WORD_SEARCH.min_length(1).diagonals(false),
        Rules::WORD_SEARCH.min_length(2).backwards(false),
    ];
    for (seed, rules) in (0..).zip(variants) {
        let solver = Solver::new(&Dictionary::common()).rules(rules);
        let scorer = RefCell::new(Scorer::new(&solver).index_at_once());
        let outcome = runner(seed).run(&size_and_text(SHORT_TILES, 14), |(size, text)| {
            let board = Board::parse_sized(&text, &rules, size).unwrap();
            let expected = Some(score_by_solver(&solver, &board));
            prop_assert_eq!(scorer.borrow_mut().score_by_index(&board), expected);
            Ok(())
        });
        outcome.unwrap();
    }
}

#[test]
fn a_word_search_that_wraps_or_has_a_long_tile_goes_to_the_solver() {
    let dictionary = Dictionary::from_words(["then"]).unwrap();
    for (rules, text) in [(Rules::WORD_SEARCH.wrap(true), "enth/"), (Rules::WORD_SEARCH, "[th]en/")]
    {
        let mut scorer = Scorer::new(&Solver::new(&dictionary).rules(rules)).index_at_once();
        let board = Board::parse(text, &rules).unwrap();
        assert_eq!(scorer.score_by_index(&board), None);
        assert_eq!(scorer.score(&board).unwrap().words, 1);
    }
}

#[test]
fn a_word_search_with_too_many_words_to_collect_goes_to_the_solver() {
    let words = (1..=40).map(|length| "a".repeat(length));
    let solver = Solver::new(&Dictionary::from_words(words).unwrap()).rules(Rules::WORD_SEARCH);
    let mut scorer = Scorer::new(&solver).index_at_once();
    let board = "a".repeat(100 * 100).parse().unwrap();
    assert_eq!(scorer.score_by_index(&board), None);
    assert_eq!(scorer.score(&board).unwrap().words, 38);
    assert_eq!(scorer.score_by_index(&"aaa/aaa".parse().unwrap()).unwrap().words, 1);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn every_kernel_that_can_run_is_offered_with_the_widest_first() {
    use crate::bulk::kernel::Kernel;

    let kernels = [
        // Every processor with this part of AVX-512 has the other parts that the kernel needs.
        ("AVX-512", is_x86_feature_detected!("avx512bitalg")),
        ("AVX2", is_x86_feature_detected!("avx2")),
        ("128-bit", is_x86_feature_detected!("sse4.2")),
        ("portable", true),
    ];
    let expected = kernels.into_iter().filter(|&(_, can_run)| can_run).map(|(name, _)| name);
    let available = Kernel::available().into_iter().map(Kernel::name);
    assert_eq!(Vec::from_iter(available), Vec::from_iter(expected));
}

#[test]
fn each_kernel_is_right_on_either_side_of_32_slots() {
    let solver = Solver::new(&Dictionary::common());
    let rich = "perslatgsinetersdaeltrinseatlrse";
    let mut scorers = scorer_for_each_kernel(&solver);
    // A `q` is the tile Qu, which has an extra slot.
    for (start, cell_count) in [("", 32), ("q", 32), ("q", 30), ("qq", 30), ("qqq", 30), ("", 30)] {
        let text = format!("{start}{}", &rich[start.len()..cell_count]);
        let board = Board::parse_sized(&text, &Rules::BOGGLE, (2, cell_count / 2)).unwrap();
        for scorer in &mut scorers {
            assert_eq!(scorer.score_by_index(&board), Some(score_by_solver(&solver, &board)));
        }
    }
}

#[test]
fn a_board_that_would_overrun_the_queue_goes_to_the_solver() {
    let words = (1..=40).map(|length| "a".repeat(length));
    let solver = Solver::new(&Dictionary::from_words(words).unwrap());
    for mut scorer in scorer_for_each_kernel(&solver) {
        for side in [4, 6, 8] {
            let board = "a".repeat(side * side).parse().unwrap();
            assert_eq!(scorer.score_by_index(&board), None);
            assert_eq!(scorer.score(&board).unwrap().words, (side * side).min(40) - 2);
        }
        assert_eq!(scorer.score_by_index(&"aa/aa".parse().unwrap()).unwrap().words, 2);
    }
}

#[test]
fn only_the_rarest_letters_of_a_long_alphabet_need_the_solver() {
    let words = ('а'..='я').flat_map(|letter| [format!("{letter}от"), format!("кот{letter}")]);
    let solver = Solver::new(&Dictionary::from_words(words).unwrap());
    let usual = "ко/та".parse().unwrap();
    let rare = "ко/тя".parse().unwrap();
    for mut scorer in scorer_for_each_kernel(&solver) {
        assert_eq!(scorer.score_by_index(&usual), Some(score_by_solver(&solver, &usual)));
        assert_eq!(scorer.score_by_index(&rare), None);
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
        assert_eq!(scorer.score_by_index(board).unwrap().words, 1);
    }
}

#[test]
fn the_index_is_not_built_until_it_is_worthwhile() {
    let mut scorer = Scorer::new(&Solver::new(&Dictionary::common()));
    let board = "perslatgsineters".parse().unwrap();
    scorer.score(&board).unwrap();
    assert_eq!(scorer.score_by_index(&board), None);
    for _ in 0..100 {
        scorer.score(&board).unwrap();
    }
    assert!(scorer.score_by_index(&board).is_some());
}
