//! Word lists: recognising their layout and picking out the entries.

use std::collections::BTreeMap;
use std::io::Read;

use super::{TextReader, lines, unquoted};
use crate::error::{Error, Result};
use crate::letters::is_invisible;
use crate::limits::{MAX_LIST_BYTES, MAX_WORD_LETTERS, MAX_WORDS};

/// What may part a word from its count or definition, beside spaces.
const DELIMITERS: [char; 5] = ['\t', ',', ';', '|', ':'];

/// The entries of a word list, in order and as they were written.
///
/// The list may be one word a line, a single line of words, a JSON array, or
/// lines that each carry a count or a definition after the word. It may be in
/// any encoding that [`TextReader`] reads. Entries need not be words: `cat's`
/// is kept, and it is for a dictionary to skip it or a referee to reject it.
///
/// ```
/// # use gridwords::WordList;
/// let list = WordList::read("word,count\ncat,17\n\"Dog\",4\n".as_bytes())?;
/// assert_eq!(list.iter().collect::<Vec<_>>(), ["cat", "Dog"]);
/// # Ok::<(), gridwords::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct WordList {
    /// The entries end to end: millions of small strings would take far more memory.
    text: String,
    ends: Vec<u32>,
    has_notes: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Separator {
    Spaces,
    Delimiter(char),
}

impl WordList {
    /// Reads a list of up to 256 MiB.
    pub fn read(source: impl Read + Send) -> Result<Self> {
        // Endless gzip data can unpack to nothing, so what goes in is limited too.
        let mut source = source.take(MAX_LIST_BYTES as u64 + 1);
        let text = TextReader::with_limit(Box::new(&mut source), MAX_LIST_BYTES)
            .and_then(TextReader::read_all);
        if source.limit() == 0 {
            return Err(Error::too_large("the input", MAX_LIST_BYTES >> 20, "MiB"));
        }
        Self::parse(&text?)
    }

    /// The entries in order, repeats included.
    pub fn iter(&self) -> impl Iterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    /// Whether the lines carried more than a word and numbers, which was left unread.
    pub fn has_notes(&self) -> bool {
        self.has_notes
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len()
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start as usize..self.ends[index] as usize]
    }

    pub(crate) fn push(&mut self, entry: &str) -> Result<()> {
        let is_one_word = || !entry.contains(char::is_whitespace);
        if entry.len() > MAX_WORD_LETTERS
            && entry.chars().count() > MAX_WORD_LETTERS
            && is_one_word()
        {
            return Err(Error::too_large("a word", MAX_WORD_LETTERS, "letters"));
        }
        if self.len() == MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        if self.text.len() + entry.len() > MAX_LIST_BYTES {
            return Err(Error::too_large("the word list", MAX_LIST_BYTES >> 20, "MiB"));
        }
        if !entry.is_empty() {
            self.text.push_str(entry);
            self.ends.push(self.text.len() as u32);
        }
        Ok(())
    }

    fn parse(text: &str) -> Result<Self> {
        if is_json(text) {
            return Self::from_json(text);
        }
        let lines = lines(text)
            .map(|(number, line)| (number, tidy(line)))
            .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        // Enough to tell the layout, spread out since a sorted list can begin oddly.
        let sample: Vec<&str> =
            lines.clone().map(|(_, line)| line).step_by(1 + text.len() / 100_000).collect();
        if is_hunspell(&sample) {
            return Err(Error::invalid(
                "this is a Hunspell dictionary, which lacks the words' inflections: \
                 expand it first, with `unmunch FILE.dic FILE.aff`",
            ));
        }

        let mut list = Self::default();
        let mut push = |number, entry| list.push(unquoted(entry)).map_err(|e| e.on_line(number));
        let mut has_notes = false;
        let is_numbered = most(&sample, |line| without_numbering(line).len() < line.len());
        let body = |line| if is_numbered { without_numbering(line) } else { line };
        let sample: Vec<&str> = sample.into_iter().map(body).collect();
        let lines = lines.map(|(number, line)| (number, body(line)));

        if lines.clone().nth(1).is_none() {
            for (number, line) in lines {
                line.split(is_separator).try_for_each(|entry| push(number, entry))?;
            }
        } else if let Some(separator) = usual_separator(&sample) {
            let is_counted = most(&sample, |line| is_number(split(line, separator).1));
            has_notes = !is_counted;
            for (index, (number, line)) in lines.enumerate() {
                let (word, rest) = split(line, separator);
                if !(index == 0 && is_heading(word, rest, is_counted)) {
                    push(number, word)?;
                }
            }
        } else {
            lines.into_iter().try_for_each(|(number, line)| push(number, line))?;
        }
        Ok(Self { has_notes, ..list })
    }

    /// An array of words, or an object from words to their counts.
    fn from_json(text: &str) -> Result<Self> {
        if text.matches(',').count() >= MAX_WORDS {
            return Err(Error::too_large("the word list", MAX_WORDS, "entries"));
        }
        let entries = if text.trim_start().starts_with('{') {
            serde_json::from_str::<BTreeMap<String, f64>>(text).map(|map| map.into_keys().collect())
        } else {
            serde_json::from_str::<Vec<String>>(text)
        };
        let entries = entries.map_err(|error| {
            Error::invalid(format!("this is not a JSON array of words: {error}"))
        })?;
        let mut list = Self::default();
        entries.iter().try_for_each(|entry| list.push(entry.trim()))?;
        Ok(list)
    }
}

fn is_json(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with(['"', '[', '{', ']', '}']))
}

/// A Hunspell file has a count on its first line, and entries like `cat/SM`.
fn is_hunspell(lines: &[&str]) -> bool {
    let has_flags = |line: &str| line.split(is_separator).next().is_some_and(|w| w.contains('/'));
    let is_counted = lines.first().is_some_and(|line| line.parse::<u32>().is_ok());
    most(lines, has_flags) || (is_counted && lines.iter().any(|line| has_flags(line)))
}

/// Drops the empty cells that a spreadsheet leaves at both ends, and a bullet.
fn tidy(line: &str) -> &str {
    let line = line.trim_matches(|c| is_separator(c) || is_invisible(c));
    ["- ", "* ", "• "].iter().find_map(|bullet| line.strip_prefix(bullet)).unwrap_or(line)
}

/// Drops a number before the word, as in `1. cat` or the output of `uniq -c`.
fn without_numbering(line: &str) -> &str {
    match line.split_once(is_separator) {
        Some((first, rest)) if is_number(first) => tidy(rest),
        _ => line,
    }
}

/// What follows the word, if on most lines something does.
fn usual_separator(lines: &[&str]) -> Option<Separator> {
    let mut counts = BTreeMap::new();
    for line in lines.iter().filter(|line| unquoted(line).contains(is_separator)) {
        let after_word = line.trim_start_matches(|c| !is_separator(c)).trim_start_matches(' ');
        let delimiter = after_word.chars().next().filter(|c| DELIMITERS.contains(c));
        *counts.entry(delimiter.map_or(Separator::Spaces, Separator::Delimiter)).or_insert(0) += 1;
    }
    let usual = counts.iter().max_by_key(|&(_, count)| count).map(|(&separator, _)| separator);
    usual.filter(|_| 2 * counts.values().sum::<usize>() > lines.len())
}

fn split(line: &str, separator: Separator) -> (&str, &str) {
    let parts = match separator {
        Separator::Spaces => line.split_once(is_separator),
        Separator::Delimiter(delimiter) => line.split_once(delimiter),
    };
    parts.unwrap_or((line, ""))
}

/// Whether the first line of a table is its title or the names of its columns.
fn is_heading(first: &str, rest: &str, is_counted: bool) -> bool {
    let names_a_column = |field: &str| {
        let names = ["word", "words", "term", "entry", "definition", "meaning"];
        names.iter().any(|name| unquoted(field).eq_ignore_ascii_case(name))
    };
    if is_counted {
        !is_number(rest) && (!rest.is_empty() || names_a_column(first))
    } else {
        names_a_column(first) && rest.split(DELIMITERS).any(names_a_column)
    }
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || DELIMITERS.contains(&character)
}

/// Whether `text` holds figures and no letter but an exponent's.
fn is_number(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
        && (!text.contains(char::is_alphabetic) || text.trim().parse::<f64>().is_ok())
}

fn most(lines: &[&str], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|line| test(line)).count() > lines.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entries(text: &str) -> Vec<String> {
        WordList::parse(text).unwrap().iter().map(String::from).collect()
    }

    #[test]
    fn every_layout_gives_the_same_entries() {
        for text in [
            "cat\n\n  dog  \nemu",
            "# pets\ncat\ndog\nemu\n",
            "cat dog\temu",
            "\"cat\", \"dog\", \"emu\"",
            "'cat',\n'dog',\n'emu'",
            "cat,,\ndog,,\n,,\nemu,,",
            "cat 12\ndog 1e-5\nemu 3",
            "Pet words\ncat 12\ndog 7\nemu 3",
            "word;count\ncat;1,5\ndog;7\nemu;3",
            "word,definition\ncat,\"small, furry\"\ndog,loyal\nemu,tall",
            "cat a pet, often\ndog another\nemu",
            "cat: a pet\ndog: another\nemu: a bird",
            "     12 cat\n      7 dog\n      3 emu",
            "1. cat\n2. dog\n3. emu",
            "- cat\n- dog\n- emu",
            r#"["cat", "dog", "emu"]"#,
            r#"{"cat": 1, "dog": 1, "emu": 1}"#,
        ] {
            assert_eq!(entries(text), ["cat", "dog", "emu"], "{text:?}");
        }
    }

    #[test]
    fn a_phrase_stays_one_entry() {
        assert_eq!(entries("cat\nice cream\ndog"), ["cat", "ice cream", "dog"]);
        assert_eq!(entries("cat,1\nice cream,2\ndog,3"), ["cat", "ice cream", "dog"]);
    }

    #[test]
    fn faults_are_named() {
        for (text, cause) in [
            ("2\ncat/SM\ndog\n".to_owned(), "Hunspell"),
            ("[\"cat\",\n\"dog\"".to_owned(), "line 2"),
            (format!("cat\n{}\n", "a".repeat(256)), "line 2: a word is too large"),
        ] {
            let message = WordList::parse(&text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
