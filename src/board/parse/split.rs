//! Cutting text or JSON into rows of fields.

use serde_json::Value;

use super::Syntax;
use super::cells::{self, Cell, Reading};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::limits::MAX_CELLS;
use crate::text::lines;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
const QUOTES: [char; 7] = ['"', '\'', '“', '”', '‘', '’', '`'];

/// A line with something on it.
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) text: &'a str,
}

/// One row of the board, or a whole board on one line.
#[derive(Clone)]
pub(super) struct Row<'a> {
    /// 0 in JSON, which is located by row.
    pub(super) line: usize,
    /// One field is a run of cells; several are a cell each.
    pub(super) fields: Vec<&'a str>,
}

/// A board cut up, its shape still open.
pub(super) enum Rows<'a> {
    /// Nothing marks where rows end.
    OneLine(Row<'a>),
    Several(Vec<Row<'a>>),
}

impl<'a> Row<'a> {
    pub(super) fn split(line: usize, text: &'a str) -> Result<Self> {
        // Only the strongest separator on the line can leave an empty field.
        let is_on_line = |separator: &char| text.contains(*separator);
        let delimiter = [',', ';'].into_iter().chain(BARS).chain(['\t']).find(is_on_line);
        let bare = text.trim();
        let text = match bare.strip_prefix(BARS) {
            Some(inside) => inside.strip_suffix(BARS).unwrap_or(inside),
            None => text,
        };
        let mut fields = Vec::new();
        for part in text.split(|character| Some(character) == delimiter) {
            let words = part.split(is_separator).map(|word| word.trim_matches(QUOTES));
            let known = fields.len();
            fields.extend(words.filter(|word| !word.is_empty()).take(MAX_CELLS + 1));
            fields.extend((fields.len() == known).then_some(""));
            check_cell_count(fields.len())?;
        }
        Ok(Self { line, fields })
    }

    pub(super) fn is_run(&self) -> bool {
        self.fields.len() == 1
    }

    pub(super) fn width(&self, reading: Reading) -> Result<usize> {
        let mut width = 0;
        self.for_each_cell(reading, |_| width += 1).map(|()| width)
    }

    pub(super) fn push_cells(
        &self,
        reading: Reading,
        syntax: Syntax,
        board: &mut Board,
    ) -> Result<()> {
        self.for_each_cell(reading, |cell| cell.push_on(board, syntax))
    }

    fn for_each_cell(&self, reading: Reading, mut visit: impl FnMut(Cell<'_>)) -> Result<()> {
        let result = match self.fields[..] {
            [run] if !run.is_empty() => {
                cells::run(run, reading).try_for_each(|cell| cell.map(&mut visit))
            }
            _ => self.fields.iter().try_for_each(|field| Cell::of_field(field).map(&mut visit)),
        };
        result.map_err(|error| self.locate(error))
    }

    pub(super) fn locate(&self, error: Error) -> Error {
        if self.line == 0 { error } else { error.on_line(self.line) }
    }

    fn leading_blanks(&self) -> usize {
        self.fields.iter().take_while(|field| field.is_empty()).count()
    }

    pub(super) fn trailing_blanks(&self) -> usize {
        self.fields.iter().rev().take_while(|field| field.is_empty()).count()
    }

    fn is_blank(&self) -> bool {
        self.leading_blanks() == self.fields.len()
    }
}

pub(super) fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || BARS.contains(&character)
}

pub(crate) fn check_cell_count(cells: usize) -> Result<()> {
    if cells > MAX_CELLS { Err(Error::too_large("the board", MAX_CELLS, "cells")) } else { Ok(()) }
}

/// The lines that are neither blank nor the rule of a table.
pub(super) fn content_lines(text: &str) -> Result<Vec<Line<'_>>> {
    let is_stroke = |c| matches!(c, '-' | '=' | '–' | '—' | '─'..='╿') && !BARS.contains(&c);
    let is_rule = |line: &str| {
        line.chars().all(|c| is_stroke(c) || is_separator(c) || matches!(c, '+' | ':'))
            && line.contains(is_stroke)
            || line.starts_with("```")
    };
    let content = lines(text).filter(|(_, line)| !line.trim().is_empty() && !is_rule(line));
    let content: Vec<_> =
        content.map(|(number, text)| Line { number, text }).take(MAX_CELLS + 1).collect();
    check_cell_count(content.len()).map(|()| content)
}

pub(super) fn rows<'a>(lines: &[Line<'a>]) -> Result<Rows<'a>> {
    let (mut rows, mut fields) = (Vec::new(), 0);
    for line in lines {
        for text in line.text.split('/').filter(|text| !text.trim().is_empty()) {
            let row = Row::split(line.number, text)?;
            fields += row.fields.len();
            check_cell_count(fields)?;
            rows.push(row);
        }
    }
    // A spreadsheet pads a range with empty rows and columns. They are not holes.
    rows.drain(..rows.iter().take_while(|row| row.is_blank()).count());
    while rows.pop_if(|row| row.is_blank()).is_some() {}
    if rows.len() == 1 && !lines.iter().any(|line| line.text.contains('/')) {
        return Ok(Rows::OneLine(rows.remove(0)));
    }
    let filled = rows.iter().filter(|row| !row.is_blank());
    let start = filled.clone().map(Row::leading_blanks).min().unwrap_or(0);
    let end = filled.map(|row| row.fields.len() - row.trailing_blanks()).max().unwrap_or(0);
    for row in &mut rows {
        row.fields.truncate(end);
        row.fields.drain(..start.min(row.fields.len()));
    }
    if lines.iter().all(|line| line.text.contains('\t') && !line.text.contains([',', ';'])) {
        drop_empty_columns(&mut rows);
    }
    Ok(Rows::Several(rows))
}

/// Tabs are doubled to line text up, so a column with nothing in it is only spacing.
fn drop_empty_columns(rows: &mut [Row<'_>]) {
    let mut is_used = vec![false; rows.iter().map(|row| row.fields.len()).max().unwrap_or(0)];
    for row in rows.iter() {
        row.fields.iter().zip(&mut is_used).for_each(|(field, used)| *used |= !field.is_empty());
    }
    for row in rows {
        let mut is_used = is_used.iter();
        row.fields.retain(|_| is_used.next() == Some(&true));
    }
}

/// The normalised strings of a JSON board.
pub(super) enum Json {
    Flat(Vec<String>),
    Nested(Vec<Vec<String>>),
}

impl Json {
    /// `None` if the text is not JSON: `[qu]` begins a board too.
    pub(super) fn parse(text: &str) -> Result<Option<Self>> {
        // Emptied rather than removed, so that errors keep their line numbers.
        let is_wrapping =
            |line: &str| ["```", "//", "# "].iter().any(|mark| line.starts_with(mark));
        let bare = || text.lines().map(|line| if is_wrapping(line) { "" } else { line });
        let start: String =
            bare().flat_map(str::chars).filter(|c| !c.is_whitespace()).take(8).collect();
        let inside = start.strip_prefix('[');
        let starts_value =
            |text: &str| text.starts_with(['[', '"', '\'']) || text.starts_with("null,");
        if !inside.is_some_and(starts_value) {
            return Ok(None);
        }
        check_cell_count(text.matches([',', '[', '\n']).count() / 4)?;
        // Python prints lists with single quotes, and no board has an apostrophe.
        let rows: Value =
            serde_json::from_str(&bare().collect::<Vec<_>>().join("\n").replace('\'', "\""))
                .map_err(|error| Error::invalid(format!("the JSON is broken: {error}")))?;
        let nested = || rows.as_array()?.iter().map(Self::fields).collect::<Option<_>>();
        let json = Self::fields(&rows).map(Self::Flat).or_else(|| nested().map(Self::Nested));
        let advice = r#"write JSON rows as [["a","b"],["c",null]] or ["ab","c."]"#;
        json.map(Some).ok_or_else(|| Error::invalid(advice))
    }

    fn fields(array: &Value) -> Option<Vec<String>> {
        let field = |value: &Value| match value {
            Value::Null => Some(String::new()),
            _ => Some(Fold::None.normalise(value.as_str()?.trim()).into_owned()),
        };
        array.as_array()?.iter().map(field).collect()
    }

    pub(super) fn rows(&self) -> Rows<'_> {
        fn row(fields: &[String]) -> Row<'_> {
            Row { line: 0, fields: fields.iter().map(String::as_str).collect() }
        }
        match self {
            Self::Flat(fields) => Rows::OneLine(row(fields)),
            Self::Nested(rows) => Rows::Several(rows.iter().map(|fields| row(fields)).collect()),
        }
    }
}
