//! A list that `reload` can replace while the log still points into it.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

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

/// Names one entry of a [`Revisable`] for good. It is not the entry's place among the present ones.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct LastingIndex<T> {
    index: u32,
    #[serde(skip)]
    of: PhantomData<fn() -> T>,
}

impl<T> LastingIndex<T> {
    fn new(index: usize) -> Self {
        Self { index: index as u32, of: PhantomData }
    }

    /// The indices from this one up to `end`.
    pub fn up_to(self, end: Self) -> impl Iterator<Item = Self> + Clone + use<T> {
        (self.index as usize..end.index as usize).map(Self::new)
    }
}

// Deriving these would ask the same of `T`.
impl<T> Clone for LastingIndex<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for LastingIndex<T> {}

impl<T> Default for LastingIndex<T> {
    fn default() -> Self {
        Self::new(0)
    }
}

impl<T> PartialEq for LastingIndex<T> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index
    }
}

impl<T> Eq for LastingIndex<T> {}

impl<T> PartialOrd for LastingIndex<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for LastingIndex<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.index.cmp(&other.index)
    }
}

impl<T> std::hash::Hash for LastingIndex<T> {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.index.hash(state);
    }
}

impl<T> std::fmt::Debug for LastingIndex<T> {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.index.fmt(formatter)
    }
}

impl<T> Revisable<T> {
    /// The lasting index of the present entry at this place.
    pub fn index_of(&self, place: usize) -> LastingIndex<T> {
        LastingIndex::new(self.retired + place)
    }

    /// The lasting indices of the present entries.
    pub fn indices(&self) -> impl Iterator<Item = LastingIndex<T>> + Clone + use<T> {
        self.index_of(0).up_to(self.index_of(self.len()))
    }

    /// The entry with this lasting index, present or retired.
    pub fn by_index(&self, index: LastingIndex<T>) -> Option<&T> {
        self.all.get(index.index as usize)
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
