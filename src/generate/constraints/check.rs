//! Refusing constraints that no puzzle could meet, before any time is spent on a search.
//!
//! Examples are a minimum above the maximum, or including *stop* on a board while avoiding *top*.
//! Constraints that pass these checks may still prove too hard for the search.

use super::{Constraints, CountTarget, RequiredWord};
use crate::dictionary::Dictionary;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::is_letter;
use crate::limits::{MAX_REQUIRED_WORDS, MAX_WORD_LETTERS};
use crate::rules::Rules;
use crate::search::Solver;

pub(crate) fn check_for_board(constraints: &Constraints, solver: &Solver) -> Result<()> {
    if constraints.is_unique {
        let cause = "only a cube, a bee or a box can be limited to one way of using every letter";
        return Err(Error::invalid(cause));
    }
    if solver.rules.is_straight() && !constraints.required.is_empty() {
        let cause = "a generated board can include words only along paths: make a word search to hide them in lines";
        return Err(Error::invalid(cause));
    }
    check(constraints, &solver.dictionary, solver.rules.shortest_word(), Some(&solver.rules))
}

/// The checks for a puzzle that is built on key words, and whose answers have `shortest` letters or
/// more. The words of a box are checked as if they were on a board that has `board_rules`.
pub(crate) fn check_for_keyed(
    constraints: &Constraints,
    dictionary: &Dictionary,
    shortest: usize,
    board_rules: Option<&Rules>,
) -> Result<()> {
    if constraints.has_hidden_words() {
        return Err(Error::invalid("words can be hidden only on a board"));
    }
    check(constraints, dictionary, shortest, board_rules)
}

/// Refuses a minimum number of words if too few of the dictionary's could fit on the puzzle.
pub(crate) fn check_enough_words(
    constraints: &Constraints,
    dictionary: &Dictionary,
    may_fit: impl Fn(&str) -> bool,
) -> Result<()> {
    let wanted = constraints.counts.min_words;
    let familiar = dictionary.familiar();
    let mut total = constraints.unfamiliar_words(&familiar)?.len();
    let mut fitting = total;
    let mut words = familiar.normalised_words();
    while fitting < wanted {
        let Some(word) = words.next_word()? else {
            let supply = if fitting == total {
                format!("the dictionary has {total} that count")
            } else {
                format!("the dictionary has {fitting} that count and could be on such a board")
            };
            let cause = format!("no puzzle has {wanted} or more words: {supply}");
            return Err(Error::new(ErrorKind::Unmet, cause));
        };
        total += 1;
        if may_fit(word) {
            fitting += 1;
        }
    }
    Ok(())
}

/// The checks for every game. `board_rules` is `None` for a cube, a bee or an anagram.
fn check(
    constraints: &Constraints,
    dictionary: &Dictionary,
    shortest: usize,
    board_rules: Option<&Rules>,
) -> Result<()> {
    let CountTarget { min_words, max_words, .. } = constraints.counts;
    if min_words > max_words {
        let cause = format!("no puzzle has at least {min_words} and at most {max_words} words");
        return Err(Error::invalid(cause));
    }
    if constraints.counts.grade.is_some() && !dictionary.is_built_in() {
        let cause = "a grade needs a built-in dictionary, since it goes by their levels";
        return Err(Error::invalid(cause));
    }
    if let Some(character) = first_non_letter(&constraints.excluded_letters) {
        let cause = format!("cannot leave out {}: it is not a letter", quoted(&character));
        return Err(Error::invalid(cause));
    }
    if constraints.required.len() > MAX_REQUIRED_WORDS {
        return Err(Error::too_large("the list to include", MAX_REQUIRED_WORDS, "words"));
    }
    for word in &constraints.required {
        check_not_banned(word, constraints, board_rules)?;
        if !word.is_hidden && !dictionary.contains(&word.text())? {
            return Err(cannot_include(word, "it is not in the dictionary"));
        }
        check_letters(word, constraints, shortest)?;
    }
    check_enough_words(constraints, dictionary, |_| true)
}

/// Refuses a word that is banned, or whose cells on a board would spell an avoided word.
fn check_not_banned(
    word: &RequiredWord,
    constraints: &Constraints,
    board_rules: Option<&Rules>,
) -> Result<()> {
    if let Some(rude) = constraints.rude_list()
        && rude.contains(&word.text())?
    {
        let reason = if constraints.is_for_classroom {
            "a school would not print it, and the puzzle is for a classroom"
        } else {
            "it is rude, and the puzzle is to be clean"
        };
        return Err(cannot_include(word, reason));
    }
    if constraints.avoided.contains(&word.letters) {
        return Err(cannot_include(word, "it is to be avoided"));
    }
    let Some(rules) = board_rules else { return Ok(()) };
    for avoided in &constraints.avoided {
        if avoided.len() >= rules.shortest_word() && word.also_spells(avoided, rules) {
            let avoided = quoted(&String::from_iter(avoided));
            let reason = format!("it also spells {avoided}, which is to be avoided");
            return Err(cannot_include(word, &reason));
        }
    }
    Ok(())
}

/// Refuses a word that is too short or too long, or has a character that cannot be on the puzzle.
fn check_letters(word: &RequiredWord, constraints: &Constraints, shortest: usize) -> Result<()> {
    if let Some(character) = first_non_letter(&word.letters) {
        let reason = format!("it has {}, which is not a letter", quoted(&character));
        return Err(cannot_include(word, &reason));
    }
    if word.letters.len() < shortest {
        let reason = format!("it is too short to count, as the rules ask for {shortest} letters");
        return Err(cannot_include(word, &reason));
    }
    if word.letters.len() > MAX_WORD_LETTERS {
        let reason = format!("it has more than {MAX_WORD_LETTERS} letters");
        return Err(cannot_include(word, &reason));
    }
    for letter in &word.letters {
        if constraints.excluded_letters.contains(letter) {
            let reason = format!("it has \"{letter}\", which is to be left out");
            return Err(cannot_include(word, &reason));
        }
    }
    Ok(())
}

fn first_non_letter(characters: &[char]) -> Option<String> {
    characters.iter().find(|&&character| !is_letter(character)).map(char::to_string)
}

fn cannot_include(word: &RequiredWord, reason: &str) -> Error {
    let cause = format!("cannot include {}: {reason}", quoted(&word.written));
    Error::invalid(cause).about_word(&word.written)
}
