//! Sets aside titles, comments and a size line, and keeps the board's rows.
//!
//! Only a line above the board, or one that begins with `#`, can be set aside. It is compared
//! with the board's [`Model`] row. Above the rows `amlo` and `ewbx`:
//!
//! | line | is | because |
//! | --- | --- | --- |
//! | `fxie` | a row | it has their width |
//! | `Club night puzzle` | a title | it is words, and nothing like a row |
//! | `fxi`, `fx1e`, `f xie` | a row | it is like one with a slip, which a later stage reports |
//!
//! Losing a row in silence is worse than refusing a title. So a line is set aside only if it
//! could not be a row, not even a mistyped one.

use super::Syntax;
use super::lines::{Line, several_puzzles};
use super::look::{self, LONG_WORD, Look, SHORT_WORD};
use super::row::Row;
use super::several;
use super::size_line::SizeLine;
use super::width::{self, Model};
use crate::error::{Error, Result};
use crate::letters::is_word;

const TITLE_OR_ROW: &str =
    "this could be a title or a row: remove it, or bracket its tiles as in [ing]";
const WORD_OR_ROW: &str = "this could be a title or a row: begin a title with # and a space, or \
                           remove the blank line below a row";
const COMMENT_AFTER_ROW: &str =
    "this looks like a row and a comment: give the comment its own line";

/// What is left of the text without its titles and comments.
pub(super) struct Body<'a> {
    pub(super) size_line: Option<SizeLine>,
    pub(super) lines: Vec<Line<'a>>,
}

/// What a line turns out to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Row,
    /// A title or a comment.
    Remark,
    /// It could be either, so the board is refused with this message.
    Unclear(&'static str),
}

pub(super) fn remove<'a>(mut lines: Vec<Line<'a>>, syntax: Syntax) -> Result<Body<'a>> {
    let Some(model) = width::choose_model(&lines, syntax) else {
        // No row is valid. A later stage will say what is wrong with the first.
        lines.retain(|line| !look::is_comment(line));
        return Ok(Body { size_line: None, lines });
    };
    let mut body = Body { size_line: None, lines: Vec::new() };
    let mut first_unclear = None;
    let mut whole_bags = 0;

    let mut lines = lines.into_iter().peekable();
    while let Some(line) = lines.next() {
        let has_rows_above = !body.lines.is_empty();
        let is_above_board = !has_rows_above && line.number() < model.row.line;
        if is_above_board && body.size_line.is_none() {
            body.size_line = SizeLine::parse(line.text, line.number());
            if body.size_line.is_some() {
                continue;
            }
        }

        let next = lines.peek();
        let role = if is_above_board && line.first_row().is_empty() {
            // A spreadsheet's empty row.
            Role::Remark
        } else if is_above_board || line.has_hash() {
            let has_blank_below = next.is_some_and(|next| next.block > line.block);
            Comparison { line: &line, has_blank_below, model: &model, syntax }.role()
        } else if has_rows_above && next.is_none() && is_prose_taken_as_model(&line, &model) {
            Role::Unclear(TITLE_OR_ROW)
        } else {
            Role::Row
        };

        // One long word above a bee may be its title, but may as well be another bee.
        let is_bare_run = line.first_row().is_run() && !line.has_hash();
        if (role != Role::Remark || is_bare_run) && several::is_whole_bag(&line, syntax) {
            whole_bags += 1;
        }
        if let Role::Unclear(message) = role
            && first_unclear.is_none()
        {
            first_unclear = Some(Error::invalid(message).on_line(line.number()));
        }
        if role != Role::Remark {
            body.lines.push(line);
        }
    }

    // A stated size says that the lines are one board, however they look.
    let has_size = body.size_line.is_some() || syntax.size.is_some();
    if !has_size && (whole_bags > 1 || several::are_several_boards(&body.lines, syntax)) {
        return Err(several_puzzles());
    }
    if let Some(error) = first_unclear {
        return Err(error);
    }
    if !has_size && begins_with_lone_word(&body.lines, syntax) {
        return Err(Error::invalid(WORD_OR_ROW).on_line(body.lines[0].number()));
    }
    Ok(body)
}

/// Whether the first row may be a title such as `Quiz` that has the board's width by chance.
///
/// It must be one word, with the only blank line below it. That alone could be a slip, so the
/// other rows must also make a square without it, or be written as separate cells.
fn begins_with_lone_word(lines: &[Line<'_>], syntax: Syntax) -> bool {
    let [first, second, .., last] = lines else { return false };
    let [row] = &first.rows[..] else { return false };
    let is_one_word = row.is_run() && is_word_of(row.fields[0], SHORT_WORD);
    let has_only_blank_line = first.block < second.block && second.block == last.block;
    let rest = &lines[1..];
    is_one_word
        && has_only_blank_line
        && (several::is_square(rest, syntax) || !rest.iter().any(|line| line.first_row().is_run()))
}

/// Whether `field` is all letters, and has at least `min_letters` of them.
fn is_word_of(field: &str, min_letters: usize) -> bool {
    is_word(field) && field.chars().count() >= min_letters
}

/// Whether a last line such as `Signed Sunday` became the model, as it does below `ab` and `cd`
/// by having two fields. Its words must not become tiles without a question.
fn is_prose_taken_as_model(line: &Line<'_>, model: &Model<'_>) -> bool {
    line.number() == model.row.line && look::alone(line) == Look::Prose
}

/// A line that may be a title or a comment, and what it is compared with.
struct Comparison<'a> {
    line: &'a Line<'a>,
    has_blank_below: bool,
    model: &'a Model<'a>,
    syntax: Syntax,
}

impl Comparison<'_> {
    /// Decides what the line is.
    ///
    /// If it cannot be read as a row of the model's width, it is a title or a mistyped row. The
    /// test for that depends on whether it is a run, and on whether all its cells are valid. A
    /// mistyped row is kept, so that a later stage reports its fault.
    fn role(&self) -> Role {
        let row = self.line.first_row();
        let is_mistyped_row = match row.widths(self.syntax) {
            _ if self.line.has_hash_and_space() && self.is_short_label() => false,
            Ok(widths) if widths.allow(self.model.width) => return self.role_at_right_width(),
            _ if self.is_row_with_remark() => return Role::Unclear(COMMENT_AFTER_ROW),
            _ if row.is_run() && self.ends_with_colon() => false,
            Ok(_) if row.is_run() => self.is_run_of_wrong_length(),
            Ok(_) => self.is_row_of_wrong_length(),
            Err(_) if row.is_run() => self.is_run_with_bad_cell(),
            Err(_) => self.is_row_with_bad_cell(),
        };
        if is_mistyped_row { Role::Row } else { Role::Remark }
    }

    /// The line could be read as a row, so it is one unless its fields look like words.
    fn role_at_right_width(&self) -> Role {
        // One field above another, even with a spreadsheet's commas after it, is a run.
        if self.line.first_row().filled().count() < 2 && self.model.row.filled().count() < 2 {
            return Role::Row;
        }
        let is_prose = match self.look() {
            Look::Cells if self.is_short_label() => false,
            Look::Cells => return Role::Row,
            Look::Prose => true,
            // `Game on` is a title above runs or CSV. `Level up` is one above spaced cells too.
            Look::Either => self.is_separated_differently() || look::is_phrase(self.line),
        };
        if is_prose && !self.model_has_long_tile() {
            Role::Remark
        } else {
            Role::Unclear(TITLE_OR_ROW)
        }
    }

    /// `Set A` above runs or CSV. Among spaced cells it is a row, as `ing a` is.
    fn is_short_label(&self) -> bool {
        self.line.rows.len() == 1 && self.is_separated_differently() && look::is_label(self.line)
    }

    /// `fxie # top` or `quiet #top`, but not the title `Quiz #3`.
    fn is_row_with_remark(&self) -> bool {
        let row = self.line.first_row();
        let [run, next, ..] = row.fields[..] else { return false };
        let Some(remark) = next.strip_prefix('#') else { return false };
        if !self.model.row.is_run() || self.line.has_hash() || remark.starts_with(char::is_numeric)
        {
            return false;
        }
        let width = self.model.width;
        let without_remark = Row { fields: vec![run], ..row.clone() };
        run.chars().count() == width
            || without_remark.widths(self.syntax).is_ok_and(|widths| widths.allow(width))
    }

    /// A run of valid cells, but too many or too few: `abcde`, or the title `Puzzle`.
    fn is_run_of_wrong_length(&self) -> bool {
        let is_too_short_for_title = self.character_count() < SHORT_WORD && !self.line.has_hash();
        // Directly above other runs, a word cannot be told from a row.
        let is_among_runs = self.model.row.is_run() && !self.is_set_apart();
        is_too_short_for_title || is_among_runs || self.has_cell_syntax() || self.is_near_width()
    }

    /// A run with something in it that is no cell: `ab1d`, or the title `Sunday's`.
    fn is_run_with_bad_cell(&self) -> bool {
        self.has_cell_syntax() || self.is_near_width()
    }

    /// Separate cells, but too many or too few: `a b c d e`, or the title `Club night`.
    fn is_row_of_wrong_length(&self) -> bool {
        self.look() == Look::Cells || self.is_run_with_space()
    }

    /// Separate fields, one of which is no cell: `a b 0`, or the title `Day 2`.
    fn is_row_with_bad_cell(&self) -> bool {
        let mut fields = self.line.first_row().filled();
        // Outside ASCII, two letters are seldom a tile and often a word, as in the title `谜题 2`.
        let has_word =
            fields.any(|field| is_word_of(field, if field.is_ascii() { SHORT_WORD } else { 2 }));
        let has_row_shape = self.is_near_width() || self.is_spaced_out_run();
        !has_word && has_row_shape && self.look() == Look::Cells
    }

    /// `f x 1 e` above `amlo`: it has a letter or a digit for each column, and mostly letters.
    fn is_spaced_out_run(&self) -> bool {
        let row = self.line.first_row();
        let width = self.model.width;
        let letters = row.filled().filter(|field| is_word(field)).count();
        let digits = row.filled().filter(|field| field.starts_with(char::is_numeric)).count();
        self.character_count() == width && letters + digits == width && letters > digits
    }

    /// Whether it is a run like the model but for a space, which makes it look like two words.
    fn is_run_with_space(&self) -> bool {
        if !self.model.row.is_run() || self.is_set_apart() {
            return false;
        }
        let width = self.model.width;
        // `abc def` above `ghijkl`.
        let is_stray = self.character_count() == width && look::alone(self.line) != Look::Prose;
        // `abcde f` above `abcdefg`, where the space may stand for a hole. This does not apply if
        // the model could be a whole puzzle, such as a bee or a run of 16 letters. A line above
        // that is a title, even if it happens to be as long.
        let is_whole_puzzle = self.syntax.is_bag || width::makes_square(width);
        let is_hole = self.line.first_row().text.chars().count() == width && !is_whole_puzzle;
        is_stray || is_hole
    }

    /// What the line looks like, given how the model is written.
    fn look(&self) -> Look {
        let alone = look::alone(self.line);
        // Among separated cells `# th er` is a row, whatever its separator.
        let is_cells_among_cells = alone == Look::Cells && !self.model.row.is_run();
        if self.is_separated_differently() && !is_cells_among_cells {
            look::when_doubted(self.line)
        } else {
            alone
        }
    }

    /// Whether the line has no separator but spaces, while the model is a run or has delimiters.
    fn is_separated_differently(&self) -> bool {
        let model = &self.model.row;
        self.line.first_row().delimiter.is_none() && (model.is_run() || model.delimiter.is_some())
    }

    /// Whether the board has tiles as long as words, so that a long word proves nothing.
    fn model_has_long_tile(&self) -> bool {
        let model = &self.model.row;
        !model.is_run() && model.filled().any(|field| is_word_of(field, LONG_WORD))
    }

    /// Whether the line is written as the model is, and within one cell of its width.
    fn is_near_width(&self) -> bool {
        let row = self.line.first_row();
        let length = if row.is_run() { self.character_count() } else { row.fields.len() };
        row.is_run() == self.model.row.is_run() && length.abs_diff(self.model.width) <= 1
    }

    /// Whether it has a tile or a bonus, or an attempt at one such as `(qu)` or `t:2l`.
    fn has_cell_syntax(&self) -> bool {
        !self.line.has_hash() && self.line.text.contains(['[', ']', '(', ':'])
    }

    /// Whether it is a label such as `Board:`.
    fn ends_with_colon(&self) -> bool {
        self.line.text.trim_end().ends_with(':')
    }

    /// Whether a `#` or a blank line suggests that it is not one of the rows.
    fn is_set_apart(&self) -> bool {
        self.has_blank_below || self.line.has_hash()
    }

    /// The number of characters in the first row, without its separators.
    fn character_count(&self) -> usize {
        self.line.first_row().filled().map(|field| field.chars().count()).sum()
    }
}
