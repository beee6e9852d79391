//! The progress line on standard error.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// A run shorter than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

/// Shown only on a terminal and once a run proves long, and wiped when dropped.
pub(crate) struct Progress {
    pub(crate) bar: ProgressBar,
    is_due: bool,
}

impl Progress {
    /// A bar that fills at `length`, or a spinner if that is not known.
    pub(crate) fn new(length: Option<u64>) -> Self {
        let template = match length {
            Some(_) => "{bar:24.cyan} {percent:>3}%  {wide_msg}",
            None => "{spinner} {elapsed}  {wide_msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        let bar = ProgressBar::with_draw_target(length, ProgressDrawTarget::hidden());
        Self { bar: bar.with_style(style), is_due: false }
    }

    pub(crate) fn show(&mut self, message: String) {
        if !self.is_due && self.bar.elapsed() > PATIENCE {
            self.is_due = true;
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.set_message(message);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
