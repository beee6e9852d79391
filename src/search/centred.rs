//! Solving the puzzles that have a centre letter: cubes and bees.

use std::borrow::Cow;
use std::collections::HashSet;

use super::answers::{Answers, Pricer};
use super::bag::{Bag, Tile};
use super::grid::Grid;
use super::solution::Solution;
use super::solver::Solver;
use super::trace::{Pin, Tracer};
use super::word::Word;
use crate::board::{Bee, Board, Cube};
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::rules::Scoring;

/// The fewest letters of a cube's or a bee's word, unless the rules set another minimum.
const BAG_MIN_LENGTH: usize = 4;

impl Solver {
    /// Every word that has the centre letter and uses each letter at most once.
    pub fn cube(&self, cube: &Cube) -> Result<Solution> {
        let board = cube.board.folded(self.dictionary.fold());
        let mut answers =
            Answers::new(&self.dictionary, self.rules.shortest_word_or(BAG_MIN_LENGTH));
        answers.plurals = cube.plurals;
        if cube.adjacent {
            self.adjacent_cube(&board, &cube.centres, &mut answers)?;
        } else {
            let size = board.tile_count();
            let bag = Bag::new(board.tiles(), false);
            self.spell(bag, board.letters_of(cube.centres[0]), &mut answers, |_, tiles| {
                (1, tiles.len() == size)
            })?;
        }
        Ok(answers.into_solution(board))
    }

    /// Every word that has the centre letter and no letter outside the bee.
    pub fn bee(&self, bee: &Bee) -> Result<Solution> {
        let board = bee.board.folded(self.dictionary.fold());
        let mut answers =
            Answers::new(&self.dictionary, self.rules.shortest_word_or(BAG_MIN_LENGTH));
        let kinds: HashSet<&[char]> = board.tiles().collect();
        self.spell(
            Bag::new(board.tiles(), true),
            board.letters_of(0),
            &mut answers,
            |letters, tiles| {
                let uses_all =
                    kinds.iter().all(|&kind| tiles.iter().any(|tile| tile.letters() == kind));
                (
                    Scoring::BEE.plain_points(letters) + u64::from(uses_all) * Bee::PANGRAM_POINTS,
                    uses_all,
                )
            },
        )?;
        Ok(answers.into_solution(board))
    }

    /// Adds the bag's words that use `centre`. `value` gives a word's points and whether it uses all.
    fn spell(
        &self,
        bag: Bag<'_>,
        centre: &[char],
        answers: &mut Answers<'_>,
        value: impl Fn(&[char], &[Tile<'_>]) -> (u64, bool),
    ) -> Result<()> {
        bag.spell(self.dictionary.graph(), &mut self.budget(), |letters, tiles, _| {
            let mut tiles = Cow::from(tiles);
            if !tiles.iter().any(|tile| tile.letters() == centre) {
                // A wildcard at the centre has to be used, and can replace any single letter.
                let spare = tiles.iter().position(|tile| tile.letters().len() == 1);
                let Some(spare) = spare.filter(|_| centre == [WILDCARD]) else { return Ok(()) };
                tiles.to_mut()[spare] = Tile::Single(WILDCARD);
            }
            let Some(text) = answers.admit(letters) else { return Ok(()) };
            let mut word = Word::new(text).spelled_with(tiles.iter().map(Tile::letters));
            (word.points, word.uses_all) = value(letters, &tiles);
            answers.push(word)
        })
    }

    fn adjacent_cube(
        &self,
        board: &Board,
        centres: &[usize],
        answers: &mut Answers<'_>,
    ) -> Result<()> {
        let grid = Grid::new(board, self.rules.movement);
        let size = board.tile_count();
        let (mut tracer, mut pricer) =
            (Tracer::new(&grid), Pricer::new(&grid, Scoring::ONE_A_WORD));
        self.candidates(&grid, &mut self.budget(), |letters, budget| {
            let Some(text) = answers.admit(letters) else { return Ok(()) };
            let pins = centres
                .iter()
                .flat_map(|&cell| (0..letters.len()).map(move |place| Pin { cell, place }));
            for pin in pins.filter(|pin| grid.spells(pin.cell, &letters[pin.place..]).is_some()) {
                if let Some(path) = tracer.trace(letters, Some(pin), budget)? {
                    let mut word = pricer.price(text, letters, path, budget)?;
                    word.uses_all = path.iter().collect::<HashSet<_>>().len() == size;
                    return answers.push(word);
                }
            }
            Ok(())
        })
    }
}
