//! The built-in lists: their levels, and the filters that any dictionary can have.

use gridwords::{Dictionary, Level, Solver};

use crate::words_of;

// These are written in ROT13, so that nobody reads them by accident.
const SLURS: &str = "xvxr jrgonpx";
const RUDE_WORDS: &str = "fuvg shpxvat";

/// Each of these has a rude word inside it.
const INNOCENT_WORDS: &str = "class assess raccoon grape";

pub(crate) fn rot13(text: &str) -> String {
    let rotate = |byte: u8| match byte {
        b'a'..=b'm' => byte + 13,
        b'n'..=b'z' => byte - 13,
        _ => byte,
    };
    text.bytes().map(rotate).map(char::from).collect()
}

#[track_caller]
fn assert_has_all(dictionary: &Dictionary, words: &str) {
    for word in words.split(' ') {
        assert!(dictionary.contains(word).unwrap(), "{} is missing", shown(word));
    }
}

#[track_caller]
fn assert_has_none(dictionary: &Dictionary, words: &str) {
    for word in words.split(' ') {
        assert!(!dictionary.contains(word).unwrap(), "{} is present", shown(word));
    }
}

/// A word as a failure should show it, which for an offensive one is in ROT13.
fn shown(word: &str) -> String {
    let encoded = rot13(word);
    let mut offensive = SLURS.split(' ').chain(RUDE_WORDS.split(' '));
    if offensive.any(|entry| entry == encoded) { encoded } else { word.to_owned() }
}

fn named(name: &str) -> Dictionary {
    name.parse::<Level>().unwrap().dictionary()
}

#[test]
fn each_list_is_larger_than_the_one_before_and_has_all_its_words() {
    let lists: Vec<_> = Level::ALL.iter().map(|level| level.dictionary()).collect();
    for (smaller, larger) in lists.iter().zip(&lists[1..]) {
        assert!(smaller.word_count() < larger.word_count());
        for word in words_of(smaller) {
            assert!(larger.contains(&word).unwrap(), "{word}");
        }
    }
}

#[test]
fn a_words_level_is_the_smallest_list_that_has_it() {
    let board = "perslatgsineters".parse().unwrap();
    let solution = Solver::new(&Dictionary::english()).boggle(&board).unwrap();
    assert!(solution.words().len() > 1_000);
    for word in solution.words() {
        let smallest = Level::ALL
            .iter()
            .copied()
            .find(|level| level.dictionary().contains(word.text()).unwrap());
        assert_eq!(word.level(), smallest, "{}", word.text());
    }
}

#[test]
fn everyday_words_are_in_and_symbols_are_out() {
    assert_has_all(&Dictionary::common(), "app intro tech auntie reboot pesto");
    assert_has_all(&named("standard"), "umami vlog onesie foetus");
    assert_has_all(&Dictionary::english(), "ok aa ew mo");
    assert_has_none(&Dictionary::english(), "khz db ks ts");
}

#[test]
fn english_has_recent_words_and_their_inflections() {
    let english = Dictionary::english();
    assert_has_all(&english, "schmutz viewport shrinkflation stroopwafel wayfinding");
    assert_has_all(&english, "humblebrag humblebrags humblebragged humblebragging");
    assert_has_all(&english, "tokenize tokenise");
}

#[test]
fn the_plurals_of_recent_words_are_known() {
    let english = Dictionary::english().without_plurals();
    assert_has_all(&english, "viewport optogenetics bioinformatics");
    assert_has_none(&english, "viewports humblebrags motorsports");
}

#[test]
fn slurs_are_only_in_the_largest_list() {
    assert_has_none(&named("standard"), &rot13(SLURS));
    assert_has_all(&Dictionary::english(), &rot13(SLURS));
}

#[test]
fn clean_drops_slurs_and_rude_words_from_any_dictionary() {
    let offensive = rot13(&format!("{SLURS} {RUDE_WORDS}"));
    let own = Dictionary::from_words(format!("{offensive} {INNOCENT_WORDS}").split(' ')).unwrap();
    for dictionary in [own.clean(), Dictionary::english().clean()] {
        assert_has_none(&dictionary, &offensive);
        assert_has_all(&dictionary, INNOCENT_WORDS);
    }
    assert_eq!(own.clean().word_count(), 4);
}

#[test]
fn basic_has_the_words_of_children_and_not_those_of_adults() {
    assert_has_all(
        &named("basic"),
        "snowman snowmen fridge fridges clothes scissors dinosaur giggled",
    );
    assert_has_none(&named("basic"), "litigation subsidies ambiguity genocide");
}

#[test]
fn standard_has_australian_and_recent_words() {
    assert_has_all(&named("standard"), "arvo chook doona lamington tradies noir positivity gamers");
}

#[test]
fn classroom_drops_more_than_clean_but_keeps_the_words_of_stories() {
    let classroom = Dictionary::english().classroom();
    assert_has_none(&classroom, &rot13(&format!("{SLURS} {RUDE_WORDS}")));
    assert_has_none(&classroom, "genocide lynching lynched heroin brothels suicide tortured moron");
    assert_has_all(&classroom, "dead kill fight pirate blood poison war ghost bottom wine toilet");
    assert_has_all(&classroom, INNOCENT_WORDS);
}

#[test]
fn each_spelling_drops_only_what_its_country_never_writes() {
    let british = "colour centre defence travelled pyjamas mould realise gaol tokenise";
    let american = "color center defense traveled pajamas mold donut";
    let both = "meter tire check program realize draft story axe rainforest whiskey prized";
    let english = Dictionary::english();
    assert_has_all(&english.british(), &format!("{british} {both}"));
    assert_has_none(&english.british(), american);
    assert_has_all(&english.american(), &format!("{american} {both}"));
    assert_has_none(&english.american(), british);
}

#[test]
fn a_word_with_no_singular_is_not_a_plural() {
    let words = "scissors trousers pliers tongs outskirts clothes thanks";
    assert_has_all(&Dictionary::english().without_plurals(), words);
}

#[test]
fn a_list_is_english_if_enough_of_its_words_are() {
    let list = |words: &str| Dictionary::from_words(words.split(' ')).unwrap();
    assert!(list("comet orbit nebula quaoar ganymede").is_english());
    assert!(!list("orange sauce chat retard ordinateur fenêtre oiseau cheveux").is_english());
    assert!(!list("été mais retard forêt après très maison chien").is_english());
    assert!(Dictionary::common().clean().is_english());

    // Both are longer than `standard`, and begin with thousands of words that `english` lacks.
    let english = crate::words_of(&Dictionary::standard());
    let made_up = Vec::from_iter(english.iter().map(|word| format!("aaa{word}")));
    let backwards = Vec::from_iter(made_up.iter().map(|word| word.chars().rev().collect()));
    for (words, is_english) in [(english, true), (backwards, false)] {
        let long_list = Dictionary::from_words(made_up.iter().chain(&words)).unwrap();
        assert_eq!(long_list.is_english(), is_english);
    }
}

#[test]
fn english_plurals_are_known_from_a_list_and_not_by_their_endings() {
    let english = Dictionary::english().without_plurals();
    assert_has_all(&english, "always chaos alas genus news series mice");
    assert_has_none(&english, "cats knives wolves quizzes cities goes");
}

#[test]
fn an_unknown_word_is_a_plural_if_it_adds_s_to_another_word() {
    let own = Dictionary::from_words("new news knives zorb zorbs zorbss florps".split(' '));
    // "news" and "knives" are English, so the list of plurals decides. "florps" has no singular
    // here, and a double S is not the ending of a plural.
    let kept = words_of(&own.unwrap().without_plurals());
    assert_eq!(kept, ["florps", "new", "news", "zorb", "zorbss"]);
}
