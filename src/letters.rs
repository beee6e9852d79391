//! What counts as a letter, and the normalisation that makes words and boards comparable.
//!
//! Both are put in lower case and composed (Unicode NFC). A [`Fold`] may then drop accents:
//! `CAFE` followed by a combining acute becomes `café`, and under [`Fold::Accents`] `cafe`.
//!
//! Compiled dictionaries hold normalised words, so any change here is a change to their format.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use crate::error::{Error, Result, quoted};

/// The tile that stands for any one letter.
pub(crate) const WILDCARD: char = '?';

/// The Catalan double L, which is `ll` where accents are dropped.
pub(crate) const GEMINATE_L: &str = "l·l";

/// Which accented letters count as plain ones, in words and boards alike.
///
/// Letter case never matters, nor whether an accent is composed or decomposed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fold {
    /// Every accented letter is a letter of its own.
    #[default]
    None,
    /// Accents are dropped and ligatures spelled out: é→e, œ→oe, ß→ss.
    Accents,
    /// As [`Accents`](Self::Accents), but ñ stays.
    Spanish,
    /// ä→ae, ö→oe, ü→ue, ß→ss.
    German,
}

impl Fold {
    /// Every folding.
    pub const ALL: &[Self] = &[Self::None, Self::Accents, Self::Spanish, Self::German];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Accents => "accents",
            Self::Spanish => "spanish",
            Self::German => "german",
        }
    }

    /// `text` as a dictionary with this folding stores it.
    pub(crate) fn normalise(self, text: &str) -> Cow<'_, str> {
        if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return Cow::Borrowed(text);
        }
        let mut plain = String::with_capacity(text.len());
        for letter in text.chars() {
            push_lower_case(letter, &mut plain);
        }
        let plain = composed(plain);
        if self == Self::None {
            return Cow::Owned(plain);
        }
        let mut folded = String::with_capacity(plain.len());
        for letter in plain.chars() {
            self.push_folded(letter, &mut folded);
        }
        if self != Self::German && folded.contains(GEMINATE_L) {
            folded = folded.replace(GEMINATE_L, "ll");
        }
        Cow::Owned(composed(folded))
    }

    /// The word that a list's `entry` stands for, or `None` if it is not made of letters.
    ///
    /// Its accents are kept. It is folded only if that is what makes it a word, as when the
    /// Catalan `cel·la` becomes `cella`.
    pub(crate) fn as_word(self, entry: &str) -> Option<Cow<'_, str>> {
        for fold in [Self::None, self] {
            let word = fold.normalise(entry);
            if is_word(&word) {
                return Some(word);
            }
        }
        None
    }

    /// Whether this folding would change a normalised letter.
    pub(crate) fn changes(self, letter: char) -> bool {
        let mut folded = String::new();
        self.push_folded(letter, &mut folded);
        !folded.chars().eq([letter])
    }

    fn push_folded(self, letter: char, out: &mut String) {
        match (self, letter) {
            (Self::German, 'ä') => out.push_str("ae"),
            (Self::German, 'ö') => out.push_str("oe"),
            (Self::German, 'ü') => out.push_str("ue"),
            (Self::German | Self::Accents | Self::Spanish, 'ß') => out.push_str("ss"),
            (Self::None | Self::German, _) | (Self::Spanish, 'ñ') => out.push(letter),
            (Self::Accents | Self::Spanish, _) => push_unaccented(letter, out),
        }
    }
}

impl fmt::Display for Fold {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Fold {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        match Self::ALL.iter().find(|fold| fold.name().eq_ignore_ascii_case(name)) {
            Some(&fold) => Ok(fold),
            None => Err(Error::invalid(format!("no folding is named {}", quoted(name)))),
        }
    }
}

/// `text` in Unicode's composed form (NFC). Most text already is, and is not copied.
fn composed(text: String) -> String {
    if is_nfc_quick(text.chars()) == IsNormalized::Yes { text } else { text.nfc().collect() }
}

fn push_lower_case(letter: char, out: &mut String) {
    match letter {
        _ if letter.is_ascii() => out.push(letter.to_ascii_lowercase()),
        // Greek has a separate sigma for the end of a word, but one tile must serve for both.
        'ς' => out.push('σ'),
        // Unicode would give `i` followed by a combining dot.
        'İ' => out.push('i'),
        // Typographic ligatures and full-width Latin letters.
        '\u{fb00}'..='\u{fb06}' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => {
            decompose_compatible(letter, |part| out.push(part.to_ascii_lowercase()));
        }
        _ if is_invisible(letter) => {}
        _ => out.extend(letter.to_lowercase()),
    }
}

fn push_unaccented(letter: char, out: &mut String) {
    // Hangul and kana decompose too, but their parts are not accents.
    let mut accented = false;
    decompose_canonical(letter, |part| accented |= is_accent(part));
    // Russian й decomposes into и and a breve, but is a letter of its own.
    if !accented || letter == 'й' {
        push_spelled_out(letter, out);
        return;
    }
    decompose_canonical(letter, |part| {
        if !is_accent(part) {
            push_spelled_out(part, out);
        }
    });
}

/// Spells out the letters that Unicode does not decompose, such as æ and ø.
fn push_spelled_out(letter: char, out: &mut String) {
    match letter {
        'æ' => out.push_str("ae"),
        'œ' => out.push_str("oe"),
        'ĳ' => out.push_str("ij"),
        'þ' => out.push_str("th"),
        'ð' | 'đ' => out.push('d'),
        'ħ' => out.push('h'),
        'ı' => out.push('i'),
        'ł' => out.push('l'),
        'ø' => out.push('o'),
        _ => out.push(letter),
    }
}

/// Combining diacritics, and the optional vowel points of Hebrew and Arabic.
fn is_accent(mark: char) -> bool {
    matches!(mark, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}')
        && is_combining_mark(mark)
}

/// Soft hyphens, joiners, direction marks and the like, which text picks up when pasted.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}'
    )
}

/// Whether `character` can be part of a word. Some scripts write their vowels as marks.
pub(crate) fn is_letter(character: char) -> bool {
    // Unicode counts the modifier apostrophe as a letter, but word lists use it as in `catʼs`.
    (character.is_alphabetic() && character != 'ʼ') || is_mark(character)
}

/// Whether `character` is a combining mark, which is written on the letter before it.
pub(crate) fn is_mark(character: char) -> bool {
    !character.is_ascii() && is_combining_mark(character)
}

pub(crate) fn is_word(text: &str) -> bool {
    !text.is_empty() && text.chars().all(is_letter)
}

/// Whether [`Fold::Accents`] would change a normalised letter.
pub(crate) fn is_accented(letter: char) -> bool {
    if letter.is_ascii() {
        return false;
    }
    let mut plain = String::new();
    push_unaccented(letter, &mut plain);
    !plain.chars().eq([letter])
}

/// A normalised word as people write it, with a Greek final sigma.
///
/// Sorted words stay sorted, since ς directly precedes σ.
pub(crate) fn with_final_sigma(word: Cow<'_, str>) -> Cow<'_, str> {
    match word.strip_suffix('σ') {
        Some(stem) if !stem.is_empty() => format!("{stem}ς").into(),
        _ => word,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_and_composition_never_matter() {
        for (written, stored) in [
            ("CAFE\u{301}", "café"),
            ("ΦΩΣ", "φωσ"),
            ("φως", "φωσ"),
            ("İz", "iz"),
            ("ﬁＮ", "fin"),
            ("co\u{ad}op", "coop"),
        ] {
            assert_eq!(Fold::None.normalise(written), stored);
        }
    }

    #[test]
    fn each_folding_keeps_what_its_language_needs() {
        for (fold, written, stored) in [
            (Fold::Accents, "Cœur-Straße-año-łódź", "coeur-strasse-ano-lodz"),
            (Fold::Accents, "йёλόγος", "йеλογοσ"),
            (Fold::Accents, "한がकि", "한がकि"),
            (Fold::Accents, "CEL·LA a·b", "cella a·b"),
            (Fold::Spanish, "AN\u{303}Ó", "año"),
            (Fold::German, "Bärößé", "baeroessé"),
        ] {
            assert_eq!(fold.normalise(written), stored);
        }
    }

    #[test]
    fn normalising_twice_changes_no_letter() {
        for letter in ('\0'..='\u{ffff}').filter(|&letter| is_letter(letter)) {
            for fold in Fold::ALL {
                let once = fold.normalise(&format!("a{letter}")).into_owned();
                assert_eq!(fold.normalise(&once), once, "{letter:?} under {fold}");
            }
        }
    }

    #[test]
    fn final_sigma_comes_back() {
        assert_eq!(with_final_sigma("σοφοσ".into()), "σοφος");
    }
}
