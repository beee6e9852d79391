//! Scoring boards with each kernel that this machine can run against solving them with a `Solver`,
//! and the cost of the index that the kernels need. Everything uses the `english` dictionary and one core.

mod support;

use std::ops::ControlFlow;

use gridwords::{Board, Dictionary, Generator, Optimizer, Rules, Scorer, Solver};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use support::{Contender, Runs, compare};

const BOARDS: u32 = 2_000;

fn main() {
    let dictionary = Dictionary::english();
    let solver = Solver::new(&dictionary);
    compare_scorer_with_solver(&solver);
    compare_indexing_with_listing(&dictionary, &solver);
}

fn compare_scorer_with_solver(solver: &Solver) {
    let mut generator = Generator::new(solver, 1);
    let workloads = [
        // After 200 changes nothing is left of the first board.
        ("random 4x4", variations_of("aaaaaaaaaaaaaaaa", 200)),
        ("dice 4x4", (0..BOARDS).map(|_| generator.board().unwrap()).collect()),
        ("rich 4x4", variations_of("perslatgsineters", 2)),
        ("rich 5x5", variations_of("ligdrmanesietildsracsepes", 2)),
    ];
    for (name, boards) in &workloads {
        compare_on(name, solver, Scorer::for_each_kernel(solver), boards);
    }

    let solver = solver.clone().rules(Rules::WORD_SEARCH);
    let mut generator = Generator::new(&solver, 1);
    let grids: Vec<Board> = (0..BOARDS).map(|_| generator.board().unwrap()).collect();
    // A word search uses no kernel.
    compare_on("word search 12x12", &solver, vec![("Scorer", Scorer::new(&solver))], &grids);
}

fn compare_on(name: &str, solver: &Solver, scorers: Vec<(&str, Scorer)>, boards: &[Board]) {
    let points = points_by_solver(solver, boards);
    let mut by_scorers = Vec::new();
    for (name, mut scorer) in scorers {
        by_scorers.push((name, move || assert_eq!(points_by_scorer(&mut scorer, boards), points)));
    }
    let mut by_solver = || assert_eq!(points_by_solver(solver, boards), points);

    let mut contenders: Vec<Contender<'_>> = Vec::new();
    for (name, work) in &mut by_scorers {
        contenders.push((name, work));
    }
    contenders.push(("Solver", &mut by_solver));
    compare(&format!("One board: {name}"), Runs { rounds: 7, items: BOARDS }, &mut contenders);
}

fn points_by_scorer(scorer: &mut Scorer, boards: &[Board]) -> u64 {
    boards.iter().map(|board| scorer.score(board).unwrap().points).sum()
}

fn points_by_solver(solver: &Solver, boards: &[Board]) -> u64 {
    boards.iter().map(|board| solver.boggle(board).unwrap().points()).sum()
}

/// Boards that are each made from `start` by putting a random letter in a random cell, `changes`
/// times over.
fn variations_of(start: &str, changes: usize) -> Vec<Board> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut boards = Vec::new();
    for _ in 0..BOARDS {
        let mut letters = start.as_bytes().to_vec();
        for _ in 0..changes {
            let letter = b'a' + (rng.next_u32() % 26) as u8;
            let cell = rng.next_u32() as usize % start.len();
            letters[cell] = letter;
        }
        boards.push(str::from_utf8(&letters).unwrap().parse().unwrap());
    }
    boards
}

fn compare_indexing_with_listing(dictionary: &Dictionary, solver: &Solver) {
    // An optimiser builds the index first, so a search of one step does little else.
    let one_step = Optimizer::new(solver, 1).threads(1).steps(1);
    compare(
        "Indexing",
        Runs { rounds: 15, items: 1 },
        &mut [
            ("listing the words", &mut || {
                assert_eq!(dictionary.words().count(), dictionary.word_count());
            }),
            ("building the index", &mut || {
                let (board, score) = &one_step.run(|_, _| ControlFlow::Continue(())).unwrap()[0];
                assert_eq!(score.points, solver.boggle(board).unwrap().points());
            }),
        ],
    );
}
