//! Boards on which a plain search takes exponential time.
//!
//! No test is timed. A small budget of steps takes the place of a clock, because a search that
//! tried every path would run out of steps.

use gridwords::{Board, Dictionary, ErrorKind, Generator, Rules, Solver, Verdict};

use crate::brute_force::{self, Moves};
use crate::{check, common_solver, solver_of, solver_of_list, texts, words_of};

const FEW_STEPS: u64 = 200_000;

#[test]
fn a_board_of_one_letter_needs_few_steps() {
    let board: Board = "a".repeat(12 * 12).parse().unwrap();
    let short = "a".repeat(10);
    let whole_board = "a".repeat(144);
    let too_long = "a".repeat(145);
    let wrong_ending = "a".repeat(20) + "b";

    let solver = solver_of_list([&short, &whole_board, &too_long, &wrong_ending]);
    let solution = solver.max_steps(FEW_STEPS).boggle(&board).unwrap();
    assert_eq!(texts(&solution), [&short, &whole_board]);
}

#[test]
fn a_board_of_qu_tiles_needs_few_steps() {
    let board: Board = "q".repeat(4 * 4).parse().unwrap();
    let mut words = Vec::new();
    for tile_count in 1..=20 {
        words.push("qu".repeat(tile_count));
        words.push("qu".repeat(tile_count) + "q");
    }
    let solution = solver_of_list(words).max_steps(FEW_STEPS).boggle(&board).unwrap();
    // The answers are the words of 2 to 16 whole tiles. One tile is too short.
    assert_eq!(solution.words().len(), 15);
}

#[test]
fn a_rare_letter_far_away_is_found_or_ruled_out_in_few_steps() {
    // C and B are in opposite corners of a 12x12 board of A's.
    let board: Board = format!("c{}b", "a".repeat(142)).parse().unwrap();
    let ends_in_b = "a".repeat(30) + "b";
    let starts_with_b = format!("b{}", "a".repeat(30));
    let joins_the_corners = "a".repeat(20) + "cb";

    let solver = solver_of_list([&ends_in_b, &starts_with_b, &joins_the_corners]);
    let solver = solver.max_steps(FEW_STEPS);
    assert_eq!(texts(&solver.boggle(&board).unwrap()), [&ends_in_b, &starts_with_b]);
    let (_, verdict) = check(&solver, &board, [&joins_the_corners])[0];
    assert_eq!(verdict, Verdict::NotOnBoard);
}

#[test]
fn running_out_of_steps_is_an_error_and_more_steps_give_the_answer() {
    // The board has eleven A's, but two of them are cut off by holes, so no path has ten.
    let board: Board = "aaa.a/aaa../aaa.a".parse().unwrap();
    let word = "a".repeat(10);
    let solver = solver_of("cat");

    let trace = |solver: &Solver| solver.referee(&board.clone().into()).any_word(true).judge(&word);
    let error = trace(&solver.clone().max_steps(1_000)).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfSteps);
    let (_, verdict) = trace(&solver).unwrap();
    assert_eq!(verdict, Verdict::NotOnBoard);
}

#[test]
fn a_board_of_wildcards_has_every_word_that_fits() {
    let mut expected = words_of(&Dictionary::common());
    expected.retain(|word| (3..=16).contains(&word.len()));
    let solution = common_solver().boggle(&"?".repeat(16).parse().unwrap()).unwrap();
    // `assert_eq!` would print the whole dictionary twice.
    assert!(texts(&solution) == expected);
}

#[test]
fn a_board_that_is_half_wildcards_agrees_with_brute_force() {
    let board: Board = "?e?t/s?a?/?r?n/i?l?".parse().unwrap();
    let solution = common_solver().boggle(&board).unwrap();

    let mut words = words_of(&Dictionary::common());
    words.retain(|word| word.len() >= 3);
    // Brute force is too slow to try them all.
    for word in words.iter().step_by(400) {
        let paths = brute_force::paths(&board, word, Moves::USUAL);
        match solution.get(word) {
            Some(answer) => assert!(paths.contains(&answer.path().collect()), "{word}"),
            None => assert!(paths.is_empty(), "{word}"),
        }
    }
}

#[test]
fn best_paths_on_a_large_board_need_few_steps() {
    let solver = common_solver().rules(Rules::RUZZLE).max_steps(FEW_STEPS);
    let plain_board = Generator::new(&solver, 1).size((40, 40)).board().unwrap();
    // One bonus is enough to make the solver compare the paths of each word.
    let text_with_bonus = plain_board.to_string().replacen('e', "e:tw", 1);
    let board_with_bonus = Board::parse(&text_with_bonus, &Rules::RUZZLE).unwrap();

    let plain = solver.boggle(&plain_board).unwrap();
    let with_bonus = solver.boggle(&board_with_bonus).unwrap();
    assert_eq!(texts(&with_bonus), texts(&plain));
    assert!(with_bonus.points() > plain.points());
}
