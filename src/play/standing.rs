//! How the player is doing, in words: the score, the rank, and what to aim for next.

use super::scorecard::Scorecard;
use crate::report::phrases::counted;

/// In a game without ranks, the shares of its points to aim for, as percentages.
const MILESTONES: [u64; 7] = [5, 10, 20, 35, 50, 75, 100];

impl Scorecard {
    /// The parts of the score, such as `21 of 213 points`, `2 of 40 words` and `1 bonus word`.
    pub fn score(&self) -> Vec<String> {
        if self.puzzle().has_chains() {
            let words = counted(self.found().len(), "word");
            return match self.letters_left().len() {
                0 => vec![format!("Solved in {words}")],
                left => vec![words, format!("{} left", counted(left, "letter"))],
            };
        }

        let solution = self.solution();
        let progress = self.progress();
        let mut parts = Vec::new();
        if self.puzzle().has_points() {
            parts.push(format!("{} of {}", progress.points, counted(solution.points(), "point")));
        }
        parts.push(format!("{} of {}", progress.words, counted(solution.words().len(), "word")));
        if progress.bonus_words > 0 {
            parts.push(counted(progress.bonus_words, "bonus word"));
        }
        parts
    }

    /// How much of the puzzle is done, from 0 to 1: the share of its points, or of a box's letters.
    pub fn share_done(&self) -> f64 {
        if self.puzzle().has_chains() {
            let used = self.used_cells().len();
            return used as f64 / (used + self.letters_left().len()) as f64;
        }
        self.progress().points as f64 / self.solution().points().max(1) as f64
    }

    /// The highest rank that the player has earned, in a game that has ranks.
    pub fn rank(&self) -> Option<&'static str> {
        let progress = self.progress();
        // In a very small puzzle, even a high rank can round down to no points.
        progress.rank.filter(|_| progress.points > 0)
    }

    /// What to aim for next, such as `11 points to Solid`.
    pub fn goal(&self) -> String {
        if self.puzzle().has_chains() {
            return self.chain_goal();
        }
        if self.is_complete() {
            return "You have found them all!".to_owned();
        }

        let progress = self.progress();
        let unit = if self.puzzle().has_points() { "point" } else { "word" };
        if let Some((rank, shortfall)) = progress.next_rank {
            return format!("{} to {rank}", counted(shortfall, unit));
        }
        if self.solution().ranks().is_empty() && self.list().is_empty() {
            for percent in MILESTONES {
                let needed = self.solution().points().saturating_mul(percent).div_ceil(100);
                if needed > progress.points {
                    let shortfall = counted(needed - progress.points, unit);
                    return format!("{shortfall} to {percent}% of the board");
                }
            }
        }
        format!("{} to go", counted(progress.words_left, "word"))
    }

    fn chain_goal(&self) -> String {
        let fewest_words = self.hints().chain.len();
        if fewest_words == 0 {
            "Use every letter".to_owned()
        } else if self.is_complete() && self.found().len() <= fewest_words {
            "That meets the target!".to_owned()
        } else {
            format!("It can be done in {}", counted(fewest_words, "word"))
        }
    }
}
