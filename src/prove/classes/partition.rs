//! Dividing all boards into root classes, and splitting a class in two.
//!
//! A *root class* gives each cell either the vowels (`v`) or the consonants (`c`). A corner keeps
//! every tile (`*`): few terms use it, so dividing it would repeat most of the work in both parts.
//!
//! ```text
//! * v *        * c *
//! c v c        v v c        The second is the first turned a quarter, so only one is kept.
//! * c *        * c *
//! ```
//!
//! A root class may also be its own image, as the first one is when flipped from left to right.
//! It then holds both a board and that board's image. It records such symmetries, and the search
//! skips every board that sorts after one of its images.
//!
//! A root class is often too large for memory. It is then split in two at the cell that the most
//! terms use, as many times as needed.

use super::BoardClass;
use super::estimate::{TermSample, subsets};
use crate::prove::limits::MAX_CELLS;
use crate::prove::problem::{CellMask, Problem, Symmetry, TileRange};

/// The most tiles that one cell may have in a class whose tree is to be built. A tree gives
/// each cell a row of 32 slots, and does not use the first.
pub(crate) const MAX_TILES_PER_CELL: usize = 31;

/// The root classes of a problem, and the estimates that guide their splitting.
pub(crate) struct Partition<'a> {
    pub(crate) problem: &'a Problem,
    /// The largest first.
    roots: Vec<RootClass>,
    /// For each cell, the result of [`TermSample::odds_of_use`].
    odds: [f64; MAX_CELLS],
}

struct RootClass {
    class: BoardClass,
    /// The symmetries that map the class to itself.
    symmetries: Vec<Symmetry>,
    estimated_terms: f64,
}

/// A class to search: a root class, or a part of one.
#[derive(Clone, Copy)]
pub(crate) struct Subproblem<'a> {
    pub(crate) class: BoardClass,
    /// The symmetries that map its root class to itself.
    pub(crate) symmetries: &'a [Symmetry],
    pub(super) estimated_terms: f64,
}

impl<'a> Partition<'a> {
    pub(crate) fn new(problem: &'a Problem) -> Self {
        let sample = TermSample::new(problem);
        let roots = root_classes(problem, &sample);
        Self { problem, roots, odds: sample.odds_of_use(&problem.geometry) }
    }

    /// The root classes, the largest first.
    pub(super) fn roots(&self) -> impl Iterator<Item = Subproblem<'_>> {
        self.roots.iter().map(|root| Subproblem {
            class: root.class,
            symmetries: &root.symmetries,
            estimated_terms: root.estimated_terms,
        })
    }

    /// The two halves of a subproblem, or `None` if it is a single board.
    pub(crate) fn split<'b>(&self, whole: &Subproblem<'b>) -> Option<[Subproblem<'b>; 2]> {
        let cell = self.cell_to_split(&whole.class)?;
        let range = whole.class[cell];
        Some(self.problem.alphabet.split(range).map(|half| {
            // For each term that does not use the cell, there are `odds_of_use` terms that do.
            // Splitting reduces only the terms that use the cell.
            let kept = (1.0 + self.odds_of_use(cell, half)) / (1.0 + self.odds_of_use(cell, range));
            Subproblem {
                class: whole.class.with(cell, half),
                symmetries: whole.symmetries,
                estimated_terms: whole.estimated_terms * kept,
            }
        }))
    }

    /// The terms that use `cell` divided by the terms that do not, if it has the tiles of `range`.
    pub(crate) fn odds_of_use(&self, cell: usize, range: TileRange) -> f64 {
        self.odds[cell] * self.problem.alphabet.frequency(range)
    }

    /// A cell that has too many tiles for a tree, or else the open cell that the most terms use.
    fn cell_to_split(&self, class: &BoardClass) -> Option<usize> {
        let too_wide = class.open_cells().filter(|&cell| class[cell].len() > MAX_TILES_PER_CELL);
        if let Some(cell) = too_wide.last() {
            return Some(cell);
        }
        let odds = |cell: usize| self.odds_of_use(cell, class[cell]);
        class.open_cells().max_by(|&a, &b| odds(a).total_cmp(&odds(b)))
    }
}

fn root_classes(problem: &Problem, sample: &TermSample) -> Vec<RootClass> {
    let restricted = restricted_cells(problem);
    let terms_by_vowel_cells = sample.terms_by_vowel_cells(restricted);
    let all_symmetries = &problem.geometry.symmetries;

    let mut roots = Vec::new();
    for vowel_cells in subsets(restricted) {
        // Of the classes that are images of each other, keep the one with the lowest mask.
        if all_symmetries.iter().any(|symmetry| image(vowel_cells, symmetry) < vowel_cells) {
            continue;
        }
        let mut symmetries = all_symmetries.clone();
        symmetries.retain(|symmetry| image(vowel_cells, symmetry) == vowel_cells);

        // A class has as many terms as each of its images, so take the mean of their estimates.
        let mut total = 0.0;
        for symmetry in all_symmetries {
            total += terms_by_vowel_cells[usize::from(image(vowel_cells, symmetry))];
        }
        total += terms_by_vowel_cells[usize::from(vowel_cells)];
        let mean = total / (all_symmetries.len() + 1) as f64;

        let class = class_with_vowels(problem, restricted, vowel_cells);
        // Add one, so that a class that the sample missed still has a size to divide.
        roots.push(RootClass { class, symmetries, estimated_terms: 1.0 + mean });
    }
    roots.sort_by(|a, b| b.estimated_terms.total_cmp(&a.estimated_terms));
    roots
}

/// The cells that a root class restricts to vowels or to consonants.
fn restricted_cells(Problem { geometry, alphabet, .. }: &Problem) -> CellMask {
    if alphabet.vowels_and_consonants().is_none() {
        return 0;
    }
    let cells = (0..geometry.cell_count()).filter(|&cell| !geometry.is_corner(cell));
    cells.map(|cell| 1 << cell).sum()
}

/// The class with vowels on `vowel_cells`, consonants on the rest of `restricted`, and any tile
/// elsewhere.
fn class_with_vowels(problem: &Problem, restricted: CellMask, vowel_cells: CellMask) -> BoardClass {
    let Problem { geometry, alphabet, .. } = problem;
    BoardClass::new(geometry.cell_count(), |cell| match alphabet.vowels_and_consonants() {
        Some([vowels, _]) if vowel_cells & (1 << cell) != 0 => vowels,
        Some([_, consonants]) if restricted & (1 << cell) != 0 => consonants,
        _ => alphabet.all(),
    })
}

/// Where `symmetry` moves a set of cells.
fn image(cells: CellMask, symmetry: &Symmetry) -> CellMask {
    let mut image = 0;
    for (cell, &source) in symmetry.iter().enumerate() {
        if cells & (1 << source) != 0 {
            image |= 1 << cell;
        }
    }
    image
}
