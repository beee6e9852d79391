//! What a proof is about, restated in small numbers: the board's shape, the tiles and the words.
//!
//! This is computed once from the solver's rules and dictionary. The bounds are computed from it
//! alone, so the code for classes and trees never looks at a rule or a `char`.

mod alphabet;
mod geometry;
mod words;

pub(super) use alphabet::{MAX_TILES, TileAlphabet, TileNumber, TileRange};
pub(super) use geometry::{CellMask, Geometry, Symmetry, cells_in};
use words::{ScoringWords, SpelledWords};

use crate::error::{Error, Result};
use crate::search::Solver;

pub(super) struct Problem {
    pub(super) geometry: Geometry,
    pub(super) alphabet: TileAlphabet,
    pub(super) words: ScoringWords,
}

impl Problem {
    pub(super) fn new(solver: &Solver, size: (usize, usize)) -> Result<Self> {
        let letters: Vec<char> = solver.dictionary.alphabet().collect();
        if letters.len() > MAX_TILES {
            let alphabet = format!("an alphabet of {} letters", letters.len());
            return Err(Error::too_large(&alphabet, MAX_TILES, "letters in a proof"));
        }
        let geometry = Geometry::new(size, &solver.rules);

        // The tiles are numbered by how the words use them. So the words are first spelled as
        // indexes into `letters`, and are renumbered once the alphabet is known.
        let mut spelled = SpelledWords::new(solver, &letters, geometry.cell_count())?;
        let alphabet = TileAlphabet::new(&letters, &spelled.letter_statistics(), &solver.rules);
        let tiles: Vec<TileNumber> =
            letters.iter().map(|&letter| alphabet.tile_of(letter)).collect();
        spelled.renumber(&tiles);

        let words = ScoringWords::new(&spelled)?;
        Ok(Self { geometry, alphabet, words })
    }
}
