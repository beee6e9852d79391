//! Deciding which boards are still of interest, and scoring them.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::Halt;
use super::alphabet::Tile;
use super::class::Class;
use super::findings::Findings;
use super::grid::Symmetry;
use super::plan::Plan;
use super::tree::Bound;
use crate::board::Board;
use crate::bulk::Scorer;

/// What the threads of one proof share.
pub(super) struct Shared<'a> {
    pub(super) plan: &'a Plan<'a>,
    pub(super) findings: Findings<'a>,
    pub(super) stop: AtomicBool,
    /// The work done, out of [`ALL_WORK`].
    pub(super) done: AtomicU64,
}

pub(super) const ALL_WORK: u64 = 1 << 62;

/// One thread's view of the proof.
pub(super) struct Judge<'a> {
    pub(super) shared: &'a Shared<'a>,
    /// Those of the piece in hand.
    pub(super) mirrors: &'a [Symmetry],
    scorer: Scorer,
    board: Board,
}

impl<'a> Judge<'a> {
    pub(super) fn new(shared: &'a Shared<'a>, scorer: Scorer) -> Self {
        Self { shared, mirrors: &[], scorer, board: Board::empty(shared.plan.grid.size.1) }
    }

    /// The least bound that does not rule a class out, unless the proof has been called off.
    pub(super) fn needed(&self) -> Result<Bound, Halt> {
        let Shared { plan, findings, stop, .. } = self.shared;
        if stop.load(Relaxed) {
            return Err(Halt::Stopped);
        }
        Ok(Bound::try_from(findings.bar().div_ceil(plan.lexicon.unit)).unwrap_or(Bound::MAX))
    }

    /// Whether every board of `class` is dealt with elsewhere, as its mirror image.
    pub(super) fn is_mirrored(&self, class: &Class) -> bool {
        let order = &self.shared.plan.grid.outwards;
        self.mirrors.iter().any(|mirror| class.follows_image(mirror, order))
    }

    /// Scores a class of one board.
    pub(super) fn score(&mut self, class: &Class) -> Result<(), Halt> {
        let tiles = class.0.map(|span| span.start);
        self.score_tiles(&tiles[..self.shared.plan.grid.cell_count()]).map(drop)
    }

    /// Offers a board to the findings, and returns its points.
    pub(super) fn score_tiles(&mut self, tiles: &[Tile]) -> Result<u64, Halt> {
        self.needed()?;
        let alphabet = &self.shared.plan.lexicon.alphabet;
        alphabet.fill(&mut self.board, tiles.iter().map(|&tile| alphabet.initial(tile)));
        let score = self.scorer.score(&self.board).map_err(Halt::Failed)?;
        self.shared.findings.offer(tiles, score).map_err(Halt::Failed)?;
        Ok(score.points)
    }
}
