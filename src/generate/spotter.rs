//! Finding where unwanted words lie on a board in the making.
//!
//! A solver gives one path for each word. Mending a board needs every one, and needs
//! them on boards that are only partly filled.

use super::placement::Placement;
use super::pool::{Pool, TileId};
use crate::board::{neighbours_of, rays};
use crate::letters::WILDCARD;
use crate::rules::Rules;

/// Past this many steps from one cell, the path in hand counts as a word, which errs on the safe side.
const MOST_STEPS: u64 = 100_000;

const ROOT: usize = 0;

/// A trie of unwanted words, and the rules by which they would be found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Spotter {
    nodes: Vec<Node>,
    rules: Rules,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    children: Vec<(char, usize)>,
    /// The [`bit`]s of the children, which turn most cells away at a glance.
    bits: u64,
    is_word: bool,
}

/// Letters of one alphabet seldom share a bit. A wildcard has them all.
fn bit(letter: char) -> u64 {
    if letter == WILDCARD { u64::MAX } else { 1 << (u32::from(letter) % u64::BITS) }
}

impl Spotter {
    /// Of `rules`, only the way that a word moves matters.
    pub(super) fn new<'a>(words: impl Iterator<Item = &'a [char]>, rules: Rules) -> Self {
        let mut nodes = vec![Node::default()];
        for word in words {
            let mut node = ROOT;
            for &letter in word {
                let known = nodes[node].children.iter().find(|&&(own, _)| own == letter).copied();
                let (_, child) = known.unwrap_or((letter, nodes.len()));
                if known.is_none() {
                    nodes[node].children.push((letter, child));
                    nodes[node].bits |= bit(letter);
                    nodes.push(Node::default());
                }
                node = child;
            }
            nodes[node].is_word = true;
        }
        Self { nodes, rules }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.nodes[ROOT].children.is_empty()
    }

    /// The cells of an unwanted word that begins at `start`. Adds the steps it takes to `work`.
    ///
    /// In a word search, what lies wholly within one word of `placement` does not count.
    pub(super) fn find(
        &self,
        start: usize,
        tiles: &[impl Copy + Into<Option<TileId>>],
        pool: &Pool,
        placement: &Placement,
        work: &mut u64,
    ) -> Option<Vec<usize>> {
        let mut scan = Scan { spotter: self, tiles, pool, placement, path: Vec::new(), steps: 0 };
        let is_found = if self.rules.is_straight() {
            rays(pool.size, self.rules.movement, start)
                .any(|ray| scan.enter(ROOT, start, Some(ray.skip(1))))
        } else {
            scan.enter(ROOT, start, None::<std::iter::Empty<usize>>)
        };
        *work += scan.steps;
        is_found.then_some(scan.path)
    }
}

struct Scan<'a, T> {
    spotter: &'a Spotter,
    tiles: &'a [T],
    pool: &'a Pool,
    placement: &'a Placement,
    path: Vec<usize>,
    steps: u64,
}

impl<T: Copy + Into<Option<TileId>>> Scan<'_, T> {
    /// Whether the prefix at `node` becomes a word by way of `cell`, and then along `ray`, or with
    /// none, through neighbours. If so, the path is left as that word's.
    fn enter(
        &mut self,
        node: usize,
        cell: usize,
        ray: Option<impl Iterator<Item = usize> + Clone>,
    ) -> bool {
        self.steps += 1;
        let tile = self.tiles.get(cell).and_then(|&tile| tile.into());
        let letters @ &[first, ..] = tile.map_or(&[][..], |tile| self.pool.letters(tile)) else {
            return false;
        };
        if self.spotter.nodes[node].bits & bit(first) == 0 {
            return false;
        }
        self.path.push(cell);
        let is_found = self.steps > MOST_STEPS || self.read(node, letters, ray);
        if !is_found {
            self.path.pop();
        }
        is_found
    }

    /// Goes on from `node` with what is left of the last cell's `letters`.
    fn read(
        &mut self,
        node: usize,
        letters: &[char],
        ray: Option<impl Iterator<Item = usize> + Clone>,
    ) -> bool {
        let (Node { children, is_word, .. }, rules) =
            (&self.spotter.nodes[node], &self.spotter.rules);
        if let Some((&letter, rest)) = letters.split_first() {
            let mut fitting =
                children.iter().filter(|&&(own, _)| letter == own || letter == WILDCARD);
            return fitting.any(|&(_, child)| self.read(child, rest, ray.clone()));
        }
        if *is_word && !(rules.is_straight() && self.placement.has_in_one_word(&self.path)) {
            return true;
        }
        if let Some(mut ray) = ray {
            return ray.next().is_some_and(|cell| self.enter(node, cell, Some(ray)));
        }
        let last = self.path[self.path.len() - 1];
        neighbours_of(self.pool.size, rules.movement, last).into_iter().any(|cell| {
            (rules.movement.reuse || !self.path.contains(&(cell as usize)))
                && self.enter(node, cell as usize, ray.clone())
        })
    }
}
