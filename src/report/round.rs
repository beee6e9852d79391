//! [`Round`]: each player's score, and the words that nobody found.
//!
//! In Letter Boxed each list is a chain, and no word is cancelled. A player has a point for each
//! letter that the chain uses, and of two players with equal points, the one with fewer words wins.
//!
//! A list may have millions of entries, so verdicts are not stored. Each player keeps only a list
//! and its totals, and an output that needs the verdicts works them out again.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::HashSet;

use super::order::by_points;
use crate::error::Result;
use crate::search::{Referee, Solution, Verdict, Word};
use crate::text::WordList;

/// One game among several players. A word that two of them found counts for neither.
#[derive(Debug)]
pub struct Round {
    /// Every answer.
    pub solution: Solution,
    /// In a `RefCell` so that several of [`verdicts`](Self::verdicts) can wait their turn.
    referee: RefCell<Referee>,
    /// Best first.
    pub players: Vec<Player>,
    /// The answers that anyone found, shared ones included.
    found: HashSet<String>,
}

/// How one player did in a [`Round`].
#[derive(Debug)]
pub struct Player {
    /// As it was given.
    pub name: String,
    list: WordList,
    /// The points of the words that scored.
    pub points: u64,
    /// How many of the words scored.
    pub count: usize,
    /// What decides between equal points: the words of a chain, or else 0.
    tie_break: usize,
}

impl Round {
    /// Judges each player's list. They come with their names.
    pub fn play(solution: Solution, lists: Vec<(String, WordList)>) -> Result<Self> {
        let has_chains = solution.puzzle().has_chains();
        let mut referee = solution.referee();
        referee.cancel_shared(lists.iter().map(|(_, list)| list))?;

        let mut players = Vec::new();
        let mut found = HashSet::new();
        for (name, list) in lists {
            referee.next_player();
            let letters_to_use = referee.letters_left().len();
            let mut points = 0u64;
            let mut count = 0;
            for entry in list.iter() {
                let (word, verdict) = referee.judge_next(entry)?;
                if verdict == Verdict::Ok {
                    points = points.saturating_add(word.points());
                    count += 1;
                }
                if matches!(verdict, Verdict::Ok | Verdict::Shared) {
                    found.insert(word.text().to_owned());
                }
            }

            let mut player = Player { name, list, points, count, tie_break: 0 };
            if has_chains {
                player.points = (letters_to_use - referee.letters_left().len()) as u64;
                player.tie_break = count;
            }
            players.push(player);
        }
        players.sort_by(|a, b| (a.standing(), &a.name).cmp(&(b.standing(), &b.name)));
        Ok(Self { solution, referee: RefCell::new(referee), players, found })
    }

    /// Whether anyone found an answer.
    pub fn has_answers(&self) -> bool {
        !self.found.is_empty()
    }

    /// A player's place, from 1. Players who tie share one.
    pub fn place(&self, player: &Player) -> usize {
        1 + self.players.partition_point(|other| other.standing() < player.standing())
    }

    /// Judges a player's words again, each only when the iterator comes to it. Finish one such
    /// iterator before beginning the next.
    pub fn verdicts<'a>(
        &'a self,
        player: &'a Player,
    ) -> impl Iterator<Item = Result<(Word, Verdict)>> + 'a {
        player.list.iter().enumerate().map(|(index, entry)| {
            let mut referee = self.referee.borrow_mut();
            if index == 0 {
                referee.next_player();
            }
            referee.judge_next(entry)
        })
    }

    /// The words that nobody found: those of most points first, and then the longest.
    /// No single word is worth showing in a game of chains.
    pub fn missed(&self) -> Vec<&Word> {
        if self.solution.puzzle().has_chains() {
            return Vec::new();
        }
        let answers = self.solution.words().iter();
        let mut missed = Vec::from_iter(answers.filter(|word| !self.found.contains(word.text())));
        missed.sort_by_cached_key(|word| by_points(word));
        missed
    }
}

impl Player {
    /// The lower this is, the better the player did.
    fn standing(&self) -> (Reverse<u64>, usize) {
        (Reverse(self.points), self.tie_break)
    }
}
