//! Starting a fighter as a hero was left.
//!
//! The files may have changed since, as after a level-up. What the GM changed there wins, and all
//! else is as the fight left it.

use std::sync::Arc;

use crate::engine::rules::effects::Placement;
use crate::engine::{ActiveEffect, Fight, FighterId, Hero, LastingEffect, Party, Step};
use crate::model::{
    Correction, Creature, Formula, Import, Kind, OnClash, Outcome, StatId, UsableId,
};

impl Fight {
    /// Starts the players' fighters of a fight that has not begun as the party knows them, and keeps
    /// the others for when they come.
    pub fn carry(&mut self, party: &Party) {
        self.party = Arc::new(party.clone());
        for (who, hero) in self.pair_with(party) {
            self.state.fighters[who].hero = Some(hero);
            let hp = self.restore(who, &party.heroes[hero]);
            self.start_with(who, hp);
        }
        self.prepare_for_latecomers();
    }

    /// Gives a fighter who has just been made all that the hero had, but for the hit points, which
    /// it returns: what 0 of them means depends on how the fighter arrives.
    pub(super) fn restore(&mut self, who: FighterId, hero: &Hero) -> u32 {
        let mut import = Import::new(&hero.definitions, self.encounter_mut(), OnClash::Keep);
        let old = import.translate(hero.creature());
        let corrections: Vec<_> = hero.corrections.iter().map(|it| import.translate(it)).collect();
        let items: Vec<_> = hero.items.iter().map(|&(item, n)| (import.usable(item), n)).collect();
        let effects = hero.effects.iter();
        let effects: Vec<_> =
            effects.map(|it| LastingEffect { effect: import.effect(it.effect), ..*it }).collect();
        let new = self.creature(who).clone();

        for correction in corrections.iter().filter(|it| agree_on(it, &old, &new)) {
            self.correct(who, correction);
        }
        for (item, count) in items {
            let count = self.count_after_change(item, count, &old, &new);
            self.state.fighters[who].set_count(item, count);
        }
        self.restore_effects(who, &effects, &old);

        // Hit points that are dice were rolled once and for all.
        let is_theirs =
            |step: &Step| matches!(step, Step::HitPoints { who: own, .. } if *own == who);
        self.state.stack.retain(|step| !is_theirs(step));
        let max_hp = if old.hp == new.hp { hero.max_hp } else { new.typical_hp() };
        self.state.fighters[who].max_hp = max_hp;
        match hero.hp {
            0 => 0,
            hp => hp.saturating_add(max_hp.saturating_sub(hero.max_hp)).min(max_hp),
        }
    }

    /// A resource follows its starting number as hit points follow their maximum. It never rises
    /// past that number, since the GM may have written down loot that is in the bag already.
    fn count_after_change(
        &self,
        item: UsableId,
        count: u32,
        old: &Creature,
        new: &Creature,
    ) -> u32 {
        let is_listed = new.items.iter().any(|(own, _)| *own == item);
        let [before, after] = [old, new].map(|creature| creature.starting_count(item));
        if self.encounter.usables[item].kind != Kind::Resource || !is_listed || after == before {
            count
        } else if after > before {
            count.saturating_add(after - before).min(after).max(count)
        } else {
            count.min(after)
        }
    }

    /// What was cured stays cured. What the file has added or struck out since comes or goes.
    fn restore_effects(&mut self, who: FighterId, effects: &[LastingEffect], old: &Creature) {
        let was_innate =
            |effect| old.effects.iter().any(|it| it.effect == effect && it.actions.is_none());
        let is_lasting = |active: &ActiveEffect| self.outlasts_the_fight(active);
        let superseded = self.fighter(who).effects.iter().filter(|it| is_lasting(it));
        let superseded: Vec<_> =
            superseded.map(|it| it.effect).filter(|it| was_innate(*it)).collect();
        self.drop_effects(who, |active| superseded.contains(&active.effect));

        for lasting in effects {
            if was_innate(lasting.effect) && !self.is_innate(who, lasting.effect) {
                continue;
            }
            let fresh = self.activate(Placement::on(who, lasting.effect, None));
            let most_stacks = self.encounter.effects[lasting.effect].stacks.unwrap_or(1);
            let active = ActiveEffect {
                absorb: if lasting.absorb > 0 {
                    fresh.absorb.min(lasting.absorb)
                } else {
                    fresh.absorb
                },
                stacks: lasting.stacks.min(most_stacks),
                ..fresh
            };
            let effects = &mut self.state.fighters[who].effects;
            effects.retain(|other| other.effect != active.effect);
            effects.push(active);
        }
        self.update_sheet(who);
    }
}

/// Whether the file still has the value that a `set` stood in for.
fn agree_on(correction: &Correction, old: &Creature, new: &Creature) -> bool {
    match *correction {
        Correction::Shield(_) => old.shield == new.shield,
        Correction::Bonus(bonus, _) => old.traits.bonuses[bonus] == new.traits.bonuses[bonus],
        Correction::Stat(stat, _) => stat_of(old, stat) == stat_of(new, stat),
        Correction::Damage(_) => damage_of(old) == damage_of(new),
    }
}

fn stat_of(creature: &Creature, stat: StatId) -> Option<i32> {
    creature.traits.stats.iter().find(|(own, _)| *own == stat).map(|(_, value)| *value)
}

fn damage_of(creature: &Creature) -> Option<&Formula> {
    match creature.weapons.first()?.does.first()? {
        Outcome::Damage(formula, _) => Some(formula),
        _ => None,
    }
}
