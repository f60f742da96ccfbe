//! Small `Copy` ids, and the tables that they index.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Index, IndexMut};

use serde::{Deserialize, Serialize};

macro_rules! id_type {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub struct $name(pub $int);

        impl From<usize> for $name {
            fn from(index: usize) -> Self {
                Self(index as $int)
            }
        }

        impl From<$name> for usize {
            fn from(id: $name) -> usize {
                id.0 as usize
            }
        }
    };
}
pub(crate) use id_type;

id_type!(SideId(u32));
id_type!(CreatureId(u32));
id_type!(UsableId(u32));
id_type!(EffectId(u32));
id_type!(DamageKindId(u32));
id_type!(NameId(u32));
id_type!(StatId(u32));
id_type!(TagId(u32));

/// A list that only its own kind of id can index.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct IdVec<Id, T> {
    rows: Vec<T>,
    #[serde(skip)]
    id: PhantomData<Id>,
}

impl<Id: From<usize>, T> IdVec<Id, T> {
    pub fn add(&mut self, row: T) -> Id {
        self.rows.push(row);
        Id::from(self.rows.len() - 1)
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = Id> + Clone + use<Id, T> {
        (0..self.rows.len()).map(Id::from)
    }

    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Id, &T)> + Clone {
        self.rows.iter().enumerate().map(|(index, row)| (Id::from(index), row))
    }
}

impl<Id, T> Default for IdVec<Id, T> {
    fn default() -> Self {
        Vec::new().into()
    }
}

impl<Id, T> From<Vec<T>> for IdVec<Id, T> {
    fn from(rows: Vec<T>) -> Self {
        Self { rows, id: PhantomData }
    }
}

impl<Id, T> Deref for IdVec<Id, T> {
    type Target = Vec<T>;

    fn deref(&self) -> &Vec<T> {
        &self.rows
    }
}

impl<Id, T> DerefMut for IdVec<Id, T> {
    fn deref_mut(&mut self) -> &mut Vec<T> {
        &mut self.rows
    }
}

impl<Id: Into<usize>, T> Index<Id> for IdVec<Id, T> {
    type Output = T;

    fn index(&self, id: Id) -> &T {
        &self.rows[id.into()]
    }
}

impl<Id: Into<usize>, T> IndexMut<Id> for IdVec<Id, T> {
    fn index_mut(&mut self, id: Id) -> &mut T {
        &mut self.rows[id.into()]
    }
}
