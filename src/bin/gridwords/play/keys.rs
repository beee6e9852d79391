//! Which key does what, and the line that tells the player so.
//!
//! Any letter of any alphabet may be part of a word, so no letter is a command.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::input_line::Edit;
use super::state::{Action, Ending, GameState, Move};

/// `None` for a key that does nothing. Escape is left to the decoder, since it may begin another key.
pub(super) fn action_for(key: KeyEvent) -> Option<Action> {
    let has_control = key.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    let edit = |edit| Action::Play(Move::Edit(edit));
    Some(match key.code {
        // Ctrl with Alt is how Windows reports AltGr, which types letters such as ł but never l.
        KeyCode::Char(character) if has_control && has_alt => match character {
            'a'..='z' | 'A'..='Z' | '0'..='9' | ' ' => return None,
            _ => Action::Play(Move::Character(character)),
        },
        KeyCode::Char(_) if has_alt => return None,
        // Under Caps Lock, Windows reports a capital.
        KeyCode::Char(letter) if has_control => match letter.to_ascii_lowercase() {
            'c' => Action::End(Ending::Interrupted),
            'p' => Action::TogglePause,
            'z' => Action::Play(Move::TakeBack),
            'u' | 'w' => edit(Edit::Clear),
            // These two are the line feed and the backspace of some terminals.
            'j' => Action::Play(Move::Enter),
            'h' => edit(Edit::Backspace),
            _ => return None,
        },
        KeyCode::Char(character) => Action::Play(Move::Character(character)),
        KeyCode::Enter => Action::Play(Move::Enter),
        KeyCode::Backspace => edit(Edit::Backspace),
        KeyCode::Delete => edit(Edit::Delete),
        KeyCode::Left => edit(Edit::Left),
        KeyCode::Right => edit(Edit::Right),
        KeyCode::Home => edit(Edit::Home),
        KeyCode::End => edit(Edit::End),
        KeyCode::Tab => Action::Play(Move::ToggleHints),
        KeyCode::Up | KeyCode::PageUp => Action::Play(Move::ScrollUp),
        KeyCode::Down | KeyCode::PageDown => Action::Play(Move::ScrollDown),
        _ => return None,
    })
}

/// The keys that do something in this game, each with what it does.
pub(super) fn legend(state: &GameState) -> Vec<(&'static str, &'static str)> {
    if state.is_paused {
        return vec![("Ctrl-P", "carry on"), ("Esc", "finish")];
    }
    let mut keys = vec![("Enter", "submit")];
    keys.push(("Tab", if state.shows_hints { "words" } else { "hints" }));
    if !state.scorecard.movable_cells().is_empty() {
        keys.push(("Space", "shuffle"));
    }
    if state.scorecard.puzzle().has_chains() {
        keys.push(("Ctrl-Z", "take back"));
    }
    if state.clock.has_limit() {
        keys.push(("Ctrl-P", "pause"));
    } else if state.is_saved() {
        keys.push(("Ctrl-C", "leave"));
    }
    keys.push(("Esc", "finish"));
    keys
}
