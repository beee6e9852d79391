//! The progress line on standard error.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const WHOLE: f64 = 1000.0;

/// Shown only on a terminal that can redraw a line, once a run proves long, and wiped when dropped.
pub(crate) struct Progress {
    bar: Option<ProgressBar>,
    start: Instant,
    next_draw: Duration,
}

impl Progress {
    pub(crate) fn start() -> Self {
        Self { bar: None, start: Instant::now(), next_draw: PATIENCE }
    }

    /// Shows the `share` of the work done, from 0 to 1, or a spinner if that is unknown.
    pub(crate) fn show(&mut self, share: Option<f64>, message: impl FnOnce() -> String) {
        let elapsed = self.start.elapsed();
        if elapsed < self.next_draw {
            return;
        }
        self.next_draw = elapsed + REDRAW_INTERVAL;
        let bar = self.bar.get_or_insert_with(|| {
            let gauge =
                if share.is_some() { "{bar:20.cyan} {percent:>3}%" } else { "{spinner:.cyan}" };
            let style = ProgressStyle::with_template(&format!("{gauge} {{elapsed}}  {{wide_msg}}"));
            let bar = ProgressBar::new(WHOLE as u64)
                .with_elapsed(elapsed)
                .with_finish(ProgressFinish::AndClear);
            bar.with_style(style.expect("the template is sound"))
        });
        if !bar.is_hidden() {
            bar.set_message(message());
            bar.set_position((share.unwrap_or(0.0) * WHOLE) as u64);
        }
    }

    /// Wipes the line, to make way for a message.
    pub(crate) fn clear(&mut self) {
        self.bar = None;
    }
}
