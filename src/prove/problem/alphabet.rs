//! The tiles that boards are made of. There is one for each letter of the dictionary.
//!
//! A class gives each cell a set of tiles, and the search splits those sets in two again and again.
//! The tiles are numbered so that every such set is a range. The vowels come first and then the
//! consonants. Within each, common and rare letters are interleaved, so that a range can be cut
//! into halves that the words use about equally:
//!
//! ```text
//! vowels, commonest first    e 40   a 30   i 20   o 10
//! tile order                 e 40   o 10 │ a 30   i 20
//! ```
//!
//! Any numbering gives a correct proof. A good one gives a faster proof.

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::{Board, Syntax};
use crate::rules::Rules;

/// The most letters that a dictionary may have.
pub(crate) const MAX_TILES: usize = 64;

/// A tile's number in its [`TileAlphabet`].
pub(crate) type TileNumber = u8;

/// The tiles from `start` up to, but not including, `end`. Unlike a `Range`, it is `Copy`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TileRange {
    pub(crate) start: TileNumber,
    pub(crate) end: TileNumber,
}

impl TileRange {
    pub(crate) fn single(tile: TileNumber) -> Self {
        Self { start: tile, end: tile + 1 }
    }

    pub(crate) fn len(self) -> usize {
        usize::from(self.end - self.start)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.start == self.end
    }

    pub(crate) fn tiles(self) -> Range<TileNumber> {
        self.start..self.end
    }

    fn split_at(self, tile: TileNumber) -> [Self; 2] {
        [Self { end: tile, ..self }, Self { start: tile, ..self }]
    }
}

/// How the words use the letters. A letter is given by its index in the dictionary's alphabet.
pub(super) struct LetterStatistics {
    /// How often each letter occurs.
    pub(super) uses: [u64; MAX_TILES],
    /// How often each two letters are next to each other, in either order.
    pub(super) adjacent: [[u64; MAX_TILES]; MAX_TILES],
}

impl LetterStatistics {
    /// The letter's uses plus one, so that even an unused letter has some weight.
    fn weight(&self, letter: usize) -> u64 {
        self.uses[letter] + 1
    }
}

pub(crate) struct TileAlphabet {
    /// Each tile's letter. The tile for Q may show QU.
    letters: Vec<char>,
    /// Entry `n` is the total weight of the first `n` tiles.
    cumulative_weights: Vec<u64>,
    /// The tiles below this one are the vowels.
    first_consonant: TileNumber,
    syntax: Syntax,
}

impl TileAlphabet {
    pub(super) fn new(letters: &[char], statistics: &LetterStatistics, rules: &Rules) -> Self {
        let is_vowel = find_vowels(letters.len(), statistics);
        let mut commonest_first: Vec<usize> = (0..letters.len()).collect();
        commonest_first.sort_by_key(|&letter| Reverse(statistics.uses[letter]));
        let (vowels, consonants): (Vec<_>, Vec<_>) =
            commonest_first.into_iter().partition(|&letter| is_vowel[letter]);

        let mut order = interleave(&vowels, statistics);
        order.extend(interleave(&consonants, statistics));

        let mut cumulative_weights = vec![0];
        for (tile, &letter) in order.iter().enumerate() {
            cumulative_weights.push(cumulative_weights[tile] + statistics.weight(letter));
        }
        Self {
            letters: order.iter().map(|&letter| letters[letter]).collect(),
            cumulative_weights,
            first_consonant: vowels.len() as TileNumber,
            syntax: Syntax::new(rules, None),
        }
    }

    pub(crate) fn all(&self) -> TileRange {
        TileRange { start: 0, end: self.letters.len() as TileNumber }
    }

    /// The vowels and the consonants, or `None` if the words do not show two kinds of letter.
    pub(crate) fn vowels_and_consonants(&self) -> Option<[TileRange; 2]> {
        let [vowels, consonants] = self.all().split_at(self.first_consonant);
        if vowels.is_empty() || consonants.is_empty() { None } else { Some([vowels, consonants]) }
    }

    pub(crate) fn has_vowel(&self, range: TileRange) -> bool {
        range.start < self.first_consonant
    }

    pub(crate) fn has_consonant(&self, range: TileRange) -> bool {
        range.end > self.first_consonant
    }

    /// Splits a range of two tiles or more. If it has both vowels and consonants, they are
    /// separated. Otherwise the halves are as close in weight as they can be.
    pub(crate) fn split(&self, range: TileRange) -> [TileRange; 2] {
        if self.has_vowel(range) && self.has_consonant(range) {
            return range.split_at(self.first_consonant);
        }
        let ways = (range.start + 1..range.end).map(|tile| range.split_at(tile));
        let evenest = ways.min_by_key(|&[low, high]| self.weight(low).abs_diff(self.weight(high)));
        evenest.expect("the range has two tiles or more")
    }

    /// The fraction of all the letters in the words that are in `range`.
    pub(crate) fn frequency(&self, range: TileRange) -> f64 {
        self.weight(range) as f64 / self.weight(self.all()) as f64
    }

    /// The tile for one of the dictionary's letters.
    pub(crate) fn tile_of(&self, letter: char) -> TileNumber {
        let tile = self.letters.iter().position(|&other| other == letter);
        tile.expect("each of the dictionary's letters has a tile") as TileNumber
    }

    pub(crate) fn letter_of(&self, tile: TileNumber) -> char {
        self.letters[usize::from(tile)]
    }

    /// Replaces the cells of `board` with the tiles for `letters`.
    pub(crate) fn fill(&self, board: &mut Board, letters: impl Iterator<Item = char>) {
        board.clear();
        for letter in letters {
            board.push(self.syntax.lone_letter(&letter).iter().copied(), None);
        }
    }

    fn weight(&self, range: TileRange) -> u64 {
        self.cumulative_weights[usize::from(range.end)]
            - self.cumulative_weights[usize::from(range.start)]
    }
}

/// Guesses which letters are vowels, in any script, by Sukhotin's algorithm.
///
/// It relies on vowels and consonants tending to alternate. All letters start as consonants. The
/// one with the highest [`vowel_score`] becomes a vowel, and this repeats while a score is
/// positive.
fn find_vowels(letter_count: usize, statistics: &LetterStatistics) -> Vec<bool> {
    let mut is_vowel = vec![false; letter_count];
    loop {
        let consonants = (0..letter_count).filter(|&letter| !is_vowel[letter]);
        let scores = consonants.map(|letter| (vowel_score(letter, &is_vowel, statistics), letter));
        match scores.max() {
            Some((score, letter)) if score > 0 => is_vowel[letter] = true,
            _ => return is_vowel,
        }
    }
}

/// How much more often `letter` is next to a consonant than next to a vowel. Doubles do not count.
fn vowel_score(letter: usize, is_vowel: &[bool], statistics: &LetterStatistics) -> i64 {
    let mut score = 0;
    for (other, &other_is_vowel) in is_vowel.iter().enumerate() {
        if other != letter {
            let count = statistics.adjacent[letter][other] as i64;
            score += if other_is_vowel { -count } else { count };
        }
    }
    score
}

/// Reorders letters, given commonest first, so that the two halves weigh about the same, and so do
/// the halves of each half. Each letter in turn joins the half that is lighter so far.
fn interleave(letters: &[usize], statistics: &LetterStatistics) -> Vec<usize> {
    if letters.len() <= 2 {
        return letters.to_vec();
    }
    let mut halves = [Vec::new(), Vec::new()];
    let mut weights = [0, 0];
    for &letter in letters {
        let lighter = if weights[1] < weights[0] { 1 } else { 0 };
        halves[lighter].push(letter);
        weights[lighter] += statistics.weight(letter);
    }
    halves.iter().flat_map(|half| interleave(half, statistics)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::prove::problem::Problem;
    use crate::{Dictionary, Solver};

    #[test]
    fn vowels_are_separated_from_consonants_in_any_script() {
        let words = ["мама", "рама", "мир", "рим", "нора", "норма", "мина", "роман"];
        let solver = Solver::new(&Dictionary::from_words(words).unwrap());
        let alphabet = Problem::new(&solver, (3, 3)).unwrap().alphabet;
        let ranges = alphabet.vowels_and_consonants().unwrap();
        let mut kinds = ranges
            .map(|range| BTreeSet::from_iter(range.tiles().map(|tile| alphabet.letter_of(tile))));
        // It does not matter which kind is called the vowels.
        kinds.sort();
        assert_eq!(kinds.map(String::from_iter), ["аио", "мнр"]);
    }
}
