//! A class of boards: a range of tiles for each cell.

use super::MOST_CELLS;
use super::alphabet::Span;
use super::grid::Symmetry;

/// Each cell's tiles. Places beyond the board's last cell have one, so they are never open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Class(pub(super) [Span; MOST_CELLS]);

impl Class {
    pub(super) fn new(cells: usize, mut span: impl FnMut(usize) -> Span) -> Self {
        Self(std::array::from_fn(|cell| if cell < cells { span(cell) } else { Span::of(0) }))
    }

    pub(super) fn with(mut self, cell: usize, span: Span) -> Self {
        self.0[cell] = span;
        self
    }

    /// The cells that have a choice of tiles.
    pub(super) fn open_cells(&self) -> impl Iterator<Item = usize> {
        (0..MOST_CELLS).filter(|&cell| self.0[cell].len() > 1)
    }

    /// Whether every board here comes after its image, comparing cells in `order`.
    pub(super) fn follows_image(&self, symmetry: &Symmetry, order: &[usize]) -> bool {
        let moved = order.iter().filter(|&&cell| usize::from(symmetry[cell]) != cell);
        let mut pairs = moved.map(|&cell| (self.0[cell], self.0[usize::from(symmetry[cell])]));
        let first_unequal = pairs.find(|(own, image)| own != image || own.len() > 1);
        first_unequal.is_some_and(|(own, image)| own.start >= image.end)
    }
}
