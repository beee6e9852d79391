//! What the game says: the verdict on each word, the score, and what to aim for next.

use gridwords::record::Entry;
use gridwords::report::phrases::counted;
use gridwords::{DictionaryBuilder, Fold, Verdict, Word};

use super::scorecard::{FoundWord, Ruling, Scorecard};

/// In a game without ranks, the shares of its points to aim for, as percentages.
const MILESTONES: [u64; 7] = [5, 10, 20, 35, 50, 75, 100];

/// The line above the one that the player types on.
#[derive(Default)]
pub(super) struct Message {
    pub(super) text: String,
    pub(super) tone: Tone,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Tone {
    #[default]
    Neutral,
    Good,
    Bad,
}

/// The first message, which tells of any words that were taken up from a file.
pub(super) fn opening(accepted_count: usize, rejected_count: usize) -> Message {
    let mut text = "Type a word, and press Enter".to_owned();
    if accepted_count > 0 {
        text = format!("Carrying on with {}", counted(accepted_count, "word"));
    }
    if rejected_count > 0 {
        text += &format!("; {rejected_count} more in the file did not count");
    }
    Message { text, tone: Tone::Neutral }
}

pub(super) fn taken_back(word: &Word) -> Message {
    Message { text: format!("Took back {}", word.text()), tone: Tone::Neutral }
}

pub(super) fn not_taken_back(word: &Word) -> Message {
    let text = format!("Cannot take back {}: it has no line of its own in the file", word.text());
    Message { text, tone: Tone::Bad }
}

/// The verdict on one word. For a line of several, a count and the reason for each rejection.
pub(super) fn verdicts(rulings: &[Ruling], scorecard: &Scorecard) -> Message {
    let is_accepted = |ruling: &&Ruling| matches!(ruling, Ruling::Accepted(_));
    let accepted_count = rulings.iter().filter(is_accepted).count();
    let tone = if accepted_count == rulings.len() { Tone::Good } else { Tone::Bad };
    if let [only] = rulings {
        return Message { text: verdict(only, scorecard), tone };
    }
    let mut text = format!("{accepted_count} of {} words accepted", rulings.len());
    for ruling in rulings.iter().filter(|ruling| !is_accepted(ruling)) {
        text += &format!("; {}", verdict(ruling, scorecard));
    }
    Message { text, tone }
}

fn verdict(ruling: &Ruling, scorecard: &Scorecard) -> String {
    match ruling {
        Ruling::Accepted(found) => {
            format!("{}: {}", scorecard.spelling(&found.word), praise(found, scorecard))
        }
        Ruling::Rejected(word, verdict) => {
            format!("{}: {}", scorecard.spelling(word), reason(word, *verdict, scorecard))
        }
        Ruling::Slur => "That word is left out of the game".to_owned(),
    }
}

fn praise(found: &FoundWord, scorecard: &Scorecard) -> String {
    let puzzle = scorecard.puzzle();
    if puzzle.has_chains() && scorecard.is_complete() {
        return "that solves the box!".to_owned();
    }
    let mut text = if found.is_bonus {
        "a bonus word, beyond the list".to_owned()
    } else if puzzle.has_points() {
        counted(found.word.points(), "point")
    } else {
        "yes".to_owned()
    };
    if found.word.uses_all() {
        text += ", and it uses every letter!";
    }
    text
}

fn reason(word: &Word, verdict: Verdict, scorecard: &Scorecard) -> String {
    let puzzle = scorecard.puzzle();
    if matches!(verdict, Verdict::NotInDictionary | Verdict::NotOnBoard) {
        if Entry::new(word.text()).letters() != word.text() {
            return "type only letters".to_owned();
        }
        if differs_only_in_accents(word, scorecard) {
            return "check its accents, or play with --fold accents".to_owned();
        }
        if let Some(letter) = absent_letter(word, scorecard) {
            return format!("the puzzle has no {}", puzzle.board().casing().capital(letter));
        }
    }
    let reason = match verdict {
        Verdict::TooShort => "too short",
        Verdict::Duplicate => "already found",
        Verdict::NotInDictionary if scorecard.list.is_empty() => "not in the dictionary",
        Verdict::NotInDictionary if begins_an_entry(word, scorecard) => "keep going",
        Verdict::NotInDictionary => "not on the list",
        Verdict::NoCentre => "it needs the centre letter",
        Verdict::NotChained => {
            let letter = scorecard.chain_end().unwrap_or_default();
            return format!("the next word must begin with {letter}");
        }
        // What is left is a word whose letters are all there, but cannot be used in that way.
        _ if puzzle.has_paths() => "not on the board",
        _ if puzzle.has_chains() => "two letters in a row from one side",
        _ => "it cannot be made from these letters",
    };
    reason.to_owned()
}

/// The first letter of `word` that is on no tile. `None` if a wildcard could stand for it.
fn absent_letter(word: &Word, scorecard: &Scorecard) -> Option<char> {
    let tiles = scorecard.puzzle().board().to_string();
    if tiles.contains('?') {
        return None;
    }
    word.letters().chars().find(|&letter| !tiles.contains(letter))
}

/// Whether `word`, which is no answer, would be one if accents did not matter.
fn differs_only_in_accents(word: &Word, scorecard: &Scorecard) -> bool {
    let mut answers = DictionaryBuilder::new().fold(Fold::Accents);
    let added = answers.add_words(scorecard.solution.words().iter().map(Word::text));
    // This is only advice, so a failure counts as no.
    added.and_then(|()| answers.build()?.contains(word.text())).unwrap_or(false)
}

fn begins_an_entry(word: &Word, scorecard: &Scorecard) -> bool {
    scorecard.missing().iter().any(|entry| entry.text().starts_with(word.text()))
}

/// The score against what is possible: `21 of 213 points, 2 of 40 words, 1 bonus word`.
pub(super) fn score(scorecard: &Scorecard) -> Vec<String> {
    let solution = &scorecard.solution;
    let puzzle = solution.puzzle();
    if puzzle.has_chains() {
        let words = counted(scorecard.found.len(), "word");
        return match scorecard.letters_left().len() {
            0 => vec![format!("Solved in {words}")],
            left => vec![words, format!("{} left", counted(left, "letter"))],
        };
    }

    let progress = scorecard.progress();
    let mut parts = Vec::new();
    if puzzle.has_points() {
        parts.push(format!("{} of {}", progress.points, counted(solution.points(), "point")));
    }
    parts.push(format!("{} of {}", progress.words, counted(solution.words().len(), "word")));
    if progress.bonus_words > 0 {
        parts.push(counted(progress.bonus_words, "bonus word"));
    }
    parts
}

/// The highest rank that the player has reached, in a game that has ranks.
pub(super) fn rank(scorecard: &Scorecard) -> Option<&'static str> {
    let progress = scorecard.progress();
    // In a very small puzzle, even a high rank can round down to no points.
    progress.rank.filter(|_| progress.points > 0)
}

/// What to aim for next: `11 points to Solid`.
pub(super) fn goal(scorecard: &Scorecard) -> String {
    let puzzle = scorecard.puzzle();
    if puzzle.has_chains() {
        return chain_goal(scorecard);
    }
    if scorecard.is_complete() {
        return "You have found them all!".to_owned();
    }

    let progress = scorecard.progress();
    let unit = if puzzle.has_points() { "point" } else { "word" };
    if let Some((rank, shortfall)) = progress.next_rank {
        return format!("{} to {rank}", counted(shortfall, unit));
    }
    if scorecard.solution.ranks().is_empty() && scorecard.list.is_empty() {
        for percent in MILESTONES {
            let needed = scorecard.solution.points().saturating_mul(percent).div_ceil(100);
            if needed > progress.points {
                return format!(
                    "{} to {percent}% of the board",
                    counted(needed - progress.points, unit)
                );
            }
        }
    }
    format!("{} to go", counted(progress.words_left, "word"))
}

fn chain_goal(scorecard: &Scorecard) -> String {
    let Some(chain) = scorecard.best_chains.first() else { return "Use every letter".to_owned() };
    let fewest_words = chain.split(' ').count();
    if scorecard.is_complete() && scorecard.found.len() <= fewest_words {
        "That meets the target!".to_owned()
    } else {
        format!("It can be done in {}", counted(fewest_words, "word"))
    }
}
