//! Solving a cube, a bee or a Letter Boxed puzzle.
//!
//! A *cube* is a set of tiles, usually nine, one of which is the centre. An answer uses the centre
//! and any of the others, in any order, each at most once. A *pangram* uses every tile.
//!
//! The [bag search](super::search) finds every word that the tiles can spell, and this module
//! keeps those that obey the puzzle's rules. For the cube `ncbcioune`, whose centre is the I:
//!
//! ```text
//! n c b      onion       never found, as there is only one O
//! c I o      bounce      found, but it does not use the centre
//! u n e      ion         found, but it is too short
//!            coin        an answer
//!            concubine   an answer, and a pangram
//! ```
//!
//! A *bee* (Spelling Bee) is like a cube, but a word may use each tile any number of times. Letter
//! Boxed has no centre, but two letters in a row must come from different sides.

use super::search::{for_each_spelling, for_each_word};
use super::{Bag, BagTile};
use crate::dictionary::FstReader;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::puzzle::Puzzle;
use crate::search::answers::Answers;
use crate::search::budget::Budget;
use crate::search::word::Word;

/// Adds every word of the puzzle to `answers`.
pub(in crate::search) fn find_words(
    puzzle: &Puzzle,
    fst: FstReader<'_>,
    answers: &mut Answers<'_>,
    budget: &mut Budget,
) -> Result<()> {
    let centre = centre_tile(puzzle, &puzzle.centres);
    for_each_word(Bag::of_tiles(puzzle), fst, budget, |letters, tiles, _| {
        if has_centre_letter(tiles, centre)
            && puzzle.allows_letter_order(letters)
            && answers.accepts(letters)
        {
            answers.push(make_word(puzzle, letters, tiles, centre))?;
        }
        Ok(())
    })
}

/// Whether a word made of `tiles` has the centre letter. Without a centre, every word passes.
fn has_centre_letter(tiles: &[BagTile<'_>], centre: Option<&[char]>) -> bool {
    match centre {
        None => true,
        // A wildcard at the centre can take the place of any single letter.
        Some([WILDCARD]) => tiles.iter().any(is_single),
        Some(centre) => tiles.iter().any(|tile| tile.letters() == centre),
    }
}

/// Looks for one word. `centres` are cells that all show the same tile, and the word must use that
/// tile. If `centres` is empty, no tile is required.
///
/// If the tiles spell it in several ways, the first is chosen, unless a later one is a pangram.
pub(in crate::search) fn find_word(
    puzzle: &Puzzle,
    letters: &[char],
    centres: &[usize],
    budget: &mut Budget,
) -> Result<Option<Word>> {
    let centre = centre_tile(puzzle, centres);
    let mut best: Option<Word> = None;
    for_each_spelling(Bag::of_tiles(puzzle), letters, budget, |tiles| {
        let has_pangram = best.as_ref().is_some_and(Word::uses_all);
        if has_pangram || !has_centre_letter(tiles, centre) {
            return;
        }
        let word = make_word(puzzle, letters, tiles, centre);
        if best.is_none() || word.uses_all() {
            best = Some(word);
        }
    })?;
    if best.is_some() && !puzzle.allows_letter_order(letters) {
        return Ok(None);
    }
    Ok(best)
}

/// The letters of the centre tile. If there are several centre cells, their tiles are alike.
fn centre_tile<'a>(puzzle: &'a Puzzle, centres: &[usize]) -> Option<&'a [char]> {
    centres.first().map(|&cell| puzzle.board.letters_of(cell))
}

/// The answer for a word that has passed [`has_centre_letter`].
fn make_word(
    puzzle: &Puzzle,
    letters: &[char],
    tiles: &[BagTile<'_>],
    centre: Option<&[char]>,
) -> Word {
    // The search uses a wildcard only when it must, but one at the centre always has to be used.
    let wildcard = BagTile::Single(WILDCARD);
    if centre == Some(&[WILDCARD])
        && !tiles.contains(&wildcard)
        && let Some(first_single) = tiles.iter().position(is_single)
    {
        let mut tiles = tiles.to_vec();
        tiles[first_single] = wildcard;
        return word_of_tiles(puzzle, letters, &tiles);
    }
    word_of_tiles(puzzle, letters, tiles)
}

fn word_of_tiles(puzzle: &Puzzle, letters: &[char], tiles: &[BagTile<'_>]) -> Word {
    let mut word = Word::of_tiles(puzzle, letters, tiles);
    word.mark_wildcards(tiles.iter().map(BagTile::letters));
    word
}

fn is_single(tile: &BagTile<'_>) -> bool {
    matches!(tile, BagTile::Single(_))
}
