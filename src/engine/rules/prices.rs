//! What an ability or item costs, and when it is ready again.

use smallvec::SmallVec;

use super::traits::During;
use crate::engine::{
    Event, EventSink, Fight, FighterId, Refusal, Source, Spent, UsableRef, require,
};
use crate::model::{Bonus, Kind, Outcome, Per, Usable, UsableId, Usables};

type Costs = SmallVec<[(UsableId, u32); 2]>;

impl Fight {
    /// `None` if there is no limit.
    pub fn uses_left(&self, who: FighterId, ability: UsableId) -> Option<u32> {
        let uses = self.encounter.usables[ability].uses?;
        Some(uses.saturating_sub(self.fighter(who).spent(ability).map_or(0, |spent| spent.times)))
    }

    /// The items that this fighter has to pay for it, with its discount taken off the first.
    pub fn costs(&self, who: FighterId, id: UsableId) -> Costs {
        let mut costs: Costs = SmallVec::from_slice(&self.encounter.usables[id].costs);
        if let Some((_, count)) = costs.first_mut() {
            let blow = self.intended(who, who, Source::Cast(UsableRef::Known(id)));
            let discount = self.bonus_in(who, Bonus::Discount, During::Blow(&blow));
            *count = count.saturating_sub_signed(discount);
        }
        costs
    }

    /// Whether the fighter has it, may use its kind, and can pay for it.
    pub fn check_ready(&self, who: FighterId, usable_ref: UsableRef) -> Result<(), Refusal> {
        let usable = self.usable(usable_ref);
        require(usable.kind != Kind::Resource, Refusal::OnlyCounted)?;
        self.check_not_banned_outright(who, Source::Cast(usable_ref))?;
        let UsableRef::Known(id) = usable_ref else { return Ok(()) };
        if usable.kind.is_ability() {
            require(self.has_ability(who, id), Refusal::NotTheirs)?;
        } else {
            require(self.fighter(who).count_of(id) > 0, Refusal::NoneLeft)?;
        }
        let only_releases = usable.does[..] == [Outcome::Release];
        require(!only_releases || self.fighter(who).past.caught.is_some(), Refusal::NothingCaught)?;
        self.check_price(who, id)
    }

    /// Whether an ability has a use left, has cooled down, and can be paid for.
    pub fn check_price(&self, who: FighterId, id: UsableId) -> Result<(), Refusal> {
        let ability = &self.encounter.usables[id];
        let fighter = self.fighter(who);
        require(self.uses_left(who, id) != Some(0), Refusal::NoUsesLeft)?;
        if let Some(turns) = fighter.cooldown(id) {
            return Err(Refusal::CoolingDown { turns });
        }
        for (item, needs) in self.costs(who, id) {
            let has = fighter.count_of(item);
            require(has >= needs, Refusal::CannotPay { item, needs, has })?;
        }
        let cost = ability.hp_cost;
        require(cost == 0 || fighter.hp > cost, Refusal::CannotPayHp { cost, has: fighter.hp })
    }

    /// A use is spent, and its cooldown started, whatever comes of it.
    pub(super) fn spend(&mut self, who: FighterId, id: UsableId, sink: &mut impl EventSink) {
        let Usable { uses, cooldown, hp_cost, .. } = self.encounter.usables[id];
        if self.encounter.usables[id].is_used_up() {
            self.set_count(who, id, self.fighter(who).count_of(id).saturating_sub(1));
        }
        for (item, needs) in self.costs(who, id) {
            // A use that the GM has forced takes what there is.
            let has = self.fighter(who).count_of(item);
            let (count, left) = (needs.min(has), has.saturating_sub(needs));
            self.set_count(who, item, left);
            sink.record(Event::Paid { who, item, count, left }, self);
        }
        if hp_cost > 0 {
            self.pay_hp(who, hp_cost, sink);
        }
        if uses.or(cooldown).is_some() {
            self.count_uses(who, id, 1);
            self.spent_mut(who, id).cooldown_ends =
                cooldown.map(|turns| self.cooldown_end(who, turns));
        }
    }

    /// Returns what was paid. Even a use that the GM has forced leaves its user standing.
    pub(super) fn pay_hp(&mut self, who: FighterId, price: u32, sink: &mut impl EventSink) -> u32 {
        let before = self.fighter(who).hp;
        let after = before.saturating_sub(price).max(before.min(1));
        self.state.fighters[who].hp = after;
        sink.record(Event::PaidHp { who, before, after }, self);
        before - after
    }

    pub(super) fn count_uses(&mut self, who: FighterId, ability: UsableId, count: u32) {
        let spent = self.spent_mut(who, ability);
        spent.times = spent.times.saturating_add(count);
    }

    fn spent_mut(&mut self, who: FighterId, ability: UsableId) -> &mut Spent {
        let spent = &mut self.state.fighters[who].spent;
        let place = spent.iter().position(|spent| spent.ability == ability).unwrap_or_else(|| {
            spent.push(Spent { ability, times: 0, cooldown_ends: None });
            spent.len() - 1
        });
        &mut spent[place]
    }

    /// These triggers are as good as new.
    pub(super) fn forget_uses(&mut self, who: FighterId, triggers: &[UsableId]) {
        let fighter = &mut self.state.fighters[who];
        for &trigger in triggers {
            fighter.spent.retain(|spent| spent.ability != trigger);
            fighter.past.forget_uses(Source::Cast(UsableRef::Known(trigger)));
        }
    }

    /// Whatever is counted by the round begins anew.
    pub(super) fn renew_for_round(&mut self) {
        for fighter in self.state.fighters.iter_mut() {
            fighter.past.lost_in_round = 0;
            for spent in &mut fighter.spent {
                if self.encounter.usables[spent.ability].per == Per::Round {
                    spent.times = 0;
                }
            }
        }
    }

    /// An item is among them only by its name. A name also means those of its holder's triggers that
    /// have uses or a cooldown of their own.
    pub(super) fn abilities_among(&self, who: FighterId, wanted: Usables) -> Vec<UsableId> {
        let (fighter, usables) = (self.fighter(who), &self.encounter.usables);
        match wanted {
            Usables::Named(id) if fighter.count_of(id) > 0 || self.has_ability(who, id) => {
                let parts = usables[id].passive.iter().chain(&usables[id].in_use.parts);
                let triggers = parts.flat_map(|part| &part.triggers).copied();
                let is_limited =
                    |it: &UsableId| usables[*it].uses.or(usables[*it].cooldown).is_some();
                [id].into_iter().chain(triggers.filter(is_limited)).collect()
            }
            _ => {
                let latest = fighter.past.latest_ability;
                self.abilities(who)
                    .filter(|id| wanted.includes(*id, &usables[*id], latest))
                    .collect()
            }
        }
    }

    /// The outcome `Ready`.
    pub(super) fn make_ready(
        &mut self,
        who: FighterId,
        abilities: Usables,
        sink: &mut impl EventSink,
    ) {
        for ability in self.abilities_among(who, abilities) {
            let is_limited = self.encounter.usables[ability].uses.is_some();
            let is_spent =
                |spent: &Spent| spent.cooldown_ends.is_some() || (is_limited && spent.times > 0);
            if self.fighter(who).spent(ability).is_some_and(is_spent) {
                let spent = self.spent_mut(who, ability);
                *spent =
                    Spent { ability, times: spent.times.saturating_sub(1), cooldown_ends: None };
                sink.record(Event::Ready { who, ability }, self);
            }
        }
    }

    /// The outcome `Refresh`.
    pub(super) fn refresh(
        &mut self,
        who: FighterId,
        abilities: Usables,
        sink: &mut impl EventSink,
    ) {
        for ability in self.abilities_among(who, abilities) {
            if self.fighter(who).cooldown(ability).is_some() {
                self.spent_mut(who, ability).cooldown_ends = None;
                if self.uses_left(who, ability) != Some(0) {
                    sink.record(Event::Ready { who, ability }, self);
                }
            }
        }
    }

    /// The outcome `Lock`. It never shortens a cooldown.
    pub(super) fn lock(
        &mut self,
        who: FighterId,
        abilities: Usables,
        turns: u32,
        sink: &mut impl EventSink,
    ) {
        let ends = Some(self.cooldown_end(who, turns));
        for ability in self.abilities_among(who, abilities) {
            let is_meant = matches!(abilities, Usables::Named(_))
                || !self.encounter.usables[ability].is_passive();
            if turns > 0 && is_meant && self.spent_mut(who, ability).cooldown_ends < ends {
                self.spent_mut(who, ability).cooldown_ends = ends;
                sink.record(Event::Locked { who, ability, turns }, self);
            }
        }
    }
}
