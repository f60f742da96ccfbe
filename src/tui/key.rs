//! Keys, and reading them by position whatever the layout.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    F(u8),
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
    /// With Alt or Ctrl, the keys that edit text go by whole words.
    WordLeft,
    WordRight,
    WordBackspace,
    WordDelete,
}

/// The same keys in the two layouts.
pub const RUSSIAN: &str = "йцукенгшщзхъфывапролджэячсмитьбюё";
pub const ENGLISH: &str = "qwertyuiop[]asdfghjkl;'zxcvbnm,.`";

/// The letters of the Ukrainian and Belarusian layouts that Russian has not. `і` is on one key in the
/// first and on another in the second.
const NEIGHBOURS: [(char, char); 6] =
    [('і', 's'), ('і', 'b'), ('ї', ']'), ('є', '\''), ('ґ', '\\'), ('ў', 'o')];

/// The same shapes in the two alphabets.
const CYRILLIC_TWINS: &str = "аекорсух";
const LATIN_TWINS: &str = "aekopcyx";

impl Key {
    /// `None` for a release, and for keys that mean nothing here.
    pub fn read(event: KeyEvent) -> Option<Self> {
        let held = event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let is_alt = held == KeyModifiers::ALT;
        Some(match event.code {
            _ if event.is_release() => return None,
            KeyCode::Left if !held.is_empty() => Self::WordLeft,
            KeyCode::Right if !held.is_empty() => Self::WordRight,
            KeyCode::Backspace if !held.is_empty() => Self::WordBackspace,
            KeyCode::Delete if !held.is_empty() => Self::WordDelete,
            // A Mac's terminal sends these for Option with an arrow.
            KeyCode::Char(c) if is_alt && position(c) == 'b' => Self::WordLeft,
            KeyCode::Char(c) if is_alt && position(c) == 'f' => Self::WordRight,
            _ if is_alt => return None,
            // Some terminals send these for Backspace and Enter.
            KeyCode::Char('h') if held == KeyModifiers::CONTROL => Self::Backspace,
            KeyCode::Char('j') if held == KeyModifiers::CONTROL => Self::Enter,
            KeyCode::Char(c) if held == KeyModifiers::CONTROL => Self::Ctrl(position(c)),
            KeyCode::Char(c) => Self::Char(c),
            KeyCode::F(number) => Self::F(number),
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
            Self::Char(' ') => "Space",
            Self::Char(c) => return c.to_string(),
            Self::Ctrl(c) => return format!("Ctrl+{}", c.to_ascii_uppercase()),
            Self::F(number) => return format!("F{number}"),
            Self::Enter => "Enter",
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
            Self::WordLeft => "Alt+←",
            Self::WordRight => "Alt+→",
            Self::WordBackspace => "Alt+Backspace",
            Self::WordDelete => "Alt+Del",
        }
        .to_owned()
    }
}

fn translate(c: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|(own, _)| *own == c).map(|(_, other)| other)
}

/// What the keys that can type this character would type in the English layout.
pub fn positions(c: char) -> impl Iterator<Item = char> {
    let c = c.to_lowercase().next().unwrap_or(c);
    let neighbours = NEIGHBOURS.into_iter().filter(move |(own, _)| *own == c);
    neighbours.map(|(_, position)| position).chain([translate(c, RUSSIAN, ENGLISH).unwrap_or(c)])
}

/// The likeliest of its [`positions`].
pub fn position(c: char) -> char {
    positions(c).next().unwrap_or(c)
}

/// The letter of the other alphabet that looks like this one.
pub fn lookalike(c: char) -> Option<char> {
    let c = c.to_lowercase().next()?;
    translate(c, CYRILLIC_TWINS, LATIN_TWINS).or_else(|| translate(c, LATIN_TWINS, CYRILLIC_TWINS))
}

/// What the same keys would have typed in the other layout.
pub fn in_other_layout(text: &str) -> String {
    let other = |c| translate(c, RUSSIAN, ENGLISH).or_else(|| translate(c, ENGLISH, RUSSIAN));
    text.to_lowercase().chars().map(|c| other(c).unwrap_or(c)).collect()
}
