//! `set`: correcting one fighter's figures.

use std::mem::discriminant;

use crate::engine::{Event, EventSink, Fight, FighterId, Refusal, Setting, require};
use crate::model::{Correction, Encounter, Import, OnClash, UsableId, Variant};

impl Fight {
    pub(super) fn check_setting(&self, who: FighterId, setting: &Setting) -> Result<(), Refusal> {
        let max_hp = self.fighter(who).max_hp;
        match *setting {
            Setting::Hp(hp) => require(hp <= max_hp, Refusal::AboveMaximum { who, max_hp }),
            Setting::MaxHp(max_hp) => require(max_hp > 0, Refusal::NeedsHitPoints),
            Setting::Shield(_) | Setting::Bonus(..) | Setting::Stat(..) | Setting::Damage(_) => {
                Ok(())
            }
        }
    }

    pub(super) fn set(
        &mut self,
        targets: &[FighterId],
        setting: &Setting,
        sink: &mut impl EventSink,
    ) {
        let correction = match *setting {
            Setting::Hp(hp) => {
                return self.each(targets, |fight, who| {
                    fight.set_hit_points(who, hp, fight.fighter(who).max_hp, sink);
                });
            }
            Setting::MaxHp(max_hp) => {
                return self.each(targets, |fight, who| fight.set_max_hp(who, max_hp, sink));
            }
            Setting::Shield(shield) => Correction::Shield(shield),
            Setting::Bonus(bonus, value) => Correction::Bonus(bonus, value),
            Setting::Stat(ref stat, value) => Correction::Stat(
                stat.id_or_else(|name| self.encounter_mut().stats.add(name)),
                value,
            ),
            Setting::Damage(ref dice) => Correction::Damage(dice.clone()),
        };
        self.each(targets, |fight, who| {
            fight.correct(who, &correction);
            sink.record(Event::Corrected { who, correction: correction.clone() }, fight);
        });
    }

    /// Raising the maximum raises the hit points by as much; lowering it only caps them.
    pub(in crate::engine::rules) fn set_max_hp(
        &mut self,
        who: FighterId,
        max_hp: u32,
        sink: &mut impl EventSink,
    ) {
        let fighter = self.fighter(who);
        let hp = fighter.hp.saturating_add(max_hp.saturating_sub(fighter.max_hp)).min(max_hp);
        self.set_hit_points(who, hp, max_hp, sink);
    }

    /// It is no blow, so it sets off nothing.
    pub(in crate::engine::rules) fn set_hit_points(
        &mut self,
        who: FighterId,
        hp: u32,
        max_hp: u32,
        sink: &mut impl EventSink,
    ) {
        let fighter = &mut self.state.fighters[who];
        let before = std::mem::replace(&mut fighter.hp, hp);
        let max_before = std::mem::replace(&mut fighter.max_hp, max_hp);
        sink.record(Event::HitPointsSet { who, before, max_before, hp, max_hp }, self);
        self.match_status_to_hp(who, sink);
    }

    pub(super) fn learn(&mut self, who: FighterId, from: &Encounter, ability: UsableId) {
        let mut import = Import::new(from, self.encounter_mut(), OnClash::Keep);
        let id = import.usable(ability);
        let learnt = import.translate(&from.usables[ability]);
        // An earlier one of its name gives way, while all that it names stays as the fight has it.
        self.encounter_mut().usables[id] = learnt;
        self.correct(who, &Correction::Learnt(id));
        self.definitions_changed();
    }

    /// The first correction gives the fighter a copy of its creature, so that others keep theirs.
    pub(in crate::engine::rules) fn correct(&mut self, who: FighterId, correction: &Correction) {
        let mut id = self.fighter(who).creature;
        let creatures = &mut self.encounter_mut().creatures;
        if creatures[id].variant.is_none() {
            let mut copy = creatures[id].clone();
            copy.variant = Some(Variant { of: id, corrections: Vec::new() });
            id = creatures.add(copy);
        }
        let creature = &mut creatures[id];
        creature.correct(correction);
        if let Some(Variant { corrections, .. }) = &mut creature.variant {
            corrections.retain(|earlier| !is_of_same_field(earlier, correction));
            corrections.push(correction.clone());
        }
        self.state.fighters[who].creature = id;
        self.update_sheet(who);
    }
}

fn is_of_same_field(one: &Correction, other: &Correction) -> bool {
    match (one, other) {
        (Correction::Bonus(one, _), Correction::Bonus(other, _)) => one == other,
        (Correction::Stat(one, _), Correction::Stat(other, _)) => one == other,
        (Correction::Learnt(one), Correction::Learnt(other)) => one == other,
        _ => discriminant(one) == discriminant(other),
    }
}
