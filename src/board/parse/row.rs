//! Cuts one row into fields, and counts or reads the cells in them.
//!
//! | row | fields | cells |
//! | --- | --- | --- |
//! | `c a th` | `c`, `a`, `th` | 3: each field is a cell |
//! | `"c",,"th"` | `c`, nothing, `th` | 3: an empty field is a hole |
//! | `ca[th]` | `ca[th]` | 3: a single field is a *run* of cells |
//! | `quit` | `quit` | 4, or 3 if `qu` is one tile: the other rows decide |

use super::Syntax;
use super::cells::{self, Cell, Qu};
use crate::board::{Board, check_cell_count};
use crate::error::Result;
use crate::limits::MAX_CELLS;

/// The bar with which the `table` format draws a grid.
pub(super) const DRAWN_BAR: char = '│';

pub(super) const BARS: [char; 4] = ['|', DRAWN_BAR, '┃', '║'];

/// The separators other than spaces. If a row has several, the first here is its delimiter.
const DELIMITERS: [char; 7] = [',', ';', '|', DRAWN_BAR, '┃', '║', '\t'];

const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

/// One row of the board, or a whole board on one line.
#[derive(Clone)]
pub(super) struct Row<'a> {
    /// The line number, from 1.
    pub(super) line: usize,
    pub(super) text: &'a str,
    /// The separator that can leave an empty field. `None` if the row has only spaces.
    pub(super) delimiter: Option<char>,
    pub(super) fields: Vec<&'a str>,
}

/// The number of cells in a row, for each way to read `qu`. They differ only for a run.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    /// With `qu` as two cells.
    pub(super) split: usize,
    /// With `qu` as one cell, if that is allowed.
    pub(super) joined: usize,
}

impl Widths {
    pub(super) fn allow(self, width: usize) -> bool {
        width == self.split || width == self.joined
    }
}

impl<'a> Row<'a> {
    pub(super) fn split(line: usize, text: &'a str) -> Result<Self> {
        let delimiter = DELIMITERS.into_iter().find(|&delimiter| text.contains(delimiter));
        let mut fields = Vec::new();
        for part in without_outer_bars(text).split(|character| Some(character) == delimiter) {
            // Other separators still divide fields, but two together leave no empty one.
            let pieces = part.split(is_separator).map(|piece| piece.trim_matches(QUOTES));
            let count_before = fields.len();
            fields.extend(pieces.filter(|piece| !piece.is_empty()).take(MAX_CELLS + 1));
            if fields.len() == count_before {
                fields.push("");
            }
            check_cell_count(fields.len())?;
        }
        Ok(Self { line, text, delimiter, fields })
    }

    pub(super) fn is_run(&self) -> bool {
        self.fields.len() == 1
    }

    /// Whether it is a row of a grid as the `table` format draws it, where no tile needs brackets.
    pub(super) fn is_drawn(&self) -> bool {
        self.delimiter == Some(DRAWN_BAR)
    }

    /// Whether both are runs, or both are cells with the same delimiter. A tab is as a space.
    pub(super) fn is_written_like(&self, other: &Self) -> bool {
        let sign = |row: &Self| row.delimiter.filter(|&delimiter| delimiter != '\t');
        self.is_run() == other.is_run() && (self.is_run() || sign(self) == sign(other))
    }

    /// The fields that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.fields.iter().copied().filter(|field| !field.is_empty())
    }

    pub(super) fn drop_trailing_empty_fields(&mut self) {
        while self.fields.last() == Some(&"") {
            self.fields.pop();
        }
    }

    /// Each field as a row of its own, for a line such as `fxie amlo ewbx astu`.
    pub(super) fn fields_as_runs(&self) -> Vec<Self> {
        let as_run = |text| Self { line: self.line, text, delimiter: None, fields: vec![text] };
        self.filled().map(as_run).collect()
    }

    /// It is an error if the row has something that is no cell.
    pub(super) fn widths(&self, syntax: Syntax) -> Result<Widths> {
        let run = self.as_run();
        let split = match run {
            // This is only a shortcut, for the commonest kind of row.
            Some(run) if run.bytes().all(|byte| byte.is_ascii_lowercase()) => run.len(),
            _ => self.count_cells(Qu::TwoCells)?,
        };
        // Joining every `qu` could at best halve the count.
        check_cell_count(split / 2)?;
        let may_join = syntax.needs_shape && run.is_some_and(|run| run.contains("qu"));
        let joined = if may_join { self.count_cells(Qu::OneCell)? } else { split };
        Ok(Widths { split, joined })
    }

    /// Adds the cells to `board`. `qu` in a run is two cells if that makes `width`, and else one.
    pub(super) fn push_cells(&self, width: usize, syntax: Syntax, board: &mut Board) -> Result<()> {
        let must_join = self.is_run() && syntax.needs_shape && self.widths(syntax)?.split != width;
        let qu = if must_join { Qu::OneCell } else { Qu::TwoCells };
        self.visit_cells(qu, |cell| cell.push_on(board, syntax))
    }

    /// The single field, unless it can only be a hole.
    fn as_run(&self) -> Option<&'a str> {
        match self.fields[..] {
            [run] if !run.is_empty() && run != cells::DRAWN_HOLE => Some(run),
            _ => None,
        }
    }

    fn count_cells(&self, qu: Qu) -> Result<usize> {
        let mut count = 0;
        self.visit_cells(qu, |_| count += 1)?;
        Ok(count)
    }

    fn visit_cells(&self, qu: Qu, mut visit: impl FnMut(Cell<'a>)) -> Result<()> {
        if let Some(run) = self.as_run() {
            for cell in cells::of_run(run, qu) {
                visit(cell.map_err(|error| error.on_line(self.line))?);
            }
        } else {
            for field in &self.fields {
                if field.len() > 1 && !self.is_drawn() {
                    cells::refuse_doubtful_tile(field).map_err(|error| error.on_line(self.line))?;
                }
                visit(Cell::of_field(field).map_err(|error| error.on_line(self.line))?);
            }
        }
        Ok(())
    }
}

/// In `| c | a |` the outer bars are a border, and do not leave empty fields.
fn without_outer_bars(text: &str) -> &str {
    match text.trim().strip_prefix(BARS) {
        Some(inside) => inside.strip_suffix(BARS).unwrap_or(inside),
        None => text,
    }
}

/// Whether a spreadsheet may put `character` around a line's text, as in `"4x4",,`.
pub(super) fn is_padding(character: char) -> bool {
    is_separator(character) || character == '"'
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || BARS.contains(&character)
}
