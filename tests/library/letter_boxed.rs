//! Letter Boxed: how a box is written, its words, its chains of words, and refereeing a chain.

use std::collections::BTreeSet;

use gridwords::{
    DictionaryBuilder, ErrorKind, Fold, Puzzle, Referee, Scorer, Solver, Verdict, Word,
};

use crate::strategies::{cases, for_all, one_of, text, word_list};
use crate::{assert_mentions, common_solver, solver_of_list, texts};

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

fn chain_texts<'a>(chains: impl Iterator<Item = Vec<&'a Word>>) -> Vec<Vec<&'a str>> {
    chains.map(|chain| chain.into_iter().map(Word::text).collect()).collect()
}

/// Checks that a new player who gives `chain` solves the puzzle, with its last word and no sooner.
#[track_caller]
fn assert_solves(referee: &mut Referee, chain: &[&str]) {
    referee.next_player();
    for word in chain {
        assert!(!referee.letters_left().is_empty(), "{chain:?} is over before {word}");
        assert_eq!(referee.judge_next(word).unwrap().1, Verdict::Ok, "{word} in {chain:?}");
    }
    assert!(referee.letters_left().is_empty(), "{chain:?} leaves letters");
}

/// Gives each word in turn to `judge_next`, and checks its verdict.
#[track_caller]
fn assert_verdicts(referee: &mut Referee, expected: &[(&str, Verdict)]) {
    for &(text, verdict) in expected {
        let (word, actual) = referee.judge_next(text).unwrap();
        assert_eq!(actual, verdict, "{text}");
        assert_eq!(word.points() > 0, verdict == Verdict::Ok, "the points of {text}");
    }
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

        let chains = chain_texts(solver.chains(&solution).unwrap());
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
fn chains_of_each_length_agree_with_brute_force_and_the_referee() {
    // The search keeps the first six letters of a box apart from the rest, so it needs over six.
    let words = word_list(text(&["a", "b", "c", "d", "e", "f", "g", "h", "é"], 7), 50);
    let boxes = one_of(&["a/b/c/d/e", "a/b/c/d/e/f/g", "a/b/c/d/e/f/g/h/é", "ab/cd/ef/gh/é"]);

    let mut longer_than_shortest = 0;
    let mut with_repeated_word = 0;
    for_all(cases(150), (words, boxes), |(words, sides)| {
        let solver = solver_of_list(&words);
        let solution = solver.solve(&Puzzle::boxed(sides).unwrap()).unwrap();
        let playable = texts(&solution);
        let mut referee = solver.referee(solution.puzzle());

        let mut has_shorter_chain = false;
        let mut candidates: Vec<_> = playable.iter().map(|&word| vec![word]).collect();
        for length in 1..=LONGEST_CHAIN {
            let (finished, unfinished): (Vec<_>, Vec<_>) =
                candidates.into_iter().partition(|chain| uses_every_letter(chain, sides));
            assert_eq!(chain_texts(solver.chains_of_length(&solution, length).unwrap()), finished);

            if has_shorter_chain {
                longer_than_shortest += finished.len();
            } else if !finished.is_empty() {
                assert_eq!(chain_texts(solver.chains(&solution).unwrap()), finished);
                has_shorter_chain = true;
            }
            for chain in &finished {
                assert_solves(&mut referee, chain);
                if BTreeSet::from_iter(chain).len() < length {
                    with_repeated_word += 1;
                }
            }
            candidates = add_one_word(&unfinished, &playable);
        }
    });
    assert!(longer_than_shortest > 1_000, "only {longer_than_shortest} were seen");
    assert!(with_repeated_word > 100, "only {with_repeated_word} were seen");
}

#[test]
fn a_box_of_twenty_letters_is_solved() {
    let solver = common_solver();
    let solution = solver.solve(&Puzzle::boxed("abcde/fghil/mnopr/stuwy").unwrap()).unwrap();
    let chains = chain_texts(solver.chains(&solution).unwrap());
    assert!(chains.is_sorted());
    for chain in &chains {
        assert_solves(&mut solution.referee(), chain);
    }
    let one_word_fewer = chains[0].len() - 1;
    assert_eq!(solver.chains_of_length(&solution, one_word_fewer).unwrap().len(), 0);
}

#[test]
fn a_shortest_chain_may_be_long_and_repeat_a_word() {
    // Each of C, D, E and F is in one word, from A to B, and only "bga" leads back.
    let solver = solver_of_list(["acb", "adb", "aeb", "afb", "bga"]);
    let solution = solver.solve(&Puzzle::boxed("a/b/cdefg").unwrap()).unwrap();
    let chains = chain_texts(solver.chains(&solution).unwrap());
    assert_eq!(chains.len(), 4 * 3 * 2);
    assert_eq!(chains[0], ["acb", "bga", "adb", "bga", "aeb", "bga", "afb"]);
}

#[test]
fn any_length_of_chain_is_answered_or_refused() {
    // A chain can go round "aba" for as long as it likes before it ends with "abc".
    let solver = solver_of_list(["aba", "abc"]);
    let solution = solver.solve(&Puzzle::boxed("a/b/c").unwrap()).unwrap();
    let count = |length| solver.chains_of_length(&solution, length).map(|chains| chains.len());
    assert_eq!(count(0).unwrap(), 0);
    assert_eq!(count(254).unwrap(), 1);
    assert_mentions(count(255).unwrap_err(), "the limit is 254 words");
    assert_mentions(count(usize::MAX).unwrap_err(), "the limit is 254 words");

    let solver = common_solver();
    let solution = solver.solve(&Puzzle::boxed("tra/eis/nlo/cdu").unwrap()).unwrap();
    let Err(error) = solver.chains_of_length(&solution, 254) else { panic!("they were listed") };
    assert_mentions(error, "chains");
}

#[test]
fn the_search_for_chains_keeps_to_its_budget() {
    let solution = common_solver().solve(&Puzzle::boxed("tra/eis/nlo/cdu").unwrap()).unwrap();
    let solver = common_solver().max_steps(100);
    let Err(error) = solver.chains(&solution) else { panic!("the chains were listed") };
    assert_eq!(error.kind(), ErrorKind::OutOfSteps);
}

#[test]
fn a_rejected_word_leaves_the_chain_as_it_was() {
    let solver = solver_of_list(["ace", "eca", "ebd", "dfa", "abc", "eb"]);
    let puzzle = Puzzle::boxed("fe/dc/ba").unwrap();
    for mut referee in [solver.referee(&puzzle), solver.solve(&puzzle).unwrap().referee()] {
        referee.cancel_shared([["ace"], ["ace"]]).unwrap();
        assert_verdicts(
            &mut referee,
            &[
                ("abc", Verdict::NotOnBoard),
                (" ACE ", Verdict::Ok),
                ("eb", Verdict::TooShort),
                ("bdf", Verdict::NotInDictionary),
                ("abc", Verdict::NotOnBoard),
                ("ace", Verdict::NotChained),
                ("eca", Verdict::Ok),
                ("ace", Verdict::Ok),
                ("ebd", Verdict::Ok),
                ("dfa", Verdict::Ok),
            ],
        );

        referee.next_player();
        assert_verdicts(&mut referee, &[("ebd", Verdict::Ok), ("ace", Verdict::NotChained)]);
        assert_eq!(referee.letters_left(), ['f', 'c', 'a']);
    }
    assert_eq!(Verdict::NotChained.to_string(), "not-chained");
}

#[test]
fn judging_single_words_takes_no_part_in_the_chain() {
    let mut referee = solver_of_list(["ace", "dfa"]).referee(&Puzzle::boxed("ab/cd/ef").unwrap());
    assert_eq!(referee.judge("ace").unwrap().1, Verdict::Ok);
    assert_eq!(referee.judge("dfa").unwrap().1, Verdict::Ok);
    assert_eq!(referee.judge("ace").unwrap().1, Verdict::Duplicate);
    assert_eq!(referee.letters_left().len(), 6);
}

#[test]
fn a_game_without_chains_judges_the_next_word_as_any_other() {
    let solution = common_solver().boggle(&"ca/st".parse().unwrap()).unwrap();
    let mut referee = solution.referee();
    let verdicts = [("cat", Verdict::Ok), ("act", Verdict::Ok), ("cat", Verdict::Duplicate)];
    assert_verdicts(&mut referee, &verdicts);
    assert!(referee.letters_left().is_empty());
}

#[test]
fn a_chain_of_any_words_must_still_join_up() {
    let mut referee = common_solver().referee(&Puzzle::boxed("ab/cd/ef").unwrap()).any_word(true);
    for (word, verdict) in [
        ("fd", Verdict::Ok),
        ("", Verdict::NotOnBoard),
        ("dc", Verdict::NotOnBoard),
        ("bce", Verdict::NotChained),
        ("dbce", Verdict::Ok),
    ] {
        assert_eq!(referee.judge_next(word).unwrap().1, verdict, "{word}");
    }
    assert_eq!(referee.letters_left(), ['a']);
}

#[test]
fn a_chain_joins_up_across_a_folded_accent() {
    let mut builder = DictionaryBuilder::new().fold(Fold::Accents);
    builder.add_words(["café", "ébd"]).unwrap();
    let solver = Solver::new(&builder.build().unwrap());
    let mut referee = solver.referee(&Puzzle::boxed("ab/cdf/é").unwrap());
    assert_solves(&mut referee, &["CAFÉ", "ebd"]);
}

#[test]
fn a_box_that_folding_would_change_is_refused() {
    for (sides, fold, cause) in [
        ("kxy/äbz/srn/tol", Fold::German, r#"'ä' is folded to "ae""#),
        ("kxy/aßz/urn/tol", Fold::Spanish, r#"'ß' is folded to "ss""#),
        ("kxy/aœz/srn/tul", Fold::Accents, r#"'œ' is folded to "oe""#),
        ("kxy/aéz/srn/tel", Fold::Accents, "'é' and 'e' are folded to the same"),
    ] {
        let mut builder = DictionaryBuilder::new().fold(fold);
        builder.add_words(["käst", "kat"]).unwrap();
        let solver = Solver::new(&builder.build().unwrap());
        let puzzle = Puzzle::boxed(sides).unwrap();
        assert_mentions(solver.solve(&puzzle).unwrap_err(), cause);
        assert_mentions(solver.referee(&puzzle).judge_next("kat").unwrap_err(), cause);
        assert_mentions(solver.referee(&puzzle).judge_path(&[(0, 0)]).unwrap_err(), cause);
        assert_mentions(Scorer::new(&solver).solve(&puzzle).unwrap_err(), cause);
        assert_mentions(Scorer::new(&solver).words(&puzzle).err().unwrap(), cause);
        assert!(solver_of_list(["kat"]).solve(&puzzle).is_ok());
    }
}

#[test]
fn a_chain_joins_up_across_a_final_sigma() {
    let solver = solver_of_list(["φως", "σαν"]);
    let solution = solver.solve(&Puzzle::boxed("φα/ων/ς").unwrap()).unwrap();
    let chains = chain_texts(solver.chains(&solution).unwrap());
    assert_eq!(chains, [["φως", "σαν"]]);
    assert_solves(&mut solution.referee(), &chains[0]);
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
