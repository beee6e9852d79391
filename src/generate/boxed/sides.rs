//! Putting letters on the sides of a box, so that some words can be played and others cannot.
//!
//! Two letters that are next to each other in a word must be on different sides. This is graph
//! colouring, with the same number of letters for each colour. The search gives each letter in turn
//! a random side that it is allowed, and goes back if a letter has none. For *planet* on two sides:
//!
//! ```text
//! p        p/           any side
//! l        p/l          not with p
//! a        pa/l         not with l
//! n e t    pae/lnt
//! ```
//!
//! A banned word needs two of its neighbouring letters on one side. So the search also goes back
//! when it has parted every such pair that the wanted words would allow to share a side.
//!
//! The sides, and the letters on each, are then shuffled so that the words do not show.

use std::collections::BTreeMap;

use rand::seq::SliceRandom;

use super::spec::BoxSpec;
use crate::error::Result;
use crate::generate::Random;
use crate::generate::budget::WorkBudget;
use crate::puzzle::Puzzle;

/// The search gives up after placing this many letters. Most need only a few dozen.
const MAX_PLACEMENTS: u64 = 10_000;

/// The cost of placing one letter, in the budget's steps.
const STEPS_PER_PLACEMENT: u64 = 10;

/// A word that must not be playable.
#[derive(Clone, Debug)]
pub(super) struct BannedWord {
    letters: Vec<char>,
    /// Its [`signature`], by which nearly all of thousands are found to be no danger to a box.
    signature: u64,
}

impl BannedWord {
    pub(super) fn new(letters: Vec<char>) -> Self {
        Self { signature: signature(&letters), letters }
    }
}

/// A bit for each of `letters`. Those of one alphabet seldom share a bit.
fn signature(letters: &[char]) -> u64 {
    letters.iter().fold(0, |bits, &letter| bits | 1 << (u32::from(letter) % u64::BITS))
}

/// The letters of a box, side by side.
pub(super) struct Sides(Vec<Vec<char>>);

impl Sides {
    /// The letters in the order that they are printed.
    pub(super) fn letters(&self) -> Vec<char> {
        self.0.concat()
    }

    pub(super) fn puzzle(&self) -> Result<Puzzle> {
        let sides: Vec<String> = self.0.iter().map(String::from_iter).collect();
        Puzzle::boxed(&sides.join("/"))
    }
}

/// Random sides on which all of `words` can be played and none of `banned`, or `None` if none were
/// found.
///
/// `words` must have exactly as many different letters as the box, and no double letter.
pub(super) fn arrange(
    spec: BoxSpec,
    words: &[&[char]],
    banned: &[BannedWord],
    random: &mut Random,
    budget: &mut WorkBudget,
) -> Option<Sides> {
    // In the order of the words, a letter comes soon after a neighbour, so mistakes show early.
    let mut letters = Vec::new();
    let mut neighbours = Vec::new();
    for word in words {
        for letter in *word {
            if !letters.contains(letter) {
                letters.push(*letter);
            }
        }
        for pair in word.windows(2) {
            neighbours.push((pair[0], pair[1]));
            neighbours.push((pair[1], pair[0]));
        }
    }
    neighbours.sort_unstable();

    budget.spend_on_steps(banned.len() as u64);
    let mut search = SideSearch {
        spec,
        bans: bans_by_last_letter(banned, &letters, &neighbours)?,
        neighbours,
        sides: vec![Vec::new(); spec.side_count],
        placements: 0,
    };
    let is_found = search.place(&letters, random);
    budget.spend_on_steps(search.placements * STEPS_PER_PLACEMENT);
    if !is_found {
        return None;
    }

    let mut sides = search.sides;
    sides.shuffle(random);
    for side in &mut sides {
        side.shuffle(random);
    }
    Some(Sides(sides))
}

/// Pairs of letters, of which one must share a side to keep some word from being played.
type Ban = Vec<(char, char)>;

/// The ban of each of `words` that `letters` could spell, under whichever of its letters is placed
/// last. `None` if some word can be played on any sides that keep the `neighbours` apart.
fn bans_by_last_letter(
    words: &[BannedWord],
    letters: &[char],
    neighbours: &[(char, char)],
) -> Option<BTreeMap<char, Vec<Ban>>> {
    let mut bans: BTreeMap<char, Vec<Ban>> = BTreeMap::new();
    let absent = !signature(letters);
    for BannedWord { letters: word, .. } in words.iter().filter(|word| word.signature & absent == 0)
    {
        let pairs = word.windows(2).map(|pair| (pair[0], pair[1]));
        let ban = Vec::from_iter(pairs.filter(|pair| neighbours.binary_search(pair).is_err()));
        let has_double_letter = ban.iter().any(|(first, second)| first == second);
        if !has_double_letter && word.iter().all(|letter| letters.contains(letter)) {
            let is_in_ban =
                |&&letter: &&char| ban.iter().any(|pair| pair.0 == letter || pair.1 == letter);
            bans.entry(*letters.iter().rfind(is_in_ban)?).or_default().push(ban);
        }
    }
    Some(bans)
}

struct SideSearch {
    spec: BoxSpec,
    /// The pairs of letters that must be on different sides, each way round, in sorted order.
    neighbours: Vec<(char, char)>,
    bans: BTreeMap<char, Vec<Ban>>,
    sides: Vec<Vec<char>>,
    placements: u64,
}

impl SideSearch {
    /// Adds `letters` to the sides and returns true, or leaves the sides as they were.
    fn place(&mut self, letters: &[char], random: &mut Random) -> bool {
        let Some((&letter, rest)) = letters.split_first() else { return true };
        let mut choices = self.sides_open_to(letter);
        choices.shuffle(random);
        for side in choices {
            if self.placements == MAX_PLACEMENTS {
                break;
            }
            self.placements += 1;
            self.sides[side].push(letter);
            if !self.completes_banned_word(letter) && self.place(rest, random) {
                return true;
            }
            self.sides[side].pop();
        }
        false
    }

    /// Whether `letter`, which has just been placed, lets some banned word be played.
    fn completes_banned_word(&self, letter: char) -> bool {
        let shares_side = |(first, second): &(char, char)| {
            self.sides.iter().any(|side| side.contains(first) && side.contains(second))
        };
        self.bans.get(&letter).into_iter().flatten().any(|ban| !ban.iter().any(shares_side))
    }

    /// The indexes of the sides that have room for `letter` and none of its neighbours.
    fn sides_open_to(&self, letter: char) -> Vec<usize> {
        let is_neighbour = |&other: &char| self.neighbours.binary_search(&(letter, other)).is_ok();
        let mut open = Vec::new();
        for (index, side) in self.sides.iter().enumerate() {
            if side.len() < self.spec.letters_per_side && !side.iter().any(is_neighbour) {
                open.push(index);
            }
            // The sides after an empty one are empty too, and trying them would change nothing.
            if side.is_empty() {
                break;
            }
        }
        open
    }
}
