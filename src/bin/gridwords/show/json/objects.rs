//! The JSON for a puzzle and for a word, which the objects of several commands contain.

use gridwords::{Board, Dictionary, Puzzle, Shape, Verdict, Word};
use serde::{Serialize, Serializer};

use super::writer::Sequence;
use crate::show::faces::cells;
use crate::show::listing::has_levels;

/// The members that describe a puzzle. They are flattened into a command's own object.
#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum PuzzleJson<'a> {
    /// `"board": [["qu", "i"], ["t", null]]`
    Board {
        #[serde(serialize_with = "serialize_rows")]
        board: &'a Board,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        bonuses: Vec<BonusJson>,
    },
    /// `"letters": "ncbcioune", "centre": "i"`
    Centred { letters: String, centre: String },
    /// `"sides": ["lme", "iuf", "wcb", "oas"]`
    Sides { sides: Vec<String> },
}

#[derive(Serialize)]
pub(crate) struct BonusJson {
    cell: (usize, usize),
    bonus: &'static str,
}

impl<'a> PuzzleJson<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let board = puzzle.board();
        if let Some((row, column)) = puzzle.centre() {
            let centre = board.tile(row, column).unwrap_or_default();
            return Self::Centred { letters: row_texts(board).concat(), centre };
        }
        if puzzle.shape() == Shape::Sides {
            return Self::Sides { sides: row_texts(board) };
        }
        let mut bonuses = Vec::new();
        for (row, column) in cells(board) {
            if let Some(bonus) = board.bonus(row, column) {
                bonuses.push(BonusJson { cell: (row, column), bonus });
            }
        }
        Self::Board { board, bonuses }
    }
}

/// The letters of each row, run together. Holes are left out.
fn row_texts(board: &Board) -> Vec<String> {
    let mut rows = Vec::new();
    for row in 0..board.rows() {
        rows.push((0..board.columns()).filter_map(|column| board.tile(row, column)).collect());
    }
    rows
}

/// Writes the tiles straight from the board, which may have millions.
fn serialize_rows<S: Serializer>(board: &&Board, serializer: S) -> Result<S::Ok, S::Error> {
    let row = |row| Sequence::new((0..board.columns()).map(move |column| board.tile(row, column)));
    serializer.collect_seq((0..board.rows()).map(row))
}

/// One word. Make it with [`WordMembers`].
#[derive(Serialize)]
pub(crate) struct WordJson {
    word: String,
    points: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    uses_all: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wildcards: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<&'static str>,
}

/// Which of the optional members a puzzle's words have.
#[derive(Clone, Copy)]
pub(crate) struct WordMembers {
    /// In a cube or a bee, a word has `uses_all` in place of `path`.
    is_centred: bool,
    /// Only the words of a built-in dictionary have a `level`.
    has_levels: bool,
}

impl WordMembers {
    pub(crate) fn new(puzzle: &Puzzle, dictionary: &Dictionary) -> Self {
        Self { is_centred: puzzle.centre().is_some(), has_levels: has_levels(dictionary) }
    }

    /// One of the puzzle's answers.
    pub(crate) fn answer(self, word: &Word) -> WordJson {
        WordJson {
            word: word.text().to_owned(),
            points: word.points(),
            verdict: None,
            path: if self.is_centred { None } else { Some(word.path().collect()) },
            uses_all: if self.is_centred { Some(word.uses_all()) } else { None },
            wildcards: word.wildcards().collect(),
            level: if self.has_levels { word.level() } else { None },
        }
    }

    /// A word that a player offered.
    pub(crate) fn judged(self, word: &Word, verdict: Verdict) -> WordJson {
        WordJson { verdict: Some(verdict.to_string()), ..self.answer(word) }
    }
}
