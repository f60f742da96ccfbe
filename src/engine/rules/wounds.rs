//! Losing and regaining hit points, going down and getting up.

use crate::engine::{
    Amount, Blow, Cause, EndReason, Event, EventSink, Fight, FighterId, Harm, Status, Wound,
};
use crate::model::{Bonus, DamageKindId, Forbid, Trigger};

impl Fight {
    /// An amount as it would reach the blow's target, barriers aside.
    pub fn harm(&self, blow: Blow, amount: Amount, kind: Option<DamageKindId>) -> Harm {
        let is_effect = blow.source.effect().is_some();
        let armor = if is_effect { 0 } else { self.bonus(blow.target, Bonus::Armor) };
        Harm { stopped: blow.stopped, armor, ..self.resisted(blow.target, amount, kind) }
    }

    /// An amount that nothing lessens but the fighter's resistance.
    pub(super) fn resisted(
        &self,
        who: FighterId,
        amount: Amount,
        kind: Option<DamageKindId>,
    ) -> Harm {
        let resists = kind.map_or(0, |kind| self.resists(who, kind));
        Harm { amount, kind, stopped: 0, armor: 0, resists, absorbed: 0 }
    }

    pub(super) fn damage(
        &mut self,
        who: FighterId,
        mut harm: Harm,
        cause: Cause,
        sink: &mut impl EventSink,
    ) -> Wound {
        let fighter = &mut self.state.fighters[who];
        let mut damage = harm.dealt();
        for barrier in &mut fighter.effects {
            let taken = barrier.absorb.min(damage);
            barrier.absorb -= taken;
            harm.absorbed += taken;
            damage -= taken;
        }
        let before = fighter.hp;
        let would_fall = before > 0 && damage >= before;
        let mut effects = fighter.effects.iter().map(|active| active.effect);
        let last_stand = effects.find(|id| would_fall && self.encounter.effects[*id].last_stand);
        let after = if last_stand.is_some() { 1 } else { before.saturating_sub(damage) };
        fighter.hp = after;
        sink.record(Event::Damaged { who, cause, harm, before, after }, self);

        if let Some(effect) = last_stand {
            self.lift(who, effect, EndReason::LastStand, sink);
        }
        if harm.absorbed > 0 {
            self.lift_all(who, EndReason::Spent, sink, |fight, active| {
                active.absorb == 0 && fight.encounter.effects[active.effect].absorb > 0
            });
        }
        let falls = would_fall && last_stand.is_none();
        // Going down ends timed effects, and with them any abilities that they grant.
        let fell_with = falls.then(|| self.triggers_of(who, Trigger::Falls).collect());
        if falls {
            self.fall(who, sink);
        }
        Wound { who, lost: before - after, kind: harm.kind, fell_with }
    }

    /// Returns the hit points gained.
    pub(super) fn heal(
        &mut self,
        who: FighterId,
        amount: Amount,
        stopped: u8,
        cause: Cause,
        sink: &mut impl EventSink,
    ) -> u32 {
        if cause != Cause::Ruling && self.is_forbidden(who, Forbid::Healing) {
            sink.record(Event::HealingPrevented(who), self);
            return 0;
        }
        let fighter = &mut self.state.fighters[who];
        let before = fighter.hp;
        let after = before.saturating_add(amount.past(stopped)).min(fighter.max_hp);
        fighter.hp = after;
        sink.record(Event::Healed { who, cause, amount, stopped, before, after }, self);
        self.match_status_to_hp(who, sink);
        after - before
    }

    /// Someone with no hit points goes down, and someone who is down and has any gets up.
    pub(super) fn match_status_to_hp(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = self.fighter(who);
        if fighter.hp == 0 && fighter.is_in_fight() {
            self.fall(who, sink);
        } else if fighter.hp > 0 && fighter.status == Status::Down {
            let has_entered = fighter.enters <= self.round();
            sink.record(Event::Rose(who), self);
            self.set_status(
                who,
                if has_entered { Status::Standing } else { Status::Waiting },
                sink,
            );
        }
    }

    fn fall(&mut self, who: FighterId, sink: &mut impl EventSink) {
        sink.record(Event::Fell(who), self);
        self.set_status(who, Status::Down, sink);
    }

    pub(super) fn set_status(&mut self, who: FighterId, status: Status, sink: &mut impl EventSink) {
        self.state.fighters[who].status = status;
        if !self.fighter(who).is_in_fight() {
            self.drop_out(who, sink);
            self.dismiss_summons(who, sink);
        }
        self.update_decision();
    }

    /// Going down, or leaving, ends a fighter's timed effects, and those tied to it.
    pub(super) fn drop_out(&mut self, who: FighterId, sink: &mut impl EventSink) {
        self.drop_effects(who, |active| active.timer.is_some());
        self.cut_short_effects(who, |_| true);
        if !self.features().tied_effects {
            return;
        }
        for bearer in self.state.fighters.ids() {
            self.lift_all(bearer, EndReason::Untied, sink, |fight, active| {
                active.placed_by == Some(who) && fight.encounter.effects[active.effect].tied
            });
        }
    }
}
