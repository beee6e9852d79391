//! [`GameState`]: everything that a key can change, and what each key does.

use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::time::{Duration, Instant};

use anyhow::Result;
use gridwords::Position;
use gridwords::record::Entry;
use gridwords::text::is_disruptive;

use super::clock::Clock;
use super::found_file::FoundFile;
use super::scorecard::{Ruling, Scorecard};
use super::tracer::Tracer;
use super::wording::{self, Message};

/// These separate words, as spaces do, but no phrase of a word search runs across one.
const PHRASE_ENDS: [char; 2] = [',', ';'];

/// What the player has done.
pub(super) enum Action {
    Play(Move),
    TogglePause,
    End(Ending),
}

/// Something that can be done only while the game is running.
pub(super) enum Move {
    Character(char),
    Paste(String),
    Enter,
    Backspace,
    ClearLine,
    TakeBack,
    ToggleHints,
    ScrollUp,
    ScrollDown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// The player pressed Escape.
    Finished,
    TimeUp,
    /// Ctrl-C or a signal. The player may come back, so no answer is given away.
    Interrupted,
}

pub(crate) struct GameState {
    pub(super) title: String,
    pub(crate) scorecard: Scorecard,
    file: Option<FoundFile>,
    tracer: Tracer,
    pub(super) clock: Clock,
    pub(super) is_paused: bool,
    /// The screen is large enough to show the game.
    is_visible: bool,
    /// The line that has not been entered yet.
    pub(super) typed: String,
    pub(super) message: Message,
    pub(super) shows_hints: bool,
    /// How many lines of the words or the hints are scrolled out of sight.
    pub(super) scroll: usize,
    /// The puzzle's cells, in the order that they are drawn.
    pub(super) order: Vec<Position>,
}

impl GameState {
    /// The clock starts when the game first becomes [visible](Self::set_visible).
    pub(crate) fn new(
        title: Option<String>,
        scorecard: Scorecard,
        file: Option<FoundFile>,
        time_limit: Option<Duration>,
    ) -> Self {
        let puzzle = scorecard.puzzle();
        let rejected_count = file.as_ref().map_or(0, |file| file.rejected_count);
        Self {
            title: title.unwrap_or_else(|| puzzle.title().to_owned()),
            tracer: Tracer::new(puzzle, scorecard.solution.dictionary()),
            order: puzzle.board().positions().collect(),
            message: wording::opening(scorecard.found.len(), rejected_count),
            scorecard,
            file,
            clock: Clock::new(time_limit),
            is_paused: false,
            is_visible: false,
            typed: String::new(),
            shows_hints: false,
            scroll: 0,
        }
    }

    /// Says whether the screen has room for the game. Until it has, the game waits.
    pub(super) fn set_visible(&mut self, is_visible: bool, now: Instant) {
        self.is_visible = is_visible;
        self.update_clock(now);
    }

    /// Does what `action` asks, and says if that ends the game.
    pub(super) fn apply(&mut self, action: Action, now: Instant) -> Result<Option<Ending>> {
        let is_waiting = !self.is_visible || self.clock.is_up(now);
        match action {
            Action::End(ending) => return Ok(Some(ending)),
            Action::TogglePause if !is_waiting => {
                self.is_paused = !self.is_paused && self.clock.has_limit();
                self.update_clock(now);
            }
            Action::Play(step) if !is_waiting && !self.is_paused => self.play(step)?,
            Action::TogglePause | Action::Play(_) => {}
        }
        Ok(None)
    }

    fn play(&mut self, step: Move) -> Result<()> {
        match step {
            Move::Character(' ') if self.typed.is_empty() => self.shuffle(),
            Move::Character(character) => self.type_character(character),
            Move::Paste(text) => self.paste(&text)?,
            Move::Enter => self.submit()?,
            Move::Backspace => {
                self.typed.pop();
            }
            Move::ClearLine => self.typed.clear(),
            Move::TakeBack => self.take_back()?,
            Move::ToggleHints => {
                self.shows_hints = !self.shows_hints;
                self.scroll = 0;
            }
            Move::ScrollUp => self.scroll = self.scroll.saturating_sub(1),
            Move::ScrollDown => self.scroll += 1,
        }
        Ok(())
    }

    pub(super) fn is_saved(&self) -> bool {
        self.file.is_some()
    }

    /// The cells that spell the word being typed. `None` if the puzzle cannot make it.
    pub(super) fn lit_cells(&self) -> Option<Vec<Position>> {
        let phrase = self.typed.rsplit(PHRASE_ENDS).next().unwrap_or_default();
        // An entry of a word search may be a phrase, so try all of that first.
        if !self.scorecard.list.is_empty()
            && let Some(cells) = self.tracer.cells_of(&Entry::new(phrase).letters())
        {
            return Some(cells);
        }
        self.tracer.cells_of(phrase.rsplit(' ').next().unwrap_or_default())
    }

    /// A cube's or a bee's letters can be moved about, since their places mean nothing.
    pub(super) fn can_shuffle(&self) -> bool {
        let puzzle = self.scorecard.puzzle();
        puzzle.centre().is_some() && !puzzle.has_paths()
    }

    fn update_clock(&mut self, now: Instant) {
        if self.is_visible && !self.is_paused {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
    }

    fn type_character(&mut self, character: char) {
        if character.is_whitespace() {
            self.typed.push(' ');
        } else if !is_disruptive(character) {
            self.typed.push(character);
        }
    }

    /// Enters the pasted lines together. Text after the last line end waits for Enter.
    fn paste(&mut self, text: &str) -> Result<()> {
        let whole_lines_end = text.rfind(['\n', '\r']).map_or(0, |index| index + 1);
        let (whole_lines, rest) = text.split_at(whole_lines_end);
        for character in whole_lines.chars() {
            self.type_character(if matches!(character, '\n' | '\r') { ',' } else { character });
        }
        if !whole_lines.is_empty() {
            self.submit()?;
        }
        for character in rest.chars() {
            self.type_character(character);
        }
        Ok(())
    }

    fn submit(&mut self) -> Result<()> {
        let line = mem::take(&mut self.typed);
        let mut rulings = Vec::new();
        for word in self.words_of(&line) {
            let ruling = self.scorecard.judge(&word)?;
            if let (Ruling::Accepted(found), Some(file)) = (&ruling, &mut self.file) {
                file.add(&found.word)?;
            }
            rulings.push(ruling);
        }
        if !rulings.is_empty() {
            self.message = wording::verdicts(&rulings, &self.scorecard);
        }
        // The newest words are at the top of the list.
        if !self.shows_hints {
            self.scroll = 0;
        }
        Ok(())
    }

    /// Splits a line into words. In a word search, a phrase of its list is one word.
    fn words_of(&self, line: &str) -> Vec<String> {
        let mut words = Vec::new();
        for phrase in line.split(PHRASE_ENDS) {
            let parts: Vec<&str> = phrase.split_whitespace().collect();
            let mut start = 0;
            while start < parts.len() {
                let (word, part_count) = self.first_word(&parts[start..]);
                words.push(word);
                start += part_count;
            }
        }
        words
    }

    /// The longest listed entry that `parts` begin with, or else the first part by itself. The number
    /// is how many parts it takes.
    fn first_word(&self, parts: &[&str]) -> (String, usize) {
        // A player might type a space for any sign in an entry, as in `t rex` for T-Rex.
        let mut most_parts = 0;
        for listed in &self.scorecard.list {
            most_parts = most_parts.max(listed.entry.split(|c: char| !c.is_alphabetic()).count());
        }
        for part_count in (1..=most_parts.min(parts.len())).rev() {
            let letters = Entry::new(&parts[..part_count].concat()).letters();
            if self.scorecard.solution.get(&letters).is_some() {
                return (letters, part_count);
            }
        }
        (parts[0].to_owned(), 1)
    }

    fn take_back(&mut self) -> Result<()> {
        let Some(word) = self.scorecard.last_of_chain().cloned() else { return Ok(()) };
        if let Some(file) = &mut self.file
            && !file.remove(&word)?
        {
            self.message = wording::not_taken_back(&word);
            return Ok(());
        }
        self.message = wording::taken_back(&word);
        self.scorecard.take_back()
    }

    /// Moves every letter but the centre to a random place.
    fn shuffle(&mut self) {
        if !self.can_shuffle() {
            return;
        }
        let puzzle = self.scorecard.puzzle();
        let is_movable = |&cell: &Position| {
            puzzle.centre() != Some(cell) && puzzle.board().tile(cell.0, cell.1).is_some()
        };
        let mut movable: Vec<Position> = self.order.iter().copied().filter(is_movable).collect();
        // The standard library gives each `RandomState` random keys.
        let random = RandomState::new();
        movable.sort_by_key(|cell| random.hash_one(cell));
        let places = self.order.iter_mut().filter(|cell| is_movable(cell));
        for (place, cell) in places.zip(movable) {
            *place = cell;
        }
    }
}
