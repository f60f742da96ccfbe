//! Losing and regaining hit points, going down and getting up.
//!
//! Damage goes through `deal_damage`, `take_damage` and `suffer`, and healing through
//! `give_healing`, `receive_healing` and `regain`. Between any two, triggers may hold it.

use super::traits::During;
use crate::engine::{
    Amount, AsRuling, Blow, Cause, Damage, Departure, EndReason, Event, EventSink, Fight,
    FighterId, Healing, Matter, Occasion, Status, Wound,
};
use crate::model::{Bonus, DamageKindId, Forbid, Moment};

impl Fight {
    pub(super) fn deal_damage(&mut self, damage: Damage, sink: &mut impl EventSink) {
        let author = damage.cause.author().filter(|author| *author != damage.who);
        if !author
            .is_some_and(|author| self.hold(Moment::Dealing, author, || Matter::Damage(damage)))
        {
            self.take_damage(damage, sink);
        }
    }

    pub(super) fn take_damage(&mut self, mut damage: Damage, sink: &mut impl EventSink) {
        let Damage { who, meets_armor, ref blow, ref mut harm, .. } = damage;
        let during = blow.as_ref().map_or(During::Now, During::Blow);
        if let Some(blow) = blow.as_ref().filter(|_| meets_armor) {
            self.explain(who, Bonus::Armor, during, sink);
            let armor = self.bonus_in(who, Bonus::Armor, during);
            let pierced = self.bonus_in(blow.from, Bonus::Pierce, during).clamp(0, armor.max(0));
            harm.armor = armor - pierced;
        }
        harm.resists = harm.kind.map_or(0, |kind| self.resists_in(who, kind, during));
        // The GM's bare number is the last word.
        let is_final = blow.is_none() && harm.kind.is_none();
        if is_final || !self.hold(Moment::Taking, who, || Matter::Damage(damage)) {
            self.suffer(damage, sink);
        }
    }

    pub(super) fn suffer(&mut self, damage: Damage, sink: &mut impl EventSink) {
        let Damage { who, mut harm, cause, blow, .. } = damage;
        let fighter = &mut self.state.fighters[who];
        let mut left = harm.dealt();
        for barrier in &mut fighter.effects {
            let taken = barrier.absorb.min(left);
            barrier.absorb -= taken;
            harm.absorbed += taken;
            left -= taken;
        }
        let before = fighter.hp;
        let would_fall = before > 0 && left >= before;
        let mut effects = fighter.effects.iter().copied();
        let last_stand =
            effects.find(|it| would_fall && self.encounter.effects[it.effect].last_stand);
        let after = if last_stand.is_some() { 1 } else { before.saturating_sub(left) };
        fighter.hp = after;
        self.record(cause, Event::Damaged { who, cause, harm, before, after }, sink);
        self.set_last(before - after, left - (before - after));
        self.note_wound(who, before - after, harm.kind);

        if let Some(active) = last_stand {
            self.lift_one(who, active.effect, active.placed_by, EndReason::LastStand, sink);
        }
        let broken = if harm.absorbed > 0 { self.break_barriers(who, sink) } else { Vec::new() };
        for active in broken.into_iter().rev() {
            self.run_on_break(who, active, cause.author().filter(|author| *author != who));
        }
        if would_fall && last_stand.is_none() {
            self.bring_down(who, cause, blow, sink);
        }
    }

    /// The outcome `Kill`.
    pub(super) fn slay(
        &mut self,
        who: FighterId,
        cause: Cause,
        blow: Blow,
        sink: &mut impl EventSink,
    ) {
        let before = std::mem::take(&mut self.state.fighters[who].hp);
        if before > 0 {
            sink.record(Event::Slain { who, cause, before }, self);
            self.set_last(before, 0);
            self.note_wound(who, before, None);
            self.bring_down(who, cause, Some(blow), sink);
        }
    }

    /// What came of a ruling stays marked as one, even if triggers have held it up.
    fn record(&self, cause: Cause, event: Event, sink: &mut impl EventSink) {
        if cause == Cause::Ruling {
            AsRuling(sink).record(event, self)
        } else {
            sink.record(event, self)
        }
    }

    fn note_wound(&mut self, who: FighterId, lost: u32, kind: Option<DamageKindId>) {
        if lost > 0 {
            self.state.fighters[who].past.note_loss(kind, lost);
            if let Some(aftermath) = self.aftermath() {
                aftermath.wounds.push(Wound { who, lost, kind, fell_with: None });
            }
        }
    }

    fn bring_down(
        &mut self,
        who: FighterId,
        cause: Cause,
        blow: Option<Blow>,
        sink: &mut impl EventSink,
    ) {
        if !self.hold(Moment::Falling, who, || Matter::Fall { cause, blow }) {
            self.fall_to_wound(who, cause, blow, sink);
        }
    }

    pub(super) fn fall_to_wound(
        &mut self,
        who: FighterId,
        cause: Cause,
        blow: Option<Blow>,
        sink: &mut impl EventSink,
    ) {
        // A trigger may have healed it meanwhile, or a ruling have settled the matter.
        if self.fighter(who).hp > 0 || !self.fighter(who).is_in_fight() {
            return;
        }
        // Going down ends timed effects, and with them any triggers that they give.
        let last_words = self.last_words(who, blow.as_ref());
        if let Some(wound) = self.latest_wound(who) {
            wound.fell_with = Some(last_words);
        }
        self.record(cause, Event::Fell(who), sink);
        self.set_status(who, Status::Down, sink);
    }

    fn latest_wound(&mut self, who: FighterId) -> Option<&mut Wound> {
        self.aftermaths().find_map(|it| it.wounds.iter_mut().rev().find(|wound| wound.who == who))
    }

    /// Whether healing, short of a ruling or a `Raise`, can do anything for this fighter.
    pub(super) fn can_be_healed(&self, who: FighterId) -> bool {
        let fighter = self.fighter(who);
        fighter.is_in_fight()
            || (fighter.status == Status::Down && self.encounter.rules.healing_raises)
    }

    /// The second half of a `Drain`.
    pub(super) fn drain(&mut self, cause: Cause, blow: Blow, lost: u32, sink: &mut impl EventSink) {
        if let Some(who) = cause.author().filter(|it| lost > 0 && self.fighter(*it).stands()) {
            let amount = Amount::exactly(lost as i32);
            let blow = Some(blow);
            self.give_healing(
                Healing { who, amount, stopped: 0, cause, blow, sets_last: false },
                sink,
            );
        }
    }

    pub(super) fn give_healing(&mut self, healing: Healing, sink: &mut impl EventSink) {
        let author = healing.cause.author();
        if !author
            .is_some_and(|author| self.hold(Moment::Mending, author, || Matter::Healing(healing)))
        {
            self.receive_healing(healing, sink);
        }
    }

    pub(super) fn receive_healing(&mut self, healing: Healing, sink: &mut impl EventSink) {
        if !self.hold(Moment::Healing, healing.who, || Matter::Healing(healing)) {
            self.regain(healing, sink);
        }
    }

    pub(super) fn regain(&mut self, healing: Healing, sink: &mut impl EventSink) {
        let Healing { who, amount, stopped, cause, blow, sets_last } = healing;
        if cause != Cause::Ruling && self.is_forbidden(who, Forbid::Healing) {
            return sink.record(Event::HealingPrevented(who), self);
        }
        let fighter = &mut self.state.fighters[who];
        let before = fighter.hp;
        let after = before.saturating_add(amount.past(stopped)).min(fighter.max_hp);
        fighter.hp = after;
        sink.record(Event::Healed { who, cause, amount, stopped, before, after }, self);
        if sets_last {
            self.set_last(after - before, amount.past(stopped) - (after - before));
        }
        if after > before {
            self.match_status_to_hp(who, sink);
            self.set_off_later(Moment::Healed, who, |fight| Occasion {
                amount: (after - before) as i32,
                ..fight.occasion_in(blow, cause.author())
            });
        }
    }

    /// Someone with no hit points goes down, and someone who is down and has any gets up.
    pub(super) fn match_status_to_hp(&mut self, who: FighterId, sink: &mut impl EventSink) {
        let fighter = self.fighter(who);
        if fighter.hp == 0 && fighter.is_in_fight() {
            sink.record(Event::Fell(who), self);
            self.set_status(who, Status::Down, sink);
        } else if fighter.hp > 0 && fighter.status == Status::Down {
            let has_entered = fighter.enters <= self.round();
            sink.record(Event::Rose(who), self);
            self.set_status(
                who,
                if has_entered { Status::Standing } else { Status::Waiting },
                sink,
            );
            self.rejoin_turn(who);
            self.spread_effects_to(who, sink);
        }
    }

    pub(super) fn leave(&mut self, who: FighterId, why: Departure, sink: &mut impl EventSink) {
        if self.fighter(who).is_present() {
            sink.record(Event::Left { who, why }, self);
            self.set_status(who, Status::Left, sink);
        }
    }

    pub(super) fn set_status(&mut self, who: FighterId, status: Status, sink: &mut impl EventSink) {
        self.state.fighters[who].status = status;
        if !self.fighter(who).is_in_fight() {
            self.drop_out(who, sink);
            self.dismiss_summons(who, sink);
        }
        self.update_decision();
    }

    /// Going down, or leaving, ends a fighter's timed effects, its wind-up, and effects tied to it.
    pub(super) fn drop_out(&mut self, who: FighterId, sink: &mut impl EventSink) {
        self.drop_effects(who, |active| active.timer.is_some());
        self.cut_short_effects(who, |_, _| true);
        self.break_windup(who, sink);
        if !self.features.tied_effects {
            return;
        }
        for bearer in self.state.fighters.ids() {
            self.lift_all(bearer, EndReason::Untied, sink, |fight, active| {
                active.placed_by == Some(who) && fight.encounter.effects[active.effect].tied
            });
        }
    }
}
