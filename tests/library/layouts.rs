//! A random board, written in every layout of the manual, reads back the same.

use gridwords::{Board, Rules};

use crate::random::Random;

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
        length if letters == "q" || (length > 1 && is_in_run) => format!("[{letters}]{bonus}"),
        _ => tile.to_owned(),
    }
}

#[test]
fn every_layout_of_a_random_board_reads_back() {
    let (mut random, mut doubts) = (Random::new(10), 0);
    for _ in 0..1_500 {
        let (height, width) = (2 + random.below(5), 2 + random.below(5));
        let mut row = |_| (0..width).map(|_| random.pick(TILES)).collect();
        let rows: Vec<Vec<&str>> = (0..height).map(&mut row).collect();
        let board = Board::from_tiles(&rows).unwrap();

        let json = serde_json::to_string(&rows).unwrap().replace(r#""""#, "null");
        assert_eq!(Board::parse(&json, &Rules::RUZZLE).unwrap(), board, "{json}");

        for &[before, between, after, below] in LAYOUTS {
            let hole = random.pick(&[".", "_", "#"]);
            let write_row = |row: &Vec<&str>| {
                let cells: Vec<_> =
                    row.iter().map(|tile| write_cell(tile, hole, between.is_empty())).collect();
                format!("{before}{}{after}", cells.join(between))
            };
            let size = [String::new(), format!("{height}x{width}\n")];
            let body = rows.iter().map(write_row).collect::<Vec<_>>().join(below);
            let text = format!("{}{}{body}", random.pick(ABOVE), size[random.below(2)]);
            let text = if random.below(2) == 0 { text.to_uppercase() } else { text };
            match text.parse::<Board>() {
                // Mostly `ing`, a row looks like words.
                Err(error) if error.to_string().contains("could be a title or a row") => {
                    doubts += 1
                }
                read => {
                    assert_eq!(read.map_err(|error| error.to_string()), Ok(board.clone()), "{text}")
                }
            }
        }
    }
    assert!(doubts < 180, "{doubts} of 18,000 were refused");
}
