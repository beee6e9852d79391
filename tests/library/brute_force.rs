//! The slow, obvious answers, which share no code with the library's searches.

use gridwords::{Board, Rules};

pub(crate) type Path = Vec<(usize, usize)>;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Moves {
    pub(crate) diagonals: bool,
    pub(crate) wrap: bool,
    pub(crate) reuse: bool,
}

impl Moves {
    pub(crate) const USUAL: Self = Self { diagonals: true, wrap: false, reuse: false };

    /// Every combination.
    pub(crate) const ALL: [Self; 8] = {
        let (mut all, mut bits) = ([Self::USUAL; 8], 0);
        while bits < 8 {
            all[bits] =
                Self { diagonals: bits & 1 == 0, wrap: bits & 2 != 0, reuse: bits & 4 != 0 };
            bits += 1;
        }
        all
    };

    pub(crate) fn apply(self, rules: Rules) -> Rules {
        rules.diagonals(self.diagonals).wrap(self.wrap).reuse(self.reuse)
    }

    fn allow(self, board: &Board, path: &Path, to: (usize, usize)) -> bool {
        let Some(&from) = path.last() else { return true };
        let gap = |a: usize, b: usize, side: usize| {
            if self.wrap { a.abs_diff(b).min(side - a.abs_diff(b)) } else { a.abs_diff(b) }
        };
        let (down, across) = (gap(from.0, to.0, board.rows()), gap(from.1, to.1, board.columns()));
        down.max(across) == 1
            && (self.diagonals || down + across == 1)
            && (self.reuse || !path.contains(&to))
    }
}

/// Every path that spells `word`.
pub(crate) fn paths(board: &Board, word: &str, moves: Moves) -> Vec<Path> {
    let cells =
        (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (row, column)));
    let tiles: Vec<_> =
        cells.filter_map(|cell| Some((cell, board.tile(cell.0, cell.1)?))).collect();
    let (mut open, mut complete) = (vec![(Path::new(), word)], Vec::new());
    while let Some((path, rest)) = open.pop() {
        for (cell, tile) in tiles.iter().filter(|(cell, _)| moves.allow(board, &path, *cell)) {
            let after =
                if tile == "?" { rest.strip_prefix(|_| true) } else { rest.strip_prefix(tile) };
            open.extend(after.map(|after| ([&path[..], &[*cell]].concat(), after)));
        }
        complete.extend(rest.is_empty().then_some(path));
    }
    complete
}

pub(crate) fn min_length(rules: &Rules) -> usize {
    match rules.name() {
        "ruzzle" => 2,
        "boggle" | "wordhunt" => 3,
        _ => 4,
    }
}

/// What `word` scores along `path`.
pub(crate) fn points(rules: &Rules, board: &Board, word: &str, path: &Path) -> u64 {
    let length = word.chars().count() as u64;
    match (rules.name(), length) {
        ("ruzzle", _) => letter_values(board, path) + (5 * length.saturating_sub(4)).min(25),
        ("squaredle", _) => 1,
        ("wordhunt", 3..=5) => [100, 400, 800][length as usize - 3],
        ("wordhunt", _) => 1400 + 400 * (length - 6),
        ("super", 9..) => 2 * length,
        _ => [1, 1, 2, 3, 5, 11][length.min(8) as usize - 3],
    }
}

fn letter_values(board: &Board, path: &Path) -> u64 {
    let values = [("?", 0), ("du", 2), ("gm", 3), ("bcfhpvwy", 4), ("k", 5), ("x", 8), ("jqz", 10)];
    let value =
        |letter| values.iter().find(|(set, _)| set.contains(letter)).map_or(1, |entry| entry.1);
    let (mut sum, mut times) = (0, 1);
    for &(row, column) in path {
        let factor = |double, triple| match board.bonus(row, column) {
            Some(bonus) if bonus == double => 2,
            Some(bonus) if bonus == triple => 3,
            _ => 1,
        };
        sum +=
            board.tile(row, column).unwrap().chars().map(value).sum::<u64>() * factor("dl", "tl");
        times *= factor("dw", "tw");
    }
    sum * times
}

/// Whether `tiles`, each used at most once and `centre` among them, can spell `word`.
pub(crate) fn spells(tiles: &[&str], centre: Option<usize>, word: &str) -> bool {
    (word.is_empty() && centre.is_none())
        || (0..tiles.len()).filter(|&index| !tiles[index].is_empty()).any(|index| {
            let tile = tiles[index];
            let rest =
                if tile == "?" { word.strip_prefix(|_| true) } else { word.strip_prefix(tile) };
            let mut left = tiles.to_vec();
            left[index] = "";
            rest.is_some_and(|rest| spells(&left, centre.filter(|&centre| centre != index), rest))
        })
}
