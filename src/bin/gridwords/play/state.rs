//! [`GameState`]: everything that a key can change, and what each key does.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::Result;
use gridwords::Position;
use gridwords::play::{Clock, Scorecard};
use gridwords::report::phrases::counted;
use gridwords::text::is_disruptive;

use super::found_file::FoundFile;
use super::input_line::{Edit, InputLine};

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
    Edit(Edit),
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

/// The line above the one that the player types on.
pub(super) struct Message {
    pub(super) text: String,
    pub(super) tone: Tone,
}

#[derive(Clone, Copy)]
pub(super) enum Tone {
    Neutral,
    Good,
    Bad,
}

pub(crate) struct GameState {
    pub(crate) scorecard: Scorecard,
    file: Option<FoundFile>,
    pub(super) clock: Clock,
    pub(super) is_paused: bool,
    /// The screen is large enough to show the game.
    is_visible: bool,
    pub(super) line: InputLine,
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
        scorecard: Scorecard,
        file: Option<FoundFile>,
        time_limit: Option<Duration>,
    ) -> Self {
        let rejected_count = file.as_ref().map_or(0, |file| file.rejected_count);
        Self {
            order: scorecard.puzzle().board().positions().collect(),
            message: opening_message(scorecard.found().len(), rejected_count),
            line: InputLine::filled_in(scorecard.next_letter()),
            scorecard,
            file,
            clock: Clock::new(time_limit),
            is_paused: false,
            is_visible: false,
            shows_hints: false,
            scroll: 0,
        }
    }

    /// Says whether the screen has room for the game. Until it has, the game waits.
    pub(super) fn set_visible(&mut self, is_visible: bool, now: Duration) {
        self.is_visible = is_visible;
        self.update_clock(now);
    }

    /// Does what `action` asks, and says if that ends the game.
    pub(super) fn apply(&mut self, action: Action, now: Duration) -> Result<Option<Ending>> {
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
            Move::Character(' ') if self.line.is_untouched() => self.shuffle(),
            Move::Character(character) => self.type_character(character),
            Move::Paste(text) => self.paste(&text)?,
            Move::Enter => self.submit()?,
            Move::Edit(edit) => self.line.edit(edit),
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

    fn update_clock(&mut self, now: Duration) {
        if self.is_visible && !self.is_paused {
            self.clock.start(now);
        } else {
            self.clock.stop(now);
        }
    }

    fn type_character(&mut self, character: char) {
        if character.is_whitespace() {
            if !self.line.is_untouched() {
                self.line.insert(' ');
            }
        } else if !is_disruptive(character) {
            // A player who types the letter that was filled in is typing the whole word.
            let typed = character.to_string();
            let dictionary = self.scorecard.solution().dictionary();
            if self.line.is_untouched() && dictionary.normalise(&typed) == self.line.text() {
                self.line.edit(Edit::Clear);
            }
            self.line.insert(character);
        }
    }

    /// Enters the pasted lines together. Text after the last line end waits for Enter.
    fn paste(&mut self, text: &str) -> Result<()> {
        let whole_lines_end = text.rfind(['\n', '\r']).map_or(0, |index| index + 1);
        let (whole_lines, rest) = text.split_at(whole_lines_end);
        let whole_lines = whole_lines.trim();
        for character in whole_lines.chars() {
            self.type_character(if matches!(character, '\n' | '\r') { ',' } else { character });
        }
        if whole_lines_end > 0 {
            self.submit()?;
        }
        for character in rest.chars() {
            self.type_character(character);
        }
        Ok(())
    }

    fn submit(&mut self) -> Result<()> {
        if self.line.is_untouched() {
            return Ok(());
        }
        let turn = self.scorecard.enter(&self.line.text())?;
        if let Some(file) = &mut self.file {
            for word in turn.accepted() {
                file.add(word)?;
            }
        }
        let tone = if turn.has_rejection() { Tone::Bad } else { Tone::Good };
        self.message = Message { text: turn.message, tone };
        self.line = InputLine::filled_in(self.scorecard.next_letter());
        // The newest words are at the top of the list.
        if !self.shows_hints {
            self.scroll = 0;
        }
        Ok(())
    }

    fn take_back(&mut self) -> Result<()> {
        let Some(last) = self.scorecard.last_link() else { return Ok(()) };
        let word = last.text();
        if let Some(file) = &mut self.file
            && !file.remove(last)?
        {
            let text = format!("Cannot take back {word}: it has no line of its own in the file");
            self.message = Message { text, tone: Tone::Bad };
            return Ok(());
        }
        self.message = Message { text: format!("Took back {word}"), tone: Tone::Neutral };
        self.scorecard.take_back()?;
        self.line = InputLine::filled_in(self.scorecard.next_letter());
        Ok(())
    }

    fn shuffle(&mut self) {
        let movable = self.scorecard.movable_cells();
        let mut shuffled = movable.clone();
        // The standard library gives each `RandomState` random keys.
        let random = RandomState::new();
        shuffled.sort_by_key(|cell| random.hash_one(cell));
        let places = self.order.iter_mut().filter(|cell| movable.contains(cell));
        for (place, cell) in places.zip(shuffled) {
            *place = cell;
        }
    }
}

/// It tells of any words that were taken up from a file.
fn opening_message(accepted_count: usize, rejected_count: usize) -> Message {
    let mut text = "Type a word, and press Enter".to_owned();
    if accepted_count > 0 {
        text = format!("Carrying on with {}", counted(accepted_count, "word"));
    }
    if rejected_count > 0 {
        text += &format!("; {rejected_count} more in the file did not count");
    }
    Message { text, tone: Tone::Neutral }
}
