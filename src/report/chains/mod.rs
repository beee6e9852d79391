//! Which chains of a Letter Boxed puzzle to show, and in what order.
//!
//! A [`ChainList`] sorts and cuts chains as a [`Listing`] does words:
//!
//! | [`Sort`] | first comes the chain |
//! | --- | --- |
//! | `alpha`, `points` | that is first in byte order, since chains have no points |
//! | `length` | of most letters |
//! | `familiar` | whose rarest word has the lowest level, and then the one of fewest letters |
//!
//! The formats for scripts write that list. Those for people [`select`] a few.

mod selection;

use std::collections::{BTreeMap, HashMap};

pub use selection::{ChainGroup, ChainGroups, Wanted, hints_for, select};

use super::listing::Listing;
use super::order::{Sort, letter_count, rarity};
use crate::search::Word;

/// Chains that all have the same number of words.
#[derive(Debug, Default)]
pub struct ChainList<'a> {
    /// The words of the chains to show, one chain after another. There may be millions.
    words: Vec<&'a Word>,
    /// The words in each chain, or 0 if there are no chains.
    pub length: usize,
    /// How many chains there are, shown or not.
    pub count: usize,
    /// How many are left out because the player has found all their words.
    pub found_count: usize,
    /// How many are left out because they have a slur that the listing hides.
    slurs_left_out: usize,
}

impl<'a> ChainList<'a> {
    /// Lists the first `top` of `chains`, which are in byte order, in the order `sort`. `listing`
    /// knows which words the player has found.
    pub fn new(
        chains: impl Iterator<Item = Vec<&'a Word>>,
        listing: &Listing,
        sort: Sort,
        top: usize,
    ) -> Self {
        let mut list = Self::default();
        let mut rarities = HashMap::new();
        // Few keys differ, so grouping by key sorts the chains, and keeps ties in byte order.
        let mut words_by_key: BTreeMap<SortKey, Vec<&Word>> = BTreeMap::new();
        for chain in chains {
            list.count += 1;
            list.length = chain.len();
            if listing.are_all_found(&chain) {
                list.found_count += 1;
                continue;
            }
            if chain.iter().any(|word| listing.slurs.contains(word)) {
                list.slurs_left_out += 1;
                continue;
            }
            let words = words_by_key.entry(sort_key(&chain, sort, &mut rarities)).or_default();
            if words.len() / chain.len() < top {
                words.extend(chain);
            }
        }
        let words = words_by_key.into_values().flatten();
        list.words = words.take(top.saturating_mul(list.length)).collect();
        list
    }

    /// The chains to show, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[&'a Word]> {
        self.words.chunks(self.length.max(1))
    }
}

/// A chain's words, with a space between them.
pub fn text(chain: &[&Word]) -> String {
    Vec::from_iter(chain.iter().map(|word| word.text())).join(" ")
}

/// Chains are shown in the order of their keys.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct SortKey {
    rarity: usize,
    /// The number of letters, negated to put the longest first.
    letters: isize,
}

/// `rarities` remembers each word's, since finding one takes a search of three dictionaries.
fn sort_key<'a>(chain: &[&'a Word], sort: Sort, rarities: &mut HashMap<&'a str, usize>) -> SortKey {
    let letters = || chain.iter().map(|word| letter_count(word)).sum::<usize>().cast_signed();
    match sort {
        Sort::Alpha | Sort::Points => SortKey::default(),
        Sort::Length => SortKey { rarity: 0, letters: -letters() },
        Sort::Familiar => {
            let mut rarest = 0;
            for word in chain {
                rarest = rarest.max(*rarities.entry(word.text()).or_insert_with(|| rarity(word)));
            }
            SortKey { rarity: rarest, letters: letters() }
        }
    }
}
