//! The table that steers a word's path towards tiles that are already on the board.
//!
//! For each position in the word and each cell, the table has the fewest empty cells that the rest
//! of the word would fill if it went on from there. It is worked out from the last letter back to
//! the first. An entry is the least among the cell's neighbours for the next letter, plus 1 if the
//! cell is empty. Here it is for TEA on a board of one row, with `-` for impossible:
//!
//! ```text
//! the board      A . T .
//!
//! A              0 1 - 1
//! EA             - 1 - -
//! TEA            - - 1 -      so start on the T, and fill one empty cell
//! ```
//!
//! The table ignores that a path may not cross itself. So it gives a lower bound, and the search
//! for a [path](super::paths) may still have to backtrack.

use super::route::RouteRequest;
use crate::board::Neighbours;

const IMPOSSIBLE: u16 = u16::MAX;

pub(super) struct CostTable {
    /// A row for each position in the word, with an entry for each cell. A huge board has no rows.
    rows: Vec<Vec<u16>>,
}

impl CostTable {
    /// Works out the table. The steps taken are added to `steps`.
    pub(super) fn new(
        request: &RouteRequest<'_>,
        neighbours: &[Neighbours],
        steps: &mut u64,
    ) -> Self {
        if request.has_huge_board() {
            return Self { rows: Vec::new() };
        }
        let cell_count = request.board.len();
        let length = request.word_length();

        // A neighbour that is off the board is numbered `cell_count`, so it gets an entry too.
        let mut rows = vec![vec![IMPOSSIBLE; cell_count + 1]; length];
        for position in (0..length).rev() {
            for &tile in &request.tiles_at[position] {
                let next_position = position + request.pool.letters(tile).len();
                for (cell, &present) in request.board.iter().enumerate() {
                    let own_cost = match present {
                        None => 1,
                        Some(present) if present == tile => 0,
                        Some(_) => continue,
                    };
                    let cost_of_rest = match rows.get(next_position) {
                        Some(next_row) => least_among(&neighbours[cell], next_row),
                        None => 0,
                    };
                    let entry = &mut rows[position][cell];
                    *entry = cost_of_rest.saturating_add(own_cost).min(*entry);
                }
            }
        }
        // An entry takes about half as long as a step of a search.
        *steps += (cell_count * length / 2) as u64;
        Self { rows }
    }

    /// The entry for the word's `position` on `cell`, or `None` if the word cannot be finished from
    /// there. On a huge board every cell costs the same.
    pub(super) fn cost(&self, position: usize, cell: usize) -> Option<usize> {
        let Some(row) = self.rows.get(position) else { return Some(1) };
        if row[cell] == IMPOSSIBLE { None } else { Some(usize::from(row[cell])) }
    }
}

fn least_among(cells: &Neighbours, row: &[u16]) -> u16 {
    let mut least = IMPOSSIBLE;
    for &cell in cells {
        least = least.min(row[cell as usize]);
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::neighbour_table;
    use crate::generate::pool::Pool;
    use crate::rules::Rules;

    #[test]
    fn the_table_for_tea_is_as_the_module_shows() {
        let movement = Rules::BOGGLE.movement;
        let pool = Pool::of_letters(vec![('a', 1), ('e', 1), ('t', 1)], &Rules::BOGGLE, (1, 4));
        let board = [Some(0), None, Some(2), None];
        let request = RouteRequest::new(&['t', 'e', 'a'], &board, &pool, movement);
        let table = CostTable::new(&request, &neighbour_table(1, 4, movement), &mut 0);

        let row = |position| [0, 1, 2, 3].map(|cell| table.cost(position, cell));
        assert_eq!(row(2), [Some(0), Some(1), None, Some(1)]);
        assert_eq!(row(1), [None, Some(1), None, None]);
        assert_eq!(row(0), [None, None, Some(1), None]);
    }
}
