//! Judging words and paths on every kind of puzzle, as a game would.

use std::collections::BTreeSet;

use gridwords::{
    Bee, Board, Cube, Dictionary, DictionaryBuilder, Error, Generator, Objective, Optimizer,
    Puzzle, Referee, Rules, Scorer, Solution, Solver, TextReader, Verdict, WordList,
};
use proptest::array::uniform9;
use proptest::collection::vec;

use crate::brute_force::{self, Moves};
use crate::cubes::three_by_three;
use crate::strategies::{board_text, cases, for_all, moves, one_of, text, word_list};
use crate::{check, common_solver, solver_of, solver_of_list, words_of};

const CUBE_TILES: &[&str] = &["a", "e", "e", "t", "h", "s", "x", "th", "?"];
const BEE_TILES: &[&str] = &["a", "e", "e", "t", "h", "s", "x", "x"];

/// Judges random words on random puzzles of nine tiles that have a centre.
///
/// A word must be accepted exactly if it is in the puzzle's solution. For any other word,
/// `can_make` tells the two reasons apart: it says whether the tiles could make the word if the
/// centre were not required.
fn assert_verdicts_agree(
    tile_choices: &[&'static str],
    make_puzzle: impl Fn(Board) -> Puzzle,
    can_make: impl Fn(&[&str], &str) -> bool,
) {
    let words = word_list(text(&["a", "e", "t", "h", "s"], 6), 100);
    let mut verdicts_seen = BTreeSet::new();
    for_all(cases(80), (words, uniform9(one_of(tile_choices))), |(words, tiles)| {
        let solver = solver_of_list(&words);
        let puzzle = make_puzzle(three_by_three(&tiles));
        let solution = solver.solve(&puzzle).unwrap();
        let mut referee = solver.referee(&puzzle);

        for word in words.iter().filter(|word| word.len() >= 4) {
            let (expected_verdict, expected_points) = match solution.get(word) {
                Some(answer) => (Verdict::Ok, answer.points()),
                None if can_make(&tiles, word) => (Verdict::NoCentre, 0),
                None => (Verdict::NotOnBoard, 0),
            };
            let (judged, verdict) = referee.judge(word).unwrap();
            assert_eq!(verdict, expected_verdict, "{word}");
            assert_eq!(judged.points(), expected_points, "{word}");
            assert_eq!(solution.verdict(word).unwrap(), verdict, "{word}");
            verdicts_seen.insert(verdict.to_string());
        }
    });
    assert_eq!(verdicts_seen.len(), 3, "only {verdicts_seen:?} were seen");
}

#[test]
fn verdicts_on_a_cube_agree_with_its_solution_and_with_brute_force() {
    assert_verdicts_agree(
        CUBE_TILES,
        |board| Cube::new(board).unwrap().into(),
        |tiles, word| brute_force::spells(tiles, None, word),
    );
}

#[test]
fn verdicts_on_an_adjacent_cube_agree_with_its_solution_and_with_brute_force() {
    assert_verdicts_agree(
        CUBE_TILES,
        |board| Cube::new(board).unwrap().adjacent(true).into(),
        |tiles, word| !brute_force::paths(&three_by_three(tiles), word, Moves::USUAL).is_empty(),
    );
}

#[test]
fn verdicts_on_a_bee_agree_with_its_solution_and_with_brute_force() {
    assert_verdicts_agree(
        BEE_TILES,
        |board| Bee::new(board).unwrap().into(),
        |tiles, word| word.chars().all(|letter| tiles.concat().contains(letter)),
    );
}

#[test]
fn a_path_counts_exactly_if_it_is_a_way_to_spell_a_word() {
    let words = word_list(text(&["a", "t", "h"], 4), 60);
    let boards = board_text(&["a", "t", "h:tl", "a:dw", "[th]", "."], 3);
    // These paths may jump, repeat a cell, cross a hole or leave a small board.
    let any_path = vec((0..3_usize, 0..3_usize), 1..=4);
    let inputs = (vec(any_path, 1..=60), words, boards, moves());

    let mut accepted = 0;
    for_all(cases(500), inputs, |(paths, words, board, moves)| {
        let rules = moves.apply(Rules::RUZZLE);
        let board = Board::parse(&board, &rules).unwrap();
        let mut referee = solver_of_list(&words).rules(rules).referee(&board.clone().into());

        for path in paths {
            let word: String =
                path.iter().filter_map(|&(row, column)| board.tile(row, column)).collect();
            let should_count = word.len() >= brute_force::min_length(&rules)
                && words.contains(&word)
                && brute_force::paths(&board, &word, moves).contains(&path);

            // With a new player each time, no word is a duplicate.
            referee.next_player();
            let (judged, verdict) = referee.judge_path(&path).unwrap();
            if should_count {
                assert_eq!(verdict, Verdict::Ok, "{path:?}");
                assert_eq!(judged.points(), brute_force::points(&rules, &board, &word, &path));
                accepted += 1;
            } else {
                assert_ne!(verdict, Verdict::Ok, "{path:?}");
                assert_eq!(judged.points(), 0, "{path:?}");
            }
        }
    });
    assert!(accepted > 200, "only {accepted} paths counted");
}

#[test]
fn a_path_through_a_wildcard_takes_the_first_word_that_fits() {
    let board: Board = "c?/st".parse().unwrap();
    let mut referee = solver_of("cut cot cots").referee(&board.into());
    let (word, verdict) = referee.judge_path(&[(0, 0), (0, 1), (1, 1)]).unwrap();
    assert_eq!(word.text(), "cot");
    assert_eq!(verdict, Verdict::Ok);

    let (_, verdict) = referee.judge("cot").unwrap();
    assert_eq!(verdict, Verdict::Duplicate);
}

#[test]
fn many_words_on_a_large_board_get_the_verdicts_that_each_gets_alone() {
    let solver = common_solver();
    let board = Generator::new(&solver, 1).size((12, 12)).board().unwrap();
    let words: Vec<_> = words_of(&Dictionary::common()).into_iter().step_by(20).collect();

    let together = check(&solver, &board, &words);
    for (word, (judged, verdict)) in words.iter().zip(&together) {
        let (judged_alone, verdict_alone) = &check(&solver, &board, [word])[0];
        assert_eq!(verdict, verdict_alone, "{word}");
        assert_eq!(judged.points(), judged_alone.points(), "{word}");
    }
    let accepted = together.iter().filter(|(_, verdict)| *verdict == Verdict::Ok).count();
    assert!(accepted > 30, "only {accepted} words were on the board");
}

#[test]
fn a_prefix_continues_only_if_a_longer_word_that_is_not_excluded_has_it() {
    let dictionary = Dictionary::from_words(["cat", "cats", "dog", "dogs"]).unwrap();
    let dictionary = dictionary.without(["dogs"]).unwrap();
    for prefix in ["", "C", "cat", "do"] {
        assert!(dictionary.continues(prefix).unwrap(), "{prefix}");
    }
    for prefix in ["cats", "dog", "x"] {
        assert!(!dictionary.continues(prefix).unwrap(), "{prefix}");
    }
}

#[test]
fn rules_report_their_settings() {
    let rules = Rules::WORD_SEARCH.min_length(5).wrap(true).backwards(false);
    assert_eq!(rules.shortest_word(), 5);
    assert!(rules.is_straight());
    assert!(rules.has_plain_q());
    assert!(rules.allows_wrap());
    assert!(!rules.allows_backwards());
    assert!(!rules.allows_reuse());

    assert!(!Rules::BOGGLE.has_plain_q());
    assert_eq!(Rules::BIG.shortest_word(), 4);
    assert_eq!(Rules::BIG.points("LETTERS"), 5);
}

#[test]
fn an_objective_is_read_from_its_name() {
    assert_eq!("Words".parse::<Objective>().unwrap(), Objective::Words);
    assert!("fun".parse::<Objective>().is_err());
}

/// This fails by not compiling.
#[test]
fn the_public_types_can_be_used_from_other_threads() {
    fn assert_send_and_sync<T: Send + Sync>() {}
    fn assert_send<T: Send>() {}

    assert_send_and_sync::<(Dictionary, DictionaryBuilder, WordList, Error)>();
    assert_send_and_sync::<(Board, Cube, Bee, Puzzle, Rules)>();
    assert_send_and_sync::<(Solver, Solution, Referee, Scorer, Generator, Optimizer)>();
    assert_send::<TextReader<'static>>();
}
