//! Whether a set of dice can show some tiles all at once, each tile on a die of its own.
//!
//! This is bipartite matching by augmenting paths. Each tile in turn takes a free die that has it.
//! If no such die is free, it takes one from an earlier tile, which must then find another:
//!
//! ```text
//!                                  die 0: A B    die 1: A C
//! A takes the first free die       A             free
//! B is only on die 0, so A moves   B             A
//! C is only on die 1, and A has nowhere left to move: there is no match
//! ```

use super::TileId;
use crate::limits::MAX_DICE;

/// A set of dice, in which bit `n` stands for die `n`.
pub(super) type DiceSet = u128;

/// The dice used to show all of `tiles`, or `None` if that is impossible.
///
/// `dice_with_tile` gives, for each tile, the dice that have it as a face.
pub(super) fn match_dice(
    tiles: impl Iterator<Item = TileId>,
    dice_with_tile: &[DiceSet],
) -> Option<DiceSet> {
    let mut matching = DiceMatching { dice_with_tile, taken: 0, tile_on_die: [0; MAX_DICE] };
    for tile in tiles {
        let mut tried = 0;
        if !matching.assign(tile, &mut tried) {
            return None;
        }
    }
    Some(matching.taken)
}

struct DiceMatching<'a> {
    dice_with_tile: &'a [DiceSet],
    taken: DiceSet,
    /// The tile that each die shows. It means nothing for a die that is not taken.
    tile_on_die: [TileId; MAX_DICE],
}

impl DiceMatching<'_> {
    /// Gives `tile` a die, moving other tiles if it must. Returns whether that was possible.
    ///
    /// Each die that it considers is added to `tried`, so that tiles never move in a circle.
    fn assign(&mut self, tile: TileId, tried: &mut DiceSet) -> bool {
        loop {
            let untried = self.dice_with_tile[tile as usize] & !*tried;
            if untried == 0 {
                return false;
            }
            let free = untried & !self.taken;
            let die = if free != 0 { first_die(free) } else { first_die(untried) };
            *tried |= 1 << die;

            if free != 0 || self.assign(self.tile_on_die[die], tried) {
                self.tile_on_die[die] = tile;
                self.taken |= 1 << die;
                return true;
            }
        }
    }
}

fn first_die(dice: DiceSet) -> usize {
    dice.trailing_zeros() as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tile_moves_to_another_die_to_make_room() {
        let [a, b, c] = [0, 1, 2];
        let dice_with_tile = [0b11, 0b01, 0b10];
        assert_eq!(match_dice([a].into_iter(), &dice_with_tile), Some(0b01));
        assert_eq!(match_dice([a, b].into_iter(), &dice_with_tile), Some(0b11));
        assert_eq!(match_dice([a, b, c].into_iter(), &dice_with_tile), None);
    }
}
