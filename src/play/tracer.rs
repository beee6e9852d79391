//! Finding the cells to light up for the letters that have been typed so far.

use crate::{Position, Puzzle, Solution, Solver, Verdict, Word};

const WILDCARD: &str = "?";

/// Finds letters in a puzzle, whether they are a word or not.
#[derive(Debug)]
pub struct Tracer {
    /// Only its rules and its folding matter, since any letters are traced.
    solver: Solver,
    puzzle: Puzzle,
}

impl Tracer {
    /// For the puzzle of `solution`.
    pub fn new(solution: &Solution) -> Self {
        let puzzle = solution.puzzle().clone();
        Self { solver: Solver::new(solution.dictionary()).rules(*puzzle.rules()), puzzle }
    }

    /// Cells that spell `typed`, in order. `None` if the puzzle cannot make it.
    pub fn cells_of(&self, typed: &str) -> Option<Vec<Position>> {
        if typed.is_empty() {
            return Some(Vec::new());
        }
        let typed = self.solver.dictionary().normalise(typed);
        if let Some(cells) = self.trace(&typed) {
            return Some(cells);
        }
        // The player may be partway through a long tile, and have typed only the Q of Qu.
        for (row, column) in self.puzzle.board().positions() {
            let tile = self.puzzle.board().tile(row, column).unwrap_or_default();
            for (split, _) in tile.char_indices().skip(1) {
                if typed.ends_with(&tile[..split])
                    && let Some(cells) = self.trace(&format!("{typed}{}", &tile[split..]))
                {
                    return Some(cells);
                }
            }
        }
        None
    }

    fn trace(&self, letters: &str) -> Option<Vec<Position>> {
        let (word, verdict) = self.judge(&self.puzzle, letters)?;
        match verdict {
            Verdict::Ok | Verdict::NoCentre if !self.puzzle.has_paths() => {
                Some(self.tiles_of(&word))
            }
            Verdict::Ok => Some(word.path().collect()),
            // The word may yet reach the centre, so trace it on a board that has none.
            Verdict::NoCentre => {
                let (word, _) = self.judge(&self.puzzle.board().clone().into(), letters)?;
                Some(word.path().collect())
            }
            _ => None,
        }
    }

    /// `None` if the search gave up, which is no reason to end a game.
    fn judge(&self, puzzle: &Puzzle, letters: &str) -> Option<(Word, Verdict)> {
        self.solver.referee(puzzle).any_word(true).judge(letters).ok()
    }

    /// A tile for each part of `word`, in a game where they need not touch.
    fn tiles_of(&self, word: &Word) -> Vec<Position> {
        let text = word.letters();
        let mut rest = &*text;
        let mut chosen = Vec::new();
        while let Some((cell, length)) = self.next_tile(rest, &chosen) {
            chosen.push(cell);
            rest = &rest[length..];
        }
        chosen
    }

    /// The best tile to begin `rest` with, and how many of its bytes the tile covers.
    fn next_tile(&self, rest: &str, chosen: &[Position]) -> Option<(Position, usize)> {
        let first_letter = rest.chars().next()?;
        let mut matches = Vec::new();
        let mut wildcards = Vec::new();
        for cell in self.puzzle.board().positions() {
            match self.puzzle.board().tile(cell.0, cell.1) {
                Some(tile) if tile == WILDCARD => wildcards.push((cell, first_letter.len_utf8())),
                Some(tile) if rest.starts_with(&tile) => matches.push((cell, tile.len())),
                _ => {}
            }
        }
        // Of two equal letters, the player means the centre.
        matches.sort_by_key(|&(cell, _)| self.puzzle.centre() != Some(cell));
        matches.append(&mut wildcards);
        // In a bee or Letter Boxed, a tile that is already lit serves again.
        let unused = matches.iter().find(|(cell, _)| !chosen.contains(cell));
        unused.or(matches.first()).copied()
    }
}
