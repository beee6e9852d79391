//! [`Clock`]: a countdown that can be stopped.

use std::time::Duration;

/// A countdown, which starts stopped.
///
/// WebAssembly has no `Instant`, so the caller gives the time: `now` is how long it has been since
/// any fixed moment.
///
/// ```
/// # use std::time::Duration;
/// # use gridwords::play::Clock;
/// let mut clock = Clock::new(Some(Duration::from_secs(180)));
/// clock.start(Duration::from_secs(5));
/// assert_eq!(clock.seconds_left(Duration::from_secs(25)), Some(160));
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    limit: Option<Duration>,
    /// The time used before it last started.
    used: Duration,
    running_since: Option<Duration>,
}

impl Clock {
    /// With no `limit`, the time is never up.
    pub fn new(limit: Option<Duration>) -> Self {
        Self { limit, used: Duration::ZERO, running_since: None }
    }

    /// Whether the game is timed.
    pub fn has_limit(&self) -> bool {
        self.limit.is_some()
    }

    /// Starts it, unless it is running.
    pub fn start(&mut self, now: Duration) {
        self.running_since.get_or_insert(now);
    }

    /// Stops it, and keeps the time that is left.
    pub fn stop(&mut self, now: Duration) {
        if let Some(since) = self.running_since.take() {
            self.used += now.saturating_sub(since);
        }
    }

    /// The seconds to show. They are rounded up, so that 0 means that the time is up.
    pub fn seconds_left(&self, now: Duration) -> Option<u64> {
        let left = self.left(now)?;
        Some(if left.subsec_nanos() == 0 { left.as_secs() } else { left.as_secs() + 1 })
    }

    /// Whether no time is left.
    pub fn is_up(&self, now: Duration) -> bool {
        self.left(now) == Some(Duration::ZERO)
    }

    /// How long it is until the seconds shown will change. `None` if it is stopped or has no limit.
    pub fn until_next_second(&self, now: Duration) -> Option<Duration> {
        self.running_since?;
        match self.left(now)?.subsec_nanos() {
            0 => Some(Duration::from_secs(1)),
            nanoseconds => Some(Duration::from_nanos(nanoseconds.into())),
        }
    }

    fn left(&self, now: Duration) -> Option<Duration> {
        let running_for = now.saturating_sub(self.running_since.unwrap_or(now));
        Some(self.limit?.saturating_sub(self.used + running_for))
    }
}
