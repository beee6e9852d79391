//! Where input comes from, and what is said when it is wrong.

use crate::sandbox::Sandbox;

/// The words of `few.txt` that are on the board `ca/st`.
const WORDS: &str = "act\ncat\ncats\nscat\n";

#[test]
fn a_board_comes_from_a_file_standard_input_or_the_arguments() {
    let utf16: Vec<u8> = "\u{feff}CA\r\nST\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    // "dogs" could also be read as a 2x2 board, but a file of that name comes first.
    let sandbox = Sandbox::new().with("wide", utf16).with("dogs", "ca\nst\n");
    for line in [
        "gridwords boggle ca/st -d few.txt",
        "gridwords boggle ca st -d few.txt",
        "gridwords boggle wide -d few.txt",
        "gridwords boggle dogs -d few.txt",
        "gridwords boggle -d few.txt < dogs",
        "gridwords boggle ca../st.e -d - < few.txt",
    ] {
        assert_eq!(sandbox.prints(line), WORDS, "{line}");
    }
}

#[test]
fn a_board_or_a_list_comes_from_another_program() {
    let sandbox = Sandbox::new().with("dogs", "ca\nst\n");
    for line in [
        "gzip dogs -c > dogs.gz; cat few.txt | gridwords boggle dogs.gz -d -",
        "GRIDWORDS_DICT=few.txt gridwords boggle <(cat dogs)",
    ] {
        assert_eq!(sandbox.prints(line), WORDS, "{line}");
    }
}

#[test]
fn an_empty_dictionary_variable_counts_as_unset() {
    let printed = Sandbox::new().prints("GRIDWORDS_DICT= gridwords check ca/st cat");
    assert_eq!(printed, "cat\tok\t1\n");
}

#[test]
fn errors_name_the_source_the_cause_and_the_remedy() {
    let sandbox = Sandbox::new().with("ragged.txt", "abc\nde\nfgh\n").with("empty.txt", "");
    for (line, message) in [
        ("boggle abcde.txt", "abcde.txt: no such file"),
        ("boggle /tmp/zzz", "/tmp/zzz: no such file"),
        ("boggle ragged.txt", "ragged.txt: line 2: row 2 has 2 cells, not 3"),
        ("boggle abcdef", "--size RxC"),
        ("boggle -d - < board.txt", "standard input can be read only once"),
        ("boggle ca/st -d comon", "basic, common, standard, english"),
        ("boggle ca/st -d empty.txt", "empty.txt: there are no words"),
        ("boggle ca/st --no-answers", "needs --format svg"),
        ("cube abcd", "--centre"),
        ("cube abcde --wrap", "only with --adjacent"),
        ("check aaa.a/aaa../aaa.a --any-word aaaaaaaaaa --max-steps 999", "--max-steps"),
        ("round ca/st absent.txt", "absent.txt"),
        ("generate --dice clasic", "new, classic, big, master, super"),
        ("generate --dice new --size 5x5", "16 dice cannot fill a 5x5 board"),
        ("optimize --size 0x3", "such as 3x4"),
    ] {
        sandbox.refuses(&format!("gridwords {line}"), message);
    }
}

#[test]
fn a_folder_an_endless_device_and_binary_data_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords boggle docs", "docs: Is a directory");
    sandbox.refuses("gridwords boggle /dev/zero", "the limit is 32 MiB");
    sandbox.refuses(r"gridwords boggle <(printf 'PK\3\4\0\0')", "Save As");
}

#[test]
fn an_accented_list_with_a_plain_board_gets_a_hint_about_folding() {
    let sandbox = Sandbox::new().with("fr.txt", "café\nface\n");
    let outcome = sandbox.run("gridwords boggle ca/fe -d fr.txt");
    assert_eq!(outcome.stdout, "face\n");
    outcome.assert_says("--fold accents");

    assert_eq!(sandbox.prints("gridwords boggle CA/FÉ -d fr.txt"), "café\n");
    assert_eq!(sandbox.prints("gridwords boggle ca/fe -d fr.txt --fold accents"), "cafe\nface\n");
}

#[test]
fn no_word_of_a_player_is_left_unread() {
    let verdicts = Sandbox::new().prints("printf 'cat,1,act\\ncats,2\\n' | gridwords check ca/st");
    assert_eq!(verdicts, "cat\tok\t1\nact\tok\t1\ncats\tok\t1\n");
}

#[test]
fn quiet_silences_notes_and_not_errors() {
    let sandbox = Sandbox::new().with("system.txt", "cat\ncat's\nact\n");
    sandbox.run("gridwords boggle ca/st -d system.txt").assert_says("skipped");
    assert_eq!(sandbox.prints("gridwords boggle ca/st -d system.txt -q"), "act\ncat\n");
    sandbox.refuses("gridwords boggle ca/st -d absent.txt --quiet", "absent.txt");
}

#[test]
fn completions_and_the_manual_page_include_the_options_of_subcommands() {
    let sandbox = Sandbox::new();
    for shell in ["bash", "zsh", "fish"] {
        let script = sandbox.prints(&format!("gridwords completions {shell}"));
        assert!(script.contains("use-all-cells"), "{shell}");
    }
    let page = sandbox.prints("gridwords man");
    assert!(page.contains("GRIDWORDS DICT BUILD"));
    assert!(page.contains(r"\-\-use\-all\-cells"));
}

#[test]
fn a_file_name_given_as_a_word_gets_a_hint() {
    Sandbox::new().run("gridwords check board.txt ann.txt").assert_says("write < ann.txt");
}

#[test]
fn a_table_with_a_doubtful_row_or_cell_is_refused() {
    for (table, line) in [(r"c,a\ns,t\n,\nx,x", "line 4"), (r"c,a,notes\ns,t,", "line 1")] {
        Sandbox::new().refuses(&format!("printf '{table}' | gridwords boggle"), line);
    }
}

#[test]
fn a_drawn_puzzle_reads_back_from_above_its_answers() {
    let sandbox = Sandbox::new();
    for (game, puzzle) in [("boggle", "ca/st"), ("cube", "ncbcioune"), ("bee", "cabinet")] {
        let solve = format!("gridwords {game} {puzzle}");
        let again = sandbox.prints(&format!("{solve} --format table | gridwords {game}"));
        assert_eq!(again, sandbox.prints(&solve));
    }
}

#[test]
fn a_doubtful_centre_is_refused_unless_an_option_names_it() {
    let sandbox = Sandbox::new();
    let expected = sandbox.prints("gridwords bee cabinet");
    for letters in ["'ab[c]i[n]et'", "abinet c", "$'Middle letter: C\\nabcinet'"] {
        sandbox.refuses(&format!("gridwords bee {letters}"), "as in ab[c]inet");
        assert_eq!(sandbox.prints(&format!("gridwords bee {letters} --centre c")), expected);
    }
}

#[test]
fn a_word_is_a_tile_only_in_brackets() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords boggle 'c a tion/s t ./. . .'", r#"gridwords: "tion" is not one"#);
    assert_eq!(sandbox.prints("gridwords boggle 'c a [tion]/s t ./. . .' -d few.txt"), WORDS);
}
