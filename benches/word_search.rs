//! Making word searches of everyday words, from a book of small puzzles to one huge puzzle.
//!
//! Each run makes a new maker, so the time includes building its list of rude words.

mod support;

use gridwords::{Dictionary, Direction, WordSearchMaker};
use support::{Runs, compare};

fn main() {
    let basic = Dictionary::basic().without_plurals();
    let mut words: Vec<String> = basic.words().map(Result::unwrap).collect();
    words.retain(|word| (4..=10).contains(&word.len()));
    // Stepping by a prime mixes the words, so that a list is not all of one initial.
    let words: Vec<&str> =
        (0..words.len()).map(|index| words[index * 7919 % words.len()].as_str()).collect();

    let maker = WordSearchMaker::new(1);
    let hard = maker.clone().directions(&Direction::ALL);
    compare(
        "Word searches",
        Runs { rounds: 3, items: 1 },
        &mut [
            ("100 of 25 words", &mut making(&maker, &words[..2_500], 25)),
            ("the same, eight directions", &mut making(&hard, &words[..2_500], 25)),
            ("400 of 25 words", &mut making(&maker, &words[..10_000], 25)),
            ("1 of 500 words", &mut making(&maker, &words[..500], 500)),
            ("1 of 2,000 words", &mut making(&maker, &words[..2_000], 2_000)),
        ],
    );
}

/// Work that makes a puzzle of each `list_length` of `words`, and checks that it has them all.
fn making(maker: &WordSearchMaker, words: &[&str], list_length: usize) -> impl FnMut() {
    move || {
        let mut maker = maker.clone();
        for list in words.chunks(list_length) {
            assert_eq!(maker.make(list).unwrap().words().len(), list_length);
        }
    }
}
