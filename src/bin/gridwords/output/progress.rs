//! What a long run needs from the terminal: a progress line, and a way to notice Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that ends sooner than this shows no progress line.
const FIRST_DRAW: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

/// The bar counts in whole steps, so a share of the work is shown in thousandths.
const BAR_STEPS: u64 = 1000;

/// A progress line on standard error. It appears only on a terminal, and is erased when dropped.
pub(crate) struct Progress {
    /// Made when it is first drawn, so that a short run never pays for it.
    bar: Option<ProgressBar>,
    start: Instant,
    next_draw: Duration,
}

impl Progress {
    pub(crate) fn start() -> Self {
        Self { bar: None, start: Instant::now(), next_draw: FIRST_DRAW }
    }

    /// Shows the `share` of the work done, from 0 to 1, or a spinner if that is unknown.
    ///
    /// It is cheap to call often: `message` is called only when the line is redrawn.
    pub(crate) fn show(&mut self, share: Option<f64>, message: impl FnOnce() -> String) {
        let elapsed = self.start.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + REDRAW_INTERVAL;
        let bar = self.bar.get_or_insert_with(|| new_bar(share, elapsed));
        if !bar.is_hidden() {
            bar.set_message(message());
            bar.set_position((share.unwrap_or(0.0) * BAR_STEPS as f64) as u64);
        }
    }

    /// Erases the line, so that a message can be printed. The next redraw brings it back.
    pub(crate) fn clear(&mut self) {
        self.bar = None;
    }
}

fn new_bar(share: Option<f64>, elapsed: Duration) -> ProgressBar {
    let template = match share {
        Some(_) => "{bar:20.cyan} {percent:>3}% {elapsed}  {wide_msg}",
        None => "{spinner:.cyan} {elapsed}  {wide_msg}",
    };
    ProgressBar::new(BAR_STEPS)
        .with_elapsed(elapsed)
        .with_finish(ProgressFinish::AndClear)
        .with_style(ProgressStyle::with_template(template).expect("both templates are valid"))
}

/// Stops Ctrl-C from ending the process, so that a command can print its results so far.
///
/// Returns a function that tells whether Ctrl-C has been pressed.
pub(crate) fn catch_ctrl_c() -> Result<impl Fn() -> bool> {
    static IS_PRESSED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| IS_PRESSED.store(true, Ordering::Relaxed))
        .context("cannot catch Ctrl-C")?;
    Ok(|| IS_PRESSED.load(Ordering::Relaxed))
}
