//! A round as one JSON object.

use gridwords::Verdict;
use gridwords::record::{Record, RecordJson};
use gridwords::report::{Player, Round};
use serde::Serialize;

use super::BEST_MISSED;
use crate::output::{Output, Written};
use crate::show::json::{self, Fallible, Sequence, WordJson, WordMembers};

#[derive(Serialize)]
struct RoundJson<'a, P> {
    #[serde(flatten)]
    record: RecordJson<'a>,
    players: P,
    missed: Vec<WordJson>,
}

#[derive(Serialize)]
struct PlayerJson<'a, W, R> {
    player: &'a str,
    points: u64,
    count: usize,
    words: W,
    rejected: R,
}

pub(super) fn write(round: &Round, record: &Record, out: &mut Output) -> Written {
    let members = WordMembers::new(record);
    let players = round.players.iter().map(|player| PlayerJson {
        player: &player.name,
        points: player.points,
        count: player.count,
        words: words(round, player, members, |verdict| verdict == Verdict::Ok),
        rejected: words(round, player, members, |verdict| verdict != Verdict::Ok),
    });
    let missed = round.missed();
    let object = RoundJson {
        record: record.json_with(round.solution.puzzle()),
        players: Sequence::new(players),
        missed: missed.into_iter().take(BEST_MISSED).map(|word| members.answer(word)).collect(),
    };
    json::write(&object, out)
}

/// A lazy array of the player's words whose verdicts pass `is_wanted`.
fn words<'a>(
    round: &'a Round,
    player: &'a Player,
    members: WordMembers,
    is_wanted: fn(Verdict) -> bool,
) -> impl Serialize + 'a {
    Sequence::new(round.verdicts(player).filter_map(move |judged| match judged {
        Ok((_, verdict)) if !is_wanted(verdict) => None,
        Ok((word, verdict)) => Some(Fallible(Ok(members.judged(&word, verdict)))),
        Err(error) => Some(Fallible(Err(error))),
    }))
}
