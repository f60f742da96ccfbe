//! A line of text being typed.

use tui_input::{Input, InputRequest};

use super::key::Key;
use crate::names::plain_char;

/// In characters: some two pages of prose.
pub const LONGEST: usize = 5_000;

#[derive(Clone, Default)]
pub struct Field(Input);

impl Field {
    pub fn with(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn is_full(&self) -> bool {
        self.text().chars().count() >= LONGEST
    }

    pub fn split_at_cursor(&self) -> (&str, &str) {
        let cursor = self.text().char_indices().nth(self.0.cursor());
        self.text().split_at(cursor.map_or(self.text().len(), |(at, _)| at))
    }

    /// Tells whether the text has changed.
    pub fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if !self.is_full() => plain_char(c).map(InputRequest::InsertChar),
            Key::Backspace => Some(InputRequest::DeletePrevChar),
            Key::Delete => Some(InputRequest::DeleteNextChar),
            Key::Left => Some(InputRequest::GoToPrevChar),
            Key::Right => Some(InputRequest::GoToNextChar),
            Key::Home | Key::Ctrl('a') => Some(InputRequest::GoToStart),
            Key::End | Key::Ctrl('e') => Some(InputRequest::GoToEnd),
            Key::WordLeft => Some(InputRequest::GoToPrevWord),
            Key::WordRight => Some(InputRequest::GoToNextWord),
            Key::WordDelete => Some(InputRequest::DeleteNextWord),
            Key::WordBackspace | Key::Ctrl('w') => Some(InputRequest::DeletePrevWord),
            Key::Ctrl('u') => Some(InputRequest::DeleteLine),
            _ => None,
        };
        request.and_then(|request| self.0.handle(request)).is_some_and(|change| change.value)
    }
}
