//! [`Wording`]: the text that is printed around a puzzle, in the language that the user chose.
//!
//! All of it passes through here, so this is where English is kept off a translated page.
//! Where the [`Translation`] has no phrase, a number or a symbol stands in:
//!
//! | English | otherwise |
//! | --- | --- |
//! | across, down or diagonally | → ↓ ↘ |
//! | Good, Very Good, Excellent | 1★, 2★, 3★ |
//! | 4 letters | 4 |

use std::ops::Range;

use super::figure::is_mirrored;
use super::language::Translation;
use super::options::Options;
use super::page::Page;
use super::typeset::printable;
use super::words::Section;
use crate::board::Direction;
use crate::generate::WordSearch;
use crate::letters::Fold;
use crate::report::phrases;

/// A direction that a hidden word can take.
struct Bearing {
    /// The rows and the columns of one step.
    step: (isize, isize),
    name: &'static str,
    arrow: char,
    /// Its arrow in a grid that reads from right to left.
    mirrored_arrow: char,
}

const BEARINGS: [Bearing; 8] = [
    Bearing { step: (0, 1), name: "across", arrow: '→', mirrored_arrow: '←' },
    Bearing { step: (1, 0), name: "down", arrow: '↓', mirrored_arrow: '↓' },
    Bearing { step: (0, -1), name: "backwards", arrow: '←', mirrored_arrow: '→' },
    Bearing { step: (-1, 0), name: "up", arrow: '↑', mirrored_arrow: '↑' },
    Bearing { step: (1, 1), name: "diagonally", arrow: '↘', mirrored_arrow: '↙' },
    Bearing { step: (-1, 1), name: "diagonally", arrow: '↗', mirrored_arrow: '↖' },
    Bearing { step: (1, -1), name: "diagonally", arrow: '↙', mirrored_arrow: '↘' },
    Bearing { step: (-1, -1), name: "diagonally", arrow: '↖', mirrored_arrow: '↗' },
];

/// After an arrow, this asks for a plain one and not an emoji.
const TEXT_PRESENTATION: char = '\u{fe0e}';

pub(super) struct Wording<'a> {
    options: &'a Options,
    pub(super) translation: &'static Translation,
}

impl<'a> Wording<'a> {
    pub(super) fn new(options: &'a Options) -> Self {
        Self { options, translation: options.language.translation() }
    }

    pub(super) fn is_english(&self) -> bool {
        self.translation.code == "en"
    }

    /// The title of a sheet that has just this puzzle. It may be empty.
    pub(super) fn sheet_title(&self, page: &Page) -> String {
        let own_title = self.options.title.as_deref().map(printable).or(page.title.clone());
        own_title.unwrap_or_else(|| self.game_title(page).to_owned())
    }

    /// The title of a book. It may be empty.
    pub(super) fn book_title(&self, pages: &[&Page]) -> String {
        if let Some(title) = &self.options.title {
            return printable(title);
        }
        let first_title = self.game_title(pages[0]);
        if pages.iter().all(|page| self.game_title(page) == first_title) {
            first_title.to_owned()
        } else {
            self.english_or("Word puzzles", "").to_owned()
        }
    }

    fn game_title(&self, page: &Page) -> &'static str {
        let translated = if page.is_word_search() { self.translation.word_search } else { "" };
        self.english_or(page.puzzle.title(), translated)
    }

    /// The heading of a puzzle in a book, and of its key.
    pub(super) fn heading(&self, page: &Page, number: usize) -> String {
        match &page.title {
            Some(title) => format!("{number}. {title}"),
            None => with_number(self.translation.puzzle, number),
        }
    }

    pub(super) fn page_reference(&self, number: usize) -> String {
        with_number(self.translation.page, number)
    }

    /// How much there is to find.
    pub(super) fn summary(&self, page: &Page) -> String {
        match page.word_count {
            _ if self.is_english() => page.summary.clone(),
            1 => self.translation.one_word.to_owned(),
            count => with_number(self.translation.words, count),
        }
    }

    /// `Good 29, Very Good 43, Excellent 58`. A line can break only between two ranks.
    pub(super) fn ranks(&self, page: &Page) -> String {
        let mut ranks = Vec::new();
        for (&(name, points), stars) in page.ranks.iter().zip(1..) {
            let rank = format!("{} {points}", self.english_or(name, &format!("{stars}★")));
            ranks.push(rank.replace(' ', "\u{a0}"));
        }
        ranks.join(", ")
    }

    /// The rules, a sentence at a time. The first is the task.
    pub(super) fn rules(&self, page: &Page) -> Vec<String> {
        self.rules_among(page, &[page])
    }

    /// The task of a chapter's `pages`, and the other rules that they all have.
    pub(super) fn chapter_rules(&self, pages: &[&Page]) -> Vec<String> {
        let mut sentences = self.rules_among(pages[0], pages);
        let mut others = sentences.split_off(sentences.len().min(1));
        for page in pages {
            let own = self.rules(page);
            others.retain(|sentence| own.contains(sentence));
        }
        sentences.extend(others);
        sentences
    }

    /// The game's name. A language that has none for it gets the numbers of the puzzles.
    pub(super) fn chapter_title(&self, page: &Page, indexes: &Range<usize>) -> String {
        match self.game_title(page) {
            "" if indexes.len() == 1 => with_number(self.translation.puzzle, indexes.end),
            "" => format!(
                "{}–{}",
                with_number(self.translation.puzzle, indexes.start + 1),
                indexes.end
            ),
            title => title.to_owned(),
        }
    }

    /// The rules of `page`, with every direction that a word takes in any of `pages`.
    fn rules_among(&self, page: &Page, pages: &[&Page]) -> Vec<String> {
        if let Some(text) = &self.options.instructions {
            // Line breaks and tabs are just spaces on a page.
            return vec![printable(&Vec::from_iter(text.split_whitespace()).join(" "))];
        }
        let mut sentences = match (self.is_english(), page.is_word_search()) {
            (true, true) => english_word_search_rules(page, pages),
            (true, false) => page.puzzle.instruction_sentences(),
            (false, true) => vec![format!("{}{}", self.translation.find_the_words, arrows(pages))],
            (false, false) => Vec::new(),
        };
        // A word search's list is part of the puzzle, which may be printed without its key.
        if page.is_word_search()
            && let Some(phrase) = self.slurs_left_out(page)
        {
            sentences.push(format!("({phrase})"));
        }
        if let Some(message) = &page.message {
            let opening = self.english_or("The first letters left over spell a message:", "✎");
            sentences.push(format!("{opening} {}", blanks_for(message, page.fold)));
        }
        sentences
    }

    /// What to tell the user if the language lacks some of the words for `pages`.
    pub(super) fn note(&self, pages: &[&Page]) -> Option<String> {
        let code = &self.options.language.code;
        if self.translation.code != code {
            return Some(format!("there is no translation for {code}, so the page is in English"));
        }
        if self.is_english() || self.options.instructions.is_some() {
            return None;
        }
        let lack = if pages.iter().any(|page| !page.is_word_search()) {
            "there are no rules in that language for some puzzles"
        } else if pages.iter().any(|page| page.puzzle.rules().allows_wrap()) {
            "the rules in that language do not say that opposite edges are joined"
        } else {
            return None;
        };
        Some(format!("{lack}: give --instructions"))
    }

    pub(super) fn section_heading(&self, section: &Section) -> Option<String> {
        if self.is_english() {
            section.heading.clone()
        } else {
            section.length.map(|length| length.to_string())
        }
    }

    /// What the marks in the keys of `pages` mean. It may be empty.
    pub(super) fn legend(&self, pages: &[&Page]) -> String {
        let mut lines: Vec<&str> =
            pages.iter().flat_map(|page| &page.words.legend).copied().collect();
        lines.sort_unstable();
        lines.dedup();
        self.english_or(&lines.join(" · "), "").to_owned()
    }

    /// What a key says of the slurs that it lacks, if it lacks any.
    pub(super) fn slurs_left_out(&self, page: &Page) -> Option<String> {
        let phrase = phrases::slurs_left_out(page.slurs_left_out, &page.puzzle)?;
        Some(self.english_or(&phrase, &format!("… +{}", page.slurs_left_out)).to_owned())
    }

    /// What an SVG sheet says of the words that it has no room for.
    pub(super) fn left_out(&self, count: usize) -> String {
        let words = phrases::counted(count, "more word");
        let english = format!("No room for {words}: --format html has them all");
        self.english_or(&english, &format!("… +{count}")).to_owned()
    }

    fn english_or<'t>(&self, english: &'t str, other: &'t str) -> &'t str {
        if self.is_english() { english } else { other }
    }
}

/// A blank for each cell of `message`: `_ _ / _ _ _ _` for "Be mine!".
fn blanks_for(message: &str, fold: Fold) -> String {
    let mut words = Vec::new();
    for word in message.split_whitespace() {
        let cells = WordSearch::cells(word, fold).len();
        if cells > 0 {
            words.push(vec!["_"; cells].join("\u{a0}"));
        }
    }
    words.join(" / ")
}

fn with_number(phrase: &str, number: usize) -> String {
    phrase.replace("{}", &number.to_string())
}

/// A puzzle's own rules say where a word may run. These say where the listed words do.
fn english_word_search_rules(page: &Page, pages: &[&Page]) -> Vec<String> {
    let mut sentences = page.puzzle.instruction_sentences();
    let bearings = bearings_used(pages);
    let mut names = Vec::from_iter(bearings.iter().map(|bearing| bearing.name));
    names.dedup();
    let directions = match &names[..] {
        [] => return sentences,
        _ if bearings.len() == BEARINGS.len() => {
            "across, down or diagonally, forwards or backwards".to_owned()
        }
        [only] => (*only).to_owned(),
        [others @ .., last] => format!("{} or {last}", others.join(", ")),
    };
    let edges = if page.puzzle.rules().allows_wrap() { "; opposite edges are joined" } else { "" };
    sentences[0] = format!("Find the hidden words. They run {directions}{edges}.{}", arrows(pages));
    if page.clues.is_some() {
        sentences.push("The number after a clue is the length of its word.".to_owned());
    }
    sentences
}

/// An arrow for each direction that a word takes on the page. They stay together on one line.
fn arrows(pages: &[&Page]) -> String {
    let is_mirrored = is_mirrored(pages[0].puzzle.board());
    let mut arrows = String::new();
    for bearing in bearings_used(pages) {
        arrows.push(if arrows.is_empty() { ' ' } else { '\u{a0}' });
        arrows.push(if is_mirrored { bearing.mirrored_arrow } else { bearing.arrow });
        arrows.push(TEXT_PRESENTATION);
    }
    arrows
}

fn bearings_used(pages: &[&Page]) -> Vec<&'static Bearing> {
    let mut steps = Vec::new();
    for place in pages.iter().flat_map(|page| &page.places) {
        if let [first, second, ..] = place[..] {
            steps.extend(Direction::between(first, second).map(Direction::offset));
        }
    }
    BEARINGS.iter().filter(|bearing| steps.contains(&bearing.step)).collect()
}
