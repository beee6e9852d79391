//! Testing whether one box meets the constraints.
//!
//! The box was made from its key and the required words, without the excluded letters, and so that
//! no banned word can be played. What is left depends on its other answers. For example,
//! `rth/ila/gpd/ocy` passes with common words, but not if the dictionary has *dactylographic*.

use super::keys::Key;
use super::sides::Sides;
use crate::error::Result;
use crate::generate::banned_answers::BannedAnswers;
use crate::generate::budget::{CountedBy, WorkBudget};
use crate::generate::constraints::{Constraints, WordCounts};
use crate::generate::context::Context;
use crate::search::Word;

/// Whether the box that has these `sides` and this `key` meets the constraints.
pub(super) fn passes(
    sides: &Sides,
    key: &Key,
    banned: &BannedAnswers,
    constraints: &Constraints,
    context: &mut Context,
    budget: &mut WorkBudget,
) -> Result<bool> {
    let puzzle = sides.puzzle()?;
    let letters = sides.letters();
    if shows_banned_word(&letters, banned)? {
        return Ok(false);
    }

    let Context { solver, familiar_solver, grader, .. } = context;
    let solution = solver.solve(&puzzle)?;
    let answers = solution.words();
    budget.spend_on_counting(answers.len(), letters.len(), CountedBy::BoxSolver);
    if answers.iter().any(Word::uses_all) {
        return Ok(false);
    }
    // The shortest chains have two words, since the key is one and no single word will do.
    if constraints.is_unique && solver.chains(&solution)?.len() > 1 {
        return Ok(false);
    }

    // The counts come last, so that the closest miss is a puzzle with no other fault.
    let unfamiliar = constraints.unfamiliar_words(&familiar_solver.dictionary)?;
    let mut counts = WordCounts::of_words(solution.counted().words().len() + unfamiliar.len());
    if constraints.counts.grade.is_some() {
        counts.familiarity = Some(grader.familiarity(&puzzle, &key.texts())?);
    }
    Ok(budget.record(counts) == 0.0)
}

/// The letters are read both ways, as a side may be drawn in either direction.
fn shows_banned_word(letters: &[char], banned: &BannedAnswers) -> Result<bool> {
    let backwards: Vec<char> = letters.iter().rev().copied().collect();
    Ok(banned.show_in(letters)? || banned.show_in(&backwards)?)
}
