//! Proofs of the best boards, against scoring every board.
//!
//! That is possible because the dictionaries here have few letters: three letters fill a 3x3
//! board in only 19,683 ways.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use gridwords::{Board, Dictionary, Prover, Rules, Score, Scorer, Solver};
use proptest::bool::weighted;
use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::strategies::{cases, for_all, one_of, sample, text, word_list};
use crate::{assert_mentions, brute_force, common_solver, solver_of, tiles};

/// Rows and columns.
type Size = (usize, usize);

/// A board and its points, in a form that is the same for all its turns and mirror images.
/// Sorting puts the fewest points first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    points: u64,
    /// The first letter of each tile, in the image that comes first in alphabetical order.
    letters: Vec<char>,
}

impl Entry {
    fn new(letters: Vec<char>, size: Size, points: u64) -> Self {
        let (rows, columns) = size;
        let mut images = vec![letters];
        add_images(&mut images, columns, |row, column| (rows - 1 - row, column));
        add_images(&mut images, columns, |row, column| (row, columns - 1 - column));
        if rows == columns {
            add_images(&mut images, columns, |row, column| (column, row));
        }
        Self { points, letters: images.into_iter().min().unwrap() }
    }
}

/// Doubles `images` by adding a reflection of each. `reflect` gives the cell opposite a cell.
fn add_images(
    images: &mut Vec<Vec<char>>,
    columns: usize,
    reflect: impl Fn(usize, usize) -> brute_force::Cell,
) {
    for image in images.clone() {
        let mut reflected = Vec::new();
        for cell in 0..image.len() {
            let (row, column) = reflect(cell / columns, cell % columns);
            reflected.push(image[row * columns + column]);
        }
        images.push(reflected);
    }
}

fn prove(prover: &Prover) -> gridwords::Result<Vec<(Board, Score)>> {
    let outcome = prover.run(|_, _| ControlFlow::Continue(()))?;
    Ok(outcome.continue_value().expect("nothing stopped the proof"))
}

/// The boards that `prover` finds, sorted. This also checks that it gave the best first.
fn proved_entries(prover: &Prover) -> Vec<Entry> {
    let boards = prove(prover).unwrap();
    assert!(boards.is_sorted_by(|(_, a), (_, b)| a.points >= b.points));

    let mut entries = Vec::new();
    for (board, score) in boards {
        let letters = tiles(&board).iter().map(|tile| tile.chars().next().unwrap()).collect();
        entries.push(Entry::new(letters, (board.rows(), board.columns()), score.points));
    }
    entries.sort();
    entries
}

/// How much of a proof to compare with brute force.
#[derive(Clone, Copy, Debug)]
struct Scope {
    /// The threshold is the score of the board at this rank, where every image counts as a board.
    top: usize,
    /// The proof is run in this many parts.
    shards: usize,
}

/// Scores every board, and returns the best `top` and all that tie with them, sorted.
fn best_by_brute_force(solver: &Solver, alphabet: &[char], size: Size, top: usize) -> Vec<Entry> {
    let (rows, columns) = size;
    let mut scorer = Scorer::new(solver);
    let mut scored = Vec::new();
    for letters in brute_force::every_filling(alphabet, rows * columns) {
        // Spaces keep a Q and a U as two tiles.
        let text: String = letters.iter().flat_map(|&letter| [letter, ' ']).collect();
        scored.push((scorer.score_text(&text, Some(size)).unwrap().points, letters));
    }
    scored.sort_unstable_by_key(|&(points, _)| points);
    let (threshold, _) = scored[scored.len().saturating_sub(top)];

    let mut entries = BTreeSet::new();
    for (points, letters) in scored {
        if points >= threshold {
            entries.insert(Entry::new(letters, size, points));
        }
    }
    entries.into_iter().collect()
}

/// Checks three proofs: of the boards above a threshold, of the best, and that none is better.
///
/// The lists can have thousands of boards, so they are compared with `assert!` and not printed.
fn assert_exact(dictionary: &Dictionary, rules: Rules, size: Size, scope: Scope) {
    let solver = Solver::new(dictionary).rules(rules);
    let alphabet: Vec<_> = dictionary.alphabet().collect();
    let mut expected = best_by_brute_force(&solver, &alphabet, size, scope.top);
    let threshold = expected.first().unwrap().points;
    let best = expected.last().unwrap().points;
    let prover = Prover::new(&solver, size).threads(1);

    let mut from_shards = Vec::new();
    for number in 1..=scope.shards {
        let threads = if number % 2 == 1 { 2 } else { 1 };
        let shard = prover.clone().min_points(threshold).shard(number, scope.shards);
        from_shards.extend(proved_entries(&shard.threads(threads)));
    }
    from_shards.sort();
    assert!(from_shards == expected, "the {size:?} {rules} boards of {threshold} points or more");

    expected.retain(|entry| entry.points == best);
    assert!(proved_entries(&prover) == expected, "the best {size:?} {rules} boards");

    let better = prove(&prover.min_points(best + 1)).unwrap();
    assert!(better.is_empty(), "a {size:?} {rules} board was said to beat {best} points");
}

/// Changes to a preset, of the kinds that the prover accepts.
#[derive(Clone, Copy, Debug)]
struct RuleChanges {
    min_length: Option<usize>,
    plain_q: Option<bool>,
    diagonals: bool,
    wrap: bool,
}

impl RuleChanges {
    fn apply(self, mut rules: Rules) -> Rules {
        if let Some(letters) = self.min_length {
            rules = rules.min_length(letters);
        }
        if let Some(plain) = self.plain_q {
            rules = rules.plain_q(plain);
        }
        rules.diagonals(self.diagonals).wrap(self.wrap)
    }
}

/// On a board with this many cells, long words or wrapping would give too many paths for a quick
/// test.
const MANY_CELLS: usize = 9;

prop_compose! {
    fn rule_changes(cell_count: usize)(
        min_length in option::weighted(0.25, 1..=5_usize),
        plain_q in option::weighted(0.25, any::<bool>()),
        no_diagonals in weighted(1.0 / 3.0),
        wrap in weighted(if cell_count < MANY_CELLS { 1.0 / 3.0 } else { 0.0 }),
    ) -> RuleChanges {
        RuleChanges { min_length, plain_q, diagonals: !no_diagonals, wrap }
    }
}

prop_compose! {
    fn scope()(top in one_of(&[10, 200, 3_000]), shards in one_of(&[1, 1, 2, 5])) -> Scope {
        Scope { top, shards }
    }
}

/// Each size of board, and what its words are made of. A larger board needs fewer letters.
const SIZES_AND_LETTERS: [(Size, &[&str]); 9] = [
    ((1, 1), &["a", "e", "qu"]),
    ((5, 1), &["a", "e", "s", "t", "qu"]),
    ((2, 2), &["a", "e", "i", "s", "t", "r", "qu", "q", "u"]),
    ((2, 3), &["a", "é", "t", "qu"]),
    ((3, 2), &["a", "e", "s", "t", "r"]),
    ((2, 4), &["a", "qu", "u"]),
    ((3, 3), &["e", "s", "t"]),
    ((3, 4), &["a", "b"]),
    ((6, 2), &["a", "b"]),
];

#[test]
fn a_proof_finds_what_scoring_every_board_finds() {
    // A case is slow, so sizes and presets are taken in turn and not left to chance. A small board
    // gets all six presets that can be proved, and a larger one gets the next two.
    let mut presets = Rules::ALL.iter().filter(|&&rules| rules != Rules::RUZZLE).cycle();
    let mut seed = 0;
    for (size, letters) in SIZES_AND_LETTERS {
        let (rows, columns) = size;
        let cell_count = rows * columns;
        let preset_count = if cell_count <= 6 { 6 } else { 2 };
        let longest_word = if cell_count < MANY_CELLS { cell_count + 1 } else { 6 };
        let words = word_list(text(letters, longest_word), 65);
        let inputs = (words, rule_changes(cell_count), scope());

        for &preset in presets.by_ref().take(preset_count) {
            seed += 1;
            let config = Config { rng_seed: RngSeed::Fixed(seed), ..cases(1) };
            for_all(config, &inputs, |(words, changes, scope)| {
                let dictionary = Dictionary::from_words(words).unwrap();
                assert_exact(&dictionary, changes.apply(preset), size, scope);
            });
        }
    }
}

#[test]
fn a_proof_of_sixteen_cells_is_exact() {
    let words = ["aba", "abba", "baab", "ababa", "bbabb", "aaabaaa", "abbbbbba", "aabbaabbaa"];
    let dictionary = Dictionary::from_words(words).unwrap();
    let rules = Rules::SUPER.min_length(3).diagonals(false);
    assert_exact(&dictionary, rules, (4, 4), Scope { top: 500, shards: 2 });
}

#[test]
fn an_alphabet_may_have_more_letters_than_the_scoring_kernel_takes() {
    let letters: Vec<_> = ('a'..='m').chain('а'..='я').collect();
    let word = vec(one_of(&letters), 1..=3).prop_map(String::from_iter);
    let dictionary = Dictionary::from_words(sample(vec(word, 9_000))).unwrap();
    assert_eq!(dictionary.alphabet().count(), 45);

    let rules = Rules::SQUAREDLE.min_length(1);
    assert_exact(&dictionary, rules, (1, 3), Scope { top: 500, shards: 3 });
}

#[test]
fn shards_may_outnumber_the_boards() {
    // Two letters fill four cells in 16 ways.
    let dictionary = Dictionary::from_words(["tee", "tet", "tete"]).unwrap();
    assert_exact(&dictionary, Rules::BOGGLE, (2, 2), Scope { top: 16, shards: 25 });
}

#[test]
fn excluded_words_do_not_score() {
    let dictionary = Dictionary::from_words(["eat", "tea", "sat", "seat", "teas", "sets"]).unwrap();
    let dictionary = dictionary.without(["tea", "sets"]).unwrap();
    assert_exact(&dictionary, Rules::BOGGLE, (2, 3), Scope { top: 100, shards: 1 });
}

#[test]
fn what_cannot_be_proved_is_refused_with_the_cause() {
    let solver = solver_of("cats");
    let under = |rules| Prover::new(&solver.clone().rules(rules), (2, 2));
    let many_letters = String::from_iter(('a'..='z').chain('а'..='я').chain('α'..='π'));
    for (prover, cause) in [
        (Prover::new(&solver, (1, 17)), "16 cells"),
        (Prover::new(&solver, (usize::MAX, 2)), "16 cells"),
        (Prover::new(&solver, (0, 3)), "one row"),
        (Prover::new(&solver_of(&many_letters), (2, 2)), "64 letters"),
        (under(Rules::RUZZLE), "ruzzle"),
        (under(Rules::WORD_SEARCH.backwards(false)), "backwards"),
        (under(Rules::BOGGLE.reuse(true)), "reuse"),
        (under(Rules::BOGGLE).shard(1, 2), "minimum"),
        (under(Rules::BOGGLE).min_points(1).shard(0, 2), "shard 0"),
        (under(Rules::BOGGLE).min_points(1).shard(3, 2), "shard 3"),
        (under(Rules::BOGGLE).min_points(1).shard(1, usize::MAX), "number of shards"),
    ] {
        assert_mentions(prove(&prover).unwrap_err(), cause);
    }
}

#[test]
fn the_callback_can_stop_a_long_proof_and_keep_what_was_found() {
    let prover = Prover::new(&common_solver(), (4, 4)).threads(2);
    let mut points_reported = 0;
    let outcome = prover.run(|share_done, best| {
        assert!((0.0..1.0).contains(&share_done));
        let Some((_, score)) = best else { return ControlFlow::Continue(()) };
        points_reported = score.points;
        ControlFlow::Break(())
    });

    // The threads may find a better board before they stop.
    let (_, best_kept) = outcome.unwrap().break_value().unwrap()[0];
    assert!(best_kept.points >= points_reported);
}

#[test]
fn a_panic_in_the_callback_ends_the_threads_and_reaches_the_caller() {
    // This proof is far too long to finish, so the test would hang if the threads went on.
    let prover = Prover::new(&common_solver(), (4, 4)).min_points(2_000).threads(2);
    let proof = AssertUnwindSafe(|| prover.run(|_, _| panic!("enough")));
    let payload = panic::catch_unwind(proof).unwrap_err();
    assert_eq!(payload.downcast_ref(), Some(&"enough"));
}
