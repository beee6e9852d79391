//! [`BookFile`]: where `print` and `wordsearch` send their pages.
//!
//! | `-o` | gets |
//! | --- | --- |
//! | `book.html`, `sheet.svg`, `-` | the pages as they are |
//! | `book.pdf` | the HTML, printed by a [`Browser`] |
//! | `cube.svg`, with `--bare` | the only puzzle's figure |
//! | `cube-{}.svg`, with `--bare` | `cube-1.svg`, `cube-2.svg` and so on, a figure in each |

use std::path::Path;

use anyhow::{Context, Result, bail};
use gridwords::files::has_ending;
use gridwords::print::{Book, Format};

use super::browser::Browser;
use super::file::{check_replaceable, write_whole};
use super::{Kind, note};
use crate::input::Input;

/// What a puzzle's number replaces in a file's name.
const NUMBER_MARK: &str = "{}";

pub(crate) enum BookFile<'a> {
    Pages { path: &'a Path, format: Format },
    Pdf { path: &'a Path, browser: Browser },
    Figure { path: &'a Path },
    Figures { pattern: &'a str, inputs: Vec<Input> },
}

impl<'a> BookFile<'a> {
    /// Makes every check that can be made before there are any puzzles.
    pub(crate) fn new(
        path: &'a Path,
        format: Format,
        is_bare: bool,
        inputs: Vec<Input>,
    ) -> Result<Self> {
        if is_bare && format != Format::Svg {
            bail!(
                "--bare makes SVG: give -o a name such as figure.svg, or figure-{{}}.svg for many"
            );
        }
        if let Some(pattern) = path.to_str().filter(|name| is_bare && name.contains(NUMBER_MARK)) {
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
        Ok(if is_bare { Self::Figure { path } } else { Self::Pages { path, format } })
    }

    pub(crate) fn write(&self, book: &Book) -> Result<()> {
        match self {
            Self::Pages { path, format } => write_whole(path, |out| out.write_book(book, *format)),
            Self::Pdf { path, browser } => write_pdf(book, path, browser),
            Self::Figure { path } => write_figure(book, path),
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

fn write_figure(book: &Book, path: &Path) -> Result<()> {
    let mut figures = book.figures();
    let count = figures.len();
    let Some(figure) = figures.next().filter(|_| count == 1) else {
        bail!("a figure has one puzzle, not {count}: give -o a name such as figure-{{}}.svg");
    };
    write_whole(path, |out| Ok(out.write_all(figure.as_bytes())?))
}

/// Writes nothing unless every name is free to take.
fn write_figures(book: &Book, pattern: &str, inputs: &[Input]) -> Result<()> {
    let mut names = Vec::new();
    for number in 1..=book.figures().len() {
        let name = pattern.replace(NUMBER_MARK, &number.to_string());
        check_replaceable(Path::new(&name), Kind::Svg, inputs)?;
        names.push(name);
    }
    for (name, figure) in names.iter().zip(book.figures()) {
        write_whole(Path::new(name), |out| Ok(out.write_all(figure.as_bytes())?))?;
    }
    Ok(())
}

fn cannot_make(path: &Path) -> String {
    format!("cannot make {}", path.display())
}
