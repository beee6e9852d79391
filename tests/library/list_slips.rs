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
const SLIPS: &[&str] = &[
    "\n", "\n\n", ",", ", ", ",\n", ";", "\t", "/", ". ", "  ", " | ", ",,", "\n,\n", ".", "–",
    "+", "\\",
];

type Reader = fn(&str) -> gridwords::Result<Vec<WordList>>;

/// Each with whether its users turn down an entry that is no word. A word search hides any entry.
const READERS: [(Reader, bool); 3] = [
    (|text| Ok(vec![WordList::read(text.as_bytes())?]), true),
    (|text| WordList::played(TextReader::new(text.as_bytes())?).collect(), true),
    (|text| WordList::themed(TextReader::new(text.as_bytes())?).collect(), false),
];

#[test]
fn a_list_with_one_slip_is_read_as_meant_or_refused() {
    let words = subsequence(WORDS, 3..7).prop_shuffle();
    let mut read_count = 0;
    for_all(cases(6_000), (words, select(LAYOUTS), select(SLIPS), any::<Index>()), |input| {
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
        // A bullet that has lost its line end makes another valid list: `cat - emu` has a clue.
        if text.contains(" - ") {
            return;
        }
        for (read, takes_only_words) in READERS {
            let Ok(lists) = read(&text) else { continue };
            let entries = Vec::from_iter(lists.iter().flatten());
            let are_words = entries.iter().all(|entry| entry.chars().all(char::is_alphabetic));
            if are_words || !takes_only_words {
                assert_eq!(entries, words, "{text:?}");
                read_count += 1;
            }
        }
    });
    assert!(read_count > 4_000, "only {read_count} were read");
}
