//! A board's rotations and reflections, which have the same words.

/// The least of a board's images under the four symmetries of a rectangle, or the eight of a square.
pub(crate) fn canonical<T: Copy + Ord>(tiles: &[T], (rows, columns): (usize, usize)) -> Vec<T> {
    let image = |symmetry: u8| {
        let tile = |cell: usize| {
            let (row, column) = (cell / columns, cell % columns);
            let row = if symmetry & 1 == 0 { row } else { rows - 1 - row };
            let column = if symmetry & 2 == 0 { column } else { columns - 1 - column };
            tiles[if symmetry & 4 == 0 { row * columns + column } else { column * columns + row }]
        };
        (0..tiles.len()).map(tile).collect::<Vec<_>>()
    };
    (1..if rows == columns { 8 } else { 4 }).map(image).fold(tiles.to_vec(), Vec::min)
}

/// As [`canonical`], for a word search with no backwards words, which most images would change.
///
/// Only one keeps right and down: swapping rows for columns. It turns the rising diagonal round.
pub(crate) fn canonical_forwards<T: Copy + Ord>(
    tiles: &[T],
    (rows, columns): (usize, usize),
    diagonals: bool,
) -> Vec<T> {
    if diagonals || rows != columns {
        return tiles.to_vec();
    }
    let swapped = (0..tiles.len()).map(|cell| tiles[cell % columns * columns + cell / columns]);
    swapped.collect::<Vec<_>>().min(tiles.to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn turns_and_mirror_images_are_one_board() {
        assert_eq!(canonical(&[3, 1, 4, 2], (2, 2)), [1, 2, 3, 4]);
        assert_eq!(canonical(&[6, 5, 4, 3, 2, 1], (2, 3)), [1, 2, 3, 4, 5, 6]);
        assert_ne!(canonical(&[1, 2, 4, 3], (2, 2)), [1, 2, 3, 4]);
    }
}
