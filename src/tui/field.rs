//! A line of text being typed, and finding names by it.

use tui_input::{Input, InputRequest};

use super::key::{Key, in_other_layout};
use crate::names::{key, plain_char};

/// In bytes.
pub const LONGEST: usize = 2_000;

#[derive(Clone, Default)]
pub struct Field(Input);

impl Field {
    pub fn with(text: String) -> Self {
        Self(Input::new(text))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn before_cursor(&self) -> String {
        self.text().chars().take(self.0.cursor()).collect()
    }

    /// Tells whether the text has changed.
    pub fn edit(&mut self, key: Key) -> bool {
        let request = match key {
            Key::Char(c) if self.text().len() < LONGEST => {
                plain_char(c).map(InputRequest::InsertChar)
            }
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

/// Those whose name is the query, then begins with it, then holds it. If there are none, those
/// that would begin with it had the other layout been on.
pub fn matching<T>(query: &str, named: impl IntoIterator<Item = (String, T)>) -> Vec<T> {
    let (wanted, mistyped) = (key(query), key(&in_other_layout(query)));
    let rank = |name: &str| {
        let name = key(name);
        [
            name == wanted,
            name.starts_with(&wanted),
            name.contains(&wanted),
            name.starts_with(&mistyped),
        ]
        .iter()
        .position(|fits| *fits)
    };
    let mut ranked: Vec<_> =
        named.into_iter().filter_map(|(name, item)| Some((rank(&name)?, item))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    let has_direct = ranked.first().is_some_and(|(rank, _)| *rank < 3);
    ranked.into_iter().filter(|(rank, _)| *rank < 3 || !has_direct).map(|(_, item)| item).collect()
}
