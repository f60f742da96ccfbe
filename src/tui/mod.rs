//! The screens: the home screen, the dashboard and the players' view.

mod app;
mod canvas;
#[cfg(windows)]
mod console;
mod dashboard;
mod field;
mod forecast;
mod home;
mod key;
mod keymap;
mod layers;
mod opening;
mod painter;
mod panes;
mod split;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod watch;

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crossterm::event::{self, Event};

pub use app::App;
use canvas::Canvas;
use key::Key;
use terminal::Terminal;
pub use terminal::is_available;
pub use watch::Watch;

/// How soon to look again for work done on another thread.
const BUSY_INTERVAL: Duration = Duration::from_millis(20);

/// Something that takes the whole terminal.
pub trait Screen {
    fn draw(&self, canvas: &mut Canvas);

    fn press(&mut self, key: Key) -> Flow;

    /// Whether keys are text just now. Elsewhere a paste is dropped, lest it be taken for commands.
    fn is_typing(&self) -> bool {
        false
    }

    /// How long until [`tick`](Self::tick) is due. With `None` the program sleeps until a key.
    fn patience(&self) -> Option<Duration>;

    fn tick(&mut self) -> Flow;

    /// The program is about to end. Gives the lines to leave on the terminal.
    fn finish(&mut self) -> Vec<String> {
        Vec::new()
    }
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

/// Shows a screen until it quits, or until the terminal or the system ends the program.
pub fn show(screen: impl Screen + Send + 'static, colour: bool) -> io::Result<()> {
    let screen = Arc::new(Mutex::new(screen));
    let played = play(&screen, colour);
    let farewell = lock(&screen).finish();
    played.and(farewell.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")))
}

/// Draws only when something has changed. The screen is never locked while a key is awaited.
fn play(screen: &Arc<Mutex<impl Screen + Send + 'static>>, colour: bool) -> io::Result<()> {
    let draw = |canvas: &mut Canvas| lock(screen).draw(canvas);
    let (mut terminal, shared) = (Terminal::take(colour)?, Arc::clone(screen));
    terminal.painter.paint(draw)?;
    terminal.guard(move || lock(&shared).finish())?;
    let mut flow = Flow::Unchanged;
    while flow != Flow::Quit {
        // Keys typed ahead are all handled before the next frame.
        if flow == Flow::Changed && !event::poll(Duration::ZERO)? {
            terminal.painter.paint(draw)?;
            flow = Flow::Unchanged;
        }
        let patience = lock(screen).patience();
        let event = match patience {
            Some(patience) if !event::poll(patience)? => None,
            _ => Some(event::read()?),
        };
        let screen = &mut *lock(screen);
        flow = flow.max(match event {
            Some(Event::Resize(..)) => {
                terminal.start_afresh()?;
                Flow::Changed
            }
            Some(event) => handle(screen, event),
            None => screen.tick(),
        });
    }
    Ok(())
}

fn lock<T>(screen: &Mutex<T>) -> MutexGuard<'_, T> {
    screen.lock().unwrap_or_else(PoisonError::into_inner)
}

fn handle(screen: &mut impl Screen, event: Event) -> Flow {
    let keys: Vec<Key> = match event {
        Event::Key(key) => {
            Key::follows_escape(key).then_some(Key::Esc).into_iter().chain(Key::read(key)).collect()
        }
        Event::Paste(text) if screen.is_typing() => {
            text.chars().take(field::LONGEST).map(Key::Char).collect()
        }

        _ => Vec::new(),
    };
    keys.into_iter().map(|key| screen.press(key)).max().unwrap_or(Flow::Unchanged)
}
