//! Reads a dice file. Each line is one die, whose faces are written as the cells of a row are.
//!
//! ```text
//! # three dice     a comment
//! aaeegn           six faces
//! h i m n qu u     six faces
//! himnquu          six faces like the first die, so here `qu` is one face
//! ```

use super::row::Row;
use super::{Syntax, lines, titles, with_unix_line_ends};
use crate::board::Board;
use crate::error::{Error, Result};
use crate::letters::Fold;
use crate::rules::Rules;

/// Each die, as a board that has a cell for each face.
pub(crate) fn parse_dice(text: &str, rules: &Rules) -> Result<Vec<Board>> {
    let syntax = Syntax::new(rules, None);
    let written = with_unix_line_ends(text);
    let text = Fold::None.normalise(&written);
    let lines = lines::split(&text, &written)?;
    titles::refuse_odd_word(&lines)?;

    let mut rows = Vec::new();
    for line in lines {
        // The line is split again, since `/` does not end a die as it ends a row.
        let mut row = Row::split(line.number, line.text)?;
        row.drop_trailing_empty_fields();
        rows.push((row.widths(syntax)?, row));
    }
    // The first die that can be read in only one way says how to read `qu` in the others.
    let plain_die = rows.iter().map(|(faces, _)| *faces).find(|faces| faces.split == faces.joined);
    let usual_faces = plain_die.map_or(0, |faces| faces.split);

    let mut dice = Vec::new();
    for (faces, row) in rows {
        if faces.split != faces.joined && !faces.allow(usual_faces) {
            let cause = "qu could be one face or two: write [qu], or separate the faces";
            return Err(Error::invalid(cause).on_line(row.line));
        }
        let mut die = Board::empty(1);
        row.push_cells(usual_faces, syntax, &mut die)?;
        if die.has_bonus() {
            return Err(Error::invalid("a bonus belongs to a cell, not to a die").on_line(row.line));
        }
        dice.push(die.settle_q(rules));
    }
    Ok(dice)
}
