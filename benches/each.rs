//! Listing the words of many puzzles, judging many words, and solving the other games. Everything
//! uses the `english` dictionary and one core.

mod support;

use gridwords::{Board, Dictionary, Generator, Puzzle, Rules, Scorer, Solver, Verdict};
use support::{Runs, compare};

const PUZZLES: u32 = 2_000;

fn main() {
    let solver = Solver::new(&Dictionary::english());

    let mut generator = Generator::new(&solver, 1);
    let boards = many_puzzles(|| generator.board().unwrap().into());
    let cubes = many_puzzles(|| generator.cube().unwrap().puzzle);
    let bees = many_puzzles(|| generator.bee().unwrap().puzzle);
    compare_scorer_with_solver("dice 4x4", &boards, &solver);
    compare_scorer_with_solver("cube", &cubes, &solver);
    compare_scorer_with_solver("bee", &bees, &solver);

    compare_judging_with_solving(&solver);
    time_other_games(&solver);
}

fn many_puzzles(mut make: impl FnMut() -> Puzzle) -> Vec<Puzzle> {
    (0..PUZZLES).map(|_| make()).collect()
}

/// Both contenders add up the lengths of all the words, so that each has to look at every word.
fn compare_scorer_with_solver(name: &str, puzzles: &[Puzzle], solver: &Solver) {
    let letters = letters_by_solver(solver, puzzles);
    let mut scorer = Scorer::new(solver);
    compare(
        &format!("Every word: {name}"),
        Runs { rounds: 7, items: PUZZLES },
        &mut [
            ("Scorer", &mut || assert_eq!(letters_by_scorer(&mut scorer, puzzles), letters)),
            ("Solver", &mut || assert_eq!(letters_by_solver(solver, puzzles), letters)),
        ],
    );
}

fn letters_by_scorer(scorer: &mut Scorer, puzzles: &[Puzzle]) -> usize {
    let mut letters = 0;
    for puzzle in puzzles {
        for word in scorer.words(puzzle).unwrap() {
            letters += word.len();
        }
    }
    letters
}

fn letters_by_solver(solver: &Solver, puzzles: &[Puzzle]) -> usize {
    let mut letters = 0;
    for puzzle in puzzles {
        for word in solver.solve(puzzle).unwrap().words() {
            letters += word.text().len();
        }
    }
    letters
}

fn compare_judging_with_solving(solver: &Solver) {
    let board = Generator::new(solver, 1).size((200, 200)).board().unwrap();
    let words: Vec<_> = Dictionary::english().words().map(Result::unwrap).collect();
    let count = solver.boggle(&board).unwrap().words().len();
    compare(
        "A 200x200 board",
        Runs { rounds: 5, items: 1 },
        &mut [
            ("solving it", &mut || assert_eq!(solver.boggle(&board).unwrap().words().len(), count)),
            ("judging every word", &mut || {
                assert_eq!(count_accepted(solver, &board, &words), count)
            }),
        ],
    );
}

fn count_accepted(solver: &Solver, board: &Board, words: &[String]) -> usize {
    let mut referee = solver.referee(&board.clone().into());
    words.iter().filter(|word| referee.judge(word).unwrap().1 == Verdict::Ok).count()
}

fn time_other_games(solver: &Solver) {
    let word_search_solver = solver.clone().rules(Rules::WORD_SEARCH);
    let grid = Generator::new(&word_search_solver, 1).size((1000, 1000)).board().unwrap();
    compare(
        "Other games",
        Runs { rounds: 5, items: 1 },
        &mut [
            ("Letter Boxed", &mut || assert!(count_chains(solver, "lme/iuf/wcb/oas") > 0)),
            ("Letter Boxed, rich", &mut || {
                assert!(count_chains(solver, "tra/eis/nlo/cdu") > 1_000)
            }),
            ("Letter Boxed, 20 letters", &mut || {
                assert!(count_chains(solver, "abcde/fghil/mnopr/stuwy") > 0)
            }),
            ("1000x1000 word search", &mut || {
                assert!(word_search_solver.boggle(&grid).unwrap().get("stare").is_some());
            }),
        ],
    );
}

fn count_chains(solver: &Solver, sides: &str) -> usize {
    let solution = solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap();
    solver.chains(&solution).unwrap().len()
}
