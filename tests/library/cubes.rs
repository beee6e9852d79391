//! Word cubes and Spelling Bees: their words, and how their letters and centre are written.

use std::collections::BTreeSet;

use gridwords::{Bee, Board, Cube, ErrorKind, Rules};
use proptest::array::uniform9;
use proptest::strategy::Strategy;

use crate::brute_force;
use crate::strategies::{cases, for_all, moves, one_of, text, word_list};
use crate::{assert_mentions, solver_of, solver_of_list, texts};

const CUBE_TILES: &[&str] = &["a", "a", "e", "e", "t", "h", "é", "s", "x", "th", "?"];

/// A bee has no wildcards or long tiles.
const BEE_TILES: &[&str] = &["a", "a", "e", "e", "t", "h", "é", "s", "x"];

fn words() -> impl Strategy<Value = BTreeSet<String>> {
    word_list(text(&["a", "e", "t", "h", "é", "s"], 6), 150)
}

pub(crate) fn three_by_three(tiles: &[&str]) -> Board {
    Board::from_tiles(tiles.chunks(3)).unwrap()
}

/// The words that are long enough for a cube or a bee.
fn long_enough(words: &BTreeSet<String>) -> Vec<&str> {
    words.iter().map(String::as_str).filter(|word| word.chars().count() >= 4).collect()
}

#[test]
fn cubes_agree_with_brute_force() {
    const MIDDLE_TILE: usize = 4;

    let mut words_found = 0;
    for_all(cases(320), (words(), uniform9(one_of(CUBE_TILES))), |(words, tiles)| {
        let mut expected = long_enough(&words);
        expected.retain(|word| brute_force::spells(&tiles, Some(MIDDLE_TILE), word));

        let cube = Cube::new(three_by_three(&tiles)).unwrap();
        assert_eq!(texts(&solver_of_list(&words).cube(&cube).unwrap()), expected);
        words_found += expected.len();
    });
    assert!(words_found > 300, "only {words_found} words were found");
}

#[test]
fn adjacent_cubes_agree_with_brute_force() {
    const MIDDLE_CELL: brute_force::Cell = (1, 1);

    let inputs = (words(), uniform9(one_of(CUBE_TILES)), moves());
    let mut words_found = 0;
    for_all(cases(320), inputs, |(words, tiles, moves)| {
        let board = three_by_three(&tiles);
        let mut expected = long_enough(&words);
        expected.retain(|word| {
            brute_force::paths(&board, word, moves).iter().any(|path| path.contains(&MIDDLE_CELL))
        });

        let solver = solver_of_list(&words).rules(moves.apply(Rules::BOGGLE));
        let cube = Cube::new(board).unwrap().adjacent(true);
        assert_eq!(texts(&solver.cube(&cube).unwrap()), expected);
        words_found += expected.len();
    });
    assert!(words_found > 300, "only {words_found} words were found");
}

#[test]
fn bees_agree_with_brute_force() {
    let mut words_found = 0;
    for_all(cases(80), (words(), uniform9(one_of(BEE_TILES))), |(words, tiles)| {
        let centre = tiles[0];
        let letters = tiles.concat();
        let mut expected = long_enough(&words);
        expected.retain(|word| word.contains(centre) && word.chars().all(|c| letters.contains(c)));

        let bee = Bee::new(three_by_three(&tiles)).unwrap();
        assert_eq!(texts(&solver_of_list(&words).bee(&bee).unwrap()), expected);
        words_found += expected.len();
    });
    assert!(words_found > 300, "only {words_found} words were found");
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
        // "cone" lacks the centre letter, I.
        assert_eq!(texts(&solution), ["coin", "concubine"], "{letters}");
        assert!(!solution.get("coin").unwrap().uses_all());
        assert!(solution.get("concubine").unwrap().uses_all());
    }
}

#[test]
fn a_cube_with_an_even_number_of_letters_needs_its_centre_named() {
    assert_eq!("quiz".parse::<Cube>().unwrap_err().kind(), ErrorKind::UnknownCentre);

    // These stay ten letters, although joining Q and U would make a square of nine.
    let letters = Board::parse_letters("equivalent").unwrap();
    assert!(Cube::with_centre(letters.clone(), "x").is_err());
    let cube = Cube::with_centre(letters, "U").unwrap();
    assert_eq!(texts(&solver_of("value valet").cube(&cube).unwrap()), ["value"]);
}

#[test]
fn leaving_out_plurals_keeps_other_words_that_end_in_s() {
    let solver = solver_of("care cares caress race races ace aces arch arches cry cries chaos");
    let cube = Cube::with_centre(Board::parse_letters("caressohi").unwrap(), "s").unwrap();
    let solver = gridwords::Solver::new(&solver.dictionary().without_plurals());
    assert_eq!(texts(&solver.cube(&cube).unwrap()), ["caress", "chaos"]);
}

#[test]
fn a_bee_scores_length_and_pangrams() {
    let bee = "g meaplx".parse().unwrap();
    let solution = solver_of("game gamma megaplex apple").bee(&bee).unwrap();
    let points: Vec<_> = solution.words().iter().map(|word| word.points()).collect();
    // Four letters score 1, a longer word scores its length, and a pangram scores 7 more.
    assert_eq!(points, [1, 5, 8 + 7]);
}

#[test]
fn a_bees_ranks_are_rounded_to_the_nearest_point() {
    // The shares are 0, 2, 5, 8, 15, 25, 40, 50, 70 and 100 per cent.
    let thresholds = Vec::from_iter(Bee::ranks(25).map(|(_, points)| points));
    assert_eq!(thresholds, [0, 1, 1, 2, 4, 6, 10, 13, 18, 25]);
}

#[test]
fn a_bee_cannot_have_a_wildcard() {
    assert!("gmeap?x".parse::<Bee>().is_err());
}

#[test]
fn a_word_may_pass_the_centre_more_than_once_if_cells_are_reused() {
    let cube = "xbx/nax/xxx".parse::<Cube>().unwrap().adjacent(true);
    let solver = solver_of("banana").rules(Rules::BOGGLE.reuse(true));
    assert_eq!(texts(&solver.cube(&cube).unwrap()), ["banana"]);
}

#[test]
fn the_centre_is_the_letter_in_brackets_or_else_the_capital_or_else_the_middle() {
    for (text, centre) in [
        ("[i]ncbcoune", (0, 0)),
        ("nIcbcoune", (0, 1)),
        ("Sunday's cube\nnic\nbco\nunE", (2, 2)),
        ("nIcbcou[n]e", (2, 1)),
        ("n[th]. c?[o] une", (1, 2)),
        ("n[i]ce", (0, 1)),
        // A capital marks nothing if it comes first, or if there is another.
        ("Ncbcioune", (1, 1)),
        ("nCBcioune", (1, 1)),
        ("[q]uietabcd", (0, 0)),
        ("  a b\nt c i\n  e n", (0, 0)),
        ("│[Q]│ U │\n│ I │ T │", (0, 0)),
    ] {
        let cube: Cube = text.parse().unwrap();
        assert_eq!(cube.centre(), centre, "{text}");
        assert_eq!(cube.to_string().parse::<Cube>().unwrap(), cube, "{text}");
    }
}

#[test]
fn a_bee_is_written_with_its_centre_first() {
    for text in ["Cabinet", "ab[c]inet", "abCinet", "    A   B\n  T  [C]  I\n    E   N\n"] {
        assert_eq!(text.parse::<Bee>().unwrap().to_string(), "cabinet", "{text}");
    }
}

#[test]
fn any_other_way_of_naming_a_centre_is_refused() {
    for text in [
        "[a][b]cinet",
        "a[q]in[e]tu",
        "abinet c",
        "abi c net",
        "abinet,c",
        "a b i n e t, c",
        "a b i n e t  c",
        "c/abinet",
        "c - abinet",
        "abinet (c)",
        "c: abinet",
        "c\nabinet",
        "C\n\nabinet",
        "abinet\nc\n",
        "c\na b i n e t",
        r#"["abinet", "c"]"#,
        "Middle letter: C\nabcinet",
        "Centre C\nabcinet",
        "Centre = c\nabcinet",
        "C (required)\nabcinet",
        "Every word has 'C'\nabcinet",
        "Lettre centrale : E\nabcinét",
        "Centre: C\nabinet",
        "Centre: C\nabcinEt",
        "abcinet\n# centre letter c",
    ] {
        assert_mentions(text.parse::<Bee>().expect_err(text), "as in ab[c]inet");
    }
    for text in ["i ncbcoune", "ncbcoune i", "i ncb cou ne", "Centre letter: N\nncb\ncio\nune"] {
        assert_eq!(text.parse::<Cube>().expect_err(text).kind(), ErrorKind::UnknownCentre);
    }
}

#[test]
fn a_lone_letter_is_no_fault_if_the_centre_is_not_in_doubt() {
    for text in [
        "c abinet",
        "c, a b i n e t",
        "Middle letter: C\ncabinet",
        "Middle letter: C\nabCinet",
        "A Sunday bee\nab[c]inet",
        "# Sunday puzzle Z\ncabinet",
        "Don't give up\ncabinet",
    ] {
        assert_eq!(text.parse::<Bee>().expect(text).to_string(), "cabinet", "{text}");
    }
    let named = Cube::parse_grid("Centre letter: N\n[n]cb\nci[o]\nune", None, Some("b")).unwrap();
    assert_eq!(named.centre(), (0, 2));
}

#[test]
fn two_lines_that_could_each_be_a_bee_are_several_puzzles() {
    for text in ["cabinet\nraegint", "cabinet\n\nncbcioune", "c abinet\nr aegint", "ab/cd\nef/gh"] {
        assert_eq!(text.parse::<Bee>().unwrap_err().kind(), ErrorKind::SeveralPuzzles, "{text}");
    }
    // A comment and a title are not puzzles.
    assert_eq!("# this week\nSaturday's\ncabinet".parse::<Bee>().unwrap().to_string(), "cabinet");
}

#[test]
fn the_article_in_a_title_names_no_centre() {
    assert!("# A bee for Monday\ncabinet".parse::<Bee>().is_ok());
    assert!("# A is the centre\ncabinet".parse::<Bee>().is_err());
}
