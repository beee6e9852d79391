//! Finding banned words on a board that is being made.
//!
//! The solver cannot do this job: it reports only one path for each word, and it needs a finished
//! board. So the banned words get a small trie of their own, which is walked depth first from one
//! cell at a time. An empty cell ends a path.
//!
//! ```text
//! trie of RAT and RAW       board     walk from the R
//!
//! root ─ R ─ A ┬ T          R A       R, RA, RAW: found
//!              └ W          W .
//! ```
//!
//! After a change to a few cells of a large board, only the walks that reach those cells need be
//! made again. Their starts are found by going backwards from the cells, and up the trie.
//!
//! In a word search, a match that lies wholly within one placed word is not reported, since it
//! cannot be removed. So a word search bans its own words too, which removes just their accidental
//! copies. Those are in a trie of their own, so that many puzzles can share the others.

use std::collections::BTreeMap;
use std::iter;
use std::sync::Arc;

use super::layout::Placement;
use crate::board::{Direction, Neighbours, neighbours_of, ray, rays};
use crate::generate::pool::{Pool, TileId};
use crate::letters::WILDCARD;
use crate::rules::Rules;
use crate::search::LetterMask;

/// After this many steps from one cell, the walk stops and reports its current path as a banned
/// word. That may reject a good board, but it never accepts a bad one.
const MAX_STEPS: u64 = 100_000;

/// Going back from one cell tests all its neighbours, which takes about as long as this many steps.
const STEPS_PER_BACKWARD_MOVE: u64 = 3;

/// The index of the trie's root.
const ROOT: usize = 0;

/// Passed in place of a ray when words follow touching cells.
const NO_RAY: Option<iter::Empty<usize>> = None;

/// The banned words, and the rules by which they are traced. A clone shares all but `required`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BannedWords {
    /// Avoided words, and the rude words of a board.
    unwanted: Arc<BannedTrie>,
    /// The rude words of a word search, which a reader sees whatever their accents.
    unaccented: Arc<BannedTrie>,
    /// The words of a word search, which may be nowhere but where they were placed.
    required: BannedTrie,
    rules: Rules,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct BannedTrie {
    nodes: Vec<BannedPrefix>,
    /// For each letter, the nodes whose prefix ends with it.
    nodes_ending_with: BTreeMap<char, Vec<usize>>,
    /// The letters in its longest word.
    longest: usize,
    /// Whether the message of a word search may spell its words.
    is_allowed_in_message: bool,
    ignores_accents: bool,
}

/// A node of the trie.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct BannedPrefix {
    /// The last letter, and the index of the node that it follows. The root has neither.
    parent: Option<(char, usize)>,
    /// Each letter that can come next, and the index of the node that it leads to.
    children: Vec<(char, usize)>,
    /// Those letters as a mask, which rules out most cells in a single test.
    child_letters: LetterMask,
    is_word: bool,
}

impl BannedPrefix {
    fn child(&self, letter: char) -> Option<usize> {
        self.children.iter().find(|&&(next, _)| next == letter).map(|&(_, child)| child)
    }
}

impl BannedTrie {
    fn insert(&mut self, word: &[char]) {
        self.longest = self.longest.max(word.len());
        let mut node = ROOT;
        for &letter in word {
            node = match self.nodes[node].child(letter) {
                Some(child) => child,
                None => self.add_child(node, letter),
            };
        }
        self.nodes[node].is_word = true;
    }

    fn add_child(&mut self, parent: usize, letter: char) -> usize {
        let child = self.nodes.len();
        self.nodes.push(BannedPrefix { parent: Some((letter, parent)), ..BannedPrefix::default() });
        self.nodes_ending_with.entry(letter).or_default().push(child);
        self.nodes[parent].children.push((letter, child));
        self.nodes[parent].child_letters.insert(letter);
        child
    }

    fn is_empty(&self) -> bool {
        self.longest == 0
    }

    /// The prefix at `node` without its last `letters`. `None` if it does not end with them.
    fn without_ending(&self, mut node: usize, letters: &[char]) -> Option<usize> {
        for &letter in letters.iter().rev() {
            let (last, parent) = self.nodes[node].parent?;
            if last != letter {
                return None;
            }
            node = parent;
        }
        Some(node)
    }
}

impl BannedWords {
    /// A list with no words. Only the parts of `rules` that say where a path may go are used.
    pub(crate) fn new(rules: Rules) -> Self {
        let required = BannedTrie {
            nodes: vec![BannedPrefix::default()],
            nodes_ending_with: BTreeMap::new(),
            longest: 0,
            is_allowed_in_message: false,
            ignores_accents: false,
        };
        let unaccented =
            BannedTrie { is_allowed_in_message: true, ignores_accents: true, ..required.clone() };
        Self {
            unwanted: Arc::new(required.clone()),
            unaccented: Arc::new(unaccented),
            required,
            rules,
        }
    }

    /// Bans a rude or avoided word.
    pub(crate) fn insert(&mut self, word: &[char]) {
        Arc::make_mut(&mut self.unwanted).insert(word);
    }

    /// Bans a rude word from a word search, with any accents. `word` itself has none.
    pub(crate) fn insert_unaccented(&mut self, word: &[char]) {
        Arc::make_mut(&mut self.unaccented).insert(word);
    }

    /// Bans any second copy of a word that is placed in a word search.
    pub(crate) fn insert_required(&mut self, word: &[char]) {
        self.required.insert(word);
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.tries().next().is_none()
    }

    /// The tries that have any words.
    fn tries(&self) -> impl Iterator<Item = &BannedTrie> {
        [&*self.unwanted, &*self.unaccented, &self.required]
            .into_iter()
            .filter(|trie| !trie.is_empty())
    }

    /// The cells of a banned word that begins at `start`. The steps taken are added to `steps`.
    ///
    /// `tiles` holds a `TileId` for each cell, or an `Option<TileId>` if some cells are empty.
    pub(crate) fn find(
        &self,
        start: usize,
        tiles: &[impl Copy + Into<Option<TileId>>],
        pool: &Pool,
        placement: &Placement,
        steps: &mut u64,
    ) -> Option<Vec<usize>> {
        for trie in self.tries() {
            let mut walk = BannedWalk::new(trie, &self.rules, tiles, pool, placement);
            let is_found = walk.start_at(start);
            *steps += walk.steps;
            if is_found {
                return Some(walk.path);
            }
        }
        None
    }

    /// The only cells from which a banned word could run through any of `cells`, where words follow
    /// touching cells. The time that this takes does not depend on the size of the board.
    ///
    /// A path may cross itself here, so [`find`](Self::find) must still test each of them.
    pub(super) fn starts_reaching(
        &self,
        cells: &[usize],
        neighbours: &[Neighbours],
        pool: &Pool,
        placement: &Placement,
        steps: &mut u64,
    ) -> Vec<usize> {
        let trie = &self.unwanted;
        let letters_on = |cell: usize| Some(pool.letters((*placement.tiles().get(cell)?)?));

        // Each is a cell, and the node of a prefix that a path must spell before it comes there.
        let mut pending = Vec::new();
        for &cell in cells {
            let Some(letters @ [.., last]) = letters_on(cell) else { continue };
            for &node in trie.nodes_ending_with.get(last).into_iter().flatten() {
                if let Some(before) = trie.without_ending(node, letters) {
                    pending.push((cell, before));
                }
            }
        }

        let mut starts = Vec::new();
        while !pending.is_empty() {
            *steps += STEPS_PER_BACKWARD_MOVE * pending.len() as u64;
            let mut earlier = Vec::new();
            for on_one_cell in pending.chunk_by(|a, b| a.0 == b.0) {
                let (cell, _) = on_one_cell[0];
                if on_one_cell.contains(&(cell, ROOT)) {
                    starts.push(cell);
                }
                for neighbour in neighbours[cell].map(|neighbour| neighbour as usize) {
                    let Some(letters) = letters_on(neighbour) else { continue };
                    for &(_, node) in on_one_cell {
                        if let Some(before) = trie.without_ending(node, letters) {
                            earlier.push((neighbour, before));
                        }
                    }
                }
            }
            // Among repeated letters, very many paths lead to the same cell and node.
            earlier.sort_unstable();
            earlier.dedup();
            pending = earlier;
        }
        starts.sort_unstable();
        starts.dedup();
        starts
    }

    /// Whether the fixed tiles of a word search spell a banned word on a line through any of
    /// `cells`. For a few cells, this is much quicker than [`find`](Self::find) from every cell.
    pub(crate) fn is_on_line_through(
        &self,
        cells: &[usize],
        pool: &Pool,
        placement: &Placement,
        steps: &mut u64,
    ) -> bool {
        for trie in self.tries() {
            for (index, &cell) in cells.iter().enumerate() {
                let listed_beside = &cells[index.saturating_sub(1)..cells.len().min(index + 2)];
                let mut walk =
                    BannedWalk::new(trie, &self.rules, placement.tiles(), pool, placement);
                let is_found = walk.pass_through(cell, listed_beside);
                *steps += walk.steps;
                if is_found {
                    return true;
                }
            }
        }
        false
    }
}

/// The walk from one cell.
///
/// Each method returns whether it found a banned word, and if so leaves that word's cells in
/// `path`. In a word search, `ray` yields the cells that are still ahead in the line.
struct BannedWalk<'a, Tile> {
    trie: &'a BannedTrie,
    rules: &'a Rules,
    tiles: &'a [Tile],
    pool: &'a Pool,
    placement: &'a Placement,
    path: Vec<usize>,
    steps: u64,
}

impl<'a, Tile: Copy + Into<Option<TileId>>> BannedWalk<'a, Tile> {
    fn new(
        trie: &'a BannedTrie,
        rules: &'a Rules,
        tiles: &'a [Tile],
        pool: &'a Pool,
        placement: &'a Placement,
    ) -> Self {
        Self { trie, rules, tiles, pool, placement, path: Vec::new(), steps: 0 }
    }

    /// In each direction, walks from `cell` and from each of the filled cells just behind it.
    ///
    /// It stops short of any other cell in `covered`, since those get a pass of their own. Without
    /// that, checking the cells of a word would take time as the square of its length.
    fn pass_through(&mut self, cell: usize, covered: &[usize]) -> bool {
        let size = self.pool.size;
        let movement = self.rules.movement;
        for direction in Direction::ALL {
            if !direction.is_allowed_by(movement) {
                continue;
            }
            for start in ray(size, movement, cell, direction.opposite()).take(self.trie.longest) {
                if self.placement.is_free(start) || (start != cell && covered.contains(&start)) {
                    break;
                }
                if self.letters_after(ROOT, start).is_none() {
                    continue;
                }
                let ahead = ray(size, movement, start, direction).skip(1);
                if self.enter_cell(ROOT, start, Some(ahead)) {
                    return true;
                }
            }
        }
        false
    }

    fn start_at(&mut self, start: usize) -> bool {
        let rules = self.rules;
        if !rules.is_straight() {
            return self.enter_cell(ROOT, start, NO_RAY);
        }
        if self.letters_after(ROOT, start).is_none() {
            return false;
        }
        for ray in rays(self.pool.size, rules.movement, start) {
            if self.enter_cell(ROOT, start, Some(ray.skip(1))) {
                return true;
            }
        }
        false
    }

    /// The letters on `cell`, unless a quick test shows that they cannot follow the prefix at `node`.
    #[inline]
    fn letters_after(&self, node: usize, cell: usize) -> Option<&'a [char]> {
        // The cell may be off the board, empty, or a hole.
        let tile = (*self.tiles.get(cell)?).into()?;
        let letters = if self.trie.ignores_accents {
            self.pool.unaccented_letters(tile)
        } else {
            self.pool.letters(tile)
        };
        let matching_letters = LetterMask::of_board_letters(&[*letters.first()?]);
        self.trie.nodes[node].child_letters.overlaps(matching_letters).then_some(letters)
    }

    /// Extends the path, which has spelled the prefix at `node`, onto `cell`.
    fn enter_cell(
        &mut self,
        node: usize,
        cell: usize,
        ray: Option<impl Iterator<Item = usize> + Clone>,
    ) -> bool {
        self.steps += 1;
        let Some(letters) = self.letters_after(node, cell) else { return false };

        self.path.push(cell);
        if self.steps > MAX_STEPS || self.follow_letters(node, letters, ray) {
            return true;
        }
        self.path.pop();
        false
    }

    /// Goes down the trie from `node` by the remaining `letters` of the last cell's tile.
    fn follow_letters(
        &mut self,
        node: usize,
        letters: &[char],
        ray: Option<impl Iterator<Item = usize> + Clone>,
    ) -> bool {
        let Some((&letter, rest)) = letters.split_first() else {
            return self.leave_cell(node, ray);
        };
        for &(next, child) in &self.trie.nodes[node].children {
            let is_match = letter == next || letter == WILDCARD;
            if is_match && self.follow_letters(child, rest, ray.clone()) {
                return true;
            }
        }
        false
    }

    /// Whether the path may spell a banned word, because a word search was asked to spell it there.
    fn is_path_allowed(&self) -> bool {
        if !self.rules.is_straight() {
            return false;
        }
        self.placement.is_within_one_word(&self.path)
            || (self.trie.is_allowed_in_message && self.placement.is_within_message(&self.path))
    }

    /// Reports the path if `node` ends a banned word. Otherwise tries each cell that may come next.
    fn leave_cell(
        &mut self,
        node: usize,
        ray: Option<impl Iterator<Item = usize> + Clone>,
    ) -> bool {
        let rules = self.rules;
        if self.trie.nodes[node].is_word && !self.is_path_allowed() {
            return true;
        }

        if let Some(mut ray) = ray {
            let Some(cell) = ray.next() else { return false };
            return self.enter_cell(node, cell, Some(ray));
        }
        let last_cell = self.path[self.path.len() - 1];
        for cell in neighbours_of(self.pool.size, rules.movement, last_cell) {
            let cell = cell as usize;
            let may_enter = rules.movement.reuse || !self.path.contains(&cell);
            if may_enter && self.enter_cell(node, cell, NO_RAY) {
                return true;
            }
        }
        false
    }
}
