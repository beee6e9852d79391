//! `round`: refereeing a game.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::slice;

use anyhow::Result;
use clap::ValueHint;
use console::style;
use gridwords::{Referee, Solution, Verdict, Word, WordList};
use serde::Serialize;

use crate::input::Input;
use crate::options::AnyPuzzleOptions;
use crate::output::{Output, Status, Written, counted, escaped, field};
use crate::show::json::{self, PuzzleJson, Sequence, WordJson, WordMembers};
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

/// Only a player's list and totals are kept. A format that wants the verdicts has them given again.
struct Player {
    name: String,
    list: Vec<WordList>,
    points: u64,
    count: usize,
}

struct Round<'a> {
    solution: &'a Solution,
    referee: RefCell<Referee>,
    /// Best first.
    players: Vec<Player>,
    missed: Vec<&'a Word>,
}

#[derive(Serialize)]
struct RoundJson<'a, P> {
    #[serde(flatten)]
    puzzle: PuzzleJson<'a>,
    players: P,
    missed: Vec<WordJson>,
}

#[derive(Serialize)]
struct PlayerJson<'a, W> {
    player: &'a str,
    points: u64,
    count: usize,
    words: W,
    rejected: W,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (game, reading) = (&args.puzzle.game, args.puzzle.reading()?);
    let (puzzle, solver) = reading.load(slice::from_ref(&args.board), &game.search)?;
    let lists = args
        .lists
        .iter()
        .map(|path| Input::new(path).players_words())
        .collect::<Result<Vec<_>>>()?;
    let solution = solver.solve(&puzzle).map_err(|error| game.blame(error))?;
    let mut referee = solution.referee();
    referee
        .cancel_shared(lists.iter().map(|list| list.iter().flatten()))
        .map_err(|error| game.blame(error))?;

    let mut round = Round {
        solution: &solution,
        referee: referee.into(),
        players: Vec::new(),
        missed: Vec::new(),
    };
    let mut found = HashSet::new();
    for (name, list) in names(&args.lists).into_iter().zip(lists) {
        let (mut points, mut count) = (0u64, 0);
        for (word, verdict) in round.judge(&list) {
            (points, count) =
                (points.saturating_add(word.points()), count + usize::from(verdict == Verdict::Ok));
            found.extend(
                matches!(verdict, Verdict::Ok | Verdict::Shared).then(|| word.text().to_owned()),
            );
        }
        round.players.push(Player { name, list, points, count });
    }
    round.players.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.name.cmp(&b.name)));
    round.missed.extend(solution.words().iter().filter(|word| !found.contains(word.text())));
    round.missed.sort_by_key(|word| Reverse((word.points(), word.text().chars().count())));
    round.missed.truncate(BEST_MISSED);

    match args.report.choose(out) {
        Report::Tsv => round.players.iter().try_for_each(|player| {
            writeln!(out, "{}\t{}\t{}", field(&player.name), player.points, player.count)
        })?,
        Report::Json => round.write_json(out)?,
        Report::Table => round.write_table(out)?,
    }
    Ok(Status::found(!found.is_empty()))
}

/// Each file's stem, or its whole path where two stems are alike.
fn names(paths: &[PathBuf]) -> Vec<String> {
    let mut counts = HashMap::new();
    paths.iter().for_each(|path| *counts.entry(path.file_stem()).or_insert(0) += 1);
    let name = |path: &PathBuf| {
        let stem = path.file_stem().filter(|_| counts[&path.file_stem()] == 1);
        stem.unwrap_or(path.as_os_str()).display().to_string()
    };
    paths.iter().map(name).collect()
}

impl Round<'_> {
    /// A player's verdicts. Every word has been judged once already, so none fails now.
    fn judge<'a>(&'a self, list: &'a [WordList]) -> impl Iterator<Item = (Word, Verdict)> + 'a {
        list.iter().flatten().enumerate().flat_map(|(place, word)| {
            let mut referee = self.referee.borrow_mut();
            if place == 0 {
                referee.next_player();
            }
            referee.judge(word)
        })
    }

    fn write_json(&self, out: &mut Output) -> Written {
        let members = WordMembers::new(self.solution.puzzle(), self.solution.dictionary());
        let players = self.players.iter().map(|Player { name, list, points, count }| {
            let [words, rejected] = [true, false].map(|counts| {
                let judged = self
                    .judge(list)
                    .filter(move |(_, verdict)| (*verdict == Verdict::Ok) == counts);
                Sequence::new(judged.map(move |(word, verdict)| members.of(&word, Some(verdict))))
            });
            PlayerJson { player: name, points: *points, count: *count, words, rejected }
        });
        let missed = self.missed.iter().map(|word| members.of(word, None)).collect();
        let puzzle = PuzzleJson::new(self.solution.puzzle());
        json::write(&RoundJson { puzzle, players: Sequence::new(players), missed }, out)
    }

    fn write_table(&self, out: &mut Output) -> Written {
        let puzzle = self.solution.puzzle();
        grid::draw_puzzle(puzzle, puzzle.rules(), out)?;
        for player in &self.players {
            let place = 1 + self.players.partition_point(|other| other.points > player.points);
            let name = style(format!("{place}. {}", escaped(&player.name))).bold();
            writeln!(
                out,
                "\n{name}: {} from {}",
                counted(player.points, "point"),
                counted(player.count, "word")
            )?;
            let (mut scoring, mut by_reason) = (Vec::new(), BTreeMap::<_, String>::new());
            for (word, verdict) in self.judge(&player.list) {
                match verdict {
                    Verdict::Ok => scoring.push(table::with_points(&word)),
                    _ => by_reason
                        .entry(table::reason(verdict))
                        .or_default()
                        .extend([", ", &table::spelling(&word)]),
                }
            }
            columns::write(scoring.into_iter(), out)?;
            for (reason, words) in by_reason {
                writeln!(out, "  {} {}", style(reason + ":").red(), &words[2..])?;
            }
        }
        if !self.missed.is_empty() {
            writeln!(out, "\n{}", style("The best that nobody found").bold())?;
            columns::write(self.missed.iter().map(|word| table::with_points(word)), out)?;
        }
        writeln!(out, "\nThe puzzle has {}.", table::target(self.solution))
    }
}
