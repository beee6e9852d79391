//! Choosing the order in which to force the open cells of a class.
//!
//! Any order gives a correct proof, but a poor one is several times slower. The order is chosen
//! greedily: the cell with the highest [`priority`] comes next. The main factor is how many terms
//! use the cell, which tends to put the middle of the board first and the corners last.
//!
//! The weights of the other factors were found by timing samples of a 4×4 proof.

use crate::prove::classes::{BoardClass, Partition};
use crate::prove::problem::{TileAlphabet, TileRange};

/// The penalty for a cell with many tiles, since each tile is a branch to search.
const BRANCHING_WEIGHT: f64 = 0.5;

/// The bonus for a vowel among consonants, or the reverse, since more words pass through it.
const CONTRAST_WEIGHT: f64 = 0.6;

/// The bonus for a cell whose neighbours are already forced, since it completes their words.
const FORCED_NEIGHBOUR_WEIGHT: f64 = 1.0;

/// The open cells of `class`, starting with the one to force first.
pub(super) fn forcing_order(partition: &Partition<'_>, class: &BoardClass) -> Vec<usize> {
    let mut open: Vec<usize> = class.open_cells().collect();
    let mut order = Vec::new();
    while let Some(cell) = best_cell(partition, class, &open) {
        open.retain(|&other| other != cell);
        order.push(cell);
    }
    order
}

fn best_cell(partition: &Partition<'_>, class: &BoardClass, open: &[usize]) -> Option<usize> {
    let priority_of = |cell: usize| priority(partition, class, open, cell);
    open.iter().copied().max_by(|&a, &b| priority_of(a).total_cmp(&priority_of(b)))
}

/// How good it would be to force `cell` next, when the cells in `open` are not yet forced.
fn priority(partition: &Partition<'_>, class: &BoardClass, open: &[usize], cell: usize) -> f64 {
    let alphabet = &partition.problem.alphabet;
    let edges = &partition.problem.geometry.edges[cell];

    let mut contrast = 0.0;
    let mut forced_neighbours = 0.0;
    for edge in edges {
        // The product is -1 if one cell has only vowels and the other has only consonants.
        contrast -= vowel_sign(alphabet, class[cell]) * vowel_sign(alphabet, class[edge.to]);
        if !open.contains(&edge.to) {
            forced_neighbours += 1.0;
        }
    }
    let bonus = CONTRAST_WEIGHT * contrast + FORCED_NEIGHBOUR_WEIGHT * forced_neighbours;
    let bonus_per_neighbour = bonus / edges.len().max(1) as f64;

    let usage = libm::log(partition.odds_of_use(cell, alphabet.all()));
    let branching = libm::log(class[cell].len() as f64);
    usage - BRANCHING_WEIGHT * branching + bonus_per_neighbour
}

/// 1 for a range of only vowels, -1 for only consonants, and 0 for a mix.
fn vowel_sign(alphabet: &TileAlphabet, range: TileRange) -> f64 {
    if !alphabet.has_consonant(range) {
        1.0
    } else if !alphabet.has_vowel(range) {
        -1.0
    } else {
        0.0
    }
}
