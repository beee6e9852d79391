//! What needs private access: the bounds themselves, and limits too large to reach otherwise.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::sync::atomic::AtomicBool;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use super::Prover;
use super::alphabet::Span;
use super::build::Builder;
use super::class::Class;
use super::grid::Grid;
use super::key::{Format, Level};
use super::lexicon::Lexicon;
use super::memory::Allowance;
use super::merge::Merger;
use super::plan::Plan;
use super::shard::Shard;
use super::store::Store;
use super::terms::Walk;
use super::tree::{Bound, Node, Tree};
use crate::{Board, Dictionary, ErrorKind, Result, Rules, Score, Scorer, Solver};

fn solver_of_letters(letters: &str) -> Solver {
    let english = Dictionary::english();
    let words = english.words().map(Result::unwrap);
    let words = words.filter(|word| word.chars().all(|letter| letters.contains(letter)));
    Solver::new(&Dictionary::from_words(words).unwrap())
}

fn proof(prover: &Prover) -> Result<Vec<(Board, Score)>> {
    Ok(prover.run(|_, _| ControlFlow::Continue(()))?.continue_value().unwrap())
}

/// Visits every board of a class, merging all the way.
struct Audit<'a> {
    lexicon: &'a Lexicon,
    grid: &'a Grid,
    scorer: Scorer,
    tree: Tree,
    merger: Merger,
}

impl Audit<'_> {
    /// The best score in `class`, having checked every bound from `root` down.
    fn best(&mut self, root: Node, levels: &[Level], class: Class) -> u64 {
        let alphabet = &self.lexicon.alphabet;
        let best = match levels.split_last() {
            None => {
                let mut board = Board::empty(self.grid.size.1);
                let spans = &class.0[..self.grid.cell_count()];
                alphabet.fill(&mut board, spans.iter().map(|span| alphabet.initial(span.start)));
                self.scorer.score(&board).unwrap().points
            }
            Some((level, lower)) => {
                let (rest, own) = self.tree.split(root, lower.len()).unwrap();
                let best_with = |(tile, &child)| {
                    let merged = self.merger.merge(&mut self.tree, rest, child).unwrap();
                    assert!(merged.bound() <= root.bound());
                    self.best(merged, lower, class.with(level.cell, Span::of(tile)))
                };
                level.span.tiles().zip(&own[1..]).map(best_with).max().unwrap()
            }
        };
        assert!(u64::from(root.bound()) * self.lexicon.unit >= best, "{class:?}");
        best
    }
}

#[test]
fn every_bound_is_at_least_the_best_score_in_its_class() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut below = |count: usize| rng.next_u32() as usize % count;
    let (solver, stop, mut scoring) = (solver_of_letters("aeiqrstu"), AtomicBool::new(false), 0);
    let by_length = Rules::ALL.iter().filter(|rules| !rules.scoring.depends_on_path());
    for rules in by_length.cycle().take(60) {
        let size = [(1, 6), (2, 3), (3, 3), (2, 5), (3, 4), (4, 4)][below(6)];
        let rules = rules.diagonals(below(3) > 0).wrap(size.0 < 3 && below(2) == 0);
        let solver = solver.clone().rules(rules);
        let (grid, cells) = (Grid::new(size, &rules), size.0 * size.1);
        let lexicon = Lexicon::new(&solver, cells).unwrap();
        let class = Class::new(cells, |_| {
            let start = below(8);
            Span { start: start as u8, end: (start + 1 + below(36 / cells)).min(8) as u8 }
        });
        let mut order: Vec<_> = class.open_cells().collect();
        (0..order.len()).for_each(|place| order.swap(place, below(place + 1)));

        let Allowance { terms, nodes, paths, .. } = Allowance::USUAL;
        let format = Format::new(&class, &order).unwrap();
        let (mut store, mut tree) = (Store::new(terms), Tree::new(nodes));
        Walk::new(paths)
            .list_terms((&grid, &lexicon), (&class, &format), &mut store, &stop)
            .unwrap();
        let root = Builder::default().build((&format, &store), &mut tree, &stop).unwrap();
        let (scorer, merger) = (Scorer::new(&solver).index_at_once(), Merger::new());
        let mut audit = Audit { lexicon: &lexicon, grid: &grid, scorer, tree, merger };
        scoring += usize::from(audit.best(root, &format.levels, class) > 0);
    }
    assert!(scoring > 40, "only {scoring} classes had a word");
}

#[test]
fn a_bound_that_would_overflow_stays_at_the_top() {
    let mut tree = Tree::new(100);
    let in_rows = [33, 65].map(|slot| Node::leaf(40_000).in_slot(slot));
    assert_eq!(tree.add(&in_rows).unwrap().bound(), Bound::MAX);
    for (a, b) in [(0, 0), (0, 1)] {
        let [a, b] = [a, b].map(|row| tree.add(&in_rows[row..=row]).unwrap());
        assert_eq!(Merger::new().merge(&mut tree, a, b).unwrap().bound(), Bound::MAX);
    }
}

#[test]
fn classes_that_outgrow_their_memory_are_halved_and_lose_no_board() {
    let roomy = Prover::new(&solver_of_letters("aerst"), (2, 4)).min_points(120);
    let expected = proof(&roomy).unwrap();
    assert!(expected.len() > 10);
    let usual = Allowance::USUAL;
    for allowance in [
        Allowance { terms: 4_000, ..usual },
        Allowance { nodes: 1_500, ..usual },
        Allowance { paths: 200, ..usual },
        Allowance { planned_terms: 1_000, ..usual },
    ] {
        let mut cramped = roomy.clone();
        cramped.allowance = allowance;
        assert_eq!(proof(&cramped).unwrap(), expected, "{allowance:?}");
    }
}

#[test]
fn too_many_boards_are_an_error_unless_a_better_one_replaces_them() {
    // Many boards tie on one point, and a climb is unlikely to find the long word.
    let words = ["abc", "defghijk"];
    let mut prover = Prover::new(&Solver::new(&Dictionary::from_words(words).unwrap()), (1, 8));
    prover.most_boards = 5;
    assert_eq!(proof(&prover).unwrap()[0].0.to_string(), "defghijk/");
    assert_eq!(proof(&prover.min_points(1)).unwrap_err().kind(), ErrorKind::TooLarge);

    let mut prover = Prover::new(&Solver::new(&Dictionary::from_words(words).unwrap()), (1, 7));
    prover.most_boards = 5;
    assert!(proof(&prover).unwrap_err().to_string().contains("tie on 1"));
}

#[test]
fn a_million_shards_each_get_a_like_share_of_a_4x4() {
    let solver = Solver::new(&Dictionary::common());
    let (grid, lexicon) = (Grid::new((4, 4), &solver.rules), Lexicon::new(&solver, 16).unwrap());
    let plan = Plan::new(&grid, &lexicon);
    let terms = [0, 1, 499_999, 777_777, 999_999].map(|index| {
        let shard = Shard::new(&plan, (index, 1_000_000), Allowance::USUAL.planned_terms, 1);
        (0..shard.turns).flat_map(|turn| shard.piece(turn)).map(|piece| piece.terms).sum::<f64>()
    });
    assert!(terms.iter().all(|a| terms.iter().all(|b| *a < 2.0 * b)), "{terms:?}");
}

#[test]
fn vowels_are_parted_from_consonants_in_any_script() {
    let words = ["мама", "рама", "мир", "рим", "нора", "норма", "мина", "роман"];
    let solver = Solver::new(&Dictionary::from_words(words).unwrap());
    let alphabet = Lexicon::new(&solver, 9).unwrap().alphabet;
    let mut parts = alphabet
        .parts()
        .unwrap()
        .map(|part| BTreeSet::from_iter(part.tiles().map(|tile| alphabet.initial(tile))));
    // Which part is called the vowels makes no difference.
    parts.sort();
    assert_eq!(parts.map(String::from_iter), ["аио", "мнр"]);
}
