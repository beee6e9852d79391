//! The tiles that boards are made of, numbered so that a useful set of them is a range.

use std::cmp::Reverse;
use std::ops::Range;

use crate::board::{Board, Syntax};
use crate::rules::{Bonus, Rules};

/// A tile's number in its alphabet.
pub(super) type Tile = u8;

/// A range of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Span {
    pub(super) start: Tile,
    pub(super) end: Tile,
}

impl Span {
    pub(super) fn of(tile: Tile) -> Self {
        Self { start: tile, end: tile + 1 }
    }

    pub(super) fn len(self) -> usize {
        usize::from(self.end - self.start)
    }

    pub(super) fn tiles(self) -> Range<Tile> {
        self.start..self.end
    }

    pub(super) fn cut_at(self, tile: Tile) -> [Self; 2] {
        [Self { end: tile, ..self }, Self { start: tile, ..self }]
    }
}

/// The most letters that a dictionary may have.
pub(super) const MOST_TILES: usize = 64;

/// How often each letter is next to each other one in a word.
pub(super) type Contacts = [[u64; MOST_TILES]; MOST_TILES];

/// The vowels, then the consonants.
pub(super) struct Alphabet {
    /// The letter that each tile begins with.
    initials: Vec<char>,
    /// How often the words use the tiles before each tile, and lastly all of them.
    uses_before: Vec<u64>,
    vowels: Tile,
    syntax: Syntax,
}

impl Alphabet {
    /// Numbers `letters`, of which `contacts` and `uses` speak in the same order.
    pub(super) fn new(letters: &[char], contacts: &Contacts, uses: &[u64], rules: &Rules) -> Self {
        let is_vowel = find_vowels(letters.len(), contacts);
        let mut commonest: Vec<_> = (0..letters.len()).collect();
        commonest.sort_by_key(|&letter| Reverse(uses[letter]));
        let (vowels, consonants): (Vec<_>, Vec<_>) =
            commonest.into_iter().partition(|&letter| is_vowel[letter]);
        let order = [interleaved(&vowels, uses), interleaved(&consonants, uses)].concat();
        let mut uses_before = vec![0];
        for (tile, &letter) in order.iter().enumerate() {
            // One more, so that no range weighs nothing.
            uses_before.push(uses_before[tile] + uses[letter] + 1);
        }
        Self {
            initials: order.iter().map(|&letter| letters[letter]).collect(),
            uses_before,
            vowels: vowels.len() as Tile,
            syntax: Syntax::new(rules, None),
        }
    }

    pub(super) fn all(&self) -> Span {
        Span { start: 0, end: self.initials.len() as Tile }
    }

    /// The vowels and the consonants, unless the words make no such distinction.
    pub(super) fn parts(&self) -> Option<[Span; 2]> {
        Some(self.all().cut_at(self.vowels)).filter(|parts| parts.iter().all(|part| part.len() > 0))
    }

    /// Cuts two tiles or more into the vowels and the consonants, or else into halves of like use.
    pub(super) fn halves(&self, span: Span) -> [Span; 2] {
        let imbalance = |&cut: &Tile| {
            let [low, high] = span.cut_at(cut);
            (cut != self.vowels, self.uses(low).abs_diff(self.uses(high)))
        };
        span.cut_at((span.start + 1..span.end).min_by_key(imbalance).unwrap_or(span.end))
    }

    /// 1 if `span` has only vowels, -1 if only consonants, and else 0.
    pub(super) fn polarity(&self, span: Span) -> f64 {
        f64::from(i8::from(span.start < self.vowels) - i8::from(span.end > self.vowels))
    }

    /// The share of the words' letters that `span` covers.
    pub(super) fn share(&self, span: Span) -> f64 {
        self.uses(span) as f64 / self.uses(self.all()) as f64
    }

    pub(super) fn tile_starting(&self, letter: char) -> Option<Tile> {
        self.initials.iter().position(|&initial| initial == letter).map(|tile| tile as Tile)
    }

    pub(super) fn initial(&self, tile: Tile) -> char {
        self.initials[usize::from(tile)]
    }

    /// Makes `board` show the tiles that begin with `initials`.
    pub(super) fn fill(&self, board: &mut Board, initials: impl Iterator<Item = char>) {
        board.clear();
        for initial in initials {
            board.push(self.syntax.lone_letter(&initial).iter().copied(), Bonus::NONE);
        }
    }

    fn uses(&self, span: Span) -> u64 {
        self.uses_before[usize::from(span.end)] - self.uses_before[usize::from(span.start)]
    }
}

/// Sukhotin's method: vowels and consonants alternate, so keep taking the letter that most
/// prefers the company of the letters not yet taken. Any answer is sound, but a good one is quick.
fn find_vowels(letters: usize, contacts: &Contacts) -> Vec<bool> {
    let mut is_vowel = vec![false; letters];
    loop {
        let preference = |letter: usize| {
            let others = (0..letters).filter(|&other| other != letter);
            let sign = |other: usize| if is_vowel[other] { -1 } else { 1 };
            others.map(|other| sign(other) * contacts[letter][other] as i64).sum::<i64>()
        };
        let consonants = (0..letters).filter(|&letter| !is_vowel[letter]);
        match consonants.map(|letter| (preference(letter), letter)).max() {
            Some((1.., letter)) => is_vowel[letter] = true,
            _ => return is_vowel,
        }
    }
}

/// Reorders letters, given commonest first, so that each half, quarter and so on has a like mix.
fn interleaved(letters: &[usize], uses: &[u64]) -> Vec<usize> {
    if letters.len() <= 2 {
        return letters.to_vec();
    }
    let mut halves = [(0, Vec::new()), (0, Vec::new())];
    for &letter in letters {
        let (weight, lighter) = &mut halves[usize::from(halves[1].0 < halves[0].0)];
        *weight += uses[letter] + 1;
        lighter.push(letter);
    }
    halves.iter().flat_map(|(_, half)| interleaved(half, uses)).collect()
}
