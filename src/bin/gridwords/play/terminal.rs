//! [`Terminal`]: taking over the terminal, hearing from it, and giving it back as it was.
//!
//! One thread waits for keys and another for signals. Both send to one channel, so the game can
//! sleep until either has something or its clock ticks.
//!
//! | the game ends by | the terminal is restored by |
//! | --- | --- |
//! | a key, the clock, a signal or an error | dropping the `Terminal` |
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

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

enum TerminalEvent {
    Action(Action),
    Resize,
    Failure(io::Error),
}

pub(super) struct Terminal {
    events: Receiver<TerminalEvent>,
    /// What is on the screen now, so that only the lines that change are written again.
    lines: Vec<String>,
}

impl Terminal {
    pub(super) fn open() -> Result<Self> {
        let (sender, events) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));

        terminal::enable_raw_mode().context("cannot take over the terminal")?;
        IS_TAKEN_OVER.store(true, Ordering::Relaxed);
        let opened = Self { events, lines: Vec::new() };
        execute!(io::stdout(), EnterAlternateScreen)?;
        // Ignore a failure: an old Windows console lacks this, and sends pasted text as keys.
        let _ = execute!(io::stdout(), EnableBracketedPaste);
        thread::spawn(move || forward_events(&sender));
        Ok(opened)
    }

    /// Some terminals, such as one on a serial line, do not know their size.
    pub(super) fn size(&self) -> Size {
        match terminal::size() {
            Ok((width @ 1.., height @ 1..)) => Size { width: width.into(), height: height.into() },
            _ => USUAL_SIZE,
        }
    }

    pub(super) fn show(&mut self, screen: Screen) -> Result<()> {
        // One write for the whole screen keeps it from flickering.
        let mut bytes = Vec::new();
        queue!(bytes, Hide)?;
        for (row, line) in screen.lines.iter().enumerate() {
            if self.lines.get(row) != Some(line) {
                queue!(bytes, MoveTo(0, row as u16), Clear(ClearType::CurrentLine), Print(line))?;
            }
        }
        if let Some((row, column)) = screen.cursor {
            queue!(bytes, MoveTo(column as u16, row as u16), Show)?;
        }
        self.lines = screen.lines;

        let mut stdout = io::stdout();
        stdout.write_all(&bytes)?;
        Ok(stdout.flush()?)
    }

    /// Waits for the player. `None` if the `timeout` came first, or the terminal was resized.
    pub(super) fn next_action(&mut self, timeout: Option<Duration>) -> Result<Option<Action>> {
        match self.events.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(TerminalEvent::Action(action)) => Ok(Some(action)),
            Ok(TerminalEvent::Resize) => {
                // The terminal may have moved or cut any line, so none can be kept.
                self.lines.clear();
                Ok(None)
            }
            Ok(TerminalEvent::Failure(error)) => Err(error).context("cannot read the terminal"),
            Err(_) => Ok(None),
        }
    }

    /// Returns once no key has been pressed for as long as `quiet`.
    pub(super) fn discard_keys(&self, quiet: Duration) {
        let start = Instant::now();
        while self.events.recv_timeout(quiet).is_ok() && start.elapsed() < LONGEST_DISCARDING {}
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        restore();
    }
}

/// Does nothing the second time. Failures are ignored, since the terminal may have gone.
fn restore() {
    if IS_TAKEN_OVER.swap(false, Ordering::Relaxed) {
        let _ = execute!(io::stdout(), DisableBracketedPaste);
        let _ = execute!(io::stdout(), LeaveAlternateScreen, Show);
        let _ = terminal::disable_raw_mode();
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
