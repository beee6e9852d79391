//! Recognising boards that are rotations or reflections of each other, and so have the same words.
//!
//! Of all a board's images, the one that sorts first is its *canonical* form. Two boards are
//! images of each other exactly if their canonical forms are equal.

use super::Size;
use crate::rules::Movement;

/// The canonical form of a board. A rectangle has four images, and a square eight.
pub(crate) fn canonical<T: Copy + Ord>(tiles: &[T], (rows, columns): Size) -> Vec<T> {
    let least = least_flip(tiles.to_vec(), columns);
    if rows != columns {
        return least;
    }
    least.min(least_flip(transposed(tiles, columns), columns))
}

/// As [`canonical`], for a word search whose words may not run backwards.
///
/// A flip would turn some words backwards. Only transposing keeps them all forwards, since it
/// swaps across with down. Even that reverses the rising diagonal, so it needs diagonals off.
pub(crate) fn canonical_forwards<T: Copy + Ord>(
    tiles: &[T],
    (rows, columns): Size,
    movement: Movement,
) -> Vec<T> {
    if movement.diagonals || rows != columns {
        return tiles.to_vec();
    }
    transposed(tiles, columns).min(tiles.to_vec())
}

/// The least of a board, its mirror image, and each of those turned through 180°.
fn least_flip<T: Copy + Ord>(tiles: Vec<T>, columns: usize) -> Vec<T> {
    let mut mirrored = tiles.clone();
    for row in mirrored.chunks_mut(columns) {
        row.reverse();
    }
    let turned = |image: &[T]| Vec::from_iter(image.iter().rev().copied());
    turned(&tiles).min(turned(&mirrored)).min(tiles).min(mirrored)
}

/// A square board with its rows and columns swapped.
fn transposed<T: Copy>(tiles: &[T], side: usize) -> Vec<T> {
    let mut swapped = Vec::with_capacity(tiles.len());
    for column in 0..side {
        for row in 0..side {
            swapped.push(tiles[row * side + column]);
        }
    }
    swapped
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
