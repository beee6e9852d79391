//! Letter Boxed: how a box is written, its words, and its shortest chains of words.

use std::collections::BTreeSet;

use gridwords::{ErrorKind, Puzzle};

use crate::strategies::{cases, for_all, one_of, text, word_list};
use crate::{assert_mentions, solver_of_list, texts};

/// The most words in a chain that brute force tries.
const LONGEST_CHAIN: usize = 4;

/// Whether `word` has three letters or more, each on a different side from the one before.
fn is_playable(word: &str, sides: &str) -> bool {
    let mut previous_side = None;
    for letter in word.chars() {
        let side = sides.split('/').position(|side| side.contains(letter));
        if side.is_none() || side == previous_side {
            return false;
        }
        previous_side = side;
    }
    word.chars().count() >= 3
}

/// The shortest chains that use every letter of `sides`, found by listing every chain of one word,
/// then of two, and so on. The list is empty if no chain can be made longer, and `None` if the
/// search gave up at [`LONGEST_CHAIN`].
fn shortest_chains<'a>(words: &[&'a str], sides: &str) -> Option<Vec<Vec<&'a str>>> {
    let mut chains: Vec<_> = words.iter().map(|&word| vec![word]).collect();
    for _ in 0..LONGEST_CHAIN {
        let complete: Vec<_> =
            chains.iter().filter(|chain| uses_every_letter(chain, sides)).cloned().collect();
        if !complete.is_empty() || chains.is_empty() {
            return Some(complete);
        }
        chains = add_one_word(&chains, words);
    }
    None
}

fn uses_every_letter(chain: &[&str], sides: &str) -> bool {
    let mut letters = sides.chars().filter(|&letter| letter != '/');
    letters.all(|letter| chain.iter().any(|word| word.contains(letter)))
}

/// Every way to follow one of `chains` with a word that begins with its last letter.
fn add_one_word<'a>(chains: &[Vec<&'a str>], words: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut longer = Vec::new();
    for chain in chains {
        let last_letter = chain.last().unwrap().chars().next_back().unwrap();
        for &word in words {
            if word.starts_with(last_letter) {
                longer.push([chain.as_slice(), &[word]].concat());
            }
        }
    }
    longer
}

#[test]
fn words_and_chains_agree_with_brute_force() {
    let words = word_list(text(&["a", "b", "c", "d", "e", "é", "x"], 5), 100);
    let boxes = one_of(&["a/b/c/d", "ab/cd/eé", "abc/de/é", "abc/deé"]);

    // How many words the shortest chain had in each case, or 0 where there was no chain.
    let mut lengths_seen = BTreeSet::new();
    for_all(cases(400), (words, boxes), |(words, sides)| {
        let playable: Vec<_> =
            words.iter().map(String::as_str).filter(|word| is_playable(word, sides)).collect();
        let solver = solver_of_list(&words);
        let solution = solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap();
        assert_eq!(texts(&solution), playable);

        let mut chains = Vec::new();
        for chain in solver.chains(&solution).unwrap() {
            chains.push(Vec::from_iter(chain.into_iter().map(|word| word.text())));
        }
        match shortest_chains(&playable, sides) {
            Some(expected) => assert_eq!(chains, expected),
            None => assert!(chains.iter().all(|chain| chain.len() > LONGEST_CHAIN), "{chains:?}"),
        }
        lengths_seen.insert(chains.first().map_or(0, Vec::len));
    });
    for length in 0..=LONGEST_CHAIN {
        assert!(lengths_seen.contains(&length), "only {lengths_seen:?} were seen");
    }
}

#[test]
fn a_box_may_be_written_in_several_ways() {
    for text in [
        "LME IUF WCB OAS",
        "lme, iuf, wcb, oas",
        "lmeiufwcboas",
        "Today\n\nlme\niuf\nwcb\noas",
        r#"["LME","IUF","WCB","OAS"]"#,
        "# today\nl m e\ni u f\nw c b\no a s\n",
    ] {
        assert_eq!(Puzzle::boxed(text).unwrap().to_string(), "lme/iuf/wcb/oas", "{text}");
    }
}

#[test]
fn a_faulty_box_is_refused_with_the_cause() {
    for (text, cause) in [
        ("lme/iuf/wcb/oal", "'l' is given twice"),
        ("lmeiufwcboa", "twelve letters"),
        ("lm?/iuf", "'?' is not a letter"),
        ("abcdefg/hijklmn/opqrstu", "the limit is 20 letters"),
    ] {
        assert_mentions(Puzzle::boxed(text).unwrap_err(), cause);
    }
}

#[test]
fn chains_too_many_to_list_are_refused() {
    // There are 200 words from A to C, 200 from C to E and 200 from E to G, which make eight
    // million chains. Those from A to C are "abcabc", "abcabcabc", "ababc" and the like.
    let mut words = Vec::new();
    for [first, middle, last] in [['a', 'b', 'c'], ['c', 'd', 'e'], ['e', 'f', 'g']] {
        for number in 1..=200 {
            // Two kinds of loop give 200 different words without making any of them too long.
            let long_loops = format!("{middle}{last}{first}").repeat(number % 80);
            let short_loops = format!("{middle}{first}").repeat(number / 80);
            words.push(format!("{first}{long_loops}{short_loops}{middle}{last}"));
        }
    }
    let solver = solver_of_list(&words);
    let solution = solver.solve(&Puzzle::boxed("a/b/c/d/e/f/g").unwrap()).unwrap();
    let Err(error) = solver.chains(&solution) else { panic!("the chains were listed") };
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}
