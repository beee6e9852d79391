//! The tiles that a new board may be made of, and the moves from one such board to another.

use std::collections::HashMap;

use super::dice::Dice;
use super::random::Random;
use crate::board::{Board, Syntax};
use crate::limits::MAX_DICE;
use crate::rules::{Bonus, Rules};
use crate::search::Solver;

/// A tile's place in its pool. A board in the making is one of these for each cell.
pub(super) type TileId = u32;

/// A bit for each die.
type DiceSet = u128;

/// How many lots the alphabet shares out by frequency.
const LOTS: u64 = 10_000;

#[derive(Clone, Debug)]
pub(super) struct Pool {
    pub(super) size: (usize, usize),
    tiles: Vec<Vec<char>>,
    /// Each tile as many times as it is likely.
    lots: Vec<TileId>,
    /// Each die's faces. With no dice, any tiles make a board.
    dice: Vec<Vec<TileId>>,
    /// For each tile, the dice that have it.
    holders: Vec<DiceSet>,
}

impl Pool {
    /// The faces of `dice`, or with none, the dictionary's letters.
    pub(super) fn new(dice: Option<&Dice>, solver: &Solver, size: (usize, usize)) -> Self {
        match dice {
            Some(dice) => Self::of_dice(dice, solver, size),
            None => Self::of_weights(solver.dictionary.letter_weights(), &solver.rules, size),
        }
    }

    fn of_dice(set: &Dice, solver: &Solver, size: (usize, usize)) -> Self {
        let (mut tiles, mut holders, mut ids) = (Vec::new(), Vec::new(), HashMap::new());
        let mut dice = Vec::new();
        for (number, die) in set.dice.iter().enumerate() {
            let die = die.folded(solver.dictionary.fold());
            let faces = die.tiles().map(|face| {
                let id = *ids.entry(face.to_vec()).or_insert_with(|| {
                    tiles.push(face.to_vec());
                    holders.push(0);
                    tiles.len() - 1
                });
                holders[id] |= 1 << number;
                id as TileId
            });
            dice.push(faces.collect::<Vec<_>>());
        }
        Self { size, tiles, lots: dice.concat(), dice, holders }
    }

    /// These letters, less any whose tile has a letter to go `without`. `None` if that is all of them.
    pub(super) fn of_letters(
        mut weights: Vec<(char, u32)>,
        without: &[char],
        rules: &Rules,
        size: (usize, usize),
    ) -> Option<Self> {
        let syntax = Syntax::new(rules, None);
        for (letter, weight) in &mut weights {
            if syntax.lone_letter(letter).iter().any(|letter| without.contains(letter)) {
                *weight = 0;
            }
        }
        weights
            .iter()
            .any(|&(_, weight)| weight > 0)
            .then(|| Self::of_weights(weights, rules, size))
    }

    /// Letters that are as likely as their counts make them.
    fn of_weights(counts: Vec<(char, u32)>, rules: &Rules, size: (usize, usize)) -> Self {
        let syntax = Syntax::new(rules, None);
        let total: u64 = counts.iter().map(|&(_, count)| u64::from(count)).sum();
        let (mut tiles, mut lots) = (Vec::<Vec<char>>::new(), Vec::new());
        for (letter, count) in counts {
            let share = (u64::from(count) * LOTS).div_ceil(total);
            lots.extend((0..share).map(|_| tiles.len() as TileId));
            tiles.push(syntax.lone_letter(&letter).to_vec());
            // The bare letter is never drawn, but an included word may need it.
            if tiles[tiles.len() - 1] != [letter] {
                tiles.push(vec![letter]);
            }
        }
        Self { size, tiles, lots, dice: Vec::new(), holders: Vec::new() }
    }

    pub(super) fn cell_count(&self) -> usize {
        self.size.0 * self.size.1
    }

    pub(super) fn has_dice(&self) -> bool {
        !self.dice.is_empty()
    }

    pub(super) fn has_single_letters(&self) -> bool {
        self.tiles.iter().all(|tile| tile.len() <= 1)
    }

    pub(super) fn letters(&self, tile: TileId) -> &[char] {
        &self.tiles[tile as usize]
    }

    /// The tiles that `letters` begins with.
    pub(super) fn tiles_starting<'a>(
        &'a self,
        letters: &'a [char],
    ) -> impl Iterator<Item = TileId> + 'a {
        let fits = |&tile: &TileId| {
            !self.letters(tile).is_empty() && letters.starts_with(self.letters(tile))
        };
        (0..self.tiles.len() as TileId).filter(fits)
    }

    /// Makes `board`, which must have the pool's columns, show `tiles`.
    pub(super) fn fill(&self, board: &mut Board, tiles: &[TileId]) {
        board.clear();
        tiles.iter().for_each(|&tile| board.push(self.letters(tile).iter().copied(), Bonus::NONE));
    }

    pub(super) fn board(&self, tiles: &[TileId]) -> Board {
        let mut board = Board::empty(self.size.1);
        self.fill(&mut board, tiles);
        board
    }

    /// A fair roll.
    pub(super) fn roll(&self, random: &mut Random) -> Vec<TileId> {
        self.roll_around(&vec![None; self.cell_count()], random)
    }

    /// Rolls the dice left over by the `fixed` tiles, which they must be able to show.
    pub(super) fn roll_around(&self, fixed: &[Option<TileId>], random: &mut Random) -> Vec<TileId> {
        let taken = self.dice_showing(fixed.iter().flatten().copied()).unwrap_or(0);
        let mut spare: Vec<_> = (0..self.dice.len()).filter(|die| taken >> die & 1 == 0).collect();
        random.shuffle(&mut spare);
        let mut roll = || random.pick(spare.pop().map_or(&self.lots, |die| &self.dice[die]));
        fixed.iter().map(|tile| tile.unwrap_or_else(&mut roll)).collect()
    }

    /// Swaps two of the `free` cells or changes one, if that gives a new board that can be rolled.
    pub(super) fn vary(&self, tiles: &mut [TileId], free: &[usize], random: &mut Random) -> bool {
        let cell = random.pick(free);
        let old = tiles[cell];
        if random.below(2) == 0 {
            tiles.swap(cell, random.pick(free));
            return tiles[cell] != old;
        }
        tiles[cell] = random.pick(&self.lots);
        if !self.can_roll(tiles.iter().copied()) {
            tiles[cell] = old;
        }
        tiles[cell] != old
    }

    /// Draws another tile for `cell`, or if the dice cannot show that, swaps it with a `free` one.
    pub(super) fn replace(
        &self,
        tiles: &mut [TileId],
        cell: usize,
        free: &[usize],
        random: &mut Random,
    ) {
        let old = std::mem::replace(&mut tiles[cell], random.pick(&self.lots));
        if !self.can_roll(tiles.iter().copied()) {
            tiles[cell] = old;
            tiles.swap(cell, random.pick(free));
        }
    }

    pub(super) fn can_roll(&self, tiles: impl Iterator<Item = TileId>) -> bool {
        self.dice_showing(tiles).is_some()
    }

    /// Dice that can show all of `tiles` at once: a bipartite matching.
    fn dice_showing(&self, tiles: impl Iterator<Item = TileId>) -> Option<DiceSet> {
        if !self.has_dice() {
            return Some(0);
        }
        let mut matching = Matching { holders: &self.holders, shown: [0; MAX_DICE], taken: 0 };
        tiles.into_iter().all(|tile| matching.assign(tile, &mut 0)).then_some(matching.taken)
    }
}

struct Matching<'a> {
    holders: &'a [DiceSet],
    /// The tile that each taken die shows.
    shown: [TileId; MAX_DICE],
    taken: DiceSet,
}

impl Matching<'_> {
    /// Finds a die for `tile`, moving other tiles to other dice if it must.
    fn assign(&mut self, tile: TileId, tried: &mut DiceSet) -> bool {
        loop {
            let untried = self.holders[tile as usize] & !*tried;
            let spare = untried & !self.taken;
            if untried == 0 {
                return false;
            }
            let die = if spare == 0 { untried } else { spare }.trailing_zeros() as usize;
            *tried |= 1 << die;
            if spare != 0 || self.assign(self.shown[die], tried) {
                self.shown[die] = tile;
                self.taken |= 1 << die;
                return true;
            }
        }
    }
}
