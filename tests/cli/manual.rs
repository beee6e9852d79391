//! Runs the `console` examples of the README and `docs/`, so that they cannot rot.
//!
//! A line that begins `$ ` is a command. What follows is what it prints, standard
//! error included; a line of `...` stands for any lines. White space at the end of
//! a line is ignored. The status must be 0, unless the command ends `# status N`.
//! The commands of one page share a folder.

use std::fs;

use crate::sandbox::{Outcome, Sandbox, repository};

fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skipped| matches(rest, &actual[skipped..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}

#[test]
fn every_example_prints_what_the_manual_shows() {
    let docs = fs::read_dir(repository().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    let (mut examples, mut failures) = (0, Vec::new());
    for page in pages.chain([repository().join("README.md")]) {
        let (sandbox, text) = (Sandbox::new(), fs::read_to_string(&page).unwrap());
        let blocks = text.split("```console").skip(1).filter_map(|rest| rest.split("```").next());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
            // Everything else that the examples use comes with any Unix.
            if command.contains("| jq ") && sandbox.run("command -v jq").status != Some(0) {
                eprintln!("skipped, as jq is not installed: {command}");
                continue;
            }
            let Outcome { status, stdout, .. } =
                sandbox.run(&format!("exec 2>&1; set -o pipefail\n{command}"));
            let stated =
                command.split_once("# status ").map_or(0, |(_, status)| status.parse().unwrap());
            // `head` ends the command before it with SIGPIPE.
            let status = status.map(|status| if status == 141 { 0 } else { status });
            if status != Some(stated) || !matches(&lines(expected), &lines(&stdout)) {
                failures
                    .push(format!("{}\n$ {command}\n{stdout}(status {status:?})", page.display()));
            }
            examples += 1;
        }
    }
    assert!(failures.is_empty(), "these print something else:\n\n{}", failures.join("\n"));
    assert!(examples > 30, "only {examples} examples were found");
}

#[test]
fn the_pictured_sheet_is_what_the_program_draws() {
    Sandbox::new()
        .prints("gridwords boggle board.txt -d common --format svg | cmp - docs/sheet.svg");
}
