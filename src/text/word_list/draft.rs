//! [`Draft`]: the entries of one list so far, and the rules that compare a row with those above it.
//!
//! A player may write any number of words on any line. In the other lists, these are the ways to
//! have several entries on a line. Anything else may be a table, and needs a heading.
//!
//! ```text
//! the only row     typed, with three or more in the first row
//! cat,dog          cat, dog, emu
//!                  fox, hen
//! ```

use std::mem;

use super::entries::{self, Entries};
use super::heading::Heading;
use super::row::{Row, Splitter, as_typed, one_or_several};
use super::{Kind, WordList};
use crate::error::{Error, Result, quoted};

/// A first row of this many entries begins a list that runs on, and not a table of translations.
const ENTRIES_OF_A_RUNNING_LIST: usize = 3;

pub(super) struct Draft {
    kind: Kind,
    pub(super) list: WordList,
    splitter: Splitter,
    layout: Layout,
    row_count: usize,
    /// The error that the first row turns out to be if there is a second.
    unless_alone: Option<Error>,
    /// The lines of the first two rows, and whether the first has a bullet or a number.
    first_lines: [usize; 2],
    is_first_marked: bool,
    /// Whether the first row [has parts](has_parts).
    has_first_parts: bool,
    /// The sum of a table's counts so far, by which its total is recognised.
    sum: u64,
    /// A line has been refused, so the shape of what is left says nothing.
    pub(super) has_bad_line: bool,
    /// The last row's own error, if it also showed an earlier row to be bad.
    pub(super) second_error: Option<Error>,
}

/// What the rows so far have shown.
#[derive(Clone, Copy)]
enum Layout {
    OneALine,
    /// Entries are separated by commas, and run on from line to line.
    Running,
    /// A dictionary's word has had a definition, so whatever follows a later one is its definition.
    Definitions,
    Table(Heading),
}

impl Draft {
    pub(super) fn new(kind: Kind) -> Self {
        Self {
            kind,
            list: WordList::default(),
            splitter: Splitter::default(),
            layout: Layout::OneALine,
            row_count: 0,
            unless_alone: None,
            first_lines: [0; 2],
            is_first_marked: false,
            has_first_parts: false,
            sum: 0,
            has_bad_line: false,
            second_error: None,
        }
    }

    pub(super) fn has_rows(&self) -> bool {
        self.row_count > 0
    }

    /// Whether there has been a heading, and `line` has its delimiter.
    pub(super) fn is_row_of_table(&self, line: &str) -> bool {
        matches!(self.layout, Layout::Table(heading) if line.contains(heading.delimiter))
    }

    /// Whether a line of nothing but letters can go straight into the list.
    pub(super) fn takes_bare_words(&self) -> bool {
        self.row_count > 2 && !matches!(self.layout, Layout::Table(_))
    }

    /// Adds the entries of `text`, which is a row that begins on this `line`. `typed` is the row
    /// before it was tidied.
    pub(super) fn add_row(&mut self, text: &str, typed: &str, line: usize) -> Result<()> {
        let heading = if let Layout::Table(heading) = self.layout { Some(heading) } else { None };
        let row = self.splitter.split(text, heading.map(|heading| heading.delimiter))?;
        if row.fields.iter().all(|field| field.is_empty()) {
            return Ok(());
        }
        self.row_count += 1;
        if let Some(heading) = heading {
            let entry = heading.entry(&row, self.kind)?;
            return self.add_with_clue(entry, heading.clue(&row), &row, typed, line);
        }
        if self.row_count <= 2
            && let Some(heading) = Heading::of(&row, self.kind, self.row_count == 1)
        {
            let titled = self.make_first_row_the_title();
            self.layout = Layout::Table(heading);
            return titled;
        }
        if self.row_count == 1 {
            self.is_first_marked = !row.marker.is_empty();
            self.has_first_parts = has_parts(&row);
        }
        if let Some(slot) = self.first_lines.get_mut(self.row_count - 1) {
            *slot = line;
        }
        let title_error =
            if self.kind == Kind::Phrases { self.check_for_title(&row, line).err() } else { None };
        let earlier_error = title_error.or(self.unless_alone.take());
        let added = self.add_unheaded_row(&row, typed, line);
        let Some(earlier_error) = earlier_error else { return added };
        self.second_error = added.err().map(|error| error.on_line(line));
        Err(earlier_error)
    }

    fn add_unheaded_row(&mut self, row: &Row<'_>, typed: &str, line: usize) -> Result<()> {
        match entries::of_row(row, self.kind)? {
            Entries::One(entry) => self.add_entry(entry, row, line),
            Entries::Defined(entry) if self.kind == Kind::Phrases => {
                self.add_with_clue(entry, entries::clue(row), row, typed, line)
            }
            Entries::Defined(entry) => {
                if self.kind == Kind::Dictionary && self.row_count == 1 {
                    self.layout = Layout::Definitions;
                }
                self.add_entry(entry, row, line)
            }
            Entries::Several(entries) => self.add_several(&entries, row, line),
        }
    }

    /// The finished list.
    pub(super) fn finish(&mut self) -> Result<WordList> {
        let Self { list, has_bad_line, .. } = mem::replace(self, Self::new(self.kind));
        let entries = Vec::from_iter(list.iter().take(2));
        let fault = match (self.kind, &entries[..]) {
            _ if has_bad_line => return Ok(list),
            (Kind::Phrases, [only]) if only.split_whitespace().count() > 2 => {
                format!("{} would be the only entry: put commas between entries", quoted(only))
            }
            (Kind::Phrases, [first, second]) if are_lettered(first, second) => {
                format!(
                    "{} may have an initial or a label: drop its full stop, or the label",
                    quoted(first)
                )
            }
            (Kind::Dictionary, [count, _])
                if count.parse::<u32>().is_ok() && list.iter().any(|entry| entry.contains('/')) =>
            {
                "this is a Hunspell dictionary, which lacks the words' inflections: use a list of \
                 every form, such as /usr/share/dict/french from Debian's wfrench"
                    .to_owned()
            }
            _ => return Ok(list),
        };
        Err(Error::invalid(fault).on_line(list.lines[0] as usize))
    }

    fn add_several(&mut self, entries: &[&str], row: &Row<'_>, line: usize) -> Result<()> {
        let is_one_field = row.texts().nth(1).is_none();
        match self.layout {
            _ if self.kind == Kind::Words => {}
            Layout::Running => {}
            Layout::Definitions => return self.add_entry(entries::defined(row), row, line),
            // Among single words, `ice cream` is a phrase, which a dictionary will skip.
            _ if self.row_count > 1 && is_one_field => {
                return self.add_entry(row.texts().next().unwrap_or_default(), row, line);
            }
            _ if self.row_count > 1 => return Err(one_or_several(row)),
            _ if row.is_typed() && row.texts().count() >= ENTRIES_OF_A_RUNNING_LIST => {
                self.layout = Layout::Running
            }
            _ => self.unless_alone = Some(one_or_several(row).on_line(line)),
        }
        entries.iter().try_for_each(|entry| self.list.push(entry, line))
    }

    fn add_with_clue(
        &mut self,
        entry: &str,
        clue: &str,
        row: &Row<'_>,
        typed: &str,
        line: usize,
    ) -> Result<()> {
        let count_before = self.list.len();
        self.add_entry(entry, row, line)?;
        if self.kind == Kind::Phrases && self.list.len() > count_before {
            self.list.push_clue(as_typed(clue, typed));
        }
        Ok(())
    }

    /// Adds the one entry of `row`, unless the row is like `Total,19` and adds up those above it.
    fn add_entry(&mut self, entry: &str, row: &Row<'_>, line: usize) -> Result<()> {
        // A number in the first column may only number the rows.
        let count = row.fields[1..].iter().rev().find_map(|field| field.parse().ok()).unwrap_or(0);
        let is_total = count > 0
            && count == self.sum
            && self.row_count > 2
            && entry.eq_ignore_ascii_case("total");
        self.sum = self.sum.saturating_add(count);
        if is_total { Ok(()) } else { self.list.push(entry, line) }
    }

    /// Deals with a first row that is set apart from the rest, as `Planets` is in each of these:
    ///
    /// ```text
    /// a title      a title      an error     an error
    /// Planets      Planets      Planets      Planets
    /// 1. Mars                   - Mars
    /// 2. Venus     - Mars       - Venus      Mars
    ///              - Venus                   Venus
    /// ```
    fn check_for_title(&mut self, row: &Row<'_>, line: usize) -> Result<()> {
        if self.list.title.is_some()
            || self.is_first_marked
            || self.has_bad_line
            || matches!(self.layout, Layout::Running)
        {
            return Ok(());
        }
        let [first, second] = self.first_lines;
        let is_doubtful = match self.row_count {
            2 if !row.marker.is_empty() => {
                let is_item_one =
                    matches!(row.marker.trim_matches(['(', ')', '.', '-']), "1" | "a" | "A");
                if is_item_one || second > first + 1 {
                    return self.make_first_row_the_title();
                }
                true
            }
            2 => second > first + 1 && row.texts().nth(1).is_some(),
            3 => second - first > line - second,
            _ => false,
        };
        if is_doubtful { Err(self.title_or_entry()) } else { Ok(()) }
    }

    fn title_or_entry(&self) -> Error {
        let advice = "put # before a title, or write an entry as the others are";
        let entry = quoted(self.list.iter().next().unwrap_or_default());
        Error::invalid(format!("{entry} may be a title or an entry: {advice}"))
            .on_line(self.first_lines[0])
    }

    /// A player's words have been judged already, and stay as they are.
    fn make_first_row_the_title(&mut self) -> Result<()> {
        if self.kind == Kind::Words || self.list.is_empty() {
            return Ok(());
        }
        self.unless_alone = None;
        if self.has_first_parts || self.is_first_marked {
            return Err(self.title_or_entry());
        }
        let first_row = Vec::from_iter(self.list.iter()).join(" ");
        let title = self.list.title.take().unwrap_or(first_row);
        self.list = WordList { title: Some(title), ..WordList::default() };
        self.layout = Layout::OneALine;
        self.row_count = 1;
        Ok(())
    }
}

/// Whether `row` is like `cat,12`, `cat, dog` or `cat - a pet`, and not like `Pets` or `Pets, 2026`.
fn has_parts(row: &Row<'_>) -> bool {
    let field_count = row.fields.iter().filter(|field| !field.is_empty()).count();
    let part_count = if row.is_typed() { row.texts().count() } else { field_count };
    part_count > 1 || entries::split_at_mark(row.text).is_some()
}

/// Whether they begin as `A. ` and `B. ` do, in any alphabet.
fn are_lettered(first: &str, second: &str) -> bool {
    let label = |entry: &str| {
        let mut characters = entry.chars();
        characters.next().filter(|_| characters.as_str().starts_with(". ")).map(u32::from)
    };
    label(first).is_some_and(|letter| label(second) == Some(letter + 1))
}
