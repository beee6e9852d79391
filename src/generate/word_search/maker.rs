//! [`WordSearchMaker`]: the options of a word search, and the search for a grid that holds a list.
//!
//! | the size is | the maker tries |
//! | --- | --- |
//! | given, or that of a drawn outline | that grid a few times, packing the entries if it must |
//! | open | the smallest grid with enough room, and then larger ones |

use std::collections::HashSet;

use rand::SeedableRng;

use super::attempt::{Contents, Failure, Packing, check_length};
use super::bans::Bans;
use super::difficulty::Difficulty;
use super::entry::{Entry, Tile, bad_entries, distinct_entries, flaw, tiles_of, too_many_entries};
use super::outline::{Grid, Outline};
use super::puzzle::WordSearch;
use crate::board::{Direction, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::generate::Random;
use crate::letters::{Casing, Fold};
use crate::limits::{MAX_ENTRIES, MAX_MESSAGE_CELLS};
use crate::text::WordList;

/// How many attempts are made on a grid of a fixed size, if the entries fit but a later stage fails.
const FIXED_ATTEMPTS: usize = 8;

/// How many sizes are tried if the size is open.
const OPEN_ATTEMPTS: usize = 16;

/// After this many repeats in a row, a list is taken to have no other grid.
const MAX_REPEATS: usize = 100;

/// After a failed attempt, an open side grows by 1 and by the side divided by this. It grows by
/// more if many entries were left out.
const GROWTH_DIVISOR: usize = 16;

/// Makes word searches of lists of entries. It needs no dictionary.
///
/// An entry is hidden as its letters, so `St. John's` takes seven cells. A cell is a grapheme
/// cluster, and the list has its own [`Casing`]. Each entry has a place of its own: two entries may
/// cross, but never overlap along a line.
///
/// In all eight directions, an entry can be read nowhere else, except within another entry. No rude
/// word of Arabic, Dutch, English, French, German, Hebrew, Hindi, Italian, Portuguese or Spanish
/// can be read either, except within an entry or the message. The [message](Self::message) may
/// contain an entry, but is then laid out so that no line spells it.
///
/// A seed gives the same puzzles on every platform, but only within one release.
///
/// ```
/// # use gridwords::{Direction, Outline, WordSearchMaker};
/// let mut maker = WordSearchMaker::new(1)
///     .directions(&Direction::ALL)
///     .outline(Outline::Heart)
///     .message("Be mine!");
/// let puzzle = maker.make(["rose", "Sweet Pea", "forget-me-not"])?;
/// assert_eq!(puzzle.words()[2].word(), "forgetmenot");
/// assert_eq!(puzzle.board().tile(0, 0), None);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct WordSearchMaker {
    random: Random,
    directions: Vec<Direction>,
    size: Option<Size>,
    outline: Option<Outline>,
    pub(super) message: String,
    /// As they were typed, since the folding may be chosen later.
    avoided: Vec<String>,
    /// `None` until one is chosen, as in a record.
    pub(super) fold: Option<Fold>,
    /// Built for the first puzzle, and kept until the avoided words, the folding or the casing
    /// change.
    bans: Option<Bans>,
    /// That of the last list.
    casing: Casing,
}

impl WordSearchMaker {
    /// A maker whose words run in the directions of [`Difficulty::Medium`].
    pub fn new(seed: u64) -> Self {
        Self {
            random: Random::seed_from_u64(seed),
            directions: Difficulty::default().directions().to_vec(),
            size: None,
            outline: None,
            message: String::new(),
            avoided: Vec::new(),
            fold: None,
            bans: None,
            casing: Casing::Usual,
        }
    }

    /// The ways that words may run. They are used in like numbers, as far as there is room.
    #[must_use]
    pub fn directions(mut self, directions: &[Direction]) -> Self {
        self.directions = Direction::ALL.to_vec();
        self.directions.retain(|direction| directions.contains(direction));
        self
    }

    /// The rows and columns. The default is a square with about a third of its cells spare.
    #[must_use]
    pub fn size(mut self, size: (usize, usize)) -> Self {
        self.size = Some(size);
        self
    }

    /// The shape of the grid. A drawn outline has its own size, and any other size is an error.
    #[must_use]
    pub fn outline(mut self, outline: Outline) -> Self {
        self.outline = Some(outline);
        self
    }

    /// Text of up to 500 letters, which the first of the unused cells spell in reading order.
    ///
    /// An empty text is no message. Any other is an error if it has a digit or no letters.
    ///
    /// If the text contains an entry, the entries are moved until that copy is broken up by another
    /// word or the end of a row, so the entry still has one answer. It is an error if no such
    /// layout is found. A rude word within the text is written as it was given.
    #[must_use]
    pub fn message(mut self, text: &str) -> Self {
        text.clone_into(&mut self.message);
        self
    }

    /// Keeps `word` out of the grid, in all eight directions.
    ///
    /// It is an error if an entry or the [message](Self::message) has it, forwards or backwards.
    #[must_use]
    pub fn avoid(mut self, word: &str) -> Self {
        self.avoided.push(word.to_owned());
        self.bans = None;
        self
    }

    /// Folds the accents of the entries, the message and the avoided words. By default they stay.
    #[must_use]
    pub fn fold(mut self, fold: Fold) -> Self {
        self.fold = Some(fold);
        self.bans = None;
        self
    }

    /// An error, with its line, for every entry of `list` that cannot be hidden: one that has a
    /// digit, a single cell or an avoided word, or is longer than any line of the grid.
    ///
    /// The check itself fails if the maker's options are at fault, as a size of 0x0 is.
    pub fn check(&mut self, list: &WordList) -> Result<Vec<Error>> {
        if let Some(line) = list.line(MAX_ENTRIES) {
            return Ok(vec![too_many_entries().on_line(line)]);
        }
        let fold = self.fold.unwrap_or_default();
        let casing = Casing::of(list.iter()).under(fold);
        let limits = self.limits(casing)?;
        Ok(bad_entries(list, fold, casing, |entry| limits.check(entry)).collect())
    }

    /// The next puzzle, which hides up to 2,000 `entries` with up to 100,000 letters in all.
    ///
    /// It is an error if an entry has a digit, fewer than two cells, more than 255 letters or an
    /// avoided word, or if it finds no room. [`Error::word`] is then that entry as it was typed.
    pub fn make(&mut self, entries: impl IntoIterator<Item: AsRef<str>>) -> Result<WordSearch> {
        // One entry past the limit is enough for the list to be refused.
        let entries = Vec::from_iter(entries.into_iter().take(MAX_ENTRIES + 1));
        let fold = self.fold.unwrap_or_default();
        let casing = Casing::of(&entries).under(fold);
        let message = self.message_tiles(fold, casing)?;
        let limits = self.limits(casing)?;
        let entries = distinct_entries(entries, fold, casing, |entry| limits.check(entry))?;
        if let Some(reason) = limits.bans.objection_to(&message) {
            return Err(Error::invalid(format!("cannot use the message: {reason}")));
        }

        let (banned, fixed_grid) = (limits.bans.words(), limits.fixed_grid);
        let mut contents = Contents::new(&entries, &message, &self.directions, banned);
        let mut puzzle = match fixed_grid {
            Some(grid) => fill_fixed_grid(&mut contents, &grid, &mut self.random),
            None => fill_open_grid(&mut contents, self.outline.as_ref(), &mut self.random),
        }?;
        puzzle.board.casing = casing;
        Ok(puzzle)
    }

    /// `count` puzzles of the same `entries`, no two with the same grid. It is an error if so many
    /// cannot be found.
    pub fn make_different(
        &mut self,
        entries: impl IntoIterator<Item: AsRef<str>> + Clone,
        count: usize,
    ) -> Result<Vec<WordSearch>> {
        let mut puzzles = Vec::new();
        let mut grids = HashSet::new();
        let mut repeats = 0;
        while puzzles.len() < count {
            let puzzle = self.make(entries.clone())?;
            if grids.insert(puzzle.board.to_string()) {
                puzzles.push(puzzle);
                repeats = 0;
            } else {
                repeats += 1;
            }
            if repeats == MAX_REPEATS {
                let cause = format!(
                    "found only {} of {count} different grids: allow a larger size",
                    grids.len()
                );
                return Err(Error::new(ErrorKind::Unmet, cause));
            }
        }
        Ok(puzzles)
    }

    /// What the options allow in a list of this `casing`.
    fn limits(&mut self, casing: Casing) -> Result<Limits<'_>> {
        if self.directions.is_empty() {
            return Err(Error::invalid("a word search needs at least one direction"));
        }
        let fixed_grid = self.fixed_grid()?;
        let longest_line =
            fixed_grid.as_ref().map_or(0, |grid| grid.longest_line(&self.directions));
        if casing != self.casing {
            self.casing = casing;
            self.bans = None;
        }
        let fold = self.fold.unwrap_or_default();
        let bans = match &mut self.bans {
            Some(bans) => bans,
            unbuilt => unbuilt.insert(Bans::new(&self.avoided, fold, casing)?),
        };
        Ok(Limits { bans, fixed_grid, longest_line })
    }

    /// The grid, unless its size is open.
    fn fixed_grid(&self) -> Result<Option<Grid>> {
        let mut size = self.size;
        if let Some(Outline::Drawn(board)) = &self.outline {
            if size.is_some_and(|size| size != board.size()) {
                let (rows, columns) = board.size();
                let cause =
                    format!("the shape is drawn at {rows}x{columns}, and has no other size");
                return Err(Error::invalid(cause));
            }
            size = Some(board.size());
        }
        size.map(|size| Grid::new(self.outline.as_ref(), size)).transpose()
    }

    fn message_tiles(&self, fold: Fold, casing: Casing) -> Result<Vec<Tile>> {
        let tiles = tiles_of(&casing.apply(&self.message), fold);
        if let Some(reason) = flaw(&self.message, &tiles) {
            return Err(Error::invalid(format!("cannot use the message: {reason}")));
        }
        if tiles.is_empty() && !self.message.is_empty() {
            return Err(Error::invalid("cannot use the message: it has no letters"));
        }
        if tiles.len() > MAX_MESSAGE_CELLS {
            return Err(Error::too_large("the message", MAX_MESSAGE_CELLS, "letters"));
        }
        Ok(tiles)
    }
}

/// What each entry must keep to, whatever the others are.
struct Limits<'a> {
    bans: &'a Bans,
    fixed_grid: Option<Grid>,
    /// That of the fixed grid.
    longest_line: usize,
}

impl Limits<'_> {
    fn check(&self, entry: &Entry) -> Result<()> {
        if entry.tiles.len() < 2 {
            return Err(entry.invalid("its letters are written as one, and it needs two cells"));
        }
        if let Some(reason) = self.bans.objection_to(&entry.tiles) {
            return Err(entry.invalid(&reason));
        }
        match &self.fixed_grid {
            Some(grid) => check_length(entry, grid, self.longest_line),
            None => Ok(()),
        }
    }
}

fn fill_fixed_grid(
    contents: &mut Contents<'_>,
    grid: &Grid,
    random: &mut Random,
) -> Result<WordSearch> {
    contents.check_room(grid)?;
    let mut attempts = 0;
    loop {
        let failure = match contents.fill(grid, Packing::Tight, random) {
            Ok(puzzle) => return Ok(puzzle),
            Err(failure) => failure,
        };
        attempts += 1;
        // The placer has already tried long and hard before it finds no room.
        if matches!(failure, Failure::NoRoom(_)) || attempts == FIXED_ATTEMPTS {
            return Err(contents.error(failure, grid));
        }
    }
}

fn fill_open_grid(
    contents: &mut Contents<'_>,
    outline: Option<&Outline>,
    random: &mut Random,
) -> Result<WordSearch> {
    let wanted_room = contents.wanted_room();
    let mut side = wanted_room.isqrt().max(contents.longest_entry().tiles.len());
    let mut attempts = 0;
    loop {
        if let Some(outline) = outline {
            side = outline.good_side_from(side);
        }
        let grid = Grid::new(outline, (side, side))?;
        if grid.room() < wanted_room || contents.check_room(&grid).is_err() {
            side += 1;
            continue;
        }

        let failure = match contents.fill(&grid, Packing::Loose, random) {
            Ok(puzzle) => return Ok(puzzle),
            Err(failure) => failure,
        };
        attempts += 1;
        if attempts == OPEN_ATTEMPTS {
            return Err(contents.error(failure, &grid));
        }
        let next_side = side + 1 + side / GROWTH_DIVISOR;
        side = match failure {
            Failure::NoRoom(unplaced) => next_side.max(contents.side_for_all(side, &unplaced)),
            _ => next_side,
        };
    }
}
