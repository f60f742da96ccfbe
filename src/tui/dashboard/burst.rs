//! Telling text that was typed at a question, by mistake, from keys that were meant.

use std::time::{Duration, Instant};

use crate::tui::key::Key;

/// A longer pause between two letters parts them.
const LONGEST_PAUSE: Duration = Duration::from_millis(700);
const FEWEST_LETTERS: usize = 3;

/// The letters and spaces that have just been typed one after another.
#[derive(Default)]
pub struct Burst {
    pub text: String,
    last: Option<Instant>,
    /// How many commands had been done when it began.
    pub done_before: usize,
}

impl Burst {
    pub fn note(&mut self, key: Key, done: usize) {
        let goes_on = self.last.take().is_some_and(|last| last.elapsed() < LONGEST_PAUSE);
        match key {
            Key::Char(c) if c.is_alphabetic() || (c == ' ' && goes_on) => {
                if !goes_on {
                    *self = Self { done_before: done, ..Self::default() };
                }
                self.text.push(c);
                self.last = Some(Instant::now());
            }
            _ => self.text.clear(),
        }
    }

    /// To be asked when the last key has meant nothing. One wrong key, or one held down, is a slip.
    pub fn looks_like_text(&self) -> bool {
        let mut letters: Vec<_> = self.text.chars().filter(|c| c.is_alphabetic()).collect();
        letters.sort_unstable();
        letters.dedup();
        letters.len() >= FEWEST_LETTERS && !self.text.ends_with(' ')
    }
}
