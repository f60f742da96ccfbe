//! The search over every creature that a fight can take.

use crate::campaign::{DefinitionId, FightDraft};
use crate::tui::event::Mouse;
use crate::tui::field::Field;
use crate::tui::home::cursor::{self, Pointed};
use crate::tui::key::Key;
use crate::tui::keymap::Action;
use crate::tui::search::SearchIndex;
use crate::tui::widgets::ListCursor;

pub struct Bestiary {
    creatures: Vec<DefinitionId>,
    index: SearchIndex,
    pub query: Field,
    /// What the query finds, the best first. The last is `None`, and offers to invent a creature.
    pub found: Vec<Option<DefinitionId>>,
    pub cursor: ListCursor,
    /// A creature has been picked with this query, so the next letter starts a new one.
    pub is_settled: bool,
}

impl Bestiary {
    /// The heroes are not among the creatures: a second Bran would make the first one "Bran 1".
    pub fn new(draft: &FightDraft) -> Self {
        let name = |id: &DefinitionId| &draft.folder.definition(*id).name;
        let mut creatures = draft.folder.creatures();
        creatures.retain(|id| draft.heroes.iter().all(|hero| hero.name != *name(id)));
        let mut bestiary = Self {
            index: SearchIndex::new(creatures.iter().map(name)),
            creatures,
            query: Field::default(),
            found: Vec::new(),
            cursor: ListCursor::default(),
            is_settled: false,
        };
        bestiary.search();
        bestiary
    }

    pub fn size(&self) -> usize {
        self.creatures.len()
    }

    pub fn selected(&self) -> Option<DefinitionId> {
        self.found[self.cursor.place]
    }

    pub fn is_typing(&self) -> bool {
        !self.is_settled && !self.query.text().is_empty()
    }

    pub fn clear(&mut self) {
        self.query = Field::default();
        self.search();
    }

    pub fn edit(&mut self, key: Key) {
        if std::mem::take(&mut self.is_settled) && matches!(key, Key::Char(_)) {
            self.query = Field::default();
        }
        if self.query.edit(key) {
            self.search();
        }
    }

    /// Tells whether the action is one that moves.
    pub fn step(&mut self, action: Action) -> bool {
        let has_moved = self.cursor.step(action, self.found.len());
        self.is_settled &= !has_moved;
        has_moved
    }

    pub fn point(&mut self, mouse: Mouse) -> Pointed {
        let pointed = cursor::point(&mut self.cursor, mouse, &self.found, |_| true);
        self.is_settled &= pointed != Pointed::Moved;
        pointed
    }

    fn search(&mut self) {
        let found = self.index.find(self.query.text()).into_iter();
        self.found = found.map(|place| Some(self.creatures[place])).chain([None]).collect();
        self.cursor.place = 0;
    }
}
