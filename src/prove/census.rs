//! Estimates of how many terms a class has, from a sample of words laid along paths.
//!
//! They decide only how the work is cut up, never what is found. But shards must agree on the
//! cut, so the sample is seeded, and the arithmetic is the kind that every machine does alike.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::MOST_CELLS;
use super::grid::{Cells, Grid};
use super::lexicon::Lexicon;

const PATHS: usize = 4_000;

pub(super) struct Census {
    samples: Vec<Sample>,
    /// For each cell, the odds that a term uses it when it may have any tile.
    pub(super) odds: [f64; MOST_CELLS],
}

/// A word on a path.
struct Sample {
    cells: Cells,
    vowels: Cells,
    /// How many terms it stands for.
    weight: f64,
}

impl Census {
    pub(super) fn take(grid: &Grid, lexicon: &Lexicon) -> Self {
        let samples = sample(grid, lexicon);
        let odds = std::array::from_fn(|cell| {
            // Mirrored cells are alike, so pool their counts.
            let images = grid.symmetries.iter().map(|symmetry| usize::from(symmetry[cell]));
            let mut images: Vec<_> = images.chain([cell]).collect();
            images.sort_unstable();
            let mut weights = [1.0; 2];
            for Sample { cells, weight, .. } in &samples {
                // In a class, a longer word is less likely to fit.
                let weight = weight / f64::from(1u32 << cells.count_ones());
                images.iter().for_each(|image| weights[usize::from(cells >> image & 1)] += weight);
            }
            // Undoes the halving for this cell, which may have any tile.
            2.0 * weights[1] / weights[0]
        });
        Self { samples, odds }
    }

    /// For each set of cells: the terms when those have vowels, the rest of `parted` have
    /// consonants, and any other cell has any tile.
    pub(super) fn terms_by_vowels(&self, parted: Cells) -> Vec<f64> {
        let mut terms = vec![0.0; usize::from(parted) + 1];
        for sample in &self.samples {
            for unused in subsets(parted & !sample.cells) {
                terms[usize::from(sample.vowels & parted | unused)] += sample.weight;
            }
        }
        terms
    }
}

pub(super) fn subsets(set: Cells) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}

/// Knuth's estimate: a random path stands for as many as the product of the choices that it had.
fn sample(grid: &Grid, lexicon: &Lexicon) -> Vec<Sample> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    let first_consonant = lexicon.alphabet.parts().map_or(0, |[vowels, _]| vowels.end);
    let mut samples = Vec::new();
    for _ in 0..PATHS {
        let mut last = below(grid.cell_count());
        let (mut path, mut cells) = (Vec::new(), 0);
        let mut paths = grid.cell_count() as f64 / PATHS as f64;
        loop {
            path.push(last);
            cells |= 1 << last;
            let mut words = lexicon.by_length[path.len()].chunks_exact(path.len());
            if let count @ 1.. = words.len()
                && let Some(word) = words.nth(below(count))
            {
                let vowels = path.iter().zip(word).filter(|&(_, &tile)| tile < first_consonant);
                let vowels = vowels.map(|(cell, _)| 1 << cell).sum();
                samples.push(Sample { cells, vowels, weight: paths * count as f64 });
            }
            let mut onward = grid.steps[last].iter().filter(|step| cells & step.barred == 0);
            let choices = onward.clone().count();
            let Some(step) = onward.nth(below(choices.max(1))) else { break };
            (last, paths) = (step.to, paths * choices as f64);
        }
    }
    samples
}
