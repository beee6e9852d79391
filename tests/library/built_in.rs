//! The built-in lists: their levels, and what can be left out of any dictionary.

use gridwords::{Dictionary, Solver};

/// Rude words are written in ROT13, so that nobody meets them by accident.
fn rot13(text: &str) -> String {
    let turn =
        |byte: u8| if byte == b' ' { ' ' } else { char::from(b'a' + (byte - b'a' + 13) % 26) };
    text.bytes().map(turn).collect()
}

fn count_in(dictionary: &Dictionary, words: &str) -> usize {
    words.split(' ').filter(|word| dictionary.contains(word).unwrap()).count()
}

fn lacking<'a>(dictionary: &Dictionary, words: &'a str) -> Vec<&'a str> {
    words.split(' ').filter(|word| !dictionary.contains(word).unwrap()).collect()
}

#[test]
fn each_list_has_the_one_before_and_a_word_has_the_level_of_the_smallest() {
    let lists: Vec<_> =
        Dictionary::names().map(|name| (name, Dictionary::named(name).unwrap())).collect();
    for [(_, small), (_, large)] in lists.windows(2).map(|pair| [&pair[0], &pair[1]]) {
        assert!(small.word_count() < large.word_count());
        assert!(small.words().all(|word| large.contains(&word.unwrap()).unwrap()));
    }
    let solution =
        Solver::new(&Dictionary::english()).boggle(&"perslatgsineters".parse().unwrap()).unwrap();
    for word in solution.words() {
        let smallest = lists.iter().find(|(_, list)| list.contains(word.text()).unwrap());
        assert_eq!(word.level(), smallest.map(|&(name, _)| name));
    }
}

#[test]
fn everyday_words_are_in_and_symbols_are_out() {
    assert_eq!(lacking(&Dictionary::common(), "app intro tech auntie reboot pesto"), [""; 0]);
    assert_eq!(
        lacking(&Dictionary::named("standard").unwrap(), "umami vlog onesie foetus"),
        [""; 0]
    );
    assert_eq!(lacking(&Dictionary::english(), "ok aa ew mo"), [""; 0]);
    assert_eq!(count_in(&Dictionary::english(), "khz db ks ts"), 0);
}

#[test]
fn slurs_are_only_in_english_and_clean_drops_rude_words_from_any_dictionary() {
    let (slurs, rude, innocent) =
        (rot13("xvxr jrgonpx"), rot13("fuvg shpxvat"), "class assess raccoon grape");
    assert_eq!(
        [Dictionary::named("standard").unwrap(), Dictionary::english()]
            .map(|list| count_in(&list, &slurs)),
        [0, 2]
    );

    let own = Dictionary::from_words(format!("{slurs} {rude} {innocent}").split(' ')).unwrap();
    for dictionary in [own.clean(), Dictionary::english().clean()] {
        assert_eq!([&*slurs, &rude, innocent].map(|words| count_in(&dictionary, words)), [0, 0, 4]);
    }
    assert_eq!(own.clean().word_count(), 4);
}

#[test]
fn plurals_go_by_data_and_by_their_endings_only_where_that_is_lacking() {
    let english = Dictionary::english().without_plurals();
    assert_eq!(lacking(&english, "always chaos alas genus news series mice"), [""; 0]);
    assert_eq!(count_in(&english, "cats knives wolves quizzes cities goes"), 0);

    let own =
        Dictionary::from_words("new news knives zorb zorbs zorbss florps".split(' ')).unwrap();
    let kept: Vec<_> = own.without_plurals().words().map(Result::unwrap).collect();
    assert_eq!(kept, ["florps", "new", "news", "zorb", "zorbss"]);
}
