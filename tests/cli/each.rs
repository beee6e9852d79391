//! `--each`, and the commands that answer as their input arrives.

use std::io::{BufRead, BufReader, Write};

use crate::sandbox::Sandbox;

#[test]
fn each_puzzle_gets_the_lines_that_it_gets_alone_on_any_number_of_cores() {
    let sandbox = Sandbox::new();
    for (command, puzzles) in [
        ("boggle", ["ca/st", "xx/xx", "d o/g ?"]),
        ("cube", ["stcax", "[c]ats", "dogsz"]),
        ("bee", ["catsxyz", "aCts", "xyz"]),
    ] {
        let sandbox = Sandbox::new()
            .with("all.txt", format!("# this week\n\n{}\n", puzzles.join("\r\n")).repeat(1_500));
        for options in ["", "-c", "--format tsv --sort length", "--hints"] {
            let alone = |puzzle: &str| {
                let lines = sandbox
                    .run(&format!("gridwords {command} '{puzzle}' -d few.txt {options}"))
                    .stdout;
                lines.lines().map(|line| format!("{puzzle}\t{line}\n")).collect::<String>()
            };
            let expected = puzzles.map(alone).concat().repeat(1_500);
            for jobs in [1, 2] {
                let line =
                    format!("gridwords {command} --each all.txt -d few.txt {options} -j {jobs}");
                assert!(!expected.is_empty() && sandbox.prints(&line) == expected, "{line}");
            }
        }
    }
    assert_eq!(sandbox.run("gridwords boggle --each <<< xx/xx").status, Some(1));
}

#[test]
fn blocks_are_puzzles_and_a_bad_one_is_reported_with_its_line() {
    let text = "do\ngs\n\n\n".repeat(5_000) + "ca\ns\nxx\n\n# just a remark\n\nMonday's\nD O\nG .";
    let outcome = Sandbox::new()
        .with("all.txt", text)
        .run("gridwords boggle --each=block all.txt -d few.txt");
    assert!(outcome.stdout == "do/gs\tdog\n".repeat(5_000) + "do/g.\tdog\n");
    assert_eq!((outcome.status, outcome.stderr.lines().count()), (Some(2), 1));
    assert!(outcome.stderr.contains("all.txt: line 20002: row 2 has 1 cell"), "{}", outcome.stderr);
}

#[test]
fn several_puzzles_are_never_taken_for_one() {
    let sandbox = Sandbox::new();
    sandbox.refuses("gridwords generate -n 2 | gridwords boggle", "--each");
    sandbox.refuses("gridwords generate --cube -n 3 | gridwords cube", "--each");
    let runs = "printf 'perslatgsineters\\nfxieamloewbxastu\\n' | gridwords boggle -c";
    assert!(sandbox.run(runs).stderr.contains("--each"));
    assert_eq!(sandbox.prints(&format!("{runs} --size 2x16")), sandbox.run(runs).stdout);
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
        let (mut input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let mut answers = BufReader::new(output).lines();
        for (line, answer) in dialogue {
            writeln!(input, "{line}").unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), answer);
        }
        drop(input);
        assert_ne!(child.wait().unwrap().code(), Some(2));
    }
}

#[test]
fn one_puzzle_and_a_stream_are_decoded_alike() {
    let (cyrillic, ..) = encoding_rs::WINDOWS_1251.encode("коты/река/дома/лист");
    let sandbox = Sandbox::new().with("dos", b"ca/st\x1a").with("cp1251", cyrillic);
    assert_eq!(
        sandbox.prints("gridwords boggle dos -c -d few.txt; gridwords score dos -d few.txt"),
        "4\nca/st\t4\t4\n"
    );
    for command in ["boggle", "score", "boggle --each"] {
        sandbox.refuses(&format!("gridwords {command} cp1251"), "save it as UTF-8");
    }
}
