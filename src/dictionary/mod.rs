//! [`Dictionary`]: a set of words, stored as an FST and searched in place.
//!
//! To see how a search gets from a file to its words, read these in order:
//!
//! 1. [`mapping`] makes a compiled file, or a [`built_in`] list, into a slice of bytes.
//! 2. [`format`](mod@format) finds the header and the FST in those bytes.
//! 3. [`fst_reader`] follows letters through the FST, and reports when no word begins with them.
//!
//! In the other direction, [`builder`] collects words, [`compile`] makes the bytes, and
//! [`replace_file`] writes them.
//!
//! The FST holds *normalised* words, which have been through [`Fold::normalise`]: they are in
//! lower case, and have the dictionary's folding. Public methods normalise their arguments. The
//! others expect words that are normalised already.

mod builder;
mod built_in;
mod choices;
mod compile;
mod filter;
mod format;
mod fst_node;
mod fst_reader;
pub(crate) mod labels;
mod language;
mod mapping;
mod migration;
mod sieve;
#[cfg(test)]
mod tests;
mod word_stream;

use std::borrow::Cow;
use std::io::Read;
use std::io::Write;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use std::{fmt, iter, ptr};

pub use builder::DictionaryBuilder;
use builder::WholeList;
use built_in::BuiltIn;
pub(crate) use built_in::{BASIC, COMMON, STANDARD};
pub use choices::{Level, Spelling};
use filter::Filter;
use format::Header;
pub(crate) use fst_reader::{FstReader, Prefix, undecodable};
use mapping::Storage;
pub use sieve::Sieve;
use word_stream::WordStream;

use crate::error::Result;
use crate::files::replace_file;
use crate::letters::{Casing, Fold, WILDCARD, is_hebrew_point, with_final_form};

/// A dictionary counts as accented if more than one word in this many has an accent.
const WORDS_PER_ACCENTED_WORD: u32 = 20;

/// A set of words, compiled for searching. Cloning one is cheap.
///
/// A compiled file is checked against its checksum when opened, but decoded
/// only as it is searched. So whatever reads the words returns a `Result`: a
/// file forged to pass the checksum gives an error, never a panic.
#[derive(Clone)]
pub struct Dictionary {
    /// The whole compiled file.
    storage: Arc<Storage>,
    fst_offset: usize,
    header: Arc<Header>,
    /// This differs from the header's folding only if that makes no difference to the words.
    fold: Fold,
    filter: Arc<Filter>,
    /// The built-in list that it comes from, if any.
    built_in: Option<&'static BuiltIn>,
    /// The list that it has only some words of, if a [`Sieve`] was used.
    whole: Option<Arc<WholeList>>,
    /// Worked out once for all its clones, since that takes a pass over the words.
    is_english: Arc<OnceLock<bool>>,
}

impl Dictionary {
    /// About 290,000 English words in every spelling, rare and offensive ones included.
    pub fn english() -> Self {
        built_in::ENGLISH.dictionary().clone()
    }

    /// About 65,000 everyday English words. It has no slurs, but for children see
    /// [`classroom`](Self::classroom).
    pub fn common() -> Self {
        built_in::COMMON.dictionary().clone()
    }

    /// About 85,000 English words that a puzzle's editor would accept.
    pub fn standard() -> Self {
        Level::Standard.dictionary()
    }

    /// About 30,000 English words that a reader of 11 or 12 knows.
    pub fn basic() -> Self {
        Level::Basic.dictionary()
    }

    /// Maps a compiled dictionary into memory, or reads and compiles a plain word list.
    ///
    /// On Windows a compiled dictionary is read too, since a mapped file could not be replaced.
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

    /// Whether a file that begins with `start` is a compiled dictionary, even a damaged one.
    /// Eight bytes are enough.
    pub fn is_compiled(start: &[u8]) -> bool {
        format::is_compiled(start)
    }

    /// Compiles `words`, skipping any that are not made of letters.
    pub fn from_words(words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut builder = DictionaryBuilder::new();
        builder.add_words(words)?;
        builder.build()
    }

    /// This dictionary without `words`.
    pub fn without(&self, words: impl IntoIterator<Item: AsRef<str>>) -> Result<Self> {
        let mut filter = Filter::clone(&self.filter);
        for word in words {
            let word = self.normalise(word.as_ref());
            if self.fst().stores(&word)? {
                filter.listed.insert(word.into_owned());
            }
        }
        Ok(self.with_filter(filter))
    }

    /// This dictionary without the plurals and verb forms that end in *s*: *cats*, *knives* and
    /// *runs*, but not *news*, *scissors* or *mice*. A word that `english` lacks is dropped if it is
    /// another word of this dictionary plus `-s`, `-es` or `y`→`ies`.
    #[must_use]
    pub fn without_plurals(&self) -> Self {
        self.with_filter(Filter { drops_plurals: true, ..Filter::clone(&self.filter) })
    }

    /// This dictionary without English slurs, obscenities and crude sexual words.
    /// A word whose everyday sense is innocent stays.
    #[must_use]
    pub fn clean(&self) -> Self {
        self.with_filter(Filter { drops_rude: true, ..Filter::clone(&self.filter) })
    }

    /// This dictionary without the English words that a primary school would not print: those that
    /// [`clean`](Self::clean) drops, and words for sex, drugs, insults, gore and atrocity.
    /// The ordinary words of children's stories, such as *blood* and *poison*, stay.
    #[must_use]
    pub fn classroom(&self) -> Self {
        self.with_filter(Filter { drops_mature: true, ..Filter::clone(&self.filter) })
    }

    /// This dictionary without the spellings that are only American, such as *color*.
    /// A word that British English uses in some sense, such as *meter* or *realize*, stays.
    #[must_use]
    pub fn british(&self) -> Self {
        self.with_filter(Filter { drops_american: true, ..Filter::clone(&self.filter) })
    }

    /// This dictionary without the spellings that are only British, such as *colour*.
    /// A word that American English uses in some sense, such as *glamour*, stays.
    #[must_use]
    pub fn american(&self) -> Self {
        self.with_filter(Filter { drops_british: true, ..Filter::clone(&self.filter) })
    }

    /// Whether its words seem to be English, going by how many it shares with the built-in lists.
    ///
    /// Filters such as [`clean`](Self::clean) know only English. In another language they drop
    /// innocent words, such as the French *retard*.
    pub fn is_english(&self) -> bool {
        let judge = || match &self.whole {
            Some(whole) => language::is_english(&whole.sample, self.fold),
            None => language::is_english(&language::sample_of(self), self.fold),
        };
        self.is_built_in() || *self.is_english.get_or_init(judge)
    }

    /// Writes a compiled file, which every later version will open.
    ///
    /// A file already at `path` stays whole until the new one is complete. The new one gets its
    /// permissions, and its owner and group where that is allowed. A write-protected file is an error.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let bytes = self.to_bytes()?;
        Ok(replace_file(path.as_ref(), |file| file.write_all(&bytes))?)
    }

    /// What [`save`](Self::save) writes, for a program that has no files.
    ///
    /// ```
    /// # use gridwords::Dictionary;
    /// let bytes = Dictionary::from_words(["cat", "dog"])?.to_bytes()?;
    /// assert!(Dictionary::read(&bytes[..])?.contains("cat")?);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        if self.is_unfiltered() && self.fold == self.header.fold {
            return Ok(self.storage.to_vec());
        }
        // The stored bytes have other words or another folding, so compile new ones.
        let mut builder = DictionaryBuilder::new().fold(self.fold);
        builder.add_dictionary(self)?;
        builder.compile(self.fold)?.to_bytes()
    }

    /// Whether `word` is in the dictionary, whatever its case.
    pub fn contains(&self, word: &str) -> Result<bool> {
        self.fst().contains(&self.normalise(word))
    }

    /// Whether some longer word begins with `prefix`, whatever its case.
    pub fn continues(&self, prefix: &str) -> Result<bool> {
        let prefix = self.normalise(prefix);
        let mut words = self.normalised_words().starting_with(&prefix)?;
        while let Some(word) = words.next_word()? {
            if word != prefix {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Every word, in lower case and in byte order.
    pub fn words(&self) -> impl Iterator<Item = Result<String>> {
        let mut words = self.normalised_words();
        let mut written = iter::from_fn(move || {
            let word = words.next_word().transpose()?;
            Some(word.map(|word| with_final_form(word.into()).into_owned()))
        });
        let mut sorted = Vec::new();
        if !self.is_in_written_order() {
            sorted.extend(&mut written);
            sorted.sort_by(|a, b| a.as_ref().ok().cmp(&b.as_ref().ok()));
        }
        sorted.into_iter().chain(written)
    }

    /// How many words there are. After any filter but [`without`](Self::without), they
    /// have to be counted one by one.
    pub fn word_count(&self) -> usize {
        if self.filter.drops_only_listed() {
            return self.stored_word_count().saturating_sub(self.filter.listed.len());
        }
        // There is no way to return an error, so a forged file is counted as far as it can be read.
        self.words().take_while(Result::is_ok).count()
    }

    /// The folding of its words, which a solver applies to boards too.
    pub fn fold(&self) -> Fold {
        self.fold
    }

    /// How it reads a capital I. Apply that to a board's text before parsing it.
    pub fn casing(&self) -> Casing {
        self.header.casing.under(self.fold)
    }

    /// `text` as it would be stored and as tiles spell it: in lower case, folded, and with no
    /// final forms.
    pub fn normalise<'a>(&self, text: &'a str) -> Cow<'a, str> {
        match self.casing().apply(text) {
            Cow::Borrowed(text) => self.fold.normalise(text),
            Cow::Owned(text) => self.fold.normalise(&text).into_owned().into(),
        }
    }

    /// The letters that its words use, in order.
    pub fn alphabet(&self) -> impl Iterator<Item = char> {
        self.letter_counts().iter().map(|&(letter, _)| letter)
    }

    /// The source and copyright notices of a built-in dictionary.
    pub fn credits(&self) -> Option<&'static str> {
        self.built_in.map(|_| built_in::CREDITS)
    }

    /// Whether its words are still in byte order once they have their [finals](with_final_form).
    pub(crate) fn is_in_written_order(&self) -> bool {
        !self.alphabet().any(is_hebrew_point)
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    /// Whether a player can be expected to find this word of the dictionary. In a built-in list it
    /// must be in `standard`, and not rude. All the words of a user's own list are familiar.
    pub(crate) fn is_familiar(&self, word: &str) -> bool {
        !self.is_built_in() || (STANDARD.contains(word) && !labels::RUDE.contains(word))
    }

    /// The words that [are familiar](Self::is_familiar), for a search that needs no others.
    pub(crate) fn familiar(&self) -> Self {
        match self.built_in {
            None => self.clone(),
            Some(list) if ptr::eq(list, &built_in::ENGLISH) => {
                let Self { fold, filter, .. } = self.clone();
                Self { fold, filter, ..STANDARD.dictionary().clone() }.clean()
            }
            Some(_) => self.clean(),
        }
    }

    /// As [`without`](Self::without), for words that it is known to have.
    pub(crate) fn without_stored<'a>(&self, words: impl Iterator<Item = &'a str>) -> Self {
        let mut filter = Filter::clone(&self.filter);
        filter.listed.extend(words.map(|word| self.normalise(word).into_owned()));
        self.with_filter(filter)
    }

    pub(crate) fn fst(&self) -> FstReader<'_> {
        FstReader {
            fst: &self.storage[self.fst_offset..],
            root: Prefix { address: self.header.root_address },
            filter: &self.filter,
        }
    }

    pub(crate) fn normalised_words(&self) -> WordStream<'_> {
        WordStream::new(self.fst(), self.header.total_letters())
    }

    /// The first word that fits a `pattern` with wildcards, such as *cat* for `c?t`.
    /// `None` if no word fits, or if the pattern has no wildcard.
    pub(crate) fn first_match(&self, pattern: &[char]) -> Result<Option<Vec<char>>> {
        let Some(first_wildcard) = pattern.iter().position(|&letter| letter == WILDCARD) else {
            return Ok(None);
        };
        let start = String::from_iter(&pattern[..first_wildcard]);
        let mut words = self.normalised_words().starting_with(&start)?;
        while let Some(word) = words.next_word()? {
            if fits_pattern(word, pattern) {
                return Ok(Some(word.chars().collect()));
            }
        }
        Ok(None)
    }

    /// How many words its FST has, including those that the filter drops.
    pub(crate) fn stored_word_count(&self) -> usize {
        self.header.word_count as usize
    }

    /// Whether the filter drops nothing.
    pub(crate) fn is_unfiltered(&self) -> bool {
        self.filter.listed.is_empty() && self.filter.drops_only_listed()
    }

    pub(crate) fn drops_plurals(&self) -> bool {
        self.filter.drops_plurals
    }

    /// Each letter, in order, and how often the words use it.
    pub(crate) fn letter_counts(&self) -> &[(char, u32)] {
        &self.header.letter_counts
    }

    /// Whether accents are common in its words, as in French and unlike English.
    pub(crate) fn is_accented(&self) -> bool {
        if let Some(whole) = &self.whole {
            return whole.is_accented();
        }
        self.header.accented_word_count > self.header.word_count / WORDS_PER_ACCENTED_WORD
    }

    /// Opens compiled bytes that came from outside the program.
    fn verify_and_load(storage: Storage) -> Result<Self> {
        let version = format::verify(&storage)?;
        let dictionary = Self::load(storage)?;
        if version == 1 { migration::from_format_1(dictionary) } else { Ok(dictionary) }
    }

    /// Opens compiled bytes, reading only their header.
    fn load(storage: Storage) -> Result<Self> {
        let (header, fst_offset) = format::decode(&storage)?;
        Ok(Self {
            storage: Arc::new(storage),
            fst_offset,
            fold: header.fold,
            header: Arc::new(header),
            filter: Arc::default(),
            built_in: None,
            whole: None,
            is_english: Arc::default(),
        })
    }

    fn with_filter(&self, filter: Filter) -> Self {
        Self { filter: Arc::new(filter), ..self.clone() }
    }

    /// The same FST with another folding, or `None` if that folding would change a word.
    fn with_fold_if_unchanged(&self, fold: Fold) -> Option<Self> {
        if fold != self.fold && self.alphabet().any(|letter| fold.changes(letter)) {
            return None;
        }
        Some(Self { fold, ..self.clone() })
    }
}

fn fits_pattern(word: &str, pattern: &[char]) -> bool {
    let mut pairs = word.chars().zip(pattern);
    pairs.all(|(letter, &wanted)| wanted == letter || wanted == WILDCARD)
        && word.chars().count() == pattern.len()
}

impl fmt::Debug for Dictionary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Dictionary")
            .field("words", &self.stored_word_count())
            .field("fold", &self.fold)
            .finish_non_exhaustive()
    }
}
