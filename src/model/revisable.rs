//! A list that `reload` can replace while the log still points into it.

use std::ops::{Deref, DerefMut, Range};

use serde::{Deserialize, Serialize};

use super::is_default;

/// Dereferences to the present entries. Replaced ones are kept before them, so that an index
/// which an event or an unfinished attack holds never comes to mean something else.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Revisable<T> {
    all: Vec<T>,
    #[serde(default, skip_serializing_if = "is_default")]
    retired: usize,
}

impl<T> Revisable<T> {
    /// The lasting indices of the present entries.
    pub fn indices(&self) -> Range<u32> {
        self.retired as u32..self.all.len() as u32
    }

    /// The entry with this lasting index, present or retired.
    pub fn by_index(&self, index: u32) -> Option<&T> {
        self.all.get(index as usize)
    }

    /// Makes `entries` the present ones. If they are the same things in the same order, as
    /// `is_same` tells, they keep their indices.
    pub fn revise(&mut self, entries: Vec<T>, is_same: impl Fn(&T, &T) -> bool) {
        let keeps_indices = self.len() == entries.len()
            && self.iter().zip(&entries).all(|(old, new)| is_same(old, new));
        if keeps_indices {
            self.all.truncate(self.retired);
        } else {
            self.retired = self.all.len();
        }
        self.all.extend(entries);
    }
}

impl<T> Default for Revisable<T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<T> From<Vec<T>> for Revisable<T> {
    fn from(all: Vec<T>) -> Self {
        Self { all, retired: 0 }
    }
}

impl<T> FromIterator<T> for Revisable<T> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Vec::from_iter(entries).into()
    }
}

impl<T> Deref for Revisable<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.all[self.retired..]
    }
}

impl<T> DerefMut for Revisable<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.all[self.retired..]
    }
}
