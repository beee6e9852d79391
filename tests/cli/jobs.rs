//! Runs every cell of the table of games and jobs at the top of `docs/games.md`.
//!
//! Each game's puzzle comes from its `generate` cell, and its answers from its `solve` cell. Every
//! other job must agree with those answers.

use std::collections::BTreeSet;
use std::fs;

use crate::sandbox::{Sandbox, repository};

/// The rows of the table, each a list of cells without their backticks. The first is the heading.
fn table() -> Vec<Vec<String>> {
    let manual = fs::read_to_string(repository().join("docs/games.md")).unwrap();
    let from_heading = manual.lines().skip_while(|line| !line.starts_with("| job |"));
    let mut rows = Vec::new();
    for line in from_heading.take_while(|line| line.starts_with('|')) {
        if !line.starts_with("| ---") {
            let cells = line[1..].split_terminator('|');
            rows.push(cells.map(|cell| cell.trim().trim_matches('`').to_owned()).collect());
        }
    }
    rows
}

/// A generated puzzle, which is also in its sandbox as `puzzle.txt`, and twice in `twice.txt`.
struct Puzzle {
    sandbox: Sandbox,
    text: String,
    /// Words, or for Letter Boxed, chains of words.
    answers: Vec<String>,
    /// The answers that hints and keys go by, the most familiar first.
    counted: Vec<String>,
}

impl Puzzle {
    /// Also writes `first.txt` with the first answer, and `wrong.txt` with no answer.
    fn new(generate: &str, solve: &str) -> Self {
        let sandbox = Sandbox::new();
        let text = sandbox.prints(&format!("gridwords {generate} --seed 1"));
        let sandbox = sandbox.with("puzzle.txt", &text).with("twice.txt", text.repeat(2));
        let solved = sandbox.prints(&format!("gridwords {solve} puzzle.txt"));
        let answers: Vec<_> = solved.lines().map(str::to_owned).collect();
        assert!(answers.len() > 1, "{solve} found {answers:?} in {text}");
        let counted = format!("gridwords {solve} puzzle.txt -d standard --clean --sort familiar");
        let counted = sandbox.prints(&counted).lines().map(str::to_owned).collect();

        let sandbox = sandbox.with("first.txt", &answers[0]).with("wrong.txt", "zzzzz\n");
        Self { sandbox, text: text.trim_end().to_owned(), answers, counted }
    }

    /// The lines that `command` prints, given the puzzle and then `arguments`.
    fn lines(&self, command: &str, arguments: &str) -> Vec<String> {
        let output = self.sandbox.prints(&format!("gridwords {command} puzzle.txt {arguments}"));
        output.lines().map(str::to_owned).collect()
    }

    /// The words that a hint describes: every counted word, or those of the first chain.
    fn hinted_words(&self) -> Vec<&str> {
        if self.counted[0].contains(' ') {
            return self.counted[0].split(' ').collect();
        }
        self.counted.iter().map(String::as_str).collect()
    }

    fn assert_does(&self, job: &str, command: &str) {
        match job {
            "generate" => self.assert_generates(command),
            "solve" => self.assert_solves(command),
            "many" => self.assert_solves_many(command),
            "hints" => self.assert_hints(command),
            "found" => self.assert_leaves_out_found(command),
            "check" => self.assert_checks(command),
            "round" => self.assert_ranks(command),
            "print" => self.assert_prints(command),
            _ => panic!("there is no test for the job {job:?}"),
        }
    }

    fn assert_generates(&self, command: &str) {
        let output = self.sandbox.prints(&format!("gridwords {command} --seed 1 -n 3"));
        let puzzles: BTreeSet<_> = output.lines().collect();
        assert_eq!(puzzles.len(), 3, "{command}");
        assert!(puzzles.contains(self.text.as_str()), "{command}");
    }

    fn assert_solves(&self, command: &str) {
        assert!(self.answers.is_sorted(), "{command}");
        assert_eq!(self.lines(command, "-c"), [self.answers.len().to_string()], "{command}");
        for word in self.hinted_words() {
            assert!(word.chars().all(|letter| self.text.contains(letter)), "{command}: {word}");
        }
    }

    fn assert_solves_many(&self, command: &str) {
        let once: String =
            self.answers.iter().map(|answer| format!("{}\t{answer}\n", self.text)).collect();
        let line = format!("gridwords {command} < twice.txt");
        assert_eq!(self.sandbox.prints(&line), once.repeat(2), "{command}");
    }

    fn assert_hints(&self, command: &str) {
        let words = self.hinted_words();
        let mut total = 0;
        for hint in self.lines(command, "") {
            let fields: Vec<_> = hint.split('\t').collect();
            let length: usize = fields[1].parse().unwrap();
            let count: usize = fields[2].parse().unwrap();
            let fitting = words.iter().filter(|w| w.starts_with(fields[0]) && w.len() == length);
            assert_eq!(fitting.count(), count, "{command}: {hint}");
            total += count;
        }
        assert_eq!(total, words.len(), "{command}");
    }

    fn assert_leaves_out_found(&self, command: &str) {
        let left = self.lines(&command.replace("FILE", "first.txt"), "");
        assert_eq!(left, self.answers[1..], "{command}");
    }

    fn assert_checks(&self, command: &str) {
        let words: Vec<_> = self.answers[0].split(' ').collect();
        let verdicts = self.lines(command, &self.answers[0]);
        assert_eq!(verdicts.len(), words.len(), "{command}");
        for (verdict, word) in verdicts.iter().zip(words) {
            assert!(verdict.starts_with(&format!("{word}\tok\t")), "{command}: {verdict}");
        }
        let wrong = self.sandbox.run(&format!("gridwords {command} puzzle.txt zzzzz"));
        assert_eq!(wrong.status, Some(1), "{command}");
    }

    fn assert_ranks(&self, command: &str) {
        let standings = self.lines(command, "wrong.txt first.txt");
        let words = self.answers[0].split(' ').count();
        assert!(standings[0].starts_with("first\t"), "{command}: {standings:?}");
        assert!(standings[0].ends_with(&format!("\t{words}")), "{command}: {standings:?}");
        assert_eq!(standings[1..], ["wrong\t0\t0"], "{command}");
    }

    fn assert_prints(&self, command: &str) {
        let page = self.lines(command, "").concat();
        for letter in self.text.to_uppercase().chars().filter(|c| c.is_alphabetic()) {
            assert!(page.contains(&format!(">{letter}")), "{command} does not draw {letter}");
        }
        let is_listed = |answer: &String| page.contains(&format!(">{answer}<"));
        assert!(self.answers.iter().any(is_listed), "{command} lists no answer");
    }
}

#[test]
fn every_job_works_on_every_game() {
    let table = table();
    let (heading, rows) = table.split_first().expect("docs/games.md has no table of jobs");
    assert!(heading.len() > 5, "a game is missing from {heading:?}");
    assert!(rows.len() >= 8, "a job is missing from {rows:?}");
    for row in rows {
        assert_eq!(row.len(), heading.len(), "{row:?}");
        assert!(!row.contains(&String::new()), "{row:?} has an empty cell");
    }

    let row_of = |job| rows.iter().find(|row| row[0] == job).expect(job);
    for game in 1..heading.len() {
        let puzzle = Puzzle::new(&row_of("generate")[game], &row_of("solve")[game]);
        for row in rows {
            puzzle.assert_does(&row[0], &row[game]);
        }
    }
}
