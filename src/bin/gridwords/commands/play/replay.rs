//! The command that plays a puzzle again, with the same rules and the same words.
//!
//! It gives the puzzle itself, and not the seed, so that it also works in another release. A record's
//! own words will not fit on a line, so there it gives the seed or the file if there is one.

use std::path::Path;

use anyhow::Result;
use gridwords::play::Seed;
use gridwords::record::{DictionaryOrigin, Game, Record, Settings};
use gridwords::text::is_disruptive;
use gridwords::{Level, Rules};

use super::args::{Args, Request};
use crate::input;

pub(super) fn command(
    args: &Args,
    request: &Request,
    record: &Record,
    seed: Seed,
) -> Result<String> {
    let mut parts = vec!["gridwords".to_owned(), "play".to_owned()];
    let mut settings = record.settings;
    if !record.has_own_words() {
        parts.extend(puzzle_arguments(record));
    } else {
        // Naming a dictionary would put it in the place of a record's list.
        settings = request.reader.options;
        settings.dictionary = None;
        match &request.puzzle {
            Some(argument) if is_lasting_file(Path::new(argument)) => {
                parts.push(path_argument(Path::new(argument)));
            }
            Some(_) => parts.push(serde_json::to_string(&record.json())?),
            None => parts.extend(["--seed".to_owned(), seed.number().to_string()]),
        }
    }

    for (option, value) in valued_options(args, &settings) {
        parts.extend([option.to_owned(), value]);
    }
    for (flag, is_set) in flags(&settings) {
        if is_set {
            parts.push(flag.to_owned());
        }
    }
    Ok(Vec::from_iter(parts.iter().map(|part| quoted(part))).join(" "))
}

/// The name that follows `gridwords play` for a game like this one.
pub(super) fn game_name(record: &Record) -> &'static str {
    record.settings.rules.map_or(record.game.name(), |rules| rules.name())
}

fn puzzle_arguments(record: &Record) -> Vec<String> {
    let mut arguments = Vec::new();
    if !record.game.has_rules() {
        arguments.push(game_name(record).to_owned());
    }
    arguments.push(record.line());
    let board = record.puzzle.board();
    // A cube is written as a run of letters, which does not show its shape.
    if record.game == Game::Cube && record.settings.adjacent && record.settings.size.is_none() {
        arguments.extend(["--size".to_owned(), format!("{}x{}", board.rows(), board.columns())]);
    }
    if record.any_centre_cell
        && record.settings.adjacent
        && let Some((row, column)) = record.puzzle.centre()
    {
        arguments.extend(["--centre".to_owned(), board.tile(row, column).unwrap_or_default()]);
    }
    arguments
}

fn valued_options(args: &Args, settings: &Settings) -> Vec<(&'static str, String)> {
    let dictionary = &args.options.game.search.dictionary;
    let mut options = Vec::new();
    if let Some(rules) = settings.rules.filter(|&rules| rules != Rules::default()) {
        options.push(("--rules", rules.to_string()));
    }
    if let Some((rows, columns)) = settings.size {
        options.push(("--size", format!("{rows}x{columns}")));
    }
    if let Some(letters) = settings.min_length {
        options.push(("--min-length", letters.to_string()));
    }
    if settings.own_dictionary {
        options.push(("--dict", path_argument(&dictionary.source())));
    } else if let Some(name) = settings.dictionary
        && (name != Level::English || dictionary.origin() != DictionaryOrigin::Default)
    {
        options.push(("--dict", name.to_string()));
    }
    for path in &dictionary.words.exclude {
        options.push(("--exclude", path_argument(path)));
    }
    if let Some(spelling) = settings.spelling {
        options.push(("--spelling", spelling.to_string()));
    }
    if let Some(fold) = settings.fold {
        options.push(("--fold", fold.to_string()));
    }
    if let Some(encoding) = input::encoding() {
        options.push(("--encoding", encoding.to_string()));
    }
    if let Some(seconds) = args.time {
        options.push(("--time", seconds.to_string()));
    }
    options
}

fn flags(settings: &Settings) -> [(&'static str, bool); 9] {
    [
        ("--adjacent", settings.adjacent),
        ("--no-diagonals", settings.no_diagonals),
        ("--no-backwards", settings.no_backwards),
        ("--wrap", settings.wrap),
        ("--reuse", settings.reuse),
        ("--clean", settings.clean),
        ("--classroom", settings.classroom),
        ("--no-plurals", settings.no_plurals),
        ("--no-proper-nouns", settings.no_proper_nouns),
    ]
}

/// Whether `path` can be read again, as a pipe such as `-` or `/dev/stdin` cannot.
fn is_lasting_file(path: &Path) -> bool {
    path.is_file() && !path.starts_with("/dev") && path != Path::new("-")
}

/// `path` in a form that cannot be taken for an option.
pub(super) fn path_argument(path: &Path) -> String {
    let text = path.display().to_string();
    if text.starts_with('-') && text != "-" { format!("./{text}") } else { text }
}

/// `text` as one word of a shell's command: `ca/st` as it is, but `'[qu]i/te'` in quotation marks.
pub(super) fn quoted(text: &str) -> String {
    let is_plain = |character: char| character.is_alphanumeric() || "/._-:".contains(character);
    if !text.is_empty() && text.chars().all(is_plain) {
        return text.to_owned();
    }
    let mut quoted = String::from('\'');
    for character in text.chars() {
        if character == '\'' {
            quoted += r"'\''";
        } else if is_disruptive(character) {
            // The shell turns this back into the character, which a terminal must not be sent.
            quoted += &format!(r"'$'\u{:04x}''", u32::from(character));
        } else {
            quoted.push(character);
        }
    }
    quoted + "'"
}
