//! Reading the terminal on a thread of its own.

use std::sync::mpsc::Sender;
use std::time::Duration;
use std::{io, thread};

use crossterm::event::{self as raw, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use crate::tui::event::{Gesture, Mouse, UiEvent};
use crate::tui::key::Key;
use crate::tui::terminal::{FAILURE_STATUS, pasted, pressed};

pub fn listen(events: Sender<UiEvent>) -> io::Result<()> {
    // The first poll starts the listening for changes of size, so it comes before the first frame.
    raw::poll(Duration::ZERO)?;
    thread::Builder::new().spawn(move || {
        while let Ok(event) = raw::read() {
            if translate(event).is_some_and(|event| events.send(event).is_err()) {
                return;
            }
        }
        let _ = events.send(UiEvent::Terminate(FAILURE_STATUS));
    })?;
    Ok(())
}

fn translate(event: raw::Event) -> Option<UiEvent> {
    match event {
        raw::Event::Key(key) => Key::read(key).map(pressed),
        raw::Event::Mouse(mouse) => read_mouse(mouse).map(UiEvent::Mouse),
        raw::Event::Paste(text) => Some(pasted(&text)),
        raw::Event::Resize(..) => Some(UiEvent::Redraw),
        raw::Event::FocusGained | raw::Event::FocusLost => None,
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
    use super::*;

    #[test]
    fn a_paste_keeps_its_tabs_and_has_one_kind_of_line_end() {
        let paste = raw::Event::Paste("Волк\t11\rВепрь\t22\r\nВорон\t6\n".into());
        assert_eq!(
            translate(paste),
            Some(UiEvent::Paste("Волк\t11\nВепрь\t22\nВорон\t6\n".into()))
        );
    }
}
