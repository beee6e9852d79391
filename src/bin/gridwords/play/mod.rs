//! A game in progress, and the terminal that it is played on.
//!
//! The library's referee judges every word. This folder only remembers what the player has done,
//! and shows it:
//!
//! ```text
//! terminal ── Action ──► state ── words ──► scorecard ──► the library's referee
//!    ▲                    │ │
//!    │                    │ └── accepted words ──► found_file
//!    │                    ▼
//!    └────── lines ───── screen
//! ```
//!
//! [`state`] knows nothing of terminals and is told the time, so its tests need neither a screen
//! nor a wait. [`screen`] turns a state into lines of text. When the game is over,
//! [`summary`] prints the result on the ordinary screen.

mod clock;
mod found_file;
mod key_decoder;
mod keys;
mod scorecard;
mod screen;
mod state;
pub(crate) mod summary;
mod terminal;
#[cfg(test)]
mod tests;
mod tracer;
mod wording;

use std::time::{Duration, Instant};

use anyhow::Result;

pub(crate) use found_file::FoundFile;
pub(crate) use scorecard::Scorecard;
pub(crate) use state::{Ending, GameState};

use terminal::Terminal;

/// When the time is up, keys are discarded until there has been none for this long. Otherwise the
/// rest of a word, and Enter, would go to the shell as a command.
const QUIET_BETWEEN_WORDS: Duration = Duration::from_millis(700);

/// The same, if the player is in the middle of a word and may only be looking for its next letter.
const QUIET_WITHIN_A_WORD: Duration = Duration::from_secs(2);

/// Takes over the terminal until the game ends.
pub(crate) fn run(state: &mut GameState) -> Result<Ending> {
    let mut terminal = Terminal::open()?;
    loop {
        let size = terminal.size();
        let now = Instant::now();
        state.set_visible(screen::fits(state, size), now);
        terminal.show(screen::draw(state, size, now))?;
        if state.clock.is_up(now) {
            let quiet =
                if state.typed.is_empty() { QUIET_BETWEEN_WORDS } else { QUIET_WITHIN_A_WORD };
            terminal.discard_keys(quiet);
            return Ok(Ending::TimeUp);
        }

        // Without a running clock this sleeps until something happens.
        if let Some(action) = terminal.next_action(state.clock.until_next_second(now))?
            && let Some(ending) = state.apply(action, Instant::now())?
        {
            return Ok(ending);
        }
    }
}
