//! A random board, written in every layout of the manual, reads back the same.

use gridwords::{Board, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngSeed, TestRunner};

const TILES: &[&str] = &[
    "a", "e", "s", "t", "u", "r", "n", "o", "é", "ж", "q", "qu", "th", "ing", "", "", "?", "t:dl",
    "qu:tw",
];

const ABOVE: &[&str] = &[
    "",
    "",
    "\n\n",
    "Round two\n\n",
    "Sunday's board, 12/25\n",
    "Club night puzzle\n",
    "# a good board\n",
    "# from page 12\n\n",
];

/// What comes before a row, between its cells, after it, and between rows.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "", "", "\n"],
    ["", "", "", "\r\n\r\n"],
    ["", "", "/", ""],
    ["", " ", "/", ""],
    ["", " ", "", "\n"],
    ["  ", "  ", " ", "\n\n"],
    ["", "\t", "", "\r"],
    ["", ",", "", "\n"],
    ["", "; ", "", "\n"],
    ["\"", "\",\"", "\"", "\r\n"],
    ["| ", " | ", " |", "\n+---+---+\n"],
    ["│", "│", "│", "\n"],
];

fn write_cell(tile: &str, hole: &str, is_in_run: bool) -> String {
    let (letters, bonus) = tile.split_at(tile.find(':').unwrap_or(tile.len()));
    match letters.chars().count() {
        0 => hole.to_owned(),
        length if letters == "q" || length > 2 || (length > 1 && is_in_run) => {
            format!("[{letters}]{bonus}")
        }
        _ => tile.to_owned(),
    }
}

/// The choices that are left when a layout has been chosen.
#[derive(Clone, Debug)]
struct Style {
    above: &'static str,
    hole: &'static str,
    has_size_line: bool,
    is_upper_case: bool,
}

prop_compose! {
    fn any_style()(
        above in select(ABOVE),
        hole in select(&[".", "_", "#"][..]),
        has_size_line in any::<bool>(),
        is_upper_case in any::<bool>(),
    ) -> Style {
        Style { above, hole, has_size_line, is_upper_case }
    }
}

/// The tiles of a board from 2x2 to 6x6.
fn any_rows() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    (2..=6usize).prop_flat_map(|width| vec(vec(select(TILES), width), 2..=6))
}

fn write_board(rows: &[Vec<&str>], layout: [&str; 4], style: &Style) -> String {
    let [before, between, after, below] = layout;
    let mut lines = Vec::new();
    for row in rows {
        let cells: Vec<_> =
            row.iter().map(|tile| write_cell(tile, style.hole, between.is_empty())).collect();
        lines.push(format!("{before}{}{after}", cells.join(between)));
    }
    let mut text = String::new();
    if style.has_size_line {
        text += &format!("{}x{}\n", rows.len(), rows[0].len());
    }
    text += &lines.join(below);
    style.above.to_owned() + &if style.is_upper_case { text.to_uppercase() } else { text }
}

#[test]
fn every_layout_of_a_random_board_reads_back() {
    let mut runner = TestRunner::new(ProptestConfig {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(10),
        failure_persistence: None,
        ..ProptestConfig::default()
    });
    let outcome = runner.run(&(any_rows(), vec(any_style(), LAYOUTS.len())), |(rows, styles)| {
        let board = Board::from_tiles(&rows)?;

        let json = serde_json::to_string(&rows)?.replace(r#""""#, "null");
        prop_assert_eq!(&json.parse::<Board>()?.settle_q(&Rules::RUZZLE), &board, "{}", json);

        for (&layout, style) in LAYOUTS.iter().zip(&styles) {
            let text = write_board(&rows, layout, style);
            let read = text.parse::<Board>().map(|board| board.settle_q(&Rules::BOGGLE));
            prop_assert_eq!(read.map_err(|error| error.to_string()), Ok(board.clone()), "{}", text);
        }
        Ok(())
    });
    outcome.unwrap();
}
