//! The scorer, which sends each puzzle to the quickest engine that can take it.

use std::fmt;
use std::sync::Arc;

use super::Score;
use super::bags::BagEngine;
use super::boards::BoardEngine;
use crate::board::{Board, Syntax};
use crate::error::Result;
use crate::index::RankSet;
use crate::puzzle::Puzzle;
use crate::rules::NextCell;
use crate::rules::Scoring;
use crate::search::{Solution, Solver};
use crate::text::WordBuffer;

/// Walking a board costs about one unit for each cell and each word found. After a
/// unit for this many words of the dictionary, more boards are likely to repay an index.
const DICTIONARY_WORDS_PER_UNIT: usize = 10;

/// Totals or lists puzzle after puzzle many times faster than a [`Solver`], with the same results.
///
/// It indexes the dictionary once it has been given enough to repay that.
/// Clones share the index, so give each thread a clone.
#[derive(Clone)]
pub struct Scorer {
    solver: Solver,
    engines: Engines,
    /// How much more searching to do before indexing.
    patience: usize,
    /// The places of the words last listed, among an index's texts or among `searched`.
    ranks: RankSet,
    searched: WordBuffer,
    /// The last board read from text, kept for its memory.
    spare: Option<Board>,
}

#[derive(Clone)]
struct Engines {
    boards: BoardEngine,
    bags: BagEngine,
}

impl Engines {
    fn list(
        &mut self,
        solver: &Solver,
        puzzle: &Puzzle,
        is_due: bool,
        ranks: &mut RankSet,
    ) -> Option<&WordBuffer> {
        match puzzle.game.next_cell {
            NextCell::Neighbour if puzzle.centres.is_empty() => {
                self.boards.list(solver, &puzzle.board, is_due, ranks)
            }
            NextCell::Any => self.bags.list(&solver.dictionary, puzzle, is_due, ranks),
            _ => None,
        }
    }
}

impl Scorer {
    /// A scorer with the dictionary, rules and step budget of `solver`.
    pub fn new(solver: &Solver) -> Self {
        Self {
            solver: solver.clone(),
            engines: Engines { boards: BoardEngine::new(), bags: BagEngine::default() },
            patience: solver.dictionary.stored_words() / DICTIONARY_WORDS_PER_UNIT,
            ranks: RankSet::default(),
            searched: WordBuffer::default(),
            spare: None,
        }
    }

    /// The totals of a board.
    pub fn score(&mut self, board: &Board) -> Result<Score> {
        if let Some(score) = self.score_in_kernel(board) {
            return Ok(score);
        }
        let solution = self.solver.boggle(board)?;
        spend(&mut self.patience, &solution);
        Ok(Score { points: solution.points(), words: solution.words().len() })
    }

    /// Reads a board and scores it, which is quicker than making a [`Board`] for each.
    ///
    /// `size` gives its rows and columns, as for [`Board::parse_sized`].
    pub fn score_text(&mut self, text: &str, size: Option<(usize, usize)>) -> Result<Score> {
        let mut board = self.spare.take().unwrap_or_else(|| Board::empty(1));
        Syntax::new(&self.solver.rules, size).parse_into(text, &mut board)?;
        let score = self.score(&board);
        self.spare = Some(board);
        score
    }

    /// The words of a puzzle in byte order, without the work of finding their paths and points.
    pub fn words(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<impl ExactSizeIterator<Item = &str> + use<'_>> {
        let Self { solver, engines, patience, ranks, searched, .. } = self;
        let mut puzzle = solver.prepare(puzzle);
        let texts = match engines.list(solver, &puzzle, *patience == 0, ranks) {
            Some(texts) => texts,
            None => {
                // Any path will do, and the best ones can take far longer to find.
                Arc::make_mut(&mut puzzle).rules.scoring = Scoring::ONE_A_WORD;
                let solution = solver.for_puzzle(&puzzle).solve_prepared(&puzzle)?;
                spend(patience, &solution);
                *searched = WordBuffer::default();
                solution.words().iter().try_for_each(|word| searched.push(word.text()))?;
                ranks.fill(0..searched.len() as u32, searched.len());
                searched
            }
        };
        Ok(ranks.sorted().iter().map(|&rank| texts.get(rank as usize)))
    }

    /// As [`Solver::solve`].
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        let Self { solver, engines, patience, ranks, .. } = self;
        let adopted = solver.prepare(puzzle);
        if !has_scoring_bonus(&adopted.board, adopted.scoring())
            && let Some(texts) = engines.list(solver, &adopted, *patience == 0, ranks)
        {
            return Ok(solver.solution_from_words(
                &adopted,
                ranks.sorted().iter().map(|&rank| texts.get(rank as usize)),
            ));
        }
        solver.solve(puzzle).inspect(|solution| spend(patience, solution))
    }

    /// Indexes at the first puzzle, for a caller who knows that many will follow.
    pub(crate) fn index_at_once(self) -> Self {
        Self { patience: 0, ..self }
    }

    fn score_in_kernel(&mut self, board: &Board) -> Option<Score> {
        if has_scoring_bonus(board, self.solver.rules.scoring) {
            return None;
        }
        self.engines.boards.score(&self.solver, board, self.patience == 0)
    }
}

fn has_scoring_bonus(board: &Board, scoring: Scoring) -> bool {
    board.has_bonus() && scoring.depends_on_path()
}

fn spend(patience: &mut usize, searched: &Solution) {
    *patience = patience.saturating_sub(searched.board().cell_count() + searched.words().len());
}

impl fmt::Debug for Scorer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("solver", &self.solver).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use rand_chacha::ChaCha8Rng;
    use rand_chacha::rand_core::{Rng, SeedableRng};

    use super::*;
    use crate::bulk::kernel::Kernel;
    use crate::{Dictionary, Rules};

    fn scorers(solver: &Solver) -> [Scorer; 2] {
        let fastest = Scorer::new(solver).index_at_once();
        let mut portable = fastest.clone();
        portable.engines.boards.kernel = Kernel::Portable;
        [portable, fastest]
    }

    fn walked(solver: &Solver, board: &Board) -> Score {
        let solution = solver.boggle(board).unwrap();
        Score { points: solution.points(), words: solution.words().len() }
    }

    #[test]
    fn both_kernels_take_every_usual_board_and_agree_with_the_walk() {
        let tiles: Vec<_> =
            "e e e a a i o s s t t r n l d u c p z q [q] [th] [ing] . é".split(' ').collect();
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let mut pick = |count: usize| rng.next_u32() as usize % count;
        let variants = [
            Rules::BOGGLE.wrap(true),
            Rules::BIG.reuse(true),
            Rules::RUZZLE.diagonals(false).min_length(1),
        ];
        for rules in Rules::ALL.iter().filter(|rules| !rules.is_straight()).chain(&variants) {
            let solver = Solver::new(&Dictionary::common()).rules(*rules);
            let mut scorers = scorers(&solver);
            for _ in 0..150 {
                let size = (1 + pick(6), 1 + pick(7));
                let cells: Vec<_> =
                    (0..size.0 * size.1).map(|_| tiles[pick(tiles.len())]).collect();
                let board = Board::parse_sized(&cells.concat(), rules, size).unwrap();
                let expected = Some(walked(&solver, &board));
                for scorer in &mut scorers {
                    assert_eq!(scorer.score_in_kernel(&board), expected, "{board} under {rules:?}");
                }
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[test]
    fn the_vector_kernel_is_chosen_where_it_can_run() {
        assert_eq!(Kernel::detect() != Kernel::Portable, is_x86_feature_detected!("avx2"));
    }

    #[test]
    fn a_board_that_would_overrun_the_queue_goes_to_the_walk() {
        let solver = Solver::new(
            &Dictionary::from_words((1..=40).map(|length| "a".repeat(length))).unwrap(),
        );
        for mut scorer in scorers(&solver) {
            for side in [4, 6, 8] {
                let board = "a".repeat(side * side).parse().unwrap();
                assert_eq!(scorer.score_in_kernel(&board), None);
                assert_eq!(scorer.score(&board).unwrap().words, (side * side).min(40) - 2);
            }
            assert_eq!(scorer.score_in_kernel(&"aa/aa".parse().unwrap()).unwrap().words, 2);
        }
    }

    #[test]
    fn only_the_rarest_letters_of_a_long_alphabet_need_the_walk() {
        let words = ('а'..='я').flat_map(|letter| [format!("{letter}от"), format!("кот{letter}")]);
        let solver = Solver::new(&Dictionary::from_words(words).unwrap());
        for mut scorer in scorers(&solver) {
            let (usual, rare) = ("ко/та".parse().unwrap(), "ко/тя".parse().unwrap());
            assert_eq!(scorer.score_in_kernel(&usual), Some(walked(&solver, &usual)));
            assert_eq!(scorer.score_in_kernel(&rare), None);
            assert_eq!(scorer.score(&rare).unwrap().words, 3);
        }
    }

    #[test]
    fn words_are_counted_afresh_when_the_board_number_wraps() {
        let solver = Solver::new(&Dictionary::from_words(["cat", "dog"]).unwrap());
        let [cat, dog] = ["ca/t.", "do/g."].map(|text| text.parse::<Board>().unwrap());
        let mut scorer = Scorer::new(&solver).index_at_once();
        for number in 0..140_000 {
            let board = if number % 65_535 == 7 { &cat } else { &dog };
            assert_eq!(scorer.score_in_kernel(board).unwrap().words, 1);
        }
    }

    #[test]
    fn the_index_waits_until_it_is_worth_making() {
        let mut scorer = Scorer::new(&Solver::new(&Dictionary::common()));
        let board = "perslatgsineters".parse().unwrap();
        scorer.score(&board).unwrap();
        assert_eq!(scorer.score_in_kernel(&board), None);
        (0..100).for_each(|_| drop(scorer.score(&board)));
        assert!(scorer.score_in_kernel(&board).is_some());
    }
}
