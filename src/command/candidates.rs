//! Finding which of several names the typed words stand for.

use super::split::Word;
use super::{NameKind, ParseError};
use crate::names::{key, nearest};

/// The most words that an unquoted name may run to.
pub const LONGEST_NAME: usize = 6;

struct Candidate<T> {
    name: String,
    key: String,
    value: T,
}

/// The names of one kind of thing. Where two are alike, the first is meant.
pub struct Candidates<T> {
    kind: NameKind,
    entries: Vec<Candidate<T>>,
    /// How many of the first entries are tried by their beginning before the rest are.
    preferred: usize,
}

impl<T: Copy + PartialEq> Candidates<T> {
    pub fn new(kind: NameKind, named: impl IntoIterator<Item = (String, T)>) -> Self {
        let candidate = |(name, value): (String, T)| Candidate { key: key(&name), name, value };
        Self { kind, entries: named.into_iter().map(candidate).collect(), preferred: 0 }
    }

    pub fn preferring_first(self, preferred: usize) -> Self {
        Self { preferred, ..self }
    }

    pub fn filtered(mut self, keep: impl Fn(T) -> bool) -> Self {
        self.entries.retain(|entry| keep(entry.value));
        self
    }

    /// The names that completion shows.
    pub fn offered(&self) -> impl Iterator<Item = &str> {
        let count = if self.preferred > 0 { self.preferred } else { self.entries.len() };
        self.names().take(count)
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// What `words`, which must not be empty, begin with, and how many of them its name took.
    pub fn find(&self, words: &[Word<'_>]) -> Result<(T, usize), ParseError> {
        // A word that is a name by itself is taken alone, so that two names in a row are not
        // taken for a third. A fighter's number is the exception: `wolf 2`, with a Wolf too.
        let number = words.get(1).filter(|next| {
            self.kind == NameKind::Fighter && words[0].is_bare() && next.is_number()
        });
        let alone = self.exactly(&words[..1]).filter(|_| number.is_none());
        if let Some(found) = alone.map(|value| (value, 1)).or_else(|| self.longest_whole(words)) {
            return Ok(found);
        }
        match self.by_beginning(&words[0])? {
            Some(value) => Ok((value, 1)),
            None => Err(ParseError::Unknown {
                what: self.kind,
                word: words[0].text.to_owned(),
                near: self.nearest(&[words[0].text, number.map_or("", |next| next.text)].concat()),
            }),
        }
    }

    /// The one whose whole name these words are.
    pub fn exactly(&self, words: &[Word<'_>]) -> Option<T> {
        let wanted: String = words.iter().map(|word| key(word.text)).collect();
        self.entries.iter().find(|entry| entry.key == wanted).map(|entry| entry.value)
    }

    /// The longest whole name that `words` begin with, and how many of them it took.
    pub fn longest_whole(&self, words: &[Word<'_>]) -> Option<(T, usize)> {
        let bare = words.iter().take(LONGEST_NAME).take_while(|word| word.is_bare()).count();
        (1..=bare.max(1))
            .rev()
            .find_map(|length| Some((self.exactly(words.get(..length)?)?, length)))
    }

    /// The only one whose name begins with this word. A word in quotes is never a beginning.
    pub fn by_beginning(&self, word: &Word<'_>) -> Result<Option<T>, ParseError> {
        let beginning = key(word.text);
        if !word.is_bare() || beginning.is_empty() {
            return Ok(None);
        }
        let fits = |entry: &&Candidate<T>| entry.key.starts_with(&beginning);
        let mut fitting: Vec<_> = self.entries.iter().take(self.preferred).filter(fits).collect();
        if fitting.is_empty() {
            fitting.extend(self.entries.iter().filter(fits));
        }
        let Some(first) = fitting.first() else { return Ok(None) };
        if fitting.iter().all(|entry| entry.key == first.key || entry.value == first.value) {
            return Ok(Some(first.value));
        }
        let mut names: Vec<_> = fitting.iter().map(|entry| entry.name.clone()).collect();
        names.dedup();
        Err(ParseError::Ambiguous { word: word.text.to_owned(), names })
    }

    /// The name that this text is likeliest to be a misspelling or a part of.
    pub fn nearest(&self, text: &str) -> Option<String> {
        let part = key(text);
        let holding = || {
            let is_telling = part.chars().count() > 2;
            let entry = self.entries.iter().find(|entry| is_telling && entry.key.contains(&part));
            entry.map(|entry| entry.name.as_str())
        };
        nearest(text, self.names()).or_else(holding).map(String::from)
    }
}
