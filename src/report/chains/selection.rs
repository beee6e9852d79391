//! Selecting the few chains that a table, an answer key or a hint is made of.
//!
//! A rare word often makes a chain shorter than any that a person would find. The shortest chain
//! of `rth/ila/gpd/ocy` is *dactylographic*, but its setter meant *haptic cardiology*. So the chains
//! of counted words are found by themselves, and come first.

use super::{ChainList, text};
use crate::dictionary::labels::RUDE;
use crate::error::{ErrorKind, Result};
use crate::report::phrases::counted;
use crate::report::{Hints, Listing, Sort};
use crate::search::{Solution, Solver, Word};

/// Unless a number is asked for, the chains shown have about this many words in all. Then a table fits 24 lines.
const WORDS_SHOWN: usize = 48;

/// The most chains with a rare word to show after familiar chains of another length.
const RARE_CHAINS_SHOWN: usize = 4;

/// The chains of a puzzle as a table or a key shows them.
#[derive(Debug)]
pub struct ChainGroups {
    /// The familiar chains, and then those with a rare word. No group is empty.
    pub groups: Vec<ChainGroup>,
    /// How many chains there are, such as `33 chains of 2 words`.
    pub totals: String,
    /// The same as a number.
    pub count: usize,
    /// How many of those the player has found.
    pub found_count: usize,
    /// How many are left out because they have a slur.
    pub slurs_left_out: usize,
    /// How many of the others are not shown.
    pub left_out: usize,
    /// The hint for the first chain.
    hint: Hints,
}

/// The chains under one heading.
#[derive(Debug)]
pub struct ChainGroup {
    /// The words in each chain.
    pub length: usize,
    /// Each as its [`text`].
    pub chains: Vec<String>,
    /// Each chain has a rare word.
    pub is_rare: bool,
}

impl ChainGroup {
    /// `2 words`, or `2 words, with a rare one`.
    pub fn heading(&self) -> String {
        let words = counted(self.length, "word");
        match (self.is_rare, self.length) {
            (false, _) => words,
            (true, 1) => words + ", rare",
            (true, _) => words + ", with a rare one",
        }
    }
}

/// Which chains the user asked for.
#[derive(Debug)]
pub struct Wanted {
    /// The words in each. `None` asks for the fewest.
    pub length: Option<usize>,
    /// Their order.
    pub sort: Sort,
    /// The most to show. `None` asks for as many as fit a screen.
    pub top: Option<usize>,
}

impl Wanted {
    /// What an answer key shows.
    pub const FOR_KEY: Self = Self { length: None, sort: Sort::Familiar, top: None };

    /// Every such chain of `solution`'s words, in byte order.
    pub fn chains<'a>(
        &self,
        solution: &'a Solution,
        solver: &Solver,
    ) -> Result<Box<dyn ExactSizeIterator<Item = Vec<&'a Word>> + 'a>> {
        Ok(match self.length {
            Some(words) => Box::new(solver.chains_of_length(solution, words)?),
            None => Box::new(solver.chains(solution)?),
        })
    }

    /// The first of `chains`: as many as were asked for, or else as fit a screen.
    fn first<'a>(
        &self,
        chains: impl Iterator<Item = Vec<&'a Word>>,
        listing: &Listing,
    ) -> ChainList<'a> {
        let mut chains = chains.peekable();
        let length = chains.peek().map_or(1, Vec::len);
        ChainList::new(chains, listing, self.sort, self.most_shown(length))
    }

    fn most_shown(&self, length: usize) -> usize {
        self.top.unwrap_or(WORDS_SHOWN.div_ceil(length.max(1)))
    }
}

/// Selects from the chains of `listing`'s puzzle.
pub fn select(listing: &Listing, solver: &Solver, wanted: &Wanted) -> Result<ChainGroups> {
    let familiar =
        wanted.chains(listing.counted(), solver).map(|chains| wanted.first(chains, listing));
    let mut rare = ChainList::default();
    let has_rare_words = listing.counted().words().len() < listing.solution.words().len();
    // A length that was asked for is given even on paper, if only rare words can make it.
    let are_needed = wanted.length.is_some() && familiar.as_ref().is_ok_and(|list| list.count == 0);
    if has_rare_words && (are_needed || !listing.hides_rare_words) {
        let is_fit = |word: &&Word| !(listing.hides_rare_words && RUDE.contains(word.text()));
        let chains = wanted.chains(&listing.solution, solver)?.filter(|chain| {
            chain.iter().any(|word| listing.is_rare(word)) && chain.iter().all(is_fit)
        });
        rare = wanted.first(chains, listing);
    }
    let familiar = match familiar {
        // Having too many longer chains must not cost the user the shortest.
        Err(error) if error.kind() == ErrorKind::TooLarge && rare.count > 0 => ChainList::default(),
        outcome => outcome?,
    };

    let lengths_differ = rare.count > 0 && familiar.count > 0 && rare.length != familiar.length;
    let mut rare_shown = wanted.most_shown(rare.length).saturating_sub(familiar.iter().len());
    let mut totals =
        chains_of(familiar.count + rare.count, familiar.length.max(rare.length), "word");
    if lengths_differ {
        totals = chains_of(rare.count, rare.length, "word");
        totals += &format!("; {}", chains_of(familiar.count, familiar.length, "familiar word"));
        if wanted.top.is_none() {
            rare_shown = RARE_CHAINS_SHOWN;
        }
    }

    let mut groups = vec![group(&familiar, usize::MAX, false), group(&rare, rare_shown, true)];
    groups.retain(|group| !group.chains.is_empty());
    let count = familiar.count + rare.count;
    let found_count = familiar.found_count + rare.found_count;
    let slurs_left_out = familiar.slurs_left_out + rare.slurs_left_out;
    let shown: usize = groups.iter().map(|group| group.chains.len()).sum();
    let left_out = count - found_count - slurs_left_out - shown;
    let hint = familiar.iter().chain(rare.iter()).next().map(Hints::of_chain).unwrap_or_default();
    Ok(ChainGroups { groups, totals, count, found_count, slurs_left_out, left_out, hint })
}

/// The hint for the first chain that was selected for `listing`.
pub fn hints_for(listing: &Listing) -> Hints {
    listing.chains.as_ref().map(|selected| selected.hint.clone()).unwrap_or_default()
}

fn group(list: &ChainList<'_>, most: usize, is_rare: bool) -> ChainGroup {
    ChainGroup { length: list.length, chains: list.iter().take(most).map(text).collect(), is_rare }
}

/// `33 chains of 2 words`, or `0 chains`.
fn chains_of(count: usize, length: usize, noun: &str) -> String {
    match count {
        0 => counted(0, "chain"),
        _ => format!("{} of {}", counted(count, "chain"), counted(length, noun)),
    }
}
