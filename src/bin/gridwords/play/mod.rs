//! Playing a game on a terminal. The game itself is the library's [`gridwords::play`].
//!
//! ```text
//! terminal ── Action ──► state ── lines ──► the library's scorecard
//!    ▲                    │ │
//!    │                    │ └── accepted words ──► found_file
//!    │                    ▼
//!    └────── lines ───── screen
//! ```
//!
//! [`state`] is told the time and draws nothing, so its tests need neither a terminal nor a wait.
//! When the game is over, [`summary`] prints the result on the ordinary screen.

mod found_file;
mod input_line;
mod key_decoder;
mod keys;
mod screen;
mod state;
pub(crate) mod summary;
mod terminal;
#[cfg(test)]
mod tests;

use std::time::{Duration, Instant};

use anyhow::Result;
use console::style;

pub(crate) use found_file::FoundFile;
pub(crate) use state::{Ending, GameState};
pub(crate) use terminal::Keyboard;

use crate::output::Output;
use state::{Action, Move};
use terminal::{FullScreen, RawMode};

/// When the time is up, keys are discarded until there has been none for this long. Otherwise the
/// rest of a word, and Enter, would go to the shell as a command.
const QUIET_BETWEEN_WORDS: Duration = Duration::from_millis(700);

/// The same, if the player is in the middle of a word and may only be looking for its next letter.
const QUIET_WITHIN_A_WORD: Duration = Duration::from_secs(2);

/// Takes over the terminal until the game ends.
pub(crate) fn run(state: &mut GameState, keyboard: &Keyboard) -> Result<Ending> {
    let full_screen = FullScreen::enter()?;
    let start = Instant::now();
    loop {
        let size = full_screen.size();
        let now = start.elapsed();
        state.set_visible(screen::fits(state, size), now);
        full_screen.show(&screen::draw(state, size, now))?;
        if state.clock.is_up(now) {
            let is_between_words = state.line.is_untouched();
            let quiet = if is_between_words { QUIET_BETWEEN_WORDS } else { QUIET_WITHIN_A_WORD };
            keyboard.discard_keys(quiet);
            return Ok(Ending::TimeUp);
        }

        // Without a running clock this sleeps until something happens.
        if let Some(action) = keyboard.next_action(state.clock.until_next_second(now))?
            && let Some(ending) = state.apply(action, start.elapsed())?
        {
            return Ok(ending);
        }
    }
}

/// Asks on the ordinary screen, and waits for the key that answers.
pub(crate) fn wants_another_game(keyboard: &Keyboard, out: &mut Output) -> Result<bool> {
    writeln!(out, "\n{} another game  {} quit", style("Enter").bold(), style("Esc").bold())?;
    out.flush()?;
    let _raw_mode = RawMode::enter()?;
    loop {
        match keyboard.next_action(None)? {
            Some(Action::Play(Move::Enter)) => return Ok(true),
            Some(Action::End(_) | Action::Play(Move::Character('q'))) => return Ok(false),
            _ => {}
        }
    }
}
