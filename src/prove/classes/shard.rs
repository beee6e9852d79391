//! Assigning subproblems to shards, and a shard's subproblems to its threads.
//!
//! Each root class is split in two, and its halves in two, until the parts are below one common
//! size. These subproblems are numbered and assigned round-robin, so that each shard gets a mix:
//!
//! ```text
//! root class      A (split twice)    B (split once)    C
//! subproblem      0   1   2   3      4   5             6
//! shard, of 3     0   1   2   0      1   2             0
//! ```
//!
//! No list of subproblems is ever made. Each is computed from its number when it is needed, so a
//! shard starts as quickly when there are a million shards as when there is one.
//!
//! A shard with too few subproblems for its threads splits them further. That happens after the
//! assignment, so shards may use different numbers of threads.

use super::partition::{Partition, Subproblem};
use crate::prove::numbers::gcd;

/// How many subproblems to aim for in each shard, and for each extra thread. More would even out
/// their costs, but would repeat more work.
const SUBPROBLEMS_EACH: u64 = 4;

/// While there are too few subproblems, their size limit is multiplied by this.
const SHRINK_FACTOR: f64 = 0.9;

/// The most times that a root class is split. It is enough for any number of shards, and the
/// subproblems can still be counted in 64 bits.
const MAX_SPLITS: usize = 40;

/// A shard with up to this many subproblems takes the largest root classes first, so that its
/// threads finish together. With more, it takes them in scattered order, so that the first few are
/// a fair sample from which to estimate the time left.
const MAX_UNSCATTERED: u64 = 32;

/// Which shard to do.
#[derive(Clone, Copy)]
pub(crate) struct ShardId {
    /// Counted from 0.
    pub(crate) index: u64,
    pub(crate) count: u64,
}

impl ShardId {
    pub(crate) const WHOLE_PROOF: Self = Self { index: 0, count: 1 };
}

/// The subproblems of one shard.
pub(crate) struct Shard<'a> {
    partition: &'a Partition<'a>,
    id: ShardId,
    roots: Vec<SplitRoot<'a>>,
    /// How many more times each assigned subproblem is split, to give every thread some work.
    thread_splits: u32,
    /// How many subproblems there are after those splits.
    subproblem_count: u64,
}

/// A root class, which makes two to the power of `splits` subproblems.
struct SplitRoot<'a> {
    whole: Subproblem<'a>,
    splits: u32,
    /// The number of its first subproblem, counting those of all shards.
    first_number: u64,
}

impl<'a> Shard<'a> {
    /// A shard whose subproblems each have no more than about `max_terms` terms.
    pub(crate) fn new(
        partition: &'a Partition<'a>,
        id: ShardId,
        max_terms: usize,
        threads: usize,
    ) -> Self {
        let sizes: Vec<_> = partition.roots().map(|root| PartSizes::new(partition, root)).collect();
        let size_limit = size_limit(&sizes, max_terms, id.count);

        let mut roots = Vec::new();
        let mut total = 0;
        for (whole, sizes) in partition.roots().zip(&sizes) {
            let splits = sizes.splits_to_reach(size_limit);
            roots.push(SplitRoot { whole, splits, first_number: total });
            total += 1 << splits;
        }

        let assigned = total.saturating_sub(id.index).div_ceil(id.count);
        let thread_splits = splits_for_threads(assigned, threads);
        Self { partition, id, roots, thread_splits, subproblem_count: assigned << thread_splits }
    }

    pub(crate) fn subproblem_count(&self) -> u64 {
        self.subproblem_count
    }

    /// The subproblem at `position` in this shard's order of work. `None` if it is empty, which
    /// happens when a class has been split into more parts than it has boards.
    pub(crate) fn subproblem(&self, mut position: u64) -> Option<Subproblem<'a>> {
        if self.subproblem_count > MAX_UNSCATTERED {
            position = scatter(position, self.subproblem_count);
        }
        let parts_each = 1 << self.thread_splits;
        let number = self.id.index + self.id.count * (position / parts_each);
        let assigned = self.subproblem_numbered(number)?;
        self.part_of(assigned, self.thread_splits, position % parts_each)
    }

    /// The subproblem that has `number` in the module's picture.
    fn subproblem_numbered(&self, number: u64) -> Option<Subproblem<'a>> {
        let root_index = self.roots.partition_point(|root| root.first_number <= number) - 1;
        let SplitRoot { whole, splits, first_number } = self.roots[root_index];
        // Without the offset of `root_index`, a shard could get the same part of every root class.
        let part = scatter(number - first_number + root_index as u64, 1 << splits);
        self.part_of(whole, splits, part)
    }

    /// Splits `whole` the given number of times. Each bit of `part`, lowest first, says which half
    /// to keep. A single board cannot be split, so it counts as its own first half.
    fn part_of(&self, whole: Subproblem<'a>, splits: u32, mut part: u64) -> Option<Subproblem<'a>> {
        let mut kept = whole;
        for _ in 0..splits {
            let Some(halves) = self.partition.split(&kept) else { break };
            kept = halves[(part % 2) as usize];
            part /= 2;
        }
        if part == 0 { Some(kept) } else { None }
    }
}

/// The estimated terms in a typical part of a root class: after no split, after one, and so on.
/// The list ends with the last part that may be split again.
struct PartSizes(Vec<f64>);

impl PartSizes {
    fn new(partition: &Partition<'_>, root: Subproblem<'_>) -> Self {
        let mut sizes = Vec::new();
        let mut typical = root;
        while sizes.len() < MAX_SPLITS
            && let Some([low, high]) = partition.split(&typical)
        {
            sizes.push(typical.estimated_terms);
            let estimated_terms = (low.estimated_terms + high.estimated_terms) / 2.0;
            typical = Subproblem { estimated_terms, ..high };
        }
        Self(sizes)
    }

    /// How many splits bring the parts down to `limit` terms, or as near to it as they can get.
    fn splits_to_reach(&self, limit: f64) -> u32 {
        self.0.partition_point(|&terms| terms > limit) as u32
    }
}

/// The size to which every root class is split. It is `max_terms`, or less if that would make too
/// few subproblems for the shards.
fn size_limit(roots: &[PartSizes], max_terms: usize, shard_count: u64) -> f64 {
    let count_at = |limit| roots.iter().map(|root| 1 << root.splits_to_reach(limit)).sum::<u64>();
    let most_possible = count_at(0.0);
    let wanted = (shard_count * SUBPROBLEMS_EACH).min(most_possible);

    let mut limit = max_terms as f64;
    while count_at(limit) < wanted {
        limit *= SHRINK_FACTOR;
    }
    limit
}

/// How many times to split each of `assigned` subproblems, so that there are enough for `threads`.
fn splits_for_threads(assigned: u64, threads: usize) -> u32 {
    let extra_threads = threads as u64 - 1;
    let wanted = extra_threads.saturating_mul(SUBPROBLEMS_EACH).min(u32::MAX.into());
    wanted.div_ceil(assigned.max(1)).next_power_of_two().ilog2()
}

/// A permutation of `0..count` that puts consecutive numbers far apart. For a count of 10, the
/// numbers from 0 become 7, 4, 1, 8, 5, 2, 9, 6, 3, 0. Larger numbers repeat the cycle.
fn scatter(number: u64, count: u64) -> u64 {
    const GOLDEN_SECTION: f64 = 0.618_033_988_749_895;

    // A stride that has no factor in common with `count` reaches every number once.
    let mut stride = (count as f64 * GOLDEN_SECTION) as u64;
    while gcd(stride, count) != 1 {
        stride += 1;
    }
    ((u128::from(number) + 1) * u128::from(stride) % u128::from(count)) as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prove::limits::MemoryLimits;
    use crate::prove::problem::Problem;
    use crate::{Dictionary, Solver};

    #[test]
    fn a_million_shards_each_get_a_similar_share_of_a_4x4() {
        let problem = Problem::new(&Solver::new(&Dictionary::common()), (4, 4)).unwrap();
        let partition = Partition::new(&problem);
        let terms = [0, 1, 499_999, 777_777, 999_999].map(|index| {
            let id = ShardId { index, count: 1_000_000 };
            let shard = Shard::new(&partition, id, MemoryLimits::DEFAULT.estimated_terms, 1);
            let subproblems = (0..shard.subproblem_count()).filter_map(|at| shard.subproblem(at));
            subproblems.map(|subproblem| subproblem.estimated_terms).sum::<f64>()
        });
        assert!(terms.iter().all(|a| terms.iter().all(|b| *a < 2.0 * b)), "{terms:?}");
    }
}
