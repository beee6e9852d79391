//! Boards on which a plain search takes exponential time.
//!
//! A small step budget stands in for a clock: a search that went astray would run out.

use gridwords::{Board, Dictionary, ErrorKind, Generator, Rules, Solver, Verdict};

use crate::brute_force::{self, Moves};
use crate::{solver_of, texts};

const FEW_STEPS: u64 = 200_000;

fn run_of(letter: &str, count: usize) -> String {
    letter.repeat(count)
}

#[test]
fn uniform_boards_need_few_steps() {
    let (short, long, missing) = (run_of("a", 10), run_of("a", 144), run_of("a", 20) + "b");
    let solver = solver_of(&format!("{short} {long} {long}a {missing}")).max_steps(FEW_STEPS);
    assert_eq!(texts(&solver.boggle(&long.parse().unwrap()).unwrap()), [&short, &long]);

    let words: Vec<_> = (1..=20).flat_map(|n| [run_of("qu", n), run_of("qu", n) + "q"]).collect();
    let solver = solver_of(&words.join(" ")).max_steps(FEW_STEPS);
    assert_eq!(solver.boggle(&run_of("q", 16).parse().unwrap()).unwrap().words().len(), 15);
}

#[test]
fn a_rare_letter_far_away_is_found_or_ruled_out_in_few_steps() {
    let board: Board = format!("c{}b", run_of("a", 142)).parse().unwrap();
    let (there, back) = (run_of("a", 30) + "b", format!("b{}", run_of("a", 30)));
    let apart = run_of("a", 20) + "cb";
    let solver = solver_of(&format!("{there} {back} {apart}")).max_steps(FEW_STEPS);
    assert_eq!(texts(&solver.boggle(&board).unwrap()), [&there, &back]);
    assert_eq!(solver.check(&board, [&apart]).unwrap()[0].1, Verdict::NotOnBoard);
}

#[test]
fn running_out_of_steps_is_an_error_and_more_steps_give_the_answer() {
    // Enough a's on the board, but two of them are cut off.
    let board: Board = "aaa.a/aaa../aaa.a".parse().unwrap();
    let (word, solver) = (run_of("a", 10), solver_of("cat"));
    let error = solver.clone().max_steps(1_000).trace(&board, [&word]).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::OutOfSteps);
    assert_eq!(solver.trace(&board, [&word]).unwrap()[0].1, Verdict::NotOnBoard);
}

#[test]
fn an_all_wild_board_has_every_word_that_fits() {
    let dictionary = Dictionary::common();
    let fitting =
        dictionary.words().map(Result::unwrap).filter(|word| (3..=16).contains(&word.len()));
    let solution = Solver::new(&dictionary).boggle(&run_of("?", 16).parse().unwrap()).unwrap();
    assert!(fitting.eq(texts(&solution)));
}

#[test]
fn a_half_wild_board_agrees_with_brute_force() {
    let board = Board::parse("?e?t/s?a?/?r?n/i?l?", &Rules::BOGGLE).unwrap();
    let dictionary = Dictionary::common();
    let solution = Solver::new(&dictionary).boggle(&board).unwrap();
    for word in dictionary.words().map(Result::unwrap).filter(|word| word.len() > 2).step_by(400) {
        let paths = brute_force::paths(&board, &word, Moves::USUAL);
        match solution.get(&word) {
            Some(answer) => assert!(paths.contains(&answer.path().collect()), "{word}"),
            None => assert!(paths.is_empty(), "{word}"),
        }
    }
}

#[test]
fn best_paths_on_a_large_board_stay_within_a_modest_budget() {
    let solver = Solver::new(&Dictionary::common()).rules(Rules::RUZZLE).max_steps(FEW_STEPS);
    let plain = Generator::new(&solver, 1).size((40, 40)).board().unwrap();
    let with_bonus =
        Board::parse(&plain.to_string().replacen('e', "e:tw", 1), &Rules::RUZZLE).unwrap();
    let [plain, with_bonus] = [plain, with_bonus].map(|board| solver.boggle(&board).unwrap());
    assert_eq!(texts(&with_bonus), texts(&plain));
    assert!(with_bonus.points() > plain.points());
}
