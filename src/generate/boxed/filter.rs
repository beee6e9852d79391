//! Testing whether one box meets the constraints.
//!
//! The box was made from its key and the required words, without the excluded letters, so those
//! need no test. What is left depends on its other answers. For example, `rth/ila/gpd/ocy` passes
//! with a dictionary of common words, but not with one that has *dactylographic*.

use super::sides::Sides;
use crate::error::Result;
use crate::generate::banned_answers::BannedAnswers;
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, WordCounts};
use crate::puzzle::Puzzle;
use crate::search::{Solver, Word};

/// Whether the box that has these `sides` meets the constraints.
pub(super) fn passes(
    sides: &Sides,
    banned: &mut BannedAnswers,
    constraints: &Constraints,
    solver: &Solver,
    budget: &mut WorkBudget,
) -> Result<bool> {
    let puzzle = Puzzle::boxed(&sides.text())?;
    let letters = sides.letters();
    // There are far fewer banned words than answers, so they are the quicker test.
    budget.spend_on_counting(0, letters.len(), CountedBy::BoxSolver);
    if banned.can_be_played(&puzzle)? || shows_banned_word(&letters, banned)? {
        return Ok(false);
    }

    let solution = solver.solve(&puzzle)?;
    let answers = solution.words();
    budget.spend_on_counting(answers.len(), 0, CountedBy::BoxSolver);
    if answers.iter().any(Word::uses_all) {
        return Ok(false);
    }
    // The shortest chains have two words, since the key is one and no single word will do.
    if constraints.is_unique && solver.chains(&solution)?.len() > 1 {
        return Ok(false);
    }

    // The counts come last, so that the closest miss is a puzzle with no other fault.
    let distance = budget.record(WordCounts { words: answers.len(), unused_cells: 0 });
    Ok(distance == 0.0)
}

/// The letters are read both ways, as a side may be drawn in either direction.
fn shows_banned_word(letters: &[char], banned: &BannedAnswers) -> Result<bool> {
    let backwards: Vec<char> = letters.iter().rev().copied().collect();
    Ok(banned.show_in(letters)? || banned.show_in(&backwards)?)
}
