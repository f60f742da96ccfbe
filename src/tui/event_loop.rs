//! The one loop: it sleeps on a channel of events, hands each to the screen, and draws.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use super::event::{UiEvent, Waker};
use super::field;
use super::key::Key;
use super::screen::{Flow, Screen};
use super::terminal::{Terminal, TerminalOptions};

pub struct EventLoop {
    sender: Sender<UiEvent>,
    waker: Waker,
    events: Receiver<UiEvent>,
}

impl Default for EventLoop {
    fn default() -> Self {
        let (sender, events) = mpsc::channel();
        Self { waker: Waker::new(sender.clone()), sender, events }
    }
}

impl EventLoop {
    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Shows a screen until it quits, or until the terminal or the system ends the program.
    pub fn run(self, mut screen: impl Screen, options: TerminalOptions) -> io::Result<()> {
        let status = self.play(&mut screen, options);
        let farewell = screen.finish();
        let said = farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}"));
        if let Some(status) = status? {
            // Dropping the screen lets its save reach the disk.
            drop(screen);
            std::process::exit(status);
        }
        said
    }

    /// Gives the exit status if the program was ended from outside.
    fn play(&self, screen: &mut impl Screen, options: TerminalOptions) -> io::Result<Option<i32>> {
        let mut terminal = Terminal::take(options, &self.sender)?;
        let mut flow = Flow::Changed;
        while flow != Flow::Quit {
            let typed_ahead = self.events.try_recv().ok();
            // A click is aimed at a frame, so that frame is drawn first. Keys need not wait for one.
            if flow == Flow::Changed && matches!(typed_ahead, None | Some(UiEvent::Mouse(_))) {
                terminal.draw(|frame| screen.draw(frame))?;
                screen.after_frame();
                flow = Flow::Unchanged;
            }
            let event = typed_ahead.or_else(|| self.wait(screen.tick_interval()));
            flow = flow.max(match event {
                Some(UiEvent::Key(key)) => screen.press(key),
                Some(UiEvent::Mouse(mouse)) => screen.point(mouse),
                Some(UiEvent::Paste(text)) => paste(screen, &text),
                Some(UiEvent::Wake) | None => screen.tick(),
                Some(UiEvent::Redraw) => terminal.start_afresh().map(|()| Flow::Changed)?,
                #[cfg(unix)]
                Some(UiEvent::Suspend) => terminal.suspend().map(|()| Flow::Changed)?,
                Some(UiEvent::Terminate(status)) => return Ok(Some(status)),
            });
        }
        Ok(None)
    }

    /// The next event, or `None` if the time runs out first.
    pub(super) fn wait(&self, limit: Option<Duration>) -> Option<UiEvent> {
        match limit {
            Some(limit) => self.events.recv_timeout(limit).ok(),
            None => self.events.recv().ok(),
        }
    }
}

fn paste(screen: &mut impl Screen, text: &str) -> Flow {
    if let Some(flow) = screen.paste(text) {
        return flow;
    } else if !screen.is_typing() {
        return Flow::Unchanged;
    }
    // One more than fits, so that the GM is told of the limit.
    let keys = text.chars().take(field::LONGEST + 1).map(Key::Char);
    keys.map(|key| screen.press(key)).max().unwrap_or(Flow::Unchanged)
}
