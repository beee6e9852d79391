//! `optimize`: searching for the best board.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gridwords::{Objective, Optimizer};

use crate::interrupt;
use crate::options::{GameOptions, Jobs, RollOptions, one_of};
use crate::output::{Output, Status};
use crate::progress::Progress;
use crate::show::{ReportOptions, table, totals};

const DEFAULT_TIME: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Stop after this long [default: 5, or no limit with --steps]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time: Option<Duration>,

    /// Stop after trying this many boards; repeatable with --seed, on any number of cores
    #[arg(long, value_name = "N")]
    steps: Option<NonZeroU64>,

    /// What to maximise
    #[arg(long, default_value = "points", value_parser = one_of::<Objective>(["points", "words"].into_iter()))]
    objective: Objective,

    /// List this many boards that differ by more than rotation or reflection
    #[arg(long, value_name = "N", default_value = "1")]
    top: NonZeroUsize,

    #[command(flatten)]
    roll: RollOptions,

    #[command(flatten)]
    jobs: Jobs,

    #[command(flatten)]
    report: ReportOptions,

    #[command(flatten)]
    game: GameOptions,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let steps = args.steps.map_or(u64::MAX, NonZeroU64::get);
    let optimizer = args.optimizer()?.steps(steps);
    let is_interrupted = interrupt::catch()?;
    let time = args.time.unwrap_or(if args.steps.is_some() { Duration::MAX } else { DEFAULT_TIME });

    let (start, mut progress) = (Instant::now(), Progress::start());
    let is_over = || start.elapsed() >= time || is_interrupted();
    let best = optimizer.run_until(is_over, |steps_done, (board, score)| {
        let share = start.elapsed().div_duration_f64(time).max(steps_done as f64 / steps as f64);
        let totals = || table::totals(score.words, score.points);
        progress.show(Some(share), || format!("best so far: {}  {board}", totals()));
        ControlFlow::Continue(())
    });
    drop(progress);
    let best = best.map_err(|error| args.game.blame(error))?;
    if best.is_empty() {
        bail!("it was stopped before one board of this size was scored: allow more --time");
    }
    totals::write_best(&best, &args.game.rules(), args.report.choose(out), out)?;
    Ok(Status::found(best.iter().any(|(_, score)| score.words > 0)))
}

impl Args {
    fn optimizer(&self) -> Result<Optimizer> {
        let dice = self.roll.dice(&self.game.rules())?;
        let optimizer = Optimizer::new(&self.game.solver()?, self.roll.seed())
            .top(self.top.get())
            .threads(self.jobs.count())
            .objective(self.objective);
        let optimizer = self.game.grid.size.into_iter().fold(optimizer, Optimizer::size);
        Ok(dice.into_iter().fold(optimizer, Optimizer::dice))
    }
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds, such as 2.5")
}
