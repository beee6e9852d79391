//! A list with one slip in its layout is read as it was meant, or refused.
//!
//! The slips are those of punctuation. A slip within a word only makes another word, and no reader
//! could tell that two entries with a space between them are not one phrase.

use gridwords::{TextReader, WordList};
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};

use crate::strategies::{cases, for_all};

const WORDS: &[&str] = &["cat", "word", "Mars", "emu", "total", "pear", "count", "año", "hen"];

/// What comes before each word, and what comes between two. `N` stands for its number.
const LAYOUTS: &[(&str, &str)] =
    &[("", "\n"), ("", "\n\n"), ("- ", "\n"), ("N. ", "\n"), ("", ", "), ("", ";"), ("N,", "\n")];

/// What may be typed between two words in place of that.
const SLIPS: &[&str] =
    &["\n", "\n\n", ",", ", ", ",\n", ";", "\t", "/", ". ", "  ", " | ", ",,", "\n,\n"];

type Reader = fn(&str) -> gridwords::Result<Vec<WordList>>;

const READERS: [Reader; 3] = [
    |text| Ok(vec![WordList::read(text.as_bytes())?]),
    |text| WordList::played(TextReader::new(text.as_bytes())?).collect(),
    |text| WordList::themed(TextReader::new(text.as_bytes())?).collect(),
];

#[test]
fn a_list_with_one_slip_is_read_as_meant_or_refused() {
    let words = subsequence(WORDS, 3..7).prop_shuffle();
    let mut read_count = 0;
    for_all(cases(3_000), (words, select(LAYOUTS), select(SLIPS), any::<Index>()), |input| {
        let (words, (before, between), slip, place) = input;
        // That pair is the one slip that makes a heading.
        if words.contains(&"word") && words.contains(&"count") {
            return;
        }
        let slipped = 1 + place.index(words.len() - 1);
        let mut text = String::new();
        for (index, word) in words.iter().enumerate() {
            if index > 0 {
                text += if index == slipped { slip } else { between };
            }
            text += &(before.replace('N', &(index + 1).to_string()) + word);
        }
        // A bullet that has lost its line end reads as the mark before a definition.
        if text.contains(" - ") {
            return;
        }
        for read in READERS {
            let Ok(lists) = read(&text) else { continue };
            let entries = Vec::from_iter(lists.iter().flatten());
            // An entry that is no word is not lost: it is reported by whatever uses the list.
            if entries.iter().all(|entry| entry.chars().all(char::is_alphabetic)) {
                assert_eq!(entries, words, "{text:?}");
                read_count += 1;
            }
        }
    });
    assert!(read_count > 3_000, "only {read_count} were read");
}
