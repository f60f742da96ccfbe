//! A cache of what every turn asks about a fighter, made anew whenever its holdings change.

use std::hash::BuildHasher;

use enum_map::EnumMap;
use foldhash::quality::FixedState;

use super::{Cached, Holding};
use crate::engine::{Fight, Fighter, FighterId};
use crate::model::{
    Bonus, EffectId, Encounter, Forbid, LastingIndex, Moment, Part, Reaction, SideId, Traits,
    UsableId, Weapon,
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sheet {
    /// Of the traits that it has at all times.
    pub(in crate::engine) totals: Totals,
    pub features: Features,
    /// The effect whose weapons it has in place of its own.
    pub weapons_from: Option<EffectId>,
    /// The weapons in hand, from and up to.
    pub(super) weapons: (LastingIndex<Weapon>, LastingIndex<Weapon>),
    charmed_by: Option<FighterId>,
    /// Whether any of its effects does something in its Preparation.
    pub has_each_turn: bool,
    /// Any that it can choose to use, as opposed to passives.
    pub has_abilities: bool,
    /// Any that it can use out of turn.
    pub has_answers: bool,
    pub has_second_weapon: bool,
    pub has_shield: bool,
    pub is_hazard: bool,
    pub is_taunted: bool,
    /// A hash of its creature, its effects with their stacks in any order, `weapons_from`, its
    /// passive items and its kept numbers.
    pub(super) fingerprint: u64,
}

/// Sets of traits, summed up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub bonuses: EnumMap<Bonus, i32>,
    pub advantage: EnumMap<Bonus, bool>,
    pub disadvantage: EnumMap<Bonus, bool>,
    pub forbids: EnumMap<Forbid, bool>,
    /// What cannot answer the fighter's hits.
    pub denies: EnumMap<Reaction, bool>,
    pub extra_actions: u32,
    pub extra_potions: u32,
    pub is_untargetable: bool,
    pub is_out_of_reach: bool,
}

/// The pieces of the language that a fighter uses, or anyone in a fight. The rules
/// search for no others, so a fight does not pay for what it lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Features {
    /// The moments that some trigger listens for.
    pub moments: EnumMap<Moment, bool>,
    pub triggers: bool,
    /// Triggers with a `whose`.
    pub overhearing: bool,
    /// Traits that cannot be summed up beforehand.
    pub situational_traits: bool,
    pub auras: bool,
    pub resistances: bool,
    pub guards: bool,
    pub tied_effects: bool,
    pub charms: bool,
}

impl Totals {
    pub(in crate::engine) fn add(&mut self, traits: &Traits, stacks: u32) {
        for (sum, bonus) in self.bonuses.values_mut().zip(traits.bonuses.values()) {
            *sum = sum.saturating_add(for_each_stack(*bonus, stacks));
        }
        traits.advantage.iter().for_each(|check| self.advantage[*check] = true);
        traits.disadvantage.iter().for_each(|check| self.disadvantage[*check] = true);
        traits.forbids.iter().for_each(|what| self.forbids[*what] = true);
        if let Some(allowed) = &traits.defences {
            self.denies.iter_mut().for_each(|(what, denied)| *denied |= !allowed.contains(&what));
        }
        self.extra_actions = self.extra_actions.saturating_add(traits.extra_actions);
        self.extra_potions = self.extra_potions.saturating_add(traits.extra_potions);
        self.is_untargetable |= traits.untargetable;
        self.is_out_of_reach |= traits.out_of_reach;
    }
}

/// A holder that is no effect has no stacks, and counts once.
pub(in crate::engine) fn for_each_stack(value: i32, stacks: u32) -> i32 {
    value.saturating_mul(i32::try_from(stacks.max(1)).unwrap_or(i32::MAX))
}

impl Features {
    fn add(&mut self, other: &Self) {
        self.moments.values_mut().zip(other.moments.values()).for_each(|(own, it)| *own |= it);
        self.triggers |= other.triggers;
        self.overhearing |= other.overhearing;
        self.situational_traits |= other.situational_traits;
        self.auras |= other.auras;
        self.resistances |= other.resistances;
        self.guards |= other.guards;
        self.tied_effects |= other.tied_effects;
        self.charms |= other.charms;
    }

    fn add_triggers(&mut self, encounter: &Encounter, triggers: &[UsableId]) {
        for trigger in triggers.iter().map(|id| &encounter.usables[*id]) {
            trigger.on.iter().for_each(|moment| self.moments[*moment] = true);
            self.triggers = true;
            self.overhearing |= trigger.whose.is_some();
        }
    }

    /// For what a weapon, ability or item holds during its use.
    fn add_in_use(&mut self, encounter: &Encounter, parts: &[Part]) {
        for part in parts {
            self.situational_traits |= part.traits != Traits::default();
            self.add_triggers(encounter, &part.triggers);
        }
    }
}

impl Sheet {
    /// One who is out of reach is still in its own groups.
    pub(in crate::engine) fn can_be_in_a_group(&self, is_its_own: bool) -> bool {
        !self.is_hazard && (is_its_own || !self.totals.is_out_of_reach)
    }

    fn add_holding(&mut self, encounter: &Encounter, holding: Holding<'_>) {
        let Holding { traits, triggers, aura, borne, .. } = holding;
        if holding.is_constant() {
            self.totals.add(traits, borne.stacks);
        }
        let features = &mut self.features;
        features.situational_traits |= !holding.is_constant()
            || !traits.formulas.is_empty()
            || traits.against.is_some()
            || traits.on_target.is_some();
        features.auras |= aura.is_some();
        features.resistances |= !traits.resists.is_empty();
        features.add_triggers(encounter, triggers);
    }

    /// The order in which things are mixed in makes no difference.
    fn mix(&mut self, value: impl std::hash::Hash) {
        self.fingerprint = self.fingerprint.wrapping_add(FixedState::default().hash_one(value));
    }
}

impl Fight {
    pub fn sheet(&self, who: FighterId) -> &Sheet {
        &self.fighter(who).sheet
    }

    pub fn features(&self) -> &Features {
        &self.features
    }

    /// To be called whenever a fighter's effects, wind-up, owed action or kept numbers have changed,
    /// or it has gained the first or lost the last of an item.
    pub(in crate::engine) fn update_sheet(&mut self, who: FighterId) {
        let sheet = self.draw_up_sheet(who);
        let old = std::mem::replace(&mut self.state.fighters[who].sheet.0, sheet).features;
        let mut both = old;
        both.add(&sheet.features);
        if both == sheet.features {
            self.features.0.add(&both);
        } else {
            self.sum_up_features();
        }
        self.note_dependence(who);
    }

    /// Which steps the rules take depends on the features, so they have to be exact.
    pub(in crate::engine) fn sum_up_features(&mut self) {
        self.features = Cached::default();
        self.state.fighters.iter().for_each(|it| self.features.0.add(&it.sheet.features));
    }

    fn draw_up_sheet(&self, who: FighterId) -> Sheet {
        let encounter = &*self.encounter;
        let fighter = self.fighter(who);
        let creature = self.creature(who);
        let mut sheet =
            Sheet { has_shield: creature.shield, is_hazard: creature.hazard, ..Sheet::default() };
        self.for_each_holding(who, |holding| sheet.add_holding(encounter, holding));

        // Of several charms, the newest wins.
        for active in &fighter.effects {
            let effect = &encounter.effects[active.effect];
            sheet.mix(("effect", active.effect, active.stacks));
            sheet.has_each_turn |= !effect.each_turn.is_empty();
            sheet.is_taunted |= effect.taunts;
            sheet.features.tied_effects |= effect.tied;
            sheet.features.charms |= effect.charms;
            if effect.charms {
                sheet.charmed_by = active.placed_by.or(sheet.charmed_by);
            }
        }
        self.abilities(who).for_each(|id| {
            let ability = &encounter.usables[id];
            sheet.has_abilities |= !ability.is_passive();
            sheet.has_answers |= ability.out_of_turn;
            sheet.features.guards |= ability.guards;
            sheet.features.add_in_use(encounter, &ability.in_use.parts);
        });
        for &(id, count) in &fighter.items {
            let item = &encounter.usables[id];
            sheet.features.add_in_use(encounter, &item.in_use.parts);
            if count > 0 && item.works_from_the_bag() {
                sheet.mix(("item", id));
            }
        }
        sheet.weapons_from = self.source_of_weapons(who);
        let weapons = self.weapon_list(who, sheet.weapons_from);
        weapons.iter().for_each(|it| sheet.features.add_in_use(encounter, &it.in_use.parts));
        sheet.weapons = (weapons.index_of(0), weapons.index_of(weapons.len()));
        sheet.has_second_weapon = weapons.len() > 1;
        sheet.mix((fighter.creature, sheet.weapons_from, &fighter.kept));
        sheet
    }

    pub fn is_hazard(&self, who: FighterId) -> bool {
        self.sheet(who).is_hazard
    }

    /// The side that it fights for: its charmer's, or else its own. A summon follows its owner.
    pub fn allegiance(&self, who: FighterId) -> SideId {
        self.allegiance_of(self.fighter(who))
    }

    pub fn allegiance_of(&self, fighter: &Fighter) -> SideId {
        if !self.features.charms {
            return fighter.side;
        }
        let summoner =
            |it: &&Fighter| it.owner().filter(|_| it.is_summon()).map(|it| self.fighter(it));
        let mut masters = std::iter::successors(Some(fighter), summoner);
        masters.find_map(|it| it.sheet.charmed_by).map_or(fighter.side, |it| self.fighter(it).side)
    }
}
