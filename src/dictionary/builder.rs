//! [`DictionaryBuilder`], which makes one dictionary from word lists and other dictionaries.
//!
//! Words are collected in a buffer and compiled at the end. A compiled dictionary is kept aside
//! instead of being unpacked at once: if it turns out to be the only source, it is the result.
//! That is how [`Dictionary::open`] returns a mapped file without reading its words.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use super::mapping::Storage;
use super::{Dictionary, Sieve, WORDS_PER_ACCENTED_WORD, compile, format};
use crate::error::{Error, Result, quoted};
use crate::letters::{Casing, Fold, is_accented};
use crate::text::{
    Encoding, Sample, TextReader, WordBuffer, WordList, open_unpacked, read_bounded,
};

/// About how long a line of a plain list is.
const BYTES_PER_WORD: u64 = 10;

/// Gathers words from any number of lists into a [`Dictionary`].
///
/// Entries that are not plain words (`cat's`, `x-ray`, `ice cream`) are skipped and counted.
///
/// ```
/// # use gridwords::{DictionaryBuilder, Fold};
/// let mut builder = DictionaryBuilder::new().fold(Fold::Accents);
/// builder.add_list("Café\ncrème\naujourd'hui\n".as_bytes())?;
/// assert_eq!(builder.skipped(), 1);
/// assert!(builder.build()?.contains("CAFE")?);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct DictionaryBuilder {
    /// `None` until the caller or a compiled dictionary chooses one.
    fold: Option<Fold>,
    skip_proper_nouns: bool,
    encoding: Option<Encoding>,
    /// These are normalised, but are not folded until the end, as the folding may yet change.
    words: WordBuffer,
    /// How many of them came from lists whose casing is Turkish.
    turkish_words: usize,
    entries: usize,
    skipped: usize,
    note: Option<String>,
    /// The last compiled dictionary that was added. Its words are not in `words`.
    compiled: Option<Dictionary>,
    sieve: Option<Sieve>,
    whole: Option<WholeList>,
}

/// What is known of the list that a dictionary was sifted from.
#[derive(Clone, Debug)]
pub(super) struct WholeList {
    pub(super) sample: Sample,
    casing: Casing,
    accented_word_count: usize,
}

impl WholeList {
    pub(super) fn is_accented(&self) -> bool {
        self.accented_word_count > self.sample.list_length / WORDS_PER_ACCENTED_WORD as usize
    }
}

impl DictionaryBuilder {
    /// A builder with no words.
    pub fn new() -> Self {
        Self::default()
    }

    /// Folds the words, and every board solved with them. The default is that of
    /// any compiled dictionary added, or else [`Fold::None`].
    #[must_use]
    pub fn fold(mut self, fold: Fold) -> Self {
        self.fold = Some(fold);
        self
    }

    /// Leaves out the Capitalised entries of lists added from now on, unless a
    /// list is all in capitals.
    #[must_use]
    pub fn skip_proper_nouns(mut self, skip: bool) -> Self {
        self.skip_proper_nouns = skip;
        self
    }

    /// Sets the encoding of the lists added from now on, unless they have a byte-order mark.
    #[must_use]
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.encoding = encoding;
        self
    }

    /// Keeps only the words that pass `sieve`, if the one source is a plain list in a file. That is
    /// much quicker, and gives the same answers to the puzzle that the sieve was
    /// [made for](crate::record::Record::sieve).
    #[must_use]
    pub fn sieve(mut self, sieve: Option<Sieve>) -> Self {
        self.sieve = sieve;
        self
    }

    /// Adds a word list or a compiled dictionary from a file, which may be a `.gz`.
    ///
    /// A compiled file is mapped, and so must not change while it is in use: see
    /// [`Dictionary::open`]. [`add_list`](Self::add_list) reads one without mapping it.
    pub fn add_file(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let path = path.as_ref();
        // A pipe must be opened only once.
        if path.is_file()
            && let Some(mapped) = Storage::map(&File::open(path)?)
            && format::is_compiled(&mapped)
        {
            return self.add_dictionary(&Dictionary::verify_and_load(mapped)?);
        }
        let mut source = BufReader::new(open_unpacked(path)?);
        if self.sieve.is_none() || !path.is_file() || format::is_compiled(source.fill_buf()?) {
            return self.add_list(source);
        }
        let sample = Sample::new((path.metadata()?.len() / BYTES_PER_WORD) as usize);
        self.whole = Some(WholeList { sample, casing: Casing::Usual, accented_word_count: 0 });
        self.add_text(TextReader::with_encoding(source, self.encoding)?)
    }

    /// Adds a list in any form that [`WordList`] reads, or a compiled dictionary.
    pub fn add_list(&mut self, source: impl Read) -> Result<()> {
        let bytes = read_bounded(source)?;
        if format::is_compiled(&bytes) {
            return self.add_dictionary(&Dictionary::verify_and_load(Storage::Owned(bytes))?);
        }
        self.sieve = None;
        self.add_text(TextReader::with_encoding(io::Cursor::new(bytes), self.encoding)?)
    }

    fn add_text(&mut self, reader: TextReader<'_>) -> Result<()> {
        let mut skimmer = match (&self.sieve, &self.whole) {
            (Some(sieve), Some(whole)) => {
                Some(sieve.skimmer(self.skip_proper_nouns, whole.sample.clone()))
            }
            _ => None,
        };
        let list = WordList::of_dictionary(reader, skimmer.as_mut())?;
        let skimmed = skimmer.as_ref().map_or(0, |skimmer| skimmer.sample.list_length);
        let total = list.len() + skimmed;
        self.entries += total;

        // In a list that is all in capitals, a capital does not mark a proper noun.
        let skip_capitalised = self.skip_proper_nouns
            && (skimmed > 0 || list.iter().any(|entry| entry.contains(char::is_lowercase)));
        let casing = Casing::of_some(list.iter(), skimmed);
        if let (Some(whole), Some(skimmer)) = (&mut self.whole, skimmer) {
            whole.casing = casing;
            whole.sample = skimmer.sample;
        }
        let skipped_before = self.skipped;
        let mut first_skipped = None;
        for (index, entry) in list.iter().enumerate() {
            if skip_capitalised && entry.starts_with(char::is_uppercase) {
                continue;
            }
            let is_word = self.add_entry(entry, casing)?;
            if !is_word {
                first_skipped = first_skipped.or(list.line(index).map(|line| (entry, line)));
            }
        }
        self.note = first_skipped.map(|(entry, line)| {
            let (skipped, entry) = (self.skipped - skipped_before, quoted(entry));
            format!("skipped {skipped} of {total} entries (not one word of letters), first {entry} on line {line}")
        });
        Ok(())
    }

    /// Adds single words, which have one [`Casing`] as a list does.
    pub fn add_words(&mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        let words = Vec::from_iter(words);
        self.add_words_as(&words, Casing::of(&words))
    }

    pub(crate) fn add_words_as(
        &mut self,
        words: impl IntoIterator<Item: AsRef<str>>,
        casing: Casing,
    ) -> Result<()> {
        for word in words {
            self.add_entry(word.as_ref(), casing)?;
        }
        Ok(())
    }

    /// Adds the words of another dictionary. It is an error if they were folded in another way.
    pub fn add_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        self.adopt_fold_of(dictionary)?;
        self.note = None;
        self.unpack_compiled()?;
        self.compiled = Some(dictionary.clone());
        Ok(())
    }

    /// How many entries have been read from plain lists, as opposed to compiled ones.
    pub fn entries(&self) -> usize {
        self.entries
    }

    /// How many entries were not plain words.
    pub fn skipped(&self) -> usize {
        self.skipped
    }

    /// A sentence for the user on what was skipped in the last list added.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Compiles the words. It is an error if there are none.
    pub fn build(mut self) -> Result<Dictionary> {
        if let Some(whole) = self.whole.take().filter(|whole| whole.sample.list_length > 0) {
            let sifted = self.build_even_if_empty(whole.casing)?;
            return Ok(Dictionary { whole: Some(Arc::new(whole)), ..sifted });
        }
        let mut fold = self.fold.unwrap_or_default();
        if let Some(only_source) = &self.compiled
            && self.words.len() == 0
        {
            fold = self.fold.unwrap_or(only_source.fold());
            if let Some(dictionary) = only_source.with_fold_if_unchanged(fold) {
                return Ok(dictionary);
            }
        }
        self.compile(fold)
    }

    /// As [`build`](Self::build), but the bytes are always new.
    pub(super) fn compile(mut self, fold: Fold) -> Result<Dictionary> {
        self.unpack_compiled()?;
        if fold != Fold::None {
            self.words = folded(&self.words, fold)?;
        }
        let casing = Casing::by_share(self.turkish_words, self.words.len());
        let file = compile::compile(&self.words, fold, casing)?;
        Dictionary::load(Storage::Owned(file))
    }

    /// As [`build`](Self::build), for a puzzle that may have no answers.
    pub(crate) fn build_even_if_empty(mut self, casing: Casing) -> Result<Dictionary> {
        // The compiled format needs a word, so one is put in and then filtered out.
        const FILLER: [&str; 1] = ["a"];
        if self.words.len() > 0 {
            return self.build();
        }
        self.add_words_as(FILLER, casing)?;
        self.build()?.without(FILLER)
    }

    /// Adds `entry` if it is a word, or else counts it as skipped. Returns whether it is a word.
    fn add_entry(&mut self, entry: &str, casing: Casing) -> Result<bool> {
        let entry = casing.apply(entry);
        let Some(word) = self.fold.unwrap_or_default().as_word(&entry) else {
            self.skipped += 1;
            return Ok(false);
        };
        if let (Some(sieve), Some(whole)) = (&self.sieve, &mut self.whole) {
            whole.sample.offer(|| &word);
            whole.accented_word_count +=
                usize::from(!word.is_ascii() && word.contains(is_accented));
            if !sieve.keeps(&word, self.fold.unwrap_or_default()) {
                return Ok(true);
            }
        }
        self.words.push(&word)?;
        self.turkish_words += usize::from(casing == Casing::Turkish);
        Ok(true)
    }

    /// Takes the folding of `dictionary` if none has been chosen, or else checks that they agree.
    ///
    /// Folding cannot be undone: once *año* is stored as *ano*, no other folding can restore it.
    /// The built-in lists are exempt, because English is also spelled without its accents.
    fn adopt_fold_of(&mut self, dictionary: &Dictionary) -> Result<()> {
        let stored = dictionary.fold();
        if stored == Fold::None || dictionary.built_in.is_some() {
            return Ok(());
        }
        let wanted = *self.fold.get_or_insert(stored);
        if wanted.former() == stored {
            self.fold = Some(stored);
        } else if wanted.name() != stored.name() && !has_only_english_words(dictionary) {
            return Err(Error::invalid(format!(
                "the dictionary was compiled with the folding \"{stored}\", not \
                 \"{wanted}\": compile it again from its word list"
            )));
        }
        Ok(())
    }

    /// Moves the words of `self.compiled` into `self.words`.
    fn unpack_compiled(&mut self) -> Result<()> {
        if let Some(dictionary) = self.compiled.take() {
            let mut words = dictionary.normalised_words();
            while let Some(word) = words.next_word()? {
                self.words.push(word)?;
                self.turkish_words += usize::from(dictionary.header.casing == Casing::Turkish);
            }
        }
        Ok(())
    }
}

fn folded(words: &WordBuffer, fold: Fold) -> Result<WordBuffer> {
    let mut folded = WordBuffer::default();
    for word in words.iter() {
        folded.push(&fold.normalise(word))?;
    }
    Ok(folded)
}

/// Whether `english` has all its words, as it does for a saved copy of a built-in list.
/// A word that cannot be decoded is not English.
fn has_only_english_words(dictionary: &Dictionary) -> bool {
    let english = Dictionary::english();
    dictionary.words().all(|word| word.and_then(|word| english.contains(&word)).unwrap_or(false))
}
