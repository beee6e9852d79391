//! [`Found`]: the answers that are in a player's list.

use super::phrases::{counted, reason};
use crate::error::Result;
use crate::search::{Progress, Solution, Verdict, Word};
use crate::text::WordList;

/// The most rejected words that a note quotes.
const MAX_EXAMPLES: usize = 5;

/// The answers that a player has found already.
#[derive(Debug)]
pub struct Found {
    /// A flag for each of the solution's words.
    pub(super) is_found: Vec<bool>,
    /// What they add up to.
    pub progress: Progress,
    /// Which of the player's words did not count, if any.
    pub note: Option<String>,
}

impl Found {
    pub(super) fn judge(list: &WordList, solution: &Solution) -> Result<Self> {
        let mut referee = solution.referee();
        let mut is_found = vec![false; solution.words().len()];
        let mut rejected_count = 0;
        let mut examples = Vec::new();
        for entry in list {
            let (word, verdict) = referee.judge(entry)?;
            match verdict {
                Verdict::Ok => is_found[index_of(&word, solution)] = true,
                Verdict::Duplicate => {}
                _ => {
                    rejected_count += 1;
                    if examples.len() < MAX_EXAMPLES {
                        examples.push(format!(
                            "{entry} ({})",
                            reason(&word, verdict, solution.puzzle())
                        ));
                    }
                }
            }
        }

        if rejected_count > examples.len() {
            examples.push("…".to_owned());
        }
        let note = (rejected_count > 0).then(|| {
            format!("{} did not count: {}", counted(rejected_count, "word"), examples.join(", "))
        });
        let found = solution.words().iter().zip(&is_found).filter(|&(_, &is_found)| is_found);
        Ok(Self { progress: Progress::new(solution, found.map(|(word, _)| word)), is_found, note })
    }

    pub(super) fn has(&self, word: &Word, solution: &Solution) -> bool {
        self.is_found[index_of(word, solution)]
    }
}

/// The place of `word` among the words of `solution`, which has it.
fn index_of(word: &Word, solution: &Solution) -> usize {
    solution.words().partition_point(|answer| answer.text() < word.text())
}
