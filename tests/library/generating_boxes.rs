//! Making Letter Boxed puzzles: their keys, their sizes, and each constraint.

use std::collections::BTreeSet;

use gridwords::{Dictionary, ErrorKind, Generator, Puzzle, Rules, Solution, Solver};

use crate::strategies::{cases, for_all, text, word_list};
use crate::{assert_mentions, common_solver, solver_of, solver_of_list, texts};

fn solve(solver: &Solver, sides: &str) -> Solution {
    solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap()
}

/// The shortest chains of a box, each written as a key is.
fn chains(solver: &Solver, sides: &str) -> Vec<String> {
    let solution = solve(solver, sides);
    let mut chains = Vec::new();
    for chain in solver.chains(&solution).unwrap() {
        chains.push(Vec::from_iter(chain.iter().map(|word| word.text())).join(" "));
    }
    chains
}

/// The next `count` boxes. Each key is checked to be a shortest chain, and to have two words.
#[track_caller]
fn boxes(solver: &Solver, mut generator: Generator, count: usize) -> Vec<(String, String)> {
    let mut boxes = Vec::new();
    for _ in 0..count {
        let generated = generator.boxed().unwrap();
        assert_eq!(generated.key.len(), 2, "{generated:?}");
        let sides = generated.puzzle.to_string().replace("[q]", "q");
        let key = generated.key.join(" ");
        assert!(chains(solver, &sides).contains(&key), "{key} does not solve {sides}");
        boxes.push((sides, key));
    }
    boxes
}

fn letter_set(text: &str) -> BTreeSet<char> {
    text.chars().filter(|letter| letter.is_alphabetic()).collect()
}

#[track_caller]
fn assert_refused(mut generator: Generator, kind: ErrorKind, expected: &str) {
    let error = generator.boxed().unwrap_err();
    assert_eq!(error.kind(), kind, "{error}");
    assert_mentions(error, expected);
}

#[test]
fn keys_are_familiar_and_well_matched_and_letters_do_not_repeat() {
    let solver = Solver::new(&Dictionary::english());
    let familiar = Dictionary::common().without_plurals();
    let mut sets = BTreeSet::new();
    for (sides, key) in boxes(&solver, Generator::new(&solver, 1), 100) {
        assert_eq!(Vec::from_iter(sides.split('/').map(str::len)), [3; 4], "{sides}");
        for word in key.split(' ') {
            assert!(familiar.contains(word).unwrap() && (5..=10).contains(&word.len()), "{key}");
        }
        assert!(key.replace(' ', "").len() <= 17, "{key}");
        assert!(sets.insert(letter_set(&sides)), "{sides} came twice");
    }
}

#[test]
fn the_size_gives_the_sides_and_their_letters() {
    let solver = common_solver();
    for (side_count, length) in [(2, 3), (3, 4), (5, 1), (5, 3), (4, 4)] {
        let generator = Generator::new(&solver, 1).size((side_count, length));
        for (sides, _) in boxes(&solver, generator, 2) {
            assert_eq!(Vec::from_iter(sides.split('/').map(str::len)), vec![length; side_count]);
        }
    }
}

#[test]
fn a_size_that_cannot_work_is_refused() {
    let sized = |size| Generator::new(&solver_of("haptic cardiology"), 1).size(size);
    for size in [(1, 12), (0, 3), (4, 0), (2, 1)] {
        assert_mentions(sized(size).boxed().unwrap_err(), "at least two sides and three letters");
    }
    assert_refused(sized((5, 5)), ErrorKind::TooLarge, "letters");
    assert_refused(sized((usize::MAX, 2)), ErrorKind::TooLarge, "letters");
    assert_mentions(sized((12, 1)).boxed().unwrap_err(), "would be read as four sides");
}

/// The letter sets of the boxes of two sides of two letters that have a shortest chain of two.
fn sets_by_brute_force(solver: &Solver, alphabet: &str) -> BTreeSet<BTreeSet<char>> {
    let mut sides = Vec::new();
    for first in alphabet.chars() {
        for second in alphabet.chars().filter(|&second| second > first) {
            sides.push(format!("{first}{second}"));
        }
    }
    let mut sets = BTreeSet::new();
    for (index, top) in sides.iter().enumerate() {
        for bottom in &sides[..index] {
            let text = format!("{top}/{bottom}");
            let has_two_words = |chain: &String| chain.split(' ').count() == 2;
            if letter_set(&text).len() == 4 && chains(solver, &text).iter().any(has_two_words) {
                sets.insert(letter_set(&text));
            }
        }
    }
    sets
}

#[test]
fn every_possible_set_of_letters_comes_before_any_repeats() {
    let words = word_list(text(&["a", "b", "q", "é", "ж"], 4), 40);
    let mut counts_seen = BTreeSet::new();
    for_all(cases(100), words, |words| {
        let solver = solver_of_list(&words);
        let expected = sets_by_brute_force(&solver, "abqéж");
        counts_seen.insert(expected.len());
        let generator = Generator::new(&solver, 1).size((2, 2));
        if expected.is_empty() {
            assert_refused(generator, ErrorKind::Unmet, "box of 4 letters on 2 sides");
            return;
        }
        for circle in boxes(&solver, generator, 2 * expected.len()).chunks(expected.len()) {
            let sets = BTreeSet::from_iter(circle.iter().map(|(sides, _)| letter_set(sides)));
            assert_eq!(sets, expected);
        }
    });
    assert!(counts_seen.is_superset(&BTreeSet::from([0, 1, 2, 3])), "{counts_seen:?}");
}

#[test]
fn a_small_list_gives_its_best_keys_first() {
    let solver = solver_of("subordinate elan importance elk reclusive eyebrow");
    let made = boxes(&solver, Generator::new(&solver, 1), 3);
    let keys = Vec::from_iter(made.iter().map(|(_, key)| key.as_str()));
    assert_eq!(keys, ["reclusive eyebrow", "importance elk", "subordinate elan"]);
}

#[test]
fn a_greek_key_ends_with_a_final_sigma() {
    let solver = solver_of("νερό όμιλος");
    let made = boxes(&solver, Generator::new(&solver, 1).size((3, 3)), 1);
    assert_eq!(made[0].1, "νερό όμιλος");
}

#[test]
fn the_sides_keep_a_single_word_from_solving_the_box() {
    let solver = solver_of("haptic cardiology dactylographic");
    for (sides, _) in boxes(&solver, Generator::new(&solver, 1), 30) {
        assert_eq!(texts(&solve(&solver, &sides)), ["cardiology", "haptic"]);
    }
    let always_solved = Generator::new(&solver_of("haptic cardiology hapticardiology"), 1);
    assert_refused(always_solved, ErrorKind::Unmet, "solved by two words but not by one");
}

#[test]
fn a_key_is_made_of_answers() {
    let source = Dictionary::from_words(["haptic", "cardiology"]).unwrap();
    let long_words_only = Solver::new(&source).rules(Rules::BOGGLE.min_length(7));
    assert_refused(
        Generator::new(&long_words_only, 1),
        ErrorKind::Unmet,
        "no two words make a box",
    );
}

#[test]
fn counts_letters_and_uniqueness_hold_together() {
    let solver = common_solver();
    let generator = Generator::new(&solver, 1)
        .min_words(150)
        .max_words(200)
        .without_letters("s,e")
        .unique(true);
    for (sides, key) in boxes(&solver, generator, 10) {
        assert!((150..=200).contains(&solve(&solver, &sides).counted().words().len()), "{sides}");
        assert!(!sides.contains(['s', 'e']), "{sides}");
        assert_eq!(chains(&solver, &sides), [key]);
    }
    let too_many = Generator::new(&solver_of("haptic cardiology buzz"), 1).min_words(3);
    assert_refused(too_many, ErrorKind::Unmet, "at least 3 words: the closest had 2 words");
}

#[test]
fn included_words_can_be_played_and_are_in_the_key_if_possible() {
    let solver = common_solver();
    let made = boxes(&solver, Generator::new(&solver, 1).include("Birthday").include("cat"), 5);
    for (sides, _) in &made {
        let solution = solve(&solver, sides);
        assert!(solution.get("birthday").is_some() && solution.get("cat").is_some(), "{sides}");
    }
    assert!(made[0].1.contains("birthday"), "{made:?}");

    let solver = solver_of("haptic cardiology lady");
    for (sides, key) in boxes(&solver, Generator::new(&solver, 1).include("lady"), 10) {
        assert_eq!(key, "haptic cardiology");
        assert!(solve(&solver, &sides).get("lady").is_some(), "{sides}");
    }
}

#[test]
fn a_word_that_no_box_can_have_is_named() {
    let solver = solver_of("haptic cardiology dactylographic ambidextrously letter stop ox");
    let including = |word| Generator::new(&solver, 1).include(word);
    assert_refused(including("letter"), ErrorKind::Unmet, "twice in a row");
    assert_refused(including("dactylographic"), ErrorKind::Unmet, "by itself");
    assert_refused(including("ambidextrously"), ErrorKind::Unmet, "more different letters");
    assert_refused(including("stop"), ErrorKind::Unmet, "has the words to include");
    assert_mentions(including("ox").boxed().unwrap_err(), "too short");
    assert_mentions(including("stop").avoid("tot").boxed().unwrap_err(), "also spells \"tot\"");
    assert_mentions(Generator::new(&solver, 1).hide("ox").boxed().unwrap_err(), "only on a board");
}

#[test]
fn an_avoided_word_is_neither_played_nor_shown() {
    let solver = solver_of("haptic cardiology");
    let avoided = ["hot", "dry", "lag"];
    let generator = avoided.into_iter().fold(Generator::new(&solver, 1), Generator::avoid);
    for (sides, _) in boxes(&solver, generator, 100) {
        assert!(solve(&solver_of_list(avoided), &sides).words().is_empty(), "{sides}");
        let backwards = String::from_iter(sides.chars().rev());
        for word in avoided {
            assert!(!sides.contains(word) && !backwards.contains(word), "{sides}");
        }
    }
}

#[test]
fn a_clean_box_plays_no_rude_word() {
    let solver = common_solver();
    let clean_solver = Solver::new(&Dictionary::common().clean());
    let has_rude_word = |(sides, _): &(String, String)| {
        texts(&solve(&solver, sides)) != texts(&solve(&clean_solver, sides))
    };
    assert!(boxes(&solver, Generator::new(&solver, 1), 30).iter().any(has_rude_word));
    assert!(!boxes(&solver, Generator::new(&solver, 1).clean(true), 30).iter().any(has_rude_word));
}

#[test]
fn a_new_constraint_applies_to_the_next_box() {
    let solver = solver_of("haptic cardiology");
    let mut generator = Generator::new(&solver, 1);
    generator.boxed().unwrap();
    assert_eq!(generator.clone().unique(true).boxed().unwrap().key, ["haptic", "cardiology"]);
    assert_refused(generator.without_letters("y"), ErrorKind::Unmet, "lacks the letters");
}

#[test]
fn a_short_word_to_include_is_in_the_key() {
    let solver = Solver::new(&Dictionary::common());
    let made = Generator::new(&solver, 1).include("love").boxed().unwrap();
    assert!(made.key.contains(&"love".to_owned()), "{:?}", made.key);
}
