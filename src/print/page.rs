//! [`Page`]: all that is printed of one solved puzzle.
//!
//! A book keeps thousands of these, so a page has the puzzle and some text, and lets go of the
//! solution with its path for every word. It does not depend on the [options](super::options).

use super::clues::Clues;
use super::entries;
use super::typeset::printable;
use super::words::PrintedWords;
use crate::board::Position;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::Fold;
use crate::puzzle::Puzzle;
use crate::record::Record;
use crate::report::phrases::{self, counted};
use crate::report::{Choice, Listing, chains};
use crate::rules::Shape;
use crate::search::Solver;

/// The most cells to draw along a side or around a wheel. With more, each would have only about a
/// millimetre of the page.
const MAX_CELLS_IN_LINE: usize = 150;

/// About what a board takes for each of its cells.
const BYTES_PER_CELL: usize = 16;

/// One puzzle and its answers, ready to add to a [`Book`](super::Book).
#[derive(Clone, Debug)]
pub struct Page {
    pub(super) puzzle: Puzzle,
    /// From the puzzle's record.
    pub(super) title: Option<String>,
    /// What the first spare cells of a word search spell.
    pub(super) message: Option<String>,
    /// How the message was folded into cells.
    pub(super) fold: Fold,
    /// How much there is to find, in English: `65 words, 310 points; 2 pangrams`.
    pub(super) summary: String,
    /// The words to find, or in a game of chains the words of the shortest chain.
    pub(super) word_count: usize,
    /// The name and points of each rank, except those that a player has before finding any word.
    pub(super) ranks: Vec<(&'static str, u64)>,
    /// A word search's list, or any other game's answers.
    pub(super) words: PrintedWords,
    /// What a word search prints in place of its list.
    pub(super) clues: Option<Clues>,
    /// How many answers are not among those words, because they have a slur.
    pub(super) slurs_left_out: usize,
    /// The cells of each word that a word search hides. None is empty.
    pub(super) places: Vec<Vec<Position>>,
}

impl Page {
    /// Solves a record's puzzle, for a key of its counted words or its shortest chains.
    ///
    /// `solver` should have the record's [rules](Record::rules), and any of its
    /// [own words](Record::own_words). It is an error if an entry of a word search is not where the
    /// record says.
    pub fn solve(record: &Record, solver: &Solver) -> Result<Self> {
        let solution = solver.solve(&record.puzzle)?;
        for entry in &record.entries {
            entries::check(entry, &solution)?;
        }
        let mut listing = Listing::new(solution, record, &Choice::FOR_KEY)?;
        if record.puzzle.has_chains() {
            listing.chains = Some(chains::select(&listing, solver, &chains::Wanted::FOR_KEY)?);
        }
        Self::new(&listing)
    }

    /// A page whose key has the words of `listing`. It is an error if the grid is too large to draw.
    pub fn new(listing: &Listing) -> Result<Self> {
        check_can_be_drawn(listing.solution.puzzle())?;
        let title = listing.title.as_deref().filter(|title| !title.trim().is_empty());
        let mut page = Self {
            puzzle: listing.solution.puzzle().clone(),
            title: title.map(printable),
            message: listing.message.as_deref().map(printable),
            fold: listing.fold,
            summary: String::new(),
            word_count: 0,
            ranks: Vec::new(),
            words: PrintedWords::default(),
            clues: None,
            slurs_left_out: listing.slurs_left_out(),
            places: Vec::new(),
        };
        if page.is_word_search() {
            page.add_list(listing);
        } else {
            page.add_answers(listing);
        }
        Ok(page)
    }

    fn add_list(&mut self, listing: &Listing) {
        let words = listing.words_to_find();
        self.word_count = words.len();
        self.summary = counted(words.len(), "word");
        self.words =
            PrintedWords::to_find(&Vec::from_iter(words.iter().map(|word| word.text.clone())));
        self.clues = Clues::of(&words, self.fold);
        self.places = words.into_iter().map(|word| word.path).collect();
    }

    fn add_answers(&mut self, listing: &Listing) {
        self.words = PrintedWords::answers(listing);
        self.ranks = listing.counted().ranks();
        self.ranks.retain(|&(_, points)| points > 0);

        if let Some(selection) = &listing.chains {
            self.summary.clone_from(&selection.totals);
            if let Some(shortest) = selection.groups.first() {
                self.word_count = shortest.length;
                self.summary = format!("Try to solve it in {}", counted(shortest.length, "word"));
            }
            return;
        }
        let words = listing.counted().words();
        let target = phrases::target(listing.counted());
        self.word_count = words.len();
        self.summary = match words.iter().filter(|word| word.uses_all()).count() {
            0 => target,
            pangrams => format!("{target}; {}", counted(pangrams, "pangram")),
        };
    }

    /// A word search's words are part of the puzzle, and its key shows where they are.
    pub(super) fn is_word_search(&self) -> bool {
        self.puzzle.shape() == Shape::Letters
    }

    /// About how much memory it takes.
    pub(super) fn bytes(&self) -> usize {
        let board = self.puzzle.board();
        let mut bytes = board.rows() * board.columns() * BYTES_PER_CELL + self.words.bytes();
        bytes += self.title.as_ref().map_or(0, String::len);
        bytes += self.message.as_ref().map_or(0, String::len);
        bytes += self.clues.as_ref().map_or(0, Clues::bytes);
        for place in &self.places {
            bytes += size_of_val(place) + size_of_val(&place[..]);
        }
        bytes
    }
}

fn check_can_be_drawn(puzzle: &Puzzle) -> Result<()> {
    let (rows, columns) = (puzzle.board().rows(), puzzle.board().columns());
    let longest_line =
        if puzzle.shape() == Shape::Honeycomb { rows * columns } else { rows.max(columns) };
    if longest_line > MAX_CELLS_IN_LINE {
        let limit = format!("the limit is {MAX_CELLS_IN_LINE} cells a side");
        let cause = format!("a {rows}x{columns} grid is too large to print: {limit}");
        return Err(Error::new(ErrorKind::TooLarge, cause));
    }
    Ok(())
}
