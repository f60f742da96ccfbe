//! From a console's key records to keys and pastes.
//!
//! A console marks no paste. It writes a press and a release for each character, all at once, as
//! no hand can. So characters that arrive together in that way are one paste.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::tui::event::UiEvent;
use crate::tui::key::Key;
use crate::tui::terminal::{pasted, pressed};

/// Windows Terminal writes a line and its end separately. This is too short for a second key.
const PAUSE_AFTER_ONE: Duration = Duration::from_millis(5);
/// A long paste comes in pieces, between which a busy computer may stall.
const PAUSE_IN_PASTE: Duration = Duration::from_millis(80);

/// Windows' numbers for keys, which do not depend on the layout.
pub mod virtual_key {
    pub const BACK: u16 = 0x08;
    pub const TAB: u16 = 0x09;
    pub const RETURN: u16 = 0x0d;
    pub const ALT: u16 = 0x12;
    pub const ESCAPE: u16 = 0x1b;
    pub const PAGE_UP: u16 = 0x21;
    pub const PAGE_DOWN: u16 = 0x22;
    pub const END: u16 = 0x23;
    pub const HOME: u16 = 0x24;
    pub const LEFT: u16 = 0x25;
    pub const UP: u16 = 0x26;
    pub const RIGHT: u16 = 0x27;
    pub const DOWN: u16 = 0x28;
    pub const INSERT: u16 = 0x2d;
    pub const DELETE: u16 = 0x2e;
    pub const A: u16 = 0x41;
    pub const Z: u16 = 0x5a;
    pub const F1: u16 = 0x70;
    pub const F24: u16 = 0x87;
}

/// The parts of a `KEY_EVENT_RECORD` that matter here.
#[derive(Clone, Copy, PartialEq)]
pub struct KeyRecord {
    pub is_down: bool,
    pub virtual_key: u16,
    /// What the key types, in UTF-16, or 0.
    pub unit: u16,
    pub modifiers: KeyModifiers,
}

/// Records that arrived together.
#[derive(Default)]
pub struct Batch(pub Vec<KeyRecord>);

/// A record that means something.
#[derive(Clone, Copy)]
struct Stroke {
    record: KeyRecord,
    /// The console made it from text.
    is_text: bool,
}

impl Batch {
    /// How long to wait for the rest of what may be a paste. A key under a finger is not waited for.
    pub fn pause(&self) -> Option<Duration> {
        match self.strokes().filter(|stroke| stroke.is_text).take(2).count() {
            0 => None,
            1 => Some(PAUSE_AFTER_ONE),
            _ => Some(PAUSE_IN_PASTE),
        }
    }

    /// `clipboard` is read for a paste key, which the old console leaves to the program.
    pub fn events(&self, clipboard: impl Fn() -> Option<String>) -> Vec<UiEvent> {
        let strokes: Vec<_> = self.strokes().collect();
        let runs = strokes.chunk_by(|one, next| one.is_text && next.is_text);
        runs.filter_map(|run| match run {
            [Stroke { record, .. }] if record.is_paste_key() => clipboard().as_deref().map(pasted),
            // Some terminals send every key as text, so one character alone is a key.
            [Stroke { record, .. }] if record.is_down => record.key().map(pressed),
            text => {
                let units: Vec<_> = text.iter().map(|stroke| stroke.record.unit).collect();
                Some(pasted(&String::from_utf16_lossy(&units)))
            }
        })
        .collect()
    }

    fn strokes(&self) -> impl Iterator<Item = Stroke> {
        self.0.iter().enumerate().filter_map(|(place, &record)| {
            let is_released =
                self.0.get(place + 1) == Some(&KeyRecord { is_down: false, ..record });
            let is_text = record.unit != 0
                && match record.is_down {
                    true => is_released || record.character().is_none(),
                    // The character of an Alt code comes with the release of Alt.
                    false => record.virtual_key == virtual_key::ALT,
                };
            let is_key = record.key().is_some() || record.is_paste_key();
            (is_text || is_key).then_some(Stroke { record, is_text })
        })
    }
}

impl KeyRecord {
    /// `None` for a half of an emoji.
    fn character(self) -> Option<char> {
        char::from_u32(self.unit.into())
    }

    fn is_paste_key(self) -> bool {
        let is_insert = self.is_down && self.virtual_key == virtual_key::INSERT;
        self.key() == Some(Key::Ctrl('v')) || (is_insert && self.modifiers == KeyModifiers::SHIFT)
    }

    fn key(self) -> Option<Key> {
        use virtual_key::*;
        // AltGr is reported as Ctrl with Alt.
        let is_ctrl = self.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let code = match self.virtual_key {
            _ if !self.is_down => return None,
            BACK => KeyCode::Backspace,
            TAB if self.modifiers.contains(KeyModifiers::SHIFT) => KeyCode::BackTab,
            TAB => KeyCode::Tab,
            RETURN => KeyCode::Enter,
            ESCAPE => KeyCode::Esc,
            PAGE_UP => KeyCode::PageUp,
            PAGE_DOWN => KeyCode::PageDown,
            END => KeyCode::End,
            HOME => KeyCode::Home,
            LEFT => KeyCode::Left,
            UP => KeyCode::Up,
            RIGHT => KeyCode::Right,
            DOWN => KeyCode::Down,
            DELETE => KeyCode::Delete,
            number @ F1..=F24 => KeyCode::F((number - F1 + 1) as u8),
            letter @ A..=Z if is_ctrl => KeyCode::Char(char::from((letter - A) as u8 + b'a')),
            _ => KeyCode::Char(self.character().filter(|c| !c.is_control())?),
        };
        Key::read(KeyEvent::new(code, self.modifiers))
    }
}
