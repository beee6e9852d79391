//! Ctrl-C, for the commands that have something to print when they are stopped.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};

/// Keeps Ctrl-C from ending the process. What it returns tells whether that has been pressed.
pub(crate) fn catch() -> Result<impl Fn() -> bool> {
    static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);
    ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
        .context("cannot catch Ctrl-C")?;
    Ok(|| IS_INTERRUPTED.load(Ordering::Relaxed))
}
