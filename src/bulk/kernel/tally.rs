//! Adding up a board's words, each once however many paths spell it.
//!
//! Boards are numbered, and each trie node records the last board that counted it. A word is new if
//! that number is not the current board's. So nothing has to be cleared between boards.

use std::hint::select_unpredictable;
use std::mem;

use super::queue::node_of;
use crate::bulk::Score;
use crate::index::DenseTrie;

/// The number of no board. Real boards start at 1.
const NEVER: u16 = 0;

pub(super) struct Tally {
    /// One for each node of the trie.
    records: Vec<WordRecord>,
    board_number: u16,
}

/// The points are copied here from the trie, so that counting a word touches only one cache line.
#[derive(Clone, Copy)]
#[repr(align(4))]
struct WordRecord {
    last_board: u16,
    points: u16,
}

impl Tally {
    pub(super) fn new(trie: &DenseTrie) -> Self {
        let records = trie.points.iter().map(|&points| WordRecord { last_board: NEVER, points });
        Self { records: records.collect(), board_number: NEVER }
    }

    /// The totals of a new board, given the states that are its words.
    pub(super) fn count(&mut self, word_states: &[u32]) -> Score {
        let board_number = self.next_board_number();
        let records = self.records.as_mut_slice();
        let mut score = Score::default();
        for &state in word_states {
            let record = &mut records[node_of(state)];
            let is_new = mem::replace(&mut record.last_board, board_number) < board_number;
            // Repeats are common and cannot be predicted, so this avoids an `if`.
            score.points += select_unpredictable(is_new, u64::from(record.points), 0);
            score.words += usize::from(is_new);
        }
        score
    }

    /// When the numbers run out, clears the records and starts again.
    fn next_board_number(&mut self) -> u16 {
        if self.board_number == u16::MAX {
            for record in &mut self.records {
                record.last_board = NEVER;
            }
            self.board_number = NEVER;
        }
        self.board_number += 1;
        self.board_number
    }
}
