//! Tests of the library through its public interface, one module to a feature.
//!
//! Two modules hold no tests. `strategies` makes seeded random inputs with proptest, and
//! `brute_force` gives the answers that the library's searches are compared with.

mod avoiding;
mod boards;
mod brute_force;
mod built_in;
mod cubes;
mod decoding;
mod dictionaries;
mod entry_lists;
mod fair_puzzles;
mod generating;
mod generating_boxes;
mod hiding;
mod hostile_input;
mod layouts;
mod letter_boxed;
mod list_slips;
mod listing;
mod making_word_searches;
mod optimising;
mod playing;
mod proving;
mod refereeing;
mod slips;
mod solving;
mod strategies;
mod word_lists;
mod word_searches;
mod worst_cases;

use gridwords::{Board, Dictionary, Generated, Referee, Solution, Solver, Verdict, Word};

/// A solver whose dictionary is `words`, which are separated by spaces.
fn solver_of(words: &str) -> Solver {
    solver_of_list(words.split(' '))
}

fn solver_of_list(words: impl IntoIterator<Item: AsRef<str>>) -> Solver {
    Solver::new(&Dictionary::from_words(words).unwrap())
}

/// A solver with the built-in dictionary `common`.
fn common_solver() -> Solver {
    Solver::new(&Dictionary::common())
}

/// The words of a solution, in byte order.
fn texts(solution: &Solution) -> Vec<&str> {
    solution.words().iter().map(|word| word.text()).collect()
}

/// Judges one player's `words` on `board`, without solving it first.
fn check(
    solver: &Solver,
    board: &Board,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Vec<(Word, Verdict)> {
    judge_all(&mut solver.referee(&board.clone().into()), words)
}

fn judge_all(
    referee: &mut Referee,
    words: impl IntoIterator<Item: AsRef<str>>,
) -> Vec<(Word, Verdict)> {
    words.into_iter().map(|word| referee.judge(word.as_ref()).unwrap()).collect()
}

/// The words of a dictionary, in byte order.
fn words_of(dictionary: &Dictionary) -> Vec<String> {
    dictionary.words().map(Result::unwrap).collect()
}

/// The tiles of a board, row by row, without its holes.
fn tiles(board: &Board) -> Vec<String> {
    brute_force::tiles_by_cell(board).into_iter().map(|(_, tile)| tile).collect()
}

/// The letters of a new cube or bee, in sorted order.
fn sorted_tiles(generated: &Generated) -> String {
    let mut letters = tiles(generated.puzzle.board());
    letters.sort();
    letters.concat()
}

#[track_caller]
fn assert_mentions(error: gridwords::Error, expected: &str) {
    let message = error.to_string();
    assert!(message.contains(expected), "{message:?} does not mention {expected:?}");
}
