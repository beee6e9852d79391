//! Cutting all boards into classes.
//!
//! A *family* says which cells have vowels and which consonants. Corners are left whole: few
//! terms use one, so both halves would repeat most of the work. Of a family's images only one is
//! kept. It is halved again and again into *pieces*, at the cells that most terms use.

use super::alphabet::{Alphabet, Span};
use super::census::{Census, subsets};
use super::class::Class;
use super::grid::{Cells, Grid, Symmetry};
use super::key::LANES;
use super::lexicon::Lexicon;

pub(super) struct Plan<'a> {
    pub(super) grid: &'a Grid,
    pub(super) lexicon: &'a Lexicon,
    census: Census,
    /// The largest first.
    families: Vec<Family>,
}

struct Family {
    class: Class,
    /// The symmetries that take it to itself.
    mirrors: Vec<Symmetry>,
    terms: f64,
}

/// A class to search.
#[derive(Clone, Copy)]
pub(super) struct Piece<'a> {
    pub(super) class: Class,
    /// A board that one of these takes to an earlier board is left to the piece that has that one.
    pub(super) mirrors: &'a [Symmetry],
    /// An estimate.
    pub(super) terms: f64,
}

impl<'a> Plan<'a> {
    pub(super) fn new(grid: &'a Grid, lexicon: &'a Lexicon) -> Self {
        let census = Census::take(grid, lexicon);
        let families = families(grid, &lexicon.alphabet, &census);
        Self { grid, lexicon, census, families }
    }

    /// Each family as one piece, the largest first.
    pub(super) fn families(&self) -> impl Iterator<Item = Piece<'_>> {
        (self.families.iter()).map(|Family { class, mirrors, terms }| Piece {
            class: *class,
            mirrors,
            terms: *terms,
        })
    }

    /// The two halves of a piece, unless it is one board.
    pub(super) fn halve<'b>(&self, piece: &Piece<'b>) -> Option<[Piece<'b>; 2]> {
        let spans = piece.class.0;
        // A cell with too many tiles for a row of slots must be cut, whatever it costs.
        let urgency = |&cell: &usize| match spans[cell].len() {
            LANES.. => f64::INFINITY,
            _ => self.odds(cell, spans[cell]),
        };
        let cell = piece.class.open_cells().max_by(|a, b| urgency(a).total_cmp(&urgency(b)))?;
        Some(self.lexicon.alphabet.halves(spans[cell]).map(|half| {
            let shrinkage = (1.0 + self.odds(cell, half)) / (1.0 + self.odds(cell, spans[cell]));
            Piece { class: piece.class.with(cell, half), terms: piece.terms * shrinkage, ..*piece }
        }))
    }

    /// The odds that a term uses `cell` when it has the tiles of `span`.
    pub(super) fn odds(&self, cell: usize, span: Span) -> f64 {
        self.census.odds[cell] * self.lexicon.alphabet.share(span)
    }
}

fn families(grid: &Grid, alphabet: &Alphabet, census: &Census) -> Vec<Family> {
    let cells = grid.cell_count();
    let is_parted = |&cell: &usize| alphabet.parts().is_some() && !grid.is_corner(cell);
    let parted: Cells = (0..cells).filter(is_parted).map(|cell| 1 << cell).sum();
    let terms = census.terms_by_vowels(parted);
    let mut families = Vec::new();
    for vowels in subsets(parted) {
        let image = |symmetry: &Symmetry| -> Cells {
            (0..cells).map(|cell| (vowels >> symmetry[cell] & 1) << cell).sum()
        };
        let images = grid.symmetries.iter().map(image).chain([vowels]);
        if images.clone().any(|image| image < vowels) {
            continue;
        }
        let class = Class::new(cells, |cell| match alphabet.parts() {
            Some(parts) if parted >> cell & 1 == 1 => parts[usize::from(vowels >> cell & 1 == 0)],
            _ => alphabet.all(),
        });
        let pooled: f64 = images.map(|image| terms[usize::from(image)]).sum();
        families.push(Family {
            class,
            mirrors: grid.symmetries.iter().filter(|it| image(it) == vowels).copied().collect(),
            terms: 1.0 + pooled / (grid.symmetries.len() + 1) as f64,
        });
    }
    families.sort_by(|a, b| b.terms.total_cmp(&a.terms));
    families
}
