//! The options that choose the words, and loading the dictionary that they describe.
//!
//! A *source* is the name of a built-in dictionary, a compiled file or a plain list. Loading adds
//! the sources to a builder, builds it, and then removes the words that the options leave out.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, slice};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueHint};
use gridwords::record::{DictionaryOrigin, Settings};
use gridwords::{Dictionary, DictionaryBuilder, ErrorKind, Fold, Level, Sieve, Spelling};

use super::one_of;
use crate::input::{self, Input, WordFile, warnings};
use crate::output::note;

const DEFAULT_DICTIONARY: &str = "english";

// The one source of a command's words, and the filters on it.
#[derive(Args, Clone)]
#[command(next_help_heading = "Dictionary")]
pub(crate) struct DictionaryOptions {
    /// basic, common, standard, english, a compiled dictionary or a word list [default: a record's
    /// own, or $GRIDWORDS_DICT, or english]
    #[arg(short, long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    dict: Option<OsString>,

    #[command(flatten)]
    pub(crate) words: WordOptions,
}

impl DictionaryOptions {
    pub(crate) fn load(&self) -> Result<Dictionary> {
        let source = Input::new(self.source());
        let mut builder = self.words.builder();
        self.words.add(&mut builder, &source)?;
        self.words.finish(builder, slice::from_ref(&source))
    }

    /// These options, but mapping a compiled file instead of reading it, which starts sooner.
    /// A plain list goes through the `sieve`.
    ///
    /// A `cp` over a mapped file changes its words or kills the program. So the caller must be done
    /// with the dictionary at once, before it waits for input or for a pipe to take its output.
    pub(crate) fn for_quick_use(&self, sieve: Option<Sieve>) -> Self {
        let mut options = self.clone();
        options.words.is_mapped = true;
        options.words.sieve = sieve;
        options
    }

    /// Loads the dictionary that `settings` choose, with every word of its source.
    pub(super) fn load_unfiltered(&self, settings: &Settings) -> Result<Dictionary> {
        if let Some(level) = settings.dictionary {
            return Ok(settings.folded(&level.dictionary())?);
        }
        let words = WordOptions {
            no_proper_nouns: settings.no_proper_nouns,
            fold: settings.fold,
            is_mapped: self.words.is_mapped,
            sieve: self.words.sieve.clone(),
            ..WordOptions::default()
        };
        Self { dict: self.dict.clone(), words }.load()
    }

    pub(super) fn settings(&self) -> Settings {
        let dictionary = built_in_name(&self.source());
        Settings { dictionary, own_dictionary: dictionary.is_none(), ..self.words.settings() }
    }

    pub(crate) fn origin(&self) -> DictionaryOrigin {
        let (_, origin) = self.source_and_origin();
        origin
    }

    pub(crate) fn source(&self) -> PathBuf {
        let (source, _) = self.source_and_origin();
        source.into()
    }

    /// Puts the dictionary's name before `error` if the error says that it is damaged.
    ///
    /// A compiled file is decoded only as far as a search needs, so damage can turn up at any time.
    pub(crate) fn name_if_damaged(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let error = error.into();
        match error.downcast_ref().map(gridwords::Error::kind) {
            Some(ErrorKind::Damaged) => error.context(Input::new(self.source()).name()),
            _ => error,
        }
    }

    /// An empty name counts as none.
    fn source_and_origin(&self) -> (OsString, DictionaryOrigin) {
        let (name, origin) = match &self.dict {
            Some(name) => (Some(name.clone()), DictionaryOrigin::Option),
            None => (env::var_os("GRIDWORDS_DICT"), DictionaryOrigin::Environment),
        };
        match name {
            Some(name) if !name.is_empty() => (name, origin),
            _ => (DEFAULT_DICTIONARY.into(), DictionaryOrigin::Default),
        }
    }
}

// Which words of a source count. `dict build` uses these with sources of its own.
#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Dictionary")]
pub(crate) struct WordOptions {
    /// Leave out the words listed in FILE
    #[arg(long, value_name = "FILE")]
    pub(crate) exclude: Vec<PathBuf>,

    /// Leave out slurs, obscenities and crude sexual words; generate also keeps them off the puzzle
    #[arg(long)]
    clean: bool,

    /// As --clean, and also what a primary school would not print: sex, drugs, insults and gore
    #[arg(long)]
    classroom: bool,

    /// Leave out the words that only the other country spells so
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Spelling>(Spelling::ALL.iter().map(|spelling| spelling.name())))]
    spelling: Option<Spelling>,

    /// Leave out plurals and verb forms that end in s
    #[arg(long)]
    no_plurals: bool,

    /// Skip the Capitalised entries of a plain list
    #[arg(long)]
    no_proper_nouns: bool,

    /// Treat accented letters as plain ones [default: as compiled, or none]
    #[arg(long, ignore_case = true)]
    #[arg(value_parser = one_of::<Fold>(Fold::ALL.iter().map(|fold| fold.name())))]
    fold: Option<Fold>,

    /// See [`DictionaryOptions::for_quick_use`].
    #[arg(skip)]
    is_mapped: bool,

    #[arg(skip)]
    sieve: Option<Sieve>,
}

impl WordOptions {
    pub(crate) fn builder(&self) -> DictionaryBuilder {
        let builder = DictionaryBuilder::new()
            .skip_proper_nouns(self.no_proper_nouns)
            .encoding(input::encoding())
            .sieve(self.sieve.clone());
        match self.fold {
            Some(fold) => builder.fold(fold),
            None => builder,
        }
    }

    /// Adds the words of `source`, and prints any note on them.
    pub(crate) fn add(&self, builder: &mut DictionaryBuilder, source: &Input) -> Result<()> {
        let name = source.name();
        if let Some(dictionary) = source.path().and_then(built_in_name).map(Level::dictionary) {
            builder.add_dictionary(&dictionary)?;
            return Ok(());
        }
        if source.is_unknown_name() {
            let names = Vec::from_iter(Level::ALL.iter().map(|level| level.name())).join(", ");
            bail!("{name}: no such file, and the built-in dictionaries are {names}");
        }

        let entries_before = builder.entries();
        let added = match source.path() {
            Some(path) if self.is_mapped => builder.add_file(path),
            _ => builder.add_list(source.open("the dictionary's words, one a line")?),
        };
        added.with_context(|| source.name())?;

        // The builder counts only the entries of plain lists.
        let is_plain_list = builder.entries() > entries_before;
        if let Some(message) = builder.note() {
            note(&format!("{name}: {message}"));
        } else if self.no_proper_nouns && !is_plain_list {
            note(&format!("{name}: --no-proper-nouns needs a plain list, which has capitals"));
        }
        Ok(())
    }

    /// Builds the dictionary, without the words that the options leave out.
    pub(crate) fn finish(
        &self,
        builder: DictionaryBuilder,
        sources: &[Input],
    ) -> Result<Dictionary> {
        let names = || Vec::from_iter(sources.iter().map(Input::name)).join(", ");
        let unfiltered = builder.build().with_context(names)?;
        warnings::if_filters_are_for_another_language(&unfiltered, &self.settings());
        let mut dictionary = self.settings().filtered(unfiltered);
        for path in &self.exclude {
            let excluded = WordFile::read(&Input::new(path))?;
            dictionary = dictionary.without(excluded.words()).with_context(names)?;
        }
        Ok(dictionary)
    }

    fn settings(&self) -> Settings {
        Settings {
            own_exclusions: !self.exclude.is_empty(),
            clean: self.clean,
            classroom: self.classroom,
            spelling: self.spelling,
            no_plurals: self.no_plurals,
            no_proper_nouns: self.no_proper_nouns,
            fold: self.fold,
            ..Settings::default()
        }
    }
}

/// The built-in dictionary that `path` names, if any. A file of that name is `./basic`.
fn built_in_name(path: &Path) -> Option<Level> {
    path.to_str()?.parse().ok()
}
