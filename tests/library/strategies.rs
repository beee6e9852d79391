//! What the property tests share: proptest's settings, and strategies for rules, boards and words.
//!
//! A property test gives [`for_all`] a strategy and a check. If the check fails, proptest shrinks
//! the input by dropping words, rows and columns, and by moving each choice towards the start of
//! its list. So list the plainest choice first.
//!
//! The seed is fixed, so every run tries the same inputs and a failure always comes back. Each step
//! of shrinking prints its own panic. The one to read is the last, which ends with `shrunk input`.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fmt::Debug;

use gridwords::Rules;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{Config, RngSeed, TestError, TestRunner};

use crate::brute_force::Moves;

/// Settings to try `count` inputs.
pub(crate) fn cases(count: u32) -> Config {
    Config {
        cases: count,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        // The default is four steps for each case, which is too few to shrink a list of words.
        max_shrink_iters: 100_000,
        // In milliseconds.
        max_shrink_time: 60_000,
        ..Config::default()
    }
}

/// Calls `check` with inputs from `strategy`. If it panics, this fails with the shrunk input.
///
/// Unlike the `proptest!` macro, this lets `check` change local variables. Tests use that to count
/// their interesting cases, so that they cannot pass merely because no board had any words.
#[track_caller]
pub(crate) fn for_all<S: Strategy>(config: Config, strategy: S, check: impl FnMut(S::Value)) {
    let check = RefCell::new(check);
    let outcome = TestRunner::new(config).run(&strategy, |input| {
        check.borrow_mut()(input);
        Ok(())
    });
    match outcome {
        Ok(()) => {}
        Err(TestError::Fail(reason, input)) => panic!("{reason}\nshrunk input: {input:?}"),
        Err(TestError::Abort(reason)) => panic!("{reason}"),
    }
}

/// One value of `strategy`, the same in every run. It is for an input too large to shrink.
pub(crate) fn sample<S: Strategy>(strategy: S) -> S::Value {
    strategy.new_tree(&mut TestRunner::new(cases(1))).unwrap().current()
}

/// One of `choices`. Unlike `select`, this takes a slice that is not `'static`.
pub(crate) fn one_of<T: Clone + Debug + 'static>(
    choices: &[T],
) -> impl Strategy<Value = T> + use<T> {
    select(choices.to_vec())
}

/// From 1 to `most` of `pieces`, joined. A piece that is listed twice is twice as likely.
pub(crate) fn text(pieces: &[&'static str], most: usize) -> impl Strategy<Value = String> + use<> {
    vec(one_of(pieces), 1..=most).prop_map(|pieces| pieces.concat())
}

/// The distinct words among about `usual_count` draws of `word`.
///
/// The count varies from 1 to twice that, because a list cannot shrink below its least length.
pub(crate) fn word_list(
    word: impl Strategy<Value = String>,
    usual_count: usize,
) -> impl Strategy<Value = BTreeSet<String>> {
    vec(word, 1..=2 * usual_count).prop_map(BTreeSet::from_iter)
}

/// Rows of `cells` as the text of a board, such as `a[th]/.e/`. Each side is from 1 to
/// `longest_side`.
///
/// This fills the largest square and keeps some of its rows and columns. Shrinking can then drop
/// any row or column and leave the other cells as they were.
pub(crate) fn board_text(
    cells: &[&'static str],
    longest_side: usize,
) -> impl Strategy<Value = String> + use<> {
    let kept = || subsequence(Vec::from_iter(0..longest_side), 1..=longest_side);
    let square = vec(vec(one_of(cells), longest_side), longest_side);
    (kept(), kept(), square).prop_map(|(rows, columns, square)| {
        let mut text = String::new();
        for row in rows {
            for &column in &columns {
                text += square[row][column];
            }
            text += "/";
        }
        text
    })
}

/// Any of the 16 ways to set the rules of movement. It shrinks towards [`Moves::USUAL`].
pub(crate) fn moves() -> impl Strategy<Value = Moves> {
    // A `bool` shrinks to false, so each one stands for a change from the usual.
    any::<[bool; 4]>().prop_map(|[no_diagonals, wrap, reuse, no_backwards]| Moves {
        diagonals: !no_diagonals,
        wrap,
        reuse,
        backwards: !no_backwards,
    })
}

/// A preset with its movement changed. In a failure this prints far more briefly than [`Rules`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Variant {
    preset: &'static str,
    pub(crate) moves: Moves,
}

impl Variant {
    pub(crate) fn rules(self) -> Rules {
        self.moves.apply(self.preset.parse().unwrap())
    }
}

/// One of `presets`, with any movement.
pub(crate) fn variant(presets: &[Rules]) -> impl Strategy<Value = Variant> + use<> {
    let names: Vec<_> = presets.iter().map(Rules::name).collect();
    (select(names), moves()).prop_map(|(preset, moves)| Variant { preset, moves })
}
