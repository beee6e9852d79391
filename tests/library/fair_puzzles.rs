//! What the generator asks of a puzzle unbidden, and its grades.

use std::collections::HashSet;

use gridwords::{
    Bee, Cube, Dictionary, ErrorKind, Generator, Grade, Puzzle, Rules, Scorer, Solver,
};

use crate::built_in::rot13;
use crate::{assert_mentions, common_solver, solver_of};

const FIVE_YEARS: usize = 1_827;

fn english_generator() -> Generator {
    Generator::new(&Solver::new(&Dictionary::english()), 1)
}

fn scorer(name: &str) -> Scorer {
    Scorer::new(&Solver::new(&name.parse::<gridwords::Level>().unwrap().dictionary().clean()))
}

fn next_cube(generator: &mut Generator) -> Puzzle {
    generator.cube().unwrap().parse::<Cube>().unwrap().into()
}

fn next_bee(generator: &mut Generator) -> Puzzle {
    generator.bee().unwrap().parse::<Bee>().unwrap().into()
}

fn next_board(generator: &mut Generator) -> Puzzle {
    generator.board().unwrap().into()
}

/// The key words of the next `count` cubes.
fn key_words(generator: &mut Generator, count: usize) -> Vec<String> {
    let mut words = Vec::new();
    for _ in 0..count {
        let cube = next_cube(generator);
        words.push(generator.key_word(&cube).unwrap().unwrap());
    }
    words
}

#[test]
fn five_years_of_puzzles_have_different_letters_and_fair_key_words() {
    let allowed = Dictionary::common().classroom().without_plurals();
    for next in [next_cube, next_bee] {
        let mut generator = english_generator();
        let mut key_words = HashSet::new();
        for _ in 0..FIVE_YEARS {
            let puzzle = next(&mut generator);
            let key_word = generator.key_word(&puzzle).unwrap().unwrap();
            assert!(allowed.contains(&key_word).unwrap(), "{key_word}");
            assert!(key_words.insert(key_word), "{puzzle} is a repeat");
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
        let bee = next_bee(&mut generator);
        assert!(!bee.to_string().contains('s'), "{bee}");
        assert!((20..=80).contains(&standard.words(&bee).unwrap().len()), "{bee}");
    }
}

#[test]
fn constraints_overrule_what_an_editor_would_ask() {
    let mut large = Generator::new(&common_solver(), 1).min_words(200);
    assert!(scorer("common").words(&next_bee(&mut large)).unwrap().len() >= 200);

    assert!(english_generator().include("sunrise").bee().unwrap().contains('s'));
    for word in ["braggarts", "concubine"] {
        assert_eq!(key_words(&mut english_generator().include(word), 1), [word]);
    }
}

#[test]
fn a_minimum_length_or_a_word_to_include_does_not_make_a_run_repeat() {
    let long_words = Solver::new(&Dictionary::common()).rules(Rules::BOGGLE.min_length(8));
    let mut including = english_generator().include("tree");
    let bees = HashSet::<Vec<char>>::from_iter((0..120).map(|_| {
        let mut letters = Vec::from_iter(including.bee().unwrap().chars());
        letters.sort_unstable();
        letters
    }));
    assert_eq!(bees.len(), 120);
    let cubes = HashSet::<String>::from_iter(key_words(&mut Generator::new(&long_words, 1), 120));
    assert_eq!(cubes.len(), 120);
}

#[test]
fn an_innocent_word_to_include_brings_no_key_word_that_a_school_would_not_print() {
    let mut generator = Generator::new(&common_solver(), 1).include("sixty");
    assert_mentions(generator.cube().unwrap_err(), "no suitable word");
}

#[test]
fn an_english_list_of_the_users_gives_its_fairest_key_words_first() {
    let solver = solver_of("concubine dulcitude knuckling imbroglio chocolate");
    let expected = ["chocolate", "imbroglio", "knuckling", "dulcitude", "concubine"];
    assert_eq!(key_words(&mut Generator::new(&solver, 1), 5), expected);
}

#[test]
fn another_language_gives_its_words_without_endings_first() {
    let solver = solver_of("chocolat chocolats fenêtres bibliothèque ballonnet");
    assert_eq!(key_words(&mut Generator::new(&solver, 1), 2), ["ballonnet", "chocolats"]);
}

#[test]
fn an_obscene_word_with_the_same_letters_rules_out_a_key_word() {
    let solver = solver_of(&format!("hits {} cats", rot13("fuvg")));
    for seed in 0..10 {
        let letters = Generator::new(&solver, seed).size((1, 4)).bee().unwrap();
        assert!(letters.contains('c'), "{letters}");
    }
}

#[test]
fn puzzles_have_the_grade_that_was_asked_for_and_easier_ones_more_basic_answers() {
    let mut basic = scorer("basic");
    let mut standard = scorer("standard");
    for next in [next_board, next_cube, next_bee] {
        let mut basic_percents = Vec::new();
        for &grade in Grade::ALL {
            let mut generator = english_generator().grade(grade);
            let mut basic_answers = 0;
            let mut answers = 0;
            for _ in 0..20 {
                let puzzle = next(&mut generator);
                let key_word = generator.key_word(&puzzle).unwrap();
                assert_eq!(generator.grade_of(&puzzle, key_word.as_deref()).unwrap(), grade);
                basic_answers += basic.words(&puzzle).unwrap().len();
                answers += standard.words(&puzzle).unwrap().len();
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
    for next in [next_board, next_cube, next_bee] {
        let mut generator = english_generator();
        let mut grades = Vec::new();
        for _ in 0..400 {
            let puzzle = next(&mut generator);
            let key_word = generator.key_word(&puzzle).unwrap();
            grades.push(generator.grade_of(&puzzle, key_word.as_deref()).unwrap());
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
        let (sides, key) = generator.boxed().unwrap();
        assert_eq!(generator.grade_of(&Puzzle::boxed(&sides).unwrap(), Some(&key)).unwrap(), grade);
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
    let next_box =
        |generator: &mut Generator| Puzzle::boxed(&generator.boxed().unwrap().0).unwrap();
    let classroom = Dictionary::english().classroom().without(["pee", "wee", "poo"]).unwrap();
    let mut english = scorer("english");
    for next in [next_board, next_cube, next_bee, next_box] {
        let mut generator = Generator::new(&common_solver(), 1).classroom(true);
        for _ in 0..10 {
            let puzzle = next(&mut generator);
            let mut answers = english.words(&puzzle).unwrap();
            assert!(answers.all(|word| classroom.contains(word).unwrap()), "{puzzle}");
        }
    }
}
