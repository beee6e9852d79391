//! `prove`: every board that reaches a score, and the proof that there is no other.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use gridwords::record::Settings;
use gridwords::report::phrases::counted;
use gridwords::{Board, Casing, Prover, SavedProof, Score, Solver};

use crate::options::{GameOptions, Jobs};
use crate::output::progress::{Progress, catch_ctrl_c};
use crate::output::{Output, Status, Written, note};
use crate::show::{ReportOptions, totals};

const RULES_HELP: &str = "boggle (the default), big, super, wordhunt, squaredle or wordsearch";

/// The options, and groups of them, that describe a proof. `--merge` would seem to obey them.
const PROOF_OPTIONS: [&str; 10] = [
    "min_points",
    "shard",
    "save",
    "rules",
    "plain_q",
    "no_backwards",
    "min_length",
    "dict",
    "GridOptions",
    "WordOptions",
];

#[derive(clap::Args)]
#[command(mut_arg("reuse", |option| option.hide(true)))]
#[command(mut_arg("rules", |option| option.hide_possible_values(true).help(RULES_HELP)))]
pub(crate) struct Args {
    /// List every board that scores this much. --shard and --save need it: take the score that
    /// optimize finds [default: those that tie for the best]
    #[arg(long, value_name = "N")]
    min_points: Option<u64>,

    /// Do only part I, from 1, of N parts that cost about the same
    #[arg(long, value_name = "I/N", value_parser = parse_shard, requires = "min_points")]
    shard: Option<(usize, usize)>,

    /// Keep each finished shard in DIR, and skip those that are there
    #[arg(long, value_name = "DIR", requires = "min_points")]
    save: Option<PathBuf>,

    /// Print the boards of the proof in DIR, or name its missing shards
    #[arg(long, value_name = "DIR", conflicts_with_all = PROOF_OPTIONS)]
    merge: Option<PathBuf>,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

// Inlined in `main`, its large stack frame would slow the start of every command.
#[inline(never)]
pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    if let Some(folder) = &args.merge {
        let proof = SavedProof::open(folder)?;
        return args.conclude(&proof.merge()?, proof.casing(), proof.settings(), out);
    }
    let (settings, solver) = args.game.solver()?;
    let casing = solver.dictionary().casing();
    let prover = args.prover(&solver, &settings)?;
    let is_interrupted = catch_ctrl_c()?;

    let start = Instant::now();
    let mut progress = Progress::start();
    let watch = |share, best: Option<&(Board, Score)>| {
        progress.show(Some(share), || progress_message(start.elapsed(), share, best));
        if is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let outcome = match &args.save {
        Some(folder) => prover.run_saving(folder, &settings, watch),
        None => prover.run(watch),
    };
    progress.clear();

    match outcome.map_err(|error| args.game.search.dictionary.name_if_damaged(error))? {
        ControlFlow::Continue(boards) => args.conclude(&boards, casing, &settings, out),
        ControlFlow::Break(boards) => {
            // Ignore a failed write. Ctrl-C also kills the program that reads our output, and
            // a closed pipe would give status 0, which here means a finished proof.
            let _ = args.print(&boards, casing, &settings, out);
            let found = counted(boards.len(), "board");
            let advice = match args.save {
                Some(_) => "; finished shards are kept, and the same command goes on from them",
                None => "",
            };
            bail!("interrupted after finding {found}: nothing is proved{advice}")
        }
    }
}

impl Args {
    /// Shows the result of a finished proof or shard.
    fn conclude(
        &self,
        boards: &[(Board, Score)],
        casing: Casing,
        settings: &Settings,
        out: &mut Output,
    ) -> Result<Status> {
        if boards.is_empty() && out.is_terminal() {
            let scope = if self.shard.is_some() { " in this shard" } else { "" };
            note(&format!("proved that no board{scope} scores that much"));
        }
        self.print(boards, casing, settings, out)?;
        Ok(Status::found_if(!boards.is_empty()))
    }

    fn print(
        &self,
        boards: &[(Board, Score)],
        casing: Casing,
        settings: &Settings,
        out: &mut Output,
    ) -> Written {
        if !boards.is_empty() {
            totals::write_best(boards, casing, settings, self.report.choose(out), out)?;
        }
        out.flush()
    }

    fn prover(&self, solver: &Solver, settings: &Settings) -> Result<Prover> {
        let size = settings.size.context("give the board's shape with --size RxC")?;
        let mut prover = Prover::new(solver, size).threads(self.jobs.count());
        if let Some(points) = self.min_points {
            prover = prover.min_points(points);
        }
        if let Some((part, parts)) = self.shard {
            prover = prover.shard(part, parts);
        }
        Ok(prover)
    }
}

/// The time left at the pace so far, and the best board. `share` is the part of the work done.
fn progress_message(elapsed: Duration, share: f64, best: Option<&(Board, Score)>) -> String {
    let left = if share > 0.0 {
        format!("about {} left", roughly(elapsed.as_secs_f64() * (1.0 - share) / share))
    } else {
        "starting".to_owned()
    };
    match best {
        Some((board, score)) => format!("{left}  best so far: {}  {board}", score.points),
        None => left,
    }
}

/// A time in the largest unit that gives at least 2: "90 minutes", but "3 hours".
fn roughly(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    const UNITS: [(f64, &str); 5] = [
        (365.0 * DAY, "year"),
        (30.0 * DAY, "month"),
        (DAY, "day"),
        (3600.0, "hour"),
        (60.0, "minute"),
    ];

    let fitting = UNITS.into_iter().find(|&(length, _)| seconds >= 2.0 * length);
    let (length, unit) = fitting.unwrap_or((1.0, "second"));
    counted((seconds / length).round(), unit)
}

/// Reads `3/40`.
fn parse_shard(text: &str) -> Result<(usize, usize), &'static str> {
    if let Some((part, parts)) = text.split_once('/')
        && let (Ok(part), Ok(parts)) = (part.parse(), parts.parse())
        && (1..=parts).contains(&part)
    {
        return Ok((part, parts));
    }
    Err("write a shard from 1 to N, a slash and N, such as 3/40")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_is_told_at_the_pace_so_far() {
        let told = |share| progress_message(Duration::from_secs(10), share, None);
        assert_eq!(told(0.0), "starting");
        assert_eq!(told(0.9), "about 1 second left");
        assert_eq!(told(0.01), "about 17 minutes left");
        assert_eq!(told(1e-6), "about 4 months left");
    }
}
