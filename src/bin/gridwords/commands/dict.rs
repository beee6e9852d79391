//! `dict`: compiling word lists into a dictionary file, and listing or describing a dictionary.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use gridwords::report::phrases::counted;
use gridwords::text::escaped;

use crate::input::Input;
use crate::options::{DictionaryOptions, WordOptions};
use crate::output::file::check_replaceable;
use crate::output::{Kind, Output, Status, note};

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Compile word lists into a file that opens at once
    #[command(after_help = "\
Examples:
  gridwords dict build /usr/share/dict/french --fold accents -o french.gwd
  gridwords dict build common our-words.txt --clean -o family.gwd")]
    Build {
        /// Word lists, compiled dictionaries, built-in names, or - for standard input
        #[arg(required = true, value_name = "LIST")]
        lists: Vec<PathBuf>,

        /// The file to write
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,

        #[command(flatten)]
        words: WordOptions,
    },

    /// List a dictionary's words
    #[command(after_help = "Example:\n  gridwords dict words -d common | grep '^q[^u]'")]
    Words {
        /// Print only the number of words
        #[arg(short, long)]
        count: bool,

        #[command(flatten)]
        dictionary: DictionaryOptions,
    },

    /// Show a dictionary's size, folding and credits
    #[command(after_help = "Example:\n  gridwords dict info -d french.gwd")]
    Info(DictionaryOptions),
}

pub(crate) fn run(command: &Command, out: &mut Output) -> Result<Status> {
    match command {
        Command::Build { lists, output, words } => build(lists, output, words),
        Command::Words { count: true, dictionary } => count_words(dictionary, out),
        Command::Words { count: false, dictionary } => list_words(dictionary, out),
        Command::Info(dictionary) => describe(dictionary, out),
    }
}

fn build(lists: &[PathBuf], output: &Path, options: &WordOptions) -> Result<Status> {
    if output == Path::new("-") {
        bail!("a compiled dictionary is binary: give -o the name of a file");
    }
    // A compiled source may be replaced: that is how words are added to it.
    let exclusions = Vec::from_iter(options.exclude.iter().map(Input::new));
    check_replaceable(output, Kind::Dictionary, &exclusions)?;

    let sources = Input::all(lists);
    let mut builder = options.builder();
    for source in &sources {
        options.add(&mut builder, source)?;
    }
    let dictionary = options.finish(builder, &sources)?;
    dictionary.save(output).with_context(|| format!("cannot write {}", output.display()))?;
    if io::stderr().is_terminal() {
        let words = counted(dictionary.word_count(), "word");
        note(&format!("wrote {words} to {}", output.display()));
    }
    Ok(Status::Found)
}

fn count_words(options: &DictionaryOptions, out: &mut Output) -> Result<Status> {
    let count = options.load()?.word_count();
    writeln!(out, "{count}")?;
    Ok(Status::found_if(count > 0))
}

fn list_words(options: &DictionaryOptions, out: &mut Output) -> Result<Status> {
    let mut status = Status::NothingFound;
    for word in options.load()?.words() {
        let word = word.map_err(|error| options.name_if_damaged(error))?;
        writeln!(out, "{word}")?;
        status = Status::Found;
    }
    Ok(status)
}

fn describe(options: &DictionaryOptions, out: &mut Output) -> Result<Status> {
    // Exclusions are read after the dictionary is opened, and may be pipes.
    let dictionary = if options.words.exclude.is_empty() {
        options.for_quick_use(None).load()?
    } else {
        options.load()?
    };
    writeln!(out, "dictionary: {}", escaped(&options.source().to_string_lossy()))?;
    writeln!(out, "words: {}", dictionary.word_count())?;
    writeln!(out, "fold: {}", dictionary.fold())?;
    writeln!(out, "letters: {}", String::from_iter(dictionary.alphabet()))?;
    if let Some(credits) = dictionary.credits() {
        write!(out, "\n{credits}")?;
    }
    Ok(Status::Found)
}
