//! Boards: their words, paths, points and verdicts.

use std::collections::BTreeSet;

use gridwords::{Board, Dictionary, Rules, Scorer, Solver, Verdict};

use crate::brute_force::{self, Moves};
use crate::random::{Random, written};
use crate::{solver_of, texts};

#[test]
fn every_engine_agrees_with_brute_force_under_every_rule() {
    let plain = ["a", "a", "e", "e", "t", "h", "u", "я", "[q]", "[qu]", "[th]", "."];
    let fancy = [&plain[..], &["?", "a:dl", "t:tl", "e:dw", "?:tw"]].concat();
    let mut random = Random::new(1);
    let mut words_found = 0;
    for round in 0..600 {
        let letters = ["a", "e", "t", "h", "u", "я", "q", "qu", "th"];
        let words: BTreeSet<_> = (0..120).map(|_| random.text(&letters, 6)).collect();
        let [diagonals, wrap, reuse] = [0; 3].map(|_| random.below(3) == 0);
        let moves = Moves { diagonals: !diagonals, wrap, reuse };
        let rules = moves.apply(random.pick(&Vec::from_iter(
            Rules::ALL.iter().filter(|rules| !rules.is_straight()).copied(),
        )));
        let rows = random.rows(if round % 2 == 0 { &plain } else { &fancy }, 4);
        let board = Board::parse(&written(&rows), &rules).unwrap();

        let solver = Solver::new(&Dictionary::from_words(&words).unwrap()).rules(rules);
        let solution = solver.boggle(&board).unwrap();
        for (word, (traced, verdict)) in words.iter().zip(solver.check(&board, &words).unwrap()) {
            let context = format!("{word} on {board} under {rules:?}");
            assert_eq!(solution.verdict(word).unwrap(), verdict, "{context}");
            if word.chars().count() < brute_force::min_length(&rules) {
                assert_eq!(verdict, Verdict::TooShort, "{context}");
                continue;
            }
            let paths = brute_force::paths(&board, word, moves);
            let points = |path| brute_force::points(&rules, &board, word, path);
            let best = paths.iter().map(points).max();
            assert_eq!(verdict, best.map_or(Verdict::NotOnBoard, |_| Verdict::Ok), "{context}");
            for answer in solution.get(word).into_iter().chain(best.map(|_| &traced)) {
                let path = paths.iter().find(|path| answer.path().eq(path.iter().copied()));
                assert_eq!(path.map(points), best, "{context}");
                assert_eq!(Some(answer.points()), best, "{context}");
            }
        }
        assert!(texts(&solution).is_sorted_by(|a, b| a < b));
        assert!(texts(&solution).iter().all(|&word| words.contains(word)));
        words_found += solution.words().len();

        // The dictionary is so small that the first few boards earn it an index.
        let mut scorer = Scorer::new(&solver);
        for score in (0..15).map(|_| scorer.score(&board).unwrap()) {
            assert_eq!((score.points, score.words), (solution.points(), solution.words().len()));
        }
    }
    assert!(words_found > 2_000, "only {words_found} words were put to the test");
}

#[test]
fn the_qu_tile_never_spells_a_bare_q() {
    let solver = solver_of("qat quat quit iraq");
    let solve = |text, rules| solver.boggle(&Board::parse(text, &rules).unwrap()).unwrap();
    assert_eq!(texts(&solve("qa/ti", Rules::BOGGLE)), ["quat", "quit"]);
    assert_eq!(texts(&solve("[q]a/ti", Rules::BOGGLE)), ["qat"]);
    assert_eq!(texts(&solve("qa/ti", Rules::BOGGLE.plain_q(true))), ["qat"]);
    assert_eq!(texts(&solve("ir/qa", Rules::BOGGLE)), [""; 0]);
}

#[test]
fn letters_that_share_a_bit_stay_apart() {
    // Their code points are equal modulo 64.
    let solution = solver_of("aaa aáa ááá aša šáa").boggle(&"aá/ša".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["aáa", "aša", "šáa"]);
}

#[test]
fn a_word_below_the_points_table_is_worth_nothing() {
    let solver = solver_of("at cat").rules(Rules::BOGGLE.min_length(2));
    let solution = solver.boggle(&"ca/t.".parse().unwrap()).unwrap();
    assert_eq!((texts(&solution), solution.points()), (vec!["at", "cat"], 1));
}

#[test]
fn wildcards_are_located_among_the_letters() {
    let solution = solver_of("quit").boggle(&"q?/.t".parse().unwrap()).unwrap();
    assert!(solution.words()[0].wildcards().eq([2]));
}

#[test]
fn a_round_cancels_shared_words_but_not_a_players_own_repeats() {
    let solution = solver_of("act cat cats dog").boggle(&"ca/st".parse().unwrap()).unwrap();
    let round =
        solution.round([vec!["cat", "CATS", "cats", "dog"], vec!["cat", "act", "tac"]]).unwrap();
    let verdicts: Vec<_> = round
        .iter()
        .flatten()
        .map(|(word, verdict)| format!("{verdict} {}", word.points()))
        .collect();
    let expected = [
        "shared 0",
        "ok 1",
        "duplicate 0",
        "not-on-board 0",
        "shared 0",
        "ok 1",
        "not-in-dictionary 0",
    ];
    assert_eq!(verdicts, expected);
}

#[test]
fn tracing_needs_no_dictionary_but_a_wildcard_is_still_a_letter() {
    let judged =
        solver_of("cat").trace(&"x?/zy".parse().unwrap(), ["x", "zyxw", "x-", ""]).unwrap();
    let verdicts: Vec<_> = judged.into_iter().map(|(_, verdict)| verdict).collect();
    assert_eq!(verdicts, [Verdict::Ok, Verdict::Ok, Verdict::NotOnBoard, Verdict::NotOnBoard]);
}
