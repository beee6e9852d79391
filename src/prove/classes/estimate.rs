//! Estimating how many terms a class has, without listing them.
//!
//! The estimates decide only how the work is divided, never which boards are found. Every shard
//! must get the same ones, so the sample has a fixed seed, and the arithmetic uses only operations
//! that round alike on every machine.
//!
//! The method is Knuth's estimate of the size of a search tree. Walk a random path, and multiply
//! the numbers of choices on the way. On a 3×3 board:
//!
//! ```text
//! path            choices            stands for
//! 0               9 cells            9 paths
//! 0 → 4           3 neighbours       27 paths
//! 0 → 4 → 5       7 not yet used     189 paths
//! ```
//!
//! At each length, a random word of that length is put on the path. If there are 1,000 words of
//! three tiles, the last row stands for 189,000 terms. The estimate is the mean over many walks.

use std::{array, iter};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;

use crate::prove::limits::MAX_CELLS;
use crate::prove::numbers::random_below;
use crate::prove::problem::{CellMask, Geometry, Problem, TileNumber, TileRange};

const WALK_COUNT: usize = 4_000;

/// A random sample of the terms of the class of all boards.
pub(super) struct TermSample {
    terms: Vec<SampledTerm>,
}

/// A word on a path.
struct SampledTerm {
    cells: CellMask,
    /// The cells on which the word has a vowel.
    vowel_cells: CellMask,
    /// How many terms this one stands for.
    weight: f64,
}

impl TermSample {
    pub(super) fn new(problem: &Problem) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let mut sample = Self { terms: Vec::new() };
        for _ in 0..WALK_COUNT {
            sample.add_random_walk(problem, &mut rng);
        }
        sample
    }

    /// Walks until no move is left, and adds a term for each length that some word has.
    fn add_random_walk(&mut self, problem: &Problem, rng: &mut ChaCha8Rng) {
        let Problem { geometry, words, .. } = problem;
        let mut cell = random_below(rng, geometry.cell_count());
        let mut path = Vec::new();
        let mut cells: CellMask = 0;
        let mut path_weight = geometry.cell_count() as f64 / WALK_COUNT as f64;
        loop {
            path.push(cell);
            cells |= 1 << cell;

            let word_count = words.count_of_length(path.len());
            if word_count > 0 {
                let word = words.word_of_length(path.len(), random_below(rng, word_count));
                let vowel_cells = vowel_cells(problem, &path, word);
                let weight = path_weight * word_count as f64;
                self.terms.push(SampledTerm { cells, vowel_cells, weight });
            }

            let mut moves = geometry.edges[cell].iter().filter(|edge| cells & edge.forbidden == 0);
            let move_count = moves.clone().count();
            let Some(edge) = moves.nth(random_below(rng, move_count.max(1))) else { return };
            cell = edge.to;
            path_weight *= move_count as f64;
        }
    }

    /// For each cell, the terms that use it divided by the terms that do not. This is for a typical
    /// class, in which that cell may have any tile and the others have about half of the tiles.
    pub(super) fn odds_of_use(&self, geometry: &Geometry) -> [f64; MAX_CELLS] {
        array::from_fn(|cell| self.odds_of_using(cell, geometry))
    }

    fn odds_of_using(&self, cell: usize, geometry: &Geometry) -> f64 {
        // A cell and its images have the same odds, so counting them all gives a better estimate.
        let mut images = vec![cell];
        images.extend(geometry.symmetries.iter().map(|symmetry| usize::from(symmetry[cell])));

        // Both start at 1, so that the odds are never zero or infinite.
        let mut using = 1.0;
        let mut not_using = 1.0;
        for term in &self.terms {
            // Each cell of a term halves the chance that the class allows the term.
            let weight = term.weight / f64::from(1u32 << term.cells.count_ones());
            for image in &images {
                if term.cells & (1 << image) != 0 {
                    using += weight;
                } else {
                    not_using += weight;
                }
            }
        }
        // This cell allows every tile, so undo its halving.
        2.0 * using / not_using
    }

    /// Estimates the terms of each class in which every cell of `restricted` has either only vowels
    /// or only consonants, and the other cells have any tile. The result is indexed by the set of
    /// cells that have vowels.
    pub(super) fn terms_by_vowel_cells(&self, restricted: CellMask) -> Vec<f64> {
        let mut totals = vec![0.0; usize::from(restricted) + 1];
        for term in &self.terms {
            // A term is in a class whatever the class has on the cells that the term does not use.
            for unused_vowel_cells in subsets(restricted & !term.cells) {
                let vowel_cells = (term.vowel_cells & restricted) | unused_vowel_cells;
                totals[usize::from(vowel_cells)] += term.weight;
            }
        }
        totals
    }
}

fn vowel_cells(problem: &Problem, path: &[usize], word: &[TileNumber]) -> CellMask {
    let mut cells = 0;
    for (cell, &tile) in path.iter().zip(word) {
        if problem.alphabet.has_vowel(TileRange::single(tile)) {
            cells |= 1 << cell;
        }
    }
    cells
}

/// Every subset of `set`, counting down. For `0b101` they are `0b101`, `0b100`, `0b001` and 0.
pub(super) fn subsets(set: CellMask) -> impl Iterator<Item = CellMask> {
    iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
