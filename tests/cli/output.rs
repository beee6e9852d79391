//! Exit status, failed writes, and keeping users' text harmless.

use std::io;

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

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
fn the_status_follows_grep() {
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
        let (_, writer) = io::pipe().unwrap();
        let output =
            Sandbox::new().shell(&format!("gridwords {line}")).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_or_an_output_that_is_not_writable_is_an_error() {
    for line in PRINTING_COMMANDS {
        Sandbox::new().refuses(&format!("gridwords {line} > /dev/full"), "cannot write the output");
        Sandbox::new()
            .refuses(&format!("gridwords {line} 1< /dev/null"), "cannot write the output");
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
        assert!(
            !text.is_empty() && !text.contains(|c: char| c.is_control() && c != '\t' && c != '\n'),
            "{line}: {text:?}"
        );
        assert!(
            text.lines().all(|line| matches!(line.matches('\t').count(), 0 | 2)),
            "{line}: {text:?}"
        );
    }
}

#[test]
fn no_field_begins_as_a_formula_does() {
    let sandbox = Sandbox::new().with("=ann.txt", "cat\n");
    let lines = r#"gridwords check ca/st -- =1+1 -a; gridwords round ca/st =ann.txt; gridwords score <<< '"x"'"#;
    let printed = sandbox.run(lines).stdout;
    let firsts = printed.lines().map(|line| line.split('\t').next().unwrap());
    assert!(firsts.eq([r"\u{3d}1+1", r"\u{2d}a", r"\u{3d}ann", r#"\u{22}x""#]), "{printed}");
}

#[test]
fn json_has_the_documented_shape() {
    let sandbox = Sandbox::new().with("quit.txt", "quit\n").with("ann.txt", "quit\nqu\"t\n");
    let json = |line| -> Value {
        let outcome = sandbox.run(&format!("gridwords {line} -d quit.txt --format json"));
        serde_json::from_str(&outcome.stdout).unwrap()
    };
    let (board, path) = (json!([["qu", "i"], ["t", null]]), json!([[0, 0], [0, 1], [1, 0]]));
    assert_eq!(
        json("boggle qi/t."),
        json!({"board": board, "count": 1, "points": 1, "words": [{"word": "quit", "points": 1, "path": path}]})
    );
    let ranks = json!({"Good": 0, "Very Good": 0, "Excellent": 0});
    let word = json!({"word": "quit", "points": 1, "uses_all": false, "wildcards": [3]});
    assert_eq!(
        json("cube 'quix?'"),
        json!({"letters": "quix?", "centre": "i", "count": 1, "points": 1, "ranks": ranks, "words": [word]})
    );
    assert_eq!(json("bee tiuq")["ranks"]["Genius"], 6);
    assert_eq!(json("boggle 'q:tw i/t .'")["bonuses"], json!([{"cell": [0, 0], "bonus": "tw"}]));
    assert_eq!(json("check qi/t. quit")["words"][0]["path"], path);
    assert_eq!(json("score <<< qi/t."), json!({"board": "qi/t.", "points": 1, "words": 1}));
    let rejected = &json("round qi/t. ann.txt")["players"][0]["rejected"][0];
    assert_eq!(
        (&rejected["word"], &rejected["verdict"]),
        (&json!("qu\"t"), &json!("not-in-dictionary"))
    );
}

#[test]
fn a_sheet_has_its_answers_unless_told_not_to() {
    let sandbox = Sandbox::new();
    for puzzle in ["boggle ca/st", "cube stcax", "bee catsxyz"] {
        let sheet =
            |more| sandbox.prints(&format!("gridwords {puzzle} -d few.txt --format svg {more}"));
        assert!(sheet("").contains(">scat<") && sheet("").ends_with("</svg>\n"));
        assert!(sheet("--no-answers").contains(">C<") && !sheet("--no-answers").contains(">scat<"));
    }
}

#[test]
fn drawings_line_up_wide_letters_and_long_tiles() {
    let drawing = Sandbox::new().prints("gridwords check '字[th]/ab' --any-word 字bath --draw");
    let expected = ["字bath\tok\t2", "", "   (字)   [Th]", "       ↘↗", "   [A]  ← [B]", ""];
    assert_eq!(drawing.lines().collect::<Vec<_>>(), expected);
}
