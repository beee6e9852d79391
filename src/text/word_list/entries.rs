//! What one row holds, in a list that has no heading.
//!
//! | row | a dictionary's | a player's | a word search's |
//! | --- | --- | --- | --- |
//! | `cat`, `cat,12` | one | one | one |
//! | `cat - a small pet` | defined | defined | defined |
//! | `cat⇥a small pet`, `cat,a small pet` | defined | defined | several |
//! | `cat: a small pet` | defined | an error | an error |
//! | `cat, dog` | several | several | several |
//! | `ice cream` | several | several | one |
//!
//! Whether a row may have several entries depends on the rows around it: see [`draft`](super::draft).

use super::Kind;
use super::phrase::Checker;
use super::row::{
    DELIMITERS, Row, after_marker, is_number, is_separator, one_or_several, unquoted,
    without_typed_quotes,
};
use crate::error::Result;

/// What may stand between an entry and its definition, with a space on each side.
const DEFINITION_MARKS: [char; 4] = ['-', '–', '—', '='];

/// A word processor may put a no-break space beside a dash.
const SPACES: [char; 3] = [' ', '\u{a0}', '\u{202f}'];

/// After a comma and a space, fewer words than this may be further entries.
const WORDS_OF_A_DEFINITION: usize = 3;

/// Scrabble's dictionaries give the part of speech in brackets, as in `CAT a small pet [n -S]`.
const PARTS_OF_SPEECH: [&str; 8] = ["n", "v", "adj", "adv", "interj", "prep", "pron", "conj"];

pub(super) enum Entries<'a> {
    One(&'a str),
    /// The rest of the row is its definition.
    Defined(&'a str),
    Several(Vec<&'a str>),
}

pub(super) fn of_row<'a>(row: &'a Row<'_>, kind: Kind) -> Result<Entries<'a>> {
    let Some(first) = row.texts().next() else {
        // A number by itself is an entry, which whoever uses the list will turn down.
        return Ok(Entries::One(
            row.fields.iter().find(|field| !field.is_empty()).map_or("", AsRef::as_ref),
        ));
    };
    if kind == Kind::Phrases { phrases(row, first) } else { words(row, first, kind) }
}

fn words<'a>(row: &'a Row<'_>, first: &'a str, kind: Kind) -> Result<Entries<'a>> {
    let (word, after_word) = first.split_at(first.find(SPACES).unwrap_or(first.len()));
    let word = unquoted(word);
    let next_field = row.texts().nth(1);
    // A player's `red/green` is two words, but a dictionary's is an entry to skip.
    let parts_words = |sign| sign == ':' || (sign == '/' && kind == Kind::Words);
    if after_word.is_empty() && next_field.is_none() && !word.contains(parts_words) {
        return Ok(Entries::One(word));
    }
    if kind == Kind::Dictionary
        && next_field.is_none()
        && row.text.trim_start().starts_with('"')
        && row.text.matches('"').count() == 2
    {
        return Ok(Entries::One(first));
    }
    if let Some(word) = word.strip_suffix(':')
        && after_word.contains(char::is_alphabetic)
    {
        // In a player's list, `Ann: cat dog` may as well be a name and her words.
        return if kind == Kind::Dictionary {
            Ok(Entries::Defined(word))
        } else {
            Err(one_or_several(row))
        };
    }

    let is_defined = match next_field {
        _ if !after_word.is_empty() && has_part_of_speech(row.text) => true,
        Some(next) if after_word.is_empty() => is_definition(next, row, kind),
        _ => after_mark(after_word)
            .is_some_and(|rest| kind == Kind::Dictionary || rest.contains(' ')),
    };
    if is_defined {
        return Ok(Entries::Defined(word));
    }

    let pieces =
        row.texts().flat_map(|field| field.split(|sign| is_separator(sign) || parts_words(sign)));
    let words: Vec<&str> = pieces
        .map(unquoted)
        .filter(|piece| piece.contains(char::is_alphabetic) && !is_number(piece))
        .collect();
    Ok(match words[..] {
        [] => Entries::One(first),
        [word] => Entries::One(word),
        _ => Entries::Several(words),
    })
}

/// The entry of a row in a list of definitions: all that comes before its delimiter or its mark.
pub(super) fn defined<'a>(row: &'a Row<'_>) -> &'a str {
    let first = row.texts().next().unwrap_or_default();
    let before_mark = split_at_mark(first).map_or(first, |(before, _)| before);
    let entry = before_mark.split(": ").next().unwrap_or_default();
    if entry != first || row.texts().nth(1).is_some() {
        return entry;
    }
    first.split(' ').next().unwrap_or_default()
}

/// What comes before the first definition mark of `text`, and what comes after it.
pub(super) fn split_at_mark(text: &str) -> Option<(&str, &str)> {
    text.match_indices(DEFINITION_MARKS).find_map(|(start, mark)| {
        let before = text[..start].strip_suffix(SPACES)?;
        let after = text[start + mark.len()..].strip_prefix(SPACES)?;
        Some((before, after))
    })
}

/// All that follows the first mark of a row, commas included. It is empty if there is no mark.
pub(super) fn clue<'a>(row: &Row<'a>) -> &'a str {
    let clue = split_at_mark(row.text).map_or("", |(_, clue)| clue);
    without_typed_quotes(clue.trim_matches(is_separator))
}

fn has_part_of_speech(text: &str) -> bool {
    let mut tags = text.split('[').skip(1).filter_map(|rest| rest.split([' ', ']', ',']).next());
    tags.any(|tag| PARTS_OF_SPEECH.contains(&tag))
}

/// Whether `next`, which is the field after a word, defines it.
fn is_definition(next: &str, row: &Row<'_>, kind: Kind) -> bool {
    let word_count =
        next.split_whitespace().filter(|word| word.contains(char::is_alphabetic)).count();
    // `cat;dog, emu` and `cat;dog. emu` are slips of the finger.
    let parts = next.split(|sign| sign == '.' || DELIMITERS.contains(&sign));
    let is_phrase = |part: &str| part.trim().contains(' ');
    if !parts.flat_map(|part| part.split("  ")).any(is_phrase) && !row.text.contains('"') {
        return false;
    }
    if row.delimiter == Some('\t') {
        return word_count > 1;
    }
    // In `cat,ice cream,dog` the last field shows that this is a row of entries.
    let has_later_word = row.texts().skip(2).any(|field| !field.contains(' '));
    let is_long_enough = if row.is_typed() {
        kind == Kind::Dictionary && word_count >= WORDS_OF_A_DEFINITION
    } else {
        word_count > 1
    };
    is_long_enough && !has_later_word
}

/// What follows the mark that `text` begins with. `None` if it has no mark, or has a second one.
fn after_mark(text: &str) -> Option<&str> {
    let (before, rest) = split_at_mark(text)?;
    let mark = text.strip_suffix(rest)?;
    (before.is_empty() && !rest.contains(mark)).then_some(rest)
}

fn phrases<'a>(row: &'a Row<'_>, first: &'a str) -> Result<Entries<'a>> {
    let checker = Checker::of(row);
    if let Some((entry, _)) = split_at_mark(first)
        && !checker.is_quoted(first)
    {
        // `cat - a pet, dog - a friend` has two entries.
        if split_at_mark(row.text).is_some_and(|(_, clue)| split_at_mark(clue).is_some()) {
            return Err(one_or_several(row));
        }
        return Ok(Entries::Defined(checker.checked(unquoted(entry))?));
    }

    let mut entries = Vec::new();
    for field in row.texts() {
        entries.push(checker.checked(after_marker(field).map_or(field, str::trim_start))?);
    }
    match entries[..] {
        [entry] => Ok(Entries::One(entry)),
        // `cat, dog and emu`
        [.., last]
            if row.is_typed()
                && format!(" {last}").contains(" and ")
                && !row.text.contains('"') =>
        {
            Err(one_or_several(row))
        }
        _ => Ok(Entries::Several(entries)),
    }
}
