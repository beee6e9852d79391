//! Tests that drive the real binary, one module to a feature.
//!
//! The examples in the manual cover each command's ordinary output; see `manual.rs`. The other
//! modules cover the rest. All of them run their commands through `sandbox.rs`.
//!
//! On Unix the commands run in Bash. On Windows they run in `mini_shell.rs`, and a test that needs
//! more than it offers is marked as ignored there.

mod arguments;
#[cfg(unix)]
mod bash;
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
#[cfg(unix)]
mod manual;
#[cfg(windows)]
mod mini_shell;
mod notes;
mod optimize;
mod output;
#[cfg(target_os = "linux")]
mod play;
mod playing;
mod printing;
mod prove;
mod record_answers;
mod records;
mod replacing;
mod sandbox;
mod score;
mod stored_records;
mod tables;
#[cfg(unix)]
mod terminal;
mod word_search;
