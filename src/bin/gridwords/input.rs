//! Finding what an argument names, and reading it.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, anyhow, bail};
use gridwords::{Board, Puzzle, TextReader, WordList};

use crate::output::note;

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// A file, or standard input for `-`.
#[derive(Clone)]
pub(crate) struct Input(PathBuf);

impl Input {
    pub(crate) fn new(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(crate) fn stdin() -> Self {
        Self::new("-")
    }

    /// These files, or with none, standard input.
    pub(crate) fn all(paths: &[impl AsRef<Path>]) -> Vec<Self> {
        let files = paths.iter().map(|path| Self::new(path.as_ref()));
        files.chain(paths.is_empty().then(Self::stdin)).collect()
    }

    /// `None` for standard input.
    pub(crate) fn path(&self) -> Option<&Path> {
        (self.0.as_os_str() != "-").then_some(&self.0)
    }

    /// What to call it in a message.
    pub(crate) fn name(&self) -> String {
        self.path().map_or("standard input".into(), |path| path.display().to_string())
    }

    /// Its length in bytes, if it is a regular file.
    pub(crate) fn length(&self) -> Option<u64> {
        let metadata = fs::metadata(self.path().unwrap_or("/dev/stdin".as_ref())).ok()?;
        metadata.is_file().then_some(metadata.len())
    }

    /// Opens it. A user at a terminal is told to type `wanted`.
    pub(crate) fn open(&self, wanted: &str) -> Result<Box<dyn Read + Send>> {
        static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);
        if let Some(path) = self.path() {
            return Ok(Box::new(File::open(path).with_context(|| self.name())?));
        }
        if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
            bail!("standard input can be read only once: give the others as files or arguments");
        }
        if io::stdin().is_terminal() {
            note(&format!("type {wanted}, then {END_OF_INPUT} on a line of its own"));
        }
        Ok(Box::new(io::stdin()))
    }

    /// Reads its text and parses that, naming it in any error.
    pub(crate) fn parse<T>(
        &self,
        wanted: &str,
        parse: impl FnOnce(&str) -> gridwords::Result<T>,
    ) -> Result<T> {
        let text = TextReader::new(self.open(wanted)?).and_then(TextReader::read_all);
        text.and_then(|text| parse(&text)).with_context(|| self.name())
    }

    pub(crate) fn word_list(&self) -> Result<WordList> {
        let list =
            WordList::read(self.open("the words, one a line")?).with_context(|| self.name())?;
        self.remark_on(&list);
        Ok(list)
    }

    fn remark_on(&self, list: &WordList) {
        if let Some(remark) = list.note() {
            note(&format!("{}: {remark}", self.name()));
        }
    }

    /// Hands a player's words to `take`, piece by piece as they arrive.
    pub(crate) fn played(&self, mut take: impl FnMut(&WordList) -> Result<()>) -> Result<()> {
        let reader = TextReader::new(self.open("the words")?).with_context(|| self.name())?;
        let mut last = WordList::default();
        for piece in WordList::played(reader) {
            last = piece.with_context(|| self.name())?;
            take(&last)?;
        }
        self.remark_on(&last);
        Ok(())
    }

    /// All of a player's words.
    pub(crate) fn players_words(&self) -> Result<Vec<WordList>> {
        let mut pieces = Vec::new();
        self.played(|piece| {
            pieces.push(piece.clone());
            Ok(())
        })?;
        Ok(pieces)
    }
}

/// A file of words, read as a player's list is.
#[derive(Clone)]
pub(crate) struct WordFile {
    name: String,
    pieces: Vec<WordList>,
}

impl WordFile {
    pub(crate) fn read(input: &Input) -> Result<Self> {
        Ok(Self { name: input.name(), pieces: input.players_words()? })
    }

    /// What to call the file in a message.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.pieces.iter().flat_map(WordList::iter)
    }
}

/// Reads the puzzle that `arguments` give: a file, standard input, or the letters themselves.
pub(crate) fn puzzle(
    arguments: &[OsString],
    wanted: &str,
    parse: impl Fn(&str) -> gridwords::Result<Puzzle>,
) -> Result<Puzzle> {
    // Several arguments are one line that was typed without quotes.
    let argument = arguments.join(OsStr::new(" "));
    if arguments.is_empty() || argument == "-" {
        return Input::stdin().parse(wanted, parse);
    }
    if Path::new(&argument).symlink_metadata().is_ok() {
        return Input::new(argument).parse(wanted, parse);
    }
    let text = TextReader::new(argument.as_encoded_bytes())?.read_all()?;
    match parse(&text) {
        Ok(puzzle) if !looks_like_a_file(&text) || is_in_rows(&text, puzzle.board()) => Ok(puzzle),
        _ if looks_like_a_file(&text) => Err(anyhow!("{text}: no such file")),
        Err(error) if !text.contains('\n') => Err(error.without_line()).context(described(&text)),
        result => result.with_context(|| described(&text)),
    }
}

/// An argument that is not a puzzle may have been meant as a file.
fn described(argument: &str) -> String {
    let start: String = argument.chars().take(60).collect();
    let more = if start.len() < argument.len() { "…" } else { "" };
    format!("\"{start}{more}\" is neither a file nor a puzzle")
}

fn looks_like_a_file(text: &str) -> bool {
    let is_extension = |end: &str| {
        (1..=4).contains(&end.len()) && end.bytes().all(|byte| byte.is_ascii_alphanumeric())
    };
    let is_name = |stem: &str| stem.ends_with(|c: char| c.is_alphanumeric() || "_-)".contains(c));
    let has_extension =
        text.rsplit_once('.').is_some_and(|(stem, end)| is_name(stem) && is_extension(end));
    text.starts_with(['/', '~']) || (has_extension && !text.contains('\n'))
}

fn is_in_rows(text: &str, board: &Board) -> bool {
    text.contains('/') && !text.starts_with('/') && board.rows() > 1
}
