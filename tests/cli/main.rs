//! Tests that drive the real binary, one module to a feature.
//!
//! The examples in the manual cover each command's ordinary output; see `manual.rs`. The other
//! modules cover the rest. All of them run their commands through `sandbox.rs`.
//!
//! The commands run in Bash, so these tests are for Unix. Windows has `tests/windows.rs`.

#![cfg(unix)]

mod arguments;
mod books;
mod counted_words;
mod dict;
mod each;
mod fair_puzzles;
mod generate;
#[cfg(target_os = "linux")]
mod interrupt;
mod jobs;
mod json_lines;
mod letter_boxed;
mod letters;
mod manual;
mod notes;
mod optimize;
mod output;
mod pdf;
#[cfg(target_os = "linux")]
mod play;
mod playing;
mod printing;
mod prove;
mod prove_saved;
mod record_answers;
mod records;
mod replacing;
mod sandbox;
mod score;
mod stored_records;
mod tables;
mod terminal;
mod word_search;
mod worksheets;
