//! A board with one slip in it is read as it was meant, or refused.
//!
//! Every slip is tried at every place of a random board in each layout. `fxie` may become `fxe`,
//! `fxxie`, `fx1e` or `fx ie`, or be joined to the row below.

use gridwords::{Board, Puzzle};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{cases, for_all};

/// There is no Q, since `qu` in a run may be one cell or two, and so can absorb a slip.
const LETTERS: &[&str] = &["a", "e", "i", "s", "t", "r", "n", "x", "é", "ж"];

/// `.`, `_`, `#`, `?` and `*` are cells, so a letter replaced by one makes another valid board.
const SIGNS: &[&str] = &["0", "1", "7", "-", "=", "+", ":", "!", "(", "[", "]"];

const SEPARATORS: &[&str] = &[" ", ",", ";", "\t", "|", "/", "\n"];

/// What comes before a row, between its cells, after it, and between rows.
const LAYOUTS: &[[&str; 4]] = &[
    ["", "", "", "\n"],
    ["", "", "", "\n\n"],
    ["", "", "", "/"],
    ["", "", "", " "],
    ["", " ", "", "\n"],
    ["", " ", "", "/"],
    ["", ",", "", "\n"],
    [",", ",", ",,", "\n"],
    ["", "\t", "", "\n"],
    ["\"", "\";\"", "\"", "\n"],
    ["| ", " | ", " |", "\n"],
];

/// `text` with each slip in turn.
fn slips(text: &str, has_empty_holes: bool) -> Vec<String> {
    let mut slipped = Vec::new();
    for (start, sign) in text.char_indices() {
        let (before, after) = (&text[..start], &text[start + sign.len_utf8()..]);
        let mut replacements = vec![format!("{sign}{sign}")];
        replacements.extend(SEPARATORS.iter().map(|separator| format!("{separator}{sign}")));
        replacements.extend(SIGNS.iter().map(|&other| other.to_owned()));
        // An empty field is a hole, so a letter dropped from one makes another valid board.
        if !(sign.is_alphabetic() && has_empty_holes) {
            replacements.push(String::new());
            replacements.extend(SEPARATORS.iter().map(|&separator| separator.to_owned()));
        }
        slipped.extend(replacements.iter().map(|middle| format!("{before}{middle}{after}")));
    }
    slipped
}

fn any_rows() -> impl Strategy<Value = Vec<Vec<&'static str>>> {
    (3..=6usize).prop_flat_map(|width| vec(vec(select(LETTERS), width), 3..=5))
}

#[test]
fn a_board_with_one_slip_is_read_as_meant_or_refused() {
    let titles = select(&["", "", "Club night puzzle\n", "# Set A\n"][..]);
    for_all(cases(12), (any_rows(), titles, any::<bool>()), |(rows, title, is_upper_case)| {
        let meant = Board::from_tiles(&rows).unwrap();
        for [before, between, after, below] in LAYOUTS {
            let lines = rows.iter().map(|row| format!("{before}{}{after}", row.join(between)));
            let text = Vec::from_iter(lines).join(below);
            let text = if is_upper_case { text.to_uppercase() } else { text };
            assert_eq!(format!("{title}{text}").parse::<Board>().expect(&text), meant);

            for slipped in slips(&text, between.contains([',', ';', '\t', '|'])) {
                if let Ok(board) = format!("{title}{slipped}").parse::<Board>() {
                    assert_eq!(board, meant, "{slipped:?}");
                }
            }
        }
    });
}

#[test]
fn a_box_on_four_lines_with_one_slip_is_read_as_meant_or_refused() {
    for text in ["rth\nila\ngpd\nocy", "r t h\ni l a\ng p d\no c y"] {
        for slipped in slips(text, false) {
            if let Ok(puzzle) = Puzzle::boxed(&slipped) {
                assert_eq!(puzzle.to_string(), "rth/ila/gpd/ocy", "{slipped:?}");
            }
        }
    }
}
