//! The progress line on standard error.

use std::time::{Duration, Instant};

use console::{Term, style, truncate_str};

/// A run shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 20;

/// Shown only on a terminal and once a run proves long, and wiped when dropped.
pub(crate) struct Progress {
    terminal: Term,
    start: Instant,
    next_draw: Duration,
    is_showing: bool,
}

impl Progress {
    pub(crate) fn start() -> Self {
        Self {
            terminal: Term::stderr(),
            start: Instant::now(),
            next_draw: PATIENCE,
            is_showing: false,
        }
    }

    /// Shows the `share` of the work done, from 0 to 1. If that is unknown, a block moves to and fro.
    pub(crate) fn show(&mut self, share: Option<f64>, message: impl FnOnce() -> String) {
        let elapsed = self.start.elapsed();
        if elapsed < self.next_draw || !self.terminal.is_term() {
            return;
        }
        (self.next_draw, self.is_showing) = (elapsed + REDRAW_INTERVAL, true);
        let tick = elapsed.div_duration_f64(REDRAW_INTERVAL) as usize % (2 * BAR_WIDTH);
        let is_filled = |place: usize| match share {
            Some(share) => (place as f64) < share * BAR_WIDTH as f64,
            None => place.abs_diff(tick.abs_diff(BAR_WIDTH)) < 2,
        };
        let bar: String =
            (0..BAR_WIDTH).map(|place| if is_filled(place) { '█' } else { '░' }).collect();
        let percent =
            share.map_or(String::new(), |share| format!(" {:>3.0}%", share.min(1.0) * 100.0));
        let line = format!(
            "{}{percent} {} s  {}",
            style(bar).cyan().for_stderr(),
            elapsed.as_secs(),
            message()
        );
        let width = usize::from(self.terminal.size().1).saturating_sub(1).max(1);
        // A progress line that cannot be written is no reason to stop.
        let _ = self
            .terminal
            .clear_line()
            .and_then(|()| self.terminal.write_str(&truncate_str(&line, width, "…")));
    }

    /// Wipes the line, to make way for a message.
    pub(crate) fn clear(&mut self) {
        if std::mem::take(&mut self.is_showing) {
            let _ = self.terminal.clear_line();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
