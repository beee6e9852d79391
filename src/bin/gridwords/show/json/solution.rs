//! The JSON object for a solved puzzle: its totals, and its words or the hints for them.

use gridwords::record::{Record, RecordJson};
use gridwords::report::{Found, Hints, Listing};
use serde::{Serialize, Serializer};

use super::chains;
use super::objects::{CountedJson, Detail, WordMembers};
use super::writer::{self, Sequence};
use crate::output::{Output, Written};

/// `count`, `points` and `ranks` are for the whole puzzle, even if only some words are listed.
#[derive(Serialize)]
struct SolutionJson<'a, W> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    count: usize,
    points: u64,
    counted: CountedJson,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "serialize_as_object")]
    ranks: Vec<(&'static str, u64)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<FoundJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    words: Option<W>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hints: Option<Hints>,
}

/// The totals of the counted words in the `--found` file.
#[derive(Serialize)]
struct FoundJson {
    count: usize,
    points: u64,
    /// How many of its other words are answers.
    bonus: usize,
    /// Absent in a game without ranks, and `null` if the player is below the lowest.
    #[serde(skip_serializing_if = "Option::is_none")]
    rank: Option<Option<&'static str>>,
}

/// Writes the object for the `listing` of `record`'s puzzle.
pub(crate) fn write_solution(
    record: &Record,
    listing: &Listing,
    detail: Detail,
    out: &mut Output,
) -> Written {
    if record.puzzle.has_chains() {
        return chains::write_words(record, listing, detail, out);
    }
    let solution = &listing.solution;
    let ranks = listing.counted().ranks();
    let found = listing.found.as_ref().map(|Found { progress, .. }| FoundJson {
        count: progress.words,
        points: progress.points,
        bonus: progress.bonus_words,
        rank: if ranks.is_empty() { None } else { Some(progress.rank) },
    });

    let members = WordMembers::new(record);
    let words = Sequence::new(listing.words().map(|word| members.answer(word)));
    let json = SolutionJson {
        record: record.json_with(solution.puzzle()),
        count: solution.words().len(),
        points: solution.points(),
        counted: CountedJson::new(listing.counted()),
        ranks,
        found,
        words: (detail == Detail::Answers).then_some(words),
        hints: (detail == Detail::Hints).then(|| Hints::new(listing.words())),
    };
    writer::write(&json, out)
}

/// Writes the pairs in their order, which a map would not keep.
fn serialize_as_object<S: Serializer>(
    pairs: &[(&str, u64)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}
