//! [`Figure`]: the puzzle's tiles, as large as the screen allows, with the typed ones lit up.
//!
//! ```text
//!           plain     lit       the centre   used      hinted
//! framed    ╭─────╮   ╔═════╗   ╭─────╮
//!           │  A  │   ║  A  ║   │ [A] │      (A)
//!           ╰─────╯   ╚═════╝   ╰─────╯
//! bare         A        [A]       <A>        (A)       *A*
//! ```
//!
//! A letter is *used* once a Letter Boxed chain has it, or once its word of a word search is found.

use std::collections::HashMap;

use console::{Style, colors_enabled, measure_text_width};
use gridwords::{Bonus, Position, Puzzle, Shape};

use super::Size;
use super::arrangement::{Place, arrange};
use crate::play::state::GameState;
use crate::show::columns::{centred, padded, widest};

/// The sizes of a framed tile that has one letter, largest first.
const FRAMED_TILES: [Size; 4] = [
    Size { width: 11, height: 5 },
    Size { width: 9, height: 4 },
    Size { width: 7, height: 3 },
    Size { width: 5, height: 3 },
];

const BARE_TILE: Size = Size { width: 3, height: 1 };

/// The corners of a frame, clockwise from the top left, and then its top and its side.
const PLAIN_FRAME: [&str; 6] = ["╭", "╮", "╯", "╰", "─", "│"];
const LIT_FRAME: [&str; 6] = ["╔", "╗", "╝", "╚", "═", "║"];

#[derive(Clone, Copy)]
enum Mark {
    Plain,
    Used,
    /// A word of a word search begins here.
    Hinted,
    /// It is at this place, from 1, among the tiles of the word being typed.
    Lit(usize),
}

pub(super) struct Figure {
    places: Vec<Place>,
    tile: Size,
}

impl Figure {
    pub(super) fn smallest(state: &GameState) -> Self {
        let puzzle = state.scorecard.puzzle();
        let places = arrange(puzzle, &state.order);
        let label_width = widest(places.iter().map(|place| bare_label(puzzle, place.cell)));
        Self { places, tile: Size { width: BARE_TILE.width - 1 + label_width, ..BARE_TILE } }
    }

    /// The smallest figure is returned even if it does not fit `room`.
    pub(super) fn largest_within(state: &GameState, room: Size) -> Self {
        let puzzle = state.scorecard.puzzle();
        let mut figure = Self::smallest(state);
        if puzzle.shape() == Shape::Letters {
            return figure;
        }
        let bare_tile = figure.tile;
        let face_width = widest(figure.places.iter().map(|place| puzzle.board().face(place.cell)));
        for tile in FRAMED_TILES {
            // Beside its face, a tile needs room for two brackets and two sides.
            figure.tile = Size { width: tile.width.max(face_width + 4), ..tile };
            if figure.size().width <= room.width && figure.size().height <= room.height {
                return figure;
            }
        }
        Self { tile: bare_tile, ..figure }
    }

    pub(super) fn size(&self) -> Size {
        let mut size = Size { width: 0, height: 0 };
        for place in &self.places {
            size.width = size.width.max(self.left_of(place) + self.tile.width);
            size.height = size.height.max((place.row + 1) * self.tile.height);
        }
        size
    }

    pub(super) fn lines(&self, state: &GameState, lit_cells: &[Position]) -> Vec<String> {
        let puzzle = state.scorecard.puzzle();
        let marks = marks(state, lit_cells);
        let mut left_to_right: Vec<&Place> = self.places.iter().collect();
        left_to_right.sort_by_key(|place| place.half_column);

        let mut lines = vec![String::new(); self.size().height];
        for place in left_to_right {
            let mark = marks.get(&place.cell).copied().unwrap_or(Mark::Plain);
            let tile_lines = if self.tile.height == BARE_TILE.height {
                vec![self.bare_tile(puzzle, place.cell, mark)]
            } else {
                self.framed_tile(puzzle, place.cell, mark)
            };
            for (line, part) in lines[place.row * self.tile.height..].iter_mut().zip(tile_lines) {
                *line = padded(line, self.left_of(place)) + &part;
            }
        }
        lines
    }

    fn left_of(&self, place: &Place) -> usize {
        place.half_column * self.tile.width / 2
    }

    fn bare_tile(&self, puzzle: &Puzzle, cell: Position, mark: Mark) -> String {
        let label = bare_label(puzzle, cell);
        let is_centre = puzzle.centre() == Some(cell);
        let text = match mark {
            Mark::Lit(_) => format!("[{label}]"),
            Mark::Hinted => format!("*{label}*"),
            Mark::Used if !colors_enabled() => format!("({label})"),
            _ if is_centre => format!("<{label}>"),
            _ => format!(" {label} "),
        };
        face_style(mark, is_centre).apply_to(text).to_string()
    }

    fn framed_tile(&self, puzzle: &Puzzle, cell: Position, mark: Mark) -> Vec<String> {
        let is_centre = puzzle.centre() == Some(cell);
        let face = puzzle.board().face(cell);
        let label = match mark {
            Mark::Used => format!("({face})"),
            _ if is_centre => format!("[{face}]"),
            _ => face,
        };
        let [top_left, top_right, bottom_right, bottom_left, across, side] =
            if matches!(mark, Mark::Lit(_)) { LIT_FRAME } else { PLAIN_FRAME };
        let frame = match mark {
            Mark::Lit(_) => Style::new().cyan(),
            _ if is_centre => Style::new().yellow(),
            _ => Style::new().dim(),
        };

        // In a game such as Ruzzle, the top edge has the tile's bonus, and the bottom its value.
        let inner_width = self.tile.width - 2;
        let edge = |left: &str, caption: String, right: &str| {
            let dashes = across.repeat(inner_width.saturating_sub(measure_text_width(&caption)));
            let caption = Style::new().magenta().apply_to(caption);
            format!(
                "{}{caption}{}",
                frame.apply_to(format!("{left}{dashes}")),
                frame.apply_to(right)
            )
        };
        let bonus = puzzle.board().bonus(cell.0, cell.1).map_or("", Bonus::name).to_uppercase();
        let value = puzzle.tile_value(cell.0, cell.1).map(|value| value.to_string());

        let mut lines = vec![edge(top_left, bonus, top_right)];
        let label_row = (self.tile.height - 1) / 2;
        for row in 1..self.tile.height - 1 {
            // A tall tile has room to say where it comes on the path.
            let text = match mark {
                _ if row == label_row => label.clone(),
                Mark::Lit(step) if row == label_row + 1 && puzzle.has_paths() => step.to_string(),
                _ => String::new(),
            };
            let inside = face_style(mark, is_centre).apply_to(centred(&text, inner_width));
            lines.push(format!("{side}{inside}{side}", side = frame.apply_to(side)));
        }
        lines.push(edge(bottom_left, value.unwrap_or_default(), bottom_right));
        lines
    }
}

/// A tile's face and any bonus: `A`, or `A:dw`.
fn bare_label(puzzle: &Puzzle, cell: Position) -> String {
    let face = puzzle.board().face(cell);
    match puzzle.board().bonus(cell.0, cell.1) {
        Some(bonus) => format!("{face}:{}", bonus.name()),
        None => face,
    }
}

fn face_style(mark: Mark, is_centre: bool) -> Style {
    match mark {
        Mark::Lit(_) => Style::new().black().on_cyan(),
        Mark::Hinted => Style::new().magenta().bold(),
        Mark::Used => Style::new().green().bold(),
        Mark::Plain if is_centre => Style::new().yellow().bold(),
        Mark::Plain => Style::new().bold(),
    }
}

/// The cells that are not plain. Where several marks apply, the one that is inserted last wins.
fn marks(state: &GameState, lit_cells: &[Position]) -> HashMap<Position, Mark> {
    let mut marks = HashMap::new();
    marks.extend(state.scorecard.used_cells().into_iter().map(|cell| (cell, Mark::Used)));
    if state.shows_hints {
        marks.extend(state.scorecard.hinted_cells().into_iter().map(|cell| (cell, Mark::Hinted)));
    }
    for (&cell, step) in lit_cells.iter().zip(1..) {
        marks.insert(cell, Mark::Lit(step));
    }
    marks
}
