//! Choosing the format of word searches, and writing them in it.

use std::mem;
use std::path::Path;

use anyhow::{Result, bail};
use gridwords::files::has_ending;
use gridwords::print::{Book, Options, Page};
use gridwords::record::RecordJson;
use gridwords::{Position, Solver, WordSearch};
use serde::Serialize;

use super::{Origin, Places, Sheet, table};
use crate::options::PageOptions;
use crate::output::{Output, Written, field, note};
use crate::show::{Format, json};

#[derive(Serialize)]
struct SheetJson<'a> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    words: Vec<EntryJson<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    missing: Vec<&'a str>,
}

#[derive(Serialize)]
struct EntryJson<'a> {
    entry: &'a str,
    word: String,
    path: &'a [Position],
    #[serde(skip_serializing_if = "Option::is_none")]
    clue: Option<&'a str>,
}

/// The format that was `given`, or else the one that suits the `file` or standard output.
pub(super) fn choose_format(
    given: Option<Format>,
    file: &Path,
    page: &PageOptions,
    out: &Output,
) -> Result<Format> {
    if has_ending(file, "pdf") && given.is_some_and(|format| format != Format::Html) {
        bail!("{}: that format is no PDF: drop --format, or choose another name", file.display());
    }
    if let Some(format) = given {
        return Ok(format);
    }
    if file.as_os_str() == "-" {
        return Ok(if page.bare {
            Format::Svg
        } else if page.book {
            Format::Html
        } else if out.is_terminal() {
            Format::Table
        } else {
            Format::Tsv
        });
    }
    let name = file.display();
    match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "html" | "htm" | "pdf" => Ok(Format::Html),
        "svg" => Ok(Format::Svg),
        "json" | "jsonl" => Ok(Format::Json),
        "tsv" => Ok(Format::Tsv),
        "txt" => Ok(Format::Table),
        _ => bail!(
            "{name}: end the name with .pdf, .html, .svg, .json, .tsv or .txt, or give --format"
        ),
    }
}

/// Writes the sheets in a `format` that is not for paper.
pub(super) fn write_text(sheets: &[Sheet], format: Format, out: &mut Output) -> Result<()> {
    let write_one = match format {
        Format::Table => return Ok(table::write(sheets, out)?),
        Format::Json | Format::Jsonl => write_json,
        _ => write_lines,
    };
    for sheet in sheets {
        write_one(sheet, out)?;
    }
    Ok(())
}

pub(super) fn book(sheets: &[Sheet], options: Options) -> Result<Book> {
    let mut book = Book::new(options);
    for sheet in sheets {
        book.add(page(sheet)?)?;
    }
    Ok(book)
}

/// The sheet as `print` would have it, after reading its record.
fn page(sheet: &Sheet) -> Result<Page> {
    if let Origin::Solved(entries) = &sheet.origin {
        entries.iter().for_each(note_what_paper_lacks);
    }
    let record = &sheet.record;
    if record.entries.is_empty() {
        bail!("none of the entries is in the grid");
    }
    let solver = Solver::new(&record.own_words()?).rules(record.rules());
    Ok(Page::solve(record, &solver)?)
}

fn note_what_paper_lacks(places: &Places) {
    let entry = &places.entry;
    match places.all.len() {
        0 => note(&format!("\"{entry}\" is not in the grid, so it is left off")),
        1 => {}
        count => note(&format!("\"{entry}\" is in {count} places, and one is ringed")),
    }
}

/// A new puzzle's board on one line. For the user's own grid, a line for each place of each entry.
fn write_lines(sheet: &Sheet, out: &mut Output) -> Written {
    let Origin::Solved(entries) = &sheet.origin else {
        return writeln!(out, "{}", sheet.record.line());
    };
    for places in entries {
        let entry = field(&places.entry);
        if places.all.is_empty() {
            writeln!(out, "{entry}\tmissing")?;
        }
        for word in &places.all {
            let (row, column) = word.path()[0];
            writeln!(out, "{entry}\t{row},{column}\t{}", word.direction())?;
        }
    }
    Ok(())
}

fn write_json(sheet: &Sheet, out: &mut Output) -> Written {
    // The entries are written as `words`, with their places, so the record need not list them.
    let mut record = sheet.record.clone();
    let entries = mem::take(&mut record.entries);
    let fold = record.settings.fold.unwrap_or_default();
    let mut words = Vec::new();
    for entry in &entries {
        words.push(EntryJson {
            entry: &entry.text,
            word: WordSearch::word(&entry.text, fold, record.puzzle.board().casing()),
            path: &entry.path,
            clue: entry.clue.as_deref(),
        });
    }
    let seed = match sheet.origin {
        Origin::Made { seed } => Some(seed),
        Origin::Solved(_) => None,
    };
    json::write(&SheetJson { record: record.json(), seed, words, missing: sheet.missing() }, out)
}
