//! Finding the entries in the lines of a word list, as `docs/dictionaries.md` describes.

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::line::{
    content, fields, is_heading, is_number, is_only_words, might_be_word, separator, unnumbered,
    unquoted,
};
use super::list::WordList;
use crate::error::{Error, Result};

/// The most lines that a table's title and column names take.
const MOST_HEADINGS: usize = 5;

/// Reads a list piece by piece, so that a player's can be judged as it is typed.
#[derive(Default)]
pub(super) struct Entries {
    /// Every word of a line counts, unless the list is a table.
    is_played: bool,
    is_numbered: bool,
    table: Option<Table>,
    lines_read: usize,
    rows_read: usize,
    /// If no second row follows, the first is a list of words by itself.
    first_row: (usize, String),
}

/// A list whose lines have a word and then more.
struct Table {
    separator: char,
    /// The line that names its columns, or 0.
    heading: usize,
    /// The line of a title that stands above counts, or 0.
    title: usize,
    is_counted: bool,
    csv: Reader,
    /// The line on which a quoted field began that is still open.
    open_quote: Option<usize>,
}

impl Entries {
    pub(super) fn new(is_played: bool) -> Self {
        Self { is_played, ..Self::default() }
    }

    /// Adds the entries of `text`, which is whole lines, to `list`.
    pub(super) fn read(&mut self, text: &str, list: &mut WordList) -> Result<()> {
        if self.table.is_none() {
            self.find_layout(text)?;
        }
        for line in text.lines() {
            self.lines_read += 1;
            self.read_line(line, list).map_err(|error| error.on_line(self.lines_read))?;
        }
        Ok(())
    }

    /// Ends the list. A dictionary's `list` is all of it, and a player's a last piece.
    pub(super) fn finish(&self, list: &mut WordList) -> Result<()> {
        let Some(table) = &self.table else { return Ok(()) };
        if let Some(line) = table.open_quote {
            return Err(Error::invalid("a quotation mark is never closed").on_line(line));
        }
        if self.rows_read == 1 && !(self.is_played && table.heading > 0) {
            let (number, row) = &self.first_row;
            // A player has had the verdict on the first word already.
            *list = WordList::empty(self.is_played);
            let mut words = fields(row, ' ')
                .skip(usize::from(self.is_played))
                .filter(|field| !is_number(field));
            words.try_for_each(|word| list.push(word, *number))?;
        }
        Ok(())
    }

    fn read_line(&mut self, line: &str, list: &mut WordList) -> Result<()> {
        let (number, row) = (self.lines_read, self.row(line));
        if self.table.as_mut().is_some_and(|table| table.continues_field(line, row, number))
            || row.is_empty()
        {
            return Ok(());
        }
        // Above numbered lines, the names of the columns have no number to lose.
        if self.is_numbered
            && self.rows_read == 0
            && row == content(line)
            && is_heading(row, true)
            && self.table.is_none()
        {
            return Ok(());
        }
        self.rows_read += 1;
        let lists_words = || self.is_played && is_only_words(row);
        let Some(table) = &self.table else {
            return match lists_words() {
                true => fields(row, ' ').try_for_each(|word| list.push(word, number)),
                false => list.push(unquoted(row), number),
            };
        };
        if self.rows_read == 1 {
            self.first_row = (number, row.to_owned());
        }
        let is_table_row =
            table.heading > 0 || (!table.is_counted && separator(row) == Some(table.separator));
        if number == table.heading {
            Ok(())
        } else if number < table.heading || number == table.title {
            list.leave_unread(row, number);
            Ok(())
        } else if !is_table_row && lists_words() {
            fields(row, ' ').try_for_each(|word| list.push(word, number))
        } else {
            let mut fields = fields(row, table.separator);
            list.push(fields.next().unwrap_or_default(), number)?;
            if table.heading == 0 && fields.any(might_be_word) {
                list.leave_unread(row, number);
            }
            Ok(())
        }
    }

    fn row<'a>(&self, line: &'a str) -> &'a str {
        if self.is_numbered { unnumbered(content(line)) } else { content(line) }
    }

    /// Decides by what most of the lines of `text` are like.
    fn find_layout(&mut self, text: &str) -> Result<()> {
        // Enough lines to tell, spread out since a sorted list can begin oddly. A player's
        // list is looked at anew with each piece, so there fewer will do.
        let stride = 1 + text.len() / if self.is_played { 4_000 } else { 100_000 };
        let lines = text.lines().filter(|line| !line.is_empty()).step_by(stride);
        let mut sample: Vec<&str> = lines.map(content).filter(|line| !line.is_empty()).collect();
        refuse_hunspell(&sample)?;
        self.is_numbered = most(&sample, |line| unnumbered(line) != line);
        sample.iter_mut().for_each(|line| *line = self.row(line));

        let rows = (self.lines_read + 1..).zip(text.lines().map(|line| self.row(line)));
        let top = rows.filter(|(_, row)| !row.is_empty());
        let top: Vec<_> = top.take(MOST_HEADINGS.saturating_sub(self.rows_read)).collect();
        let opens_quote =
            |row: &&str| separator(row) != Some(' ') && row.matches('"').count() % 2 == 1;
        let quoting = sample.iter().copied().filter(opens_quote).find_map(separator);
        let usual = usual_separator(&sample).or(quoting);
        let has_count = |row: &str| fields(row, usual.unwrap_or(' ')).nth(1).is_some_and(is_number);
        let is_counted = most(&sample, has_count);
        let heading = top.iter().find(|(_, row)| usual.is_some() && is_heading(row, is_counted));
        let has_more = |row: &str| separator(row).is_some() && !is_only_words(row);
        let is_table = !self.is_played
            || heading.is_some()
            || quoting.is_some()
            || most(&sample, has_more)
            || sample
                .first()
                .is_some_and(|row| has_more(row) && usual != Some(' ') && separator(row) == usual);

        // Above counts, a line of text is a title if it stands apart or is the one with a capital.
        let is_capitalised = |row: &str| row.starts_with(char::is_uppercase);
        let title = match top[..] {
            [(line, title), (next, row), ..] if is_counted && !has_count(title) => {
                let stands_out = next > line + 1 || (is_capitalised(title) && !is_capitalised(row));
                Some(line).filter(|_| stands_out && separator(title).is_some())
            }
            _ => None,
        };
        self.table = usual.filter(|_| is_table).map(|separator| Table {
            separator,
            heading: heading.map_or(0, |&(line, _)| line),
            title: title.unwrap_or(0),
            is_counted,
            csv: ReaderBuilder::new().delimiter(separator as u8).build(),
            open_quote: None,
        });
        Ok(())
    }
}

impl Table {
    /// Whether `line` lies within a quoted field that an earlier line began.
    fn continues_field(&mut self, line: &str, row: &str, number: usize) -> bool {
        let continues = self.open_quote.is_some();
        if self.separator != ' ' && row.contains('"') || continues && line.contains('"') {
            // From the delimiter on: in a list of frequencies, a lone `"` may be the entry.
            let start = if continues { 0 } else { line.find(self.separator).unwrap_or(line.len()) };
            let record = [&line.as_bytes()[start..], b"\n"].concat();
            let (mut text, mut ends) = (record.clone(), vec![0; record.len()]);
            let (outcome, ..) = self.csv.read_record(&record, &mut text, &mut ends);
            let is_open = outcome == ReadRecordResult::InputEmpty && start < line.len();
            self.open_quote = self.open_quote.or(Some(number)).filter(|_| is_open);
        }
        continues
    }
}

/// A Hunspell file has a count on its first line, and entries like `cat/SM`.
fn refuse_hunspell(lines: &[&str]) -> Result<()> {
    let has_flags = |line: &str| fields(line, ' ').next().is_some_and(|word| word.contains('/'));
    let is_counted = lines.first().is_some_and(|line| line.parse::<u32>().is_ok());
    if lines.len() > 1 && most(lines, has_flags) || is_counted && lines.iter().any(|l| has_flags(l))
    {
        return Err(Error::invalid(
            "this is a Hunspell dictionary, which lacks the words' inflections: use a list of \
             every form, such as /usr/share/dict/french from Debian's wfrench",
        ));
    }
    Ok(())
}

/// What follows the word, if on most lines something does.
fn usual_separator(lines: &[&str]) -> Option<char> {
    let mut separators: Vec<char> = lines.iter().filter_map(|line| separator(line)).collect();
    separators.sort_unstable_by_key(|&separator| (separator != ' ', separator));
    let usual = separators.chunk_by(char::eq).max_by_key(|alike| alike.len())?[0];
    (2 * separators.len() > lines.len()).then_some(usual)
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}
