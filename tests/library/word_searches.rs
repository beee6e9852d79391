//! Solving word searches, against brute force.
//!
//! The expected paths are all those that Boggle would allow, less the ones that bend.

use gridwords::{Board, Rules, Verdict};

use crate::brute_force::{self, Cell, Moves, Path};
use crate::strategies::{board_text, cases, for_all, moves, text, word_list};
use crate::{check, solver_of_list};

/// How many rows down and how many columns to the right one step goes.
type Direction = (isize, isize);

fn directions(moves: Moves) -> Vec<Direction> {
    let mut directions = vec![(0, 1), (1, 0)];
    if moves.diagonals {
        directions.extend([(1, 1), (-1, 1)]);
    }
    if moves.backwards {
        for (down, right) in directions.clone() {
            directions.push((-down, -right));
        }
    }
    directions
}

/// The cell that is one step away. Without wrapping it may be off the board.
fn next_cell(board: &Board, cell: Cell, direction: Direction, moves: Moves) -> Option<Cell> {
    let (row, column) = cell;
    let (down, right) = direction;
    if moves.wrap {
        // Adding a whole side first keeps the sum from going below zero.
        let row = (row + board.rows()).checked_add_signed(down)?;
        let column = (column + board.columns()).checked_add_signed(right)?;
        return Some((row % board.rows(), column % board.columns()));
    }
    Some((row.checked_add_signed(down)?, column.checked_add_signed(right)?))
}

/// Whether every step of `path` goes in the same allowed direction.
fn is_straight(path: &Path, board: &Board, moves: Moves) -> bool {
    directions(moves).into_iter().any(|direction| {
        path.windows(2).all(|pair| next_cell(board, pair[0], direction, moves) == Some(pair[1]))
    })
}

/// Every straight path that spells `word`, or none if the word is too short.
fn straight_paths(board: &Board, word: &str, moves: Moves) -> Vec<Path> {
    if word.chars().count() < brute_force::min_length(&Rules::WORD_SEARCH) {
        return Vec::new();
    }
    let mut paths = brute_force::paths(board, word, moves);
    paths.retain(|path| is_straight(path, board, moves));
    paths
}

#[test]
fn word_searches_agree_with_brute_force() {
    let words = word_list(text(&["a", "e", "t", "h", "q", "я"], 5), 80);
    let boards = board_text(&["a", "a", "e", "e", "t", "t", "h", "q", "я", "[th]", ".", "?"], 5);

    let mut words_found = 0;
    for_all(cases(560), (words, boards, moves()), |(words, board, moves)| {
        let rules = moves.apply(Rules::WORD_SEARCH);
        let board = Board::parse(&board, &rules).unwrap();
        let solver = solver_of_list(&words).rules(rules);
        let solution = solver.boggle(&board).unwrap();

        let checked = check(&solver, &board, &words);
        assert_eq!(checked.len(), words.len());
        for (word, (traced, verdict)) in words.iter().zip(checked) {
            let paths = straight_paths(&board, word, moves);
            assert_eq!(verdict == Verdict::Ok, !paths.is_empty(), "{word} is {verdict}");
            assert_eq!(solution.get(word).is_some(), !paths.is_empty(), "{word}");

            let Some(solved) = solution.get(word) else { continue };
            for answer in [solved, &traced] {
                assert!(paths.contains(&answer.path().collect()), "the path of {word}");
                assert_eq!(answer.points(), 1, "the points of {word}");
            }
        }
        words_found += solution.words().len();
    });
    assert!(words_found > 1_000, "only {words_found} words were found");
}
