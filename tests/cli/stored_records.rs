//! Records that an earlier release wrote must still be read, and must still mean the same.
//!
//! Never change a line of `tests/fixtures/records-1.jsonl`. For a new member, add a line there and
//! a case here. The cases judge chosen words, so they hold when the built-in lists gain others.

use std::fs;

use serde_json::{Map, Value};

use crate::sandbox::{Sandbox, repository};

const RECORDS: &str = include_str!("../fixtures/records-1.jsonl");

/// The members that a reader ignores, because they are results.
const RESULTS: [&str; 6] = ["seed", "key_word", "grade", "count", "points", "words"];

/// For each line of the fixture: the options that it needs, and what `check` says of some words.
const CASES: [(&str, &[&str]); 24] = [
    ("", &["cats ok 1", "cat too-short 0"]),
    ("", &["then ok 400", "thin ok 400", "hen not-on-board 0"]),
    ("", &["cat ok 10", "cats ok 33"]),
    ("", &["qat ok 1", "quad not-on-board 0"]),
    ("", &["cat ok 1", "dog ok 1", "cot not-on-board 0"]),
    ("", &["banana ok 3"]),
    ("", &["this ok 1", "hits not-in-dictionary 0", "shit not-in-dictionary 0"]),
    (
        "-d own.txt --exclude banned.txt",
        &["cafe ok 1", "face not-in-dictionary 0", "ace not-in-dictionary 0"],
    ),
    ("", &["cat ok 1", "god ok 1", "dog not-on-board 0"]),
    ("", &["concubine ok 1", "bounce no-centre 0"]),
    ("", &["conic ok 1", "coin no-centre 0"]),
    ("", &["conic ok 1", "coin ok 1", "concubine not-on-board 0"]),
    ("", &["these ok 1", "ease no-centre 0"]),
    ("", &["cabinet ok 14", "titanic ok 7", "beat no-centre 0"]),
    ("", &["astronomy ok 1", "yearling ok 1"]),
    ("", &["cat ok 1", "dog not-on-board 0"]),
    ("", &["haptic ok 1", "cardiology ok 1"]),
    ("", &["io ok 1", "emu ok 1", "ox not-in-dictionary 0"]),
    ("", &["io ok 1", "emu not-in-dictionary 0"]),
    ("", &["ox ok 1", "hi not-in-dictionary 0"]),
    ("", &["colour ok 6", "color not-in-dictionary 0", "moron not-in-dictionary 0"]),
    ("", &["coin ok 1", "cubico ok 1", "icon not-in-dictionary 0"]),
    ("", &["inek ok 1"]),
    ("", &["іжак ok 1", "їжак not-in-dictionary 0"]),
];

fn sandbox_with(record: &str) -> Sandbox {
    Sandbox::new()
        .with("record.json", record)
        .with("own.txt", "café\nFace\nace\n")
        .with("banned.txt", "ace\n")
}

fn members(record: &str) -> Map<String, Value> {
    serde_json::from_str(record).unwrap_or_else(|error| panic!("{error} in {record:?}"))
}

#[test]
fn every_stored_record_gives_the_same_verdicts() {
    assert_eq!(RECORDS.lines().count(), CASES.len());
    for (record, (options, verdicts)) in RECORDS.lines().zip(CASES) {
        let words: Vec<_> = verdicts.iter().map(|line| line.split(' ').next().unwrap()).collect();
        let line = format!("gridwords check record.json {options} {}", words.join(" "));
        let outcome = sandbox_with(record).run(&line);
        assert_eq!(outcome.stderr, "", "{record}");
        assert_eq!(outcome.stdout.replace('\t', " "), verdicts.join("\n") + "\n", "{record}");
    }
}

#[test]
fn a_stored_record_keeps_its_members_when_it_is_written_again() {
    for (record, (options, _)) in RECORDS.lines().zip(CASES) {
        // A board given as text is written with its rows separated.
        let stored = members(&record.replace("catdog", "cat/dog"));
        // Only `score` writes a board as text. The other commands write its rows.
        let is_text = stored.get("board").is_some_and(Value::is_string);
        let command = if is_text { "score record.json" } else { "check record.json cat" };
        let line = format!("gridwords {command} {options} --format json");
        let written = members(&sandbox_with(record).run(&line).stdout);

        for (name, value) in &stored {
            if !RESULTS.contains(&name.as_str()) {
                assert_eq!(written.get(name), Some(value), "{name} in {record}");
            }
        }
    }
}

#[test]
fn the_stored_records_use_every_member_in_the_manual() {
    let manual = fs::read_to_string(repository().join("docs/records.md")).unwrap();
    let mut documented = Vec::new();
    for row in manual.lines().filter(|line| line.starts_with("| `")) {
        let first_cell = row.split('|').nth(1).unwrap();
        documented.extend(first_cell.split(',').map(|name| name.trim().trim_matches('`')));
    }
    assert!(documented.contains(&"no_diagonals"), "the tables were misread: {documented:?}");

    let records: Vec<_> = RECORDS.lines().map(members).collect();
    for name in documented {
        assert!(records.iter().any(|record| record.contains_key(name)), "no record has {name}");
    }
}
