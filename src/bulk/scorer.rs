//! The scorer, which sends each board to the quickest engine that can take it.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Score;
use super::kernel::{Frontier, Kernel};
use super::layout::{Layout, SLOTS};
use crate::board::{Board, Syntax};
use crate::error::Result;
use crate::index::{Index, LetterSets, RankSet};
use crate::letters::Fold;
use crate::puzzle::{Puzzle, Step};
use crate::rules::Scoring;
use crate::search::{Solution, Solver, Word};
use crate::text::Packed;

/// Walking a board costs about one unit for each cell and each word found. After a
/// unit for this many words of the dictionary, more boards are likely to repay an index.
const DICTIONARY_WORDS_PER_UNIT: usize = 10;

/// Totals or lists puzzle after puzzle many times faster than a [`Solver`], with the same results.
///
/// It indexes the dictionary once it has been given enough to repay that.
/// Clones share the index, so give each thread a clone.
pub struct Scorer {
    solver: Solver,
    kernel: Kernel,
    /// `None` inside if the dictionary cannot be indexed.
    index: Arc<OnceLock<Option<Index>>>,
    /// For cubes, and for bees.
    letter_sets: Arc<[OnceLock<Option<LetterSets>>; 2]>,
    /// How much more walking to do before indexing.
    patience: usize,
    workspace: Option<(Layout, Frontier)>,
    /// The last board read from text, kept for its memory.
    spare: Option<Board>,
    list: List,
}

/// The words last listed, and the memory that it took to find them.
#[derive(Default)]
struct List {
    /// Their places among the texts of an index, or among `searched`.
    ranks: Vec<u32>,
    searched: Packed,
    unsorted: Vec<u32>,
    set: RankSet,
}

impl Scorer {
    /// A scorer with the dictionary, rules and step budget of `solver`.
    pub fn new(solver: &Solver) -> Self {
        Self {
            solver: solver.clone(),
            kernel: Kernel::detect(),
            index: Arc::default(),
            patience: solver.dictionary.stored_words() / DICTIONARY_WORDS_PER_UNIT,
            workspace: None,
            spare: None,
            letter_sets: Arc::default(),
            list: List::default(),
        }
    }

    /// The totals of a board.
    pub fn score(&mut self, board: &Board) -> Result<Score> {
        if let Some(score) = self.score_in_kernel(board) {
            return Ok(score);
        }
        let solution = self.solver.boggle(board)?;
        self.note_search(&solution);
        Ok(Score { points: solution.points(), words: solution.words().len() })
    }

    /// The words of a puzzle in byte order, without the work of finding their paths and points.
    pub fn words(
        &mut self,
        puzzle: &Puzzle,
    ) -> Result<impl ExactSizeIterator<Item = &str> + use<'_>> {
        let puzzle = self.solver.adopt(puzzle);
        let texts = if self.list_in_kernel(&puzzle).is_some() {
            self.index.get().and_then(Option::as_ref).map(|index| &index.texts)
        } else if self.list_by_letters(&puzzle).is_some() {
            self.letter_sets[usize::from(puzzle.movement().reuse)]
                .get()
                .and_then(Option::as_ref)
                .map(|sets| &sets.texts)
        } else {
            self.list_by_search(Arc::unwrap_or_clone(puzzle))?;
            None
        };
        let texts = texts.unwrap_or(&self.list.searched);
        Ok(self.list.ranks.iter().map(|&rank| texts.get(rank as usize)))
    }

    /// As [`Solver::solve`]. It is quicker for cubes and bees.
    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        let adopted = self.solver.adopt(puzzle);
        if self.list_by_letters(&adopted).is_some()
            && let Some(Some(sets)) = self.letter_sets[usize::from(adopted.movement().reuse)].get()
        {
            let word = |&rank: &u32| Word::of_single_tiles(sets.texts.get(rank as usize), &adopted);
            let words = self.list.ranks.iter().map(word).collect();
            return Ok(Solution::new(adopted, words, &self.solver));
        }
        self.solver.solve(puzzle).inspect(|solution| self.note_search(solution))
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

    /// Indexes at the first board, for a caller who knows that many will follow.
    pub(crate) fn impatient(self) -> Self {
        Self { patience: 0, ..self }
    }

    fn note_search(&mut self, solution: &Solution) {
        self.patience =
            self.patience.saturating_sub(solution.board().cell_count() + solution.words().len());
    }

    fn score_in_kernel(&mut self, board: &Board) -> Option<Score> {
        if board.has_bonus() && self.solver.rules.scoring.depends_on_path() {
            return None;
        }
        let (index, layout, frontier, _) = self.lay_out(board)?;
        frontier.score(index, layout)
    }

    fn list_in_kernel(&mut self, puzzle: &Puzzle) -> Option<()> {
        (puzzle.step() == Step::Neighbour && puzzle.centres.is_empty()).then_some(())?;
        let (index, layout, frontier, list) = self.lay_out(&puzzle.board)?;
        list.set.sort(frontier.ranks(index, layout)?, index.texts.len(), &mut list.ranks);
        Some(())
    }

    fn list_by_letters(&mut self, puzzle: &Puzzle) -> Option<()> {
        let (board, list) = (&puzzle.board, &mut self.list);
        // The index has the dictionary's words, so the puzzle must admit those.
        let admits_all = puzzle.plurals || self.solver.dictionary.drops_plurals();
        let is_plain = puzzle.step() == Step::AnyCell
            && admits_all
            && board.tiles().all(|tile| tile.len() <= 1);
        let (dictionary, may_repeat) = (&self.solver.dictionary, puzzle.movement().reuse);
        let sets = &self.letter_sets[usize::from(may_repeat)];
        (is_plain && (self.patience == 0 || sets.get().is_some())).then_some(())?;
        let build = || LetterSets::build(dictionary, may_repeat, puzzle.min_length()).ok();
        let sets = sets.get_or_init(build).as_ref()?;
        sets.find(
            board.letters(),
            board.letters_of(*puzzle.centres.first()?)[0],
            &mut list.unsorted,
        )?;
        list.set.sort(list.unsorted.iter().copied(), sets.texts.len(), &mut list.ranks);
        Some(())
    }

    fn list_by_search(&mut self, mut puzzle: Puzzle) -> Result<()> {
        // Any path will do, and the best ones can take far longer to find.
        puzzle.rules.scoring = Scoring::ONE_A_WORD;
        let solution = self.solver.for_puzzle(&puzzle).solve_adopted(&Arc::new(puzzle))?;
        self.note_search(&solution);
        self.list.ranks = (0..solution.words().len() as u32).collect();
        self.list.searched = Packed::default();
        solution.words().iter().try_for_each(|word| self.list.searched.push(word.text()))
    }

    /// Makes `board` ready for the kernel, if that can take it and the index is worth having.
    #[inline]
    fn lay_out(&mut self, board: &Board) -> Option<(&Index, &Layout, &mut Frontier, &mut List)> {
        let Solver { dictionary, rules, .. } = &self.solver;
        if board.cell_count() > SLOTS || rules.is_straight {
            return None;
        }
        if self.patience > 0 && self.index.get().is_none() {
            return None;
        }
        // If the dictionary is damaged, the walk says so when it meets the damage.
        let index = self.index.get_or_init(|| Index::build(dictionary, rules).ok()?).as_ref()?;
        let (layout, frontier) = (self.workspace).get_or_insert_with(|| {
            (Layout::new(rules.movement), Frontier::new(self.kernel, index))
        });
        if dictionary.fold() == Fold::None || board.letters().iter().all(char::is_ascii) {
            layout.set(board, index)?;
        } else {
            layout.set(&board.folded(dictionary.fold()), index)?;
        }
        Some((index, layout, frontier, &mut self.list))
    }
}

impl Clone for Scorer {
    fn clone(&self) -> Self {
        let (solver, index) = (self.solver.clone(), Arc::clone(&self.index));
        let (letter_sets, list) = (Arc::clone(&self.letter_sets), List::default());
        Self { solver, index, letter_sets, workspace: None, spare: None, list, ..*self }
    }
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
    use crate::{Dictionary, Rules};

    fn scorers(solver: &Solver) -> [Scorer; 2] {
        let fastest = Scorer::new(solver).impatient();
        [Scorer { kernel: Kernel::Portable, ..fastest.clone() }, fastest]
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
        for rules in Rules::ALL.iter().chain(&variants) {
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
        let mut scorer = Scorer::new(&solver).impatient();
        for number in 0..140_000 {
            let board = if number % 65_535 == 7 { &cat } else { &dog };
            assert_eq!(scorer.score_in_kernel(board).unwrap().words, 1);
        }
    }

    #[test]
    fn the_index_waits_until_it_is_worth_making() {
        let mut scorer = Scorer::new(&Solver::new(&Dictionary::common()));
        scorer.score_text("perslatgsineters", None).unwrap();
        assert!(scorer.index.get().is_none());
        (0..100).for_each(|_| drop(scorer.score_text("perslatgsineters", None)));
        assert!(scorer.workspace.is_some());
    }
}
