//! What the event loop needs from anything that takes the whole terminal.

use std::time::Duration;

use ratatui::Frame;

use super::event::Mouse;
use super::key::Key;

pub trait Screen {
    fn draw(&mut self, frame: &mut Frame<'_>);

    /// A frame has reached the terminal: time for what no key should wait for.
    fn after_frame(&mut self) {}

    fn press(&mut self, key: Key) -> Flow;

    /// A click, or a turn of the wheel.
    fn point(&mut self, _: Mouse) -> Flow {
        Flow::Unchanged
    }

    /// Takes a paste whole. With `None` it is left to be typed.
    fn paste(&mut self, _: &str) -> Option<Flow> {
        None
    }

    /// Whether keys are text just now. Elsewhere a paste is dropped, lest it be taken for commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// How long the loop may sleep before it calls [`tick`](Self::tick) unasked.
    fn tick_interval(&self) -> Option<Duration> {
        None
    }

    /// Another thread has woken the loop, or the interval has passed: time to look for news.
    fn tick(&mut self) -> Flow;

    /// The program is about to end. Gives the lines to leave on the terminal.
    fn finish(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// What the loop has to do after an event. The variants are ordered, so `max` combines two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Unchanged,
    Changed,
    Quit,
}

impl Flow {
    pub fn changed_if(has_changed: bool) -> Self {
        if has_changed { Self::Changed } else { Self::Unchanged }
    }
}
