//! Fitting a message into the cells that the entries leave free.
//!
//! The message's letters cannot be redrawn, as a spare cell's can. So if they spell a banned word,
//! or if there are too few cells for them, the entries must move. The search moves a few at a time,
//! and keeps each change that is no worse. Here the message "a rat" spells the entry RAT:
//!
//! ```text
//! a r a t        a r R a
//! . R A T        t . A .
//! . . . .        . . T .
//! ```

use crate::generate::Random;
use crate::generate::placement::{BannedWords, LineStyle, Placement, Placer};
use crate::generate::pool::{Pool, TileId};

/// The search gives up after this many steps, which is a few hundredths of a second.
const MAX_STEPS: u64 = 4_000_000;

/// How badly a message fits. The second field only breaks ties in the first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Misfit {
    /// How many of its letters have no cell.
    pub(super) missing_cells: usize,
    /// How many fixed cells begin a banned word.
    banned_words: usize,
}

pub(super) struct MessageFitter<'a> {
    pub(super) message: &'a [TileId],
    pub(super) pool: &'a Pool,
    pub(super) banned: &'a BannedWords,
}

impl MessageFitter<'_> {
    /// A complete placement with the message written in it, or else the least misfit that was found.
    pub(super) fn fit(
        &self,
        mut placement: Placement,
        placer: &mut Placer<'_>,
        random: &mut Random,
    ) -> Result<Placement, Misfit> {
        if self.message.is_empty() {
            return Ok(placement);
        }
        let step_limit = placer.steps() + MAX_STEPS;
        let mut steps = 0;
        let mut misfit = self.misfit(&placement, &mut steps);
        while misfit != Misfit::default() {
            if placer.steps() + steps > step_limit {
                return Err(misfit);
            }
            let style =
                if misfit.missing_cells > 0 { LineStyle::Packed } else { LineStyle::Lively };
            let Some(trial) = placer.rearranged(&placement, style, random) else { continue };
            if !trial.is_complete() {
                continue;
            }
            let trial_misfit = self.misfit(&trial, &mut steps);
            if trial_misfit <= misfit {
                placement = trial;
                misfit = trial_misfit;
            }
        }
        placement.write_message(self.message);
        Ok(placement)
    }

    fn misfit(&self, placement: &Placement, steps: &mut u64) -> Misfit {
        let mut written = placement.clone();
        let missing_cells = self.message.len() - written.write_message(self.message).len();
        let mut banned_words = 0;
        for start in 0..written.tiles().len() {
            if self.banned.find(start, written.tiles(), self.pool, &written, steps).is_some() {
                banned_words += 1;
            }
        }
        Misfit { missing_cells, banned_words }
    }
}
