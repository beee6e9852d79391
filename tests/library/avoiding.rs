//! Keeping rude words, avoided words and letters out of generated puzzles.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwords::record::Game;
use gridwords::{Dice, Dictionary, ErrorKind, Generator, Rules, Solver};

use crate::{
    assert_mentions, common_solver, solver_of, solver_of_list, sorted_tiles, tiles, words_of,
};

/// The words that `clean` removes. Tests count them, and do not print them.
pub(crate) static RUDE: LazyLock<Dictionary> = LazyLock::new(|| {
    let clean = Dictionary::english().clean();
    let mut words = words_of(&Dictionary::english());
    words.retain(|word| !clean.contains(word).unwrap());
    Dictionary::from_words(words).unwrap()
});

pub(crate) fn rude_word_of_four_letters() -> String {
    words_of(&RUDE).into_iter().find(|word| word.len() == 4).unwrap()
}

/// The number of rude words on the next `count` boards, if they are played under `rules`.
fn rude_words_on_boards(mut generator: Generator, count: usize, rules: Rules) -> usize {
    let solver = Solver::new(&RUDE).rules(rules);
    let mut rude_words = 0;
    for _ in 0..count {
        rude_words += solver.boggle(&generator.board().unwrap()).unwrap().words().len();
    }
    rude_words
}

#[test]
fn clean_boards_of_any_size_have_nothing_rude() {
    // A player can see a rude word that the rules do not count, such as a short or a backwards
    // one. So some boards are searched under looser rules than they were made for.
    let strict = Rules::WORD_SEARCH.backwards(false).diagonals(false).min_length(6);
    for (made_for, searched_under, side, count) in [
        (Rules::BOGGLE, Rules::BOGGLE, 4, 200),
        (Rules::BIG, Rules::BOGGLE, 5, 50),
        (Rules::BOGGLE, Rules::BOGGLE, 60, 1),
        (strict, Rules::WORD_SEARCH, 60, 1),
    ] {
        let generator = || Generator::new(&common_solver().rules(made_for), 1).size((side, side));
        let usual = rude_words_on_boards(generator(), count, searched_under);
        let clean = rude_words_on_boards(generator().clean(true), count, searched_under);
        assert!(usual > 0, "{made_for} at {side} had nothing to clean");
        assert_eq!(clean, 0, "{made_for} at {side}");
    }
}

fn rude_words_in_cubes_and_bees(mut generator: Generator) -> usize {
    let solver = Solver::new(&RUDE);
    let mut rude_words = 0;
    for game in [Game::Cube, Game::Bee] {
        for _ in 0..100 {
            let puzzle = generator.puzzle(game).unwrap().puzzle;
            rude_words += solver.solve(&puzzle).unwrap().words().len();
        }
    }
    rude_words
}

#[test]
fn clean_cubes_and_bees_have_nothing_rude() {
    let generator = || Generator::new(&common_solver(), 1);
    assert!(rude_words_in_cubes_and_bees(generator()) > 0, "there was nothing to clean");
    assert_eq!(rude_words_in_cubes_and_bees(generator().clean(true)), 0);
}

#[test]
fn an_avoided_word_that_no_board_can_lack_is_an_error_even_if_it_is_too_short_to_count() {
    // The dictionary has only the letter A, and Big Boggle counts words of four letters or more.
    for rules in [Rules::BOGGLE, Rules::BIG] {
        let mut generator = Generator::new(&solver_of("aaaa").rules(rules), 1).avoid("aaa");
        assert_eq!(generator.board().unwrap_err().kind(), ErrorKind::Unmet);
    }
}

fn sorted_letters(text: &str) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    letters.sort_unstable();
    String::from_iter(letters)
}

/// Every choice of one face from each die, with the letters of each choice sorted.
fn every_roll(dice: &[&str]) -> Vec<String> {
    let mut rolls = vec![String::new()];
    for die in dice {
        let mut longer = Vec::new();
        for roll in &rolls {
            for face in die.chars() {
                longer.push(sorted_letters(&format!("{roll}{face}")));
            }
        }
        rolls = longer;
    }
    rolls
}

#[test]
fn a_board_that_avoids_words_is_still_a_roll_of_its_dice_and_has_enough_words() {
    let faces = ["ta", "es", "ac", "tr"];
    let rolls = every_roll(&faces);
    let dice = Dice::parse(&faces.join("\n"), &Rules::BOGGLE).unwrap();
    let solver = common_solver();
    let mut generator =
        Generator::new(&solver, 1).dice(dice).avoid("tea").avoid("set").min_words(5);

    for _ in 0..30 {
        let board = generator.board().unwrap();
        assert!(rolls.contains(&sorted_letters(&tiles(&board).concat())), "{board}");
        let solution = solver.boggle(&board).unwrap();
        assert!(solution.words().len() >= 5, "{board}");
        assert!(solution.get("tea").is_none(), "{board}");
        assert!(solution.get("set").is_none(), "{board}");
    }
}

#[test]
fn letters_can_be_left_out_of_boards_and_bees() {
    let solver = common_solver();
    for size in [(3, 3), (4, 4), (5, 5)] {
        let mut generator = Generator::new(&solver, 1).size(size).without_letters("A, e,u");
        for _ in 0..300 {
            let board = generator.board().unwrap().to_string();
            assert!(!board.contains(['a', 'e', 'u']), "{board}");
        }
    }

    let mut generator = Generator::new(&solver, 1).without_letters("se");
    for _ in 0..50 {
        let bee = sorted_tiles(&generator.bee().unwrap());
        assert!(!bee.contains(['s', 'e']), "{bee}");
    }

    // Now A is left out as well as S and E, and one of the big dice is AAEEEE.
    let mut generator = generator.without_letters("a").dice(Dice::named("big").unwrap());
    assert_mentions(generator.board().unwrap_err(), "too few dice");
}

/// Whether `word` is an answer of the cube that has these letters and this centre.
fn is_answer(word: &str, letters: &str, centre: char) -> bool {
    let has_enough = |letter| word.matches(letter).count() <= letters.matches(letter).count();
    word.contains(centre) && word.chars().all(has_enough)
}

/// Whether some centre gives a cube of five `letters` at least four answers, exactly one of which
/// uses every letter, and none of which is "rate".
fn makes_an_allowed_cube(letters: &str, words: &[String]) -> bool {
    letters.chars().any(|centre| {
        let answers: Vec<_> =
            words.iter().filter(|word| is_answer(word, letters, centre)).collect();
        let pangrams = answers.iter().filter(|word| word.len() == 5).count();
        answers.len() >= 4 && pangrams == 1 && !is_answer("rate", letters, centre)
    })
}

#[test]
fn every_allowed_set_of_letters_comes_once_before_any_comes_again() {
    let mut words = words_of(&Dictionary::common());
    words.retain(|word| (4..=5).contains(&word.len()));
    words.retain(|word| word.chars().all(|letter| "aeilprst".contains(letter)));

    let mut expected = BTreeSet::new();
    for word in &words {
        if word.len() == 5 && makes_an_allowed_cube(word, &words) {
            expected.insert(sorted_letters(word));
        }
    }
    assert!(expected.len() > 10);

    let solver = solver_of_list(&words);
    let mut generator =
        Generator::new(&solver, 3).size((1, 5)).unique(true).min_words(4).avoid("rate");
    for _ in 0..3 {
        let mut generated = BTreeSet::new();
        for _ in 0..expected.len() {
            generated.insert(sorted_tiles(&generator.cube().unwrap()));
        }
        assert_eq!(generated, expected);
    }
}
