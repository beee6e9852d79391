//! The words that fit on the board and score, spelled in tiles.

use super::alphabet::{Alphabet, MOST_TILES, Tile};
use crate::board::Syntax;
use crate::error::{Error, Result};
use crate::search::Solver;

/// A node of the trie. Its descendants follow it directly, so a walk reads them in order.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// Its last tile.
    pub(super) tile: Tile,
    /// How many tiles it has.
    pub(super) length: u8,
    /// What it is worth as a word, in [`Lexicon::unit`]s.
    pub(super) worth: u8,
    /// The first node that does not begin with this one.
    pub(super) end: u32,
}

pub(super) struct Lexicon {
    pub(super) alphabet: Alphabet,
    pub(super) prefixes: Vec<Prefix>,
    /// The words of each length, end to end.
    pub(super) by_length: Vec<Vec<Tile>>,
    /// The points that every score is a multiple of. Bounds count in these, to stay small.
    pub(super) unit: u64,
}

/// What is known of a word, beside its tiles.
struct Spelling {
    length: u8,
    points: u64,
}

impl Lexicon {
    pub(super) fn new(solver: &Solver, cells: usize) -> Result<Self> {
        let letters: Vec<_> = solver.dictionary.alphabet().collect();
        if letters.len() > MOST_TILES {
            let alphabet = format!("an alphabet of {} letters", letters.len());
            return Err(Error::too_large(&alphabet, MOST_TILES, "letters in a proof"));
        }
        let (mut text, spellings) = spell_words(solver, &letters, cells)?;

        let (mut contacts, mut uses) = ([[0; MOST_TILES]; MOST_TILES], [0; MOST_TILES]);
        for (word, _) in words(&text, &spellings) {
            word.iter().for_each(|&letter| uses[usize::from(letter)] += 1);
            for pair in word.windows(2) {
                contacts[usize::from(pair[0])][usize::from(pair[1])] += 1;
                contacts[usize::from(pair[1])][usize::from(pair[0])] += 1;
            }
        }
        let alphabet = Alphabet::new(&letters, &contacts, &uses, &solver.rules);
        let tiles: Vec<_> = letters.iter().flat_map(|&it| alphabet.tile_starting(it)).collect();
        text.iter_mut().for_each(|letter| *letter = tiles[usize::from(*letter)]);

        let unit = spellings.iter().fold(0, |unit, word| gcd(word.points, unit)).max(1);
        let mut lexicon =
            Self { alphabet, prefixes: Vec::new(), by_length: vec![Vec::new(); cells + 1], unit };
        let mut open = Vec::new();
        for (word, points) in words(&text, &spellings) {
            let worth = u8::try_from(points / unit).map_err(|_| {
                Error::too_large("a word's score", usize::from(u8::MAX) * unit as usize, "points")
            })?;
            lexicon.push(word, worth, &mut open);
        }
        lexicon.close(open.into_iter());
        Ok(lexicon)
    }

    /// Adds the next word in order. `open` has the nodes of the one before.
    fn push(&mut self, word: &[Tile], worth: u8, open: &mut Vec<usize>) {
        let is_shared = |&(&node, &tile): &(&usize, &Tile)| self.prefixes[node].tile == tile;
        let shared = open.iter().zip(word).take_while(is_shared).count();
        self.close(open.drain(shared..));
        for &tile in &word[shared..] {
            open.push(self.prefixes.len());
            self.prefixes.push(Prefix { tile, length: open.len() as u8, worth: 0, end: 0 });
        }
        self.prefixes[open[word.len() - 1]].worth = worth;
        self.by_length[word.len()].extend(word);
    }

    fn close(&mut self, nodes: impl Iterator<Item = usize>) {
        let end = self.prefixes.len() as u32;
        nodes.for_each(|node| self.prefixes[node].end = end);
    }
}

/// The words that score and that `cells` tiles can spell, end to end as places in `letters`.
fn spell_words(
    solver: &Solver,
    letters: &[char],
    cells: usize,
) -> Result<(Vec<u8>, Vec<Spelling>)> {
    let Solver { dictionary, rules, .. } = solver;
    let syntax = Syntax::new(rules, None);
    let (mut text, mut spellings, mut word) = (Vec::new(), Vec::new(), Vec::new());
    let mut words = dictionary.normalised_words();
    while let Some(next) = words.next_word()? {
        word.clear();
        word.extend(next.chars());
        let (start, mut rest) = (text.len(), &word[..]);
        while let Some(first) = rest.first()
            && let Some(after) = rest.strip_prefix(syntax.lone_letter(first))
        {
            let unlisted = |_| Error::damaged("a word has a letter that its alphabet lacks");
            text.push(letters.binary_search(first).map_err(unlisted)? as u8);
            rest = after;
        }
        let (length, points) = (text.len() - start, rules.scoring.plain_points(&word));
        if rest.is_empty() && length <= cells && word.len() >= rules.shortest_word() && points > 0 {
            spellings.push(Spelling { length: length as u8, points });
        } else {
            text.truncate(start);
        }
    }
    Ok((text, spellings))
}

fn words<'a>(mut text: &'a [u8], all: &'a [Spelling]) -> impl Iterator<Item = (&'a [u8], u64)> {
    all.iter().map(move |spelling| {
        let word;
        (word, text) = text.split_at(spelling.length.into());
        (word, spelling.points)
    })
}

pub(super) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
