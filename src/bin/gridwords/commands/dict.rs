//! `dict`: compiling and inspecting dictionaries.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Subcommand;

use crate::input::Input;
use crate::options::{DictionaryOptions, WordOptions};
use crate::output::{Output, Status, counted, escaped, note};

#[derive(Subcommand)]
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
        Command::Words { count, dictionary: options } => {
            let dictionary = options.load()?;
            let mut total = if *count { dictionary.word_count() } else { 0 };
            if *count {
                writeln!(out, "{total}")?;
            } else {
                for word in dictionary.words() {
                    writeln!(out, "{}", word.map_err(|error| options.blame(error))?)?;
                    total += 1;
                }
            }
            Ok(Status::found(total > 0))
        }
        Command::Info(options) => {
            let dictionary = options.load()?;
            writeln!(out, "dictionary: {}", escaped(&options.source().to_string_lossy()))?;
            writeln!(out, "words: {}", dictionary.word_count())?;
            writeln!(out, "fold: {}", dictionary.fold())?;
            writeln!(out, "letters: {}", String::from_iter(dictionary.alphabet()))?;
            if let Some(credits) = dictionary.credits() {
                write!(out, "\n{credits}")?;
            }
            Ok(Status::Found)
        }
    }
}

fn build(lists: &[PathBuf], output: &Path, words: &WordOptions) -> Result<Status> {
    if output == Path::new("-") {
        bail!("a compiled dictionary is binary: give -o the name of a file");
    }
    let (mut builder, target) = (words.builder(), fs::canonicalize(output).ok());
    let is_target = |path: &Path| target.is_some() && fs::canonicalize(path).ok() == target;
    let mut plain_lists: Vec<_> = words.exclude.iter().collect();
    for list in lists {
        plain_lists.extend(words.add(&mut builder, list, is_target(list))?.then_some(list));
    }
    // Standard input may be redirected from the file.
    let path_of = |list| Input::new(list).path().unwrap_or("/dev/stdin".as_ref()).to_owned();
    if let Some(list) =
        plain_lists.into_iter().find(|&list| output.is_file() && is_target(&path_of(list)))
    {
        bail!(
            "{}: the output would replace this word list: give -o another name",
            Input::new(list).name()
        );
    }
    let dictionary =
        words.finish(builder, &lists.iter().map(PathBuf::as_path).collect::<Vec<_>>())?;
    dictionary.save(output).with_context(|| format!("cannot write {}", output.display()))?;
    if io::stderr().is_terminal() {
        note(&format!(
            "wrote {} to {}",
            counted(dictionary.word_count(), "word"),
            output.display()
        ));
    }
    Ok(Status::Found)
}
