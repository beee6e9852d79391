//! The JSON object for a solved Letter Boxed puzzle: its chains, or the words that can be played.

use gridwords::Word;
use gridwords::record::{Record, RecordJson};
use gridwords::report::chains::{ChainList, hints_for};
use gridwords::report::{Hints, Listing};
use serde::Serialize;

use super::objects::{CountedJson, Detail};
use super::writer::{self, Sequence};
use crate::output::{Output, Written};

#[derive(Serialize)]
struct BoxJson<'a, S> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    /// For the whole puzzle, even if only some chains or words are listed.
    count: usize,
    counted: CountedJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<FoundJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solutions: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<S>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Hints>,
}

/// How many of the chains, or of the words, are in the `--found` file.
#[derive(Serialize)]
struct FoundJson {
    count: usize,
}

/// Writes the object with `solutions`, each an array of words.
pub(crate) fn write_chains(
    record: &Record,
    listing: &Listing,
    chains: &ChainList<'_>,
    counted_chains: usize,
    detail: Detail,
    out: &mut Output,
) -> Written {
    let solutions = chains.iter().map(|chain| Sequence::new(chain.iter().map(|word| word.text())));
    let json = BoxJson {
        record: record.json_with(listing.solution.puzzle()),
        count: chains.count,
        counted: CountedJson { count: counted_chains, points: None },
        found: listing.found.as_ref().map(|_| FoundJson { count: chains.found_count }),
        solutions: (detail == Detail::Answers).then(|| Sequence::new(solutions)),
        words: None,
        hints: (detail == Detail::Hints).then(|| hints_for(listing)),
    };
    writer::write(&json, out)
}

/// Writes the object with `words`. They are plain strings, since they have no points.
pub(super) fn write_words(
    record: &Record,
    listing: &Listing,
    detail: Detail,
    out: &mut Output,
) -> Written {
    let json = BoxJson {
        record: record.json_with(listing.solution.puzzle()),
        count: listing.solution.words().len(),
        counted: CountedJson::new(listing.counted()),
        found: listing
            .found
            .as_ref()
            .map(|found| FoundJson { count: found.progress.words + found.progress.bonus_words }),
        solutions: None,
        words: (detail == Detail::Answers).then(|| Sequence::new(listing.words().map(Word::text))),
        hints: (detail == Detail::Hints).then(|| Hints::new(listing.words())),
    };
    writer::write(&json, out)
}
