//! [`Progress`]: how far a player has got with a puzzle.

use super::solution::Solution;
use super::word::Word;

/// A player's score and rank, which go by the puzzle's [counted](Solution::counted) words.
///
/// ```
/// # use gridwords::{Dictionary, Progress, Solver};
/// let solution = Solver::new(&Dictionary::english()).cube(&"ncbcioune".parse()?)?;
/// let found = ["coin", "conin"].map(|word| solution.get(word).expect("it is an answer"));
/// let progress = Progress::new(&solution, found);
/// assert_eq!((progress.words, progress.bonus_words), (1, 1));
/// assert_eq!(progress.next_rank, Some(("Good", 3)));
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many counted words have been found.
    pub words: usize,
    /// What those score.
    pub points: u64,
    /// How many other words have been found. They score nothing.
    pub bonus_words: usize,
    /// How many counted words are still to be found.
    pub words_left: usize,
    /// The highest rank that has been reached.
    pub rank: Option<&'static str>,
    /// The lowest rank that has not, and how many more points it takes.
    pub next_rank: Option<(&'static str, u64)>,
}

impl Progress {
    /// `found` has the words that a referee accepted for `solution`'s puzzle, each once.
    pub fn new<'a>(solution: &Solution, found: impl IntoIterator<Item = &'a Word>) -> Self {
        let counted = solution.counted();
        let mut progress = Self::default();
        for word in found {
            if counted.get(word.text()).is_some() {
                progress.words += 1;
                progress.points = progress.points.saturating_add(word.points());
            } else {
                progress.bonus_words += 1;
            }
        }
        progress.words_left = counted.words().len().saturating_sub(progress.words);
        for (name, needed) in solution.puzzle().game.ranks.thresholds(counted.points()) {
            if needed > progress.points {
                progress.next_rank = Some((name, needed - progress.points));
                break;
            }
            progress.rank = Some(name);
        }
        progress
    }
}
