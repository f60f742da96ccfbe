//! A hero's sheet: what each thing that it has does, and whether it can be used now.
//!
//! A sheet has none of the file's texts, where the GM may have written anything.

use super::Witness;
use crate::engine::{ActiveEffect, Defence, FighterId, UsableRef, WeaponId};
use crate::model::{Bonus, Forbid, Kind, UsableId};
use crate::text::{Detail, capitalized, say};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub heading: String,
    /// Never empty.
    pub facts: Vec<Fact>,
}

/// An effect, weapon, ability, item or number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub name: String,
    /// What changes about it, such as "2 uses left".
    pub state: String,
    /// The sentences of the GM's card. A number has none.
    pub does: String,
    pub is_available: bool,
}

impl Fact {
    fn number(name: String, state: String) -> Self {
        Self { name, state, does: String::new(), is_available: true }
    }
}

impl Witness<'_> {
    pub(super) fn sheet(self, who: FighterId) -> Vec<Section> {
        let fight = self.fight;
        let effects = self.effects_by_time(who).into_iter();
        let abilities = self.known_abilities(who).map(|id| self.ability(who, id));
        let stats = fight.stats(who).into_iter();
        let stat =
            |(stat, value): (_, i32)| Fact::number(self.things().stat(stat), value.to_string());
        let sections: [(_, Vec<_>); 7] = [
            ("page-coming", self.coming(who)),
            ("page-effects", effects.map(|active| self.effect(who, active)).collect()),
            ("page-weapons", fight.weapons(who).map(|weapon| self.weapon(who, weapon)).collect()),
            ("page-abilities", abilities.chain(self.nature(who)).collect()),
            ("page-bag", self.bag(who)),
            ("page-defence", self.defence(who)),
            ("page-stats", stats.map(stat).collect()),
        ];
        let filled = sections.into_iter().filter(|(_, facts)| !facts.is_empty());
        filled.map(|(id, facts)| Section { heading: say!(self.lang, id), facts }).collect()
    }

    pub(super) fn resources(self, who: FighterId) -> Vec<Fact> {
        let items = self.fight.fighter(who).items.iter();
        let resources = items.filter(|(item, _)| self.is_resource(*item));
        resources
            .map(|&(item, count)| Fact::number(self.things().usable(item), count.to_string()))
            .collect()
    }

    /// Its wind-up, and what it has set going for a later turn.
    fn coming(self, who: FighterId) -> Vec<Fact> {
        let fighter = self.fight.fighter(who);
        let windup = fighter.windup.iter().map(|windup| {
            let state = say!(self.lang, "players-winding-up", count = windup.actions);
            Fact::number(self.things().usable(windup.ability), state)
        });
        let own = fighter
            .delayed
            .iter()
            .filter(|it| self.fight.effect_behind(it.blow().source).is_none());
        let delayed = own.map(|delayed| {
            let state =
                say!(self.lang, "players-comes-in", time = self.lang.duration(Some(delayed.turns)));
            Fact::number(self.things().source(who, delayed.blow().source), state)
        });
        let mut facts: Vec<_> = windup.chain(delayed).collect();
        facts.dedup();
        facts
    }

    /// What its creature's own record gives it, such as a resistance.
    fn nature(self, who: FighterId) -> Option<Fact> {
        let things = self.things();
        let qualities = Some(things.qualities(who).join(", ")).filter(|all| !all.is_empty());
        let qualities = qualities.map(|all| capitalized(&all) + ".");
        let triggers =
            Some(things.describe_nature(who, Detail::Public)).filter(|all| !all.is_empty());
        let does = Vec::from_iter(qualities.into_iter().chain(triggers)).join(" ");
        (!does.is_empty())
            .then(|| Fact { does, ..Fact::number(say!(self.lang, "page-nature"), String::new()) })
    }

    fn effect(self, who: FighterId, active: &ActiveEffect) -> Fact {
        Fact {
            name: self.things().active_effect(active),
            state: self
                .fight
                .remaining(active)
                .map(|left| self.lang.time_left(Some(left)))
                .unwrap_or_default(),
            does: self.things().describe_effect(who, active, Detail::Public),
            is_available: true,
        }
    }

    fn weapon(self, who: FighterId, weapon: WeaponId) -> Fact {
        let is_available = self.can_act(who) && self.fight.may_wield(who, weapon, None);
        let state = if is_available {
            let number = self.needs(self.fight.attack_modifier(who, weapon, None));
            say!(self.lang, "players-hits-on", number = number)
        } else {
            say!(self.lang, "players-not-now")
        };
        let does = self.things().describe_weapon(who, weapon, Detail::Public);
        Fact { name: self.things().weapon(who, weapon), state, does, is_available }
    }

    /// A trigger that comes with an effect, such as a curse's, is known only when it fires.
    fn known_abilities(self, who: FighterId) -> impl Iterator<Item = UsableId> {
        let is_known = move |ability: &UsableId| {
            let is_own = self.fight.creature(who).abilities.contains(ability);
            let is_chosen = !self.fight.encounter().usables[*ability].is_passive();
            is_chosen || (is_own && !self.is_reminder(*ability))
        };
        self.fight.abilities(who).filter(is_known)
    }

    fn ability(self, who: FighterId, ability: UsableId) -> Fact {
        let fight = self.fight;
        let lang = self.lang;
        let is_available = self.can_use(who, ability);
        let is_chosen = !fight.encounter().usables[ability].is_passive();
        let state = match (fight.uses_left(who, ability), fight.fighter(who).cooldown(ability)) {
            (Some(0), _) => say!(lang, "players-used-up"),
            (_, Some(turns)) => lang.ready_in(turns),
            _ if fight.check_price(who, ability).is_err() => say!(lang, "players-cannot-pay"),
            _ if !is_available => say!(lang, "players-not-now"),
            (Some(count), None) => say!(lang, "players-uses", count = count),
            (None, None) if is_chosen => say!(lang, "players-ready"),
            (None, None) => say!(lang, "players-by-itself"),
        };
        self.usable(who, ability, state, is_available)
    }

    fn bag(self, who: FighterId) -> Vec<Fact> {
        let item = |&(item, count): &(UsableId, u32)| {
            let is_available = self.can_use(who, item);
            let id = if is_available { "players-count" } else { "players-count-not-now" };
            self.usable(who, item, say!(self.lang, id, count = count), is_available)
        };
        let items = self.fight.fighter(who).items.iter();
        items.filter(|(item, count)| *count > 0 && !self.is_resource(*item)).map(item).collect()
    }

    fn usable(self, who: FighterId, id: UsableId, state: String, is_available: bool) -> Fact {
        let does = self.things().describe_usable(who, id, Detail::Public);
        Fact { name: self.things().usable(id), state, does, is_available }
    }

    fn defence(self, who: FighterId) -> Vec<Fact> {
        let fight = self.fight;
        let name = |bonus| capitalized(&self.lang.bonus(bonus));
        let can_try =
            |defence: &Defence| fight.fighter(who).stands() && fight.can_defend(who, *defence);
        let defences = [Defence::Block, Defence::Dodge].into_iter().filter(can_try);
        let defences = defences.map(Defence::bonus);
        let armor = fight.bonus(who, Bonus::Armor);
        defences
            .map(|bonus| Fact::number(name(bonus), self.needs(fight.modifier(who, bonus))))
            .chain((armor != 0).then(|| Fact::number(name(Bonus::Armor), armor.to_string())))
            .collect()
    }

    /// Whether it could be used if the moment for it came now: the hero's turn, or a hit to answer.
    fn can_use(self, who: FighterId, id: UsableId) -> bool {
        let fight = self.fight;
        let usable = &fight.encounter().usables[id];
        let is_up = fight.fighter(who).is_in_fight();
        if usable.is_passive() {
            return is_up && fight.check_price(who, id).is_ok();
        }
        let is_action = !usable.out_of_turn && usable.kind != Kind::Potion;
        let is_able = if is_action { self.can_act(who) } else { is_up };
        is_able && fight.check_ready(who, UsableRef::Known(id)).is_ok()
    }

    fn can_act(self, who: FighterId) -> bool {
        self.fight.fighter(who).is_in_fight() && !self.fight.is_forbidden(who, Forbid::Action)
    }

    fn is_resource(self, item: UsableId) -> bool {
        self.fight.encounter().usables[item].kind == Kind::Resource
    }
}
