//! Signals, and the terminal's closing, as events.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, process, thread};

use rustix::event::{PollFd, PollFlags, poll};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::iterator::Signals;

use crate::tui::event::UiEvent;
use crate::tui::terminal::restore;

/// How long the loop has to end the program in good order, before it is ended regardless.
const GRACE: Duration = Duration::from_secs(5);
/// For the other thread to take a key that has woken this one.
const TIME_TO_READ: Duration = Duration::from_millis(100);
const TIME_TO_RESTORE: Duration = Duration::from_millis(200);

pub fn listen(events: &Sender<UiEvent>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let sender = events.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(match signal {
                SIGTSTP => UiEvent::Suspend,
                SIGCONT => UiEvent::Redraw,
                _ => terminate(signal, &sender),
            });
        }
    })?;

    // A terminal that is not the controlling one sends no signal when it closes, and crossterm's
    // reader spins on it for ever.
    let sender = events.clone();
    thread::Builder::new().spawn(move || {
        let input = io::stdin();
        // macOS reports a hang-up only if asked for one, and returns with nothing at each key.
        let mut watched = [PollFd::new(&input, PollFlags::HUP)];
        while matches!(poll(&mut watched, None), Ok(0) | Err(rustix::io::Errno::INTR)) {
            thread::sleep(TIME_TO_READ);
        }
        if watched[0].revents().contains(PollFlags::HUP) {
            terminate(SIGHUP, &sender);
        }
    })?;
    Ok(())
}

/// Stops the process, as an unhandled SIGTSTP would.
pub fn stop() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(SIGTSTP)
}

fn terminate(signal: i32, events: &Sender<UiEvent>) -> ! {
    let status = 128 + signal;
    let _ = events.send(UiEvent::Terminate(status));
    thread::sleep(GRACE);
    // A terminal that has stopped reading would block this write too, so it is not waited for.
    let _ = thread::Builder::new().spawn(restore);
    thread::sleep(TIME_TO_RESTORE);
    process::exit(status)
}
