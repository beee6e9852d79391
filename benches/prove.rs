//! Proofs against scoring boards, with the `common` dictionary on one core.

mod support;

use std::ops::ControlFlow;

use gridwords::{Board, Dictionary, Generator, Optimizer, Prover, Score, Scorer, Solver};
use support::compare;

const DICE_BOARDS: usize = 200_000;

fn main() {
    let solver = Solver::new(&Dictionary::common());
    let prover = |size| Prover::new(&solver, size).threads(1);
    let mut scorer = Scorer::new(&solver);

    let best = proof(&prover((2, 2)))[0].1.points;
    compare(
        "The best 2x2",
        5,
        1,
        &mut [
            ("Prover", &mut || assert_eq!(proof(&prover((2, 2)))[0].1.points, best)),
            ("scoring every board", &mut || {
                let scores = (0..26u32.pow(4)).map(|number| {
                    let letter = |cell| char::from(b'a' + (number / 26u32.pow(cell) % 26) as u8);
                    let text = format!("{} {}/{} {}", letter(0), letter(1), letter(2), letter(3));
                    scorer.score_text(&text, None).unwrap().points
                });
                assert_eq!(scores.max(), Some(best));
            }),
        ],
    );

    // A proof costs more as its threshold falls, so each takes the best that a search finds.
    let [small, middling, large] = [(3, 3), (3, 4), (4, 4)].map(|size| {
        let optimizer = Optimizer::new(&solver, 1).size(size).steps(500_000);
        optimizer.run(|_, _| ControlFlow::Continue(())).unwrap()[0].1.points
    });
    let shard = |size, points, count| {
        let boards = proof(&prover(size).min_points(points).shard(1, count));
        assert!(boards.iter().all(|(board, _)| solver.boggle(board).unwrap().points() >= points));
    };
    let mut dice = Generator::new(&solver, 1);
    let boards: Vec<_> = (0..DICE_BOARDS).map(|_| dice.board().unwrap()).collect();
    let mut total = || boards.iter().map(|it| scorer.score(it).unwrap().points).sum::<u64>();
    let points = total();
    compare(
        "Larger proofs",
        3,
        1,
        &mut [
            ("scoring 200,000 dice boards", &mut || assert_eq!(total(), points)),
            ("the best 3x3", &mut || assert!(proof(&prover((3, 3)))[0].1.points >= small)),
            ("3x4, a shard of 100", &mut || shard((3, 4), middling, 100)),
            ("4x4, a shard of 100,000", &mut || shard((4, 4), large, 100_000)),
        ],
    );
}

fn proof(prover: &Prover) -> Vec<(Board, Score)> {
    prover.run(|_, _| ControlFlow::Continue(())).unwrap().continue_value().unwrap()
}
