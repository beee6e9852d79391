//! Hiding words on puzzles, and keeping words and letters off them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use gridwords::{Board, Dice, Dictionary, ErrorKind, Generator, Rules, Solver};

use crate::generating::{common, tiles};
use crate::random::Random;
use crate::{solver_of, texts};

/// No test prints one of these: they are only counted.
static RUDE: LazyLock<Dictionary> = LazyLock::new(|| {
    let (english, clean) = (Dictionary::english(), Dictionary::english().clean());
    let words = english.words().map(Result::unwrap);
    Dictionary::from_words(words.filter(|word| !clean.contains(word).unwrap())).unwrap()
});

fn rude_words_on(board: &Board, rules: Rules) -> usize {
    Solver::new(&RUDE).rules(rules).boggle(board).unwrap().words().len()
}

fn hiding(words: &str, rules: Rules, seed: u64) -> Generator {
    words.split(' ').fold(Generator::new(&common().rules(rules), seed), Generator::hide)
}

/// In how many places `word` runs in any straight line. A palindrome's two readings are one place.
fn places_of(word: &str, board: &Board) -> usize {
    let mut places = BTreeSet::new();
    for cell in 0..board.rows() * board.columns() {
        for direction in (0..9).filter(|&direction| direction != 4) {
            let at = |step: isize| {
                let row = (cell / board.columns()).wrapping_add_signed(step * (direction / 3 - 1));
                (row, (cell % board.columns()).wrapping_add_signed(step * (direction % 3 - 1)))
            };
            let cells = Vec::from_iter((0..word.chars().count() as isize).map(at));
            let letters = cells.iter().map(|&(row, column)| board.tile(row, column));
            if letters.collect::<Option<String>>().is_some_and(|letters| letters == word) {
                places.insert(BTreeSet::from_iter(cells));
            }
        }
    }
    places.len()
}

#[test]
fn hidden_words_are_found_and_avoided_ones_are_not_under_any_rules() {
    let (mut random, mut made) = (Random::new(5), 0);
    for seed in 0..80 {
        let game =
            random.pick(&[Rules::BOGGLE, Rules::WORD_HUNT, Rules::WORD_SEARCH, Rules::WORD_SEARCH]);
        let mut is_on = || random.below(3) == 0;
        let rules = game.wrap(is_on()).reuse(is_on()).diagonals(!is_on()).backwards(!is_on());
        let mut word = || {
            random.text(&["a", "e", "s", "t", "r", "q", "qu", "ж"], 4)
                + random.pick(&["ta", "se", "rr"])
        };
        let (hidden, avoided) =
            ([(); 4].map(|()| word()).join(" "), [(); 6].map(|()| word()).join(" "));
        let board =
            match avoided.split(' ').fold(hiding(&hidden, rules, seed), Generator::avoid).board() {
                Ok(board) => board,
                Err(error) => {
                    assert!(
                        error.to_string().ends_with("to be avoided"),
                        "{hidden} / {avoided}: {error}"
                    );
                    continue;
                }
            };
        assert_eq!(Board::parse(&board.to_string(), &rules).unwrap(), board);
        let found = solver_of(&format!("{hidden} {avoided}")).rules(rules).boggle(&board).unwrap();
        assert_eq!(
            texts(&found),
            Vec::from_iter(BTreeSet::from_iter(hidden.split(' '))),
            "{board} under {rules:?}"
        );
        made += 1;
    }
    assert!(made > 50, "only {made} lists could be hidden");
}

#[test]
fn a_word_search_has_each_word_once() {
    for words in
        ["cat act", "level noon", "category cat ego", "stop pots top", "aaa", "кот ток крот"]
    {
        for seed in 0..5 {
            let generator = hiding(words, Rules::WORD_SEARCH, seed);
            for mut generator in [generator.clone().size((9, 14)), generator] {
                let board = generator.board().unwrap();
                assert!(
                    words.split(' ').all(|word| places_of(word, &board) == 1),
                    "{words} in {board}"
                );
            }
        }
    }
}

#[test]
fn the_square_is_the_smallest_and_has_only_the_words_letters() {
    let board = |words, rules| hiding(words, rules, 1).board().unwrap();
    assert_eq!(board("bat ore woe", Rules::WORD_SEARCH).rows(), 3);
    assert_eq!(board("bat ore win sum", Rules::WORD_SEARCH).rows(), 4);
    assert_eq!(board("quits", Rules::BOGGLE).rows(), 2);
    assert_eq!(board("quits", Rules::WORD_HUNT).rows(), 3);
    assert_eq!(board("red green blue yellow pink", Rules::BOGGLE).rows(), 4);
    assert!(
        tiles(&board("Волга Урал", Rules::WORD_SEARCH)).iter().all(|tile| "волгаур".contains(tile))
    );
}

#[test]
fn the_square_grows_for_the_rest_of_the_order() {
    let board = hiding("Oslo", Rules::BOGGLE, 1).min_words(40).board().unwrap();
    assert!(common().boggle(&board).unwrap().words().len() >= 40);
    assert_eq!(texts(&solver_of("oslo").boggle(&board).unwrap()), ["oslo"]);
}

#[test]
fn a_word_that_cannot_be_hidden_is_named() {
    let fault = |mut generator: Generator| generator.board().unwrap_err().to_string();
    let with = |words| hiding(words, Rules::WORD_SEARCH, 1);
    assert!(fault(with("cat Jupiter").size((5, 6))).contains(r#"no room for "Jupiter""#));
    assert!(fault(with("cat Io")).contains(r#""Io": it is too short"#));
    assert!(fault(with("cat R2D2")).contains(r#""R2D2": it has "2""#));
    assert!(fault(with("Stop").avoid("POT")).contains(r#""Stop": it shows "pot""#));
    assert!(fault(with("cat").without_letters("T")).contains(r#""cat": it has "t""#));
    let rude = RUDE.words().next().unwrap().unwrap();
    assert!(fault(with("cat").hide(&rude).clean(true)).contains("it is rude"));
    assert_eq!(with("cat").cube().unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn clean_boards_of_any_size_have_nothing_rude() {
    let narrow = Rules::WORD_SEARCH.backwards(false).diagonals(false).min_length(6);
    for (rules, seen_by, side, count) in [
        (Rules::BOGGLE, Rules::BOGGLE, 4, 200),
        (Rules::BIG, Rules::BOGGLE, 5, 50),
        (Rules::BOGGLE, Rules::BOGGLE, 60, 1),
        (narrow, Rules::WORD_SEARCH, 60, 1),
    ] {
        let rude_words = |is_clean| {
            let mut generator =
                Generator::new(&common().rules(rules), 1).size((side, side)).clean(is_clean);
            (0..count).map(|_| rude_words_on(&generator.board().unwrap(), seen_by)).sum::<usize>()
        };
        assert!(rude_words(false) > 0 && rude_words(true) == 0, "{rules} at {side}");
    }
}

#[test]
fn an_innocent_word_may_have_a_rude_one_within_it() {
    let short = RUDE.words().map(Result::unwrap).find(|word| word.len() == 4).unwrap();
    let word = format!("zz{short}zz");
    let board = hiding(&word, Rules::WORD_SEARCH, 1).clean(true).size((20, 20)).board().unwrap();
    assert_eq!((places_of(&word, &board), places_of(&short, &board)), (1, 1));
    assert!(hiding(&word, Rules::BOGGLE, 1).clean(true).board().is_ok());
}

#[test]
fn a_word_is_laid_straight_if_curled_up_it_would_spell_an_avoided_one() {
    let word = "abcdefghij";
    // Every three letters that would touch at a bend.
    let bends = (0..7).map(|at| format!("{}{}", &word[at..at + 2], &word[at + 3..at + 4]));
    let avoided = Vec::from_iter(bends).join(" ");
    for seed in 0..3 {
        let generator = hiding(word, Rules::BOGGLE, seed).size((12, 12));
        let board = avoided.split(' ').fold(generator, Generator::avoid).board().unwrap();
        assert_eq!(texts(&solver_of(&format!("{word} {avoided}")).boggle(&board).unwrap()), [word]);
    }
}

#[test]
fn what_the_rules_do_not_count_is_let_be_if_it_must() {
    let generator = |rules| Generator::new(&solver_of("aaaa").rules(rules), 1).avoid("aaa").board();
    assert_eq!(tiles(&generator(Rules::BIG).unwrap()), ["a"; 25]);
    assert_eq!(generator(Rules::BOGGLE).unwrap_err().kind(), ErrorKind::Unmet);
}

#[test]
fn a_mended_board_is_still_a_roll_of_its_dice_and_meets_its_counts() {
    let dice = Dice::parse("ta\nes\nac\ntr", &Rules::BOGGLE).unwrap();
    let mut generator =
        Generator::new(&common(), 1).dice(dice).avoid("tea").avoid("set").min_words(5);
    let rolls = Vec::from_iter((0..16).map(|roll: usize| {
        let mut faces =
            Vec::from_iter((0..4).map(|die| &"taesactr"[2 * die + (roll >> die & 1)..][..1]));
        faces.sort_unstable();
        faces
    }));
    for _ in 0..30 {
        let board = generator.board().unwrap();
        let (mut faces, found) = (tiles(&board), common().boggle(&board).unwrap());
        faces.sort_unstable();
        assert!(rolls.iter().any(|roll| *roll == faces), "{board}");
        assert!(found.words().len() >= 5 && found.get("tea").or(found.get("set")).is_none());
    }
}

#[test]
fn letters_are_left_out_of_everything() {
    for size in [(3, 3), (4, 4), (5, 5)] {
        let mut generator = Generator::new(&common(), 1).size(size).without_letters("A, e,u");
        assert!(
            (0..300).all(|_| !generator.board().unwrap().to_string().contains(['a', 'e', 'u']))
        );
    }
    let mut generator = Generator::new(&common(), 1).without_letters("se");
    assert!((0..50).all(|_| !generator.bee().unwrap().contains(['s', 'e'])));
    let named = generator.without_letters("a").dice(Dice::named("big").unwrap()).board();
    assert!(named.unwrap_err().to_string().contains("too few dice"));
}

#[test]
fn clean_cubes_and_bees_have_nothing_rude() {
    let judge = Solver::new(&RUDE);
    let rude_words = |is_clean| {
        let mut generator = Generator::new(&common(), 1).clean(is_clean);
        let mut solutions =
            Vec::from_iter((0..100).map(|_| judge.cube(&generator.cube()?.parse()?)));
        solutions.extend((0..100).map(|_| judge.bee(&generator.bee()?.parse()?)));
        solutions.into_iter().map(|solution| solution.unwrap().words().len()).sum::<usize>()
    };
    assert!(rude_words(false) > 0 && rude_words(true) == 0);
}

#[test]
fn every_set_that_qualifies_comes_once_before_any_comes_again() {
    let words = Vec::from_iter(Dictionary::common().words().map(Result::unwrap).filter(|word| {
        (4..=5).contains(&word.len()) && word.chars().all(|letter| "aeilprst".contains(letter))
    }));
    let sorted = |word: &str| {
        let mut letters = Vec::from_iter(word.chars());
        letters.sort_unstable();
        String::from_iter(letters)
    };
    let spells = |set: &str, word: &str| {
        word.chars().all(|c| word.matches(c).count() <= set.matches(c).count())
    };
    let qualifies = |set: &String| {
        set.chars().any(|centre| {
            let answers = Vec::from_iter(
                words.iter().filter(|word| word.contains(centre) && spells(set, word)),
            );
            let has_avoided = "rate".contains(centre) && spells(set, "rate");
            answers.len() >= 4
                && answers.iter().filter(|word| word.len() == 5).count() == 1
                && !has_avoided
        })
    };
    let sets = words.iter().filter(|word| word.len() == 5).map(|word| sorted(word));
    let expected = BTreeSet::from_iter(sets.filter(qualifies));
    assert!(expected.len() > 10);

    let solver = solver_of(&words.join(" "));
    let mut generator =
        Generator::new(&solver, 3).size((1, 5)).unique(true).min_words(4).avoid("rate");
    for _ in 0..3 {
        let round = (0..expected.len()).map(|_| sorted(&generator.cube().unwrap()));
        assert_eq!(BTreeSet::from_iter(round), expected);
    }
}
