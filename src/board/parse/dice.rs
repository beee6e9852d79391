//! Reads a dice file. Each line is one die, whose faces are written as the cells of a row are.
//!
//! ```text
//! # three dice     a comment
//! aaeegn           six faces
//! h i m n qu u     six faces
//! himnquu          six faces like the others, so here `qu` is one face
//! ```

use super::row::Row;
use super::{Syntax, lines, look, shape, with_unix_line_ends};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::rules::Rules;

/// Each die, as a board that has a cell for each face.
pub(crate) fn parse_dice(text: &str, rules: &Rules) -> Result<Vec<Board>> {
    let syntax = Syntax::new(rules, None);
    let text = with_unix_line_ends(text);
    let text = Fold::None.normalise(&text);

    let mut rows = Vec::new();
    let mut face_counts = Vec::new();
    for line in lines::split(&text, syntax)? {
        if look::is_comment(&line) {
            continue;
        }
        // The line is split again, since `/` does not end a die as it ends a row.
        let mut row = Row::split(line.number(), line.text)?;
        row.drop_trailing_empty_fields();
        if !row.is_empty() {
            face_counts.push(row.widths(syntax)?.split);
            rows.push(row);
        }
    }
    let usual_faces = shape::commonest(face_counts);

    let mut dice = Vec::new();
    for row in rows {
        let mut die = Board::empty(1);
        row.push_cells(usual_faces, syntax, &mut die)?;
        if die.has_bonus() {
            return Err(Error::invalid("a bonus belongs to a cell, not to a die").on_line(row.line));
        }
        dice.push(die.settle_q(rules));
    }
    Ok(dice)
}
