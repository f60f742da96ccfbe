//! The search over every creature that a fight can take.

use crate::campaign::{DefinitionId, FightDraft};
use crate::tui::component::Press;
use crate::tui::event::Mouse;
use crate::tui::key::Key;
use crate::tui::picker::Picker;
use crate::tui::prompt::{Prompt, Typed};
use crate::tui::search::Choices;
use crate::tui::widgets::Pointed;

pub struct Bestiary {
    creatures: Choices<DefinitionId>,
    /// The last is `None`, and offers to invent a creature.
    pub picker: Picker<Option<DefinitionId>>,
    /// A creature has been picked with this query, so the next letter starts a new one.
    pub is_settled: bool,
}

impl Bestiary {
    /// The heroes are not among the creatures: a second Bran would make the first one "Bran 1".
    pub fn new(draft: &FightDraft) -> Self {
        let named = draft.folder.creatures().into_iter();
        let named = named.map(|id| (&draft.folder.definition(id).name, id));
        let is_hero = |name: &String| draft.heroes.iter().any(|hero| hero.name == *name);
        let creatures = named.filter(|(name, _)| !is_hero(name)).collect();
        Self { picker: Picker::new(find(&creatures, "")), creatures, is_settled: false }
    }

    pub fn size(&self) -> usize {
        self.creatures.all().len()
    }

    pub fn selected(&self) -> Option<DefinitionId> {
        self.picker.chosen().copied().flatten()
    }

    pub fn is_typing(&self) -> bool {
        !self.is_settled && !self.picker.query().is_empty()
    }

    pub fn clear(&mut self) {
        self.picker = Picker::new(find(&self.creatures, ""));
    }

    pub fn press(&mut self, press: Press) {
        if self.is_settled && matches!(press, Press::Free(Key::Char(_))) {
            self.picker.prompt = Prompt::default();
        }
        let typed = self.picker.press(press, |typed| find(&self.creatures, typed));
        self.is_settled &= typed == Typed::Ignored;
    }

    pub fn point(&mut self, mouse: Mouse) -> Pointed {
        let pointed = self.picker.point(mouse);
        self.is_settled &= pointed != Pointed::Moved;
        pointed
    }
}

fn find(creatures: &Choices<DefinitionId>, query: &str) -> Vec<Option<DefinitionId>> {
    creatures.find(query).into_iter().map(Some).chain([None]).collect()
}
