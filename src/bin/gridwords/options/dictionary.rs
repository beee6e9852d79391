//! The options that choose the words.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, ValueHint};
use gridwords::{Dictionary, DictionaryBuilder, ErrorKind, Fold};

use super::{is_unknown_name, one_of};
use crate::input::Input;
use crate::output::note;

// Which words count, wherever they come from.
#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub(crate) struct WordOptions {
    /// Leave out the words listed in FILE
    #[arg(long, value_name = "FILE")]
    pub(crate) exclude: Vec<PathBuf>,

    /// Leave out slurs, obscenities and crude sexual words; generate also keeps them off the puzzle
    #[arg(long)]
    pub(crate) clean: bool,

    /// Leave out plurals and verb forms that end in s
    #[arg(long)]
    no_plurals: bool,

    /// Skip the Capitalised entries of a plain list
    #[arg(long)]
    no_proper_nouns: bool,

    /// Treat accented letters as plain ones [default: as compiled, or none]
    #[arg(long, ignore_case = true, value_parser = one_of::<Fold>(Fold::ALL.iter().map(|fold| fold.name())))]
    fold: Option<Fold>,
}

impl WordOptions {
    pub(crate) fn builder(&self) -> DictionaryBuilder {
        let builder = DictionaryBuilder::new().skip_proper_nouns(self.no_proper_nouns);
        self.fold.into_iter().fold(builder, DictionaryBuilder::fold)
    }

    /// Adds a built-in dictionary, a compiled file or a plain list. Returns whether it was a list.
    ///
    /// A file that `is_to_be_replaced` is not mapped, since Windows would refuse to replace it.
    pub(crate) fn add(
        &self,
        builder: &mut DictionaryBuilder,
        source: &Path,
        is_to_be_replaced: bool,
    ) -> Result<bool> {
        let (input, entries) = (Input::new(source), builder.entries());
        // A file keeps the names that were not built in at first.
        let is_shadowed = |name: &&str| {
            !["english", "common"].contains(name) && source.exists() && !source.is_dir()
        };
        let built_in =
            source.to_str().filter(|name| !is_shadowed(name)).and_then(Dictionary::named);
        let added = match (built_in, input.path()) {
            (Some(dictionary), _) => {
                return Ok(builder.add_dictionary(&dictionary).map(|()| false)?);
            }
            (_, Some(path)) if is_unknown_name(path) => {
                let names = Vec::from_iter(Dictionary::names()).join(", ");
                bail!("{}: no such file, and the built-in dictionaries are {names}", input.name())
            }
            (_, Some(path)) if !is_to_be_replaced => builder.add_file(path),
            _ => builder.add_list(input.open("the dictionary's words, one a line")?),
        };
        added.with_context(|| input.name())?;

        let entries = builder.entries() - entries;
        if let Some(remark) = builder.note() {
            note(&format!("{}: {remark}", input.name()));
        } else if entries == 0 && self.no_proper_nouns {
            note(&format!(
                "{}: --no-proper-nouns needs a plain list, which has capitals",
                input.name()
            ));
        }
        Ok(entries > 0)
    }

    /// `dictionary` less the words that `--clean` and `--no-plurals` leave out.
    pub(crate) fn by_rule(&self, dictionary: Dictionary) -> Dictionary {
        let dictionary = if self.clean { dictionary.clean() } else { dictionary };
        if self.no_plurals { dictionary.without_plurals() } else { dictionary }
    }

    /// Builds the dictionary that was gathered from `sources`, less the excluded words.
    pub(crate) fn finish(
        &self,
        builder: DictionaryBuilder,
        sources: &[&Path],
    ) -> Result<Dictionary> {
        let names =
            || sources.iter().map(|path| Input::new(path).name()).collect::<Vec<_>>().join(", ");
        let mut dictionary = self.by_rule(builder.build().with_context(names)?);
        for path in &self.exclude {
            dictionary =
                dictionary.without(Input::new(path).word_list()?.iter()).with_context(names)?;
        }
        Ok(dictionary)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Dictionary")]
pub(crate) struct DictionaryOptions {
    /// basic, common, standard, english, a compiled dictionary or a word list [default: english]
    #[arg(short, long, value_name = "NAME|FILE", value_hint = ValueHint::FilePath)]
    #[arg(env = "GRIDWORDS_DICT", hide_env_values = true)]
    dict: Option<OsString>,

    #[command(flatten)]
    pub(crate) words: WordOptions,
}

impl DictionaryOptions {
    /// The dictionary that the user named. An empty variable names none.
    pub(crate) fn named(&self) -> Option<&Path> {
        self.dict.as_deref().filter(|name| !name.is_empty()).map(Path::new)
    }

    pub(crate) fn source(&self) -> &Path {
        self.named().unwrap_or(Path::new("english"))
    }

    pub(super) fn names_a_fold(&self) -> bool {
        self.words.fold.is_some()
    }

    /// Names the dictionary in an error that a search met inside it.
    pub(crate) fn blame(&self, error: impl Into<anyhow::Error>) -> anyhow::Error {
        let error = error.into();
        match error.downcast_ref().map(gridwords::Error::kind) {
            Some(ErrorKind::Damaged) => error.context(Input::new(self.source()).name()),
            _ => error,
        }
    }

    pub(crate) fn load(&self) -> Result<Dictionary> {
        let mut builder = self.words.builder();
        self.words.add(&mut builder, self.source(), false)?;
        self.words.finish(builder, &[self.source()])
    }
}
