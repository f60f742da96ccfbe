//! The screens: the home screen, the dashboard and the players' view.

mod app;
mod dashboard;
mod field;
mod fit;
mod forecast;
mod home;
mod key;
mod keymap;
mod layers;
mod panes;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod watch;

use std::io;
use std::time::Duration;

use crossterm::event::{self, Event};
use ratatui::Frame;

pub use app::App;
use key::Key;
use terminal::Terminal;
pub use terminal::is_available;
pub use watch::Watch;

/// How soon to look again for work done on another thread.
const BUSY_INTERVAL: Duration = Duration::from_millis(20);

/// Something that takes the whole terminal.
pub trait Screen {
    fn draw(&self, frame: &mut Frame<'_>);

    fn press(&mut self, key: Key) -> Flow;

    /// Whether keys are text just now. Elsewhere a paste is dropped, lest it be taken for commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// How long until [`tick`](Self::tick) is due. With `None` the program sleeps until a key.
    fn patience(&self) -> Option<Duration>;

    fn tick(&mut self) -> Flow;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flow {
    Unchanged,
    Changed,
    Quit,
}

impl Flow {
    fn changed_if(has_changed: bool) -> Self {
        if has_changed { Self::Changed } else { Self::Unchanged }
    }
}

/// Shows a screen until it quits, drawing only when something has changed.
pub fn show(screen: &mut impl Screen, colour: bool) -> io::Result<()> {
    let mut terminal = Terminal::take()?;
    let mut flow = Flow::Changed;
    while flow != Flow::Quit {
        // Keys typed ahead are all handled before the next frame.
        if flow == Flow::Changed && !event::poll(Duration::ZERO)? {
            terminal.draw(|frame| {
                screen.draw(frame);
                if !colour {
                    theme::bleach(frame.buffer_mut());
                }
            })?;
            flow = Flow::Unchanged;
        }
        flow = flow.max(match screen.patience() {
            Some(patience) if !event::poll(patience)? => screen.tick(),
            _ => handle(screen, event::read()?),
        });
    }
    Ok(())
}

fn handle(screen: &mut impl Screen, event: Event) -> Flow {
    let keys: Vec<Key> = match event {
        Event::Key(key) => {
            Key::follows_escape(key).then_some(Key::Esc).into_iter().chain(Key::read(key)).collect()
        }
        Event::Paste(text) if screen.is_typing() => text.chars().map(Key::Char).collect(),
        Event::Resize(..) => return Flow::Changed,
        _ => Vec::new(),
    };
    keys.into_iter().map(|key| screen.press(key)).max().unwrap_or(Flow::Unchanged)
}
