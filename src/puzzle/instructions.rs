//! A puzzle's rules in English, for a printed page.
//!
//! The sentences are made from the same settings that the searches read, so the two cannot differ.

use super::Puzzle;
use crate::letters::is_mark;
use crate::limits::MAX_WORD_LETTERS;
use crate::rules::{Movement, NextCell, PathValue, Scoring};

impl Puzzle {
    /// How to play: one sentence for the task, then short ones for any special tiles and for the
    /// points. They give no answer away.
    ///
    /// Call it on [`Solution::puzzle`](crate::Solution::puzzle), which has the solver's rules.
    ///
    /// ```
    /// # use gridwords::{Cube, Puzzle};
    /// let cube: Cube = "ncbcioune".parse()?;
    /// assert_eq!(
    ///     Puzzle::from(cube).instructions(),
    ///     "Make words of 4 letters or more that have the centre letter, \
    ///      using each letter at most once."
    /// );
    /// # Ok::<(), gridwords::Error>(())
    /// ```
    pub fn instructions(&self) -> String {
        self.instruction_sentences().join(" ")
    }

    /// The [`instructions`](Self::instructions), a sentence at a time, so that a booklet can
    /// print once the sentences that all its puzzles share.
    pub fn instruction_sentences(&self) -> Vec<String> {
        let mut sentences = vec![self.task_sentence()];
        if let Some(sentence) = self.long_tile_sentence() {
            sentences.push(sentence.into());
        }
        if self.board.has_wildcard() {
            sentences.push("A question mark stands for any one letter.".into());
        }
        if let Some(sentence) = self.points_sentence() {
            sentences.push(sentence);
        }
        if self.scoring().depends_on_path() && self.board.has_bonus() {
            sentences.push(
                "DL and TL double and triple a letter’s value, and DW and TW the whole sum.".into(),
            );
        }
        sentences
    }

    fn task_sentence(&self) -> String {
        let movement = self.movement();
        let words = match self.min_length() {
            1 => "words".to_owned(),
            letters => format!("words of {letters} letters or more"),
        };
        let task = match self.game.next_cell {
            NextCell::Neighbour => {
                let through = match self.centres.len() {
                    0 => "",
                    1 => " through the centre one",
                    _ => " through any that has the centre letter",
                };
                let paths = describe_paths(movement);
                format!("Make {words} along paths of touching tiles{through}, {paths}")
            }
            NextCell::InLine => {
                format!("Find {words} hidden in straight lines: {}", describe_lines(movement))
            }
            NextCell::Any => {
                let often = if movement.reuse { "as often as you like" } else { "at most once" };
                let with =
                    if self.centres.is_empty() { "" } else { " that have the centre letter" };
                format!("Make {words}{with}, using each letter {often}")
            }
            NextCell::OtherSide => format!(
                "Use every letter in a chain of {words}, each beginning with the last letter of \
                 the one before, and never take two letters in a row from one side"
            ),
        };
        let plurals = if self.plurals { "" } else { "; no plurals or verb forms that end in S" };
        format!("{task}{plurals}.")
    }

    fn long_tile_sentence(&self) -> Option<&'static str> {
        // A letter with its vowel sign is still one letter to a reader.
        let is_long = |tile: &&[char]| tile.iter().filter(|&&letter| !is_mark(letter)).count() > 1;
        let long_tiles: Vec<&[char]> = self.board.tiles().filter(is_long).collect();
        if long_tiles.is_empty() {
            None
        } else if long_tiles.iter().all(|&tile| tile == ['q', 'u']) {
            Some("Qu counts as two letters.")
        } else {
            Some("A tile of several letters is used whole, and each of them counts.")
        }
    }

    /// `None` if there is nothing to say: every word scores 1, or no word can be long enough.
    fn points_sentence(&self) -> Option<String> {
        if self.min_length() > MAX_WORD_LETTERS {
            return None;
        }
        let points = match self.scoring() {
            Scoring::ONE_A_WORD => return None,
            Scoring::ByLength { table, per_extra_letter } => {
                self.describe_points_by_length(table.len() - 1, per_extra_letter)
            }
            Scoring::LetterValues => {
                "the sum of the letters’ values, then 5 for each letter from the fifth to the ninth"
                    .to_owned()
            }
        };
        match self.game.pangram_bonus {
            None | Some(0) => Some(format!("Points: {points}.")),
            Some(bonus) => Some(format!(
                "Points: {points}; {bonus} more for a pangram, which uses every letter."
            )),
        }
    }

    /// For Boggle: "1 for 3–4 letters, 2 for 5, 3 for 6, 5 for 7, 11 for 8 or more".
    fn describe_points_by_length(&self, last_in_table: usize, per_extra_letter: u64) -> String {
        let points_for = |length| self.scoring().points(length, || PathValue::EMPTY);
        let shortest = self.min_length();
        let longest = last_in_table.max(shortest);
        let lengths: Vec<usize> = (shortest..=longest).collect();

        let mut phrases = Vec::new();
        for same_points in lengths.chunk_by(|&a, &b| points_for(a) == points_for(b)) {
            let from = same_points[0];
            let to = same_points[same_points.len() - 1];
            let points = points_for(from);
            // Only the first phrase names the unit.
            let unit = match to {
                _ if from != shortest => "",
                1 => " letter",
                _ => " letters",
            };
            if to == longest && per_extra_letter == 0 {
                phrases.push(format!("{points} for {from}{unit} or more"));
            } else if from == to {
                phrases.push(format!("{points} for {from}{unit}"));
            } else {
                phrases.push(format!("{points} for {from}–{to}{unit}"));
            }
        }
        if per_extra_letter > 0 {
            phrases.push(format!("and {per_extra_letter} for each further letter"));
        }
        phrases.join(", ")
    }
}

fn describe_paths(Movement { diagonals, wrap, reuse, .. }: Movement) -> String {
    let steps = if diagonals { "diagonals included" } else { "never diagonally" };
    let often = if reuse { "as often as you like but not twice running" } else { "at most once" };
    let edges = if wrap { "; opposite edges are joined" } else { "" };
    format!("{steps}, using each tile {often}{edges}")
}

fn describe_lines(Movement { diagonals, wrap, reuse, backwards }: Movement) -> String {
    let directions = match (diagonals, backwards) {
        (true, true) => "across, down or diagonally, forwards or backwards",
        (false, true) => "across or down, forwards or backwards",
        (true, false) => "across, down or diagonally to the right, never backwards",
        (false, false) => "across or down, never backwards",
    };
    // Reuse matters only with wrapping, since no other straight line comes back to a cell.
    let edges = match (wrap, reuse) {
        (false, _) => "",
        (true, false) => "; opposite edges are joined",
        (true, true) => "; opposite edges are joined, and a word may run on past its own start",
    };
    format!("{directions}{edges}")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::letters::Fold;
    use crate::{Bee, Board, Cube, Rules};

    fn under(puzzle: impl Into<Puzzle>, rules: Rules) -> String {
        puzzle.into().with_rules(rules, Fold::None).instructions()
    }

    fn board(text: &str, rules: Rules) -> String {
        under(Board::parse(text, &rules).unwrap(), rules)
    }

    #[track_caller]
    fn assert_ends(instructions: String, ending: &str) {
        assert!(instructions.ends_with(ending), "{instructions}");
    }

    #[test]
    fn a_board_tells_how_a_path_may_go() {
        assert_eq!(
            board("ab/cd", Rules::SQUAREDLE),
            "Make words of 4 letters or more along paths of touching tiles, diagonals included, \
             using each tile at most once."
        );
        assert_eq!(
            board("ab/cd", Rules::SQUAREDLE.min_length(1).diagonals(false).reuse(true).wrap(true)),
            "Make words along paths of touching tiles, never diagonally, using each tile as often \
             as you like but not twice running; opposite edges are joined."
        );
    }

    #[test]
    fn a_word_search_tells_its_directions() {
        let rules = Rules::WORD_SEARCH;
        for (rules, ending) in [
            (rules.reuse(true), "lines: across, down or diagonally, forwards or backwards."),
            (rules.diagonals(false), "lines: across or down, forwards or backwards."),
            (rules.backwards(false), "diagonally to the right, never backwards."),
            (rules.diagonals(false).backwards(false), "lines: across or down, never backwards."),
            (rules.wrap(true), "backwards; opposite edges are joined."),
            (rules.wrap(true).reuse(true), "may run on past its own start."),
        ] {
            assert_ends(board("ab/cd", rules), ending);
        }
    }

    #[test]
    fn cubes_bees_and_boxes_take_only_the_rules_that_apply_to_them() {
        let rules = Rules::RUZZLE.min_length(5).wrap(true).diagonals(false);
        let cube: Cube = "ncbcioune".parse().unwrap();
        assert_eq!(
            under(Puzzle { plurals: false, ..cube.clone().into() }, rules),
            "Make words of 5 letters or more that have the centre letter, using each letter at \
             most once; no plurals or verb forms that end in S."
        );
        assert!(under(cube.adjacent(true), rules).contains("the centre one, never diagonally"));
        let twins = Cube::parse_grid("ncbcioune", None, Some("c")).unwrap().adjacent(true);
        assert!(under(twins, rules).contains("through any that has the centre letter"));
        assert_ends(
            under("cabinet".parse::<Bee>().unwrap(), Rules::BOGGLE),
            "as often as you like. Points: 1 for 4 letters, 5 for 5, and 1 for each further \
             letter; 7 more for a pangram, which uses every letter.",
        );
        assert_ends(under(Puzzle::boxed("ab/cd/ef").unwrap(), rules), "in a row from one side.");
    }

    #[test]
    fn points_begin_at_the_shortest_word() {
        for (rules, ending) in [
            (Rules::BOGGLE, ": 1 for 3–4 letters, 2 for 5, 3 for 6, 5 for 7, 11 for 8 or more."),
            (Rules::BOGGLE.min_length(10), ": 11 for 10 letters or more."),
            (Rules::SUPER.min_length(11), ": 22 for 11 letters, and 2 for each further letter."),
            (Rules::WORD_HUNT, "800 for 5, 1400 for 6, and 400 for each further letter."),
        ] {
            assert_ends(board("ab/cd", rules), ending);
        }
        assert!(board("ab/cd", Rules::BIG.min_length(2)).contains(": 0 for 2 letters, 1 for 3–4,"));
    }

    #[test]
    fn no_points_are_given_for_a_length_that_no_word_can_have() {
        assert!(board("ab/cd", Rules::WORD_HUNT.min_length(255)).contains(": 101000 for 255"));
        for letters in [256, usize::MAX] {
            assert_ends(board("ab/cd", Rules::WORD_HUNT.min_length(letters)), "at most once.");
        }
    }

    #[test]
    fn special_tiles_are_explained_only_where_they_matter() {
        for (text, other, rules, phrase) in [
            ("qa/cd", "[q]a/cd", Rules::BOGGLE, "Qu counts as two"),
            ("q[th]/cd", "qa/cd", Rules::BOGGLE, "several letters"),
            ("?a/cd", "ba/cd", Rules::BOGGLE, "question mark"),
            ("a:dl b/c d", "ab/cd", Rules::RUZZLE, "DL and TL"),
        ] {
            assert!(board(text, rules).contains(phrase) && !board(other, rules).contains(phrase));
        }
        assert!(!board("a:dl b/c d", Rules::BOGGLE).contains("DL"));
    }
}
