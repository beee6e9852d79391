//! The dictionary as a dense trie, in which a child is one addition away.
//!
//! A node's child for a letter is at `base + code`. Siblings leave gaps where
//! letters are missing, and the children of other nodes fill them. Levels are
//! placed from the root down, so the nodes that every board visits lie together.

mod codes;
mod letter_sets;
mod ranks;
mod word_table;

use codes::Codes;
pub(crate) use codes::NO_LETTER;
pub(crate) use letter_sets::LetterSets;
pub(crate) use ranks::RankSet;
use word_table::WordTable;

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::with_final_sigma;
use crate::rules::Rules;
use crate::text::WordBuffer;

/// In [`Node::flags`], the place of code 30: the node is a word that counts.
pub(crate) const IS_WORD: u32 = child_flag(30);
/// A node's number fits in this many bits.
const NODE_BITS: u32 = 24;

/// In [`Node::flags`]: the node has a child for this code.
pub(crate) const fn child_flag(code: u8) -> u32 {
    1 << code
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub(crate) struct Node {
    pub(crate) flags: u32,
    pub(crate) base: u32,
}

pub(crate) struct Index {
    /// The root comes first.
    pub(crate) nodes: Vec<Node>,
    /// Each node's points as a word.
    pub(crate) points: Vec<u16>,
    /// Only if it was asked for, since totals do not need it.
    pub(crate) words: Option<WordTable>,
    codes: Codes,
}

impl Index {
    /// `None` if the words are too many, or worth too much, to index.
    pub(crate) fn build(
        dictionary: &Dictionary,
        rules: &Rules,
        has_words: bool,
    ) -> Result<Option<Self>> {
        let codes = Codes::new(dictionary.letter_counts());
        let mut texts = has_words.then(WordBuffer::default);
        let Some(levels) = gather_levels(dictionary, rules, &codes, &mut texts)? else {
            return Ok(None);
        };
        let words = texts.as_ref().map(WordTable::new).transpose()?;
        let mut index = Self { nodes: Vec::new(), points: Vec::new(), words, codes };
        place(&levels, &mut index);
        Ok((index.nodes.len() <= 1 << NODE_BITS).then_some(index))
    }

    /// A board letter's code, or `None` if a board with it needs the whole dictionary.
    #[inline]
    pub(crate) fn code(&self, letter: char) -> Option<u8> {
        self.codes.get(letter)
    }
}

/// A node before it has a place.
#[derive(Clone, Copy, Default)]
struct Draft {
    flags: u32,
    rank: u32,
    points: u16,
    code: u8,
}

/// The nodes at each depth. Words come in order, so siblings are consecutive.
fn gather_levels(
    dictionary: &Dictionary,
    rules: &Rules,
    codes: &Codes,
    texts: &mut Option<WordBuffer>,
) -> Result<Option<Vec<Vec<Draft>>>> {
    let mut levels = vec![vec![Draft::default()]];
    let (mut previous, mut letters) = (Vec::new(), Vec::new());
    let (mut words, mut count) = (dictionary.normalised_words(), 0);
    while let Some(word) = words.next_word()? {
        letters.clear();
        letters.extend(word.chars());
        let shared = previous.iter().zip(&letters).take_while(|(a, b)| a == b).count();
        let tail = || {
            letters[shared..]
                .iter()
                .map(|&letter| codes.get(letter).filter(|&code| code != NO_LETTER))
        };
        if letters.len() < rules.shortest_word() || tail().any(|code| code.is_none()) {
            continue;
        }
        count += letters.len() - shared;
        let (Ok(points), 0) =
            (u16::try_from(rules.scoring.plain_points(&letters)), count >> NODE_BITS)
        else {
            return Ok(None);
        };
        if levels.len() <= letters.len() {
            levels.resize(letters.len() + 1, Vec::new());
        }
        let mut depth = shared;
        for code in tail().flatten() {
            newest(&mut levels[depth]).flags |= child_flag(code);
            depth += 1;
            levels[depth].push(Draft { code, ..Draft::default() });
        }
        let end = newest(&mut levels[depth]);
        (end.flags, end.points) = (IS_WORD, points);
        if let Some(texts) = texts {
            end.rank = texts.len() as u32;
            texts.push(&with_final_sigma(word.into()))?;
        }
        std::mem::swap(&mut previous, &mut letters);
    }
    Ok(Some(levels))
}

fn newest(level: &mut [Draft]) -> &mut Draft {
    level.last_mut().expect("every prefix of the previous word has a node")
}

fn place(levels: &[Vec<Draft>], Index { nodes, points, words, .. }: &mut Index) {
    let count: usize = levels.iter().map(Vec::len).sum();
    nodes.reserve(count + count / 8);
    points.reserve(count + count / 8);
    nodes.push(Node { flags: levels[0][0].flags, base: 0 });
    let mut space = Space::default();
    let (mut parents, mut placed) = (vec![0], Vec::new());
    for level in &levels[1..] {
        let mut drafts = level.iter();
        for parent in parents.drain(..) {
            let children = nodes[parent as usize].flags & !IS_WORD;
            if children == 0 {
                continue;
            }
            let base = space.claim(children);
            nodes[parent as usize].base = base;
            if nodes.len() < base as usize + 32 {
                nodes.resize(base as usize + 1024, Node::default());
                points.resize(nodes.len(), 0);
                words.iter_mut().for_each(|words| words.ranks.resize(nodes.len(), 0));
            }
            for draft in drafts.by_ref().take(children.count_ones() as usize) {
                let node = base + u32::from(draft.code);
                (nodes[node as usize].flags, points[node as usize]) = (draft.flags, draft.points);
                words.iter_mut().for_each(|words| words.ranks[node as usize] = draft.rank);
                placed.push(node);
            }
        }
        std::mem::swap(&mut parents, &mut placed);
    }
}

/// The last 128 places, in which gaps can still be filled. Earlier gaps are given up.
struct Space {
    start: u32,
    taken: u128,
}

impl Default for Space {
    /// The root has place 0, and no base may be negative.
    fn default() -> Self {
        Self { start: 32, taken: 0 }
    }
}

impl Space {
    /// The lowest base at which every code in `codes`, a set of bits, finds its place free.
    fn claim(&mut self, codes: u32) -> u32 {
        let lowest = codes.trailing_zeros();
        let shape = codes >> lowest;
        let (mut clashes, mut rest) = (0, shape);
        while rest != 0 {
            clashes |= self.taken >> rest.trailing_zeros();
            rest &= rest - 1;
        }
        // The top 32 places are always free, so this is at most 96.
        let offset = clashes.trailing_ones();
        self.taken |= u128::from(shape) << offset;
        let base = self.start + offset - lowest;
        let slide = 32u32.saturating_sub(self.taken.leading_zeros());
        self.taken >>= slide;
        self.start += slide;
        base
    }
}
