//! [`InputLine`]: the line that the player is typing, and its cursor.

use std::mem;

use unicode_segmentation::UnicodeSegmentation;

/// A key that changes the line or moves its cursor, without typing anything.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    Left,
    Right,
    Home,
    End,
    Backspace,
    Delete,
    Clear,
}

/// The cursor is between the two parts. It moves over a letter and its accents together.
#[derive(Default)]
pub(super) struct InputLine {
    pub(super) before: String,
    pub(super) after: String,
    /// It has just a letter that the game put there, and no key has been pressed since.
    is_filled_in: bool,
}

impl InputLine {
    /// A line that begins with `letter`, if there is one.
    pub(super) fn filled_in(letter: Option<char>) -> Self {
        let before = String::from_iter(letter);
        Self { before, after: String::new(), is_filled_in: letter.is_some() }
    }

    pub(super) fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Whether it has nothing that the player typed.
    pub(super) fn is_untouched(&self) -> bool {
        self.is_filled_in || (self.before.is_empty() && self.after.is_empty())
    }

    pub(super) fn insert(&mut self, character: char) {
        self.is_filled_in = false;
        self.before.push(character);
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.is_filled_in = false;
        match edit {
            Edit::Left => self.after.insert_str(0, &take_last(&mut self.before)),
            Edit::Right => self.before += &take_first(&mut self.after),
            Edit::Home => self.after.insert_str(0, &mem::take(&mut self.before)),
            Edit::End => self.before += &mem::take(&mut self.after),
            Edit::Backspace => {
                self.before.pop();
            }
            Edit::Delete => {
                take_first(&mut self.after);
            }
            Edit::Clear => *self = Self::default(),
        }
    }
}

fn take_first(text: &mut String) -> String {
    let length = text.graphemes(true).next().map_or(0, str::len);
    text.drain(..length).collect()
}

fn take_last(text: &mut String) -> String {
    let length = text.graphemes(true).next_back().map_or(0, str::len);
    text.split_off(text.len() - length)
}
