//! A double click opens a window that closes with the program, and takes its last words along.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::{panic, thread};

use crate::text::{Lang, say};
use crate::tui::event::UiEvent;
use crate::tui::key::Key;
use crate::tui::terminal::is_available;

/// When this is dropped, and after a panic, whatever has been printed stays until Enter.
pub struct OwnWindow(Lang);

impl OwnWindow {
    /// `None` unless the program was started as Explorer does it: in a blank window, with no
    /// arguments but the files that were dropped on it.
    pub fn claim(arguments: &[OsString], lang: Lang) -> Option<Self> {
        let has_only_files = arguments.iter().skip(1).all(|it| Path::new(it).exists());
        if !(has_only_files && is_available() && is_blank()) {
            return None;
        }
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            report(panic);
            wait_for_enter(lang);
        }));
        Some(Self(lang))
    }
}

impl Drop for OwnWindow {
    fn drop(&mut self) {
        if !thread::panicking() && !is_blank() {
            wait_for_enter(self.0);
        }
    }
}

fn is_blank() -> bool {
    crossterm::cursor::position().is_ok_and(|position| position == (0, 0))
}

fn wait_for_enter(lang: Lang) {
    let _ = writeln!(io::stderr(), "\n{}", say!(lang, "call-press-enter"));
    let (sender, events) = mpsc::channel();
    if super::listen(sender).is_ok() {
        events.iter().find(|it| matches!(it, UiEvent::Key(Key::Enter) | UiEvent::Terminate(_)));
    }
}
