//! From a list as it was read, with its title, its clues and its lines, to records.

use super::maker::WordSearchMaker;
use super::puzzle::WordSearch;
use crate::error::{Error, Result};
use crate::record::{Entry, Game, Record, Settings};
use crate::rules::Rules;
use crate::text::WordList;

/// The word searches that were made of one list.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ListRecords {
    /// One for each grid, with the list's title, and the place and the clue of each entry.
    pub records: Vec<Record>,
    /// What the list's author may not expect: `line 3: "hotdog" is a repeat, so it is hidden once`.
    pub notes: Vec<String>,
}

impl WordSearchMaker {
    /// `copies` different grids of `list`. An error about an entry has its line, but only
    /// [`check`](Self::check) names every bad one.
    ///
    /// ```
    /// # use gridwords::{TextReader, WordList, WordSearchMaker};
    /// let text = "# Nature\nprey - a hunted animal\nden\n";
    /// let list = WordList::themed(TextReader::new(text.as_bytes())?).next().unwrap()?;
    ///
    /// let made = WordSearchMaker::new(1).make_records(&list, 28)?;
    /// assert_eq!(made.records[27].title.as_deref(), Some("Nature"));
    /// assert_eq!(made.records[27].entries[0].clue.as_deref(), Some("a hunted animal"));
    /// assert_eq!(made.notes, [r#"line 3: "den" has no clue, so a sheet shows the word"#]);
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn make_records(&mut self, list: &WordList, copies: usize) -> Result<ListRecords> {
        let puzzles =
            self.make_different(list.iter(), copies).map_err(|error| located(error, list))?;
        let mut made = ListRecords { records: Vec::new(), notes: Vec::new() };
        let Some(first) = puzzles.first() else { return Ok(made) };
        let clues = clues_of_hidden(list, first, &mut made.notes);
        for puzzle in &puzzles {
            made.records.push(self.record(puzzle, list.title(), &clues));
        }
        Ok(made)
    }

    /// As [`make_records`](Self::make_records) for each of `lists`, but every grid has the size of
    /// the largest. An error comes with the index of its list.
    pub fn make_book(
        &mut self,
        lists: &[&WordList],
        copies: usize,
    ) -> Result<Vec<ListRecords>, (usize, Error)> {
        let mut book = Vec::new();
        for (index, list) in lists.iter().enumerate() {
            book.push(self.make_records(list, copies).map_err(|error| (index, error))?);
        }

        let size_of = |record: &Record| record.puzzle.board().size();
        let Some(largest) = book.iter().flat_map(|made| &made.records).map(size_of).max() else {
            return Ok(book);
        };
        let mut maker = self.clone().size(largest);
        for (index, made) in book.iter_mut().enumerate() {
            if made.records.iter().any(|record| size_of(record) != largest) {
                *made = maker.make_records(lists[index], copies).map_err(|error| (index, error))?;
            }
        }
        Ok(book)
    }

    fn record(&self, puzzle: &WordSearch, title: Option<&str>, clues: &[Option<&str>]) -> Record {
        let settings =
            Settings { rules: Some(Rules::WORD_SEARCH), fold: self.fold, ..Settings::default() };
        let mut record = Record::new(Game::WordSearch, puzzle.board().clone().into(), &settings);
        record.title = title.map(str::to_owned);
        record.message = (!self.message.is_empty()).then(|| self.message.clone());

        let mut entries = Vec::new();
        for (word, clue) in puzzle.words().iter().zip(clues) {
            entries.push(Entry {
                text: word.entry().to_owned(),
                path: word.path().to_vec(),
                clue: clue.map(str::to_owned),
            });
        }
        record.set_entries(entries);
        record
    }
}

/// `error` with the line of the entry that it is about, if it is about one.
fn located(error: Error, list: &WordList) -> Error {
    let place = list.iter().position(|entry| Some(entry) == error.word());
    match place.and_then(|place| list.line(place)) {
        Some(line) => error.on_line(line),
        None => error,
    }
}

/// The clue of each of the puzzle's words. The puzzle has the list's entries in order, so any that
/// it skips repeats an earlier one.
fn clues_of_hidden<'a>(
    list: &'a WordList,
    puzzle: &WordSearch,
    notes: &mut Vec<String>,
) -> Vec<Option<&'a str>> {
    let has_clues = (0..list.len()).any(|place| list.clue(place).is_some());
    let mut clues = Vec::new();
    let mut hidden = puzzle.words().iter().peekable();
    for (place, entry) in list.iter().enumerate() {
        let line = list.line(place).expect("every entry has a line");
        if hidden.next_if(|word| word.entry() == entry).is_none() {
            notes.push(format!("line {line}: \"{entry}\" is a repeat, so it is hidden once"));
            continue;
        }
        let clue = list.clue(place);
        if has_clues && clue.is_none() {
            notes.push(format!("line {line}: \"{entry}\" has no clue, so a sheet shows the word"));
        }
        clues.push(clue);
    }
    clues
}
