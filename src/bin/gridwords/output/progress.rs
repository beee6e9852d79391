//! What a long run needs from the terminal: a progress line, and a way to notice Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use console::{Term, style, truncate_str};

use super::is_dumb_terminal;

/// A run that ends sooner than this shows no progress line.
const FIRST_DRAW: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);

const BAR_WIDTH: usize = 20;

/// The columns left free for the `^C` that a terminal echoes. If that wrapped onto the next line,
/// the progress line could no longer be erased.
const SPARE_COLUMNS: usize = 3;

/// A progress line on standard error. It appears only on a terminal, and is erased when dropped.
///
/// The crates that draw one link the system's maths library, which would slow every start.
pub(crate) struct Progress {
    /// `None` unless standard error is a terminal that can draw a line again.
    terminal: Option<Term>,
    is_drawn: bool,
    start: Instant,
    next_draw: Duration,
}

impl Progress {
    pub(crate) fn start() -> Self {
        let terminal =
            Some(Term::stderr()).filter(|terminal| terminal.is_term() && !is_dumb_terminal());
        Self { terminal, is_drawn: false, start: Instant::now(), next_draw: FIRST_DRAW }
    }

    /// Shows the `share` of the work done, from 0 to 1, or only the time if that is unknown.
    ///
    /// It is cheap to call often: `message` is called only when the line is redrawn.
    pub(crate) fn show(&mut self, share: Option<f64>, message: impl FnOnce() -> String) {
        let Some(terminal) = &self.terminal else { return };
        let elapsed = self.start.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + REDRAW_INTERVAL;

        let seconds = elapsed.as_secs();
        let bar = share.map(bar).unwrap_or_default();
        let line = format!("{bar}{}:{:02}  {}", seconds / 60, seconds % 60, message());
        let (_rows, columns) = terminal.size();
        let line = truncate_str(&line, usize::from(columns).saturating_sub(SPARE_COLUMNS), "");
        // Ignore a failed write, here and below: standard error is where it would be reported.
        let _ = terminal.clear_line().and_then(|()| terminal.write_str(&line));
        self.is_drawn = true;
    }

    /// Shows the time and `message` for as long as `work` takes.
    pub(crate) fn during<T>(&mut self, message: &str, work: impl FnOnce() -> T) -> T {
        if self.terminal.is_none() {
            return work();
        }
        thread::scope(|scope| {
            // The channel closes when the work is done.
            let (_is_working, done) = mpsc::channel::<()>();
            scope.spawn(move || {
                while done.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.show(None, || message.to_owned());
                }
                self.clear();
            });
            work()
        })
    }

    /// Erases the line, so that a message can be printed. The next redraw brings it back.
    pub(crate) fn clear(&mut self) {
        if let Some(terminal) = &self.terminal
            && self.is_drawn
        {
            let _ = terminal.clear_line();
            self.is_drawn = false;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}

/// For example, `█████░░░░░░░░░░░░░░░  25% `.
fn bar(share: f64) -> String {
    let percent = (100.0 * share.clamp(0.0, 1.0)) as usize;
    let filled = BAR_WIDTH * percent / 100;
    let cells = "█".repeat(filled) + &"░".repeat(BAR_WIDTH - filled);
    format!("{} {percent:>3}% ", style(cells).cyan().for_stderr())
}

/// Stops Ctrl-C from ending the process, so that a command can print its results so far.
///
/// Returns a function that tells whether Ctrl-C has been pressed.
pub(crate) fn catch_ctrl_c() -> Result<impl Fn() -> bool> {
    static IS_PRESSED: AtomicBool = AtomicBool::new(false);
    match ctrlc::try_set_handler(|| IS_PRESSED.store(true, Ordering::Relaxed)) {
        // This error means that the signal is ignored, as it is for a script's background job. It
        // must stay so, or the script's own Ctrl-C would end the job.
        Ok(()) | Err(ctrlc::Error::MultipleHandlers) => {}
        Err(error) => return Err(error).context("cannot catch Ctrl-C"),
    }
    Ok(|| IS_PRESSED.load(Ordering::Relaxed))
}
