//! `round`: refereeing a game.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::ffi::OsString;
use std::path::PathBuf;
use std::slice;

use anyhow::Result;
use clap::ValueHint;
use console::style;
use gridwords::{Board, Solution, Verdict, Word};

use crate::input::Input;
use crate::options::GameOptions;
use crate::output::{Output, Status, Written, counted, escaped};
use crate::show::{Report, ReportOptions, columns, grid, json, table};

/// How many of the words that nobody found are shown.
const BEST_MISSED: usize = 10;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file, - for standard input, or the board itself with / between rows
    #[arg(value_hint = ValueHint::FilePath)]
    board: OsString,

    /// One word list for each player, who is named after the file
    #[arg(required = true, value_name = "FILE")]
    lists: Vec<PathBuf>,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

struct Player {
    name: String,
    points: u64,
    scoring: Vec<(Word, Verdict)>,
    rejected: Vec<(Word, Verdict)>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let (board, solver) = args.game.load(slice::from_ref(&args.board))?;
    let lists: Vec<_> =
        args.lists.iter().map(|path| Input::new(path).players_words()).collect::<Result<_>>()?;
    let solution = solver.boggle(&board).map_err(|error| args.game.blame(error))?;
    let judged = solution
        .round(lists.iter().map(|list| list.iter().flatten()))
        .map_err(|error| args.game.blame(error))?;
    let missed = best_missed(&solution, &judged);

    let mut players: Vec<Player> = (names(&args.lists).into_iter().zip(judged))
        .map(|(name, judged)| {
            let points = judged.iter().map(|(word, _)| word.points()).fold(0, u64::saturating_add);
            let (scoring, rejected) =
                judged.into_iter().partition(|(_, verdict)| *verdict == Verdict::Ok);
            Player { name, points, scoring, rejected }
        })
        .collect();
    players.sort_by(|a, b| b.points.cmp(&a.points).then_with(|| a.name.cmp(&b.name)));

    match args.report.choose(out) {
        Report::Tsv => players.iter().try_for_each(|player| {
            writeln!(out, "{}\t{}\t{}", escaped(&player.name), player.points, player.scoring.len())
        })?,
        Report::Json => write_json(solution.board(), &players, &missed, out)?,
        Report::Table => write_table(&solution, &players, &missed, out)?,
    }
    let is_valid =
        |(_, verdict): &(Word, Verdict)| matches!(verdict, Verdict::Ok | Verdict::Shared);
    Ok(Status::found(
        players.iter().any(|player| player.scoring.iter().chain(&player.rejected).any(is_valid)),
    ))
}

/// Each file's stem, or its whole path where two stems are alike.
fn names(paths: &[PathBuf]) -> Vec<String> {
    let name = |path: &PathBuf| {
        let is_unique =
            paths.iter().filter(|other| other.file_stem() == path.file_stem()).count() == 1;
        path.file_stem().filter(|_| is_unique).unwrap_or(path.as_os_str()).display().to_string()
    };
    paths.iter().map(name).collect()
}

fn best_missed<'a>(solution: &'a Solution, judged: &[Vec<(Word, Verdict)>]) -> Vec<&'a Word> {
    let given: HashSet<&str> = judged.iter().flatten().map(|(word, _)| word.text()).collect();
    let mut missed: Vec<_> =
        solution.words().iter().filter(|word| !given.contains(word.text())).collect();
    missed.sort_by_key(|word| Reverse((word.points(), word.text().chars().count())));
    missed.truncate(BEST_MISSED);
    missed
}

fn write_json(board: &Board, players: &[Player], missed: &[&Word], out: &mut Output) -> Written {
    let players = json::array(players.iter().map(|player| {
        format!(
            r#"{{"player": {}, "points": {}, "count": {}, "words": {}, "rejected": {}}}"#,
            json::string(&player.name),
            player.points,
            player.scoring.len(),
            json::judged(&player.scoring),
            json::judged(&player.rejected),
        )
    }));
    let missed = json::array(missed.iter().map(|word| json::word(word, &json::path(word))));
    writeln!(out, r#"{{{}, "players": {players}, "missed": {missed}}}"#, json::board(board))
}

fn write_table(
    solution: &Solution,
    players: &[Player],
    missed: &[&Word],
    out: &mut Output,
) -> Written {
    grid::draw(solution.board(), None, out)?;
    for player in players {
        let place = 1 + players.iter().filter(|other| other.points > player.points).count();
        let name = style(format!("{place}. {}", escaped(&player.name))).bold();
        writeln!(
            out,
            "\n{name}: {} from {}",
            counted(player.points, "point"),
            counted(player.scoring.len(), "word")
        )?;
        columns::write(player.scoring.iter().map(|(word, _)| table::with_points(word)), out)?;
        let mut by_reason: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for (word, verdict) in &player.rejected {
            by_reason.entry(table::reason(*verdict)).or_default().push(table::spelling(word));
        }
        for (reason, words) in by_reason {
            writeln!(out, "  {} {}", style(reason + ":").red(), words.join(", "))?;
        }
    }
    if !missed.is_empty() {
        writeln!(out, "\n{}", style("The best that nobody found").bold())?;
        columns::write(missed.iter().map(|word| table::with_points(word)), out)?;
    }
    writeln!(out, "\nThe board has {}.", table::totals(solution.words().len(), solution.points()))
}
