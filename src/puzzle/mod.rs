//! One description of a puzzle, which the searches, the verdicts and the formats all read.

mod boxed;
mod game;
mod instructions;

use std::fmt;

pub(crate) use boxed::check_letters;
pub(crate) use game::Step;
use game::{Game, Ranks};

use crate::board::{Bee, Board, Cube, around, rays};
use crate::letters::Fold;
use crate::rules::{Movement, Rules, Scoring};

/// A puzzle of any game: its letters, and what makes a word of them.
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
    game: &'static Game,
    pub(crate) board: Board,
    /// A word must use one of these cells, if there are any.
    pub(crate) centres: Vec<usize>,
    pub(crate) plurals: bool,
    pub(crate) rules: Rules,
}

impl Puzzle {
    /// Its game: `board`, `cube`, `bee` or `boxed`, or `wordsearch` for a board that was solved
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

    /// The rules that it was solved under. A cube or a bee takes few of them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The row and column of the letter that every word must have, if there is one.
    pub fn centre(&self) -> Option<(usize, usize)> {
        self.centres.first().map(|cell| (cell / self.board.columns(), cell % self.board.columns()))
    }

    /// Whether a word must follow touching cells or a line of them, and so has a path.
    pub fn has_paths(&self) -> bool {
        matches!(self.step(), Step::Neighbour | Step::InLine)
    }

    fn new(game: &'static Game, board: Board, centres: Vec<usize>) -> Self {
        Self { game, board, centres, plurals: true, rules: Rules::BOGGLE }
    }

    /// The puzzle as a solver with these rules and this folding takes it.
    pub(crate) fn under(&self, rules: Rules, fold: Fold) -> Self {
        let game = match self.game.name {
            "board" | "wordsearch" if rules.is_straight() => &game::WORD_SEARCH,
            "wordsearch" => &game::BOARD,
            _ => self.game,
        };
        Self { game, board: self.board.folded(fold), centres: self.centres.clone(), rules, ..*self }
    }

    /// Whether a word may be made of these cells in this order.
    pub(crate) fn allows(&self, cells: &[usize]) -> bool {
        let (size, movement) = (self.board.size(), self.movement());
        let every_step = |is_allowed: &dyn Fn(usize, usize) -> bool| {
            cells.windows(2).all(|step| is_allowed(step[0], step[1]))
        };
        let is_free = |(place, cell): (usize, &usize)| {
            !self.board.letters_of(*cell).is_empty()
                && (movement.reuse || !cells[..place].contains(cell))
        };
        cells.iter().enumerate().all(is_free)
            && match self.step() {
                Step::Neighbour => {
                    every_step(&|from, to| around(size, movement, from).contains(&(to as u32)))
                }
                Step::InLine => cells.first().is_none_or(|&start| {
                    rays(size, movement, start)
                        .any(|ray| ray.take(cells.len()).eq(cells.iter().copied()))
                }),
                Step::AnyCell => true,
                Step::OtherSide => every_step(&|from, to| from / size.1 != to / size.1),
            }
    }

    /// Whether `letters` that the tiles can supply, wherever they lie, may come in this order.
    pub(crate) fn allows_spelling(&self, letters: &[char]) -> bool {
        let cell_of = |letter| self.board.tiles().position(|tile| tile.contains(letter));
        self.step() == Step::AnyCell
            || self.allows(&Vec::from_iter(letters.iter().filter_map(cell_of)))
    }

    pub(crate) fn step(&self) -> Step {
        self.game.step
    }

    pub(crate) fn movement(&self) -> Movement {
        let usual = self.rules.movement;
        Movement { reuse: self.game.reuse.unwrap_or(usual.reuse), ..usual }
    }

    pub(crate) fn min_length(&self) -> usize {
        self.game
            .min_length
            .map_or(self.rules.shortest_word(), |own| self.rules.shortest_word_or(own))
    }

    pub(crate) fn scoring(&self) -> Scoring {
        self.game.scoring.unwrap_or(self.rules.scoring)
    }

    pub(crate) fn ranks(&self, total: u64) -> Vec<(&'static str, u64)> {
        match self.game.ranks {
            Ranks::None => Vec::new(),
            Ranks::Targets(targets) => {
                targets.iter().map(|&(name, share)| (name, total * share / 1000)).collect()
            }
            Ranks::Bee => Bee::ranks(total).collect(),
        }
    }

    pub(crate) fn points_for_all(&self) -> Option<u64> {
        self.game.points_for_all
    }
}

impl fmt::Display for Puzzle {
    /// One line that reads back as the same letters with the same centre.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = if self.game == &game::BEE { 0 } else { self.board.cell_count() - 1 };
        match self.centres.first() {
            Some(&centre) => {
                self.board.write_letters(f, Some(centre).filter(|_| 2 * centre != usual))
            }
            None => self.board.fmt(f),
        }
    }
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::new(&game::BOARD, board, Vec::new())
    }
}

impl From<Cube> for Puzzle {
    fn from(cube: Cube) -> Self {
        let game = if cube.adjacent { &game::ADJACENT_CUBE } else { &game::CUBE };
        Self { plurals: cube.plurals, ..Self::new(game, cube.board, cube.centres) }
    }
}

impl From<Bee> for Puzzle {
    fn from(bee: Bee) -> Self {
        Self::new(&game::BEE, bee.board, vec![0])
    }
}
