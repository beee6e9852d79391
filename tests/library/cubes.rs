//! Word cubes and Spelling Bees.

use std::collections::BTreeSet;

use gridwords::{Bee, Board, Cube, Dictionary, ErrorKind, Rules, Solver};

use crate::brute_force::{self, Moves};
use crate::random::Random;
use crate::{solver_of, texts};

#[test]
fn cubes_and_bees_agree_with_brute_force() {
    let mut random = Random::new(2);
    let mut words_found = [0; 3];
    for round in 0..320 {
        let words: BTreeSet<_> =
            (0..150).map(|_| random.text(&["a", "e", "t", "h", "é", "s"], 6)).collect();
        let solver = Solver::new(&Dictionary::from_words(&words).unwrap());
        let tiles =
            [0; 9].map(|_| random.pick(&["a", "a", "e", "e", "t", "h", "é", "s", "x", "th", "?"]));
        let board: Board =
            tiles.map(|tile| if tile == "th" { "[th]" } else { tile }).concat().parse().unwrap();
        let those = |test: &dyn Fn(&str) -> bool| -> Vec<&str> {
            words
                .iter()
                .map(String::as_str)
                .filter(|word| word.chars().count() >= 4 && test(word))
                .collect()
        };

        let cube = Cube::new(board.clone()).unwrap();
        let expected = those(&|word| brute_force::spells(&tiles, Some(4), word));
        assert_eq!(texts(&solver.cube(&cube).unwrap()), expected, "{board}");
        words_found[0] += expected.len();

        let moves = Moves::ALL[round % 8];
        let passes_centre = |word: &str| {
            brute_force::paths(&board, word, moves).iter().any(|path| path.contains(&(1, 1)))
        };
        let (expected, moving) =
            (those(&passes_centre), solver.clone().rules(moves.apply(Rules::BOGGLE)));
        assert_eq!(
            texts(&moving.cube(&cube.adjacent(true)).unwrap()),
            expected,
            "{board} {moves:?}"
        );
        words_found[1] += expected.len();

        if tiles.iter().all(|&tile| tile != "?" && tile != "th") {
            let expected = those(&|word| {
                word.contains(tiles[0]) && word.chars().all(|c| tiles.concat().contains(c))
            });
            assert_eq!(texts(&solver.bee(&Bee::new(board).unwrap()).unwrap()), expected);
            words_found[2] += expected.len();
        }
    }
    assert!(words_found.iter().all(|&count| count > 300), "{words_found:?}");
}

#[test]
fn letters_may_be_written_in_any_layout() {
    let solver = solver_of("coin concubine cone");
    for letters in [
        "ncbcioune",
        "NCB\nCIO\nUNE\n",
        "ncb/cio/une",
        "n c b c i o u n e",
        "ncb cio une",
        "ncbc i oune",
        "Word cube\nncbcioune",
    ] {
        let solution = solver.cube(&letters.parse().unwrap()).unwrap();
        assert_eq!(texts(&solution), ["coin", "concubine"], "{letters}");
        assert!(solution.words().iter().map(|word| word.uses_all()).eq([false, true]));
    }
}

#[test]
fn an_even_cube_needs_its_centre_named() {
    assert_eq!("quiz".parse::<Cube>().unwrap_err().kind(), ErrorKind::UnknownCentre);
    // Ten letters, although joining q and u would make a square.
    let letters = Board::parse_letters("equivalent").unwrap();
    assert!(Cube::with_centre(letters.clone(), "x").is_err());
    let cube = Cube::with_centre(letters, "U").unwrap();
    assert_eq!(texts(&solver_of("value valet").cube(&cube).unwrap()), ["value"]);
}

#[test]
fn plurals_go_but_other_words_in_s_stay() {
    let solver = solver_of("care cares caress race races ace aces arch arches cry cries chaos");
    let cube = Cube::with_centre(Board::parse_letters("caressohi").unwrap(), "s").unwrap();
    assert_eq!(texts(&solver.cube(&cube.plurals(false)).unwrap()), ["caress", "chaos"]);
}

#[test]
fn a_bee_scores_length_and_pangrams() {
    let solution =
        solver_of("game gamma megaplex apple").bee(&"g meaplx".parse().unwrap()).unwrap();
    assert!(solution.words().iter().map(|word| word.points()).eq([1, 5, 15]));
    assert!(Bee::ranks(25).map(|rank| rank.1).eq([0, 1, 1, 2, 4, 6, 10, 13, 18, 25]));
    assert!("gmeap?x".parse::<Bee>().is_err());
}

#[test]
fn a_word_may_pass_the_centre_more_than_once_where_cells_are_reused() {
    let cube = "xbx/nax/xxx".parse::<Cube>().unwrap().adjacent(true);
    let solver = solver_of("banana").rules(Rules::BOGGLE.reuse(true));
    assert_eq!(texts(&solver.cube(&cube).unwrap()), ["banana"]);
}

#[test]
fn the_centre_is_in_brackets_or_else_a_capital_or_else_the_usual_one() {
    for (text, centre) in [
        ("[i]ncbcoune", (0, 0)),
        ("nIcbcoune", (0, 1)),
        ("Sunday's cube\nnic\nbco\nunE", (2, 2)),
        ("nIcbcou[n]e", (2, 1)),
        ("n[th]. c?[o] une", (1, 2)),
        ("n[i]ce", (0, 1)),
        ("Ncbcioune", (1, 1)),
        ("nCBcioune", (1, 1)),
        ("[q]uietabcd", (1, 1)),
        ("│[Q]│ U │\n│ I │ T │", (0, 0)),
    ] {
        let cube: Cube = text.parse().unwrap();
        assert_eq!(cube.centre(), centre, "{text}");
        assert_eq!(cube.to_string().parse::<Cube>().unwrap(), cube, "{text}");
    }
    for text in ["Cabinet", "ab[c]inet", "abCinet", "    A   B\n  T  [C]  I\n    E   N\n"] {
        assert_eq!(text.parse::<Bee>().unwrap().to_string(), "cabinet", "{text}");
    }
}

#[test]
fn lines_of_seven_letters_are_several_puzzles() {
    for text in ["cabinet\nraegint", "cabinet\n\nncbcioune", "c abinet\nr aegint", "ab/cd\nef/gh"] {
        assert_eq!(text.parse::<Bee>().unwrap_err().kind(), ErrorKind::SeveralPuzzles, "{text}");
    }
    assert_eq!("# this week\nSaturday's\ncabinet".parse::<Bee>().unwrap().to_string(), "cabinet");
}
