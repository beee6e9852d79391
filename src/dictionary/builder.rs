//! Making a dictionary from word lists.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::storage::Storage;
use super::{Dictionary, compile, format};
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::text::{WordBuffer, WordList, read_bounded};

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
    fold: Option<Fold>,
    skip_proper_nouns: bool,
    /// Normalised but not yet folded.
    words: WordBuffer,
    entries: usize,
    skipped: usize,
    note: Option<String>,
    /// The last compiled dictionary added. If it is the only source, it may serve as it is.
    compiled: Option<Dictionary>,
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

    /// Adds a word list or a compiled dictionary from a file.
    ///
    /// A compiled file is mapped, and so must not change while it is in use: see
    /// [`Dictionary::open`]. [`add_list`](Self::add_list) reads one without mapping it.
    pub fn add_file(&mut self, path: impl AsRef<Path>) -> Result<()> {
        let file = File::open(path)?;
        match Storage::map(&file) {
            Some(storage) if format::is_compiled(&storage) => {
                self.add_dictionary(&Dictionary::verified(storage)?)
            }
            _ => self.add_list(file),
        }
    }

    /// Adds a list in any form that [`WordList`] reads, or a compiled dictionary.
    pub fn add_list(&mut self, source: impl Read) -> Result<()> {
        let bytes = read_bounded(source)?;
        if format::is_compiled(&bytes) {
            return self.add_dictionary(&Dictionary::verified(Storage::Owned(bytes))?);
        }
        let (list, mut skipped) = (WordList::from_bytes(bytes)?, Vec::new());
        self.entries += list.len();
        let skip_capitalised =
            self.skip_proper_nouns && list.iter().any(|entry| entry.contains(char::is_lowercase));
        for (place, entry) in list.iter().enumerate() {
            if !(skip_capitalised && entry.starts_with(char::is_uppercase)
                || self.add_word(entry)?)
            {
                skipped.push(place as u32);
            }
        }
        self.note = list.note_on(skipped.into_iter().map(|place| place as usize));
        Ok(())
    }

    /// Adds single words.
    pub fn add_words(&mut self, words: impl IntoIterator<Item: AsRef<str>>) -> Result<()> {
        words.into_iter().try_for_each(|word| self.add_word(word.as_ref()).map(drop))
    }

    /// Returns whether it was a word.
    fn add_word(&mut self, entry: &str) -> Result<bool> {
        let word = self.fold.unwrap_or_default().as_word(entry);
        self.skipped += usize::from(word.is_none());
        word.map_or(Ok(false), |word| self.words.push(&word).map(|()| true))
    }

    /// Adds the words of another dictionary. It is an error if they were folded in another way.
    pub fn add_dictionary(&mut self, dictionary: &Dictionary) -> Result<()> {
        let stored = dictionary.fold();
        if stored != Fold::None && dictionary.credits().is_none() {
            let wanted = *self.fold.get_or_insert(stored);
            if wanted != stored && !dictionary.is_copy_of_built_in() {
                return Err(Error::invalid(format!(
                    "the dictionary was compiled with the folding \"{stored}\", not \
                     \"{wanted}\": compile it again from its word list"
                )));
            }
        }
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

    /// A sentence for the user on what was skipped or left unread in the last list added.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }

    /// Compiles the words. It is an error if there are none.
    pub fn build(mut self) -> Result<Dictionary> {
        let only = self.compiled.as_ref().filter(|_| self.words.len() == 0);
        let fold = self.fold.or(only.map(Dictionary::fold)).unwrap_or_default();
        if let Some(dictionary) = only.and_then(|only| only.refolded(fold)) {
            return Ok(dictionary);
        }
        self.unpack_compiled()?;
        if fold != Fold::None {
            let mut folded = WordBuffer::default();
            self.words.iter().try_for_each(|word| folded.push(&fold.normalise(word)))?;
            self.words = folded;
        }
        Dictionary::trusted(Storage::Owned(compile::compile(&self.words, fold)?))
    }

    fn unpack_compiled(&mut self) -> Result<()> {
        if let Some(dictionary) = self.compiled.take() {
            let mut words = dictionary.normalised_words();
            while let Some(word) = words.next_word()? {
                self.words.push(word)?;
            }
        }
        Ok(())
    }
}
