//! The dictionary as a dense trie, in which a child is one addition away.
//!
//! A node's child for a letter is at `base + code`. Siblings leave gaps where
//! letters are missing, and the children of other nodes fill them. Levels are
//! placed from the root down, so the nodes that every board visits lie together.

use std::cmp::Reverse;

use crate::dictionary::Dictionary;
use crate::error::Result;
use crate::letters::WILDCARD;
use crate::rules::Rules;

/// Letters have the codes below this, the commonest first.
const LETTER_CODES: usize = 30;
/// The code that no node has a child for.
pub(crate) const NO_LETTER: u8 = 31;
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
    codes: Codes,
}

impl Index {
    /// `None` if the words are too many, or worth too much, to index.
    pub(crate) fn build(dictionary: &Dictionary, rules: &Rules) -> Result<Option<Self>> {
        let codes = Codes::new(dictionary.letter_counts());
        let levels = gather_levels(dictionary, rules, &codes)?;
        Ok(levels.and_then(|levels| place(&levels)).map(|(nodes, points)| Self {
            nodes,
            points,
            codes,
        }))
    }

    /// A board letter's code, or `None` if a board with it needs the whole dictionary.
    #[inline]
    pub(crate) fn code(&self, letter: char) -> Option<u8> {
        self.codes.get(letter)
    }
}

struct Codes {
    ascii: [Option<u8>; 128],
    /// The rest of the alphabet, in order. Its rarest letters may have no code.
    others: Vec<(char, Option<u8>)>,
}

impl Codes {
    fn new(letter_counts: &[(char, u32)]) -> Self {
        let mut commonest = letter_counts.to_vec();
        commonest.sort_by_key(|&(_, count)| Reverse(count));
        let mut codes = Self { ascii: [Some(NO_LETTER); 128], others: Vec::new() };
        codes.ascii[WILDCARD as usize] = None;
        for (rank, &(letter, _)) in commonest.iter().enumerate() {
            let code = (rank < LETTER_CODES).then_some(rank as u8);
            match codes.ascii.get_mut(letter as usize) {
                Some(entry) => *entry = code,
                None => codes.others.push((letter, code)),
            }
        }
        codes.others.sort_unstable();
        codes
    }

    #[inline]
    fn get(&self, letter: char) -> Option<u8> {
        let search = || match self.others.binary_search_by_key(&letter, |&(letter, _)| letter) {
            Ok(place) => self.others[place].1,
            Err(_) => Some(NO_LETTER),
        };
        self.ascii.get(letter as usize).copied().unwrap_or_else(search)
    }
}

/// A node before it has a place.
#[derive(Clone, Copy, Default)]
struct Draft {
    flags: u32,
    points: u16,
    code: u8,
}

/// The nodes at each depth. Words come in order, so siblings are consecutive.
fn gather_levels(
    dictionary: &Dictionary,
    rules: &Rules,
    codes: &Codes,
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
            levels[depth].push(Draft { flags: 0, points: 0, code });
        }
        let end = newest(&mut levels[depth]);
        (end.flags, end.points) = (IS_WORD, points);
        std::mem::swap(&mut previous, &mut letters);
    }
    Ok(Some(levels))
}

fn newest(level: &mut [Draft]) -> &mut Draft {
    level.last_mut().expect("every prefix of the previous word has a node")
}

fn place(levels: &[Vec<Draft>]) -> Option<(Vec<Node>, Vec<u16>)> {
    let count: usize = levels.iter().map(Vec::len).sum();
    let (mut nodes, mut points) =
        (Vec::with_capacity(count + count / 8), Vec::with_capacity(count + count / 8));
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
            }
            for draft in drafts.by_ref().take(children.count_ones() as usize) {
                let node = base + u32::from(draft.code);
                (nodes[node as usize].flags, points[node as usize]) = (draft.flags, draft.points);
                placed.push(node);
            }
        }
        std::mem::swap(&mut parents, &mut placed);
    }
    (nodes.len() <= 1 << NODE_BITS).then_some((nodes, points))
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
