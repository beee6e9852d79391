//! Proofs, against scoring every board.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};

use gridwords::{Board, Dictionary, Prover, Rules, Score, Scorer, Solver};

use crate::random::Random;
use crate::solver_of;

type Size = (usize, usize);

/// A board's points, and the first letters of its tiles in the least of its turns and mirror images.
type Entry = (u64, Vec<char>);

fn entry(letters: &[char], (rows, columns): Size, points: u64) -> Entry {
    let mut images = vec![letters.to_vec()];
    let mut add = |source: &dyn Fn(usize, usize) -> usize| {
        for image in images.clone() {
            images.push(
                (0..image.len()).map(|at| image[source(at / columns, at % columns)]).collect(),
            );
        }
    };
    add(&|row, column| (rows - 1 - row) * columns + column);
    add(&|row, column| row * columns + columns - 1 - column);
    if rows == columns {
        add(&|row, column| column * columns + row);
    }
    (points, images.into_iter().min().unwrap())
}

fn proof(prover: &Prover) -> Vec<(Board, Score)> {
    prover.run(|_, _| ControlFlow::Continue(())).unwrap().continue_value().unwrap()
}

/// The boards of a proof, which must come best first, in order from the worst.
fn entries(prover: &Prover) -> Vec<Entry> {
    let boards = proof(prover);
    assert!(boards.is_sorted_by(|a, b| a.1.points >= b.1.points));
    let mut entries = Vec::from_iter(boards.iter().map(|(board, score)| {
        let (rows, columns) = (board.rows(), board.columns());
        let tiles = (0..rows * columns).flat_map(|cell| board.tile(cell / columns, cell % columns));
        let initials: Vec<_> = tiles.flat_map(|tile| tile.chars().next()).collect();
        entry(&initials, (rows, columns), score.points)
    }));
    entries.sort();
    entries
}

/// The points of the board that ranks `keep` or so, and every board that has as many.
fn brute_force(
    dictionary: &Dictionary,
    rules: Rules,
    size: Size,
    keep: usize,
) -> (u64, Vec<Entry>) {
    let alphabet: Vec<_> = dictionary.alphabet().collect();
    let (cells, base) = ((size.0 * size.1) as u32, alphabet.len());
    let letters =
        |number: usize| Vec::from_iter((0..cells).map(|at| alphabet[number / base.pow(at) % base]));
    let mut scorer = Scorer::new(&Solver::new(dictionary).rules(rules));
    let mut scores = Vec::from_iter((0..base.pow(cells)).map(|number| {
        // Spaced, so that Q and U stay two tiles.
        let text: String = letters(number).iter().flat_map(|&letter| [letter, ' ']).collect();
        (scorer.score_text(&text, Some(size)).unwrap().points, number)
    }));
    scores.sort_unstable();
    let floor = scores[scores.len().saturating_sub(keep)].0;
    let kept = scores.iter().filter(|&&(points, _)| points >= floor);
    let kept = kept.map(|&(points, number)| entry(&letters(number), size, points));
    (floor, Vec::from_iter(BTreeSet::from_iter(kept)))
}

fn assert_exact(dictionary: &Dictionary, rules: Rules, size: Size, keep: usize, shards: usize) {
    let (floor, expected) = brute_force(dictionary, rules, size, keep);
    let case = format!("{size:?} from {floor} under {rules:?}");
    let prover = Prover::new(&Solver::new(dictionary).rules(rules), size).threads(1);
    let mut sharded = Vec::from_iter((1..=shards).flat_map(|number| {
        entries(&prover.clone().min_points(floor).shard(number, shards).threads(1 + number % 2))
    }));
    sharded.sort();
    assert!(sharded == expected, "{case} in {shards} shards");

    let best = expected[expected.len() - 1].0;
    let ties = &expected[expected.partition_point(|&(points, _)| points < best)..];
    assert!(entries(&prover) == ties, "the best of {case}");
    assert!(proof(&prover.min_points(best + 1)).is_empty(), "beyond the best of {case}");
}

#[test]
fn it_finds_what_scoring_every_board_finds() {
    let mut random = Random::new(14);
    let shapes: [(Size, &[&str]); 9] = [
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
    let mut games = Rules::ALL.iter().copied().filter(|&rules| rules != Rules::RUZZLE).cycle();
    for (size, pieces) in shapes {
        for rules in games.by_ref().take(if size.0 * size.1 <= 6 { 6 } else { 2 }) {
            // Long words of few letters would have too many paths for a quick test.
            let cells = size.0 * size.1;
            let longest = if cells < 9 { cells + 1 } else { 6 };
            let words: Vec<_> =
                (0..5 + random.below(120)).map(|_| random.text(pieces, longest)).collect();
            let rules = match random.below(4) {
                0 => rules.min_length(1 + random.below(5)),
                1 => rules.plain_q(random.below(2) == 0),
                _ => rules,
            };
            let rules =
                rules.diagonals(random.below(3) > 0).wrap(cells < 9 && random.below(3) == 0);
            let (keep, shards) = (random.pick(&[10, 200, 3_000]), random.pick(&[1, 1, 2, 5]));
            assert_exact(&Dictionary::from_words(words).unwrap(), rules, size, keep, shards);
        }
    }
}

#[test]
fn sixteen_cells_are_exact() {
    let words = ["aba", "abba", "baab", "ababa", "bbabb", "aaabaaa", "abbbbbba", "aabbaabbaa"];
    let rules = Rules::SUPER.min_length(3).diagonals(false);
    assert_exact(&Dictionary::from_words(words).unwrap(), rules, (4, 4), 500, 2);
}

#[test]
fn an_alphabet_may_be_wider_than_the_kernel_takes() {
    let mut random = Random::new(2);
    let letters = Vec::from_iter(('a'..='m').chain('а'..='я').map(String::from));
    let pieces = Vec::from_iter(letters.iter().map(String::as_str));
    let dictionary = Dictionary::from_words((0..9_000).map(|_| random.text(&pieces, 3))).unwrap();
    assert_eq!(dictionary.alphabet().count(), 45);
    assert_exact(&dictionary, Rules::SQUAREDLE.min_length(1), (1, 3), 500, 3);
}

#[test]
fn shards_may_outnumber_the_boards() {
    let dictionary = Dictionary::from_words(["tee", "tet", "tete"]).unwrap();
    assert_exact(&dictionary, Rules::BOGGLE, (2, 2), 16, 25);
}

#[test]
fn excluded_words_do_not_score() {
    let dictionary = Dictionary::from_words(["eat", "tea", "sat", "seat", "teas", "sets"]).unwrap();
    assert_exact(&dictionary.without(["tea", "sets"]).unwrap(), Rules::BOGGLE, (2, 3), 100, 1);
}

#[test]
fn what_it_cannot_prove_is_refused_by_name() {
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
        let error = prover.run(|_, _| ControlFlow::Continue(())).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_watcher_can_stop_a_long_proof_and_keep_what_was_found() {
    let prover = Prover::new(&Solver::new(&Dictionary::common()), (4, 4)).threads(2);
    let mut seen = 0;
    let outcome = prover.run(|share, best| {
        assert!((0.0..1.0).contains(&share));
        best.map_or(ControlFlow::Continue(()), |(_, score)| {
            seen = score.points;
            ControlFlow::Break(())
        })
    });
    assert!(outcome.unwrap().break_value().unwrap()[0].1.points >= seen);
}

#[test]
fn a_panic_in_the_watcher_ends_the_threads() {
    let prover = Prover::new(&Solver::new(&Dictionary::common()), (4, 4)).min_points(2_000);
    let run = || prover.threads(2).run(|_, _| panic!("the watcher gave up"));
    assert!(panic::catch_unwind(AssertUnwindSafe(run)).is_err());
}
