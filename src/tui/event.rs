//! Everything that can wake the program, and the handle by which other threads do so.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;

use ratatui::layout::Position;

use super::key::Key;

#[derive(Debug, PartialEq)]
pub enum UiEvent {
    Key(Key),
    Mouse(Mouse),
    Paste(String),
    /// The terminal's size has changed, or what it shows can no longer be trusted.
    Redraw,
    /// Another thread has news for the screen.
    Wake,
    /// The shell asks the program to step aside until `fg`.
    #[cfg(unix)]
    Suspend,
    /// A signal, or the terminal's closing, ends the program with this status.
    Terminate(i32),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mouse {
    pub gesture: Gesture,
    pub position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Click,
    WheelUp,
    WheelDown,
}

/// Lets any thread tell the screen that there is something new to look at.
#[derive(Clone)]
pub struct Waker {
    sender: Sender<UiEvent>,
    /// Held by the one piece of [heavy work](Self::spawn_in_turn) that is running.
    turn: Arc<Mutex<()>>,
}

/// Work under way on another thread, which wakes the screen when it is done.
pub struct Task<T>(Receiver<T>);

impl Waker {
    pub(super) fn new(sender: Sender<UiEvent>) -> Self {
        Self { sender, turn: Arc::default() }
    }

    /// Has the loop call [`Screen::tick`](super::Screen::tick).
    pub fn wake(&self) {
        // With the loop gone there is nobody left to tell.
        let _ = self.sender.send(UiEvent::Wake);
    }

    /// Has the loop draw the screen again.
    pub fn redraw(&self) {
        let _ = self.sender.send(UiEvent::Redraw);
    }

    /// If the system has no thread to spare, the task never finishes.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Task<T> {
        let (sender, result) = mpsc::channel();
        let waker = self.clone();
        let _ = thread::Builder::new().spawn(move || {
            if sender.send(work()).is_ok() {
                waker.wake();
            }
        });
        Task(result)
    }

    /// For heavy work, which is done one piece at a time, so that quick keys cannot start enough of
    /// it to leave no core for the next key.
    pub fn spawn_in_turn<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let turn = Arc::clone(&self.turn);
        self.spawn(move || {
            let _turn = turn.lock();
            work()
        })
    }
}

impl<T> Task<T> {
    /// Blocks until the work is done. `None` if it never will be.
    pub fn wait(self) -> Option<T> {
        self.0.recv().ok()
    }

    /// The result, the first time that it is asked for once the work is done.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}
