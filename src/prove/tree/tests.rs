//! Tests of the bounds themselves, which a finished proof does not show.

use std::cell::Cell;
use std::sync::atomic::AtomicBool;

use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::{Arena, Bound, KeyLayout, Level, Merger, SumNode, TermLister, TreeBuilder, slot_of};
use crate::prove::classes::BoardClass;
use crate::prove::limits::MemoryLimits;
use crate::prove::problem::{Problem, TileRange};
use crate::prove::tests::solver_of_letters;
use crate::{Board, Dictionary, Rules, Scorer, Solver};

/// The letters of the random classes.
const LETTERS: &str = "aeiqrstu";

/// The most tiles that a random class has on all its cells together, so that it has few boards.
const MAX_TOTAL_TILES: usize = 36;

/// The tree of a class, and the layout of its levels.
struct BuiltTree {
    arena: Arena,
    root: SumNode,
    levels: Vec<Level>,
}

fn build_tree(problem: &Problem, class: &BoardClass, order: &[usize]) -> BuiltTree {
    let stop = AtomicBool::new(false);
    let layout = KeyLayout::new(class, order).unwrap();
    let mut lister = TermLister::new(MemoryLimits::DEFAULT);
    let terms = lister.list(problem, class, &layout, &stop).unwrap();
    let mut arena = Arena::new(MemoryLimits::DEFAULT.nodes);
    let root = TreeBuilder::default().build(&layout, terms, &mut arena, &stop).unwrap();
    BuiltTree { arena, root, levels: layout.levels }
}

#[test]
fn the_example_in_the_overview_has_the_bounds_that_it_shows() {
    let words = Dictionary::from_words(["cot", "cote", "cat", "hot", "ate"]).unwrap();
    let problem = Problem::new(&Solver::new(&words), (1, 4)).unwrap();
    let class = BoardClass::new(4, |cell| {
        let letters = ["ch", "oa", "t", "e"][cell];
        let start = problem.alphabet.tile_of(letters.chars().next().unwrap());
        let range = TileRange { start, end: start + letters.len() as u8 };
        assert!(range.tiles().map(|tile| problem.alphabet.letter_of(tile)).eq(letters.chars()));
        range
    });
    let BuiltTree { mut arena, root, .. } = build_tree(&problem, &class, &[0, 1]);
    assert_eq!(root.bound(), 3);
    let children = arena.children(root).iter().map(|child| (child.slot(), child.bound()));
    assert!(children.eq([(34, 1), (65, 2), (66, 1)]));

    let branches = arena.branch(root, 1).unwrap();
    for (subtree, bound) in branches.by_tile.into_iter().zip([2, 1]) {
        let merged = Merger::new().merge(&mut arena, branches.rest, subtree).unwrap();
        assert_eq!(merged.bound(), bound);
    }
}

#[test]
fn a_bound_that_would_overflow_saturates() {
    let mut arena = Arena::new(100);
    let leaves = [0, 1].map(|level| SumNode::leaf(40_000).in_slot(slot_of(level, 1)));
    assert_eq!(arena.add(&leaves).unwrap().bound(), Bound::MAX);

    // Merge two leaves that have the same slot, and then two that are in different rows.
    for second in leaves {
        let a = arena.add(&[leaves[0]]).unwrap();
        let b = arena.add(&[second]).unwrap();
        assert_eq!(Merger::new().merge(&mut arena, a, b).unwrap().bound(), Bound::MAX);
    }
}

#[test]
fn every_bound_is_at_least_the_best_score_in_its_class() {
    let solver = solver_of_letters(LETTERS);
    let classes_with_a_word = Cell::new(0);
    let mut runner = TestRunner::new(Config {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    });
    let outcome = runner.run(&random_class(), |case| {
        if check_all_bounds(&solver, &case) > 0 {
            classes_with_a_word.set(classes_with_a_word.get() + 1);
        }
        Ok(())
    });
    outcome.unwrap();
    assert!(classes_with_a_word.get() > 40, "only {classes_with_a_word:?} classes had a word");
}

#[derive(Debug)]
struct RandomClass {
    size: (usize, usize),
    rules: Rules,
    ranges: Vec<TileRange>,
    /// All the cells, shuffled. The open ones are forced in this order.
    order: Vec<usize>,
}

fn random_class() -> impl Strategy<Value = RandomClass> {
    let sizes = vec![(1, 6), (2, 3), (3, 3), (2, 5), (3, 4), (4, 4)];
    select(sizes).prop_flat_map(|(rows, columns)| {
        let cell_count = rows * columns;
        let ranges = vec(random_range(MAX_TOTAL_TILES / cell_count), cell_count);
        let order = Just(Vec::from_iter(0..cell_count)).prop_shuffle();
        (random_rules(rows), ranges, order).prop_map(move |(rules, ranges, order)| RandomClass {
            size: (rows, columns),
            rules,
            ranges,
            order,
        })
    })
}

fn random_range(max_len: usize) -> impl Strategy<Value = TileRange> {
    (0..LETTERS.len(), 1..=max_len).prop_map(|(start, len)| TileRange {
        start: start as u8,
        end: (start + len).min(LETTERS.len()) as u8,
    })
}

/// Only boards of one or two rows wrap. Larger ones would have too many paths for a quick test.
fn random_rules(rows: usize) -> impl Strategy<Value = Rules> {
    let by_length = Rules::ALL.iter().copied().filter(|rules| !rules.scoring.depends_on_path());
    (select(Vec::from_iter(by_length)), weighted(2.0 / 3.0), any::<bool>())
        .prop_map(move |(rules, diagonals, wrap)| rules.diagonals(diagonals).wrap(wrap && rows < 3))
}

/// Checks every bound in the class against exact scores, and returns the best score.
fn check_all_bounds(solver: &Solver, case: &RandomClass) -> u64 {
    let solver = solver.clone().rules(case.rules);
    let problem = Problem::new(&solver, case.size).unwrap();
    let class = BoardClass::new(case.ranges.len(), |cell| case.ranges[cell]);
    let mut order = case.order.clone();
    order.retain(|&cell| class[cell].len() > 1);

    let BuiltTree { arena, root, levels } = build_tree(&problem, &class, &order);
    let scorer = Scorer::new(&solver).index_at_once();
    BoundChecker { problem, scorer, arena, merger: Merger::new() }.best_score(root, &levels, class)
}

/// Visits every board of a class, merging at each level and never pruning.
struct BoundChecker {
    problem: Problem,
    scorer: Scorer,
    arena: Arena,
    merger: Merger,
}

impl BoundChecker {
    /// Returns the best score in `class`, and checks every bound from `root` down.
    fn best_score(&mut self, root: SumNode, levels: &[Level], class: BoardClass) -> u64 {
        let mut best = 0;
        if let Some((level, lower)) = levels.split_last() {
            let branches = self.arena.branch(root, lower.len()).unwrap();
            for (tile, subtree) in level.range.tiles().zip(branches.by_tile) {
                let merged = self.merger.merge(&mut self.arena, branches.rest, subtree).unwrap();
                assert!(merged.bound() <= root.bound());
                let forced = class.with(level.cell, TileRange::single(tile));
                best = best.max(self.best_score(merged, lower, forced));
            }
        } else {
            best = self.exact_score(&class);
        }
        assert!(u64::from(root.bound()) * self.problem.words.point_unit >= best, "{class:?}");
        best
    }

    fn exact_score(&mut self, class: &BoardClass) -> u64 {
        let Problem { geometry, alphabet, .. } = &self.problem;
        let tiles = &class.first_board()[..geometry.cell_count()];
        let mut board = Board::empty(geometry.columns);
        alphabet.fill(&mut board, tiles.iter().map(|&tile| alphabet.letter_of(tile)));
        self.scorer.score(&board).unwrap().points
    }
}
