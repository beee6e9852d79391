//! [`BookFile`]: where `print` and `wordsearch` send their pages.
//!
//! | `-o` | gets |
//! | --- | --- |
//! | `book.html`, `sheet.svg`, `-` | the pages as they are |
//! | `book.pdf` | the HTML, printed by a [`Browser`] |
//! | `cube-{}.svg`, with `--bare` | `cube-1.svg`, `cube-2.svg` and so on, a figure in each |

use std::path::Path;

use anyhow::{Context, Result, bail};
use gridwords::files::has_ending;
use gridwords::print::{Book, Format, Options};

use super::browser::Browser;
use super::file::{check_replaceable, write_whole};
use super::{Kind, note};
use crate::input::Input;

/// What a puzzle's number replaces in a file's name.
const NUMBER_MARK: &str = "{}";

pub(crate) enum BookFile<'a> {
    Pages { path: &'a Path, format: Format },
    Pdf { path: &'a Path, browser: Browser },
    Figures { pattern: &'a str, inputs: Vec<Input> },
}

impl<'a> BookFile<'a> {
    /// Makes every check that can be made before there are any puzzles.
    pub(crate) fn new(
        path: &'a Path,
        format: Format,
        options: &Options,
        inputs: Vec<Input>,
    ) -> Result<Self> {
        if options.bare && format != Format::Svg {
            bail!(
                "--bare makes SVG: give -o a name such as figure.svg, or figure-{{}}.svg for many"
            );
        }
        if let Some(pattern) =
            path.to_str().filter(|name| options.bare && name.contains(NUMBER_MARK))
        {
            return Ok(Self::Figures { pattern, inputs });
        }
        if has_ending(path, "pdf") && format == Format::Html {
            check_replaceable(path, Kind::Pdf, &inputs)?;
            let browser = Browser::find().with_context(|| cannot_make(path))?;
            return Ok(Self::Pdf { path, browser });
        }
        check_replaceable(
            path,
            if format == Format::Svg { Kind::Svg } else { Kind::Html },
            &inputs,
        )?;
        Ok(Self::Pages { path, format })
    }

    pub(crate) fn write(&self, book: &Book) -> Result<()> {
        match self {
            Self::Pages { path, format } => write_whole(path, |out| out.write_book(book, *format)),
            Self::Pdf { path, browser } => write_pdf(book, path, browser),
            Self::Figures { pattern, inputs } => write_figures(book, pattern, inputs),
        }
    }
}

fn write_pdf(book: &Book, path: &Path, browser: &Browser) -> Result<()> {
    let document = book.lay_out(Format::Html)?;
    for message in document.notes() {
        note(&message);
    }
    let pdf = browser.print(&document.to_string()).with_context(|| cannot_make(path))?;
    write_whole(path, |out| Ok(out.write_all(&pdf)?))
}

/// Writes nothing unless every figure can be drawn and every name is free to take.
fn write_figures(book: &Book, pattern: &str, inputs: &[Input]) -> Result<()> {
    let mut files = Vec::new();
    for (number, figure) in (1..).zip(book.figures()) {
        let name = pattern.replace(NUMBER_MARK, &usize::to_string(&number));
        check_replaceable(Path::new(&name), Kind::Svg, inputs)?;
        files.push((name, figure?));
    }
    for (name, figure) in files {
        write_whole(Path::new(&name), |out| Ok(out.write_all(figure.as_bytes())?))?;
    }
    Ok(())
}

fn cannot_make(path: &Path) -> String {
    format!("cannot make {}", path.display())
}
