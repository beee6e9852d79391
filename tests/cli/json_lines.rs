//! `--format jsonl`, which answers every line of input with exactly one object.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A command that reads lines, with examples of its input.
struct Case {
    command: &'static str,
    good_line: &'static str,
    /// A member of the answer to the good line, and its value.
    member: &'static str,
    value: u64,
    bad_line: &'static str,
}

const CASES: [Case; 6] = [
    Case { command: "check ca/st", good_line: "cat", member: "points", value: 1, bad_line: "a b" },
    Case { command: "score", good_line: "ca/st", member: "words", value: 4, bad_line: "c/ast/xx" },
    Case { command: "boggle --each", good_line: "ca/st", member: "count", value: 4, bad_line: "{" },
    Case { command: "cube --each", good_line: "stcax", member: "count", value: 2, bad_line: "{" },
    Case { command: "bee --each", good_line: "catsxyz", member: "count", value: 2, bad_line: "{" },
    Case {
        command: "boxed --each",
        good_line: "c/a/t/s",
        member: "count",
        value: 2,
        bad_line: "ab",
    },
];

/// Runs `command` on `input`, and returns its objects and status.
fn answers(command: &str, input: &str) -> (Vec<Value>, Option<i32>) {
    let line = format!("gridwords {command} -d few.txt --format jsonl < in.txt");
    let outcome = Sandbox::new().with("in.txt", input).run(&line);
    let objects = outcome.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    (objects, outcome.status)
}

#[test]
fn every_line_is_answered_while_the_input_is_still_open() {
    for Case { command, good_line, member, value, bad_line } in CASES {
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn(&format!("gridwords {command} -d few.txt --format jsonl"));
        let mut input = child.stdin.take().unwrap();
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut ask = |line: &str| -> Value {
            writeln!(input, "{line}").unwrap();
            serde_json::from_str(&output.next().unwrap().unwrap()).unwrap()
        };

        for (line, number) in [("", 1), (bad_line, 2), ("# a comment", 3)] {
            let answer = ask(line);
            assert_eq!(answer["file"], "standard input", "{command}: {answer}");
            assert_eq!(answer["line"], number, "{command}: {answer}");
            assert!(answer["error"].is_string(), "{command}: {answer}");
        }
        assert_eq!(ask(good_line)[member], value, "{command}");
        assert_eq!(ask(bad_line)["line"], 5, "{command}");

        drop(input);
        assert!(output.next().is_none(), "{command} gave an extra answer");
        let ending = child.wait_with_output().unwrap();
        assert_eq!(ending.status.code(), Some(2), "{command}");
        // Only the two bad lines are also reported.
        let reports = String::from_utf8(ending.stderr).unwrap();
        assert_eq!(reports.lines().count(), 2, "{command}: {reports}");
        assert!(reports.contains("standard input: line 5: "), "{command}: {reports}");
    }
}

#[test]
fn blank_lines_and_comments_are_answered_but_leave_the_status_alone() {
    for Case { command, good_line, member, value, .. } in CASES {
        // The last line has no line break.
        let (objects, status) = answers(command, &format!("\r\n# a comment\n  \n{good_line}"));
        assert_eq!(objects.len(), 4, "{command}");
        assert_eq!(objects[2]["line"], 3, "{command}");
        assert_eq!(objects[3][member], value, "{command}");
        assert_eq!(status, Some(0), "{command}");
    }
}

#[test]
fn a_rejected_word_gets_a_verdict_and_the_status_1() {
    let (objects, status) = answers("check ca/st", "cat\ndog\ncat\n");
    let verdicts: Vec<_> = objects.iter().map(|object| &object["verdict"]).collect();
    assert_eq!(verdicts, ["ok", "not-on-board", "duplicate"]);
    assert_eq!(objects[0]["path"], json!([[0, 0], [0, 1], [1, 1]]));
    assert_eq!(status, Some(1));
}

#[test]
fn a_puzzle_without_words_gets_an_object_and_the_status_1() {
    let (objects, status) = answers("boggle --each", "xx/xx\n");
    assert_eq!(objects.len(), 1);
    assert_eq!(objects[0]["words"], json!([]));
    assert_eq!(status, Some(1));
}

#[test]
fn counting_gives_the_same_object_without_its_words() {
    for (command, puzzle, list) in [
        ("boggle --each", "ca/st", "words"),
        ("cube --each", "stcax", "words"),
        ("bee --each", "catsxyz", "words"),
        ("boxed --each", "c/a/t/s", "solutions"),
    ] {
        let (mut whole, _) = answers(command, puzzle);
        assert!(whole[0].as_object_mut().unwrap().remove(list).is_some(), "{command}");
        assert_eq!(answers(&format!("{command} -c"), puzzle), (whole, Some(0)), "{command}");
    }
}

#[test]
fn answers_keep_their_lines_on_any_number_of_cores() {
    // This makes the input long enough to be shared among threads.
    const REPEATS: usize = 4_000;

    for command in ["score -j 1", "score -j 2", "boggle --each -c -j 2"] {
        let (objects, _) = answers(command, &"ca/st\n\ndo/g.\n".repeat(REPEATS));
        assert_eq!(objects.len(), 3 * REPEATS, "{command}");
        for (index, three) in objects.chunks(3).enumerate() {
            assert_eq!(three[0]["points"], 4, "{command}");
            assert_eq!(three[1]["line"], 3 * index + 2, "{command}");
            assert_eq!(three[2]["points"], 1, "{command}");
        }
    }
}
