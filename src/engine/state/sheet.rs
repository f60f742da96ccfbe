//! What a fighter is at this moment: its creature, with every effect that it bears.

use std::hash::BuildHasher;
use std::iter::once;
use std::sync::LazyLock;

use enum_map::EnumMap;
use foldhash::quality::FixedState;

use super::Cached;
use crate::engine::{ActiveEffect, Fight, Fighter, FighterId, Keep, Modifier, Refusal, WeaponId};
use crate::model::{
    Bonus, CreatureId, DamageKindId, Effect, EffectId, Encounter, Forbid, Revisable, SideId,
    StatId, TagId, Traits, Trigger, UsableId, Weapon,
};

/// What every turn asks about a fighter, summed up anew whenever its effects change.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sheet {
    bonuses: EnumMap<Bonus, i32>,
    advantage: EnumMap<Bonus, bool>,
    disadvantage: EnumMap<Bonus, bool>,
    forbids: EnumMap<Forbid, bool>,
    /// Whether it has an ability that fires at each of these moments.
    pub triggers: EnumMap<Trigger, bool>,
    /// The effect whose weapons it has in place of its own.
    pub weapons_from: Option<EffectId>,
    /// The lasting indices of the weapons in hand, from and up to.
    weapons: (u32, u32),
    charmed_by: Option<FighterId>,
    pub extra_actions: u32,
    pub has_resists: bool,
    /// Whether any of its effects does something in its Preparation.
    pub has_each_turn: bool,
    /// Any that it can choose to use, as opposed to triggers.
    pub has_abilities: bool,
    /// Any that it can use out of turn.
    pub has_answers: bool,
    pub has_triggers: bool,
    pub has_guards: bool,
    pub has_second_weapon: bool,
    pub has_shield: bool,
    pub is_hazard: bool,
    pub is_untargetable: bool,
    pub is_taunted: bool,
    /// A hash of its creature, its effects with their stacks in any order, and `weapons_from`.
    pub(super) fingerprint: u64,
}

impl Sheet {
    /// With no effects.
    pub(super) fn of(encounter: &Encounter, id: CreatureId) -> Self {
        let creature = &encounter.creatures[id];
        let mut sheet = Self {
            has_shield: creature.shield,
            is_hazard: creature.hazard,
            fingerprint: FixedState::default().hash_one(id),
            ..Self::default()
        };
        sheet.add_traits(&creature.traits, 1);
        sheet.add_abilities(encounter, &creature.abilities);
        sheet.take_up(&creature.weapons);
        sheet
    }

    /// Of several charms, or sets of weapons, the one added last wins.
    fn add_effect(&mut self, encounter: &Encounter, active: &ActiveEffect) {
        let effect = &encounter.effects[active.effect];
        self.add_traits(&effect.traits, active.stacks);
        self.add_abilities(encounter, &effect.abilities);
        self.has_each_turn |= !effect.each_turn.is_empty();
        self.is_taunted |= effect.taunts;
        // Order makes no difference to `^`. Stacks are never 0, so this cannot equal a creature's hash.
        self.fingerprint ^= FixedState::default().hash_one((active.effect, active.stacks));
        if effect.charms {
            self.charmed_by = active.placed_by.or(self.charmed_by);
        }
        if !effect.weapons.is_empty() {
            self.weapons_from = Some(active.effect);
            self.take_up(&effect.weapons);
        }
    }

    fn take_up(&mut self, weapons: &Revisable<Weapon>) {
        let indices = weapons.indices();
        self.has_second_weapon = indices.len() > 1;
        self.weapons = (indices.start, indices.end);
    }

    fn add_abilities(&mut self, encounter: &Encounter, abilities: &[UsableId]) {
        for ability in abilities.iter().map(|id| &encounter.usables[*id]) {
            match ability.on {
                Some(moment) => {
                    self.triggers[moment] = true;
                    self.has_triggers = true;
                }
                None => self.has_abilities = true,
            }
            self.has_answers |= ability.out_of_turn;
            self.has_guards |= ability.guards;
        }
    }

    fn add_traits(&mut self, traits: &Traits, stacks: u32) {
        for (sum, bonus) in self.bonuses.values_mut().zip(traits.bonuses.values()) {
            *sum = sum.saturating_add(for_each_stack(*bonus, stacks));
        }
        traits.advantage.iter().for_each(|check| self.advantage[*check] = true);
        traits.disadvantage.iter().for_each(|check| self.disadvantage[*check] = true);
        traits.forbids.iter().for_each(|what| self.forbids[*what] = true);
        self.extra_actions = self.extra_actions.saturating_add(traits.extra_actions);
        self.has_resists |= !traits.resists.is_empty();
        self.is_untargetable |= traits.untargetable;
    }
}

fn for_each_stack(value: i32, stacks: u32) -> i32 {
    value.saturating_mul(i32::try_from(stacks).unwrap_or(i32::MAX))
}

impl Fight {
    pub fn sheet(&self, who: FighterId) -> &Sheet {
        &self.fighter(who).sheet
    }

    /// To be called whenever the effects that a fighter bears have changed.
    pub(in crate::engine) fn update_sheet(&mut self, who: FighterId) {
        let fighter = self.fighter(who);
        let mut sheet = *self.bare_sheet(fighter.creature);
        for active in &fighter.effects {
            sheet.add_effect(&self.encounter, active);
        }
        if let Some(effect) = sheet.weapons_from {
            sheet.fingerprint = FixedState::default().hash_one((sheet.fingerprint, effect));
        }
        self.state.fighters[who].sheet = Cached(sheet);
        self.note_dependence(who);
    }

    fn effects_on(&self, who: FighterId) -> impl Iterator<Item = &Effect> + Clone {
        self.fighter(who).effects.iter().map(|active| &self.encounter.effects[active.effect])
    }

    /// Each with the effect that it comes from; the creature's own come first, with none.
    pub fn traits(&self, who: FighterId) -> impl Iterator<Item = (Option<EffectId>, &Traits)> {
        let effects = self.fighter(who).effects.iter().map(|active| active.effect);
        once((None, &self.creature(who).traits))
            .chain(effects.map(|effect| (Some(effect), &self.encounter.effects[effect].traits)))
    }

    /// The creature's own, then those that its effects grant; each once.
    pub fn abilities(&self, who: FighterId) -> impl Iterator<Item = UsableId> + Clone {
        let own = &self.creature(who).abilities;
        let granted = self.effects_on(who).flat_map(|effect| &effect.abilities);
        let earlier = granted.clone();
        let is_new = move |(place, ability): &(usize, &UsableId)| {
            !own.contains(ability) && !earlier.clone().take(*place).any(|other| other == *ability)
        };
        own.iter().chain(granted.enumerate().filter(is_new).map(|(_, ability)| ability)).copied()
    }

    pub fn has_ability(&self, who: FighterId, ability: UsableId) -> bool {
        self.creature(who).abilities.contains(&ability)
            || self.effects_on(who).any(|effect| effect.abilities.contains(&ability))
    }

    /// Those that it has in hand now.
    pub fn weapons(&self, who: FighterId) -> impl Iterator<Item = WeaponId> + Clone + use<> {
        let Sheet { weapons_from: granted_by, weapons: (first, end), .. } = *self.sheet(who);
        (first..end).map(move |index| WeaponId { granted_by, index })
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
        let Sheet { weapons_from, weapons: (first, end), .. } = *self.sheet(who);
        weapon.granted_by == weapons_from && (first..end).contains(&weapon.index)
    }

    /// A weapon that the fighter has, or once had.
    pub fn weapon(&self, who: FighterId, weapon: WeaponId) -> &Weapon {
        self.weapon_list(who, weapon.granted_by).by_index(weapon.index).unwrap_or_else(plain_strike)
    }

    fn weapon_list(&self, who: FighterId, granted_by: Option<EffectId>) -> &Revisable<Weapon> {
        match granted_by {
            Some(effect) => &self.encounter.effects[effect].weapons,
            None => &self.creature(who).weapons,
        }
    }

    pub fn bonus(&self, who: FighterId, bonus: Bonus) -> i32 {
        self.sheet(who).bonuses[bonus]
    }

    /// For the checks that take this bonus.
    pub fn modifier(&self, who: FighterId, bonus: Bonus) -> Modifier {
        let sheet = self.sheet(who);
        let keep = Keep::of(sheet.advantage[bonus], sheet.disadvantage[bonus]);
        Modifier { bonus: sheet.bonuses[bonus], keep }
    }

    pub fn attack_modifier(&self, who: FighterId, weapon: WeaponId) -> Modifier {
        let own = self.modifier(who, Bonus::Attack);
        Modifier { bonus: own.bonus.saturating_add(self.weapon(who, weapon).attack), ..own }
    }

    pub fn stat(&self, who: FighterId, stat: StatId) -> i32 {
        let from_effects = self.fighter(who).effects.iter().map(|active| {
            for_each_stack(self.encounter.effects[active.effect].traits.stat(stat), active.stacks)
        });
        from_effects.fold(self.creature(who).traits.stat(stat), i32::saturating_add)
    }

    /// Every stat that its creature or one of its effects lists.
    pub fn stats(&self, who: FighterId) -> Vec<(StatId, i32)> {
        let listed = self.traits(who).flat_map(|(_, traits)| &traits.stats).map(|(stat, _)| *stat);
        sorted_set(listed).into_iter().map(|stat| (stat, self.stat(who, stat))).collect()
    }

    pub fn has_tag(&self, who: FighterId, tag: TagId) -> bool {
        self.traits(who).any(|(_, traits)| traits.tags.contains(&tag))
    }

    pub fn tags(&self, who: FighterId) -> Vec<TagId> {
        sorted_set(self.traits(who).flat_map(|(_, traits)| &traits.tags).copied())
    }

    /// The percent of this kind of damage that is taken off; below 0 it is a weakness.
    pub fn resists(&self, who: FighterId, kind: DamageKindId) -> i32 {
        if !self.sheet(who).has_resists {
            return 0;
        }
        let percents = self.traits(who).map(|(_, traits)| traits.resists(kind));
        percents.fold(0, i32::saturating_add).min(100)
    }

    pub fn is_immune(&self, who: FighterId, effect: EffectId) -> bool {
        self.traits(who).any(|(_, traits)| traits.immune.contains(&effect))
    }

    pub fn is_hazard(&self, who: FighterId) -> bool {
        self.sheet(who).is_hazard
    }

    /// The side that it fights for: its charmer's, or else its own.
    pub fn allegiance(&self, who: FighterId) -> SideId {
        self.allegiance_of(self.fighter(who))
    }

    pub fn allegiance_of(&self, fighter: &Fighter) -> SideId {
        fighter.sheet.charmed_by.map_or(fighter.side, |charmer| self.fighter(charmer).side)
    }

    pub fn is_forbidden(&self, who: FighterId, what: Forbid) -> bool {
        self.sheet(who).forbids[what]
    }

    pub fn check_permitted(&self, who: FighterId, what: Forbid) -> Result<(), Refusal> {
        if self.is_forbidden(who, what) { Err(self.prohibition(who, what)) } else { Ok(()) }
    }

    #[cold]
    fn prohibition(&self, who: FighterId, what: Forbid) -> Refusal {
        let forbidder = self.traits(who).find(|(_, traits)| traits.forbids.contains(&what));
        Refusal::Forbidden { what, by: forbidder.and_then(|(effect, _)| effect) }
    }
}

#[cold]
fn plain_strike<'a>() -> &'a Weapon {
    static PLAIN_STRIKE: LazyLock<Weapon> = LazyLock::new(Weapon::plain_strike);
    &PLAIN_STRIKE
}

fn sorted_set<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}
