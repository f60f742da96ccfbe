//! All that gives a fighter traits and triggers: its creature, abilities, items and effects, and
//! what it is using.

use std::slice;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Blow, Borne, Source, UsableRef, WeaponId, WhichTurn};
use crate::engine::{Fight, FighterId};
use crate::model::{
    Condition, Effect, EffectId, Forbid, Group, Part, Revisable, Traits, UsableId, Weapon,
};

static NO_TRAITS: LazyLock<Traits> = LazyLock::new(Traits::default);
static NO_ACTION: LazyLock<Traits> =
    LazyLock::new(|| Traits { forbids: vec![Forbid::Action], ..Traits::default() });

/// Where a fighter has traits or triggers from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Giver {
    Creature,
    Effect(EffectId),
    Usable(UsableId),
    Weapon(WeaponId),
    /// The ability that the fighter is winding up.
    Windup(UsableId),
}

/// A [`Part`] as one fighter holds it.
#[derive(Clone, Copy)]
pub struct Holding<'a> {
    pub giver: Giver,
    pub condition: Option<&'a Condition>,
    pub aura: Option<&'a Group>,
    pub traits: &'a Traits,
    pub triggers: &'a [UsableId],
    /// Of the effect that gives it.
    pub borne: Borne,
    /// The exchange in which its effect was placed or its wind-up began.
    pub since: Option<u32>,
}

impl<'a> Holding<'a> {
    fn plain(giver: Giver, traits: &'a Traits, triggers: &'a [UsableId]) -> Self {
        let borne = Borne::default();
        Self { giver, condition: None, aura: None, traits, triggers, borne, since: None }
    }

    fn of(giver: Giver, part: &'a Part) -> Self {
        let plain = Self::plain(giver, &part.traits, &part.triggers);
        Self { condition: part.condition.as_ref(), aura: part.aura.as_ref(), ..plain }
    }

    /// Whether its traits are its owner's at all times.
    pub fn is_constant(&self) -> bool {
        self.condition.is_none() && self.aura.is_none()
    }
}

impl Fight {
    /// What the fighter holds whatever it is doing, in the order in which triggers fire.
    pub fn for_each_holding<'a>(&'a self, who: FighterId, mut visit: impl FnMut(Holding<'a>)) {
        let fighter = self.fighter(who);
        let creature = self.creature(who);
        visit(Holding::plain(Giver::Creature, &creature.traits, &[]));
        creature.parts.iter().for_each(|part| visit(Holding::of(Giver::Creature, part)));

        let items = fighter.items.iter().filter(|(_, count)| *count > 0).map(|(item, _)| item);
        self.ability_ids(who).chain(items).for_each(|id| {
            let usable = &self.encounter.usables[*id];
            if usable.is_trigger() {
                visit(Holding::plain(Giver::Usable(*id), &NO_TRAITS, slice::from_ref(id)));
            }
            usable.passive.iter().for_each(|part| visit(Holding::of(Giver::Usable(*id), part)));
        });

        for (place, active) in fighter.effects.iter().enumerate() {
            let effect = &self.encounter.effects[active.effect];
            let giver = Giver::Effect(active.effect);
            let is_repeat = effect.apart
                && fighter.effects[..place].iter().any(|it| it.effect == active.effect);
            let mut visit = |holding: Holding<'a>| {
                let traits = if is_repeat { &*NO_TRAITS } else { holding.traits };
                let since = Some(active.placed_in);
                visit(Holding { traits, borne: active.borne(), since, ..holding });
            };
            visit(Holding::plain(giver, &effect.traits, &effect.until));
            effect.parts.iter().for_each(|part| visit(Holding::of(giver, part)));
        }

        let granted_by = self.source_of_weapons(who);
        let weapons = self.weapon_list(who, granted_by);
        for (index, weapon) in weapons.indices().zip(weapons.iter()) {
            let giver = Giver::Weapon(WeaponId { granted_by, index });
            weapon.passive.iter().for_each(|part| visit(Holding::of(giver, part)));
        }

        if fighter.lost_action == Some(WhichTurn::This) {
            visit(Holding::plain(Giver::Creature, &NO_ACTION, &[]));
        }
        if let Some(windup) = &fighter.windup {
            let until = &self.encounter.usables[windup.ability].until;
            let holding = Holding::plain(Giver::Windup(windup.ability), &NO_ACTION, until);
            visit(Holding { since: Some(windup.began_in), ..holding });
        }
    }

    /// What the fighter holds for this blow alone: its weapon, its ability or item, or its answer.
    pub(in crate::engine) fn for_each_in_use<'a>(
        &'a self,
        who: FighterId,
        blow: &Blow,
        mut visit: impl FnMut(Holding<'a>),
    ) {
        let mut used = [None, None, blow.answer.filter(|it| it.0 == who).map(|it| it.1)];
        if who == blow.from {
            used[0] = blow.within;
            match blow.source {
                Source::Weapon(weapon) | Source::Counter(weapon) => {
                    let parts = &self.weapon(who, weapon).in_use.parts;
                    parts.iter().for_each(|part| visit(Holding::of(Giver::Weapon(weapon), part)));
                }
                Source::Cast(UsableRef::Known(usable)) => used[1] = Some(usable),
                _ => {}
            }
        }
        for id in used.into_iter().flatten() {
            let parts = &self.encounter.usables[id].in_use.parts;
            parts.iter().for_each(|part| visit(Holding::of(Giver::Usable(id), part)));
        }
    }

    fn effects_on(&self, who: FighterId) -> impl Iterator<Item = &Effect> + Clone {
        self.fighter(who).effects.iter().map(|active| &self.encounter.effects[active.effect])
    }

    /// The creature's own, then those that its effects grant; each once.
    pub fn abilities(&self, who: FighterId) -> impl Iterator<Item = UsableId> + Clone {
        self.ability_ids(who).copied()
    }

    fn ability_ids(&self, who: FighterId) -> impl Iterator<Item = &UsableId> + Clone {
        let own = &self.creature(who).abilities;
        let granted = self.effects_on(who).flat_map(|effect| &effect.abilities);
        let earlier = granted.clone();
        let is_new = move |(place, ability): &(usize, &UsableId)| {
            !own.contains(ability) && !earlier.clone().take(*place).any(|other| other == *ability)
        };
        own.iter().chain(granted.enumerate().filter(is_new).map(|(_, ability)| ability))
    }

    pub fn has_ability(&self, who: FighterId, ability: UsableId) -> bool {
        self.creature(who).abilities.contains(&ability)
            || self.effects_on(who).any(|effect| effect.abilities.contains(&ability))
    }

    /// Those that it has in hand now.
    pub fn weapons(&self, who: FighterId) -> impl Iterator<Item = WeaponId> + Clone + use<> {
        let sheet = self.sheet(who);
        let (granted_by, (first, end)) = (sheet.weapons_from, sheet.weapons);
        first.up_to(end).map(move |index| WeaponId { granted_by, index })
    }

    /// Its creature's, whether or not an effect has put others in their place.
    pub fn own_weapons(&self, who: FighterId) -> impl Iterator<Item = WeaponId> {
        self.creature(who).weapons.indices().map(|index| WeaponId { granted_by: None, index })
    }

    /// For a hazard that has none, this stands for a plain strike which no rule lets it make.
    pub fn first_weapon(&self, who: FighterId) -> WeaponId {
        let sheet = self.sheet(who);
        WeaponId { granted_by: sheet.weapons_from, index: sheet.weapons.0 }
    }

    pub fn has_weapon(&self, who: FighterId, weapon: WeaponId) -> bool {
        let sheet = self.sheet(who);
        let (first, end) = sheet.weapons;
        weapon.granted_by == sheet.weapons_from && (first..end).contains(&weapon.index)
    }

    /// A weapon that the fighter has, or once had.
    pub fn weapon(&self, who: FighterId, weapon: WeaponId) -> &Weapon {
        weapon.of(&self.encounter, self.fighter(who).creature)
    }

    /// The effect whose weapons it has in place of its own. Of several, the newest wins.
    pub(super) fn source_of_weapons(&self, who: FighterId) -> Option<EffectId> {
        let mut effects = self.fighter(who).effects.iter().map(|active| active.effect);
        effects.rfind(|effect| !self.encounter.effects[*effect].weapons.is_empty())
    }

    pub(super) fn weapon_list(
        &self,
        who: FighterId,
        granted_by: Option<EffectId>,
    ) -> &Revisable<Weapon> {
        granted_by.map_or(&self.creature(who).weapons, |it| &self.encounter.effects[it].weapons)
    }
}
