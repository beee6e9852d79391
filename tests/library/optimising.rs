//! Searching for the best board.

use std::collections::{BTreeSet, HashSet};
use std::ops::ControlFlow;

use gridwords::{Board, Dice, Dictionary, Objective, Optimizer, Rules, Score, Solver};

use crate::generating::tiles;
use crate::solver_of;

fn run(optimizer: &Optimizer) -> Vec<(Board, Score)> {
    optimizer.run(|_, _| ControlFlow::Continue(())).unwrap()
}

#[test]
fn it_finds_the_best_that_trying_every_board_finds() {
    let solver = solver_of("eat tea ate eta sea set seat teas east tests sets asset tease");
    let board = |number: usize| {
        (0..6).map(|cell| ['a', 'e', 's', 't'][number >> (2 * cell) & 3]).collect::<String>()
    };
    let every =
        (0..4096).map(|number| Board::parse_sized(&board(number), &Rules::BOGGLE, (2, 3)).unwrap());
    let solutions: Vec<_> = every.map(|board| solver.boggle(&board).unwrap()).collect();

    let optimizer = Optimizer::new(&solver, 1).size((2, 3)).steps(20_000);
    assert_eq!(
        Some(run(&optimizer)[0].1.points),
        solutions.iter().map(|solution| solution.points()).max()
    );
    let most_words = solutions.iter().map(|solution| solution.words().len()).max();
    assert_eq!(Some(run(&optimizer.objective(Objective::Words))[0].1.words), most_words);
}

#[test]
fn steps_and_a_seed_give_one_result_on_any_number_of_threads() {
    let solver = Solver::new(&Dictionary::common());
    let optimizer = Optimizer::new(&solver, 9).size((2, 3)).steps(10_500).top(20);
    let alone = run(&optimizer.clone().threads(1));
    assert_eq!(run(&optimizer.threads(5)), alone);
    assert!(alone.len() == 20 && alone.is_sorted_by(|a, b| a.1.points >= b.1.points));
    assert!(
        alone.iter().all(|(board, score)| solver.boggle(board).unwrap().points() == score.points)
    );
}

#[test]
fn dice_limit_the_boards_and_symmetric_ones_count_once() {
    let dice = Dice::parse("cx\nay\ntz\ns", &Rules::BOGGLE).unwrap();
    let best = run(&Optimizer::new(&solver_of("cats sass"), 1).dice(dice).steps(5_000).top(100));
    // Eight rolls, and three ways to arrange four different tiles.
    assert_eq!(best.len(), 24);
    let sorted = |board| tiles(board).into_iter().collect::<BTreeSet<_>>();
    assert_eq!(best.iter().map(|(board, _)| sorted(board)).collect::<HashSet<_>>().len(), 8);
    assert!(best.iter().map(|(_, score)| score.words).eq([1; 3].into_iter().chain([0; 21])));
}

#[test]
fn the_watcher_can_stop_an_endless_search() {
    let (solver, mut seen) = (solver_of("eat tea"), Vec::new());
    let best = Optimizer::new(&solver, 1).run(|_, (board, score)| {
        seen.push((solver.boggle(board).unwrap().points(), score.points));
        if score.points == 2 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert_eq!(best.unwrap()[0].1.points, 2);
    assert!(seen.iter().all(|(points, told)| points == told));
    assert_eq!(
        seen.iter().filter(|(points, _)| *points == 2).count(),
        1,
        "it went on after the break"
    );
}

#[test]
fn a_panic_in_the_watcher_reaches_the_caller() {
    let search = || Optimizer::new(&solver_of("eat tea"), 1).run(|_, _| panic!("enough"));
    assert_eq!(std::panic::catch_unwind(search).unwrap_err().downcast_ref(), Some(&"enough"));
}

#[test]
fn a_word_search_folds_only_the_images_that_have_the_same_words() {
    let (dice, forwards) =
        (Dice::parse("a\nb\nc\nd", &Rules::BOGGLE).unwrap(), Rules::WORD_SEARCH.backwards(false));
    // Four tiles have 24 arrangements, among which each symmetry halves the count.
    for (rules, count) in [(Rules::WORD_SEARCH, 3), (forwards, 24), (forwards.diagonals(false), 12)]
    {
        let solver = solver_of("ab ca db cd").rules(rules.min_length(2));
        let best = run(&Optimizer::new(&solver, 1).dice(dice.clone()).steps(5_000).top(100));
        assert_eq!(best.len(), count);
        assert!(
            best.iter()
                .all(|(board, score)| solver.boggle(board).unwrap().points() == score.points)
        );
    }
}
