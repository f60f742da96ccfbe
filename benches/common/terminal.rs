//! Timing the frames of a program in a pseudo-terminal.
#![allow(clippy::unwrap_used, reason = "a benchmark may fail as a test does")]

#[path = "../../tests/terminal/pty.rs"]
pub mod pty;

use std::time::{Duration, Instant};

use super::ms;
use pty::Pty;

/// A frame is usually taken to be over when nothing more comes for this long.
pub const QUIET: Duration = Duration::from_millis(10);
/// Only a bound on a hang.
pub const PATIENCE: Duration = Duration::from_secs(20);

/// From a key, or a program's start, to the last change that it made on the screen.
pub struct Timing {
    pub began: Instant,
    drawn: Instant,
}

impl Timing {
    pub fn ms(&self) -> f64 {
        ms(self.drawn - self.began)
    }
}

/// Sends a key. Its frame is over once the screen has changed and nothing has come for `quiet`.
pub fn time_key(pty: &mut Pty, key: &str, quiet: Duration) -> Timing {
    settle(pty, Duration::ZERO);
    let pressed = Instant::now();
    pty.send(key);
    time_frame(pty, pressed, quiet)
}

/// Like [`time_key`], for a frame that is on its way. A blank screen does not count as one.
pub fn time_frame(pty: &mut Pty, began: Instant, quiet: Duration) -> Timing {
    let mut shown = pty.screen().contents_formatted();
    let mut drawn = None;
    while let Some(arrived) = pty.read(if drawn.is_some() { quiet } else { PATIENCE }) {
        let now = pty.screen().contents_formatted();
        if now != shown && !pty.screen().contents().trim().is_empty() {
            drawn = Some(arrived);
        }
        shown = now;
    }
    Timing { began, drawn: drawn.expect("the screen never changed") }
}

/// Takes in output until none has come for `quiet`.
pub fn settle(pty: &mut Pty, quiet: Duration) {
    while pty.read(quiet).is_some() {}
}
