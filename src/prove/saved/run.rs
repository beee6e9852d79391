//! Doing the shards that a folder lacks, and saving each as it ends.

use std::collections::BTreeSet;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;

use super::{Identity, SavedBoard, SavedProof};
use crate::board::Board;
use crate::bulk::Score;
use crate::error::Result;
use crate::prove::Prover;
use crate::prove::classes::{Partition, Shard, ShardId};
use crate::prove::problem::Problem;
use crate::prove::search::ScoredBoards;
use crate::record::Settings;

/// When the caller gives no number of shards, each gets this many subproblems. With fewer, threads
/// would often wait for a shard's last one. With more, a killed run would lose more.
const SUBPROBLEMS_PER_SHARD: u64 = 32;

/// `Break` if the work was stopped, with the boards found so far.
type Outcome = ControlFlow<BTreeSet<SavedBoard>, BTreeSet<SavedBoard>>;

impl Prover {
    /// As [`run`](Self::run), but keeps each finished shard in `folder`, and reads those that are
    /// there instead of doing them again. Any number of processes may share the folder.
    ///
    /// Without [`shard`](Self::shard) it does them all, and chooses their number if the folder is
    /// new. It needs [`min_points`](Self::min_points), and `settings` that have the prover's size
    /// and rules. A folder of other words, settings, shards or version is an error.
    pub fn run_saving(
        &self,
        folder: impl AsRef<Path>,
        settings: &Settings,
        watch: impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<ControlFlow<ScoredBoards, ScoredBoards>> {
        let proof = self.claim(folder.as_ref(), settings)?;
        let outcome = match self.shard {
            Some((number, _)) => self.finish_shard(&proof, number, watch)?,
            None => self.finish_all_shards(&proof, watch)?,
        };
        Ok(match outcome {
            Continue(boards) => Continue(proof.restore_all(&boards)),
            Break(boards) => Break(proof.restore_all(&boards)),
        })
    }

    /// Opens `folder` if it is new, or already belongs to this proof.
    fn claim(&self, folder: &Path, settings: &Settings) -> Result<SavedProof> {
        // A proof that cannot be run must not take the folder.
        self.checked_options()?;
        let problem = Problem::new(&self.solver, self.size)?;
        let shards = match self.shard {
            Some((_, count)) => count,
            None => self.default_shard_count(&problem),
        };
        let mut identity = Identity::new(self, settings, shards)?;

        let proof = SavedProof::open_or_create(folder, &identity)?;
        if self.shard.is_none() {
            identity.shards = proof.identity.shards;
        }
        let checked = proof.identity.check_same_as(&identity);
        let advice = "repeat what that proof was given, or choose another folder";
        checked.map_err(|error| error.in_file(folder).with_advice(advice))?;
        Ok(proof)
    }

    /// So few that no class is split further than memory requires, which would repeat work.
    fn default_shard_count(&self, problem: &Problem) -> usize {
        if problem.alphabet.all().is_empty() {
            return 1;
        }
        let partition = Partition::new(problem);
        let whole = Shard::new(&partition, ShardId::WHOLE_PROOF, self.memory.estimated_terms, 1);
        (whole.subproblem_count() / SUBPROBLEMS_PER_SHARD).max(1) as usize
    }

    fn finish_shard(
        &self,
        proof: &SavedProof,
        number: usize,
        watch: impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        if !proof.shard_path(number).exists() {
            let to_save = |boards: ScoredBoards| boards.iter().map(SavedBoard::new).collect();
            match self.clone().shard(number, proof.identity.shards).run(watch)? {
                Continue(boards) => proof.write_shard(number, to_save(boards))?,
                Break(boards) => return Ok(Break(to_save(boards))),
            }
        }
        Ok(Continue(proof.read_shard(number)?))
    }

    /// `watch` gets the fraction of this run's work, so that its pace tells the time left.
    fn finish_all_shards(
        &self,
        proof: &SavedProof,
        mut watch: impl FnMut(f64, Option<&(Board, Score)>) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        // Reading these first finds a damaged one now, and not after hours of work.
        let saved = proof.saved_numbers()?;
        let mut boards = proof.read_shards(&saved)?;

        let missing = (1..=proof.identity.shards).filter(|number| !saved.contains(number));
        let missing_count = proof.identity.shards - saved.len();
        for (done, number) in missing.enumerate() {
            let earlier_best = boards.first().map(|best| proof.restore(best));
            let mut watch_shard = |share: f64, best: Option<&(Board, Score)>| {
                let best = best.into_iter().chain(&earlier_best).max_by_key(|best| best.1.points);
                watch((done as f64 + share) / missing_count as f64, best)
            };
            // A very short shard ends before it calls `watch`.
            if watch_shard(0.0, None).is_break() {
                return Ok(Break(boards));
            }
            match self.finish_shard(proof, number, watch_shard)? {
                Continue(found) => boards.extend(found),
                Break(found) => {
                    boards.extend(found);
                    return Ok(Break(boards));
                }
            }
        }
        Ok(Continue(boards))
    }
}
