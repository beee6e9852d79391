//! Proving the best board against scoring boards one by one. Everything that is timed uses the
//! `common` dictionary and one core.

mod support;

use std::ops::ControlFlow;

use gridwords::{Board, Dictionary, Generator, Optimizer, Prover, Score, Scorer, Solver};
use support::{Runs, compare};

/// Rows and columns.
type Size = (usize, usize);

fn main() {
    let solver = Solver::new(&Dictionary::common());
    let mut scorer = Scorer::new(&solver);
    compare_proof_with_scoring_every_board(&solver, &mut scorer);
    time_larger_proofs(&solver, &mut scorer);
}

fn compare_proof_with_scoring_every_board(solver: &Solver, scorer: &mut Scorer) {
    let best = best_by_proof(solver, (2, 2));
    compare(
        "The best 2x2",
        Runs { rounds: 5, items: 1 },
        &mut [
            ("Prover", &mut || assert_eq!(best_by_proof(solver, (2, 2)), best)),
            ("scoring every board", &mut || assert_eq!(best_of_every_2x2(scorer), best)),
        ],
    );
}

fn best_of_every_2x2(scorer: &mut Scorer) -> u64 {
    let mut best = 0;
    for number in 0..26_u32.pow(4) {
        // The letters are the four digits of the number in base 26.
        let letter = |cell| char::from(b'a' + (number / 26_u32.pow(cell) % 26) as u8);
        let text = format!("{} {}/{} {}", letter(0), letter(1), letter(2), letter(3));
        best = best.max(scorer.score_text(&text, None).unwrap().points);
    }
    best
}

fn time_larger_proofs(solver: &Solver, scorer: &mut Scorer) {
    // A proof costs more as its threshold falls, so a shard's is the best that a search can find.
    let best_3x3 = best_by_search(solver, (3, 3));
    let best_3x4 = best_by_search(solver, (3, 4));
    let best_4x4 = best_by_search(solver, (4, 4));

    let mut generator = Generator::new(solver, 1);
    let boards: Vec<_> = (0..200_000).map(|_| generator.board().unwrap()).collect();
    let points = total_points(scorer, &boards);
    compare(
        "Larger proofs",
        Runs { rounds: 3, items: 1 },
        &mut [
            ("scoring 200,000 dice boards", &mut || {
                assert_eq!(total_points(scorer, &boards), points)
            }),
            ("the best 3x3", &mut || assert!(best_by_proof(solver, (3, 3)) >= best_3x3)),
            ("3x4, a shard of 100", &mut || prove_first_shard(solver, (3, 4), best_3x4, 100)),
            ("4x4, a shard of 100,000", &mut || {
                prove_first_shard(solver, (4, 4), best_4x4, 100_000)
            }),
        ],
    );
}

fn total_points(scorer: &mut Scorer, boards: &[Board]) -> u64 {
    boards.iter().map(|board| scorer.score(board).unwrap().points).sum()
}

fn best_by_search(solver: &Solver, size: Size) -> u64 {
    let optimizer = Optimizer::new(solver, 1).size(size).steps(500_000);
    let (_, score) = optimizer.run(|_, _| ControlFlow::Continue(())).unwrap()[0];
    score.points
}

fn best_by_proof(solver: &Solver, size: Size) -> u64 {
    let (_, score) = prove_on_one_core(Prover::new(solver, size))[0];
    score.points
}

fn prove_first_shard(solver: &Solver, size: Size, threshold: u64, shard_count: usize) {
    let prover = Prover::new(solver, size).min_points(threshold).shard(1, shard_count);
    for (board, _) in prove_on_one_core(prover) {
        assert!(solver.boggle(&board).unwrap().points() >= threshold);
    }
}

fn prove_on_one_core(prover: Prover) -> Vec<(Board, Score)> {
    prover.threads(1).run(|_, _| ControlFlow::Continue(())).unwrap().continue_value().unwrap()
}
