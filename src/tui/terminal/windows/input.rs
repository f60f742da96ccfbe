//! Reading the console on a thread of its own.

use std::sync::mpsc::Sender;
use std::sync::{Mutex, PoisonError};
use std::{io, thread};

use crossterm::event::KeyModifiers;
use crossterm_winapi::{
    Console, EventFlags, Handle, InputRecord, KeyEventRecord, MouseEvent, ScreenBuffer,
};
use ratatui::layout::Position;

use super::keys::{Batch, KeyRecord};
use crate::tui::event::{Gesture, Mouse, UiEvent};
use crate::tui::terminal::FAILURE_STATUS;

/// A read cannot be called off, so one thread reads for as long as the program runs.
static LISTENER: Mutex<Option<Sender<UiEvent>>> = Mutex::new(None);

/// From now on the console's input goes to `events`, and no longer to an earlier listener.
pub fn listen(events: Sender<UiEvent>) -> io::Result<()> {
    let earlier = LISTENER.lock().unwrap_or_else(PoisonError::into_inner).replace(events);
    if earlier.is_none() {
        thread::Builder::new().spawn(|| {
            let _ = read_until_closed();
            send(UiEvent::Terminate(FAILURE_STATUS));
        })?;
    }
    Ok(())
}

fn send(event: UiEvent) {
    if let Some(listener) = &*LISTENER.lock().unwrap_or_else(PoisonError::into_inner) {
        let _ = listener.send(event);
    }
}

fn read_until_closed() -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    let mut is_button_down = false;
    loop {
        let mut batch = Batch::default();
        let mut records = vec![console.read_single_input_event()?];
        loop {
            records.extend(console.read_console_input()?);
            let keys_before = batch.0.len();
            for record in records.drain(..) {
                match record {
                    InputRecord::KeyEvent(key) => batch.0.push(key_record(&key)),
                    InputRecord::MouseEvent(mouse) => {
                        let point = read_mouse(mouse, is_button_down);
                        point.into_iter().map(UiEvent::Mouse).for_each(send);
                        is_button_down = mouse.button_state.left_button();
                    }
                    InputRecord::WindowBufferSizeEvent(_) => send(UiEvent::Redraw),
                    InputRecord::FocusEvent(_) | InputRecord::MenuEvent(_) => {}
                }
            }
            match batch.pause() {
                Some(pause) if batch.0.len() > keys_before => thread::sleep(pause),
                _ => break,
            }
        }
        batch.events(|| clipboard_win::get_clipboard_string().ok()).into_iter().for_each(send);
    }
}

fn key_record(key: &KeyEventRecord) -> KeyRecord {
    KeyRecord {
        is_down: key.key_down,
        virtual_key: key.virtual_key_code,
        unit: key.u_char,
        modifiers: KeyModifiers::from(&key.control_key_state),
    }
}

fn read_mouse(event: MouseEvent, was_button_down: bool) -> Option<Mouse> {
    let buttons = event.button_state;
    let is_click = buttons.left_button() && !was_button_down;
    let gesture = match event.event_flags {
        EventFlags::PressOrRelease | EventFlags::DoubleClick if is_click => Gesture::Click,
        EventFlags::MouseWheeled if buttons.scroll_up() => Gesture::WheelUp,
        EventFlags::MouseWheeled => Gesture::WheelDown,
        _ => return None,
    };
    // Rows are counted from the top of all that has scrolled away.
    let top = ScreenBuffer::current().and_then(|screen| screen.info()).ok()?.terminal_window().top;
    let column = event.mouse_position.x.try_into().ok()?;
    let row = (event.mouse_position.y - top).try_into().ok()?;
    Some(Mouse { gesture, position: Position::new(column, row) })
}
