//! [`Pool`]: the tiles that a new board may be made of, and how to roll and change such a board.
//!
//! While a board is being made, it is a slice with one [`TileId`] for each cell.
//!
//! A pool is made of either dice or letters. To roll dice, shuffle them into the cells and pick a
//! face of each:
//!
//! ```text
//! the dice    shuffled     rolled
//! ABC  DE     DE   GH      E G
//! F    GH     ABC  F       A F
//! ```
//!
//! These dice can never show both A and B, so every later change to the board is checked by
//! [`matching`] its tiles to dice.
//!
//! With letters, each cell is drawn on its own, in proportion to the letters' weights. Any
//! combination of them is allowed.

mod matching;

use std::collections::HashMap;
use std::iter;

use rand::RngExt;
use rand::seq::SliceRandom;

use self::matching::{DiceSet, match_dice};
use super::Random;
use super::dice::Dice;
use crate::board::{Board, Size, Syntax};
use crate::letters::Fold;
use crate::rules::Rules;

/// An index into a pool's list of tiles.
pub(crate) type TileId = u32;

/// Letters, each with a number that says how likely it is to be drawn.
pub(crate) type LetterWeights = Vec<(char, u32)>;

/// About how long the draw table of a pool of letters is. A letter with a tenth of the total weight
/// gets 1,000 entries. Shares are rounded up, so that even the rarest letter gets one.
const DRAW_TABLE_LENGTH: u64 = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Pool {
    /// The rows and columns of the boards to make.
    pub(crate) size: Size,
    /// The letters of each distinct tile.
    tiles: Vec<Vec<char>>,
    /// The same without their accents. Empty in a pool of dice.
    unaccented_tiles: Vec<Vec<char>>,
    /// Each tile, repeated in proportion to its chance. Picking an entry at random draws a tile.
    draw_table: Vec<TileId>,
    /// The faces of each die. Empty in a pool of letters.
    dice: Vec<Vec<TileId>>,
    /// For each tile, the dice that have it as a face. Empty in a pool of letters.
    dice_with_tile: Vec<DiceSet>,
}

impl Pool {
    /// A pool of the faces of `set`, folded as the dictionary's words are.
    pub(crate) fn of_dice(set: &Dice, fold: Fold, size: Size) -> Self {
        let mut tiles = Vec::new();
        let mut ids = HashMap::new();
        let mut dice = Vec::new();
        let mut dice_with_tile = Vec::new();
        for (die_number, die) in set.iter().enumerate() {
            let mut faces = Vec::new();
            for face in die.folded(fold).tiles() {
                let unused_id = tiles.len();
                let id = *ids.entry(face.to_vec()).or_insert(unused_id);
                if id == unused_id {
                    tiles.push(face.to_vec());
                    dice_with_tile.push(0);
                }
                dice_with_tile[id] |= 1 << die_number;
                faces.push(id as TileId);
            }
            dice.push(faces);
        }
        Self {
            size,
            tiles,
            unaccented_tiles: Vec::new(),
            draw_table: dice.concat(),
            dice,
            dice_with_tile,
        }
    }

    /// A pool of letters. At least one must have a weight above 0.
    pub(crate) fn of_letters(weights: LetterWeights, rules: &Rules, size: Size) -> Self {
        let syntax = Syntax::new(rules, None);
        let mut tiles = Vec::new();
        for (letter, weight) in weights {
            let tile = syntax.lone_letter(&letter);
            tiles.push((tile.to_vec(), u64::from(weight)));
            // Under Boggle's rules Q is drawn as Qu. A word such as "Iraq" needs a plain Q, so
            // that is a tile too, although it is never drawn.
            if tile != [letter] {
                tiles.push((vec![letter], 0));
            }
        }
        Self::of_tiles(tiles, size)
    }

    /// A pool of distinct tiles, each with its weight. A tile of weight 0 is never drawn, and at
    /// least one must weigh more. A tile's id is its index in `weights`.
    pub(super) fn of_tiles(weights: Vec<(Vec<char>, u64)>, size: Size) -> Self {
        let total: u64 = weights.iter().map(|(_, weight)| weight).sum();
        let mut tiles = Vec::new();
        let mut unaccented_tiles = Vec::new();
        let mut draw_table = Vec::new();
        for (tile, weight) in weights {
            let entries = (weight * DRAW_TABLE_LENGTH).div_ceil(total);
            draw_table.extend(iter::repeat_n(tiles.len() as TileId, entries as usize));
            let text = String::from_iter(&tile);
            unaccented_tiles.push(Fold::Accents.normalise(&text).chars().collect());
            tiles.push(tile);
        }
        Self {
            size,
            tiles,
            unaccented_tiles,
            draw_table,
            dice: Vec::new(),
            dice_with_tile: Vec::new(),
        }
    }

    pub(crate) fn cell_count(&self) -> usize {
        let (rows, columns) = self.size;
        rows * columns
    }

    pub(super) fn has_dice(&self) -> bool {
        !self.dice.is_empty()
    }

    /// No spelling of `word` has fewer tiles than this. With a Qu tile, *quit* needs three.
    pub(super) fn fewest_tiles(&self, word: &[char]) -> usize {
        let mut saved = 0;
        for tile in self.tiles.iter().filter(|tile| tile.len() > 1) {
            let uses = word.windows(tile.len()).filter(|part| part == tile).count();
            saved += uses * (tile.len() - 1);
        }
        word.len().saturating_sub(saved)
    }

    /// The letters on `tile`. A hole has none.
    pub(super) fn letters(&self, tile: TileId) -> &[char] {
        &self.tiles[tile as usize]
    }

    /// The letters on `tile` without their accents, in a pool that is not of dice.
    pub(super) fn unaccented_letters(&self, tile: TileId) -> &[char] {
        &self.unaccented_tiles[tile as usize]
    }

    /// The tiles that can spell the start of `word`. For *quit* they might be Q and Qu.
    pub(super) fn tiles_starting(&self, word: &[char]) -> Vec<TileId> {
        let mut starting = Vec::new();
        for (id, letters) in self.tiles.iter().enumerate() {
            if !letters.is_empty() && word.starts_with(letters) {
                starting.push(id as TileId);
            }
        }
        starting
    }

    /// The board that `tiles` stand for.
    pub(crate) fn board(&self, tiles: &[TileId]) -> Board {
        let (_, columns) = self.size;
        let mut board = Board::empty(columns);
        self.refill(&mut board, tiles);
        board
    }

    /// As [`board`](Self::board), but it reuses the memory of a board from this pool.
    pub(crate) fn refill(&self, board: &mut Board, tiles: &[TileId]) {
        board.clear();
        for &tile in tiles {
            board.push(self.letters(tile).iter().copied(), None);
        }
    }

    /// A fair roll of every cell.
    pub(crate) fn roll(&self, random: &mut Random) -> Vec<TileId> {
        self.roll_around(&vec![None; self.cell_count()], random)
    }

    /// Keeps the `fixed` tiles, and rolls the other cells with the dice that are left.
    ///
    /// The dice must be able to show the fixed tiles: see [`can_roll`](Self::can_roll).
    pub(super) fn roll_around(&self, fixed: &[Option<TileId>], random: &mut Random) -> Vec<TileId> {
        let taken = self.dice_showing(fixed.iter().flatten().copied()).unwrap_or(0);
        let mut spare_dice: Vec<usize> =
            (0..self.dice.len()).filter(|die| taken & (1 << die) == 0).collect();
        spare_dice.shuffle(random);

        let tiles = fixed.iter().map(|&fixed_tile| match fixed_tile {
            Some(tile) => tile,
            None => self.roll_cell(&mut spare_dice, random),
        });
        tiles.collect()
    }

    /// Rolls the last of `spare_dice` and removes it. A pool of letters has no dice, so it draws a
    /// letter.
    fn roll_cell(&self, spare_dice: &mut Vec<usize>, random: &mut Random) -> TileId {
        let faces = match spare_dice.pop() {
            Some(die) => &self.dice[die],
            None => &self.draw_table,
        };
        pick(faces, random)
    }

    /// Either swaps two of the `free` cells or draws a new tile for one, with equal chance.
    ///
    /// Returns whether the board changed. A new tile that the dice cannot show is taken back.
    pub(crate) fn mutate(&self, tiles: &mut [TileId], free: &[usize], random: &mut Random) -> bool {
        let cell = pick(free, random);
        let old = tiles[cell];
        if random.random_ratio(1, 2) {
            tiles.swap(cell, pick(free, random));
        } else {
            tiles[cell] = pick(&self.draw_table, random);
            if !self.can_roll(tiles.iter().copied()) {
                tiles[cell] = old;
            }
        }
        tiles[cell] != old
    }

    /// Draws a new tile for `cell`. If the dice cannot show that tile, it swaps `cell` with one of
    /// the `free` cells instead.
    pub(super) fn redraw(
        &self,
        tiles: &mut [TileId],
        cell: usize,
        free: &[usize],
        random: &mut Random,
    ) {
        let old = tiles[cell];
        tiles[cell] = pick(&self.draw_table, random);
        if !self.can_roll(tiles.iter().copied()) {
            tiles[cell] = old;
            tiles.swap(cell, pick(free, random));
        }
    }

    /// Whether one roll can show all of `tiles`. It always can in a pool of letters.
    pub(super) fn can_roll(&self, tiles: impl Iterator<Item = TileId>) -> bool {
        self.dice_showing(tiles).is_some()
    }

    /// A choice of dice that shows all of `tiles`, if there is one.
    fn dice_showing(&self, tiles: impl Iterator<Item = TileId>) -> Option<DiceSet> {
        if self.has_dice() { match_dice(tiles, &self.dice_with_tile) } else { Some(0) }
    }
}

/// One of `items`, which must not be empty.
pub(super) fn pick<T: Copy>(items: &[T], random: &mut Random) -> T {
    items[random.random_range(..items.len())]
}
