//! A book has a chapter for each game, which opens with a page that names it and gives its rules.

use std::collections::HashMap;
use std::ops::Range;

use super::leaf::{Item, Role, Stack};
use super::{Design, HEADING_SIZE, WIDE_GAP};
use crate::error::{Error, Result};
use crate::print::page::Page;
use crate::print::wording::Wording;

/// The share of an opening page that is left blank above its heading.
const DROP: f64 = 0.2;

pub(super) struct Chapter {
    pub(super) title: String,
    /// Of its puzzles.
    pub(super) indexes: Range<usize>,
    /// The sentences that hold for all of them.
    pub(super) rules: Vec<String>,
}

/// Brings each game's puzzles together, with the games in the order that they first appear.
pub(super) fn gather(pages: &mut Vec<&Page>, wording: &Wording<'_>) -> Vec<Chapter> {
    let mut games: Vec<Vec<&Page>> = Vec::new();
    let mut places = HashMap::new();
    for page in pages.drain(..) {
        let place = *places.entry(game_of(page)).or_insert(games.len());
        if place == games.len() {
            games.push(Vec::new());
        }
        games[place].push(page);
    }

    let mut chapters = Vec::new();
    for game in games {
        let indexes = pages.len()..pages.len() + game.len();
        let title = wording.chapter_title(game[0], &indexes);
        chapters.push(Chapter { title, indexes, rules: wording.chapter_rules(&game) });
        pages.extend(game);
    }
    chapters
}

/// What the puzzles of a chapter have in common. Word searches may differ in their directions.
fn game_of(page: &Page) -> (&'static str, bool, Option<String>) {
    let puzzle = &page.puzzle;
    let task = (!page.is_word_search()).then(|| puzzle.instruction_sentences().remove(0));
    (puzzle.title(), puzzle.rules().allows_wrap(), task)
}

impl Chapter {
    pub(super) fn opening<'a>(&self, design: &Design<'a>) -> Result<Stack<'a>> {
        let mut stack = design.new_stack();
        stack.skip(stack.free.height * DROP);
        design.add_title(&mut stack, Role::Title, &self.title);
        stack.skip(WIDE_GAP / 2.0);
        stack.add(WIDE_GAP, Item::Rule);
        for sentence in &self.rules {
            stack.add_text(design.text(Role::Plain, HEADING_SIZE, sentence));
            stack.skip(HEADING_SIZE);
        }
        if stack.free.height < 0.0 {
            let advice = "choose larger --paper, or give short --instructions";
            return Err(Error::invalid(format!(
                "the rules of {} do not fit: {advice}",
                self.title
            )));
        }
        Ok(stack)
    }
}

impl Design<'_> {
    /// The rules to print with a puzzle, which are those that its chapter has not given.
    pub(super) fn own_rules(&self, index: usize) -> Vec<String> {
        let rules = self.wording.rules(self.pages[index]);
        let Some(chapter) = self.chapters.iter().find(|chapter| chapter.indexes.contains(&index))
        else {
            return rules;
        };
        rules.into_iter().skip(1).filter(|sentence| !chapter.rules.contains(sentence)).collect()
    }
}
