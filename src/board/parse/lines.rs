//! Telling what each line is: a row, a size, a comment or a title.
//!
//! The board's width decides. A line is set aside only if it could not
//! be a row, even a mistyped one: losing a row in silence is worse than refusing a title.

use std::collections::BTreeMap;

use super::row::{BARS, Row, is_separator};
use super::{Size, Syntax};
use crate::board::check_cell_count;
use crate::error::{Error, ErrorKind, Result};
use crate::letters::is_word;

/// A line of this many cells could be a cube or a bee by itself.
const WHOLE_BAG: usize = 7;

/// A line that is neither blank nor the rule of a table.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    /// More than one if `/` parts them. Never none.
    pub(super) rows: Vec<Row<'a>>,
    /// How many blank lines are above it.
    block: usize,
}

/// The size that a line states, and that line's number.
type SizeLine = (Size, usize);

/// What a line of separated fields looks like, judging by their lengths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    Cells,
    Prose,
    Either,
}

/// The lines, less whatever follows a drawn puzzle, such as its answers.
pub(super) fn split(text: &str, syntax: Syntax) -> Result<Vec<Line<'_>>> {
    let is_stroke = |c| matches!(c, '-' | '=' | '–' | '—' | '─'..='╿') && !BARS.contains(&c);
    let is_in_rule = |c| is_stroke(c) || is_separator(c) || matches!(c, '+' | ':');
    let (mut lines, mut block, mut fields) = (Vec::new(), 0, 0);
    let mut is_closed = false;
    for (number, text) in (1..).zip(text.lines()) {
        if is_closed && (text.starts_with('┌') || is_hive_middle(text)) {
            return Err(several());
        } else if is_closed {
            continue;
        }
        let below_hive =
            syntax.is_bag && matches!(&lines[..], [_, Line { text, .. }] if is_hive_middle(text));
        is_closed = (text.starts_with('└') && !lines.is_empty())
            || (below_hive && text.split_whitespace().count() == 2);
        block += usize::from(text.trim().is_empty());
        if text.starts_with("```") || (text.chars().all(is_in_rule) && text.contains(is_stroke)) {
            continue;
        }
        let mut rows = Vec::new();
        for text in text.split('/').filter(|text| !text.trim().is_empty()) {
            rows.push(Row::split(number, text)?);
            fields += rows[rows.len() - 1].fields.len();
            // With room for a title.
            check_cell_count(fields.saturating_sub(100))?;
        }
        lines.extend((!rows.is_empty()).then_some(Line { text, rows, block }));
    }
    Ok(lines)
}

/// Any size line, and the lines that have the board's rows.
pub(super) fn sort<'a>(
    lines: Vec<Line<'a>>,
    syntax: Syntax,
) -> Result<(Option<SizeLine>, Vec<Line<'a>>)> {
    let Some((width, model)) = usual_width(&lines, syntax) else {
        return Ok((None, lines.into_iter().filter(|line| !line.is_comment()).collect()));
    };
    let (mut size, mut doubt, mut kept, mut bags) = (None, None, Vec::new(), 0);
    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let (row, is_above) = (&line.rows[0], kept.is_empty() && line.rows[0].line < model.line);
        let is_last = lines.peek().is_none();
        let is_apart = lines.peek().is_some_and(|next| next.block > line.block);
        if let Some(stated) = parse_size(line.text).filter(|_| is_above && size.is_none()) {
            size = Some((stated, row.line));
            continue;
        }
        let look = match is_above || line.is_marked() {
            true if is_above && row.filled().next().is_none() => Look::Prose,
            true => line.compared_with(&model, width, is_apart, syntax),
            false
                if is_last
                    && row.line == model.line
                    && !kept.is_empty()
                    && line.look(false) == Look::Prose =>
            {
                Look::Either
            }
            false => Look::Cells,
        };
        let could_be_bag = look != Look::Prose || (row.is_run() && !line.is_marked());
        let letters = || {
            row.runs().iter().map(|run| Some(run.widths(syntax).ok()?[0])).sum::<Option<usize>>()
        };
        bags += usize::from(syntax.is_bag && could_be_bag && letters() >= Some(WHOLE_BAG));
        doubt = doubt.or(Some(row.line).filter(|_| look == Look::Either));
        kept.extend((look != Look::Prose).then_some(line));
    }
    if size.is_none() && syntax.size.is_none() && (bags > 1 || are_several(&kept)) {
        return Err(several());
    }
    let advice = "this could be a title or a row: remove it, or bracket its tiles as in [ing]";
    doubt.map_or(Ok((size, kept)), |line| Err(Error::invalid(advice).on_line(line)))
}

/// The board's width, and the last row that has it.
///
/// Rows that agree settle it, or else the last line. One that begins with `#` may be a comment,
/// and has a say only after those.
fn usual_width<'a>(lines: &[Line<'a>], syntax: Syntax) -> Option<(usize, Row<'a>)> {
    let is_filled = |row: &&Row<'_>| row.filled().next().is_some();
    let lines = lines
        .iter()
        .filter(|line| !line.is_comment() && line.rows.iter().any(|row| is_filled(&row)));
    let last = lines.clone().next_back()?;
    let is_wordy = last.look(false) != Look::Cells && !last.is_square();
    let (mut votes, mut best) = (BTreeMap::new(), None::<(_, usize, &Row<'_>)>);
    for line in lines {
        let (is_sure, is_cells) = (!line.is_marked(), line.look(false) == Look::Cells);
        for row in line.rows.iter().filter(is_filled) {
            let Ok([split, joined]) = row.widths(syntax) else { continue };
            for width in [split].into_iter().chain((joined < split).then_some(joined)) {
                let (sure, all) = votes.entry(width).or_insert((0, 0));
                // A run that makes a square is as good as its rows, against a line of words.
                let is_whole =
                    is_wordy && row.is_run() && width >= 9 && width.isqrt().pow(2) == width;
                *sure += usize::from(is_cells && is_sure) << usize::from(is_whole);
                *all += usize::from(is_cells);
                let rank =
                    (*sure > 1, is_sure && row.line == last.rows[0].line, *all, is_sure, row.line);
                if best.is_none_or(|(best, ..)| rank > best) {
                    best = Some((rank, width, row));
                }
            }
        }
    }
    best.map(|(_, width, row)| (width, row.clone()))
}

impl Line<'_> {
    fn is_marked(&self) -> bool {
        self.text.trim_start().starts_with('#')
    }

    /// Whether it is a comment whatever the board's width, and not a row that begins with a hole.
    pub(super) fn is_comment(&self) -> bool {
        let is_board = self.rows.len() > 1
            && self.rows.iter().all(|row| row.fields.len() == self.rows[0].fields.len());
        self.text.trim_start().starts_with("# ") && !is_board && self.look(true) != Look::Cells
    }

    /// `is_odd` if the board's rows are separated in another way, or there are none to compare.
    fn look(&self, is_odd: bool) -> Look {
        let fields = self.rows.iter().filter(|row| !row.is_run()).flat_map(Row::filled);
        let fields = fields.skip(usize::from(self.text.trim_start().starts_with("# ")));
        let lengths = fields.map(|field| field.chars().take_while(|c| c.is_alphabetic()).count());
        // Real tiles have one letter or two.
        let shortest_word = if is_odd && self.is_marked() { 2 } else { 3 };
        let (count, longest) = (lengths.clone().count(), lengths.clone().max().unwrap_or(0));
        let words = lengths.clone().filter(|&length| length >= shortest_word).count();
        let singles = lengths.filter(|&length| length <= 1).count();
        if words == 0 || (singles >= words && longest <= 3) || 2 * singles > count {
            Look::Cells
        } else if 2 * words > count && (longest >= 5 || is_odd) {
            Look::Prose
        } else {
            Look::Either
        }
    }

    /// What it is on a board of this `width`. A mistyped row is cells, and is reported later.
    fn compared_with(&self, model: &Row<'_>, width: usize, is_apart: bool, syntax: Syntax) -> Look {
        let row = &self.rows[0];
        let is_odd = row.delimiter.is_none() && (model.is_run() || model.delimiter.is_some());
        // Among separated cells, `# th er in` is a row.
        let look = if !model.is_run() && self.look(false) == Look::Cells {
            Look::Cells
        } else {
            self.look(is_odd)
        };
        let widths = row.widths(syntax).ok();
        if widths.is_some_and(|widths| widths.contains(&width)) {
            if row.filled().nth(1).or(model.filled().nth(1)).is_none() {
                return Look::Cells;
            }
            let is_like_model =
                !model.is_run() && model.filled().any(|field| field.len() >= 5 && is_word(field));
            return if look == Look::Prose && is_like_model { Look::Either } else { look };
        }
        let characters: usize = row.filled().map(|field| field.chars().count()).sum();
        let length = if row.is_run() { characters } else { row.fields.len() };
        let is_near = length.abs_diff(width) <= 1 && row.is_run() == model.is_run();
        let is_whole_puzzle = syntax.is_bag || (width >= 9 && width.isqrt().pow(2) == width);
        let is_aside = is_apart || self.is_marked();
        let is_slip = match (row.is_run(), widths.is_some()) {
            (true, _) if self.text.trim_end().ends_with(':') => false,
            (true, _) if !self.is_marked() && self.text.contains(['[', ']', '(', ':']) => true,
            (true, true) => {
                (characters < 3 && !self.is_marked()) || is_near || (model.is_run() && !is_aside)
            }
            (true, false) => is_near,
            // A remark cannot follow a row.
            (false, _)
                if row.fields[1] == "#"
                    && model.is_run()
                    && row.fields[0].chars().count() == width =>
            {
                true
            }
            (false, false) => {
                is_near && look == Look::Cells && row.filled().all(|f| !is_word(f) || f.len() < 3)
            }
            // A stray space in a run, or a space for a hole, leaves it its length.
            (false, true) if model.is_run() && !is_aside => {
                look == Look::Cells
                    || characters == width && self.look(false) != Look::Prose
                    || (row.text.chars().count() == width && !is_whole_puzzle)
            }
            (false, true) => look == Look::Cells,
        };
        if is_slip { Look::Cells } else { Look::Prose }
    }

    /// Whether it is a square board by itself, as `fxie amlo ewbx astu` is.
    fn is_square(&self) -> bool {
        let runs = self.rows[0].filled();
        let side = runs.clone().count();
        side >= 3
            && runs
                .into_iter()
                .all(|run| is_word(run) && run.replace("qu", "q").chars().count() == side)
    }
}

fn are_several(lines: &[Line<'_>]) -> bool {
    let whole = lines.iter().filter(|line| line.rows.len() > 1 || line.is_square());
    let blocks = lines.chunk_by(|a, b| a.block == b.block);
    whole.count() > 1
        || blocks.filter(|block| block.len() > 1 || block[0].rows.len() > 1).count() > 1
}

fn several() -> Error {
    Error::new(ErrorKind::SeveralPuzzles, "there are several puzzles in it")
}

/// Whether `line` is three spaced letters, the middle one in brackets.
fn is_hive_middle(line: &str) -> bool {
    matches!(Vec::from_iter(line.split_whitespace().take(4))[..], [_, centre, _] if centre.starts_with('['))
}

/// Reads `4`, `4 4`, `4x4` or `4,4`.
fn parse_size(line: &str) -> Option<Size> {
    let line = line.trim_matches(|c| is_separator(c) || c == '"');
    let (rows, columns) = line.split_once(|c: char| !c.is_ascii_digit()).unwrap_or((line, line));
    let between = |c| is_separator(c) || matches!(c, 'x' | '×' | '"');
    let columns =
        if rows == line { columns } else { line[rows.len()..].trim_start_matches(between) };
    rows.parse().ok().zip(columns.parse().ok())
}
