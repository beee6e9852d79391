//! Building, saving and opening dictionaries.

use std::fs;
use std::io::Write;

use flate2::write::GzEncoder;
use gridwords::{Dictionary, DictionaryBuilder, ErrorKind, Fold, Solver};

use crate::texts;

/// Written by the first release. It must never be made again.
pub(crate) const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.gwd");

pub(crate) fn read(bytes: &[u8]) -> gridwords::Result<Dictionary> {
    Dictionary::read(bytes)
}

fn words(dictionary: &Dictionary) -> String {
    dictionary.words().map(Result::unwrap).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let dictionary = read(FORMAT_1).unwrap();
    assert_eq!(words(&dictionary), "act año cafe cast cat cats coeur quiz scat φως кот 文字 𐐨𐐩");
    assert_eq!((dictionary.word_count(), dictionary.fold()), (13, Fold::Spanish));
    let solution = Solver::new(&dictionary).boggle(&"ÁÑ/OS".parse().unwrap()).unwrap();
    assert_eq!(texts(&solution), ["año"]);
}

#[test]
fn every_cut_and_every_flipped_bit_is_refused() {
    for at in 1..FORMAT_1.len() {
        assert_eq!(read(&FORMAT_1[..at]).unwrap_err().kind(), ErrorKind::Damaged, "cut at {at}");
    }
    for bit in 0..8 * FORMAT_1.len() {
        let mut bytes = FORMAT_1.to_vec();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(read(&bytes).unwrap_err().kind(), ErrorKind::Damaged, "bit {bit}");
    }
}

#[test]
fn a_newer_format_advises_an_upgrade() {
    let mut bytes = FORMAT_1.to_vec();
    bytes[8] = 2;
    assert!(read(&bytes).unwrap_err().to_string().contains("upgrade gridwords"));
}

#[test]
fn the_built_in_dictionaries_are_plain_english() {
    let (english, common) = (Dictionary::english(), Dictionary::common());
    assert!(english.alphabet().eq('a'..='z') && common.word_count() < english.word_count());
    assert!(common.words().all(|word| english.contains(&word.unwrap()).unwrap()));
    assert!(["colour", "color", "Café"].iter().all(|word| common.contains(word).unwrap()));
    assert!(english.credits().unwrap().contains("Kevin Atkinson"));
}

#[test]
fn a_saved_dictionary_keeps_its_folding_and_exclusions() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("de.gwd");
    let mut builder = DictionaryBuilder::new().fold(Fold::German);
    builder.add_words(["Bär", "Straße", "Öl"]).unwrap();
    builder.build().unwrap().without(["ÖL", "absent"]).unwrap().save(&path).unwrap();

    let opened = Dictionary::open(&path).unwrap();
    assert_eq!((words(&opened), opened.word_count()), ("baer strasse".into(), 2));
    assert_eq!(texts(&Solver::new(&opened).boggle(&"bä/rx".parse().unwrap()).unwrap()), ["baer"]);

    // Replacing the file must not disturb the mapping that is still open.
    Dictionary::from_words(["other"]).unwrap().save(&path).unwrap();
    assert_eq!(words(&opened), "baer strasse");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_compiled_dictionary_can_gain_a_folding_but_not_change_it() {
    let refold = |dictionary: &Dictionary, fold| {
        let mut builder = DictionaryBuilder::new().fold(fold);
        builder.add_dictionary(dictionary).and_then(|()| builder.build())
    };
    let folded = refold(&Dictionary::from_words(["année"]).unwrap(), Fold::Accents).unwrap();
    assert_eq!(words(&folded), "annee");
    assert!(refold(&folded, Fold::German).is_err());
    let sharp = Dictionary::from_words(["straße", "maß"]).unwrap();
    assert_eq!(words(&refold(&sharp, Fold::German).unwrap()), "mass strasse");

    let folder = tempfile::tempdir().unwrap();
    Dictionary::common().save(folder.path().join("copy")).unwrap();
    for common in [Dictionary::common(), Dictionary::open(folder.path().join("copy")).unwrap()] {
        assert_eq!(refold(&common, Fold::German).unwrap().fold(), Fold::German);
    }
}

#[test]
fn proper_nouns_are_skipped_only_where_case_means_something() {
    for (list, expected) in [("Cast\ncat\nNASA\nÉmile\n", "cat"), ("CAST\nCAT\n", "cast cat")] {
        let mut builder = DictionaryBuilder::new().skip_proper_nouns(true);
        builder.add_list(list.as_bytes()).unwrap();
        assert_eq!(words(&builder.build().unwrap()), expected);
    }
}

#[test]
fn gzip_is_unpacked_and_a_cut_one_is_refused() {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(b"dog\r\nCat\r\ncat\r\n").unwrap();
    let packed = encoder.finish().unwrap();
    assert_eq!(words(&read(&packed).unwrap()), "cat dog");
    assert!(read(&packed[..packed.len() - 5]).unwrap_err().to_string().contains("gzip"));
}

#[test]
fn adding_a_built_in_dictionary_folds_no_other_list() {
    let mut builder = DictionaryBuilder::new();
    builder.add_dictionary(&Dictionary::common()).unwrap();
    builder.add_words(["año"]).unwrap();
    let merged = builder.build().unwrap();
    assert!(merged.contains("año").unwrap() && merged.contains("year").unwrap());
    assert!(!merged.contains("ano").unwrap());
}

#[test]
fn the_catalan_double_l_is_a_word_only_where_accents_are_dropped() {
    for (fold, expected) in [(Fold::Accents, "cella sol"), (Fold::None, "sol")] {
        let mut builder = DictionaryBuilder::new().fold(fold);
        builder.add_list("CEL·LA\nsol\n".as_bytes()).unwrap();
        assert_eq!(builder.note().is_some(), fold == Fold::None);
        assert_eq!(words(&builder.build().unwrap()), expected);
    }
}

#[test]
fn a_failure_to_read_has_its_source() {
    let error = Dictionary::open("no such file").unwrap_err();
    let source = std::error::Error::source(&error).unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(source.unwrap().kind(), std::io::ErrorKind::NotFound);
}
