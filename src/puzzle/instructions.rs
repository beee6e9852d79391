//! A puzzle's rules in words, made from the same description that the searches read.

use super::{Puzzle, Step};
use crate::rules::{Movement, Scoring};

impl Puzzle {
    /// What a player is to do, in one sentence. Short ones follow it for any special tiles, and
    /// for the points unless every word has one. They give no answer away.
    ///
    /// Ask [`Solution::puzzle`](crate::Solution::puzzle), which has the solver's rules.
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
        let has_bonuses = self.scoring().depends_on_path() && self.board.has_bonus();
        let (task, points) = (self.task(), self.points());
        let sentences = [
            Some(task.as_str()),
            self.long_tiles(),
            self.board.has_wildcard().then_some("A question mark stands for any one letter."),
            points.as_deref(),
            has_bonuses.then_some(
                "DL and TL double and triple a letter’s value, and DW and TW the whole sum.",
            ),
        ];
        Vec::from_iter(sentences.into_iter().flatten()).join(" ")
    }

    fn task(&self) -> String {
        let movement = self.movement();
        let words = match self.min_length() {
            1 => "words".to_owned(),
            letters => format!("words of {letters} letters or more"),
        };
        let task = match self.step() {
            Step::Neighbour => {
                let through = match self.centres.len() {
                    0 => "",
                    1 => " through the centre one",
                    _ => " through any that has the centre letter",
                };
                format!("Make {words} along paths of touching tiles{through}, {}", paths(movement))
            }
            Step::InLine => format!("Find {words} hidden in straight lines: {}", lines(movement)),
            Step::AnyCell => {
                let often = if movement.reuse { "as often as you like" } else { "at most once" };
                format!("Make {words} that have the centre letter, using each letter {often}")
            }
            Step::OtherSide => format!(
                "Use every letter in a chain of {words}, each beginning with the last letter of \
                 the one before, and never take two letters in a row from one side"
            ),
        };
        let plurals = if self.plurals { "" } else { "; no plurals or verb forms that end in S" };
        format!("{task}{plurals}.")
    }

    fn long_tiles(&self) -> Option<&'static str> {
        let mut long = self.board.tiles().filter(|tile| tile.len() > 1).peekable();
        long.peek()?;
        Some(match long.all(|tile| tile == ['q', 'u']) {
            true => "Qu counts as two letters.",
            false => "A tile of several letters is used whole, and each of them counts.",
        })
    }

    fn points(&self) -> Option<String> {
        let points = match self.scoring() {
            Scoring::ONE_A_WORD => return None,
            Scoring::ByLength { table, then } => self.points_by_length(table.len() - 1, then),
            Scoring::LetterValues => {
                "the sum of the letters’ values, then 5 for each letter from the fifth to the ninth"
                    .to_owned()
            }
        };
        Some(match self.points_for_all() {
            Some(extra @ 1..) => format!("Points: {points}; {extra} more for using every letter."),
            _ => format!("Points: {points}."),
        })
    }

    /// Each letter past the `last` length in the table adds `then`.
    fn points_by_length(&self, last: usize, then: u64) -> String {
        let points = |length| self.scoring().points(length, || unreachable!("length decides"));
        let shortest = self.min_length();
        let longest = last.max(shortest);
        let lengths = Vec::from_iter(shortest..=longest);
        let bands = lengths.chunk_by(|&a, &b| points(a) == points(b)).map(|band| {
            let (from, to) = (band[0], band[band.len() - 1]);
            let unit = match (from == shortest, to) {
                (false, _) => "",
                (true, 1) => " letter",
                (true, _) => " letters",
            };
            if to == longest && then == 0 {
                format!("{} for {from}{unit} or more", points(from))
            } else if from == to {
                format!("{} for {from}{unit}", points(from))
            } else {
                format!("{} for {from}–{to}{unit}", points(from))
            }
        });
        let further = (then > 0).then(|| format!("and {then} for each further letter"));
        Vec::from_iter(bands.chain(further)).join(", ")
    }
}

fn paths(Movement { diagonals, wrap, reuse, .. }: Movement) -> String {
    let steps = if diagonals { "diagonals included" } else { "never diagonally" };
    let often = if reuse { "as often as you like but not twice running" } else { "at most once" };
    let edges = if wrap { "; opposite edges are joined" } else { "" };
    format!("{steps}, using each tile {often}{edges}")
}

fn lines(Movement { diagonals, wrap, reuse, backwards }: Movement) -> String {
    let directions = match (diagonals, backwards) {
        (true, true) => "across, down or diagonally, forwards or backwards",
        (false, true) => "across or down, forwards or backwards",
        (true, false) => "across, down or diagonally to the right, never backwards",
        (false, false) => "across or down, never backwards",
    };
    // Only a line that wraps can come to a cell again.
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
        puzzle.into().under(rules, Fold::None).instructions()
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
            under(cube.clone().plurals(false), rules),
            "Make words of 5 letters or more that have the centre letter, using each letter at \
             most once; no plurals or verb forms that end in S."
        );
        assert!(under(cube.adjacent(true), rules).contains("the centre one, never diagonally"));
        let twins = Cube::parse_grid("ncbcioune", None, Some("c")).unwrap().adjacent(true);
        assert!(under(twins, rules).contains("through any that has the centre letter"));
        assert_ends(
            under("cabinet".parse::<Bee>().unwrap(), Rules::BOGGLE),
            "as often as you like. Points: 1 for 4 letters, 5 for 5, and 1 for each further \
             letter; 7 more for using every letter.",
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
