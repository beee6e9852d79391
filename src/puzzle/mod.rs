//! [`Puzzle`]: the one description of a puzzle, which the searches, the referee and the output
//! formats all read.
//!
//! A puzzle is a board, a row of the [table of games](crate::rules::game), and for a cube or a bee
//! its centre. [`cube`], [`bee`], [`boxed`] and [`anagram`] each
//! read one game's text into that form.

mod anagram;
mod bee;
mod boxed;
mod centre;
mod cube;
mod instructions;

use std::collections::BTreeSet;
use std::fmt;

pub use bee::Bee;
pub(crate) use boxed::check_box_letters;
pub use cube::Cube;

use crate::board::{Board, neighbours_of, rays};
use crate::error::Result;
use crate::letters::{Casing, Fold};
use crate::rules::{Game, Movement, NextCell, Rules, Scoring, Shape, game};

/// A puzzle of any game: its letters, and the rules for making words of them.
///
/// ```
/// # use gridwords::{Bee, Dictionary, Puzzle, Solver};
/// let puzzle = Puzzle::from("ab[c]inet".parse::<Bee>()?);
/// let solution = Solver::new(&Dictionary::common()).solve(&puzzle)?;
/// assert_eq!(solution.puzzle().name(), "bee");
/// assert_eq!(solution.get("cabinet").map(|word| word.points()), Some(14));
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub(crate) game: &'static Game,
    pub(crate) board: Board,
    /// A word must use one of these cells. It is empty in a game without a centre, and has several
    /// if the user named a letter that is on the board more than once.
    pub(crate) centres: Vec<usize>,
    /// Whether its instructions allow plurals. The dictionary decides which words are answers.
    pub(crate) plurals: bool,
    pub(crate) rules: Rules,
    /// How many tiles a word needs to use every letter. `None` if the game has no pangrams.
    pangram_size: Option<usize>,
}

impl Puzzle {
    /// Its game: `board`, `cube`, `bee`, `boxed` or `anagram`, or `wordsearch` for a board that was solved
    /// under those rules. Later versions may have more.
    pub fn name(&self) -> &'static str {
        self.game.name
    }

    /// Its game as a heading, such as "Word cube".
    pub fn title(&self) -> &'static str {
        self.game.title
    }

    /// Its letters.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// See [`Board::set_casing`].
    pub fn set_casing(&mut self, casing: Casing) {
        self.board.casing = casing;
    }

    /// How its letters are usually drawn.
    pub fn shape(&self) -> Shape {
        self.game.shape
    }

    /// The rules that it was solved under. A cube or a bee ignores most of them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The row and column of the letter that every word must have, if there is one.
    pub fn centre(&self) -> Option<(usize, usize)> {
        self.centres.first().map(|&cell| self.board.position_of(cell))
    }

    /// Whether a word must follow touching cells or a line of them, and so has a path.
    pub fn has_paths(&self) -> bool {
        matches!(self.game.next_cell, NextCell::Neighbour | NextCell::InLine)
    }

    /// Whether its players count points. In a cube or a word search they count words.
    pub fn has_points(&self) -> bool {
        self.game.has_points
    }

    /// Whether a word that uses every letter is singled out as a pangram.
    pub fn has_pangrams(&self) -> bool {
        self.game.pangram_bonus.is_some() && !self.has_chains()
    }

    /// Whether its answers are [chains](crate::Solver::chains) of words, as in Letter Boxed.
    pub fn has_chains(&self) -> bool {
        self.game.is_chained
    }

    /// The number printed on a tile, in a game such as Ruzzle where each letter has a value.
    /// `None` in other games, and for a hole.
    pub fn tile_value(&self, row: usize, column: usize) -> Option<u64> {
        self.scoring().tile_value(self.board.tile_at(row, column)?)
    }

    fn new(game: &'static Game, board: Board, centres: Vec<usize>) -> Self {
        let mut pangram_size = None;
        if game.pangram_bonus.is_some() {
            let tiles = board.tiles().filter(|tile| !tile.is_empty());
            pangram_size = Some(game.count_for_pangram(tiles));
        }
        Self { game, board, centres, plurals: true, rules: Rules::BOGGLE, pangram_size }
    }

    /// A puzzle of a game that has a centre, with that centre in its default cell.
    pub(crate) fn with_default_centre(game: &'static Game, board: Board) -> Result<Self> {
        let centre = centre::default_cell(game, &board)?;
        Ok(Self::new(game, board.with_plain_q(), vec![centre]))
    }

    /// A copy with a solver's `rules`, and with its letters folded as that solver's dictionary is.
    pub(crate) fn with_rules(&self, rules: Rules, fold: Fold) -> Self {
        let game = if self.game.is_chosen_by_rules { rules.game } else { self.game };
        let board = self.board.folded(fold).settle_q(&rules);
        let folded = Self::new(game, board, self.centres.clone());
        Self { rules, plurals: self.plurals, ..folded }
    }

    pub(crate) fn movement(&self) -> Movement {
        let mut movement = self.rules.movement;
        if let Some(reuse) = self.game.reuse {
            movement.reuse = reuse;
        }
        movement
    }

    pub(crate) fn min_length(&self) -> usize {
        match self.game.min_length {
            Some(default) => self.rules.shortest_word_or(default),
            None => self.rules.shortest_word(),
        }
    }

    pub(crate) fn scoring(&self) -> Scoring {
        self.game.scoring.unwrap_or(self.rules.scoring)
    }

    /// Whether the word made of `tiles` uses every letter, in a game that has pangrams.
    ///
    /// The tiles must be ones that the puzzle can supply. So it is enough to count them.
    pub(crate) fn is_pangram(&self, tiles: &[impl Ord]) -> bool {
        let Some(size) = self.pangram_size else { return false };
        tiles.len() >= size && self.game.count_for_pangram(tiles.iter()) == size
    }

    /// As [`is_pangram`](Self::is_pangram), for a path. A cell that it uses twice counts once.
    pub(crate) fn is_pangram_path(&self, path: &[u32]) -> bool {
        if self.pangram_size.is_none() {
            return false;
        }
        let cells = BTreeSet::from_iter(path);
        let tiles = Vec::from_iter(cells.iter().map(|&&cell| self.board.letters_of(cell as usize)));
        self.is_pangram(&tiles)
    }

    /// Whether a word may be made of these cells in this order. The centre is not checked.
    pub(crate) fn allows_path(&self, cells: &[usize]) -> bool {
        let size = self.board.size();
        let movement = self.movement();
        for (index, cell) in cells.iter().enumerate() {
            let is_hole = self.board.letters_of(*cell).is_empty();
            if is_hole || (!movement.reuse && cells[..index].contains(cell)) {
                return false;
            }
        }

        let Some(&start) = cells.first() else { return true };
        let mut moves = cells.iter().zip(&cells[1..]);
        let row_of = |cell| self.board.position_of(cell).0;
        match self.game.next_cell {
            NextCell::Neighbour => {
                moves.all(|(&from, &to)| neighbours_of(size, movement, from).contains(&(to as u32)))
            }
            NextCell::InLine => rays(size, movement, start)
                .any(|ray| ray.take(cells.len()).eq(cells.iter().copied())),
            NextCell::Any => true,
            NextCell::OtherSide => moves.all(|(&from, &to)| row_of(from) != row_of(to)),
        }
    }

    /// Whether `letters` may come in this order, in a game without paths.
    ///
    /// Only Letter Boxed restricts the order. There each letter is on just one cell, so the
    /// letters give the cells.
    pub(crate) fn allows_letter_order(&self, letters: &[char]) -> bool {
        if self.game.next_cell == NextCell::Any {
            return true;
        }
        let cell_of = |letter| self.board.tiles().position(|tile| tile.contains(letter));
        let cells: Vec<usize> = letters.iter().filter_map(cell_of).collect();
        self.allows_path(&cells)
    }
}

impl fmt::Display for Puzzle {
    /// One line that reads back as the same letters with the same centre.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_pangrams() {
            centre::write_letters(self.game, &self.board, self.centres.first().copied(), f)
        } else {
            self.board.fmt(f)
        }
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::new(&game::BOARD, board, Vec::new())
    }
}
