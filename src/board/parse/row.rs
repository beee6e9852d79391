//! Cutting one row into fields, and its fields into cells.

use super::Syntax;
use super::cells::{self, Cell, Reading};
use crate::board::{Board, check_cell_count};
use crate::error::Result;
use crate::limits::MAX_CELLS;

pub(super) const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

/// One row of the board, or a whole board on one line.
#[derive(Clone)]
pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    /// The strongest separator in it, which alone can leave an empty field. `None` for spaces.
    pub(super) delimiter: Option<char>,
    /// One field is a run of cells; several are a cell each.
    pub(super) fields: Vec<&'a str>,
}

impl<'a> Row<'a> {
    pub(super) fn split(line: usize, text: &'a str) -> Result<Self> {
        let mut delimiters = [',', ';'].into_iter().chain(BARS).chain(['\t']);
        let delimiter = delimiters.find(|&delimiter| text.contains(delimiter));
        let inside =
            text.trim().strip_prefix(BARS).map(|rest| rest.strip_suffix(BARS).unwrap_or(rest));
        let mut fields = Vec::new();
        for part in inside.unwrap_or(text).split(|character| Some(character) == delimiter) {
            let words = part.split(is_separator).map(|word| word.trim_matches(QUOTES));
            let known = fields.len();
            fields.extend(words.filter(|word| !word.is_empty()).take(MAX_CELLS + 1));
            fields.extend((fields.len() == known).then_some(""));
            check_cell_count(fields.len())?;
        }
        Ok(Self { line, text, delimiter, fields })
    }

    pub(super) fn is_run(&self) -> bool {
        self.fields.len() == 1
    }

    /// Whether it is a row of a grid as the `table` format draws it.
    pub(super) fn is_drawn(&self) -> bool {
        self.delimiter == Some('│')
    }

    /// The fields that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &'a str> + Clone {
        self.fields.iter().copied().filter(|field| !field.is_empty())
    }

    /// Each field as a row of its own.
    pub(super) fn runs(&self) -> Vec<Self> {
        let run = |text| Self { line: self.line, text, delimiter: None, fields: vec![text] };
        self.filled().map(run).collect()
    }

    /// The number of cells with `qu` in a run as two, and as one if `syntax` allows that.
    pub(super) fn widths(&self, syntax: Syntax) -> Result<[usize; 2]> {
        let width = |reading| {
            let mut width = 0;
            self.for_each_cell(reading, |_| width += 1).map(|()| width)
        };
        let split = match self.fields[..] {
            [run] if !run.is_empty() && run.bytes().all(|byte| byte.is_ascii_lowercase()) => {
                run.len()
            }
            _ => width(Reading::SplitQu)?,
        };
        check_cell_count(split / 2)?;
        let may_join = syntax.needs_shape && matches!(self.fields[..], [run] if run.contains("qu"));
        Ok([split, if may_join { width(Reading::JoinQu)? } else { split }])
    }

    /// Adds the cells to `board`, with `qu` as one cell unless they are `width` without that.
    pub(super) fn push_cells(&self, width: usize, syntax: Syntax, board: &mut Board) -> Result<()> {
        let is_split = !self.is_run() || !syntax.needs_shape || self.widths(syntax)?[0] == width;
        let reading = if is_split { Reading::SplitQu } else { Reading::JoinQu };
        self.for_each_cell(reading, |cell| cell.push_on(board, syntax))
    }

    fn for_each_cell(&self, reading: Reading, mut visit: impl FnMut(Cell<'a>)) -> Result<()> {
        let result = match self.fields[..] {
            [run] if !run.is_empty() && run != cells::DRAWN_HOLE => {
                cells::run(run, reading).try_for_each(|cell| cell.map(&mut visit))
            }
            _ => self.fields.iter().try_for_each(|field| Cell::of_field(field).map(&mut visit)),
        };
        result.map_err(|error| error.on_line(self.line))
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || BARS.contains(&character)
}
