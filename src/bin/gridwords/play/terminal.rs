//! Hearing from the terminal, taking over its screen, and giving it back as it was.
//!
//! One thread waits for keys and another for signals. Both send to the [`Keyboard`]'s channel, so the
//! game can sleep until either has something or its clock ticks.
//!
//! | the game ends by | the terminal is restored by |
//! | --- | --- |
//! | a key, the clock, a signal or an error | dropping the [`FullScreen`] |
//! | a panic, which in a release build drops nothing | the panic hook |

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

use anyhow::{Context, Result};
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{self, DisableBracketedPaste, EnableBracketedPaste, Event};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::key_decoder::{KeyDecoder, LONGEST_GAP};
use super::screen::{Screen, Size, USUAL_SIZE};
use super::state::{Action, Move};

/// A key that is held down does not keep the game open for longer than this.
const LONGEST_DISCARDING: Duration = Duration::from_secs(8);

static IS_FULL_SCREEN: AtomicBool = AtomicBool::new(false);

enum TerminalEvent {
    Action(Action),
    Resize,
    Failure(io::Error),
}

/// The player's keys, for as long as the program runs.
pub(crate) struct Keyboard {
    events: Receiver<TerminalEvent>,
}

impl Keyboard {
    /// Call it only once, since its threads never end.
    pub(crate) fn open() -> Result<Self> {
        let (sender, events) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        // crossterm hears of no resize until it is first asked for an event, so ask before drawing.
        // Ignore a failure, which the thread will meet again.
        let _ = event::poll(Duration::ZERO);
        thread::spawn(move || forward_events(&sender));
        Ok(Self { events })
    }

    /// Waits for the player. `None` if the `timeout` came first, or the terminal was resized.
    pub(super) fn next_action(&self, timeout: Option<Duration>) -> Result<Option<Action>> {
        match self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(TerminalEvent::Action(action)) => Ok(Some(action)),
            Ok(TerminalEvent::Failure(error)) => Err(error).context("cannot read the terminal"),
            Ok(TerminalEvent::Resize) | Err(_) => Ok(None),
        }
    }

    /// Returns once no key has been pressed for as long as `quiet`.
    pub(super) fn discard_keys(&self, quiet: Duration) {
        let start = Instant::now();
        while self.events.recv_timeout(quiet).is_ok() && start.elapsed() < LONGEST_DISCARDING {}
    }
}

/// While it lasts, each key arrives at once and is not echoed.
pub(super) struct RawMode;

impl RawMode {
    pub(super) fn enter() -> Result<Self> {
        terminal::enable_raw_mode().context("cannot take over the terminal")?;
        Ok(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        // Ignore a failure, since the terminal may have gone.
        let _ = terminal::disable_raw_mode();
    }
}

/// While it lasts, the terminal shows the game in place of its ordinary screen.
pub(super) struct FullScreen {
    _raw_mode: RawMode,
}

impl FullScreen {
    pub(super) fn enter() -> Result<Self> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            leave_full_screen();
            let _ = terminal::disable_raw_mode();
            report_panic(panic);
        }));

        let entered = Self { _raw_mode: RawMode::enter()? };
        IS_FULL_SCREEN.store(true, Ordering::Relaxed);
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Ignore a failure: an old Windows console lacks this, and sends pasted text as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        Ok(entered)
    }

    /// Some terminals, such as one on a serial line, do not know their size.
    pub(super) fn size(&self) -> Size {
        match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Size { width: width.into(), height: height.into() },
            _ => USUAL_SIZE,
        }
    }

    /// Each line is written over the old one, all in one write, so that nothing flickers.
    pub(super) fn show(&self, screen: &Screen) -> Result<()> {
        let mut bytes = Vec::new();
        queue!(bytes, Hide)?;
        for (row, line) in screen.lines.iter().enumerate() {
            queue!(bytes, MoveTo(0, row as u16), Print(line), Clear(ClearType::UntilNewLine))?;
        }
        if let Some((row, column)) = screen.cursor {
            queue!(bytes, MoveTo(column as u16, row as u16), Show)?;
        }
        let mut stdout = io::stdout();
        stdout.write_all(&bytes)?;
        Ok(stdout.flush()?)
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        leave_full_screen();
    }
}

/// Does nothing the second time. Failures are ignored, since the terminal may have gone.
fn leave_full_screen() {
    if IS_FULL_SCREEN.swap(false, Ordering::Relaxed) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
    }
}

fn forward_events(sender: &Sender<TerminalEvent>) {
    let mut decoder = KeyDecoder::default();
    loop {
        let forwarded = match read_event(&mut decoder) {
            Ok(Some(event)) => event,
            Ok(None) => continue,
            Err(error) => TerminalEvent::Failure(error),
        };
        if sender.send(forwarded).is_err() {
            return;
        }
    }
}

/// `None` if what happened means nothing to the game, or nothing yet.
fn read_event(decoder: &mut KeyDecoder) -> io::Result<Option<TerminalEvent>> {
    if decoder.is_waiting() && !event::poll(LONGEST_GAP)? {
        return Ok(decoder.time_out().map(TerminalEvent::Action));
    }
    Ok(match event::read()? {
        Event::Key(key) => decoder.decode(key).map(TerminalEvent::Action),
        Event::Paste(text) => Some(TerminalEvent::Action(Action::Play(Move::Paste(text)))),
        Event::Resize(..) => Some(TerminalEvent::Resize),
        _ => None,
    })
}

/// Makes the signals that would kill the program end the game instead.
#[cfg(unix)]
fn forward_signals(sender: Sender<TerminalEvent>) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    use super::state::Ending;

    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        for _ in signals.forever() {
            // Ignore a failure, which means that the game has ended already.
            let _ = sender.send(TerminalEvent::Action(Action::End(Ending::Interrupted)));
        }
    });
    Ok(())
}
