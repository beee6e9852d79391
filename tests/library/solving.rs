//! Solving boards: their words, paths, points and verdicts.

use gridwords::{
    Bee, Board, Cube, Fold, Rules, Scorer, Solution, Solver, Verdict, Word, WordSearch,
};
use proptest::prop_oneof;

use crate::brute_force::{self, Path};
use crate::strategies::{Variant, board_text, cases, for_all, text, variant, word_list};
use crate::{check, judge_all, solver_of, solver_of_list, texts};

const LETTERS: &[&str] = &["a", "e", "t", "h", "u", "я", "q", "qu", "th"];
const PLAIN_CELLS: &[&str] = &["a", "a", "e", "e", "t", "h", "u", "я", "[q]", "[qu]", "[th]", "."];
const WILD_AND_BONUS_CELLS: &[&str] = &["?", "a:dl", "t:tl", "e:dw", "?:tw"];

#[test]
fn solving_checking_and_scoring_agree_with_brute_force_under_every_rule() {
    let mut presets = Rules::ALL.to_vec();
    presets.retain(|rules| !rules.is_straight());
    // Half of the boards are plain, because a wildcard or a bonus leads to a different search.
    let all_cells = [PLAIN_CELLS, WILD_AND_BONUS_CELLS].concat();
    let boards = prop_oneof![board_text(PLAIN_CELLS, 4), board_text(&all_cells, 4)];
    let inputs = (word_list(text(LETTERS, 6), 120), boards, variant(&presets));

    let mut words_found = 0;
    for_all(cases(800), inputs, |(words, board, variant)| {
        let board = Board::parse(&board, &variant.rules()).unwrap();
        let solver = solver_of_list(&words).rules(variant.rules());

        let solution = solver.boggle(&board).unwrap();
        assert!(texts(&solution).is_sorted_by(|a, b| a < b), "words are unsorted or repeated");
        for found in texts(&solution) {
            assert!(words.contains(found), "{found} is not in the dictionary");
        }

        let checked = check(&solver, &board, &words);
        assert_eq!(checked.len(), words.len());
        for (word, (traced, verdict)) in words.iter().zip(checked) {
            assert_eq!(verdict, expected_verdict(word, &board, variant), "{word}");
            assert_eq!(solution.verdict(word).unwrap(), verdict, "{word}");
            assert_eq!(solution.get(word).is_some(), verdict == Verdict::Ok, "{word}");
            if let Some(answer) = solution.get(word) {
                assert_has_best_path(answer, &board, variant);
                assert_has_best_path(&traced, &board, variant);
            }
        }

        assert_scorer_agrees(&solver, &board, &solution);
        words_found += solution.words().len();
    });
    assert!(words_found > 2_000, "only {words_found} words were found");
}

fn expected_verdict(word: &str, board: &Board, variant: Variant) -> Verdict {
    if word.chars().count() < brute_force::min_length(&variant.rules()) {
        Verdict::TooShort
    } else if brute_force::paths(board, word, variant.moves).is_empty() {
        Verdict::NotOnBoard
    } else {
        Verdict::Ok
    }
}

/// Checks that the answer's path spells it, and that no other path would score more.
fn assert_has_best_path(answer: &Word, board: &Board, variant: Variant) {
    let word = answer.text();
    let rules = variant.rules();
    let points = |path: &Path| brute_force::points(&rules, board, word, path);
    let paths = brute_force::paths(board, word, variant.moves);
    let best = paths.iter().map(points).max().unwrap();

    let path: Path = answer.path().collect();
    assert!(paths.contains(&path), "{path:?} does not spell {word}");
    assert_eq!(points(&path), best, "the path of {word}");
    assert_eq!(answer.points(), best, "the points of {word}");
}

/// A scorer uses the solver for its first few boards, and then builds an index of the dictionary.
/// The dictionary is so small that scoring one board 15 times tests both ways.
fn assert_scorer_agrees(solver: &Solver, board: &Board, solution: &Solution) {
    let mut scorer = Scorer::new(solver);
    for _ in 0..15 {
        let score = scorer.score(board).unwrap();
        assert_eq!(score.points, solution.points(), "the scorer's points");
        assert_eq!(score.words, solution.words().len(), "the scorer's count of words");
    }
}

#[test]
fn the_qu_tile_never_spells_a_bare_q() {
    let solver = solver_of("qat quat quit iraq");
    let solve =
        |text: &str, rules| solver.clone().rules(rules).boggle(&text.parse().unwrap()).unwrap();
    assert_eq!(texts(&solve("qa/ti", Rules::BOGGLE)), ["quat", "quit"]);
    assert_eq!(texts(&solve("[q]a/ti", Rules::BOGGLE)), ["qat"]);
    assert_eq!(texts(&solve("qa/ti", Rules::BOGGLE.plain_q(true))), ["qat"]);
    assert!(solve("ir/qa", Rules::BOGGLE).words().is_empty());
}

#[test]
fn the_solvers_rules_decide_what_a_lone_q_is() {
    let under_word_hunt = |text| Board::parse(text, &Rules::WORD_HUNT).unwrap();
    let parsed = |text: &str| text.parse::<Board>().unwrap();
    let tiles = |q| Board::from_tiles([[q, "a"], ["t", "s"]]).unwrap();
    for (board, in_boggle, in_word_hunt) in [
        (parsed("qa/ts"), "squat", "qats"),
        (parsed("Q A\nT S"), "squat", "qats"),
        (under_word_hunt("qa/ts"), "squat", "qats"),
        (parsed(&parsed("qa/ts").to_string()), "squat", "qats"),
        (parsed("[q]a/ts"), "qats", "qats"),
        (under_word_hunt("qu a/t s"), "squat", "squat"),
        (tiles("q"), "qats", "qats"),
        (tiles("qu"), "squat", "squat"),
    ] {
        for (rules, word) in [(Rules::BOGGLE, in_boggle), (Rules::WORD_HUNT, in_word_hunt)] {
            let solver = solver_of("qats squat").rules(rules);
            let solution = solver.boggle(&board).unwrap();
            assert_eq!(texts(&solution), [word], "{board}");
            assert_eq!(check(&solver, &board, [word])[0].1, Verdict::Ok, "{board}");

            // The scorer changes to its index after a few boards.
            let mut scorer = Scorer::new(&solver);
            for _ in 0..100 {
                assert_eq!(scorer.score(&board).unwrap().points, solution.points(), "{board}");
            }
        }
    }
}

#[test]
fn a_lone_q_is_the_letter_in_a_cube_a_bee_and_a_word_search() {
    let board: Board = "qat/sxy/zwv".parse().unwrap();
    let solver = solver_of("qats squat");
    let cube = Cube::with_centre(board.clone(), "q").unwrap();
    assert_eq!(texts(&solver.cube(&cube).unwrap()), ["qats"]);
    assert_eq!(texts(&solver.bee(&Bee::new(board.clone()).unwrap()).unwrap()), ["qats"]);
    assert_eq!(WordSearch::find(&board, "qat", Fold::None).unwrap().len(), 1);
}

#[test]
fn letters_that_share_a_bit_of_a_letter_set_are_not_confused() {
    // A set of letters has 64 bits, and the code points of a, á and š are equal modulo 64.
    let solution = solver_of("aaa aáa ááá aša šáa").boggle(&"aá/ša".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["aáa", "aša", "šáa"]);
}

#[test]
fn a_word_shorter_than_the_points_table_is_worth_nothing() {
    let solver = solver_of("at cat").rules(Rules::BOGGLE.min_length(2));
    let solution = solver.boggle(&"ca/t.".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["at", "cat"]);
    assert_eq!(solution.points(), 1);
}

#[test]
fn a_wildcards_position_is_counted_in_letters_and_not_in_tiles() {
    // The wildcard is the second tile, but Qu comes first, so it is the third letter.
    let solution = solver_of("quit").boggle(&"q?/.t".parse().unwrap()).unwrap();
    assert_eq!(Vec::from_iter(solution.words()[0].wildcards()), [2]);
}

#[test]
fn a_round_cancels_shared_words_but_not_a_players_own_repeats() {
    let solution = solver_of("act cat cats dog").boggle(&"ca/st".parse().unwrap()).unwrap();
    let players = [vec!["cat", "CATS", "cats", "dog"], vec!["cat", "act", "tac"]];

    let mut results = Vec::new();
    let mut referee = solution.referee();
    referee.cancel_shared(&players).unwrap();
    for words in &players {
        referee.next_player();
        let player = judge_all(&mut referee, words);
        let lines = player.iter().map(|(word, verdict)| format!("{verdict} {}", word.points()));
        results.push(Vec::from_iter(lines));
    }
    assert_eq!(results.len(), 2);
    assert_eq!(results[0], ["shared 0", "ok 1", "duplicate 0", "not-on-board 0"]);
    assert_eq!(results[1], ["shared 0", "ok 1", "not-in-dictionary 0"]);
}

#[test]
fn tracing_needs_no_dictionary_but_a_wildcard_stands_only_for_a_letter() {
    let board: Board = "x?/zy".parse().unwrap();
    let mut referee = solver_of("cat").referee(&board.into()).any_word(true);
    let traced = judge_all(&mut referee, ["x", "zyxw", "x-", ""]);
    let verdicts: Vec<_> = traced.into_iter().map(|(_, verdict)| verdict).collect();
    assert_eq!(verdicts, [Verdict::Ok, Verdict::Ok, Verdict::NotOnBoard, Verdict::NotOnBoard]);
}
