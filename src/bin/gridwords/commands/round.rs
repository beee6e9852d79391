//! `round`: refereeing a game, in which a word that two players found counts for neither.
//!
//! A list may have millions of entries, so verdicts are not stored. Each player keeps only a list
//! and its totals, and a format that shows the verdicts has the referee give them again.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueHint;
use console::style;
use gridwords::{Referee, Solution, Verdict, Word};
use serde::Serialize;

use crate::input::WordFile;
use crate::options::AnyPuzzleOptions;
use crate::output::{Output, Status, Written, counted, escaped, field};
use crate::show::json::{self, Fallible, PuzzleJson, Sequence, WordJson, WordMembers};
use crate::show::{Report, ReportOptions, columns, grid, table};

/// How many of the words that nobody found are shown.
const BEST_MISSED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, - for standard input, or the puzzle itself with / between rows
    #[arg(value_hint = ValueHint::FilePath)]
    board: OsString,

    /// One word list for each player, who is named after the file
    #[arg(required = true, value_name = "FILE")]
    lists: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    puzzle: AnyPuzzleOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (puzzle, solver) = args.puzzle.load(&args.board)?;
    let lists = WordFile::read_all(&args.lists)?;
    let round = solver
        .solve(&puzzle)
        .and_then(|solution| Round::play(solution, player_names(&args.lists), lists))
        .map_err(|error| args.puzzle.game.search.dictionary.name_if_damaged(error))?;

    match args.report.choose(out) {
        Report::Tsv => round.write_lines(out)?,
        Report::Json => round.write_json(out)?,
        Report::Table => round.write_table(out)?,
    }
    Ok(Status::found_if(!round.found.is_empty()))
}

/// Each file's stem, as `ann` for `lists/ann.txt`. Files that share a stem keep their whole paths.
fn player_names(paths: &[PathBuf]) -> Vec<String> {
    let mut stem_counts = HashMap::new();
    for path in paths {
        *stem_counts.entry(path.file_stem()).or_insert(0) += 1;
    }
    let mut names = Vec::new();
    for path in paths {
        match path.file_stem() {
            Some(stem) if stem_counts[&Some(stem)] == 1 => names.push(stem.display().to_string()),
            _ => names.push(path.display().to_string()),
        }
    }
    names
}

struct Round {
    solution: Solution,
    /// In a `RefCell` because the JSON has two lazy arrays for each player, and all of them use
    /// the referee. They are written one after another, so the borrows never overlap.
    referee: RefCell<Referee>,
    /// Best first.
    players: Vec<Player>,
    /// The answers that anyone found, shared ones included.
    found: HashSet<String>,
}

struct Player {
    name: String,
    list: WordFile,
    points: u64,
    /// How many of the words scored.
    count: usize,
}

#[derive(Serialize)]
struct RoundJson<'a, P> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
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

impl Round {
    fn play(
        solution: Solution,
        names: Vec<String>,
        lists: Vec<WordFile>,
    ) -> gridwords::Result<Self> {
        let mut referee = solution.referee();
        referee.cancel_shared(lists.iter().map(WordFile::words))?;

        let mut players = Vec::new();
        let mut found = HashSet::new();
        for (name, list) in names.into_iter().zip(lists) {
            let mut points = 0u64;
            let mut count = 0;
            referee.next_player();
            for entry in list.words() {
                let (word, verdict) = referee.judge(entry)?;
                if verdict == Verdict::Ok {
                    points = points.saturating_add(word.points());
                    count += 1;
                }
                if matches!(verdict, Verdict::Ok | Verdict::Shared) {
                    found.insert(word.text().to_owned());
                }
            }
            players.push(Player { name, list, points, count });
        }
        players.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.name.cmp(&b.name)));
        Ok(Self { solution, referee: RefCell::new(referee), players, found })
    }

    /// Judges a player's words again, each only when the iterator comes to it.
    fn verdicts<'a>(
        &'a self,
        player: &'a Player,
    ) -> impl Iterator<Item = gridwords::Result<(Word, Verdict)>> + 'a {
        player.list.words().enumerate().map(|(index, entry)| {
            let mut referee = self.referee.borrow_mut();
            if index == 0 {
                referee.next_player();
            }
            referee.judge(entry)
        })
    }

    /// The highest-scoring words that nobody found, and of those that tie, the longest.
    fn best_missed(&self) -> Vec<&Word> {
        let answers = self.solution.words().iter();
        let mut missed = Vec::from_iter(answers.filter(|word| !self.found.contains(word.text())));
        missed.sort_by_key(|word| Reverse((word.points(), word.text().chars().count())));
        missed.truncate(BEST_MISSED);
        missed
    }

    fn write_lines(&self, out: &mut Output) -> Written {
        for Player { name, points, count, .. } in &self.players {
            writeln!(out, "{}\t{points}\t{count}", field(name))?;
        }
        Ok(())
    }

    fn write_json(&self, out: &mut Output) -> Written {
        let members = WordMembers::new(self.solution.puzzle(), self.solution.dictionary());
        let players = self.players.iter().map(|player| PlayerJson {
            player: &player.name,
            points: player.points,
            count: player.count,
            words: self.words_json(player, members, |verdict| verdict == Verdict::Ok),
            rejected: self.words_json(player, members, |verdict| verdict != Verdict::Ok),
        });
        let round = RoundJson {
            puzzle: PuzzleJson::new(self.solution.puzzle()),
            players: Sequence::new(players),
            missed: self.best_missed().into_iter().map(|word| members.answer(word)).collect(),
        };
        json::write(&round, out)
    }

    /// A lazy array of the player's words whose verdicts pass `is_wanted`.
    fn words_json<'a>(
        &'a self,
        player: &'a Player,
        members: WordMembers,
        is_wanted: fn(Verdict) -> bool,
    ) -> impl Serialize + 'a {
        Sequence::new(self.verdicts(player).filter_map(move |judged| match judged {
            Ok((_, verdict)) if !is_wanted(verdict) => None,
            Ok((word, verdict)) => Some(Fallible(Ok(members.judged(&word, verdict)))),
            Err(error) => Some(Fallible(Err(error))),
        }))
    }

    fn write_table(&self, out: &mut Output) -> Result<()> {
        let puzzle = self.solution.puzzle();
        grid::draw_puzzle(puzzle, puzzle.rules(), out)?;
        for player in &self.players {
            self.write_player(player, out)?;
        }
        let missed = self.best_missed();
        if !missed.is_empty() {
            writeln!(out, "\n{}", style("The best that nobody found").bold())?;
            columns::write(missed.into_iter().map(table::with_points), out)?;
        }
        writeln!(out, "\nThe puzzle has {}.", table::target(&self.solution))?;
        Ok(())
    }

    /// A heading, the words that scored, and a line for each reason that others did not.
    fn write_player(&self, player: &Player, out: &mut Output) -> Result<()> {
        // Players who tie share a place.
        let place = 1 + self.players.partition_point(|other| other.points > player.points);
        let name = style(format!("{place}. {}", escaped(&player.name))).bold();
        let points = counted(player.points, "point");
        writeln!(out, "\n{name}: {points} from {}", counted(player.count, "word"))?;

        let mut scoring = Vec::new();
        let mut rejected_by_reason = BTreeMap::<String, String>::new();
        for judged in self.verdicts(player) {
            let (word, verdict) = judged?;
            if verdict == Verdict::Ok {
                scoring.push(table::with_points(&word));
                continue;
            }
            let line = rejected_by_reason.entry(table::reason(verdict)).or_default();
            if !line.is_empty() {
                line.push_str(", ");
            }
            line.push_str(&table::spelling(&word));
        }
        columns::write(scoring.into_iter(), out)?;
        for (reason, words) in rejected_by_reason {
            writeln!(out, "  {} {words}", style(reason + ":").red())?;
        }
        Ok(())
    }
}
