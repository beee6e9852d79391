//! Reading boards as people write them.

use gridwords::{Board, ErrorKind, Rules};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

const ROWS: [[&str; 3]; 3] = [["s", "n", "r"], ["o", "qu", "e"], ["t", "a", "d"]];

/// The board as it is played in Boggle, or else the error.
fn read(text: &str) -> String {
    match text.parse::<Board>() {
        Ok(board) => board.settle_q(&Rules::BOGGLE).to_string(),
        Err(error) => error.to_string(),
    }
}

fn lines(before: &str, between: &str, after: &str) -> String {
    ROWS.map(|row| format!("{before}{}{after}\n", row.join(between))).concat()
}

#[test]
fn every_layout_gives_the_same_board() {
    for text in [
        "snroqetad".into(),
        "SNROQuETAD\n".into(),
        "snr/o[qu]e/tad".into(),
        "snr oqe tad".into(),
        "snr, oque, tad".into(),
        "s n r o qu e t a d".into(),
        "s,n,r,o,q,e,t,a,d,".into(),
        "\u{feff}snr\r\n\r\noqe\r\ntad\r\n".into(),
        "snr\roqe\rtad".into(),
        lines("", "", ""),
        lines("  ", "   ", " "),
        lines("", "\u{a0}", ""),
        lines("", ";", ""),
        lines("\t", "\t\t", ""),
        lines("\"", "\",\"", "\""),
        lines("\"", "", "\","),
        format!(",,,,\n{},,,,\n", lines(",", ",", ",")),
        format!("| | | |\n|:-:|---|---|\n{}", lines("| ", " | ", " |")),
        format!("┌─┬─┬─┐\n{}└─┴─┴─┘", lines("│", "│", "│")),
        format!("```text\n{}```", lines("", " ", "")),
        r#"[["s","n","r"],["o","Qu","e"],["t","a","d"]]"#.into(),
        "s,n,r\n,,\no,qu,e\n\"\",\"\",\"\"\nt,a,d".into(),
        "```json\n[\n\"snr\", \"oqe\", \"tad\"]\n```".into(),
    ] {
        assert_eq!(read(&text), "snr/o[qu]e/tad", "{text:?}");
    }
}

#[test]
fn titles_comments_and_sizes_are_set_aside() {
    let above = [
        "3",
        "3 3",
        "3x3",
        "Sunday's board",
        "Puzzle 12/25/2026",
        "Board:",
        "# made by Ann",
        "# hard",
        "Club night\n3×3",
        "Day 2",
        "# Set A",
        "# 2026-12-25",
    ];
    for board in [lines("", "", ""), lines("", " ", ""), lines("", ",", ""), "snroqetad".into()] {
        for line in above {
            assert_eq!(
                read(&format!("{line}\n{board}")),
                "snr/o[qu]e/tad",
                "{line:?} over {board:?}"
            );
        }
    }
}

#[test]
fn a_line_that_could_not_be_a_row_is_a_title() {
    for title in ["Level up", "Grid:", "Quiz #3", "Tuesday", "round three", "A good board"] {
        for board in ["fxie\namlo", "f x i e\na m l o", ",f,x,i,e,\n,a,m,l,o,"] {
            assert_eq!(read(&format!("{title}\n{board}")), "fxie/amlo", "{title} over {board:?}");
        }
    }
    assert_eq!(read("ox\n┌─┬─┐\n│c│ing│\n│s│t│\n└─┴─┘"), "c[ing]/st");
}

#[test]
fn a_doubtful_line_is_refused_with_advice_that_works() {
    for line in [
        "Quiz",
        "QUIZ",
        "fxi",
        "fxie e",
        "Fxi e",
        "Fxie amlo",
        "fxi:",
        "f-x-i-e",
        "fxie # top",
        "No 2",
    ] {
        for board in ["fxie\namlo\newbx", "f x i e\na m l o", "f,x,i,e\na,m,l,o"] {
            let error = read(&format!("{line}\n{board}"));
            assert!(error.starts_with("line 1:") && error.contains("# Title"), "{line}: {error}");
            assert_eq!(read(&format!("# Title {line}\n{board}")), read(board));
        }
    }
}

#[test]
fn a_list_below_a_word_search_is_named_as_the_fault() {
    for list in ["-\nCAT\nDOG", "\nCATS\nDOGS", "CAT\nDOG", "Words:\nCAT", "CAT, DOG"] {
        let text = format!("CATS\nXOZW\nDOGS\n{list}");
        crate::assert_mentions(Board::parse(&text, &Rules::WORD_SEARCH).unwrap_err(), "list");
    }
}

#[test]
fn blocks_that_together_make_a_square_are_one_board() {
    for text in [
        "fxie\namlo\n\newbx\nastu\n",
        "Round two\n\nf x i e\na m l o\n\n\ne w b x\na s t u\n",
        "f,x,i,e\na,m,l,o\n   \ne,w,b,x\na,s,t,u\n",
        ",f,x,i,e,\n,a,m,l,o,\n\n,e,w,b,x,\n,a,s,t,u,\n,,,,,\n",
    ] {
        assert_eq!(read(text), "fxie/amlo/ewbx/astu", "{text:?}");
    }
    assert_eq!(read("quxie\namlo\n\newbx\nastu"), "[qu]xie/amlo/ewbx/astu");
    assert_eq!(read("abcde\nfghij\n\nklmno\n\nprstu\nvwxyz"), "abcde/fghij/klmno/prstu/vwxyz");
    assert!(read("fxie\namlo\n\newb\nastu").starts_with("line 4: row 3 has 3 cells"));
    for text in ["ca\nst\n\nte\nar\n", "cat\nsen\n\ndog\nemu", "ca\nst\n\nabcde\nfghij\nklmno"] {
        assert_eq!(read(text), "line 4: there seem to be several puzzles", "{text:?}");
    }
}

#[test]
fn holes_tiles_and_bonuses() {
    for (text, board) in [
        ("#a\nb_", ".a/b."),
        ("# a\nb c", ".a/bc"),
        ("ab\n# middle rows\n#c\n# the end", "ab/.c"),
        (",a\nb,", ".a/b."),
        ("\ta\tb\nc\t\td", ".ab/c.d"),
        (r#"[[null,"a"],["*","th"]]"#, ".a/?[th]"),
        ("a [ing] b\nc d e", "a[ing]b/cde"),
        ("qua/qub", "[qu]ua/[qu]ub"),
        ("quiet/quab", "[qu]iet/[qu]uab"),
        ("qu qu qu qu", "[qu][qu]/[qu][qu]"),
        ("T:DL q:tw/[q] ?:dw", "t:dl [qu]:tw/[q] ?:dw"),
        ("e\u{301}Σ/कि त", "éσ/[कि]त"),
        ("3 1\na\nQu\nb", "a/[qu]/b"),
        ("abcd/", "abcd/"),
        ("stea\n#[th]ir\nnold", "stea/.[th]ir/nold"),
        ("h[qu]wc\n\nseaa\n\ntlea", "h[qu]wc/seaa/tlea"),
        ("abcd\ne th g h\nijkl", "abcd/e[th]gh/ijkl"),
        (r#"[["ing","ll"],["a","b"]]"#, "[ing][ll]/ab"),
        ("Round two\n\n#pep#\n#ayc[ing]\n#seac", ".pep./.ayc[ing]/.seac"),
        ("# a good board\nabcd\n# yet to do\nefgh", "abcd/efgh"),
        ("# th er\na b c", ".[th][er]/abc"),
        ("┌─┬─┐\n│c│a│\n│s│t│\n└─┴─┘\nca/st\n\n4 words", "ca/st"),
        ("ca / ts", "ca/ts"),
        ("│ A │ · │ C │ D │", "a.cd/"),
        ("c e/a l·l", "ce/a[l·l]"),
    ] {
        assert_eq!(read(text), board, "{text:?}");
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_never_guessed_at() {
    for (text, message) in [
        ("", "no letters"),
        ("abcd\n\nefg\nhijk", "line 3: row 2 has 3 cells, not 4"),
        ("abc\ndefg\nhijk", "line 1: row 1 has 3 cells, not 4"),
        ("abcde\nfghi\njklm", "line 1: row 1 has 5 cells, not 4"),
        ("a bcd\nefgh\nijkl", "line 1: \"bcd\" is not one letter"),
        ("ab1d\nefgh\nijkl", "line 1: '1' is a digit"),
        ("a b 0\nd e f", "line 1: '0' is a digit"),
        ("#b1d\nefgh\nijkl", "line 1: '1' is a digit"),
        ("# a 1\nb c d", "line 1: '1' is a digit"),
        ("fxie amlo ewb astu", "row 3 has 3 cells, not 4"),
        ("1 cat\n2 sen", "Remove any row or column numbers"),
        ("c,a,remarks\ns,t,checked", "line 1: \"remarks\" is not one letter"),
        ("c,a,see the back\ns,t\ne,r", "line 1: \"see\" is not one letter"),
        ("cats dogs/mice rats", "put it in brackets"),
        ("c aa\ns t", "put it in brackets"),
        ("quiz\n\nfxie\namlo\newbx\nastu", "line 1: this is set apart"),
        ("fxie\namlo\newbx\nDone", "line 4: its capitals"),
        ("perslatgsineters\nfxieamloewbxastu", "line 2: there seem to be several"),
        ("┌─┬─┐\n│c│a│\n│s│t│\n└─┴─┘\n\ndo\ngs", "line 6: there seem to be several"),
        ("2 3\nab\ncd", "line 1: the size line is 2x3, but the board has 2 rows of 2"),
        ("a[th/cd", "never closed"),
        ("ca  \n  ts", "line 2: the spaces may stand for holes"),
        ("a   b\n  c d", "line 2: the spaces may stand for holes"),
        (r#"["ca  "," ts "]"#, "write . for a hole"),
        ("abcde f\nabcdefg\nabcdefg", "line 1:"),
        (r#"["te an","rs nd"]"#, "write . for a hole"),
        ("fxie\namlo\newbx\nGood luck", "line 4: \"good\" is not one letter"),
        ("fxieamloewbxastu\nGood luck", "a remark"),
        ("ab\ncd\nSigned Sunday", "line 3: \"signed\""),
        ("(qu)xie\namlo\newbx", "line 1: '(' is not a letter"),
        ("t:2lxie\namlo\newbx", "line 1: \":2lxie\" is no bonus"),
        ("quiet # top\namlo\newbx", "line 1:"),
        ("f x 1 e\namlo\newbx", "line 1: '1' is a digit"),
        ("ა 0 გ\nა ბ გ\nა ბ გ", "line 1: '0' is a digit"),
        ("# a t\ns e\nd o", "line 1: row 1 has 3 cells, not 2"),
        ("ing,ers,ion\na b c", "line 1: \"ing\" is not one letter"),
        ("│a│\n└─┘\n┌─┐\n│b│", "several puzzles"),
        ("ab/cd\nef/gh", "several puzzles"),
        ("ca\nst\n\ndog\nemu\nant", "several puzzles"),
        ("fxie amlo ewbx astu\ntflh eean wgdm nduw", "several puzzles"),
        ("a b:xx/c d", "no bonus"),
        ("ab\nc\u{1b}", r"line 2: '\u{1b}' is not a letter"),
        ("[[\"a\",\"b\"],\n[\"c\"", "line 2"),
        ("[[\"a\",\"b\"],[\"c\",7]]", "write JSON rows as"),
    ] {
        assert!(read(text).contains(message), "{text:?} gave {:?}", read(text));
    }
}

#[test]
fn a_size_shapes_one_run_and_must_agree_with_rows() {
    let sized =
        |text, size| Board::parse_sized(text, &Rules::BOGGLE, size).map(|board| board.to_string());
    assert_eq!("abcdef".parse::<Board>().unwrap_err().kind(), ErrorKind::UnknownShape);
    assert_eq!(sized("abcdef", (3, 2)).unwrap(), "ab/cd/ef");
    assert_eq!(sized("a b c d e f", (2, 3)).unwrap(), "abc/def");
    assert_eq!(sized("abcquef", (2, 3)).unwrap(), "abc/[qu]ef");
    assert_eq!(sized("ab/cd\nef/gh", (4, 2)).unwrap(), "ab/cd/ef/gh");
    assert!(sized("abc/def", (3, 2)).is_err() && sized("abcde", (3, 2)).is_err());
}

#[test]
fn too_many_cells_are_refused() {
    let rows = ("e".repeat(2001) + "\n").repeat(2000);
    assert_eq!(rows.parse::<Board>().unwrap_err().kind(), ErrorKind::TooLarge);
}

/// Cells that could be misread when they are written side by side.
const AWKWARD_CELLS: &[&str] =
    &["a", "q", "u", "[q]", "[th]", ".", "?", "é", "ж", "字", "[ᄀ]", "[ᅡ]", "कि", "t:dl", ".:tw"];

/// The text of a board up to 4x4, with `/` after each row.
fn awkward_board() -> impl Strategy<Value = String> {
    let row = |width| vec(select(AWKWARD_CELLS), width).prop_map(|cells| cells.concat() + "/");
    (1..=4usize).prop_flat_map(move |width| vec(row(width), 1..=4)).prop_map(|rows| rows.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 5_000,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_printed_board_reads_back_under_any_rules(
        text in awkward_board(),
        rules in select(Rules::ALL),
    ) {
        let board: Board = text.parse()?;
        prop_assert_eq!(Board::parse(&board.to_string(), &rules)?, board);
    }
}

#[test]
fn tiles_make_a_board_only_if_they_are_a_rectangle_of_cells() {
    let made = |rows: &[&[&str]]| {
        let board = Board::from_tiles(rows.iter().copied());
        board.map_or_else(|error| error.to_string(), |board| board.to_string())
    };
    assert_eq!(made(&[&["q", "TH"], &["?", ""]]), "[q][th]/?.");
    assert_eq!(made(&[&["a", "b"], &["c"]]), "row 2 has 1 cells, not 2");
    assert!(made(&[&["a/b"]]).contains("not a letter") && made(&[&[]]).contains("no tiles"));
}

#[test]
fn a_capitalised_line_with_a_row_in_it_is_a_title_only_above_a_square() {
    for line in [
        "Fxie amlo",
        "Quit amlo",
        "Fxi? amlo",
        "Fxie aml",
        "Fxiee amlo",
        "Fxie amlo ewb",
        "Aqua quit",
        "Aqua aml",
    ] {
        assert!(format!("{line}\newbx\nastu").parse::<Board>().is_err(), "{line}");
    }
    for line in ["Word Game", "Week 12", "sep=,"] {
        let board: Board = format!("{line}\nfxie\namlo\newbx\nastu").parse().unwrap();
        assert_eq!(board.to_string(), "fxie/amlo/ewbx/astu");
    }
}
