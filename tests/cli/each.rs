//! `--each`, and the commands that answer as their input arrives.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::Sandbox;

/// What `--each` should print: the lines of a run for each puzzle alone, each after the puzzle.
fn solve_one_at_a_time(sandbox: &Sandbox, command: &str, puzzles: &[&str]) -> String {
    let mut lines = String::new();
    for puzzle in puzzles {
        for line in sandbox.run(&format!("{command} '{puzzle}'")).stdout.lines() {
            lines += &format!("{puzzle}\t{line}\n");
        }
    }
    lines
}

#[test]
fn each_puzzle_gets_the_lines_that_it_gets_alone_on_any_number_of_cores() {
    // This makes the input long enough to be shared among threads.
    const REPEATS: usize = 1_500;

    for (game, puzzles) in [
        ("boggle", ["ca/st", "xx/xx", "d o/g ?"]),
        ("cube", ["stcax", "[c]ats", "dogsz"]),
        ("bee", ["catsxyz", "aCts", "xyz"]),
    ] {
        let input = format!("# this week\n\n{}\n", puzzles.join("\r\n")).repeat(REPEATS);
        let sandbox = Sandbox::new().with("all.txt", input);
        for options in ["", "-c", "--format tsv --sort length", "--hints"] {
            let command = format!("gridwords {game} -d few.txt {options}");
            let expected = solve_one_at_a_time(&sandbox, &command, &puzzles).repeat(REPEATS);
            assert!(!expected.is_empty(), "{command}");
            for jobs in [1, 2] {
                let line = format!("{command} --each all.txt -j {jobs}");
                // `assert_eq!` would print thousands of lines.
                assert!(sandbox.prints(&line) == expected, "{line}");
            }
        }
    }
}

#[test]
fn the_status_is_1_if_no_puzzle_has_a_word() {
    assert_eq!(Sandbox::new().run("gridwords boggle --each <<< xx/xx").status, Some(1));
}

#[test]
fn blocks_are_puzzles_and_a_bad_one_is_reported_with_its_line() {
    // The good blocks take 20,000 lines, and the next block's second row is too short.
    let good_blocks = "do\ngs\n\n\n".repeat(5_000);
    let input = good_blocks + "ca\ns\nxx\n\n# just a remark\n\nMonday's\nD O\nG .";
    let sandbox = Sandbox::new().with("all.txt", input);

    let outcome = sandbox.run("gridwords boggle --each=block all.txt -d few.txt");
    assert!(outcome.stdout == "do/gs\tdog\n".repeat(5_000) + "do/g.\tdog\n");
    assert_eq!(outcome.status, Some(2));
    assert_eq!(outcome.stderr.lines().count(), 1);
    outcome.assert_says("all.txt: line 20002: row 2 has 1 cell");
}

#[test]
fn several_puzzles_are_refused_with_advice_to_use_each() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords generate -n 2 | gridwords boggle", "--each");
    sandbox.refuses("gridwords generate --cube -n 3 | gridwords cube", "--each");
}

#[test]
fn rows_that_could_each_be_a_board_need_each_or_a_size() {
    let sandbox = Sandbox::new();
    let line = "printf 'perslatgsineters\\nfxieamloewbxastu\\n' | gridwords boggle -c";
    sandbox.refuses(line, "--each");
    assert_eq!(sandbox.prints(&format!("{line} --size 2x16")), "333\n");
}

#[test]
fn a_script_that_writes_one_line_and_waits_gets_its_answer() {
    for (command, dialogue) in [
        ("score", [("a", "a\t0\t0"), ("ca/st", "ca/st\t4\t4")]),
        ("cube --each -c", [("a", "a\t0"), ("stcax", "stcax\t2")]),
        ("boggle --each=block", [("do\ng.\n", "do/g.\tdog"), ("d.\nog\n", "d./og\tdog")]),
        ("check ca/st", [("a", "a\ttoo-short\t0"), ("cat", "cat\tok\t1")]),
    ] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.spawn(&format!("gridwords {command} -d few.txt"));
        let mut input = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for (line, answer) in dialogue {
            writeln!(input, "{line}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(input);
        // `check` ends with 1, because it rejected a word.
        let status = child.wait().unwrap();
        assert!(matches!(status.code(), Some(0 | 1)), "{command}: {status}");
    }
}

#[test]
fn one_puzzle_and_a_stream_are_decoded_alike() {
    // DOS ends a text file with Ctrl-Z.
    let sandbox = Sandbox::new().with("dos", b"ca/st\x1a");
    assert_eq!(sandbox.prints("gridwords boggle dos -c -d few.txt"), "4\n");
    assert_eq!(sandbox.prints("gridwords score dos -d few.txt"), "ca/st\t4\t4\n");

    let (cyrillic, ..) = encoding_rs::WINDOWS_1251.encode("коты/река/дома/лист");
    let sandbox = Sandbox::new().with("cp1251", cyrillic);
    for command in ["boggle", "score", "boggle --each"] {
        sandbox.refuses(&format!("gridwords {command} cp1251"), "--encoding");
    }
    let scores = sandbox
        .with("ru.txt", "\u{feff}кот\n")
        .prints("gridwords score cp1251 -d ru.txt -E cp1251");
    assert_eq!(scores, "коты/река/дома/лист\t1\t1\n");
}
