//! Finding what a bag of tiles can spell.
//!
//! [`for_each_word`] is a depth-first search of the dictionary's FST. It follows a letter only if
//! the bag still has it. It takes that tile out, searches on, and then puts the tile back. An order
//! of the tiles that begins no word is a prefix miss: the FST has no branch for it to follow.
//!
//! With the tiles A, C and T, and a dictionary of *act*, *cat*, *coat* and *tact*:
//!
//! ```text
//! prefix            left in the bag
//! ├ a               c t
//! │ └ ac            t
//! │   └ act                       a word
//! ├ c               a t
//! │ ├ ca            t
//! │ │ └ cat                       a word
//! │ └ co                          not followed: the bag has no O
//! └ t               a c
//!   └ ta            c
//!     └ tac
//!       └ tact                    not followed: the only T is in use
//! ```
//!
//! A wildcard is taken only for a letter that has run out. A tile of several letters gives a real
//! choice: with `th`, `t`, `h` and `e`, the word *the* is found twice, as `t h e` and as `th e`.
//!
//! [`for_each_spelling`] makes the same choices for one given word, with no dictionary.

use super::{Bag, BagTile, LongTiles};
use crate::dictionary::{FstReader, Prefix};
use crate::error::{Error, Result};
use crate::letters::WILDCARD;
use crate::limits::MAX_WORD_LETTERS;
use crate::search::budget::Budget;

/// Calls `on_word` with the letters and the tiles of each word that `bag` can spell.
///
/// `on_word` also gets the budget, in case it runs a search of its own.
pub(in crate::search) fn for_each_word<'a>(
    bag: Bag<'a>,
    fst: FstReader<'_>,
    budget: &mut Budget,
    on_word: impl FnMut(&[char], &[BagTile<'a>], &mut Budget) -> Result<()>,
) -> Result<()> {
    let mut search = BagSearch {
        bag,
        fst,
        word: Vec::new(),
        tiles: Vec::new(),
        branches: Vec::new(),
        budget,
        on_word,
    };
    search.visit(fst.root())
}

struct BagSearch<'a, 'b, F> {
    bag: Bag<'a>,
    fst: FstReader<'b>,
    /// The letters so far, and the tiles that were taken for them.
    word: Vec<char>,
    tiles: Vec<BagTile<'a>>,
    /// A stack of letters to try, each with the prefix that it leads to. Every call of `visit`
    /// pushes its letters on top and pops them again, which saves allocating a list each time.
    branches: Vec<(char, Prefix)>,
    budget: &'b mut Budget,
    on_word: F,
}

impl<'a, F: FnMut(&[char], &[BagTile<'a>], &mut Budget) -> Result<()>> BagSearch<'a, '_, F> {
    /// The word so far leads to `prefix` in the FST. Reports it if it is a whole word, and tries
    /// each tile that can come next.
    fn visit(&mut self, prefix: Prefix) -> Result<()> {
        self.budget.spend(self.bag.steps_per_prefix())?;
        if self.word.len() > MAX_WORD_LETTERS {
            return Ok(());
        }

        // List the letters that can follow the prefix and are still in the bag.
        let earlier_branches = self.branches.len();
        let singles = &self.bag.singles;
        let has_wildcard = singles.count(WILDCARD) > 0;
        let is_word = self.fst.branches(
            prefix,
            &|letter| has_wildcard || singles.count(letter) > 0,
            &mut |letter, next| self.branches.push((letter, next)),
        )?;
        if is_word {
            (self.on_word)(&self.word, &self.tiles, self.budget)?;
        }

        while self.branches.len() > earlier_branches
            && let Some((letter, next)) = self.branches.pop()
        {
            let Some(taken) = self.bag.singles.take(letter) else { continue };
            self.push_tile(BagTile::Single(taken), &[letter], next)?;
            self.bag.singles.put_back(taken);
        }

        for index in 0..self.bag.long_tiles.len() {
            let LongTiles { letters, count } = self.bag.long_tiles[index];
            if count > 0
                && let Some(next) = self.fst.follow(prefix, letters.iter().copied())?
            {
                self.bag.long_tiles[index].count -= 1;
                self.push_tile(BagTile::Long(letters), letters, next)?;
                self.bag.long_tiles[index].count += 1;
            }
        }
        Ok(())
    }

    /// Adds `tile` to the word, where it stands for `letters`. Then searches on from `next`, and
    /// takes the tile off again.
    fn push_tile(&mut self, tile: BagTile<'a>, letters: &[char], next: Prefix) -> Result<()> {
        self.word.extend_from_slice(letters);
        self.tiles.push(tile);
        self.visit(next)?;
        self.tiles.pop();
        self.word.truncate(self.word.len() - letters.len());
        Ok(())
    }
}

/// Calls `on_spelling` with the tiles of each way in which `bag` can spell `word`.
pub(super) fn for_each_spelling<'a>(
    bag: Bag<'a>,
    word: &[char],
    budget: &mut Budget,
    on_spelling: impl FnMut(&[BagTile<'a>]),
) -> Result<()> {
    SpellingSearch { bag, tiles: Vec::new(), budget, on_spelling }.spell(word)
}

struct SpellingSearch<'a, 'b, F> {
    bag: Bag<'a>,
    /// The tiles taken so far.
    tiles: Vec<BagTile<'a>>,
    budget: &'b mut Budget,
    on_spelling: F,
}

impl<'a, F: FnMut(&[BagTile<'a>])> SpellingSearch<'a, '_, F> {
    /// Tries each way to spell `rest`, which is the part of the word that has no tiles yet.
    fn spell(&mut self, rest: &[char]) -> Result<()> {
        self.budget.spend(self.bag.steps_per_prefix())?;
        if rest.is_empty() {
            (self.on_spelling)(&self.tiles);
            return Ok(());
        }
        if self.tiles.len() == MAX_WORD_LETTERS {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }

        if let Some(taken) = self.bag.singles.take(rest[0]) {
            self.tiles.push(BagTile::Single(taken));
            self.spell(&rest[1..])?;
            self.tiles.pop();
            self.bag.singles.put_back(taken);
        }

        for index in 0..self.bag.long_tiles.len() {
            let LongTiles { letters, count } = self.bag.long_tiles[index];
            if count > 0 && rest.starts_with(letters) {
                self.bag.long_tiles[index].count -= 1;
                self.tiles.push(BagTile::Long(letters));
                self.spell(&rest[letters.len()..])?;
                self.tiles.pop();
                self.bag.long_tiles[index].count += 1;
            }
        }
        Ok(())
    }
}
