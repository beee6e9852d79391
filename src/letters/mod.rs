//! What counts as a letter, and the normalisation that makes words and boards comparable.
//!
//! Both are put in lower case and composed (Unicode NFC). A [`Fold`] may then drop accents:
//! `CAFE` followed by a combining acute becomes `café`, and under [`Fold::Accents`] `cafe`.
//!
//! Compiled dictionaries hold normalised words, so any change here is a change to their format.

mod casing;

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::char::{decompose_canonical, decompose_compatible, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_segmentation::UnicodeSegmentation;

pub use casing::Casing;
use casing::DOTLESS_CAPITAL;

use crate::error::{Error, Result, quoted};

/// The tile that stands for any one letter.
pub(crate) const WILDCARD: char = '?';

/// The Catalan double L, which is `ll` where accents are dropped.
pub(crate) const GEMINATE_L: &str = "l·l";

/// The Greek and Hebrew letters that have another form at the end of a word, with that form. One
/// tile must serve for both.
const FINAL_FORMS: [(char, char); 6] = [
    ('σ', 'ς'),
    ('\u{5db}', '\u{5da}'),
    ('\u{5de}', '\u{5dd}'),
    ('\u{5e0}', '\u{5df}'),
    ('\u{5e4}', '\u{5e3}'),
    ('\u{5e6}', '\u{5e5}'),
];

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
    /// `Accents` for words that were stored with ї as і and ў as у, as in format 1.
    #[doc(hidden)]
    FormerAccents,
    /// `Spanish`, likewise.
    #[doc(hidden)]
    FormerSpanish,
}

impl Fold {
    /// Every folding.
    pub const ALL: &[Self] = &[Self::None, Self::Accents, Self::Spanish, Self::German];

    /// The name that [`FromStr`] reads.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Accents | Self::FormerAccents => "accents",
            Self::Spanish | Self::FormerSpanish => "spanish",
            Self::German => "german",
        }
    }

    /// This folding as it was in format 1.
    pub(crate) fn former(self) -> Self {
        match self {
            Self::Accents => Self::FormerAccents,
            Self::Spanish => Self::FormerSpanish,
            _ => self,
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
            (Self::None, _) => out.push(letter),
            (_, 'ß') => out.push_str("ss"),
            (Self::German, _) | (Self::Spanish | Self::FormerSpanish, 'ñ') => out.push(letter),
            (Self::FormerAccents | Self::FormerSpanish, 'ї') => out.push('і'),
            (Self::FormerAccents | Self::FormerSpanish, 'ў') => out.push('у'),
            _ => push_unaccented(letter, out),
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
        DOTLESS_CAPITAL => out.push('ı'),
        // Unicode would give `i` followed by a combining dot.
        'İ' => out.push('i'),
        // Typographic ligatures and full-width Latin letters.
        '\u{fb00}'..='\u{fb06}' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' => {
            decompose_compatible(letter, |part| out.push(part.to_ascii_lowercase()));
        }
        'ς' | '\u{5d0}'..='\u{5ea}' => out.push(ordinary_form(letter)),
        // Hebrew letters that are one character with their point, which may be final forms.
        '\u{fb1d}'..='\u{fb4e}' => {
            decompose_canonical(letter, |part| out.push(ordinary_form(part)))
        }
        // The scripts from Arabic to Burmese have no capitals and nothing invisible.
        '\u{620}'..='\u{109f}' => out.push(letter),
        _ if letter.is_lowercase() => out.push(letter),
        _ if is_invisible(letter) => {}
        _ => out.extend(letter.to_lowercase()),
    }
}

fn ordinary_form(letter: char) -> char {
    FINAL_FORMS.iter().find(|forms| forms.1 == letter).map_or(letter, |forms| forms.0)
}

fn push_unaccented(letter: char, out: &mut String) {
    // Hangul and kana decompose too, but their parts are not accents.
    let mut accented = false;
    decompose_canonical(letter, |part| accented |= is_accent(part));
    // These decompose too, but are letters of their own.
    if !accented || matches!(letter, 'й' | 'ї' | 'ў') {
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
        'ǉ' => out.push_str("lj"),
        'ǌ' => out.push_str("nj"),
        'ǆ' | 'ǳ' => out.push_str("dz"),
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

/// What Unicode says to ignore: soft hyphens, joiners, direction marks, variation selectors and
/// the like, which text picks up when pasted.
pub(crate) fn is_invisible(character: char) -> bool {
    !character.is_ascii()
        && CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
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

/// The runs of letters in a phrase: `St`, `John` and `s` for `St. John's`.
///
/// A mark on anything but a letter is dropped with it, such as the keycap around a `#`.
pub(crate) fn letter_runs(phrase: &str) -> Vec<String> {
    let visible = phrase.replace(is_invisible, "");
    let runs = visible.split(|character| !is_letter(character));
    let runs = runs.map(|run| run.trim_start_matches(is_mark));
    runs.filter(|run| !run.is_empty()).map(str::to_owned).collect()
}

/// Splits `text`, which begins with a letter, after its first cell.
///
/// That is a grapheme cluster, such as क्ष or น้ำ. It also takes the few marks that Unicode leaves
/// out of a cluster, such as the Burmese ာ, since no cell can begin with a mark.
pub(crate) fn split_first_cell(text: &str) -> (&str, &str) {
    let cluster = text.graphemes(true).next().unwrap_or_default();
    let end = cluster.find(|character| !is_letter(character)).unwrap_or(cluster.len());
    let rest = text[end..].trim_start_matches(is_mark);
    text.split_at(text.len() - rest.len())
}

/// Whether `tile` would join a cell before or after it in a run, as ำ and क् do.
pub(crate) fn joins_neighbour(tile: &str) -> bool {
    !tile.is_ascii() && split_first_cell(&format!("{tile}{tile}")).0 != tile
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

/// A normalised word as people write it, with a Greek or Hebrew final letter.
///
/// Each final form directly precedes its ordinary one. So sorted words stay sorted, unless they
/// have [points](is_hebrew_point), which come after the final letter.
pub(crate) fn with_final_form(word: Cow<'_, str>) -> Cow<'_, str> {
    let unpointed = word.trim_end_matches(is_hebrew_point);
    let mut stem = unpointed.chars();
    let last = stem.next_back();
    match FINAL_FORMS.iter().find(|forms| Some(forms.0) == last) {
        Some((_, form)) if !stem.as_str().is_empty() => {
            format!("{}{form}{}", stem.as_str(), &word[unpointed.len()..]).into()
        }
        _ => word,
    }
}

pub(crate) fn is_hebrew_point(character: char) -> bool {
    matches!(character, '\u{591}'..='\u{5c7}')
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
            ("\u{2068}ca\u{fe0f}t\u{3164}\u{e0100}\u{2069}", "cat"),
            ("ךםןףץ", "כמנפצ"),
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
            (Fold::Accents, "ǈǌǄ-Її-ў", "ljnjdz-її-ў"),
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
    fn a_final_letter_comes_back() {
        assert_eq!(with_final_form("ממ".into()), "מם");
        assert_eq!(with_final_form("לכ\u{5b0}".into()), "לך\u{5b0}");
        assert_eq!(with_final_form("σοφοσ".into()), "σοφος");
    }
}
