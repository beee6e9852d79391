//! [`KeyDecoder`]: working out which keys were pressed from the events that crossterm reports.
//!
//! A terminal sends Escape as the byte `ESC`, and most other special keys as sequences that begin
//! with it. crossterm reports Escape whenever that byte comes alone or twice, and the rest of the
//! sequence as typing. So Escape counts only once nothing has followed it:
//!
//! | the player presses | crossterm reports | it means |
//! | --- | --- | --- |
//! | Escape | Escape | finish, after [`LONGEST_GAP`] |
//! | ↑, on a slow link | Escape, `[`, `A` | scroll up |
//! | Option and ←, which is `ESC ESC [ D` | Escape, `[`, `D` | the same as ← |
//! | Alt and B, on a slow link | Escape, `b` | nothing |

use std::mem;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::keys::action_for;
use super::state::{Action, Ending};

/// How long to wait for the next byte of a key.
pub(super) const LONGEST_GAP: Duration = Duration::from_millis(450);

#[derive(Default)]
pub(super) struct KeyDecoder {
    pending: Pending,
    /// The characters whose keys are down, in lower case.
    held: Vec<String>,
}

/// The part of a key that has arrived.
#[derive(Default)]
enum Pending {
    #[default]
    Nothing,
    Escape,
    /// Escape, then `[` or `O`, and then these parameters.
    Sequence(String),
}

impl KeyDecoder {
    /// Whether to call [`time_out`](Self::time_out) if no event comes within [`LONGEST_GAP`].
    pub(super) fn is_waiting(&self) -> bool {
        !matches!(self.pending, Pending::Nothing)
    }

    pub(super) fn time_out(&mut self) -> Option<Action> {
        match mem::take(&mut self.pending) {
            Pending::Escape => Some(Action::End(Ending::Finished)),
            Pending::Nothing | Pending::Sequence(_) => None,
        }
    }

    pub(super) fn decode(&mut self, key: KeyEvent) -> Option<Action> {
        if !self.is_press(key) {
            return None;
        }
        let pending = mem::take(&mut self.pending);
        let character = match key.code {
            KeyCode::Esc => {
                self.pending = Pending::Escape;
                return None;
            }
            KeyCode::Char(character) if (key.modifiers - KeyModifiers::SHIFT).is_empty() => {
                character
            }
            _ => return action_for(key),
        };
        match (pending, character) {
            (Pending::Nothing, _) => return action_for(key),
            (Pending::Escape, '[' | 'O') => self.pending = Pending::Sequence(String::new()),
            (Pending::Escape, _) => {}
            // The Linux console's F1 is `ESC [ [ A`.
            (Pending::Sequence(mut parameters), '0'..='?' | '[') => {
                parameters.push(character);
                self.pending = Pending::Sequence(parameters);
            }
            (Pending::Sequence(parameters), last) => {
                return action_for(key_of_sequence(&parameters, last)?.into());
            }
        }
        None
    }

    /// Windows also reports that a key has been let go. An Alt code, such as Alt with 0233 for é,
    /// comes as the release of a letter that was never pressed.
    fn is_press(&mut self, key: KeyEvent) -> bool {
        let KeyCode::Char(character) = key.code else { return key.kind != KeyEventKind::Release };
        let lower_case = character.to_lowercase().to_string();
        let position = self.held.iter().position(|held| *held == lower_case);
        if key.kind != KeyEventKind::Release {
            if position.is_none() {
                self.held.push(lower_case);
            }
            return true;
        }
        if self.held.is_empty() {
            // The press of a dead key, or of a shortcut such as Ctrl-V, is not reported either.
            return character.is_alphabetic() && !key.modifiers.contains(KeyModifiers::CONTROL);
        }
        // A key may come up as another character: ł as l, if AltGr is let go first.
        self.held.remove(position.unwrap_or(0));
        false
    }
}

/// `None` for a key that the game has no use for.
fn key_of_sequence(parameters: &str, last: char) -> Option<KeyCode> {
    match (parameters, last) {
        ("", 'A') => Some(KeyCode::Up),
        ("", 'B') => Some(KeyCode::Down),
        ("", 'C') => Some(KeyCode::Right),
        ("", 'D') => Some(KeyCode::Left),
        ("", 'H') => Some(KeyCode::Home),
        ("", 'F') => Some(KeyCode::End),
        ("3", '~') => Some(KeyCode::Delete),
        ("5", '~') => Some(KeyCode::PageUp),
        ("6", '~') => Some(KeyCode::PageDown),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::super::input_line::Edit;
    use super::super::state::Move;
    use super::*;

    const ALT_GR: KeyModifiers = KeyModifiers::CONTROL.union(KeyModifiers::ALT);

    fn with(modifiers: KeyModifiers, character: char) -> KeyEvent {
        let code = if character == '\x1b' { KeyCode::Esc } else { KeyCode::Char(character) };
        KeyEvent::new(code, modifiers)
    }

    fn down(character: char) -> KeyEvent {
        let is_capital = character.is_uppercase();
        with(if is_capital { KeyModifiers::SHIFT } else { KeyModifiers::NONE }, character)
    }

    fn up(character: char) -> KeyEvent {
        KeyEvent { kind: KeyEventKind::Release, ..down(character) }
    }

    /// What `keys` and then a silence do: the characters typed, and other actions in brackets.
    fn effect(keys: impl IntoIterator<Item = KeyEvent>) -> String {
        let mut decoder = KeyDecoder::default();
        let mut actions = Vec::from_iter(keys.into_iter().filter_map(|key| decoder.decode(key)));
        actions.extend(decoder.time_out());
        assert!(!decoder.is_waiting());
        let name = |action| match action {
            Action::Play(Move::Character(character)) => character.to_string(),
            Action::Play(Move::ScrollUp) => "(up)".to_owned(),
            Action::Play(Move::ScrollDown) => "(down)".to_owned(),
            Action::Play(Move::Edit(Edit::Left)) => "(left)".to_owned(),
            Action::Play(_) => "(other)".to_owned(),
            Action::TogglePause => "(pause)".to_owned(),
            Action::End(Ending::Finished) => "(finish)".to_owned(),
            Action::End(_) => "(leave)".to_owned(),
        };
        actions.into_iter().map(name).collect()
    }

    #[test]
    fn escape_finishes_if_nothing_follows() {
        assert_eq!(effect("a\x1b".chars().map(down)), "a(finish)");
        assert_eq!(effect("\x1b\x1b".chars().map(down)), "(finish)");
        assert_eq!(effect([down('\x1b'), up('\x1b')]), "(finish)");
        assert_eq!(effect("\x1b[D\x1b".chars().map(down)), "(left)(finish)");
    }

    #[test]
    fn a_key_that_arrives_in_pieces_is_one_key() {
        for rest in ["OP", "[1;3C", "[15~", "[[A", "[3$", "b"] {
            assert_eq!(effect(format!("a\x1b{rest}z").chars().map(down)), "az", "{rest}");
        }
        assert_eq!(effect("\x1b[A\x1bOB\x1b[5~".chars().map(down)), "(up)(down)(up)");
        assert_eq!(effect("\x1b[D\x1b\x1b[D".chars().map(down)), "(left)(left)");
        assert_eq!(effect([down('\x1b'), KeyCode::Left.into()]), "(left)");
    }

    #[test]
    fn an_unfinished_sequence_does_nothing_and_yields_to_ctrl_c() {
        assert_eq!(effect("\x1b[1".chars().map(down)), "");
        assert_eq!(effect([down('\x1b'), down('['), with(KeyModifiers::CONTROL, 'c')]), "(leave)");
    }

    #[test]
    fn alt_types_nothing_but_alt_gr_does() {
        assert_eq!(effect([with(KeyModifiers::ALT, 'b'), with(KeyModifiers::ALT, 'é')]), "");
        assert_eq!(effect([with(ALT_GR, 'ł'), with(ALT_GR, 'b')]), "ł");
    }

    #[test]
    fn control_keys_work_under_caps_lock() {
        let keys = ['P', 'C'].map(|letter| with(KeyModifiers::CONTROL, letter));
        assert_eq!(effect(keys), "(pause)(leave)");
    }

    #[test]
    fn an_alt_code_types_and_no_other_release_does() {
        assert_eq!(effect([down('e'), down('e'), up('e'), up('é'), up('é')]), "eeéé");
        assert_eq!(effect([down('A'), down('b'), up('a'), up('b')]), "Ab");
        assert_eq!(effect([with(ALT_GR, 'ł'), up('l'), up('é')]), "łé");
        assert_eq!(effect([up('^'), down('ê'), up('e')]), "ê");
    }
}
