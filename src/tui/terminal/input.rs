//! Reading the terminal on a thread of its own.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self as raw, KeyCode, KeyEvent, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::event::{Gesture, Mouse, UiEvent};
use crate::tui::key::Key;

const FAILURE_STATUS: i32 = 1;

pub fn listen(events: Sender<UiEvent>) -> io::Result<()> {
    // The first poll starts the listening for changes of size, so it comes before the first frame.
    raw::poll(Duration::ZERO)?;
    thread::Builder::new().spawn(move || {
        let mut translator = InputTranslator::default();
        while let Ok(event) = raw::read() {
            if translator.translate(event).is_some_and(|event| events.send(event).is_err()) {
                return;
            }
        }
        let _ = events.send(UiEvent::Terminate(FAILURE_STATUS));
    })?;
    Ok(())
}

#[derive(Default)]
struct InputTranslator {
    /// The characters beyond ASCII whose keys are down, in lower case.
    held: Vec<char>,
}

impl InputTranslator {
    fn translate(&mut self, event: raw::Event) -> Option<UiEvent> {
        match event {
            raw::Event::Key(key) => match self.key(key)? {
                Key::Ctrl('l') => Some(UiEvent::Redraw),
                key => Some(UiEvent::Key(key)),
            },
            raw::Event::Mouse(mouse) => read_mouse(mouse).map(UiEvent::Mouse),
            raw::Event::Paste(text) => Some(UiEvent::Paste(text)),
            raw::Event::Resize(..) => Some(UiEvent::Redraw),
            raw::Event::FocusGained | raw::Event::FocusLost => None,
        }
    }

    /// Windows reports releases too. A character typed by its Alt code is a release with no press.
    fn key(&mut self, event: KeyEvent) -> Option<Key> {
        if let KeyCode::Char(c @ '\u{80}'..) = event.code {
            let letter = c.to_lowercase().next().unwrap_or(c);
            let was_held = self.held.contains(&letter);
            self.held.retain(|held| *held != letter);
            if !event.is_release() {
                self.held.push(letter);
            } else if !was_held {
                return Some(Key::Char(c));
            }
        }
        Key::read(event)
    }
}

fn read_mouse(event: MouseEvent) -> Option<Mouse> {
    let gesture = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Gesture::Click,
        MouseEventKind::ScrollUp => Gesture::WheelUp,
        MouseEventKind::ScrollDown => Gesture::WheelDown,
        _ => return None,
    };
    Some(Mouse { gesture, position: Position::new(event.column, event.row) })
}

#[cfg(test)]
mod tests {
    use crossterm::event::KeyEventKind::{Press, Release};
    use crossterm::event::KeyModifiers;

    use super::*;

    #[test]
    fn an_alt_code_is_kept_and_an_ordinary_release_is_not() {
        let mut translator = InputTranslator::default();
        let events = [('Ж', Press), ('ж', Release), ('!', Press), ('1', Release), ('é', Release)];
        let keys = events.into_iter().filter_map(|(c, kind)| {
            translator.key(KeyEvent::new_with_kind(KeyCode::Char(c), KeyModifiers::NONE, kind))
        });
        assert_eq!(keys.collect::<Vec<_>>(), ['Ж', '!', 'é'].map(Key::Char));
    }
}
