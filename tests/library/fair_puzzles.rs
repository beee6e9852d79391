//! What the generator asks of a puzzle unbidden, and its grades.

use std::collections::HashSet;

use gridwords::record::Game;
use gridwords::{Dictionary, ErrorKind, Generator, Grade, Rules, Scorer, Solver};

use crate::built_in::rot13;
use crate::{assert_mentions, common_solver, solver_of, sorted_tiles};

const FIVE_YEARS: usize = 1_827;

fn english_generator() -> Generator {
    Generator::new(&Solver::new(&Dictionary::english()), 1)
}

fn scorer(name: &str) -> Scorer {
    Scorer::new(&Solver::new(&name.parse::<gridwords::Level>().unwrap().dictionary().clean()))
}

/// The key words of the next `count` cubes.
fn key_words(generator: &mut Generator, count: usize) -> Vec<String> {
    (0..count).flat_map(|_| generator.cube().unwrap().key).collect()
}

#[test]
fn five_years_of_puzzles_have_different_letters_and_fair_key_words() {
    let allowed = Dictionary::common().classroom().without_plurals();
    for game in [Game::Cube, Game::Bee] {
        let mut generator = english_generator();
        let mut key_words = HashSet::new();
        for _ in 0..FIVE_YEARS {
            let key_word = generator.puzzle(game).unwrap().key.remove(0);
            assert!(allowed.contains(&key_word).unwrap(), "{key_word}");
            assert!(key_words.insert(key_word.clone()), "{key_word} is a repeat");
        }
        for inflected in ["knuckling", "collected", "happening", "strongest"] {
            assert!(!key_words.contains(inflected), "{inflected}");
        }
    }
}

#[test]
fn a_bee_has_no_s_and_a_playable_number_of_answers_in_standard() {
    let mut generator = english_generator();
    let mut standard = scorer("standard");
    for _ in 0..300 {
        let bee = generator.bee().unwrap().puzzle;
        assert!(!bee.to_string().contains('s'), "{bee}");
        assert!((20..=80).contains(&standard.words(&bee).unwrap().len()), "{bee}");
    }
}

#[test]
fn a_year_of_a_smaller_list_has_the_usual_number_of_its_own_words() {
    let basic = Generator::new(&Solver::new(&Dictionary::basic()), 1);
    let singular = Solver::new(&Dictionary::english().without_plurals());
    for (game, mut generator, usual) in [
        (Game::Cube, basic.clone(), 15..=120),
        (Game::Bee, basic.clone(), 20..=80),
        (Game::Anagram, basic, 20..=80),
        (Game::Cube, Generator::new(&singular, 1).unique(true), 15..=120),
    ] {
        let mut sets = HashSet::new();
        for _ in 0..365 {
            let generated = generator.puzzle(game).unwrap();
            let count = generator.answers(&generated.puzzle).unwrap().len();
            assert!(usual.contains(&count), "{} has {count}", generated.puzzle);
            assert!(sets.insert(sorted_tiles(&generated)), "{} is a repeat", generated.puzzle);
        }
    }
}

#[test]
fn a_word_to_include_may_bring_a_common_key_word_but_fair_ones_come_first() {
    assert_eq!(key_words(&mut english_generator().include("birthday"), 1), ["birthdays"]);
    assert_eq!(key_words(&mut english_generator().include("holiday"), 1), ["holidayed"]);
    for word in key_words(&mut english_generator().include("tree"), 20) {
        assert!(Dictionary::common().without_plurals().contains(&word).unwrap(), "{word}");
    }
}

#[test]
fn a_minimum_length_that_cannot_be_met_is_named_as_the_cause() {
    let error = english_generator().include("cat").cube().unwrap_err();
    assert_mentions(error, "too short to count, as the rules ask for 4 letters");
    assert!(english_generator().include("cat").anagram().is_ok());

    let at_least =
        |length| Generator::new(&common_solver().rules(Rules::BOGGLE.min_length(length)), 1);
    assert_mentions(at_least(10).cube().unwrap_err(), "the minimum length is 10");
    assert_mentions(at_least(30).bee().unwrap_err(), "the minimum length is 30");
    assert!(at_least(10).bee().unwrap().key[0].len() >= 10);
}

#[test]
fn a_slur_is_never_in_the_key_of_a_box() {
    let solver = solver_of(&format!("{} overthink", rot13("qntb")));
    assert_mentions(Generator::new(&solver, 1).boxed().unwrap_err(), "no two words make a box");
    assert!(Generator::new(&solver_of("cargo overthink"), 1).boxed().is_ok());
}

#[test]
fn letters_that_spell_an_avoided_word_in_every_order_are_not_printed() {
    // These are too short to be answers, so only the order of the letters can show them.
    let solver = solver_of("noon").rules(Rules::BOGGLE.min_length(4));
    let avoided = ["noo", "oon", "ono", "non", "nno", "onn"];
    let generator = avoided.into_iter().fold(Generator::new(&solver, 1), Generator::avoid);
    assert_mentions(generator.size((1, 4)).anagram().unwrap_err(), "free of rude or avoided words");
}

#[test]
fn constraints_overrule_what_an_editor_would_ask() {
    let mut large = Generator::new(&common_solver(), 1).min_words(200);
    assert!(scorer("common").words(&large.bee().unwrap().puzzle).unwrap().len() >= 200);

    assert!(sorted_tiles(&english_generator().include("sunrise").bee().unwrap()).contains('s'));
    for word in ["braggarts", "concubine"] {
        assert_eq!(key_words(&mut english_generator().include(word), 1), [word]);
    }
}

#[test]
fn a_minimum_length_or_a_word_to_include_does_not_make_a_run_repeat() {
    let long_words = Solver::new(&Dictionary::common()).rules(Rules::BOGGLE.min_length(8));
    let mut including = english_generator().include("tree");
    let bees: HashSet<_> = (0..120).map(|_| sorted_tiles(&including.bee().unwrap())).collect();
    assert_eq!(bees.len(), 120);
    let cubes = HashSet::<String>::from_iter(key_words(&mut Generator::new(&long_words, 1), 120));
    assert_eq!(cubes.len(), 120);
}

#[test]
fn an_innocent_word_to_include_brings_no_key_word_that_a_school_would_not_print() {
    let mut generator = Generator::new(&common_solver(), 1).include("sixty");
    assert_mentions(
        generator.cube().unwrap_err(),
        "has the words to include: the dictionary's familiar",
    );
}

#[test]
fn a_request_that_only_unusual_puzzles_meet_says_how_to_allow_them() {
    // Only the letters of "husband" are left, and one of them is S.
    let others = ('a'..='z').filter(|&letter| !"husband".contains(letter));
    let mut generator = english_generator().without_letters(&String::from_iter(others));
    assert_mentions(generator.bee().unwrap_err(), "ask for a least or a most number of words");
    assert_eq!(generator.min_words(1).bee().unwrap().key, ["husband"]);
}

#[test]
fn a_year_of_puzzles_has_no_slur_among_its_answers() {
    let slurs = solver_of(&["avttre", "qntb", "puvax"].map(rot13).join(" "));
    for game in [Game::Cube, Game::Bee] {
        let mut generator = english_generator();
        for _ in 0..365 {
            let puzzle = generator.puzzle(game).unwrap().puzzle;
            assert!(slurs.solve(&puzzle).unwrap().words().is_empty(), "{puzzle}");
        }
    }
}

#[test]
fn an_english_list_of_the_users_gives_its_fairest_key_words_first() {
    let solver = solver_of("concubine dulcitude imbroglio chocolate");
    let expected = ["chocolate", "imbroglio", "dulcitude", "concubine"];
    assert_eq!(key_words(&mut Generator::new(&solver, 1), 4), expected);
}

#[test]
fn a_list_in_another_language_is_used_whole() {
    let solver = solver_of("chocolat chocolats fenêtres bibliothèque ballonnet");
    let mut keys = key_words(&mut Generator::new(&solver, 1), 2);
    keys.sort();
    assert_eq!(keys, ["ballonnet", "chocolats"]);
}

#[test]
fn an_obscene_word_with_the_same_letters_rules_out_a_key_word() {
    let solver = solver_of(&format!("hits {} cats", rot13("fuvg")));
    for seed in 0..10 {
        assert_eq!(Generator::new(&solver, seed).size((1, 4)).bee().unwrap().key, ["cats"]);
    }
}

#[test]
fn puzzles_have_the_grade_that_was_asked_for_and_easier_ones_more_basic_answers() {
    let mut basic = scorer("basic");
    let mut standard = scorer("standard");
    for game in [Game::Board, Game::Cube, Game::Bee] {
        let mut basic_percents = Vec::new();
        for &grade in Grade::ALL {
            let mut generator = english_generator().grade(grade);
            let mut basic_answers = 0;
            let mut answers = 0;
            for _ in 0..20 {
                let generated = generator.puzzle(game).unwrap();
                assert_eq!(generator.grade_of(&generated).unwrap(), grade);
                basic_answers += basic.words(&generated.puzzle).unwrap().len();
                answers += standard.words(&generated.puzzle).unwrap().len();
            }
            basic_percents.push(100 * basic_answers / answers);
        }
        assert!(
            basic_percents.is_sorted_by(|easier, harder| easier > harder),
            "{basic_percents:?}"
        );
    }
}

#[test]
fn each_grade_has_about_a_third_of_the_usual_puzzles() {
    for game in [Game::Board, Game::Cube, Game::Bee, Game::Anagram] {
        let mut generator = english_generator();
        let mut grades = Vec::new();
        for _ in 0..400 {
            let generated = generator.puzzle(game).unwrap();
            grades.push(generator.grade_of(&generated).unwrap());
        }
        for grade in Grade::ALL {
            let count = grades.iter().filter(|&other| other == grade).count();
            assert!((90..=180).contains(&count), "{count} of 400 are {grade}");
        }
    }
}

#[test]
fn a_box_has_the_grade_that_was_asked_for() {
    for &grade in Grade::ALL {
        let mut generator = Generator::new(&common_solver(), 1).grade(grade);
        let generated = generator.boxed().unwrap();
        assert_eq!(generator.grade_of(&generated).unwrap(), grade);
    }
}

#[test]
fn a_grade_needs_a_built_in_dictionary() {
    let error = Generator::new(&solver_of("cat"), 1).grade(Grade::Easy).board().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
    assert_mentions(error, "built-in");
}

#[test]
fn a_classroom_puzzle_has_no_word_that_a_school_would_not_print() {
    let classroom = Dictionary::english().classroom().without(["pee", "wee", "poo"]).unwrap();
    let mut english = scorer("english");
    for game in [Game::Board, Game::Cube, Game::Bee, Game::Boxed] {
        let mut generator = Generator::new(&common_solver(), 1).classroom(true);
        for _ in 0..10 {
            let puzzle = generator.puzzle(game).unwrap().puzzle;
            let mut answers = english.words(&puzzle).unwrap();
            assert!(answers.all(|word| classroom.contains(word).unwrap()), "{puzzle}");
        }
    }
}
