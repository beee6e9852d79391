//! Building, saving and opening dictionaries.

use std::error::Error;
use std::fs;
use std::io;

use gridwords::{Dictionary, DictionaryBuilder, ErrorKind, Fold, Solver};

use crate::{assert_mentions, texts, words_of};

/// A compiled dictionary from the first release. Never rebuild it: it is here to show that the
/// files which users already have still open.
pub(crate) const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.gwd");

pub(crate) fn read(bytes: &[u8]) -> gridwords::Result<Dictionary> {
    Dictionary::read(bytes)
}

/// A copy of `dictionary` built with the folding `fold`.
fn refold(dictionary: &Dictionary, fold: Fold) -> gridwords::Result<Dictionary> {
    let mut builder = DictionaryBuilder::new().fold(fold);
    builder.add_dictionary(dictionary)?;
    builder.build()
}

#[test]
fn a_file_of_format_1_opens_with_all_its_words() {
    let dictionary = read(FORMAT_1).unwrap();
    let expected = "act año cafe cast cat cats coeur quiz scat φως кот 文字 𐐨𐐩";
    assert_eq!(words_of(&dictionary).join(" "), expected);
    assert_eq!(dictionary.word_count(), 13);
    assert_eq!(dictionary.fold(), Fold::Spanish);

    // The Spanish folding drops the accent of Á, but keeps Ñ.
    let solution = Solver::new(&dictionary).boggle(&"ÁÑ/OS".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["año"]);
}

#[test]
fn a_file_cut_short_anywhere_is_refused() {
    for length in 1..FORMAT_1.len() {
        let error = read(&FORMAT_1[..length]).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Damaged, "cut to {length} bytes");
    }
}

#[test]
fn a_file_with_any_bit_flipped_is_refused() {
    for byte in 0..FORMAT_1.len() {
        for bit in 0..8 {
            let mut file = FORMAT_1.to_vec();
            file[byte] ^= 1 << bit;
            let error = read(&file).unwrap_err();
            assert_eq!(error.kind(), ErrorKind::Damaged, "bit {bit} of byte {byte}");
        }
    }
}

#[test]
fn a_newer_format_is_refused_with_advice_to_upgrade() {
    const VERSION_OFFSET: usize = 8;

    let mut file = FORMAT_1.to_vec();
    file[VERSION_OFFSET] = 3;
    assert_mentions(read(&file).unwrap_err(), "upgrade gridwords");
}

#[test]
fn the_built_in_dictionaries_are_english_without_accents() {
    let english = Dictionary::english();
    assert!(english.alphabet().eq('a'..='z'));
    assert!(english.credits().unwrap().contains("Kevin Atkinson"));

    let common = Dictionary::common();
    assert!(common.word_count() < english.word_count());
    for word in words_of(&common) {
        assert!(english.contains(&word).unwrap(), "{word}");
    }
    for word in ["colour", "color", "Café"] {
        assert!(common.contains(word).unwrap(), "{word}");
    }
}

#[test]
fn a_saved_dictionary_keeps_its_folding_and_exclusions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("de.gwd");
    let mut builder = DictionaryBuilder::new().fold(Fold::German);
    builder.add_words(["Bär", "Straße", "Öl"]).unwrap();
    builder.build().unwrap().without(["ÖL", "absent"]).unwrap().save(&path).unwrap();

    let opened = Dictionary::open(&path).unwrap();
    assert_eq!(words_of(&opened), ["baer", "strasse"]);
    assert_eq!(opened.word_count(), 2);
    let solution = Solver::new(&opened).boggle(&"bä/rx".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["baer"]);
}

#[test]
fn saving_over_an_open_dictionary_does_not_disturb_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.gwd");
    Dictionary::from_words(["first", "second"]).unwrap().save(&path).unwrap();
    let opened = Dictionary::open(&path).unwrap();

    Dictionary::from_words(["other"]).unwrap().save(&path).unwrap();
    assert_eq!(words_of(&opened), ["first", "second"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "a temporary file was left");
}

#[test]
fn saving_over_a_protected_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("words.gwd");
    Dictionary::from_words(["first"]).unwrap().save(&path).unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();

    let error = Dictionary::from_words(["other"]).unwrap().save(&path).unwrap_err();
    assert!(error.to_string().contains("write-protected"), "{error}");
    assert_eq!(words_of(&Dictionary::open(&path).unwrap()), ["first"]);
}

#[test]
fn a_compiled_dictionary_can_gain_a_folding_but_not_change_it() {
    let german = Dictionary::from_words(["straße", "maß"]).unwrap();
    assert_eq!(words_of(&refold(&german, Fold::German).unwrap()), ["mass", "strasse"]);

    let french = Dictionary::from_words(["année"]).unwrap();
    let folded = refold(&french, Fold::Accents).unwrap();
    assert_eq!(words_of(&folded), ["annee"]);
    assert!(refold(&folded, Fold::German).is_err());
}

#[test]
fn a_built_in_dictionary_or_a_copy_of_one_can_take_another_folding() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("copy");
    Dictionary::common().save(&path).unwrap();
    for common in [Dictionary::common(), Dictionary::open(&path).unwrap()] {
        assert_eq!(refold(&common, Fold::German).unwrap().fold(), Fold::German);
    }
}

#[test]
fn proper_nouns_are_skipped_unless_the_whole_list_is_in_capitals() {
    for (list, expected) in [("Cast\ncat\nNASA\nÉmile\n", "cat"), ("CAST\nCAT\n", "cast cat")] {
        let mut builder = DictionaryBuilder::new().skip_proper_nouns(true);
        builder.add_list(list.as_bytes()).unwrap();
        assert_eq!(words_of(&builder.build().unwrap()).join(" "), expected);
    }
}

#[test]
fn adding_a_built_in_dictionary_does_not_fold_the_other_lists() {
    let mut builder = DictionaryBuilder::new();
    builder.add_dictionary(&Dictionary::common()).unwrap();
    builder.add_words(["año"]).unwrap();
    let merged = builder.build().unwrap();
    assert!(merged.contains("year").unwrap());
    assert!(merged.contains("año").unwrap());
    assert!(!merged.contains("ano").unwrap());
}

#[test]
fn a_catalan_double_l_is_read_if_accents_are_dropped_and_otherwise_skipped_with_a_note() {
    for (fold, expected) in [(Fold::Accents, "cella sol"), (Fold::None, "sol")] {
        let mut builder = DictionaryBuilder::new().fold(fold);
        builder.add_list("CEL·LA\nsol\n".as_bytes()).unwrap();
        assert_eq!(builder.note().is_some(), fold == Fold::None);
        assert_eq!(words_of(&builder.build().unwrap()).join(" "), expected);
    }
}

#[test]
fn a_failure_to_open_a_file_has_the_io_error_as_its_source() {
    let error = Dictionary::open("no such file").unwrap_err();
    let source: &io::Error = error.source().unwrap().downcast_ref().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::NotFound);
}
