//! Recognising a record in a puzzle's text, and reading its JSON.
//!
//! A record may be spread over several lines, as `jq` prints it. As with a JSON board, it may have
//! comments and a Markdown code fence around it.

use std::{error, fmt};

use gridwords::Puzzle;
use serde::Deserialize;
use serde_json::Deserializer;
use serde_json::error::Category;

use super::entries::{Entry, EntryMembers};
use super::game::Game;
use super::members::Members;
use super::settings::Settings;

/// A record as it was stored, before any option is applied to it.
pub(crate) struct StoredRecord {
    members: Members<'static>,
    pub(crate) settings: Settings,
    pub(crate) entries: Vec<Entry>,
    /// The line of its text on which it begins, from 1.
    line: usize,
}

/// What is wrong with a record.
#[derive(Debug)]
pub(crate) struct RecordError {
    /// Counted from 1 within the puzzle's text.
    pub(crate) line: usize,
    pub(crate) cause: String,
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl error::Error for RecordError {}

/// Separates an error in a puzzle's text into its line within that text, if it has one,
/// and the rest of its message.
pub(crate) fn split_line(error: anyhow::Error) -> (Option<usize>, anyhow::Error) {
    let error = match error.downcast::<gridwords::Error>() {
        Ok(library_error) => return (library_error.line(), library_error.without_line().into()),
        Err(other) => other,
    };
    match error.downcast::<RecordError>() {
        Ok(RecordError { line, cause }) => (Some(line), anyhow::Error::msg(cause)),
        Err(other) => (None, other),
    }
}

/// Whether `text` is meant as a record. A title such as `{Sunday}` above a board is not one.
pub(crate) fn is_record(text: &str) -> bool {
    // `score` asks this of every board, so first rule out nearly all of them quickly.
    if memchr::memchr(b'{', text.as_bytes()).is_none() {
        return false;
    }
    let first_line = text.lines().find(|line| !is_decoration(line)).unwrap_or_default();
    let Some(inside) = first_line.trim().strip_prefix('{') else { return false };
    inside.is_empty() || inside.trim_start().starts_with(['"', '}'])
}

/// A blank line, a comment or a code fence.
fn is_decoration(line: &str) -> bool {
    let line = line.trim_start();
    line.is_empty() || line.starts_with('#') || line.starts_with("```")
}

impl StoredRecord {
    pub(crate) fn read(text: &str) -> Result<Self, RecordError> {
        // Empty lines stand in for the decoration, to keep the line numbers.
        let lines: Vec<&str> =
            text.lines().map(|line| if is_decoration(line) { "" } else { line }).collect();
        let line = 1 + lines.iter().take_while(|line| line.is_empty()).count();
        let json = lines.join("\n");
        let json = json.trim_end();

        // Each struct takes its own members and skips the rest. One struct with `serde(flatten)`
        // would hold every member in memory, and would lose the position of an error.
        let mut record = Self {
            members: deserialize(json)?,
            settings: deserialize(json)?,
            entries: Vec::new(),
            line,
        };
        if record.members.game == Some(Game::WordSearch) {
            record.settings.rules.get_or_insert(gridwords::Rules::WORD_SEARCH.name());
            record.entries = deserialize::<EntryMembers>(json)?.into_entries();
        }
        Ok(record)
    }

    /// `None` if the record does not say, and its members do not show it.
    pub(crate) fn game(&self) -> Option<Game> {
        self.members.game.or(self.members.implied_game())
    }

    pub(crate) fn title(&self) -> Option<&String> {
        self.members.title.as_ref()
    }

    pub(crate) fn message(&self) -> Option<&String> {
        self.members.message.as_ref()
    }

    /// Whether its centre was named by `--centre`, in a cube with paths.
    pub(crate) fn any_centre_cell(&self) -> bool {
        self.members.any_centre_cell
    }

    /// Its puzzle, under the `settings` in effect. A `centre` overrules the record's own.
    pub(crate) fn puzzle(
        &self,
        game: Game,
        settings: &Settings,
        centre: Option<&str>,
    ) -> Result<Puzzle, RecordError> {
        // A `q` in a board's text means what it meant under the record's own rules.
        let mut settings = *settings;
        if self.settings.rules.is_some() {
            settings.rules = self.settings.rules;
            settings.plain_q = self.settings.plain_q;
        }
        self.members.puzzle(game, &settings, centre).map_err(|error| {
            // The library would count lines within a member.
            let (_, cause) = split_line(error);
            match centre {
                // The fault may be the option's.
                Some(_) => self.error(cause.to_string()),
                None => self.error(format!("the record is not valid: {cause}")),
            }
        })
    }

    /// An error about the record as a whole.
    pub(crate) fn error(&self, cause: impl Into<String>) -> RecordError {
        RecordError { line: self.line, cause: cause.into() }
    }
}

fn deserialize<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, RecordError> {
    let mut deserializer = Deserializer::from_str(json);
    let value = T::deserialize(&mut deserializer).map_err(|error| invalid_json(&error))?;
    deserializer.end().map_err(|error| RecordError {
        line: error.line(),
        cause: "there is more after the first record: give just one, or --each when solving".into(),
    })?;
    Ok(value)
}

fn invalid_json(error: &serde_json::Error) -> RecordError {
    let line = error.line().max(1);
    if error.classify() == Category::Eof {
        let cause = "the record is cut short";
        return RecordError { line, cause: cause.into() };
    }
    // serde_json ends its message with a line number, which is wrong for a line of a stream.
    let message = error.to_string();
    let position = format!(" at line {} column {}", error.line(), error.column());
    let message =
        message.strip_suffix(&position).unwrap_or(&message).replace("usize", "a whole number");
    let cause = format!("the record is not valid at column {}: {message}", error.column());
    RecordError { line, cause }
}
