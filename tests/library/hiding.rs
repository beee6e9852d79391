//! Generating boards that hide a list of words along paths.

use gridwords::{Board, Dice, Dictionary, ErrorKind, Generator, Rules};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::avoiding::{RUDE, rude_word_of_four_letters};
use crate::strategies::{cases, for_all, one_of, text, variant};
use crate::{assert_mentions, common_solver, solver_of, solver_of_list, texts, tiles, words_of};

/// A generator that hides `words`, which are separated by spaces.
fn hiding(words: &str, rules: Rules, seed: u64) -> Generator {
    let mut generator = Generator::new(&common_solver().rules(rules), seed);
    for word in words.split(' ') {
        generator = generator.hide(word);
    }
    generator
}

fn avoiding(mut generator: Generator, words: &[String]) -> Generator {
    for word in words {
        generator = generator.avoid(word);
    }
    generator
}

/// A made-up word of three letters or more. There are few endings, so words often overlap.
fn made_up_word() -> impl Strategy<Value = String> {
    let start = text(&["a", "e", "s", "t", "r", "q", "qu", "ж"], 4);
    (start, one_of(&["ta", "se", "rr"])).prop_map(|(start, ending)| start + ending)
}

#[test]
fn hidden_words_are_found_and_avoided_ones_are_not_under_any_rules() {
    let presets = [Rules::BOGGLE, Rules::WORD_HUNT];
    let inputs = (vec(made_up_word(), 4), vec(made_up_word(), 6), variant(&presets), 0..100_u64);

    let mut boards_made = 0;
    for_all(cases(90), inputs, |(hidden, avoided, variant, seed)| {
        let rules = variant.rules();
        let board = match avoiding(hiding(&hidden.join(" "), rules, seed), &avoided).board() {
            Ok(board) => board,
            Err(error) => {
                // The only good reason to fail is that a hidden word spells an avoided one.
                assert!(error.to_string().ends_with("to be avoided"), "{error}");
                return;
            }
        };
        assert_eq!(Board::parse(&board.to_string(), &rules).unwrap(), board);

        let solver = solver_of_list(hidden.iter().chain(&avoided)).rules(rules);
        let mut expected = hidden;
        expected.sort();
        expected.dedup();
        assert_eq!(texts(&solver.boggle(&board).unwrap()), expected, "{board}");
        boards_made += 1;
    });
    assert!(boards_made > 50, "only {boards_made} lists could be hidden");
}

#[test]
fn a_word_search_of_chosen_words_is_left_to_its_own_maker() {
    let including = Generator::new(&common_solver().rules(Rules::WORD_SEARCH), 1).include("cat");
    for mut generator in [including, hiding("cat", Rules::WORD_SEARCH, 1)] {
        assert_mentions(generator.board().unwrap_err(), "make a word search");
    }
}

#[test]
fn without_a_size_the_board_is_the_smallest_square_that_holds_the_words() {
    let side = |words, rules| hiding(words, rules, 1).board().unwrap().rows();
    assert_eq!(side("bat ore woe", Rules::BOGGLE), 3);
    // Twelve different letters do not fit in nine cells.
    assert_eq!(side("bat ore win sum", Rules::BOGGLE), 4);
    // Qu is one tile in Boggle, and two in Word Hunt.
    assert_eq!(side("quits", Rules::BOGGLE), 2);
    assert_eq!(side("quits", Rules::WORD_HUNT), 3);
    assert_eq!(side("red green blue yellow pink", Rules::BOGGLE), 4);
}

#[test]
fn words_in_another_alphabet_are_surrounded_by_their_own_letters() {
    let board = hiding("Волга Урал", Rules::BOGGLE, 1).board().unwrap();
    assert!(tiles(&board).iter().all(|tile| "волгаур".contains(tile)), "{board}");
}

#[test]
fn a_square_that_is_too_small_for_the_other_constraints_is_named() {
    let mut generator = hiding("Oslo", Rules::BOGGLE, 1).min_words(40);
    assert_mentions(generator.board().unwrap_err(), "no 2x2 board with at least 40 words");

    let board = generator.size((4, 4)).board().unwrap();
    assert!(common_solver().boggle(&board).unwrap().words().len() >= 39);
    assert_eq!(texts(&solver_of("oslo").boggle(&board).unwrap()), ["oslo"]);
}

#[test]
fn a_word_that_cannot_be_hidden_is_named() {
    let with = |words| hiding(words, Rules::BOGGLE, 1);
    let rude_word = RUDE.words().next().unwrap().unwrap();
    for (mut generator, cause) in [
        (with("cat Jupiter").size((2, 3)), r#"no room for "Jupiter""#),
        (with("cat Io"), r#""Io": it is too short"#),
        (with("cat R2D2"), r#""R2D2": it has "2""#),
        (with("Stop").avoid("POT"), r#""Stop": it also spells "pot""#),
        (with("cat").without_letters("T"), r#""cat": it has "t""#),
        (with("cat").hide(&rude_word).clean(true), "it is rude"),
    ] {
        assert_mentions(generator.board().unwrap_err(), cause);
    }
}

#[test]
fn an_error_about_one_word_carries_it_as_written() {
    let with = |words| hiding(words, Rules::BOGGLE, 1);
    let including = |word| Generator::new(&common_solver(), 1).include(word);
    let long_word = "Ab".repeat(200);
    for (mut generator, word) in [
        (with("cat Jupiter").size((2, 3)), "Jupiter"),
        (including("Fork").dice(Dice::named("new").unwrap()), "Fork"),
        (including("Zorblax"), "Zorblax"),
        (with("cat Io"), "Io"),
        (with("cat R2D2"), "R2D2"),
        (with("cat").hide(&long_word), &long_word),
        (with("cat Stop").avoid("stop"), "Stop"),
        (with("cat Stop").avoid("pot"), "Stop"),
        (with("cat Dog").without_letters("g"), "Dog"),
    ] {
        assert_eq!(generator.board().unwrap_err().word(), Some(word));
    }
    assert_eq!(including("Zorblax").cube().unwrap_err().word(), Some("Zorblax"));
    assert_eq!(with("cat").min_words(2).max_words(1).board().unwrap_err().word(), None);
}

#[test]
fn a_cube_cannot_hide_words() {
    let error = hiding("cat", Rules::BOGGLE, 1).cube().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Invalid);
}

#[test]
fn a_clean_board_may_hide_an_innocent_word_that_has_a_rude_one_inside_it() {
    let rude = rude_word_of_four_letters();
    let innocent = format!("zz{rude}zz");
    let board = hiding(&innocent, Rules::BOGGLE, 1).clean(true).board().unwrap();
    assert_eq!(texts(&solver_of(&innocent).boggle(&board).unwrap()), [innocent]);
}

#[test]
fn a_word_is_laid_straight_if_a_tight_bend_would_spell_an_avoided_word() {
    let word = "abcdefghij";
    // If the path bends so that B touches D, the board spells "abd", and so on along the word.
    let shortcuts = ["abd", "bce", "cdf", "deg", "efh", "fgi", "ghj"].map(String::from);
    let solver = solver_of(&format!("{word} {}", shortcuts.join(" ")));
    for seed in 0..3 {
        let generator = hiding(word, Rules::BOGGLE, seed).size((12, 12));
        let board = avoiding(generator, &shortcuts).board().unwrap();
        assert_eq!(texts(&solver.boggle(&board).unwrap()), [word]);
    }
}

/// 150 words of 4 to 10 letters, from all through `common`.
fn long_list() -> Vec<String> {
    let mut words = words_of(&Dictionary::common().classroom());
    words.retain(|word| (4..=10).contains(&word.len()));
    let step = words.len() / 150;
    words.into_iter().step_by(step).take(150).collect()
}

#[test]
fn a_long_list_is_hidden_on_a_small_board_with_no_avoided_word() {
    // Paths spell these by accident all the time. The first has a Qu tile in its middle.
    let avoided = ["aqua", "tsea", "iei", "oeo", "rnl", "eraei"].map(String::from);
    let mut words = long_list();
    words.retain(|word| {
        let reversed: String = word.chars().rev().collect();
        !avoided.iter().any(|avoided| word.contains(avoided) || reversed.contains(avoided))
    });
    let generator = avoiding(hiding(&words.join(" "), Rules::BOGGLE, 1), &avoided);

    for (mut generator, most_rows) in [(generator.clone(), 27), (generator.size((60, 60)), 60)] {
        let board = generator.board().unwrap();
        assert!(board.rows() <= most_rows, "{} rows", board.rows());
        let solution = solver_of_list(words.iter().chain(&avoided)).boggle(&board).unwrap();
        assert_eq!(texts(&solution), words);
    }
}

#[test]
fn a_list_past_the_limit_is_refused() {
    let cats = |count| hiding(&vec!["cat"; count].join(" "), Rules::BOGGLE, 1).board();
    assert_eq!(cats(200).unwrap().rows(), 2);
    for count in [501, 5_000] {
        assert_eq!(cats(count).unwrap_err().kind(), ErrorKind::TooLarge);
    }
}
