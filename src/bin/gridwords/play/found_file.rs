//! [`FoundFile`]: the file that keeps a player's words, so that a game can be taken up again.
//!
//! Each word is added as a line, and is on the disk before the player sees it accepted. The file is
//! the user's, so it is refused, before anything is written, unless both of these hold:
//!
//! | test | it keeps out |
//! | --- | --- |
//! | words that count are at least as many as words that the puzzle cannot make | a board, a dictionary, a letter, yesterday's list |
//! | with a line added, it has one more word | JSON, which a line would spoil |

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gridwords::files::{has_ending, replace_file};
use gridwords::play::{Ruling, Scorecard};
use gridwords::report::phrases::counted;
use gridwords::{TextReader, Verdict, Word, WordList};

/// No player finds so many words.
const MAX_BYTES: u64 = 1 << 20;

const WRONG_FORM: &str =
    "words cannot be added to a list in this form: save it as plain UTF-8, a word a line";

pub(crate) struct FoundFile {
    path: PathBuf,
    /// Its last line has no line end yet.
    needs_line_end: bool,
    /// How many of its words did not count when it was opened.
    pub(super) rejected_count: usize,
}

impl FoundFile {
    /// Puts the file's words on `scorecard`. The file is made if there is none.
    pub(crate) fn open(path: &Path, scorecard: &mut Scorecard) -> Result<Self> {
        Self::open_unnamed(path, scorecard).with_context(|| path.display().to_string())
    }

    /// Its errors do not name the file.
    fn open_unnamed(path: &Path, scorecard: &mut Scorecard) -> Result<Self> {
        let bytes = read_if_present(path)?;
        if has_ending(path, "gz") || str::from_utf8(&bytes).is_err() {
            bail!(WRONG_FORM);
        }
        let words = words_in(&bytes)?;

        // A player's wrong guesses can mostly be made of the puzzle's letters. Other text cannot.
        let mut letter_referee = scorecard.solution().referee().any_word(true);
        let mut rejected_count = 0;
        let mut foreign_count = 0;
        for word in &words {
            match scorecard.judge(word)? {
                Ruling::Accepted(_) | Ruling::Rejected(_, Verdict::Duplicate) => {}
                Ruling::Rejected(..) | Ruling::Slur => rejected_count += 1,
            }
            if letter_referee.judge(word)?.1 == Verdict::NotOnBoard {
                foreign_count += 1;
            }
        }
        let accepted_count = scorecard.found().len();
        if (accepted_count == 0 && rejected_count > 0) || foreign_count > accepted_count {
            bail!(
                "this is not a player's list for this puzzle, as {rejected_count} of its {} would \
                 not count: give --found a new file",
                counted(words.len(), "word")
            );
        }
        if !can_take_a_line(&bytes, words) {
            bail!(WRONG_FORM);
        }

        // Find out now, and not at the first word, if it cannot be written.
        File::options().append(true).create(true).open(path)?;
        Ok(Self { path: path.to_owned(), needs_line_end: lacks_line_end(&bytes), rejected_count })
    }

    pub(super) fn add(&mut self, word: &Word) -> Result<()> {
        let line_end = if self.needs_line_end { "\n" } else { "" };
        let line = format!("{line_end}{}\n", word.text());
        self.append(&line).with_context(|| self.failure())?;
        self.needs_line_end = false;
        Ok(())
    }

    /// Removes the last line that has just `word`. False if there is none, and then nothing changes.
    pub(super) fn remove(&mut self, word: &Word) -> Result<bool> {
        let bytes = fs::read(&self.path).with_context(|| self.failure())?;
        let mut lines: Vec<&[u8]> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
        let is_word =
            |line: &&[u8]| String::from_utf8_lossy(line).trim().to_lowercase() == word.text();
        let Some(index) = lines.iter().rposition(is_word) else { return Ok(false) };
        lines.remove(index);
        let kept = lines.concat();
        replace_file(&self.path, |file| file.write_all(&kept)).with_context(|| self.failure())?;
        self.needs_line_end = lacks_line_end(&kept);
        Ok(true)
    }

    fn append(&self, line: &str) -> io::Result<()> {
        let mut file = File::options().append(true).create(true).open(&self.path)?;
        file.write_all(line.as_bytes())?;
        file.sync_data()
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

/// A file that does not exist is empty.
fn read_if_present(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(bytes),
        Err(error) => return Err(error.into()),
        Ok(metadata) if !metadata.is_file() => bail!("--found needs an ordinary file"),
        Ok(metadata) if metadata.len() > MAX_BYTES => {
            bail!("this is not a player's list, as it has more than {MAX_BYTES} bytes");
        }
        Ok(_) => {}
    }
    File::open(path)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn lacks_line_end(bytes: &[u8]) -> bool {
    bytes.last().is_some_and(|&byte| byte != b'\n')
}

/// The words that `check` would read.
fn words_in(bytes: &[u8]) -> gridwords::Result<Vec<String>> {
    Ok(WordList::of_player(TextReader::new(bytes)?)?.iter().map(str::to_owned).collect())
}

/// Whether `bytes`, which have these `words`, would be read with one more if it were added.
fn can_take_a_line(bytes: &[u8], mut words: Vec<String>) -> bool {
    const TRIAL_WORD: &str = "trial";
    words.push(TRIAL_WORD.to_owned());
    let line_end = if lacks_line_end(bytes) { "\n" } else { "" };
    let longer = [bytes, format!("{line_end}{TRIAL_WORD}\n").as_bytes()].concat();
    words_in(&longer).is_ok_and(|read_back| read_back == words)
}
