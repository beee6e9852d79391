//! Finding every place of some entries on a board from elsewhere.
//!
//! The entries go into a trie, which is followed in every direction from every cell. A tile must be
//! used whole, so a line through a Qu tile spells *quit* but not *Iraq*.

use super::entry::Entry;
use super::puzzle::HiddenWord;
use crate::board::{Board, Direction, ray};
use crate::letters::WILDCARD;
use crate::rules::Rules;

/// The entries that begin with some letters.
#[derive(Default)]
struct Node {
    /// Each letter that can come next, and its node.
    letters: Vec<char>,
    children: Vec<Node>,
    /// The indexes of the entries that end here.
    entries: Vec<usize>,
}

impl Node {
    fn insert(&mut self, letters: &[char], entry: usize) {
        let Some((letter, rest)) = letters.split_first() else { return self.entries.push(entry) };
        let place = self.letters.iter().position(|known| known == letter).unwrap_or_else(|| {
            self.letters.push(*letter);
            self.children.push(Self::default());
            self.children.len() - 1
        });
        self.children[place].insert(rest, entry);
    }

    /// Visits the node that `tile` leads to, if any. A wildcard leads to every child.
    fn follow(&self, tile: &[char], mut visit: impl FnMut(&Self)) {
        if tile == [WILDCARD] {
            return self.children.iter().for_each(visit);
        }
        let mut node = self;
        for letter in tile {
            let Some(place) = node.letters.iter().position(|known| known == letter) else { return };
            node = &node.children[place];
        }
        if !tile.is_empty() {
            visit(node);
        }
    }
}

/// The places of each of `entries`, in the reading order of their first cells.
pub(super) fn places_of(entries: &[Entry], board: &Board) -> Vec<Vec<HiddenWord>> {
    let mut root = Node::default();
    for (index, entry) in entries.iter().enumerate() {
        root.insert(&entry.letters(), index);
    }
    let mut search =
        Search { entries, board, cells: Vec::new(), places: vec![Vec::new(); entries.len()] };
    for start in 0..board.cell_count() {
        search.cells = vec![start];
        root.follow(board.letters_of(start), |node| {
            // An entry that is all on one tile reads the same in every direction.
            search.record(node, Direction::East);
            for direction in Direction::ALL {
                let mut line = ray(board.size(), Rules::WORD_SEARCH.movement, start, direction);
                line.next();
                search.go_on(node, line, direction);
            }
        });
    }
    search.places
}

struct Search<'a> {
    entries: &'a [Entry],
    board: &'a Board,
    /// The line so far.
    cells: Vec<usize>,
    places: Vec<Vec<HiddenWord>>,
}

impl Search<'_> {
    fn go_on(
        &mut self,
        node: &Node,
        mut line: impl Iterator<Item = usize> + Clone,
        direction: Direction,
    ) {
        let Some(cell) = line.next() else { return };
        let board = self.board;
        node.follow(board.letters_of(cell), |next| {
            self.cells.push(cell);
            self.record(next, direction);
            self.go_on(next, line.clone(), direction);
            self.cells.pop();
        });
    }

    fn record(&mut self, node: &Node, direction: Direction) {
        for &index in &node.entries {
            let entry = &self.entries[index];
            // A palindrome was already found from its other end, if that comes first.
            if self.cells[0] <= self.cells[self.cells.len() - 1] || !self.spells_backwards(entry) {
                self.places[index].push(HiddenWord::new(entry, self.board, &self.cells, direction));
            }
        }
    }

    fn spells_backwards(&self, entry: &Entry) -> bool {
        let letters = entry.letters();
        let rest = self.cells.iter().rev().try_fold(&letters[..], |rest, &cell| {
            Some(&rest[self.board.matched_length(cell, rest)?..])
        });
        rest.is_some_and(<[char]>::is_empty)
    }
}
