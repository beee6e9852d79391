//! What sets making a cube apart from making a bee.

use super::random::Random;

/// Which puzzle to make, and of how many letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Cube(usize),
    Bee(usize),
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        if matches!(self, Self::Cube(_)) { "cube" } else { "bee" }
    }

    pub(super) fn size(self) -> usize {
        let (Self::Cube(size) | Self::Bee(size)) = self;
        size
    }

    /// The letters, in order, of the puzzle that `word` uses all of.
    pub(super) fn letters_of(self, word: &str) -> Vec<char> {
        let mut letters: Vec<char> = word.chars().collect();
        letters.sort_unstable();
        if matches!(self, Self::Bee(_)) {
            letters.dedup();
        }
        letters
    }

    /// Shuffles the letters around the centre.
    pub(super) fn arrange(self, letters: &[char], centre: char, random: &mut Random) -> Vec<char> {
        let mut letters = letters.to_vec();
        random.shuffle(&mut letters);
        let place = if matches!(self, Self::Cube(_)) { letters.len() / 2 } else { 0 };
        let found = letters.iter().position(|&letter| letter == centre).unwrap_or(place);
        letters.swap(found, place);
        letters
    }
}
