//! The bulk kernel against the FST walk, with the `english` dictionary on one core.

mod support;

use std::ops::ControlFlow;

use gridwords::{Board, Dictionary, Generator, Optimizer, Scorer, Solver};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use support::compare;

const BOARDS: u32 = 2_000;

fn main() {
    let solver = Solver::new(&Dictionary::english());
    let mut dice = Generator::new(&solver, 1);
    let workloads = [
        ("random 4x4", varied("aaaaaaaaaaaaaaaa", 200)),
        ("dice 4x4", (0..BOARDS).map(|_| dice.board().unwrap()).collect()),
        ("rich 4x4", varied("perslatgsineters", 2)),
        ("rich 5x5", varied("ligdrmanesietildsracsepes", 2)),
    ];
    let mut scorer = Scorer::new(&solver);
    for (name, boards) in &workloads {
        let walk =
            || boards.iter().map(|board| solver.boggle(board).unwrap().points()).sum::<u64>();
        let points = walk();
        compare(
            &format!("One board: {name}"),
            7,
            BOARDS,
            &mut [
                ("Scorer", &mut || {
                    assert_eq!(
                        boards.iter().map(|board| scorer.score(board).unwrap().points).sum::<u64>(),
                        points
                    );
                }),
                ("Solver", &mut || assert_eq!(walk(), points)),
            ],
        );
    }

    // An optimiser indexes at once, so a search of one step is little else.
    let one_step = Optimizer::new(&solver, 1).threads(1).steps(1);
    let dictionary = Dictionary::english();
    compare(
        "Indexing",
        15,
        1,
        &mut [
            ("listing the words", &mut || {
                assert_eq!(dictionary.words().count(), dictionary.word_count())
            }),
            ("building the index", &mut || {
                let (board, score) = &one_step.run(|_, _| ControlFlow::Continue(())).unwrap()[0];
                assert_eq!(score.points, solver.boggle(board).unwrap().points());
            }),
        ],
    );
}

/// Boards made from `start` by putting a random letter in a random cell `changes` times.
fn varied(start: &str, changes: usize) -> Vec<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut board = |_| {
        let mut letters = start.as_bytes().to_vec();
        for _ in 0..changes {
            letters[rng.next_u32() as usize % start.len()] = b'a' + (rng.next_u32() % 26) as u8;
        }
        str::from_utf8(&letters).unwrap().parse().unwrap()
    };
    (0..BOARDS).map(&mut board).collect()
}
