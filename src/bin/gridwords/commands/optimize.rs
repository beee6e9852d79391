//! `optimize`: searching for the best board until the time or the steps run out, or Ctrl-C.

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gridwords::record::Settings;
use gridwords::report::phrases;
use gridwords::{Objective, Optimizer, Solver};

use crate::options::{GameOptions, Jobs, RollOptions, one_of};
use crate::output::progress::{Progress, catch_ctrl_c};
use crate::output::{Output, Status};
use crate::show::{ReportOptions, totals};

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
    #[arg(long, default_value = "points")]
    #[arg(value_parser = one_of::<Objective>(["points", "words"]))]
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

// Inlined in `main`, its large stack frame would slow the start of every command.
#[inline(never)]
pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Status> {
    let step_limit = args.steps.map_or(u64::MAX, NonZeroU64::get);
    let time_limit = args.time_limit();
    let (settings, solver) = args.game.solver()?;
    let optimizer = args.optimizer(&solver, &settings)?.steps(step_limit);
    let is_interrupted = catch_ctrl_c()?;

    let start = Instant::now();
    let mut progress = Progress::start();
    let result = optimizer.run(|steps_done, best| {
        if let Some((board, score)) = best {
            // The search ends at whichever limit comes first.
            let share_of_time = start.elapsed().div_duration_f64(time_limit);
            let share_of_steps = steps_done as f64 / step_limit as f64;
            progress.show(Some(share_of_time.max(share_of_steps)), || {
                format!("best so far: {}  {board}", phrases::totals(score.words, score.points))
            });
        }
        let is_over = start.elapsed() >= time_limit || is_interrupted();
        if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    progress.clear();

    let best = result.map_err(|error| args.game.search.dictionary.name_if_damaged(error))?;
    if best.is_empty() {
        bail!("it was stopped before one board of this size was scored: allow more --time");
    }
    totals::write_best(
        &best,
        solver.dictionary().casing(),
        &settings,
        args.report.choose(out),
        out,
    )?;
    Ok(Status::found_if(best.iter().any(|(_, score)| score.words > 0)))
}

impl Args {
    fn optimizer(&self, solver: &Solver, settings: &Settings) -> Result<Optimizer> {
        let dice = self.roll.dice(&settings.rules())?;
        let mut optimizer = Optimizer::new(solver, self.roll.seed.get())
            .top(self.top.get())
            .threads(self.jobs.count())
            .objective(self.objective);
        if let Some(size) = settings.size {
            optimizer = optimizer.size(size);
        }
        if let Some(dice) = dice {
            optimizer = optimizer.dice(dice);
        }
        Ok(optimizer)
    }

    fn time_limit(&self) -> Duration {
        match self.time {
            Some(time) => time,
            // A run of so many steps is repeatable only if no clock cuts it short.
            None if self.steps.is_some() => Duration::MAX,
            None => DEFAULT_TIME,
        }
    }
}

/// Reads `2.5` or `2.5s`.
fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    const ADVICE: &str = "write a number of seconds, such as 2.5";
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().map_err(|_| ADVICE)?;
    Duration::try_from_secs_f64(seconds).map_err(|_| ADVICE)
}
