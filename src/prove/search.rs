//! One thread's search of a piece.

use std::sync::atomic::Ordering::Relaxed;

use super::Halt;
use super::alphabet::Span;
use super::build::Builder;
use super::class::Class;
use super::descent::{Descent, HIGHEST_BOUND};
use super::judge::{Judge, Shared};
use super::key::{Format, Level};
use super::memory::Allowance;
use super::merge::Merger;
use super::order::fixing_order;
use super::plan::Piece;
use super::store::Store;
use super::terms::Walk;
use super::tree::{Bound, Node, Tree};

/// Merging repays its cost while the bound is more than this many times what is needed.
const MERGE_ABOVE: f64 = 2.5;

pub(super) struct Search<'a> {
    judge: Judge<'a>,
    walk: Walk,
    store: Store,
    builder: Builder,
    tree: Tree,
    merger: Merger,
    descent: Descent,
    /// The work that this thread has reported.
    reported: u64,
}

impl<'a> Search<'a> {
    pub(super) fn new(judge: Judge<'a>, allowance: Allowance) -> Self {
        Self {
            walk: Walk::new(allowance.paths),
            store: Store::new(allowance.terms),
            builder: Builder::default(),
            tree: Tree::new(allowance.nodes),
            merger: Merger::new(),
            descent: Descent::new(judge.shared.plan.grid.cell_count()),
            judge,
            reported: 0,
        }
    }

    /// Offers the findings every board of `piece` that reaches their bar, and reports `work` done.
    pub(super) fn run(&mut self, piece: Option<&Piece<'a>>, work: u64) -> Result<(), Halt> {
        let goal = self.reported + work;
        piece.map_or(Ok(()), |piece| self.run_or_halve(piece, goal))?;
        self.report_until(goal);
        Ok(())
    }

    fn run_or_halve(&mut self, piece: &Piece<'a>, goal: u64) -> Result<(), Halt> {
        self.judge.mirrors = piece.mirrors;
        if self.judge.is_mirrored(&piece.class) {
            return Ok(());
        }
        let Some(halves) = self.judge.shared.plan.halve(piece) else {
            return self.judge.score(&piece.class);
        };
        match self.run_whole(piece.class, goal - self.reported) {
            Err(Halt::TooLarge) => {
                let each = (goal - self.reported) / 2;
                halves.iter().try_for_each(|half| self.run(Some(half), each))
            }
            outcome => outcome,
        }
    }

    fn run_whole(&mut self, mut class: Class, work: u64) -> Result<(), Halt> {
        let Shared { plan, stop, .. } = self.judge.shared;
        let format = Format::new(&class, &fixing_order(plan, &class)).ok_or(Halt::TooLarge)?;
        self.walk.list_terms(
            (plan.grid, plan.lexicon),
            (&class, &format),
            &mut self.store,
            stop,
        )?;
        let root = self.builder.build((&format, &self.store), &mut self.tree, stop)?;
        self.force(root, &format.levels, &mut class, work)
    }

    /// Tries each tile on the highest of `levels`, merging its subtree with the rest if that will repay.
    fn force(
        &mut self,
        root: Node,
        levels: &[Level],
        class: &mut Class,
        work: u64,
    ) -> Result<(), Halt> {
        let needed = self.judge.needed()?;
        if root.bound() < needed {
            return Ok(());
        }
        let Some((level, lower)) = levels.split_last() else { return self.judge.score(class) };
        let merge_above = ((MERGE_ABOVE * f64::from(needed)) as Bound).min(HIGHEST_BOUND);
        let (rest, own) = self.tree.split(root, lower.len())?;
        let (len, each) = (self.tree.len, work / level.span.len() as u64);
        for (tile, &child) in level.span.tiles().zip(&own[1..]) {
            let goal = self.reported + each;
            class.0[level.cell] = Span::of(tile);
            let bound = rest.bound().saturating_add(child.bound());
            if bound >= needed && !self.judge.is_mirrored(class) {
                if bound > merge_above {
                    let merged = self.merger.merge(&mut self.tree, rest, child)?;
                    self.force(merged, lower, class, each)?;
                    self.tree.len = len;
                } else {
                    self.descent.search(
                        (&self.tree, [rest, child]),
                        lower,
                        class,
                        &mut self.judge,
                    )?;
                }
            }
            self.report_until(goal);
        }
        class.0[level.cell] = level.span;
        Ok(())
    }

    fn report_until(&mut self, goal: u64) {
        self.judge.shared.done.fetch_add(goal - self.reported, Relaxed);
        self.reported = goal;
    }
}
