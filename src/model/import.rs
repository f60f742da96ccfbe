//! Finding one encounter's definitions in another, by name, and copying them there.

use std::collections::HashMap;

use super::{
    Creature, CreatureId, DamageKindId, Effect, EffectId, Encounter, Holder, IdVec, NameId, PartOf,
    Reference, References, Revisable, StatId, TagId, Usable, UsableId, Weapon,
};
use crate::names::key;

/// What happens to a definition that both encounters have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OnClash {
    Keep,
    Replace,
}

/// Each method takes an id of `from`, and gives the id of the same thing in `into`.
pub struct Import<'a> {
    from: &'a Encounter,
    into: &'a mut Encounter,
    on_clash: OnClash,
    creatures: Index<CreatureId>,
    usables: Index<UsableId>,
    effects: Index<EffectId>,
    damage_kinds: Index<DamageKindId>,
    stats: Index<StatId>,
    tags: Index<TagId>,
    names: Index<NameId>,
    /// Definitions that have an id in `into` and have yet to be copied. They wait here because
    /// they may refer to each other, in circles or in very long chains.
    pending: Vec<Copy>,
}

/// From where, and to where.
enum Copy {
    Creature(CreatureId, CreatureId),
    Usable(UsableId, UsableId),
    Effect(EffectId, EffectId),
}

/// The ids of one table of `into` by name, each with whether it has been asked for.
struct Index<Id>(HashMap<String, (Id, bool)>);

impl<Id: From<usize> + Clone> Index<Id> {
    /// Of two rows with one key, the first is meant.
    fn of<T>(table: &IdVec<Id, T>, key_of: impl Fn(&T) -> String) -> Self {
        Self(table.entries().rev().map(|(id, row)| (key_of(row), (id, false))).collect())
    }

    /// The id with this key, from `add` if there is none, and whether its row has to be copied.
    fn find(&mut self, key: String, on_clash: OnClash, add: impl FnOnce() -> Id) -> (Id, bool) {
        let is_new = !self.0.contains_key(&key);
        let (id, was_asked) = self.0.entry(key).or_insert_with(|| (add(), false));
        let is_first = !std::mem::replace(was_asked, true);
        (id.clone(), is_new || (is_first && on_clash == OnClash::Replace))
    }

    fn find_name(&mut self, name: &str, table: &mut IdVec<Id, String>) -> Id {
        self.find(key(name), OnClash::Keep, || table.add(name.to_owned())).0
    }
}

/// An item may share its name with an ability, and a creature's own ability with anyone else's.
fn usable_key(encounter: &Encounter, usable: &Usable) -> String {
    if let Some(PartOf { holder, place, .. }) = usable.part_of {
        let holder = match holder {
            Holder::Creature(id) => format!("creature {}", key(&encounter.creatures[id].name)),
            Holder::Effect(id) => format!("effect {}", key(&encounter.effects[id].name)),
            Holder::Usable(id) => usable_key(encounter, &encounter.usables[id]),
        };
        return format!("{place} of {holder}");
    }
    let owner = usable.owner.map_or("", |owner| &encounter.creatures[owner].name);
    format!("{} {} {}", usable.kind.is_ability(), key(owner), key(&usable.name))
}

impl<'a> Import<'a> {
    pub fn new(from: &'a Encounter, into: &'a mut Encounter, on_clash: OnClash) -> Self {
        Self {
            creatures: Index::of(&into.creatures, |creature| key(&creature.name)),
            usables: Index::of(&into.usables, |usable| usable_key(into, usable)),
            effects: Index::of(&into.effects, |effect| key(&effect.name)),
            damage_kinds: Index::of(&into.damage_kinds, |name| key(name)),
            stats: Index::of(&into.stats, |name| key(name)),
            tags: Index::of(&into.tags, |name| key(name)),
            names: Index::of(&into.names, |name| key(name)),
            pending: Vec::new(),
            from,
            into,
            on_clash,
        }
    }

    /// For a creature that `set` has corrected, this is the creature as the files have it.
    pub fn creature(&mut self, mut id: CreatureId) -> CreatureId {
        self.renumber(Reference::Creature(&mut id));
        self.copy_pending();
        id
    }

    /// An item or an ability.
    pub fn usable(&mut self, mut id: UsableId) -> UsableId {
        self.renumber(Reference::Usable(&mut id));
        self.copy_pending();
        id
    }

    pub fn effect(&mut self, mut id: EffectId) -> EffectId {
        self.renumber(Reference::Effect(&mut id));
        self.copy_pending();
        id
    }

    /// A copy of anything of `from` that holds ids, with those of `into` in their place.
    pub fn translate<T: References + Clone>(&mut self, value: &T) -> T {
        let value = self.renumbered(value);
        self.copy_pending();
        value
    }

    fn renumbered<T: References + Clone>(&mut self, value: &T) -> T {
        let mut copy = value.clone();
        copy.walk(&mut |reference, _| self.renumber(reference));
        copy
    }

    fn renumber(&mut self, reference: Reference<'_>) {
        let Self { from, ref mut into, on_clash, .. } = *self;
        match reference {
            Reference::Creature(id) => {
                let source = from.creatures[*id].variant.as_ref().map_or(*id, |variant| variant.of);
                let name = &from.creatures[source].name;
                let blank = || Creature {
                    weapons: Revisable::default(),
                    ..Creature::bare(name.clone(), 1)
                };
                let (found, is_copied) =
                    self.creatures.find(key(name), on_clash, || into.creatures.add(blank()));
                self.pending.extend(is_copied.then_some(Copy::Creature(source, found)));
                *id = found;
            }
            Reference::Usable(id) => {
                let usable = &from.usables[*id];
                let add = || into.usables.add(Usable::new(String::new(), usable.kind));
                let (found, is_copied) = self.usables.find(usable_key(from, usable), on_clash, add);
                self.pending.extend(is_copied.then_some(Copy::Usable(*id, found)));
                *id = found;
            }
            Reference::Effect(id) => {
                let add = || into.effects.add(Effect::default());
                let (found, is_copied) =
                    self.effects.find(key(&from.effects[*id].name), on_clash, add);
                self.pending.extend(is_copied.then_some(Copy::Effect(*id, found)));
                *id = found;
            }
            Reference::DamageKind(id) => {
                *id = self.damage_kinds.find_name(&from.damage_kinds[*id], &mut into.damage_kinds);
            }
            Reference::Stat(id) => *id = self.stats.find_name(&from.stats[*id], &mut into.stats),
            Reference::Tag(id) => *id = self.tags.find_name(&from.tags[*id], &mut into.tags),
            // Names may repeat, and files that are read again have each at its old place.
            Reference::Name(id) if into.names.get(usize::from(*id)) == Some(&from.names[*id]) => {}
            Reference::Name(id) => *id = self.names.find_name(&from.names[*id], &mut into.names),
        }
    }

    fn copy_pending(&mut self) {
        let from = self.from;
        while let Some(copy) = self.pending.pop() {
            match copy {
                Copy::Creature(source, place) => {
                    let new = self.renumbered(&from.creatures[source]);
                    self.into.creatures[place].replace_with(new);
                }
                Copy::Usable(source, place) => {
                    self.into.usables[place] = self.renumbered(&from.usables[source]);
                }
                Copy::Effect(source, place) => {
                    let new = self.renumbered(&from.effects[source]);
                    let old = &mut self.into.effects[place];
                    *old = Effect { weapons: Weapon::revised(&old.weapons, &new.weapons), ..new };
                }
            }
        }
    }
}
