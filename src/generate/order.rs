//! What a setter asks of a puzzle.

use std::ops::RangeInclusive;

use super::ban::Ban;
use super::wanted::Wanted;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::letters::is_letter;
use crate::limits::MAX_WANTED;
use crate::limits::MAX_WORD_LETTERS;
use crate::rules::Rules;
use crate::search::Solver;

#[derive(Clone, Debug)]
pub(super) struct Order {
    pub(super) words: RangeInclusive<usize>,
    pub(super) wanted: Vec<Wanted>,
    pub(super) ban: Ban,
    /// Letters to leave out.
    pub(super) without: Vec<char>,
    pub(super) use_all_cells: bool,
    pub(super) is_unique: bool,
}

impl Default for Order {
    fn default() -> Self {
        Self {
            words: 0..=usize::MAX,
            wanted: Vec::new(),
            ban: Ban::default(),
            without: Vec::new(),
            use_all_cells: false,
            is_unique: false,
        }
    }
}

/// What a puzzle has of the things that an order counts.
#[derive(Clone, Copy)]
pub(super) struct Census {
    pub(super) words: usize,
    pub(super) unused_cells: usize,
}

impl Census {
    /// The effort of counting a puzzle of this many cells in the kernel.
    pub(super) fn work(self, cells: usize) -> u64 {
        (self.words + 8 * cells) as u64
    }
}

impl Order {
    /// How far a puzzle is from the order: 0 if it meets it.
    pub(super) fn distance(&self, census: Census) -> f64 {
        // In ratios, softened near zero, so that one temperature suits every target.
        let scaled = |words: usize| libm::log(words as f64 + 5.0);
        let nearest = census.words.clamp(*self.words.start(), *self.words.end());
        (scaled(census.words) - scaled(nearest)).abs() + 0.1 * census.unused_cells as f64
    }

    pub(super) fn asks_for_counts(&self) -> bool {
        self.words != (0..=usize::MAX) || self.use_all_cells
    }

    /// The error for when the search got no nearer than `closest`.
    pub(super) fn unmet(&self, puzzle: &str, closest: Census) -> Error {
        let words = match (*self.words.start(), *self.words.end()) {
            (0, usize::MAX) => None,
            (0, most) => Some(format!("at most {most} words")),
            (least, usize::MAX) => Some(format!("at least {least} words")),
            (least, most) => Some(format!("{least} to {most} words")),
        };
        let cells = self.use_all_cells.then(|| "every cell in a word".to_owned());
        let wanted = words.into_iter().chain(cells).collect::<Vec<_>>().join(" and ");
        let mut cause =
            format!("found no {puzzle} with {wanted}: the closest had {} words", closest.words);
        if self.use_all_cells {
            cause += &format!(" and left {} of its cells unused", closest.unused_cells);
        }
        Error::new(ErrorKind::Unmet, cause)
    }

    pub(super) fn hides(&self) -> bool {
        self.wanted.iter().any(|word| word.is_hidden)
    }

    /// Whether a cube or a bee of these letters is worth solving.
    pub(super) fn may_be_met_by(&self, letters: &[char], centre: char) -> bool {
        let could_spell = |word: &Wanted| {
            word.letters.contains(&centre)
                && word.letters.iter().all(|letter| letters.contains(letter))
        };
        self.wanted.iter().all(could_spell)
            && !letters.iter().any(|letter| self.without.contains(letter))
    }

    /// Refuses at once what no board could meet.
    pub(super) fn check_for_boards(&self, solver: &Solver) -> Result<()> {
        if self.is_unique {
            return Err(Error::invalid("only a cube or a bee has one word of all its letters"));
        }
        self.check(solver, Some(&solver.rules))
    }

    /// Refuses at once what no cube or bee could meet.
    pub(super) fn check_for_centred(&self, solver: &Solver) -> Result<()> {
        if self.hides() {
            return Err(Error::invalid("words can be hidden only on a board"));
        }
        self.check(solver, None)
    }

    fn check(&self, solver: &Solver, board_rules: Option<&Rules>) -> Result<()> {
        let (least, most) = self.words.clone().into_inner();
        if least > most {
            return Err(Error::invalid(format!(
                "no puzzle has at least {least} and at most {most} words"
            )));
        } else if let Some(sign) = self.without.iter().find(|&&sign| !is_letter(sign)) {
            return Err(Error::invalid(format!(
                "cannot leave out {}: it is not a letter",
                quoted(&sign.to_string())
            )));
        } else if self.wanted.len() > MAX_WANTED {
            return Err(Error::too_large("the list to include", MAX_WANTED, "words"));
        }
        self.wanted.iter().try_for_each(|word| match self.fault_of(word, solver, board_rules)? {
            Some(fault) => Err(word.refused(&fault)),
            None => Ok(()),
        })
    }

    fn fault_of(
        &self,
        word: &Wanted,
        solver: &Solver,
        board_rules: Option<&Rules>,
    ) -> Result<Option<String>> {
        let (letters, shortest) = (&word.letters, board_rules.map_or(1, Rules::shortest_word));
        Ok(if let Some(objection) = self.ban.objection(word, board_rules)? {
            Some(objection)
        } else if !word.is_hidden && !solver.dictionary.contains(&word.text())? {
            Some("is not in the dictionary".into())
        } else if let Some(sign) = letters.iter().find(|&&sign| !is_letter(sign)) {
            Some(format!("has {}, which is not a letter", quoted(&sign.to_string())))
        } else if letters.len() < shortest {
            Some(format!("is too short to count, as the rules ask for {shortest} letters"))
        } else if letters.len() > MAX_WORD_LETTERS {
            Some(format!("has more than {MAX_WORD_LETTERS} letters"))
        } else {
            let left_out = letters.iter().find(|letter| self.without.contains(letter));
            left_out.map(|letter| format!("has \"{letter}\", which is to be left out"))
        })
    }
}
