//! Searching for the best board.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;
use std::panic;

use gridwords::{Board, Dice, Objective, Optimizer, Rules, Score, Solver};

use crate::{brute_force, common_solver, solver_of, tiles};

/// The best boards that the search finds, best first.
fn run(optimizer: &Optimizer) -> Vec<(Board, Score)> {
    optimizer.run(|_, _| ControlFlow::Continue(())).unwrap()
}

fn best_score(optimizer: &Optimizer) -> Score {
    let (_, score) = run(optimizer)[0];
    score
}

#[track_caller]
fn assert_points_are_true(boards: &[(Board, Score)], solver: &Solver) {
    for (board, score) in boards {
        assert_eq!(score.points, solver.boggle(board).unwrap().points(), "{board}");
    }
}

#[test]
fn the_search_finds_the_best_that_trying_every_board_finds() {
    let solver = solver_of("eat tea ate eta sea set seat teas east tests sets asset tease");
    let mut most_points = 0;
    let mut most_words = 0;
    for letters in brute_force::every_filling(&['a', 'e', 's', 't'], 2 * 3) {
        let board = Board::parse_sized(&String::from_iter(letters), &Rules::BOGGLE, (2, 3));
        let solution = solver.boggle(&board.unwrap()).unwrap();
        most_points = most_points.max(solution.points());
        most_words = most_words.max(solution.words().len());
    }

    let optimizer = Optimizer::new(&solver, 1).size((2, 3)).steps(20_000);
    assert_eq!(best_score(&optimizer).points, most_points);
    assert_eq!(best_score(&optimizer.objective(Objective::Words)).words, most_words);
}

#[test]
fn steps_and_a_seed_give_the_same_result_on_any_number_of_threads() {
    let solver = common_solver();
    let optimizer = Optimizer::new(&solver, 9).size((2, 3)).steps(10_500).top(20);
    let boards = run(&optimizer.clone().threads(1));
    assert_eq!(run(&optimizer.threads(5)), boards);

    assert_eq!(boards.len(), 20);
    assert!(boards.is_sorted_by(|(_, a), (_, b)| a.points >= b.points));
    assert_points_are_true(&boards, &solver);
}

#[test]
fn dice_limit_the_boards_and_symmetric_boards_count_once() {
    let dice = Dice::parse("cx\nay\ntz\ns", &Rules::BOGGLE).unwrap();
    let boards = run(&Optimizer::new(&solver_of("cats sass"), 1).dice(dice).steps(5_000).top(100));

    // The dice have 8 rolls. Leaving aside turns and mirror images, four different tiles can be
    // arranged in 3 ways.
    assert_eq!(boards.len(), 8 * 3);
    let rolls: HashSet<_> =
        boards.iter().map(|(board, _)| BTreeSet::from_iter(tiles(board))).collect();
    assert_eq!(rolls.len(), 8);

    // One roll spells "cats", in all three of its arrangements. No roll spells "sass".
    let word_counts: Vec<_> = boards.iter().map(|(_, score)| score.words).collect();
    assert_eq!(word_counts[..3], [1; 3]);
    assert_eq!(word_counts[3..], [0; 21]);
}

#[test]
fn the_callback_can_stop_an_endless_search() {
    const BEST_POSSIBLE: u64 = 2;

    let solver = solver_of("eat tea");
    let mut reported = Vec::new();
    let outcome = Optimizer::new(&solver, 1).run(|_, best| {
        let Some((board, score)) = best else { return ControlFlow::Continue(()) };
        reported.push((board.clone(), *score));
        if score.points == BEST_POSSIBLE {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });

    let (_, best) = outcome.unwrap()[0];
    assert_eq!(best.points, BEST_POSSIBLE);
    assert_points_are_true(&reported, &solver);
    let breaks = reported.iter().filter(|(_, score)| score.points == BEST_POSSIBLE).count();
    assert_eq!(breaks, 1, "the callback was called again after it said to stop");
}

#[test]
fn a_panic_in_the_callback_reaches_the_caller() {
    let search = || Optimizer::new(&solver_of("eat tea"), 1).run(|_, _| panic!("enough"));
    let payload = panic::catch_unwind(search).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&"enough"));
}

#[test]
fn images_of_a_word_search_count_once_only_if_they_must_have_the_same_words() {
    let dice = Dice::parse("a\nb\nc\nd", &Rules::BOGGLE).unwrap();
    let forwards = Rules::WORD_SEARCH.backwards(false);
    // Four tiles have 24 arrangements.
    for (rules, symmetries) in [
        // Words run in every direction, so any turn or mirror image has the same ones.
        (Rules::WORD_SEARCH, 8),
        // Any turn or mirror image would make some word run backwards.
        (forwards, 1),
        // Words run right or down, so swapping rows with columns keeps them.
        (forwards.diagonals(false), 2),
    ] {
        let solver = solver_of("ab ca db cd").rules(rules.min_length(2));
        let boards = run(&Optimizer::new(&solver, 1).dice(dice.clone()).steps(5_000).top(100));
        assert_eq!(boards.len(), 24 / symmetries);
        assert_points_are_true(&boards, &solver);
    }
}
