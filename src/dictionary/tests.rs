use fst::Streamer;

use super::built_in::{BASIC, COMMON, ENGLISH, STANDARD};
use super::labels::{
    AMERICAN_ONLY, BRITISH_ONLY, FOREIGN, KEYS, LAVATORY, MATURE, PLURALS, RUDE, SLURS,
};
use super::{Dictionary, format};

#[test]
fn the_built_in_files_pass_their_checksums_and_have_the_newest_format() {
    let labels = [
        &SLURS,
        &RUDE,
        &MATURE,
        &LAVATORY,
        &FOREIGN,
        &KEYS,
        &PLURALS,
        &BRITISH_ONLY,
        &AMERICAN_ONLY,
    ];
    for list in [&BASIC, &COMMON, &STANDARD, &ENGLISH].into_iter().chain(labels) {
        // `dictionaries/build.py` could not give these bytes if they were of an older format.
        let newly_compiled = Dictionary::from_words(["cat"]).unwrap();
        let newest = format::verify(&newly_compiled.storage).unwrap();
        assert_eq!(format::verify(list.file).unwrap(), newest, "{}", list.name);
    }
}

#[test]
fn the_lists_of_offensive_words_lie_one_within_another() {
    for (inner, outer) in [(&SLURS, &RUDE), (&RUDE, &MATURE)] {
        assert!(inner.dictionary().words().all(|word| outer.contains(&word.unwrap())));
    }
}

#[test]
fn every_key_word_is_a_common_one_that_suits_a_classroom() {
    let allowed = Dictionary::common().classroom().without_plurals();
    for word in KEYS.dictionary().words() {
        let word = word.unwrap();
        assert!(allowed.contains(&word).unwrap(), "{word}");
    }
}

#[test]
fn the_nodes_are_as_the_pictures_show() {
    let dictionary = Dictionary::from_words(["cat", "cats", "hat", "hats"]).unwrap();
    let reader = dictionary.fst();
    assert_eq!(&reader.fst[16..=27], b"\x00s\x10\x41\xC1\xC5\x01\x01hc\x10\x02");

    for (letters, address) in [("", 27), ("c", 21), ("h", 21), ("ca", 20), ("hat", 19), ("cats", 0)]
    {
        let prefix = reader.follow(reader.root(), letters.chars()).unwrap().unwrap();
        assert_eq!(prefix.address, address, "{letters}");
    }
    assert!(reader.follow(reader.root(), "ct".chars()).unwrap().is_none());
}

#[test]
fn the_checked_reader_agrees_with_the_fst_crate() {
    // These letters take one to four bytes, and are enough to give some nodes an index.
    let letters = ('а'..='я').chain('一'..='丽').chain('𐐨'..='𐑏').chain('a'..='z');
    let wide = Dictionary::from_words(letters.map(|letter| format!("{letter}x{letter}"))).unwrap();

    for dictionary in [Dictionary::english(), wide] {
        let set = fst::Set::new(dictionary.fst().fst).unwrap();
        let mut theirs = set.stream();
        let mut ours = dictionary.normalised_words();
        while let Some(word) = ours.next_word().unwrap() {
            assert_eq!(Some(word.as_bytes()), theirs.next());
            assert!(dictionary.fst().contains(word).unwrap());
        }
        assert_eq!(theirs.next(), None);
        assert_eq!(dictionary.word_count(), set.len());
    }
}
