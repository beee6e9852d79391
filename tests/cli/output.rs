//! What every command's output has in common: its exit status, what happens when a write fails,
//! how users' text is made harmless, and the shape of JSON, sheets and drawings.

use std::io;

use serde_json::{Value, json};

use crate::sandbox::{Outcome, Sandbox};

/// One command for each way in which output is written. Those that read from `yes` never end
/// unless they notice a failed write.
const PRINTING_COMMANDS: [&str; 10] = [
    "--help",
    "cube ncbcioune",
    "boggle board.txt --format json",
    "dict words",
    "generate -n 100000",
    "score <(yes cast)",
    "bee --each <(yes cabinet)",
    "check ca/st < <(yes cat)",
    "completions bash",
    "man",
];

#[test]
fn the_status_is_0_for_a_match_1_for_none_and_2_for_an_error_as_in_grep() {
    let sandbox = Sandbox::new();
    for (line, status) in [
        ("boggle ca/st", 0),
        ("boggle xx/xx --count", 1),
        ("check ca/st cat act", 0),
        ("check ca/st cat dog", 1),
        ("score <<< xxxx", 1),
        ("round xx/xx ann.txt", 1),
        ("boggle --no-such-option", 2),
    ] {
        assert_eq!(sandbox.run(&format!("gridwords {line}")).status, Some(status), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for line in PRINTING_COMMANDS {
        let (reader, writer) = io::pipe().unwrap();
        drop(reader);
        let sandbox = Sandbox::new();
        let output = sandbox.shell(&format!("gridwords {line}")).stdout(writer).output().unwrap();
        let outcome = Outcome::from(output);
        assert_eq!(outcome.status, Some(0), "{line}");
        assert_eq!(outcome.stderr, "", "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_an_output_that_is_not_writable_is_an_error() {
    let sandbox = Sandbox::new();
    for line in PRINTING_COMMANDS {
        // The second of these opens standard output for reading only.
        for redirection in ["> /dev/full", "1< /dev/null"] {
            sandbox.refuses(&format!("gridwords {line} {redirection}"), "cannot write the output");
        }
    }
}

#[test]
fn control_characters_are_spelled_out() {
    let sandbox = Sandbox::new().with("a\u{1b}[2J\tb.txt", "c\u{1b}\u{9b}t\n");
    for line in [
        r"check ca/st $'c\e[2J\tt\n'",
        r"check ca/st $'c\e\xc2\x9bt' --format json",
        r"check ca/st $'c\e[2Jt' --format table",
        r"round ca/st a$'\e'*",
        r"round ca/st a$'\e'* --format json",
        r"round ca/st a$'\e'* --format table",
        r"boggle $'ab/c\e'",
        r"boggle ca/st -d $'no\e[2J.txt'",
        r"boggle ca/st --sort $'\a'",
        r"score <<< $'c\ta\ts\tt'",
    ] {
        let outcome = sandbox.run(&format!("gridwords {line}"));
        let text = outcome.stdout + &outcome.stderr;
        assert!(!text.is_empty(), "{line}");
        for printed in text.lines() {
            // A line of results has two tabs, and any other line has none.
            assert!(matches!(printed.matches('\t').count(), 0 | 2), "{line}: {printed:?}");
        }
        let is_unescaped = |c: char| c.is_control() && c != '\t' && c != '\n';
        assert!(!text.contains(is_unescaped), "{line}: {text:?}");
    }
}

#[test]
fn no_field_begins_with_a_character_that_a_spreadsheet_would_interpret() {
    let sandbox = Sandbox::new().with("=ann.txt", "cat\n");
    let mut first_fields = Vec::new();
    for line in ["check ca/st -- =1+1 -a", "round ca/st =ann.txt", r#"score <<< '"x"'"#] {
        for printed in sandbox.run(&format!("gridwords {line}")).stdout.lines() {
            first_fields.push(printed.split('\t').next().unwrap().to_owned());
        }
    }
    assert_eq!(first_fields, [r"\u{3d}1+1", r"\u{2d}a", r"\u{3d}ann", r#"\u{22}x""#]);
}

/// The JSON that a command prints with a dictionary whose only word is "quit".
fn json_of(line: &str) -> Value {
    let sandbox = Sandbox::new().with("quit.txt", "quit\n").with("ann.txt", "quit\nqu\"t\n");
    let outcome = sandbox.run(&format!("gridwords {line} -d quit.txt --format json"));
    serde_json::from_str(&outcome.stdout).unwrap()
}

#[test]
fn the_json_of_a_board_has_the_documented_shape() {
    let path = json!([[0, 0], [0, 1], [1, 0]]);
    let expected = json!({
        "game": "board",
        "board": [["qu", "i"], ["t", null]],
        "rules": "boggle",
        "own_dictionary": true,
        "count": 1,
        "points": 1,
        "counted": {"count": 1, "points": 1},
        "words": [{"word": "quit", "points": 1, "path": path}],
    });
    assert_eq!(json_of("boggle qi/t."), expected);
    assert_eq!(json_of("boggle 'q:tw i/t .'")["bonuses"], json!([{"cell": [0, 0], "bonus": "tw"}]));
    assert_eq!(json_of("check qi/t. quit")["words"][0]["path"], path);

    let score = json!({
        "game": "board",
        "board": "qi/t.",
        "rules": "boggle",
        "own_dictionary": true,
        "points": 1,
        "words": 1,
    });
    assert_eq!(json_of("score <<< qi/t."), score);
}

#[test]
fn the_json_of_a_cube_or_a_bee_has_the_documented_shape() {
    let expected = json!({
        "game": "cube",
        "letters": "quix?",
        "centre": "i",
        "own_dictionary": true,
        "count": 1,
        "points": 1,
        "counted": {"count": 1, "points": 1},
        "ranks": {"Good": 0, "Very Good": 0, "Excellent": 0},
        "words": [{"word": "quit", "points": 1, "uses_all": false, "wildcards": [3]}],
    });
    assert_eq!(json_of("cube 'quix?'"), expected);
    // Here "quit" is a pangram worth 8 points, and Genius is 70% of that.
    assert_eq!(json_of("bee tiuq")["ranks"]["Genius"], 6);
}

#[test]
fn the_json_of_a_round_lists_rejected_words_as_they_were_written() {
    let round = json_of("round qi/t. ann.txt");
    let rejected = &round["players"][0]["rejected"][0];
    assert_eq!(rejected["word"], "qu\"t");
    assert_eq!(rejected["verdict"], "not-in-dictionary");
}

#[test]
fn a_sheet_has_its_answers_unless_told_not_to() {
    let sandbox = Sandbox::new();
    for puzzle in ["boggle ca/st", "cube stcax", "bee catsxyz"] {
        let line = format!("gridwords {puzzle} -d few.txt --format svg");
        let with_answers = sandbox.prints(&line);
        assert!(with_answers.contains(">scat<"), "{puzzle}");
        assert!(with_answers.ends_with("</svg>\n"), "{puzzle}");

        let without_answers = sandbox.prints(&format!("{line} --no-answers"));
        assert!(without_answers.contains(">C<"), "{puzzle}");
        assert!(!without_answers.contains(">scat<"), "{puzzle}");
    }
}

#[test]
fn drawings_line_up_wide_letters_and_long_tiles() {
    let drawing = Sandbox::new().prints("gridwords check '字[th]/ab' --any-word 字bath --draw");
    #[rustfmt::skip]
    let expected = [
        "字bath\tok\t2",
        "",
        "   (字)   [Th]",
        "       ↘↗",
        "   [A]  ← [B]",
        "",
    ];
    assert_eq!(drawing.lines().collect::<Vec<_>>(), expected);
}
