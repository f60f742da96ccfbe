//! Keys, and reading them by position whatever the layout.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::engine::FighterId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The same keys in the two layouts.
const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюё";
const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";

/// Fighters' labels. `q` and `u` stay free, to quit and to back out of a picker.
const LABELS: &str = "1234567890abcdefghijklmnoprstvwxyz";

impl Key {
    /// `None` for a release, and for keys that mean nothing here.
    pub fn read(event: KeyEvent) -> Option<Self> {
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        Some(match event.code {
            _ if event.is_release() => return None,
            // Some terminals send these for Backspace and Enter.
            KeyCode::Char('h') if held == KeyModifiers::CONTROL => Self::Backspace,
            KeyCode::Char('j') if held == KeyModifiers::CONTROL => Self::Enter,
            KeyCode::Char(c) if held == KeyModifiers::CONTROL => Self::Ctrl(position(c)),
            KeyCode::Char(c) => Self::Char(c),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Esc,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            _ => return None,
        })
    }

    /// Whether Esc came just before it: typed quickly, the two reach us as one Alt key.
    pub fn follows_escape(event: KeyEvent) -> bool {
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        cfg!(unix) && held == KeyModifiers::ALT
    }

    /// As a command key: in the English layout, without Caps Lock.
    pub fn by_position(self) -> Self {
        match self {
            Self::Char('ж' | 'Ж' | ';') => Self::Char(':'),
            Self::Char(',') => Self::Char('?'),
            Self::Char('.') => Self::Char('/'),
            Self::Char(c) => Self::Char(position(c)),
            other => other,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Char(' ') => "␣",
            Self::Char(c) => return c.to_string(),
            Self::Ctrl(c) => return format!("Ctrl+{}", c.to_ascii_uppercase()),
            Self::Enter => "⏎",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift+Tab",
            Self::Backspace => "Backspace",
            Self::Delete => "Del",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
        }
        .to_owned()
    }

    /// The fighter whom this key would label, if there were that many.
    pub fn labelled(self) -> Option<FighterId> {
        let Self::Char(c) = self.by_position() else { return None };
        LABELS.find(c).map(FighterId::from)
    }
}

/// A fighter's one-key label, for as long as labels last.
pub fn label(who: FighterId) -> Option<char> {
    LABELS.chars().nth(who.into())
}

fn translate(c: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|(own, _)| *own == c).map(|(_, other)| other)
}

fn position(c: char) -> char {
    let c = c.to_lowercase().next().unwrap_or(c);
    translate(c, RUSSIAN, ENGLISH).unwrap_or(c)
}

/// What the same keys would have typed in the other layout.
pub fn in_other_layout(text: &str) -> String {
    let other = |c| translate(c, RUSSIAN, ENGLISH).or_else(|| translate(c, ENGLISH, RUSSIAN));
    text.to_lowercase().chars().map(|c| other(c).unwrap_or(c)).collect()
}
