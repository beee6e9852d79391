//! Slow, obvious answers to compare the library's searches with.
//!
//! Nothing here shares code with those searches. Even the minimum lengths and the tables of points
//! are written out again, so that a mistake in the library's tables is caught.

use gridwords::{Board, Bonus, Rules};

/// A row and a column.
pub(crate) type Cell = (usize, usize);

pub(crate) type Path = Vec<Cell>;

/// The rules that say where a path may go. Each field is the setting of [`Rules`] with its name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Moves {
    pub(crate) diagonals: bool,
    pub(crate) wrap: bool,
    pub(crate) reuse: bool,
    /// Only word searches take notice of this.
    pub(crate) backwards: bool,
}

impl Moves {
    pub(crate) const USUAL: Self =
        Self { diagonals: true, wrap: false, reuse: false, backwards: true };

    pub(crate) fn apply(self, rules: Rules) -> Rules {
        rules.diagonals(self.diagonals).wrap(self.wrap).reuse(self.reuse).backwards(self.backwards)
    }

    /// Whether `path` may go on to `next`.
    fn allow(self, board: &Board, path: &[Cell], next: Cell) -> bool {
        if !self.reuse && path.contains(&next) {
            return false;
        }
        let Some(&(row, column)) = path.last() else { return true };
        let (next_row, next_column) = next;
        let down = self.distance(row, next_row, board.rows());
        let across = self.distance(column, next_column, board.columns());
        match (down, across) {
            (0, 1) | (1, 0) => true,
            (1, 1) => self.diagonals,
            _ => false,
        }
    }

    /// How far apart two rows or two columns are, on a board that has `count` of them.
    fn distance(self, from: usize, to: usize, count: usize) -> usize {
        let direct = from.abs_diff(to);
        if self.wrap { direct.min(count - direct) } else { direct }
    }
}

/// Each cell that is not a hole, and its tile, row by row.
pub(crate) fn tiles_by_cell(board: &Board) -> Vec<(Cell, String)> {
    let mut tiles = Vec::new();
    for row in 0..board.rows() {
        for column in 0..board.columns() {
            if let Some(tile) = board.tile(row, column) {
                tiles.push(((row, column), tile));
            }
        }
    }
    tiles
}

/// What is left of `word` after `tile`, if the word begins with it. `?` stands for any one letter.
fn after_tile<'a>(word: &'a str, tile: &str) -> Option<&'a str> {
    if tile == "?" { word.strip_prefix(|_: char| true) } else { word.strip_prefix(tile) }
}

/// Every path of touching cells that spells `word`.
pub(crate) fn paths(board: &Board, word: &str, moves: Moves) -> Vec<Path> {
    let tiles = tiles_by_cell(board);
    let mut complete = Vec::new();
    // Each entry is a path, and the letters that it has still to spell.
    let mut unfinished = vec![(Path::new(), word)];
    while let Some((path, rest)) = unfinished.pop() {
        if rest.is_empty() {
            complete.push(path);
            continue;
        }
        for (cell, tile) in &tiles {
            if moves.allow(board, &path, *cell)
                && let Some(rest) = after_tile(rest, tile)
            {
                unfinished.push(([path.as_slice(), &[*cell]].concat(), rest));
            }
        }
    }
    complete
}

/// Whether `tiles`, in any order and each used at most once, can spell `word`. If `required` is
/// given, the tile at that index must be among those used.
pub(crate) fn spells(tiles: &[&str], required: Option<usize>, word: &str) -> bool {
    const USED: &str = "";

    if word.is_empty() {
        return required.is_none_or(|index| tiles[index] == USED);
    }
    for (index, &tile) in tiles.iter().enumerate() {
        if tile != USED
            && let Some(rest) = after_tile(word, tile)
        {
            let mut tiles_left = tiles.to_vec();
            tiles_left[index] = USED;
            if spells(&tiles_left, required, rest) {
                return true;
            }
        }
    }
    false
}

/// Every way to fill `cell_count` cells from `alphabet`. For two cells and the letters A and B,
/// they are AA, BA, AB and BB.
pub(crate) fn every_filling(
    alphabet: &[char],
    cell_count: usize,
) -> impl Iterator<Item = Vec<char>> {
    // A filling is a number written with the letters as its digits, lowest digit first.
    let base = alphabet.len();
    (0..base.pow(cell_count as u32)).map(move |mut number| {
        let mut letters = Vec::with_capacity(cell_count);
        for _ in 0..cell_count {
            letters.push(alphabet[number % base]);
            number /= base;
        }
        letters
    })
}

/// The fewest letters of a word under a preset.
pub(crate) fn min_length(rules: &Rules) -> usize {
    match rules.name() {
        "ruzzle" => 2,
        "boggle" | "wordhunt" | "wordsearch" => 3,
        _ => 4,
    }
}

/// What `word` scores along `path` under a preset.
pub(crate) fn points(rules: &Rules, board: &Board, word: &str, path: &[Cell]) -> u64 {
    let length = word.chars().count() as u64;
    match (rules.name(), length) {
        ("ruzzle", _) => ruzzle_points(board, path, length),
        ("squaredle" | "wordsearch", _) => 1,
        ("wordhunt", 3) => 100,
        ("wordhunt", 4) => 400,
        ("wordhunt", 5) => 800,
        ("wordhunt", _) => 1400 + 400 * (length - 6),
        ("super", 9..) => 2 * length,
        // The rest is Boggle's table.
        (_, ..=4) => 1,
        (_, 5) => 2,
        (_, 6) => 3,
        (_, 7) => 5,
        (_, 8..) => 11,
    }
}

fn ruzzle_points(board: &Board, path: &[Cell], length: u64) -> u64 {
    let mut sum = 0;
    let mut word_factor = 1;
    for &(row, column) in path {
        let mut value: u64 = board.tile(row, column).unwrap().chars().map(ruzzle_value).sum();
        match board.bonus(row, column) {
            Some(Bonus::DoubleLetter) => value *= 2,
            Some(Bonus::TripleLetter) => value *= 3,
            Some(Bonus::DoubleWord) => word_factor *= 2,
            Some(Bonus::TripleWord) => word_factor *= 3,
            _ => {}
        }
        sum += value;
    }
    // Each letter after the fourth adds 5 points, up to 25.
    let length_bonus = (5 * length.saturating_sub(4)).min(25);
    sum * word_factor + length_bonus
}

fn ruzzle_value(letter: char) -> u64 {
    match letter {
        '?' => 0,
        'd' | 'u' => 2,
        'g' | 'm' => 3,
        'b' | 'c' | 'f' | 'h' | 'p' | 'v' | 'w' | 'y' => 4,
        'k' => 5,
        'x' => 8,
        'j' | 'q' | 'z' => 10,
        _ => 1,
    }
}
