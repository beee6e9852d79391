//! Sets aside the titles and the size line above a board.
//!
//! Losing a row in silence is worse than refusing a title. So a line is a title only if no slip
//! could make it of a row like the last one. Above `amlo` and `ewbx`:
//!
//! | line | is | because |
//! | --- | --- | --- |
//! | `Day 2`, `Grid:` | a title | it is capitalised as a sentence is, and the rows are not |
//! | `round three` | a title | it has several words, which are far from a row's length |
//! | `fxi`, `fxi e` | kept | it may be a mistyped row, and will be refused as one |
//! | `Fxie amlo` | kept | it may be two rows, and the rows below make no square without it |
//! | `Quiz` | refused | it fits as a row, but no other row is capitalised like it |

use super::Syntax;
use super::cells::{self, Qu, leading_word};
use super::lines::Line;
use super::row::{Row, is_padding};
use super::several::is_whole_board;
use super::size_line::SizeLine;
use crate::error::{Error, Result};
use crate::letters::{is_letter, is_word};

pub(super) const ADVICE: &str = "if it is a title or a remark, begin it with # and a word, as in \
                                 \"# Title\"";

/// Removes the titles and the size line. `drawing_top` is the line where a drawing begins.
pub(super) fn remove(
    lines: &mut Vec<Line<'_>>,
    drawing_top: Option<usize>,
    syntax: Syntax,
) -> Option<SizeLine> {
    let (last, above) = lines.split_last()?;
    let is_only_row =
        above.last().is_some_and(|line| SizeLine::parse(line.text, line.number).is_some());
    let last_row = LastRow::of(last, is_only_row, syntax);
    let mut size_line = None;
    let mut count = 0;
    for (index, line) in above.iter().enumerate() {
        // The `table` format prints a record's title there, whatever it is.
        let is_on_drawing = drawing_top == Some(line.number + 1);
        let lines_below = above.len() - index;
        if size_line.is_none()
            && let Some(stated) = SizeLine::parse(line.text, line.number)
        {
            size_line = Some(stated);
        } else if is_whole_board(line, syntax)
            || !(is_on_drawing || last_row.has_title(line, lines_below))
        {
            break;
        }
        count += 1;
    }
    lines.drain(..count);
    size_line
}

/// What a line above the rows is compared with.
struct LastRow {
    width: usize,
    is_capitalised: bool,
    /// It comes straight after the size line, and so is the whole board.
    is_only_row: bool,
    syntax: Syntax,
}

impl LastRow {
    fn of(line: &Line<'_>, is_only_row: bool, syntax: Syntax) -> Self {
        let row = &line.rows[0];
        // A line such as `cat sen` or `cat,,` has runs for its fields.
        let longest_run = row.filled().filter_map(leading_word).map(cell_count).max();
        let width = match row.widths(syntax) {
            Ok(widths) if row.is_run() => widths.joined,
            _ => longest_run.unwrap_or(row.filled().count()),
        };
        Self { width, is_capitalised: is_like_a_sentence(line.written), is_only_row, syntax }
    }

    fn has_title(&self, line: &Line<'_>, lines_below: usize) -> bool {
        let fields: Vec<&str> = line.rows.iter().flat_map(Row::filled).collect();
        let has_word = fields.iter().any(|field| leading_word(field).is_some());
        // As in `c,a,see below`, a row with a remark.
        let begins_with_cells = fields.iter().take(2).all(|field| cells::is_plain_cell(field));
        if !has_word || begins_with_cells {
            return false;
        }
        let runs = line.rows.iter().flat_map(Row::fields_as_runs);
        let widths = Vec::from_iter(runs.flat_map(|run| run.widths(self.syntax)));
        let has_row = widths.iter().any(|run| run.allow(self.width));
        // A phone gives `Fxie aml` its capital. `Word Game` is a title only if a square follows it.
        let slips: usize = widths
            .iter()
            .map(|run| run.joined.abs_diff(self.width).min(run.split.abs_diff(self.width)))
            .sum();
        let may_be_rows = has_row && widths.len() == fields.len() && slips <= 1;
        if may_be_rows && lines_below != self.width && !self.is_only_row {
            return false;
        }
        let length: usize = fields.iter().map(|field| length_as_prose(field)).sum();
        let is_longer = length > self.width + 1;
        let is_phrase = fields.len() > 1 || fields[0].ends_with(':');

        if is_like_a_sentence(line.written) && !self.is_capitalised {
            if !is_phrase {
                // One word of twice the width may be two rows.
                return is_longer && !length.is_multiple_of(self.width);
            }
            // `Fxi e` and `Fx ie` are too like a row. Above a bee, a lone letter is checked as its centre.
            let has_lone_letter = fields.iter().any(|field| cells::is_one_letter(field));
            let letter_count: usize = fields.iter().map(|field| cell_count(field)).sum();
            let is_split_row = fields.iter().all(|field| is_word(field))
                && letter_count == self.width
                && !self.is_only_row;
            return is_longer || !(has_lone_letter || is_split_row) || self.syntax.is_bag;
        }
        let is_shorter = line.text.chars().count() + 1 < self.width;
        // `fxie amlo ew` may be the start of a board that was meant to be on one line.
        let has_equal_runs =
            matches!(fields[..], [first, second, _, ..] if cell_count(first) == cell_count(second));
        is_phrase && (is_longer || is_shorter) && !has_row && !has_equal_runs
    }
}

/// The length of a word or a number, with one more for any ending such as `:` or `'s`. Other
/// fields may be cells, and count for nothing.
fn length_as_prose(field: &str) -> usize {
    match leading_word(field) {
        Some(word) => cell_count(word) + usize::from(word != field),
        None => field.bytes().take_while(u8::is_ascii_digit).count(),
    }
}

fn cell_count(word: &str) -> usize {
    cells::of_run(word, Qu::OneCell).map_while(Result::ok).count()
}

/// Whether `written` begins with a capital, and its first word goes on in small letters.
pub(super) fn is_like_a_sentence(written: &str) -> bool {
    let first_letter = written.chars().find(|&sign| is_letter(sign));
    let first_word = written.split(|sign| !is_letter(sign)).find_map(leading_word);
    first_letter.is_some_and(char::is_uppercase)
        && first_word.is_some_and(|word| !word.chars().skip(1).any(char::is_uppercase))
}

/// Refuses a first or last line that is one word, and is capitalised as no other line is.
pub(super) fn refuse_odd_word(lines: &[Line<'_>]) -> Result<()> {
    for end in lines.first().into_iter().chain(lines.last()) {
        let word = end.written.trim_matches(is_padding);
        if !is_word(word) || cells::is_plain_cell(word) {
            continue;
        }
        let Some(case) = Case::of(word) else { continue };
        let others = lines.iter().filter(|line| line.number != end.number);
        let mut cases = others.filter_map(|line| Case::of(line.written)).peekable();
        if cases.peek().is_some() && cases.all(|other| other != case) {
            let cause = format!("its capitals are unlike those of the other lines: {ADVICE}");
            return Err(Error::invalid(cause).on_line(end.number));
        }
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Case {
    Small,
    Capitals,
    Capitalised,
}

impl Case {
    /// `None` for a mixture such as `EQuTT` or `unE`, and for a script without capitals.
    fn of(text: &str) -> Option<Self> {
        let mut letters = text.chars().filter(|sign| sign.is_lowercase() || sign.is_uppercase());
        let begins_with_capital = letters.next()?.is_uppercase();
        if letters.clone().all(char::is_lowercase) {
            Some(if begins_with_capital { Self::Capitalised } else { Self::Small })
        } else {
            (begins_with_capital && letters.all(char::is_uppercase)).then_some(Self::Capitals)
        }
    }
}
