//! Runs the `console` examples of the README and `docs/`, so that they stay true.
//!
//! ```text
//! $ gridwords check ca/st cat dog # status 1
//! cat     ok      1
//! ...
//! ```
//!
//! A line that begins `$ ` is a command. What follows is what it prints, standard error included.
//! `snapbox` compares them, so a line of `...` stands for any lines up to the next one shown, and
//! `[..]` for any text within a line. White space at the end of a line is ignored. The status must
//! be 0, unless the command ends with `# status N`.
//!
//! The commands of one page run in order in one folder, so one may read a file that an earlier one
//! wrote. All the programs that they use come with any Unix, except for jq. The examples that use
//! jq therefore have their own test, which `cargo test` reports as ignored and `.ci/run` runs.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::{Assert, Data};

use crate::sandbox::{Sandbox, repository};

/// The status of a command that SIGPIPE ended, as happens when `head` has read enough.
const BROKEN_PIPE: i32 = 141;

struct Example {
    command: String,
    output: String,
}

impl Example {
    fn needs_jq(&self) -> bool {
        self.command.split(|c: char| !c.is_alphanumeric()).any(|word| word == "jq")
    }

    fn expected_status(&self) -> i32 {
        match self.command.split_once("# status ") {
            Some((_, status)) => status.parse().unwrap(),
            None => 0,
        }
    }

    /// Runs the command. If it does not do what the manual shows, this returns the difference.
    fn check(&self, sandbox: &Sandbox) -> Result<(), String> {
        let outcome = sandbox.run(&format!("exec 2>&1; set -o pipefail\n{}", self.command));
        let status = if outcome.status == Some(BROKEN_PIPE) { Some(0) } else { outcome.status };
        if status != Some(self.expected_status()) {
            return Err(format!("{}(status {status:?})", outcome.stdout));
        }
        // A backslash in the output is an escape, and not part of a path.
        Assert::new()
            .normalize_paths(false)
            .try_eq(None, trimmed(&outcome.stdout), trimmed(&self.output))
            .map_err(|difference| difference.to_string())
    }
}

fn trimmed(text: &str) -> Data {
    Data::text(text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect::<String>())
}

fn pages() -> Vec<PathBuf> {
    let mut pages = vec![repository().join("README.md")];
    for entry in fs::read_dir(repository().join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "md") {
            pages.push(path);
        }
    }
    pages
}

fn examples_on(page: &Path) -> Vec<Example> {
    let text = fs::read_to_string(page).unwrap();
    let mut examples = Vec::new();
    for after_fence in text.split("```console").skip(1) {
        let (block, _) = after_fence.split_once("```").expect("the block is closed");
        for example in block.split("\n$ ").skip(1) {
            let (command, output) = example.split_once('\n').unwrap_or((example, ""));
            examples.push(Example { command: command.to_owned(), output: output.to_owned() });
        }
    }
    examples
}

/// Runs `examples` in order in a new folder, and describes each one that fails.
fn failures_among(examples: &[Example], page: &Path) -> String {
    let sandbox = Sandbox::new();
    let mut failures = String::new();
    for example in examples {
        if let Err(difference) = example.check(&sandbox) {
            failures += &format!("\n{}\n$ {}\n{difference}\n", page.display(), example.command);
        }
    }
    failures
}

#[test]
fn examples_without_jq_print_what_the_manual_shows() {
    let mut count = 0;
    let mut failures = String::new();
    for page in pages() {
        let mut examples = examples_on(&page);
        examples.retain(|example| !example.needs_jq());
        count += examples.len();
        failures += &failures_among(&examples, &page);
    }
    assert!(failures.is_empty(), "these print something else:\n{failures}");
    assert!(count > 20, "only {count} examples were found");
}

#[test]
#[ignore = "needs jq"]
fn examples_with_jq_print_what_the_manual_shows() {
    assert_eq!(Sandbox::new().run("command -v jq").status, Some(0), "jq is not installed");

    let mut count = 0;
    let mut failures = String::new();
    for page in pages() {
        let examples = examples_on(&page);
        if examples.iter().any(Example::needs_jq) {
            // The whole page is run, because its other examples may write files that these read.
            failures += &failures_among(&examples, &page);
            count += 1;
        }
    }
    assert!(failures.is_empty(), "these print something else:\n{failures}");
    assert!(count > 0, "no page uses jq");
}

#[test]
fn the_pictured_sheet_is_what_the_program_draws() {
    let draw = "gridwords boggle board.txt -d common --format svg";
    Sandbox::new().prints(&format!("{draw} | cmp - docs/sheet.svg"));
}
