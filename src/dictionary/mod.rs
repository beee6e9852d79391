//! Dictionaries: compiling, storing and walking them. Only this module knows they are FSTs.

mod builder;
mod built_in;
mod compile;
mod filter;
mod format;
mod fst_reader;
mod storage;
mod words;

use std::io::Read;
use std::path::Path;
use std::sync::Arc;
use std::{fmt, iter};

pub use builder::DictionaryBuilder;
pub(crate) use built_in::level;
use filter::Filter;
use format::Header;
pub(crate) use fst_reader::{FstReader, Prefix, nonsense};
use storage::Storage;
use words::Words;

use crate::error::Result;
use crate::letters::{Fold, WILDCARD, with_final_sigma};

/// A set of words, compiled for searching. Cloning one is cheap.
///
/// A compiled file is checked against its checksum when opened, but decoded
/// only as it is searched. So whatever reads the words returns a `Result`: a
/// file forged to pass the checksum gives an error, never a panic.
#[derive(Clone)]
pub struct Dictionary {
    storage: Arc<Storage>,
    fst_start: usize,
    header: Arc<Header>,
    fold: Fold,
    filter: Arc<Filter>,
}

impl Dictionary {
    /// About 287,000 English words in every spelling, rare and offensive ones included.
    pub fn english() -> Self {
        built_in::ENGLISH.clone()
    }

    /// About 64,000 everyday English words. It has no slurs, but for children see [`clean`](Self::clean).
    pub fn common() -> Self {
        built_in::COMMON.clone()
    }

    /// The names of the built-in dictionaries: `basic`, `common`, `standard` and `english`.
    /// Each has all the words of those before it.
    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        built_in::LEVELS.iter().map(|&(name, _)| name)
    }

    /// A built-in dictionary. `basic` suits children, and `standard` is what an editor would accept.
    pub fn named(name: &str) -> Option<Self> {
        built_in::LEVELS
            .iter()
            .find(|(known, _)| *known == name)
            .map(|&(_, list)| Self::clone(list))
    }

    /// Maps a compiled dictionary into memory, or reads and compiles a plain word list.
    ///
    /// [`DictionaryBuilder`] has more options.
    ///
    /// # The file must not change
    ///
    /// If a compiled file is written to or cut short while it is mapped, by any program, the
    /// behaviour is undefined: answers may be wrong, or the process killed. Replace it by
    /// renaming, as [`save`](Self::save) does. Where you cannot rule that out, use
    /// [`read`](Self::read), which makes a copy.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new();
        builder.add_file(path)?;
        builder.build()
    }

    /// Reads a compiled dictionary or a plain word list into memory, mapping nothing.
    pub fn read(source: impl Read) -> Result<Self> {
        let mut builder = DictionaryBuilder::new();
        builder.add_list(source)?;
        builder.build()
    }

    /// Compiles `words`, skipping any that are not made of letters.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new();
        builder.add_words(words)?;
        builder.build()
    }

    /// This dictionary less `words`.
    pub fn without(&self, words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut filter = Filter::clone(&self.filter);
        for word in words {
            let word = self.fold.normalise(word.as_ref());
            if self.fst().stores(&word)? {
                filter.listed.insert(word.into_owned());
            }
        }
        Ok(self.filtered(filter))
    }

    /// This dictionary less the plurals and verb forms that end in *s*: *cats*, *knives* and
    /// *runs*, but not *always*, *news* or *mice*. A word that `english` lacks is dropped if it is
    /// another word of this dictionary plus `-s`, `-es` or `y`→`ies`.
    #[must_use]
    pub fn without_plurals(&self) -> Self {
        self.filtered(Filter { drops_plurals: true, ..Filter::clone(&self.filter) })
    }

    /// This dictionary less English slurs, obscenities and crude sexual words.
    /// A word whose everyday sense is innocent stays.
    #[must_use]
    pub fn clean(&self) -> Self {
        self.filtered(Filter { drops_rude: true, ..Filter::clone(&self.filter) })
    }

    /// Writes a compiled file, which every later version will open.
    ///
    /// A file already at `path` stays whole until the new one is complete.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        if self.is_whole() && self.fold == self.header.fold {
            return Ok(storage::replace_file(path.as_ref(), &self.storage)?);
        }
        let mut builder = DictionaryBuilder::new().fold(self.fold);
        self.words().try_for_each(|word| builder.add_words([word?]))?;
        builder.build()?.save(path)
    }

    /// Whether `word` is in the dictionary, whatever its case.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.fst().contains(&self.fold.normalise(word))
    }

    /// Whether some word begins with `prefix` and goes on, whatever its case.
    pub fn continues(&self, prefix: &str) -> Result<bool> {
        let prefix = self.fold.normalise(prefix);
        let mut words = self.normalised_words().starting_with(&prefix)?;
        Ok(words.next_word()?.is_some_and(|first| first != prefix) || words.next_word()?.is_some())
    }

    /// Every word, in lower case and in byte order.
    pub fn words(&self) -> impl Iterator<Item = Result<String>> {
        let mut words = self.normalised_words();
        iter::from_fn(move || {
            words
                .next_word()
                .map(|word| word.map(|word| with_final_sigma(word.into()).into_owned()))
                .transpose()
        })
    }

    /// How many words there are. After [`clean`](Self::clean) or
    /// [`without_plurals`](Self::without_plurals), they have to be counted one by one.
    pub fn word_count(&self) -> usize {
        match self.filter.has_rule() {
            false => self.stored_words().saturating_sub(self.filter.listed.len()),
            true => self.words().flatten().count(),
        }
    }

    /// The folding of its words, which a solver applies to boards too.
    pub fn fold(&self) -> Fold {
        self.fold
    }

    /// The letters that its words use, in order.
    pub fn alphabet(&self) -> impl Iterator<Item = char> {
        self.letter_counts().iter().map(|&(letter, _)| letter)
    }

    /// The source and copyright notices of a built-in dictionary.
    pub fn credits(&self) -> Option<&'static str> {
        matches!(*self.storage, Storage::BuiltIn(..)).then_some(built_in::CREDITS)
    }

    /// The words that [`clean`](Self::clean) leaves out.
    pub(crate) fn rude() -> &'static Self {
        &built_in::RUDE
    }

    /// How many words its FST has, those left out included.
    pub(crate) fn stored_words(&self) -> usize {
        self.header.words as usize
    }

    /// The first word that normalised `letters` stand for, if they have a wildcard.
    pub(crate) fn first_match(&self, letters: &[char]) -> Result<Option<Vec<char>>> {
        let Some(wild) = letters.iter().position(|&letter| letter == WILDCARD) else {
            return Ok(None);
        };
        let mut words =
            self.normalised_words().starting_with(&String::from_iter(&letters[..wild]))?;
        while let Some(word) = words.next_word()? {
            let is_alike =
                word.chars().zip(letters).all(|(own, &given)| given == own || given == WILDCARD);
            if is_alike && word.chars().count() == letters.len() {
                return Ok(Some(word.chars().collect()));
            }
        }
        Ok(None)
    }

    /// Whether no word of its FST is left out.
    pub(crate) fn is_whole(&self) -> bool {
        self.filter.listed.is_empty() && !self.filter.has_rule()
    }

    pub(crate) fn fst(&self) -> FstReader<'_> {
        let fst = &self.storage[self.fst_start..];
        FstReader { fst, root: self.header.root, filter: &self.filter }
    }

    pub(crate) fn normalised_words(&self) -> Words<'_> {
        Words::new(self.fst(), self.header.letters())
    }

    /// Each letter, in order, and how often the words use it.
    pub(crate) fn letter_counts(&self) -> &[(char, u32)] {
        &self.header.alphabet
    }

    /// Each letter, in order, and how often a roll draws it.
    pub(crate) fn letter_weights(&self) -> Vec<(char, u32)> {
        match *self.storage {
            Storage::BuiltIn(name, _) => {
                built_in::pinned_counts(name).map(|counts| ('a'..).zip(counts).collect())
            }
            _ => None,
        }
        .unwrap_or_else(|| self.letter_counts().to_vec())
    }

    /// Whether more than one word in twenty has an accent.
    pub(crate) fn is_accented(&self) -> bool {
        self.header.accented_words > self.header.words / 20
    }

    /// The same words under `fold`, if that changes none of them.
    fn refolded(&self, fold: Fold) -> Option<Self> {
        let is_unchanged = fold == self.fold || !self.alphabet().any(|letter| fold.changes(letter));
        is_unchanged.then(|| Self { fold, ..self.clone() })
    }

    /// Whether it has only words of `english`. Those lost nothing by folding, so any folding suits them.
    fn is_copy_of_built_in(&self) -> bool {
        let english = Self::english();
        self.words().all(|word| word.and_then(|word| english.contains(&word)).unwrap_or(false))
    }

    fn filtered(&self, filter: Filter) -> Self {
        Self { filter: Arc::new(filter), ..self.clone() }
    }

    fn verified(storage: Storage) -> Result<Self> {
        format::verify(&storage)?;
        Self::trusted(storage)
    }

    fn trusted(storage: Storage) -> Result<Self> {
        let (header, fst_start) = format::decode(&storage)?;
        let (fold, filter) = (header.fold, Arc::default());
        Ok(Self { storage: Arc::new(storage), fst_start, header: Arc::new(header), fold, filter })
    }
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("words", &self.stored_words())
            .field("fold", &self.fold)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use fst::Streamer;

    use super::*;

    #[test]
    fn the_checked_reader_agrees_with_the_fst_crate() {
        // Two-, three- and four-byte letters, and nodes wide enough to have an index.
        let wide = ('а'..='я').chain('一'..='丽').chain('𐐨'..='𐑏').chain('a'..='z');
        let wide = Dictionary::from_words(wide.map(|letter| format!("{letter}x{letter}"))).unwrap();
        for dictionary in [Dictionary::english(), wide] {
            let set = fst::Set::new(dictionary.fst().fst).unwrap();
            let (mut theirs, mut ours) = (set.stream(), dictionary.normalised_words());
            while let Some(word) = ours.next_word().unwrap() {
                assert_eq!(Some(word.as_bytes()), theirs.next());
                assert!(dictionary.fst().contains(word).unwrap());
            }
            assert_eq!(theirs.next(), None);
            assert_eq!(dictionary.word_count(), set.len());
        }
    }
}
