//! `rest`: what a night's sleep gives back.

use crate::engine::{EndReason, Event, EventSink, Fight, FighterId, Placement, Targets};
use crate::model::{Kind, Outcome, Per, Usable, UsableId};

impl Fight {
    /// Those who are named, or else everyone present on the players' sides.
    pub(super) fn resting(&self, named: &[FighterId]) -> Targets {
        if !named.is_empty() {
            return named.into();
        }
        let rests = |who: &FighterId| self.is_player(*who) && self.fighter(*who).is_present();
        self.state.fighters.ids().filter(rests).collect()
    }

    pub(super) fn rest(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = &mut self.state.fighters[who];
        (fighter.max_hp, fighter.added_hp) = (fighter.own_max_hp(), 0);
        fighter.hp = fighter.max_hp;
        fighter.spent.retain(|spent| self.encounter.usables[spent.ability].per == Per::Never);
        fighter.spent.iter_mut().for_each(|spent| spent.cooldown_ends = None);
        fighter.kept.clear();
        fighter.delayed.clear();
        fighter.windup = None;
        self.update_sheet(who);
        sink.record(Event::Rested(who), self);
        self.match_status_to_hp(who, sink);
        // What a creature always bears, such as a lame leg, is not slept off.
        self.lift_all(who, EndReason::Cured, sink, |fight, active| {
            let is_harmful = fight.encounter.effects[active.effect].harmful;
            active.timer.is_some() || (is_harmful && !fight.is_innate(who, active.effect))
        });
        self.renew_barriers(who);
        let known = self.fighter(who).items.iter().chain(&self.creature(who).items);
        let refilled: Vec<_> =
            known.map(|(item, _)| *item).filter(|item| self.refills(who, *item)).collect();
        for item in refilled {
            let before = self.fighter(who).count_of(item);
            let after = self.creature(who).starting_count(item);
            self.set_count(who, item, after);
            if let Some(issued) = &mut self.state.fighters[who].issued {
                issued.items.retain(|(own, _)| *own != item);
                issued.items.push((item, after));
            }
            // A rest is expected to give back, so what it takes away must not go unsaid.
            if after < before {
                sink.record(Event::ItemsChanged { who, item, before, after }, self);
            }
        }
    }

    /// A barrier that the creature always has is whole again, even if it was used up.
    fn renew_barriers(&mut self, who: FighterId) {
        for innate in self.creature(who).effects.clone() {
            if innate.actions.is_none() && self.encounter.effects[innate.effect].absorb.is_some() {
                self.drop_effects(who, |active| active.effect == innate.effect);
                self.add_effect(Placement::on(who, innate.effect, None), true);
            }
        }
    }

    /// A resource goes back to its starting number, which for rage may be 0. One that the creature
    /// does not start with and no ability deals in is loot, such as gold, and is kept.
    fn refills(&self, who: FighterId, item: UsableId) -> bool {
        let usables = &self.encounter.usables;
        let deals_in = |usable: &Usable| {
            let gives =
                |outcome: &Outcome| matches!(outcome, Outcome::Give(given, _) if *given == item);
            usable.costs.iter().any(|(cost, _)| *cost == item)
                || Outcome::all_in(&usable.does).any(gives)
        };
        let starts_with = self.creature(who).items.iter().any(|(own, _)| *own == item);
        usables[item].kind == Kind::Resource && (starts_with || usables.iter().any(deals_in))
    }
}
